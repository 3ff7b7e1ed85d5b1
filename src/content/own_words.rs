//! Words that the engine knows, but that one game uses in a sense of its own.

use super::property::Property;
use std::collections::BTreeSet;

/// Stands for `solid` on a character. On any other object, `solid` is always the engine's.
pub const SOLID_NPC: &str = "npc.solid";

/// The engine does not act on these words, so `armor` in such a game is a number for its story and no more.
#[derive(Clone, Default, PartialEq)]
pub struct OwnWords(pub BTreeSet<String>);

impl OwnWords {
    pub fn has(&self, word: &str) -> bool {
        self.0.contains(word)
    }

    /// Whether a property of a character is the game's own.
    pub fn has_on_character(&self, name: &str) -> bool {
        self.has(if name == "solid" { SOLID_NPC } else { name })
    }

    /// Whether a property of a tile is the game's own.
    pub fn has_on_tile(&self, name: &str) -> bool {
        self.0.iter().any(|word| word.strip_prefix("tile.") == Some(name))
    }

    /// The engine's property of this name, unless the game has taken the name for itself.
    pub fn engine_property(&self, name: &str) -> Option<&'static Property> {
        Property::named(name).filter(|_| !self.has(name))
    }
}
