//! Makes an outline from the compiler's tree, by following each line through its braces.

use super::{Fact, FactKind, Outline, UNKNOWN};
use crate::content::key;
use crate::content::order::{MARK, Vocabulary};
use crate::content::story::{Knot, Knots};
use crate::ink::Place;
use crate::ink::tree::{Call, Expr, Kind, Node, Part, Tree};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// With more ways through a line's braces than this, what they give counts as unknown.
const MOST_VARIANTS: usize = 32;

struct OutlineReader<'a> {
    vocabulary: &'a Vocabulary,
    facts: Vec<Fact>,
    tags: Vec<Fact>,
    files: Vec<Arc<Path>>,
    constants: HashMap<&'a str, &'a Expr>,
    /// For each knot's and stitch's own name, the [`key`]s of the knots that it may mean.
    homes: HashMap<&'a str, Vec<Arc<str>>>,
    knot: Arc<str>,
    /// Each way in which the line so far can read. There is at least one.
    open: Vec<Variant>,
    /// The order `end` has been given, with no choice or branch since.
    has_ended: bool,
}

#[derive(Clone, Default, PartialEq)]
struct Variant {
    text: String,
    place: Place,
}

impl Outline {
    pub fn of(tree: &Tree, files: &[PathBuf], vocabulary: &Vocabulary) -> Outline {
        let knot_of =
            |index: usize| Arc::from(key(&tree.sections[tree.sections[index].knot.unwrap_or(index)].name));
        let mut reader = OutlineReader {
            vocabulary,
            facts: Vec::new(),
            tags: Vec::new(),
            files: files.iter().map(|file| file.as_path().into()).collect(),
            constants: tree.constants.iter().map(|own| (own.name.as_str(), &own.value)).collect(),
            homes: HashMap::new(),
            knot: "".into(),
            open: vec![Variant::default()],
            has_ended: false,
        };
        let mut knots = Knots::default();
        for (index, section) in tree.sections.iter().enumerate().skip(1) {
            let name = match section.knot {
                Some(knot) => format!("{}.{}", tree.sections[knot].name, section.name),
                None => section.name.clone(),
            };
            knots.0.insert(key(&name), Knot { name, spot: section.id, parameters: section.parameters.len() });
            reader.homes.entry(&section.name).or_default().push(knot_of(index));
        }
        for variable in tree.variables.iter().chain(&tree.constants) {
            reader.expression(&variable.value, variable.place);
        }
        for (index, section) in tree.sections.iter().enumerate() {
            reader.knot = knot_of(index);
            reader.has_ended = false;
            reader.nodes(&section.nodes);
            reader.end_line();
        }
        Outline { knots, facts: reader.facts, tags: reader.tags }
    }
}

impl<'a> OutlineReader<'a> {
    fn note(&mut self, place: Place, what: FactKind) {
        let file = self.files[place.file as usize].clone();
        self.facts.push(Fact { knot: self.knot.clone(), file, line: place.line as usize, what });
    }

    fn write(&mut self, text: &str, place: Place) {
        for variant in &mut self.open {
            if variant.text.trim().is_empty() {
                variant.place = place;
            }
            variant.text += text;
        }
    }

    fn end_line(&mut self) {
        let variants = std::mem::replace(&mut self.open, vec![Variant::default()]);
        let is_only = variants.len() == 1;
        for Variant { text, place } in variants.into_iter().filter(|own| !own.text.trim().is_empty()) {
            let what = match text.trim().strip_prefix(MARK) {
                Some(order) => {
                    self.has_ended |= is_only && key(order) == "end";
                    FactKind::Order(order.to_owned(), super::read_order(order, self.vocabulary))
                }
                None => FactKind::Text(text),
            };
            self.note(place, what);
        }
    }

    fn nodes(&mut self, nodes: &'a [Node]) {
        for node in nodes {
            node.parts(&mut |part| {
                if let Part::Expr(expr) = part {
                    self.expression(expr, node.place);
                }
            });
            self.node(node);
        }
    }

    fn node(&mut self, node: &'a Node) {
        match &node.kind {
            Kind::Text(text) => self.write(text, node.place),
            Kind::Newline => self.end_line(),
            // Glue can add unknown text to an order. In other lines that does not matter.
            Kind::Glue => {
                for variant in self.open.iter_mut().filter(|own| own.text.contains(MARK)) {
                    variant.text += UNKNOWN;
                }
            }
            Kind::Tag(nodes) => {
                let outer = std::mem::replace(&mut self.open, vec![Variant::default()]);
                let facts = std::mem::take(&mut self.facts);
                self.nodes(nodes);
                self.end_line();
                self.open = outer;
                self.tags.append(&mut std::mem::replace(&mut self.facts, facts));
            }
            Kind::Print(value) => {
                let text = self.known(value);
                self.write(text.as_deref().unwrap_or(UNKNOWN), node.place);
            }
            Kind::Conditional(own) => {
                let may_skip = own.branches.iter().all(|branch| branch.test.is_some());
                self.branches(own.branches.iter().map(|branch| &branch.nodes[..]), may_skip, own.is_block);
            }
            Kind::Sequence(own) => {
                let may_skip = own.ending == crate::ink::tree::Ending::Nothing;
                self.branches(own.branches.iter().map(Vec::as_slice), may_skip, own.is_block);
            }
            Kind::Divert(_, call) => {
                self.end_line();
                if let Some(call) = call {
                    self.link(&call.name, node.place, FactKind::Link);
                }
            }
            Kind::Assign(_) | Kind::Do(_) => {
                if std::mem::take(&mut self.has_ended) {
                    self.note(node.place, FactKind::LogicAfterEnd);
                }
            }
            Kind::Return(_) => self.end_line(),
            Kind::Gather(_) => self.has_ended = false,
            Kind::Choice(own) => {
                self.end_line();
                self.has_ended = false;
                // The text that a choice offers is never run as an order, so it is checked only as text.
                let first = self.facts.len();
                self.nodes(&own.offer_only);
                self.end_line();
                for fact in &mut self.facts[first..] {
                    if let FactKind::Order(order, _) = &fact.what {
                        fact.what = FactKind::Text(format!("[{MARK}{order}]"));
                    }
                }
                for nodes in [&own.start, &own.answer_only, &own.diverts] {
                    self.nodes(nodes);
                }
                self.end_line();
            }
        }
    }

