//! A loaded game, ready to be played any number of times.

use super::Extensions;
use crate::content::Content;
use crate::content::{Media, key};
use crate::error::{Error, Result};
use crate::import::archive::Archive;
use crate::import::files::{Disk, Shared, file_name};
use crate::import::sheet::SheetSpec;
use crate::import::tiled::ReadOptions;
use crate::import::{self, Loader, MapCache, Severity, SheetCache};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

/// A game's maps, sheets and story, all loaded. It is cheap to clone, and can be shared between threads.
#[derive(Clone)]
pub struct Project {
    pub(crate) content: Arc<Content>,
    /// Where it is, and the files that it was made of. A built-in game has neither, but a name.
    pub(crate) path: Option<PathBuf>,
    pub(crate) files: Arc<BTreeSet<PathBuf>>,
    pub(crate) built_in: Option<&'static str>,
    /// What it was read from, and its `game.toml` or bare map there.
    pub(crate) source: Shared,
    pub(crate) home: PathBuf,
    /// It was read from an archive, and so is for playing.
    pub(crate) is_export: bool,
    /// The file that the game gives its hero, for looking through its other characters.
    #[cfg_attr(not(any(feature = "cli", feature = "page")), expect(dead_code))]
    pub(crate) hero_sheet: Option<SheetSpec>,
    /// What is wrong with it, short of stopping it.
    pub(crate) problems: Arc<[(Severity, Error)]>,
    /// How its maps were read.
    pub(crate) reading: ReadOptions,
    pub(crate) extensions: Extensions,
    /// What a reload can take over.
    map_cache: Option<Arc<MapCache>>,
    sheet_cache: Arc<SheetCache>,
    /// The same game read in other ways and languages, each loaded when it is first asked for.
    others: Arc<Mutex<BTreeMap<(ReadOptions, String), Project>>>,
}

impl Project {
    /// Loads a folder with a `game.toml`, a bare Tiled map, or a `.tilewalk` file.
    ///
    /// # Errors
    /// The first problem that stops the game. `tilewalk check` lists them all.
    pub fn load(path: impl AsRef<Path>) -> Result<Project> {
        Project::load_with(path, Extensions::new())
    }

    /// Loads a game whose story uses orders and functions of your own.
    ///
    /// # Errors
    /// As [`Project::load`], or if the form of an order cannot be read.
    pub fn load_with(path: impl AsRef<Path>, extensions: Extensions) -> Result<Project> {
        Project::read_from_disk(path.as_ref(), Loader::new(&Disk), extensions).0
    }

    /// Opens the bytes of a `.tilewalk` file, or of a zip of a game's folder, as from `include_bytes!`.
    ///
    /// # Errors
    /// As [`Project::load_with`].
    pub fn from_bytes(bytes: &[u8], extensions: Extensions) -> Result<Project> {
        Project::read_archive(&mut Loader::new(&Disk), Archive::unpack(bytes)?, extensions)
    }

    /// The mistakes that do not stop the game, but on which `tilewalk check` fails, such as an order that names nobody.
    pub fn errors(&self) -> impl Iterator<Item = &Error> {
        self.problems.iter().filter(|(severity, _)| *severity != Severity::Warning).map(|(_, error)| error)
    }

    /// What `tilewalk check` only warns of.
    pub fn warnings(&self) -> impl Iterator<Item = &Error> {
        self.problems.iter().filter(|(severity, _)| *severity == Severity::Warning).map(|(_, error)| error)
    }

    /// The bytes of the file for a name that [`Game::sounds`](crate::Game::sounds) gives.
    pub fn sound(&self, name: &str) -> Option<&[u8]> {
        self.content.sounds.get(&key(name)).map(AsRef::as_ref)
    }

    /// Reads the file for a name that [`Game::music`](crate::Game::music) gives.
    ///
    /// # Errors
    /// If the game has no such tune, or its file can no longer be read.
    pub fn music(&self, name: &str) -> Result<Vec<u8>> {
        let tunes = &self.content.music;
        let path = tunes.get(&key(name)).ok_or_else(|| Error::unknown("music", name, tunes.keys()))?;
        Ok(self.tune(path)?.as_ref().to_vec())
    }

    /// The codes of the game's languages. The first is the one that it is written in, and the others are its `lang/*.po`.
    pub fn languages(&self) -> impl Iterator<Item = &str> {
        self.content.language.all.iter().map(|own| own.code.as_str())
    }

    /// The same game in one of its [languages](Project::languages). Its [errors](Project::errors) and warnings then include
    /// those of the translation.
    ///
    /// # Errors
    /// If the game has no such language, or its PO file or font cannot be read.
    pub fn in_language(&self, code: &str) -> Result<Project> {
        self.read_anew(self.reading.clone(), code)
    }

