//! Paints the characters, and the pictures that are built into the engine.

mod creatures;
mod grids;
mod people;
pub mod person;
mod strip;
mod template;

use crate::canvas::Canvas;
use std::path::Path;

/// Writes into `assets`, and the artists' template into the `docs` folder beside it.
pub fn paint(assets: &Path) {
    let builtin = assets.join("builtin");
    let sheets = assets.join("demo/sheets");
    for (name, picture) in Canvas::parse_all(include_str!("builtin.txt")) {
        grids::join(&grids::split(&picture)).save(builtin.join(name).with_extension("png"));
    }
    people::HERO.strip().save(builtin.join("hero.png"));
    people::VILLAGER.strip().save(builtin.join("villager.png"));
    for (name, person) in people::DEMO {
        person.strip().save(sheets.join(name).with_extension("png"));
    }
    for (name, creature) in creatures::DEMO {
        creature.strip().save(sheets.join(name).with_extension("png"));
    }
    template::paint(&assets.join("../docs/images/template.png"));
}
