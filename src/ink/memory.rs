//! What a story remembers, which all its flows share.

use super::Value;
use std::sync::Arc;

/// The variables and visit counts. Copies share both lists until one of them writes, so copying is cheap.
#[derive(Clone, Default)]
pub struct Memory {
    pub(super) values: Arc<Vec<Value>>,
    /// The visit count of each spot.
    pub(super) counts: Arc<Vec<Count>>,
    /// The number of choices taken and flows started.
    pub(super) turns: i32,
    pub(super) seed: i32,
    pub(super) draws: i32,
    /// The heap bytes of the texts and lists in `values`.
    pub(super) bytes: usize,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Count {
    pub visits: i32,
    /// [`Memory::turns`] at the last of them.
    pub turn: Option<i32>,
}

/// An undo log, which takes changes back at a cost that does not grow with the number of variables.
#[derive(Default)]
pub struct Journal(Vec<UndoEntry>);

enum UndoEntry {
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

/// Takes back all that one line has changed.
pub struct Undo(pub(super) Journal, pub(super) Bookmark);

impl Undo {
    pub fn apply(mut self, memory: &mut Memory) {
        self.0.go_back(memory, self.1);
    }
}

impl Memory {
    /// The variable at an index from [`Program::variables`](super::Program::variables).
    pub fn value(&self, index: u32) -> &Value {
        &self.values[index as usize]
    }

    /// Sets a variable, and returns its old value.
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
        self.0.push(UndoEntry::Value(index, memory.set(index, value)));
    }

    pub fn visit(&mut self, memory: &mut Memory, spot: u32) {
        let count =
            Count { visits: memory.counts[spot as usize].visits.saturating_add(1), turn: Some(memory.turns) };
        self.0.push(UndoEntry::Count(spot, memory.set_count(spot, count)));
    }

    pub fn bookmark(&self, memory: &Memory) -> Bookmark {
        Bookmark { changes: self.0.len(), turns: memory.turns, seed: memory.seed, draws: memory.draws }
    }

    pub fn go_back(&mut self, memory: &mut Memory, to: Bookmark) {
        for change in self.0.drain(to.changes..).rev() {
            match change {
                UndoEntry::Value(index, old) => {
                    memory.set(index, old);
                }
                UndoEntry::Count(spot, old) => {
                    memory.set_count(spot, old);
                }
            }
        }
        memory.turns = to.turns;
        memory.seed = to.seed;
        memory.draws = to.draws;
    }
}
