//! Turns offsets in a text into line numbers.

/// Quick for offsets that mostly move forward.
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
        let breaks = self.text[self.offset.min(offset)..self.offset.max(offset)]
            .iter()
            .filter(|&&byte| byte == b'\n')
            .count();
        self.line = if offset < self.offset { self.line - breaks } else { self.line + breaks };
        self.offset = offset;
        self.line
    }
}
