//! Runs the knots that go on while the world does: routines, started knots, and what is left of orders given with `&`.

use crate::sim::scripts::{Runner, waiting};
use crate::sim::{Call, CharacterId, Purpose, Routine, Script, Sim, Wait, Who, background};

impl Runner {
    /// Runs one tick of every knot in the background. They all pause during a scene.
    pub fn tick_background(&mut self, sim: &mut Sim) {
        if sim.world.is_in_scene() {
            return;
        }
        for index in 0..sim.world.background.len() {
            let Some(mut script) = sim.world.background[index].take() else { continue };
            let watched = if is_awake(sim, &script) { waiting::watch(sim, &mut script) } else { Ok(()) };
            match watched {
                Ok(()) => sim.world.background[index] = Some(script),
                Err(error) => self.fail(sim, &script, error),
            }
        }
        self.run_background(sim);
        // A routine that never waits has one turn a tick.
        if sim.index.has_dynamic_characters() && !sim.world.is_in_scene() {
            self.begin_routines(sim);
            self.run_background(sim);
        }
    }

    fn begin_routines(&mut self, sim: &mut Sim) {
        for id in sim.characters().named_ids() {
            let (body, character) = sim.world.here.characters.both_mut(id);
            let is_due = character.state.routine == Routine::Due && body.active;
            let Some(knot) = character.properties.routine.as_ref().filter(|_| is_due).cloned() else {
                continue;
            };
            character.state.routine = Routine::Running;
            let script = Script::new(Call::of(knot, character.who), Purpose::Routine);
            if let Err(error) = background::add(sim, script.clone()) {
                self.fail(sim, &script, error);
            }
        }
    }

    /// Runs each background knot until it has to wait. One that speaks becomes the scene, and then the others pause.
    pub fn run_background(&mut self, sim: &mut Sim) {
        let Some(story) = sim.content.story.clone() else { return sim.world.background.clear() };
        let mut index = 0;
        while index < sim.world.background.len()
            && !sim.world.is_in_scene()
            && !sim.world.ended
            && !self.has_looped
        {
            let is_ready = |script: &Script| matches!(script.wait, Wait::Nothing) && is_awake(sim, script);
            if !sim.world.background[index].as_ref().is_some_and(is_ready) {
                index += 1;
                continue;
            }
            let Some(mut script) = sim.world.background[index].take() else { continue };
            script.due_before = sim.world.calls.len();
            match self.advance(sim, &story, &mut script) {
                Ok(true) if script.needs_the_player() => {
                    background::set_background(sim, &mut script, false);
                    sim.world.script = Some(script);
                }
                Ok(true) if may_go_on(sim, &script) => sim.world.background[index] = Some(script),
                Ok(false) if !script.pending.is_empty() => {
                    sim.world.background[index] = Some(remainder(sim, script));
                }
                Ok(_) => background::drop_script(sim, &script),
                Err(error) => self.fail(sim, &script, error),
            }
        }
        sim.world.background.retain(Option::is_some);
    }
}

/// What is left of a knot that has run out of lines: the orders that it has not waited for.
pub fn remainder(sim: &mut Sim, mut script: Script) -> Script {
    script.wait = Wait::All;
    if script.purpose == Purpose::Routine && !may_go_on(sim, &script) {
        background::end_routine(sim, &script);
        script.purpose = Purpose::Called;
    }
    script
}

/// Away from the map of its `self`, a knot goes on only as far as it can without that map.
fn is_awake(sim: &Sim, script: &Script) -> bool {
    (script.held.is_none() && script.walkers().next().is_none()) || is_at_home(sim, script)
}

pub fn is_at_home(sim: &Sim, script: &Script) -> bool {
    match script.call.this {
        Who::Hero => true,
        _ if script.purpose == Purpose::Routine => true,
        Who::Object(object) if object.map == sim.world.current => {
            sim.world.find(script.call.this).is_none_or(|(map, _)| map == object.map)
        }
        Who::Object(_) => sim.characters().find(script.call.this).is_some(),
        spawned => sim.world.find(spawned).is_none_or(|(map, _)| map == sim.world.current),
    }
}

/// A routine that has hidden its own character, or given it another routine, goes on only up to its next wait.
/// So does a started knot whose `self` has been defeated.
fn may_go_on(sim: &Sim, script: &Script) -> bool {
    let is_wanted = |id: CharacterId| {
        let character = sim.character(id);
        sim.body(id).active
            && character.state.routine == Routine::Running
            && character.properties.routine.as_ref() == Some(&script.call.knot)
    };
    match script.purpose {
        _ if matches!(script.wait, Wait::Nothing) => true,
        Purpose::Routine => sim.characters().find(script.call.this).is_some_and(is_wanted),
        Purpose::Started => !script.self_is_defeated,
        Purpose::Called => true,
    }
}
