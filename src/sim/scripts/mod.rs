//! Runs the story in the world: the scene, and the knots in the background.

mod host;
mod in_background;
pub mod lines;
mod scene;
mod waiting;

use crate::error::Error;
use crate::ink;
use crate::sim::{Camera, Fade, Purpose, Routine, Script, Sim, background};

const STEPS_PER_TICK: u32 = 200_000;

/// The state of running scripts. The scripts themselves are in the world, so that they are saved and rewound.
#[derive(Clone, Default)]
pub struct Runner {
    /// What is left of this tick's budget for the story.
    steps: u32,
    /// Whether an endless loop has used up that budget.
    has_looped: bool,
}

impl Runner {
    pub fn begin_tick(&mut self) {
        self.steps = STEPS_PER_TICK;
        self.has_looped = false;
    }

    /// Ends a script that has failed, and gives the screen back to the player.
    pub fn fail(&mut self, sim: &mut Sim, script: &Script, error: Error) {
        /// If more scripts than this are due, they are assumed to be starting one another without end.
        const MOST_SPARED: usize = 64;
        let call = &script.call;
        if let Some(id) = sim.characters().find(call.this).filter(|_| script.purpose == Purpose::Routine) {
            sim.character_mut(id).state.routine = Routine::Failed;
        }
        background::drop_script(sim, script);
        if !sim.world.rules.failures_spare_other_scripts() {
            sim.world.calls.clear();
        } else if error.detail().cause == ink::endless().detail().cause {
            // The knots that it has queued are part of the loop, and are dropped. The others wait for the next tick.
            sim.world.calls.truncate(if script.due_before > MOST_SPARED { 0 } else { script.due_before });
            self.has_looped = true;
        }
        let error = error.about(format!("in knot `{}`", call.knot));
        sim.failures.extend(sim.content.story.as_ref().map(|story| match script.place {
            Some(place) => story.program.locate(error, place),
            None => error.in_file(&story.path),
        }));
        if script.is_background && script.purpose == Purpose::Routine {
            return;
        }
        sim.world.menu = None;
        sim.world.camera = Camera::default();
        sim.world.effects.picture = None;
        sim.world.waits_without_input = 0;
        sim.world.fade = Fade { out: false, ..sim.world.fade };
    }
}
