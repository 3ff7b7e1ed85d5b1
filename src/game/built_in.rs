//! The games that are inside the crate.

use super::{Extensions, Project};
use crate::content::key;
use crate::error::{Error, Result};
use crate::import::Loader;
use crate::import::files::{Bytes, DEMO, DEMO_2, DEMO_3, FileStamp, Shared, Source};
use crate::import::tiled::ReadOptions;
use include_dir::Dir;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

pub const FIRST: &str = "demo";
pub const SECOND: &str = "demo-2";
pub const THIRD: &str = "demo-3";
pub const ALL: [&str; 3] = [FIRST, SECOND, THIRD];

/// How the third game's files name the folders of the other two, from which it borrows tiles, sheets and sound.
pub const NEIGHBOURS: [&str; 2] = ["../demo/", "../demo-2/"];

/// The third game's folder, with the other two beside it as they are in `assets`.
struct AmongNeighbours;

impl AmongNeighbours {
    fn locate(path: &Path) -> (&'static Dir<'static>, &Path) {
        let mut neighbours = NEIGHBOURS.into_iter().zip([DEMO, DEMO_2]);
        let borrowed =
            neighbours.find_map(|(prefix, folder)| Some((folder, path.strip_prefix(prefix).ok()?)));
        borrowed.unwrap_or((DEMO_3, path))
    }
}

impl Source for AmongNeighbours {
    fn read(&self, path: &Path) -> Result<Bytes> {
        let (folder, path) = Self::locate(path);
        folder.read(path)
    }

    fn stamp(&self, _: &Path) -> Option<FileStamp> {
        Some(FileStamp::BuiltIn)
    }

    fn exists(&self, path: &Path) -> bool {
        let (folder, path) = Self::locate(path);
        folder.exists(path)
    }

    fn is_folder(&self, path: &Path) -> bool {
        let (folder, path) = Self::locate(path);
        folder.is_folder(path)
    }

    fn list(&self, path: &Path) -> Vec<(PathBuf, bool)> {
        let (folder, within) = Self::locate(path);
        let entries = folder.list(within).into_iter();
        entries
            .map(|(entry, is_folder)| (path.join(entry.file_name().unwrap_or_default()), is_folder))
            .collect()
    }

    /// A borrowed file counts as one of the game's own, at the place that it has in a copy of the game.
    fn resolve(&self, path: &Path) -> PathBuf {
        Self::locate(path).1.to_owned()
    }
}

/// Whatever calls this carries all the games in its program.
pub fn files_of(name: &str) -> Result<(&'static str, Shared)> {
    match key(name).as_str() {
        FIRST => Ok((FIRST, Shared::from(&DEMO))),
        SECOND => Ok((SECOND, Shared::from(&DEMO_2))),
        THIRD => Ok((THIRD, Shared::from(&AmongNeighbours))),
        _ => Err(Error::unknown("built-in game", name, ALL)),
    }
}

impl Project {
    /// The first of the games that are built into the crate.
    pub fn demo() -> Project {
        static LOADED: OnceLock<Project> = OnceLock::new();
        let load = || Project::read_built_in(FIRST, Shared::from(&DEMO), ReadOptions::default()).0;
        LOADED.get_or_init(|| load().expect("the built-in demo loads")).clone()
    }

    /// A game that is built into the crate: `"demo"`, `"demo-2"` or `"demo-3"`. A program that never calls this holds
    /// neither of the last two.
    ///
    /// # Errors
    /// If no game has that name.
    pub fn built_in(name: &str) -> Result<Project> {
        let (name, files) = files_of(name)?;
        Project::read_built_in(name, files, ReadOptions::default()).0
    }

    pub(super) fn read_built_in(
        name: &'static str,
        files: Shared,
        reading: ReadOptions,
    ) -> (Result<Project>, Loader) {
        let mut loader = Loader::new(files);
        loader.reading = reading;
        let mut project = Project::read_by(&mut loader, Path::new(""), Extensions::new());
        if let Ok(project) = &mut project {
            project.built_in = Some(name);
        }
        (project, loader)
    }
}
