//! Paints the art and maps in `assets/` and `tests/recipes/` from the grids and plans beside this file.
//!
//! With the argument `demo-2` or `demo-3` it paints that game alone.

mod canvas;
mod cast;
mod clips;
mod palette;
mod saltwick;
mod tockwell;
mod world;

fn main() {
    let assets = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../assets");
    let wanted = std::env::args().nth(1);
    let is_wanted = |game: &str| wanted.as_deref().is_none_or(|wanted| wanted == game);
    if wanted.is_none() {
        cast::paint(&assets);
        world::paint(&assets);
    }
    if is_wanted("demo-2") {
        saltwick::paint(&assets.join("demo-2"));
    }
    if is_wanted("demo-3") {
        tockwell::paint(&assets.join("demo-3"));
    }
}
