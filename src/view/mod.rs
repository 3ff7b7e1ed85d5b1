//! Draws a world, and changes nothing.

pub mod interface;
mod layers;
pub mod overlay;
mod scene;

pub use layers::whole_map;
pub use scene::{Cast, draw};
