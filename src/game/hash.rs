//! The hash of the documented values, which replays store.
//! It takes them one by one, in an order that never changes; a field added later stays out of it.

use super::state::{CROWD, ScriptChange, changes, shots};
use crate::math::Hasher;
use crate::sim::{Body, Dialogue, Sim};

/// Each actor, variable and change is hashed alone and then summed, which is cheap for a million and needs no order.
pub fn hash(sim: &Sim) -> u64 {
    let world = &sim.world;
    let here = &sim.world.here;
    let start = Hasher::default();
    let sum = |hashers: &mut dyn Iterator<Item = Hasher>| {
        hashers.fold(0, |sum: u64, hasher| sum.wrapping_add(hasher.finish()))
    };
    let body = |name: Hasher, body: &Body| {
        let health = body.health.map_or(0, |health| u64::from(health) + 1);
        let flags = [body.facing as u8, body.frame(), body.is_moving().into(), body.active.into()];
        name.pair(sim.footprint(body.at))
            .pair(body.tile)
            .number(health << 32 | u64::from(u32::from_le_bytes(flags)))
    };
    let named =
        sum(&mut here.characters.iter().map(|(own, character)| body(start.text(&character.name), own)));
    let crowd_name = start.text(CROWD);
    let crowd = (1..)
        .zip(here.characters.crowd())
        .fold(named, |sum, (number, own)| sum.wrapping_add(body(crowd_name.number(number), own).finish()));
    let dialogue = |dialogue: &Dialogue| {
        let line =
            start.text(dialogue.speech.speaker.as_deref().unwrap_or_default()).text(&dialogue.speech.text);
        dialogue.choices().iter().fold(line, |hasher, choice| hasher.text(choice)).finish()
    };
    let change = |change: ScriptChange| match change {
        ScriptChange::Tile { map, layer, tile, id } => {
            start.text(&map).text(&layer).pair(tile).text(&id.unwrap_or_default())
        }
        ScriptChange::Property { map, object, property, value } => {
            start.text(&map.unwrap_or_default()).text(&object).text(&property).text(&value.0.to_string())
        }
    };
    super::party_state::hash(sim, start)
        .number(world.tick)
        .text(&sim.map().name)
        .pair(sim.camera())
        .number(crowd)
        .number(sum(&mut shots(sim).map(|position| start.pair(position))))
        .number(world.dialogue().map_or(0, dialogue))
        .number(sum(&mut sim.variables().map(|(name, value)| start.text(name).text(&value.to_string()))))
        .number(sum(&mut changes(sim).map(change)))
        .number(world.ended.into())
        .finish()
}
