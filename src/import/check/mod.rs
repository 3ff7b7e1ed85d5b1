//! Checks that the names in a game's files refer to things that exist, and that what the files ask for can work.

mod analysis;
mod items;
mod names;
mod objects;
mod orders;
mod rpg;
mod semantics;
mod show;
mod story;
mod text;

use super::manifest::Manifest;
use super::problems::{Problems, Severity};
use crate::content::map::Class;
use crate::content::properties::Properties;
use crate::content::property::{Owner, Property};
use crate::error::{Error, Result};
pub(super) use analysis::StoryAnalysis;
pub(super) use names::severity_of_letters;
use names::{check_can_start, check_kinds_and_sheets};
use rayon::prelude::*;
use std::path::Path;
pub(super) use story::{check_line, check_script};
pub(super) use text::check_markup;

/// The result of one check, and how bad it is if it has failed.
type Finding = (Severity, Result<()>);

/// Looks for mistakes in a game that has been read. It changes nothing but the list of problems.
pub struct Checker<'a> {
    pub analysis: &'a StoryAnalysis<'a>,
    pub manifest: &'a Manifest,
    /// The game's `game.toml`, or its bare map.
    pub home: &'a Path,
    /// The game has a story, and its files could be read.
    pub has_outline: bool,
    pub problems: &'a mut Problems,
}

impl Checker<'_> {
    /// `severities` holds the severity cap of each map.
    pub fn check_game(&mut self, severities: &[Severity]) {
        let Checker { analysis, manifest, home, .. } = *self;
        let has_outline = self.has_outline;
        let check_map = |index| {
            let mut problems = Problems::default();
            let mut checker = Checker { analysis, manifest, home, has_outline, problems: &mut problems };
            checker.check_map(index);
            checker.check_ground(index);
            problems
        };
        let found: Vec<Problems> = (0..severities.len()).into_par_iter().map(check_map).collect();
        for (problems, &severity) in found.iter().zip(severities) {
            self.problems.severity_cap = severity;
            self.problems.report_all(problems);
        }
        self.problems.severity_cap = Severity::Fatal;
        self.check_hero();
        self.check_hud_and_menu();
        self.check_kinds();
        self.check_items();
        self.check_rpg();
        self.check_saving();
        self.check_story();
        self.check_tags();
    }

    /// Reports what has failed, at a line of `game.toml`.
    fn report_at(&mut self, line: usize, findings: impl IntoIterator<Item = Finding>) {
        for (severity, result) in findings {
            if let Err(error) = result {
                self.problems.report(severity, error.at(self.home, line));
            }
        }
    }

    /// Gives the line of a key of [`Manifest::lines`], or the first line if that key is not written.
    fn line_of(&self, key: &str) -> usize {
        self.manifest.lines.get(key).copied().unwrap_or(1)
    }

    fn check_hero(&mut self) {
        let analysis = self.analysis;
        let content = analysis.content;
        let defeat = semantics::check_can_be_defeated("hero", &content.hero, analysis);
        self.report_at(self.line_of("on_defeat"), [(Severity::Warning, defeat)]);
        for (name, value) in &content.hero_custom {
            let mut own = Properties::default();
            let _ = own.set(name, value);
            let findings = [
                (Severity::Fatal, check_kinds_and_sheets(&own, content)),
                self.check_knots(own.knots()),
                (Severity::Warning, self.check_is_read(name)),
                (Severity::Warning, semantics::check_hero_property(name, value, analysis)),
            ];
            self.report_at(self.line_of(name), findings);
        }
    }

    /// Reports a property of the author's own that the story never reads, since it may have been meant for the engine.
    fn check_is_read(&self, name: &str) -> Result<()> {
        if Property::named(name).is_some() || self.analysis.may_get_any(name) {
            return Ok(());
        }
        let error = Error::new(format!("`{name}` means nothing to the engine, and the story never reads it"));
        Err(error.help("check its spelling, or read it with `get`"))
    }

    /// Checks the knots that the engine will start. A missing knot is fatal, and one that takes arguments is a flaw.
    fn check_knots<'k>(&self, knots: impl IntoIterator<Item = &'k String>) -> Finding {
        let outline = self.analysis.outline;
        let mut can_start = Ok(());
        for name in knots {
            if self.manifest.story.is_none() {
                let help = if self.analysis.content.bare {
                    "a map by itself runs no scripts; play its game's folder, with --map"
                } else {
                    "add story = \"story.ink\" to game.toml"
                };
                let error = Error::new(format!("there is no story to hold the knot `{name}`"));
                return (Severity::Fatal, Err(error.help(help)));
            }
            // A story that cannot be read has been reported already, and its knots are not to blame.
            if !self.has_outline {
                break;
            }
            if let Err(error) = outline.knots.named(name) {
                return (Severity::Fatal, Err(error));
            }
            can_start = can_start.and(check_can_start(name, outline));
        }
        (Severity::Flaw, can_start)
    }

    /// Each property is tried alone, so that its fault has its own line.
    fn check_kinds(&mut self) {
        let Checker { analysis, manifest, home, .. } = *self;
        for kind in &analysis.content.kinds {
            for (name, value) in &kind.custom {
                let mut own = Properties::default();
                let _ = own.set(name, value);
                for (severity, result) in [
                    self.check_knots(own.knots()),
                    (Severity::Fatal, check_kinds_and_sheets(&own, analysis.content)),
                    (Severity::Warning, names::check_spelling(name)),
                    (Severity::Warning, show::check_bar(&kind.name, &own, &kind.properties, analysis)),
                    (
                        Severity::Warning,
                        semantics::check_owner(name, Owner::Object(Class::Npc), &kind.name, analysis),
                    ),
                ] {
                    if let Err(error) = result {
                        let line = manifest.lines[&format!("kinds.{}.{name}", kind.name)];
                        self.problems
                            .report(severity, error.about(format!("kind `{}`", kind.name)).at(home, line));
                    }
                }
            }
        }
    }
}
