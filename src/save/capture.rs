//! Writes a world down as records. It is taken apart with no `..`, so that a new field cannot be forgotten.

use super::convert::Convert;
use super::record::{self, Character, Health, Name, Property, Save, View};
use crate::content::Content;
use crate::content::map::Map;
use crate::content::traits::Traits;
use crate::content::value::{Props, Value};
use crate::math::{Mix, Tile};
use crate::sim::{Call, Camera, HERO, MapState, Role, Who, World};

/// A character as its author set it up.
pub struct Design<'a> {
    pub hash: u64,
    pub home: Option<Tile>,
    pub traits: &'a Traits,
}

impl Design<'_> {
    pub fn of(content: &Content, who: Who) -> Design<'_> {
        // Saves hold this hash, so the list stays as it is.
        const SHAPING: [&str; 6] = ["health", "max_health", "movement", "radius", "active", "behavior"];
        let hash = |start: Mix, props: &Props| {
            let shaping = props.iter().filter(|(name, _)| SHAPING.contains(&name.as_str()));
            shaping.fold(start, |mix, (name, value)| mix.text(name).text(&value.to_string())).finish()
        };
        let Who::Object(object) = who else {
            return Design {
                hash: hash(Mix::default(), &content.hero_props),
                home: None,
                traits: &content.hero,
            };
        };
        let object = content.object(object);
        let hash = hash(Mix::default().pair(object.tile), &object.props);
        Design { hash, home: Some(object.tile), traits: &object.traits }
    }
}

pub fn capture(content: &Content, world: &World) -> Save {
    // The rules belong to a run. The next three hold something only during a scene, when nothing is saved.
    let World {
        rules: _,
        door: _,
        script: _,
        unattended: _,
        away: _,
        tick,
        dice,
        current,
        here,
        entry,
        pad,
        shots,
        puffs,
        search,
        camera,
        fade,
        calls,
        memory,
        props,
        music,
        ended,
    } = world;
    let property = |((who, name), value): (&(Who, String), &Value)| Property {
        object: name_of(content, *who),
        name: name.clone(),
        value: value.clone().convert(),
    };
    let maps = content.maps.iter().zip(world.maps());
    Save {
        tilewalk_save: super::FORMAT,
        game: content.id.clone(),
        map: content.maps[*current].name.clone(),
        tick: *tick,
        dice: record::Dice { s: dice.0 },
        entry: entry.convert(),
        pad: pad.convert(),
        shots: shots.clone().convert(),
        puffs: puffs.clone().convert(),
        search: search.clone().convert(),
        camera: match *camera {
            Camera::Follow(who) => View::Follow(name_of(content, who)),
            Camera::Pan { to, .. } => View::Rest(to.into()),
        },
        fade: fade.convert(),
        music: music.clone(),
        ended: *ended,
        story: content.story.as_ref().map(|story| story.program.keep(memory)),
        due: calls.iter().map(|own| call(content, own)).collect(),
        properties: props.iter().map(property).collect(),
        hero: character(content, here, HERO),
        maps: maps.map(|(own, state)| (own.name.clone(), map(content, own, state))).collect(),
    }
}

fn map(content: &Content, own: &Map, state: &MapState) -> record::Map {
    // These three follow from the crowd's bodies, the tiles and the properties.
    let MapState { crowd: _, terrain: _, switches: _, actors, roles, tiles, due } = state;
    let tiles = tiles.iter().map(|(&(layer, at), placed)| record::Tile {
        layer: own.layers[layer].name.clone(),
        at: at.into(),
        tile: placed.as_ref().map(|placed| placed.name.clone()),
    });
    record::Map {
        characters: (HERO + 1..roles.len()).map(|index| character(content, state, index)).collect(),
        crowd: actors[roles.len()..].iter().map(|actor| actor.convert()).collect(),
        tiles: tiles.collect(),
        due: due.iter().map(|own| call(content, own)).collect(),
    }
}

fn character(content: &Content, state: &MapState, index: usize) -> Character {
    // These three, and the traits, follow from its design and the properties.
    let Role { name: _, target: _, path: _, who, traits, plan } = &state.roles[index];
    let (actor, design) = (state.actors[index], Design::of(content, *who));
    Character {
        object: name_of(content, *who),
        design: design.hash,
        home: design.home.convert(),
        in_wall: !state.terrain.is_open(actor.tile),
        health: Health {
            first: design.traits.first_health(),
            given: traits.health,
            full: traits.full_health(),
        },
        body: actor.convert(),
        plan: plan.clone().convert(),
    }
}

fn call(content: &Content, Call { knot, this }: &Call) -> record::Call {
    (knot.clone(), name_of(content, *this))
}

fn name_of(content: &Content, who: Who) -> Name {
    let Who::Object(object) = who else { return None };
    Some((content.maps[object.map].name.clone(), content.object(object).id))
}
