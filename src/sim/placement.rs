//! Puts characters where there is room for them.

use crate::content::properties::Movement;
use crate::content::terrain::Terrain;
use crate::math::{Area, Dir, Tile, TileRect, Vec2};
use crate::sim::passage::Arrival;
use crate::sim::{Body, CharacterId, HERO, Sim, collision, passage};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

const MOST_STEPS: i32 = 64;

/// Registers everyone, the hero first, and moves whoever finds no room.
/// With `overlaps_stay`, as after a load, only positions that play could not have led to are corrected.
pub fn settle(sim: &mut Sim, overlaps_stay: bool) {
    sim.clear_index();
    let mut searches = Searches::new();
    let mut displaced = Vec::new();
    for id in sim.characters().ids() {
        let body = *sim.body(id);
        let keeps_place = if overlaps_stay { stands_validly(sim, id) } else { has_room(sim, id, body.at) };
        if !body.active || keeps_place {
            sim.store().register(id);
        } else if id != HERO && sim.world.rules.the_displaced_go_last() {
            displaced.push(id);
        } else {
            displace(sim, id, &mut searches);
        }
    }
    for id in displaced {
        displace(sim, id, &mut searches);
    }
}

/// Characters that were placed on the same tile share one search outward from it.
type Searches = BTreeMap<(Tile, bool), Box<dyn Iterator<Item = Tile>>>;

/// Registers a character on the nearest tile where it has room.
fn displace(sim: &mut Sim, id: CharacterId, searches: &mut Searches) {
    let origin = sim.map().bounds.clamp(sim.body(id).tile);
    let strays = may_stray(sim, id);
    let search =
        searches.entry((origin, strays)).or_insert_with(|| Box::new(places_near(sim, origin, strays)));
    let found = search.find(|&tile| passage::may_enter(sim, id, tile, Arrival::Placement));
    // The hero may have been moved too, and a follower with no room goes with them.
    let last_resort =
        if !strays && sim.world.rules.the_displaced_go_last() { sim.hero().tile } else { origin };
    stand_on(sim, id, found.unwrap_or(last_resort));
    sim.body_mut(id).active = found.is_some() || id == HERO || !strays;
    sim.store().register(id);
}

/// Whether a character with no room near by may be put anywhere on the map, or else hidden. A follower shares a tile
/// instead.
fn may_stray(sim: &Sim, id: CharacterId) -> bool {
    let is_with_hero = id != HERO && sim.character(id).follows() && sim.terrain().is_open(sim.body(id).tile);
    !(is_with_hero && sim.world.rules.followers_are_never_lost())
}

/// The tiles to try for someone who cannot stay on `origin`, the best first.
fn places_near(sim: &Sim, origin: Tile, strays: bool) -> impl Iterator<Item = Tile> + use<> {
    let terrain = sim.terrain().clone();
    let anywhere = strays.then(|| terrain.bounds.outward_from(origin));
    let by_walking = sim.world.rules.room_is_found_by_walking().then(|| by_walking(terrain, origin));
    by_walking.into_iter().flatten().chain(anywhere.into_iter().flatten())
}

/// Whether play could have brought a character to where it is.
pub fn stands_validly(sim: &Sim, id: CharacterId) -> bool {
    let body = sim.body(id);
    if body.ghost || sim.hop_of(id).is_some() {
        return true;
    }
    if !body.on_grid() {
        return sim.terrain().fits(body.at, body.radius.into());
    }
    let may_share = |other: CharacterId| {
        sim.world.rules.followers_are_never_lost() && sim.is_in_party(id) && sim.is_in_party(other)
    };
    let shared = sim
        .index
        .solid_in(TileRect::around(body.tile, 0))
        .any(|other| other != id && sim.body(other).on_grid() && !may_share(other));
    // An NPC may be set on a solid tile on purpose, as a cat on a wall. A wall that play has put there is another matter.
    let is_new_wall = sim.map().terrain.is_open(body.tile) && sim.world.rules.new_walls_move_npcs();
    let may_be_in_wall = id != HERO && !is_new_wall;
    !shared
        && sim.terrain().bounds.contains(body.tile)
        && (may_be_in_wall || sim.terrain().is_open(body.tile))
}

/// Whether a character that is at `at`, and not registered, has room there.
fn has_room(sim: &Sim, id: CharacterId, at: Vec2) -> bool {
    let body = sim.body(id);
    if body.on_grid() || body.ghost {
        return stands_validly(sim, id) && passage::in_the_way(sim, id, body.tile.area()).next().is_none();
    }
    passage::body_fits(sim, id, at)
}

