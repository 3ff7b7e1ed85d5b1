//! The orders that turn, move, make and change characters and other objects.

use crate::content::order::{Argument, Order};
use crate::content::properties::Behavior;
use crate::content::value::Value;
use crate::error::{Error, Result};
use crate::math::{Dir, ONE, TILE, Vec2};
use crate::sim::movement::knockback;
use crate::sim::orders::call::OrderCall;
use crate::sim::{CharacterId, Playing, Sim, Wait, lifecycle, properties};

pub fn face_direction(call: &mut OrderCall) -> Result<Wait> {
    let id = call.actor(0)?;
    if let Argument::Direction(dir) = *call.order.argument(1) {
        face(call.sim, id, dir);
    }
    Ok(Wait::Nothing)
}

pub fn face_object(call: &mut OrderCall) -> Result<Wait> {
    let target = call.tile(1)?;
    let id = call.actor(0)?;
    let dir = Dir::toward(target.centre() - call.sim.body(id).tile.centre()).0;
    face(call.sim, id, dir);
    Ok(Wait::Nothing)
}

/// A flying character also changes course to the way that it now faces.
fn face(sim: &mut Sim, id: CharacterId, dir: Dir) {
    sim.body_mut(id).facing = dir;
    if sim.properties(id).behavior == Behavior::Fly {
        sim.body_mut(id).velocity = Vec2::ZERO;
    }
}

pub fn put(call: &mut OrderCall) -> Result<Wait> {
    let who = call.who(0)?;
    let tile = call.tile(1)?;
    lifecycle::teleport(call.sim, who, tile).ok_or_else(|| {
        Error::new(format!("`{}` is no character, and only those can be moved", call.order.name(0)))
            .help("give it a kind as its class; or `hide` it, and `show` another")
    })?;
    Ok(Wait::Nothing)
}

/// With no angle, the new character faces as the one at whose place it appears, or else as the script's `self`.
pub fn spawn(call: &mut OrderCall) -> Result<Wait> {
    let kind = call.sim.content.kind_named(call.order.name(0))?;
    let at = call.point(1)?;
    let source = call.object_at(1)?.unwrap_or(call.script.call.this);
    let facing = call.sim.characters().find(source).map_or(Dir::South, |id| call.sim.body(id).facing);
    let way = call.heading(2, at)?.unwrap_or(facing.times(TILE));
    let id = lifecycle::spawn(call.sim, kind, at, way, None)?;
    call.sim.world.last_spawned = Some((kind, call.sim.world.spawn_counts[usize::from(kind)]));
    let map_script = call.sim.map().custom.get("script");
    let is_this_knot = |script: &Value| script.as_name().is_some_and(|knot| knot == call.script.call.knot);
    call.sim.character_mut(id).state.comes_with_map =
        call.sim.properties(id).returns && map_script.is_some_and(is_this_knot);
    Ok(Wait::Nothing)
}

pub fn dash(call: &mut OrderCall) -> Result<Wait> {
    let id = call.actor(0)?;
    let body = *call.sim.body(id);
    let way = call.heading(1, body.at)?.unwrap_or(body.facing.times(TILE));
    let pixels = call.order.optional_number(2).unwrap_or(0);
    let ticks = call.order.ticks(3);
    if body.active {
        call.sim.body_mut(id).turn_toward(way);
        knockback::fling(call.sim, id, way, pixels * ONE, ticks as u8);
    }
    Ok(Wait::Ticks(ticks))
}

/// A dash that went more than a tile in a tick could pass through a wall.
pub fn check_dash(order: &Order) -> Result<()> {
    let ticks = order.ticks(3) as i32;
    if order.optional_number(2).is_some_and(|pixels| (ticks..=ticks * TILE / ONE).contains(&pixels)) {
        return Ok(());
    }
    Err(Error::new("this `dash` is too quick or too slow")
        .help("give it 1 to 255 ticks, and 1 to 32 pixels for each"))
}

/// With no ticks, the clip plays until another does.
pub fn play(call: &mut OrderCall) -> Result<Wait> {
    let id = call.actor(0)?;
    let ticks = call.order.optional_number(2).map_or(u32::MAX, i32::unsigned_abs);
    let name = call.order.optional_name(1).filter(|_| ticks > 0);
    call.sim.character_mut(id).state.clip = name.map(|name| Playing { name: name.to_owned(), age: 0, ticks });
    call.sim.store().note_change(id);
    Ok(Wait::for_ticks(call.order.ticks(2)))
}

/// Carries out `set`, `show` and `hide`.
pub fn set(call: &mut OrderCall) -> Result<Wait> {
    if let Some((_, property, value)) = call.order.assignment() {
        let who = call.who(0)?;
        properties::set(call.sim, who, property.to_owned(), value)?;
    }
    Ok(Wait::Nothing)
}
