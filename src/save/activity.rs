//! Saves and restores what a game has going on: spawned things, walks, and knots in the background.

use super::convert::Convert;
use super::names::{Restorer, name_of};
use super::record::Name;
use super::record::life::{self, Life, Step, Wait, Walk, Why};
use crate::content::Content;
use crate::ink::Flow;
use crate::sim::{self, Call, CharacterId, Next, Purpose, Routine, Script, Who};
use std::collections::BTreeSet;

/// The `offset` is saved with the body, and `has_met_wall` never outlasts a tick.
pub fn capture_state(content: &Content, state: &sim::CharacterState, walk: Option<sim::Walk>) -> Life {
    let sim::CharacterState {
        age,
        owner,
        struck,
        recoil,
        slide,
        hop,
        spare,
        clip,
        routine,
        comes_with_map,
        offset: _,
        has_met_wall: _,
    } = state;
    let name = |who: &Who| name_of(content, *who);
    // Nothing is saved in a scene.
    let walk = walk.filter(|walk| !walk.in_scene).map(|walk| {
        let sim::Walk { in_scene: _, goal, squeezes, blocked, held_up, ticks } = walk;
        Walk {
            goal: goal.into(),
            squeezes,
            blocked: blocked as u16,
            held_up: held_up as u16,
            ticks: ticks as u16,
        }
    });
    Life {
        age: *age,
        owner: owner.iter().map(name).collect(),
        struck: struck.iter().map(name).collect(),
        recoil: recoil.map(|(dir, tiles)| (dir.convert(), tiles)),
        slide: slide.map(|dir| dir.convert()),
        hop: hop.map(|sim::Hop { from, to, age }| (from.convert(), to.into(), age)),
        spare: *spare,
        clip: clip.clone().map(|sim::Playing { name, age, ticks }| (name, age, ticks)),
        // `Running` is not stored, since it follows from the saved scripts.
        routine_failed: *routine == Routine::Failed,
        comes_with_map: *comes_with_map,
        walk,
    }
}

pub fn capture_script(content: &Content, script: &Script) -> life::Script {
    let Script {
        place: _,
        last_speech: _,
        due_before: _,
        self_is_defeated: _,
        battle_outcome: _,
        is_background: _,
        call,
        purpose,
        wait,
        pending,
        held,
        flow,
        next,
    } = script;
    let capture_wait = |wait: &sim::Wait| match wait {
        sim::Wait::Ticks(ticks) => Wait::Ticks(*ticks),
        sim::Wait::Walk(who) => Wait::Walk(name_of(content, *who)),
        sim::Wait::Camera => Wait::Camera,
        sim::Wait::Fade => Wait::Fade,
        sim::Wait::All => Wait::All,
        // Only a scene waits for the player, and no scene is saved.
        _ => Wait::Nothing,
    };
    life::Script {
        knot: call.knot.clone(),
        this: name_of(content, call.this),
        other: call.other.iter().map(|who| name_of(content, *who)).collect(),
        purpose: match purpose {
            Purpose::Called => Why::Called,
            Purpose::Started => Why::Started,
            Purpose::Routine => Why::Routine,
        },
        next: match (next, &content.story) {
            (Next::Start, _) => Step::Start,
            (Next::End, _) | (_, None) => Step::End,
            (Next::Offer, Some(story)) => Step::Offer(story.program.serialise_flow(flow)),
            (_, Some(story)) => Step::Line(story.program.serialise_flow(flow)),
        },
        wait: capture_wait(wait),
        pending: pending.iter().map(capture_wait).collect(),
        held: held.clone(),
    }
}

