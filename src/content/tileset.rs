//! A Tiled tileset: its pictures, still in full colour, and what is said about each tile.

use super::cover::Polygon;
use super::ground::Ground;
use super::value::CustomProperties;
use crate::math::{Point, Rect};
use image::RgbaImage;
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Default)]
pub struct Tileset {
    pub name: String,
    /// The file that holds it, which may be a map.
    pub path: std::path::PathBuf,
    /// This is `None` in an image collection, whose tiles each have a picture.
    pub atlas: Option<Atlas>,
    pub tiles: BTreeMap<u32, TileInfo>,
    /// Some tile has ground that is not plain.
    pub has_grounds: bool,
    /// The tileset has a file of its own, and so may serve many maps.
    pub is_shared: bool,
    pub offset: Point,
    /// The point of a tile object that its position names, as shares of its size.
    pub anchor: [f64; 2],
    /// Tiles are stretched to the map's cell.
    pub fills_cell: bool,
    /// A stretched tile keeps its proportions.
    pub keeps_aspect: bool,
}

pub struct Atlas {
    pub image: Arc<RgbaImage>,
    pub tile: Point,
    pub margin: i32,
    pub spacing: i32,
}

#[derive(Default)]
pub struct TileInfo {
    pub class: String,
    /// The tile's properties, with its class's defaults.
    pub custom: Arc<CustomProperties>,
    /// The properties without those defaults, for an object that uses the tile but has another class.
    pub own_custom: Arc<CustomProperties>,
    /// The tile's class or a property calls it a wall, in words that `import/tiled/words.rs` knows.
    pub is_wall: bool,
    /// An error here counts only if the tile is laid in a layer, since on an object `speed` and `damage` mean something
    /// else.
    pub ground: Option<crate::error::Result<Arc<Ground>>>,
    pub picture: Option<(Arc<RgbaImage>, Rect)>,
    /// The size that play takes its picture to have, where that is not measured.
    pub stated_size: Option<Point>,
    /// A tile's id and its time in milliseconds.
    pub frames: Vec<(u32, u32)>,
    /// In the tile's own pixels.
    pub shapes: Vec<Polygon>,
}

impl Atlas {
    /// Counts the columns and rows as Tiled does: from the picture, with no margin needed on the right or below.
    pub fn grid(&self) -> Point {
        let fit = |size: u32, tile: i32| {
            ((size as i32 - self.margin + self.spacing) / (tile + self.spacing)).max(0)
        };
        Point::new(fit(self.image.width(), self.tile.x), fit(self.image.height(), self.tile.y))
    }
}

impl Tileset {
    /// The picture that holds a tile, and where in it.
    pub fn picture(&self, id: u32) -> Option<(&Arc<RgbaImage>, Rect)> {
        let Some(atlas) = &self.atlas else {
            return self.tiles.get(&id)?.picture.as_ref().map(|(image, rect)| (image, *rect));
        };
        let grid = atlas.grid();
        let id = i32::try_from(id).ok()?;
        let place = |index: i32, size: i32| atlas.margin + index * (size + atlas.spacing);
        (id < grid.x * grid.y).then(|| {
            let x = place(id % grid.x, atlas.tile.x);
            let y = place(id / grid.x, atlas.tile.y);
            (&atlas.image, Rect::new(x, y, atlas.tile.x, atlas.tile.y))
        })
    }
}
