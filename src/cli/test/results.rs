//! The results of a run, as text and as JSON.

use crate::game::Origin;
use crate::output::relative;
use crate::snapshot::coverage::{Missed, Reached};
use crate::snapshot::suite::{Outcome, Suite};
use serde_json::{Value as Json, json};
use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::{Path, PathBuf};

/// A game's name, and what is missed of its lines, its objects and its maps.
type GameCoverage = (String, [(&'static str, Missed); 3]);

pub struct Results<'a> {
    outcomes: &'a [Outcome],
    pub failed: usize,
    strays: Vec<PathBuf>,
    skipped: &'a [PathBuf],
    coverage: Option<Vec<GameCoverage>>,
}

impl<'a> Results<'a> {
    /// Files that no case uses are listed only if the run `is_whole`.
    pub fn new(suite: &'a Suite, outcomes: &'a [Outcome], is_whole: bool) -> Results<'a> {
        Results {
            outcomes,
            failed: outcomes.iter().filter(|outcome| !outcome.passed()).count(),
            strays: if is_whole { suite.strays() } else { Vec::new() },
            skipped: if is_whole { &suite.other_tools } else { &[] },
            coverage: suite.measures_coverage.then(|| coverage(suite, outcomes)),
        }
    }

    pub fn text(&self) -> String {
        let mut text: String = self.outcomes.iter().map(case_text).collect();
        for path in &self.strays {
            let _ = writeln!(text, "no case for the baseline {}", path.display());
        }
        for path in self.skipped {
            let _ =
                writeln!(text, "skipped {}: it has no baseline and none of a case's keys", path.display());
        }
        for (game, kinds) in self.coverage.iter().flatten() {
            let share = |(kind, own): &(&str, Missed)| {
                format!("{} of {} {kind}", own.total - own.names.len(), own.total)
            };
            let _ = writeln!(text, "coverage of {game}: {}", kinds.each_ref().map(share).join(", "));
            for (kind, missed) in kinds.iter().filter(|(_, missed)| !missed.names.is_empty()) {
                let _ = writeln!(text, "        unreached {kind}: {}", missed.names.join(", "));
            }
        }
        format!("{text}{} passed, {} failed", self.outcomes.len() - self.failed, self.failed)
    }

    pub fn json(&self) -> String {
        let names = |paths: &[PathBuf]| Vec::from_iter(paths.iter().map(|path| path.display().to_string()));
        let mut json = json!({
            "passed": self.outcomes.len() - self.failed,
            "failed": self.failed,
            "cases": Vec::from_iter(self.outcomes.iter().map(case_json)),
            "strays": names(&self.strays),
            "skipped": names(self.skipped),
        });
        if let Some(games) = &self.coverage {
            let game_json = |(game, kinds): &GameCoverage| {
                let mut json = json!({ "game": game });
                for (kind, missed) in kinds {
                    json[kind] = json!({ "total": missed.total, "unreached": missed.names });
                }
                json
            };
            json["coverage"] = games.iter().map(game_json).collect();
        }
        json.to_string()
    }
}

fn coverage(suite: &Suite, outcomes: &[Outcome]) -> Vec<GameCoverage> {
    let mut games: BTreeMap<&Origin, Reached> = BTreeMap::new();
    for (game, reached) in outcomes.iter().filter_map(|outcome| outcome.coverage.as_ref()) {
        games.entry(game).or_default().add(reached);
    }
    let of_game = |(game, reached): (&Origin, Reached)| {
        let project = suite.project(game)?;
        let content = &project.content;
        let name = match game {
            Origin::BuiltIn(name) => name.to_string(),
            Origin::Path(path) => relative(path, Path::new(".")),
        };
        let kinds = [
            ("lines", reached.missed_lines(content, project.home.parent()?)),
            ("objects", reached.missed_objects(content)),
            ("maps", reached.missed_maps(content)),
        ];
        Some((if name.is_empty() { ".".to_owned() } else { name }, kinds))
    };
    games.into_iter().filter_map(of_game).collect()
}

/// What was done to a case besides checking it, as in ` (rehashed)`.
pub fn remarks(outcome: &Outcome) -> String {
    let remarks = [(outcome.rehashed, " (rehashed)"), (outcome.verdict.is_refreshed, " (notes refreshed)")];
    remarks.into_iter().filter(|(applies, _)| *applies).map(|(_, remark)| remark).collect()
}

fn case_text(outcome: &Outcome) -> String {
    let (verdict, remark) = match (outcome.passed(), outcome.verdict.is_updated) {
        (false, true) => ("FAILED ", " (partly updated)"),
        (false, false) => ("FAILED ", ""),
        (true, true) => ("updated", ""),
        (true, false) => ("ok     ", ""),
    };
    let mut text = format!("{verdict} {}{remark}{}\n", outcome.name, remarks(outcome));
    for line in outcome.faults.iter().chain(&outcome.note).flat_map(|fault| fault.lines()) {
        let _ = writeln!(text, "        {line}");
    }
    text
}

fn case_json(outcome: &Outcome) -> Json {
    let verdict = &outcome.verdict;
    json!({
        "name": outcome.name,
        "passed": outcome.passed(),
        "updated": verdict.is_updated,
        "rehashed": outcome.rehashed,
        "faults": outcome.faults,
        "causes": verdict.causes(),
        "unexplained": verdict.is_unexplained(),
        "frames": verdict.frames(),
        "why": verdict.reasons(),
        "state": outcome.state.as_deref().and_then(|state| serde_json::from_str::<Json>(state).ok()),
        "note": outcome.note,
    })
}
