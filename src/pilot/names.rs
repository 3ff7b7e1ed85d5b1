//! What a name in a goal means, and where that is now.

use super::MapTile;
use crate::content::{ObjectRef, key};
use crate::error::{Error, Result};
use crate::sim::{Body, Character, CharacterId, Sim, Who};

/// Something to talk to or fight: on this map, or else on the only other map that has it.
pub fn other(sim: &Sim, name: &str) -> Result<Who> {
    match on_map(sim, sim.world.current, name).map_or_else(|| elsewhere(sim, name), Ok)? {
        Who::Hero => Err(Error::new("that is the hero")),
        who => Ok(who),
    }
}

/// Of several characters with that name, or else of that kind, the nearest that is active.
pub fn on_map(sim: &Sim, map: usize, name: &str) -> Option<Who> {
    let state = sim.world.map(map);
    let wanted = key(name);
    let nearest = |is_it: &dyn Fn(&Character) -> bool| {
        let all = state.characters.iter().filter(|(_, character)| is_it(character));
        let best = all.min_by_key(|(body, _)| (!body.active, body.tile.steps_to(sim.world.hero().tile)));
        best.map(|(_, character)| character.who)
    };
    let object = || {
        let index = sim.content.maps[map].object_named(name).ok()?;
        Some(Who::Object(ObjectRef { map, index }))
    };
    nearest(&|character| key(&character.name) == wanted).or_else(object).or_else(|| {
        nearest(&|character| character.kind.is_some_and(|kind| sim.content.kind(kind).name == wanted))
    })
}

/// `MAP:NAME`, or a name that one map has.
pub fn elsewhere(sim: &Sim, name: &str) -> Result<Who> {
    let maps = &sim.content.maps;
    if let Some((map, own)) = name.split_once(':')
        && let Ok(map) = sim.content.map_named(map)
    {
        return on_map(sim, map, own).ok_or_else(|| unknown(sim, own, map..map + 1));
    }
    let mut found: Vec<(usize, Who)> =
        (0..maps.len()).filter_map(|map| Some((map, on_map(sim, map, name)?))).collect();
    if found.iter().any(|&(map, _)| sim.content.reached[map]) {
        found.retain(|&(map, _)| sim.content.reached[map]);
    }
    match found[..] {
        [] => Err(unknown(sim, name, 0..maps.len())),
        [(_, who), ..] if found.iter().all(|&(_, other)| other == who) => Ok(who),
        _ => {
            let names: Vec<String> =
                found.iter().map(|&(map, _)| format!("{}:{name}", maps[map].name)).collect();
            Err(Error::new(format!("several other maps have an object `{name}`"))
                .help(format!("say which: {}", names.join(", "))))
        }
    }
}

fn unknown(sim: &Sim, name: &str, maps: std::ops::Range<usize>) -> Error {
    let mut maps: Vec<usize> = maps.collect();
    maps.sort_by_key(|&map| map != sim.world.current);
    let mut known = Vec::new();
    for map in maps.into_iter().map(|map| &sim.content.maps[map]) {
        known.extend(map.names.values().map(|&index| &map.objects[index].name));
        known.push(&map.name);
    }
    Error::unknown("name", name, known)
}

/// A character or an object as it is now.
pub struct Entity<'a> {
    pub spot: MapTile,
    pub is_active: bool,
    /// Its id, body and state, if it is a character.
    pub character: Option<(CharacterId, &'a Body, &'a Character)>,
    /// Its index among its map's objects, if it is not a character.
    pub object: Option<usize>,
}

/// Finds where someone or something is now. Returns `None` for a spawned character that is gone.
pub fn find(sim: &Sim, who: Who) -> Option<Entity<'_>> {
    if let Some((map, id)) = sim.world.find(who) {
        let state = sim.world.map(map);
        let body = state.characters.body(id);
        let character = Some((id, body, state.characters.get(id)));
        return Some(Entity { spot: (map, body.tile), is_active: body.active, character, object: None });
    }
    let Who::Object(object) = who else { return None };
    Some(Entity {
        spot: (object.map, sim.content.object(object).tile),
        is_active: sim.world.map(object.map).objects[object.index].active,
        character: None,
        object: Some(object.index),
    })
}

pub fn gone() -> Error {
    Error::new("it is hidden or gone")
}
