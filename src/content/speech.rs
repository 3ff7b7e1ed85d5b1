//! A line of dialogue, cut into pages. Wrapping counts letters, not pixels, so that art never changes paging.

use std::ops::Range;

pub const COLUMNS: usize = 50;
pub const ROWS: usize = 3;
const LONGEST_NAME: usize = 32;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Speech {
    pub speaker: Option<String>,
    pub text: String,
    rows: Vec<Range<usize>>,
}

impl Speech {
    /// `Name: words` is speech, and anything else is narration.
    pub fn new(line: &str) -> Speech {
        let is_name = |name: &str| {
            let short =
                name.chars().count() <= LONGEST_NAME && (1..=4).contains(&name.split_whitespace().count());
            short && !name.contains([',', '"', '“'])
        };
        let split = line.split_once(':').filter(|(name, words)| {
            // `10:30` and `https://` are not speech.
            is_name(name) && words.starts_with(|first: char| !first.is_ascii_digit() && first != '/')
        });
        let (speaker, text) =
            split.map_or((None, line), |(name, words)| (Some(name.trim().to_owned()), words.trim()));
        Speech { speaker, text: text.to_owned(), rows: wrap(text, COLUMNS).collect() }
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

/// Breaks text between words, or inside one that is longer than a row.
pub fn wrap(text: &str, columns: usize) -> impl Iterator<Item = Range<usize>> {
    let mut rest = text.trim_start();
    std::iter::from_fn(move || {
        let break_before =
            |(full, next): (usize, char)| rest[..full + next.len_utf8()].rfind(' ').unwrap_or(full);
        let (start, length) =
            (text.len() - rest.len(), rest.char_indices().nth(columns).map_or(rest.len(), break_before));
        rest = rest[length..].trim_start();
        (length > 0).then_some(start..start + length)
    })
}
