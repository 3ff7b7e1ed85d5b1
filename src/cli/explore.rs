//! `tilewalk explore`: plays a game by itself, and says what it has found.

use super::{Outcome, Stop, args, conclude, expect_extension, warn_of};
use crate::error::{Error, Result, printable};
use crate::explore::{Explorer, Finding, Findings, Progress};
use crate::game::{Art, Options, Project, Start};
use crate::output::{self, Draft, Guard};
use crate::process::{catch_interrupts, interrupted};
use crate::replay::Run;
use crate::snapshot::case;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// The time that is kept for writing the results: a share of it, and at most so many seconds. A page takes more.
const RESERVE: (f64, f64) = (0.1, 1.0);
const RESERVE_FOR_A_PAGE: (f64, f64) = (0.3, 2.5);

#[derive(clap::Args)]
#[command(
    mut_arg("record", |arg| arg.hide(true)),
    mut_arg("force", |arg| arg.hide(true)),
    mut_arg("seed", |arg| arg.help("The seed of the game's chance and of the search [default: 0]")),
    mut_arg("input", |arg| arg.help("Play this first, and explore from where it ends")),
    mut_arg("replay", |arg| arg.help("Play this replay first, and explore from where it ends")),
    mut_arg("ticks", |arg| arg.help("Cut that input or replay short after N ticks"))
)]
pub struct Args {
    /// Take at most N seconds, all told
    #[arg(long, value_name = "N", default_value = "30", value_parser = parse_seconds)]
    seconds: f64,
    /// Play at most N minutes of the game instead, for a result that repeats exactly
    #[arg(long, value_name = "N", conflicts_with = "seconds", value_parser = clap::value_parser!(u64).range(1..))]
    runs: Option<u64>,
    /// Look for a story variable to have a value, in place of the ending
    #[arg(long, value_name = "NAME=VALUE", value_parser = |text: &str| Start::parse_pair(text))]
    until: Option<(String, String)>,
    /// Write a replay and a case of each finding into this folder
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    /// Write a page that shows the findings, the maps and the story
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    pub start: args::Shared,
}

fn parse_seconds(text: &str) -> std::result::Result<f64, &'static str> {
    let seconds = text.trim().parse().ok().filter(|seconds| *seconds > 0.0 && *seconds < 1e9);
    seconds.ok_or("write a number of seconds above 0, such as 30")
}

pub fn run(args: &Args) -> Outcome {
    let began = Instant::now();
    let options = args.start.options();
    if let Some(path) = &args.report {
        expect_extension(path, &["html", "htm"])?;
    }
    let project = args.start.origin().open()?;
    warn_of(&Run::new(&project, &options)?);
    let mut explorer = Explorer::new(&project).options(options.clone());
    if let Some((name, value)) = &args.until {
        explorer = explorer.until(name, value);
    }

    // What cannot be written is better known before the search.
    let mut guard = Run::guard(&project, &options);
    if let Some(folder) = &args.output {
        output::make_folder(folder)?;
        guard.check(&folder.join("ending.replay"))?;
        Draft::create(&folder.join("ending.replay"))?;
    }
    catch_interrupts();
    let report = args
        .report
        .as_deref()
        .map(|path| guard.claim(path).and_then(|()| Draft::create(path)))
        .transpose()?;

    let (share, most) = if report.is_some() { RESERVE_FOR_A_PAGE } else { RESERVE };
    let time = Duration::from_secs_f64(args.seconds - (args.seconds * share).min(most));
    explorer = match args.runs {
        Some(runs) => explorer.runs(runs),
        None => explorer.time(time.saturating_sub(began.elapsed())),
    };
    let style = ProgressStyle::with_template("{bar:24} {percent:>3}%  {wide_msg}").map_err(Error::new)?;
    let bar = ProgressBar::new(1000).with_style(style);
    let found = explorer.run_watched(&interrupted, |progress| show(&bar, &progress));
    bar.finish_and_clear();
    let found = found?;

    let mut files = Vec::new();
    if let Some(folder) = &args.output {
        files = write_cases(&found, folder, &project, &options, args.until.as_ref(), &guard)?;
    }
    if let Some(draft) = report {
        draft.finish_with(found.page(&files)?.as_bytes())?;
    }
    let text = if args.json { printable(&to_json(&found, &files)) } else { found.text(&files) };
    let verdict = conclude(&text, found.passed());
    if interrupted() { Err(Stop::Interrupted) } else { verdict }
}

