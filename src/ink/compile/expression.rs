//! Expressions, calls and diverts: all that has a name to look up.

use super::Compiler;
use crate::error::Error;
use crate::ink::list::InkList;
use crate::ink::operators::OPERATORS;
use crate::ink::program::{Builtin, Link, Op, SpotId, Variable};
use crate::ink::tree::{Call, DivertKind, Expr, Kind, KnotParameter, Node, Operator};
use crate::ink::{Seriousness, Value};
use crate::limits;

#[rustfmt::skip]
const BUILTINS: [(&str, Builtin, usize); 8] = {
    use Builtin::*;
    [
        ("CHOICE_COUNT", ChoiceCount, 0), ("TURNS", Turns, 0), ("TURNS_SINCE", TurnsSince, 1), ("READ_COUNT", ReadCount, 1),
        ("RANDOM", Random, 2), ("SEED_RANDOM", SeedRandom, 1), ("LIST_RANDOM", ListRandom, 1), ("LIST_RANGE", ListRange, 3),
    ]
};

/// A stored story may have declared one of these `EXTERNAL` before the engine had it. The story's own function then still wins.
const NEWER_FUNCTIONS: [&str; 5] = ["current_map", "last_spawned", "stat", "battle_result", "battle_turn"];

impl<'a> Compiler<'a> {
    pub(super) fn expression(&mut self, expr: &'a Expr) {
        let op = match expr {
            Expr::Bool(flag) => Op::Push(Value::Bool(*flag)),
            Expr::Int(number) => Op::Push(Value::Int(*number)),
            Expr::Float(number) => Op::Push(Value::Float(*number)),
            Expr::Text(nodes) => {
                let was_quoted = std::mem::replace(&mut self.is_quoted, true);
                self.text(nodes);
                self.is_quoted = was_quoted;
                return;
            }
            Expr::Name(name) => return self.name(name),
            Expr::Call(call) => return self.call(call),
            Expr::Target(name) => match self.spot_named(name) {
                Some(spot) => {
                    self.check_hidden_knot(name, spot);
                    self.check_kept_target(name, spot);
                    Op::Push(Value::Target(spot))
                }
                None => self.target_in_variable(name),
            },
            Expr::List(names) => match &names[..] {
                [only] if !self.names.items.contains_key(only) => return self.name(only),
                _ => Op::Push(
                    InkList::of(names.iter().filter_map(|name| self.item(name)).collect::<Vec<_>>()).into(),
                ),
            },
            Expr::Unary(operator, inner) => {
                self.expression(inner);
                Op::Unary(*operator)
            }
            Expr::Binary(operator, sides) => {
                if let (Operator::Has | Operator::Lacks, Expr::Unary(Operator::Not, _)) =
                    (operator, &sides[0])
                {
                    let error = Error::new("this `not` applies only to what is before the `?` or `has`");
                    self.report(Seriousness::Flaw, || error.help("write `not (a ? b)`, or `a !? b`"));
                }
                self.expression(&sides[0]);
                self.expression(&sides[1]);
                Op::Binary(*operator)
            }
        };
        self.emit(op);
    }

    pub(super) fn text(&mut self, nodes: &'a [Node]) {
        match nodes {
            [] => {
                self.emit(Op::Push(Value::Text("".into())));
            }
            [Node { kind: Kind::Text(text), .. }] => {
                self.emit(Op::Push(Value::Text(text.as_str().into())));
            }
            _ => {
                self.emit(Op::BeginText);
                self.nodes(nodes);
                self.emit(Op::EndText);
            }
        }
    }

    fn unknown(
        &mut self,
        seriousness: Seriousness,
        kind: &str,
        name: &str,
        known: impl FnOnce(&Self) -> Vec<&str>,
    ) {
        if self.has_room_for(seriousness) {
            let mut error = Error::unknown(kind, name, known(self).into_iter().filter(|own| *own != name));
            if let Some(meaning) = self.meanings(name).first() {
                let help = format!("name a {kind} here, or declare one with a name of its own");
                error = Error::new(format!("`{name}` is {meaning}, and not a {kind}")).help(help);
            }
            self.report(seriousness, || error);
        }
    }

    fn item(&mut self, name: &str) -> Option<u32> {
        self.copies.count(1 + name.len() / 64);
        let Some(items) = self.names.items.get(name) else {
            self.unknown(Seriousness::Flaw, "list item", name, |own| {
                own.program.lists.items.iter().map(|item| &*item.name).collect()
            });
            return None;
        };
        let first = items[0];
        let lists = &self.program.lists;
        if items.len() > 1 {
            let list = &lists.names[lists.items[first as usize].list as usize];
            let error = Error::new(format!("several lists have an item `{name}`"))
                .help(format!("name the list too: {list}.{name}"));
            self.report(Seriousness::Doubt, || error);
        }
        Some(first)
    }

