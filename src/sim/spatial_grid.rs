//! A spatial grid, which finds what is near a tile without scanning everything.

use crate::math::{Tile, TileRect};

const END: u32 = u32::MAX;

/// Each cell heads a linked list. The order within one depends on history, so no rule may depend on it.
#[derive(Clone)]
pub struct SpatialGrid {
    /// A cell is `1 << shift` tiles a side.
    shift: u32,
    bounds: TileRect,
    heads: Vec<u32>,
    next: Vec<u32>,
    /// Whether nothing has been inserted since the last reset. That is usual for ghosts, and lets a search end at once.
    is_unused: bool,
}

impl SpatialGrid {
    pub fn new(shift: u32) -> SpatialGrid {
        SpatialGrid {
            shift,
            bounds: TileRect::default(),
            heads: Vec::new(),
            next: Vec::with_capacity(64),
            is_unused: true,
        }
    }

    #[inline]
    fn cell(&self, tile: Tile) -> Tile {
        Tile::new(tile.x >> self.shift, tile.y >> self.shift)
    }

    #[inline]
    fn cells(&self, tiles: TileRect) -> TileRect {
        TileRect { min: self.cell(tiles.min), max: self.cell(tiles.max - Tile::new(1, 1)) + Tile::new(1, 1) }
    }

    /// Empties the grid, and makes it cover `tiles`.
    pub fn reset(&mut self, tiles: TileRect) {
        self.bounds = self.cells(tiles);
        self.is_unused = true;
        self.heads.clear();
        self.heads.resize(self.bounds.count(), END);
    }

    pub fn insert(&mut self, item: usize, tile: Tile) {
        let Some(cell) = self.bounds.index(self.cell(tile)) else { return };
        self.is_unused = false;
        if self.next.len() <= item {
            self.next.resize(item + 1, END);
        }
        self.next[item] = std::mem::replace(&mut self.heads[cell], item as u32);
    }

    pub fn remove(&mut self, item: usize, tile: Tile) {
        let Some(cell) = self.bounds.index(self.cell(tile)) else { return };
        let before = self.list(self.heads[cell]).find(|&other| self.next[other] == item as u32);
        match before {
            Some(before) => self.next[before] = self.next[item],
            None if self.heads[cell] == item as u32 => self.heads[cell] = self.next[item],
            None => {}
        }
    }

    #[inline]
    pub fn relocate(&mut self, item: usize, from: Tile, to: Tile) {
        if self.cell(from) != self.cell(to) {
            self.remove(item, from);
            self.insert(item, to);
        }
    }

    /// Forgets all that is in the cell of `tile`.
    pub fn clear_cell(&mut self, tile: Tile) {
        if let Some(cell) = self.bounds.index(self.cell(tile)) {
            self.heads[cell] = END;
        }
    }

    fn list(&self, head: u32) -> impl Iterator<Item = usize> + '_ {
        let link = |item: u32| (item != END).then_some(item as usize);
        std::iter::successors(link(head), move |&item| link(self.next[item]))
    }

    #[inline]
    pub fn within(&self, tiles: TileRect) -> impl Iterator<Item = usize> + '_ {
        let cells = if self.is_unused { TileRect::default() } else { self.cells(tiles).overlap(self.bounds) };
        let mut start = self.bounds.index(cells.min).unwrap_or(0);
        let mut rows = if cells.width() == 0 { 0..0 } else { cells.min.y..cells.max.y };
        let mut row = [].iter();
        let mut item = END;
        // Every mover asks this, and nested `flat_map`s take several times as long.
        std::iter::from_fn(move || {
            while item == END {
                if let Some(&head) = row.find(|&&head| head != END) {
                    item = head;
                } else {
                    rows.next()?;
                    row = self.heads[start..][..cells.width() as usize].iter();
                    start += self.bounds.width() as usize;
                }
            }
            let found = item as usize;
            item = self.next[found];
            Some(found)
        })
    }
}
