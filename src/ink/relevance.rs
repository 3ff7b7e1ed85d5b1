//! Works out which variables and visit counts can affect what a story does, and up to what size.
//!
//! A number that is only printed has no effect. One that only grows, and is only compared with 3, acts the same at 4 as
//! at 400.

use super::program::{Builtin, Op, SpotId, SpotKind, Variable};
use super::tree::Ending;
use super::uses::{Usage, UseTracer, size_of_number};
use super::{Flow, Memory, Program, Value};
use crate::math::Hasher;
use std::collections::{BTreeMap, BTreeSet};

/// The usage of each cell. A cell is a variable or a spot's visit count, and the variables are numbered first.
pub struct Relevance {
    usages: Vec<Usage>,
    variables: u32,
    /// All numbers larger than this are treated as equal.
    pub widest: i64,
    /// For each section, the cells that it reads. `links` has the sections that it leads to.
    reads: BTreeMap<SpotId, BTreeSet<u32>>,
    links: BTreeMap<SpotId, BTreeSet<SpotId>>,
}

impl Relevance {
    /// Analyses a program. `is_order` picks out the text that the host acts on.
    pub fn of(program: &Program, is_order: impl Fn(&str) -> bool) -> Relevance {
        let variables = program.variable_names.len() as u32;
        let mut relevance = Relevance {
            usages: vec![Usage::default(); variables as usize + program.spots.len()],
            variables,
            widest: 16,
            reads: BTreeMap::new(),
            links: BTreeMap::new(),
        };
        let mut tracer = UseTracer {
            program,
            order_lines: BTreeSet::new(),
            functions: BTreeSet::new(),
            flows: Vec::new(),
        };
        for (index, op) in program.ops.iter().enumerate() {
            let place = program.origins[index].0;
            match (op, program.ops.get(index + 1)) {
                (Op::Text(text), _) if is_order(text) => {
                    tracer.order_lines.insert(place);
                }
                (Op::EndText, Some(next)) if !tracer.ends_choice_words(index, next) => {
                    tracer.order_lines.insert(place);
                }
                (Op::Push(Value::Target(spot)), Some(Op::Call(_))) => {
                    tracer.functions.insert(*spot);
                }
                (Op::Push(value), _) => relevance.widen_for(size_of_number(value).unwrap_or(0)),
                _ => {}
            }
        }
        relevance.link_sections(program);
        for index in 0..program.ops.len() {
            relevance.read(&mut tracer, index);
        }
        while let Some(index) = tracer.flows.iter().position(|&(_, to)| relevance.usages[to as usize].matters)
        {
            let usage = &mut relevance.usages[tracer.flows.swap_remove(index).0 as usize];
            usage.matters = true;
            usage.is_opaque = true;
        }
        relevance
    }

    /// Allows for a number that the story may come by from outside.
    pub fn widen_for(&mut self, number: i64) {
        self.widest = self.widest.max(2 * number.abs() + 16);
    }

    /// The host looks at a variable, and may change it by this much.
    pub fn note_host_read(&mut self, variable: u32, amount: i64) {
        let usage = &mut self.usages[variable as usize];
        usage.matters = true;
        usage.shrinks = true;
        usage.sum += amount.abs();
        usage.thresholds.insert(amount.abs());
        self.widen_for(amount);
    }

    pub fn matters(&self, variable: u32) -> bool {
        self.usages[variable as usize].matters
    }

