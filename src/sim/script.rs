//! A script as plain data: its place in the story, and what it waits for.

use crate::content::speech::Speech;
use crate::content::{MapTile, key};
use crate::ink;
use crate::ink::Flow;
use crate::sim::{Dialogue, Who};
use std::sync::Arc;

/// A script that is to run.
#[derive(Clone)]
pub struct Call {
    pub knot: String,
    /// What `self` means in it.
    pub this: Who,
    /// What `other` means in a hook, such as the attacker in `on_hit`.
    pub other: Option<Who>,
    /// The property of `this` that names the knot, if that is looked at again when its turn comes.
    pub hook: Option<&'static str>,
    /// The map of `this`, if the knot is a scene that began with the hero on another.
    pub far_map: Option<usize>,
}

impl Call {
    pub fn of(knot: String, this: Who) -> Call {
        Call { knot, this, other: None, hook: None, far_map: None }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// A talk, a trigger or a hook.
    Called,
    Started,
    Routine,
}

#[derive(Clone)]
pub struct Script {
    pub call: Call,
    pub wait: Wait,
    pub purpose: Purpose,
    /// Whether it runs while the world does, rather than as the scene.
    pub is_background: bool,
    /// The orders given with `&` that are not done.
    pub pending: Vec<Wait>,
    /// An order to be given again, because it repeats or because the hero must first come back to the map of its
    /// `self`.
    pub held: Option<String>,
    pub flow: Flow,
    pub next: Next,
    /// Where its last line is written.
    pub place: Option<ink::Place>,
    /// The line before, which stays up if choices turn out to follow it.
    pub last_speech: Option<Arc<Speech>>,
    /// How many scripts were due already when it began.
    pub due_before: usize,
    /// Whether its `self` has been defeated since the knot was started or became due. A started knot then ends at its next wait.
    pub self_is_defeated: bool,
    /// How the battle that it ordered has gone, until it goes on. That battle's `on_end` may fight others meanwhile.
    pub battle_outcome: Option<crate::battle::Outcome>,
}

#[derive(Clone, Default)]
pub struct Trace {
    /// The steps that the story has taken.
    pub scene: Vec<ink::Address>,
    pub background: Vec<ink::Address>,
    /// For each talk, trigger or hook, its `self`, and the hero's map and tile as it began.
    pub calls: Vec<(Who, MapTile)>,
    /// The tick of the hero's latest defeat.
    pub defeated_at: Option<u64>,
}

#[derive(Clone)]
pub enum Next {
    Start,
    Line,
    /// The choices come when the line that is being shown has been typed out.
    Choices,
    Offer,
    Choose(usize),
    End,
}

#[derive(Clone)]
pub enum Wait {
    Nothing,
    Ticks(u32),
    Dialogue(Dialogue),
    Walk(Who),
    Camera,
    Fade,
    /// For a screen, such as a shop, to be closed.
    Menu,
    /// For the battle that it has ordered.
    Battle,
    /// For all the orders in [`Script::pending`] to end.
    All,
}

impl Script {
    pub fn new(call: Call, purpose: Purpose) -> Script {
        Script {
            call,
            purpose,
            is_background: false,
            wait: Wait::Nothing,
            pending: Vec::new(),
            held: None,
            flow: Flow::default(),
            next: Next::Start,
            place: None,
            last_speech: None,
            due_before: 0,
            self_is_defeated: false,
            battle_outcome: None,
        }
    }

    pub fn walkers(&self) -> impl Iterator<Item = Who> + '_ {
        let waits = self.pending.iter().chain([&self.wait]);
        waits.filter_map(|wait| if let Wait::Walk(who) = wait { Some(*who) } else { None })
    }

    pub fn was_started_as(&self, knot: &str) -> bool {
        self.purpose == Purpose::Started && key(&self.call.knot) == key(knot)
    }

    /// Whether the script waits for the player, which only a scene can do.
    pub fn needs_the_player(&self) -> bool {
        matches!(self.wait, Wait::Dialogue(_) | Wait::Menu | Wait::Battle)
    }
}
