//! Paints the art and maps in `assets/` and `tests/recipes/` from the grids and plans beside this file.
//!
//! With the argument `demo-2` it paints that game alone.

mod canvas;
mod cast;
mod palette;
mod saltwick;
mod world;

fn main() {
    let assets = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../assets");
    if std::env::args().nth(1).as_deref() != Some("demo-2") {
        cast::paint(&assets);
        world::paint(&assets);
    }
    saltwick::paint(&assets.join("demo-2"));
}
