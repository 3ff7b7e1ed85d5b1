//! Remembers who has lately attacked, been hit or fallen, so that a clip can outlast what began it.
//!
//! Only drawing reads this. No rule of play may, and it is in no save or hash.

use crate::sim::Who;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum TimedClip {
    Attack,
    Hurt,
    /// Only the hero's, since anyone else leaves a corpse.
    Fall,
}

#[derive(Clone, Copy)]
pub struct ClipTimer {
    who: Who,
    pub clip: TimedClip,
    pub age: u16,
    /// The ticks between the last two starts, or [`ClipTimer::TICKS`] after the first.
    pub interval: u16,
}

impl ClipTimer {
    /// How long a timer runs.
    pub const TICKS: u16 = 600;
}

/// Each character's latest timer for each clip, sorted by character.
#[derive(Clone)]
pub struct ClipTimers(Vec<ClipTimer>);

impl Default for ClipTimers {
    fn default() -> ClipTimers {
        // There is room for a fight, so that its ticks allocate nothing.
        ClipTimers(Vec::with_capacity(64))
    }
}

impl ClipTimers {
    pub fn start(&mut self, who: Who, clip: TimedClip) {
        match self.0.binary_search_by_key(&(who, clip), |timer| (timer.who, timer.clip)) {
            Ok(at) => self.0[at] = ClipTimer { who, clip, age: 0, interval: self.0[at].age },
            Err(at) => self.0.insert(at, ClipTimer { who, clip, age: 0, interval: ClipTimer::TICKS }),
        }
    }

    pub fn age(&mut self) {
        self.0.retain_mut(|timer| {
            timer.age += 1;
            timer.age < ClipTimer::TICKS
        });
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn of(&self, who: Who) -> impl Iterator<Item = &ClipTimer> {
        let first = self.0.partition_point(|timer| timer.who < who);
        self.0[first..].iter().take_while(move |timer| timer.who == who)
    }
}
