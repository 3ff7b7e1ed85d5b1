//! Migrates saves of format 1. They hold less of each character's definition, and name places in the story by position.

use super::record::{self, Body, Health, Map, Name, Plan, Save, Value};
use crate::content::Content;
use crate::ink;
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Character {
    object: Name,
    design: u64,
    full_health: Option<u16>,
    body: Body,
    plan: Plan,
}

pub fn migrate(old: Save<Character, ink::SavedInFormat1>, content: &Content) -> Save {
    let health = old.properties.iter().filter(|property| ["health", "max_health"].contains(&&*property.name));
    let health: std::collections::BTreeMap<_, _> =
        health.map(|property| ((&property.object, property.name.as_str()), &property.value)).collect();
    let character = |Character { object, design, full_health, body, plan }| {
        // Once a script has given health, what the author gave is no longer known.
        let first = full_health.filter(|_| !health.contains_key(&(&object, "health")));
        let full = match health.get(&(&object, "max_health")) {
            Some(Value::Int(most)) => u16::try_from(*most).ok(),
            _ => first,
        };
        let health = Health { first, given: full_health, full };
        record::Character {
            object,
            design,
            home: None,
            // That release had no `put`, so only a follower could be on another map.
            follows: true,
            in_wall: true,
            health,
            body,
            plan,
            life: Default::default(),
        }
    };
    let map = |Map { characters, crowd, tiles, due }: Map<Character>| Map {
        characters: characters.into_iter().map(character).collect(),
        crowd,
        tiles,
        due,
    };
    Save {
        tilewalk_save: 2,
        hero: character(old.hero),
        maps: old.maps.into_iter().map(|(name, own)| (name, map(own))).collect(),
        game: old.game,
        map: old.map,
        tick: old.tick,
        dice: old.dice,
        entry: old.entry,
        pad: old.pad,
        shots: old.shots,
        puffs: old.puffs,
        search: old.search,
        camera: old.camera,
        fade: old.fade,
        music: old.music,
        ended: old.ended,
        story: old.story.zip(content.story.as_ref()).map(|(kept, story)| story.program.migrate(&kept)),
        due: old.due,
        properties: old.properties,
        more: Default::default(),
    }
}
