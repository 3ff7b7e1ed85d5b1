//! Plays a run to its end, and compares its checkpoints, its last frame and its film with what is stored.

use super::baseline;
use super::film_check::{self, FindOld};
use super::mismatch::{Comparison, Exhibit, Mismatch};
use super::policy::{Accept, Policy};
use super::shot::Screenshot;
use super::take::Take;
use crate::error::{Error, Result};
use crate::game::{Game, Run};
use crate::output::OutputKind;
use std::path::PathBuf;

/// The names of the files that belong to one play.
#[derive(Clone, Debug)]
pub struct PlayFiles {
    /// The path of the case without `.toml`.
    pub stem: PathBuf,
    /// Whether the checkpoints and the last frame have baselines.
    pub has_pictures: bool,
    pub has_film: bool,
}

impl PlayFiles {
    fn with(&self, ending: &str) -> PathBuf {
        let mut name = self.stem.clone().into_os_string();
        name.push(ending);
        name.into()
    }

    /// The baseline of a checkpoint, or of the last frame.
    pub fn picture(&self, checkpoint: Option<&str>) -> PathBuf {
        self.with(&checkpoint.map_or(".png".to_owned(), |name| format!("@{name}.png")))
    }

    pub fn film(&self) -> PathBuf {
        self.with(".film")
    }

    /// Where a play that fails leaves its state.
    fn state(&self) -> PathBuf {
        self.with(".new.json")
    }
}

pub struct Play {
    /// The game as the play left it, at its end or at its failure.
    pub game: Game,
    pub checkpoints: Vec<(String, Game)>,
    pub take: Option<Take>,
    /// An unmet goal, a failed script, a diverged replay, or a checkpoint that `ticks` cut off.
    pub failure: Option<Error>,
}

/// What comparing a play has found.
#[derive(Default)]
pub struct Verdict {
    pub mismatches: Vec<Mismatch>,
    /// What could not be read or written.
    pub errors: Vec<Error>,
    pub is_updated: bool,
    pub is_refreshed: bool,
    /// The frame at which the play failed, and the files that hold it and its state.
    pub last_frame: Option<Exhibit>,
    pub left: Vec<PathBuf>,
}

impl Play {
    /// `watch` is shown the game at its start and after each tick.
    pub fn of(mut run: Run, is_filmed: bool, mut watch: impl FnMut(&mut Game)) -> Play {
        let mut take = is_filmed.then(|| Take::new(&run.game));
        let played = run.play_out_with(|game| {
            watch(game);
            if let Some(take) = &mut take {
                take.film(game);
            }
            Ok(())
        });
        let cut_off = run.next_checkpoint().map(|name| {
            Error::new(format!("the play ends at tick {}, before `snap {name}`", run.played))
                .help("raise `ticks`, or leave it out")
        });
        Play { failure: played.err().or(cut_off), game: run.game, checkpoints: run.checkpoints, take }
    }

    /// Nothing of a play that has failed is accepted, whatever the policy says.
    pub fn compare(&self, files: &PlayFiles, find_old: FindOld, policy: &Policy) -> Verdict {
        let is_whole = self.failure.is_none();
        let policy = &Policy { accept: if is_whole { policy.accept } else { &Accept::Nothing }, ..*policy };
        let mut verdict = Verdict::default();
        for (name, game) in self.checkpoints.iter().filter(|_| files.has_pictures) {
            verdict.add(baseline::check(&files.picture(Some(name)), &Screenshot::of(game), policy));
        }
        let last = files.picture(None);
        if is_whole {
            verdict.errors.extend(policy.remove(&files.state(), OutputKind::States).err());
            verdict.add(match files.has_pictures {
                true => baseline::check(&last, &Screenshot::of(&self.game), policy),
                false => policy.tidy(&last).map(|()| Comparison::Same),
            });
        } else if let Err(error) = self.leave_last_frame(files, policy, &mut verdict) {
            verdict.errors.push(error);
        }
        if let Some(take) = &self.take {
            verdict.add(film_check::check(&files.film(), take, is_whole, find_old, policy));
        }
        verdict
    }

    fn leave_last_frame(&self, files: &PlayFiles, policy: &Policy, verdict: &mut Verdict) -> Result<()> {
        let (_, exhibit) = Exhibit::new(None, &Screenshot::of(&self.game), policy.effort())?;
        let exhibit = verdict.last_frame.insert(exhibit);
        verdict.left.extend(policy.leave(&files.picture(None), Some(exhibit))?);
        let state = self.game.state().to_json() + "\n";
        if policy.leave_file(&files.state(), OutputKind::States, state.as_bytes())? {
            verdict.left.push(files.state());
        }
        Ok(())
    }
}

impl Verdict {
    fn add(&mut self, comparison: Result<Comparison>) {
        match comparison {
            Ok(Comparison::Same) => {}
            Ok(Comparison::Refreshed) => self.is_refreshed = true,
            Ok(Comparison::Updated) => self.is_updated = true,
            Ok(Comparison::Differs(mismatch)) => self.mismatches.push(*mismatch),
            Err(error) => self.errors.push(error),
        }
    }

    /// A failure's message, with where its picture and its state were left.
    pub fn failure_text(&self, failure: &Error) -> String {
        let left = Vec::from_iter(self.left.iter().map(|path| path.display().to_string())).join(" and ");
        if left.is_empty() { failure.to_string() } else { format!("{failure}\n  that moment is in {left}") }
    }

    /// The names of the known causes of all the mismatches, in order and each once.
    pub fn causes(&self) -> Vec<&str> {
        let names = self.mismatches.iter().flat_map(|mismatch| mismatch.causes.names());
        Vec::from_iter(std::collections::BTreeSet::from_iter(names))
    }

    /// Whether any mismatch has a cause that is not known.
    pub fn is_unexplained(&self) -> bool {
        self.mismatches.iter().any(|mismatch| !mismatch.causes.is_complete)
    }

    pub fn reasons(&self) -> Vec<&str> {
        self.mismatches.iter().flat_map(|mismatch| &mismatch.reasons).map(String::as_str).collect()
    }

    /// The stretches of ticks in which the film differs.
    pub fn frames(&self) -> &[[usize; 2]] {
        let timeline = self.mismatches.iter().find_map(|mismatch| mismatch.timeline.as_ref());
        timeline.map_or(&[], |timeline| &timeline.spans)
    }
}