    fn name(&mut self, name: &str) {
        self.copies.count(name.len() / 64);
        self.check_meaning(name);
        let variable = self.find_variable(name);
        if let Some(value) =
            self.names.constants.get(name).filter(|_| !matches!(variable, Some(Variable::Temporary(_))))
        {
            return self.constant(name, value);
        }
        let is_item = self.names.items.contains_key(name);
        if let Some(spot) = self.find_spot(name, variable.is_none() && !is_item) {
            self.emit(Op::Push(Value::Target(spot)));
            self.emit(Op::Builtin(match variable {
                Some(Variable::Temporary(name)) => Builtin::TemporaryOrReadCount(name),
                _ => Builtin::ReadCount,
            }));
            return;
        }
        let op = match variable {
            Some(variable) => Op::Get(variable),
            None if is_item => Op::Push(InkList::of(self.item(name)).into()),
            None => self.undeclared(name).map_or(Op::Push(Value::Int(0)), Op::Get),
        };
        self.emit(op);
    }

    fn constant(&mut self, name: &str, value: &'a Expr) {
        // Each level may be as deep as a whole expression.
        if u64::from(self.copies.constant_depth) * 8 >= limits::NESTING.most {
            let error = Error::new(format!("the constant `{name}` is made of itself, or of too many others"));
            return self.report(Seriousness::Fatal, || error.help("give it a plain value"));
        }
        if !self.copies.admit(self.place) {
            return;
        }
        let start = self.program.ops.len();
        self.copies.constant_depth += 1;
        self.expression(value);
        self.copies.constant_depth -= 1;
        let varies = |op: &Op| match op {
            Op::Builtin(builtin) => *builtin != Builtin::ListRange,
            _ => matches!(op, Op::Get(_) | Op::Host(..) | Op::Sequence { .. }),
        };
        if self.copies.constant_depth == 0 && self.program.ops[start..].iter().any(varies) {
            let error =
                Error::new(format!("the constant `{name}` is worked out afresh here, so it can change"));
            self.report(Seriousness::Flaw, || error.help("give it a plain value, or make it a function"));
        }
    }

    /// A call through a variable passes only values.
    fn check_kept_target(&mut self, name: &str, spot: SpotId) {
        if self.section_at(spot).is_some_and(|section| section.parameters.iter().any(|own| own.is_ref)) {
            let error =
                Error::new(format!("`{name}` has a `ref` parameter, which a divert target cannot pass"));
            self.report(Seriousness::Flaw, || error.help("call it by its name, or the change is lost"));
        }
    }

    /// Warns if an argument that must be a divert target is plainly something else.
    fn check_target_argument(&mut self, call: &Call, argument: &Expr) {
        let is_wrong = match argument {
            Expr::Name(name) => self.find_variable(name).is_none() && self.find_spot(name, true).is_some(),
            _ => matches!(argument, Expr::Bool(_) | Expr::Int(_) | Expr::Float(_) | Expr::Text(_)),
        };
        if is_wrong {
            let error = Error::new(format!("`{}` needs a divert target here", call.name));
            self.report(Seriousness::Flaw, || error.help("write it with its arrow, as in `-> knot`"));
        }
    }

    /// A temporary variable of another knot may have come along with a divert, so it is used all the same.
    fn undeclared(&mut self, name: &str) -> Option<Variable> {
        self.unknown(Seriousness::Flaw, "variable", name, |own| {
            [own.known_variables(), own.known_spots()].concat()
        });
        self.temporary(name).map(Variable::Temporary)
    }

    pub(super) fn assignable(&mut self, name: &str) -> Option<Variable> {
        let variable = self.find_variable(name);
        if variable.is_none() && self.names.constants.contains_key(name) {
            self.report(Seriousness::Flaw, || {
                Error::new(format!("`{name}` is a constant")).help("declare it with VAR to change it")
            });
            return None;
        }
        variable.or_else(|| self.undeclared(name))
    }

    /// The spot that a divert or a call names, unless a variable has that name and comes first.
    fn spot_named(&self, name: &str) -> Option<SpotId> {
        match self.find_variable(name) {
            Some(Variable::Temporary(_)) => None,
            Some(Variable::Global(_)) => self.find_spot(name, false),
            None => self.find_spot(name, true).or_else(|| self.find_stitch_anywhere(name)),
        }
    }

    fn target_in_variable(&mut self, name: &str) -> Op {
        if let Some(variable) = self.find_variable(name) {
            return Op::Get(variable);
        }
        if let Some(Expr::Target(inner)) = self.names.constants.get(name)
            && let Some(spot) = self.spot_named(inner)
        {
            return Op::Push(Value::Target(spot));
        }
        if ["END", "DONE"].contains(&name) {
            let error = Error::new(format!("`{name}` can be gone to, but not kept as a divert target"));
            self.report(Seriousness::Fatal, || error.help(format!("name a knot that has only `-> {name}`")));
            return Op::Push(Value::Void);
        }
        self.unknown(Seriousness::Fatal, "knot", name, |own| match name.contains('.') {
            true => own.program.named.keys().map(String::as_str).collect(),
            false => [own.known_spots(), vec!["END", "DONE"]].concat(),
        });
        Op::Push(Value::Void)
    }

