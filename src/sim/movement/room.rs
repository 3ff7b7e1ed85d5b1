//! The order in which tiles are tried for someone who has to be moved.

use crate::content::terrain::Terrain;
use crate::math::{Dir, Tile};
use std::collections::BTreeSet;
use std::sync::Arc;

const MOST_STEPS: i32 = 64;

/// The tiles that can be walked to from `origin`, the nearest first.
pub fn by_walking(terrain: Arc<Terrain>, origin: Tile) -> impl Iterator<Item = Tile> {
    let mut seen = BTreeSet::from([origin]);
    let next_ring = move |ring: &Vec<Tile>| {
        let mut next = Vec::new();
        for (from, dir) in ring.iter().flat_map(|&tile| Dir::ALL.map(|dir| (tile, dir))) {
            if terrain.may_step(from, dir) && seen.insert(from.next(dir)) {
                next.push(from.next(dir));
            }
        }
        next.sort_by_key(|&tile| (tile.steps_to(origin), place_in_ring(tile - origin)));
        Some(next).filter(|next| !next.is_empty())
    };
    std::iter::successors(Some(vec![origin]), next_ring).take(MOST_STEPS as usize).flatten()
}

/// Ties fall as in [`crate::math::TileRect::outward_from`], so that in the open the two agree.
fn place_in_ring(Tile { x, y }: Tile) -> (i32, u8) {
    if x >= 0 && y > 0 {
        (x, 0)
    } else if x > 0 {
        (-y, 1)
    } else if y < 0 {
        (-x, 2)
    } else {
        (y, 3)
    }
}
