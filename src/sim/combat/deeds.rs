//! Remembers who has lately attacked, been hit or fallen, so that a clip can outlast what began it.
//!
//! Only drawing reads this. No rule of play may, and it is in no save or hash.

use crate::sim::Who;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Act {
    Attack,
    Hurt,
    /// Only the hero's, since anyone else leaves a corpse.
    Fall,
}

#[derive(Clone, Copy)]
pub struct Deed {
    who: Who,
    pub act: Act,
    pub age: u16,
    /// The ticks from the one before it to this, or [`Deed::TICKS`] if there was none.
    pub pace: u16,
}

impl Deed {
    /// How long one is remembered.
    pub const TICKS: u16 = 600;
}

/// Each character's latest deed of each kind, sorted by character.
#[derive(Clone)]
pub struct Deeds(Vec<Deed>);

impl Default for Deeds {
    fn default() -> Deeds {
        // There is room for a fight, so that its ticks allocate nothing.
        Deeds(Vec::with_capacity(64))
    }
}

impl Deeds {
    pub fn note(&mut self, who: Who, act: Act) {
        match self.0.binary_search_by_key(&(who, act), |deed| (deed.who, deed.act)) {
            Ok(at) => self.0[at] = Deed { who, act, age: 0, pace: self.0[at].age },
            Err(at) => self.0.insert(at, Deed { who, act, age: 0, pace: Deed::TICKS }),
        }
    }

    pub fn age(&mut self) {
        self.0.retain_mut(|deed| {
            deed.age += 1;
            deed.age < Deed::TICKS
        });
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn of(&self, who: Who) -> impl Iterator<Item = &Deed> {
        let first = self.0.partition_point(|deed| deed.who < who);
        self.0[first..].iter().take_while(move |deed| deed.who == who)
    }
}
