//! Bounds the work on code that is compiled more than once.
//!
//! A constant is copied to wherever it is named, and a choice's first words are compiled twice. So constants that name
//! one another, and choices in the words of choices, can double the work again and again.

use crate::error::Error;
use crate::ink::program::Op;
use crate::ink::tree::Place;
use crate::ink::{Problem, Seriousness};

const MOST_WORK: usize = 1 << 22;

#[derive(Default)]
pub struct Copies {
    /// How many constants are being put in for their names, one inside another.
    pub constant_depth: u32,
    /// How many choices are being compiled, one in the words of another.
    pub choice_depth: u32,
    /// A choice's first words are being compiled for the second time, so their problems are known already.
    pub is_second_time: bool,
    /// The work on constants and on such inner choices so far, in ops.
    work: usize,
    /// Where the first copy was left out for lack of room.
    first_left_out: Option<Place>,
}

impl Copies {
    /// Counts work that is worth some ops, if it is done for a copy.
    pub fn count(&mut self, ops: usize) {
        if self.constant_depth > 0 || self.choice_depth > 1 {
            self.work += ops;
        }
    }

    pub fn count_op(&mut self, op: &Op) {
        let bytes = match op {
            Op::Text(text) | Op::InlineLogic(text, _) => text.len(),
            Op::Push(value) => value.bytes(),
            _ => 0,
        };
        self.count(1 + bytes / 64);
    }

    /// Whether there is room for another copy. If not, the story has an [`overflow`](Copies::overflow).
    pub fn admit(&mut self, place: Place) -> bool {
        if self.work > MOST_WORK {
            self.first_left_out.get_or_insert(place);
        }
        self.first_left_out.is_none()
    }

    pub fn overflow(&self) -> Option<Problem> {
        let place = self.first_left_out?;
        let error = Error::new("constants, or choices in the words of choices, make this story too large")
            .help("give each constant a plain value, and put braces on the line below their choice");
        Some(Problem { seriousness: Seriousness::Fatal, place, error })
    }
}
