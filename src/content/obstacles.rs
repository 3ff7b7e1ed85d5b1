//! What each object that can be solid covers. It is kept in short runs, so that a large shape costs little.

use super::cover::{Cover, Run};
use crate::math::Tile;

/// No span crosses a multiple of this, so all the spans that cover a tile are next to each other once sorted.
const BLOCK: i32 = 32;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Span {
    y: i32,
    block: i32,
    object: u32,
    cover: Cover,
    /// A bit for each tile of the block, the leftmost lowest. Those that are set are all in a row.
    tiles: u32,
}

impl Span {
    fn tiles(&self) -> impl Iterator<Item = Tile> {
        let first = self.block * BLOCK + self.tiles.trailing_zeros() as i32;
        (first..first + self.tiles.count_ones() as i32).map(|x| Tile::new(x, self.y))
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Obstacles {
    spans: Vec<Span>,
    /// Where each row's spans start, from row `top` down, and then where the last row ends.
    rows: Vec<u32>,
    top: i32,
}

impl Obstacles {
    /// Adds a run of an object's tiles. Call [`Obstacles::sort`] after the last one.
    pub fn add(&mut self, object: u32, Run { first, length, cover }: Run) {
        let mut x = first.x;
        let end = first.x + length;
        while x < end {
            let block = x.div_euclid(BLOCK);
            let from = x.rem_euclid(BLOCK);
            let count = (end - x).min(BLOCK - from);
            let tiles = (u32::MAX >> (BLOCK - count)) << from;
            self.spans.push(Span { y: first.y, block, object, cover: cover.clone(), tiles });
            x += count;
        }
    }

    pub fn sort(&mut self) {
        self.spans.sort_unstable();
        self.spans.shrink_to_fit();
        self.top = self.spans.first().map_or(0, |span| span.y);
        let bottom = self.spans.last().map_or(self.top, |span| span.y + 1);
        let start = |y: i32| self.spans.partition_point(|span| span.y < y) as u32;
        self.rows = (self.top..=bottom).map(start).collect();
    }

    /// The objects over a tile, in order, each with what it covers there.
    #[inline]
    pub fn at(&self, tile: Tile) -> impl Iterator<Item = (usize, &Cover)> {
        let row = usize::try_from(tile.y - self.top).ok().and_then(|row| self.rows.get(row..row + 2));
        let row = row.map_or(&[][..], |ends| &self.spans[ends[0] as usize..ends[1] as usize]);
        let block = tile.x.div_euclid(BLOCK);
        let bit = 1 << tile.x.rem_euclid(BLOCK);
        let first = row.partition_point(|span| span.block < block);
        let near = row[first..].iter().take_while(move |span| span.block == block);
        near.filter(move |span| span.tiles & bit != 0).map(|span| (span.object as usize, &span.cover))
    }

    /// Calls `visit` with each tile, object and cover.
    pub fn for_each(&self, mut visit: impl FnMut(Tile, u32, &Cover)) {
        for span in &self.spans {
            span.tiles().for_each(|tile| visit(tile, span.object, &span.cover));
        }
    }

    /// The tiles that are `wanted` for an object and its cover, each with that object, sorted.
    pub fn tiles(&self, wanted: impl Fn(usize, &Cover) -> bool) -> Vec<(Tile, u32)> {
        let spans = self.spans.iter().filter(|span| wanted(span.object as usize, &span.cover));
        let mut found = Vec::from_iter(spans.flat_map(|span| span.tiles().map(|tile| (tile, span.object))));
        found.sort_unstable();
        found
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::TileRect;

    #[test]
    fn runs_cover_just_their_tiles_across_blocks_and_below_zero() {
        let runs = [(7, -40, -1, 110), (2, 31, -1, 2), (5, 0, 3, 32), (5, 64, 3, 1)];
        let mut obstacles = Obstacles::default();
        let mut expected = Vec::new();
        for (object, x, y, length) in runs {
            obstacles.add(object, Run { first: Tile::new(x, y), length, cover: Cover::Full });
            expected.extend((x..x + length).map(|x| (Tile::new(x, y), object)));
        }
        obstacles.sort();
        expected.sort();
        assert_eq!(obstacles.tiles(|_, _| true), expected);
        for tile in TileRect::around(Tile::ZERO, 80).tiles() {
            let here = expected.iter().filter(|(own, _)| *own == tile).map(|(_, object)| *object as usize);
            assert!(obstacles.at(tile).map(|(object, _)| object).eq(here), "{tile:?}");
        }
    }
}
