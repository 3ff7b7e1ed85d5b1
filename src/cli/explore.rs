//! `tilewalk explore`: plays a game by itself, and says what it has found.

use super::{Outcome, Stop, args, conclude, expect_extension, warn_of};
use crate::error::{Error, Result, printable};
use crate::explore::{DeadEndVerdict, Explorer, Finding, Findings, Progress};
use crate::game::{Art, Options, Project, Run};
use crate::import::files::{Disk, Files, file_name};
use crate::output::{self, Draft, Guard, OutputKind};
use crate::process::{catch_interrupts, interrupted};
use crate::snapshot::case;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;
use std::path::Path;
use std::time::{Duration, Instant};

/// The time that is kept for writing the results: a share of it, and at most so many seconds. A page takes more.
const RESERVE: (f64, f64) = (0.1, 1.0);
const RESERVE_FOR_A_PAGE: (f64, f64) = (0.3, 2.5);

/// How the comment of each kind of case begins.
const ENDING: &str = "Reaches";
const ERROR: &str = "Fails until this is mended:";
const DEAD_END: &str = "Ends in the dead end after";

pub fn run(args: &args::Explore) -> Outcome {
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
        Draft::create(&folder.join(free_name(folder, "ending", &guard) + ".replay"))?;
    }
    catch_interrupts();
    let report = args
        .report
        .as_deref()
        .map(|path| guard.claim(path, OutputKind::Report).and_then(|()| Draft::create(path)))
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
            format!("{ENDING} {}.", ending.text()),
            expectation(ending, until),
        ));
    }
    for (number, error) in (1..).zip(found.errors()) {
        cases.push((format!("error-{number}"), error, format!("{ERROR} {}", error.text()), String::new()));
    }
    for (number, dead_end) in (1..).zip(found.dead_ends()) {
        cases.push((
            format!("dead-end-{number}"),
            dead_end,
            format!("{DEAD_END} {}.", dead_end.text()),
            String::new(),
        ));
    }

    let art = Art::from_options(options)?;
    let mut files = Vec::new();
    for (name, finding, comment, expect) in cases {
        let name = free_name(folder, &name, guard);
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

/// The first of `NAME`, `NAME-2` and so on under which a case and its replay would replace nothing of the author's.
fn free_name(folder: &Path, name: &str, guard: &Guard) -> String {
    let is_free = |name: &String| {
        let case = folder.join(format!("{name}.toml"));
        let replay = case.with_extension("replay");
        // A replay with no case beside it was recorded by hand.
        (case.is_file() || !replay.exists())
            && guard.check(&case, OutputKind::Other(is_own_case)).is_ok()
            && guard.check(&replay, OutputKind::Replay).is_ok()
    };
    let numbered = (2..).map(|number: u64| format!("{name}-{number}"));
    std::iter::once(name.to_owned()).chain(numbered).find(is_free).unwrap_or_default()
}

/// Whether a case is as [`write_cases`] leaves it. One that the author has added to is the author's.
fn is_own_case(path: &Path) -> bool {
    const KEYS: [&str; 7] = ["game", "replay", "hero", "layout", "key", "reading", "sheet"];
    let text = Files::new(&Disk).text(path).unwrap_or_default();
    let Some((comment, rest)) = text.split_once("\npicture = false\n") else { return false };
    let Ok(mut case) = rest.parse::<toml::Table>() else { return false };
    let goal = case.remove("expect");
    let has_own_goal = match goal.as_ref().and_then(toml::Value::as_table) {
        Some(goal) => {
            let has_one_variable =
                goal.get("variables").and_then(toml::Value::as_table).is_some_and(|own| own.len() == 1);
            comment.starts_with(&format!("# {ENDING} "))
                && goal.len() == 1
                && (goal.contains_key("ended") || has_one_variable)
        }
        None => [ERROR, DEAD_END].iter().any(|start| comment.starts_with(&format!("# {start} "))),
    };
    has_own_goal
        && !comment.contains('\n')
        && !rest.lines().any(|line| line.starts_with('#') || line.contains(" # "))
        && case.keys().all(|key| KEYS.contains(&key.as_str()))
        && case.get("replay").and_then(toml::Value::as_str)
            == Some(&file_name(&path.with_extension("replay")))
}

/// An `[expect]` table that holds once the goal is reached.
fn expectation(ending: &Finding, until: Option<&(String, String)>) -> String {
    let sim = &ending.game().sim;
    let index = |name: &str| sim.content.story.as_ref()?.variable(name).ok();
    let variable =
        until.and_then(|(wanted, _)| sim.variables().find(|(name, _)| index(name) == index(wanted)));
    let table = match variable {
        Some((name, value)) => json!({ "expect": { "variables": { name: value.to_json() } } }),
        None => json!({ "expect": { "ended": true } }),
    };
    format!("\n{}", toml::to_string(&table).unwrap_or_default())
}

fn to_json(found: &Findings, files: &[String]) -> String {
    let mut files = files.iter();
    let ending = found.ending().map(|ending| json!({ "replay": files.next(), "ticks": ending.ticks() }));
    let mut list = |findings: &[Finding], key: &str| -> Vec<_> {
        let entry = |own: &Finding| json!({ key: own.text(), "replay": files.next(), "map": own.map(), "tile": own.tile(), "quote": own.quote() });
        findings.iter().map(entry).collect()
    };
    let errors = list(found.errors(), "message");
    let dead_ends = list(found.dead_ends(), "after");
    let knots = found.unreached_knots();
    let lines = found.unreached_lines();
    let objects = found.unreached_objects();
    let unreached = json!({ "knots": knots, "lines": lines, "objects": objects });
    let verdict = match found.dead_end_verdict() {
        DeadEndVerdict::Found => "found",
        DeadEndVerdict::Clear => "clear",
        DeadEndVerdict::CouldNotTell => "could not tell",
        DeadEndVerdict::NotLookedFor => "not looked for",
    };
    let search = json!({ "dead_ends": verdict, "states": found.scope.states, "moves": found.scope.moves, "not_tried": found.not_tried() });
    json!({ "ending": ending, "errors": errors, "dead_ends": dead_ends, "unreached": unreached, "search": search }).to_string()
}
