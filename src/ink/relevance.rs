//! Works out which of a story's memories can make a difference to what it does, and up to what size.
//!
//! A number that is only shown makes none. One that only grows, and is only compared with 3, is the same at 4 as at 400.

use super::program::{Builtin, Op, SpotId, SpotKind, Variable};
use super::tree::Ending;
use super::uses::{Gauge, Reader, size_of_number};
use super::{Flow, Memory, Program, Value};
use crate::math::Hasher;
use std::collections::{BTreeMap, BTreeSet};

/// Gauges are numbered as the variables are, and then as the spots.
pub struct Relevance {
    relevance: Vec<Gauge>,
    variables: u32,
    /// No number beyond this is told from another.
    pub widest: i64,
    /// For each section, the gauges that it reads, and the sections that it leads to.
    reads: BTreeMap<SpotId, BTreeSet<u32>>,
    links: BTreeMap<SpotId, BTreeSet<SpotId>>,
}

impl Relevance {
    /// Words that `is_order` picks out are acted on by the host.
    pub fn of(program: &Program, is_order: impl Fn(&str) -> bool) -> Relevance {
        let variables = program.variable_names.len() as u32;
        let mut own = Relevance {
            relevance: vec![Gauge::default(); variables as usize + program.spots.len()],
            variables,
            widest: 16,
            reads: BTreeMap::new(),
            links: BTreeMap::new(),
        };
        let mut reader =
            Reader { program, telling: BTreeSet::new(), functions: BTreeSet::new(), flows: Vec::new() };
        for (index, op) in program.ops.iter().enumerate() {
            let place = program.origins[index].0;
            match (op, program.ops.get(index + 1)) {
                (Op::Text(text), _) if is_order(text) => {
                    reader.telling.insert(place);
                }
                (Op::EndText, Some(next)) if !reader.ends_choice_words(index, next) => {
                    reader.telling.insert(place);
                }
                (Op::Push(Value::Target(spot)), Some(Op::Call(_))) => {
                    reader.functions.insert(*spot);
                }
                (Op::Push(value), _) => own.allow_for(size_of_number(value).unwrap_or(0)),
                _ => {}
            }
        }
        own.link_sections(program);
        for index in 0..program.ops.len() {
            own.read(&mut reader, index);
        }
        while let Some(index) = reader.flows.iter().position(|&(_, to)| own.relevance[to as usize].matters) {
            let gauge = &mut own.relevance[reader.flows.swap_remove(index).0 as usize];
            gauge.matters = true;
            gauge.is_opaque = true;
        }
        own
    }

    /// Allows for a number that the story may come by from outside.
    pub fn allow_for(&mut self, number: i64) {
        self.widest = self.widest.max(2 * number.abs() + 16);
    }

    /// The host looks at a variable, and may change it by this much.
    pub fn heed(&mut self, variable: u32, amount: i64) {
        let gauge = &mut self.relevance[variable as usize];
        gauge.matters = true;
        gauge.shrinks = true;
        gauge.sum += amount.abs();
        gauge.bars.insert(amount.abs());
        self.allow_for(amount);
    }

    pub fn matters(&self, variable: u32) -> bool {
        self.relevance[variable as usize].matters
    }

    pub fn is_choice(&self, program: &Program, gauge: u32) -> bool {
        let spot = gauge.checked_sub(self.variables);
        spot.is_some_and(|spot| program.spots[spot as usize].kind == SpotKind::Choice)
    }

