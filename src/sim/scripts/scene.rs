//! Runs the scene: the one script for which the player and the NPCs wait.

use crate::sim::scripts::{Runner, in_background, waiting};
use crate::sim::{Input, Next, Sim, Wait, background, hooks, screens};

impl Runner {
    /// Runs one tick of whatever the scene waits for.
    pub fn watch_scene(&mut self, sim: &mut Sim, pressed: Input) {
        let Some(mut script) = sim.world.script.take() else { return };
        sim.world.input.drop_presses();
        screens::handle_input(sim, pressed);
        let mut watched = waiting::watch(sim, &mut script);
        if let (Ok(()), Wait::Dialogue(dialogue)) = (&watched, &mut script.wait) {
            let is_choosing = !dialogue.offers().is_empty();
            let done = waiting::read_dialogue(sim, dialogue, pressed);
            if done && is_choosing {
                script.next = Next::Choose(dialogue.cursor);
                script.last_speech = None;
            }
            watched = self.offer_if_typed(sim, &mut script);
            if done {
                script.wait = Wait::Nothing;
            }
        }
        match watched {
            Ok(()) => sim.world.script = Some(script),
            Err(error) => self.fail(sim, &script, error),
        }
    }

    /// Runs the scene, and then any knots that are due, until one has to wait.
    pub fn run_scene(&mut self, sim: &mut Sim) {
        hooks::dispatch(sim);
        if sim.world.script.is_none() && sim.world.calls.is_empty() && sim.world.callers.is_empty() {
            return;
        }
        let Some(story) = sim.content.story.clone() else {
            // With no story, only an order that was typed into the inspector can be the scene.
            sim.world.script.take_if(|script| matches!(script.wait, Wait::Nothing));
            return sim.world.calls.clear();
        };
        while !sim.world.ended && !self.has_looped {
            if sim.world.script.is_none() && sim.world.battle.is_some() {
                return;
            }
            if sim.world.script.is_none()
                && let Some(mut caller) = sim.world.callers.pop()
            {
                sim.world.party.last_outcome = caller.battle_outcome.take().or(sim.world.party.last_outcome);
                sim.world.script = Some(caller);
            }
            if sim.world.script.is_none() && !sim.world.transition.is_some_and(|door| door.is_arriving()) {
                sim.world.script = hooks::next_scene(sim);
            }
            let Some(mut script) = sim.world.script.take_if(|script| matches!(script.wait, Wait::Nothing))
            else {
                return;
            };
            match self.advance(sim, &story, &mut script) {
                Ok(true) if !sim.world.ended => sim.world.script = Some(script),
                // The orders that it gave with `&` go on in the background.
                Ok(false) if !script.pending.is_empty() => {
                    let remainder = in_background::remainder(sim, script.clone());
                    if let Err(error) = background::add(sim, remainder) {
                        self.fail(sim, &script, error);
                    }
                }
                Ok(_) => background::drop_script(sim, &script),
                Err(error) => self.fail(sim, &script, error),
            }
        }
    }
}
