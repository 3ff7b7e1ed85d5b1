//! What a story can put on show: emotes, pictures, tints, shakes, flashes and weather.

use super::{Content, key, keyword};
use crate::error::{Error, Result, excerpt};
use crate::gfx::{Sprite, color};

pub type Rgb = [u8; 3];
/// The tint that changes nothing.
pub const WHITE: Rgb = [255; 3];
/// The built-in bubbles, in the order of their picture.
pub const EMOTES: [&str; 10] =
    ["exclaim", "question", "heart", "note", "sleep", "anger", "dots", "sweat", "idea", "star"];
pub const HARDEST_SHAKE: u8 = 32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Weather {
    #[default]
    Clear,
    Rain,
    Snow,
}

/// How a map looks before any order.
#[derive(Clone, Default, PartialEq)]
pub struct Ambience {
    /// If the map has no tint of its own, the one that the story has set applies.
    pub tint: Option<Rgb>,
    pub weather: Option<Weather>,
    /// The objects that are no characters and have a `light`.
    pub lamps: Vec<usize>,
}

impl Weather {
    const WORDS: [(&str, Weather); 3] =
        [("none", Weather::Clear), ("rain", Weather::Rain), ("snow", Weather::Snow)];
    /// What a map may say. Tiled cannot leave a choice unset, so the first stands for that.
    pub const OF_A_MAP: [&str; 4] = ["keep", "none", "rain", "snow"];

    pub fn parse(word: &str) -> Result<Weather> {
        keyword("weather", word, &Weather::WORDS)
    }

    pub fn name(self) -> &'static str {
        Weather::WORDS[self as usize].0
    }
}

/// Reads `RRGGBB` or `none`; or Tiled's `#AARRGGBB`, which tints the less the more transparent it is.
pub fn tint(text: &str) -> Result<Rgb> {
    let digits = text.trim().trim_start_matches('#');
    let with_alpha = || {
        let (alpha, rest) = digits.split_at_checked(2)?;
        let alpha = u32::from(u8::from_str_radix(alpha, 16).ok()?);
        Some(color::parse(rest)?.map(|own| 255 - ((255 - u32::from(own)) * alpha / 255) as u8))
    };
    let found = if key(text) == "none" { Some(WHITE) } else { color::parse(digits).or_else(with_alpha) };
    found.ok_or_else(|| {
        Error::new(format!("`{}` is not a colour", excerpt(text))).help("use RRGGBB, such as 6070c0, or none")
    })
}

pub fn hex([red, green, blue]: Rgb) -> String {
    format!("{red:02x}{green:02x}{blue:02x}")
}

/// What goes over a character's head.
pub enum EmoteArt<'a> {
    Bubble(&'a Sprite),
    /// An item's icon, if it has one.
    Item(Option<&'a Sprite>),
}

impl Content {
    pub fn picture_named(&self, name: &str) -> Result<&Sprite> {
        self.ui.pictures.get(name).ok_or_else(|| Error::unknown("picture", name, self.ui.pictures.keys()))
    }

    /// The game's own names come before the built-in ones.
    pub fn emote_named(&self, name: &str) -> Result<EmoteArt<'_>> {
        if let Some(picture) = self.ui.pictures.get(name) {
            return Ok(EmoteArt::Bubble(picture));
        }
        if let Some(item) = self.items.iter().find(|item| item.name == name) {
            return Ok(EmoteArt::Item(item.icon.as_ref()));
        }
        let built_in = EMOTES.iter().zip(&self.ui.emotes).find(|(own, _)| **own == name);
        built_in.map(|(_, bubble)| EmoteArt::Bubble(bubble)).ok_or_else(|| {
            let own = self.ui.pictures.keys().chain(self.items.iter().map(|item| &item.name));
            Error::unknown("emote", name, EMOTES.into_iter().chain(own.map(String::as_str)))
        })
    }
}
