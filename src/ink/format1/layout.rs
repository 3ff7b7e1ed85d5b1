//! Works out where the first release's compiler put each spot, by counting the items that it wrote for each node.
//! A story that it could not load, or that it misread, has no saves or replays to keep, so that is not followed here.

use super::Landmark;
use crate::ink::program::{Spot, SpotId};
use crate::ink::tree::{Choice, Conditional, Expr, Kind, Node, Tree, Way, each_node, end_of_choice};
use crate::math::Mix;
use std::collections::HashMap;

/// Each gather lay inside the one before it, and a knot could have no more than this.
const DEEPEST: u32 = 256 + 2 * 64;

/// One of its lists of items.
#[derive(Default)]
struct Container {
    path: String,
    /// The path under which its unnamed gather went.
    home: String,
    length: usize,
    words: Mix,
    depth: u32,
}

impl Container {
    fn inner(&self, name: impl std::fmt::Display) -> Container {
        let path = format!("{}.{name}", self.path);
        Container { home: path.clone(), path, depth: self.depth + 1, ..Container::default() }
    }

    fn text(&mut self, text: &str) {
        self.length += 1;
        // The hash of `^` and the text, without joining them.
        let start = self.words.number(text.len() as u64 + 1).number(b'^'.into());
        self.words = text.bytes().fold(start, |mix, byte| mix.number(byte.into()));
    }

    fn child(&mut self, words: Mix) {
        self.length += 1;
        self.words = self.words.number(words.finish());
    }
}

struct Layout<'a> {
    spots: &'a mut [Spot],
    constants: HashMap<&'a str, &'a Expr>,
    lists: Vec<&'a str>,
}

