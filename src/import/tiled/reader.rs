//! What the reading of one map shares with the others, and what it finds besides the map.

use super::{Classes, MapOptions, MapUse, SharedAssets};
use crate::error::Error;
use crate::import::files::{Files, Shared};
use crate::import::problems::{Problems, Severity};
use std::collections::BTreeMap;

/// Reads one map, with the tilesets and templates that it is built from.
pub struct MapReader<'a> {
    pub options: &'a MapOptions,
    pub classes: &'a Classes,
    pub assets: &'a SharedAssets,
    pub files: Files,
    pub problems: Problems,
    /// The bytes that the game's objects and placed tiles hold so far, which count against a limit.
    pub placed_bytes: u64,
    /// The name of every layer and group, with whether any layer of that name can hold walls. It is filled in only
    /// if the player has named a layer.
    pub layer_names: BTreeMap<String, bool>,
}

impl<'a> MapReader<'a> {
    pub fn new(
        source: Shared,
        options: &'a MapOptions,
        classes: &'a Classes,
        assets: &'a SharedAssets,
    ) -> MapReader<'a> {
        MapReader {
            options,
            classes,
            assets,
            files: Files::new(source),
            problems: Problems::default(),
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
}
