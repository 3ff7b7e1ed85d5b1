//! The cells of a tile layer. Most maps of a large game are never entered, so theirs stay packed until they are read.

use std::sync::OnceLock;

const WORD: usize = u32::BITS as usize;

#[derive(Clone, Default)]
pub struct Cells {
    count: usize,
    /// A bit for each cell that may be filled. Most layers are mostly empty, and this is how loading skips that part.
    filled: Box<[u32]>,
    /// The numbers of the filled cells.
    packed: Box<[u16]>,
    plain: OnceLock<Box<[u32]>>,
}

impl std::ops::Deref for Cells {
    type Target = [u32];

    #[inline]
    fn deref(&self) -> &[u32] {
        self.plain.get_or_init(|| self.unpacked())
    }
}

/// Calls `visit` with the index of each bit that is set, in order.
#[inline]
fn for_each_bit(words: &[u32], mut visit: impl FnMut(usize)) {
    for (place, mut word) in words.iter().copied().enumerate() {
        while word != 0 {
            visit(place * WORD + word.trailing_zeros() as usize);
            word &= word - 1;
        }
    }
}

impl Cells {
    /// `renumber` is given the index and the value of each cell that is not 0, and says what the cell is to hold.
    pub fn new(mut cells: Vec<u32>, mut renumber: impl FnMut(usize, u32) -> u32) -> Cells {
        let word = |cells: &[u32]| {
            cells.iter().enumerate().fold(0, |word, (bit, &cell)| word | u32::from(cell != 0) << bit)
        };
        // Chunks of a known length become vector code.
        let (whole, rest) = cells.as_chunks::<WORD>();
        let filled: Box<[u32]> = whole.iter().map(|cells| word(cells)).chain([word(rest)]).collect();
        for_each_bit(&filled, |index| cells[index] = renumber(index, cells[index]));
        Cells { count: cells.len(), filled, packed: Box::default(), plain: OnceLock::from(Box::from(cells)) }
    }

    /// Calls `visit` with the index and the number of each cell that is not empty. It is no iterator, since
    /// plain loops load a game of many maps faster.
    #[inline]
    pub fn for_each_filled(&self, mut visit: impl FnMut(usize, u32)) {
        let cells: &[u32] = self;
        for_each_bit(&self.filled, |index| {
            if cells[index] != 0 {
                visit(index, cells[index]);
            }
        });
    }

    /// Keeps only the filled cells. A large layer is left as it is, since unpacking it would hold up a frame. In
    /// a small one every number fits 16 bits, since it has no more kinds of tile than cells.
    pub fn pack(&mut self) {
        if self.count > usize::from(u16::MAX) {
            return;
        }
        let cells: &[u32] = self;
        let mut packed = Vec::with_capacity(self.filled.iter().map(|word| word.count_ones() as usize).sum());
        for_each_bit(&self.filled, |index| packed.push(cells[index] as u16));
        self.packed = packed.into();
        self.plain = OnceLock::new();
    }

    fn unpacked(&self) -> Box<[u32]> {
        let mut cells = vec![0; self.count];
        let mut numbers = self.packed.iter();
        for_each_bit(&self.filled, |index| cells[index] = numbers.next().map_or(0, |&number| number.into()));
        cells.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_are_the_same_after_packing() {
        let mixed = (0..500).map(|index| if index % 50 < 27 { 0 } else { index }).collect();
        for plain in [vec![], vec![0], mixed, vec![0; 65_535], vec![0; 65_536], (1..=70_000).collect()] {
            let mut cells = Cells::new(plain.clone(), |_, number| number);
            cells.pack();
            assert_eq!(cells.plain.get().is_none(), plain.len() <= 65_535);
            assert!(*cells == plain[..]);
        }
    }
}
