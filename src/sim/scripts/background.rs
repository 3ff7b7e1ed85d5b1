//! Knots that run while the world does: routines, those that are started, and what is left of orders given with `&`.

use crate::error::Result;
use crate::limits;
use crate::sim::{Call, Purpose, Routine, Running, Sim, Wait, Who, World};
use std::collections::BTreeSet;

impl World {
    fn scripts(&self) -> impl Iterator<Item = &Running> {
        self.script.iter().chain(self.background.iter().flatten())
    }

    /// Those whom a knot that is running or due may yet ask about. A routine ends with its character.
    pub(in crate::sim) fn spoken_of(&self) -> BTreeSet<Who> {
        let may_ask = |own: &&Running| own.purpose == Purpose::Started || !own.is_background;
        let calls = self.scripts().filter(may_ask).map(|own| &own.call).chain(&self.calls);
        calls.flat_map(|call| call.other.into_iter().chain([call.this])).collect()
    }

    /// Drops what scripts have set on a character.
    pub(in crate::sim) fn forget(&mut self, who: Who) {
        while let Some((first, _)) =
            self.overrides.range((who, String::new())..).next().filter(|((own, _), _)| *own == who)
        {
            self.overrides.remove(&first.clone());
        }
    }
}

impl Sim {
    /// If the knot is running for the same `self`, it begins again.
    pub(super) fn start_knot(&mut self, call: Call) -> Result<()> {
        if let Some(story) = &self.content.story {
            story.knots.named(&call.knot)?;
        }
        self.stop_where(|own| own.call.this == call.this && own.was_started_as(&call.knot));
        self.add_background(Running::new(call, Purpose::Started))
    }

    pub(super) fn stop_knot(&mut self, knot: &str) -> Result<()> {
        if let Some(story) = &self.content.story {
            story.knots.named(knot)?;
        }
        self.stop_where(|own| own.was_started_as(knot));
        Ok(())
    }

    /// The hero's goes on from map to map.
    pub(in crate::sim) fn stop_routines(&mut self) {
        self.stop_where(|own| own.purpose == Purpose::Routine && own.call.this != Who::Hero);
    }

    pub(in crate::sim) fn stop_routine_of(&mut self, map: usize, index: usize) {
        let role = self.world.map(map).role(index);
        if role.life.routine == Routine::Running {
            let who = role.who;
            self.stop_where(|own| own.purpose == Purpose::Routine && own.call.this == who);
        }
    }

    fn stop_where(&mut self, is_it: impl Fn(&Running) -> bool) {
        for index in 0..self.world.background.len() {
            if let Some(script) = self.world.background[index].take_if(|own| is_it(own)) {
                self.drop_script(&script);
            }
        }
    }

    pub(super) fn add_background(&mut self, mut script: Running) -> Result<()> {
        limits::BACKGROUND
            .check(&format_args!("starting `{}`", script.call.knot), self.world.background.len() + 1)?;
        self.set_background(&mut script, true);
        self.world.background.push(Some(script));
        Ok(())
    }

    /// A walk moves while its script does: in a scene, or outside one.
    pub(super) fn set_background(&mut self, script: &mut Running, is_background: bool) {
        script.is_background = is_background;
        for who in script.walkers() {
            let role = self.world.here.index_of(who).map(|index| &mut self.world.here.roles[index]);
            if let Some(walk) = role.and_then(|role| role.walk.as_mut()) {
                walk.in_scene = !is_background;
            }
        }
    }

    /// Tidies up after a script that is over, for whatever reason.
    pub(super) fn drop_script(&mut self, script: &Running) {
        for who in script.walkers() {
            self.call_off_walk(who);
        }
        self.end_routine(script);
    }

    fn end_routine(&mut self, script: &Running) {
        if script.purpose == Purpose::Routine
            && let Some((map, index)) = self.world.find(script.call.this)
            && let routine @ Routine::Running = &mut self.world.map_mut(map).roles[index].life.routine
        {
            *routine = Routine::Due;
        }
    }

