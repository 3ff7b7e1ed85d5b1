//! Checks a story's words and orders against the rest of its game.

use super::names::{check_letters, check_spelling, severity_of_letters};
use super::stages::Stages;
use super::{feasible, orders};
use crate::content::order::{MARK, Order};
use crate::content::speech::Speech;
use crate::content::{Content, key};
use crate::error::{Error, Result};
use crate::import::outline::{Item, UNKNOWN, What};
use crate::import::{Loader, Severity};

impl Loader {
    pub(super) fn check_story(&mut self, stages: &Stages) {
        let content = stages.content;
        let outline = stages.outline;
        for item in &outline.items {
            let mut checks = Vec::new();

            match &item.what {
                What::Text(text) => checks.extend([
                    (severity_of_letters(content), check_line(text, content)),
                    (Severity::Warning, check_mark(text)),
                ]),
                What::Get { object, property } => {
                    if !object.contains(UNKNOWN) {
                        checks.push((Severity::Flaw, orders::check_object(object, "object", stages)));
                    }
                    checks.push((Severity::Warning, check_spelling(&key(property))));
                }
                What::Order(text, order) => checks = check_order(item, text, order, stages),
                What::LogicAfterEnd => {
                    let error = Error::new("this never runs, since the order `end` above it stops the game");
                    checks.push((Severity::Warning, Err(error.help("move it above `>>> end`"))));
                }
                What::Link(_) | What::Mention(_) => {}
            }
            for (severity, result) in checks {
                if let Err(error) = result {
                    self.report(severity, item.place(error));
                }
            }
        }
    }
}

/// The colon after a speaker's name is not drawn, so the font need not have it.
fn check_line(text: &str, content: &Content) -> Result<()> {
    check_letters(text, content).or_else(|_| {
        let speech = Speech::new(text, &[], true);
        check_letters(&(speech.speaker.unwrap_or_default() + &speech.text), content)
    })
}

/// An order that is not quite one would be shown as dialogue.
fn check_mark(text: &str) -> Result<()> {
    if !text.contains(">>") || text.trim_start().starts_with(&format!("{UNKNOWN}{MARK}")) {
        return Ok(());
    }
    Err(Error::new("this will be shown as text")
        .help("an order has a line of its own, which starts with `>>>`"))
}

fn check_order(
    item: &Item,
    text: &str,
    order: &Result<Order>,
    stages: &Stages,
) -> Vec<(Severity, Result<()>)> {
    let named_rightly = if item.is_computed() {
        // Only the verb is sure, and maybe not even that.
        let verb = text.split_whitespace().next().filter(|verb| !verb.contains(UNKNOWN));
        verb.map_or(Ok(()), |verb| stages.content.vocabulary.syntax_of(verb).map(drop))
    } else {
        order.clone().and_then(|order| orders::check_names(&order, stages))
    };
    let (Ok(()), Ok(order)) = (&named_rightly, order) else { return vec![(Severity::Flaw, named_rightly)] };
    let assignment = order.assignment();
    let mut checks = Vec::from_iter(
        assignment.as_ref().map(|(_, property, _)| (Severity::Warning, check_spelling(property))),
    );
    if !item.is_computed() {
        let severity = if assignment.is_some() { Severity::Warning } else { Severity::Flaw };
        checks.push((severity, feasible::check_order(order, &item.knot, stages)));
        checks.push((Severity::Flaw, feasible::check_new_goal(order, &item.knot, stages)));
    }
    checks
}
