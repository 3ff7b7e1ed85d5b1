//! The whole names by which maps say what blocks, what is overhead and where to start. Games of format 1 and their
//! replays depend on exactly these lists, so new names go in [`super::words`]. The manual's page on maps has the same
//! table.

use crate::content::key;
use crate::content::map::{Class, Depth};

/// Tile layers that only mark blocked cells. In `walkable` too, a tile means blocked.
const MARKER_LAYERS: [&str; 3] = ["collision", "collisions", "walkable"];
const SHAPE_LAYERS: [&str; 5] = ["collision", "collisions", "colliders", "obstacles", "walls"];
const OVERHEAD_LAYERS: [&str; 6] = ["foreground", "above", "aboveplayer", "over", "top", "alwaystop"];
/// The surest name is first. Plain `spawn` is left out, because it usually means monsters.
const STARTS: [&str; 6] = ["start", "playerstart", "startpoint", "startposition", "player", "spawnpoint"];
const CLASSES: [(&str, Class); 4] =
    [("npc", Class::Npc), ("door", Class::Door), ("sign", Class::Sign), ("trigger", Class::Trigger)];

/// A name without its letter case, spaces, dashes or underscores.
fn plain(name: &str) -> String {
    let mut plain = key(name);
    plain.retain(|letter| !is_gap(letter));
    plain
}

fn is_gap(letter: char) -> bool {
    matches!(letter, ' ' | '-' | '_')
}

/// Whether `plain(name)` is `wanted`. Every object is asked this several times, and most names need no copy.
fn is_plainly(name: &str, wanted: &str) -> bool {
    if !name.is_ascii() {
        return plain(name) == wanted;
    }
    let letters = name.trim().bytes().filter(|&letter| !is_gap(letter.into()));
    letters.map(|letter| letter.to_ascii_lowercase()).eq(wanted.bytes())
}

/// Drops the number from a name such as `Over2` or `top 3`.
fn unnumbered(name: &str) -> String {
    plain(name).trim_end_matches(|letter: char| letter.is_ascii_digit()).to_owned()
}

pub fn marks_walls(tile_layer: &str) -> bool {
    MARKER_LAYERS.contains(&unnumbered(tile_layer).as_str())
}

pub fn marks_start(tile_layer: &str) -> bool {
    is_plainly(tile_layer, "start")
}

pub fn holds_wall_shapes(object_layer: &str) -> bool {
    SHAPE_LAYERS.contains(&unnumbered(object_layer).as_str())
}

/// Accepts `trees_blocking`, but not `grass_nonblocking` or `grass_non_blocking`.
pub fn is_blocking(layer: &str) -> bool {
    key(layer).ends_with("_blocking") && !plain(layer).ends_with("nonblocking")
}

pub fn is_wall_class(class: &str) -> bool {
    is_plainly(class, "collision")
}

pub fn depth(layer: &str) -> Option<Depth> {
    match unnumbered(layer).as_str() {
        "fringe" => Some(Depth::Fringe),
        name => OVERHEAD_LAYERS.contains(&name).then_some(Depth::Foreground),
    }
}

/// How surely an object's name or class means the hero's start; lower is surer.
pub fn start_rank(word: &str) -> Option<usize> {
    STARTS.iter().position(|start| is_plainly(word, start))
}

pub fn class(class: &str, name: &str) -> Class {
    match CLASSES.iter().find(|(known, _)| *known == class) {
        Some((_, class)) => *class,
        None if start_rank(class).or(start_rank(name)).is_some() => Class::Start,
        None => Class::Other,
    }
}

pub fn class_names() -> Vec<&'static str> {
    CLASSES.iter().map(|(name, _)| *name).chain(["start"]).collect()
}
