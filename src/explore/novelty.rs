//! Judges how new a point is. A game has too many points to try them all, but few that are new in some small way.

use super::facts::{Fact, Facts, PLACE, Slot, TALK, is_passing, nears_a_plate};
use super::graph::Node;
use super::lore::Lore;
use crate::math::Hasher;
use std::collections::{BTreeMap, HashSet};

/// Something that has had more values than this is a counter, and one more is no progress.
const FEW_VALUES: u32 = 6;
const MOST_KEPT: usize = 3 << 20;

/// The best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    /// A fact that has never held, or more of the story.
    Fact,
    /// One that has never held with this much else done.
    Severity,
    /// A new mix of the facts that one knot looks at.
    Context,
    /// The same as any of those, but of a counter.
    Count,
    /// Two facts that have never held together.
    Pair,
    Known,
}

pub struct Novelty {
    seen: HashSet<u64>,
    /// How many values each slot has had, and how many points have been new by that alone.
    slots: BTreeMap<Slot, (u32, u32)>,
    /// The indices of the contexts that each slot is in.
    contexts: BTreeMap<Slot, Vec<usize>>,
}

pub struct Verdict {
    pub tier: Tier,
    /// The counter that makes it new, and how often that has happened.
    pub counter: Option<(Slot, u32)>,
}

impl Novelty {
    pub fn new(lore: &Lore, first: &Node) -> Novelty {
        let mut novelty = Novelty { seen: HashSet::new(), slots: BTreeMap::new(), contexts: BTreeMap::new() };
        for (index, slots) in lore.contexts.iter().enumerate() {
            for &slot in slots {
                novelty.contexts.entry(slot).or_default().push(index);
            }
        }
        novelty.judge(lore, first, &Facts::default());
        novelty
    }

    /// With no room to remember, all is new, and so no search runs dry.
    fn is_new(&mut self, mix: Hasher) -> bool {
        if self.seen.len() < MOST_KEPT {
            self.seen.insert(mix.finish())
        } else {
            !self.seen.contains(&mix.finish())
        }
    }

    pub fn judge(&mut self, lore: &Lore, node: &Node, before: &Facts) -> Verdict {
        let facts = &node.facts;
        let mut tier = Tier::Known;
        let mut counter = None;
        let fact = |tag: u64, (slot, value): Fact| Hasher::default().number(tag).number(slot).number(value);
        for (slot, value) in facts.changes_since(before) {
            let mut best = Tier::Known;
            if self.is_new(fact(0, (slot, value))) {
                self.slots.entry(slot).or_default().0 += 1;
                best = Tier::Fact;
            }
            if self.is_new(fact(1, (slot, value)).number(facts.progress().into())) {
                best = best.min(if is_passing(slot) { Tier::Pair } else { Tier::Severity });
            }
            for index in self.contexts.get(&slot).cloned().unwrap_or_default() {
                let slots = &lore.contexts[index];
                let mix =
                    slots.iter().fold(fact(2, (index as u64, 0)), |mix, &own| mix.number(facts.get(own)));
                if self.is_new(mix) {
                    let has_counter = slots.iter().any(|&own| self.is_counter(own));
                    best = best.min(if has_counter { Tier::Count } else { Tier::Context });
                }
            }
            // A block changes the place as it moves, and a dialogue may hold a counter of its own.
            let is_echo = slot >= PLACE && self.is_echo(slot, facts, before);
            if best < Tier::Known && (self.is_counter(slot) || is_echo) {
                best = Tier::Count;
            }
            if nears_a_plate((slot, value), before) && self.is_new(fact(4, (slot, value))) {
                best = Tier::Fact;
            }
            if best == Tier::Count {
                let turns = &mut self.slots.entry(slot).or_default().1;
                *turns += 1;
                counter = counter.or(Some((slot, *turns)));
            }
            if slot != TALK && self.has_new_pair((slot, value), facts) {
                best = best.min(Tier::Pair);
            }
            tier = tier.min(best);
        }
        // A mix that is old elsewhere may never have been brought to the knot that looks at it.
        for &index in &lore.contexts_on_map[node.spot.0] {
            let slots = &lore.contexts[index];
            let here = fact(3, (index as u64, facts.get(PLACE)));
            if self.is_new(slots.iter().fold(here, |mix, &own| mix.number(facts.get(own)))) {
                let has_counter = slots.iter().any(|&own| self.is_counter(own));
                tier = tier.min(if has_counter { Tier::Pair } else { Tier::Context });
            }
        }
        Verdict { tier, counter }
    }

    fn is_counter(&self, slot: Slot) -> bool {
        slot < PLACE && self.slots.get(&slot).is_some_and(|(values, _)| *values > FEW_VALUES)
    }

    fn is_echo(&self, slot: Slot, facts: &Facts, before: &Facts) -> bool {
        match slot {
            TALK => before.get(TALK) != 0 && self.slots.get(&TALK).is_some_and(|(values, _)| *values > 256),
            _ => facts.changes_since(before).iter().any(|own| self.is_counter(own.0)),
        }
    }

    fn has_new_pair(&mut self, fact: Fact, facts: &Facts) -> bool {
        let half = |(slot, value): Fact| Hasher::default().number(slot).number(value).finish();
        let others: Vec<Slot> =
            self.slots.keys().copied().filter(|&own| own != fact.0 && own != TALK).collect();
        let mut is_new = false;
        for other in others {
            is_new |= self
                .is_new(Hasher::default().number(half(fact).wrapping_add(half((other, facts.get(other))))));
        }
        is_new
    }
}
