//! Finds the world as it was just before a scene began, for a save that cannot wait for the scene's end.

use crate::error::{Error, Result};
use crate::game::{Project, Run};
use crate::sim::{Sim, TICKS_PER_SECOND, World};

/// Whether play could go on from a save of this world.
pub fn is_saveable(world: &World) -> bool {
    !world.is_in_scene() && !world.ended
}

/// A copy of the world on every tick would slow a large one, so this keeps one a second and replays the input from
/// there. Rewind's copies will not do: a conversation can outlast them, and a huge world has none.
#[derive(Default)]
pub struct SceneCheckpoint {
    /// For each input played, whether the world was saveable before it.
    ticks: Vec<bool>,
    /// A saveable world, and the number of inputs played before it.
    copy: Option<(usize, World)>,
    changed_scene: Option<Box<ChangedScene>>,
}

/// The run began where the inspector changed a scene, which its start cannot hold.
struct ChangedScene {
    /// The last saveable world, if there was one.
    before: Option<Sim>,
    after: Sim,
}

impl SceneCheckpoint {
    pub fn begin_in_scene(&mut self, before: Option<Sim>, now: &Sim) {
        self.changed_scene = Some(Box::new(ChangedScene { before, after: now.clone() }));
    }

    #[cfg(feature = "cli")]
    pub fn began_in_scene(&self) -> bool {
        self.changed_scene.is_some()
    }

    /// Call this before each tick.
    pub fn note(&mut self, run: &Run) {
        let world = &run.game.sim.world;
        self.ticks.push(is_saveable(world));
        let is_stale = |(played, _): &(usize, World)| run.played - played >= TICKS_PER_SECOND as usize;
        if is_saveable(world) && self.copy.as_ref().is_none_or(is_stale) {
            self.copy = Some((run.played, world.clone()));
        }
    }

    /// Call this after a rewind.
    pub fn forget_from(&mut self, played: usize) {
        self.ticks.truncate(played);
        self.copy.take_if(|(own, _)| *own >= played);
    }

    /// The last saveable world before the present tick.
    pub fn latest(&self, run: &Run, project: &Project) -> Result<Sim> {
        let never = || Error::new("cannot save: there has been no moment outside a scene");
        let Some(end) = self.ticks.iter().rposition(|&saveable| saveable) else {
            return self.changed_scene.as_ref().and_then(|scene| scene.before.clone()).ok_or_else(never);
        };
        let history = run.history.as_ref().ok_or_else(never)?;
        let (start, mut sim) = match (&self.copy, &self.changed_scene) {
            (Some((played, world)), _) => {
                let mut sim = run.game.sim.clone();
                sim.restore(world);
                (*played, sim)
            }
            (None, Some(scene)) => (0, scene.after.clone()),
            (None, None) => (0, history.start.sim(project)?),
        };
        for &input in history.inputs.get(start..end).ok_or_else(never)? {
            sim.tick(input);
        }
        Ok(sim)
    }
}
