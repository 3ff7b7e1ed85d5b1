//! Decides what one cell blocks. It runs for each distinct cell at load, and again for a cell that a script changes.

use super::bake::TileKind;
use super::cover::Cover;
use super::ground::{Ground, Sides};
use super::groups::Groups;
use super::map::{Depth, Map};
use super::terrain::{Blockage, Terrain};
use super::value::flag;
use crate::math::Tile;
use std::sync::Arc;

/// Gives two kinds of one layer the same number only if they block alike.
fn class_of((index, kind): (usize, &Arc<TileKind>)) -> u32 {
    const CLASSES_OF_FLAGS: u32 = 12;
    let TileKind { look: _, footprint: _, solid, low, collides, ground, shapes } = &**kind;
    if ground.is_some() || !shapes.is_empty() {
        return CLASSES_OF_FLAGS + index as u32;
    }
    4 * solid.map_or(2, u32::from) + 2 * u32::from(*low) + u32::from(*collides)
}

impl Map {
    /// What is solid before any script runs.
    pub fn first_terrain(&self) -> Terrain {
        let kind = |layer: usize, tile| self.layers[layer].tiles()?.kind(self.bounds, tile);
        let is_solid = |object: usize| {
            let properties = &self.objects[object].properties;
            properties.solid && properties.active
        };
        Terrain::new(self.bounds, self.group_cells(), |tile| self.blockage(tile, kind, is_solid))
    }

    /// Numbers the cells, so that two are in one group only if [`Map::blockage`] would read the same of both.
    fn group_cells(&self) -> Vec<u32> {
        let bounds = self.bounds;
        let mut groups = Groups::new(self.painted.iter().map(|&is_painted| u32::from(is_painted)).collect());
        for tiles in self.layers.iter().filter_map(|layer| layer.tiles()) {
            let classes = Vec::from_iter(tiles.kinds.iter().enumerate().map(class_of));
            let is_in_place = tiles.shift == Tile::ZERO && tiles.spill.is_empty();
            tiles.cells.for_each_filled(|index, number| {
                let kind = number as usize - 1;
                if is_in_place {
                    return groups.split(index, classes[kind], Tile::ZERO);
                }
                let tile = bounds.tile(index) + tiles.shift;
                let shapes = tiles.kinds[kind].shapes.iter().map(|(reach, _)| *reach);
                for reach in shapes.chain([Tile::ZERO]) {
                    if let Some(index) = bounds.index(tile + reach) {
                        groups.split(index, classes[kind], reach);
                    }
                }
            });
            groups.forget_splits();
        }
        self.obstacles.for_each(|tile, object, cover| match bounds.index(tile) {
            Some(index) if *cover == Cover::Full => groups.split(index, object, Tile::ZERO),
            Some(index) => groups.single_out(index),
            None => {}
        });
        groups.into_numbers()
    }

    /// `kind` gives the tile that a layer holds in a cell, and `is_solid` says whether an object blocks now.
    pub fn blockage<'a>(
        &'a self,
        tile: Tile,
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

        for (index, layer) in self.layers.iter().enumerate() {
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
                if let Ok(index) = kind.shapes.binary_search_by_key(&reach, |(at, _)| *at) {
                    blockage.add(&kind.shapes[index].1, kind.low);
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
