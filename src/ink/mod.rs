//! Compiles and runs [ink](https://www.inklestudios.com/ink/). It knows nothing of games.
//!
//! Text is parsed into a [`Tree`] and compiled into a [`Program`], which never changes. Play changes only plain data:
//! one [`Memory`] of variables and visits, and a [`Flow`] for each place that is being played from.

mod builtin;
mod callers;
mod compile;
mod coverage;
mod format1;
pub mod formula;
mod landmarks;
mod list;
mod machine;
mod memory;
mod operators;
mod orders;
mod output;
mod parse;
mod program;
mod random;
mod relevance;
mod serialise;
mod serialise_flow;
mod step;
#[cfg(test)]
mod tests;
pub mod translate;
pub mod tree;
mod uses;
mod value;
mod variables;

pub use compile::compile;
pub use coverage::OpEffect;
pub use format1::SavedInFormat1;
pub use machine::{Ahead, Flow, Host, Line, Pace, Resume, endless};
pub use memory::Memory;
#[cfg(any(feature = "cli", feature = "page"))]
pub use parse::notes::without_comments;
pub use parse::{PassageReader, is_name};
pub use program::{Address, Program, SpotId};
pub use relevance::Relevance;
pub use serialise::SavedMemory;
pub use serialise_flow::SavedFlow;
pub use tree::{Place, Tree};
pub use value::Value;

use crate::error::Error;

/// Something wrong in a story's text.
pub struct Problem {
    pub seriousness: Seriousness,
    pub place: Place,
    pub error: Error,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seriousness {
    /// The story cannot be played.
    Fatal,
    /// The story can be played, but that line will not do what was meant.
    Flaw,
    /// The line looks wrong, but the author may have meant it.
    Doubt,
}

/// The most problems that are reported. More would help nobody, and each costs a search for a suggestion.
const MOST_PROBLEMS: usize = 200;
