//! `test --rehash`: new hashes for a replay whose input still does what its cases expect.

use super::case::Case;
use super::film::Film;
use super::play::Play;
use super::shot::Screenshot;
use crate::error::{Error, Result};
use crate::game::{Options, Project, Replay, Run, Start};
use crate::import::files::{Disk, Files};
use crate::import::picture;
use crate::output;
use crate::sim::Rules;
use std::path::Path;

/// A case that plays the replay.
pub struct ReplayCase<'a> {
    pub name: String,
    pub path: &'a Path,
    pub case: &'a Case,
    pub project: &'a Project,
}

/// Rehashes a replay, and returns whether the file was rewritten. Every case that plays it must agree, since all will
/// get the new file.
pub fn rehash(
    file: &Path,
    replay_cases: &[ReplayCase],
    folder: &Path,
    accepts_pictures: bool,
) -> Result<bool> {
    let Some(first) = replay_cases.first() else { return Ok(false) };
    // The cases themselves report a replay that cannot be read.
    let Ok(old) = Files::new(&Disk).text(file).and_then(|text| Replay::parse(&text)) else {
        return Ok(false);
    };
    let is_pinned = replay_cases.iter().any(|replay_case| replay_case.case.options.rules.is_some());
    let rules = if is_pinned { old.start.rules } else { Rules::NEWEST };
    let whole = Options { ticks: None, ..first.case.options.clone() };
    let has_diverged = first.play(&whole, old.clone(), false).is_err();
    if !has_diverged && rules == old.start.rules {
        return Ok(false);
    }
    // A replay that still plays moves to newer rules only if no case's result would change.
    let requirement =
        if has_diverged { Requirement::Proof { accepts_pictures } } else { Requirement::Everything };
    let new = match renew(&old, rules, replay_cases, requirement) {
        Ok(new) => new,
        Err(error)
            if rules != old.start.rules
                && renew(&old, old.start.rules, replay_cases, requirement).is_ok() =>
        {
            let number = old.start.rules as u8;
            return Err(error
                .about(format!("under rules {}", rules as u8))
                .help(format!("record it again, or keep its rules with `rules = {number}` in the case")));
        }
        Err(error) => return Err(error),
    };
    // A game may be a stranger's, so neither a path nor a link leads a write out of it.
    let is_within = |home: &Path| output::real(file).starts_with(output::real(&Path::new(".").join(home)));
    let game = first.case.game.path().filter(|game| output::real(first.path).starts_with(output::real(game)));
    if !is_within(folder) && !game.is_some_and(is_within) {
        return Err(
            Error::new("it lies outside the folder under test").help("test a folder that holds it too")
        );
    }
    output::write(&output::plain(file), new.to_text().as_bytes()).map(|()| true)
}

#[derive(Clone, Copy, PartialEq)]
enum Requirement {
    /// Every `[expect]` must hold. If no case has one, the pictures must match or be accepted.
    Proof { accepts_pictures: bool },
    /// Every `[expect]` must hold, and every picture and film must match.
    Everything,
}

/// Plays the old input by `rules`, and gives the new replay if the cases bear it out.
fn renew(
    old: &Replay,
    rules: Rules,
    replay_cases: &[ReplayCase],
    requirement: Requirement,
) -> Result<Replay> {
    let start = Start { rules, ..old.start.clone() };
    let bare = Replay { start, inputs: old.inputs.clone(), ..Replay::default() };
    let options = Options { ticks: Some(old.length() as u64), ..replay_cases[0].case.options.clone() };
    let mut run = Run::of_replay(replay_cases[0].project, &options, bare)?;
    run.keep_history();
    run.play_to_end()?;
    let mut new = run.history.unwrap_or_default();
    new.seal(&run.game);

    let has_expect = replay_cases.iter().any(|replay_case| replay_case.case.has_expect());
    let needs_pictures = match requirement {
        Requirement::Proof { accepts_pictures } => !has_expect && !accepts_pictures,
        Requirement::Everything => true,
    };
    let unproven = || {
        Error::new("nothing shows that it still does what it did")
            .help("give its case an [expect], or accept whatever it does now with --rehash --update")
    };
    if requirement != Requirement::Everything
        && needs_pictures
        && !replay_cases.iter().any(|own| own.case.files.has_pictures || own.case.files.has_film)
    {
        return Err(unproven());
    }
    for replay_case in replay_cases {
        let case = replay_case.case;
        let play = replay_case.play(&case.options, new.clone(), needs_pictures && case.files.has_film)?;
        if let Some(unmet) = case.unmet(&play).first() {
            return Err(Error::new(format!("the [expect] of `{}` does not hold: {unmet}", replay_case.name)));
        }
        if needs_pictures && !replay_case.looks_the_same(&play) {
            let changed = Error::new(format!("the picture of `{}` would change", replay_case.name));
            return Err(if requirement == Requirement::Everything { changed } else { unproven() });
        }
    }
    Ok(new)
}

impl ReplayCase<'_> {
    fn play(&self, options: &Options, replay: Replay, is_filmed: bool) -> Result<Play> {
        let mut play = Play::of(Run::of_replay(self.project, options, replay)?, is_filmed, |_| {});
        play.failure.take().map_or(Ok(play), Err)
    }

    /// Whether a play matches the case's baseline and its film.
    fn looks_the_same(&self, play: &Play) -> bool {
        let files = &self.case.files;
        let shows_picture = || {
            let baseline =
                Files::new(&Disk).bytes(&files.picture(None)).and_then(|bytes| picture::decode(&bytes));
            baseline.is_ok_and(|old| old == Screenshot::of(&play.game).image)
        };
        let shows_film =
            |checksums: &[u32]| Film::read(&files.film()).is_ok_and(|film| film.checksums == checksums);
        (!files.has_pictures || shows_picture())
            && play.take.as_ref().is_none_or(|take| shows_film(&take.checksums))
    }
}
