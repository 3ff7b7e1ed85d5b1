//! Decides what one cell blocks. It runs for every cell at load, and again for a cell that a script changes.

use super::bake::TileKind;
use super::cover::Cover;
use super::ground::{Ground, Sides};
use super::map::{Depth, Map};
use super::terrain::Blockage;
use super::value::flag;
use crate::math::Tile;
use std::sync::Arc;

impl Map {
    /// `layers` are in order, and may leave out those that have no tile here and none that spills.
    /// `kind` gives the tile that a layer holds in a cell, and `is_solid` says whether an object blocks now.
    pub fn blockage<'a>(
        &'a self,
        tile: Tile,
        layers: impl Iterator<Item = usize>,
        kind: impl Fn(usize, Tile) -> Option<&'a TileKind>,
        is_solid: impl Fn(usize) -> bool,
    ) -> Blockage {
        let mut drawn = self.bounds.index(tile).is_some_and(|index| self.painted[index]);
        // Our own rule: the topmost tile beneath the characters decides.
        let mut topmost: Option<&TileKind> = None;
        // Other engines' rules add up over the layers, until a tile says that it is not solid.
        let mut blockage = Blockage::default();
        let mut ground: Option<&Arc<Ground>> = None;
        let mut fences = Sides::default();

        for index in layers {
            let layer = &self.layers[index];
            let Some(tiles) = layer.tiles() else { continue };
            let cell = tile - tiles.shift;
            let own = kind(index, cell);
            let shows = layer.visible && !layer.marker;
            drawn |= shows && own.is_some();
            if layer.depth == Depth::Foreground && !layer.blocks {
                continue;
            }
            if let Some(own) = own {
                if shows {
                    topmost = Some(own);
                }
                // A fence is a thin thing, which leaves the ground under it as it is.
                let is_fence = |own: &Arc<Ground>| **own == Ground { blocks: own.blocks, ..Ground::PLAIN };
                fences.add(own.ground.as_ref().map_or_else(Sides::default, |own| own.blocks));
                if !own.ground.as_ref().is_some_and(is_fence) && (shows || own.ground.is_some()) {
                    ground = own.ground.as_ref();
                }
                if own.solid == Some(false) && !layer.marker {
                    blockage = Blockage::default();
                } else if own.shapes.is_empty() && (layer.blocks || own.collides) {
                    blockage.add(&Cover::Full, own.low);
                }
            }
            let near = tiles.spill.iter().map(|&reach| (reach, kind(index, cell - reach)));
            for (reach, kind) in std::iter::once((Tile::ZERO, own)).chain(near) {
                let Some(kind) = kind.filter(|kind| kind.solid != Some(false)) else { continue };
                for (at, cover) in &kind.shapes {
                    if *at == reach {
                        blockage.add(cover, kind.low);
                    }
                }
            }
        }

        if !drawn {
            return Blockage::WALL;
        }
        if let Some(top) = topmost.filter(|top| top.solid.unwrap_or(top.low) && top.shapes.is_empty()) {
            blockage.add(&Cover::Full, top.low);
        }
        if ground.is_some() || !fences.is_empty() {
            let ground = Ground { blocks: fences, ..ground.map_or(Ground::PLAIN, |own| Ground::clone(own)) };
            if !ground.ledge.is_empty() {
                blockage.add(&Cover::Full, true);
            }
            blockage.ground = Some(Arc::new(ground));
        }
        for (index, cover) in self.obstacles.at(tile) {
            let object = &self.objects[index];
            let bridged = || {
                let above = (object.layer + 1..self.layers.len())
                    .filter(|&i| self.layers[i].depth != Depth::Foreground);
                let mut tiles = above.filter_map(|i| kind(i, tile - self.layers[i].tiles()?.shift));
                !object.custom.contains_key("solid") && tiles.any(|kind| kind.solid == Some(false))
            };
            if is_solid(index) && !bridged() {
                blockage.add(cover, flag(&object.custom, "low") == Some(true));
            }
        }
        blockage
    }
}