fn nearest_room(sim: &Sim, id: CharacterId) -> Option<Tile> {
    let origin = sim.map().bounds.clamp(sim.body(id).tile);
    let first = |strays, arrival| {
        places_near(sim, origin, strays).find(|&tile| passage::may_enter(sim, id, tile, arrival))
    };
    if sim.is_in_party(id)
        && sim.world.rules.the_displaced_go_last()
        && let Some(tile) = first(false, Arrival::Placement).or_else(|| first(false, Arrival::Sharing))
    {
        return Some(tile);
    }
    first(may_stray(sim, id), Arrival::Placement)
}

/// Moves a registered character to the nearest tile where it has room, if there is one.
pub fn move_to_room(sim: &mut Sim, id: CharacterId) {
    sim.store().unregister(id);
    if let Some(tile) = nearest_room(sim, id) {
        stand_on(sim, id, tile);
    }
    sim.store().register(id);
}

/// Stands a character that is not registered on a tile, at rest.
pub fn stand_on(sim: &mut Sim, id: CharacterId, tile: Tile) {
    let body = sim.body_mut(id);
    let Body { health, radius, movement, facing, active, flash, ghost, .. } = *body;
    *body = Body {
        at: tile.centre(),
        tile,
        health,
        radius,
        movement,
        facing,
        active,
        flash,
        ghost,
        ..Body::default()
    };
    if let Some(character) = sim.world.here.characters.named_mut(id) {
        character.plan.forget();
        character.state.slide = None;
        character.state.hop = None;
        character.state.offset = Vec2::ZERO;
        character.state.has_met_wall = false;
    }
    if id == HERO {
        sim.world.input.turn_ticks = 0;
        sim.world.input.standing_on = tile;
    }
}

/// Registers a character that has appeared, changed size or had the ground change, moving it if it must.
pub fn find_room(sim: &mut Sim, id: CharacterId) {
    sim.store().unregister(id);
    if let Some(character) = sim.world.here.characters.named(id).filter(|_| id != HERO) {
        sim.body_mut(id).ghost = character.properties.is_ghost();
    }
    let body = *sim.body(id);
    if body.active && !has_room(sim, id, body.at) {
        let radius = body.radius.into();
        let mut obstacles = Vec::new();
        passage::gather_obstacles(sim, id, Area::around(body.at, 2 * radius), &mut obstacles);
        let nudged = collision::push_out(&obstacles, body.at, radius)
            .filter(|&at| !body.on_grid() && passage::body_fits(sim, id, at));
        if let Some(at) = nudged {
            sim.body_mut(id).at = at;
            sim.body_mut(id).tile = at.tile();
        } else if let Some(tile) = nearest_room(sim, id) {
            stand_on(sim, id, tile);
        } else {
            sim.body_mut(id).active = id == HERO || !may_stray(sim, id);
        }
    }
    sim.store().register(id);
}

pub fn change_movement(sim: &mut Sim, id: CharacterId, movement: Movement) {
    sim.store().unregister(id);
    let speed = sim.properties(id).speed;
    let body = sim.body_mut(id);
    // It keeps its speed, so that a character that changes mode on ice goes on sliding.
    body.velocity = body.facing.times(if body.stepped { speed } else { 0 });
    let was_on_grid = body.on_grid();
    body.movement = movement;
    body.steps = 0;
    body.knockback_ticks = 0;
    if movement != Movement::Grid {
        body.tile = body.at.tile();
    } else if !was_on_grid {
        // It is given a tile, and then walks to the centre of that.
        let tile = body.tile;
        sim.body_mut(id).tile =
            if passage::is_free(sim, id, tile) { tile } else { nearest_room(sim, id).unwrap_or(tile) };
    }
    find_room(sim, id);
}

/// The tiles that can be walked to from `origin`, the nearest first.
pub fn by_walking(terrain: Arc<Terrain>, origin: Tile) -> impl Iterator<Item = Tile> {
    let mut seen = BTreeSet::from([origin]);
    let next_ring = move |ring: &Vec<Tile>| {
        let mut next = Vec::new();
        for (from, dir) in ring.iter().flat_map(|&tile| Dir::ALL.map(|dir| (tile, dir))) {
            if terrain.may_step(from, dir) && seen.insert(from.next(dir)) {
                next.push(from.next(dir));
            }
        }
        next.sort_by_key(|&tile| (tile.steps_to(origin), place_in_ring(tile - origin)));
        Some(next).filter(|next| !next.is_empty())
    };
    std::iter::successors(Some(vec![origin]), next_ring).take(MOST_STEPS as usize).flatten()
}

/// Ties fall as in [`crate::math::TileRect::outward_from`], so that in the open the two agree.
fn place_in_ring(Tile { x, y }: Tile) -> (i32, u8) {
    if x >= 0 && y > 0 {
        (x, 0)
    } else if x > 0 {
        (-y, 1)
    } else if y < 0 {
        (-x, 2)
    } else {
        (y, 3)
    }
}
