//! Paints the art and maps in `assets/` and `tests/recipes/` from the grids and plans beside this file: `cargo run --example paint`.

mod canvas;
mod cast;
mod palette;
mod world;

fn main() {
    let assets = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
    cast::paint(&assets);
    world::paint(&assets);
}
