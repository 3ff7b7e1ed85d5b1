//! The list of scripts that run while the world does: adding one, and stopping some. `scripts` runs them.

use crate::content::map::Class;
use crate::error::Result;
use crate::limits;
use crate::sim::{Call, CharacterId, Purpose, Routine, Script, Sim, Who, World};
use std::collections::BTreeSet;

impl World {
    fn scripts(&self) -> impl Iterator<Item = &Script> {
        self.script.iter().chain(&self.callers).chain(self.background.iter().flatten())
    }

    /// The `self` and `other` of every knot that is running or due. Routines are left out, since each ends with its
    /// character.
    pub fn mentioned_by_scripts(&self) -> BTreeSet<Who> {
        let may_ask = |script: &&Script| script.purpose == Purpose::Started || !script.is_background;
        let calls = self.scripts().filter(may_ask).map(|script| &script.call).chain(&self.calls);
        calls.flat_map(|call| call.other.into_iter().chain([call.this])).collect()
    }

    /// Drops what scripts have set on a character.
    pub fn forget(&mut self, who: Who) {
        let names: Vec<String> = self.overrides_of(who).map(|(name, _)| name.clone()).collect();
        for name in names {
            self.overrides.remove(&(who, name));
        }
    }
}

/// Starts a knot in the background. If it is already running for the same `self`, it begins again.
pub fn start_knot(sim: &mut Sim, knot: &str, starter: &Script) -> Result<()> {
    let call = Call { other: starter.call.other, ..Call::of(knot.to_owned(), starter.call.this) };
    if let Some(story) = &sim.content.story {
        story.knots.named(&call.knot)?;
    }
    stop_where(sim, |script| script.call.this == call.this && script.was_started_as(&call.knot));
    add(sim, Script { self_is_defeated: starter.self_is_defeated, ..Script::new(call, Purpose::Started) })
}

pub fn stop_knot(sim: &mut Sim, knot: &str) -> Result<()> {
    if let Some(story) = &sim.content.story {
        story.knots.named(knot)?;
    }
    stop_where(sim, |script| script.was_started_as(knot));
    Ok(())
}

/// Whether this is an NPC that has been defeated, which stops the knots that it has started. The hero's go on, since a map's `script` and
/// an item's knot have the hero as `self` too.
pub fn is_defeated_npc(sim: &Sim, who: Who) -> bool {
    let is_defeated = |(map, id)| sim.world.map(map).characters.body(id).health == Some(0);
    let is_npc = match who {
        Who::Hero => false,
        Who::Object(object) => sim.content.object(object).class == Class::Npc,
        Who::Spawned { .. } => true,
    };
    is_npc && sim.world.rules.defeats_end_knots() && sim.world.find(who).is_some_and(is_defeated)
}

/// Stops the started knots that have this `self`.
pub fn stop_knots_of(sim: &mut Sim, who: Who) {
    stop_where(sim, |script| script.purpose == Purpose::Started && script.call.this == who);
}

/// Stops the routines of all but the hero, whose routine goes on from map to map.
pub fn stop_routines(sim: &mut Sim) {
    stop_where(sim, |script| script.purpose == Purpose::Routine && script.call.this != Who::Hero);
}

pub fn stop_routine_of(sim: &mut Sim, map: usize, id: CharacterId) {
    let character = sim.world.map(map).characters.get(id);
    if character.state.routine == Routine::Running {
        let who = character.who;
        stop_where(sim, |script| script.purpose == Purpose::Routine && script.call.this == who);
    }
}

fn stop_where(sim: &mut Sim, should_stop: impl Fn(&Script) -> bool) {
    for index in 0..sim.world.background.len() {
        if let Some(script) = sim.world.background[index].take_if(|script| should_stop(script)) {
            drop_script(sim, &script);
        }
    }
}

pub fn add(sim: &mut Sim, mut script: Script) -> Result<()> {
    limits::BACKGROUND
        .check(&format_args!("starting `{}`", script.call.knot), sim.world.background.len() + 1)?;
    set_background(sim, &mut script, true);
    sim.world.background.push(Some(script));
    Ok(())
}

/// Moves a script into or out of the background. Its walks go with it, since they advance only while it runs.
pub fn set_background(sim: &mut Sim, script: &mut Script, is_background: bool) {
    script.is_background = is_background;
    for who in script.walkers() {
        if let Some(id) = sim.characters().find(who)
            && let Some(walk) = &mut sim.character_mut(id).walk
        {
            walk.in_scene = !is_background;
        }
    }
}

/// Tidies up after a script that is over, for whatever reason.
pub fn drop_script(sim: &mut Sim, script: &Script) {
    for who in script.walkers() {
        call_off_walk(sim, who);
    }
    end_routine(sim, script);
}

pub fn end_routine(sim: &mut Sim, script: &Script) {
    if script.purpose == Purpose::Routine
        && let Some((map, id)) = sim.world.find(script.call.this)
        && let routine @ Routine::Running = &mut sim.world.map_mut(map).characters.get_mut(id).state.routine
    {
        *routine = Routine::Due;
    }
}

pub fn call_off_walk(sim: &mut Sim, who: Who) {
    if let Some((map, id)) = sim.world.find(who) {
        sim.world.map_mut(map).characters.get_mut(id).walk = None;
    }
}
