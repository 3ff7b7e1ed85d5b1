//! Paints the tilesets and the title picture from `art/`, and builds the maps from `plans/`.

pub mod art;
pub mod bdf;
mod brush;
mod foliage;
mod objects;
pub mod plan;
mod recipes;
mod solids;
mod terrain;
mod things;
pub mod tileset;

use art::Art;
use std::path::Path;
use tileset::Tileset;

/// Pairs each name with the text of its file in a folder.
macro_rules! texts {
    ($folder:literal: $($name:literal),+) => {
        [$(($name, include_str!(concat!($folder, "/", $name, ".txt")))),+]
    };
}

/// The pictures in the one tileset of a new game.
const STARTER: &str = "grass floor gate lane brook walls signpost chest chest_open fence_left fence fence_right \
    fence_corner fence_side bush rock barrel hut bridge oak plain_wall window_wall bed dresser table stool doormat \
    daisies tulips long_grass";

/// Reads the first game's tiles, which the second borrows.
pub fn tilesets(art: &mut Art) -> Vec<Tileset> {
    art.read(include_str!("art/fire.txt"));
    let mut tilesets = Vec::new();
    for (name, text) in texts!("art": "land", "plants", "props", "houses", "indoors", "cave") {
        let pictures = art.read(text);
        tilesets.push(Tileset::pack(art, name, 16, &pictures));
    }
    tilesets
}

pub fn paint(assets: &Path) {
    let mut art = Art::default();
    let mut tilesets = tilesets(&mut art);
    art.read(include_str!("art/landmarks.txt"));
    tilesets.push(Tileset::whole(&art, "lantern", &["lantern_dark", "lantern_lit"]));
    tilesets.push(Tileset::whole(&art, "gate", &["north_gate"]));
    tilesets.push(Tileset::whole(&art, "ember", &["ember"]));
    tilesets.push(Tileset::whole(&art, "mark", &["mark"]));
    tilesets.push(Tileset::whole(&art, "glow", &["glow"]));
    tilesets.push(Tileset::whole(&art, "bar", &["ice_bar"]));
    // The engine doubles 16-pixel tiles itself, and they load quicker.
    save(&assets.join("demo"), 1, &tilesets, &texts!("plans": "village", "inn", "cobbler", "wood", "cave"));

    art.read(include_str!("art/title.txt"));
    art.get("title").frame(0).save(assets.join("demo/ui/title.png"));

    art.read(include_str!("art/starter.txt"));
    let pictures: Vec<&str> = STARTER.split_whitespace().collect();
    let starter = Tileset::pack(&art, "tiles", 11, &pictures);
    save(&assets.join("starter"), 2, &[starter], &texts!("plans": "field", "hut"));

    art.read(include_str!("art/things.txt"));
    things::paint(&art, &assets.join("starter/sheets"), &["sword", "potion"]);
    recipes::paint(&art, assets);
}

fn save(game: &Path, scale: i32, tilesets: &[Tileset], plans: &[(&str, &str)]) {
    for tileset in tilesets {
        tileset.save(&game.join("tiles"), scale);
    }
    for (name, text) in plans {
        write(&game.join("maps").join(name).with_extension("tmx"), &plan::build(text, tilesets, scale));
    }
}

/// The name and the text of each file in a folder of the painter, by name.
pub fn texts(folder: &str) -> Vec<(&'static str, &'static str)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("paint").join(folder);
    let mut texts = Vec::new();
    for entry in folder.read_dir().into_iter().flatten() {
        let path = entry.expect("a readable folder").path();
        let name = path.file_stem().expect("a name").to_string_lossy().into_owned();
        let text = std::fs::read_to_string(&path).expect("a text file");
        texts.push((&*name.leak(), &*text.leak()));
    }
    texts.sort_unstable();
    texts
}

pub fn write(path: &Path, text: &str) {
    std::fs::create_dir_all(path.parent().expect("a folder")).expect("a writable folder");
    std::fs::write(path, text).expect("a writable file");
}

/// The lines of a text that are neither blank nor comments.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// The value of a word `key=value`.
fn setting<'a>(words: &[&'a str], key: &str) -> Option<&'a str> {
    words.iter().find_map(|word| word.strip_prefix(key)?.strip_prefix('='))
}

/// A number that looks random but depends only on its arguments.
fn scramble(x: i32, y: i32, salt: i32) -> usize {
    let mix = |state: u32, n: i32| {
        let state = (state ^ n as u32).wrapping_mul(0x9e37_79b1);
        (state ^ (state >> 15)).wrapping_mul(0x85eb_ca6b).rotate_left(13)
    };
    ([x, y, salt].into_iter().fold(0x2545_f491, mix) >> 8) as usize
}

/// Tiled's properties, each typed by the look of its value.
fn properties_xml(properties: &[(&str, &str)], indent: &str) -> String {
    let mut xml = String::new();
    for (name, value) in properties {
        let kind = match *value {
            "true" | "false" => " type=\"bool\"",
            _ if value.parse::<i32>().is_ok() => " type=\"int\"",
            _ => "",
        };
        xml += &format!("{indent} <property name=\"{name}\"{kind} value=\"{value}\"/>\n");
    }
    if xml.is_empty() { xml } else { format!("{indent}<properties>\n{xml}{indent}</properties>\n") }
}
