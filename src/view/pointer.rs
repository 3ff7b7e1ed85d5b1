//! What a mouse or a finger can choose in the game's own screens.

use super::{interface, menu};
use crate::math::Rect;
use crate::sim::Sim;

/// The rows of the open screen or of the choices that can be seen, each with its index. A long choice has several.
pub fn rows_on_screen(sim: &Sim) -> Vec<(usize, Rect)> {
    match (sim.world.dialogue(), &sim.world.menu) {
        (Some(dialogue), _) => interface::choice_rows(sim, dialogue),
        (None, Some(open)) => menu::rows(open).iter().collect(),
        (None, None) => Vec::new(),
    }
}
