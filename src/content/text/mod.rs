//! Text with its tags read, and its one layout. Dialogue, choices, panels, the HUD, menus and notices all use it.

pub mod tags;
mod wrap;

pub use tags::Tag;

use std::ops::Range;
use tags::Piece;

/// Holds the place of a break, an icon, a key or a tab among the letters.
pub const STAND_IN: char = '\u{fffc}';
/// The pace of typing at a speed of 100.
const LETTERS_PER_TICK: u64 = 2;
/// Typing is timed in these parts of a tick.
const PARTS: u64 = 10_000;

/// A tag, with the offset of the letter that it stands before, or of its [`STAND_IN`]. An icon has the start and the end
/// of its name in [`Text::names`].
pub type TagAt = (usize, Tag<[usize; 2]>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    pub letters: String,
    /// The end of a colour is kept as the colour that was outside it.
    pub tags: Vec<TagAt>,
    names: String,
    /// The colours that have begun and not ended, the innermost last.
    open_colors: Vec<u16>,
}

impl Text {
    /// Only a stored replay asks for `has_tags` to be false: see `Rules::words_take_tags`.
    pub fn new(written: &str, has_tags: bool) -> Text {
        let mut text = Text::default();
        text.read(written, has_tags);
        text
    }

    /// A text with room for any ordinary line, so that reading one allocates nothing.
    pub fn roomy() -> Text {
        Text {
            letters: String::with_capacity(512),
            tags: Vec::with_capacity(32),
            names: String::with_capacity(128),
            open_colors: Vec::with_capacity(8),
        }
    }

    /// Replaces this text with another.
    pub fn read(&mut self, written: &str, has_tags: bool) {
        self.letters.clear();
        self.tags.clear();
        self.names.clear();
        self.open_colors.clear();
        if !has_tags {
            return self.letters.push_str(written);
        }
        for piece in tags::pieces(written) {
            match piece {
                // A space after a tab, as `{done: yes}` leaves, would put a column out of line.
                Piece::Words(words) if self.ends_in_tab() => self.letters.push_str(words.trim_start()),
                Piece::Words(words) => self.letters.push_str(words),
                Piece::Tag(tag) => self.push_tag(tag),
            }
        }
    }

    fn ends_in_tab(&self) -> bool {
        let last = self.tags.iter().rfind(|(_, tag)| tag.takes_a_place());
        matches!(last, Some((at, Tag::Tab(_))) if at + STAND_IN.len_utf8() == self.letters.len())
    }

    fn push_tag(&mut self, tag: Tag<&str>) {
        let tag = match tag {
            Tag::Break => Tag::Break,
            Tag::Color(color) => {
                match color {
                    Some(color) => self.open_colors.push(color),
                    None => self.open_colors.truncate(self.open_colors.len().saturating_sub(1)),
                }
                Tag::Color(self.open_colors.last().copied())
            }
            Tag::Wave(is_on) => Tag::Wave(is_on),
            Tag::Shake(is_on) => Tag::Shake(is_on),
            Tag::Wait(ticks) => Tag::Wait(ticks),
            Tag::Speed(percent) => Tag::Speed(percent),
            Tag::Key(button) => Tag::Key(button),
            Tag::Tab(column) => Tag::Tab(column),
            Tag::Icon(name) => {
                let start = self.names.len();
                self.names.extend(name.chars().flat_map(char::to_lowercase));
                Tag::Icon([start, self.names.len()])
            }
        };
        self.tags.push((self.letters.len(), tag));
        if tag.takes_a_place() {
            self.letters.push(STAND_IN);
        }
    }

    pub fn icon_name(&self, [start, end]: [usize; 2]) -> &str {
        &self.names[start..end]
    }

    /// Removes the letters before an offset. The tags among them then stand at the start.
    pub fn cut_off(&mut self, start: usize) {
        self.letters.drain(..start);
        for (at, _) in &mut self.tags {
            *at = at.saturating_sub(start);
        }
    }

    /// The words alone, as the state has them. A space stands for a break or a tab.
    pub fn plain(&self) -> String {
        if self.tags.is_empty() {
            return self.letters.clone();
        }
        let mut plain = self.letters.clone();
        for (at, tag) in self.tags.iter().rev().filter(|(_, tag)| tag.takes_a_place()) {
            let gap = if matches!(tag, Tag::Break | Tag::Tab(_)) { " " } else { "" };
            plain.replace_range(*at..at + STAND_IN.len_utf8(), gap);
        }
        plain.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    }

    /// The rows that it makes in so many columns, as ranges of its letters.
    pub fn rows(&self, columns: usize) -> impl Iterator<Item = Range<usize>> {
        self.rows_by(columns, true)
    }

    pub fn rows_by(&self, columns: usize, wide_letters: bool) -> impl Iterator<Item = Range<usize>> {
        wrap::rows(&self.letters, &self.tags, columns, wide_letters)
    }

    /// How many letters of these rows have been typed after so many ticks. `from` is where the page before ended, since
    /// a wait may stand between the two.
    pub fn typed(&self, from: usize, rows: impl Iterator<Item = Range<usize>>, ticks: u32) -> usize {
        let mut tags = self.tags.iter().peekable();
        let mut speed = 100;
        let mut due = 0;
        let offsets =
            rows.flat_map(|row| self.letters[row.clone()].char_indices().map(move |(at, _)| row.start + at));
        let is_due = |&offset: &usize| {
            while let Some((at, tag)) = tags.next_if(|(at, _)| *at <= offset) {
                match tag {
                    Tag::Speed(percent) => speed = u64::from(*percent),
                    Tag::Wait(ticks) if *at >= from => due += u64::from(*ticks) * PARTS,
                    _ => {}
                }
            }
            due += PARTS * 100 / (LETTERS_PER_TICK * speed);
            due <= u64::from(ticks) * PARTS
        };
        offsets.take_while(is_due).count()
    }
}

impl<Name> Tag<Name> {
    /// Whether it has a [`STAND_IN`] among the letters.
    pub fn takes_a_place(&self) -> bool {
        matches!(self, Tag::Break | Tag::Icon(_) | Tag::Key(_) | Tag::Tab(_))
    }
}

/// The rows of words that can have no tags, such as a notice's.
#[cfg(any(feature = "cli", feature = "page"))]
pub fn wrap(text: &str, columns: usize) -> impl Iterator<Item = Range<usize>> {
    wrap::rows(text, &[], columns, true)
}

/// Puts `filler` in place of each variable that a text has in braces.
pub fn fill_blanks(written: &str, filler: &str) -> String {
    blanks(written).flat_map(|(words, name)| [words, name.map_or("", |_| filler)]).collect()
}

/// The pieces of a text that is filled in as it is drawn: some words, and then perhaps the name of a variable in braces.
pub fn blanks(written: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    written.split_inclusive('}').map(|part| {
        let braced = part.strip_suffix('}').and_then(|part| part.rsplit_once('{'));
        braced.map_or((part, None), |(text, name)| (text, Some(name.trim())))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_end_of_a_colour_goes_back_to_the_one_round_it() {
        let text =
            Text::new("<color=red>a<color=blue>b<color=red>c</color>d</color>e</color>f</color>", true);
        let colors = Vec::from_iter(text.tags.iter().map(|(_, tag)| *tag));
        let [red, blue, plain] = [colors[0], colors[1], Tag::Color(None)];
        assert_eq!(colors, [red, blue, red, blue, red, plain, plain]);
    }
}
