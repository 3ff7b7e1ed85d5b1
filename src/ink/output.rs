//! The line that is being written, with ink's rules for line ends, glue and spaces.

#[derive(Default)]
pub struct LineBuffer {
    pub text: String,
    pub tags: Vec<String>,
    /// The tags in the words of the choice that is being written.
    pub choice_tags: Vec<String>,
    /// The first colon of the text was written `\:`.
    pub has_escaped_colon: bool,
    level: OutputLevel,
    /// The outer levels, which wait while a text value or a tag is captured.
    outer: Vec<OutputLevel>,
}

#[derive(Clone, Copy, Default)]
struct OutputLevel {
    start: usize,
    /// The end of the last words. Only line ends and spaces follow it, and glue can still remove those.
    solid: usize,
    /// Line ends are dropped until there are words again.
    is_glued: bool,
    /// The number of choice tags that there were when it began.
    choice_tags: usize,
}

pub const COLONS: [char; 2] = [':', '：'];
pub const SPACES: [char; 2] = [' ', '\t'];

impl LineBuffer {
    pub fn depth(&self) -> usize {
        self.outer.len()
    }

    /// Writes a piece, and says whether it had any words.
    pub fn write(&mut self, piece: &str) -> bool {
        self.text += piece;
        let has_words = piece.contains(|letter| !SPACES.contains(&letter));
        if has_words {
            self.level = OutputLevel { solid: self.text.len(), is_glued: false, ..self.level };
        }
        has_words
    }

    pub fn end_line(&mut self) {
        let has_begun = !self.text.is_empty() || !self.tags.is_empty();
        if !self.level.is_glued && has_begun && !self.ends_in_newline() {
            self.text.push('\n');
        }
    }

    fn loose_newline(&self) -> Option<usize> {
        Some(self.level.solid + self.text[self.level.solid..].find('\n')?)
    }

    pub fn ends_in_newline(&self) -> bool {
        self.loose_newline().is_some()
    }

    pub fn glue(&mut self) {
        self.text.truncate(self.loose_newline().unwrap_or(self.text.len()));
        self.level.is_glued = true;
    }

    /// Drops the spaces and line ends at the end, as far back as `start`.
    pub fn trim(&mut self, start: usize) {
        self.text.truncate(start.max(self.level.solid));
    }

    pub fn is_glued(&self) -> bool {
        self.level.is_glued
    }

    /// Whether the buffer holds no words, no tags and no capture.
    pub fn is_blank(&self) -> bool {
        let has_tags = !self.tags.is_empty() || !self.choice_tags.is_empty();
        self.outer.is_empty() && !has_tags && self.text.trim_matches(SPACES).is_empty()
    }

    /// The text of the line and of each capture in it, each with whether it ends in glue.
    pub fn pieces(&self) -> Vec<(String, bool)> {
        let levels = || self.outer.iter().chain([&self.level]);
        let ends = levels().skip(1).map(|level| level.start).chain([self.text.len()]);
        levels()
            .zip(ends)
            .map(|(level, end)| (self.text[level.start..end].to_owned(), level.is_glued))
            .collect()
    }

    /// A buffer that goes on from its [`pieces`](LineBuffer::pieces).
    pub fn of(pieces: &[(String, bool)], tags: Vec<String>, choice_tags: Vec<String>) -> LineBuffer {
        let mut output = LineBuffer { tags, choice_tags, ..LineBuffer::default() };
        for (index, (text, is_glued)) in pieces.iter().enumerate() {
            if index > 0 {
                output.begin_capture();
            }
            output.write(text);
            output.level.is_glued = *is_glued;
        }
        output
    }

    pub fn begin_capture(&mut self) {
        let start = self.text.len();
        let level = OutputLevel { start, solid: start, is_glued: false, choice_tags: self.choice_tags.len() };
        self.outer.push(std::mem::replace(&mut self.level, level));
    }

    pub fn end_capture(&mut self) -> String {
        let caught = self.text.split_off(self.level.start);
        self.level = self.outer.pop().unwrap_or_default();
        caught
    }

    /// Ends a text in quotes. Its tags are dropped unless it is part of a choice's words, or the next choice would get them.
    pub fn end_quote(&mut self) -> String {
        if self.depth() == 1 {
            self.choice_tags.truncate(self.level.choice_tags);
        }
        self.end_capture()
    }

    /// A tag in a choice or in a text value is no tag of the line.
    pub fn end_tag(&mut self) {
        let tag = self.end_capture();
        self.level.solid = self.text.len();
        let tags = if self.outer.is_empty() { &mut self.tags } else { &mut self.choice_tags };
        if !tag.is_empty() {
            tags.push(tidy(&tag));
        }
    }
}

/// Trims the spaces at both ends of each line, and collapses each run of spaces into one.
pub fn tidy(text: &str) -> String {
    let mut tidy = String::with_capacity(text.len());
    for line in text.split('\n') {
        if !tidy.is_empty() {
            tidy.push('\n');
        }
        for (index, word) in line.split(SPACES).filter(|word| !word.is_empty()).enumerate() {
            if index > 0 {
                tidy.push(' ');
            }
            tidy += word;
        }
    }
    tidy.truncate(tidy.trim_end_matches('\n').len());
    tidy
}
