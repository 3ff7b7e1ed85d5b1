//! Plays a game by itself, to find its ending, its errors and its dead ends.
//!
//! It searches over whole `moves`, such as "talk to the elder", which the pilot turns into ordinary input.
//! Worlds with the same `features` are one node of a `graph`, and `novelty` says which nodes are worth expanding. The
//! `scheduler` hands out each `rollout`, a stretch of play from one node, and a `bot` plays it.
//!
//! A first pass takes shortcuts, such as ignoring which bushes are cut. Only a second pass without them can find a game
//! clear of dead ends, and `scope` says how far the search has got.

mod analysis;
mod battle_moves;
mod blame;
mod bot;
mod candidates;
mod combat_moves;
mod dead_ends;
mod dodging;
mod edge_moves;
mod errands;
mod features;
mod findings;
mod game_over;
mod graph;
mod jams;
mod moment;
mod move_record;
mod moves;
mod novelty;
#[cfg(feature = "cli")]
mod page;
mod party_features;
mod party_moves;
mod playthrough;
mod probe;
mod push_plans;
mod read_features;
mod region;
mod retry;
mod rollout;
#[cfg(feature = "cli")]
mod route;
mod run_move;
mod scheduler;
mod scope;
mod search;
mod shorten;
mod suspects;
mod text;
mod worlds;

pub use findings::{Finding, Findings};
#[cfg(feature = "cli")]
pub use route::Route;
pub use scope::DeadEndVerdict;

use crate::error::{Error, Result};
use crate::game::{Game, Options, Project, Replay, Run};
use crate::sim::Sim;
use analysis::Analysis;
use bot::Position;
use scheduler::Scheduler;
use std::path::Path;
use std::time::{Duration, Instant};

/// A run is a minute of play.
const TICKS_OF_A_RUN: u64 = 1800;
/// The share of the time that is kept for shortening what has been found.
const SHORTENING_TIME: f64 = 0.1;
/// The ticks that shortening may take after the last run.
const SHORTENING_WORK: u64 = 2_000_000;

/// Plays a game by itself, as `tilewalk explore` does. It uses all the threads of the current rayon pool.
///
/// ```no_run
/// use tilewalk::{Explorer, Project};
///
/// let found = Explorer::new(&Project::load("my-game")?).runs(2000).run()?;
/// assert!(found.passed(), "{found}");
/// # Ok::<(), tilewalk::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Explorer {
    project: Project,
    options: Options,
    budget: Budget,
    until: Option<(String, String)>,
}

#[derive(Clone, Copy, Debug)]
enum Budget {
    Time(Duration),
    Runs(u64),
}

/// How far the explorer has got.
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(crate) struct Progress {
    /// The share of the budget that is spent, from 0 to 1.
    pub share: f64,
    pub has_ending: bool,
    pub errors: usize,
    pub dead_ends: usize,
    /// The number of story lines reached, and the number in all.
    pub lines: [usize; 2],
}

impl Explorer {
    /// Makes an explorer that starts a new game with seed 0, and takes at most 30 seconds.
    pub fn new(project: &Project) -> Explorer {
        let budget = Budget::Time(Duration::from_secs(30));
        Explorer { project: project.clone(), options: Options::new(), budget, until: None }
    }

    /// How the game starts. The seed is the search's too, and any input or replay is played first.
    pub fn options(self, options: Options) -> Explorer {
        Explorer { options, ..self }
    }

    /// Takes at most this long.
    pub fn time(self, time: Duration) -> Explorer {
        Explorer { budget: Budget::Time(time), ..self }
    }

    /// Plays at most so many minutes of the game, in place of a time. The result is then the same on every machine.
    pub fn runs(self, runs: u64) -> Explorer {
        Explorer { budget: Budget::Runs(runs), ..self }
    }

    /// Looks for a story variable to have a value, in place of the ending.
    pub fn until(self, name: impl Into<String>, value: impl ToString) -> Explorer {
        Explorer { until: Some((name.into(), value.to_string())), ..self }
    }

