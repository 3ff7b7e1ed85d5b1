//! Draws a map's layers, looking only at what is on screen.

use crate::content::bake::{Look, Stamp};
use crate::content::map::{Body, Depth, Map, NO_PARALLAX, Picture, Scenery, Tiles};
use crate::error::Result;
use crate::gfx::{Mode, Surface, color};
use crate::limits;
use crate::math::{Point, Rect, Tile, TileRect};
use crate::sim::{MapState, SCREEN};

/// A map as seen from one place at one time.
pub struct Lens<'a> {
    pub map: &'a Map,
    /// What play has changed. Without it, the map is as Tiled shows it.
    pub state: Option<&'a MapState>,
    pub camera: Point,
    pub screen: Rect,
    pub tick: u64,
}

pub fn stamp(surface: &mut Surface, mode: Mode, stamp: &Stamp, at: Point) {
    surface.blit_in(mode, &stamp.sprite, at.x + stamp.offset.x, at.y + stamp.offset.y);
}

impl<'a> Lens<'a> {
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

    /// Whether a layer's upright things are left for the scene to sort with the characters.
    pub fn sorts(&self, layer: usize) -> bool {
        let layer = &self.map.layers[layer];
        let sortable = match layer.body {
            Body::Tiles(_) => layer.depth == Depth::Fringe,
            Body::Objects(_) => layer.depth != Depth::Foreground && layer.parallax == [NO_PARALLAX; 2],
            Body::Image { .. } => false,
        };
        sortable && self.state.is_some()
    }

    /// Draws all of a layer that is not sorted. `ranks` is room to work in.
    pub fn draw_layer(&self, surface: &mut Surface, layer: usize, ranks: &mut Vec<u32>) {
        let mode = self.map.layers[layer].mode;
        self.each_stamp(layer, ranks, |own, at| stamp(surface, mode, own, at));
    }

    /// Visits all of a layer that is not sorted, with where it goes on screen.
    pub fn each_stamp(&self, layer: usize, ranks: &mut Vec<u32>, mut visit: impl FnMut(&Stamp, Point)) {
        let origin = self.origin(layer);
        match &self.map.layers[layer].body {
            Body::Tiles(_) if self.sorts(layer) => {}
            Body::Tiles(tiles) => self.each_tile(layer, tiles, |tile, look| {
                visit(look.at(self.tick), origin + self.map.corner(tile))
            }),
            Body::Image { look, repeat } => self.each_copy(look, origin, *repeat, visit),
            Body::Objects(scenery) => self.each_object(layer, scenery, ranks, |_, picture| {
                if !(picture.upright && self.sorts(layer)) {
                    visit(picture.look.at(self.tick), origin + picture.at);
                }
            }),
        }
    }

    fn each_copy(&self, look: &Look, origin: Point, repeat: [bool; 2], mut visit: impl FnMut(&Stamp, Point)) {
        let size = look.bounds.size();
        let (all, one) =
            (self.screen.shifted(Point::ZERO - origin).tiles(size), TileRect::around(Tile::ZERO, 0));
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

    /// Visits the tiles that show, in the map's drawing order.
    pub fn each_tile(&self, layer: usize, tiles: &'a Tiles, mut visit: impl FnMut(Tile, &'a Look)) {
        let layers_own = (layer, Tile::new(i32::MIN, i32::MIN))..(layer + 1, Tile::new(i32::MIN, i32::MIN));
        let mut changes =
            self.state.into_iter().flat_map(|state| state.tiles.range(layers_own.clone())).peekable();
        let changed = changes.peek().is_some();
        let overhang = changes
            .filter_map(|(_, placed)| Some(placed.as_ref()?.kind.look.bounds))
            .fold(tiles.overhang, Rect::union);
        let (seen, bounds) = (self.screen.shifted(Point::ZERO - self.origin(layer)), self.map.bounds);
        let size = self.map.tile_size();
        let cells = Rect { min: seen.min - overhang.max + size, max: seen.max - overhang.min }
            .tiles(size)
            .overlap(bounds);
        let [leftward, upward] = self.map.draws_backward;
        for row in 0..cells.height() {
            let y = if upward { cells.max.y - 1 - row } else { cells.min.y + row };
            if changed || leftward {
                let columns = (0..cells.width())
                    .map(|column| if leftward { cells.max.x - 1 - column } else { cells.min.x + column });
                columns.for_each(|x| {
                    self.look(layer, tiles, Tile::new(x, y))
                        .into_iter()
                        .for_each(|look| visit(Tile::new(x, y), look))
                });
            } else if let Some(start) = bounds.index(Tile::new(cells.min.x, y)) {
                for (x, &cell) in
                    (cells.min.x..cells.max.x).zip(&tiles.cells[start..]).filter(|(_, cell)| **cell != 0)
                {
                    visit(Tile::new(x, y), &tiles.kinds[cell as usize - 1].look);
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
                state.switches[index].active && object.class != crate::content::map::Class::Npc
            });
            object.picture.iter().filter(|_| shows).for_each(|picture| visit(rank, picture));
        }
    }
}

/// A whole map as Tiled shows it.
pub fn whole_map(map: &Map, background: Option<u16>) -> Result<Surface> {
    let size = map.pixels().size();
    limits::check_image(size.x as u64, size.y as u64).map_err(|error| error.in_file(&map.path))?;
    let mut surface = Surface::new(size.x as u32, size.y as u32);
    surface.fill(surface.bounds(), background.or(map.background).unwrap_or(color::BLACK));
    let lens = Lens { map, state: None, camera: map.pixels().min, screen: surface.bounds(), tick: 0 };
    for layer in (0..map.layers.len()).filter(|&layer| map.layers[layer].visible) {
        lens.draw_layer(&mut surface, layer, &mut Vec::new());
    }
    Ok(surface)
}
