//! `tilewalk test`: runs snapshot cases and says how they went.

use super::{Outcome, args, conclude, report};
use crate::content::key;
use crate::error::{Error, printable};
use crate::import::files::tidy;
use crate::output;
use crate::snapshot::case::Case;
use crate::snapshot::suite::Suite;
use crate::snapshot::update_requested;
use std::fmt::Write;
use std::path::Path;

pub fn run(args: &args::Test) -> Outcome {
    if !args.dir.exists() {
        return Err(Error::new("there is no such folder")
            .in_file(&args.dir)
            .help("name a folder of cases, and then any names to pick")
            .into());
    }
    let dir = tidy(&args.dir);
    let only = args.dir.is_file().then_some(&dir);
    let suite = Suite::find(only.and_then(|case| case.parent()).unwrap_or(&dir));
    if let Some(path) = only.filter(|only| suite.other_tools.contains(only)) {
        // Whoever names the file takes it for a case, and wants to hear why it is none.
        Case::read(path)?;
    }
    if let Some(path) = &args.report {
        let mut baselines = output::Guard::default();
        baselines.protect(suite.baselines());
        suite.guard.check(path).and(baselines.check(path))?;
    }
    let names: Vec<String> = args.names.iter().chain(&args.filter).map(|name| key(name)).collect();
    let is_named =
        |case: &Path| names.is_empty() || names.iter().any(|name| key(&suite.name_of(case)).contains(name));
    let outcomes = suite.run(
        |case| only.is_none_or(|only| only == case) && is_named(case),
        args.update || update_requested(),
    );

    let mut text = String::new();
    for outcome in &outcomes {
        let verdict = match (outcome.faults.is_empty(), outcome.updated) {
            (false, _) => "FAILED ",
            (true, true) => "updated",
            (true, false) => "ok     ",
        };
        let _ = writeln!(text, "{verdict} {}", outcome.name);
        text.extend(
            outcome.faults.iter().flat_map(|fault| fault.lines()).map(|line| format!("        {line}\n")),
        );
    }
    if names.is_empty() && only.is_none() {
        text.extend(
            suite.strays().iter().map(|path| format!("no case for the baseline {}\n", path.display())),
        );
        for path in &suite.other_tools {
            let _ =
                writeln!(text, "skipped {}: it has no baseline and none of a case's keys", path.display());
        }
    }
    let text = printable(&text);
    let failed = outcomes.iter().filter(|outcome| !outcome.faults.is_empty()).count();
    let verdict =
        conclude(&format!("{text}{} passed, {failed} failed", outcomes.len() - failed), failed == 0);
    args.report.iter().try_for_each(|path| output::write(path, report::page(&outcomes).as_bytes()))?;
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
