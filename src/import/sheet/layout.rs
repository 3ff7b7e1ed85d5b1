//! The names of the standard layouts.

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
}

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
        Layout::NAMES.get(self as usize).map_or("custom", |(name, _)| name)
    }

    pub fn parse(word: &str) -> Result<Layout> {
        match crate::content::key(word).as_str() {
            "rpgmaker-mv" | "rpgmaker-mz" => Ok(Layout::RpgMakerVx),
            "rpgmaker-2003" => Ok(Layout::RpgMaker2000),
            _ => keyword("layout", word, &Layout::NAMES),
        }
    }
}

impl TryFrom<String> for Layout {
    type Error = Error;
    fn try_from(word: String) -> Result<Layout> {
        Layout::parse(&word)
    }
}
