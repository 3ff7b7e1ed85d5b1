//! Being thrown by a blow or a `dash`.

use crate::content::properties::USUAL_KNOCKBACK;
use crate::math::{Area, Dir, ONE, TILE, Tile, Vec2};
use crate::sim::{CharacterId, Sim, passage};

pub const KNOCKBACK_SPEED: i32 = 8 * ONE;
const KNOCKBACK_TICKS: u8 = 3;

pub fn knock_back(sim: &mut Sim, id: CharacterId, way: Vec2) {
    let length = sim.properties(id).knockback;
    fling(sim, id, way, length, ((length + KNOCKBACK_SPEED - 1) / KNOCKBACK_SPEED) as u8);
}

/// Sends a character straight along `way`. On the grid it goes whole tiles, at a pace of its own.
pub fn fling(sim: &mut Sim, id: CharacterId, way: Vec2, length: i32, ticks: u8) {
    let (body, character) = sim.world.here.characters.both_mut(id);
    if length == 0 {
        return;
    }
    body.knockback =
        way.with_length(if body.on_grid() { KNOCKBACK_SPEED } else { length / i32::from(ticks) });
    body.knockback_ticks = if body.on_grid() { KNOCKBACK_TICKS } else { ticks };
    // A swing cannot leave its owner, so it is only held out that way.
    if character.is_swing() {
        character.state.offset = body.knockback;
    }
    if body.on_grid() && length > USUAL_KNOCKBACK {
        let more = ((length + TILE / 2) / TILE - 1) as u16;
        character.state.recoil = Some((Dir::toward(way).0, more));
    }
}

/// A long knock-back goes on a tile at a time.
pub fn continue_recoil(sim: &mut Sim, id: CharacterId) {
    let Some(character) = sim.world.here.characters.named_mut(id) else { return };
    if let Some((dir, tiles @ 1..)) = character.state.recoil.take() {
        character.state.recoil = Some((dir, tiles - 1));
        let body = sim.body_mut(id);
        body.knockback = dir.times(KNOCKBACK_SPEED);
        body.knockback_ticks = 1;
    }
}

/// Sends a grid mover that is hit between tiles in the direction of the blow. If there is no room that way, it is
/// stunned for a moment instead, and the result is true.
pub fn redirect_or_stun(sim: &mut Sim, id: CharacterId) -> bool {
    let body = *sim.body(id);
    if !sim.world.rules.hits_recoil_at_once() || body.is_centred() || body.knockback == Vec2::ZERO {
        return false;
    }
    let dir = Dir::toward(body.knockback).0;
    let under = body.at.tile();
    let way = under.centre() - body.at;
    // If the centre of the tile under it lies in the direction of the blow, it goes there first, and then one tile
    // more.
    let returns = Dir::toward(way) == (dir, None) && way != Vec2::ZERO;
    let to = if returns { under } else { under.next(dir) };
    let swept = Area::around(body.at, TILE / 2).union(to.area());
    // It may still be leaving a tile that someone else has taken, or that is solid.
    let is_behind = |tile: Tile| (tile.centre() - under.centre()).dot(dir.times(1)) < 0;
    let is_clear = !passage::would_plug_a_way_out(sim, id, to)
        && swept.grown(-1).tiles().tiles().all(|tile| is_behind(tile) || sim.terrain().is_open(tile))
        && passage::others_in(sim, id, swept)
            .all(|other| sim.body(other).on_grid() && is_behind(sim.body(other).tile));
    if to == body.tile || (is_clear && (returns || !sim.terrain().is_fenced(under, dir))) {
        sim.store().set_tile(id, to);
        if !returns {
            sim.body_mut(id).knockback = Vec2::ZERO;
        }
        return false;
    }
    let body = sim.body_mut(id);
    body.knockback_ticks -= 1;
    if body.knockback_ticks == 0 {
        body.knockback = Vec2::ZERO;
    }
    true
}
