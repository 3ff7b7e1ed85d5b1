//! Works out where the first release's compiler put each spot, by counting the items that it wrote for each node.
//! What it misread is followed only where that is common, so that the lines round it keep their paths.

mod choices;

use crate::ink::tree::{Conditional, DivertKind, Expr, Kind, Node, Section, SpotId, Tree, end_of_choice};
use crate::math::Hasher;
use std::collections::{BTreeMap, HashMap};

/// Each gather lay inside the one before it, and a knot could have no more than this.
const DEEPEST: u32 = 256 + 2 * 64;

/// A container, which is a list of items in the first release's compiled story.
#[derive(Default)]
struct Format1Container {
    path: String,
    /// The path under which its unnamed gather went.
    home: String,
    length: usize,
    words: Hasher,
    depth: u32,
}

impl Format1Container {
    fn inner(&self, name: impl std::fmt::Display) -> Format1Container {
        let path = format!("{}.{name}", self.path);
        Format1Container { home: path.clone(), path, depth: self.depth + 1, ..Format1Container::default() }
    }

    fn text(&mut self, text: &str) {
        self.length += 1;
        // The hash of `^` and the text, without joining them.
        let start = self.words.number(text.len() as u64 + 1).number(b'^'.into());
        self.words = text.bytes().fold(start, |hasher, byte| hasher.number(byte.into()));
    }

    fn child(&mut self, words: Hasher) {
        self.length += 1;
        self.words = self.words.number(words.finish());
    }
}

/// Where the first release had a spot, and a hash of its words as that release made it.
#[derive(Default)]
pub struct Landmark {
    pub path: String,
    pub words: u64,
    /// In a section: the paths of sequences that it made by mistake, which its saves list with the others.
    pub strays: Vec<String>,
}

pub struct ContainerLayout<'a> {
    tree: &'a Tree,
    pub landmarks: BTreeMap<SpotId, Landmark>,
    constants: HashMap<&'a str, &'a Expr>,
    lists: Vec<&'a str>,
    /// The [`Landmark::strays`] of the section at hand.
    strays: Vec<String>,
}

impl<'a> ContainerLayout<'a> {
    pub fn new(tree: &'a Tree) -> ContainerLayout<'a> {
        let constants = tree.constants.iter().map(|own| (own.name.as_str(), &own.value)).collect();
        let lists = tree.lists.iter().map(|list| list.name.as_str()).collect();
        ContainerLayout { tree, landmarks: BTreeMap::new(), constants, lists, strays: Vec::new() }
    }

    pub fn section(&mut self, section: &Section) {
        let path = match section.knot.map(|knot| &self.tree.sections[knot].name) {
            Some(knot) => format!("{knot}.{}", section.name),
            None => section.name.clone(),
        };
        let mut container = Format1Container {
            home: path.clone(),
            path,
            length: section.parameters.len(),
            ..Format1Container::default()
        };
        if outermost(&section.nodes)
            .any(|index| label_at(&section.nodes, index).is_some_and(|(_, flush)| flush))
        {
            container = container.inner(section.parameters.len());
        }
        self.nodes(&section.nodes, &mut container);
        let strays = std::mem::take(&mut self.strays);
        self.landmarks.insert(section.id, Landmark { strays, ..Landmark::default() });
    }

    pub fn path(&self, spot: SpotId) -> Option<&str> {
        self.landmarks.get(&spot).map(|landmark| landmark.path.as_str())
    }
}

/// The indices of the nodes that are under no choice.
fn outermost(nodes: &[Node]) -> impl Iterator<Item = usize> {
    let next = |&index: &usize| match nodes.get(index)?.kind {
        Kind::Choice(_) => Some(end_of_choice(nodes, index)),
        _ => Some(index + 1),
    };
    std::iter::successors(Some(0), next).take_while(|&index| index < nodes.len())
}

/// A gather's label, and whether it starts its line.
fn label_at(nodes: &[Node], index: usize) -> Option<(&str, bool)> {
    let Kind::Gather(gather) = &nodes.get(index)?.kind else { return None };
    Some((gather.label.as_deref()?, !gather.is_indented))
}

/// The nodes' text, if they are one piece of text and perhaps some tags.
fn plain(nodes: &[Node]) -> Option<&str> {
    let mut untagged = nodes.iter().filter(|node| !matches!(node.kind, Kind::Tag(_)));
    match (untagged.next(), untagged.next()) {
        (None, _) => Some(""),
        (Some(Node { kind: Kind::Text(text), .. }), None) => Some(text),
        _ => None,
    }
}

impl ContainerLayout<'_> {
    fn mark(&mut self, spot: SpotId, container: &Format1Container) {
        let path = container.path.clone();
        self.landmarks.insert(spot, Landmark { path, words: container.words.finish(), strays: Vec::new() });
    }

    fn stray(&mut self, container: &mut Format1Container) {
        self.strays.push(container.inner(container.length).path);
        container.child(Hasher::default());
    }

