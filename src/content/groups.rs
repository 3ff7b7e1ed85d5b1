//! Sorts a map's cells into groups by partition refinement: each fact about a cell splits it from those that lack it.

use crate::math::{Hasher, Tile};
use std::collections::HashMap;
use std::hash::BuildHasherDefault;

/// The number of a cell that is in no group, and so is decided by itself.
pub const ALONE: u32 = u32::MAX;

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
            // Large shapes can split each cell hundreds of times. More groups than cells would save no work.
            _ if self.count as usize > self.numbers.len() || self.numbers[cell] == ALONE => {
                return self.single_out(cell);
            }
            _ => *self.splits.entry(split).or_insert(self.count),
        };
        self.count = self.count.max(group + 1);
        self.last = Some((split, group));
        self.numbers[cell] = group;
    }

    pub fn single_out(&mut self, cell: usize) {
        self.numbers[cell] = ALONE;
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_facts_make_no_more_groups_than_there_are_cells() {
        let mut groups = Groups::new(vec![0; 100]);
        for fact in 0..10_000 {
            groups.split(fact % 98, fact as u32, Tile::ZERO);
        }
        assert!(groups.splits.len() <= 100);
        assert_eq!(groups.into_numbers()[96..], [ALONE, ALONE, 0, 0]);
    }
}
