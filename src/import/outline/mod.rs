//! What can be known of a story without playing it: its knots, and what each of them says, orders and leads to.

mod reader;

use crate::content::key;
use crate::content::map::stem;
use crate::content::order::{Effect, Order, Parameter, Vocabulary};
use crate::content::story::Knots;
use crate::error::{Error, Result};
use std::path::Path;
use std::sync::Arc;

/// Stands in an order for what ink fills in as it runs.
pub const UNKNOWN: &str = "{}";

#[derive(Default)]
pub struct Outline {
    pub knots: Knots,
    pub facts: Vec<Fact>,
    /// Each text that a tag can have, as a fact of the kind `Text`.
    pub tags: Vec<Fact>,
}

/// One thing that a line of the story says, orders or leads to.
pub struct Fact {
    /// The [`key`] of the knot that holds this line.
    pub knot: Arc<str>,
    pub file: Arc<Path>,
    pub line: usize,
    pub what: FactKind,
}

pub enum FactKind {
    /// Words that may be shown.
    Text(String),
    /// What follows the mark, and the order that this is read as.
    Order(String, Result<Order>),
    /// A call of `get`. A name may be [`UNKNOWN`].
    Get { object: String, property: String },
    /// A call of `stat`. A name may be [`UNKNOWN`].
    Stat { fighter: String, name: String },
    /// A divert to, or a call of, the knot with this [`key`].
    Link(String),
    /// The knot with this key is kept in a variable, so the analysis cannot tell where it is run from.
    Mention(String),
    /// A line of logic below the order `end`.
    LogicAfterEnd,
}

impl Fact {
    pub fn place(&self, error: Error) -> Error {
        error.at(&self.file, self.line)
    }

    /// Gives the order, if this fact is one.
    pub fn order(&self) -> Option<&Result<Order>> {
        if let FactKind::Order(_, order) = &self.what { Some(order) } else { None }
    }

    pub fn is_computed(&self) -> bool {
        matches!(&self.what, FactKind::Order(text, _) if text.contains(UNKNOWN))
    }
}

/// Parses an order in which the parts that ink computes read as the name [`UNKNOWN`], or else as 0.
fn read_order(text: &str, vocabulary: &Vocabulary) -> Result<Order> {
    let as_a_place = || vocabulary.parse(&text.replacen(&format!("{UNKNOWN} {UNKNOWN}"), UNKNOWN, 1));
    vocabulary
        .parse(text)
        .or_else(|_| as_a_place())
        .or_else(|_| vocabulary.parse(&text.replace(UNKNOWN, "0")))
}

impl Outline {
    /// Whether the story may take the hero to a map that it does not spell out in a `warp`.
    pub fn may_lead_anywhere(&self) -> bool {
        self.facts.iter().any(|fact| match fact.order() {
            Some(Ok(order)) if order.syntax.effect == Effect::Anything => true,
            Some(Ok(order)) if order.syntax.effect != Effect::Warps => {
                order.assignment().is_some_and(|(_, property, _)| ["map", UNKNOWN].contains(&property))
            }
            _ => fact.is_computed(),
        })
    }

    /// The maps that `warp` names, by [`key`].
    pub fn warps(&self) -> impl Iterator<Item = String> {
        let maps =
            self.facts.iter().filter_map(|fact| fact.order()?.as_ref().ok()?.find_name(Parameter::Map));
        maps.filter(|map| !map.contains(UNKNOWN)).map(|map| key(stem(map)))
    }
}
