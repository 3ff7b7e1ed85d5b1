//! What a story remembers, which all its flows share.

use super::Value;
use std::sync::Arc;

/// A copy shares the two lists, until one side changes them.
#[derive(Clone, Default)]
pub struct Memory {
    pub(super) values: Arc<Vec<Value>>,
    /// For each spot.
    pub(super) counts: Arc<Vec<Count>>,
    /// Choices taken and flows started.
    pub(super) turns: i32,
    pub(super) seed: i32,
    pub(super) draws: i32,
    /// What `values` hold besides themselves.
    pub(super) bytes: usize,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Count {
    pub visits: i32,
    /// [`Memory::turns`] at the last of them.
    pub turn: Option<i32>,
}

/// How to take changes back, at a cost that does not grow with the number of variables.
#[derive(Default)]
pub struct Journal(Vec<Change>);

enum Change {
    Value(u32, Value),
    Count(u32, Count),
}

#[derive(Clone, Copy)]
pub struct Bookmark {
    changes: usize,
    turns: i32,
    seed: i32,
    draws: i32,
}

impl Memory {
    /// The variable at an index from [`Program::variables`](super::Program::variables).
    pub fn value(&self, index: u32) -> &Value {
        &self.values[index as usize]
    }

    /// Gives the value that it had.
    pub fn set(&mut self, index: u32, value: Value) -> Value {
        self.bytes += value.bytes();
        let old = std::mem::replace(&mut Arc::make_mut(&mut self.values)[index as usize], value);
        self.bytes -= old.bytes();
        old
    }

    pub(super) fn set_count(&mut self, spot: u32, count: Count) -> Count {
        std::mem::replace(&mut Arc::make_mut(&mut self.counts)[spot as usize], count)
    }

    /// Roughly what a copy of it takes, once it has been changed.
    pub fn size(&self) -> usize {
        size_of_val(&self.values[..]) + size_of_val(&self.counts[..]) + self.bytes
    }
}

impl Journal {
    pub fn set(&mut self, memory: &mut Memory, index: u32, value: Value) {
        self.0.push(Change::Value(index, memory.set(index, value)));
    }

    pub fn visit(&mut self, memory: &mut Memory, spot: u32) {
        let count =
            Count { visits: memory.counts[spot as usize].visits.saturating_add(1), turn: Some(memory.turns) };
        self.0.push(Change::Count(spot, memory.set_count(spot, count)));
    }

    pub fn bookmark(&self, memory: &Memory) -> Bookmark {
        Bookmark { changes: self.0.len(), turns: memory.turns, seed: memory.seed, draws: memory.draws }
    }

    pub fn go_back(&mut self, memory: &mut Memory, to: Bookmark) {
        for change in self.0.drain(to.changes..).rev() {
            match change {
                Change::Value(index, old) => {
                    memory.set(index, old);
                }
                Change::Count(spot, old) => {
                    memory.set_count(spot, old);
                }
            }
        }
        memory.turns = to.turns;
        memory.seed = to.seed;
        memory.draws = to.draws;
    }
}
