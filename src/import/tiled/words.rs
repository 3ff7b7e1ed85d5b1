//! Finds walls, roofs and starts by the words within names and properties, as in `treeCollisions`. This adds to the
//! whole names of [`super::conventions`]. The manual's page on maps has the same lists.

use crate::content::key;
use crate::content::value::{CustomProperties, Value};
use crate::import::words::{self, Digits};

pub type WordList = &'static [&'static str];

/// The stems of "collide" and "collision", also as they are misspelt and in other languages.
const COLLISION_STEMS: WordList =
    &["collis", "collid", "colisi", "colisa", "colisã", "coliso", "colisõ", "colid", "kollis"];
/// More words for a layer that only marks walls.
const MARKS: WordList = &["boundary", "boundaries", "hitbox", "hitboxes", "coll", "colls"];
#[rustfmt::skip]
const SOLIDS: WordList = &[
    "solid", "solids", "obstacle", "obstacles", "obstaculo", "obstaculos", "obstruction", "obstructions", "blocked",
    "blocking", "blocker", "blockers", "barrier", "barriers", "impassable", "impassible", "unpassable", "unwalkable",
    "nonwalkable", "notwalkable", "nowalk",
];
/// A shape of such a name is a wall, but tiles may be just the picture of one.
#[rustfmt::skip]
const WALLS: WordList = &[
    "wall", "walls", "border", "borders", "mur", "murs", "muro", "muros", "pared", "paredes", "parede", "limites",
];
#[rustfmt::skip]
const COLLIDES: WordList = &[
    "collide", "collides", "collided", "collider", "colliders", "colliding", "collidable", "collideable", "collidables",
    "collision", "collisions", "colision", "colisiones", "colisao", "colide", "colides", "colider",
    "kollision", "block", "blocks",
];
const WALKABLE: WordList = &["walkable", "passable", "traversable", "canwalk", "canpass"];
/// What may stand beside a word without changing its sense, as in `isSolid` and `blocksMovement`.
#[rustfmt::skip]
pub const FILLERS: WordList = &[
    "is", "has", "can", "ge", "tile", "tiles", "movement", "move", "player", "static", "map", "world", "layer", "object",
    "objects", "box", "rect", "shape", "area", "invisible", "enabled",
];
const NEGATIONS: WordList = &["no", "non", "not", "un", "without", "sans", "sin", "sem"];
const SENSORS: WordList = &["sensor", "sensors", "trigger", "triggers"];
/// A layer such as `enemy collisions` is no wall to the hero.
#[rustfmt::skip]
const OTHERS: WordList = &[
    "enemy", "enemies", "monster", "monsters", "mob", "mobs", "npc", "npcs", "camera", "bullet", "bullets", "projectile",
    "projectiles", "light", "lights", "portal", "portals", "warp", "warps", "exit", "exits", "spawn", "spawns",
];
/// With one of these, a layer is about walls without being them: `wall shadows`, `upperWalls`.
#[rustfmt::skip]
const TRIMMINGS: WordList = &[
    "top", "tops", "upper", "shadow", "shadows", "deco", "decor", "decoration", "decorations", "detail", "details", "back",
    "background", "bg", "floor", "floors", "ground", "grass", "path", "road",
];
#[rustfmt::skip]
const ROOFS: WordList = &[
    "above", "over", "overlay", "overlays", "overhead", "overhang", "overhangs", "foreground", "fg", "roof", "roofs",
    "rooftop", "rooftops", "canopy", "canopies", "treetop", "treetops", "aboveplayer", "overplayer", "alwaystop",
    "alwaysfront", "ontop", "walkbehind",
];
/// These mean a roof only with nothing but [`FILLERS`] beside them: `Terrain Top` is none.
const LONE_ROOFS: WordList = &["top", "tops", "front", "infront"];
/// `Above ground` and `floor overlay` lie under the characters.
const GROUNDS: WordList = &[
    "ground",
    "floor",
    "terrain",
    "grass",
    "water",
    "path",
    "background",
    "world",
    "below",
    "under",
    "game",
];
const HEROES: WordList = &["player", "hero", "joueur", "jugador", "jogador", "spieler"];
const BEGINNINGS: WordList = &["start", "starting", "spawn", "spawns", "spawner", "spawning"];
#[rustfmt::skip]
const PLACES: WordList = &[
    "point", "points", "pos", "position", "location", "marker", "default", "initial", "main", "layer", "map", "is", "here",
];
/// Properties whose value may say what a thing is, as in `tile_flag=SOLID`.
const KINDS: WordList =
    &["type", "kind", "class", "flag", "flags", "tag", "tags", "name", "category", "body"];

