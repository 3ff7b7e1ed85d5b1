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
    /// Each way in which a tag can read, as text.
    pub tags: Vec<Fact>,
}

pub struct Fact {
    /// The [`key`] of the knot that it is in.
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
    /// A divert to, or a call of, the knot with this [`key`].
    Link(String),
    /// That knot is kept in a variable, so there is no telling who goes there.
    Mention(String),
    /// A line of logic below the order `end`.
    LogicAfterEnd,
}

impl Fact {
    pub fn place(&self, error: Error) -> Error {
        error.at(&self.file, self.line)
    }

    /// Its order, if it has one.
    pub fn order(&self) -> Option<&Result<Order>> {
        if let FactKind::Order(_, order) = &self.what { Some(order) } else { None }
    }

    pub fn is_computed(&self) -> bool {
        matches!(&self.what, FactKind::Order(text, _) if text.contains(UNKNOWN))
    }
}

/// Whatever ink fills in later reads as the name [`UNKNOWN`], or as 0.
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
