//! Draws a map's layers, looking only at what is on screen.

use crate::content::bake::{Look, PlacedSprite, TileKind};
use crate::content::map::{Depth, LayerContent, Map, NO_PARALLAX, Picture, Scenery, Tiles};
use crate::gfx::{BlendMode, Sprite, Surface};
use crate::math::{Point, Rect, Tile, TileRect};
use crate::sim::{MapState, SCREEN};
use std::sync::Arc;

/// A map as seen from one place at one time.
pub struct Viewport<'a> {
    pub map: &'a Map,
    /// What play has changed. Without it, the map is as Tiled shows it.
    pub state: Option<&'a MapState>,
    pub camera: Point,
    pub screen: Rect,
    pub tick: u64,
}

pub fn stamp(surface: &mut Surface, mode: BlendMode, stamp: &PlacedSprite, at: Point) {
    surface.blit_in(mode, &stamp.sprite, at.x + stamp.offset.x, at.y + stamp.offset.y);
}

impl<'a> Viewport<'a> {
    /// Where a layer's origin is on screen.
    pub fn origin(&self, layer: usize) -> Point {
        let layer = &self.map.layers[layer];
        let from_origin = self.camera + Point::new(SCREEN.x / 2, SCREEN.y / 2) - self.map.parallax_origin;
        let lag = |distance: i32, factor: i32| {
            (i64::from(distance) * i64::from(NO_PARALLAX - factor))
                .div_euclid(NO_PARALLAX.into())
                .clamp(-1 << 29, 1 << 29) as i32
        };
        let lag = Point::new(lag(from_origin.x, layer.parallax[0]), lag(from_origin.y, layer.parallax[1]));
        layer.offset - self.camera + if self.state.is_some() { lag } else { Point::ZERO }
    }

    /// Whether a layer's tiles and objects are left for the scene to depth-sort with the characters.
    pub fn sorts(&self, layer: usize) -> bool {
        let layer = &self.map.layers[layer];
        let sortable = match layer.body {
            LayerContent::Tiles(_) => layer.depth == Depth::Fringe,
            LayerContent::Objects(_) => {
                layer.depth != Depth::Foreground && layer.parallax == [NO_PARALLAX; 2]
            }
            LayerContent::Image { .. } => false,
        };
        sortable && self.state.is_some()
    }

    /// Draws all of a layer that is not depth-sorted. `ranks` is a scratch buffer.
    pub fn draw_layer(&self, surface: &mut Surface, layer: usize, ranks: &mut Vec<u32>) {
        let mode = self.map.layers[layer].mode;
        // A sprite is three pointers away from its cell. Looking sprites up in batches lets their cache misses overlap.
        let mut found = [None; 32];
        let mut count = 0;
        let mut draw = |found: &[Option<(&Sprite, Point)>]| {
            for (sprite, at) in found.iter().flatten() {
                surface.blit_in(mode, sprite, at.x, at.y);
            }
        };
        self.each_stamp(layer, ranks, |own, at| {
            found[count] = Some((&own.sprite, at + own.offset));
            count += 1;
            if count == found.len() {
                draw(&found);
                count = 0;
            }
        });
        draw(&found[..count]);
    }

