//! `tilewalk test`: runs snapshot cases and says how they went.

mod ci;
mod groups;
mod report;
mod results;
mod watch;

use super::{Outcome, Stop, args, conclude};
use crate::content::key;
use crate::error::{Error, Result, printable, tell};
use crate::import::files::tidy;
use crate::output::{self, Guard, OutputKind};
use crate::snapshot::case::Case;
use crate::snapshot::policy::{Accept, names_cause};
use crate::snapshot::suite::Suite;
use results::Results;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

pub fn run(args: &args::Test) -> Outcome {
    if !args.dir.exists() {
        return Err(Error::new("there is no such folder")
            .in_file(&args.dir)
            .help("name a folder of cases, and then any names to pick")
            .into());
    }
    let dir = tidy(&args.dir);
    let only = args.dir.is_file().then_some(dir.as_path());
    let folder = only.and_then(Path::parent).unwrap_or(&dir);
    if !args.watch {
        return run_once(args, folder, only, &mut Suite::find(folder));
    }
    crate::process::catch_interrupts();
    loop {
        let began = std::time::SystemTime::now();
        let mut suite = Suite::find(folder);
        match run_once(args, folder, only, &mut suite) {
            Err(Stop::Error(error)) if !error.detail().usage => tell(format!("error: {error}")),
            Ok(()) | Err(Stop::Failed) => {}
            stop => return stop,
        }
        tell("waiting for a change; Ctrl+C stops");
        watch::wait_for_change(folder, &suite, began)?;
    }
}

/// `only` is the one case that was named, if it was no folder.
fn run_once(args: &args::Test, folder: &Path, only: Option<&Path>, suite: &mut Suite) -> Outcome {
    suite.projects().for_each(super::warn_of_files);
    prepare(args, folder, suite)?;
    if let Some(path) = only.filter(|only| suite.other_tools.iter().any(|other| other == only)) {
        // Whoever names the file takes it for a case, and wants to hear why it is none.
        Case::read(path)?;
    }
    let names: Vec<String> = args.names.iter().chain(&args.filter).map(|name| key(name)).collect();
    let is_named =
        |case: &Path| names.is_empty() || names.iter().any(|name| key(&suite.name_of(case)).contains(name));
    let outcomes = suite.run(
        |case| only.is_none_or(|only| only == case) && is_named(case),
        args.update || Accept::from_environment() == Accept::Everything,
    );

    let results = Results::new(suite, &outcomes, names.is_empty() && only.is_none());
    let mut text = if args.json { results.json() } else { results.text() };
    if let Some(annotations) = ci::annotations(&outcomes) {
        // GitHub reads both streams, and the JSON must stay alone in its own.
        if args.json { tell(annotations) } else { text = format!("{annotations}\n{text}") }
    }
    let verdict = conclude(&printable(&text), results.failed == 0);
    if let Some(path) = &args.report {
        output::write(path, report::page(suite, &outcomes, &command_to_accept(args)).as_bytes())?;
    }
    if let Some(path) = &args.junit {
        output::write(path, ci::junit(&outcomes).as_bytes())?;
    }
    if outcomes.is_empty() {
        let cause = if names.is_empty() {
            "no snapshot case was found".to_owned()
        } else {
            format!("no snapshot case is named like `{}`", names.join("` or `"))
        };
        return Err(Error::new(cause)
            .in_file(&args.dir)
            .help("a case is a NAME.toml; F2 in the window writes one")
            .into());
    }
    let causes = BTreeSet::from_iter(outcomes.iter().flat_map(|own| own.verdict.causes()));
    let is_unknown = |typed: &&String| !causes.iter().any(|cause| names_cause(typed, cause));
    let is_in_vain = !causes.is_empty() && !outcomes.iter().any(|own| own.verdict.is_updated);
    if let Some(typed) = args.cause.iter().find(is_unknown).filter(|_| is_in_vain) {
        return Err(Error::unknown("cause", typed, causes).into());
    }
    verdict
}

/// Gives the suite its options, and refuses any that could not be carried out.
fn prepare(args: &args::Test, folder: &Path, suite: &mut Suite) -> Result<()> {
    suite.rehashes = args.rehash;
    suite.reports = args.report.is_some();
    suite.measures_coverage = args.coverage;
    if let Some(old) = &args.against {
        suite.older.set_against(old)?;
    }
    if !args.cause.is_empty() || !args.baseline.is_empty() {
        let baselines: Vec<PathBuf> = args.baseline.iter().map(|name| tidy(&folder.join(name))).collect();
        if let Some(unknown) = baselines.iter().find(|named| !suite.baselines().any(|own| own == **named)) {
            let known = suite.baselines().map(|own| suite.file_name_of(&own));
            return Err(Error::unknown("baseline", &suite.file_name_of(unknown), known).usage());
        }
        suite.accept = Accept::Only { causes: args.cause.clone(), baselines };
    }
    for (path, kind) in [(&args.report, OutputKind::Report), (&args.junit, ci::JUNIT)] {
        if let Some(path) = path {
            let mut baselines = Guard::default();
            baselines.protect(suite.baselines());
            baselines.check(path, kind)?;
            suite.guard.claim(path, kind)?;
        }
    }
    Ok(())
}

/// The words of the command that runs the same cases with `--update`. The report adds what is to be accepted.
fn command_to_accept(args: &args::Test) -> Vec<String> {
    let text = |path: &Path| path.to_string_lossy().into_owned();
    let mut words = vec!["tilewalk".to_owned(), "test".to_owned(), text(&args.dir)];
    words.extend(args.names.iter().chain(&args.filter).map(|name| format!("--filter={name}")));
    words.extend(args.against.iter().map(|old| format!("--against={}", text(old))));
    words.push("--update".to_owned());
    words
}
