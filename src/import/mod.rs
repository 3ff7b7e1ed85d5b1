//! Bytes to content. Every check of a game's files is made here.

pub mod archive;
mod check;
pub mod files;
mod font;
mod format1;
mod game;
pub mod id;
mod items;
mod known_sheets;
mod lines;
mod manifest;
mod map_files;
mod maps;
mod memory;
mod outline;
pub mod picture;
pub mod sheet;
mod show;
mod story;
pub mod tiled;
pub mod toml_file;
mod ui;
mod worlds;

pub use game::{MANIFEST, load};
pub use known_sheets::KnownSheets;
pub use memory::Memory;

use crate::content::own_words::OwnWords;
use crate::error::{Error, Result};
use files::{Files, Shared};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

const MOST_PROBLEMS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// The game cannot start.
    Fatal,
    /// The game plays, but `check` fails.
    Flaw,
    /// Possibly meant.
    Warning,
}

/// One load of one game: what it has read, what it shares between maps, and what it has found wrong.
pub struct Loader {
    pub files: Files,
    pub problems: Vec<(Severity, Error)>,
    pub hero_sheet: Option<sheet::SheetSpec>,
    pub reading: tiled::Reading,

    /// The id and the title of a game that states none, where its path cannot give them.
    pub known_as: Option<(String, String)>,
    /// The game's `game.toml`, or its bare map.
    pub home: PathBuf,

    pub may_lead_anywhere: bool,
    /// What an earlier load of the same game has left, and what this one leaves.
    pub earlier: Option<Arc<Memory>>,
    pub memory: Option<Arc<Memory>>,
    pub known_sheets: KnownSheets,
    receipts: BTreeMap<PathBuf, memory::Receipt>,
    /// What has been reported since the map at hand was opened, at its own level and with its repeats.
    trail: Vec<(Severity, Error)>,
    /// Some map had too many problems for that.
    has_lost_trail: bool,
    /// A map is being loaded by itself, to be played.
    bare: bool,
    /// What the map at hand is read for.
    purpose: tiled::Purpose,
    /// Of every layer and group so far, and whether any of that name can hold walls.
    layer_names: BTreeMap<String, bool>,
    /// Stands in for the text of `game.toml`, to try an edit before it is written.
    pub manifest_text: Option<String>,
    pub old_game: Option<format1::OldGame>,
    conventions: tiled::Conventions,
    own_words: OwnWords,
    is_migrated: bool,
    /// The gravest that a fault in the map at hand can be. A stranger's map may use our names in its own way.
    severity_cap: Severity,
    store: memory::Store,
    classes: tiled::Classes,
    kinds: Vec<crate::content::kind::Kind>,
    items: Vec<crate::content::item::Item>,
    /// Bytes held by objects and placed tiles, against their limit.
    placed: u64,
}

impl Loader {
    pub fn new(source: impl Into<Shared>) -> Loader {
        Loader {
            files: Files::new(source),
            problems: Vec::new(),
            hero_sheet: None,
            reading: tiled::Reading::default(),
            known_as: None,
            home: PathBuf::new(),

            may_lead_anywhere: false,
            earlier: None,
            memory: None,
            known_sheets: KnownSheets::default(),
            receipts: BTreeMap::new(),
            trail: Vec::new(),
            has_lost_trail: false,
            bare: false,
            purpose: tiled::Purpose::Play,
            layer_names: BTreeMap::new(),
            manifest_text: None,
            old_game: None,
            conventions: tiled::Conventions::ALL,
            own_words: OwnWords::default(),
            is_migrated: false,
            severity_cap: Severity::Fatal,
            store: memory::Store::default(),
            classes: tiled::Classes::default(),
            kinds: Vec::new(),
            items: Vec::new(),
            placed: 0,
        }
    }

    fn report(&mut self, severity: Severity, error: Error) {
        if self.trail.len() < MOST_PROBLEMS {
            self.trail.push((severity, error.clone()));
        }
        let problem = (severity.max(self.severity_cap), error);
        let matters = self.problems.len() < MOST_PROBLEMS
            || self.problems.iter().all(|(severity, _)| *severity > problem.0);
        if matters && self.problems.iter().all(|(_, known)| known.detail() != problem.1.detail()) {
            self.problems.push(problem);
        }
    }

    /// Takes over what another loader of the same game has read and found.
    fn absorb(&mut self, other: Loader) {
        self.files.used.extend(other.files.used);
        self.problems.extend(other.problems);
        self.hero_sheet = other.hero_sheet;
        self.known_sheets = other.known_sheets;
    }

    /// Notes a fatal problem and carries on, so that all of them are found in one go.
    fn attempt<T>(&mut self, work: impl FnOnce(&mut Loader) -> Result<T>) -> Option<T> {
        work(self).map_err(|error| self.report(Severity::Fatal, error)).ok()
    }
}
