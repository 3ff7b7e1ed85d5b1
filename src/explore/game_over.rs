//! Tells a game over from the ending. Both are the order `end`, so the difference is whether the hero's defeat led to it.

use super::analysis::Links;
use super::battle_moves::just_decided;
use crate::battle::Outcome;
use crate::content::story::Story;
use crate::ink::{Address, SpotId};
use crate::pilot::{Phase, phase};
use crate::sim::{Input, Purpose, Script, Sim};
use std::collections::{BTreeMap, BTreeSet};

/// A background knot that ends the game within so many ticks of play after a defeat is taken to have noticed it.
const AFTERMATH: u32 = 300;

/// Where the story gives the order `end`, and which background knots can come to one.
#[derive(Default)]
pub struct EndOrders {
    pub ends: BTreeSet<Address>,
    /// The orders that start a knot or make it a routine, each with that knot.
    pub starts: BTreeMap<Address, String>,
    /// For each of `starts`, the `ends` that its knot can lead to, if there are any.
    ends_after: BTreeMap<Address, BTreeSet<Address>>,
}

impl EndOrders {
    pub fn link(&mut self, story: &Story, mut links: Links) {
        let mut starts_of: BTreeMap<SpotId, Vec<Address>> = BTreeMap::new();
        for (&start, name) in &self.starts {
            let Ok(knot) = story.knots.named(name) else { continue };
            links.add(story.program.section_of(start), knot.spot);
            starts_of.entry(knot.spot).or_default().push(start);
        }
        for &end in self.ends.iter().filter(|_| !starts_of.is_empty()) {
            let sections = links.leading_to(&[story.program.section_of(end)]);
            for &start in sections.iter().filter_map(|section| starts_of.get(section)).flatten() {
                self.ends_after.entry(start).or_default().insert(end);
            }
        }
    }
}

/// What a defeat has left behind. The world does not remember it, so the search carries this beside each world.
#[derive(Clone, Default)]
pub struct GameOverWatch {
    aftermath: Option<Aftermath>,
    /// The `end` orders that knots started during a defeat can come to.
    doomed: BTreeSet<Address>,
    /// Whether a talk, trigger or hook was running after the last tick, as the scene and in the background.
    had_called_scene: bool,
    had_called_background: bool,
    pub is_game_over: bool,
}

#[derive(Clone, Default)]
struct Aftermath {
    had_control: bool,
    ticks_in_control: u32,
    has_acted: bool,
}

impl GameOverWatch {
    /// Whether the hero has been defeated, and the player has done nothing since but answer the story.
    pub fn is_down(&self) -> bool {
        self.aftermath.as_ref().is_some_and(|aftermath| !aftermath.has_acted)
    }

    /// Takes in the tick that has just been played with `input`.
    pub fn observe(&mut self, sim: &Sim, orders: &EndOrders, input: Input) {
        let Some(trace) = &sim.trace else { return };
        let outcome = just_decided(sim).map(|(_, outcome)| outcome);
        if was_hero_defeated(sim) || outcome == Some(Outcome::Lost) {
            self.aftermath = Some(Aftermath::default());
        } else if outcome == Some(Outcome::Won) {
            self.aftermath = None;
        } else if let Some(aftermath) = self.aftermath.as_mut().filter(|own| own.had_control) {
            aftermath.ticks_in_control += 1;
            aftermath.has_acted |= input != Input::NONE;
        }
        self.aftermath.take_if(|aftermath| aftermath.ticks_in_control > AFTERMATH);
        if sim.world.is_lost {
            self.is_game_over = true;
            return;
        }
        if self.aftermath.is_none() && self.doomed.is_empty() {
            return;
        }

        let is_down = self.is_down();
        let lanes = [(&trace.scene, self.had_called_scene), (&trace.background, self.had_called_background)];
        for (ops, had_called) in lanes {
            let is_players_doing = !is_down && (had_called || !trace.calls.is_empty());
            for op in ops {
                if orders.ends.contains(op) && !is_players_doing {
                    self.is_game_over |= self.aftermath.is_some() || self.doomed.contains(op);
                }
                match orders.ends_after.get(op) {
                    Some(ends) if is_down => self.doomed.extend(ends),
                    Some(ends) if is_players_doing => {
                        self.doomed.retain(|end| !ends.contains(end));
                        self.aftermath = None;
                    }
                    _ => {}
                }
            }
        }
        // An order whose verb is filled in during play is not among `ends`.
        self.is_game_over = sim.world.ended && (self.is_game_over || is_down);

        let is_called = |script: &Script| script.purpose == Purpose::Called;
        self.had_called_scene = sim.world.script.as_ref().is_some_and(is_called);
        self.had_called_background = sim.world.background.iter().flatten().any(is_called);
        if let Some(aftermath) = &mut self.aftermath {
            aftermath.had_control = phase(sim) == Phase::Free;
        }
    }
}

/// Whether the hero fell in the last tick, even if they were healed again within it.
pub fn was_hero_defeated(sim: &Sim) -> bool {
    sim.trace.as_ref().is_some_and(|trace| trace.defeated_at == Some(sim.world.tick))
}
