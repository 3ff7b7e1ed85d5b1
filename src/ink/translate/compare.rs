//! Says whether a translation has the braces and the logic of its original.
//!
//! It may put them in another order, and add conditions of its own, as for a plural. It could not change the story's state in any
//! case, but it would then tell the player of things that have not happened.

use super::written::{mark_of, written, written_expr};
use crate::error::{Error, Result, excerpt};
use crate::ink::tree::{Expr, Kind, Node, Part, Section, Tree, each_node, has_words};
use std::collections::{BTreeSet, HashSet};

const DRAWS: [&str; 3] = ["RANDOM", "LIST_RANDOM", "SEED_RANDOM"];

pub struct Comparer<'a> {
    /// How a line begins that is an order.
    mark: &'a str,
    /// The functions that change something or give an order.
    with_effects: HashSet<&'a str>,
    /// The host's functions, and those of the story that call one. A translation can only repeat the original's calls.
    asking: HashSet<&'a str>,
}

#[derive(Default)]
struct Summary {
    /// Each value and condition.
    braces: BTreeSet<String>,
    questions: BTreeSet<String>,
    tags: BTreeSet<String>,
    /// What it does besides showing words, in order, each after the branches that lead to it.
    effects: Vec<(String, String)>,
}

impl<'a> Comparer<'a> {
    pub fn new(tree: &'a Tree, hosted: &[(&'a str, usize)], mark: &'a str) -> Comparer<'a> {
        let globals: HashSet<&str> = tree.variables.iter().map(|own| own.name.as_str()).collect();
        let mut with_effects = HashSet::from(DRAWS);
        let mut calls = Vec::new();
        for section in &tree.sections {
            let is_shared = |name: &str| {
                globals.contains(name)
                    || tree.lists.iter().any(|list| list.name == name)
                    || section.parameters.iter().any(|own| own.is_ref && own.name == name)
            };
            let mut has_effect = !section.is_function;
            each_node(&section.nodes, &mut |node| {
                has_effect |= match &node.logic.as_deref().unwrap_or(node).kind {
                    Kind::Assign(own) => is_shared(&own.name),
                    Kind::Text(text) => text.contains(mark),
                    Kind::Sequence(_) | Kind::Divert(..) => true,
                    _ => false,
                };
                each_call(node, &mut |name, _| calls.push((section, name)));
            });
            with_effects.extend(has_effect.then_some(section.name.as_str()));
        }
        calls.retain(|(section, _)| section.is_function);
        let asking = with_callers(hosted.iter().map(|(name, _)| *name).collect(), &calls);
        Comparer { mark, with_effects: with_callers(with_effects, &calls), asking }
    }

    /// Each of the two is a passage's parts.
    pub fn compare(&self, original: &[Vec<Node>], translation: &[Vec<Node>]) -> Result<()> {
        let own = self.summary(translation);
        let wanted = self.summary(original);
        let refuse = |cause: String, help: &str| Err(Error::new(cause).help(help));
        if let Some(lost) = wanted.braces.difference(&own.braces).next() {
            let help = "keep each of the original's braces; only the words of a branch are translated";
            return refuse(format!("the translation has lost `{}`", excerpt(lost)), help);
        }
        if own.effects != wanted.effects {
            let lost = wanted.effects.iter().find(|effect| !own.effects.contains(effect));
            let added = own.effects.iter().find(|effect| !wanted.effects.contains(effect));
            let change = match (lost, added) {
                (Some((_, lost)), _) => format!("it has lost or moved `{}`", excerpt(lost)),
                (_, Some((_, added))) => format!("it adds `{}`", excerpt(added)),
                _ => "it does things in another order".to_owned(),
            };
            let help = "keep the original's diverts, glue, sequences and calls as they are, and put `\\` before a sign that is text";
            return refuse(format!("the translation would change the logic: {change}"), help);
        }
        if let Some(added) = own.questions.difference(&wanted.questions).next() {
            let cause = format!("the translation would change the logic: it adds `{}`", excerpt(added));
            return refuse(cause, "ask the game only what the original asks");
        }
        if let Some(tag) = own.tags.symmetric_difference(&wanted.tags).next() {
            let change = if own.tags.contains(tag) { "adds" } else { "has lost" };
            let help = "keep the original's tags, and write `\\#` for a sign that is text";
            return refuse(format!("the translation {change} the tag `# {}`", excerpt(tag)), help);
        }
        if shown_parts(original) != shown_parts(translation) {
            let help = "words before `[` are offered and then said, those within are only offered, and those after `]` only said";
            return refuse("the translation has its words in other parts of the line".to_owned(), help);
        }
        Ok(())
    }

    fn summary(&self, parts: &[Vec<Node>]) -> Summary {
        let mut summary = Summary::default();
        for (index, nodes) in parts.iter().enumerate() {
            self.add_nodes(nodes, &index.to_string(), &mut summary);
        }
        summary
    }

    fn add_nodes(&self, nodes: &[Node], path: &str, summary: &mut Summary) {
        if matches!(nodes.first(), Some(Node { kind: Kind::Text(text), .. }) if text.trim_start().starts_with(self.mark))
        {
            return summary.effects.push((path.to_owned(), written(nodes).trim().to_owned()));
        }
        for (index, node) in nodes.iter().enumerate() {
            let mut effect = |what: String| summary.effects.push((path.to_owned(), what.trim().to_owned()));
            if node.logic.is_some() {
                effect(written(std::slice::from_ref(node)));
                continue;
            }
            each_call(node, &mut |name, call| {
                if self.with_effects.contains(name) {
                    effect(written_expr(call));
                } else if self.asking.contains(name) {
                    summary.questions.insert(written_expr(call));
                }
            });
            match &node.kind {
                Kind::Glue if !has_words(&nodes[..index]) => effect("<> ...".to_owned()),
                Kind::Glue if !has_words(&nodes[index..]) => effect("... <>".to_owned()),
                Kind::Divert(..) => effect(written(std::slice::from_ref(node))),
                Kind::Tag(inner) => {
                    summary.tags.insert(written(inner).trim().to_owned());
                }
                Kind::Print(value) => {
                    summary.braces.insert(format!("{{{}}}", written_expr(value)));
                }
                Kind::Conditional(own) => {
                    let test = own.branches.iter().find_map(|branch| branch.test.as_ref());
                    let test = test.map(written_expr).unwrap_or_default();
                    summary.braces.insert(format!("{{{test}: ...}}"));
                    for (turn, branch) in own.branches.iter().enumerate() {
                        self.add_nodes(&branch.nodes, &format!("{path} {test}:{turn}"), summary);
                    }
                }
                Kind::Sequence(own) => {
                    effect(format!("{{{}{}}}", mark_of(own), vec!["..."; own.branches.len()].join("|")));
                    for (turn, branch) in own.branches.iter().enumerate() {
                        self.add_nodes(branch, &format!("{path} {turn}"), summary);
                    }
                }
                _ => {}
            }
        }
    }
}

