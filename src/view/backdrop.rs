//! The background and the lowest tile layers, kept between frames as one picture. A frame copies it, and composes only
//! the cells that have come into view, are due a new frame of animation, or have been changed by a script.

use super::layers::{Viewport, stamp};
use crate::content::Content;
use crate::content::bake::{Look, TileKind};
use crate::content::map::LayerContent;
use crate::gfx::{BlendMode, Surface, color};
use crate::math::{Point, Rect, Tile};
use std::ops::Range;
use std::sync::{Arc, Weak};

/// With larger tiles, too much of the picture would lie off the screen.
const LARGEST_TILE: i32 = 256;

pub struct Backdrop {
    /// The content that the picture was drawn from. It is compared by address, which this `Weak` keeps from being
    /// reused.
    content: Weak<Content>,
    map: usize,
    layers: Vec<usize>,
    changes: Vec<TileChange>,
    /// How many cells the picture holds each way. A cell's place is its own modulo this, so scrolling moves nothing.
    grid: Tile,
    slots: Vec<CachedCell>,
    /// The cached picture, which may be larger than the grid needs.
    picture: Surface,
    /// The layers that this frame wants cached. The buffer is kept so that a frame allocates nothing.
    wanted: Vec<usize>,
}

/// A layer, a cell, and what a script has put there.
type TileChange = (usize, Tile, Option<Arc<TileKind>>);

/// The cell that one place in the picture shows, and the ticks for which it is right.
#[derive(Clone, Default)]
struct CachedCell {
    tile: Tile,
    ticks: Range<u64>,
}

impl Backdrop {
    pub fn new() -> Backdrop {
        Backdrop {
            content: Weak::new(),
            map: 0,
            layers: Vec::with_capacity(64),
            changes: Vec::with_capacity(64),
            grid: Tile::ZERO,
            slots: Vec::new(),
            picture: Surface::new(0, 0),
            wanted: Vec::with_capacity(64),
        }
    }

    /// Covers the surface with the background, and with what is not sorted of as many of `layers` as it can.
    /// Gives the index of the first layer that is left for the caller to draw.
    pub fn draw(
        &mut self,
        content: &Arc<Content>,
        map: usize,
        viewport: &Viewport,
        layers: impl Iterator<Item = usize>,
        surface: &mut Surface,
    ) -> usize {
        self.choose_layers(viewport, layers);
        let Some(&last) = self.wanted.last() else {
            surface.fill(surface.bounds(), background(viewport));
            return 0;
        };
        let size = viewport.map.tile_size();
        let seen = surface.bounds().shifted(Point::ZERO - viewport.origin(last));
        // When the camera is between cells, the screen touches one cell more.
        let grid = surface.bounds().tiles(size).max + Tile::new(1, 1);
        let is_same_map = self.content.as_ptr() == Arc::as_ptr(content) && self.map == map;
        if !is_same_map || self.layers != self.wanted || self.grid != grid {
            self.content = Arc::downgrade(content);
            self.map = map;
            self.layers.clone_from(&self.wanted);
            self.reset(grid, viewport.map.corner(grid));
        }
        self.invalidate_changed_cells(viewport);
        let cells = seen.tiles(size);
        for y in cells.min.y..cells.max.y {
            let mut place = self.place_of(Tile::new(cells.min.x, y));
            for x in cells.min.x..cells.max.x {
                let tile = Tile::new(x, y);
                let index = (place.y * grid.x + place.x) as usize;
                if self.slots[index].tile != tile || !self.slots[index].ticks.contains(&viewport.tick) {
                    self.slots[index] =
                        CachedCell { tile, ticks: self.compose(viewport, tile, viewport.map.corner(place)) };
                }
                place.x = if place.x + 1 == grid.x { 0 } else { place.x + 1 };
            }
        }
        surface.paste_wrapped(&self.picture, viewport.map.corner(grid), seen.min);
        last + 1
    }

