//! Reads a trace: which line and knot a step belongs to, and what it does.

use super::program::{Address, Builtin, Op, SpotId, SpotKind, Variable};
use super::{Flow, Place, Program, Value};
use std::collections::BTreeMap;
use std::path::PathBuf;

/// What a step does, as far as can be told without taking it.
pub enum OpEffect<'a> {
    Writes(&'a str),
    /// The op changes the variable, or passes it by `ref`.
    Sets(u32),
    /// The choice has been taken.
    Chooses,
    /// The op draws a random number. The number of possible results is given if it is a literal.
    Draws(Option<u32>),
    /// A sequence of so many parts takes its turn.
    Cycles(u32),
    /// The op calls a function of the host. The values are its trailing literal arguments.
    Asks(u32, Vec<&'a Value>),
    Other,
}

impl Program {
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }

    pub fn addresses(&self) -> std::ops::Range<Address> {
        0..self.ops.len() as Address
    }

    pub fn place_of(&self, address: Address) -> Place {
        self.origins[address as usize].0
    }

    /// The knot or stitch that a step is in.
    pub fn section_of(&self, address: Address) -> SpotId {
        self.origins[address as usize].1
    }

    /// The knot that a step is in, even if that is by way of a stitch.
    pub fn knot_of(&self, address: Address) -> &str {
        let section = &self.spots[self.section_of(address) as usize];
        &section.knot.map_or(section, |knot| &self.spots[knot as usize]).name
    }

    pub fn effect_of(&self, address: Address) -> OpEffect<'_> {
        let written = |count: usize| {
            let before = self.ops[..address as usize].iter().rev().take(count);
            let mut values: Vec<&Value> =
                before.map_while(|op| if let Op::Push(value) = op { Some(value) } else { None }).collect();
            values.reverse();
            values
        };
        match &self.ops[address as usize] {
            Op::Text(text) => OpEffect::Writes(text),
            Op::Set(Variable::Global(index)) | Op::Refer(Variable::Global(index)) => OpEffect::Sets(*index),
            Op::Visit(spot) if self.spots[*spot as usize].kind == SpotKind::Choice => OpEffect::Chooses,
            Op::Builtin(Builtin::Random) => match written(2)[..] {
                [Value::Int(least), Value::Int(most)] => {
                    OpEffect::Draws(Some(most.abs_diff(*least).saturating_add(1)))
                }
                _ => OpEffect::Draws(None),
            },
            // A result that depends on the turn count may differ on a second try, so it counts as random.
            Op::Builtin(Builtin::ListRandom | Builtin::Turns | Builtin::TurnsSince) => OpEffect::Draws(None),
            Op::Sequence { parts, .. } => OpEffect::Cycles(*parts),
            Op::Host(function, count) => OpEffect::Asks(*function, written(*count as usize)),
            _ => OpEffect::Other,
        }
    }

    /// The lines inside knots, each with the steps of which one must be taken for the line to count as reached.
    /// A choice must be taken, not only offered; and words must be written, not only their condition tried.
    pub fn lines(&self) -> BTreeMap<Place, Vec<Address>> {
        let mut lines: BTreeMap<Place, (u8, Vec<Address>)> = BTreeMap::new();
        for address in self.addresses().filter(|&address| self.section_of(address) != 0) {
            let section = &self.spots[self.section_of(address) as usize];
            let weight = match (&self.ops[address as usize], self.effect_of(address)) {
                _ if address < section.address + section.parameters => continue,
                (_, OpEffect::Chooses) => 3,
                (Op::Text(text), _) if text.trim().is_empty() => continue,
                (Op::Text(_) | Op::Print | Op::Set(_) | Op::Declare(_) | Op::Divert(..) | Op::Return, _) => 2,
                // `-> END` says nothing, and after the game's end it is never reached.
                (Op::Jump(_) | Op::RunOut | Op::Newline | Op::Pop | Op::End | Op::Done, _) => continue,
                _ => 1,
            };
            let (best, steps) = lines.entry(self.place_of(address)).or_default();
            if weight > *best {
                *best = weight;
                steps.clear();
            }
            if weight == *best {
                steps.push(address);
            }
        }
        lines.into_iter().map(|(place, (_, steps))| (place, steps)).collect()
    }
}

impl Flow {
    /// Where each of [`Flow::choices`] leads, which tells it from the others whatever its words or its row.
    pub fn choice_addresses(&self) -> impl Iterator<Item = Address> + '_ {
        let shown = self.offers.iter().filter(|offer| offer.text.is_some());
        shown.map(|offer| offer.thread.last().map_or(0, |frame| frame.next))
    }
}
