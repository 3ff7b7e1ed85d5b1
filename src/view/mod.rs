//! Draws a world, and changes nothing.

mod backdrop;
pub mod interface;
mod layers;
mod menu;
pub mod overlay;
mod scene;
mod scroll;
mod stage;
mod status;
#[cfg(test)]
mod tests;
mod weather;

pub use layers::whole_map;
pub use scene::{Cast, draw};
