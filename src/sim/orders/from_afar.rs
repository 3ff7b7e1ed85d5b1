//! The orders of a scene whose `self` is on another map, such as a guard who is spoken to across a joined edge.
//!
//! Their names and places mean those of that map. It stands still and is out of sight, so what lasts happens there at
//! once, and what only shows is left out.

use crate::content::order::{Argument, Effect, Heading, Order, Parameter, Place};
use crate::content::{self, key};
use crate::error::Result;
use crate::sim::orders::call::OrderCall;
use crate::sim::orders::{actors, names};
use crate::sim::visit::Visit;
use crate::sim::{Wait, orders, travel};

pub fn run(call: &mut OrderCall, map: usize) -> Result<Wait> {
    let order = call.order;
    let is_by_hero = |name| names::position(call.sim, &call.script.call, name).is_ok();
    let is_near_hero = matches!(order.find_place(), Some(Place::Object(name)) if is_by_hero(name));
    // An attack that came over the edge stays on its own map, which a warp may have taken the hero from.
    let is_other = matches!(order.find_place(), Some(Place::Object(name)) if key(name) == "other");
    let map_of_other = call.script.call.other.filter(|_| is_other).and_then(|who| call.sim.world.find(who));
    let third_map =
        map_of_other.map(|(own, _)| own).filter(|own| ![map, call.sim.world.current].contains(own));
    match order.syntax.effect {
        Effect::Warps => {
            call.script.call.far_map = None;
            orders::run(call)
        }
        _ if !order.needs_its_map() || names_only_the_hero(order) => orders::run(call),
        Effect::Transient => Ok(Wait::Nothing),
        Effect::Walks if third_map.is_some() => Ok(Wait::Nothing),
        Effect::Spawns | Effect::ChangesTile | Effect::Fetches
            if let Some(map) = third_map
                && !is_hero(order.name(0)) =>
        {
            on_map(call, map, orders::run)
        }
        Effect::Walks if is_near_hero && !is_hero(order.name(0)) => Ok(Wait::Nothing),
        _ if is_near_hero => orders::run(call),
        Effect::Walks | Effect::Fetches if is_hero(order.name(0)) => bring_hero(call, map),
        Effect::Walks | Effect::Fetches => on_map(call, map, actors::put),
        Effect::Spawns | Effect::ChangesTile => on_map(call, map, orders::run),
        _ => orders::run(call),
    }
}

fn is_hero(name: &str) -> bool {
    key(name) == content::HERO
}

fn names_only_the_hero(order: &Order) -> bool {
    order.arguments.iter().all(|argument| match argument {
        (Parameter::Actor | Parameter::Object, Argument::Name(name))
        | (_, Argument::Place(Place::Object(name)) | Argument::Heading(Heading::Toward(name))) => {
            is_hero(name)
        }
        (_, Argument::Place(Place::Tile(_))) => false,
        _ => true,
    })
}

/// The hero goes over to the place, unless it is a character: that one is near enough already.
fn bring_hero(call: &mut OrderCall, map: usize) -> Result<Wait> {
    if call.object_at(1)?.is_none_or(|who| call.sim.world.find(who).is_none()) {
        let tile = on_map(call, map, |call| call.tile(1))?;
        call.script.call.far_map = None;
        travel::go_to(call.sim, map, tile);
    }
    Ok(Wait::Nothing)
}

fn on_map<T>(call: &mut OrderCall, map: usize, run: impl FnOnce(&mut OrderCall) -> T) -> T {
    let visit = Visit::begin(call.sim, map);
    let result = run(call);
    visit.end(call.sim);
    result
}
