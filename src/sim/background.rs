//! Knots that run while the world does: routines, those that are started, and what is left of orders given with `&`.

use super::script::{Call, Next, Purpose, Running, Wait};
use super::spawn::Routine;
use super::{Sim, Who, World};
use crate::content::key;
use crate::error::Result;
use crate::limits;

impl World {
    fn scripts(&self) -> impl Iterator<Item = &Running> {
        self.script.iter().chain(self.background.iter().flatten())
    }

    /// Whether a knot that is running or due may yet ask about something. A routine ends with its character.
    pub(super) fn speaks_of(&self, who: Who) -> bool {
        let running = self.scripts().filter(|own| own.purpose != Purpose::Routine || !own.is_background);
        running
            .map(|own| &own.call)
            .chain(&self.calls)
            .any(|call| call.this == who || call.other == Some(who))
    }

    /// Drops what scripts have set on a character, and its routine.
    pub(super) fn forget(&mut self, who: Who) {
        while let Some((first, _)) =
            self.props.range((who, String::new())..).next().filter(|((own, _), _)| *own == who)
        {
            self.props.remove(&first.clone());
        }
        for slot in &mut self.background {
            slot.take_if(|own| own.purpose == Purpose::Routine && own.call.this == who);
        }
    }
}

impl Sim {
    /// If the knot is running for the same `self`, it begins again.
    pub(super) fn start_knot(&mut self, call: Call) -> Result<()> {
        if let Some(story) = &self.content.story {
            story.knots.named(&call.knot)?;
        }
        self.stop_where(|own| {
            own.purpose == Purpose::Started
                && own.call.this == call.this
                && key(&own.call.knot) == key(&call.knot)
        });
        self.add_background(Running::new(call, Purpose::Started))
    }

    pub(super) fn stop_knot(&mut self, knot: &str) -> Result<()> {
        if let Some(story) = &self.content.story {
            story.knots.named(knot)?;
        }
        self.stop_where(|own| own.purpose == Purpose::Started && key(&own.call.knot) == key(knot));
        Ok(())
    }

    pub(super) fn stop_routines(&mut self) {
        self.stop_where(|own| own.purpose == Purpose::Routine);
    }

    pub(super) fn stop_routine_of(&mut self, who: Who) {
        self.stop_where(|own| own.purpose == Purpose::Routine && own.call.this == who);
    }

    fn stop_where(&mut self, is_it: impl Fn(&Running) -> bool) {
        for index in 0..self.world.background.len() {
            if let Some(script) = self.world.background[index].take_if(|own| is_it(own)) {
                self.drop_script(&script);
            }
        }
    }

    pub(super) fn add_background(&mut self, mut script: Running) -> Result<()> {
        limits::BACKGROUND.check("starting one more", self.world.background.len() + 1)?;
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
            if let Some((map, index)) = self.world.find(who) {
                self.world.map_mut(map).roles[index].walk = None;
            }
        }
        if script.purpose == Purpose::Routine
            && let Some((map, index)) = self.world.find(script.call.this)
            && let routine @ Routine::Running = &mut self.world.map_mut(map).roles[index].life.routine
        {
            *routine = Routine::Due;
        }
    }

    /// A knot whose `self` is on another map waits for the hero to come back.
    fn is_awake(&self, script: &Running) -> bool {
        match script.call.this {
            Who::Hero => true,
            _ if script.purpose == Purpose::Routine => true,
            Who::Object(object) if object.map == self.world.current => {
                self.world.find(script.call.this).is_none_or(|(map, _)| map == object.map)
            }
            who => self.world.here.index_of(who).is_some(),
        }
    }

    /// One tick of them all.
    pub(super) fn tick_background(&mut self) {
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
            let Some(knot) = role.traits.routine.as_ref().filter(|_| is_due).cloned() else { continue };
            role.life.routine = Routine::Running;
            let script = Running::new(Call::of(knot, role.who), Purpose::Routine);
            if let Err(error) = self.add_background(script.clone()) {
                self.fail(&script, error);
            }
        }
    }

    /// Runs each until it has to wait. One that speaks becomes the scene, and then the others rest.
    pub(super) fn run_background(&mut self) {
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
                    self.world.background[index] =
                        Some(Running { wait: Wait::All, next: Next::End, ..script });
                }
                Ok(_) => self.drop_script(&script),
                Err(error) => self.fail(&script, error),
            }
        }
        self.world.background.retain(Option::is_some);
    }

    /// A routine that has hidden its own character still finishes, up to its next wait.
    fn may_go_on(&self, script: &Running) -> bool {
        let is_active = || {
            self.world
                .here
                .index_of(script.call.this)
                .is_some_and(|index| self.world.here.actors[index].active)
        };
        script.purpose != Purpose::Routine || matches!(script.wait, Wait::Nothing) || is_active()
    }
}
