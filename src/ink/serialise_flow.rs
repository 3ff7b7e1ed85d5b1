//! A flow as a save holds it: each place by its knot, and good for as long as that knot is as it was.
//! The records are a stored format: add to them only what has a default, and never change one.

use super::machine::{Frame, FrameKind, Offer, Thread};
use super::orders::Interrupted;
use super::program::{Address, Op, Program, SpotId, SpotKind, Variable};
use super::serialise::KeptValue;
use super::{Flow, Value};
use crate::math::Hasher;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct SavedFlow {
    threads: Vec<Vec<KeptFrame>>,
    stack: Vec<Slot>,
    offers: Vec<(Option<String>, Vec<KeptFrame>)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    interrupted: Vec<KeptLine>,
}

/// An [`Interrupted`] line.
#[derive(Clone, Serialize, Deserialize)]
struct KeptLine {
    pieces: Vec<(String, bool)>,
    tags: Vec<String>,
    wordless: usize,
    order_frames: Option<usize>,
}

#[derive(Serialize, Deserialize)]
struct KeptFrame {
    section: String,
    /// A hash of the section's steps, and how many of them lie before this place.
    shape: u64,
    step: u32,
    kind: KeptKind,
    temporaries: Vec<(String, Slot)>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum KeptKind {
    First,
    Tunnel,
    Function,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Slot {
    Value(KeptValue),
    /// A `ref` parameter: a variable's name, and for a temporary one its frame.
    Ref(String, Option<u32>),
}

impl Program {
    fn steps_of(&self, section: SpotId) -> &[Op] {
        let first = self.spots[section as usize].address as usize;
        let length = self.origins[first..].iter().take_while(|(_, own)| *own == section).count();
        &self.ops[first..][..length]
    }

    /// It changes with the section's words and structure, but not with a number in its logic.
    fn shape_of(&self, section: SpotId) -> u64 {
        let first = self.spots[section as usize].address;
        let step = |mix: Hasher, op: &Op| match op {
            Op::Text(text) | Op::InlineLogic(text, _) => mix.text(text),
            Op::Newline => mix.number(1),
            Op::Jump(to) | Op::JumpUnless(to) => mix.number(2).number(to.wrapping_sub(first).into()),
            Op::Divert(..) | Op::Call(_) => mix.number(3),
            _ => mix.number(0),
        };
        // Inline logic counts by its text, as it did in the saves of releases that showed it as text.
        let steps = self.steps_of(section);
        let logic = steps.iter().find_map(|op| if let Op::InlineLogic(_, at) = op { *at } else { None });
        let length = logic.map_or(steps.len(), |address| (address - first) as usize);
        steps[..length].iter().fold(Hasher::default(), step).finish()
    }

    pub fn serialise_flow(&self, flow: &Flow) -> SavedFlow {
        let thread = |thread: &Thread| thread.iter().map(|frame| self.keep_frame(frame)).collect();
        let line = |Interrupted { pieces, tags, wordless, order_frames }| KeptLine {
            pieces,
            tags,
            wordless,
            order_frames,
        };
        SavedFlow {
            interrupted: flow.interrupted.iter().cloned().map(line).collect(),
            threads: flow.threads.iter().map(thread).collect(),
            stack: flow.stack.iter().map(|value| self.keep_slot(value)).collect(),
            offers: flow.offers.iter().map(|offer| (offer.text.clone(), thread(&offer.thread))).collect(),
        }
    }

    fn keep_frame(&self, frame: &Frame) -> KeptFrame {
        let section = self.origins[frame.next as usize].1;
        let own = &self.spots[section as usize];
        let named = |(name, value): &(u32, Value)| {
            (self.temporary_names[*name as usize].clone(), self.keep_slot(value))
        };
        KeptFrame {
            section: own.name.clone(),
            shape: self.shape_of(section),
            step: frame.next - own.address,
            kind: match frame.kind {
                FrameKind::First => KeptKind::First,
                FrameKind::Tunnel => KeptKind::Tunnel,
                FrameKind::Function(_) => KeptKind::Function,
            },
            temporaries: frame.temporaries.iter().map(named).collect(),
        }
    }

    fn keep_slot(&self, value: &Value) -> Slot {
        match *value {
            Value::Ref(Variable::Global(index), _) => {
                Slot::Ref(self.variable_names[index as usize].clone(), None)
            }
            Value::Ref(Variable::Temporary(name), frame) => {
                Slot::Ref(self.temporary_names[name as usize].clone(), Some(frame))
            }
            _ => Slot::Value(self.keep_value(value)),
        }
    }

    /// `None` if a knot that it is in has been changed.
    pub fn restore_flow(&self, kept: &SavedFlow) -> Option<Flow> {
        let thread = |frames: &Vec<KeptFrame>| {
            frames.first().filter(|first| first.kind == KeptKind::First)?;
            frames.iter().map(|frame| self.recall_frame(frame)).collect::<Option<Thread>>()
        };
        let offer = |(text, frames): &(Option<String>, _)| {
            Some(Offer { text: text.clone(), thread: thread(frames)? })
        };
        let line = |KeptLine { pieces, tags, wordless, order_frames }| Interrupted {
            pieces,
            tags,
            wordless,
            order_frames,
        };
        Some(Flow {
            interrupted: kept.interrupted.iter().cloned().map(line).collect(),
            threads: kept.threads.iter().map(thread).collect::<Option<_>>()?,
            stack: kept.stack.iter().map(|slot| self.recall_slot(slot)).collect::<Option<_>>()?,
            offers: kept.offers.iter().map(offer).collect::<Option<_>>()?,
        })
    }

    fn recall_frame(&self, kept: &KeptFrame) -> Option<Frame> {
        let section =
            self.spot(&kept.section).filter(|&own| self.spots[own as usize].kind == SpotKind::Section)?;
        if kept.step as usize >= self.steps_of(section).len() || kept.shape != self.shape_of(section) {
            return None;
        }
        let named =
            |(name, slot): &(String, Slot)| Some((self.temporary_named(name)?, self.recall_slot(slot)?));
        Some(Frame {
            next: self.spots[section as usize].address + kept.step as Address,
            kind: match kept.kind {
                KeptKind::First => FrameKind::First,
                KeptKind::Tunnel => FrameKind::Tunnel,
                KeptKind::Function => FrameKind::Function(None),
            },
            temporaries: kept.temporaries.iter().map(named).collect::<Option<_>>()?,
        })
    }

    fn temporary_named(&self, name: &str) -> Option<u32> {
        self.temporary_names.iter().position(|own| own == name).map(|index| index as u32)
    }

    fn recall_slot(&self, slot: &Slot) -> Option<Value> {
        match slot {
            Slot::Value(value) => self.recall_value(value),
            Slot::Ref(name, None) => Some(Value::Ref(Variable::Global(*self.variables.get(name)?), 0)),
            Slot::Ref(name, Some(frame)) => {
                Some(Value::Ref(Variable::Temporary(self.temporary_named(name)?), *frame))
            }
        }
    }
}
