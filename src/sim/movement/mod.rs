//! Moving: the one mover of everyone, the ground under it, and finding room.

pub mod ground;
pub mod motion;
mod placing;
mod room;
pub mod slide;
