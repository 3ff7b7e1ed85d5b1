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
use names::{check_kinds_and_sheets, check_knots};
use rayon::prelude::*;
use std::path::Path;
pub(super) use story::{check_line, check_script};
pub(super) use text::check_markup;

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
        let content = analysis.content;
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

        let mut checks = vec![(
            Severity::Warning,
            "on_defeat",
            semantics::check_can_be_defeated("hero", &content.hero, analysis),
        )];
        for (name, value) in &content.hero_custom {
            let mut own = Properties::default();
            let _ = own.set(name, value);
            checks.push((
                Severity::Fatal,
                name,
                check_kinds_and_sheets(&own, content).and(self.check_knots(&own)),
            ));
            checks.push((Severity::Warning, name, self.check_is_read(name)));
            checks.push((Severity::Warning, name, semantics::check_hero_property(name, value, analysis)));
        }

        for (severity, name, result) in checks {
            if let Err(error) = result {
                self.problems
                    .report(severity, error.at(home, manifest.lines.get(name).copied().unwrap_or(1)));
            }
        }
        self.check_hud_and_menu();
        self.check_kinds();
        self.check_items();
        self.check_rpg();
        self.check_saving();
        self.check_story();
        self.check_tags();
    }

    /// Reports a property of the author's own that the story never reads, since it may have been meant for the engine.
    fn check_is_read(&self, name: &str) -> Result<()> {
        if Property::named(name).is_some() || self.analysis.may_get_any(name) {
            return Ok(());
        }
        let error = Error::new(format!("`{name}` means nothing to the engine, and the story never reads it"));
        Err(error.help("check its spelling, or read it with `get`"))
    }

    /// Checks that the story has every knot that these properties name.
    fn check_knots(&self, properties: &Properties) -> Result<()> {
        // A story that cannot be read has been reported already, and its knots are not to blame.
        if self.manifest.story.is_some() && !self.has_outline {
            return Ok(());
        }
        let result = check_knots(properties, self.has_outline.then_some(self.analysis.outline));
        if self.analysis.content.bare {
            return result.map_err(|error| {
                error.help("a map by itself runs no scripts; play its game's folder, with --map")
            });
        }
        result
    }

    /// Each property is tried alone, so that its fault has its own line.
    fn check_kinds(&mut self) {
        let Checker { analysis, manifest, home, .. } = *self;
        for kind in &analysis.content.kinds {
            for (name, value) in &kind.custom {
                let mut own = Properties::default();
                let _ = own.set(name, value);
                for (severity, result) in [
                    (
                        Severity::Fatal,
                        self.check_knots(&own).and(check_kinds_and_sheets(&own, analysis.content)),
                    ),
                    (Severity::Flaw, names::check_parameters(&own, analysis.outline)),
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
