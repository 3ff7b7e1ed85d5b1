//! Thirty ticks a second, counted from a fixed start so that they never drift.

use crate::sim::TICKS_PER_SECOND;
use std::time::{Duration, Instant};

/// Ticks that may be made up in one go. After a longer stall the rest are skipped.
const MOST_LATE: u64 = 3;

pub struct Clock {
    start: Instant,
    ticks: u64,
}

impl Clock {
    pub fn new(start: Instant) -> Clock {
        Clock { start, ticks: 0 }
    }

    /// How many ticks to run now.
    pub fn due(&mut self, now: Instant) -> u64 {
        let reached =
            (now.duration_since(self.start).as_nanos() * u128::from(TICKS_PER_SECOND) / 1_000_000_000) as u64;
        let due = reached.saturating_sub(std::mem::replace(&mut self.ticks, reached));
        if due > MOST_LATE { 1 } else { due }
    }

    pub fn next(&self) -> Instant {
        self.start
            + Duration::from_nanos(((self.ticks + 1) * 1_000_000_000).div_ceil(TICKS_PER_SECOND.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_hour_of_late_wakings_is_exactly_an_hour_of_ticks() {
        let start = Instant::now();
        let mut clock = Clock::new(start);
        let mut ticks = 0;
        while clock.next() <= start + Duration::from_secs(3600) {
            ticks += clock.due(clock.next() + Duration::from_millis(7));
        }
        assert_eq!(ticks, 108_000);
    }

    #[test]
    fn a_hiccup_is_made_up_and_a_stall_is_skipped() {
        let start = Instant::now();
        let mut clock = Clock::new(start);
        let due = [10, 70, 5000, 5010, 5040].map(|millis| clock.due(start + Duration::from_millis(millis)));
        assert_eq!(due, [0, 2, 1, 0, 1]);
    }
}
