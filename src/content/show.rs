//! What a story can put on show: emotes, pictures, tints, shakes, flashes and weather.

use super::{Content, key, keyword};
use crate::error::{Error, Result, excerpt};
use crate::gfx::{Sprite, color};
use crate::limits;

pub type Rgb = [u8; 3];
/// The tint that changes nothing.
pub const WHITE: Rgb = [255; 3];
/// The built-in bubbles, in the order of their picture.
pub const EMOTES: [&str; 10] =
    ["exclaim", "question", "heart", "note", "sleep", "anger", "dots", "sweat", "idea", "star"];
const USUAL_SHAKE: u8 = 6;
pub const HARDEST_SHAKE: u8 = 32;

/// An order that changes only what is seen. A name is a [`key`].
#[derive(Clone, Debug, PartialEq)]
pub enum Show {
    Emote { actor: String, name: Option<String>, ticks: Option<u32> },
    Picture(Option<String>),
    Tint { color: Rgb, ticks: u32 },
    Shake { ticks: u32, pixels: u8 },
    Flash { color: Rgb, ticks: u32 },
    Weather(Weather),
}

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
    /// Where it has none of its own, the story's holds.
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

impl Show {
    /// Gives nothing if the verb is another, or if the words are not of its form.
    pub fn parse(verb: &str, words: &[&str]) -> Result<Option<Show>> {
        let count =
            |word: &str| word.parse().ok().filter(|&ticks: &u32| u64::from(ticks) <= limits::TICKS.most);
        let named = |word: &str| Some(key(word)).filter(|name| name != "none");
        let emote = |actor: &str, name: &str, ticks| {
            let name = match name {
                "!" | "！" => "exclaim",
                "?" | "？" => "question",
                "..." | "…" => "dots",
                name => name,
            };
            Show::Emote { actor: actor.to_owned(), name: named(name), ticks }
        };
        let shake = |ticks: &str, pixels: Option<u8>| {
            let pixels = pixels.filter(|pixels| (1..=HARDEST_SHAKE).contains(pixels))?;
            Some(Show::Shake { ticks: count(ticks)?, pixels })
        };
        Ok(match (verb, words) {
            ("emote", [actor, name]) => Some(emote(actor, name, None)),
            ("emote", [actor, name, ticks]) => count(ticks).map(|ticks| emote(actor, name, Some(ticks))),
            ("picture", [name]) => Some(Show::Picture(named(name))),
            ("tint", []) => {
                return Err(Error::new("the order `tint` has no colour")
                    .help("write `>>> tint RRGGBB TICKS`, with no `#`: in ink that begins a tag"));
            }
            ("tint", [color]) => Some(Show::Tint { color: tint(color)?, ticks: 0 }),
            ("tint", [color, ticks]) => {
                let color = tint(color)?;
                count(ticks).map(|ticks| Show::Tint { color, ticks })
            }
            ("shake", [ticks]) => shake(ticks, Some(USUAL_SHAKE)),
            ("shake", [ticks, pixels]) => shake(ticks, pixels.parse().ok()),
            ("flash", [ticks]) => count(ticks).map(|ticks| Show::Flash { color: WHITE, ticks }),
            ("flash", [color, ticks]) => {
                let color = tint(color)?;
                count(ticks).map(|ticks| Show::Flash { color, ticks })
            }
            ("weather", [word]) => Some(Show::Weather(Weather::parse(word)?)),
            _ => None,
        })
    }
}

/// What goes over a character's head.
pub enum Emblem<'a> {
    Bubble(&'a Sprite),
    /// It may have no icon.
    Item(Option<&'a Sprite>),
}

impl Content {
    pub fn picture_named(&self, name: &str) -> Result<&Sprite> {
        self.ui.pictures.get(name).ok_or_else(|| Error::unknown("picture", name, self.ui.pictures.keys()))
    }

    /// The game's own names come before the built-in ones.
    pub fn emote_named(&self, name: &str) -> Result<Emblem<'_>> {
        if let Some(picture) = self.ui.pictures.get(name) {
            return Ok(Emblem::Bubble(picture));
        }
        if let Some(item) = self.items.iter().find(|item| item.name == name) {
            return Ok(Emblem::Item(item.icon.as_ref()));
        }
        let built_in = EMOTES.iter().zip(&self.ui.emotes).find(|(own, _)| **own == name);
        built_in.map(|(_, bubble)| Emblem::Bubble(bubble)).ok_or_else(|| {
            let own = self.ui.pictures.keys().chain(self.items.iter().map(|item| &item.name));
            Error::unknown("emote", name, EMOTES.into_iter().chain(own.map(String::as_str)))
        })
    }
}
