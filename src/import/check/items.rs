//! Checks items, the game's own words, and the knots that tiles name.

use super::Checker;
use super::names::{check_letters, severity_of_letters};
use crate::content::order::Effect;
use crate::content::speech::{COLUMNS, ROWS};
use crate::content::text::{self, Text};
use crate::error::Error;
use crate::import::Severity;
use crate::import::outline::Fact;

impl Checker<'_> {
    pub(super) fn check_items(&mut self) {
        let Checker { analysis, manifest, home, .. } = *self;
        let content = analysis.content;
        let lacking = severity_of_letters(analysis.content);
        for item in &content.items {
            let (severity, knot) = self.check_knots(&item.knot);
            let mut checks = vec![
                (severity, ".use", knot),
                (lacking, ".name", check_letters(&item.title, content)),
                (lacking, ".text", check_letters(&item.text, content)),
                (Severity::Warning, ".text", super::text::check_markup_with_blanks(&item.text, content)),
                (
                    Severity::Warning,
                    ".text",
                    self.check_variables(text::blanks(&item.text).filter_map(|own| own.1)),
                ),
            ];
            checks.extend(item.custom.keys().map(|name| (Severity::Warning, "", self.check_is_read(name))));
            if manifest.story.is_none() {
                let error = Error::new("there is no story to count it");
                checks.push((Severity::Fatal, "", Err(error.help("add story = \"story.ink\" to game.toml"))));
            }
            if Text::new(&item.text, true).rows(COLUMNS).count() > ROWS {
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
                    self.problems
                        .report(severity, error.about(format!("item `{}`", item.variable)).at(home, line));
                }
            }
        }
        for (text, line) in &manifest.shown {
            self.report_at(*line, [(lacking, check_letters(text, content))]);
        }
    }

    pub(super) fn check_saving(&mut self) {
        let Checker { analysis, manifest, home, .. } = *self;
        let may_save = |fact: &Fact| {
            fact.order().is_some_and(|order| {
                order.as_ref().map_or(true, |order| order.syntax.effect == Effect::Saves)
            })
        };
        if manifest.saves_by_script && !analysis.outline.facts.iter().any(may_save) {
            let error = Error::new("saving is left to the story, which never gives the order `save`");
            self.problems
                .report(Severity::Warning, error.in_file(home).help("write `>>> save` at a save point"));
        }
    }

    pub(super) fn check_ground(&mut self, map: usize) {
        let map = &self.analysis.content.maps[map];
        for (tileset, id, ground) in map.grounds().filter(|(.., ground)| ground.on_step.is_some()) {
            if let (_, Err(error)) = self.check_knots(&ground.on_step) {
                self.problems.report(
                    Severity::Flaw,
                    error.about(format!("tile {id} of `{tileset}`")).in_file(&map.path),
                );
            }
        }
    }
}
