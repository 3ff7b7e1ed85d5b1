//! The world's only source of chance.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

/// A generator that is the same everywhere. Only its raw bits are used, since `rand`'s sampling may change.
#[derive(Clone, Serialize, Deserialize)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// From 0 up to, but without, `count`.
    #[inline]
    pub fn below(&mut self, count: u32) -> u32 {
        (((self.0.next_u64() >> 32) * u64::from(count)) >> 32) as u32
    }
}

impl Default for Dice {
    fn default() -> Dice {
        Dice::new(0)
    }
}
