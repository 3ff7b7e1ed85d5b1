//! The choices by which the same maps can be read in more than one way.

use crate::content::key;
use crate::error::{Error, Result};
use crate::import::Loader;

/// Layers that the player has named, with `--walls` and `--roofs`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct NamedLayers {
    pub walls: Vec<String>,
    pub roofs: Vec<String>,
}

#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reading {
    pub named: NamedLayers,
    /// The number of the older rules by which a replay was recorded on this bare map.
    pub stored_rules: Option<u8>,
    /// A bare map's missing pictures are warnings.
    pub has_stand_ins: bool,
}

/// What is made of a map beyond what it says outright.
#[derive(Clone, Copy, PartialEq)]
pub struct Conventions {
    /// Walls, roofs and starts are found by the words within names, and not only by whole names.
    pub words_within_names: bool,
    /// Sizes come from the map and never from a picture, so that art cannot move a wall.
    pub stated_sizes: bool,
    /// The Tiled project's class defaults and worlds count.
    pub tiled_project: bool,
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

impl Loader {
    /// Whether the conventions in [`super::words`] hold.
    pub(super) fn reads_words(&self) -> bool {
        self.conventions.words_within_names
    }

    /// Refuses a named layer that no map has.
    pub(in crate::import) fn check_named_layers(&self) -> Result<()> {
        let NamedLayers { walls, roofs } = &self.reading.named;
        for name in walls.iter().chain(roofs) {
            if name.trim().is_empty() || !self.layer_names.keys().any(|known| key(known) == key(name)) {
                return Err(Error::unknown("layer", name, self.layer_names.keys()));
            }
        }
        for name in walls {
            if !self.layer_names.iter().any(|(known, &can_block)| can_block && key(known) == key(name)) {
                return Err(Error::new(format!("`{name}` is an image layer, which cannot be walls"))
                    .help("name a layer of tiles or objects"));
            }
        }
        Ok(())
    }
}
