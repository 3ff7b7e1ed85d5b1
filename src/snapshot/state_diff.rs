//! Says how the state of a frame differs from that of its baseline.

use super::art::Kind;
use super::causes::Causes;
use crate::content::HERO;
use crate::error::excerpt;
use crate::sim::SCREEN;
use serde_json::Value as Json;

const MOST_REASONS: usize = 8;
/// The fields that have a message of their own. Any other field gets a general one.
const DESCRIBED_FIELDS: [&str; 9] =
    ["tick", "map", "camera", "hash", "actors", "shots", "dialogue", "variables", "changes"];

/// Says in a few lines how the state bears on a frame that has changed.
pub fn reasons(old: &Json, new: &Json, causes: &Causes) -> Vec<String> {
    let mut reasons = differences(old, new, causes);
    let is_same = reasons.is_empty() && !differ(old, new, "hash");
    if causes.is_only_art() {
        let prefix = if is_same { "the state is the same, so " } else { "" };
        return vec![format!("{prefix}only the art changed")];
    }
    if is_same {
        reasons.push("the state is the same".to_owned());
    } else if reasons.is_empty() && !causes.is_complete {
        reasons.push(
            "the state differs only off the screen, or in more of a crowd than a baseline holds".to_owned(),
        );
    }
    shorten(&mut reasons);
    reasons
}

pub fn shorten(reasons: &mut Vec<String>) {
    if reasons.len() > MOST_REASONS + 1 {
        let more = reasons.split_off(MOST_REASONS).len();
        reasons.push(format!("and {more} more things differ"));
    }
}

/// Lists the differences, the likeliest causes first, and leaves out those that cannot be seen. A field that only one
/// state has comes from another release, and is skipped.
pub fn differences(old: &Json, new: &Json, causes: &Causes) -> Vec<String> {
    let mut reasons = Vec::new();
    let differs = |field: &str| differ(old, new, field);
    if differs("map") {
        reasons.push(format!("the map is `{}`, and was `{}`", plain(&new["map"]), plain(&old["map"])));
    } else {
        let is_cause = |actor: &Json| {
            // A spawned actor is named `KIND:N`, and is a cause under the name of its kind.
            let name = actor["name"].as_str().unwrap_or_default();
            let names = [Some(name), name.rsplit_once(':').map(|(kind, _)| kind)];
            causes.known.keys().any(|cause| cause.kind == Kind::Object && names.contains(&Some(&cause.name)))
        };
        let matters = |state: &Json, actor: &Json| {
            is_cause(actor) || actor["name"] == HERO || (!causes.is_complete && is_on_screen(state, actor))
        };
        actors(
            list(&old["actors"]),
            list(&new["actors"]),
            |own| matters(old, own),
            |own| matters(new, own),
            &mut reasons,
        );
    }
    // Words that have not been typed out yet change no pixel.
    if differs("dialogue") && (!causes.is_complete || causes.names().any(|name| name == "dialogue")) {
        reasons.extend(dialogue(&old["dialogue"], &new["dialogue"]));
    }
    variables(&old["variables"], &new["variables"], &mut reasons);
    changes(list(&old["changes"]), list(&new["changes"]), &new["map"], &mut reasons);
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
    reasons
}

fn is_on_screen(state: &Json, actor: &Json) -> bool {
    /// A figure reaches about this far from the corner of its footprint.
    const REACH: f64 = 64.0;
    let is_near = |axis: usize, size: i32| {
        let number = |pair: &Json| pair[axis].as_f64().unwrap_or_default();
        (-REACH..f64::from(size) + REACH).contains(&(number(&actor["position"]) - number(&state["camera"])))
    };
    actor["active"] == true && is_near(0, SCREEN.x) && is_near(1, SCREEN.y)
}

fn differ(old: &Json, new: &Json, field: &str) -> bool {
    old.get(field).zip(new.get(field)).is_some_and(|(old, new)| old != new)
}

/// Compares the actors that mattered before or matter now. Actors that share a name are paired in their order.
fn actors(
    old: &[Json],
    new: &[Json],
    mattered: impl Fn(&Json) -> bool,
    matters: impl Fn(&Json) -> bool,
    reasons: &mut Vec<String>,
) {
    let mut unpaired: Vec<&Json> = old.iter().collect();
    for now in new {
        let index = unpaired.iter().position(|before| before["name"] == now["name"]);
        match index.map(|index| unpaired.remove(index)) {
            Some(before) if mattered(before) || matters(now) => actor(before, now, reasons),
            None if matters(now) => {
                reasons.push(format!("{} is on {}, and was not there", subject(now), pair(&now["tile"])))
            }
            _ => {}
        }
    }
    for before in unpaired.into_iter().filter(|before| mattered(before)) {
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
    let [before, now] = [old, new].map(|dialogue| dialogue["text"].as_str().unwrap_or_default());
    let text = |dialogue: &Json| from_difference(dialogue["text"].as_str().unwrap_or_default(), before, now);
    let line = |dialogue: &Json| match dialogue["speaker"].as_str() {
        _ if dialogue.is_null() => "closed".to_owned(),
        Some(speaker) => format!("\"{}: {}\"", excerpt(speaker), text(dialogue)),
        None => format!("\"{}\"", text(dialogue)),
    };
    if line(old) != line(new) {
        return Some(format!("the dialogue is {}, and was {}", line(new), line(old)));
    }
    differ(old, new, "choices")
        .then(|| format!("the choices are {}, and were {}", shown(&new["choices"]), shown(&old["choices"])))
}

/// An excerpt of `text` that holds the place at which two lines first differ.
fn from_difference(text: &str, before: &str, now: &str) -> String {
    const LEAD: usize = 40;
    let shared = before.chars().zip(now.chars()).take_while(|(before, now)| before == now).count();
    if before == now || shared <= LEAD + LEAD / 2 {
        return excerpt(text);
    }
    format!("...{}", excerpt(&String::from_iter(text.chars().skip(shared - LEAD))))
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

/// Compares what scripts have changed on this `map`, and on what belongs to no map.
fn changes(old: &[Json], new: &[Json], map: &Json, reasons: &mut Vec<String>) {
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
        changes.iter().filter(|change| change["map"].is_null() || change["map"] == *map).map(entry).collect()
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
