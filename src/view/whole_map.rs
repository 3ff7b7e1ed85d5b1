//! A whole map in one picture.

use super::layers::Viewport;
use crate::content::map::Map;
use crate::error::Result;
use crate::gfx::{Surface, color};
use crate::limits;

/// Draws a map as Tiled shows it, with no parallax and nothing that play has changed.
pub fn whole_map(map: &Map, background: Option<u16>) -> Result<Surface> {
    let size = map.pixels().size();
    limits::check_image(size.x as u64, size.y as u64).map_err(|error| error.in_file(&map.path))?;
    let mut surface = Surface::new(size.x as u32, size.y as u32);
    surface.fill(surface.bounds(), background.or(map.background).unwrap_or(color::BLACK));
    let viewport = Viewport { map, state: None, camera: map.pixels().min, screen: surface.bounds(), tick: 0 };
    for layer in (0..map.layers.len()).filter(|&layer| map.layers[layer].visible) {
        viewport.draw_layer(&mut surface, layer, &mut Vec::new());
    }
    Ok(surface)
}
