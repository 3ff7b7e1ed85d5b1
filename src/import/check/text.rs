//! Checks text that a player will see: its tags, its icons and the variables in its braces.

use super::Checker;
use super::names::{check_letters, severity_of_letters};
use crate::content::item::ICON_SIDE;
use crate::content::properties::Properties;
use crate::content::text::tags::{self, Piece};
use crate::content::text::{self, Tag};
use crate::content::{Content, key};
use crate::error::{Error, Result};
use crate::import::Severity;
use crate::import::outline::UNKNOWN;

/// Checks the tags of a line in which [`UNKNOWN`] stands for whatever is filled in during play.
pub fn check_markup(written: &str, content: &Content) -> Result<()> {
    tags::check(written, UNKNOWN)?;
    for piece in tags::pieces(written) {
        let Piece::Tag(Tag::Icon(name)) = piece else { continue };
        match content.icon_named(&key(name)) {
            Some(icon) if icon.height() > ICON_SIDE => {
                return Err(Error::new(format!("the picture `{name}` is too tall for a row of text"))
                    .help(format!("make it {ICON_SIDE} pixels high at most, or give it a `scale`")));
            }
            None if !name.contains(UNKNOWN) => {
                let items = content.items.iter().filter(|item| item.icon.is_some()).map(|item| &item.name);
                return Err(Error::unknown("icon", name, content.ui.pictures.keys().chain(items)));
            }
            _ => {}
        }
    }
    Ok(())
}

/// The same for a text of `game.toml`, whose braces name variables.
pub fn check_markup_with_blanks(written: &str, content: &Content) -> Result<()> {
    let parts = text::blanks(written).flat_map(|(words, name)| [words, name.map_or("", |_| UNKNOWN)]);
    check_markup(&parts.collect::<String>(), content)
}

impl Checker<'_> {
    pub(super) fn check_variables<'a>(&self, mut names: impl Iterator<Item = &'a str>) -> Result<()> {
        match &self.analysis.content.story {
            Some(story) => names.try_for_each(|name| story.variable(name).map(drop)),
            // A story that does not compile has been reported already.
            None if self.manifest.story.is_some() => Ok(()),
            None => names.next().map_or(Ok(()), |name| Err(Error::unknown("variable", name, [""]))),
        }
    }

    pub(super) fn check_hud_and_menu(&mut self) {
        let Checker { analysis, manifest, home, .. } = *self;
        let content = analysis.content;
        let lacking = severity_of_letters(content);
        let mut checks = Vec::new();
        for line in &manifest.hud.lines {
            let names =
                text::blanks(&line.text).filter_map(|(_, name)| name).chain(line.condition.as_deref());
            let results = [
                (lacking, check_letters(&line.text, content)),
                (Severity::Warning, check_markup_with_blanks(&line.text, content)),
                (Severity::Flaw, self.check_variables(names)),
            ];
            checks.extend(results.map(|(severity, result)| (severity, "hud".to_owned(), result)));
        }
        checks.push((lacking, "letters".to_owned(), check_letters(&content.letters.concat(), content)));
        for entry in &content.menu {
            let own = Properties { script: Some(entry.knot.clone()), ..Properties::default() };
            let name = format!("menu.{}", key(&entry.title));
            checks.push((Severity::Fatal, name.clone(), self.check_knots(&own)));
            checks.push((Severity::Flaw, name, super::names::check_parameters(&own, analysis.outline)));
        }
        for (severity, name, result) in checks {
            if let Err(error) = result {
                self.problems
                    .report(severity, error.at(home, manifest.lines.get(&name).copied().unwrap_or(1)));
            }
        }
    }
}
