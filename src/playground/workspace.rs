//! The files of one game or map, as drops have left them, and what came of loading them.

use super::dropped::{DroppedFile, gather, name_key};
use crate::content::map::is_always_a_map;
use crate::error::{Error, Result};
use crate::game::{Extensions, Project};
use crate::import::archive::{self, Archive};
use crate::import::files::{Files, Source, extension, file_name};
use crate::import::memory_files::MemoryFiles;
use crate::import::tiled::ReadOptions;
use crate::import::{Loader, MANIFEST, Severity};
use crate::tools::findings;
use serde_json::{Value as Json, json};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A file that has been found may name others, so loading is tried up to so many times.
const MOST_LOADS: usize = 12;

#[derive(Clone, Default)]
pub struct Workspace {
    pub files: MemoryFiles,
    /// Its `game.toml`, or its bare map.
    pub home: PathBuf,
    known_as: Option<(String, String)>,
    /// Whether it is the game that the page came with.
    pub is_built_in: bool,
    /// The files that came with no folder, or after the game, by [`name_key`]. Each stands in wherever its name is missed.
    spares: BTreeMap<String, Arc<Vec<u8>>>,
    /// The paths that loading asked for, whether or not they are there, and those of them that are for sheets.
    asked: BTreeSet<PathBuf>,
    asked_for_sheets: BTreeSet<PathBuf>,
    pub problems: Vec<(Severity, Error)>,
}

impl Workspace {
    pub fn of_archive(bytes: &[u8]) -> Result<Workspace> {
        let Archive { about, start, files } = Archive::unpack(bytes)?;
        let known_as = about.map(|about| (about.id, about.title));
        Ok(Workspace { files, home: start, known_as, ..Workspace::default() })
    }

    /// The game in a drop, if that is an archive or has a game's folder in it.
    pub fn of_whole_game(dropped: &[DroppedFile]) -> Result<Option<Workspace>> {
        if let Some(manifest) = nearest(dropped, is_manifest) {
            return Ok((!manifest.is_loose()).then(|| Workspace::at(&manifest.path, dropped)));
        }
        let is_archive = |file: &&DroppedFile| {
            file.is_loose() && [archive::EXTENSION, "zip"].contains(&extension(&file.path).as_str())
        };
        let open = |file: &DroppedFile| {
            Workspace::of_archive(&file.bytes).map_err(|error| error.in_file(&file.path))
        };
        dropped.iter().find(is_archive).map(open).transpose()
    }

    /// A game whose files came with no folder, or a bare map. Of several maps, the one in play is preferred.
    pub fn of_parts(dropped: &[DroppedFile], in_play: &Path) -> Option<Workspace> {
        let same = || dropped.iter().find(|file| file.path == in_play);
        let home =
            nearest(dropped, is_manifest).or_else(same).or_else(|| nearest(dropped, DroppedFile::is_a_map));
        home.map(|file| Workspace::at(&file.path, dropped))
    }

    fn at(home: &Path, dropped: &[DroppedFile]) -> Workspace {
        let loose = dropped.iter().filter(|file| file.is_loose());
        let spares = loose.map(|file| (name_key(&file.path), file.bytes.clone())).collect();
        Workspace { files: gather(dropped), home: home.to_owned(), spares, ..Workspace::default() }
    }

    /// A game that is dropped again still has the files that were dropped after it.
    pub fn inherit_spares(&mut self, earlier: &Workspace) {
        for (name, bytes) in earlier.spares.iter().filter(|_| earlier.home == self.home) {
            self.spares.entry(name.clone()).or_insert_with(|| bytes.clone());
        }
    }

    /// Whether a drop has a file that this game lacks. A drop with a map of its own is another game's, though its
    /// tilesets may have the same names.
    pub fn misses(&self, dropped: &[DroppedFile]) -> bool {
        let errors = || self.problems.iter().map(|(_, error)| error);
        let is_missed = |file: &DroppedFile| file.is_missed(&self.files, &self.asked, errors());
        let is_known =
            |file: &DroppedFile| is_missed(file) || self.asked.iter().any(|path| file.may_be(path));
        let is_bare = name_key(&self.home) != MANIFEST;
        !self.problems.is_empty()
            && dropped.iter().any(is_missed)
            && !dropped.iter().any(|file| is_bare && file.is_a_map() && !is_known(file))
    }