    /// The numbers that a variable is compared with. If those are not all written out, a few of every size stand in.
    pub fn thresholds(&self, variable: u32) -> impl Iterator<Item = i64> + '_ {
        let usage = &self.usages[variable as usize];
        let sizes =
            std::iter::successors(Some(self.widest), |size| Some(size / 3)).take_while(|&size| size > 4);
        usage.thresholds.iter().copied().chain(sizes.filter(|_| usage.is_opaque))
    }

    pub fn is_choice(&self, program: &Program, cell: u32) -> bool {
        let spot = cell.checked_sub(self.variables);
        spot.is_some_and(|spot| program.spots[spot as usize].kind == SpotKind::Choice)
    }

    fn link_sections(&mut self, program: &Program) {
        // A divert target that is stored as a value may be reached from any divert through a variable.
        let mut kept = BTreeSet::new();
        let mut indirect = BTreeSet::new();
        for (index, op) in program.ops.iter().enumerate() {
            let from = program.origins[index].1;
            match (op, program.ops.get(index + 1)) {
                (Op::Push(Value::Target(_)), Some(Op::Builtin(_))) => {}
                (Op::Push(Value::Target(spot)), next) => {
                    let to = program.spots[*spot as usize].section;
                    self.links.entry(from).or_default().insert(to);
                    if !matches!(next, Some(Op::Divert(..) | Op::Call(_))) {
                        kept.insert(to);
                    }
                }
                (Op::Get(_), Some(Op::Divert(..) | Op::Call(_))) => {
                    indirect.insert(from);
                }
                _ => {}
            }
        }
        for from in indirect {
            self.links.entry(from).or_default().extend(&kept);
        }
    }

    fn read(&mut self, tracer: &mut UseTracer, index: usize) {
        let program = tracer.program;
        let variables = self.variables;
        let before = index.checked_sub(1).map(|before| &program.ops[before]);
        let number = match (&program.ops[index], before) {
            (Op::Get(Variable::Global(number)), _) => {
                tracer.follow(&mut self.usages[*number as usize], *number, index, index);
                *number
            }
            (
                Op::Builtin(Builtin::ReadCount | Builtin::TemporaryOrReadCount(_) | Builtin::TurnsSince),
                Some(Op::Push(Value::Target(spot))),
            ) => {
                let number = variables + spot;
                let usage = &mut self.usages[(variables + spot) as usize];
                if matches!(program.ops[index], Op::Builtin(Builtin::ReadCount)) {
                    tracer.follow(usage, number, index - 1, index);
                } else {
                    usage.matters = true;
                }
                number
            }
            // A stored divert target may later be given to `READ_COUNT`, so its visit count matters.
            (Op::Push(Value::Target(spot)), _) if tracer.is_target_kept(index) => {
                self.usages[(variables + spot) as usize].matters = true;
                variables + spot
            }
            (Op::Refer(Variable::Global(number)), _) => {
                let usage = &mut self.usages[*number as usize];
                usage.matters = true;
                usage.is_opaque = true;
                *number
            }
            (Op::Set(Variable::Global(number)), Some(Op::Push(value))) => {
                self.usages[*number as usize].sum += size_of_number(value).unwrap_or(0);
                return;
            }
            (Op::Offer { spot, is_once: true, .. }, _) => {
                self.usages[(variables + spot) as usize].matters = true;
                variables + spot
            }
            (Op::Sequence { spot, parts, ending, .. }, _) if tracer.does_more_than_speak(index, *parts) => {
                let usage = &mut self.usages[(variables + spot) as usize];
                usage.matters = true;
                match ending {
                    Ending::Cycle => usage.cycle = (*parts).into(),
                    Ending::Stop | Ending::Nothing => {
                        usage.thresholds.insert(i64::from(*parts) - 1);
                    }
                }
                variables + spot
            }
            _ => return,
        };
        self.reads.entry(program.origins[index].1).or_default().insert(number);
    }

    /// Each section, with one that it leads straight to.
    pub fn links(&self) -> impl Iterator<Item = (SpotId, SpotId)> + '_ {
        self.links.iter().flat_map(|(&from, all)| all.iter().map(move |&to| (from, to)))
    }

    /// For each cell that matters, the sections that read it.
    pub fn readers(&self) -> BTreeMap<u32, Vec<SpotId>> {
        let mut readers: BTreeMap<u32, Vec<SpotId>> = BTreeMap::new();
        for (&section, cells) in &self.reads {
            for &cell in cells.iter().filter(|&&cell| self.matters(cell)) {
                readers.entry(cell).or_default().push(section);
            }
        }
        readers
    }

    /// Calls `note` for each cell that matters and has changed since the story's start, with a hash of its value.
    pub fn each_change(&self, program: &Program, memory: &Memory, mut note: impl FnMut(u32, u64)) {
        for (number, value) in (0..).zip(memory.values.iter()) {
            let usage = &self.usages[number as usize];
            let first = program.fresh.value(number);
            if usage.matters && value != first {
                let [now, then] =
                    [value, first].map(|value| self.hash_value(Hasher::default(), usage, value).finish());
                if now != then {
                    note(number, now);
                }
            }
        }
        for (number, count) in (self.variables..).zip(memory.counts.iter()) {
            let usage = &self.usages[number as usize];
            if usage.matters && count.visits > 0 {
                note(number, self.bounded(usage, count.visits.into()) as u64 + 1);
            }
        }
    }

    /// How many of the larger numbers that it is compared with a variable has reached, since the story's start.
    pub fn milestones(&self, program: &Program, memory: &Memory, variable: u32) -> i64 {
        const SMALL: i64 = 3;
        if variable >= self.variables {
            return 0;
        }
        let reached = |memory: &Memory| match memory.value(variable) {
            Value::Int(number) => {
                let thresholds = self.usages[variable as usize].thresholds.range(SMALL..);
                thresholds.map(|threshold| i64::from(*number).cmp(threshold) as i64).sum()
            }
            _ => 0,
        };
        reached(memory) - reached(&program.fresh)
    }

    /// Hashes a flow's position and its temporary variables.
    pub fn fingerprint(&self, flow: &Flow) -> u64 {
        let any = Usage { is_opaque: true, ..Usage::default() };
        let mut hasher = Hasher::default();
        for frame in flow.threads.iter().chain(flow.offers.iter().map(|offer| &offer.thread)).flatten() {
            hasher = hasher.number(frame.next.into());
            for (name, value) in &frame.temporaries {
                hasher = self.hash_value(hasher.number((*name).into()), &any, value);
            }
        }
        hasher.finish()
    }

    fn bounded(&self, usage: &Usage, number: i64) -> i64 {
        let wide = if usage.is_opaque { self.widest } else { 2 * usage.sum + 2 };
        let most =
            if usage.is_opaque || usage.shrinks { wide } else { usage.thresholds.last().unwrap_or(&0) + 1 };
        let phase = number.rem_euclid(usage.cycle.max(1));
        match number {
            _ if number >= most => most + phase,
            _ if number < -wide => -wide - 1 - phase,
            _ => number,
        }
    }

    fn hash_value(&self, hasher: Hasher, usage: &Usage, value: &Value) -> Hasher {
        match value {
            Value::Bool(flag) => hasher.number((*flag).into()),
            Value::Int(number) => hasher.number(self.bounded(usage, (*number).into()) as u64),
            Value::Float(number)
                if self.bounded(usage, *number as i64 - 1) == self.bounded(usage, *number as i64) =>
            {
                hasher.number(self.bounded(usage, *number as i64) as u64)
            }
            Value::Float(number) => hasher.number(number.to_bits().into()),
            Value::Text(text) => hasher.text(text),
            Value::List(list) => {
                list.items.iter().fold(hasher.number(2), |hasher, &item| hasher.number(item.into()))
            }
            Value::Target(spot) => hasher.number((*spot).into()),
            Value::Ref(..) | Value::Void => hasher,
        }
    }
}
