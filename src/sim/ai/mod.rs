//! What characters want, and how they find their way there.

mod behavior;
pub mod follow;
mod giving_way;
pub mod navigation;
pub mod path;
pub mod perception;
pub mod wander;

use crate::content::terrain::Terrain;
use crate::math::{Dir, Vec2};
use crate::sim::ai::path::Pathfinder;
use std::sync::Weak;

/// What a character wants to do in this tick. The player, behaviors and scripts all move characters by one of these.
#[derive(Clone, Copy, PartialEq)]
pub enum Intent {
    Rest,
    /// A move as by the arrow keys: the direction that was pressed last, and perhaps a second one.
    Go(Dir, Option<Dir>),
    /// A move toward a point, which stops on it.
    Reach(Vec2),
}

/// The state of the AI, which is only the work of its path searches.
#[derive(Clone, Default)]
pub struct Ai {
    /// There is one search at a time that may cross the whole map and take several ticks.
    long: Pathfinder,
    /// The terrain that `long` has been searching. If the terrain changes, its work must be done again.
    searched: Weak<Terrain>,
    short: Pathfinder,
}

impl Ai {
    pub fn begin_tick(&mut self) {
        self.long.budget = path::BUDGET;
        self.short.budget = path::BUDGET;
    }
}
