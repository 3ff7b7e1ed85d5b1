//! What a job tells the graph of each move that it has made.

use super::facts::Facts;
use super::moves::Move;
use super::player::Log;
use crate::pilot::{Phase, Spot};

/// A move that has been made.
#[derive(Clone, Copy)]
pub struct Made {
    pub action: Move,
    pub ticks: u32,
    pub has_failed: bool,
}

pub struct Step {
    pub made: Made,
    pub log: Log,
    pub context: Option<u64>,
    /// It is not to be made again in that context, even if it has changed something.
    pub is_spent: bool,
    /// It should have been possible and was not, so that what lies beyond it is unknown.
    pub is_doubtful: bool,
    pub key: u64,
    /// What is there, unless that is known.
    pub sight: Option<Sight>,
}

pub struct Sight {
    pub facts: Facts,
    pub spot: Spot,
    pub phase: Phase,
    pub is_goal: bool,
}

impl Sight {
    /// All goals are one point.
    pub fn key(&self) -> u64 {
        if self.is_goal { 0 } else { self.facts.key() }
    }
}