pub fn place_landmarks(tree: &Tree, spots: &mut [Spot]) {
    let constants = tree.constants.iter().map(|own| (own.name.as_str(), &own.value)).collect();
    let mut layout =
        Layout { spots, constants, lists: tree.lists.iter().map(|list| list.name.as_str()).collect() };
    for section in &tree.sections[1..] {
        let path = layout.spots[section.id as usize].name.clone();
        let mut own =
            Container { home: path.clone(), path, length: section.parameters.len(), ..Container::default() };
        if outermost(&section.nodes)
            .any(|index| label_at(&section.nodes, index).is_some_and(|(_, flush)| flush))
        {
            own = own.inner(section.parameters.len());
        }
        layout.nodes(&section.nodes, &mut own);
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

fn has_choice(nodes: &[Node]) -> bool {
    let mut found = false;
    each_node(nodes, &mut |node| found |= matches!(node.kind, Kind::Choice(_)));
    found
}

/// Its words as one text, if it has nothing else but tags.
fn plain(nodes: &[Node]) -> Option<&str> {
    let mut untagged = nodes.iter().filter(|node| !matches!(node.kind, Kind::Tag(_)));
    match (untagged.next(), untagged.next()) {
        (None, _) => Some(""),
        (Some(Node { kind: Kind::Text(text), .. }), None) => Some(text),
        _ => None,
    }
}

impl Layout<'_> {
    fn mark(&mut self, spot: SpotId, container: &Container) {
        self.spots[spot as usize].format1 =
            Landmark { path: container.path.clone(), words: container.words.finish() };
    }

    fn nodes(&mut self, nodes: &[Node], own: &mut Container) {
        if own.depth > DEEPEST {
            return;
        }
        for (index, node) in nodes.iter().enumerate() {
            match &node.kind {
                Kind::Choice(_) => return self.choices(&nodes[index..], own),
                Kind::Gather(gather) if gather.label.is_some() => return self.labels(&nodes[index..], own),
                _ => self.node(node, own),
            }
        }
    }

    fn node(&mut self, node: &Node, own: &mut Container) {
        match &node.kind {
            Kind::Text(text) => own.text(text),
            Kind::Newline | Kind::Glue => own.length += 1,
            Kind::Tag(nodes) => {
                own.length += 2;
                self.nodes(nodes, own);
            }
            Kind::Print(value) | Kind::Return(Some(value)) => self.expression(value, 3, own),
            Kind::Return(None) | Kind::Divert(Way::Onwards, None) => own.length += 4,
            Kind::Do(call) => self.expression(call, 4, own),
            Kind::Assign(line) if line.operator.is_some() => self.expression(&line.value, 5, own),
            Kind::Assign(line) => {
                self.expression(&line.value, if line.value.has_call() { 4 } else { 3 }, own)
            }
            Kind::Divert(way, call) => {
                let arguments = call.as_ref().map_or(&[][..], |call| &call.arguments);
                own.length += match (way, arguments.is_empty()) {
                    (Way::Thread, true) => 2,
                    (_, true) => 1,
                    (Way::Go | Way::Tunnel, false) => 3,
                    (Way::Thread | Way::Onwards, false) => 4,
                };
                for argument in arguments {
                    self.expression(argument, 0, own);
                }
            }
            Kind::Sequence(sequence) => {
                let inner = own.inner(own.length);
                self.mark(sequence.id, &inner);
                for (index, nodes) in sequence.branches.iter().enumerate() {
                    self.nodes(nodes, &mut inner.inner(format_args!("s{index}")));
                }
                own.child(Mix::default());
            }
            Kind::Conditional(conditional) => {
                self.conditional(conditional, own);
                own.length += 1;
            }
            Kind::Choice(_) | Kind::Gather(_) => {}
        }
    }

    /// `around` is the number of items that went with it.
    fn expression(&mut self, value: &Expr, around: usize, own: &mut Container) {
        own.length += around;
        value.each(&mut |part| {
            let constant =
                if let Expr::Name(name) = part { self.constants.get(name.as_str()).copied() } else { None };
            match constant.unwrap_or(part) {
                Expr::Text(nodes) if nodes.is_empty() => {
                    own.length += 2;
                    own.text("");
                }
                Expr::Text(nodes) if constant.is_none() || plain(nodes).is_some() => {
                    own.length += 2;
                    self.nodes(nodes, own);
                }
                Expr::Call(call) if call.arguments.len() == 1 && self.lists.contains(&call.name.as_str()) => {
                    own.text(&call.name);
                    own.length += 1;
                }
                _ => own.length += 1,
            }
        });
    }

    fn conditional(&mut self, conditional: &Conditional, own: &mut Container) {
        if let Some(subject) = &conditional.subject {
            self.expression(subject, 2, own);
        }
        for branch in &conditional.branches {
            let mut case = Container::default();
            match (&branch.test, &branch.nodes[..]) {
                (Some(test), _) if conditional.subject.is_some() => self.expression(test, 0, &mut case),
                (Some(test), _) => self.expression(test, 2, own),
                (None, [Node { kind: Kind::Conditional(inner), .. }]) if inner.subject.is_none() => {
                    return self.conditional(inner, own);
                }
                (None, _) => {}
            }
            let mut body = own.inner(format_args!("{}.b", own.length));
            let starts_below = branch.nodes.first().is_some_and(|first| first.place != branch.place);
            if conditional.is_block && conditional.opens_with_test && (branch.test.is_some() || starts_below)
            {
                body.length += 1;
            }
            self.nodes(&branch.nodes, &mut body);
            own.child(case.words);
        }
    }

    /// `nodes` start with a labelled gather. One that was indented took in all that followed it.
    fn labels(&mut self, mut nodes: &[Node], own: &mut Container) {
        let mut is_first = true;
        while let Some(Node { kind: Kind::Gather(gather), .. }) = nodes.first() {
            let ends_it = |&index: &usize| {
                index > 0
                    && label_at(nodes, index).is_some_and(|(_, flush)| flush)
                    && nodes[index].depth() <= Some(gather.depth)
            };
            let end = outermost(nodes).find(ends_it).filter(|_| !gather.is_indented).unwrap_or(nodes.len());
            let mut inner = Container {
                home: own.home.clone(),
                ..own.inner(gather.label.as_deref().unwrap_or_default())
            };
            self.nodes(&nodes[1..end], &mut inner);
            self.mark(gather.id, &inner);
            if std::mem::take(&mut is_first) {
                own.child(inner.words);
            }
            nodes = &nodes[end..];
        }
    }

    /// `nodes` start with a choice. All that followed a run of choices went into one gather.
    fn choices(&mut self, nodes: &[Node], own: &mut Container) {
        let (mut choices, mut end) = (Vec::new(), 0);
        while let Some(Node { kind: Kind::Choice(choice), .. }) =
            nodes.get(end).filter(|node| node.depth() == nodes[0].depth())
        {
            let body = &nodes[end + 1..end_of_choice(nodes, end)];
            choices.push((choice, body));
            end += 1 + body.len();
        }
        let rest = &nodes[end..];
        let on_its_line = rest.get(1).filter(|next| next.place == rest[0].place);
        let label = label_at(rest, 0)
            .filter(|_| !on_its_line.is_some_and(|next| matches!(next.kind, Kind::Choice(_))));
        let is_bare = matches!(rest.first(), Some(Node { kind: Kind::Gather(_), .. }))
            && label.is_none()
            && on_its_line.is_none_or(|next| matches!(next.kind, Kind::Choice(_)));
        // Plain choices before a bare gather, anywhere but at the top of a knot, had a list of their own.
        let is_grouped = is_bare
            && own.path.contains('.')
            && !own.path.contains(".c-")
            && !choices.iter().any(|(choice, body)| choice.is_fallback() || has_choice(body));
        let mut group = is_grouped.then(|| own.inner(own.length));

        for (index, (choice, body)) in choices.into_iter().enumerate() {
            let mut inner = group.as_ref().unwrap_or(own).inner(format_args!("c-{index}"));
            match &mut group {
                Some(group) => {
                    let header = group.inner(format_args!("{index}.s"));
                    self.offered(choice, &mut Container { length: 0, ..header }, 0);
                    group.child(Mix::default().number(Mix::default().finish()));
                }
                None => self.offer(choice, own),
            }
            if is_grouped && !choice.start.is_empty() {
                inner.child(Mix::default());
                self.nodes(&choice.diverts, &mut inner);
            } else {
                self.answer(choice, body, &mut inner);
            }
            self.nodes(body, &mut inner);
            self.mark(choice.id, &inner);
        }
        match (group, label, rest.first().map(|node| &node.kind)) {
            (Some(group), ..) => {
                self.nodes(rest, &mut group.inner("g-0"));
                own.child(group.words);
            }
            (_, Some((label, _)), Some(Kind::Gather(gather))) => {
                let mut inner = own.inner(label);
                self.nodes(&rest[1..], &mut inner);
                self.mark(gather.id, &inner);
            }
            _ => self.nodes(
                rest,
                &mut Container { path: own.home.clone(), depth: own.depth, ..Container::default() }
                    .inner("g-0"),
            ),
        }
    }

    fn offered(&mut self, choice: &Choice, own: &mut Container, around: usize) {
        let has_empty_brackets = choice.offer_only.is_empty() && !choice.answer_only.is_empty();
        let ends_in_divert = choice.offer_only.is_empty() && !choice.diverts.is_empty();
        for (nodes, is_trimmed) in
            [(&choice.start, has_empty_brackets || ends_in_divert), (&choice.offer_only, true)]
        {
            own.length += if nodes.is_empty() { 0 } else { around };
            match &nodes[..] {
                [Node { kind: Kind::Text(text), .. }] if is_trimmed => own.text(text.trim()),
                _ => self.nodes(nodes, own),
            }
        }
    }

    fn offer(&mut self, choice: &Choice, own: &mut Container) {
        let has_work = !choice.is_fallback() || !choice.conditions.is_empty();
        own.length += usize::from(has_work);
        self.offered(choice, own, 2);
        for (index, condition) in choice.conditions.iter().enumerate() {
            self.expression(condition, usize::from(index > 0), own);
        }
        own.length += usize::from(has_work) + 1;
    }

    /// What a choice's line wrote when it was taken.
    fn answer(&mut self, choice: &Choice, body: &[Node], own: &mut Container) {
        let is_blank =
            |nodes: &[Node]| matches!(nodes, [Node { kind: Kind::Text(text), .. }] if text.trim().is_empty());
        let has_divert = !choice.diverts.is_empty();
        let is_only_a_divert = if has_divert {
            body.is_empty()
        } else {
            matches!(body, [Node { kind: Kind::Divert(Way::Go, _), .. }])
        };
        let mut written: Vec<Node> =
            choice.start.iter().filter(|node| !matches!(node.kind, Kind::Tag(_))).cloned().collect();
        let mut answer =
            if has_divert && is_blank(&choice.answer_only) { Vec::new() } else { choice.answer_only.clone() };
        // It joined the two halves with one space, or none before punctuation.
        if let Some(Node { kind: Kind::Text(text), .. }) =
            answer.first_mut().filter(|_| !is_blank(&choice.answer_only) || !written.is_empty())
        {
            *text = text.trim_start().to_owned();
        }
        let first =
            if let Some(Node { kind: Kind::Text(text), .. }) = answer.first() { text.as_str() } else { "{" };
        let is_tight = answer.is_empty()
            || first.is_empty()
            || first.starts_with(|sign: char| sign.is_ascii_punctuation() && !"\"'{".contains(sign));
        if let Some(Node { kind: Kind::Text(text), .. }) = written.last_mut() {
            *text = text.trim_end().to_owned();
        }
        if !written.is_empty() && !is_tight {
            written.push(Node { place: written[0].place, kind: Kind::Text(" ".to_owned()) });
        }
        if written.is_empty()
            && is_only_a_divert
            && (has_divert || !answer.is_empty())
            && !choice.is_fallback()
        {
            written.extend(
                answer
                    .iter()
                    .chain(&choice.diverts)
                    .take(1)
                    .map(|node| Node { place: node.place, kind: Kind::Text(" ".to_owned()) }),
            );
        }
        let mut text = String::new();
        for node in written.iter().chain(&answer) {
            if let Kind::Text(piece) = &node.kind {
                text += piece;
                continue;
            }
            if !text.is_empty() {
                own.text(&std::mem::take(&mut text));
            }
            // A sequence in the first half was counted apart there, and is one with the offer's now.
            let offered = if let Kind::Sequence(own) = &node.kind { Some(own.id) } else { None };
            if offered.is_some_and(|id| !self.spots[id as usize].format1.path.is_empty()) {
                own.child(Mix::default());
            } else {
                self.node(node, own);
            }
        }
        if !text.is_empty() {
            own.text(if has_divert && text != " " { text.trim_end() } else { &text });
        }
        own.length += usize::from(!choice.is_fallback());
        self.nodes(&choice.diverts, own);
    }
}
