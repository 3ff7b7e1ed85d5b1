//! The map that the hero has just left, while the screen scrolls to the one that joins it.

use super::layers::{Viewport, stamp};
use crate::content::map::LayerContent;
use crate::gfx::Surface;
use crate::sim::Sim;

pub fn draw_map_behind(sim: &Sim, surface: &mut Surface, ranks: &mut Vec<u32>) {
    let Some(scroll) = sim.scroll() else { return };
    let map = &sim.content.maps[scroll.map];
    let viewport = Viewport {
        map,
        state: Some(sim.world.map(scroll.map)),
        camera: sim.camera() - scroll.shift,
        screen: surface.bounds(),
        tick: sim.world.tick,
    };
    for (index, layer) in map.layers.iter().enumerate().filter(|(_, layer)| layer.visible && layer.drawn) {
        viewport.draw_layer(surface, index, ranks);
        // With no characters among them, upright things need no sorting.
        let origin = viewport.origin(index);
        match &layer.body {
            _ if !viewport.sorts(index) => {}
            LayerContent::Tiles(tiles) => viewport.each_tile(index, tiles, |tile, look| {
                stamp(surface, layer.mode, look.at(viewport.tick), origin + map.corner(tile))
            }),
            LayerContent::Objects(scenery) => viewport.each_object(index, scenery, ranks, |_, picture| {
                if picture.upright {
                    stamp(surface, layer.mode, picture.look.at(viewport.tick), origin + picture.at);
                }
            }),
            LayerContent::Image { .. } => {}
        }
    }
}
