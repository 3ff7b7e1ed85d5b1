//! Finds the cases in a folder, and runs them in parallel.

use super::case::{Case, GameFinder};
use super::coverage::Reached;
use super::film::Film;
use super::foreign;
use super::older::{OlderCopies, Wanted};
use super::play::{Play, Verdict};
use super::policy::{self, Accept, Policy};
use super::rehash::{self, ReplayCase};
use crate::content::key;
use crate::error::{Error, Result};
use crate::game::{Origin, Project, Run};
use crate::import::MANIFEST;
use crate::import::files::{self, Disk, Files};
use crate::import::tiled::ReadOptions;
use crate::output::{self, Guard};
use crate::sim::SCREEN;
use rayon::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

pub struct Suite {
    folder: PathBuf,
    write_root: PathBuf,
    /// In the order of their paths.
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
    /// Whether each case notes what it reaches.
    pub measures_coverage: bool,
    /// What an update accepts.
    pub accept: Accept,
    pub older: OlderCopies,
    /// Every file that the games and the cases' options read, or looked for in vain.
    pub inputs: BTreeSet<PathBuf>,
}

#[derive(Default)]
pub struct Outcome {
    pub name: String,
    pub path: PathBuf,
    /// A message for each way in which the case failed.
    pub faults: Vec<String>,
    /// Those of the faults that no update can accept.
    pub errors: Vec<String>,
    pub rehashed: bool,
    /// Why a replay that passes keeps its old rules.
    pub note: Option<String>,
    pub verdict: Verdict,
    /// The state in which the play failed, as JSON.
    pub state: Option<String>,
    /// The case's game, and what the case reached of it.
    pub coverage: Option<(Origin, Reached)>,
    pub time: Duration,
}

impl Outcome {
    pub fn passed(&self) -> bool {
        self.faults.is_empty()
    }
}