    /// Visits all of a layer that is not sorted, with where it goes on screen.
    pub fn each_stamp(
        &self,
        layer: usize,
        ranks: &mut Vec<u32>,
        mut visit: impl FnMut(&'a PlacedSprite, Point),
    ) {
        let origin = self.origin(layer);
        match &self.map.layers[layer].body {
            LayerContent::Tiles(_) if self.sorts(layer) => {}
            LayerContent::Tiles(tiles) => self.each_tile(layer, tiles, |tile, look| {
                visit(look.at(self.tick), origin + self.map.corner(tile))
            }),
            LayerContent::Image { look, repeat } => self.each_copy(look, origin, *repeat, visit),
            LayerContent::Objects(scenery) => self.each_object(layer, scenery, ranks, |_, picture| {
                if !(picture.upright && self.sorts(layer)) {
                    visit(picture.look.at(self.tick), origin + picture.at);
                }
            }),
        }
    }

    fn each_copy(
        &self,
        look: &'a Look,
        origin: Point,
        repeat: [bool; 2],
        mut visit: impl FnMut(&'a PlacedSprite, Point),
    ) {
        let size = look.bounds.size();
        let all = self.screen.shifted(Point::ZERO - origin).tiles(size);
        let one = TileRect::around(Tile::ZERO, 0);
        let [across, down] = repeat.map(|repeats| if repeats { all } else { one });
        let copies =
            TileRect { min: Tile::new(across.min.x, down.min.y), max: Tile::new(across.max.x, down.max.y) };
        for copy in copies.tiles() {
            visit(look.at(0), origin + Point::new(copy.x * size.x, copy.y * size.y));
        }
    }

    /// The look of one cell, as scripts may have changed it.
    pub fn look(&self, layer: usize, tiles: &'a Tiles, tile: Tile) -> Option<&'a Look> {
        match self.state.and_then(|state| state.tiles.get(&(layer, tile))) {
            Some(placed) => placed.as_ref().map(|placed| &placed.kind.look),
            None => tiles.kind(self.map.bounds, tile).map(|kind| &kind.look),
        }
    }

    /// The cells of a layer that scripts have changed, and what they hold now.
    pub fn changes(&self, layer: usize) -> impl Iterator<Item = (Tile, Option<&'a Arc<TileKind>>)> {
        let first_of = |layer| (layer, Tile::new(i32::MIN, i32::MIN));
        let changes = self.state.map(|state| state.tiles.range(first_of(layer)..first_of(layer + 1)));
        changes.unwrap_or_default().map(|(&(_, tile), placed)| (tile, placed.as_ref().map(|own| &own.kind)))
    }

    /// Visits the tiles that show, in the map's drawing order.
    pub fn each_tile(&self, layer: usize, tiles: &'a Tiles, mut visit: impl FnMut(Tile, &'a Look)) {
        let mut overhang = tiles.overhang;
        // These have a bit for each column and row, modulo 64, with a changed tile. A change is looked up only where two cross.
        let mut changed_columns = 0_u64;
        let mut changed_rows = 0_u64;
        let bit = |place: i32| 1 << (place & 63);
        for (tile, placed) in self.changes(layer) {
            changed_columns |= bit(tile.x);
            changed_rows |= bit(tile.y);
            if let Some(placed) = placed {
                overhang = overhang.union(placed.look.bounds);
            }
        }
        let seen = self.screen.shifted(Point::ZERO - self.origin(layer));
        let bounds = self.map.bounds;
        let size = self.map.tile_size();
        let cells = Rect { min: seen.min - overhang.max + size, max: seen.max - overhang.min }
            .tiles(size)
            .overlap(bounds);
        let [leftward, upward] = self.map.draws_backward;
        for row in 0..cells.height() {
            let y = if upward { cells.max.y - 1 - row } else { cells.min.y + row };
            let Some(start) = bounds.index(Tile::new(cells.min.x, y)) else { continue };
            let numbers = &tiles.cells[start..][..cells.width() as usize];
            let changed = if changed_rows & bit(y) == 0 { 0 } else { changed_columns };
            if changed == 0 && !leftward {
                for (x, &number) in (cells.min.x..).zip(numbers) {
                    if number != 0 {
                        visit(Tile::new(x, y), &tiles.kinds[number as usize - 1].look);
                    }
                }
                continue;
            }
            for step in 0..numbers.len() {
                let column = if leftward { numbers.len() - 1 - step } else { step };
                let tile = Tile::new(cells.min.x + column as i32, y);
                let look = match numbers[column] {
                    _ if changed & bit(tile.x) != 0 => self.look(layer, tiles, tile),
                    0 => None,
                    number => Some(&tiles.kinds[number as usize - 1].look),
                };
                if let Some(look) = look {
                    visit(tile, look);
                }
            }
        }
    }

    /// Visits the tile objects near the screen, in drawing order, each with its place in that order.
    pub fn each_object(
        &self,
        layer: usize,
        scenery: &Scenery,
        ranks: &mut Vec<u32>,
        mut visit: impl FnMut(u32, &'a Picture),
    ) {
        let squares = self.screen.shifted(Point::ZERO - self.origin(layer)).tiles(Scenery::SQUARE).tiles();
        ranks.clear();
        ranks.extend(squares.filter_map(|square| scenery.squares.get(&square)).flatten());
        ranks.sort_unstable();
        ranks.dedup();
        for &rank in ranks.iter() {
            let index = scenery.order[rank as usize] as usize;
            let object = &self.map.objects[index];
            let shows = self.state.is_none_or(|state| {
                state.objects[index].active && object.class != crate::content::map::Class::Npc
            });
            if shows && let Some(picture) = &object.picture {
                visit(rank, picture);
            }
        }
    }
}