/// Splits a name into its words, in lower case.
pub fn split(name: &str) -> Vec<String> {
    words::split(name, Digits::Dropped).into_iter().map(key).collect()
}

/// Whether a name has one of `list` as a word, or as two words run together.
pub fn has(words: &[String], list: WordList) -> bool {
    words.iter().any(|word| list.contains(&word.as_str()))
        || words.windows(2).any(|pair| list.contains(&pair.concat().as_str()))
}

/// Whether a name is nothing but words of `needed`, at least one, and of `allowed`. It needs no gaps, since
/// classes and properties have lost their capitals.
pub fn is_made_of(name: &str, needed: &[WordList], allowed: &[WordList]) -> bool {
    const LONGEST: usize = 64;
    if name.len() > LONGEST {
        return false;
    }
    let mut letters = key(name);
    letters.retain(char::is_alphabetic);
    let mut rest = letters.as_str();
    let mut found = false;
    while !rest.is_empty() {
        let known = needed.iter().chain(allowed).flat_map(|list| list.iter());
        let Some(word) = known
            .filter(|word| word.bytes().next() == rest.bytes().next() && rest.starts_with(**word))
            .max_by_key(|word| word.len())
        else {
            return false;
        };
        found |= needed.iter().any(|list| list.contains(word));
        rest = &rest[word.len()..];
    }
    found
}

fn is_collision(word: &str) -> bool {
    let stem = COLLISION_STEMS.iter().find_map(|stem| word.find(stem));
    stem.is_some_and(|at| !NEGATIONS.contains(&&word[..at]))
}

/// What a layer's name says of walls.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Walls {
    #[default]
    Unsaid,
    /// A name such as `Walls`. The tiles may be only the picture of walls, and block in some other way or not at all.
    Likely,
    /// A name such as `Obstacles`. The tiles block, and are drawn.
    Solid,
    /// A name such as `Collision`. The tiles block, and may be marks that should not be drawn.
    Marked,
}

/// Whether a layer's name denies that it stops the hero, as `NoCollision` and `EnemyCollision` do.
pub fn is_no_wall(layer: &str) -> bool {
    let words = split(layer);
    has(&words, NEGATIONS) || has(&words, SENSORS) || has(&words, OTHERS)
}

pub fn walls(layer: &str) -> Walls {
    let words = split(layer);
    if is_made_of(layer, &[SOLIDS], &[FILLERS]) {
        Walls::Solid
    } else if is_no_wall(layer) {
        Walls::Unsaid
    } else if words.iter().any(|word| is_collision(word)) || has(&words, MARKS) {
        Walls::Marked
    } else if has(&words, SOLIDS) && !has(&words, &["background", "color", "colour", "floor", "ground"]) {
        Walls::Solid
    } else if has(&words, WALLS) && !has(&words, TRIMMINGS) && !has(&words, ROOFS) {
        Walls::Likely
    } else {
        Walls::Unsaid
    }
}

pub fn is_walkable(layer: &str) -> bool {
    is_made_of(layer, &[WALKABLE], &[])
}