    /// The same game, with its maps read in this way and in this language.
    pub(super) fn read_anew(&self, reading: ReadOptions, code: &str) -> Result<Project> {
        let language = &self.content.language;
        let code = language.code_of(language.named(code)?);
        if reading == self.reading && code == language.code() {
            return Ok(self.clone());
        }
        let way = (reading.clone(), code.to_owned());
        // The lock is not held while loading, when this thread may take up another case of the same game.
        let others = || self.others.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = others().get(&way) {
            return Ok(known.clone());
        }
        let mut loader = Loader::new(self.source.clone());
        if reading == self.reading {
            loader.map_cache = self.map_cache.clone();
        }
        loader.sheet_cache = SheetCache::clone(&self.sheet_cache);
        loader.reading = reading;
        loader.translator.wanted = wanted(code);
        loader.known_as = Some((self.content.id.clone(), self.content.title.clone()));
        let read = Project::read_by(&mut loader, &self.home, self.extensions.clone())?;
        let project = Project {
            content: read.content,
            problems: read.problems,
            reading: read.reading,
            map_cache: read.map_cache,
            others: Arc::default(),
            ..self.clone()
        };
        others().insert(way, project.clone());
        Ok(project)
    }

    /// Also gives the loader, which knows every problem and every file tried, even when there is no game.
    #[cfg(feature = "cli")]
    pub(crate) fn read_as(path: &Path, reading: ReadOptions) -> (Result<Project>, Loader) {
        Project::read_from_disk(path, Loader { reading, ..Loader::new(&Disk) }, Extensions::new())
    }

    /// Reads the game at `path` again, and takes over the maps and sheets that have not changed.
    #[cfg(feature = "cli")]
    pub(crate) fn read_again(&self, path: &Path) -> (Result<Project>, Loader) {
        let mut loader = Loader {
            reading: self.reading.clone(),
            map_cache: self.map_cache.clone(),
            sheet_cache: SheetCache::clone(&self.sheet_cache),
            ..Loader::new(&Disk)
        };
        loader.translator.wanted = wanted(self.content.language.code());
        Project::read_from_disk(path, loader, self.extensions.clone())
    }

    fn read_from_disk(path: &Path, mut loader: Loader, extensions: Extensions) -> (Result<Project>, Loader) {
        let project = match Archive::in_file(path) {
            Ok(None) => Project::read_by(&mut loader, path, extensions).map(|project| Project {
                files: Arc::new(loader.files.used.clone()),
                hero_sheet: loader.hero_sheet.clone(),
                ..project
            }),
            Ok(Some(archive)) => {
                loader.known_as = Some((import::id::id_from(path), file_name(&path.with_extension(""))));
                let files = Arc::new([path.to_owned()].into());
                Project::read_archive(&mut loader, archive, extensions)
                    .map(|project| Project { files, ..project })
            }
            Err(error) => {
                loader.problems.extend([(Severity::Fatal, error.clone().in_file(path))]);
                Err(error.in_file(path))
            }
        };
        (project.map(|project| Project { path: Some(path.to_owned()), ..project }), loader)
    }

    /// Whether it is a folder or a map on the disk, and neither an archive nor built in.
    pub(super) fn is_on_disk(&self) -> bool {
        self.path.is_some() && !self.is_export
    }

    /// Reads one of the files of [`Content::music`].
    pub(crate) fn tune(&self, path: &Path) -> Result<Media> {
        let bytes = self.source.read(path).map_err(|error| error.in_file(path))?;
        Ok(Media { path: path.to_owned(), bytes: bytes.into() })
    }

    fn read_archive(loader: &mut Loader, archive: Archive, extensions: Extensions) -> Result<Project> {
        let start = archive.start.clone();
        if let Some(about) = archive.about.clone() {
            loader.known_as = Some((about.id, about.title));
        }
        loader.files.source = archive.files.into_source();
        Project::read_by(loader, &start, extensions).map(|project| Project { is_export: true, ..project })
    }

    pub(crate) fn read_by(loader: &mut Loader, path: &Path, extensions: Extensions) -> Result<Project> {
        if let Some(fault) = extensions.fault {
            return Err(fault);
        }
        let project = import::load(loader, path, extensions.commands.vocabulary()).map(|content| Project {
            content: Arc::new(content),
            path: None,
            built_in: None,
            files: Arc::default(),
            source: loader.files.source.clone(),
            home: loader.home.clone(),
            is_export: false,
            extensions,
            hero_sheet: None,
            problems: loader.problems.to_vec().into(),
            reading: loader.reading.clone(),
            map_cache: loader.map_cache.clone(),
            sheet_cache: Arc::new(loader.sheet_cache.clone()),
            others: Arc::default(),
        });
        let first_problem = || {
            let mut fatal = loader
                .problems
                .iter()
                .filter(|(severity, _)| *severity == Severity::Fatal)
                .map(|(_, error)| error.clone());
            let first = fatal.next().unwrap_or_else(|| Error::new("the game has no map"));
            match (fatal.count(), first.detail().help.clone()) {
                (0, _) => first,
                (more, help) => first.help(format!(
                    "{}`tilewalk check` lists {more} more",
                    help.map(|help| help + "; ").unwrap_or_default()
                )),
            }
        };
        project.ok_or_else(first_problem)
    }
}

/// The language that a loader should want. The game's own has the empty code.
fn wanted(code: &str) -> Option<String> {
    Some(code.to_owned()).filter(|code| !code.is_empty())
}

impl std::fmt::Debug for Project {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "Project({})", self.content.title)
    }
}
