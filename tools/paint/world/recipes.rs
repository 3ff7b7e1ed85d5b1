//! Paints what the games in `tests/recipes/` share, and builds their maps.

use super::art::Art;
use super::tileset::Tileset;
use super::{bdf, plan, things};
use std::collections::BTreeMap;
use std::path::Path;

const TILES: &str = "grass path oak elm bush daisies tulips long_grass stall cave_floor damp lava rock_face rock_top \
    crystal amethyst boulder rubble torch brazier pillar floor_plate portcullis save_stone";
const THINGS: [&str; 9] = ["sword", "coin", "potion", "key", "lamp", "hedge_bush", "leaves", "block", "orb"];
const BORROWED: [&str; 4] = ["slime", "king", "elder", "ranger"];

pub fn paint(art: &Art, assets: &Path) {
    let recipes = assets.join("../tests/recipes");
    let shared = recipes.join("art");
    things::paint(art, &shared, &THINGS);
    art.get("elder_face").frame(0).save(shared.join("elder_face.png"));
    for name in BORROWED.map(|name| format!("{name}.png")) {
        std::fs::copy(assets.join("demo/sheets").join(&name), shared.join(name))
            .expect("a sheet of the demo");
    }
    super::write(&shared.join("kana.bdf"), &font(art));

    let names: Vec<&str> = TILES.split_whitespace().collect();
    let tilesets = [Tileset::pack(art, "tiles", 11, &names)];
    tilesets[0].save(&shared, 2);
    let mut places = BTreeMap::new();
    for block in include_str!("plans/recipes.txt").split("\n@").skip(1) {
        let (title, own) = block.split_once('\n').expect("a plan after its title");
        let Some((name, place)) = title.split_once(' ') else {
            places.insert(title, own);
            continue;
        };
        // Its own orders go before those that strew the place, which keep clear of what stands there.
        let whole = places[place].replace("# here", own);
        let map = plan::build(&whole, &tilesets, 2).replace("../tiles/", "../art/");
        super::write(&recipes.join(name).join("map.tmx"), &map);
    }
}

/// A BDF font of the few letters that the translated game needs.
fn font(art: &Art) -> String {
    const LETTERS: &str = "イオカキクコスチツナニノハメモヤラリヲシ。ギズジヅ";
    let picture = |letter: char| art.get(&letter.to_string()).frame(0).crop(0, 0, 12, 12);
    let letters: Vec<_> = LETTERS.chars().map(|letter| (letter, picture(letter))).collect();
    bdf::font("kana", &letters)
}
