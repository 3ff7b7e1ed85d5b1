//! The results in the forms that CI services read: JUnit XML, and GitHub's annotations.

use crate::html::escape;
use crate::output::{self, OutputKind};
use crate::snapshot::suite::Outcome;
use std::fmt::Write;
use std::path::{Path, PathBuf};

const JUNIT_ROOT: &str = "<testsuites name=\"tilewalk\"";
pub const JUNIT: OutputKind = OutputKind::Other(|path| {
    std::fs::File::open(path).and_then(output::head_of).is_ok_and(|head| head.contains(JUNIT_ROOT))
});

pub fn junit(outcomes: &[Outcome]) -> String {
    // XML has no way to write these two.
    let escape = |text: &str| escape(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    let failures = outcomes.iter().filter(|outcome| !outcome.passed()).count();
    let time: f64 = outcomes.iter().map(|outcome| outcome.time.as_secs_f64()).sum();
    let counts = format!(r#"tests="{}" failures="{failures}" errors="0" time="{time:.3}""#, outcomes.len());
    let mut xml = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{JUNIT_ROOT} {counts}>\n  <testsuite name=\"tilewalk\" {counts}>\n"
    );
    for outcome in outcomes {
        let name = escape(&outcome.name);
        let file = escape(&in_workspace(&outcome.path));
        let time = outcome.time.as_secs_f64();
        let _ =
            write!(xml, r#"    <testcase name="{name}" classname="tilewalk" file="{file}" time="{time:.3}""#);
        let text = outcome.faults.join("\n");
        let _ = match text.lines().next() {
            Some(first) => writeln!(
                xml,
                ">\n      <failure message=\"{}\">{}</failure>\n    </testcase>",
                escape(first),
                escape(&text)
            ),
            None => writeln!(xml, "/>"),
        };
    }
    xml + "  </testsuite>\n</testsuites>\n"
}

/// Under GitHub Actions, an `::error` line for each case that has failed.
pub fn annotations(outcomes: &[Outcome]) -> Option<String> {
    std::env::var("GITHUB_ACTIONS").ok().filter(|value| value == "true")?;
    let message = |text: &str| text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
    let property = |text: &str| message(text).replace(':', "%3A").replace(',', "%2C");
    let line = |outcome: &Outcome| {
        let file = property(&in_workspace(&outcome.path));
        let title = property(&format!("{} failed", outcome.name));
        format!("::error file={file},line=1,title={title}::{}", message(&outcome.faults.join("\n")))
    };
    let lines = Vec::from_iter(outcomes.iter().filter(|outcome| !outcome.passed()).map(line));
    (!lines.is_empty()).then(|| lines.join("\n"))
}

/// GitHub finds a file by its path from the top of the repository, wherever the command runs.
fn in_workspace(case: &Path) -> String {
    let workspace = std::env::var_os("GITHUB_WORKSPACE").map(PathBuf::from);
    let workspace = workspace.filter(|workspace| output::real(case).starts_with(output::real(workspace)));
    output::relative(case, &workspace.unwrap_or_else(|| ".".into()))
}
