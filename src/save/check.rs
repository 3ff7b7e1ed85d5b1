//! Refuses numbers in a save that play could not have made, since they could overflow.

use super::damaged;
use super::record::life::Hop;
use super::record::{Aim, Body, Character, Mode, Pair, Save, Search, View};
use crate::error::Result;
use crate::limits;
use crate::math::{ONE, TILE, Vec2};
use crate::sim::Puff;

pub fn check(save: &Save) -> Result<()> {
    limits::NPCS.check("the crowd", save.maps.values().map(|map| map.crowd.len()).sum::<usize>())?;
    let is_valid = character(&save.hero)
        && save.maps.values().all(|map| map.characters.iter().all(character) && map.crowd.iter().all(body))
        && save.shots.iter().all(|shot| point(shot.at) && speed(shot.velocity) && shot.velocity != [0, 0])
        && save.puffs.iter().all(|puff| point(puff.at) && puff.age < Puff::TICKS)
        && save.search.iter().all(|own| search(own) && own.worked_at <= save.tick)
        && save.more.remains.iter().all(|own| point(own.at) && own.age < crate::sim::Corpse::TICKS)
        && save.more.pan.is_none_or(|(from, ..)| from.iter().all(|pixel| pixel.unsigned_abs() < 1 << 29))
        && save.more.hop.is_none_or(hop)
        && tile(save.entry.tile)
        && !matches!(save.camera, View::Rest(to) if !tile(to))
        && save.tick < 1 << 48;
    if is_valid { Ok(()) } else { Err(damaged("it holds a position or a speed that cannot be")) }
}

fn tile([x, y]: Pair) -> bool {
    u64::from(x.unsigned_abs().max(y.unsigned_abs())) <= 4 * limits::TILE_COORDINATE.most
}

fn point(at: Pair) -> bool {
    tile(Vec2::from(at).tile().into())
}

fn speed([x, y]: Pair) -> bool {
    x.unsigned_abs().max(y.unsigned_abs()) <= 4 * TILE as u32
}

fn hop((from, to, _): Hop) -> bool {
    point(from) && tile(to) && Vec2::from(from).tile().steps_to(to.into()) < 16
}

fn search(Search { request, .. }: &Search) -> bool {
    tile(request.from) && !matches!(request.aim, Aim::To(aim) | Aim::From(aim) if !tile(aim))
}

fn character(own: &Character) -> bool {
    body(&own.body)
        && own.life.hop.is_none_or(hop)
        && own
            .plan
            .route
            .iter()
            .chain(&own.plan.goal)
            .chain(own.life.walk.iter().map(|walk| &walk.goal))
            .all(|&own| tile(own))
}

fn body(own: &Body) -> bool {
    let farthest = if own.movement == Mode::Grid { 2 * limits::MAP_SIDE.most as i32 } else { 0 };
    tile(own.tile)
        && point(own.at)
        && tile(own.goal)
        && Vec2::from(own.at).tile().steps_to(own.tile.into()) <= farthest
        && speed(own.velocity)
        && speed(own.shove)
        && (ONE..=2 * TILE).contains(&own.radius.into())
        && i32::from(own.walked) < 2 * TILE
}