impl Suite {
    pub fn find(folder: &Path) -> Suite {
        let mut suite = Suite {
            folder: folder.to_owned(),
            write_root: output::real(&Path::new(".").join(folder)),
            cases: Vec::new(),
            projects: BTreeMap::new(),
            guard: Guard::default(),
            other_tools: Vec::new(),
            rehashes: false,
            reports: false,
            measures_coverage: false,
            accept: Accept::Everything,
            older: OlderCopies::new(folder),
            inputs: BTreeSet::new(),
        };
        let mut games = Vec::new();
        let mut finder = GameFinder::default();
        for path in files::walk(&Disk, folder, &["toml"]) {
            let name = key(&files::file_name(&path));
            if name == MANIFEST {
                games.extend(path.parent().map(|folder| Origin::Path(folder.to_owned())));
            } else if foreign::is_of_a_known_tool(&path) {
                continue;
            } else if foreign::is_foreign(&path) {
                suite.guard.protect([&path]);
                // A sheet's description is ours, so there is nothing to tell of it.
                if !name.ends_with(crate::import::sheet::DESCRIPTION_SUFFIX) {
                    suite.other_tools.push(path);
                }
            } else {
                let case = if name.ends_with(".new.toml") || name.ends_with(".diff.toml") {
                    Err(Error::new("`.new` and `.diff` are what a failure adds to a name")
                        .in_file(&path)
                        .help("rename the case"))
                } else {
                    Case::read_among(&path, &mut finder)
                };
                if let Ok(case) = &case {
                    suite.inputs.extend(Run::files_read(&case.options));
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
                    suite.inputs.extend(loader.files.used);
                }
                project
            });
        }
        suite.guard.protect(&suite.inputs);
        suite
    }

    /// A case's name, which is its path within the folder without `.toml`.
    pub fn name_of(&self, case: &Path) -> String {
        self.file_name_of(&case.with_extension(""))
    }

    /// A file's path within the folder.
    pub fn file_name_of(&self, file: &Path) -> String {
        let within = file.strip_prefix(&self.folder).unwrap_or(file);
        within.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
    }

    pub fn baselines(&self) -> impl Iterator<Item = PathBuf> {
        self.cases.iter().flat_map(|(path, case)| match case {
            Ok(case) => case.baselines(),
            Err(_) => vec![path.with_extension("png"), path.with_extension("film")],
        })
    }

    /// Films, and pictures the size of a frame, that no case, game or test in Rust uses. They are only listed, never removed.
    pub fn strays(&self) -> Vec<PathBuf> {
        let mut owned = BTreeSet::from_iter(self.baselines());
        owned.extend(self.baselines().flat_map(|baseline| policy::leftovers(&baseline)));
        let is_frame = |path: &PathBuf| {
            image::image_dimensions(path).is_ok_and(|size| size == (SCREEN.x as u32, SCREEN.y as u32))
        };
        let is_baseline = |path: &PathBuf| {
            if files::extension(path) == "film" { Film::is_in(path) } else { is_frame(path) }
        };
        let mut strays = files::walk(&Disk, &self.folder, &["png", "film"]);
        strays.retain(|path| !owned.contains(path) && !self.guard.is_in_use(path) && is_baseline(path));
        if !strays.is_empty() {
            let named = names_in_rust(&self.folder);
            strays.retain(|path| !named.contains(stem_of(&files::file_name(path))));
        }
        strays
    }

    /// Runs the cases that `chosen` picks, and gives their outcomes in order.
    pub fn run(&self, chosen: impl Fn(&Path) -> bool, update: bool) -> Vec<Outcome> {
        let cases: Vec<_> = self.cases.iter().filter(|(path, _)| chosen(path)).collect();
        let replays: BTreeSet<PathBuf> =
            cases.iter().filter(|_| self.rehashes).filter_map(|(_, case)| replay_of(case)).collect();
        let rehashed: BTreeMap<&PathBuf, Result<bool>> = replays
            .par_iter()
            .map(|file| (file, self.rehash(file, update && self.accept == Accept::Everything)))
            .collect();
        let outcome = |(path, case): &&(PathBuf, Result<Case>)| {
            let mut outcome = self.outcome(path, case, update);
            match replay_of(case).and_then(|file| rehashed.get(&file)) {
                Some(Ok(is_new)) => outcome.rehashed = *is_new,
                Some(Err(error)) => {
                    let refusal = format!("the replay is not rehashed: {error}");
                    if outcome.passed() {
                        outcome.note = Some(refusal);
                    } else {
                        outcome.faults.push(refusal.clone());
                        outcome.errors.push(refusal);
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

    /// The game that an outcome's coverage is of.
    pub fn project(&self, game: &Origin) -> Option<&Project> {
        self.projects.get(game)?.as_ref().ok()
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
        let began = Instant::now();
        let mut outcome = Outcome { name: self.name_of(path), path: path.to_owned(), ..Outcome::default() };
        let checked =
            case.as_ref().map_err(Error::clone).and_then(|case| self.check(case, update, &mut outcome));
        let errors = checked.err().into_iter().chain(outcome.verdict.errors.drain(..));
        outcome.errors.extend(errors.map(|error| error.in_file(path).to_string()));

        outcome.faults = outcome.errors.clone();
        let accept = if outcome.errors.is_empty() {
            "run with --update"
        } else {
            "mend the rest and run with --update"
        };
        for mismatch in &outcome.verdict.mismatches {
            let file = files::file_name(&mismatch.path);
            let is_checkpoint = !mismatch.is_film() && mismatch.path != path.with_extension("png");
            let subject = if is_checkpoint { format!("{file}: ") } else { String::new() };
            outcome.faults.push(format!(
                "{subject}{}\n  help: {}",
                mismatch.explanation(),
                mismatch.help(accept)
            ));
        }
        outcome.time = began.elapsed();
        outcome
    }

    fn check(&self, case: &Case, update: bool, outcome: &mut Outcome) -> Result<()> {
        let path = &outcome.path;
        self.check_names(path, case)?;
        let project = self.project_of(case)?;
        let mut reached = self.measures_coverage.then(Reached::default);
        let play = Play::of(Run::new(project, &case.options)?, case.files.has_film, |game| {
            reached.iter_mut().for_each(|reached| reached.watch(game));
        });
        outcome.coverage = reached.map(|reached| (real(&case.game), reached));
        outcome.errors = case.unmet(&play);

        let policy = Policy {
            // A picture of a wrong state is never accepted.
            accept: if update && outcome.errors.is_empty() { &self.accept } else { &Accept::Nothing },
            guard: &self.guard,
            write_root: Some(&self.write_root),
            is_reported: self.reports,
        };
        let find_old = |checksums: &[u32]| self.older.find(&Wanted { path, case, project, checksums });
        outcome.verdict = play.compare(&case.files, &find_old, &policy);
        if let Some(failure) = play.failure {
            outcome.errors.push(outcome.verdict.failure_text(&failure.in_file(path)));
            outcome.state = Some(play.game.state().to_json());
        }
        Ok(())
    }

    /// Refuses a checkpoint whose picture would be the baseline of another case.
    fn check_names(&self, path: &Path, case: &Case) -> Result<()> {
        for baseline in case.baselines() {
            let rival = baseline.with_extension("toml");
            if rival.file_stem() != path.file_stem()
                && self.cases.binary_search_by_key(&&rival, |(other, _)| other).is_ok()
            {
                let name = files::file_name(&baseline);
                return Err(Error::new(format!("`{name}` is the baseline of another case too"))
                    .help("rename that case or the checkpoint"));
            }
        }
        Ok(())
    }
}

/// The stem of each string in the folder's Rust files, taken as a path. A test in Rust names its baselines so.
fn names_in_rust(folder: &Path) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for file in files::walk(&Disk, folder, &["rs"]) {
        let code = Files::new(&Disk).text(&file).unwrap_or_default();
        let file_names = code.split('"').filter_map(|text| text.rsplit('/').next());
        names.extend(file_names.map(|name| stem_of(name).to_owned()));
    }
    names
}

/// What the names of one play's files share: `a` for `a.png`, `a@door.png`, `a.film` and `a.film.new.png`.
fn stem_of(name: &str) -> &str {
    let name = name.split_once('@').map_or(name, |(stem, _)| stem);
    [".png", ".new", ".diff", ".film"].iter().fold(name, |name, end| name.strip_suffix(end).unwrap_or(name))
}

fn replay_of(case: &Result<Case>) -> Option<PathBuf> {
    case.as_ref().ok()?.options.replay.as_deref().map(output::real)
}

/// Resolves a game's path, so that every spelling of it gives the same key.
fn real(game: &Origin) -> Origin {
    game.path().map_or(game.clone(), |path| Origin::Path(output::real(path)))
}
