//! A 16-bit-style tile RPG engine, drawn entirely in software.
//! The same game, seed and input give the same pixels everywhere, so frames can be tested exactly.
//!
//! ```no_run
//! use tilewalk::{Game, Input, Project};
//!
//! let project = Project::load("my-game")?;
//! let mut game = Game::new(&project, 7);
//! game.play("right*16 action")?;
//! game.tick(Input::RIGHT | Input::RUN);
//! assert_eq!(game.state().hero().facing(), "east");
//! game.assert_snapshot("tests/snapshots/walk.png");
//! # Ok::<(), tilewalk::Error>(())
//! ```
//!
//! With `default-features = false` the crate builds with no window, GPU or sound crates.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

// Each module uses only those above it.
mod error;

mod catch_panic;
mod limits;
mod math;

mod list;

mod gfx;

mod ink;

mod content;

mod battle;

mod import;

mod sim;

mod pilot;

mod view;

mod output;

#[cfg(any(feature = "cli", feature = "page"))]
mod html;

mod save;

mod game;

mod snapshot;

mod explore;

#[cfg(feature = "cli")]
mod balance;

#[cfg(any(feature = "cli", feature = "page"))]
mod export;

#[cfg(any(feature = "cli", feature = "page"))]
mod app;

#[cfg(any(feature = "cli", feature = "page"))]
mod tools;

#[cfg(feature = "page")]
mod playground;

#[cfg(feature = "cli")]
mod process;

#[cfg(feature = "cli")]
mod desktop;

#[cfg(feature = "cli")]
mod cli;

#[cfg(feature = "cli")]
pub use cli::play_project as play;
pub use content::value::Value;
pub use error::Error;
pub use explore::{DeadEndVerdict, Explorer, Finding, Findings};
pub use game::{ActorState, DialogueState, Extensions, Game, Options, Project, ShotState, State};
pub use gfx::{Sprite, Surface};
pub use sim::{Context, Input};
pub use snapshot::{Played, Snapshots, assert_snapshot};

/// The program's entry point, which is no part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as __main;

/// The page's entry points, which are none either.
#[cfg(feature = "page")]
#[doc(hidden)]
pub use app::{Browser as __Browser, Page as __Page};
#[cfg(feature = "page")]
#[doc(hidden)]
pub use playground::Playground as __Playground;

// Lets the tests in here share the kit of those outside.
#[cfg(test)]
extern crate self as tilewalk;
#[cfg(test)]
mod tests;
