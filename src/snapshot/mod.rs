//! Snapshot tests: one mechanism for `tilewalk test` and for tests in Rust.

// What drew a frame, and what has changed it.
pub mod art;
pub mod causes;
mod diff;
mod draw_list;
pub mod shot;
mod state_diff;

// Baselines and films.
mod baseline;
pub mod film;
mod film_check;
mod library;
pub mod mismatch;
pub mod play;
pub mod policy;
mod take;
mod tally;

// Cases, which only the program has.
#[cfg(feature = "cli")]
pub mod case;
#[cfg(feature = "cli")]
pub mod coverage;
#[cfg(feature = "cli")]
mod expect;
#[cfg(feature = "cli")]
mod foreign;
#[cfg(feature = "cli")]
mod git;
#[cfg(feature = "cli")]
pub mod older;
#[cfg(feature = "cli")]
mod rehash;
#[cfg(feature = "cli")]
pub mod suite;

pub use library::{Played, Snapshots, assert_snapshot};
