//! The choices by which the same maps can be read in more than one way.

use crate::content::{Format, key};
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
    /// A bare map has only the first release's conventions.
    pub is_by_first_rules: bool,
    /// A bare map's missing pictures are warnings.
    pub has_stand_ins: bool,
}

pub fn is_among(names: &[String], layer: &str) -> bool {
    names.iter().any(|name| key(name) == key(layer))
}

impl Loader {
    /// Whether the conventions in [`super::words`] hold.
    pub(super) fn reads_words(&self) -> bool {
        if self.bare { !self.reading.is_by_first_rules } else { self.format >= Format::Two }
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
