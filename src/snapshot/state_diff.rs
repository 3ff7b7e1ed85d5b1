//! Says how the state of a frame differs from that of its baseline.

use crate::content::HERO;
use crate::error::excerpt;
use serde_json::Value as Json;

const MOST_REASONS: usize = 8;
/// The fields that have a message of their own. Any other field gets a general one.
const DESCRIBED_FIELDS: [&str; 9] =
    ["tick", "map", "camera", "hash", "actors", "shots", "dialogue", "variables", "changes"];

/// Lists the differences, the likeliest causes first. A field that only one state has comes from another release, and
/// is skipped.
pub fn reasons(old: &Json, new: &Json) -> Vec<String> {
    let mut reasons = Vec::new();
    let differs = |field: &str| differ(old, new, field);
    if differs("map") {
        reasons.push(format!("the map is `{}`, and was `{}`", plain(&new["map"]), plain(&old["map"])));
    } else {
        actors(list(&old["actors"]), list(&new["actors"]), &mut reasons);
    }
    if differs("dialogue") {
        reasons.extend(dialogue(&old["dialogue"], &new["dialogue"]));
    }
    variables(&old["variables"], &new["variables"], &mut reasons);
    changes(list(&old["changes"]), list(&new["changes"]), &mut reasons);
    for field in new.as_object().into_iter().flat_map(|fields| fields.keys()) {
        if !DESCRIBED_FIELDS.contains(&field.as_str()) && differs(field) {
            reasons.push(format!("`{field}` is {}, and was {}", shown(&new[field]), shown(&old[field])));
        }
    }
    if differs("shots") {
        let [now, before] = [new, old].map(|state| list(&state["shots"]).len());
        reasons.push(match now == before {
            true => "the shots are in other places".to_owned(),
            false => format!("the shots in flight are {now}, and were {before}"),
        });
    }
    if differs("tick") {
        reasons.push(format!("it is tick {}, and was tick {}", new["tick"], old["tick"]));
    }
    if reasons.is_empty() && differs("camera") {
        reasons.push(format!(
            "the camera is at {}, and was at {}",
            pair(&new["camera"]),
            pair(&old["camera"])
        ));
    }
    if reasons.is_empty() {
        reasons.push(match differs("hash") {
            true => "the state differs, in more than a baseline has room for, such as the crowd".to_owned(),
            false => "the state is the same, so only the art changed".to_owned(),
        });
    }
    if reasons.len() > MOST_REASONS + 1 {
        let more = reasons.split_off(MOST_REASONS).len();
        reasons.push(format!("and {more} more things differ"));
    }
    reasons
}

fn differ(old: &Json, new: &Json, field: &str) -> bool {
    old.get(field).zip(new.get(field)).is_some_and(|(old, new)| old != new)
}

/// Compares the actors. Actors that share a name are paired in their order.
fn actors(old: &[Json], new: &[Json], reasons: &mut Vec<String>) {
    let mut unpaired: Vec<&Json> = old.iter().collect();
    for now in new {
        match unpaired.iter().position(|before| before["name"] == now["name"]) {
            Some(index) => actor(unpaired.remove(index), now, reasons),
            None => reasons.push(format!("{} is on {}, and was not there", subject(now), pair(&now["tile"]))),
        }
    }
    for before in unpaired {
        reasons.push(format!("{} is gone, and was on {}", subject(before), pair(&before["tile"])));
    }
}