    fn link_sections(&mut self, program: &Program) {
        // A target that is kept for later may be gone to from any place that goes by a variable.
        let mut kept = BTreeSet::new();
        let mut roaming = BTreeSet::new();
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
                    roaming.insert(from);
                }
                _ => {}
            }
        }
        for from in roaming {
            self.links.entry(from).or_default().extend(&kept);
        }
    }

    fn read(&mut self, reader: &mut Reader, index: usize) {
        let program = reader.program;
        let variables = self.variables;
        let before = index.checked_sub(1).map(|before| &program.ops[before]);
        let number = match (&program.ops[index], before) {
            (Op::Get(Variable::Global(number)), _) => {
                reader.follow(&mut self.relevance[*number as usize], *number, index, index);
                *number
            }
            (
                Op::Builtin(Builtin::ReadCount | Builtin::TemporaryOrReadCount(_) | Builtin::TurnsSince),
                Some(Op::Push(Value::Target(spot))),
            ) => {
                let number = variables + spot;
                let gauge = &mut self.relevance[(variables + spot) as usize];
                if matches!(program.ops[index], Op::Builtin(Builtin::ReadCount)) {
                    reader.follow(gauge, number, index - 1, index);
                } else {
                    gauge.matters = true;
                }
                number
            }
            // Which count is asked for is not written out, so it may be any whose name is used as a value.
            (Op::Push(Value::Target(spot)), _) if reader.is_target_kept(index) => {
                self.relevance[(variables + spot) as usize].matters = true;
                variables + spot
            }
            (Op::Refer(Variable::Global(number)), _) => {
                let gauge = &mut self.relevance[*number as usize];
                gauge.matters = true;
                gauge.is_opaque = true;
                *number
            }
            (Op::Set(Variable::Global(number)), Some(Op::Push(value))) => {
                self.relevance[*number as usize].sum += size_of_number(value).unwrap_or(0);
                return;
            }
            (Op::Offer { spot, is_once: true, .. }, _) => {
                self.relevance[(variables + spot) as usize].matters = true;
                variables + spot
            }
            (Op::Sequence { spot, parts, ending, .. }, _) if reader.does_more_than_speak(index, *parts) => {
                let gauge = &mut self.relevance[(variables + spot) as usize];
                gauge.matters = true;
                match ending {
                    Ending::Cycle => gauge.cycle = (*parts).into(),
                    Ending::Stop | Ending::Nothing => {
                        gauge.bars.insert(i64::from(*parts) - 1);
                    }
                }
                variables + spot
            }
            _ => return,
        };
        self.reads.entry(program.origins[index].1).or_default().insert(number);
    }

    /// A section, and all that it can lead to.
    pub fn sections_from(&self, section: SpotId) -> BTreeSet<SpotId> {
        let mut found = BTreeSet::from([section]);
        let mut waiting = vec![section];
        while let Some(from) = waiting.pop() {
            for &to in self.links.get(&from).into_iter().flatten() {
                if found.insert(to) {
                    waiting.push(to);
                }
            }
        }
        found
    }

    /// The gauges that matter, of those that some sections read.
    pub fn read_in(&self, sections: &BTreeSet<SpotId>) -> BTreeSet<u32> {
        let all = sections.iter().filter_map(|section| self.reads.get(section)).flatten();
        all.copied().filter(|&number| self.relevance[number as usize].matters).collect()
    }

    /// Each gauge that matters and is not as at the story's start, with a number that stands for its reading.
    pub fn readings(&self, program: &Program, memory: &Memory, mut note: impl FnMut(u32, u64)) {
        for (number, value) in (0..).zip(memory.values.iter()) {
            let gauge = &self.relevance[number as usize];
            let first = program.fresh.value(number);
            if gauge.matters && value != first {
                let [now, then] =
                    [value, first].map(|value| self.mix(Hasher::default(), gauge, value).finish());
                if now != then {
                    note(number, now);
                }
            }
        }
        for (number, count) in (self.variables..).zip(memory.counts.iter()) {
            let gauge = &self.relevance[number as usize];
            if gauge.matters && count.visits > 0 {
                note(number, self.bounded(gauge, count.visits.into()) as u64 + 1);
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
                let bars = self.relevance[variable as usize].bars.range(SMALL..);
                bars.map(|bar| i64::from(*number).cmp(bar) as i64).sum()
            }
            _ => 0,
        };
        reached(memory) - reached(&program.fresh)
    }

    /// A number that stands for where a flow is, and for what it holds.
    pub fn fingerprint(&self, flow: &Flow) -> u64 {
        let any = Gauge { is_opaque: true, ..Gauge::default() };
        let mut mix = Hasher::default();
        for frame in flow.threads.iter().chain(flow.offers.iter().map(|offer| &offer.thread)).flatten() {
            mix = mix.number(frame.next.into());
            for (name, value) in &frame.temporaries {
                mix = self.mix(mix.number((*name).into()), &any, value);
            }
        }
        mix.finish()
    }

    fn bounded(&self, gauge: &Gauge, number: i64) -> i64 {
        let wide = if gauge.is_opaque { self.widest } else { 2 * gauge.sum + 2 };
        let most = if gauge.is_opaque || gauge.shrinks { wide } else { gauge.bars.last().unwrap_or(&0) + 1 };
        let phase = number.rem_euclid(gauge.cycle.max(1));
        match number {
            _ if number >= most => most + phase,
            _ if number < -wide => -wide - 1 - phase,
            _ => number,
        }
    }

    fn mix(&self, mix: Hasher, gauge: &Gauge, value: &Value) -> Hasher {
        match value {
            Value::Bool(flag) => mix.number((*flag).into()),
            Value::Int(number) => mix.number(self.bounded(gauge, (*number).into()) as u64),
            Value::Float(number)
                if self.bounded(gauge, *number as i64 - 1) == self.bounded(gauge, *number as i64) =>
            {
                mix.number(self.bounded(gauge, *number as i64) as u64)
            }
            Value::Float(number) => mix.number(number.to_bits().into()),
            Value::Text(text) => mix.text(text),
            Value::List(list) => list.items.iter().fold(mix.number(2), |mix, &item| mix.number(item.into())),
            Value::Target(spot) => mix.number((*spot).into()),
            Value::Ref(..) | Value::Void => mix,
        }
    }
}
