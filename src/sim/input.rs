//! What is held for one tick, and the text in which people write it.

use crate::content::{key, order};
use crate::error::{Error, Result, excerpt};
use crate::limits;
use crate::math::{Dir, Tile};
use std::fmt;

/// The buttons held during one tick. Join them with `|`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Input(u8);

impl Input {
    /// Nothing held: `wait`.
    pub const NONE: Input = Input(0);
    /// Walk north, or move up a list of choices.
    pub const UP: Input = Input(1);
    /// Walk south, or move down a list of choices.
    pub const DOWN: Input = Input(2);
    /// Walk west.
    pub const LEFT: Input = Input(4);
    /// Walk east.
    pub const RIGHT: Input = Input(8);
    /// Talk, read, or go on with a dialogue.
    pub const ACTION: Input = Input(16);
    /// Shoot.
    pub const FIRE: Input = Input(32);
    /// Move at double speed.
    pub const RUN: Input = Input(64);
    /// Open or close the bag, in a game that has items.
    pub const BAG: Input = Input(128);

    pub(crate) const WORDS: [(&str, Input); 9] = [
        ("up", Input::UP),
        ("down", Input::DOWN),
        ("left", Input::LEFT),
        ("right", Input::RIGHT),
        ("action", Input::ACTION),
        ("fire", Input::FIRE),
        ("run", Input::RUN),
        ("bag", Input::BAG),
        ("wait", Input::NONE),
    ];

    /// Whether all of `buttons` are held.
    pub fn contains(self, buttons: Input) -> bool {
        self.0 & buttons.0 == buttons.0
    }

    /// The buttons as a save holds them.
    pub(crate) fn bits(self) -> u8 {
        self.0
    }

    pub(crate) const fn from_bits(bits: u8) -> Input {
        Input(bits)
    }

    pub(crate) fn without(self, buttons: Input) -> Input {
        Input(self.0 & !buttons.0)
    }

    /// Those of these buttons that are among `buttons`.
    #[cfg(any(feature = "cli", feature = "page"))]
    pub(crate) fn within(self, buttons: Input) -> Input {
        Input(self.0 & buttons.0)
    }

    /// How far these buttons move the cursor of a list: down by one row, up by one, or not at all.
    pub(crate) fn rows_down(self) -> isize {
        isize::from(self.contains(Input::DOWN)) - isize::from(self.contains(Input::UP))
    }

    /// The same for a grid: right by one column, left by one, or not at all.
    pub(crate) fn columns_right(self) -> isize {
        isize::from(self.contains(Input::RIGHT)) - isize::from(self.contains(Input::LEFT))
    }

    pub(crate) fn of(dir: Dir) -> Input {
        [Input::DOWN, Input::UP, Input::RIGHT, Input::LEFT][dir as usize]
    }
}

impl std::ops::BitOr for Input {
    type Output = Input;
    fn bitor(self, other: Input) -> Input {
        Input(self.0 | other.0)
    }
}

impl std::ops::BitOrAssign for Input {
    fn bitor_assign(&mut self, other: Input) {
        self.0 |= other.0;
    }
}

/// One word of input text, such as `right+run`.
impl fmt::Display for Input {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut held =
            Input::WORDS.iter().filter(|(_, button)| *button != Input::NONE && self.contains(*button));
        out.write_str(held.next().map_or("wait", |(word, _)| word))?;
        held.try_for_each(|(word, _)| write!(out, "+{word}"))
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

/// What the buttons have done lately.
#[derive(Clone, Copy)]
pub struct InputState {
    pub held: Input,
    /// The four directions, with the one that was pressed last first.
    pub order: [Dir; 4],
    /// `turn` and `act` buffer a direction and `action` that are pressed during a step, until it ends.
    pub turn: Option<Dir>,
    pub act: bool,
    /// Ticks for which a key has only turned the hero, who walks on if it is held for longer.
    pub turn_ticks: u8,
    /// The last tile whose doors and triggers were fired, so that they fire only once.
    pub standing_on: Tile,
}

impl Default for InputState {
    fn default() -> InputState {
        InputState {
            held: Input::NONE,
            order: Dir::ALL,
            turn: None,
            act: false,
            turn_ticks: 0,
            standing_on: Tile::ZERO,
        }
    }
}

impl InputState {
    /// A `standing_on` that is off every map, so that the hero's tile has still to fire.
    pub(super) const NOWHERE: Tile = Tile::new(i32::MIN, i32::MIN);

    /// Returns the buttons that have just gone down.
    pub(super) fn update(&mut self, input: Input) -> Input {
        let pressed = input.without(std::mem::replace(&mut self.held, input));
        for dir in Dir::ALL.into_iter().filter(|&dir| pressed.contains(Input::of(dir))) {
            let place = self.order.iter().position(|own| *own == dir).unwrap_or(3);
            self.order[..=place].rotate_right(1);
            self.order[0] = dir;
            self.turn = Some(dir);
        }
        self.act |= pressed.contains(Input::ACTION);
        pressed
    }

