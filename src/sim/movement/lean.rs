//! Leaning on a block before it gives, in a game that has a `push_delay`. The hero's `blocked_ticks` time the lean.

use crate::math::{ONE, TILE, TileRect};
use crate::sim::{HERO, Input, Sim};

const REACH: i32 = 4 * ONE;

/// Whether the hero has walked in vain for long enough to move a block.
pub fn is_long_enough(sim: &Sim) -> bool {
    sim.hero().blocked_ticks >= sim.content.push_delay
}

/// Each tile of a push takes a lean of its own.
pub fn restart(sim: &mut Sim) {
    if sim.content.push_delay > 0 {
        sim.body_mut(HERO).blocked_ticks = 0;
    }
}

/// Only an unbroken press in one direction counts, so neither taps nor walking against a wall first add up to a push.
pub fn restart_unless_held(sim: &mut Sim) {
    if sim.content.push_delay > 0 && is_steered(sim) && !presses_forward(sim) {
        restart(sim);
    }
}

/// Whether the hero is leaning on a block, or going along behind one that has given way.
pub fn is_leaning(sim: &Sim) -> bool {
    if sim.content.push_delay == 0 || !is_steered(sim) || !presses_forward(sim) {
        return false;
    }
    let hero = sim.hero();
    let rim = if hero.on_grid() { TILE / 2 } else { hero.radius.into() };
    let hands = hero.at + hero.facing.times(rim);
    let is_at_hand =
        |id| sim.properties(id).pushable && sim.body(id).outline().0.gap_to(hands).shorter_than(REACH);
    sim.index.solid_in(TileRect::around(hands.tile(), 2)).any(is_at_hand)
}

fn is_steered(sim: &Sim) -> bool {
    !sim.world.is_in_scene() && sim.character(HERO).walk.is_none()
}

/// The direction that was pressed last is the one that the hero faces, and it is still held.
fn presses_forward(sim: &Sim) -> bool {
    let input = &sim.world.input;
    input.order.into_iter().find(|&dir| input.held.contains(Input::of(dir))) == Some(sim.hero().facing)
}
