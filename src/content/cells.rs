//! The cells of a tile layer. Most maps of a large game are never entered, so theirs stay packed until they are read.

use std::sync::OnceLock;

#[derive(Clone, Default)]
pub struct Cells {
    /// Each entry is a cell's number, or a 0 followed by a count of empty cells.
    packed: Box<[u16]>,
    plain: OnceLock<Box<[u32]>>,
}

impl From<Vec<u32>> for Cells {
    fn from(cells: Vec<u32>) -> Cells {
        Cells { packed: Box::default(), plain: OnceLock::from(cells.into_boxed_slice()) }
    }
}

impl std::ops::Deref for Cells {
    type Target = [u32];

    #[inline]
    fn deref(&self) -> &[u32] {
        self.plain.get_or_init(|| self.unpacked())
    }
}

impl Cells {
    /// Run-length encodes the empty cells. A large layer is left as it is, since unpacking it would hold up a frame. In
    /// a small one every number fits 16 bits, since it has no more kinds of tile than cells.
    pub fn pack(&mut self) {
        if self.len() > usize::from(u16::MAX) {
            return;
        }
        let mut packed = Vec::with_capacity(self.len() + 2);
        let mut rest: &[u32] = self;
        while let Some(&cell) = rest.first() {
            let mut count = 1;
            packed.push(cell as u16);
            if cell == 0 {
                count = count_empty(rest);
                packed.push(count as u16);
            }
            rest = &rest[count..];
        }
        *self = Cells { packed: packed[..].into(), plain: OnceLock::new() };
    }

    fn unpacked(&self) -> Box<[u32]> {
        let mut cells = Vec::new();
        let mut words = self.packed.iter().copied();
        while let Some(word) = words.next() {
            let count = if word == 0 { words.next().unwrap_or(0) } else { 1 };
            cells.resize(cells.len() + usize::from(count), word.into());
        }
        cells.into()
    }
}

/// Counts the empty cells at the start. Layers are mostly empty, so it compares eight cells at a time.
pub fn count_empty(cells: &[u32]) -> usize {
    let strides = 8 * cells.as_chunks::<8>().0.iter().take_while(|&&own| own == [0; 8]).count();
    strides + cells[strides..].iter().take_while(|&&cell| cell == 0).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_are_the_same_after_packing() {
        let mixed = (0..500).map(|index| if index % 50 < 27 { 0 } else { index }).collect();
        for plain in [vec![], vec![0], mixed, vec![0; 65_535], vec![0; 65_536], (1..=70_000).collect()] {
            let mut cells = Cells::from(plain.clone());
            cells.pack();
            assert_eq!(cells.plain.get().is_none(), plain.len() <= 65_535);
            assert!(*cells == plain[..]);
        }
    }
}
