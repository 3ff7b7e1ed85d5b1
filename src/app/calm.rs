//! Finds the world as it was just before a scene began, for a save that cannot wait for the scene's end.

use crate::error::{Error, Result};
use crate::game::{Project, Run};
use crate::sim::{Sim, TICKS_PER_SECOND, World};

/// Whether a save of this world is one to play on from.
pub fn is_calm(world: &World) -> bool {
    !world.is_in_scene() && !world.ended
}

/// A copy of the world on every tick would slow a large one, so it keeps one a second and plays the rest again.
/// Rewind's copies will not do: a conversation can outlast them, and a huge world has none.
#[derive(Default)]
pub struct Calm {
    /// For each input played, whether the world was calm before it.
    ticks: Vec<bool>,
    /// A calm world, and the number of inputs played before it.
    copy: Option<(usize, World)>,
}

impl Calm {
    /// Call this before each tick.
    pub fn note(&mut self, run: &Run) {
        let world = &run.game.sim.world;
        self.ticks.push(is_calm(world));
        let is_stale = |(played, _): &(usize, World)| run.played - played >= TICKS_PER_SECOND as usize;
        if is_calm(world) && self.copy.as_ref().is_none_or(is_stale) {
            self.copy = Some((run.played, world.clone()));
        }
    }

    /// Call this after a rewind.
    pub fn forget_from(&mut self, played: usize) {
        self.ticks.truncate(played);
        self.copy.take_if(|(own, _)| *own >= played);
    }

    /// The last calm world before the present tick.
    pub fn latest(&self, run: &Run, project: &Project) -> Result<Sim> {
        let never = || Error::new("cannot save: there has been no moment outside a scene");
        let end = self.ticks.iter().rposition(|&calm| calm).ok_or_else(never)?;
        let take = run.take.as_ref().ok_or_else(never)?;
        let (start, mut sim) = match &self.copy {
            Some((played, world)) => {
                let mut sim = run.game.sim.clone();
                sim.restore(world);
                (*played, sim)
            }
            None => (0, take.start.sim(project)?),
        };
        for &input in take.inputs.get(start..end).ok_or_else(never)? {
            sim.tick(input);
        }
        Ok(sim)
    }
}
