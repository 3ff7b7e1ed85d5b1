//! The items that the first release's compiler wrote for a run of choices, and for the words of each.

use super::{ContainerLayout, Format1Container, label_at};
use crate::ink::tree::{ChoiceNode, DivertKind, Kind, Node, each_node, end_of_choice};
use crate::math::Hasher;

fn has_choice(nodes: &[Node]) -> bool {
    let mut found = false;
    each_node(nodes, &mut |node| found |= matches!(node.kind, Kind::Choice(_)));
    found
}

impl ContainerLayout<'_> {
    /// `nodes` start with a choice. All that followed a run of choices went into one gather.
    pub(super) fn choices(&mut self, nodes: &[Node], container: &mut Format1Container) {
        let mut choices = Vec::new();
        let mut end = 0;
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
            && container.path.contains('.')
            && !container.path.contains(".c-")
            && !choices.iter().any(|(choice, body)| choice.is_fallback() || has_choice(body));
        let mut group = is_grouped.then(|| container.inner(container.length));

        for (index, (choice, body)) in choices.into_iter().enumerate() {
            let mut inner = group.as_ref().unwrap_or(container).inner(format_args!("c-{index}"));
            match &mut group {
                Some(group) => {
                    self.offered(choice, &mut group.inner(format_args!("{index}.s")), 0);
                    group.child(Hasher::default().number(Hasher::default().finish()));
                }
                None => self.offer(choice, container),
            }
            if is_grouped && !choice.start.is_empty() {
                inner.child(Hasher::default());
                inner.length += 6;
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
                container.child(group.words);
            }
            (_, Some((label, _)), Some(Kind::Gather(gather))) => {
                let mut inner = container.inner(label);
                self.nodes(&rest[1..], &mut inner);
                self.mark(gather.id, &inner);
            }
            _ => self.nodes(
                rest,
                &mut Format1Container {
                    path: container.home.clone(),
                    depth: container.depth,
                    ..Format1Container::default()
                }
                .inner("g-0"),
            ),
        }
    }

    /// `around` is the number of items on each side of each half.
    fn offered(&mut self, choice: &ChoiceNode, container: &mut Format1Container, around: usize) {
        let has_empty_brackets = choice.offer_only.is_empty() && !choice.answer_only.is_empty();
        let ends_in_divert = choice.offer_only.is_empty() && !choice.diverts.is_empty();
        for (nodes, is_trimmed) in
            [(&choice.start, has_empty_brackets || ends_in_divert), (&choice.offer_only, true)]
        {
            if nodes.is_empty() {
                continue;
            }
            container.length += around;
            match &nodes[..] {
                [Node { kind: Kind::Text(text), .. }] if is_trimmed => container.text(text.trim()),
                _ => self.offered_words(nodes, container),
            }
            container.length += around;
        }
    }

    /// That compiler read no conditions here: `{a: b|c}` was a sequence, and `{a: b}` made one text of it all.
    fn offered_words(&mut self, nodes: &[Node], container: &mut Format1Container) {
        if nodes.iter().any(|node| matches!(&node.kind, Kind::Conditional(own) if own.branches.len() == 1)) {
            return container.text("");
        }
        for node in nodes {
            match node.kind {
                Kind::Conditional(_) => self.stray(container),
                _ => self.node(node, container),
            }
        }
    }

    fn offer(&mut self, choice: &ChoiceNode, container: &mut Format1Container) {
        let has_work = !choice.is_fallback() || !choice.conditions.is_empty();
        let around = if has_work { 1 } else { 0 };
        container.length += around;
        self.offered(choice, container, 1);
        for (index, condition) in choice.conditions.iter().enumerate() {
            self.expression(condition, if index > 0 { 1 } else { 0 }, container);
        }
        container.length += around + 1;
    }

    /// What a choice's line wrote when it was taken.
    fn answer(&mut self, choice: &ChoiceNode, body: &[Node], container: &mut Format1Container) {
        let is_blank =
            |nodes: &[Node]| matches!(nodes, [Node { kind: Kind::Text(text), .. }] if text.trim().is_empty());
        let has_divert = !choice.diverts.is_empty();
        let is_only_a_divert = if has_divert {
            body.is_empty()
        } else {
            matches!(body, [Node { kind: Kind::Divert(DivertKind::Go, _), .. }])
        };
        let mut written: Vec<Node> =
            choice.start.iter().filter(|node| !matches!(node.kind, Kind::Tag(_))).cloned().collect();
        let mut answer =
            if has_divert && is_blank(&choice.answer_only) { Vec::new() } else { choice.answer_only.clone() };
        // That compiler joined the two halves with one space, or none before punctuation.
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
        // With no brackets, that compiler dropped the tags and left the space before them.
        let keeps_space = written.len() < choice.start.len()
            && choice.offer_only.is_empty()
            && choice.answer_only.is_empty();
        if let Some(Node { kind: Kind::Text(text), .. }) = written.last_mut().filter(|_| !keeps_space) {
            *text = text.trim_end().to_owned();
        }
        if !written.is_empty() && !is_tight {
            written.push(Node::new(written[0].place, Kind::Text(" ".to_owned())));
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
                    .map(|node| Node::new(node.place, Kind::Text(" ".to_owned()))),
            );
        }
        let mut text = String::new();
        for node in written.iter().chain(&answer) {
            if let Kind::Text(piece) = &node.kind {
                text += piece;
                continue;
            }
            if !text.is_empty() {
                container.text(&std::mem::take(&mut text));
            }
            // A sequence in the first half was counted apart there, and is one with the offer's now.
            let offered = if let Kind::Sequence(own) = &node.kind { Some(own.id) } else { None };
            if offered.is_some_and(|id| self.path(id).is_some()) {
                self.stray(container);
            } else {
                self.node(node, container);
            }
        }
        if !text.is_empty() {
            // After empty brackets, that compiler left the space before a divert.
            let has_empty_brackets = choice.offer_only.is_empty() && !answer.is_empty();
            let is_trimmed = has_divert && !keeps_space && !has_empty_brackets && text != " ";
            container.text(if is_trimmed { text.trim_end() } else { &text });
        }
        if !choice.is_fallback() {
            container.length += 1;
        }
        self.nodes(&choice.diverts, container);
    }
}
