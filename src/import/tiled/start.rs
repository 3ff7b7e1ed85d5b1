//! Chooses where the hero starts on a map.

use crate::content::terrain::Terrain;
use crate::math::{Dir, Tile};

const LITTLE_WAY: i32 = 6;

/// The open tile nearest to the marked one, or with no mark the middle of the largest walkable area.
pub fn choose(terrain: &Terrain, marked: Option<Tile>, is_overhung: impl Fn(Tile) -> bool) -> Tile {
    let bounds = terrain.bounds;
    let found = match marked {
        Some(tile) => bounds.outward_from(bounds.clamp(tile)).find(|&tile| terrain.is_open(tile)),
        None => middle(&largest_area(terrain), is_overhung),
    };
    found
        .or(marked.map(|tile| bounds.clamp(tile)))
        .unwrap_or(bounds.min + Tile::new(bounds.width() / 2, bounds.height() / 2))
}

fn largest_area(terrain: &Terrain) -> Vec<Tile> {
    let bounds = terrain.bounds;
    let mut unseen: Vec<bool> = bounds.tiles().map(|tile| terrain.is_open(tile)).collect();
    let mut take = |tile: Tile| bounds.index(tile).is_some_and(|index| std::mem::take(&mut unseen[index]));
    let (mut largest, mut area) = (Vec::new(), Vec::new());
    for seed in bounds.tiles() {
        area.clear();
        area.extend(take(seed).then_some(seed));
        let mut next = 0;
        while let Some(&tile) = area.get(next) {
            area.extend(Dir::ALL.map(|dir| tile.next(dir)).into_iter().filter(|&tile| take(tile)));
            next += 1;
        }
        if area.len() > largest.len() {
            std::mem::swap(&mut area, &mut largest);
        }
    }
    largest
}

/// A tile a little way off is better than one where the hero would be hidden.
fn middle(area: &[Tile], is_overhung: impl Fn(Tile) -> bool) -> Option<Tile> {
    let count = area.len().max(1) as i64;
    let mean = |axis: fn(&Tile) -> i32| {
        (area.iter().map(|tile| i64::from(axis(tile))).sum::<i64>() + count / 2).div_euclid(count) as i32
    };
    let centre = Tile::new(mean(|tile| tile.x), mean(|tile| tile.y));
    let distance = |tile: Tile| (tile.x - centre.x).pow(2) + (tile.y - centre.y).pow(2);
    let nearest = area.iter().map(|&tile| distance(tile)).min()?;
    let near = area.iter().copied().filter(|&tile| distance(tile) <= nearest + LITTLE_WAY.pow(2));
    near.min_by_key(|&tile| (is_overhung(tile) || is_overhung(tile.next(Dir::North)), distance(tile), tile))
}
