//! Plays a story in another language, in such a way that no translation can change what happens.
//!
//! The story as it is written always runs, and alone changes the memory. So variables, visits and saves are the same in every
//! language. The translation is compiled as a second program, which follows each step of the first on a copy of the memory,
//! and gives nothing but words. Text in a variable stays as it is written, and is translated where it is shown.

mod compare;
mod follow;
mod phrases;
mod written;

pub use compare::Comparer;
pub use follow::TranslatedLine;
pub(super) use follow::TranslationRole;
pub use phrases::Phrases;
pub use written::{Piece, Variant, escaped, variants, written, written_expr};

use super::program::CountedSpot;
use super::tree::{Passage, Tree};
use super::{Memory, Place, Problem, Program, Value, compile};
use crate::error::Error;
use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::Arc;

pub struct Translation {
    /// It has the same spots and variables as the original, and other steps in the lines of `places`.
    program: Program,
    places: BTreeSet<Place>,
    phrases: Arc<Phrases>,
    /// The variables that hold what a player has typed.
    typed: Vec<u32>,
}

/// A story that has been compiled, and what it was compiled from.
#[derive(Clone, Copy)]
pub struct Original<'a> {
    pub tree: &'a Tree,
    pub program: &'a Program,
    pub hosted: &'a [(&'a str, usize)],
}

impl Translation {
    /// Compiles the story with these words in place of its passages. A line that does not compile stays as it is written,
    /// and is given back with its fault.
    pub fn new(
        original: Original,
        mut changes: Vec<(&Passage, &str)>,
        phrases: Arc<Phrases>,
        typed: Vec<u32>,
    ) -> (Option<Translation>, Vec<(Place, Error)>) {
        /// The compiler reports only so many faults at a time.
        const MOST_ROUNDS: usize = 8;
        let Original { tree, program: first, hosted } = original;
        let mut faults = Vec::new();
        let mut known = None;
        for _ in 0..MOST_ROUNDS {
            let places: BTreeSet<Place> = changes.iter().map(|(passage, _)| passage.place).collect();
            let changed = tree.with_passages(&changes);
            let (program, problems) = compile(&changed, first.files.clone(), hosted);
            let mut found = BTreeSet::new();
            for problem in changed.problems.iter().chain(&problems).filter(|own| places.contains(&own.place))
            {
                let known = known.get_or_insert_with(|| causes_in(original));
                if !known.contains(&cause_of(problem)) && found.insert(problem.place) {
                    faults.push((problem.place, problem.error.clone()));
                }
            }
            if found.is_empty() {
                let program = program.filter(|own| own.has_the_spots_of(first));
                let translation = program.map(|mut program| {
                    for (own, other) in program.spots.iter_mut().zip(&first.spots) {
                        own.salt = other.salt;
                    }
                    Translation { program, places, phrases, typed }
                });
                return (translation, faults);
            }
            changes.retain(|(passage, _)| !found.contains(&passage.place));
        }
        (None, faults)
    }

    /// Whether a value is one that the player has typed, and so is not to be translated.
    pub fn is_typed(&self, value: &Value, memory: &Memory) -> bool {
        let holds_it =
            |&index: &u32| memory.value(index) == value && self.program.fresh.value(index) != value;
        self.typed.iter().any(holds_it)
    }

    /// A value as the player reads it.
    pub fn show<'a>(&'a self, value: &'a Value, memory: &Memory) -> Cow<'a, str> {
        let program = &self.program;
        match value {
            Value::Text(text) if self.is_typed(value, memory) => Cow::Borrowed(text),
            Value::Text(text) => self.phrases.translate(text),
            Value::List(list) => {
                let name = |&item: &u32| self.phrases.translate(&program.lists.items[item as usize].name);
                list.items.iter().map(name).collect::<Vec<_>>().join(", ").into()
            }
            other => other.shown(program).to_string().into(),
        }
    }
}

fn cause_of(problem: &Problem) -> (Place, String) {
    (problem.place, problem.error.detail().cause.clone())
}

/// The problems of the story as it is written, for which no translation is to blame.
fn causes_in(Original { tree, program, hosted }: Original) -> BTreeSet<(Place, String)> {
    let (_, problems) = compile(tree, program.files.clone(), hosted);
    tree.problems.iter().chain(&problems).map(cause_of).collect()
}

impl Program {
    fn has_the_spots_of(&self, other: &Program) -> bool {
        let is_alike =
            |(own, other): (&CountedSpot, &CountedSpot)| own.kind == other.kind && own.name == other.name;
        self.spots.len() == other.spots.len()
            && self.spots.iter().zip(&other.spots).all(is_alike)
            && self.variable_names == other.variable_names
            && self.temporary_names == other.temporary_names
    }
}
