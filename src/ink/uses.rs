//! Follows a value through a program's steps, to see what it is used for.

use super::program::{Address, Builtin, Op, SpotId, Variable};
use super::tree::Operator;
use super::{Program, Value};
use std::collections::BTreeSet;

/// How the story uses one cell, which is a variable or a visit count.
#[derive(Clone, Default)]
pub(super) struct Usage {
    pub matters: bool,
    /// The value goes into calculations that the analysis cannot follow.
    pub is_opaque: bool,
    pub shrinks: bool,
    /// The numbers that the value is compared with. `sum` adds up every literal that it is compared or combined with.
    pub thresholds: BTreeSet<i64>,
    pub sum: i64,
    /// A common multiple of the divisors in `value % n`, or 0 if there are none.
    pub cycle: i64,
}

/// Finds out how a value is used, from the ops that follow the one that pushes it.
pub(super) struct UseTracer<'a> {
    pub program: &'a Program,
    /// The lines whose text may be an order or a value. The text of `functions` may end up in such a line.
    pub order_lines: BTreeSet<super::Place>,
    pub functions: BTreeSet<SpotId>,
    /// Pairs of cells in which the first is assigned to the second.
    pub flows: Vec<(u32, u32)>,
}

pub fn size_of_number(value: &Value) -> Option<i64> {
    match value {
        Value::Int(number) => Some(i64::from(*number).abs()),
        Value::Float(number) => Some((number.abs() as i32).saturating_add(1).into()),
        _ => None,
    }
}

impl UseTracer<'_> {
    /// Whether the text that ends here is one half of a choice's words, which are only shown.
    pub fn ends_choice_words(&self, index: usize, next: &Op) -> bool {
        let place = self.program.origins[index].0;
        let mut rest =
            (index..self.program.ops.len()).take_while(|&later| self.program.origins[later].0 == place);
        matches!(next, Op::BeginText | Op::Push(Value::Text(_)) | Op::Binary(Operator::Add))
            && rest.any(|later| matches!(self.program.ops[later], Op::Offer { .. }))
    }

    pub fn is_target_kept(&self, index: usize) -> bool {
        !matches!(self.program.ops.get(index + 1), Some(Op::Divert(..) | Op::Call(_) | Op::Builtin(_)))
    }

    fn may_be_order(&self, index: usize) -> bool {
        let (place, section) = self.program.origins[index];
        self.order_lines.contains(&place) || self.functions.contains(&section)
    }

    pub fn does_more_than_speak(&self, index: usize, parts: u32) -> bool {
        let ops = &self.program.ops;
        let Op::Jump(end) = ops[index + 1 + parts as usize] else { return true };
        let only_speaks = |inner: usize| {
            !self.may_be_order(inner)
                && matches!(
                    ops[inner],
                    Op::Text(_) | Op::Newline | Op::Glue | Op::Jump(_) | Op::Get(_) | Op::Print
                )
        };
        self.may_be_order(index) || !(index + 1..end as usize).all(only_speaks)
    }

    /// The op that takes the value that `index` pushes, and how many values lie on top of it by then.
    fn consumer(&self, index: usize) -> Option<(usize, u32)> {
        let mut above = 0;
        for (later, op) in self.program.ops.iter().enumerate().skip(index + 1) {
            let taken = match op {
                Op::Push(_)
                | Op::Get(_)
                | Op::Refer(_)
                | Op::Builtin(Builtin::ChoiceCount | Builtin::Turns) => 0,
                Op::Binary(_) | Op::Builtin(Builtin::Random) => 2,
                Op::Builtin(Builtin::ListRange) => 3,
                Op::Unary(_) | Op::Builtin(_) | Op::ItemOf(_) => 1,
                Op::Host(_, count) => *count,
                Op::Call(link) => link.arguments + 1,
                _ => return Some((later, 0)).filter(|_| above == 0),
            };
            if taken > above {
                return Some((later, above));
            }
            above = above - taken + 1;
        }
        None
    }

    /// Follows a value, which the ops from `first` to `last` push, to where it is used.
    pub fn follow(&mut self, usage: &mut Usage, number: u32, first: usize, mut last: usize) {
        use Operator::*;
        let ops = &self.program.ops;
        let mut is_changed = false;
        let mut is_plain_gain = true;
        let mut is_written_out = true;
        while let Some((consumer, above)) = self.consumer(last) {
            let other = match above {
                0 if !is_changed => first.checked_sub(1),
                1 if consumer == last + 2 => Some(last + 1),
                _ => None,
            };
            let other =
                other.and_then(|other| if let Op::Push(value) = &ops[other] { Some(value) } else { None });
            let size = other.map(|value| size_of_number(value).unwrap_or(0));
            match (&ops[consumer], size) {
                (Op::Print, _) if !self.may_be_order(consumer) => return,
                (Op::Set(Variable::Global(to)), _) if *to == number => {
                    usage.shrinks |= !is_plain_gain;
                    usage.is_opaque |= !is_written_out;
                    return;
                }
                (Op::Set(Variable::Global(to)), _) => return self.flows.push((number, *to)),
                (Op::Binary(Remainder), Some(size @ 1..)) if above == 1 && is_plain_gain => {
                    if usage.cycle == 0 || usage.cycle % size != 0 {
                        usage.cycle = (usage.cycle.max(1) * size).min(i32::MAX.into());
                    }
                    usage.matters = true;
                    return;
                }
                (Op::Binary(Divide), _) if above == 0 => break,
                (Op::Binary(operator @ (Add | Subtract | Multiply | Divide | Min | Max)), _) => {
                    is_changed = true;
                    is_plain_gain &= *operator == Add && !matches!(other, Some(Value::Int(..0)));
                    is_written_out &= size.is_some() && !matches!(operator, Multiply | Divide);
                    usage.sum += size.unwrap_or(0);
                    last = consumer;
                    continue;
                }
                _ if is_changed => break,
                (Op::JumpUnless(_) | Op::Unary(Not) | Op::Binary(And | Or), _) => {}
                (Op::Binary(Equal | Unequal | Less | LessOrEqual | Greater | GreaterOrEqual), Some(size)) => {
                    usage.thresholds.insert(size);
                    usage.sum += size;
                }
                (Op::Duplicate, _) if let Some(size) = self.largest_case(consumer as Address) => {
                    usage.thresholds.insert(size);
                    usage.sum += size;
                }
                _ => break,
            }
            usage.matters = true;
            return;
        }
        usage.matters = true;
        usage.is_opaque = true;
    }

    /// The largest number among the cases of a switch, if all are written out.
    fn largest_case(&self, mut address: Address) -> Option<i64> {
        let mut largest = 0;
        loop {
            match &self.program.ops[address as usize..] {
                [Op::Duplicate, Op::Push(value), Op::Binary(_), Op::JumpUnless(next), ..] => {
                    largest = size_of_number(value).unwrap_or(0).max(largest);
                    address = *next;
                }
                [Op::Duplicate, ..] => return None,
                _ => return Some(largest),
            }
        }
    }
}
