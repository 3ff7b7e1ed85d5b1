//! The orders that change a map, or take the hero to another place.

use crate::error::Result;
use crate::sim::orders::call::OrderCall;
use crate::sim::{Wait, map_changes, travel};

pub fn tile(call: &mut OrderCall) -> Result<Wait> {
    let layer = call.sim.map().tile_layer_named(call.order.name(0))?;
    let at = call.tile(1)?;
    let sim = &mut *call.sim;
    let map = sim.world.current;
    let cells = sim.world.here.set_tile(&sim.content.maps[map], layer, at, call.order.find_tile())?;
    map_changes::update_cells(sim, map, cells);
    Ok(Wait::Nothing)
}

pub fn warp(call: &mut OrderCall) -> Result<Wait> {
    if let Some((map, tile)) = call.sim.content.destination(call.order)? {
        travel::go_to(call.sim, map, tile);
    }
    Ok(Wait::Nothing)
}

pub fn respawn(call: &mut OrderCall) -> Result<Wait> {
    travel::respawn(call.sim);
    Ok(Wait::Nothing)
}
