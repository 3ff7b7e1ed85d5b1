//! The story at work in the world: scenes, knots in the background, and their orders.

mod background;
mod get;
mod hooks;
mod orders;
pub mod run;
pub mod running;
mod set;
mod waiting;
mod walk;
