//! The cheapest way over every map, by A* on the steps that the hero can take.

use super::destination::{Approach, Destination, is_fixed};
use super::stride::{door_entered, landing};
use super::{MapTile, hero_spot};
use crate::content::properties::Side;
use crate::math::{Dir, TILE, Tile, TileRect};
use crate::sim::{HERO, Sim};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The costs of a route's parts. A turn costs only enough to break ties, which keeps a route straight.
pub const STEP: u32 = 16;
const TURN: u32 = 1;
const DOOR: u32 = 4 * STEP;
/// The cost of a narrow gap that a freely moving hero may not get through.
const SQUEEZE: u32 = 12 * STEP;
const PASSER_BY: u32 = 8 * STEP;
const DANGER: u32 = 6 * STEP;
pub const FIXED_OBSTACLE: u32 = 4096 * STEP;
/// Moving characters add costs only within so many tiles, since further ones will have moved before the hero arrives.
const NEAR: i32 = 5;
/// Bounds the memory that a search of a vast map takes.
const MOST_NODES: usize = 4 << 20;

#[derive(Clone, Copy)]
pub struct RouteStep {
    pub dir: Dir,
    /// Where the step comes to rest. `to` is where the hero is after any door there.
    pub lands: MapTile,
    pub to: MapTile,
}

struct RouteNode {
    step: RouteStep,
    cost: u32,
    before: u32,
    is_end: bool,
}

pub fn step(sim: &Sim, from: MapTile, dir: Dir) -> Option<RouteStep> {
    let lands = landing(sim, from, dir)?;
    let beyond_door = door_entered(sim, from, lands).and_then(|door| sim.door_target(door));
    Some(RouteStep { dir, lands, to: beyond_door.unwrap_or(lands) })
}

/// The steps from the hero to `destination`, the first one last. `penalties` are more costs, of tiles that have given trouble.
pub fn find(sim: &Sim, destination: &Destination, penalties: &[(MapTile, u32)]) -> Option<Vec<RouteStep>> {
    let start = hero_spot(sim);
    let facing = sim.world.hero().facing;
    let penalties = all_penalties(sim, destination, penalties);
    let estimate = |(map, tile): MapTile| match destination.approach {
        _ if map != destination.spot.0 => 0,
        Approach::Within => 0,
        Approach::On => tile.steps_to(destination.spot.1) as u32 * STEP,
        Approach::Beside | Approach::Facing => (tile.steps_to(destination.spot.1) - 1).max(0) as u32 * STEP,
        Approach::InLine(most) => (tile.steps_to(destination.spot.1) - most).max(0) as u32 * STEP,
    };
    // For each map that is reached, each tile's lowest cost so far, plus one.
    let mut lowest: Vec<Vec<u32>> = vec![Vec::new(); sim.content.maps.len()];
    let mut nodes: Vec<RouteNode> = Vec::new();
    let mut open = BinaryHeap::new();
    let mut arrivals = vec![(RouteStep { dir: facing, lands: start, to: start }, 0, u32::MAX)];
    while nodes.len() < MOST_NODES {
        for (step, cost, before) in arrivals.drain(..) {
            let on_door = destination.approach == Approach::On && destination.covers(sim, step.lands);
            if let Some(end_penalty) =
                if on_door { Some(0) } else { destination.end_penalty(sim, step.to, step.dir) }
            {
                open.push(Reverse((u32::saturating_add(cost, end_penalty * STEP), 0, nodes.len())));
                nodes.push(RouteNode { step, cost, before, is_end: true });
            }
            let bounds = sim.content.maps[step.to.0].bounds;
            let costs = &mut lowest[step.to.0];
            let Some(cell) = bounds.index(step.to.1) else { continue };
            if costs.is_empty() {
                *costs = vec![0; bounds.count()];
            }
            if costs[cell] == 0 || cost < costs[cell] - 1 {
                costs[cell] = cost.saturating_add(1);
                let left = estimate(step.to);
                open.push(Reverse((cost.saturating_add(left), left + 1, nodes.len())));
                nodes.push(RouteNode { step, cost, before, is_end: false });
            }
        }
        let Reverse((.., index)) = open.pop()?;
        let node = &nodes[index];
        if node.is_end {
            return Some(trace(&nodes, index));
        }
        let from = node.step.to;
        let cell = sim.content.maps[from.0].bounds.index(from.1)?;
        if lowest[from.0][cell] - 1 < node.cost {
            continue;
        }
        for next in Dir::ALL.into_iter().filter_map(|dir| step(sim, from, dir)) {
            let turn = if next.dir == node.step.dir { 0 } else { TURN };
            let cost = node.cost.saturating_add(turn).saturating_add(step_cost(sim, from, next, &penalties));
            arrivals.push((next, cost, index as u32));
        }
    }
    None
}

