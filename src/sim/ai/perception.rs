//! Whether a character notices the hero.

use crate::content::properties::Behavior;
use crate::sim::{CharacterId, HERO, Sim};

/// The ticks for which a character keeps chasing after it loses sight of the hero, or fleeing after it gets clear.
const CHASE_MEMORY: u8 = 90;
const FLEE_MEMORY: u8 = 20;

pub fn sees_hero(sim: &Sim, id: CharacterId) -> bool {
    is_near_hero(sim, id) && sim.terrain().in_sight(sim.body(id).at, sim.hero().at)
}

fn is_near_hero(sim: &Sim, id: CharacterId) -> bool {
    let hero = sim.hero();
    hero.active && (hero.at - sim.body(id).at).shorter_than(sim.properties(id).range + 1)
}

/// Updates a character's alertness. It runs on every tick, also in the middle of a step.
pub fn notice_hero(sim: &mut Sim, id: CharacterId) {
    if id == HERO || sim.world.is_in_scene() {
        return;
    }
    let memory = match sim.properties(id).behavior {
        Behavior::Chase if sees_hero(sim, id) => CHASE_MEMORY,
        Behavior::Flee if is_near_hero(sim, id) => FLEE_MEMORY,
        _ => 0,
    };
    let body = sim.body_mut(id);
    body.alert = memory.max(body.alert.saturating_sub(1));
    if body.alert > 0 {
        body.steps = 0;
    }
    // A push adds two in each tick, so the count rises during a push and falls after it.
    body.pushed_ticks = body.pushed_ticks.saturating_sub(1);
}
