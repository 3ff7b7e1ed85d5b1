//! The value that a property has now.

use crate::content::properties::Behavior;
use crate::content::property::Property;
use crate::content::value::Value;
use crate::math::Vec2;
use crate::sim::properties::PLACE_PROPERTIES;
use crate::sim::{Sim, Who};

/// A property that was never set reads as 0, which ink takes for false.
pub fn get(sim: &Sim, who: Who, name: String) -> Value {
    let Sim { world, content, .. } = sim;
    let found = world.find(who).map(|(map, id)| (&world.map(map).characters, id));
    let body_and_character = found.map(|(characters, id)| (characters.body(id), characters.get(id)));
    let object = if let Who::Object(object) = who { Some(content.object(object)) } else { None };
    let is_own = body_and_character.is_some() && content.own_words.has_on_character(&name)
        || content.own_words.has(&name);
    let live = body_and_character.filter(|_| !is_own).and_then(|(body, character)| match name.as_str() {
        "health" => Some(Value::Int(body.health.unwrap_or(0).into())),
        "active" => Some(Value::Bool(body.active)),
        _ => character.properties.get(&name),
    });
    let kind = body_and_character.and_then(|(_, character)| character.kind).map(|kind| content.kind(kind));
    // The type is guessed, since in Tiled a number is easily left with the type of text.
    let written = || {
        let custom =
            if who == Who::Hero { Some(&content.hero_custom) } else { object.map(|object| &object.custom) };
        // What the hero has of the engine's properties is live, and has been read above.
        let own = custom
            .and_then(|custom| custom.get(&name))
            .filter(|_| who != Who::Hero || Property::named(&name).is_none());
        own.or(kind.and_then(|kind| kind.custom.get(&name))).map(|value| Value::guess(&value.to_string()))
    };
    let implied = || {
        let tile = body_and_character.map(|(body, _)| body.tile).or(object.map(|object| object.tile))?;
        match name.as_str() {
            "solid" if is_own => Some(Value::Bool(false)),
            _ if is_own => None,
            "x" => Some(Value::Int(tile.x)),
            "y" => Some(Value::Int(tile.y)),
            "name" => object
                .map(|own| &own.name)
                .or(body_and_character.map(|(_, character)| &character.name))
                .cloned()
                .map(Value::Text),
            "kind" => Some(Value::Text(kind.map_or(String::new(), |kind| kind.name.clone()))),
            "angle" => body_and_character.map(|(body, character)| {
                let flies = character.properties.behavior == Behavior::Fly && body.velocity != Vec2::ZERO;
                Value::Int(if flies { body.velocity } else { body.facing.times(1) }.angle())
            }),
            "facing" => body_and_character.map(|(body, _)| Value::Text(body.facing.name().to_owned())),
            "active" | "solid" => object?.properties.get(&name),
            _ => None,
        }
    };
    let real = || {
        implied().filter(|_| {
            body_and_character.is_some()
                && PLACE_PROPERTIES.contains(&&*name)
                && world.rules.places_are_live()
        })
    };
    live.or_else(real)
        .or_else(|| world.overrides.get(&(who, name.clone())).cloned())
        .or_else(written)
        .or_else(implied)
        .unwrap_or(Value::Int(0))
}
