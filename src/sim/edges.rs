//! What lies beyond a joined edge. That map stands still, so it is read from the world and not from the index.

use crate::content::map::Class;
use crate::content::properties::Behavior;
use crate::content::terrain::Terrain;
use crate::content::{MapTile, ObjectRef};
use crate::math::{Dir, ONE, TILE, Tile, Vec2};
use crate::sim::world::ObjectState;
use crate::sim::{Body, Character, CharacterId, Sim, Who};

impl Sim {
    pub fn terrain_of(&self, map: usize) -> &Terrain {
        &self.world.map(map).terrain
    }

    /// The next tile in a direction, which is on another map if this one ends and that one joins it.
    pub fn next_tile(&self, (map, tile): MapTile, dir: Dir) -> MapTile {
        let is_open = |&(map, tile): &MapTile| self.terrain_of(map).is_open(tile);
        let is_on_map =
            |&(map, tile): &MapTile| self.content.maps[map].extent.contains(tile) || is_open(&(map, tile));
        let next = tile.next(dir);
        if is_on_map(&(map, next)) {
            return (map, next);
        }
        let beyond = self.content.maps[map].joins.iter().map(|join| (join.map, next + join.shift));
        beyond.filter(is_on_map).min_by_key(|spot| !is_open(spot)).unwrap_or((map, next))
    }

    /// A tile of the current map.
    pub(super) fn here(&self, tile: Tile) -> MapTile {
        (self.world.current, tile)
    }

    /// Whether a character on this tile of another map stops a hero who would walk onto it over the edge.
    pub fn is_shut_from_outside(&self, map: usize, tile: Tile) -> bool {
        fixed_blocker(self, (map, tile)).is_some()
    }
}

/// The character that stops the hero at a tile of another map.
pub fn fixed_blocker(sim: &Sim, (map, tile): MapTile) -> Option<CharacterId> {
    let characters = &sim.world.map(map).characters;
    let mut there = solid_on(sim, (map, tile)).filter(|_| sim.world.rules.edges_are_steps());
    there.find(|&id| stays_put(sim, map, characters.body(id), characters.get(id)))
}

pub fn solid_on(sim: &Sim, (map, tile): MapTile) -> impl Iterator<Item = CharacterId> + '_ {
    let characters = &sim.world.map(map).characters;
    characters.npc_ids().filter(move |&id| {
        let body = characters.body(id);
        body.active && !body.ghost && body.overlaps(tile.area())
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
pub fn against(sim: &Sim, body: &Body, dir: Dir, slack: i32) -> Option<MapTile> {
    if sim.map().joins.is_empty() || !sim.world.rules.edges_are_steps() {
        return None;
    }
    let last = body.tile_before(dir, slack);
    let is_there = !body.on_grid() || (last.next(dir).centre() - body.at).shorter_than(TILE + ONE);
    Some(sim.next_tile(sim.here(last), dir)).filter(|&(map, _)| is_there && map != sim.world.current)
}

/// The tile of another map that a point just off this one lies on.
pub fn beyond(sim: &Sim, at: Vec2) -> Option<MapTile> {
    let last = sim.map().extent.clamp(at.tile());
    let is_just_off = last.steps_to(at.tile()) == 1 && sim.world.rules.edges_are_steps();
    let dir = Dir::toward(at.tile().centre() - last.centre()).0;
    is_just_off.then(|| sim.next_tile(sim.here(last), dir)).filter(|&(map, _)| map != sim.world.current)
}

/// The character or sign on a tile of another map that has a `script`.
pub fn talker(sim: &Sim, (map, tile): MapTile) -> Option<Who> {
    let mut signs = sim.zones_on(map, tile, Class::Sign);
    let sign = signs.find(|&sign| sim.named_by(sign, "script").is_some());
    talking_character(sim, (map, tile)).or(sign.map(Who::Object))
}

pub fn talking_character(sim: &Sim, (map, tile): MapTile) -> Option<Who> {
    let character = sim.world.map(map).characters.get(fixed_blocker(sim, (map, tile))?);
    character.properties.script.is_some().then_some(character.who)
}

/// The solid things on a tile of another map that have an `on_touch`.
pub fn touchable(sim: &Sim, (map, tile): MapTile) -> impl Iterator<Item = Who> + '_ {
    let character = fixed_blocker(sim, (map, tile)).map(|id| sim.world.map(map).characters.get(id));
    let character = character.filter(|own| own.properties.on_touch.is_some()).map(|own| own.who);
    solid_objects(sim, (map, tile))
        .filter(|(_, state)| state.has_on_touch)
        .map(|(who, _)| who)
        .chain(character)
}

/// The solid objects on a tile, other than characters.
pub fn solid_objects(sim: &Sim, (map, tile): MapTile) -> impl Iterator<Item = (Who, ObjectState)> + '_ {
    sim.content.maps[map].obstacles.at(tile).filter_map(move |(index, _)| {
        let state = sim.world.map(map).objects[index];
        (state.active && state.solid).then_some((Who::Object(ObjectRef { map, index }), state))
    })
}