    /// Whether a drop has only files that this game uses. An artist's sheet may share its name with one in the page's own
    /// game by chance, so that is worn instead.
    pub fn uses(&self, dropped: &[DroppedFile]) -> bool {
        dropped.iter().all(|file| {
            let is_among = |paths: &BTreeSet<PathBuf>| paths.iter().any(|path| file.may_be(path));
            is_among(&self.asked) && !(self.is_built_in && is_among(&self.asked_for_sheets))
        })
    }

    /// A copy in which the dropped files have taken their places.
    pub fn with(&self, dropped: &[DroppedFile]) -> Result<Workspace> {
        let mut changed = self.clone();
        for file in dropped {
            let place = file.place_among(self.asked.iter().filter(|path| self.files.get(path).is_some()))?;
            // A game finds its maps by searching its folder, so a new one needs a place though nothing asks for it.
            let in_folder = || file.is_a_map().then(|| self.home.with_file_name(file_name(&file.path)));
            if let Some(place) = place.clone().or_else(in_folder) {
                changed.files.insert(&place, file.bytes.clone());
            }
            if place.is_none() || self.spares.contains_key(&name_key(&file.path)) {
                changed.spares.insert(name_key(&file.path), file.bytes.clone());
            }
        }
        Ok(changed)
    }

    pub fn load(&mut self) -> Result<Project> {
        let mut project = self.load_once();
        for _ in 1..MOST_LOADS {
            if !self.place_spares() {
                break;
            }
            project = self.load_once();
        }
        // The page's own game has passed `check` already.
        if let Some(project) = project.as_ref().ok().filter(|_| !self.is_built_in) {
            self.problems.extend(findings::after_loading(project));
        }
        project
    }

    fn load_once(&mut self) -> Result<Project> {
        let mut loader = Loader::new(self.files.clone().into_source());
        loader.reading = ReadOptions { has_stand_ins: true, ..ReadOptions::default() };
        loader.known_as = self.known_as.clone();
        let project = Project::read_by(&mut loader, &self.home, Extensions::new());
        self.problems = loader.problems.to_vec();
        self.asked_for_sheets = loader.sheet_cache.files().into_iter().flat_map(|(_, files)| files).collect();
        self.asked = loader.files.used;
        let mut project = project?;
        project.hero_sheet = loader.hero_sheet;
        Ok(project)
    }

    /// Puts spare files where loading missed them, and says whether there were any.
    fn place_spares(&mut self) -> bool {
        let mut has_placed = false;
        for path in &self.asked {
            let Some(bytes) = self.spares.get(&name_key(path)).filter(|_| !self.files.exists(path)) else {
                continue;
            };
            // A copy that stayed beside `game.toml` would be a second map of the same name.
            let loose = self.home.with_file_name(file_name(path));
            if loose != self.home
                && self.files.get(&loose) == Some(bytes)
                && is_always_a_map(&extension(path))
            {
                self.files.remove(&loose);
            }
            self.files.insert(path, bytes.clone());
            has_placed = true;
        }
        has_placed
    }

    /// The problems, as the page lists them.
    pub fn findings(&self) -> Vec<Json> {
        let mut files = Files::new(self.files.clone().into_source());
        let describe = |(severity, error): &(Severity, Error)| {
            let detail = error.detail();
            json!({
                "isError": *severity != Severity::Warning, "file": detail.file, "line": detail.line,
                "cause": detail.cause, "help": detail.help, "quoted": findings::quoted_line(error, &mut files),
            })
        };
        self.problems.iter().map(describe).collect()
    }
}

fn is_manifest(file: &DroppedFile) -> bool {
    name_key(&file.path) == MANIFEST
}

/// The file of a kind that is in the fewest folders.
fn nearest(dropped: &[DroppedFile], is_wanted: fn(&DroppedFile) -> bool) -> Option<&DroppedFile> {
    dropped.iter().filter(|file| is_wanted(file)).min_by_key(|file| (file.path.iter().count(), &file.path))
}
