//! A loaded game, ready to be played any number of times.

use crate::content::Content;
use crate::error::{Error, Result};
use crate::import::files::{ASSETS, Disk, Source};
use crate::import::sheet::SheetSpec;
use crate::import::{self, Level, Loader};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

/// A game's maps, sheets and story, all loaded. It is cheap to clone, and can be shared between threads.
#[derive(Clone)]
pub struct Project {
    pub(crate) content: Arc<Content>,
    /// Where it is, and the files that it was made of. The demo has neither.
    pub(crate) path: Option<PathBuf>,
    pub(crate) files: Arc<BTreeSet<PathBuf>>,
    /// The file that the game gives its hero, for looking through its other characters.
    pub(crate) hero_sheet: Option<SheetSpec>,
    /// What is wrong with it, short of stopping it.
    pub(crate) problems: Arc<[(Level, Error)]>,
}

impl Project {
    /// Loads a folder with a `game.toml`, or a bare Tiled map.
    ///
    /// # Errors
    /// The first problem that stops the game. `tilewalk check` lists them all.
    pub fn load(path: impl AsRef<Path>) -> Result<Project> {
        Project::read(Some(path.as_ref())).0
    }

    /// The demo that is built into the crate.
    pub fn demo() -> Project {
        static DEMO: OnceLock<Project> = OnceLock::new();
        DEMO.get_or_init(|| Project::read(None).0.expect("the built-in demo loads")).clone()
    }

    pub(crate) fn open(path: Option<&Path>) -> Result<Project> {
        path.map_or_else(|| Ok(Project::demo()), Project::load)
    }

    /// Also gives the loader, which knows every problem and every file tried, even when there is no game.
    pub(crate) fn read(path: Option<&Path>) -> (Result<Project>, Loader) {
        let source: &'static dyn Source = if path.is_some() { &Disk } else { &ASSETS };
        let mut loader = Loader::new(source);
        let project = import::load(&mut loader, path.unwrap_or(Path::new("demo"))).map(|content| Project {
            content: Arc::new(content),
            path: path.map(Path::to_owned),
            files: Arc::new(if path.is_some() { loader.files.used.clone() } else { BTreeSet::new() }),
            hero_sheet: loader.hero_sheet.clone().filter(|_| path.is_some()),
            problems: loader.problems.clone().into(),
        });
        let first_problem = || {
            let mut fatal = loader
                .problems
                .iter()
                .filter(|(level, _)| *level == Level::Fatal)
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
        (project.ok_or_else(first_problem), loader)
    }
}

impl std::fmt::Debug for Project {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "Project({})", self.content.title)
    }
}
