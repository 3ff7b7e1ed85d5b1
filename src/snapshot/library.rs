//! Snapshot tests from Rust.

use super::baseline;
use super::mismatch::{Comparison, Mismatch};
use super::play::{Play, PlayFiles, Verdict};
use super::policy::{Accept, Policy};
use super::shot::Screenshot;
use super::take::Take;
use crate::error::{Error, Result};
use crate::game::{Game, Options, Project, Run};
use crate::gfx::Surface;
use crate::output::Guard;
use std::fmt;
use std::path::{Path, PathBuf};

/// Compares a frame with the PNG at `baseline`, pixel for pixel. [`Game::assert_snapshot`] also says why they differ.
///
/// With `UPDATE_SNAPSHOTS=1` in the environment, a frame that differs becomes the baseline instead.
///
/// # Panics
/// If the baseline is missing or differs. `NAME.new.png` and `NAME.diff.png` are then left beside it.
#[track_caller]
pub fn assert_snapshot(frame: &Surface, baseline: impl AsRef<Path>) {
    assert_shot(&Screenshot::without_state(frame), baseline.as_ref());
}

impl Game {
    /// As [`assert_snapshot`] with the current frame, but a failure also gives its causes and how the state differs.
    ///
    /// # Panics
    /// If the baseline is missing or differs.
    #[track_caller]
    pub fn assert_snapshot(&self, baseline: impl AsRef<Path>) {
        assert_shot(&Screenshot::of(self), baseline.as_ref());
    }
}

#[track_caller]
fn assert_shot(shot: &Screenshot, path: &Path) {
    match baseline::check(path, shot, &Policy::of_library(&Accept::from_environment(), &Guard::default())) {
        Ok(Comparison::Differs(mismatch)) => panic!("snapshot {}", error_of(&mismatch)),
        Ok(_) => {}
        Err(error) => panic!("{error}"),
    }
}

fn error_of(mismatch: &Mismatch) -> Error {
    Error::new(mismatch.explanation())
        .in_file(&mismatch.path)
        .help(mismatch.help("run with UPDATE_SNAPSHOTS=1"))
}

/// A whole play, checked as `tilewalk test` checks a case: at each `snap` of its input, at its end, and as a film.
///
/// ```no_run
/// use tilewalk::{Options, Project, Snapshots};
///
/// let options = Options::new().input("talk elder snap asked choose supper snap told");
/// let played = Snapshots::new("tests/snapshots/elder").film(true).assert(&Project::demo(), &options);
/// assert!(played.checkpoint("asked").unwrap().state().dialogue().is_some());
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Snapshots {
    files: PlayFiles,
    old: Option<Project>,
    accept: Option<Accept>,
}

impl Snapshots {
    /// The baselines are `STEM.png`, `STEM@NAME.png` for each checkpoint, and `STEM.film`.
    pub fn new(stem: impl Into<PathBuf>) -> Snapshots {
        let mut stem = stem.into();
        if stem.extension().is_some_and(|own| own == "png") {
            stem.set_extension("");
        }
        Snapshots { files: PlayFiles { stem, has_pictures: true, has_film: false }, old: None, accept: None }
    }

    /// Whether the checkpoints and the last frame are compared with pictures, as they are by default.
    pub fn picture(self, has_pictures: bool) -> Snapshots {
        Snapshots { files: PlayFiles { has_pictures, ..self.files }, ..self }
    }

    /// Whether every frame is compared with a film.
    pub fn film(self, has_film: bool) -> Snapshots {
        Snapshots { files: PlayFiles { has_film, ..self.files }, ..self }
    }

    /// An older copy of the game, from which the expected frames of a film that fails are drawn.
    pub fn against(self, old: &Project) -> Snapshots {
        Snapshots { old: Some(old.clone()), ..self }
    }

