//! Sorts a map's cells into groups by partition refinement: each fact about a cell splits it from those that lack it.

use crate::math::{Hasher, Tile};
use std::collections::HashMap;
use std::hash::BuildHasherDefault;

/// A cell's old group, and the fact that moves it to a new one, as one number that is quick to hash.
type Split = u128;

pub struct Groups {
    /// Each cell's group.
    numbers: Vec<u32>,
    count: u32,
    splits: HashMap<Split, u32, BuildHasherDefault<Hasher>>,
    /// Neighbours are mostly alike, so the last split is tried first.
    last: Option<(Split, u32)>,
}

impl Groups {
    pub fn new(numbers: Vec<u32>) -> Groups {
        let count = numbers.iter().max().map_or(0, |most| most + 1);
        Groups { numbers, count, splits: HashMap::default(), last: None }
    }

    /// Notes that a cell is reached by a thing of some `class`, from `reach` away.
    #[inline]
    pub fn split(&mut self, cell: usize, class: u32, reach: Tile) {
        let split = bytemuck::cast([self.numbers[cell], class, reach.x as u32, reach.y as u32]);
        let group = match self.last {
            Some((last, group)) if last == split => group,
            _ => *self.splits.entry(split).or_insert(self.count),
        };
        self.count = self.count.max(group + 1);
        self.last = Some((split, group));
        self.numbers[cell] = group;
    }

    /// Gives a cell a group of its own.
    pub fn single_out(&mut self, cell: usize) {
        self.numbers[cell] = self.count;
        self.count += 1;
    }

    /// From here on, a class is not the same as the earlier one of its number.
    pub fn forget_splits(&mut self) {
        self.splits.clear();
        self.last = None;
    }

    pub fn into_numbers(self) -> Vec<u32> {
        self.numbers
    }
}