fn actor(old: &Json, new: &Json, reasons: &mut Vec<String>) {
    let who = subject(new);
    let count = reasons.len();
    let differs = |field: &str| differ(old, new, field);
    if differs("active") {
        let word = |actor: &Json| if actor["active"] == true { "shown" } else { "hidden" };
        reasons.push(format!("{who} is {}, and was {}", word(new), word(old)));
    }
    if differs("tile") {
        reasons.push(format!("{who} is on {}, and was on {}", pair(&new["tile"]), pair(&old["tile"])));
    } else if differs("position") {
        let [now, before] = [new, old].map(|actor| pair(&actor["position"]));
        reasons.push(format!("{who} is at pixel {now}, and was at {before}"));
    } else if differs("facing") {
        reasons.push(format!("{who} faces {}, and faced {}", plain(&new["facing"]), plain(&old["facing"])));
    }
    if differs("health") {
        reasons.push(format!(
            "{who} has health {}, and had {}",
            shown(&new["health"]),
            shown(&old["health"])
        ));
    }
    let mut fields = new.as_object().into_iter().flat_map(|fields| fields.keys());
    if let Some(field) = fields.find(|field| differs(field)).filter(|_| reasons.len() == count) {
        reasons.push(format!(
            "the `{field}` of {who} is {}, and was {}",
            shown(&new[field]),
            shown(&old[field])
        ));
    }
}

fn dialogue(old: &Json, new: &Json) -> Option<String> {
    let line = |dialogue: &Json| match dialogue["speaker"].as_str() {
        _ if dialogue.is_null() => "closed".to_owned(),
        Some(speaker) => format!("\"{}: {}\"", excerpt(speaker), plain(&dialogue["text"])),
        None => format!("\"{}\"", plain(&dialogue["text"])),
    };
    if line(old) != line(new) {
        return Some(format!("the dialogue is {}, and was {}", line(new), line(old)));
    }
    if differ(old, new, "text") {
        return Some(format!("the dialogue {} ends otherwise than it did", line(new)));
    }
    differ(old, new, "choices")
        .then(|| format!("the choices are {}, and were {}", shown(&new["choices"]), shown(&old["choices"])))
}

fn variables(old: &Json, new: &Json, reasons: &mut Vec<String>) {
    for (name, now) in new.as_object().into_iter().flatten() {
        match old.get(name) {
            Some(before) if before == now => {}
            Some(before) => reasons.push(format!("`{name}` is {}, and was {}", shown(now), shown(before))),
            None => reasons.push(format!("`{name}` is {}, and was not declared", shown(now))),
        }
    }
    for (name, before) in old.as_object().into_iter().flatten().filter(|(name, _)| new.get(name).is_none()) {
        reasons.push(format!("`{name}` is not declared, and was {}", shown(before)));
    }
}

fn changes(old: &[Json], new: &[Json], reasons: &mut Vec<String>) {
    let by_subject = |changes: &[Json]| -> std::collections::BTreeMap<String, String> {
        let entry = |change: &Json| {
            let place = change["map"].as_str().map_or(String::new(), |map| format!(" on map `{map}`"));
            if change.get("layer").is_some() {
                let tile = pair(&change["tile"]);
                let layer = plain(&change["layer"]);
                return (format!("tile {tile} of layer `{layer}`{place}"), shown(&change["id"]));
            }
            let property = plain(&change["property"]);
            let object = plain(&change["object"]);
            (format!("the `{property}` of `{object}`{place}"), shown(&change["value"]))
        };
        changes.iter().map(entry).collect()
    };
    let mut old = by_subject(old);
    let new = by_subject(new);
    for (subject, now) in new {
        match old.remove(&subject) {
            Some(before) if before == now => {}
            Some(before) => reasons.push(format!("{subject} is {now}, and was {before}")),
            None => reasons.push(format!("{subject} is set to {now}, and was left alone")),
        }
    }
    for (subject, before) in old {
        reasons.push(format!("{subject} is left alone, and was set to {before}"));
    }
}

fn subject(actor: &Json) -> String {
    if actor["name"] == HERO { "the hero".to_owned() } else { format!("`{}`", plain(&actor["name"])) }
}

fn list(value: &Json) -> &[Json] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn pair(value: &Json) -> String {
    format!("{},{}", shown(&value[0]), shown(&value[1]))
}

fn plain(value: &Json) -> String {
    value.as_str().map_or_else(|| shown(value), excerpt)
}

fn shown(value: &Json) -> String {
    if value.is_null() { "none".to_owned() } else { excerpt(&value.to_string()) }
}
