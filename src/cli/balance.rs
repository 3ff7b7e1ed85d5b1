//! `tilewalk balance`: fights each troop many times, and says how hard it is.

use super::{Outcome, args, expect_extension, print, warn_of};
use crate::balance::{Report, Sample};
use crate::content::rpg::find;
use crate::error::{Error, Result};
use crate::explore::{Explorer, Route};
use crate::game::{Options, Project, Run};
use crate::output::{self, OutputKind};
use std::time::Duration;

pub fn run(args: &args::Balance) -> Outcome {
    let options = args.start.options();
    if options.record.is_some() {
        return Err(Error::new("`record` cannot go with `balance`").usage().into());
    }
    let project = args.start.origin().open()?;
    if let Some(path) = &args.report {
        expect_extension(path, &["html", "htm"])?;
        Run::guard(&project, &options).claim(path, OutputKind::Report)?;
    }
    let report = measure(args, &project, &options)?;
    if let Some(path) = &args.report {
        output::write(path, report.page().as_bytes())?;
    }
    if args.json { print(serde_json::to_string(&report).map_err(Error::new)?) } else { print(report) }
}

fn measure(args: &args::Balance, project: &Project, options: &Options) -> Result<Report> {
    let mut run = Run::new(project, options)?;
    warn_of(&run);
    let start = run.game.sim.clone();
    let rpg = start.content.rpg()?;
    if rpg.troops.is_empty() {
        return Err(Error::new("this game has no troops").help("add one, as [troops.slimes], to game.toml"));
    }
    if let Some(level) = args.level.filter(|&level| level > rpg.max_level()) {
        return Err(Error::new(format!(
            "there is no level {level}, since `max_level` is {}",
            rpg.max_level()
        ))
        .usage());
    }
    let troop =
        args.troop.as_ref().map(|name| find(&rpg.troops, "troop", name).map_err(Error::usage)).transpose()?;
    let sample = Sample { battles: args.battles, seed: options.seed.unwrap_or(0) };
    run.keep_history();
    run.play_to_end()?;
    if troop.is_some() || args.level.is_some() {
        let troops: Vec<usize> = troop.map_or_else(|| (0..rpg.troops.len()).collect(), |troop| vec![troop]);
        return Report::of_matches(&run.game.sim, &troops, args.level, sample);
    }
    let route = if options.input.is_some() || options.replay.is_some() {
        let inputs = run.history.take().unwrap_or_default().inputs;
        Route { inputs, description: "in the given input".to_owned(), ..Route::default() }
    } else {
        Explorer::new(project).options(options.clone()).time(Duration::from_secs_f64(args.seconds)).route()?
    };
    Report::of_route(&start, &route, sample)
}
