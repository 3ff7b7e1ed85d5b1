//! The records of what format 2 games have going on: spawned things, walks, and knots in the background.
//! They are a stored format, as those of [`super::record`] are.

use super::capture::name_of;
use super::convert::Convert;
use super::record::{Name, Pair, Way};
use super::restore::Restorer;
use crate::content::Content;
use crate::ink::KeptFlow;
use crate::sim::{self, Call, Next, Purpose, Routine, Running, Who};
use serde::{Deserialize, Serialize};

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Life {
    age: u32,
    /// A list of one or none, since the hero's name is `null`.
    owner: Vec<Name>,
    struck: Vec<Name>,
    recoil: Option<(Way, u16)>,
    slide: Option<Way>,
    /// Its name, its age and its length.
    clip: Option<(String, u32, u32)>,
    pub routine_failed: bool,
    pub walk: Option<Walk>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Walk {
    pub goal: Pair,
    squeezes: bool,
    blocked: u16,
    held_up: u16,
    ticks: u16,
}

#[derive(Serialize, Deserialize)]
pub struct Script {
    knot: String,
    this: Name,
    other: Vec<Name>,
    is_routine: bool,
    /// With none, it has not begun.
    flow: Option<KeptFlow>,
    is_over: bool,
    wait: Wait,
    pending: Vec<Wait>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Wait {
    Nothing,
    Ticks(u32),
    Walk(Name),
    Camera,
    Fade,
    All,
}

#[derive(Serialize, Deserialize)]
pub struct Remains {
    pub at: Pair,
    pub facing: Way,
    pub sheet: Option<String>,
    pub age: u8,
}

pub fn life(content: &Content, life: &sim::Life, walk: Option<sim::Walk>) -> Life {
    let sim::Life { age, owner, struck, recoil, slide, clip, routine } = life;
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
        clip: clip.clone().map(|sim::Playing { name, age, ticks }| (name, age, ticks)),
        // That one is running follows from the scripts.
        routine_failed: *routine == Routine::Failed,
        walk,
    }
}

pub fn script(content: &Content, script: &Running) -> Script {
    let Running {
        place: _,
        last_speech: _,
        due_before: _,
        is_background: _,
        call,
        purpose,
        wait,
        pending,
        flow,
        next,
    } = script;
    let keep = |wait: &sim::Wait| match wait {
        sim::Wait::Ticks(ticks) => Wait::Ticks(*ticks),
        sim::Wait::Walk(who) => Wait::Walk(name_of(content, *who)),
        sim::Wait::Camera => Wait::Camera,
        sim::Wait::Fade => Wait::Fade,
        sim::Wait::All => Wait::All,
        // What waits for the player is a scene.
        _ => Wait::Nothing,
    };
    let story = content.story.as_ref().filter(|_| !matches!(next, Next::Start));
    Script {
        knot: call.knot.clone(),
        this: name_of(content, call.this),
        other: call.other.iter().map(|who| name_of(content, *who)).collect(),
        is_routine: *purpose == Purpose::Routine,
        flow: story.map(|story| story.program.keep_flow(flow)),
        is_over: matches!(next, Next::End),
        wait: keep(wait),
        pending: pending.iter().map(keep).collect(),
    }
}

impl Restorer<'_> {
    fn all_of(&self, names: &[Name]) -> Vec<Who> {
        names.iter().filter_map(|name| self.who(name)).collect()
    }

    pub(super) fn life(&self, saved: Life) -> (sim::Life, Option<sim::Walk>) {
        let Life { age, owner, struck, recoil, slide, clip, routine_failed, walk } = saved;
        let life = sim::Life {
            age,
            owner: self.all_of(&owner).pop(),
            struck: self.all_of(&struck),
            recoil: recoil.map(|(dir, tiles)| (dir.convert(), tiles)),
            slide: slide.map(|dir| dir.convert()),
            clip: clip.filter(|(_, age, ticks)| age < ticks).map(|(name, age, ticks)| sim::Playing {
                name,
                age,
                ticks,
            }),
            routine: if routine_failed { Routine::Failed } else { Routine::Due },
        };
        let walk = walk.map(|Walk { goal, squeezes, blocked, held_up, ticks }| sim::Walk {
            in_scene: false,
            goal: goal.into(),
            squeezes,
            blocked: blocked.into(),
            held_up: held_up.into(),
            ticks: ticks.into(),
        });
        (life, walk)
    }

    /// A knot that has been edited begins again, and one that is gone is dropped.
    pub(super) fn scripts(&mut self, saved: Vec<Script>) {
        let Some(story) = &self.content.story else { return };
        for Script { knot, this, other, is_routine, flow, is_over, wait, pending } in saved {
            let Some(this) = self.who(&this).filter(|_| story.knots.named(&knot).is_ok()) else { continue };
            if is_routine {
                let role = self.world.here.index_of(this).map(|index| &mut self.world.here.roles[index]);
                let Some(role) = role.filter(|role| role.traits.routine.as_ref() == Some(&knot)) else {
                    continue;
                };
                role.life.routine = Routine::Running;
            }
            let call = Call { knot, this, other: self.all_of(&other).pop() };
            let mut script = Running::new(call, if is_routine { Purpose::Routine } else { Purpose::Started });
            script.is_background = true;
            if let Some(flow) = flow.and_then(|flow| story.program.recall_flow(&flow)) {
                script.flow = flow;
                script.next = if is_over { Next::End } else { Next::Line };
                script.wait = self.wait(&wait);
                script.pending = pending.iter().map(|own| self.wait(own)).collect();
            }
            self.world.background.push(Some(script));
        }
    }

    /// A walk goes on only while a script watches it.
    pub(super) fn drop_stray_walks(&mut self) {
        let watched: Vec<Who> = self.world.background.iter().flatten().flat_map(Running::walkers).collect();
        for map in 0..self.content.maps.len() {
            for role in self.world.map_mut(map).roles.iter_mut().filter(|role| !watched.contains(&role.who)) {
                role.walk = None;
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
