//! Runs a game backwards, by going back to a checkpoint and playing the input again.

use crate::sim::{Input, Sim, TICKS_PER_SECOND, World};
use std::collections::VecDeque;

const BUDGET: usize = 64 << 20;
const MOST_SECONDS: usize = 300;
#[cfg(any(feature = "cli", feature = "page"))]
const USUAL_SECONDS: usize = 60;
/// With more than this on one map, playing a second again for each tick back would stall the window.
const MOST_CHARACTERS: usize = 50_000;

/// A checkpoint for each second, the oldest first.
#[derive(Default)]
pub struct Rewind(VecDeque<Checkpoint>);

struct Checkpoint {
    /// The number of inputs that were played before it.
    played: usize,
    /// Its size without the maps that the next checkpoint shares, which is what dropping it sets free.
    bytes: usize,
    world: World,
}

fn bytes_of_a_copy(sim: &Sim) -> usize {
    sim.world.bytes_apart_from(&sim.world, &sim.content)
}

impl Rewind {
    /// Call this before each tick, with the number of inputs played so far.
    pub fn note(&mut self, sim: &Sim, played: usize) {
        if !played.is_multiple_of(TICKS_PER_SECOND as usize)
            || self.0.back().is_some_and(|last| last.played == played)
        {
            return;
        }
        if let Some(last) = self.0.back_mut() {
            last.bytes = last.world.bytes_apart_from(&sim.world, &sim.content);
        }
        let seconds = Rewind::seconds(sim);
        let bytes = bytes_of_a_copy(sim);
        while !self.0.is_empty() && (self.0.len() > seconds || self.bytes() + bytes > BUDGET || seconds == 0)
        {
            self.0.pop_front();
        }
        if seconds > 0 {
            self.0.push_back(Checkpoint { played, bytes, world: sim.world.clone() });
        }
    }

    pub fn bytes(&self) -> usize {
        self.0.iter().map(|checkpoint| checkpoint.bytes).sum()
    }

    /// How far back the budget reaches for a world like this.
    fn seconds(sim: &Sim) -> usize {
        let characters = sim.world.maps().map(|map| map.characters.count()).max();
        if characters.unwrap_or(0) > MOST_CHARACTERS {
            0
        } else {
            (BUDGET / bytes_of_a_copy(sim)).saturating_sub(1).min(MOST_SECONDS)
        }
    }

    /// What to tell the player, if rewind is short of its usual minute.
    #[cfg(any(feature = "cli", feature = "page"))]
    pub fn shortfall(sim: &Sim) -> Option<String> {
        match Rewind::seconds(sim) {
            0 => Some("Rewind is off: this world is too large".to_owned()),
            seconds if seconds < USUAL_SECONDS => {
                Some(format!("Rewind keeps only {seconds} seconds of a world this large"))
            }
            _ => None,
        }
    }

    /// The last checkpoint from before this many inputs were played, or else the oldest, with its own count of inputs.
    #[cfg(feature = "cli")]
    pub fn nearest_before(&self, played: usize) -> Option<(usize, &World)> {
        let found = self.0.iter().rfind(|checkpoint| checkpoint.played <= played).or(self.0.front());
        found.map(|checkpoint| (checkpoint.played, &checkpoint.world))
    }

    /// Takes back the last of `inputs`, if a checkpoint reaches that far.
    pub fn step_back(&mut self, sim: &mut Sim, inputs: &[Input]) -> bool {
        let Some(kept) = self.0.iter().rposition(|checkpoint| checkpoint.played < inputs.len()) else {
            return false;
        };
        self.0.truncate(kept + 1);
        let Checkpoint { played, world, .. } = &self.0[kept];
        sim.restore(world);
        for &input in &inputs[*played..inputs.len() - 1] {
            sim.tick(input);
        }
        sim.sounds.clear();
        sim.failures.clear();
        true
    }
}
