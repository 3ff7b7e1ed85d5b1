//! A story's random numbers. Replays depend on them, so the generator and its seeding must never change.

use super::Memory;
use rand::rngs::ChaCha12Rng;
use rand::{Rng, SeedableRng};

impl Memory {
    fn generator(&self, offset: i32) -> ChaCha12Rng {
        ChaCha12Rng::seed_from_u64(self.seed.wrapping_add(offset) as u64)
    }

    /// Draws a number in `0..count`.
    pub(super) fn random_below(&mut self, count: u64) -> u64 {
        let bits = self.generator(self.draws).next_u32();
        self.draws = self.draws.wrapping_add(1);
        u64::from(bits) % count
    }

    /// Draws an index into a list of `count` items.
    pub(super) fn random_item(&mut self, count: usize) -> usize {
        let bits = self.generator(self.draws).next_u32();
        self.draws = bits as i32;
        count - 1 - bits as usize % count
    }

    /// Which of `parts` a shuffle shows on a visit, counted from 0. Each round shows every part once.
    pub(super) fn shuffled(&self, salt: i32, visit: u32, parts: u32) -> u32 {
        let mut generator = self.generator(salt.wrapping_add((visit / parts) as i32));
        let mut left: Vec<u32> = (0..parts).collect();
        let mut picked = 0;
        for _ in 0..=visit % parts {
            picked = left.remove((generator.next_u32() as i32).rem_euclid(left.len() as i32) as usize);
        }
        picked
    }
}
