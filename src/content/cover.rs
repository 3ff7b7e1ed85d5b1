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
                for row in &mut mask[top..top + height] {
                    *row &= !run;
                }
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

/// Tiles in a row that are all covered alike.
pub struct Run {
    pub first: Tile,
    pub length: i32,
    pub cover: Cover,
}

impl Run {
    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        (0..self.length).map(|x| self.first + Tile::new(x, 0))
    }
}

/// What a polygon, measured in tiles, covers of each tile.
pub fn rasterize(polygon: &[[f64; 2]], within: TileRect) -> Vec<Run> {
    let tiles = reach(polygon, within);
    let mut runs = Vec::new();
    // The crossings of all the lines of a row of tiles, and where each line's start.
    let mut columns = Vec::with_capacity(2 * SIDE);
    let mut starts = [0; SIDE + 1];
    let sides = || polygon.iter().zip(polygon.iter().cycle().skip(1));
    let has_slope = sides().any(|(a, b)| a[0] != b[0] && a[1] != b[1]);
    for y in tiles.min.y..tiles.max.y {
        let level = |line: usize| f64::from(y) + (line as f64 + 0.5) / SIDE as f64;
        // Most outlines are rectangles. With no slope and no corner in a row, one line stands for all of them.
        let has_corner = polygon.iter().any(|corner| level(0) < corner[1] && corner[1] <= level(SIDE - 1));
        let lines = if has_slope || has_corner { SIDE } else { 1 };
        columns.clear();
        for line in 0..lines {
            add_crossings(polygon, level(line), &mut columns);
            starts[line + 1] = columns.len();
        }
        let mut x = tiles.min.x;
        while x < tiles.max.x {
            let left = i64::from(x) * SIDE as i64;
            let row = |line: usize| {
                let spans = columns[starts[line]..starts[line + 1]].chunks_exact(2);
                spans.fold(0, |row, span| row | bits(span[0] - left, span[1] - left))
            };
            let cover = Cover::from_mask(if lines == 1 { [row(0); SIDE] } else { std::array::from_fn(row) });
            // Nothing changes before the tile of the next crossing.
            let next = columns.iter().filter(|&&column| column > left).min();
            let end = next.map_or(tiles.max.x, |column| column.div_euclid(SIDE as i64) as i32);
            let length = end.clamp(x + 1, tiles.max.x) - x;
            if cover != Cover::None {
                runs.push(Run { first: Tile::new(x, y), length, cover });
            }
            x += length;
        }
    }
    runs
}

/// Adds where the outline crosses a level line, in order, as columns of the fine grid.
fn add_crossings(polygon: &[[f64; 2]], y: f64, columns: &mut Vec<i64>) {
    let start = columns.len();
    for (index, a) in polygon.iter().enumerate() {
        let b = polygon.get(index + 1).unwrap_or(&polygon[0]);
        if (a[1] <= y) != (b[1] <= y) {
            let x = a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0]);
            columns.push((x.clamp(-1e6, 1e6) * SIDE as f64 - 0.5).ceil() as i64);
        }
    }
    columns[start..].sort_unstable();
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #[test]
        fn a_rectangle_covers_the_points_whose_centres_are_in_it(xs in [-90..90, -90..90], ys in [-90..90, -90..90]) {
            // These are halves of a point, so that some sides pass through centres.
            let [[left, right], [top, bottom]] = [xs, ys].map(|[a, b]: [i32; 2]| [a.min(b), a.max(b)]);
            let corners = [[left, top], [right, top], [right, bottom], [left, bottom]];
            let polygon = corners.map(|corner| corner.map(|halves| f64::from(halves) / 64.0));
            let within = TileRect::around(Tile::ZERO, 2);
            let runs = rasterize(&polygon, within);
            for tile in within.tiles() {
                let holds = |sides: [i32; 2], tile: i32, at: i32| (sides[0]..sides[1]).contains(&(64 * tile + 2 * at + 1));
                let row = (0..32).filter(|&x| holds([left, right], tile.x, x)).map(|x| 1 << x).sum();
                let mask = std::array::from_fn(|y| if holds([top, bottom], tile.y, y as i32) { row } else { 0 });
                let run = runs.iter().find(|run| run.tiles().any(|own| own == tile));
                prop_assert_eq!(run.map_or(Cover::None, |run| run.cover.clone()), Cover::from_mask(mask));
            }
        }

        #[test]
        fn runs_say_what_each_tile_would_by_itself(corners in prop::collection::vec([-40..40, -12..12], 3..7)) {
            let polygon: Polygon = corners.iter().map(|corner| corner.map(|own| f64::from(own) / 4.0)).collect();
            let within = TileRect::around(Tile::ZERO, 8);
            let mut found = Vec::new();
            for run in rasterize(&polygon, within) {
                found.extend(run.tiles().map(|tile| (tile, run.cover.clone())));
            }
            let alone = within.tiles().flat_map(|tile| rasterize(&polygon, TileRect::around(tile, 0)));
            prop_assert_eq!(found, alone.map(|run| (run.first, run.cover)).collect::<Vec<_>>());
        }
    }
}
