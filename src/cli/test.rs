//! `tilewalk test`: runs snapshot cases and says how they went.

use super::{Outcome, args, conclude, report};
use crate::content::key;
use crate::error::{Error, printable};
use crate::import::files::tidy;
use crate::output::{self, Guard, OutputKind};
use crate::snapshot::case::Case;
use crate::snapshot::suite::{self, Suite};
use crate::snapshot::update_requested;
use serde_json::{Value as Json, json};
use std::fmt::Write;
use std::path::{Path, PathBuf};

pub fn run(args: &args::Test) -> Outcome {
    if !args.dir.exists() {
        return Err(Error::new("there is no such folder")
            .in_file(&args.dir)
            .help("name a folder of cases, and then any names to pick")
            .into());
    }
    let dir = tidy(&args.dir);
    let only = args.dir.is_file().then_some(&dir);
    let mut suite = Suite::find(only.and_then(|case| case.parent()).unwrap_or(&dir));
    suite.projects().for_each(super::warn_of_files);
    suite.rehashes = args.rehash;
    suite.reports = args.report.is_some();
    if let Some(path) = only.filter(|only| suite.other_tools.contains(only)) {
        // Whoever names the file takes it for a case, and wants to hear why it is none.
        Case::read(path)?;
    }
    if let Some(path) = &args.report {
        let mut baselines = Guard::default();
        baselines.protect(suite.baselines());
        suite.guard.check(path, OutputKind::Report).and(baselines.check(path, OutputKind::Report))?;
    }
    let names: Vec<String> = args.names.iter().chain(&args.filter).map(|name| key(name)).collect();
    let is_named =
        |case: &Path| names.is_empty() || names.iter().any(|name| key(&suite.name_of(case)).contains(name));
    let outcomes = suite.run(
        |case| only.is_none_or(|only| only == case) && is_named(case),
        args.update || update_requested(),
    );

    let is_whole = names.is_empty() && only.is_none();
    let strays = if is_whole { suite.strays() } else { Vec::new() };
    let skipped = if is_whole { &suite.other_tools[..] } else { &[] };
    let failed = outcomes.iter().filter(|outcome| !outcome.faults.is_empty()).count();
    let text = if args.json {
        let names =
            |paths: &[PathBuf]| paths.iter().map(|path| path.display().to_string()).collect::<Vec<_>>();
        let cases: Vec<Json> = outcomes.iter().map(case_json).collect();
        let passed = outcomes.len() - failed;
        json!({ "passed": passed, "failed": failed, "cases": cases, "strays": names(&strays), "skipped": names(skipped) })
            .to_string()
    } else {
        let mut text: String = outcomes.iter().map(case_text).collect();
        for path in &strays {
            let _ = writeln!(text, "no case for the baseline {}", path.display());
        }
        for path in skipped {
            let _ =
                writeln!(text, "skipped {}: it has no baseline and none of a case's keys", path.display());
        }
        format!("{text}{} passed, {failed} failed", outcomes.len() - failed)
    };
    let verdict = conclude(&printable(&text), failed == 0);
    if let Some(path) = &args.report {
        output::write(path, report::page(&outcomes).as_bytes())?;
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
    verdict
}

fn case_text(outcome: &suite::Outcome) -> String {
    let verdict = match (outcome.faults.is_empty(), outcome.updated) {
        (false, _) => "FAILED ",
        (true, true) => "updated",
        (true, false) => "ok     ",
    };
    let mut text =
        format!("{verdict} {}{}\n", outcome.name, if outcome.rehashed { " (rehashed)" } else { "" });
    for line in outcome.faults.iter().chain(&outcome.note).flat_map(|fault| fault.lines()) {
        let _ = writeln!(text, "        {line}");
    }
    text
}

fn case_json(outcome: &suite::Outcome) -> Json {
    json!({
        "name": outcome.name,
        "passed": outcome.faults.is_empty(),
        "updated": outcome.updated,
        "rehashed": outcome.rehashed,
        "faults": outcome.faults,
        "why": outcome.mismatch.as_ref().map_or(&[][..], |mismatch| &mismatch.reasons),
        "note": outcome.note,
    })
}
