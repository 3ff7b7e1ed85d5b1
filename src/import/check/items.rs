//! Checks items, the game's own words, and the knots that tiles name.

use super::names::{check_letters, severity_of_letters};
use super::stages::Stages;
use crate::content::order::Effect;
use crate::content::properties::Properties;
use crate::content::speech::{self, COLUMNS, ROWS};
use crate::error::{Error, Result};
use crate::import::manifest::Manifest;
use crate::import::outline::Item;
use crate::import::{Loader, Severity};
use std::path::Path;

/// So that a knot can be checked as any script is.
fn running(knot: &Option<String>) -> Properties {
    Properties { script: knot.clone(), ..Properties::default() }
}

impl Loader {
    pub(super) fn check_items(
        &mut self,
        manifest: &Manifest,
        home: &Path,
        stages: &Stages,
        knots: impl Fn(&Properties) -> Result<()>,
    ) {
        let content = stages.content;
        let lacking = severity_of_letters(stages.content);
        for item in &content.items {
            let mut checks = vec![
                (Severity::Fatal, ".use", knots(&running(&item.knot))),
                (
                    Severity::Flaw,
                    ".use",
                    super::names::check_parameters(&running(&item.knot), stages.outline),
                ),
                (lacking, ".name", check_letters(&item.title, content)),
                (lacking, ".text", check_letters(&item.text, content)),
            ];
            if manifest.story.is_none() {
                let error = Error::new("there is no story to count it");
                checks.push((Severity::Fatal, "", Err(error.help("add story = \"story.ink\" to game.toml"))));
            }
            if speech::wrap(&item.text, COLUMNS).count() > ROWS {
                let error =
                    Error::new(format!("its `text` is cut off after {ROWS} rows of {COLUMNS} letters"));
                checks.push((
                    Severity::Warning,
                    ".text",
                    Err(error.help("shorten it, or let `use` say more")),
                ));
            }
            for (severity, key, result) in checks {
                if let Err(error) = result {
                    let line = |key| manifest.lines.get(&format!("items.{}{key}", item.name)).copied();
                    let line = line(key).or(line("")).unwrap_or(1);
                    self.report(severity, error.about(format!("item `{}`", item.variable)).at(home, line));
                }
            }
        }
        for (text, line) in &manifest.shown {
            if let Err(error) = check_letters(text, content) {
                self.report(lacking, error.at(home, *line));
            }
        }
    }

    pub(super) fn check_saving(&mut self, manifest: &Manifest, home: &Path, stages: &Stages) {
        let may_save = |item: &Item| {
            item.order().is_some_and(|order| {
                order.as_ref().map_or(true, |order| order.syntax.effect == Effect::Saves)
            })
        };
        if manifest.saves_by_script && !stages.outline.items.iter().any(may_save) {
            let error = Error::new("saving is left to the story, which never gives the order `save`");
            self.report(Severity::Warning, error.in_file(home).help("write `>>> save` at a save point"));
        }
    }

    pub(super) fn check_ground(
        &mut self,
        map: usize,
        stages: &Stages,
        knots: impl Fn(&Properties) -> Result<()>,
    ) {
        let map = &stages.content.maps[map];
        for (tileset, id, ground) in map.grounds() {
            let own = running(&ground.on_step);
            if let Err(error) = knots(&own).and(super::names::check_parameters(&own, stages.outline)) {
                self.report(
                    Severity::Flaw,
                    error.about(format!("tile {id} of `{tileset}`")).in_file(&map.path),
                );
            }
        }
    }
}
