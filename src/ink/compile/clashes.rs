//! Names that mean two things, or something else than what is wanted. Inky refuses most of these.

use super::Compiler;
use crate::error::Error;
use crate::ink::Seriousness;
use crate::ink::program::{SpotId, SpotKind, Variable};
use crate::ink::tree::{Expr, Kind, Node, Place, Section};
use std::collections::{HashMap, HashSet};

impl<'a> Compiler<'a> {
    pub(super) fn section_at(&self, spot: SpotId) -> Option<&'a Section> {
        self.names.sections.get(&spot).map(|&index| &self.tree.sections[index])
    }

    pub(super) fn is_function(&self, spot: SpotId) -> bool {
        self.section_at(spot).is_some_and(|section| section.is_function)
    }

    fn kind_of(&self, spot: SpotId) -> &'static str {
        let own = &self.program.spots[spot as usize];
        match own.kind {
            SpotKind::Section if self.is_function(spot) => "a function",
            SpotKind::Section if own.knot.is_some() => "a stitch",
            SpotKind::Section => "a knot",
            _ => "a label",
        }
    }

    /// All that a name stands for here, in the order in which they count where it is read.
    pub(super) fn meanings(&self, name: &str) -> Vec<&'static str> {
        let variable = self.find_variable(name);
        let is_item = self.names.items.contains_key(name);
        let meanings = [
            self.names.constants.contains_key(name).then_some("a constant"),
            self.find_spot(name, variable.is_none() && !is_item).map(|spot| self.kind_of(spot)),
            variable.map(|_| if self.names.lists.contains_key(name) { "a list" } else { "a variable" }),
            is_item.then_some("a list's item"),
        ];
        meanings.into_iter().flatten().collect()
    }

    /// Warns if a name that is read has several meanings, or is a function that is not called.
    pub(super) fn check_meaning(&mut self, name: &str) {
        let meanings = self.meanings(name);
        let (seriousness, error) = match (self.find_variable(name), &meanings[..]) {
            (Some(Variable::Temporary(_)), _) => {
                self.check_declared_above(name);
                let Some(spot) = self.find_spot(name, false) else { return };
                let kind = self.kind_of(spot);
                let error = format!("`{name}` is {kind} too, which Inky refuses; here it means the variable");
                (Seriousness::Doubt, Error::new(error).help("rename one of them"))
            }
            (_, [first, second, ..]) => {
                let error = format!("`{name}` is both {first} and {second}, and here it is read as {first}");
                (Seriousness::Flaw, Error::new(error).help("rename one of them"))
            }
            (_, ["a function"]) => {
                let error = format!("`{name}` is not called here, and gives the number of its visits");
                (Seriousness::Doubt, Error::new(error).help(format!("to call it, write `{name}()`")))
            }
            _ => return,
        };
        self.report(seriousness, || error);
    }

    /// A `temp` hides a variable of its name in all of its knot, even above its own line.
    pub(super) fn check_declared_above(&mut self, name: &str) {
        if let Some(declared) = self.names.locals.get(&(self.section, name)).copied()
            && declared >= self.place
            && self.program.variables.contains_key(name)
        {
            let error = format!("`{name}` here means the `temp` of line {}, and not the VAR", declared.line);
            self.report(Seriousness::Flaw, || Error::new(error).help("rename one of them"));
        }
    }

    pub(super) fn check_declarations(&mut self) {
        let tree = self.tree;
        for section in &tree.sections {
            let names = section.parameters.iter().map(|own| own.name.as_str());
            self.check_names("parameter", names, section.place);
        }
        for list in &tree.lists {
            self.check_names("list item", list.items.iter().map(|(name, ..)| name.as_str()), list.place);
        }
        for variable in tree.variables.iter().chain(&tree.constants) {
            self.check_names("variable", [variable.name.as_str()].into_iter(), variable.place);
        }
        let mut constants = HashMap::new();
        for constant in &tree.constants {
            let earlier = constants.insert(&constant.name, &constant.value);
            if earlier.is_some_and(|earlier| !are_alike(earlier, &constant.value)) {
                self.report_duplicate(Seriousness::Flaw, "constant", &constant.name, constant.place);
            }
        }
    }

    fn check_names(&mut self, kind: &str, names: impl Iterator<Item = &'a str>, place: Place) {
        let mut seen = HashSet::new();
        self.place = place;
        for name in names {
            if ["true", "false"].contains(&name) {
                let error = Error::new(format!("`{name}` is a value, so it never means this {kind}"));
                self.report(Seriousness::Flaw, || error.help("choose another name"));
            } else if !seen.insert(name) {
                self.report_duplicate(Seriousness::Flaw, kind, name, place);
            }
        }
    }

    /// Warns if a divert's name means `spot` here and so hides a knot of the same name.
    pub(super) fn check_hidden_knot(&mut self, name: &str, spot: SpotId) {
        if self.program.spot(name).is_some_and(|knot| knot != spot && !name.contains('.')) {
            let kind = self.kind_of(spot);
            let error = format!("`{name}` is both {kind} and a knot, and here it means the first");
            // A stitch is plainly nearer, but `* (shop) [Shop] -> shop` would go round for ever.
            let seriousness = if kind == "a label" { Seriousness::Flaw } else { Seriousness::Doubt };
            self.report(seriousness, || Error::new(error).help("rename one of them"));
        }
    }
}

/// Whether two plain values are the same.
fn are_alike(first: &Expr, second: &Expr) -> bool {
    match (first, second) {
        (Expr::Bool(first), Expr::Bool(second)) => first == second,
        (Expr::Int(first), Expr::Int(second)) => first == second,
        (Expr::Float(first), Expr::Float(second)) => first == second,
        (Expr::Name(first), Expr::Name(second)) | (Expr::Target(first), Expr::Target(second)) => {
            first == second
        }
        (Expr::Text(first), Expr::Text(second)) => match (&first[..], &second[..]) {
            ([Node { kind: Kind::Text(first), .. }], [Node { kind: Kind::Text(second), .. }]) => {
                first == second
            }
            _ => first.is_empty() && second.is_empty(),
        },
        _ => false,
    }
}
