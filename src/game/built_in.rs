//! The games that are inside the crate, and the one way in which a name or a path comes to a game.

use super::Project;
use crate::content::key;
use crate::error::{Error, Result};
use crate::import::Loader;
use crate::import::files::{DEMO, DEMO_2, Shared};
use crate::import::tiled::Reading;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

pub const FIRST: &str = "demo";
pub const SECOND: &str = "demo-2";

/// Whatever calls this carries both games in its program.
pub fn files_of(name: &str) -> Result<(&'static str, Shared)> {
    match key(name).as_str() {
        FIRST => Ok((FIRST, Shared::from(&DEMO))),
        SECOND => Ok((SECOND, Shared::from(&DEMO_2))),
        _ => Err(Error::unknown("built-in game", name, [FIRST, SECOND])),
    }
}

impl Project {
    /// The first of the games that are built into the crate.
    pub fn demo() -> Project {
        static LOADED: OnceLock<Project> = OnceLock::new();
        let load = || Project::read_built_in(FIRST, Shared::from(&DEMO), Reading::default()).0;
        LOADED.get_or_init(|| load().expect("the built-in demo loads")).clone()
    }

    /// A game that is built into the crate: `"demo"` or `"demo-2"`. A program that never calls this does not hold `demo-2`.
    ///
    /// # Errors
    /// If no game has that name.
    pub fn built_in(name: &str) -> Result<Project> {
        let (name, files) = files_of(name)?;
        Project::read_built_in(name, files, Reading::default()).0
    }
}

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
    pub fn read(&self, reading: Reading) -> (Result<Project>, Loader) {
        match self {
            Origin::Path(path) => Project::read_as(path, reading),
            Origin::BuiltIn(name) => {
                let (name, files) = files_of(name).expect("the name of a built-in game");
                Project::read_built_in(name, files, reading)
            }
        }
    }

    pub fn open(&self) -> Result<Project> {
        self.read(Reading::default()).0
    }

    /// As [`Origin::open`], but a bare map's missing pictures do not stop it.
    pub fn open_for_window(&self) -> Result<Project> {
        self.read(Reading { has_stand_ins: true, ..Reading::default() }).0
    }
}
