//! What a mouse or a finger can choose in the game's own screens.

use super::{battle, choices, menu, spelling};
use crate::math::Rect;
use crate::sim::{Screen, Sim};

/// The rows of the open screen or of the choices that can be seen, each with its index. A long choice has several.
pub fn rows_on_screen(sim: &Sim) -> Vec<(usize, Rect)> {
    match (sim.world.dialogue(), &sim.world.menu) {
        (Some(dialogue), _) => choices::rows(sim, dialogue),
        (None, Some(open)) if let Screen::Spelling(own) = &open.screen => {
            (0..open.list.len).map(|key| (key, spelling::key_rect(own, key))).collect()
        }
        (None, Some(open)) if let Screen::Commands(own) = &open.screen => {
            battle::on_screen(sim, &Default::default()).map(|arena| arena.rows(open, own)).unwrap_or_default()
        }
        (None, Some(open)) => menu::rows(open).iter().collect(),
        (None, None) => Vec::new(),
    }
}