    fn branches(&mut self, branches: impl Iterator<Item = &'a [Node]>, may_skip: bool, is_block: bool) {
        if is_block {
            self.end_line();
        }

        let before = self.open.clone();
        let had_ended = self.has_ended;
        let mut after = if may_skip { before.clone() } else { Vec::new() };
        for nodes in branches {
            self.open.clone_from(&before);
            self.nodes(nodes);
            self.has_ended = had_ended;
            for variant in std::mem::take(&mut self.open) {
                if after.len() > MOST_VARIANTS {
                    self.note(variant.place, FactKind::Text(variant.text.replace(MARK, "")));
                } else if !after.contains(&variant) {
                    after.push(variant);
                }
            }
        }
        if after.len() > MOST_VARIANTS || after.is_empty() {
            // The variants are dropped, but their text is kept so that the font can be checked against it.
            for variant in std::mem::take(&mut after) {
                self.note(variant.place, FactKind::Text(variant.text.replace(MARK, "")));
            }
            let Variant { text, place, .. } = &before[0];
            let start = text.find(MARK).map_or("", |at| &text[..at + MARK.len()]);
            after.push(Variant { text: format!("{start}{UNKNOWN}"), place: *place });
        }
        self.open = after;
    }

    /// The text of a plain value or a constant.
    fn known(&self, value: &Expr) -> Option<String> {
        let constant =
            if let Expr::Name(name) = value { self.constants.get(name.as_str()).copied() } else { None };
        match constant.unwrap_or(value) {
            Expr::Bool(flag) => Some(flag.to_string()),
            Expr::Int(number) => Some(number.to_string()),
            Expr::Float(number) => Some(number.to_string()),
            Expr::Text(nodes) => match &nodes[..] {
                [Node { kind: Kind::Text(text), .. }] if text.len() < 256 => Some(text.clone()),
                _ => None,
            },
            _ => None,
        }
    }

    fn link(&mut self, path: &str, place: Place, what: fn(String) -> FactKind) {
        let homes = self.homes.get(path.split('.').next().unwrap_or(path)).map_or(&[][..], Vec::as_slice);
        // A label, or a stitch of this knot, is at home here.
        let is_own = homes.is_empty() || homes.contains(&self.knot);
        for knot in if is_own { vec![self.knot.clone()] } else { homes.to_vec() } {
            self.note(place, what(knot.to_string()));
        }
    }

    fn expression(&mut self, expr: &'a Expr, place: Place) {
        // `TURNS_SINCE` and `READ_COUNT` only count visits, so the knots that they name are not run.
        let mut counted: Vec<&Expr> = Vec::new();
        expr.each(&mut |part| match part {
            Expr::Call(call) if ["TURNS_SINCE", "READ_COUNT"].contains(&call.name.as_str()) => {
                counted.extend(&call.arguments)
            }
            Expr::Call(call) => self.call(call, place),
            Expr::Target(path) if !counted.iter().any(|own| std::ptr::eq(*own, part)) => {
                self.link(path, place, FactKind::Mention)
            }
            Expr::Text(nodes) => {
                let outer = std::mem::replace(&mut self.open, vec![Variant::default()]);
                self.nodes(nodes);
                for variant in std::mem::replace(&mut self.open, outer) {
                    self.note(place, FactKind::Text(variant.text.replace(MARK, "")));
                }
            }
            _ => {}
        });
    }

    fn call(&mut self, call: &Call, place: Place) {
        match &call.arguments[..] {
            _ if self.homes.contains_key(call.name.as_str()) => self.link(&call.name, place, FactKind::Link),
            [object, property] if call.name == "get" => {
                let [object, property] =
                    [object, property].map(|name| self.known(name).unwrap_or(UNKNOWN.to_owned()));
                self.note(place, FactKind::Get { object, property });
            }
            [fighter, name] if call.name == "stat" => {
                let [fighter, name] =
                    [fighter, name].map(|name| self.known(name).unwrap_or(UNKNOWN.to_owned()));
                self.note(place, FactKind::Stat { fighter, name });
            }
            _ => {}
        }
    }
}
