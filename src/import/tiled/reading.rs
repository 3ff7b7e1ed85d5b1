//! The choices by which the same maps can be read in more than one way.

use crate::content::key;
use crate::content::kind::Kind;
use crate::content::own_words::OwnWords;
use crate::error::{Error, Result};
use std::collections::BTreeMap;

/// Layers that the player has named, with `--walls` and `--roofs`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct NamedLayers {
    pub walls: Vec<String>,
    pub roofs: Vec<String>,
}

impl NamedLayers {
    /// Refuses a name that no layer has. `layers` says of each of the maps' layers whether it can hold walls.
    pub(in crate::import) fn check(&self, layers: &BTreeMap<String, bool>) -> Result<()> {
        for name in self.walls.iter().chain(&self.roofs) {
            if name.trim().is_empty() || !layers.keys().any(|known| key(known) == key(name)) {
                return Err(Error::unknown("layer", name, layers.keys()));
            }
        }
        for name in &self.walls {
            if !layers.iter().any(|(known, &can_block)| can_block && key(known) == key(name)) {
                return Err(Error::new(format!("`{name}` is an image layer, which cannot be walls"))
                    .help("name a layer of tiles or objects"));
            }
        }
        Ok(())
    }
}

#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ReadOptions {
    pub named: NamedLayers,
    /// The number of the older rules by which a replay was recorded on this bare map.
    pub stored_rules: Option<u8>,
    /// A missing picture of a bare map gets a plain stand-in and a warning, in place of an error.
    pub has_stand_ins: bool,
}

/// Which conventions are applied to a map, beyond what it says outright.
#[derive(Clone, Copy, PartialEq)]
pub struct Conventions {
    /// Walls, roofs and starts are found by the words within names, and not only by whole names.
    pub words_within_names: bool,
    /// Sizes come from the map and never from a picture, so that art cannot move a wall.
    pub stated_sizes: bool,
    /// The Tiled project's class defaults and worlds count.
    pub tiled_project: bool,
}

impl Default for Conventions {
    fn default() -> Conventions {
        Conventions::ALL
    }
}

impl Conventions {
    pub const ALL: Conventions =
        Conventions { words_within_names: true, stated_sizes: true, tiled_project: true };
    pub const PLAIN: Conventions =
        Conventions { words_within_names: false, stated_sizes: false, tiled_project: false };
}

pub fn is_among(names: &[String], layer: &str) -> bool {
    names.iter().any(|name| key(name) == key(layer))
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum MapUse {
    /// The map will be played, so small tiles are magnified.
    #[default]
    Play,
    /// The map will be drawn as Tiled shows it, by `tilewalk map`.
    Picture,
}

/// Everything other than its files that has a say in how a map is read.
#[derive(Clone, Default, PartialEq)]
pub struct MapOptions {
    pub purpose: MapUse,
    /// The map is played by itself, with no `game.toml`.
    pub is_bare: bool,
    pub reading: ReadOptions,
    pub conventions: Conventions,
    pub own_words: OwnWords,
    pub kinds: Vec<Kind>,
}
