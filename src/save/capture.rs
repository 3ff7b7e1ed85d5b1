//! Writes a world down as records. It is taken apart with no `..`, so that a new field cannot be forgotten.

use super::convert::Convert;
use super::life;
use super::names::name_of;
use super::record::{self, Character, Health, Property, Save, View};
use crate::content::map::Map;
use crate::content::properties::Properties;
use crate::content::value::{CustomProperties, Value};
use crate::content::{Content, ObjectRef};
use crate::math::{Hasher, Tile};
use crate::sim::{Call, Camera, HERO, Hop, MapState, Remains, Role, Who, World};
use std::collections::BTreeSet;

/// A character as its author set it up.
pub struct Design<'a> {
    pub hash: u64,
    pub home: Option<Tile>,
    pub properties: &'a Properties,
}

impl Design<'_> {
    pub fn of(content: &Content, who: Who) -> Design<'_> {
        // Saves hold this hash, so the list stays as it is.
        const SHAPING: [&str; 6] = ["health", "max_health", "movement", "radius", "active", "behavior"];
        let hash = |start: Hasher, custom: &CustomProperties| {
            let shaping = custom.iter().filter(|(name, _)| SHAPING.contains(&name.as_str()));
            shaping.fold(start, |mix, (name, value)| mix.text(name).text(&value.to_string())).finish()
        };
        if let Who::Spawned { kind, .. } = who {
            let kind = content.kind(kind);
            return Design {
                hash: hash(Hasher::default(), &kind.custom),
                home: None,
                properties: &kind.properties,
            };
        }
        let Who::Object(object) = who else {
            return Design {
                hash: hash(Hasher::default(), &content.hero_custom),
                home: None,
                properties: &content.hero,
            };
        };
        let object = content.object(object);
        let mut start = Hasher::default().pair(object.tile);
        if let Some(kind) = object.kind {
            start = start.number(hash(start, &content.kind(kind).custom));
        }
        let hash = hash(start, &object.custom);
        Design { hash, home: Some(object.tile), properties: &object.properties }
    }
}

/// The maps that are `left_out`, by name, will start afresh. The hero's never is.
pub fn capture(content: &Content, world: &World, left_out: &BTreeSet<&str>) -> Save {
    // The rules belong to a run. The next four hold something only during a scene, when nothing is saved.
    let World {
        rules: _,
        door: _,
        script: _,
        unattended: _,
        save_is_due: _,
        away: _,
        tick,
        rng,
        current,
        here,
        entry,
        pad,
        shots,
        puffs,
        search,
        camera,
        fade,
        stage,
        calls,
        memory,
        overrides,
        music,
        ended,
        background,
        born,
        touching,
        hit_stop,
        grace,
        remains,
        hop,
        menu,
        fire_is_spent,
    } = world;
    let name = |who: &Who| name_of(content, *who);
    let mut held = Vec::new();
    for (map, state) in world.maps().enumerate() {
        for (index, switch) in state.switches.iter().enumerate() {
            held.extend(switch.held_by.map(|by| (name(&Who::Object(ObjectRef { map, index })), name(&by))));
        }
    }
    let fallen = |Remains { at, facing, sheet, age }: &Remains| record::life::Remains {
        at: at.convert(),
        facing: facing.convert(),
        sheet: sheet.clone(),
        age: *age,
    };
    let more = record::More {
        stage: super::stage::stage(content, stage),
        background: background.iter().flatten().map(|script| life::script(content, script)).collect(),
        born: content.kinds.iter().map(|kind| kind.name.clone()).zip(born.iter().copied()).collect(),
        touching: touching.iter().map(name).collect(),
        held,
        others: calls.iter().map(|call| call.other.iter().map(name).collect()).collect(),
        hit_stop: *hit_stop,
        grace: *grace,
        hop: hop.map(|Hop { from, to, age }| (from.convert(), to.into(), age)),
        // A shop is a scene.
        bag: menu.as_ref().filter(|menu| menu.purse.is_none()).map(|menu| menu.cursor as u32),
        fire_is_spent: *fire_is_spent,
        remains: remains.iter().map(fallen).collect(),
        pan: match *camera {
            Camera::Pan { from, ticks, elapsed, .. } if elapsed < ticks => {
                Some((from.into(), ticks, elapsed))
            }
            _ => None,
        },
    };
    let property = |((who, name), value): (&(Who, String), &Value)| Property {
        object: name_of(content, *who),
        name: name.clone(),
        value: value.clone().convert(),
    };
    let maps = content.maps.iter().zip(world.maps());
    let maps = maps.filter(|(own, state)| std::ptr::eq(*state, here) || !left_out.contains(&*own.name));
    Save {
        tilewalk_save: super::FORMAT,
        game: content.id.clone(),
        map: content.maps[*current].name.clone(),
        tick: *tick,
        dice: record::Dice { s: rng.0 },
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
        properties: overrides.iter().map(property).collect(),
        hero: character(content, here, HERO),
        maps: maps.map(|(own, state)| (own.name.clone(), map(content, own, state))).collect(),
        more,
    }
}

fn map(content: &Content, own: &Map, state: &MapState) -> record::Map {
    // These four follow from the bodies, the tiles and the properties.
    let MapState { crowd: _, seats: _, terrain: _, switches: _, actors, roles, tiles, due } = state;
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
    // These four, and the traits, follow from its design and the properties.
    let Role { name: _, target: _, path: _, kind: _, who, properties, plan, walk, life } =
        &state.roles[index];
    let actor = state.actors[index];
    let design = Design::of(content, *who);
    Character {
        object: name_of(content, *who),
        design: design.hash,
        home: design.home.convert(),
        in_wall: !state.terrain.is_open(actor.tile),
        health: Health {
            first: design.properties.first_health(),
            given: properties.health,
            full: properties.full_health(),
        },
        body: actor.convert(),
        plan: plan.clone().convert(),
        life: life::life(content, life, *walk),
    }
}

fn call(content: &Content, Call { knot, this, other: _ }: &Call) -> record::Call {
    (knot.clone(), name_of(content, *this))
}
