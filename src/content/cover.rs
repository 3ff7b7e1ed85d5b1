//! How much of a tile a shape covers, on a grid of 32 by 32.

use crate::math::{Area, ONE, Tile, TileRect, Vec2};
use std::sync::Arc;

const SIDE: usize = 32;

/// A row of bits for each line of a tile, the leftmost lowest.
type Mask = [u32; SIDE];

/// Corners of a closed outline.
pub type Polygon = Vec<[f64; 2]>;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cover {
    #[default]
    None,
    Full,
    Part(Arc<Mask>),
}

impl Cover {
    fn from_mask(mask: Mask) -> Cover {
        match mask {
            _ if mask == [0; SIDE] => Cover::None,
            _ if mask == [u32::MAX; SIDE] => Cover::Full,
            _ => Cover::Part(Arc::new(mask)),
        }
    }

    pub fn add(&mut self, other: &Cover) {
        match (&*self, other) {
            (Cover::Full, _) | (_, Cover::None) => {}
            (Cover::Part(a), Cover::Part(b)) => {
                *self = Cover::from_mask(std::array::from_fn(|y| a[y] | b[y]))
            }
            _ => *self = other.clone(),
        }
    }

    pub fn holds_centre(&self) -> bool {
        match self {
            Cover::Part(mask) => mask[SIDE / 2] >> (SIDE / 2) & 1 == 1,
            _ => *self == Cover::Full,
        }
    }

    /// The same ground as a few rectangles, measured from the tile's corner.
    pub fn areas(&self) -> Vec<Area> {
        let mut mask = match self {
            Cover::None => return Vec::new(),
            Cover::Full => [u32::MAX; SIDE],
            Cover::Part(mask) => **mask,
        };
        let mut areas = Vec::new();
        for top in 0..SIDE {
            while mask[top] != 0 {
                let left = mask[top].trailing_zeros();
                let right = left + (mask[top] >> left).trailing_ones();
                let run = bits(left.into(), right.into());
                let height = mask[top..].iter().take_while(|&&row| row & run == run).count();
                mask[top..top + height].iter_mut().for_each(|row| *row &= !run);
                let corner = |x: u32, y: usize| Vec2::new(x as i32 * ONE, y as i32 * ONE);
                areas.push(Area { min: corner(left, top), max: corner(right, top + height) });
            }
        }
        areas
    }
}

/// The bits from `left` up to `right`, as far as they are in a row.
fn bits(left: i64, right: i64) -> u32 {
    let below = |edge: i64| ((1u64 << edge.clamp(0, SIDE as i64)) - 1) as u32;
    below(right) & !below(left)
}

/// The least and greatest corner of some points.
pub fn extent(points: &[[f64; 2]]) -> [[f64; 2]; 2] {
    points.iter().fold([[f64::MAX; 2], [f64::MIN; 2]], |[min, max], &[x, y]| {
        [[min[0].min(x), min[1].min(y)], [max[0].max(x), max[1].max(y)]]
    })
}

/// The tiles that a polygon, measured in tiles, may touch.
pub fn reach(polygon: &[[f64; 2]], within: TileRect) -> TileRect {
    let [min, max] = extent(polygon);
    let tile = |[x, y]: [f64; 2]| Tile::new(x.clamp(-1e6, 1e6) as i32, y.clamp(-1e6, 1e6) as i32);
    within.overlap(TileRect { min: tile(min.map(f64::floor)), max: tile(max.map(f64::ceil)) })
}

/// What a polygon, measured in tiles, covers of each tile.
pub fn rasterize(polygon: &[[f64; 2]], within: TileRect) -> Vec<(Tile, Cover)> {
    let tiles = reach(polygon, within);
    let mut covers = Vec::new();
    for y in tiles.min.y..tiles.max.y {
        let lines: [Vec<i64>; SIDE] =
            std::array::from_fn(|line| crossings(polygon, f64::from(y) + (line as f64 + 0.5) / SIDE as f64));
        for x in tiles.min.x..tiles.max.x {
            let left = i64::from(x) * SIDE as i64;
            let row = |line: &Vec<i64>| {
                line.chunks_exact(2).fold(0, |row, span| row | bits(span[0] - left, span[1] - left))
            };
            let cover = Cover::from_mask(lines.each_ref().map(row));
            if cover != Cover::None {
                covers.push((Tile::new(x, y), cover));
            }
        }
    }
    covers
}

/// Where the outline crosses a level line, in order, as columns of the fine grid.
fn crossings(polygon: &[[f64; 2]], y: f64) -> Vec<i64> {
    let edges = polygon.iter().zip(polygon.iter().cycle().skip(1));
    let crossing = edges.filter(|(a, b)| (a[1] <= y) != (b[1] <= y));
    let places = crossing.map(|(a, b)| a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0]));
    let mut columns: Vec<i64> =
        places.map(|x| (x.clamp(-1e6, 1e6) * SIDE as f64 - 0.5).ceil() as i64).collect();
    columns.sort_unstable();
    columns
}