    pub(super) fn drop_presses(&mut self) {
        self.turn = None;
        self.act = false;
    }
}

/// The words that begin a goal, such as `goto well`, and `snap`. Only the pilot can carry those out.
const GOALS: [&str; 15] = [
    "goto", "talk", "skip", "choose", "fight", "buy", "sell", "use", "type", "win", "flee", "act", "equip",
    "prepare", "snap",
];
/// Editors curl quotes as they are typed. Single ones are for text that is itself in double quotes.
const QUOTES: [&[char]; 2] = [&order::QUOTES, &['\'', '‘', '’']];

/// A word of input text, without its quotes.
pub struct InputWord {
    pub text: String,
    pub is_quoted: bool,
    pub line: usize,
}

impl InputWord {
    pub fn is_goal(&self) -> bool {
        !self.is_quoted && GOALS.contains(&key(&self.text).as_str())
    }

    /// What is held, and for how many ticks.
    pub fn buttons(&self) -> Result<(Input, usize)> {
        let unreadable =
            |help: &str| Error::new(format!("cannot read the input `{}`", excerpt(&self.text))).help(help);
        if self.is_quoted {
            return Err(unreadable("words in quotes follow a goal, as in choose \"Yes\""));
        }
        let (buttons, count) = self.text.split_once('*').unwrap_or((&self.text, "1"));
        if count.is_empty() || !count.bytes().all(|digit| digit.is_ascii_digit()) {
            return Err(unreadable("a count follows `*`, as in up+run*16"));
        }
        let mut held = Input::NONE;
        for button in buttons.split('+') {
            let wanted = key(button);
            if GOALS.contains(&wanted.as_str()) {
                return Err(unreadable("a goal takes no `+` or `*`"));
            }
            let Some((_, input)) = Input::WORDS.iter().find(|(name, _)| *name == wanted) else {
                let known = Input::WORDS.iter().map(|(name, _)| *name).chain(GOALS);
                return Err(Error::unknown("input word", button, known));
            };
            held |= *input;
        }
        Ok((held, count.parse().unwrap_or(usize::MAX)))
    }
}

fn is_separator(letter: char) -> bool {
    letter == ',' || letter.is_whitespace()
}

pub fn words(text: &str) -> Result<Vec<InputWord>> {
    let mut words: Vec<InputWord> = Vec::new();
    for (line, whole) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
        let mut rest = whole.trim_start_matches(is_separator);
        while !rest.is_empty() && !rest.starts_with('#') {
            let (piece, is_quoted, after) = first_piece(rest)?;
            // `right * 16` is one word.
            let goes_on = |last: &&mut InputWord| {
                let is_joined = last.text.ends_with(['*', '+']) || piece.starts_with(['*', '+']);
                is_joined && last.line == line && !last.is_quoted && !is_quoted
            };
            match words.last_mut().filter(goes_on) {
                Some(last) => last.text += piece,
                None => words.push(InputWord { text: piece.to_owned(), is_quoted, line }),
            }
            rest = after.trim_start_matches(is_separator);
        }
    }
    Ok(words)
}

/// What a line begins with, whether that was in quotes, and what follows it.
fn first_piece(line: &str) -> Result<(&str, bool, &str)> {
    let ends_word = |letter: char| is_separator(letter) || letter == '#';
    let Some((quotes, inner)) = QUOTES.into_iter().find_map(|own| Some((own, line.strip_prefix(own)?)))
    else {
        let end = line.find(|letter| ends_word(letter) || QUOTES[0].contains(&letter)).unwrap_or(line.len());
        return Ok((&line[..end], false, &line[end..]));
    };
    // A quote within a word, as in "Don't", closes nothing.
    for (index, quote) in inner.match_indices(quotes) {
        let after = &inner[index + quote.len()..];
        if after.chars().next().is_none_or(ends_word) {
            return Ok((&inner[..index], true, after));
        }
    }
    Err(Error::new(format!("the input `{}` has an unclosed quote", excerpt(line.trim()))))
}

/// Reads input text with no goals in it into one [`Input`] for each tick.
pub fn parse_input(text: &str) -> Result<Vec<Input>> {
    let mut ticks = Vec::new();
    for word in words(text)? {
        if word.is_goal() {
            return Err(Error::new(format!("`{}` is a goal, and only buttons can stand here", word.text))
                .help("give it to --input, or to a case's `input`; --record writes the buttons that it comes to"));
        }
        let (input, count) = word.buttons()?;
        let total = count.saturating_add(ticks.len());
        limits::TICKS.check("the input", total)?;
        ticks.resize(total, input);
    }
    Ok(ticks)
}
