//! Turns offsets in a text into line numbers.

/// Remembers the last offset, so that it is quick when offsets mostly move forward.
pub struct Lines<'a> {
    text: &'a [u8],
    offset: usize,
    line: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Lines<'a> {
        Lines { text: text.as_bytes(), offset: 0, line: 1 }
    }

    /// Lines count from 1.
    pub fn at(&mut self, offset: usize) -> usize {
        let offset = offset.min(self.text.len());
        let passed = &self.text[self.offset.min(offset)..self.offset.max(offset)];
        // Counting in chunks of 128 keeps each sum within a byte, which lets the compiler use vector instructions.
        let in_part = |part: &[u8]| usize::from(part.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>());
        let breaks: usize = passed.chunks(128).map(in_part).sum();
        self.line = if offset < self.offset { self.line - breaks } else { self.line + breaks };
        self.offset = offset;
        self.line
    }
}
