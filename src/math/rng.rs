//! The world's only source of chance.

/// xoshiro256++. Saves hold its four words, which `rand` keeps private, so the step is spelt out here.
#[derive(Clone)]
pub struct Rng(pub [u64; 4]);

impl Rng {
    /// Spreads the seed with SplitMix64, as the generator's authors advise.
    pub fn new(mut seed: u64) -> Rng {
        Rng([(); 4].map(|()| {
            seed = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
            let word = (seed ^ (seed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let word = (word ^ (word >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
            word ^ (word >> 31)
        }))
    }

    /// From 0 up to, but without, `count`.
    #[inline]
    pub fn below(&mut self, count: u32) -> u32 {
        let [a, b, c, d] = self.0;
        self.0 = [a ^ b ^ d, a ^ b ^ c, a ^ c ^ (b << 17), (b ^ d).rotate_left(45)];
        let bits = a.wrapping_add(d).rotate_left(23).wrapping_add(a);
        (((bits >> 32) * u64::from(count)) >> 32) as u32
    }
}

impl Default for Rng {
    fn default() -> Rng {
        Rng::new(0)
    }
}
