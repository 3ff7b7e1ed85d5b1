//! A flow as a save holds it. Each position is stored by its knot, with landmarks in case that knot is edited.
//! The records are a stored format: add to them only what has a default, and never change one.

use super::machine::{CallFrame, FrameKind, OfferedChoice, Thread};
use super::orders::Interrupted;
use super::program::{Address, Op, Program, SpotId, SpotKind, Variable};
use super::serialise::SavedValue;
use super::{Flow, Value, landmarks};
use crate::math::Hasher;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct SavedFlow {
    threads: Vec<Vec<SavedFrame>>,
    stack: Vec<SavedSlot>,
    offers: Vec<(Option<String>, Vec<SavedFrame>)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    interrupted: Vec<SavedLine>,
    /// The tags of each offer.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tags: Vec<Vec<String>>,
}

/// An [`Interrupted`] line.
#[derive(Clone, Serialize, Deserialize)]
struct SavedLine {
    pieces: Vec<(String, bool)>,
    tags: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    choice_tags: Vec<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    has_escaped_colon: bool,
    wordless: usize,
    order_frames: Option<usize>,
}

#[derive(Serialize, Deserialize)]
struct SavedFrame {
    section: String,
    /// A hash of the section's steps, and how many of them lie before this place.
    shape: u64,
    step: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    landmarks: Vec<u64>,
    kind: SavedFrameKind,
    temporaries: Vec<(String, SavedSlot)>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedFrameKind {
    First,
    Tunnel,
    Function,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedSlot {
    Value(SavedValue),
    /// A `ref` parameter: a variable's name, and for a temporary one its frame.
    Ref(String, Option<u32>),
}

impl Program {
    pub(super) fn steps_of(&self, section: SpotId) -> &[Op] {
        let first = self.spots[section as usize].address as usize;
        let length = self.origins[first..].iter().take_while(|(_, own)| *own == section).count();
        &self.ops[first..][..length]
    }

    /// Hashes a section. The hash changes with its words and structure, but not with a number in its logic.
    fn shape_of(&self, section: SpotId) -> u64 {
        let first = self.spots[section as usize].address;
        let step = |hasher: Hasher, op: &Op| match op {
            Op::Text(text) | Op::InlineLogic(text, _) => hasher.text(text),
            Op::Newline => hasher.number(1),
            Op::Jump(to) | Op::JumpUnless(to) => hasher.number(2).number(to.wrapping_sub(first).into()),
            Op::Divert(..) | Op::Call(_) => hasher.number(3),
            _ => hasher.number(0),
        };
        // Inline logic counts by its text, as it did in the saves of releases that showed it as text.
        let steps = self.steps_of(section);
        let logic = steps.iter().find_map(|op| if let Op::InlineLogic(_, at) = op { *at } else { None });
        let length = logic.map_or(steps.len(), |address| (address - first) as usize);
        steps[..length].iter().fold(Hasher::default(), step).finish()
    }

    pub fn serialise_flow(&self, flow: &Flow) -> SavedFlow {
        let thread = |thread: &Thread| thread.iter().map(|frame| self.serialise_frame(frame)).collect();
        let line = |Interrupted { pieces, tags, choice_tags, has_escaped_colon, wordless, order_frames }| {
            SavedLine { pieces, tags, choice_tags, has_escaped_colon, wordless, order_frames }
        };
        SavedFlow {
            tags: flow.offers.iter().map(|offer| offer.tags.clone()).collect(),
            interrupted: flow.interrupted.iter().cloned().map(line).collect(),
            threads: flow.threads.iter().map(thread).collect(),
            stack: flow.stack.iter().map(|value| self.serialise_slot(value)).collect(),
            offers: flow.offers.iter().map(|offer| (offer.text.clone(), thread(&offer.thread))).collect(),
        }
    }

    fn serialise_frame(&self, frame: &CallFrame) -> SavedFrame {
        let section = self.origins[frame.next as usize].1;
        let own = &self.spots[section as usize];
        let named = |(name, value): &(u32, Value)| {
            (self.temporary_names[*name as usize].clone(), self.serialise_slot(value))
        };
        SavedFrame {
            section: own.name.clone(),
            shape: self.shape_of(section),
            step: frame.next - own.address,
            landmarks: landmarks::of(self.steps_of(section), (frame.next - own.address) as usize),
            kind: match frame.kind {
                FrameKind::First => SavedFrameKind::First,
                FrameKind::Tunnel => SavedFrameKind::Tunnel,
                FrameKind::Function(_) => SavedFrameKind::Function,
            },
            temporaries: frame.temporaries.iter().map(named).collect(),
        }
    }

    fn serialise_slot(&self, value: &Value) -> SavedSlot {
        match *value {
            Value::Ref(Variable::Global(index), _) => {
                SavedSlot::Ref(self.variable_names[index as usize].clone(), None)
            }
            Value::Ref(Variable::Temporary(name), frame) => {
                SavedSlot::Ref(self.temporary_names[name as usize].clone(), Some(frame))
            }
            _ => SavedSlot::Value(self.serialise_value(value)),
        }
    }

    /// Restores a flow, or returns `None` if its place is gone. Without `outlasts_edits`, any edit of its knot loses it.
    pub fn restore_flow(&self, saved: &SavedFlow, outlasts_edits: bool) -> Option<Flow> {
        let thread = |frames: &Vec<SavedFrame>| {
            frames.first().filter(|first| first.kind == SavedFrameKind::First)?;
            frames.iter().map(|frame| self.restore_frame(frame, outlasts_edits)).collect::<Option<Thread>>()
        };
        let offer = |(index, (text, frames)): (usize, &(Option<String>, _))| {
            let tags = saved.tags.get(index).cloned().unwrap_or_default();
            Some(OfferedChoice { text: text.clone(), tags, thread: thread(frames)? })
        };
        let line = |SavedLine { pieces, tags, choice_tags, has_escaped_colon, wordless, order_frames }| {
            Interrupted { pieces, tags, choice_tags, has_escaped_colon, wordless, order_frames }
        };
        Some(Flow {
            translated: None,
            interrupted: saved.interrupted.iter().cloned().map(line).collect(),
            threads: saved.threads.iter().map(thread).collect::<Option<_>>()?,
            stack: saved.stack.iter().map(|slot| self.restore_slot(slot)).collect::<Option<_>>()?,
            offers: saved.offers.iter().enumerate().map(offer).collect::<Option<_>>()?,
        })
    }

    fn restore_frame(&self, saved: &SavedFrame, outlasts_edits: bool) -> Option<CallFrame> {
        let section =
            self.spot(&saved.section).filter(|&own| self.spots[own as usize].kind == SpotKind::Section)?;
        let next = match saved.step {
            step if (step as usize) < self.steps_of(section).len()
                && saved.shape == self.shape_of(section) =>
            {
                self.spots[section as usize].address + step
            }
            _ => self.find_after_edit(section, saved).filter(|_| outlasts_edits)?,
        };
        // A temporary variable that the story no longer has is not needed.
        let is_needed =
            |(name, _): &&(String, SavedSlot)| !outlasts_edits || self.temporary_named(name).is_some();
        let named = |(name, slot): &(String, SavedSlot)| {
            Some((self.temporary_named(name)?, self.restore_slot(slot)?))
        };
        Some(CallFrame {
            next,
            kind: match saved.kind {
                SavedFrameKind::First => FrameKind::First,
                SavedFrameKind::Tunnel => FrameKind::Tunnel,
                SavedFrameKind::Function => FrameKind::Function(None),
            },
            temporaries: saved.temporaries.iter().filter(is_needed).map(named).collect::<Option<_>>()?,
        })
    }

    /// Looks for a frame's place in its section, and then in the rest of that knot.
    fn find_after_edit(&self, section: SpotId, saved: &SavedFrame) -> Option<Address> {
        let knot_of = |spot: SpotId| self.spots[spot as usize].knot.unwrap_or(spot);
        let is_sibling = |&spot: &SpotId| {
            spot != section
                && self.spots[spot as usize].kind == SpotKind::Section
                && knot_of(spot) == knot_of(section)
        };
        let sections: Vec<SpotId> =
            [section].into_iter().chain(self.named.values().copied().filter(is_sibling)).collect();
        let steps: Vec<&[Op]> = sections.iter().map(|&section| self.steps_of(section)).collect();
        let (index, step) = landmarks::find(&steps, saved.step as usize, &saved.landmarks)?;
        Some(self.spots[sections[index] as usize].address + step as Address)
    }

    fn temporary_named(&self, name: &str) -> Option<u32> {
        self.temporary_names.iter().position(|own| own == name).map(|index| index as u32)
    }

    fn restore_slot(&self, slot: &SavedSlot) -> Option<Value> {
        match slot {
            SavedSlot::Value(value) => self.restore_value(value),
            SavedSlot::Ref(name, None) => Some(Value::Ref(Variable::Global(*self.variables.get(name)?), 0)),
            SavedSlot::Ref(name, Some(frame)) => {
                Some(Value::Ref(Variable::Temporary(self.temporary_named(name)?), *frame))
            }
        }
    }
}
