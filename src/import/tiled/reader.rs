//! The state that lasts from one map of a game to the next.

use super::{Classes, MapAssets, MapOptions, MapUse, NamedLayers};
use crate::content::key;
use crate::error::{Error, Result};
use crate::import::files::Files;
use crate::import::problems::{Problems, Severity};
use std::collections::BTreeMap;

/// Opens the Tiled files and the tilesets that maps are built from.
pub struct MapReader<'a> {
    pub files: &'a mut Files,
    pub problems: &'a mut Problems,
    pub options: MapOptions,
    pub classes: Classes,
    pub assets: MapAssets,
    /// The bytes that objects and placed tiles hold so far, which count against a limit.
    pub placed_bytes: u64,
    /// The name of every layer and group so far, with whether any layer of that name can hold walls.
    pub(super) layer_names: BTreeMap<String, bool>,
}

impl<'a> MapReader<'a> {
    pub fn new(
        files: &'a mut Files,
        problems: &'a mut Problems,
        options: MapOptions,
        classes: Classes,
    ) -> MapReader<'a> {
        MapReader {
            files,
            problems,
            options,
            classes,
            assets: MapAssets::default(),
            placed_bytes: 0,
            layer_names: BTreeMap::new(),
        }
    }

    /// Warns of something that would not work in play. It is silent when the map is only to be drawn.
    pub(super) fn warn_of_play(&mut self, error: Error) {
        if self.options.purpose == MapUse::Play {
            self.problems.report(Severity::Warning, error);
        }
    }

    /// Whether the conventions in [`super::words`] hold.
    pub(super) fn reads_words(&self) -> bool {
        self.options.conventions.words_within_names
    }

    /// Whether the guesses in [`super::guesses`] are followed. A replay of older rules was recorded without them.
    pub(super) fn follows_guesses(&self) -> bool {
        self.options.is_bare && self.options.reading.stored_rules.is_none()
    }

    /// Refuses a named layer that no map has.
    pub(in crate::import) fn check_named_layers(&self) -> Result<()> {
        let NamedLayers { walls, roofs } = &self.options.reading.named;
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
