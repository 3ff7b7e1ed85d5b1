//! Paints the second game: tilesets and pictures from `art/`, sheets from `sheets/`, and maps from `plans/`.
//!
//! A picture in `art/` with a folder in its name, such as `ui/title`, is saved there by itself.

mod font;

use crate::clips;
use crate::world::{self, art::Art, plan, texts, tileset::Tileset};
use std::path::Path;

/// The pictures that a game cannot give a scale.
const DOUBLED: [&str; 2] = ["ui/title", "ui/box"];

pub fn paint(game: &Path) {
    let mut art = Art::default();
    let mut tilesets = world::tilesets(&mut art);
    art.read(include_str!("../world/art/things.txt"));
    for (name, text) in texts("saltwick/art") {
        let pictures = art.read(text);
        if !pictures.is_empty() {
            tilesets.push(Tileset::pack(&art, name, 16, &pictures));
        }
    }
    for (_, text) in texts("saltwick/sheets") {
        art.read(text);
    }
    clips::paint(&art, &game.join("sheets"));
    for (name, picture) in art.all() {
        if name.contains('/') {
            let scale = if DOUBLED.contains(&name) { 2 } else { 1 };
            picture.frame(0).save_at(&game.join(name).with_extension("png"), scale);
        }
    }
    world::write(&game.join("ui/saltwick.bdf"), &font::text());

    let mut maps = String::new();
    for (name, text) in texts("saltwick/plans") {
        let map = plan::build(&with_parts(text), &tilesets, 1);
        world::write(&game.join("maps").join(name).with_extension("tmx"), &map);
        maps += &map;
    }
    for tileset in &tilesets {
        if maps.contains(&format!("/{}.tsx", tileset.name)) {
            tileset.save(&game.join("tiles"), 1);
        }
    }
}

/// A plan, with the parts of `rooms.txt` in place of the line that names them.
fn with_parts(plan: &str) -> String {
    let mut whole = String::new();
    for line in plan.lines() {
        let Some(names) = line.strip_prefix("use ") else {
            whole += &format!("{line}\n");
            continue;
        };
        for name in names.split(' ') {
            let mut parts = include_str!("rooms.txt").split("\n@");
            whole += parts.find_map(|part| part.strip_prefix(&format!("{name}\n"))).expect("a part");
            whole += "\n";
        }
    }
    whole
}
