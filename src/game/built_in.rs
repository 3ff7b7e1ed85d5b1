//! The games that are inside the crate.

use super::{Extensions, Project};
use crate::content::key;
use crate::error::{Error, Result};
use crate::import::Loader;
use crate::import::files::{DEMO, DEMO_2, Shared};
use crate::import::tiled::ReadOptions;
use std::path::Path;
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
        let load = || Project::read_built_in(FIRST, Shared::from(&DEMO), ReadOptions::default()).0;
        LOADED.get_or_init(|| load().expect("the built-in demo loads")).clone()
    }

    /// A game that is built into the crate: `"demo"` or `"demo-2"`. A program that never calls this does not hold `demo-2`.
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
