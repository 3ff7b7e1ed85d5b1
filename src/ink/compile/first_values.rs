//! The values that variables start with. They are worked out once, when the story is compiled.

use super::Compiler;
use crate::error::{Error, Result};
use crate::ink::list::InkList;
use crate::ink::program::{Address, Builtin, CountedSpot, Op, SpotId, Variable};
use crate::ink::{Ahead, Flow, Host, Pace, Resume, Seriousness, Value};
use std::collections::HashSet;
use std::sync::Arc;

/// The step limit for working out first values, to which a few steps are added for each op.
const FIRST_STEPS: u32 = 200_000;

/// The host while first values are worked out, when there is no game to ask yet.
#[derive(Default)]
struct NoGame {
    steps: Vec<Address>,
}

impl Host for NoGame {
    fn call(&mut self, _: u32, _: &[Value], _: &mut crate::ink::Memory) -> Result<Value> {
        Err(Error::new("a first value cannot ask the game anything").help("set the variable in a knot"))
    }

    // Old replays and new play start from the same values.
    fn reads_as_meant(&self) -> bool {
        false
    }

    fn prints_names(&self) -> bool {
        false
    }

    fn trace(&mut self) -> Option<&mut Vec<Address>> {
        Some(&mut self.steps)
    }
}

impl Compiler<'_> {
    /// The code that gives each variable its first value, and where it starts.
    pub(super) fn first_values(&mut self) -> SpotId {
        let tree = self.tree;
        let start = self.program.spots.len() as SpotId;
        self.section = 0;
        self.program.spots.push(CountedSpot { address: self.here(), ..CountedSpot::default() });
        for (index, list) in (0..).zip(&tree.lists) {
            let first = list.items.iter().filter(|(.., is_first)| *is_first);
            let items = first
                .filter_map(|(item, ..)| self.names.items.get(&format!("{}.{item}", list.name))?.first());
            self.place = list.place;
            self.emit(Op::Push(InkList::of(items.copied()).or_empty_of(|| vec![index]).into()));
            self.emit(Op::Set(Variable::Global(self.program.variables[&list.name])));
        }
        for variable in &tree.variables {
            self.place = variable.place;
            self.expression(&variable.value);
            self.emit(Op::Set(Variable::Global(self.program.variables[&variable.name])));
        }
        self.emit(Op::End);
        start
    }

    pub(super) fn work_out_first_values(&mut self, start: SpotId) -> Result<()> {
        let program = &mut self.program;
        program.fresh.values = Arc::new(vec![Value::Int(0); program.variable_names.len()]);
        program.fresh.counts = Arc::new(vec![Default::default(); program.spots.len()]);
        let first = program.spots[start as usize].address;
        let mut memory = program.fresh.clone();
        let mut flow = Flow::default();
        let mut how = Resume::Start(start);
        let mut host = NoGame::default();
        let mut steps = FIRST_STEPS + 4 * (program.ops.len() as u32 - first);
        while program.advance(&mut memory, &mut flow, how, Pace::Early, &mut host, &mut steps)?.ahead
            == Ahead::More
        {
            how = Resume::Next;
        }
        program.fresh.values = memory.values;
        program.fresh.bytes = memory.bytes;
        self.check_first_steps(&host.steps, first);
        Ok(())
    }

    /// Reports what was read too early to be what its author expects. The declarations' own steps begin at `first`.
    fn check_first_steps(&mut self, steps: &[Address], first: Address) {
        let mut are_set = HashSet::new();
        let mut reported = None;
        for &step in steps {
            if step >= first {
                self.place = self.program.place_of(step);
            }
            let (cause, help) = match self.program.ops[step as usize] {
                Op::Set(Variable::Global(index)) => {
                    are_set.insert(index);
                    continue;
                }
                Op::Get(Variable::Global(index))
                    if !are_set.contains(&index) && *self.program.fresh.value(index) != Value::Int(0) =>
                {
                    let name = &self.program.variable_names[index as usize];
                    (format!("`{name}` is still 0 here, since it is declared further on"), "declare it first")
                }
                Op::Builtin(Builtin::Random | Builtin::ListRandom)
                | Op::Sequence { is_shuffled: true, .. } => (
                    "this first value is drawn once, and is the same in every game".to_owned(),
                    "set the variable in a knot",
                ),
                Op::Builtin(Builtin::ReadCount) if step >= first => (
                    "this first value is a number of visits, which is 0".to_owned(),
                    "write a divert target with its arrow, and text in quotes",
                ),
                _ => continue,
            };
            if reported.replace(self.place) != Some(self.place) {
                self.report(Seriousness::Flaw, || Error::new(cause).help(help));
            }
        }
    }
}
