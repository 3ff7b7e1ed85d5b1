//! Finds the cases in a folder, and runs them in parallel.

use super::baseline::{Baseline, Comparison, Mismatch};
use super::case::Case;
use super::foreign;
use super::rehash::{self, ReplayCase};
use super::shot::Screenshot;
use crate::content::key;
use crate::error::{Error, Result};
use crate::game::{Game, Origin, Project, Run};
use crate::import::MANIFEST;
use crate::import::files::{self, Disk};
use crate::import::tiled::ReadOptions;
use crate::output::{self, Guard};
use crate::sim::SCREEN;
use rayon::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

pub struct Suite {
    folder: PathBuf,
    cases: Vec<(PathBuf, Result<Case>)>,
    projects: BTreeMap<Origin, Result<Project>>,
    /// Protects every file that any case reads, whether or not the case is run.
    pub guard: Guard,
    /// TOML files that were taken for another tool's by what is in them.
    pub other_tools: Vec<PathBuf>,
    /// Whether a run first gives new hashes to the replays that need them.
    pub rehashes: bool,
    /// Whether failures keep their pictures, for a report.
    pub reports: bool,
}

#[derive(Default)]
pub struct Outcome {
    pub name: String,
    /// Empty if the case passed.
    pub faults: Vec<String>,
    pub updated: bool,
    pub rehashed: bool,
    /// Why a replay that passes keeps its old rules.
    pub note: Option<String>,
    pub mismatch: Option<Mismatch>,
}

impl Suite {
    pub fn find(folder: &Path) -> Suite {
        let mut suite = Suite {
            folder: folder.to_owned(),
            cases: Vec::new(),
            projects: BTreeMap::new(),
            guard: Guard::default(),
            other_tools: Vec::new(),
            rehashes: false,
            reports: false,
        };
        let mut games = Vec::new();
        for path in files::walk(&Disk, folder, &["toml"]) {
            let name = key(&files::file_name(&path));
            if name == MANIFEST {
                games.extend(path.parent().map(|folder| Origin::Path(folder.to_owned())));
            } else if foreign::is_of_a_known_tool(&path) {
                continue;
            } else if foreign::is_foreign(&path) {
                suite.guard.protect([&path]);
                // A sheet's description is ours, so there is nothing to tell of it.
                if !name.ends_with(crate::import::sheet::OWN_FILE) {
                    suite.other_tools.push(path);
                }
            } else {
                let case = if name.ends_with(".new.toml") || name.ends_with(".diff.toml") {
                    Err(Error::new("`.new` and `.diff` are what a failure adds to a name")
                        .in_file(&path)
                        .help("rename the case"))
                } else {
                    Case::read(&path)
                };
                if let Ok(case) = &case {
                    suite.guard.protect(Run::files_read(&case.options));
                    games.push(case.game.clone());
                }
                suite.guard.protect([&path]);
                suite.cases.push((path, case));
            }
        }
        for game in games {
            suite.projects.entry(real(&game)).or_insert_with(|| {
                let (project, loader) = game.read(ReadOptions::default());
                if game.path().is_some() {
                    suite.guard.protect(&loader.files.used);
                }
                project
            });
        }
        suite
    }

    /// A case's name, which is its path within the folder without `.toml`.
    pub fn name_of(&self, case: &Path) -> String {
        case.strip_prefix(&self.folder)
            .unwrap_or(case)
            .with_extension("")
            .to_string_lossy()
            .replace(std::path::MAIN_SEPARATOR, "/")
    }

    pub fn baselines(&self) -> impl Iterator<Item = PathBuf> {
        self.cases.iter().map(|(path, _)| path.with_extension("png"))
    }

    /// Pictures the size of a frame that no case or game uses.
    pub fn strays(&self) -> Vec<PathBuf> {
        let owned: Vec<PathBuf> = self
            .baselines()
            .map(|path| Baseline::at(&path))
            .flat_map(|own| [own.path, own.new, own.diff])
            .collect();
        let is_frame = |path: &PathBuf| {
            image::image_dimensions(path).is_ok_and(|size| size == (SCREEN.x as u32, SCREEN.y as u32))
        };
        let pictures = files::walk(&Disk, &self.folder, &["png"]).into_iter();
        pictures
            .filter(|path| !owned.contains(path) && !self.guard.is_in_use(path) && is_frame(path))
            .collect()
    }