fn show(bar: &ProgressBar, progress: &Progress) {
    let Progress { share, has_ending, errors, dead_ends, lines: [reached, lines] } = *progress;
    let goal = if has_ending { "goal reached" } else { "goal not reached" };
    bar.set_position((share * 1000.0) as u64);
    bar.set_message(format!("{goal}, {reached}/{lines} lines, errors: {errors}, dead ends: {dead_ends}"));
}

/// Gives the replays' files: the ending's, the errors' and then the dead ends'.
fn write_cases(
    found: &Findings,
    folder: &Path,
    project: &Project,
    options: &Options,
    until: Option<&(String, String)>,
    guard: &Guard,
) -> Result<Vec<String>> {
    let mut cases: Vec<(String, &Finding, String, String)> = Vec::new();
    if let Some(ending) = found.ending() {
        cases.push((
            "ending".to_owned(),
            ending,
            format!("Reaches {}.", ending.text()),
            expectation(ending, until),
        ));
    }
    for (number, error) in (1..).zip(found.errors()) {
        cases.push((
            format!("error-{number}"),
            error,
            format!("Fails until this is mended: {}", error.text()),
            String::new(),
        ));
    }
    for (number, dead_end) in (1..).zip(found.dead_ends()) {
        cases.push((
            format!("dead-end-{number}"),
            dead_end,
            format!("Ends in the dead end after {}.", dead_end.text()),
            String::new(),
        ));
    }
    for (name, ..) in &cases {
        guard
            .check(&folder.join(format!("{name}.replay")))
            .and(guard.check(&folder.join(format!("{name}.toml"))))?;
    }

    let art = Art::from_options(options)?;
    let mut files = Vec::new();
    for (name, finding, comment, expect) in cases {
        let replay = format!("{name}.replay");
        let keys = case::text_for(project, &art, &replay, folder);
        let comment = comment.replace(char::is_control, " ");
        output::write(&folder.join(&replay), finding.replay().as_bytes())?;
        output::write(
            &folder.join(format!("{name}.toml")),
            format!("# {comment}\npicture = false\n{keys}{expect}").as_bytes(),
        )?;
        files.push(folder.join(replay).to_string_lossy().into_owned());
    }
    Ok(files)
}

/// An `[expect]` table that holds once the goal is reached.
fn expectation(ending: &Finding, until: Option<&(String, String)>) -> String {
    let sim = &ending.game().sim;
    let index = |name: &str| sim.content.story.as_ref()?.variable(name).ok();
    let variable =
        until.and_then(|(wanted, _)| sim.variables().find(|(name, _)| index(name) == index(wanted)));
    let table = match variable {
        Some((name, value)) => json!({ "expect": { "variables": { name: value } } }),
        None => json!({ "expect": { "ended": true } }),
    };
    format!("\n{}", toml::to_string(&table).unwrap_or_default())
}

fn to_json(found: &Findings, files: &[String]) -> String {
    let mut files = files.iter();
    let ending = found.ending().map(|ending| json!({ "replay": files.next(), "ticks": ending.ticks() }));
    let mut list = |findings: &[Finding], key: &str| -> Vec<_> {
        findings
            .iter()
            .map(|own| json!({ key: own.text(), "replay": files.next(), "ticks": own.ticks() }))
            .collect()
    };
    let (errors, dead_ends) = (list(found.errors(), "message"), list(found.dead_ends(), "after"));
    let (knots, lines, objects) =
        (found.unreached_knots(), found.unreached_lines(), found.unreached_objects());
    let unreached = json!({ "knots": knots, "lines": lines, "objects": objects });
    json!({ "ending": ending, "errors": errors, "dead_ends": dead_ends, "unreached": unreached }).to_string()
}
