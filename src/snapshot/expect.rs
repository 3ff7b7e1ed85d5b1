//! Matches a case's `[expect]` table against part of the state, and against the properties of objects.

use crate::content::key;
use crate::content::map::Class;
use crate::content::property::{Property, property_key};
use crate::error::{Error, excerpt};
use crate::game::Game;
use crate::sim::Sim;
use serde_json::Value as Json;
use unicode_normalization::UnicodeNormalization;

/// A line for each value of the game that is not as wanted.
pub fn unmet(wanted: &Json, game: &Game) -> Vec<String> {
    let mut faults = Vec::new();
    if *wanted != serde_json::json!({}) {
        let mut state: Json = serde_json::from_str(&game.state().to_json()).unwrap_or_default();
        for (name, fields) in wanted_of_actors(wanted) {
            add_properties(&mut state, game, name, fields, Reach::ThisMap);
        }
        for (name, fields) in entries(wanted) {
            if state.get(key(name)).is_none() {
                add_properties(&mut state, game, name, fields, Reach::AnyMap);
            }
        }
        compare("", wanted, &state, &mut faults);
    }
    faults
}

/// Where a character must be for the engine's properties to be read. Under `actors`, a case also checks that it is here.
#[derive(Clone, Copy, PartialEq)]
enum Reach {
    ThisMap,
    AnyMap,
}

fn entries(table: &Json) -> impl Iterator<Item = (&str, &Json)> {
    table.as_object().into_iter().flatten().map(|(name, own)| (name.as_str(), own))
}

/// Each name under `actors`, which may be a table or a list, with what is wanted of it.
fn wanted_of_actors(wanted: &Json) -> impl Iterator<Item = (&str, &Json)> {
    entries(wanted).filter(|(name, _)| key(name) == "actors").flat_map(|(_, actors)| {
        let listed = actors.as_array().into_iter().flatten();
        entries(actors).chain(listed.filter_map(|own| Some((own["name"].as_str()?, own))))
    })
}

/// Adds the wanted properties of an object to its entry among the state's actors. An object that has no entry gets one.
fn add_properties(state: &mut Json, game: &Game, name: &str, fields: &Json, reach: Reach) {
    let Some(actors) = state["actors"].as_array_mut() else { return };
    let mut index =
        actors.iter().position(|actor| key(actor["name"].as_str().unwrap_or_default()) == key(name));
    let map = game.sim.map();
    let is_here =
        index.is_some() || map.object_named(name).is_ok_and(|own| map.objects[own].class != Class::Npc);
    for (field, wanted) in fields.as_object().into_iter().flatten() {
        let property = property_key(field);
        let is_known = match Property::named(&property) {
            Some(_) => is_here || reach == Reach::AnyMap,
            None => is_authors_property(&game.sim, &property),
        };
        let is_in_state = index.is_some_and(|index| member(&actors[index], field).is_ok());
        let Some(value) = game.property(name, field).ok().filter(|_| is_known && !is_in_state) else {
            continue;
        };
        // A property has no fixed type: one that was never set is 0 and false, and a fraction is kept as text.
        let is_met = match wanted {
            Json::Bool(flag) => value.as_bool() == Some(*flag),
            Json::Number(number) => value.as_number() == number.as_f64(),
            _ => *wanted == value.to_string(),
        };
        let index = *index.get_or_insert_with(|| {
            actors.push(serde_json::json!({ "name": name }));
            actors.len() - 1
        });
        actors[index][field] = if is_met { wanted.clone() } else { value.to_json() };
    }
}

/// Whether the game has a property of this name anywhere. Any other name reads as 0, which would hide a misspelling.
fn is_authors_property(sim: &Sim, name: &str) -> bool {
    let content = &sim.content;
    let of_objects = content.maps.iter().flat_map(|map| &map.objects).map(|object| &object.custom);
    let lines = content.story.iter().flat_map(|story| &story.texts).flat_map(|text| text.lines());
    let mut words = lines
        .filter(|line| line.contains(">>>") || line.contains("get("))
        .flat_map(|line| line.split(|letter: char| !letter.is_alphanumeric() && letter != '_'));
    sim.world.overrides.keys().any(|(_, own)| own == name)
        || of_objects
            .chain(content.kinds.iter().map(|kind| &kind.custom))
            .any(|custom| custom.contains_key(name))
        || words.any(|word| property_key(word) == name)
}

/// Adds a line to `faults` for each value under `path` that is not as wanted.
fn compare(path: &str, wanted: &Json, found: &Json, faults: &mut Vec<String>) {
    let inner = |name: &dyn std::fmt::Display| {
        if path.is_empty() { name.to_string() } else { format!("{path}.{name}") }
    };
    match (wanted, found) {
        (Json::Object(fields), Json::Object(_) | Json::Array(_)) => {
            for (name, wanted) in fields {
                match member(found, name) {
                    Ok(found) => compare(&inner(name), wanted, found, faults),
                    Err(error) => faults.push(format!(
                        "{}: {}",
                        inner(name),
                        error.to_string().replace("\n  help:", ";")
                    )),
                }
            }
        }
        // `[[expect.actors]]` with a `name` in each.
        (Json::Array(actors), Json::Array(_))
            if path == "actors"
                && !actors.is_empty()
                && actors.iter().all(|actor| actor["name"].is_string()) =>
        {
            for actor in actors {
                compare(
                    path,
                    &serde_json::json!({ actor["name"].as_str().unwrap_or_default(): actor }),
                    found,
                    faults,
                );
            }
        }
        (Json::Array(wanted), Json::Array(found))
            if wanted.len() == found.len() && wanted.iter().any(Json::is_object) =>
        {
            for (index, (wanted, found)) in wanted.iter().zip(found).enumerate() {
                compare(&inner(&index), wanted, found, faults);
            }
        }
        // TOML has no null.
        (_, Json::Null) if *wanted == false || *wanted == "none" => {}
        // An accent may be part of its letter or follow it, and the two look the same.
        _ if wanted.to_string().nfc().eq(found.to_string().nfc()) => {}
        _ => faults.push(format!(
            "{path} is {}, expected {}",
            excerpt(&found.to_string()),
            excerpt(&wanted.to_string())
        )),
    }
}

/// Whether there is any value to compare, however deep in tables and in lists of them.
pub fn has_value(wanted: &Json) -> bool {
    match wanted {
        Json::Object(fields) => fields.values().any(has_value),
        // An actor's `name` only says which one is meant.
        Json::Array(items) if !items.is_empty() => items.iter().any(|item| match item {
            Json::Object(fields) => fields.iter().any(|(name, value)| name != "name" && has_value(value)),
            _ => true,
        }),
        _ => true,
    }
}

/// A field by its key, or an actor by its name.
fn member<'a>(found: &'a Json, name: &str) -> Result<&'a Json, Error> {
    let named =
        found.as_array().into_iter().flatten().filter_map(|item| Some((item["name"].as_str()?, item)));
    let members: Vec<(&str, &Json)> = found
        .as_object()
        .into_iter()
        .flatten()
        .map(|(name, value)| (name.as_str(), value))
        .chain(named)
        .collect();
    let exact = members.iter().find(|(own, _)| *own == name);
    let alike =
        exact.or_else(|| members.iter().find(|(own, _)| key(own) == key(name))).map(|(_, value)| *value);
    let actor = || found.get("actors").and_then(|actors| member(actors, name).ok());
    alike.or_else(actor).ok_or_else(|| {
        Error::unknown(
            if found.is_array() { "actor" } else { "key" },
            name,
            members.iter().map(|(name, _)| name),
        )
    })
}
