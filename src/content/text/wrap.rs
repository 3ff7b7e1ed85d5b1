//! Breaks text into rows. It counts columns, not pixels, so that art never changes paging.

use super::{STAND_IN, Tag, TagAt};
use std::ops::Range;
use unicode_width::UnicodeWidthChar;

/// The columns that an icon or a key counts for, whatever it shows.
const PICTURE_COLUMNS: usize = 3;

/// A wide letter takes two columns, and an accent none.
fn columns(letter: char) -> usize {
    letter.width().unwrap_or(1)
}

/// Breaks at each `<br>`, between words, after a tab, or inside a word that is longer than a row.
/// Only a stored replay asks for `wide_letters` to be false: see `Rules::wide_letters_take_two_columns`.
pub(super) fn rows<'a>(
    letters: &'a str,
    tags: &'a [TagAt],
    room: usize,
    wide_letters: bool,
) -> impl Iterator<Item = Range<usize>> + 'a {
    let mut start = 0;
    std::iter::from_fn(move || {
        let next_break = tags.iter().find(|(at, tag)| *at >= start && *tag == Tag::Break);
        let end = next_break.map_or(letters.len(), |(at, _)| *at);
        let rest = letters.get(start..end)?.trim_start();
        let first = end - rest.len();
        let tag_at = |at: usize| tags.iter().rfind(|(own, _)| *own == first + at).map(|(_, tag)| *tag);
        let length = if wide_letters { wide_row(rest, room, tag_at) } else { plain_row(rest, room) };
        start =
            if rest[length..].trim_start().is_empty() { end + STAND_IN.len_utf8() } else { first + length };
        (length > 0 || next_break.is_some()).then_some(first..first + length)
    })
}

/// The bytes of the first row, if every letter is one column.
fn plain_row(text: &str, room: usize) -> usize {
    let Some((full, next)) = text.char_indices().nth(room) else { return text.len() };
    text[..full + next.len_utf8()].rfind(' ').unwrap_or(full)
}

/// `tag_at` gives the tag that the [`STAND_IN`] at an offset in `text` is for.
fn wide_row(text: &str, room: usize, tag_at: impl Fn(usize) -> Option<Tag<[usize; 2]>>) -> usize {
    let mut used = 0;
    let mut after_tab = None;
    let overflow = text.char_indices().find(|&(at, letter)| {
        used = match (letter == STAND_IN).then(|| tag_at(at)).flatten() {
            Some(Tag::Tab(column)) => {
                after_tab = Some(at + STAND_IN.len_utf8());
                used.max(usize::from(column))
            }
            Some(Tag::Icon(_) | Tag::Key(_)) => used + PICTURE_COLUMNS,
            _ => used + columns(letter),
        };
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
    at_space.max(after_tab).max(unspaced).unwrap_or(full)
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