    /// What is left of a knot that has run out of lines: the orders that it has not waited for.
    pub(super) fn remainder(&mut self, mut script: Running) -> Running {
        script.wait = Wait::All;
        if script.purpose == Purpose::Routine && !self.may_go_on(&script) {
            self.end_routine(&script);
            script.purpose = Purpose::Called;
        }
        script
    }

    /// Away from the map of its `self`, a knot goes on only as far as it can without that map.
    fn is_awake(&self, script: &Running) -> bool {
        (script.held.is_none() && script.walkers().next().is_none()) || self.is_at_home(script)
    }

    pub(super) fn is_at_home(&self, script: &Running) -> bool {
        match script.call.this {
            Who::Hero => true,
            _ if script.purpose == Purpose::Routine => true,
            Who::Object(object) if object.map == self.world.current => {
                self.world.find(script.call.this).is_none_or(|(map, _)| map == object.map)
            }
            Who::Object(_) => self.world.here.index_of(script.call.this).is_some(),
            spawned => self.world.find(spawned).is_none_or(|(map, _)| map == self.world.current),
        }
    }

    /// One tick of them all.
    pub(in crate::sim) fn tick_background(&mut self) {
        if self.world.is_busy() {
            return;
        }
        for index in 0..self.world.background.len() {
            let Some(mut script) = self.world.background[index].take() else { continue };
            let watched = if self.is_awake(&script) { self.watch(&mut script) } else { Ok(()) };
            match watched {
                Ok(()) => self.world.background[index] = Some(script),
                Err(error) => self.fail(&script, error),
            }
        }
        self.run_background();
        // A routine that never waits has one turn a tick.
        if self.is_lively && !self.world.is_busy() {
            self.begin_routines();
            self.run_background();
        }
    }

    fn begin_routines(&mut self) {
        for index in 0..self.world.here.roles.len() {
            let role = &mut self.world.here.roles[index];
            let is_due = role.life.routine == Routine::Due && self.world.here.actors[index].active;
            let Some(knot) = role.properties.routine.as_ref().filter(|_| is_due).cloned() else { continue };
            role.life.routine = Routine::Running;
            let script = Running::new(Call::of(knot, role.who), Purpose::Routine);
            if let Err(error) = self.add_background(script.clone()) {
                self.fail(&script, error);
            }
        }
    }

    /// Runs each until it has to wait. One that speaks becomes the scene, and then the others rest.
    pub(in crate::sim) fn run_background(&mut self) {
        let Some(story) = self.content.story.clone() else { return self.world.background.clear() };
        let mut index = 0;
        while index < self.world.background.len()
            && !self.world.is_busy()
            && !self.world.ended
            && !self.has_looped
        {
            let is_ready = |own: &Running| matches!(own.wait, Wait::Nothing) && self.is_awake(own);
            if !self.world.background[index].as_ref().is_some_and(is_ready) {
                index += 1;
                continue;
            }
            let Some(mut script) = self.world.background[index].take() else { continue };
            script.due_before = self.world.calls.len();
            match self.advance(&story, &mut script) {
                Ok(true) if script.takes_the_stage() => {
                    self.set_background(&mut script, false);
                    self.world.script = Some(script);
                }
                Ok(true) if self.may_go_on(&script) => self.world.background[index] = Some(script),
                Ok(false) if !script.pending.is_empty() => {
                    self.world.background[index] = Some(self.remainder(script));
                }
                Ok(_) => self.drop_script(&script),
                Err(error) => self.fail(&script, error),
            }
        }
        self.world.background.retain(Option::is_some);
    }

    /// A routine that has hidden its own character, or given it another routine, goes on only up to its next wait.
    fn may_go_on(&self, script: &Running) -> bool {
        let here = &self.world.here;
        let is_wanted = |index: usize| {
            let role = &here.roles[index];
            here.actors[index].active
                && role.life.routine == Routine::Running
                && role.properties.routine.as_ref() == Some(&script.call.knot)
        };
        script.purpose != Purpose::Routine
            || matches!(script.wait, Wait::Nothing)
            || here.index_of(script.call.this).is_some_and(is_wanted)
    }
}
