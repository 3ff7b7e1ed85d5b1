//! What tells one point of a game from another. Time, luck, health and the exact places of people do not.

use crate::content::ObjectRef;
use crate::math::Hasher;
use crate::sim::Who;

/// What a fact is about. The low numbers are the story's gauges.
pub type Slot = u64;
/// A value is never 0, which stands for "as at the game's start".
pub type Fact = (Slot, u64);

const WORLDLY: Slot = 1 << 61;
/// What will soon be over by itself, and so is no progress.
const PASSING: Slot = 3 << 60;
pub const BLOCK: Slot = 1 << 62;
/// Where the hero can walk without setting anything off.
pub const PLACE: Slot = u64::MAX - 1;
/// The choice or the shop that waits for the player.
pub const TALK: Slot = u64::MAX;

/// The end of a block's value is how far it is from a plate.
pub const DISTANCE_BITS: u32 = 12;
pub const FARTHEST: u64 = (1 << DISTANCE_BITS) - 1;

pub const MILESTONES: Slot = 1 << 32;

/// In the order of their slots.
#[derive(Clone, Default, PartialEq)]
pub struct Facts(pub Box<[Fact]>);

pub fn is_of_story(slot: Slot) -> bool {
    slot < WORLDLY
}

pub fn is_passing(slot: Slot) -> bool {
    (PASSING..BLOCK).contains(&slot)
}

pub fn is_block(slot: Slot) -> bool {
    (BLOCK..PLACE).contains(&slot)
}

/// Whether a block has come nearer to a plate. Any first move may have.
pub fn nears_a_plate((slot, value): Fact, before: &Facts) -> bool {
    let distance = |value: u64| if value == 0 { FARTHEST } else { value & FARTHEST };
    is_block(slot) && distance(value) < distance(before.get(slot))
}

pub fn block_slot(object: ObjectRef) -> Slot {
    BLOCK | mix_who(Hasher::default(), Who::Object(object)).finish() >> 3
}

pub fn worldly(mix: Hasher) -> Slot {
    WORLDLY | mix.finish() >> 4
}

pub fn passing(mix: Hasher) -> Slot {
    PASSING | mix.finish() >> 4
}

pub fn mix_who(mix: Hasher, who: Who) -> Hasher {
    match who {
        Who::Hero => mix.number(0),
        Who::Object(object) => mix.number(1).number(object.map as u64).number(object.index as u64),
        Who::Spawned { kind, .. } => mix.number(2).number(kind.into()),
    }
}

impl Facts {
    pub fn get(&self, slot: Slot) -> u64 {
        self.0.binary_search_by_key(&slot, |fact| fact.0).map_or(0, |index| self.0[index].1)
    }

    /// A number that stands for the facts of some slots.
    pub fn digest(&self, counts: impl Fn(Slot) -> bool) -> u64 {
        let facts = self.0.iter().filter(|fact| counts(fact.0));
        facts.fold(Hasher::default(), |mix, fact| mix.number(fact.0).number(fact.1)).finish()
    }

    pub fn key(&self) -> u64 {
        self.digest(|_| true)
    }

    /// How much has changed since the start. A counter counts once and for each number that it has passed, and a block not at all.
    pub fn progress(&self) -> u32 {
        let lasting = self.0.iter().take_while(|fact| fact.0 < PASSING);
        lasting
            .map(
                |&(slot, value)| {
                    if (MILESTONES..WORLDLY).contains(&slot) { (value as i64).max(1) as u32 } else { 1 }
                },
            )
            .sum()
    }

    /// The facts in which these differ from earlier ones, with 0 for one that is gone.
    pub fn changes_since(&self, before: &Facts) -> Vec<Fact> {
        let gone = before.0.iter().filter(|fact| self.get(fact.0) == 0).map(|fact| (fact.0, 0));
        self.0.iter().copied().filter(|fact| before.get(fact.0) != fact.1).chain(gone).collect()
    }
}
