//! Draws a world, and changes nothing.

pub mod interface;
mod layers;
mod menu;
pub mod overlay;
mod scene;
mod scroll;
mod stage;
mod status;
mod weather;

pub use layers::whole_map;
pub use scene::{Cast, draw};
