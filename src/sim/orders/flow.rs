//! The orders that wait, start and stop knots, save, and end the game.

use crate::error::Result;
use crate::sim::orders::call::OrderCall;
use crate::sim::{Next, Wait, background};

pub fn wait(call: &mut OrderCall) -> Result<Wait> {
    Ok(Wait::for_ticks(call.order.ticks(0)))
}

pub fn wait_for_all(_: &mut OrderCall) -> Result<Wait> {
    Ok(Wait::All)
}

pub fn start(call: &mut OrderCall) -> Result<Wait> {
    let knot = call.order.name(0);
    if call.script.is_background && call.script.was_started_as(knot) {
        call.script.next = Next::Start;
    } else {
        background::start_knot(call.sim, knot, call.script)?;
    }
    Ok(Wait::Nothing)
}

pub fn stop(call: &mut OrderCall) -> Result<Wait> {
    let knot = call.order.name(0);
    background::stop_knot(call.sim, knot)?;
    if call.script.was_started_as(knot) {
        call.script.next = Next::End;
    }
    Ok(Wait::Nothing)
}

pub fn save(call: &mut OrderCall) -> Result<Wait> {
    call.sim.world.save_is_due = true;
    Ok(Wait::Nothing)
}

pub fn end(call: &mut OrderCall) -> Result<Wait> {
    call.sim.world.ended = true;
    call.sim.world.is_lost = call.order.optional_name(0).is_some();
    Ok(Wait::Nothing)
}
