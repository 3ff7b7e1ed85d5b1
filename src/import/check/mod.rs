//! Checks that what a game's files say of one another is so, and that what they ask for can work.

mod feasible;
mod items;
mod names;
mod objects;
mod orders;
mod show;
mod stages;
mod story;

use super::manifest::Manifest;
use super::outline::Outline;
use super::{Loader, Severity};
use crate::content::map::Class;
use crate::content::properties::Properties;
use crate::content::property::Owner;
use crate::content::{Content, ui};
use crate::error::{Error, Result};
use names::{check_knots, check_letters, check_sheet};
pub(super) use stages::Stages;
use std::path::Path;

impl Loader {
    pub(super) fn check_links(
        &mut self,
        content: &Content,
        severities: &[Severity],
        manifest: &Manifest,
        home: &Path,
        outline: Option<&Outline>,
    ) {
        // A story that cannot be read has been reported, and its knots are not to blame.
        let knots = |properties: &Properties| {
            if manifest.story.is_some() && outline.is_none() {
                Ok(())
            } else if content.bare {
                check_knots(properties, outline).map_err(|error| {
                    error.help("a map by itself runs no scripts; play its game's folder, with --map")
                })
            } else {
                check_knots(properties, outline)
            }
        };
        let no_story = Outline::default();
        let stages = Stages::new(content, outline.unwrap_or(&no_story));
        for (index, &severity) in severities.iter().enumerate() {
            self.severity_cap = severity;
            self.check_map(index, &stages, knots);
            self.check_ground(index, &stages, knots);
        }
        self.severity_cap = Severity::Fatal;

        let mut checks = vec![
            (Severity::Warning, "on_defeat", feasible::check_mortal("hero", &content.hero, &stages)),
            (names::severity_of_letters(content), "hud", check_letters(&manifest.hud, content)),
        ];
        for (name, value) in &content.hero_custom {
            let mut own = Properties::default();
            let _ = own.set(name, value);
            checks.push((Severity::Fatal, name, check_sheet(&own, content).and(knots(&own))));
            checks.push((Severity::Warning, name, feasible::check_hero_property(name, value, &stages)));
        }
        if content.story.is_some() || manifest.story.is_none() {
            for name in ui::hud_parts(&manifest.hud).filter_map(|(_, name)| name) {
                let unknown = || Err(Error::unknown("variable", name, [""]));
                let found = content.story.as_ref().map_or_else(unknown, |story| story.variable(name));
                checks.push((Severity::Flaw, "hud", found.map(drop)));
            }
        }
        for (severity, name, result) in checks {
            if let Err(error) = result {
                self.report(severity, error.at(home, manifest.lines.get(name).copied().unwrap_or(1)));
            }
        }
        self.check_kinds(manifest, home, &stages, knots);
        self.check_items(manifest, home, &stages, knots);
        self.check_saving(manifest, home, &stages);
        self.check_story(&stages);
        self.check_tags(&stages);
        self.report_doubtful_words(&manifest.age, &stages);
    }

    /// Each property is tried alone, so that its fault has its own line.
    fn check_kinds(
        &mut self,
        manifest: &Manifest,
        home: &Path,
        stages: &Stages,
        knots: impl Fn(&Properties) -> Result<()>,
    ) {
        for kind in &stages.content.kinds {
            for (name, value) in &kind.custom {
                let mut own = Properties::default();
                let _ = own.set(name, value);
                own.sheet = own.sheet.and(kind.properties.sheet.clone());
                for (severity, result) in [
                    (Severity::Fatal, knots(&own).and(check_sheet(&own, stages.content))),
                    (Severity::Flaw, names::check_parameters(&own, stages.outline)),
                    (Severity::Warning, names::check_spelling(name)),
                    (Severity::Warning, show::check_bar(&kind.name, &own, &kind.properties, stages)),
                    (
                        Severity::Warning,
                        feasible::check_owner(name, Owner::Object(Class::Npc), &kind.name, stages),
                    ),
                ] {
                    if let Err(error) = result {
                        let line = manifest.lines[&format!("kinds.{}.{name}", kind.name)];
                        self.report(severity, error.about(format!("kind `{}`", kind.name)).at(home, line));
                    }
                }
            }
        }
    }
}
