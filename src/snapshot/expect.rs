//! Matches a case's `[expect]` table against part of the state.

use crate::content::key;
use crate::error::{Error, excerpt};
use serde_json::Value as Json;

/// Adds a line to `faults` for each value under `path` that is not as wanted.
pub fn compare(path: &str, wanted: &Json, found: &Json, faults: &mut Vec<String>) {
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
        _ if wanted == found => {}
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
