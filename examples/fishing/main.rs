//! A fishing game: `cargo run --example fishing`. It adds an order, an ink function and drawing to the engine.

// Without `cli` there is no window, and only the tests use the game.
#![cfg_attr(not(feature = "cli"), allow(dead_code))]

mod draw;
mod rules;
#[cfg(test)]
mod tests;

use tilewalk::{Error, Extensions, Project};

fn project() -> Result<Project, Error> {
    let extensions = Extensions::new()
        .order("fish PLACE STRENGTH:1..3", rules::fish)
        .function("weigh", 1, rules::weigh)
        .draw(draw::draw);
    Project::load_with(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/fishing/game"), extensions)
}

#[cfg(feature = "cli")]
fn main() -> Result<(), Error> {
    tilewalk::play(&project()?)
}

#[cfg(not(feature = "cli"))]
fn main() {
    eprintln!("the window needs the feature `cli`");
}
