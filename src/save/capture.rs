//! Turns a world into records. Each struct is destructured with no `..`, so that a new field cannot be forgotten.

use super::activity;
use super::convert::Convert;
use super::names::name_of;
use super::record::{self, Health, Property, Save, View};
use crate::content::map::Map;
use crate::content::properties::Properties;
use crate::content::value::{CustomProperties, Value};
use crate::content::{Content, ObjectRef};
use crate::math::{Hasher, Tile};
use crate::sim::{Call, Camera, Character, CharacterId, Corpse, HERO, MapState, Who, World};
use std::collections::BTreeSet;

/// A character as its author set it up.
pub struct Definition<'a> {
    pub hash: u64,
    pub home: Option<Tile>,
    pub properties: &'a Properties,
}

impl Definition<'_> {
    pub fn of(content: &Content, who: Who) -> Definition<'_> {
        // Saves hold this hash, so the list stays as it is.
        const HASHED_PROPERTIES: [&str; 6] =
            ["health", "max_health", "movement", "radius", "active", "behavior"];
        let hash = |start: Hasher, custom: &CustomProperties| {
            let hashed = custom.iter().filter(|(name, _)| HASHED_PROPERTIES.contains(&name.as_str()));
            hashed.fold(start, |hasher, (name, value)| hasher.text(name).text(&value.to_string())).finish()
        };
        if let Who::Spawned { kind, .. } = who {
            let kind = content.kind(kind);
            return Definition {
                hash: hash(Hasher::default(), &kind.custom),
                home: None,
                properties: &kind.properties,
            };
        }
        let Who::Object(object) = who else {
            return Definition {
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
        Definition { hash, home: Some(object.tile), properties: &object.properties }
    }
}

/// The maps that are `left_out`, by name, will start afresh. The hero's never is.
pub fn capture(content: &Content, world: &World, left_out: &BTreeSet<&str>) -> Save {
    let World {
        // The rules belong to a run.
        rules: _,
        // These hold something only during a scene, when nothing is saved.
        transition: _,
        script: _,
        waits_without_input: _,
        save_is_due: _,
        battle: _,
        callers: _,
        // `World::maps` gives these.
        away: _,
        // These only let a clip or a fade play to its end.
        clip_timers: _,
        music_fade: _,
        is_lost,
        party,
        tick,
        rng,
        current,
        here,
        respawn_point,
        input,
        shots,
        puffs,
        search,
        camera,
        fade,
        effects,
        calls,
        memory,
        overrides,
        music,
        ended,
        background,
        spawn_counts,
        last_spawned,
        touching,
        hit_stop,
        grace,
        corpses,
        menu,
        fire_is_spent,
    } = world;
    let name = |who: &Who| name_of(content, *who);
    let mut held = Vec::new();
    for (map, state) in world.maps().enumerate() {
        for (index, object_state) in state.objects.iter().enumerate() {
            held.extend(
                object_state.held_by.map(|by| (name(&Who::Object(ObjectRef { map, index })), name(&by))),
            );
        }
    }
    let corpse = |Corpse { at, facing, sheet, age }: &Corpse| record::life::Remains {
        at: at.convert(),
        facing: facing.convert(),
        sheet: sheet.clone(),
        age: *age,
    };
    let mut hero = character(content, here, HERO);
    hero.body.pushed = input.turn_ticks;
    // Only the player's own menu can be open in a save, since a shop is part of a scene.
    let mut cursors = menu.iter().flat_map(|menu| menu.cursors()).map(|cursor| cursor as u32);
    let more = record::More {
        stage: super::effects::capture(content, effects),
        background: background
            .iter()
            .flatten()
            .map(|script| activity::capture_script(content, script))
            .collect(),
        born: content.kinds.iter().map(|kind| kind.name.clone()).zip(spawn_counts.iter().copied()).collect(),
        last_spawned: last_spawned.map(|(kind, number)| (content.kind(kind).name.clone(), number)),
        touching: touching.iter().map(name).collect(),
        held,
        others: calls.iter().map(|call| call.other.iter().map(name).collect()).collect(),
        hit_stop: *hit_stop,
        grace: *grace,
        hop: hero.life.hop.take(),
        bag: cursors.next(),
        submenus: cursors.collect(),
        is_lost: *is_lost,
        party: super::party::capture(content, party),
        fire_is_spent: *fire_is_spent,
        remains: corpses.iter().map(corpse).collect(),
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
        entry: respawn_point.convert(),
        pad: input.convert(),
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
        story: content.story.as_ref().map(|story| story.program.serialise(memory)),
        due: calls.iter().map(|own| call(content, own)).collect(),
        properties: overrides.iter().map(property).collect(),
        hero,
        maps: maps.map(|(own, state)| (own.name.clone(), map(content, own, state))).collect(),
        more,
    }
}

fn map(content: &Content, own: &Map, state: &MapState) -> record::Map {
    // The first two follow from the tiles and the properties.
    let MapState { terrain: _, objects: _, characters, tiles, due } = state;
    let tiles = tiles.iter().map(|(&(layer, at), placed)| record::Tile {
        layer: own.layers[layer].name.clone(),
        at: at.into(),
        tile: placed.as_ref().map(|placed| placed.name.clone()),
    });
    record::Map {
        characters: characters.npc_ids().map(|id| character(content, state, id)).collect(),
        crowd: characters.crowd().iter().map(|body| body.convert()).collect(),
        tiles: tiles.collect(),
        due: due.iter().map(|own| call(content, own)).collect(),
    }
}

fn character(content: &Content, map: &MapState, id: CharacterId) -> record::Character {
    let character = map.characters.get(id);
    // The first four, and the properties, follow from its definition and from what scripts have set.
    let Character { name: _, target: _, path: _, kind: _, who, properties, plan, walk, state } = character;
    let mut body = *map.characters.body(id);
    // A save keeps a swing's offset where a knock-back would be.
    if character.is_swing() {
        body.knockback = state.offset;
    }
    let definition = Definition::of(content, *who);
    record::Character {
        object: name_of(content, *who),
        design: definition.hash,
        home: definition.home.convert(),
        follows: character.follows(),
        in_wall: !map.terrain.is_open(body.tile),
        health: Health {
            first: definition.properties.first_health(),
            given: properties.health,
            full: properties.full_health(),
        },
        body: body.convert(),
        plan: plan.clone().convert(),
        life: activity::capture_state(content, state, *walk),
    }
}

/// No call has a `hook` here: a hook that is due begins within its tick, or waits behind a scene, when nothing is saved.
fn call(content: &Content, Call { knot, this, other: _, hook: _, far_map: _ }: &Call) -> record::Call {
    (knot.clone(), name_of(content, *this))
}
