//! Reads the tags that text may have, such as `<color=red>`, and finds the ones that are written wrongly.

use crate::content::{has_key, key};
use crate::error::{Error, Result, excerpt};
use crate::gfx::color;
use crate::limits;

/// What `<key=...>` may name, in the order of the buttons' bits.
pub const BUTTONS: [&str; 8] = ["up", "down", "left", "right", "action", "fire", "run", "bag"];
const NAMES: [&str; 9] = ["br", "color", "wave", "shake", "wait", "speed", "icon", "key", "tab"];
/// A `<` with no `>` within so many bytes begins no tag.
const LONGEST: usize = 128;

#[rustfmt::skip]
const COLORS: [(&str, u32); 13] = [
    ("red", 0xf07c6c), ("orange", 0xf8a848), ("yellow", 0xfcdc64), ("gold", 0xfcdc64), ("green", 0x8cd868),
    ("cyan", 0x78e0e0), ("blue", 0x80b0f8), ("purple", 0xc094f0), ("pink", 0xf8a0c8), ("white", 0xfffbea),
    ("gray", 0xa0a0b4), ("grey", 0xa0a0b4), ("black", 0x181425),
];

/// One tag. `Name` is how the name of an icon is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag<Name> {
    Break,
    /// `None` ends a colour.
    Color(Option<u16>),
    Wave(bool),
    Shake(bool),
    Wait(u16),
    Speed(u16),
    Icon(Name),
    /// An index of [`BUTTONS`].
    Key(usize),
    Tab(u16),
}

/// A stretch of written text.
pub enum Piece<'a> {
    Words(&'a str),
    Tag(Tag<&'a str>),
}

/// Cuts text into words and tags. What is no tag, or a faulty one, is words.
pub fn pieces(written: &str) -> impl Iterator<Item = Piece<'_>> {
    let mut rest = written;
    let mut tags = 0..limits::TAGS.most;
    std::iter::from_fn(move || {
        let first = rest.chars().next()?;
        if let Some(inner) = rest.strip_prefix('<').and_then(up_to_bracket)
            && let Ok(Some(tag)) = parse(inner)
            && tags.next().is_some()
        {
            rest = &rest[inner.len() + 2..];
            return Some(Piece::Tag(tag));
        }
        let end = rest[first.len_utf8()..].find('<').map_or(rest.len(), |at| at + first.len_utf8());
        let (words, after) = rest.split_at(end);
        rest = after;
        Some(Piece::Words(words))
    })
}

fn up_to_bracket(text: &str) -> Option<&str> {
    let end = text.bytes().take(LONGEST).position(|byte| byte == b'<' || byte == b'>')?;
    text[end..].starts_with('>').then(|| &text[..end])
}

/// The parts of what stands between the brackets: whether it is an end, its name, and its value.
fn split(inner: &str) -> (bool, &str, Option<&str>) {
    let (name, value) = inner.split_once('=').map_or((inner, None), |(name, value)| (name, Some(value)));
    let value = value.map(|value| value.trim().trim_matches(['"', '“', '”', '\'']));
    let name = name.trim_end_matches([' ', '/']);
    (name.starts_with('/'), name.strip_prefix('/').unwrap_or(name), value)
}

