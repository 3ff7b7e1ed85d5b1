//! A line of dialogue, cut into pages. Wrapping counts columns, not pixels, so that art never changes paging.

use super::key;
use std::ops::Range;
use unicode_width::UnicodeWidthChar;

pub const COLUMNS: usize = 50;
pub const ROWS: usize = 3;
const LONGEST_NAME: usize = 32;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Speech {
    pub speaker: Option<String>,
    pub text: String,
    /// The [`key`]s of the portraits that would suit it, the best first.
    pub portraits: Vec<String>,
    rows: Vec<Range<usize>>,
}

impl Speech {
    /// `Name: words` is speech, and anything else is narration.
    /// Only a stored replay asks for `wide_letters` to be false: see `Rules::wide_letters_take_two_columns`.
    pub fn new(line: &str, tags: &[String], wide_letters: bool) -> Speech {
        let is_name = |name: &str| {
            let short =
                name.chars().count() <= LONGEST_NAME && (1..=4).contains(&name.split_whitespace().count());
            let is_sentence = wide_letters && name.contains(['、', '。', '，', '「', '『']);
            short && !name.contains([',', '"', '“']) && !is_sentence
        };
        let colons: &[char] = if wide_letters { &[':', '：'] } else { &[':'] };
        let split = line.split_once(colons).filter(|(name, words)| {
            // `10:30` and `https://` are not speech.
            is_name(name) && words.starts_with(|first: char| !first.is_ascii_digit() && first != '/')
        });
        let (speaker, text) =
            split.map_or((None, line), |(name, words)| (Some(name.trim().to_owned()), words.trim()));
        let mut portraits = Vec::from_iter(tags.iter().rev().find_map(|tag| portrait_in(tag)));
        if portraits == ["none"] {
            portraits.clear();
        } else {
            portraits.extend(speaker.as_deref().map(key));
        }
        let rows = wrap_by(if wide_letters { wide_row } else { plain_row }, text, COLUMNS).collect();
        Speech { speaker, text: text.to_owned(), portraits, rows }
    }

    pub fn pages(&self) -> usize {
        self.rows.len().div_ceil(ROWS).max(1)
    }

    pub fn rows(&self, page: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().skip(page * ROWS).take(ROWS).map(|row| &self.text[row.clone()])
    }

    pub fn letters(&self, page: usize) -> usize {
        self.rows(page).map(|row| row.chars().count()).sum()
    }
}

/// The [`key`] of the name in a tag `portrait: NAME`.
pub fn portrait_in(tag: &str) -> Option<String> {
    let tag = key(tag);
    let is_gap = |letter: char| letter.is_whitespace() || [':', '：', '='].contains(&letter);
    Some(tag.strip_prefix("portrait")?.strip_prefix(is_gap)?.trim_start_matches(is_gap).to_owned())
}

/// A wide letter takes two columns, and an accent none.
pub fn columns(letter: char) -> usize {
    letter.width().unwrap_or(1)
}

/// Breaks text between words, or inside one that is longer than a row.
pub fn wrap(text: &str, columns: usize) -> impl Iterator<Item = Range<usize>> {
    wrap_by(wide_row, text, columns)
}

fn wrap_by(
    first_row: fn(&str, usize) -> usize,
    text: &str,
    columns: usize,
) -> impl Iterator<Item = Range<usize>> {
    let mut rest = text.trim_start();
    std::iter::from_fn(move || {
        let start = text.len() - rest.len();
        let length = first_row(rest, columns);
        rest = rest[length..].trim_start();
        (length > 0).then_some(start..start + length)
    })
}

/// The bytes of the first row, if every letter is one column.
fn plain_row(text: &str, room: usize) -> usize {
    let Some((full, next)) = text.char_indices().nth(room) else { return text.len() };
    text[..full + next.len_utf8()].rfind(' ').unwrap_or(full)
}

fn wide_row(text: &str, room: usize) -> usize {
    let mut used = 0;
    let overflow = text.char_indices().find(|&(at, letter)| {
        used += columns(letter);
        used > room && at > 0
    });
    let Some((full, next)) = overflow else { return text.len() };
    let row = &text[..full + next.len_utf8()];
    let at_space = row.rfind([' ', '\u{3000}']);
    if row.is_ascii() {
        return at_space.unwrap_or(full);
    }
    let breaks = unicode_linebreak::linebreaks(row).map(|(at, _)| at);
    let unspaced = breaks.filter(|&at| at <= full && needs_no_space(row, at)).last();
    at_space.max(unspaced).unwrap_or(full)
}

/// Unicode also allows a break after a hyphen or a slash, and within a Korean word. Those read better whole.
fn needs_no_space(text: &str, at: usize) -> bool {
    let before = text[..at].chars().next_back();
    let after = text[at..].chars().next();
    let is_unspaced = |letter: char| match letter {
        '\u{ac00}'..='\u{d7a3}' => false,
        '\u{200b}' | '\u{ff61}'..='\u{ff9f}' => true,
        _ => columns(letter) == 2,
    };
    before.is_some_and(is_unspaced) || after.is_some_and(is_unspaced)
}