    /// Whether what differs is accepted. By default it is if the environment has `UPDATE_SNAPSHOTS=1`.
    pub fn update(self, updates: bool) -> Snapshots {
        Snapshots { accept: Some(if updates { Accept::Everything } else { Accept::Nothing }), ..self }
    }

    /// Accepts only the pictures and films whose every cause is among these, as `UPDATE_CAUSES=a,b` does.
    pub fn update_causes(self, causes: impl IntoIterator<Item = impl Into<String>>) -> Snapshots {
        Snapshots { accept: Some(Accept::by_causes(causes)), ..self }
    }

    /// Plays and compares. A difference, an unmet goal or a failed script is no error, but is told by the result.
    ///
    /// # Errors
    /// If an option or a file that it names is wrong, so that play cannot start.
    pub fn check(&self, project: &Project, options: &Options) -> Result<Played> {
        let mut guard = Run::guard(project, options);
        let mut run = Run::new(project, options)?;
        run.record_if_asked(options, &mut guard)?;
        let play = Play::of(run, self.files.has_film, |_| {});
        let find_old = |checksums: &[u32]| {
            let old = self
                .old
                .as_ref()
                .ok_or("`Snapshots::against` an older copy would show the expected frames")?;
            let take = Run::new(old, options).ok().and_then(|run| Take::matching(run, checksums));
            take.ok_or_else(|| "the older copy does not draw this film either".to_owned())
        };
        let accept = self.accept.clone().unwrap_or_else(Accept::from_environment);
        let verdict = play.compare(&self.files, &find_old, &Policy::of_library(&accept, &guard));
        Ok(Played { play, verdict })
    }

    /// As [`Snapshots::check`].
    ///
    /// # Panics
    /// If the play cannot start, fails or differs.
    #[track_caller]
    pub fn assert(&self, project: &Project, options: &Options) -> Played {
        match self.check(project, options) {
            Ok(played) if played.passed() => played,
            Ok(played) => panic!("snapshot {played}"),
            Err(error) => panic!("{error}"),
        }
    }
}

/// What [`Snapshots::check`] has found. As text, it is each failure with its causes and reasons.
pub struct Played {
    play: Play,
    verdict: Verdict,
}

impl Played {
    /// Whether the play reached its end, and every picture and film matched or was accepted.
    pub fn passed(&self) -> bool {
        self.play.failure.is_none() && self.verdict.mismatches.is_empty() && self.verdict.errors.is_empty()
    }

    /// The game at the end of the play, or where it failed.
    pub fn game(&self) -> &Game {
        &self.play.game
    }

    /// The game at `snap NAME`, if the play got that far.
    pub fn checkpoint(&self, name: &str) -> Option<&Game> {
        let wanted = crate::content::key(name);
        self.play.checkpoints.iter().find(|(own, _)| crate::content::key(own) == wanted).map(|(_, game)| game)
    }

    /// What is known to have drawn the changed pixels and to have changed: files, objects, `dialogue`, `menu` or `hud`.
    pub fn causes(&self) -> Vec<&str> {
        self.verdict.causes()
    }

    /// Whether something that is not among [`Played::causes`] has changed pixels too, as your own drawing may.
    pub fn unexplained(&self) -> bool {
        self.verdict.is_unexplained()
    }

    /// How the state differs, in sentences.
    pub fn reasons(&self) -> Vec<&str> {
        self.verdict.reasons()
    }

    /// The first and the last tick of each stretch in which the film differs.
    pub fn frames(&self) -> &[[usize; 2]] {
        self.verdict.frames()
    }
}

impl fmt::Display for Played {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines =
            Vec::from_iter(self.play.failure.iter().map(|failure| self.verdict.failure_text(failure)));
        lines.extend(self.verdict.mismatches.iter().map(|mismatch| error_of(mismatch).to_string()));
        lines.extend(self.verdict.errors.iter().map(Error::to_string));
        out.write_str(if lines.is_empty() { "passed".to_owned() } else { lines.join("\n") }.as_str())
    }
}

impl fmt::Debug for Played {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}
