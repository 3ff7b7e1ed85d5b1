//! `test --rehash`: new hashes for a replay whose input still does what its cases expect.

use super::baseline;
use super::case::Case;
use crate::error::{Error, Result};
use crate::game::{Game, Options, Project, Replay, Run, Start};
use crate::import::files::{Disk, Files};
use crate::output;
use crate::sim::Rules;
use std::path::Path;

/// A case that plays the replay.
pub struct Witness<'a> {
    pub name: String,
    pub path: &'a Path,
    pub case: &'a Case,
    pub project: &'a Project,
}

/// Says whether it has rewritten the file. Every case that plays it has a say, since all will get the new one.
pub fn rehash(file: &Path, witnesses: &[Witness], folder: &Path, accepts_pictures: bool) -> Result<bool> {
    let Some(first) = witnesses.first() else { return Ok(false) };
    // The cases themselves report a replay that cannot be read.
    let Ok(old) = Files::new(&Disk).text(file).and_then(|text| Replay::parse(&text)) else {
        return Ok(false);
    };
    let is_pinned = witnesses.iter().any(|witness| witness.case.options.rules.is_some());
    let rules = if is_pinned { old.start.rules } else { Rules::NEWEST };
    let whole = Options { ticks: None, ..first.case.options.clone() };
    let has_diverged = first.play(&whole, old.clone()).is_err();
    if !has_diverged && rules == old.start.rules {
        return Ok(false);
    }
    // One that still plays is moved only if no case would notice.
    let demand = if has_diverged { Demand::Proof { accepts_pictures } } else { Demand::Everything };
    let new = match renew(&old, rules, witnesses, demand) {
        Ok(new) => new,
        Err(error) if rules != old.start.rules && renew(&old, old.start.rules, witnesses, demand).is_ok() => {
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
enum Demand {
    /// Every `[expect]`; or for lack of any, a picture.
    Proof {
        accepts_pictures: bool,
    },
    Everything,
}

/// Plays the old input by `rules`, and gives the new replay if the cases bear it out.
fn renew(old: &Replay, rules: Rules, witnesses: &[Witness], demand: Demand) -> Result<Replay> {
    let start = Start { rules, ..old.start.clone() };
    let bare = Replay { start, inputs: old.inputs.clone(), ..Replay::default() };
    let options = Options { ticks: Some(old.length() as u64), ..witnesses[0].case.options.clone() };
    let mut run = Run::of_replay(witnesses[0].project, &options, bare)?;
    run.keep_take();
    run.play_to_end()?;
    let mut new = run.take.unwrap_or_default();
    new.seal(&run.game);

    let has_expect = witnesses.iter().any(|witness| witness.case.has_expect());
    let needs_pictures = match demand {
        Demand::Proof { accepts_pictures } => !has_expect && !accepts_pictures,
        Demand::Everything => true,
    };
    let unproven = || {
        Error::new("nothing shows that it still does what it did")
            .help("give its case an [expect], or accept whatever it does now with --rehash --update")
    };
    if demand != Demand::Everything && needs_pictures && !witnesses.iter().any(|own| own.case.has_picture) {
        return Err(unproven());
    }
    for witness in witnesses {
        let game = witness.play(&witness.case.options, new.clone())?;
        if let Some(unmet) = witness.case.unmet(|| game.state()).first() {
            return Err(Error::new(format!("the [expect] of `{}` does not hold: {unmet}", witness.name)));
        }
        if needs_pictures && witness.case.has_picture && !baseline::shows(witness.path, &game) {
            let changed = Error::new(format!("the picture of `{}` would change", witness.name));
            return Err(if demand == Demand::Everything { changed } else { unproven() });
        }
    }
    Ok(new)
}

impl Witness<'_> {
    fn play(&self, options: &Options, replay: Replay) -> Result<Game> {
        let mut run = Run::of_replay(self.project, options, replay)?;
        run.play_to_end()?;
        Ok(run.game)
    }
}
