//! What is held for one tick, and the text in which people write it.

use crate::content::keyword;
use crate::error::{Error, Result, excerpt};
use crate::limits;
use crate::math::Dir;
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

    pub(crate) fn from_bits(bits: u8) -> Input {
        Input(bits)
    }

    pub(crate) fn without(self, buttons: Input) -> Input {
        Input(self.0 & !buttons.0)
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

/// Reads input text into one [`Input`] for each tick.
pub fn parse_input(text: &str) -> Result<Vec<Input>> {
    let mut ticks = Vec::new();
    for line in text.split(['\n', '\r']) {
        let mut words: Vec<String> = Vec::new();
        let line = line.split('#').next().unwrap_or_default();
        for piece in line
            .split(|letter: char| letter == ',' || letter.is_whitespace())
            .filter(|piece| !piece.is_empty())
        {
            // `right * 16` is one word.
            match words.last_mut().filter(|last| last.ends_with(['*', '+']) || piece.starts_with(['*', '+']))
            {
                Some(last) => *last += piece,
                None => words.push(piece.to_owned()),
            }
        }
        for word in words {
            let (buttons, count) = word.split_once('*').unwrap_or((&word, "1"));
            if count.is_empty() || !count.bytes().all(|digit| digit.is_ascii_digit()) {
                return Err(Error::new(format!("cannot read the input `{}`", excerpt(&word)))
                    .help("a count follows `*`, as in up+run*16"));
            }
            let total = count.parse().unwrap_or(usize::MAX).saturating_add(ticks.len());
            limits::TICKS.check("the input", total)?;
            let mut buttons = buttons.split('+').map(|button| keyword("input word", button, &Input::WORDS));
            ticks.resize(
                total,
                buttons.try_fold(Input::NONE, |all, button| button.map(|button| all | button))?,
            );
        }
    }
    Ok(ticks)
}