    /// Takes layers for as long as they lie on one grid, with no tile outside its cell.
    fn choose_layers(&mut self, viewport: &Viewport, layers: impl Iterator<Item = usize>) {
        self.wanted.clear();
        let size = viewport.map.tile_size();
        if size.x.max(size.y) > LARGEST_TILE {
            return;
        }
        let cell = Rect::new(0, 0, size.x, size.y);
        let fits = |bounds: Rect| cell.union(bounds) == cell;
        for layer in layers {
            let tiles = match &viewport.map.layers[layer].body {
                LayerContent::Tiles(_) if viewport.sorts(layer) => continue,
                LayerContent::Objects(scenery) if scenery.order.is_empty() => continue,
                LayerContent::Tiles(tiles) => tiles,
                _ => return,
            };
            let is_on_grid =
                self.wanted.first().is_none_or(|&first| viewport.origin(first) == viewport.origin(layer));
            let changes_fit =
                viewport.changes(layer).all(|(_, kind)| kind.is_none_or(|own| fits(own.look.bounds)));
            if !(is_on_grid && fits(tiles.overhang) && changes_fit) {
                return;
            }
            self.wanted.push(layer);
        }
    }

    fn reset(&mut self, grid: Tile, pixels: Point) {
        self.grid = grid;
        self.slots.clear();
        self.slots.resize((grid.x * grid.y) as usize, CachedCell::default());
        let room = self.picture.bounds().max;
        if room.x < pixels.x || room.y < pixels.y {
            self.picture = Surface::new(room.x.max(pixels.x) as u32, room.y.max(pixels.y) as u32);
        }
    }

    fn place_of(&self, tile: Tile) -> Tile {
        Tile::new(tile.x.rem_euclid(self.grid.x), tile.y.rem_euclid(self.grid.y))
    }

    /// If the tiles that scripts have changed differ from the last frame's, drops the cells of both sets, since a
    /// rewind can undo a change.
    fn invalidate_changed_cells(&mut self, viewport: &Viewport) {
        let changes = || {
            let of_layer = |&layer| viewport.changes(layer).map(move |(tile, kind)| (layer, tile, kind));
            self.wanted.iter().flat_map(of_layer)
        };
        let now = changes().map(|(layer, tile, kind)| (layer, tile, kind.map(Arc::as_ptr)));
        if now.eq(self
            .changes
            .iter()
            .map(|(layer, tile, kind)| (*layer, *tile, kind.as_ref().map(Arc::as_ptr))))
        {
            return;
        }
        let old = self.changes.len();
        self.changes.extend(changes().map(|(layer, tile, kind)| (layer, tile, kind.cloned())));
        for &(_, tile, _) in &self.changes {
            let place = self.place_of(tile);
            let slot = &mut self.slots[(place.y * self.grid.x + place.x) as usize];
            if slot.tile == tile {
                *slot = CachedCell::default();
            }
        }
        self.changes.drain(..old);
    }

    /// Draws one cell into the picture, and gives the ticks for which it stays so.
    fn compose(&mut self, viewport: &Viewport, tile: Tile, corner: Point) -> Range<u64> {
        let size = viewport.map.tile_size();
        let look_in = |layer: usize| -> Option<&Look> {
            let tiles = viewport.map.layers[layer].tiles().filter(|_| viewport.map.bounds.contains(tile))?;
            viewport.look(layer, tiles, tile)
        };
        let hides_all = |&layer: &usize| {
            let Some(look) = look_in(layer) else { return false };
            let sprite = &look.at(viewport.tick).sprite;
            let is_whole = Point::new(sprite.width() as i32, sprite.height() as i32) == size;
            is_whole && sprite.is_opaque() && viewport.map.layers[layer].mode == BlendMode::Normal
        };
        let lowest = self.layers.iter().rposition(hides_all);
        if lowest.is_none() {
            self.picture.fill(Rect { min: corner, max: corner + size }, background(viewport));
        }
        let mut ticks = 0..u64::MAX;
        for &layer in &self.layers[lowest.unwrap_or(0)..] {
            if let Some(look) = look_in(layer) {
                stamp(&mut self.picture, viewport.map.layers[layer].mode, look.at(viewport.tick), corner);
                let own = look.steady_ticks(viewport.tick);
                ticks = ticks.start.max(own.start)..ticks.end.min(own.end);
            }
        }
        ticks
    }
}

fn background(viewport: &Viewport) -> u16 {
    viewport.map.background.unwrap_or(color::BLACK)
}
