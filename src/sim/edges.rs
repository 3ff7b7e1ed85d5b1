//! What lies beyond a joined edge. That map stands still, so it is read from the world and not from the index.

use crate::content::ObjectRef;
use crate::content::map::Class;
use crate::content::properties::Behavior;
use crate::content::terrain::Terrain;
use crate::math::{Dir, ONE, TILE, Tile, Vec2};
use crate::sim::world::ObjectState;
use crate::sim::{Body, Character, CharacterId, Sim, Who};

/// A tile of some map.
#[derive(Clone, Copy, PartialEq)]
pub struct Spot {
    pub map: usize,
    pub tile: Tile,
}

impl Spot {
    pub fn terrain(self, sim: &Sim) -> &Terrain {
        &sim.world.map(self.map).terrain
    }

    /// The next tile, which is on another map if this one ends and that one joins it.
    pub fn next(self, sim: &Sim, dir: Dir) -> Spot {
        let is_open = |spot: &Spot| spot.terrain(sim).is_open(spot.tile);
        let is_on_map = |spot: &Spot| sim.content.maps[spot.map].extent.contains(spot.tile) || is_open(spot);
        let next = Spot { tile: self.tile.next(dir), ..self };
        if is_on_map(&next) {
            return next;
        }
        let joins = sim.content.maps[self.map].joins.iter();
        let beyond = joins.map(|join| Spot { map: join.map, tile: next.tile + join.shift });
        beyond.filter(is_on_map).min_by_key(|spot| !is_open(spot)).unwrap_or(next)
    }
}

impl Sim {
    /// A tile of the current map.
    pub(super) fn here(&self, tile: Tile) -> Spot {
        Spot { map: self.world.current, tile }
    }

    /// Whether a character on this tile of another map stops a hero who would walk onto it over the edge.
    pub fn is_shut_from_outside(&self, map: usize, tile: Tile) -> bool {
        gatekeeper(self, Spot { map, tile }).is_some()
    }
}

/// The character that stops the hero at a tile of another map.
pub fn gatekeeper(sim: &Sim, spot: Spot) -> Option<CharacterId> {
    let characters = &sim.world.map(spot.map).characters;
    let mut there = solid_on(sim, spot).filter(|_| sim.world.rules.edges_are_steps());
    there.find(|&id| stays_put(sim, spot.map, characters.body(id), characters.get(id)))
}

pub fn solid_on(sim: &Sim, spot: Spot) -> impl Iterator<Item = CharacterId> + '_ {
    let characters = &sim.world.map(spot.map).characters;
    characters.npc_ids().filter(move |&id| {
        let body = characters.body(id);
        body.active && !body.ghost && body.overlaps(spot.tile.area())
    })
}

/// Someone who was only passing when their map stood still would otherwise shut the way for ever, and so makes room.
fn stays_put(sim: &Sim, map: usize, body: &Body, character: &Character) -> bool {
    let is_on = |who: Who| matches!(who, Who::Object(object) if object.map == map && sim.content.object(object).tile == body.tile);
    let properties = &character.properties;
    match properties.behavior {
        Behavior::Follow => false,
        _ if properties.speed == 0 => true,
        Behavior::Still => character.walk.is_none() && (properties.routine.is_none() || is_on(character.who)),
        Behavior::Target => character.target.is_some_and(is_on),
        _ => false,
    }
}

/// The tile of another map that a body on this one is up against. A free mover may be `slack` short of the edge.
pub fn against(sim: &Sim, body: &Body, dir: Dir, slack: i32) -> Option<Spot> {
    if sim.map().joins.is_empty() || !sim.world.rules.edges_are_steps() {
        return None;
    }
    let last = sim.here(body.tile_before(dir, slack));
    let is_there = !body.on_grid() || (last.tile.next(dir).centre() - body.at).shorter_than(TILE + ONE);
    Some(last.next(sim, dir)).filter(|next| is_there && next.map != last.map)
}

/// The tile of another map that a point just off this one lies on.
pub fn beyond(sim: &Sim, at: Vec2) -> Option<Spot> {
    let last = sim.here(sim.map().extent.clamp(at.tile()));
    let is_just_off = last.tile.steps_to(at.tile()) == 1 && sim.world.rules.edges_are_steps();
    let next = is_just_off.then(|| last.next(sim, Dir::toward(at.tile().centre() - last.tile.centre()).0));
    next.filter(|next| next.map != last.map)
}

/// The character or sign on a tile of another map that has a `script`.
pub fn talker(sim: &Sim, spot: Spot) -> Option<Who> {
    let mut signs = sim.zones_on(spot.map, spot.tile, Class::Sign);
    let sign = signs.find(|&sign| sim.named_by(sign, "script").is_some());
    talking_character(sim, spot).or(sign.map(Who::Object))
}

pub fn talking_character(sim: &Sim, spot: Spot) -> Option<Who> {
    let character = sim.world.map(spot.map).characters.get(gatekeeper(sim, spot)?);
    character.properties.script.is_some().then_some(character.who)
}

/// The solid things on a tile of another map that have an `on_touch`.
pub fn touchable(sim: &Sim, spot: Spot) -> impl Iterator<Item = Who> + '_ {
    let character = gatekeeper(sim, spot).map(|id| sim.world.map(spot.map).characters.get(id));
    let character = character.filter(|own| own.properties.on_touch.is_some()).map(|own| own.who);
    solid_objects(sim, spot).filter(|(_, state)| state.has_on_touch).map(|(who, _)| who).chain(character)
}

/// The solid objects on a tile, other than characters.
pub fn solid_objects(sim: &Sim, spot: Spot) -> impl Iterator<Item = (Who, ObjectState)> + '_ {
    sim.content.maps[spot.map].obstacles.at(spot.tile).filter_map(move |(index, _)| {
        let state = sim.world.map(spot.map).objects[index];
        (state.active && state.solid).then_some((Who::Object(ObjectRef { map: spot.map, index }), state))
    })
}
