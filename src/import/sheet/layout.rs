//! The names of the layouts.

use super::recognise;
use crate::content::keyword;
use crate::error::{Error, Result};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub enum Layout {
    Strip,
    RpgMaker2000,
    RpgMakerXp,
    RpgMakerVx,
    Lpc,
    Aseprite,
    /// Described in `game.toml`.
    Custom,
    /// Any other that `tilewalk sheet` reports. Naming it confirms the reading that has it.
    // Without `skip`, serde would want to borrow the name from the input.
    Reported(#[serde(skip)] &'static str),
}

/// What is reported of a sheet that is in no standard layout and of no known pack.
#[rustfmt::skip]
const REPORTED: [&str; 13] = [
    "rows", "columns", "runs", "one-side", "wolf-rpg", "still", "files", "gif", "atlas", "aseprite-json", "godot", "solarus",
    "described",
];

impl Layout {
    pub const NAMES: [(&str, Layout); 6] = [
        ("strip", Layout::Strip),
        ("rpgmaker-2000", Layout::RpgMaker2000),
        ("rpgmaker-xp", Layout::RpgMakerXp),
        ("rpgmaker-vx", Layout::RpgMakerVx),
        ("lpc", Layout::Lpc),
        ("aseprite", Layout::Aseprite),
    ];

    pub fn name(self) -> &'static str {
        match self {
            Layout::Reported(name) => name,
            _ => Layout::NAMES.iter().find(|(_, own)| *own == self).map_or("custom", |(name, _)| name),
        }
    }

    pub fn parse(word: &str) -> Result<Layout> {
        match crate::content::key(word).as_str() {
            "rpgmaker-mv" | "rpgmaker-mz" => Ok(Layout::RpgMakerVx),
            "rpgmaker-2003" => Ok(Layout::RpgMaker2000),
            own => match REPORTED.into_iter().chain(recognise::pack_names()).find(|name| *name == own) {
                Some(name) => Ok(Layout::Reported(name)),
                None => keyword("layout", word, &Layout::NAMES),
            },
        }
    }
}

impl TryFrom<String> for Layout {
    type Error = Error;
    fn try_from(word: String) -> Result<Layout> {
        Layout::parse(&word)
    }
}
