//! Checks text that a player will see: its tags, its icons and the variables in its braces.

use super::Checker;
use super::names::{check_letters, severity_of_letters};
use crate::content::hud::HudLine;
use crate::content::item::ICON_SIDE;
use crate::content::speech::COLUMNS;
use crate::content::text::tags::{self, Piece};
use crate::content::text::{self, Tag, Text};
use crate::content::{Content, key};
use crate::error::{Error, Result};
use crate::import::Severity;
use crate::import::outline::UNKNOWN;
use crate::limits;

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
    check_markup(&text::fill_blanks(written, UNKNOWN), content)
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
        let content = self.analysis.content;
        let lacking = severity_of_letters(content);
        let hud = &content.ui.hud.lines;
        for line in hud {
            let names =
                text::blanks(&line.text).filter_map(|(_, name)| name).chain(line.condition.as_deref());
            let findings = [
                (lacking, check_letters(&line.text, content)),
                (Severity::Warning, check_markup_with_blanks(&line.text, content)),
                (Severity::Flaw, self.check_variables(names)),
            ];
            self.report_at(self.line_of("hud"), findings);
        }
        self.report_at(self.line_of("hud"), [(Severity::Warning, check_hud_rows(hud))]);
        let letters = check_letters(&content.letters.concat(), content);
        self.report_at(self.line_of("letters"), [(lacking, letters)]);
        for entry in &content.menu {
            let line = self.line_of(&format!("menu.{}", key(&entry.original_title)));
            self.report_at(line, [self.check_knots([&entry.knot])]);
        }
    }
}

/// Reports a HUD that is sure to lose rows. Its variables may be empty, and lines that come and go may take turns.
fn check_hud_rows(lines: &[HudLine]) -> Result<()> {
    let mut steady = 0;
    let mut longest_passing = 0;
    for line in lines {
        let rows = Text::new(&text::fill_blanks(&line.text, ""), true).rows(COLUMNS).count();
        if line.condition.is_none() && line.fades.is_none() {
            steady += rows;
        } else {
            longest_passing = longest_passing.max(rows);
        }
    }
    let most = limits::HUD_LINES.most as usize;
    if steady + longest_passing <= most {
        return Ok(());
    }
    Err(Error::new(format!("the HUD is cut off after {most} rows of {COLUMNS} letters"))
        .help("shorten its lines, or their translations"))
}