/// Whether a passage offers anything, and whether it says anything.
fn shown_parts(parts: &[Vec<Node>]) -> [bool; 2] {
    let shows =
        |nodes: &Vec<Node>| has_words(nodes) || nodes.iter().any(|own| matches!(own.kind, Kind::Print(_)));
    match parts {
        [start, offer, answer] => [shows(start) || shows(offer), shows(start) || shows(answer)],
        _ => [true, true],
    }
}

/// Visits the calls in a node's own expressions, each with its name.
fn each_call<'a>(node: &'a Node, visit: &mut dyn FnMut(&'a str, &'a Expr)) {
    node.parts(&mut |part| {
        if let Part::Expr(expr) = part {
            expr.each(&mut |inner| {
                if let Expr::Call(call) = inner {
                    visit(&call.name, inner);
                }
            });
        }
    });
}

/// These functions, and all that call one of them, however indirectly.
fn with_callers<'a>(mut names: HashSet<&'a str>, calls: &[(&'a Section, &'a str)]) -> HashSet<&'a str> {
    let mut callers: std::collections::HashMap<&str, Vec<&str>> = Default::default();
    for (section, called) in calls {
        callers.entry(called).or_default().push(&section.name);
    }
    let mut due: Vec<&str> = names.iter().copied().collect();
    while let Some(name) = due.pop() {
        due.extend(callers.remove(name).into_iter().flatten().filter(|caller| names.insert(caller)));
    }
    names
}
