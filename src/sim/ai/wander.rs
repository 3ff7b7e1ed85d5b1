//! Strolling about, and being pushed out of the way.

use crate::content::properties::{Behavior, Movement};
use crate::math::Dir;
use crate::sim::ai::Intent;
use crate::sim::movement::lean;
use crate::sim::passage::Arrival;
use crate::sim::{CharacterId, HERO, Sim, arrival, passage};

/// Ticks of pushing before a wanderer steps aside: long enough to stop and talk instead.
const PUSH_PATIENCE: u8 = 14;
/// Ticks after which a free mover gives up a stroll that is blocked.
const STROLL_PATIENCE: u8 = 3;

/// Whether a character is idling about, and so would get out of the way if asked.
pub fn is_strolling(sim: &Sim, id: CharacterId) -> bool {
    let strolls = [Behavior::Wander, Behavior::Chase, Behavior::Flee].contains(&sim.properties(id).behavior);
    id != HERO && strolls && sim.character(id).walk.is_none() && sim.body(id).alert == 0
}

pub fn wander(sim: &mut Sim, id: CharacterId) -> Intent {
    if sim.body(id).steps == 0 {
        let odds = sim.properties(id).odds;
        if sim.world.rng.below(odds) != 0 {
            return Intent::Rest;
        }
        start_stroll(sim, id);
    }
    let body = *sim.body(id);
    let arrived = body.at == body.goal.centre();
    let steps = if arrived { body.steps.saturating_sub(1) } else { body.steps };
    let goal = if arrived { body.goal.next(body.heading) } else { body.goal };
    let astray = body.blocked_ticks > STROLL_PATIENCE || (body.on_grid() && body.tile.steps_to(goal) != 1);
    let goes_on = steps > 0 && !astray && (!arrived || passage::may_enter(sim, id, goal, Arrival::Stroll));
    let body = sim.body_mut(id);
    body.steps = if goes_on { steps } else { 0 };
    body.goal = goal;
    if goes_on { Intent::Reach(goal.centre()) } else { Intent::Rest }
}

/// Begins a stroll. One that is blocked at once only turns.
pub fn start_stroll(sim: &mut Sim, id: CharacterId) {
    let dir = Dir::ALL[sim.world.rng.below(4) as usize];
    let stride = sim.properties(id).stride;
    let steps = 1 + sim.world.rng.below(stride.into());
    stroll(sim, id, dir, steps as u16);
}

fn stroll(sim: &mut Sim, id: CharacterId, dir: Dir, steps: u16) {
    let body = sim.body_mut(id);
    body.heading = dir;
    body.facing = dir;
    body.blocked_ticks = 0;
    body.pushed_ticks = 0;
    let next = body.tile.next(dir);
    let open = passage::may_enter(sim, id, next, Arrival::Stroll);
    let body = sim.body_mut(id);
    // A blocked stroll has its own tile as its goal, and so ends at once.
    body.goal = if open { next } else { body.tile };
    body.steps = if open { steps } else { 1 };
}

/// Reacts to `pusher` walking against a character. A friendly wanderer soon steps aside, or in a dead end swaps places.
pub fn push(sim: &mut Sim, id: CharacterId, pusher: CharacterId, dir: Dir) {
    if pusher == HERO && sim.properties(id).pushable && !sim.world.is_in_scene() {
        return push_block(sim, id, dir);
    }
    let yields = is_strolling(sim, id) && !(pusher == HERO && sim.properties(id).is_hostile());
    if !yields || sim.world.is_in_scene() {
        return;
    }
    let body = sim.body_mut(id);
    body.pushed_ticks = body.pushed_ticks.saturating_add(2);
    if body.pushed_ticks < PUSH_PATIENCE || body.is_moving() {
        return;
    }
    let body = *body;
    let other = *sim.body(pusher);
    let [left, right] = dir.sides();
    match [left, right, dir]
        .into_iter()
        .find(|&way| passage::may_enter(sim, id, body.tile.next(way), Arrival::Stroll))
    {
        Some(way) => stroll(sim, id, way, 1),
        None if body.on_grid()
            && other.on_grid()
            && other.is_centred()
            && !sim.has_door_or_trigger(other.tile)
            && passage::in_the_way(sim, id, other.tile.area()).eq([pusher]) =>
        {
            arrival::send_to(sim, id, other.tile);
            arrival::send_to(sim, pusher, body.tile);
        }
        None => {}
    }
}

/// Moves a pushable character a tile, if there is room.
fn push_block(sim: &mut Sim, id: CharacterId, dir: Dir) {
    let body = *sim.body(id);
    if !body.is_centred() {
        return lean::restart(sim);
    }
    if body.movement == Movement::Grid
        && lean::is_long_enough(sim)
        && arrival::step(sim, id, Arrival::Push(dir))
    {
        lean::restart(sim);
        sim.play_sound("push");
    }
}
