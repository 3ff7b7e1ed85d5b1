//! The inspector: rows that tell what a game in play is doing, and a line that changes it. The window draws them as a
//! [`Panel`], and the playground as HTML.

mod command;
#[cfg(feature = "cli")]
mod panel;
mod rows;

pub use command::run;
#[cfg(feature = "cli")]
pub use panel::Panel;
pub use rows::{Section, rows};
