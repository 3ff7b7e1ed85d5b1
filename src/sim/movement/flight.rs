//! Movement in a straight line, over everything but walls.

use crate::math::TILE;
use crate::sim::{CharacterId, Sim};

/// A character that meets a wall stays there for the rest of the tick, so that it can hit an object in that wall.
pub fn advance_flight(sim: &mut Sim, id: CharacterId, speed: i32) {
    let here = &mut sim.world.here;
    let (body, character) = here.characters.both_mut(id);
    let step = body.course().with_length(speed.min(TILE));
    let flown = i64::from(character.state.age.saturating_sub(1)) * i64::from(speed);
    // A projectile that is spawned inside a turret or a statue may fly out of it.
    let is_emerging = character.state.owner.is_none()
        && flown < i64::from(TILE * 3 / 4)
        && !here.terrain.is_open(body.tile)
        && here.terrain.bounds.contains((body.at + step).tile());
    let wall = here.terrain.first_wall(body.at, step).filter(|_| !is_emerging);
    body.at = body.at + wall.map_or(step, |time| step.scaled(time, TILE));
    character.state.has_met_wall = wall.is_some();
    body.add_walked(speed);
    body.knockback_ticks = 0;
    let tile = body.at.tile();
    sim.store().set_tile(id, tile);
}
