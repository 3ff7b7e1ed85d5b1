//! A hash that is the same on every machine. Replays and saves store its values, so it never changes.

#[derive(Clone, Copy, Default)]
pub struct Hasher(u64);

impl Hasher {
    #[must_use]
    pub fn number(self, value: u64) -> Hasher {
        let product =
            (self.0 ^ value).wrapping_add(0x9e37_79b9_7f4a_7c15).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        Hasher(product ^ (product >> 31))
    }

    #[must_use]
    pub fn pair(self, pair: impl Into<[i32; 2]>) -> Hasher {
        let [x, y] = pair.into();
        self.number(u64::from(x as u32) << 32 | u64::from(y as u32))
    }

    #[must_use]
    pub fn text(self, text: &str) -> Hasher {
        text.bytes().fold(self.number(text.len() as u64), |hasher, byte| hasher.number(byte.into()))
    }

    pub fn finish(self) -> u64 {
        self.number(0).0
    }
}

/// For a table with short keys that is looked in often. What it gives here is never stored.
impl std::hash::Hasher for Hasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for part in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..part.len()].copy_from_slice(part);
            *self = self.number(u64::from_le_bytes(word));
        }
    }

    fn finish(&self) -> u64 {
        Hasher::finish(*self)
    }
}
