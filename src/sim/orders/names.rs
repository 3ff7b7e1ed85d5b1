//! What the names in an order mean to the script that gives it.

use crate::content::properties::Behavior;
use crate::content::{self, Content, ObjectRef, key};
use crate::error::{Error, Result};
use crate::math::{ONE, Vec2};
use crate::sim::{Call, Character, CharacterId, Sim, Who, World};

/// What a name means: the hero, `self`, something on this map, or the only thing of that name elsewhere.
pub fn who(sim: &Sim, call: &Call, name: &str) -> Result<Who> {
    let Sim { world, content, .. } = sim;
    let wanted = key(name);
    if wanted == "self" {
        return Ok(call.this);
    }
    if wanted == "other" && !content.own_words.has("other") {
        return call
            .other
            .ok_or_else(|| Error::new("there is no `other` here").help("only a hook has a second party"));
    }
    if let Some(spawned) = spawned_named(world, content, &wanted) {
        return Ok(spawned);
    }
    if let Some(map) = call.far_map.filter(|_| wanted != content::HERO)
        && let Ok(index) = content.maps[map].object_named(name)
    {
        return Ok(Who::Object(ObjectRef { map, index }));
    }
    let is_it =
        |character: &&Character| !character.is_spawned() && content::has_key(&character.name, &wanted);
    if let Some(character) = sim.characters().iter().map(|(_, character)| character).find(is_it) {
        return Ok(character.who);
    }
    let at = |map: usize| move |index: usize| Who::Object(ObjectRef { map, index });
    content.maps[world.current].object_named(name).map(at(world.current)).or_else(|unknown| {
        let named = |map: usize| content.maps[map].names.get(&wanted).map(|&index| (map, index));
        let mut elsewhere: Vec<(usize, usize)> = (0..content.maps.len()).filter_map(named).collect();
        if world.rules.stray_maps_are_ignored() && elsewhere.iter().any(|&(map, _)| content.reached[map]) {
            elsewhere.retain(|&(map, _)| content.reached[map]);
        }
        match elsewhere[..] {
            [] => Err(unknown),
            [(map, index)] => Ok(at(map)(index)),
            _ => Err(Error::new(format!("several other maps have an object `{name}`"))
                .help("give it a name of its own")),
        }
    })
}

/// `KIND:N` keeps its meaning when that thing is gone, so that a story can ask whether it is.
fn spawned_named(world: &World, content: &Content, name: &str) -> Option<Who> {
    let (kind, number) = name.rsplit_once(':')?;
    let kind = content.kind_named(kind).ok()?;
    let number = number.parse().ok()?;
    (1..=world.spawn_counts[usize::from(kind)]).contains(&number).then_some(Who::Spawned { kind, number })
}

/// The character of this name on the current map.
pub fn actor(sim: &Sim, call: &Call, name: &str) -> Result<CharacterId> {
    let found = who(sim, call, name).ok().and_then(|who| sim.characters().find(who));
    found.ok_or_else(|| {
        Error::unknown("actor", name, sim.characters().iter().map(|(_, character)| &character.name))
            .about(format!("on map `{}`", sim.map().name))
    })
}

/// Where the object of this name is on the current map.
pub fn position(sim: &Sim, call: &Call, name: &str) -> Result<Vec2> {
    let elsewhere = || Error::new(format!("`{name}` is not on map `{}`", sim.map().name));
    let who = who(sim, call, name)?;
    let at = sim.position_of(who).ok_or_else(elsewhere)?;
    let attack =
        sim.characters().find(who).filter(|&id| sim.body(id).ghost && sim.world.rules.walls_stop_blows());
    Ok(attack.map_or(at, |id| out_of_wall(sim, id)))
}

/// An attack may end in a wall or off the map, and as a place it is then where it came from.
fn out_of_wall(sim: &Sim, id: CharacterId) -> Vec2 {
    let body = sim.body(id);
    let character = sim.character(id);
    let before = match character.properties.behavior {
        Behavior::Fly => body.at - body.course().with_length(ONE),
        _ if character.is_swing() => body.at - character.state.offset,
        _ => body.at,
    };
    if sim.terrain().in_sight(before, body.at) { body.at } else { before }
}