    fn nodes(&mut self, nodes: &[Node], container: &mut Format1Container) {
        if container.depth > DEEPEST {
            return;
        }
        for (index, node) in nodes.iter().enumerate() {
            match &node.kind {
                Kind::Choice(_) => return self.choices(&nodes[index..], container),
                Kind::Gather(gather) if gather.label.is_some() => {
                    return self.labels(&nodes[index..], container);
                }
                _ => self.node(node, container),
            }
        }
    }

    fn node(&mut self, node: &Node, container: &mut Format1Container) {
        match &node.kind {
            Kind::Text(text) => container.text(text),
            Kind::Newline | Kind::Glue => container.length += 1,
            Kind::Tag(nodes) => {
                container.length += 1;
                self.nodes(nodes, container);
                container.length += 1;
            }
            Kind::Print(value) | Kind::Return(Some(value)) => self.expression(value, 3, container),
            Kind::Return(None) | Kind::Divert(DivertKind::Onwards, None) => container.length += 4,
            Kind::Do(call) => self.expression(call, 4, container),
            Kind::Assign(line) if line.operator.is_some() => self.expression(&line.value, 5, container),
            Kind::Assign(line) => {
                self.expression(&line.value, if line.value.has_call() { 4 } else { 3 }, container)
            }
            Kind::Divert(divert_kind, call) => {
                let arguments = call.as_ref().map_or(&[][..], |call| &call.arguments);
                container.length += match (divert_kind, arguments.is_empty()) {
                    (DivertKind::Thread, true) => 2,
                    (_, true) => 1,
                    (DivertKind::Go | DivertKind::Tunnel, false) => 3,
                    (DivertKind::Thread | DivertKind::Onwards, false) => 4,
                };
                for argument in arguments {
                    self.expression(argument, 0, container);
                }
            }
            Kind::Sequence(sequence) => {
                let inner = container.inner(container.length);
                self.mark(sequence.id, &inner);
                for (index, nodes) in sequence.branches.iter().enumerate() {
                    self.nodes(
                        nodes,
                        &mut Format1Container { length: 1, ..inner.inner(format_args!("s{index}")) },
                    );
                }
                container.child(Hasher::default());
            }
            Kind::Conditional(conditional) => {
                self.conditional(conditional, container);
                container.length += 1;
            }
            Kind::Choice(_) | Kind::Gather(_) => {}
        }
    }

    /// `around` is the number of items that went with it.
    fn expression(&mut self, value: &Expr, around: usize, container: &mut Format1Container) {
        container.length += around;
        value.each(&mut |part| {
            let constant =
                if let Expr::Name(name) = part { self.constants.get(name.as_str()).copied() } else { None };
            match constant.unwrap_or(part) {
                Expr::Text(nodes) if nodes.is_empty() => {
                    container.length += 2;
                    container.text("");
                }
                Expr::Text(nodes) if constant.is_none() || plain(nodes).is_some() => {
                    container.length += 2;
                    self.nodes(nodes, container);
                }
                Expr::Call(call) if call.arguments.len() == 1 && self.lists.contains(&call.name.as_str()) => {
                    container.text(&call.name);
                    container.length += 1;
                }
                _ => container.length += 1,
            }
        });
    }

    fn conditional(&mut self, conditional: &Conditional, container: &mut Format1Container) {
        if let Some(subject) = &conditional.subject {
            self.expression(subject, 2, container);
        }
        for branch in &conditional.branches {
            let mut case = Format1Container::default();
            match (&branch.test, &branch.nodes[..]) {
                (Some(test), _) if conditional.subject.is_some() => self.expression(test, 0, &mut case),
                (Some(test), _) => self.expression(test, 2, container),
                (None, [Node { kind: Kind::Conditional(inner), .. }]) if inner.subject.is_none() => {
                    return self.conditional(inner, container);
                }
                (None, []) if conditional.is_block && !conditional.opens_with_test => return,
                (None, _) => {}
            }
            let mut body = container.inner(format_args!("{}.b", container.length));
            let starts_below = branch.nodes.first().is_some_and(|first| first.place != branch.place);
            let has_line_end = conditional.opens_with_test && (branch.test.is_some() || starts_below);
            if conditional.is_block && (has_line_end || conditional.subject.is_some()) {
                body.length += 1;
            }
            self.nodes(&branch.nodes, &mut body);
            container.child(case.words);
        }
    }

    /// `nodes` start with a labelled gather. One that was indented took in all that followed it.
    fn labels(&mut self, mut nodes: &[Node], container: &mut Format1Container) {
        let mut is_first = true;
        while let Some(Node { kind: Kind::Gather(gather), .. }) = nodes.first() {
            let ends_it = |&index: &usize| {
                index > 0
                    && label_at(nodes, index).is_some_and(|(_, flush)| flush)
                    && nodes[index].depth() <= Some(gather.depth)
            };
            let end = outermost(nodes).find(ends_it).filter(|_| !gather.is_indented).unwrap_or(nodes.len());
            let mut inner = Format1Container {
                home: container.home.clone(),
                ..container.inner(gather.label.as_deref().unwrap_or_default())
            };
            self.nodes(&nodes[1..end], &mut inner);
            self.mark(gather.id, &inner);
            if std::mem::take(&mut is_first) {
                container.child(inner.words);
            }
            nodes = &nodes[end..];
        }
    }
}
