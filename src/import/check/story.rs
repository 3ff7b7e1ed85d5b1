//! Checks a story's words and orders against the rest of its game.

use super::Checker;
use super::analysis::StoryAnalysis;
use super::names::{check_letters, check_spelling, severity_of_letters};
use super::{orders, semantics};
use crate::content::order::{MARK, Order};
use crate::content::speech::{Speech, SpeechOptions};
use crate::content::{Content, key};
use crate::error::{Error, Result};
use crate::import::Severity;
use crate::import::outline::{Fact, FactKind, UNKNOWN};

impl Checker<'_> {
    pub(super) fn check_story(&mut self) {
        let analysis = self.analysis;
        let content = analysis.content;
        let outline = analysis.outline;
        for fact in &outline.facts {
            let mut checks = Vec::new();
            match &fact.what {
                FactKind::Text(text) => checks.extend([
                    (severity_of_letters(content), check_line(text, content)),
                    (Severity::Warning, check_mark(text)),
                    (Severity::Warning, super::text::check_markup(text, content)),
                ]),
                FactKind::Get { object, property } => {
                    if !object.contains(UNKNOWN) && content.item_called(object).is_none() {
                        checks.push((Severity::Flaw, orders::check_object(object, "object", analysis)));
                    }
                    checks.push((
                        Severity::Warning,
                        check_spelling(&key(property))
                            .and_then(|()| analysis.check_property_exists(property)),
                    ));
                }
                FactKind::Stat { fighter, name } => {
                    if !fighter.contains(UNKNOWN) {
                        checks.push((Severity::Flaw, super::rpg::check_fighter(fighter, content)));
                    }
                    if !name.contains(UNKNOWN) {
                        checks.push((Severity::Flaw, super::rpg::check_stat(&key(name), content)));
                    }
                }
                FactKind::Order(text, order) => checks = check_order(fact, text, order, analysis),
                FactKind::LogicAfterEnd => {
                    let error = Error::new("this never runs, since the order `end` above it stops the game");
                    checks.push((Severity::Warning, Err(error.help("move it above `>>> end`"))));
                }
                FactKind::Link(_) | FactKind::Mention(_) => {}
            }
            for (severity, result) in checks {
                if let Err(error) = result {
                    self.problems.report(severity, fact.place(error));
                }
            }
        }
        let unshaped = outline.facts.iter().find_map(|fact| match &fact.what {
            FactKind::Text(text) => Some(fact.place(check_script(text).err()?)),
            _ => None,
        });
        if let Some(error) = unshaped {
            self.problems.report(Severity::Warning, error);
        }
    }
}

/// The colon after a speaker's name is not drawn, so the font need not have it.
pub fn check_line(text: &str, content: &Content) -> Result<()> {
    check_letters(text, content).or_else(|_| {
        let speech = Speech::new(text, &[], SpeechOptions::USUAL);
        check_letters(&(speech.speaker.unwrap_or_default() + &speech.text), content)
    })
}

/// Reports letters that no font can show rightly, since text is drawn from left to right and never shaped.
/// That is one mistake for a whole story or language, so only its first line is to be reported.
pub fn check_script(text: &str) -> Result<()> {
    const HEBREW_TO_SINHALA: std::ops::RangeInclusive<char> = '\u{590}'..='\u{dff}';
    let Some(letter) = text.chars().find(|letter| HEBREW_TO_SINHALA.contains(letter)) else { return Ok(()) };
    Err(Error::new(format!("the script of `{letter}` (U+{:04X}) is drawn incorrectly", u32::from(letter)))
        .help("text runs from left to right, and its letters are not joined or reordered"))
}

/// Reports a mistyped order, such as `>> walk`, which would be shown as dialogue.
fn check_mark(text: &str) -> Result<()> {
    if !text.contains(">>") || text.trim_start().starts_with(&format!("{UNKNOWN}{MARK}")) {
        return Ok(());
    }
    Err(Error::new("this will be shown as text")
        .help("an order has a line of its own, which starts with `>>>`"))
}

fn check_order(
    fact: &Fact,
    text: &str,
    order: &Result<Order>,
    analysis: &StoryAnalysis,
) -> Vec<(Severity, Result<()>)> {
    let named_rightly = if fact.is_computed() {
        // The arguments are computed in play, so only the verb can be checked, and only if that is written out.
        let verb = text.split_whitespace().next().filter(|verb| !verb.contains(UNKNOWN));
        verb.map_or(Ok(()), |verb| analysis.content.vocabulary.syntax_of(verb).map(drop))
    } else {
        order.clone().and_then(|order| orders::check_names(&order, analysis))
    };
    let Some(order) = order.as_ref().ok().filter(|_| named_rightly.is_ok()) else {
        return vec![(Severity::Flaw, named_rightly)];
    };
    let assignment = order.assignment();
    let mut checks = Vec::from_iter(
        assignment.as_ref().map(|(_, property, _)| (Severity::Warning, check_spelling(property))),
    );
    if !fact.is_computed() {
        let severity = if assignment.is_some() { Severity::Warning } else { Severity::Flaw };
        checks.push((severity, semantics::check_order(order, &fact.knot, analysis)));
        checks.push((Severity::Flaw, semantics::check_new_goal(order, &fact.knot, analysis)));
    }
    checks
}
