//! Paints the third game: tilesets and pictures from `art/`, sheets from `people/` and `sheets/`, and maps from `plans/`.
//!
//! A picture with a folder in its name, such as `ui/title`, is saved there by itself. The maps use the first game's
//! tilesets where they lie.

use crate::cast::person::Person;
use crate::clips;
use crate::world::art::{Art, Picture};
use crate::world::{self, plan, texts, tileset::Tileset};
use std::path::Path;

pub fn paint(game: &Path) {
    let mut art = Art::default();
    let mut tilesets = world::tilesets(&mut art);
    let borrowed: Vec<&str> = tilesets.iter().map(|tileset| tileset.name).collect();
    for (name, grids) in texts("tockwell/people") {
        add_walk(&mut art, name, &person(name, grids));
    }
    for (name, text) in texts("tockwell/art") {
        let pictures = art.read(text);
        if !pictures.is_empty() {
            let tileset = Tileset::pack(&art, name, 16, &pictures);
            tileset.save(&game.join("tiles"), 1);
            tilesets.push(tileset);
        }
    }
    for (_, text) in texts("tockwell/sheets") {
        art.read(text);
    }
    clips::paint(&art, &game.join("sheets"));
    for (name, picture) in art.all().filter(|(name, _)| name.contains('/')) {
        // A game cannot give the pictures of its `[ui]` a scale.
        let scale = if name.starts_with("ui/") { 2 } else { 1 };
        picture.frame(0).save_at(&game.join(name).with_extension("png"), scale);
    }
    for (name, text) in texts("tockwell/plans") {
        let mut map = plan::build(text, &tilesets, 1);
        for tileset in &borrowed {
            map = map.replace(&format!("../tiles/{tileset}.tsx"), &format!("../../demo/tiles/{tileset}.tsx"));
        }
        world::write(&game.join("maps").join(name).with_extension("tmx"), &map);
    }
}

fn person(name: &str, grids: &'static str) -> Person {
    let (girth, arms, legs) = match name {
        "robin" => (0, ("arms", "567567BCu"), ("legs", "hijijk")),
        "maud" => (1, ("arms", "FGHBCDBCE"), ("robe", "EFG12367")),
        "jack" => (1, ("arms", "kyz345kyh"), ("legs", "234kyz")),
        _ => panic!("{name} has no limbs"),
    };
    Person { grids, shoulder: 17, girth, arms, legs }
}

/// Cuts a person's twelve frames into clips, to which `sheets/` adds those of battle.
fn add_walk(art: &mut Art, name: &str, person: &Person) {
    let strip = person.strip();
    let width = strip.width / 12;
    for (first, direction) in (0..).step_by(3).zip(["south", "north", "east", "west"]) {
        for (clip, strides) in [("idle", &[0][..]), ("walk", &[1, 0, 2, 0])] {
            let frame = |stride: &i32| strip.crop((first + stride) * width, 0, width, strip.height);
            let frames = strides.iter().map(frame).collect();
            art.add(format!("{name}.{clip}.{direction}").leak(), Picture { frames, ..Picture::default() });
        }
    }
}