pub fn is_roof(layer: &str) -> bool {
    let words = split(layer);
    let is_named = has(&words, ROOFS) || is_made_of(layer, &[LONE_ROOFS], &[FILLERS]);
    let is_ground = has(&words, GROUNDS) && !has(&words, &["foreground"]);
    is_named && !is_ground && !has(&words, NEGATIONS) && walls(layer) == Walls::Unsaid
}

/// Whether the properties of a layer put it over the characters.
pub fn says_roof(custom: &CustomProperties) -> bool {
    custom.iter().any(|(name, value)| value.as_bool() == Some(true) && is_made_of(name, &[ROOFS], &[FILLERS]))
}

/// Whether the name or class of an object or a tile is a word for a wall, and no more than that.
pub fn is_wall(name: &str) -> bool {
    let core = [COLLIDES, MARKS, SOLIDS, WALLS];
    // A `block` is as often a thing to push, or a piece of floor.
    is_made_of(name, &core, &[FILLERS]) && !is_made_of(name, &[&["block", "blocks"]], &[FILLERS])
}

/// Whether properties say that a thing blocks, or that it does not.
pub fn says_wall(custom: &CustomProperties) -> Option<bool> {
    let mut said = None;
    for (name, value) in custom {
        let text = value.to_string();
        let names_a_wall = || text.split([',', '|', ';']).any(is_wall);
        let blocks = if is_made_of(name, &[COLLIDES, SOLIDS, &["wall"]], &[FILLERS]) {
            // Old versions of Tiled had no types for properties, so one with an empty value counts as true.
            let is_set = ["", "full", "all"].contains(&key(&text).as_str()) || names_a_wall();
            value.as_bool().or(is_set.then_some(true))
        } else if is_made_of(name, &[WALKABLE], &[FILLERS]) {
            value.as_bool().map(|walkable| !walkable)
        } else {
            (is_made_of(name, &[KINDS], &[FILLERS, COLLIDES]) && names_a_wall()).then_some(true)
        };
        said = said.max(blocks);
    }
    said
}

/// Whether a shape is a sensor, which notices what enters it and stops nothing.
pub fn is_sensor(name: &str, class: &str, custom: &CustomProperties) -> bool {
    let says = |(name, value): (&String, &Value)| {
        (value.as_bool() == Some(true) && is_made_of(name, &[SENSORS], &[FILLERS]))
            || (KINDS.contains(&name.as_str()) && SENSORS.contains(&key(&value.to_string()).as_str()))
    };
    has(&split(name), SENSORS) || SENSORS.iter().any(|word| class.contains(word)) || custom.iter().any(says)
}

/// Whether a layer is for monsters, lights or the like, whose objects are neither walls nor the start.
pub fn holds_others(layer: &str) -> bool {
    let words = split(layer);
    (has(&words, OTHERS) && !is_spawn(layer) && !is_start(layer)) || has(&words, SENSORS)
}

/// Accepts such names as `PlayerSpawn`, `hero_start`, `player1` and `starting position`.
pub fn is_start(name: &str) -> bool {
    is_made_of(name, &[HEROES, &["start", "starting"]], &[BEGINNINGS, PLACES])
}

/// Accepts such names as `Spawn`, which marks the hero's start only if nothing else does.
pub fn is_spawn(name: &str) -> bool {
    is_made_of(name, &[&["spawn", "spawns", "spawning"]], &[PLACES])
}

/// Accepts such properties as `type=player` and `playerStart=true`.
pub fn says_start(custom: &CustomProperties) -> bool {
    custom.iter().any(|(name, value)| match value {
        Value::Text(text) if is_made_of(name, &[KINDS], &[FILLERS, &["entity", "spawn"]]) => is_start(text),
        _ => *value == Value::Bool(true) && is_start(name),
    })
}

/// Whether a tileset's name, such as `collision` or `meta`, says that it only marks cells.
pub fn holds_marks(tileset: &str) -> bool {
    let words = split(tileset);
    words.iter().any(|word| is_collision(word)) || has(&words, &["meta", "debug", "marker", "markers"])
}