/// Gives `None` if the name is no tag's, and an error if it is one but the rest is wrong.
fn parse(inner: &str) -> Result<Option<Tag<&str>>> {
    let (is_end, name, value) = split(inner);
    let is_it = |known: &&str| !name.starts_with(' ') && has_key(name, known);
    let Some(name) = NAMES.into_iter().find(is_it) else { return Ok(None) };
    let refuse = |help: String| Error::new(format!("cannot read the tag `<{}>`", excerpt(inner))).help(help);
    let number = |least: u16, most: u16| {
        let number = value.and_then(|value| value.trim_end_matches('%').parse().ok());
        let help = || format!("write <{name}=N>, with a whole number from {least} to {most}");
        number.filter(|number| !is_end && (least..=most).contains(number)).ok_or_else(|| refuse(help()))
    };
    Ok(Some(match (name, is_end, value) {
        ("br", _, None) => Tag::Break,
        ("wave", _, None) => Tag::Wave(!is_end),
        ("shake", _, None) => Tag::Shake(!is_end),
        ("color", true, None) => Tag::Color(None),
        ("color", false, Some(value)) => {
            let named = COLORS.iter().find(|(name, _)| has_key(value, name)).map(|(_, rgb)| color::hex(*rgb));
            let unknown = || Error::unknown("colour", value, COLORS.map(|(name, _)| name));
            Tag::Color(Some(named.or_else(|| color::parse(value).map(color::pack)).ok_or_else(unknown)?))
        }
        ("speed", true, None) => Tag::Speed(100),
        ("speed", ..) => Tag::Speed(number(1, 10_000)?),
        ("wait", ..) => Tag::Wait(number(0, 1800)?),
        ("tab", ..) => Tag::Tab(number(0, 50)?),
        ("icon", false, Some(value)) if !value.is_empty() => Tag::Icon(value),
        ("key", false, Some(value)) => {
            let button = BUTTONS.iter().position(|name| has_key(value, name));
            Tag::Key(button.ok_or_else(|| Error::unknown("button", value, BUTTONS))?)
        }
        ("color" | "icon" | "key", ..) => return Err(refuse(format!("write <{name}=NAME>"))),
        _ => return Err(refuse(format!("write <{name}>"))),
    }))
}

/// Finds the first tag that is misspelt, faulty or not closed. One that holds `unknown` is filled in during play.
pub fn check(written: &str, unknown: &str) -> Result<()> {
    const PAIRED: [&str; 3] = ["color", "wave", "shake"];
    let mut open = [0; PAIRED.len()];
    let mut count = 0;
    for (at, _) in written.match_indices('<') {
        let after = &written[at + 1..];
        let Some(inner) = up_to_bracket(after) else {
            check_bracket(after)?;
            continue;
        };
        let (is_end, name, _) = split(inner);
        if !inner.contains(unknown) && parse(inner)?.is_none() {
            check_spelling(name)?;
            continue;
        }
        count += 1;
        limits::TAGS.check("this", count)?;
        if let Some(pair) = PAIRED.iter().position(|own| has_key(name, own)) {
            open[pair] += if is_end { -1 } else { 1 };
        }
    }
    // A text of tags alone is a variable's value, which some line puts round its words.
    let has_words =
        pieces(written).any(|piece| matches!(piece, Piece::Words(words) if !words.trim().is_empty()));
    match PAIRED.iter().zip(open).find(|(_, open)| *open != 0 && has_words) {
        Some((name, 1..)) => {
            Err(Error::new(format!("`<{name}>` is not closed"))
                .help(format!("add </{name}> in the same line")))
        }
        Some((name, _)) if !written.contains(unknown) => {
            Err(Error::new(format!("`</{name}>` closes nothing"))
                .help("remove it, or open the tag in the same line"))
        }
        _ => Ok(()),
    }
}

fn check_bracket(after: &str) -> Result<()> {
    let name = after.trim_start_matches('/');
    let end = name.find(|letter: char| !letter.is_ascii_alphabetic()).unwrap_or(name.len());
    if !NAMES.iter().any(|known| has_key(&name[..end], known)) {
        return Ok(());
    }
    let help =
        if after.trim_end().ends_with('=') { "leave out `#`, which in ink ends the line" } else { "add `>`" };
    Err(Error::new(format!("the tag `<{}` has no `>`", excerpt(after.trim_end()))).help(help))
}

fn check_spelling(name: &str) -> Result<()> {
    // `<color red>` has only lost its `=`, and `<b>` is too short to be a slip.
    let word = key(name.split([' ', ':']).next().unwrap_or(name));
    let is_near = |known: &&str| word.len() > 2 && strsim::damerau_levenshtein(known, &word) <= 1;
    let Some(known) = NAMES.into_iter().find(is_near) else { return Ok(()) };
    let form = if ["br", "wave", "shake"].contains(&known) { "" } else { "=..." };
    Err(Error::new(format!("`<{}>` is no tag, and will be shown as text", excerpt(name)))
        .help(format!("did you mean `<{known}{form}>`?")))
}
