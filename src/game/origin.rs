//! The one way in which a name or a path comes to a game.

use super::Project;
use super::built_in::{FIRST, files_of};
use crate::error::Result;
use crate::import::Loader;
use crate::import::tiled::ReadOptions;
use std::path::{Path, PathBuf};

/// Where a game that a command or a case names is.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    BuiltIn(&'static str),
    Path(PathBuf),
}

impl Origin {
    /// What `GAME` means. With none it is the first demo, and a folder wins over a built-in game of its name.
    pub fn of(game: Option<&Path>) -> Origin {
        let Some(path) = game else { return Origin::BuiltIn(FIRST) };
        match files_of(&path.to_string_lossy()) {
            Ok((name, _)) if !path.exists() => Origin::BuiltIn(name),
            _ => Origin::Path(path.to_owned()),
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Origin::BuiltIn(_) => None,
            Origin::Path(path) => Some(path),
        }
    }

    /// Also gives the loader, which knows every problem and every file tried, even when there is no game.
    pub fn read(&self, reading: ReadOptions) -> (Result<Project>, Loader) {
        match self {
            Origin::Path(path) => Project::read_as(path, reading),
            Origin::BuiltIn(name) => {
                let (name, files) = files_of(name).expect("the name of a built-in game");
                Project::read_built_in(name, files, reading)
            }
        }
    }

    pub fn open(&self) -> Result<Project> {
        self.read(ReadOptions::default()).0
    }

    /// As [`Origin::open`], but a bare map's missing pictures do not stop it.
    pub fn open_for_window(&self) -> Result<Project> {
        self.read(ReadOptions { has_stand_ins: true, ..ReadOptions::default() }).0
    }
}