fn trace(nodes: &[RouteNode], mut index: usize) -> Vec<RouteStep> {
    let mut route = Vec::new();
    while nodes[index].before != u32::MAX {
        route.push(nodes[index].step);
        index = nodes[index].before as usize;
    }
    route
}

fn step_cost(sim: &Sim, (map, from): MapTile, step: RouteStep, penalties: &[(MapTile, u32)]) -> u32 {
    let penalty = |spot: MapTile| {
        penalties.binary_search_by_key(&spot, |penalty| penalty.0).map_or(0, |index| penalties[index].1)
    };
    let mut step_cost = STEP.saturating_add(penalty(step.lands));
    if step.to != step.lands {
        step_cost = step_cost.saturating_add(DOOR);
    }
    if step.lands.0 != map {
        return step_cost;
    }
    let hero = sim.world.hero();
    let terrain = &sim.world.map(map).terrain;
    if terrain.has_ground {
        let ground = terrain.ground(step.lands.1);
        let harm = if hero.health.is_some() { u32::from(ground.damage.min(16)) * 8 * DANGER } else { 0 };
        let delay = (STEP * 100 / u32::from(ground.speed.max(1))).saturating_sub(STEP);
        step_cost = step_cost.saturating_add(harm + delay);
    }
    let mut passed = from;
    for _ in 1..from.steps_to(step.lands.1) {
        passed = passed.next(step.dir);
        step_cost = step_cost.saturating_add(STEP).saturating_add(penalty((map, passed)));
    }
    let radius = i32::from(hero.radius);
    let is_roomy = || radius <= TILE / 2 && terrain.is_clear(from) && terrain.is_clear(from.next(step.dir));
    let fits = || (1..=4).all(|part| terrain.fits(from.centre() + step.dir.times(TILE * part / 4), radius));
    let is_hop = !terrain.may_step(from, step.dir);
    if hero.on_grid() || is_hop || is_roomy() || fits() {
        step_cost
    } else {
        step_cost.saturating_add(SQUEEZE)
    }
}

/// Adds the penalties for tiles near characters to `given`, and returns them sorted, with one entry for each tile.
fn all_penalties(sim: &Sim, destination: &Destination, given: &[(MapTile, u32)]) -> Vec<(MapTile, u32)> {
    let mut penalties = given.to_vec();
    let world = &sim.world;
    let hero = sim.world.hero();
    for (map, state) in world.maps().enumerate() {
        for (body, character) in state.characters.npcs() {
            if !body.active || !is_fixed(character) {
                continue;
            }
            if !body.ghost && !character.follows() {
                let spread = if hero.on_grid() && body.on_grid() { 0 } else { 2 };
                let near = TileRect::around(body.tile, spread).tiles();
                penalties.extend(
                    near.filter(|&tile| crowds(sim, body, tile)).map(|tile| ((map, tile), FIXED_OBSTACLE)),
                );
            } else if character.properties.damage > 0 && character.side() == Side::Foe {
                penalties.push(((map, body.tile), 4 * DANGER));
            }
        }
    }
    for id in sim.characters_in(TileRect::around(hero.tile, NEAR)).filter(|&id| id != HERO) {
        let body = world.here.characters.body(id);
        let character = world.here.characters.get(id);
        let is_dangerous = character.properties.damage > 0 && character.side() == Side::Foe && !body.ghost;
        let is_feared =
            is_dangerous && hero.health.is_some() && (world.current, body.tile) != destination.spot;
        for tile in TileRect::around(body.tile, 2).tiles() {
            if sim.stops_hero(id) && crowds(sim, body, tile) {
                penalties.push(((world.current, tile), PASSER_BY));
            }
            if is_feared && tile.steps_to(body.tile) <= 1 {
                penalties.push(((world.current, tile), DANGER));
            }
        }
    }
    penalties.sort_unstable();
    penalties.dedup_by(|next, kept| {
        if next.0 == kept.0 {
            kept.1 = kept.1.saturating_add(next.1);
        }
        next.0 == kept.0
    });
    penalties
}

/// Whether a character keeps the hero from the middle of a tile.
pub fn crowds(sim: &Sim, other: &crate::sim::Body, tile: Tile) -> bool {
    let hero = sim.world.hero();
    if hero.on_grid() {
        return other.overlaps(tile.area());
    }
    let (area, margin) = other.outline();
    area.gap_to(tile.centre()).shorter_than(margin + i32::from(hero.radius).min(TILE / 2))
}
