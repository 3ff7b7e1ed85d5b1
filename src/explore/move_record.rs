//! What a rollout tells the graph of each move that it has made.

use super::bot::MoveLog;
use super::features::Features;
use super::game_over::GameOverWatch;
use super::moves::Move;
use crate::pilot::{MapTile, Phase};

/// A move that has been made.
#[derive(Clone, Copy)]
pub struct PlayedMove {
    pub action: Move,
    pub ticks: u32,
    pub has_failed: bool,
    /// The troop that has beaten the party against its will.
    pub lost_to: Option<usize>,
}

pub struct MoveRecord {
    pub played: PlayedMove,
    pub log: MoveLog,
    pub context: Option<u64>,
    /// The move is not to be made again in `context`, even if it changed something.
    pub is_spent: bool,
    /// The move should have been possible but failed, so what lies beyond it is unknown.
    pub is_doubtful: bool,
    pub key: u64,
    /// The state after the move, unless the graph already has a node for it.
    pub observation: Option<Observation>,
}

pub struct Observation {
    pub features: Features,
    pub spot: MapTile,
    pub phase: Phase,
    pub is_goal: bool,
    pub watch: GameOverWatch,
}

impl Observation {
    /// The key of this state's node. Every state that meets the goal has the key 0.
    pub fn key(&self) -> u64 {
        if self.is_goal { 0 } else { self.features.key() }
    }
}
