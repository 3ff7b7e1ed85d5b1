//! Finds all that a story declares, and says what a name means in a section.

use super::Compiler;
use crate::error::Error;
use crate::ink::Seriousness;
use crate::ink::list::ListItem;
use crate::ink::program::{CountedSpot, SpotId, SpotKind, Variable};
use crate::ink::tree::{self, Expr, Kind, Node, Place, Tree, each_node};
use crate::math::Hasher;
use std::collections::HashMap;

#[derive(Default)]
pub struct Names<'a> {
    /// What is directly in each spot, by name: stitches in a knot, labels in either, and knots in `None`.
    children: HashMap<(Option<SpotId>, &'a str), SpotId>,
    /// The first label of each name in the stitches of a knot.
    deep_labels: HashMap<(SpotId, &'a str), SpotId>,
    /// Each stitch whose name no other has.
    stitches: HashMap<&'a str, Option<SpotId>>,
    temporaries: HashMap<&'a str, u32>,
    /// The temporary variables of each section, and where each is first declared.
    pub locals: HashMap<(SpotId, &'a str), Place>,
    pub constants: HashMap<&'a str, &'a Expr>,
    pub lists: HashMap<&'a str, u32>,
    /// By `item`, where it may be in several lists, and by `list.item`.
    pub items: HashMap<String, Vec<u32>>,
    /// The index in the tree of each section.
    pub sections: HashMap<SpotId, usize>,
}

impl<'a> Compiler<'a> {
    pub(super) fn declare(&mut self, tree: &'a Tree) {
        self.program.spots.resize_with(tree.spots as usize, CountedSpot::default);
        for (index, section) in tree.sections.iter().enumerate() {
            let knot = section.knot.map(|knot| tree.sections[knot].id);
            self.place = section.place;
            self.names.sections.insert(section.id, index);
            self.program.spots[section.id as usize] = CountedSpot {
                kind: SpotKind::Section,
                section: section.id,
                knot,
                parameters: section.parameters.len() as u32,
                ..CountedSpot::default()
            };
            self.give_name(section.id, knot, &section.name, if knot.is_some() { "stitch" } else { "knot" });
            if knot.is_some() {
                self.names
                    .stitches
                    .entry(&section.name)
                    .and_modify(|only| *only = None)
                    .or_insert(Some(section.id));
            }
            for parameter in &section.parameters {
                self.declare_temporary(section.id, &parameter.name, section.place);
            }
            each_node(&section.nodes, &mut |node| self.declare_node(node, section.id, knot));
            self.describe_choices(&section.nodes);
        }
        self.declare_lists(&tree.lists);
        let lists = tree.lists.iter().map(|list| (&list.name, list.place));
        for (name, place) in lists.chain(tree.variables.iter().map(|own| (&own.name, own.place))) {
            if self.program.variables.contains_key(name) {
                self.report_duplicate(Seriousness::Doubt, "variable", name, place);
            } else {
                self.program.variables.insert(name.clone(), self.program.variable_names.len() as u32);
                self.program.variable_names.push(name.clone());
            }
        }
        for constant in &tree.constants {
            self.names.constants.insert(&constant.name, &constant.value);
        }
    }

    pub(super) fn report_duplicate(
        &mut self,
        seriousness: Seriousness,
        kind: &str,
        name: &str,
        place: Place,
    ) {
        self.place = place;
        self.report(seriousness, || {
            Error::new(format!("duplicate {kind} `{name}`")).help("rename one of them")
        });
    }

    fn give_name(&mut self, spot: SpotId, parent: Option<SpotId>, name: &'a str, kind: &str) {
        let whole = match parent.map(|parent| &self.program.spots[parent as usize].name) {
            Some(parent) if !parent.is_empty() => format!("{parent}.{name}"),
            _ => name.to_owned(),
        };
        if self.names.children.insert((parent, name), spot).is_some() {
            self.report_duplicate(
                if kind == "label" { Seriousness::Doubt } else { Seriousness::Flaw },
                kind,
                &whole,
                self.place,
            );
        }
        self.program.named.insert(whole.clone(), spot);
        self.program.spots[spot as usize].name = whole;
    }

    fn declare_node(&mut self, node: &'a Node, section: SpotId, knot: Option<SpotId>) {
        let (id, kind, label) = match &node.kind {
            Kind::Assign(own) if own.is_new => return self.declare_temporary(section, &own.name, node.place),
            Kind::Choice(own) => (own.id, SpotKind::Choice, &own.label),
            Kind::Gather(own) => (own.id, SpotKind::Gather, &own.label),
            Kind::Sequence(own) => {
                let spot = &mut self.program.spots[own.id as usize];
                let parts: Vec<String> = own.branches.iter().map(|nodes| words(nodes)).collect();
                spot.below = parts
                    .iter()
                    .find(|part| !part.is_empty())
                    .map(|part| Hasher::default().text(part).finish());
                spot.words = parts.join("|");
                (own.id, SpotKind::Sequence, &None)
            }
            _ => return,
        };
        self.program.spots[id as usize].kind = kind;
        self.program.spots[id as usize].section = section;
        if let Some(label) = label {
            self.place = node.place;
            self.give_name(id, Some(section), label, "label");
            self.names.deep_labels.entry((knot.unwrap_or(section), label)).or_insert(id);
        }
        node.parts(&mut |part| {
            if let (tree::Part::Nodes(nodes), SpotKind::Sequence) = (part, kind) {
                self.describe_choices(nodes);
            }
        });
    }

    /// Notes the words by which a save knows each choice.
    fn describe_choices(&mut self, nodes: &[Node]) {
        let mut open: Vec<(u32, u64)> = Vec::new();
        for (index, node) in nodes.iter().enumerate() {
            if let Some(depth) = node.depth() {
                open.retain(|(own, _)| *own < depth);
            }
            match &node.kind {
                Kind::Conditional(own) => {
                    for branch in &own.branches {
                        self.describe_choices(&branch.nodes);
                    }
                }
                Kind::Choice(choice) => {
                    let after = &nodes[index + 1..];
                    let below =
                        &after[..after.iter().position(|node| node.depth().is_some()).unwrap_or(after.len())];
                    let below = words(&choice.answer_only) + &words(below);
                    let spot = &mut self.program.spots[choice.id as usize];
                    spot.words =
                        [words(&choice.start), words(&choice.offer_only)].join(" ").trim().to_owned();
                    spot.below = (!below.is_empty()).then(|| Hasher::default().text(&below).finish());
                    spot.above = open.last().map_or(0, |(_, words)| *words);
                    open.push((choice.depth, Hasher::default().text(&spot.words).finish()));
                }
                _ => {}
            }
        }
    }

    fn declare_temporary(&mut self, section: SpotId, name: &'a str, place: Place) {
        self.names.locals.entry((section, name)).or_insert(place);
        self.names.temporaries.entry(name).or_insert_with(|| {
            self.program.temporary_names.push(name.to_owned());
            self.program.temporary_names.len() as u32 - 1
        });
    }

    fn declare_lists(&mut self, lists: &'a [tree::ListDeclaration]) {
        let definitions = &mut self.program.lists;
        for (index, list) in (0..).zip(lists) {
            self.names.lists.insert(&list.name, index);
            definitions.names.push(list.name.clone());
            definitions.items.extend(list.items.iter().map(|(name, number, _)| ListItem {
                name: name.clone(),
                number: *number,
                list: index,
            }));
        }
        definitions.items.sort_by_key(|item| (item.number, &lists[item.list as usize].name));
        definitions.members.resize(lists.len(), Vec::new());
        for (index, item) in (0..).zip(&definitions.items) {
            definitions.members[item.list as usize].push(index);
            for name in
                [item.name.clone(), format!("{}.{}", definitions.names[item.list as usize], item.name)]
            {
                self.names.items.entry(name).or_default().push(index);
            }
        }
    }

    /// The knot, stitch or label that a path means here. `is_deep` lets it be a label in another stitch of this knot.
    pub(super) fn find_spot(&self, path: &str, is_deep: bool) -> Option<SpotId> {
        let mut parts = path.split('.');
        let first = parts.next()?;
        let child = |parent: Option<SpotId>, name: &str| self.names.children.get(&(parent, name)).copied();
        let deep = |knot: SpotId, name: &str| self.names.deep_labels.get(&(knot, name)).copied();
        let knot = self.program.spots[self.section as usize].knot.unwrap_or(self.section);
        let mut spot = child(Some(self.section), first)
            .or_else(|| child(Some(knot), first))
            .or_else(|| deep(knot, first).filter(|_| is_deep))
            .or_else(|| child(None, first))
            .or_else(|| child(Some(0), first))?;
        for part in parts {
            spot = child(Some(spot), part).or_else(|| deep(spot, part))?;
        }
        Some(spot)
    }

    /// Inky wants the knot named too, but one stitch of a name leaves no doubt.
    pub(super) fn find_stitch_anywhere(&self, name: &str) -> Option<SpotId> {
        self.names.stitches.get(name).copied().flatten()
    }

    pub(super) fn temporary(&self, name: &str) -> Option<u32> {
        self.names.temporaries.get(name).copied()
    }

    pub(super) fn find_variable(&self, name: &str) -> Option<Variable> {
        if self.names.locals.contains_key(&(self.section, name)) {
            return self.temporary(name).map(Variable::Temporary);
        }
        if let Some(&index) = self.program.variables.get(name) {
            return Some(Variable::Global(index));
        }
        // A stitch goes on in the frame of its knot.
        let knot = self.program.spots[self.section as usize].knot?;
        self.temporary(name)
            .filter(|_| self.names.locals.contains_key(&(knot, name)))
            .map(Variable::Temporary)
    }

    pub(super) fn known_variables(&self) -> Vec<&str> {
        let locals =
            self.names.locals.keys().filter(|(section, _)| *section == self.section).map(|(_, name)| *name);
        let globals =
            self.program.variable_names.iter().chain(self.program.lists.items.iter().map(|item| &item.name));
        let mut names: Vec<&str> =
            locals.chain(globals.map(String::as_str)).chain(self.names.constants.keys().copied()).collect();
        names.sort_unstable();
        names
    }

    /// Knots, and what can be named here without its knot.
    pub(super) fn known_spots(&self) -> Vec<&str> {
        let knot = self.program.spots[self.section as usize].knot.unwrap_or(self.section);
        let near = |parent: &Option<SpotId>| [None, Some(knot), Some(self.section)].contains(parent);
        let mut names: Vec<&str> =
            self.names.children.keys().filter(|(parent, _)| near(parent)).map(|(_, name)| *name).collect();
        names.sort_unstable();
        names
    }
}

/// The words in some nodes, at any depth, with single spaces. A tag's are not among them.
fn words(nodes: &[Node]) -> String {
    let mut all = String::new();
    for node in nodes {
        let inner = match &node.kind {
            Kind::Tag(_) => continue,
            Kind::Text(text) => text,
            Kind::Print(Expr::Name(name)) => name,
            Kind::Conditional(own) => &own.branches.iter().map(|branch| words(&branch.nodes) + " ").collect(),
            Kind::Sequence(own) => &own.branches.iter().map(|nodes| words(nodes) + " ").collect(),
            _ => continue,
        };
        for word in inner.split_whitespace() {
            if !all.is_empty() {
                all.push(' ');
            }
            all += word;
        }
    }
    all
}
