//! Looser guesses at walls and roofs: misspelt names, other languages, and layers named after what they outline.
//!
//! Only a bare map follows them. A game's walls must stay where its author tested them, so a game gets a warning.

use super::element::Element;
use super::words::{self, FILLERS, Walls, WordList};

/// Words for a layer that marks walls, with doubled letters written once. One more slip is allowed in each.
#[rustfmt::skip]
const MARKS: WordList = &[
    "colision", "colisions", "colider", "coliders", "colidable", "colisor", "colisores", "kolision", "kolizja", "colisione",
    "boundary", "boundaries", "florblocks",
];
#[rustfmt::skip]
const SOLIDS: WordList = &[
    "obstacle", "obstacles", "ostacoli", "obstaculos", "hindernis", "hindernise", "bloquant", "bloquantes", "bloqueos",
    "bloqueio", "impasable", "cantpas", "canotpas", "cantwalk", "barieres",
];
/// The words for collisions and obstacles in scripts whose words this module cannot split or compare.
const FOREIGN: WordList = &["碰撞", "障碍", "衝突", "当たり判定", "충돌", "коллиз", "препятств"];
/// Things that nobody walks through.
#[rustfmt::skip]
const SCENERY: WordList = &[
    "tree", "trees", "fence", "fences", "hedge", "hedges", "cliff", "cliffs", "mountain", "mountains", "houses",
    "building", "buildings", "water", "lake", "river", "pond", "arbres", "batiments", "arboles", "casas", "wände",
];
/// Things whose outlines block, though tiles of such a name may be only an ornament.
#[rustfmt::skip]
const FURNITURE: WordList = &[
    "table", "tables", "chair", "chairs", "desk", "desks", "bed", "beds", "counter", "counters", "shelf", "shelves",
    "bookshelf", "bookshelves", "sofa", "sofas", "bench", "benches", "furniture", "meubles", "crate", "crates", "barrel",
    "barrels", "pillar", "pillars", "statue", "statues", "trunk", "trunks", "rock", "rocks", "bounds", "limits", "blocks",
];
/// Shapes under these names do something other than block.
#[rustfmt::skip]
const ZONES: WordList = &[
    "interact", "interaction", "interactions", "zone", "zones", "door", "doors", "teleport", "teleports", "event", "events",
    "transition", "transitions", "dialog", "dialogs", "dialogue", "grass", "item", "items", "room", "rooms", "stairs",
];
/// What Tiled calls a new object layer, in several languages, and other names that say nothing.
#[rustfmt::skip]
const UNTITLED: WordList = &[
    "object", "objects", "shapes", "calquedobjets", "capadeobjetos", "camadadeobjetos", "objektebene",
];
#[rustfmt::skip]
const ROOFS: WordList = &[
    "upmost", "uppermost", "topmost", "treeleaves", "treeleaf", "treesleaves", "treecrown", "treecrowns", "treeup", "treestop",
    "toptrees", "buildingup", "buildingtop", "housetop", "topassets", "ceiling", "toit", "toits", "dessus", "techo", "techos",
    "tejado", "tejados", "encima", "telhado", "telhados", "dach", "vordergrund", "premierplan", "forground",
];

/// Gives a name's words and each pair of them run together, with doubled letters written once.
fn spellings(name: &str) -> Vec<String> {
    let words = words::split(name);
    let pairs = words.windows(2).map(<[String]>::concat);
    let single = |word: String| {
        let mut letters: Vec<char> = word.chars().collect();
        letters.dedup();
        String::from_iter(letters)
    };
    words.iter().cloned().chain(pairs).filter(|word| (6..=16).contains(&word.len())).map(single).collect()
}

fn is_within_a_slip(word: &str, known: &str) -> bool {
    // One slip leaves an end of a long word as it was, which is much quicker to compare.
    let shares_an_end =
        word.bytes().next() == known.bytes().next() || word.bytes().last() == known.bytes().last();
    shares_an_end
        && word.len().abs_diff(known.len()) <= char::MAX.len_utf8()
        && strsim::osa_distance(word, known) <= 1
}

/// Whether a layer holds only shapes with no name, class or property, which can do nothing but block.
fn has_plain_shapes(layer: &Element) -> bool {
    let is_plain = |object: &Element| {
        let has_area =
            object.get("width").is_some_and(|width| width != "0") || object.child("polygon").is_some();
        let is_more =
            ["gid", "template"].iter().any(|key| object.get(key).is_some()) || object.child("text").is_some();
        has_area
            && !is_more
            && object.name().is_empty()
            && object.class().is_empty()
            && object.custom().is_empty()
    };
    layer.child("object").is_some() && layer.all("object").all(is_plain)
}

/// Whether a layer is one of plain shapes, and its name gives them no other purpose. Most such layers are walls.
pub fn has_idle_shapes(layer: &Element) -> bool {
    let name = layer.name();
    has_plain_shapes(layer) && !words::is_no_wall(name) && !words::has(&words::split(name), ZONES)
}

pub fn is_scenery(name: &str) -> bool {
    words::is_made_of(name, &[SCENERY], &[FILLERS, &["and"]])
}

/// Guesses what a layer says of walls when [`words::walls`] finds nothing in its name.
pub fn walls(layer: &Element) -> Walls {
    let name = layer.name();
    let spellings = spellings(name);
    let has =
        |list: WordList| spellings.iter().any(|word| list.iter().any(|known| is_within_a_slip(word, known)));
    let is_thing = words::is_made_of(name, &[SCENERY, FURNITURE], &[FILLERS, &["and"]]);
    let is_untitled = words::is_made_of(name, &[UNTITLED], &[&["layer"]]) && layer.all("object").count() > 2;
    if words::is_no_wall(name) {
        Walls::Unsaid
    } else if has(MARKS) || FOREIGN.iter().any(|word| name.to_lowercase().contains(word)) {
        Walls::Marked
    } else if has(SOLIDS) || (has_plain_shapes(layer) && (is_thing || is_untitled)) {
        Walls::Solid
    } else {
        Walls::Unsaid
    }
}

pub fn is_roof(name: &str) -> bool {
    words::has(&words::split(name), ROOFS) && words::walls(name) == Walls::Unsaid
}