    /// Explores. It stops early if nothing is left to try.
    ///
    /// # Errors
    /// If an option or the goal is wrong, or the options' own input fails. What is wrong with the game is a finding.
    pub fn run(&self) -> Result<Findings> {
        self.run_watched(&|| false, |_| {})
    }

    /// Explores and reports its progress. When `is_interrupted` turns true, it returns the findings so far.
    pub(crate) fn run_watched(
        &self,
        is_interrupted: &(dyn Fn() -> bool + Sync),
        mut show: impl FnMut(Progress),
    ) -> Result<Findings> {
        let began = Instant::now();
        let (first, history) = self.begin()?;
        let quick = self.analyse(&first.sim, false)?;
        let thorough = self.analyse(&first.sim, true)?;
        let analysis = if quick.shortcuts().is_empty() { &thorough } else { &quick };
        let lines = analysis.content.story.as_ref().map(|story| story.program.lines()).unwrap_or_default();

        let stop =
            || is_interrupted() || matches!(self.budget, Budget::Time(time) if began.elapsed() >= time);
        let start = Position { world: first.sim.world.clone(), watch: Default::default() };
        let (mut scheduler, opening) =
            Scheduler::new(analysis, &thorough, &start, &history.inputs, history.start.seed, &stop);
        let mut reached = 0;
        let mut counted_at = 0;
        let mut is_complete = false;
        while !stop() && !is_complete {
            let share = match self.budget {
                Budget::Time(time) => began.elapsed().as_secs_f64() / time.as_secs_f64(),
                Budget::Runs(runs) => {
                    scheduler.work as f64 / runs.saturating_mul(TICKS_OF_A_RUN).max(1) as f64
                }
            };
            if share >= 1.0 {
                break;
            }
            if scheduler.work >= counted_at {
                counted_at = scheduler.work + (lines.len() as u64).max(10_000);
                let ops = &scheduler.shared.reached.ops;
                reached = lines.values().filter(|own| own.iter().any(|&op| ops[op as usize])).count();
                let errors = scheduler.errors.len();
                let dead_ends = scheduler.standing_dead_ends().count();
                show(Progress {
                    share,
                    has_ending: scheduler.ending.is_some(),
                    errors,
                    dead_ends,
                    lines: [reached, lines.len()],
                });
            }
            let is_late = matches!(self.budget, Budget::Time(_)) && share > 1.0 - SHORTENING_TIME;
            if !(is_late && scheduler.shorten()) {
                is_complete = !scheduler.round(reached == lines.len());
            }
        }
        let limit = scheduler.work + SHORTENING_WORK;
        while !stop() && scheduler.work < limit && scheduler.shorten() {}
        let prefix = findings::ReplayPrefix { game: first, start: history.start, inputs: opening };
        Findings::of(&scheduler, prefix, &lines, self.until.as_ref(), is_complete)
    }

    /// The game at its start, and the input that the options play from there.
    fn begin(&self) -> Result<(Game, Replay)> {
        if self.options.record.is_some() {
            let error = Error::new("`record` cannot go with `explore`");
            return Err(error.help("each finding has its own replay, which -o DIR writes").usage());
        }
        let mut run = Run::new(&self.project, &self.options)?;
        let first = run.game.clone();
        run.keep_history();
        run.play_to_end()?;
        Ok((first, run.history.take().unwrap_or_default()))
    }

    fn analyse(&self, sim: &Sim, is_thorough: bool) -> Result<Analysis> {
        Analysis::of(sim, self.home().to_owned(), self.until.as_ref(), is_thorough).map_err(Error::usage)
    }

    /// The folder that the game's files are named from.
    fn home(&self) -> &Path {
        match self.project.path.as_deref() {
            Some(path) if path.is_file() => path.parent().unwrap_or(path),
            Some(path) => path,
            None => self
                .project
                .content
                .story
                .as_ref()
                .and_then(|story| story.path.parent())
                .unwrap_or(Path::new("")),
        }
    }
}