    /// Runs the cases that `chosen` picks, and gives their outcomes in order.
    pub fn run(&self, chosen: impl Fn(&Path) -> bool, update: bool) -> Vec<Outcome> {
        let cases: Vec<_> = self.cases.iter().filter(|(path, _)| chosen(path)).collect();
        let replays: BTreeSet<PathBuf> =
            cases.iter().filter(|_| self.rehashes).filter_map(|(_, case)| replay_of(case)).collect();
        let rehashed: BTreeMap<&PathBuf, Result<bool>> =
            replays.par_iter().map(|file| (file, self.rehash(file, update))).collect();
        let outcome = |(path, case): &&(PathBuf, Result<Case>)| {
            let mut outcome = self.outcome(path, case, update);
            match replay_of(case).and_then(|file| rehashed.get(&file)) {
                Some(Ok(is_new)) => outcome.rehashed = *is_new,
                Some(Err(error)) => {
                    let refusal = format!("the replay is not rehashed: {error}");
                    if outcome.faults.is_empty() {
                        outcome.note = Some(refusal);
                    } else {
                        outcome.faults.push(refusal);
                    }
                }
                None => {}
            }
            outcome
        };
        cases.par_iter().map(outcome).collect()
    }

    /// The games of the cases, less any that cannot be loaded.
    pub fn projects(&self) -> impl Iterator<Item = &Project> {
        self.projects.values().flatten()
    }

    fn project_of(&self, case: &Case) -> Result<&Project> {
        self.projects[&real(&case.game)].as_ref().map_err(Error::clone)
    }

    fn rehash(&self, file: &Path, update: bool) -> Result<bool> {
        let mut replay_cases = Vec::new();
        for (path, case) in self.cases.iter().filter(|(_, case)| replay_of(case).as_deref() == Some(file)) {
            if let Ok(case) = case {
                replay_cases.push(ReplayCase {
                    name: self.name_of(path),
                    path,
                    case,
                    project: self.project_of(case)?,
                });
            }
        }
        rehash::rehash(file, &replay_cases, &self.folder, update)
    }

    fn outcome(&self, path: &Path, case: &Result<Case>, update: bool) -> Outcome {
        let mut outcome = Outcome { name: self.name_of(path), ..Outcome::default() };
        let mut check_frame = || {
            let case = case.as_ref().map_err(Error::clone)?;
            let game = Game::with(self.project_of(case)?, &case.options)?;
            outcome.faults = case.unmet(|| game.state());
            if !case.has_picture {
                return Ok(Comparison::Same);
            }
            // A picture of a wrong state is never accepted.
            let baseline =
                Baseline::at(&path.with_extension("png")).within(&self.folder).reported(self.reports);
            baseline.check_frame(&Screenshot::of(&game), update && outcome.faults.is_empty(), &self.guard)
        };
        match check_frame() {
            Ok(Comparison::Same) => {}
            Ok(Comparison::Updated) => outcome.updated = true,
            Ok(Comparison::Differs(mismatch)) => {
                let accept = if outcome.faults.is_empty() {
                    "run with --update"
                } else {
                    "meet [expect] and run with --update"
                };
                let reasons: String = mismatch.reasons.iter().map(|reason| format!("\n  {reason}")).collect();
                outcome.faults.push(format!(
                    "{}{reasons}\n  help: {}",
                    mismatch.cause,
                    mismatch.help(accept)
                ));
                outcome.mismatch = Some(mismatch);
            }
            Err(error) => outcome.faults.push(error.in_file(path).to_string()),
        }
        outcome
    }
}

fn replay_of(case: &Result<Case>) -> Option<PathBuf> {
    case.as_ref().ok()?.options.replay.as_deref().map(output::real)
}

/// Resolves a game's path, so that every spelling of it gives the same key.
fn real(game: &Origin) -> Origin {
    game.path().map_or(game.clone(), |path| Origin::Path(output::real(path)))
}
