//! Whether a character notices the hero.

use crate::content::properties::Behavior;
use crate::math::{TileRect, count_down};
use crate::sim::{CharacterId, HERO, Sim, effects};

/// The ticks for which a character keeps chasing after it loses sight of the hero, or fleeing after it gets clear.
const CHASE_MEMORY: u8 = 90;
const FLEE_MEMORY: u8 = 20;
/// A guard remembers for longer, since its way to a fight may lead round a wall.
const GUARD_MEMORY: u8 = 150;
/// A guard hears a fight from so many tiles away.
const EARSHOT: i32 = 7;
const SURPRISE_TICKS: u32 = 20;

pub fn sees_hero(sim: &Sim, id: CharacterId) -> bool {
    is_near_hero(sim, id) && sim.terrain().in_sight(sim.body(id).at, sim.hero().at)
}

fn is_near_hero(sim: &Sim, id: CharacterId) -> bool {
    let hero = sim.hero();
    hero.active && (hero.at - sim.body(id).at).shorter_than(sim.properties(id).range + 1)
}

/// Updates an NPC's alertness. It runs on every tick, also in the middle of a step.
#[inline]
pub fn notice_hero(sim: &mut Sim, id: CharacterId, behavior: Behavior) {
    if sim.world.is_in_scene() {
        return;
    }
    let memory = match behavior {
        Behavior::Chase if sees_hero(sim, id) => CHASE_MEMORY,
        Behavior::Guard if sees_hero(sim, id) => return alert_guard(sim, id),
        Behavior::Flee if is_near_hero(sim, id) => FLEE_MEMORY,
        _ => 0,
    };
    let body = sim.body_mut(id);
    count_down(&mut body.alert);
    if memory > 0 || body.alert > 0 {
        body.alert = body.alert.max(memory);
        body.steps = 0;
    }
    // A push adds two in each tick, so the count rises during a push and falls after it.
    count_down(&mut body.pushed_ticks);
}

/// Alerts the guards within earshot of a blow that has landed on `victim`.
pub fn hear_blow(sim: &mut Sim, victim: CharacterId) {
    let earshot = TileRect::around(sim.body(victim).tile, EARSHOT);
    // The index lists characters in no set order, so the first is taken by its id.
    let next_guard = |sim: &Sim| {
        let has_not_heard = |&id: &CharacterId| {
            sim.properties(id).behavior == Behavior::Guard
                && sim.body(id).alert < GUARD_MEMORY
                && earshot.contains(sim.body(id).tile)
        };
        sim.characters_in(earshot).filter(|&id| id != HERO).filter(has_not_heard).min()
    };
    while let Some(id) = next_guard(sim) {
        alert_guard(sim, id);
    }
}

fn alert_guard(sim: &mut Sim, id: CharacterId) {
    if sim.body(id).alert == 0 {
        let who = sim.character(id).who;
        let shown = effects::show_emote(sim, who, Some("exclaim".to_owned()), Some(SURPRISE_TICKS));
        sim.failures.extend(shown.err());
    }
    let body = sim.body_mut(id);
    body.alert = GUARD_MEMORY;
    body.steps = 0;
}

/// A guard goes at half its speed until it is alert. A walk that a script has ordered is at full speed.
pub fn guard_goes_slowly(sim: &Sim, id: CharacterId) -> bool {
    sim.body(id).alert == 0 && sim.character(id).walk.is_none()
}
