//! A compiled story: a row of steps for a stack machine, and the names that saves and messages need.

use super::list::ListDefinitions;
pub use super::tree::SpotId;
use super::tree::{DivertKind, Ending, Operator, Place};
use super::{Memory, Value};
use crate::error::Error;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::PathBuf;

/// An index of [`Program::ops`].
pub type Address = u32;

#[derive(Default)]
pub struct Program {
    pub(super) ops: Vec<Op>,
    /// For each op, where it is written and the section that it is in.
    pub(super) origins: Vec<(Place, SpotId)>,
    /// The texts whose first colon is written `\:`.
    pub(super) escaped_colons: BTreeSet<Address>,
    /// The steps that print a value in quotes, or end a text in quotes.
    pub(super) quoted: BTreeSet<Address>,
    /// For each op, whether it is written in a choice's words, a tag or quotes, where no order can stand.
    pub(super) is_captured: Vec<bool>,
    pub(super) spots: Vec<CountedSpot>,
    /// Knots, stitches and labels, by their whole names.
    pub(super) named: BTreeMap<String, SpotId>,
    /// The names of the variables, in the order of [`Memory`], and the other way round.
    pub(super) variable_names: Vec<String>,
    pub(super) variables: BTreeMap<String, u32>,
    pub(super) temporary_names: Vec<String>,
    pub(super) lists: ListDefinitions,
    pub(super) files: Vec<PathBuf>,
    /// The memory at the story's start, with every variable at its first value.
    pub(super) fresh: Memory,
    /// The most bytes that a memory and a flow may hold together.
    pub(super) room: usize,
    /// The index is built on the first save or load.
    pub(super) index: std::sync::OnceLock<FingerprintIndex>,
    pub(super) format1: super::format1::Paths,
}

#[derive(Default)]
pub struct CountedSpot {
    pub kind: SpotKind,
    /// The full name, as `knot.stitch.label`. Most choices and gathers have none, and no sequence has one.
    pub name: String,
    pub address: Address,
    /// The knot or stitch that it is in, or is; and for a stitch, its knot.
    pub section: SpotId,
    pub knot: Option<SpotId>,
    pub parameters: u32,
    /// A choice's or a sequence's own words, and what tells it from another with the same:
    /// hashes of the first words that it leads to, and of the choice that it is under.
    pub words: String,
    pub below: Option<u64>,
    pub above: u64,
    /// For a shuffle, the number that sets its order apart from that of the others.
    pub salt: i32,
}

/// The number of fingerprints by which a save recognises a choice or a sequence.
pub const FINGERPRINTS: usize = 7;

/// The fingerprints of every choice and sequence, and for each fingerprint the spot that alone has it.
#[derive(Default)]
pub struct FingerprintIndex {
    pub marks: HashMap<SpotId, [Option<u64>; FINGERPRINTS]>,
    pub owners: HashMap<(usize, u64), Option<SpotId>>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum SpotKind {
    #[default]
    Gather,
    Section,
    Choice,
    Sequence,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Variable {
    Global(u32),
    Temporary(u32),
}

/// How a divert or a call reaches its target, which is on top of the stack with its arguments below it.
#[derive(Clone, Copy)]
pub struct Link {
    pub arguments: u32,
    /// The target is named in the text. Ink counts visits differently for a target that comes from a variable.
    pub is_direct: bool,
}

pub enum Op {
    Text(Box<str>),
    /// Logic in the middle of a line, as in `{won: ~ gold++}`. It goes to the steps of that logic, which follow those of
    /// its section and jump back. In old replays it writes the text instead.
    InlineLogic(Box<str>, Option<Address>),
    Newline,
    Glue,
    Print,
    /// Captures all output from here on, until it ends as a text value or as a tag.
    BeginText,
    EndText,
    EndTag,

    Push(Value),
    Pop,
    Duplicate,
    Get(Variable),
    Set(Variable),
    Declare(u32),
    /// Pushes the variable itself, for a `ref` parameter.
    Refer(Variable),
    Unary(Operator),
    Binary(Operator),
    Builtin(Builtin),
    /// The item of this list that has the number on the stack.
    ItemOf(u32),
    /// The function's index among those of the host, and the number of arguments.
    Host(u32, u32),

    Jump(Address),
    JumpUnless(Address),
    Divert(DivertKind, Link),
    Call(Link),
    LeaveTunnel,
    Return,
    Visit(SpotId),
    /// Picks one of the jumps that follow: there is one for each part, and one more for none.
    Sequence {
        spot: SpotId,
        parts: u32,
        ending: Ending,
        is_shuffled: bool,
    },
    /// Takes the choice's words from the stack, and above them whether its conditions hold.
    Offer {
        spot: SpotId,
        is_once: bool,
        is_fallback: bool,
    },
    Done,
    End,
    /// The end of a weave that leads nowhere.
    RunOut,
    /// A fault that the compiler has reported, and that matters only if it is reached.
    Fail(Box<str>),
}

/// The built-in functions that are no [`Operator`].
#[derive(Clone, Copy, PartialEq)]
pub enum Builtin {
    ChoiceCount,
    Turns,
    TurnsSince,
    ReadCount,
    /// The temporary variable with a spot's name, or the visits of that spot until the variable has been declared.
    TemporaryOrReadCount(u32),
    Random,
    SeedRandom,
    ListRandom,
    ListRange,
}

impl Program {
    /// A knot, a stitch or a label, by its whole name. The empty name is the text outside any knot.
    pub fn spot(&self, name: &str) -> Option<SpotId> {
        self.named.get(name).copied()
    }

    pub fn begin(&self, seed: u64) -> Memory {
        // The random generator adds offsets to the seed, so the seed is kept far from overflowing.
        Memory { seed: (seed % 1_000_003) as i32, ..self.fresh.clone() }
    }

    /// Each variable's name, in order, and its index.
    pub fn variables(&self) -> &BTreeMap<String, u32> {
        &self.variables
    }

    /// A place as `FILE:LINE`, with no folders.
    pub fn name_of_place(&self, place: Place) -> String {
        let file = self.files[place.file as usize].file_name().unwrap_or_default();
        format!("{}:{}", file.display(), place.line)
    }

    pub fn locate(&self, error: Error, place: Place) -> Error {
        error.at(&self.files[place.file as usize], place.line as usize)
    }
}