    pub(super) fn divert(&mut self, divert_kind: DivertKind, call: &'a Call) {
        let op = match call.name.as_str() {
            "END" => Op::End,
            "DONE" if divert_kind == DivertKind::Thread => return,
            "DONE" => Op::Done,
            _ => {
                let link = self.arguments_and_target(call);
                Op::Divert(
                    divert_kind,
                    Link { is_direct: link.is_direct && divert_kind != DivertKind::Onwards, ..link },
                )
            }
        };
        self.emit(op);
    }

    fn arguments_and_target(&mut self, call: &'a Call) -> Link {
        let spot = self.spot_named(&call.name);
        let section = spot.and_then(|spot| self.section_at(spot));
        let parameters = section.map_or(&[][..], |section| &section.parameters);
        if let Some(spot) = spot {
            self.check_hidden_knot(&call.name, spot);
            self.check_count(call, parameters.len());
        }
        for (index, argument) in call.arguments.iter().enumerate() {
            if let Some(KnotParameter { is_target: true, .. }) = parameters.get(index) {
                self.check_target_argument(call, argument);
            }
            let is_ref = parameters.get(index).is_some_and(|parameter| parameter.is_ref);
            let variable = if let Expr::Name(name) = argument { self.find_variable(name) } else { None };
            match variable {
                Some(variable) if is_ref => {
                    self.emit(Op::Refer(variable));
                }
                _ => {
                    if is_ref {
                        let error = Error::new(format!(
                            "`{}` takes `{}` by `ref`, and this is no variable",
                            call.name, parameters[index].name
                        ));
                        self.report(Seriousness::Doubt, || {
                            error.help("pass a variable, or the change is lost")
                        });
                    }
                    self.expression(argument);
                }
            }
        }
        let op =
            spot.map_or_else(|| self.target_in_variable(&call.name), |spot| Op::Push(Value::Target(spot)));
        self.emit(op);
        Link { arguments: call.arguments.len() as u32, is_direct: spot.is_some() }
    }

    fn check_count(&mut self, call: &Call, wanted: usize) -> bool {
        let given = call.arguments.len();
        if given != wanted {
            let error = Error::new(format!("`{}` takes {wanted} arguments, and is given {given}", call.name));
            self.report(Seriousness::Flaw, || error.help("give one value for each parameter"));
        }
        given == wanted
    }

    fn call(&mut self, call: &'a Call) {
        let name = call.name.as_str();
        let given = call.arguments.len();
        let is_own = self.spot_named(name).is_some();
        let is_external = self.tree.externals.contains(&call.name);
        let hosted = self.hosted.iter().position(|(own, _)| *own == name);
        let (op, wanted) = if let Some(&list) = self.names.lists.get(name) {
            if given == 0 {
                (Op::Push(InkList::default().or_empty_of(|| vec![list]).into()), 0)
            } else {
                (Op::ItemOf(list), 1)
            }
        } else if let Some(&(_, operator, count)) = OPERATORS.iter().find(|(own, ..)| *own == name) {
            (if count == 1 { Op::Unary(operator) } else { Op::Binary(operator) }, count)
        } else if let Some(&(_, builtin, count)) = BUILTINS.iter().find(|(own, ..)| *own == name) {
            (Op::Builtin(builtin), count)
        } else if let Some(index) = hosted.filter(|_| {
            (is_external && !NEWER_FUNCTIONS.contains(&name)) || self.program.spot(name).is_none()
        }) {
            (Op::Host(index as u32, given as u32), self.hosted[index].1)
        } else if is_own || self.find_variable(name).is_some() {
            let link = self.arguments_and_target(call);
            self.emit(Op::Call(link));
            return;
        } else if is_external {
            let cause = format!("the game has no function `{name}`");
            self.report(Seriousness::Flaw, || {
                Error::new(&cause).help("write a function of that name in the story")
            });
            (Op::Fail(cause.into()), given)
        } else {
            return self.unknown(Seriousness::Fatal, "function", name, Self::known_functions);
        };
        if !matches!(op, Op::Host(..)) && self.program.spot(name).is_some_and(|spot| self.is_function(spot)) {
            let error = Error::new(format!(
                "`{name}` is built in or a list, so the story's own function is never called"
            ));
            self.report(Seriousness::Flaw, || error.help("rename the function"));
        }
        if let (Op::Builtin(Builtin::TurnsSince | Builtin::ReadCount), [argument]) =
            (&op, &call.arguments[..])
        {
            self.check_target_argument(call, argument);
        }
        let op = if self.check_count(call, wanted) {
            op
        } else {
            Op::Fail(format!("`{name}` takes {wanted} arguments").into())
        };
        for argument in &call.arguments {
            self.expression(argument);
        }
        self.emit(op);
    }

    fn known_functions(&self) -> Vec<&str> {
        let own = self
            .tree
            .sections
            .iter()
            .filter(|section| section.is_function)
            .map(|section| section.name.as_str());
        let built_in =
            BUILTINS.iter().map(|(name, ..)| *name).chain(OPERATORS.iter().map(|(name, ..)| *name));
        let built_in = built_in.filter(|name| name.starts_with(char::is_alphabetic));
        own.chain(self.hosted.iter().map(|(name, _)| *name)).chain(built_in).collect()
    }
}