impl Restorer<'_> {
    fn all_of(&self, names: &[Name]) -> Vec<Who> {
        names.iter().filter_map(|name| self.who(name)).collect()
    }

    pub(super) fn owner(&self, saved: &Life) -> Option<Who> {
        self.who(saved.owner.first()?)
    }

    pub(super) fn character_state(&self, saved: Life) -> (sim::CharacterState, Option<sim::Walk>) {
        let Life {
            age,
            owner,
            struck,
            recoil,
            slide,
            hop,
            spare,
            clip,
            routine_failed,
            comes_with_map,
            walk,
        } = saved;
        let state = sim::CharacterState {
            age,
            owner: self.all_of(&owner).pop(),
            struck: self.all_of(&struck),
            recoil: recoil.map(|(dir, tiles)| (dir.convert(), tiles)),
            slide: slide.map(|dir| dir.convert()),
            hop: hop.map(|(from, to, age)| sim::Hop { from: from.convert(), to: to.into(), age }),
            spare,
            clip: clip.filter(|(_, age, ticks)| age < ticks).map(|(name, age, ticks)| sim::Playing {
                name,
                age,
                ticks,
            }),
            routine: if routine_failed { Routine::Failed } else { Routine::Due },
            comes_with_map,
            ..sim::CharacterState::default()
        };
        let walk = walk.map(|Walk { goal, squeezes, blocked, held_up, ticks }| sim::Walk {
            in_scene: false,
            goal: goal.into(),
            squeezes,
            blocked: blocked.into(),
            held_up: held_up.into(),
            ticks: ticks.into(),
        });
        (state, walk)
    }

    /// A knot whose line cannot be found again begins afresh, and one that is gone is dropped.
    pub(super) fn scripts(&mut self, saved: Vec<life::Script>) {
        let Some(story) = &self.content.story else { return };
        let resumes = self.world.rules.edited_knots_resume();
        for life::Script { knot, this, other, purpose, next, wait, pending, held } in saved {
            let Some(this) = self.who(&this).filter(|_| story.knots.named(&knot).is_ok()) else { continue };
            let purpose = match purpose {
                Why::Called => Purpose::Called,
                Why::Started => Purpose::Started,
                Why::Routine => Purpose::Routine,
            };
            if purpose == Purpose::Routine {
                let characters = &mut self.world.here.characters;
                let names_it =
                    |id: &CharacterId| characters.get(*id).properties.routine.as_ref() == Some(&knot);
                let Some(id) = characters.find(this).filter(names_it) else { continue };
                characters.get_mut(id).state.routine = Routine::Running;
            }
            let call = Call { other: self.all_of(&other).pop(), ..Call::of(knot, this) };
            let mut script = Script::new(call, purpose);
            script.is_background = true;
            let place = match next {
                Step::Start => Some((Flow::default(), Next::Start)),
                Step::Line(flow) => story.program.restore_flow(&flow, resumes).map(|flow| (flow, Next::Line)),
                Step::Offer(flow) => {
                    story.program.restore_flow(&flow, resumes).map(|flow| (flow, Next::Offer))
                }
                Step::End => Some((Flow::default(), Next::End)),
            };
            if let Some((flow, next)) = place {
                script.flow = flow;
                script.next = next;
                script.held = held;
                script.wait = self.wait(&wait);
                script.pending = pending.iter().map(|own| self.wait(own)).collect();
            }
            self.world.background.push(Some(script));
        }
    }

    /// A walk goes on only while a script watches it.
    pub(super) fn drop_unwatched_walks(&mut self) {
        let watched: BTreeSet<Who> =
            self.world.background.iter().flatten().flat_map(Script::walkers).collect();
        for map in 0..self.content.maps.len() {
            if self.world.map(map).characters.iter().all(|(_, character)| character.walk.is_none()) {
                continue;
            }
            for (_, character) in self.world.map_mut(map).characters.iter_mut() {
                character.walk = character.walk.filter(|_| watched.contains(&character.who));
            }
        }
    }

    fn wait(&self, wait: &Wait) -> sim::Wait {
        match wait {
            Wait::Nothing | Wait::Ticks(0) => sim::Wait::Nothing,
            Wait::Ticks(ticks) => sim::Wait::Ticks(*ticks),
            Wait::Walk(name) => self.who(name).map_or(sim::Wait::Nothing, sim::Wait::Walk),
            Wait::Camera => sim::Wait::Camera,
            Wait::Fade => sim::Wait::Fade,
            Wait::All => sim::Wait::All,
        }
    }
}
