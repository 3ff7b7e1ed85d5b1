//! A loaded map: layers ready to draw, objects, and what is solid before any script runs.

use super::bake::{Look, Scale, TileKind, Tint};
use super::cells::Cells;
use super::ground::Ground;
use super::key;
use super::obstacles::Obstacles;
use super::properties::Properties;
use super::terrain::Terrain;
use super::tileset::Tileset;
use super::value::{CustomProperties, Value};
use crate::error::{Error, Result};
use crate::gfx::BlendMode;
use crate::math::{Point, Rect, Tile, TileRect};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

pub use super::property::Class;

#[derive(Clone, Default)]
pub struct Map {
    /// The file's stem.
    pub name: String,
    pub path: PathBuf,
    pub line: usize,
    pub custom: CustomProperties,
    /// The map's tiles. Those of an infinite map may start below zero.
    pub bounds: TileRect,
    /// Where the map ends for the maps that join it. An infinite map ends with its tiles, short of its `bounds`.
    pub extent: TileRect,
    pub scale: Scale,
    pub background: Option<u16>,
    /// Whether cells are drawn from the right, and from the bottom. It shows only where tiles overlap.
    pub draws_backward: [bool; 2],
    pub parallax_origin: Point,
    pub ambience: super::show::Ambience,
    pub tilesets: Vec<Arc<Tileset>>,
    pub layers: Vec<Layer>,
    pub objects: Vec<Object>,
    /// The first object of each name, by [`key`].
    pub names: BTreeMap<String, usize>,
    /// The doors, signs and triggers on each tile, sorted.
    pub zones: Vec<(Tile, u32)>,
    pub obstacles: Obstacles,
    /// For each cell, whether something other than a tile of its own gives it a floor.
    pub painted: Vec<bool>,
    pub terrain: Arc<Terrain>,
    pub start: Tile,
    /// What the start was taken from, in words.
    pub start_mark: Option<String>,
    pub joins: Vec<Join>,
    /// It is set by [`Map::make_sprites`].
    pub has_sprites: OnceLock<()>,
}

/// A map that lies at another's edge.
#[derive(Clone, Copy, PartialEq)]
pub struct Join {
    pub map: usize,
    /// Added to a tile, it gives the same place on that map.
    pub shift: Tile,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Depth {
    #[default]
    Ground,
    /// The layer's tiles are sorted by depth together with the characters.
    Fringe,
    Foreground,
}

/// The parallax factor of a layer that moves with the map.
pub const NO_PARALLAX: i32 = 1 << 12;

#[derive(Clone)]
pub struct Layer {
    pub name: String,
    pub visible: bool,
    /// The layer only marks cells, and gives them no floor.
    pub marker: bool,
    /// The layer is drawn in play, if it is visible. This may depend on its pictures, so the simulation must not read
    /// it.
    pub drawn: bool,
    /// Everything in the layer is solid.
    pub blocks: bool,
    pub depth: Depth,
    /// The layer's offset, in screen pixels.
    pub offset: Point,
    pub parallax: [i32; 2],
    pub tint: Tint,
    pub mode: BlendMode,
    pub body: LayerContent,
}

#[derive(Clone)]
pub enum LayerContent {
    Tiles(Tiles),
    Image { look: Look, repeat: [bool; 2] },
    Objects(Scenery),
}

#[derive(Clone, Default)]
pub struct Tiles {
    /// 0 is empty; any other number is one more than an index of `kinds`.
    pub cells: Cells,
    pub kinds: Vec<Arc<TileKind>>,
    /// Holds every kind's picture, measured from its cell's corner.
    pub overhang: Rect,
    /// The layer's offset, to the nearest cell.
    pub shift: Tile,
    /// The other cells that any kind's shapes reach, measured from its own.
    pub spill: Vec<Tile>,
}

/// The tile objects of a layer, filed by where they show, so that a frame looks only at those nearby.
#[derive(Clone, Default)]
pub struct Scenery {
    /// Indices of [`Map::objects`], in drawing order.
    pub order: Vec<u32>,
    /// Indices of `order`, for each square of [`Scenery::SQUARE`] pixels.
    pub squares: BTreeMap<Tile, Vec<u32>>,
}

impl Scenery {
    pub const SQUARE: Point = Point::new(512, 512);
}

#[derive(Clone, Default)]
pub struct Object {
    /// Tiled's id, by which saves know it.
    pub id: u32,
    pub name: String,
    pub class: Class,
    /// The kind that is its class in Tiled.
    pub kind: Option<super::kind::KindId>,
    pub layer: usize,
    pub line: usize,
    pub custom: CustomProperties,
    pub properties: Properties,
    /// The tile under its centre.
    pub tile: Tile,
    /// The corners of a polygon or polyline.
    pub route: Vec<Tile>,
    pub closed: bool,
    pub picture: Option<Picture>,
}

#[derive(Clone)]
pub struct Picture {
    pub look: Look,
    /// In screen pixels, from its layer's origin.
    pub at: Point,
    pub upright: bool,
    /// The blend mode of its layer, which an NPC that wears this picture keeps on other maps.
    pub mode: BlendMode,
}

impl Object {
    /// Gives the object's name, or else `#` and its id, which orders accept too.
    pub fn label(&self) -> String {
        if self.name.is_empty() { format!("#{}", self.id) } else { self.name.clone() }
    }
}

impl Layer {
    pub fn tiles(&self) -> Option<&Tiles> {
        if let LayerContent::Tiles(tiles) = &self.body { Some(tiles) } else { None }
    }
}

impl Tiles {
    #[inline]
    pub fn kind(&self, bounds: TileRect, tile: Tile) -> Option<&TileKind> {
        let number = self.cells[bounds.index(tile)?].checked_sub(1)?;
        Some(&self.kinds[number as usize])
    }
}

/// `old_mill` becomes `Old mill`.
pub fn name_for_people(name: &str) -> String {
    let mut letters = name.chars().map(|letter| if ['_', '-'].contains(&letter) { ' ' } else { letter });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl Map {
    /// Its `place`, or else its name as people would write it.
    pub fn place(&self) -> String {
        // A number or a switch of that name is the author's own, and names nothing.
        let own = self.custom.get("place").filter(|value| matches!(value, Value::Text(_)));
        own.and_then(Value::as_name).unwrap_or_else(|| name_for_people(&self.name))
    }

    /// Makes all of its sprites when it is first shown, so that no later frame has any to make.
    pub fn make_sprites(&self) {
        self.has_sprites.get_or_init(|| {
            for layer in &self.layers {
                match &layer.body {
                    LayerContent::Tiles(tiles) => {
                        tiles.kinds.iter().for_each(|kind| kind.look.make_sprites())
                    }
                    LayerContent::Image { look, .. } => look.make_sprites(),
                    LayerContent::Objects(_) => {}
                }
            }
            for picture in self.objects.iter().filter_map(|object| object.picture.as_ref()) {
                picture.look.make_sprites();
            }
        });
    }

    /// The longest side of any picture of its NPCs, in pixels.
    pub fn largest_worn_tile(&self) -> i32 {
        let npcs = self.objects.iter().filter(|object| object.class == Class::Npc);
        let sizes = npcs.filter_map(|npc| Some(npc.picture.as_ref()?.look.bounds.size()));
        sizes.map(|size| size.x.max(size.y)).max().unwrap_or(0)
    }

    /// The size of a tile on screen.
    pub fn tile_size(&self) -> Point {
        Point::new(self.scale.cell.x * self.scale.zoom, self.scale.cell.y * self.scale.zoom)
    }

    pub fn corner(&self, tile: Tile) -> Point {
        Point::new(tile.x * self.tile_size().x, tile.y * self.tile_size().y)
    }

    /// The tile that a layer lays on a cell of the map, before any script runs.
    pub fn kind_at(&self, layer: usize, tile: Tile) -> Option<&TileKind> {
        let tiles = self.layers[layer].tiles()?;
        tiles.kind(self.bounds, tile - tiles.shift)
    }

    pub fn pixels(&self) -> Rect {
        Rect { min: self.corner(self.bounds.min), max: self.corner(self.bounds.max) }
    }

    /// Finds an object by its name, or else by its id.
    pub fn object_named(&self, name: &str) -> Result<usize> {
        let by_id = || {
            let id: u32 = name.trim().trim_start_matches('#').parse().ok()?;
            self.objects.iter().position(|object| object.id == id)
        };
        self.names.get(&key(name)).copied().or_else(by_id).ok_or_else(|| {
            let known = self.names.values().map(|&index| &self.objects[index].name);
            Error::unknown("object", name, known).about(format!("on map `{}`", self.name))
        })
    }

    /// Where an object is. `start` needs no object of that name.
    pub fn place_named(&self, name: &str) -> Result<Tile> {
        let found = self.object_named(name).map(|index| self.objects[index].tile);
        let tile = found.or_else(|error| if key(name) == "start" { Ok(self.start) } else { Err(error) })?;
        self.check_inside(tile).map(|()| tile)
    }

    /// Finds a polygon or polyline.
    pub fn route_named(&self, name: &str) -> Result<usize> {
        let index = self.object_named(name)?;
        let refuse = || {
            Error::new(format!("`{name}` is not a polygon or polyline"))
                .help("draw the path with Tiled's polygon tool")
        };
        if self.objects[index].route.is_empty() { Err(refuse()) } else { Ok(index) }
    }

    pub fn tile_layer_named(&self, name: &str) -> Result<usize> {
        let layers = || self.layers.iter().enumerate().filter(|(_, layer)| layer.tiles().is_some());
        let found = layers().find(|(_, layer)| key(&layer.name) == key(name)).map(|(index, _)| index);
        found.ok_or_else(|| Error::unknown("tile layer", name, layers().map(|(_, layer)| &layer.name)))
    }

    /// The tileset of that name, or with no name the first.
    pub fn tileset_named(&self, name: Option<&str>) -> Result<&Tileset> {
        let found =
            self.tilesets.iter().find(|tileset| name.is_none_or(|name| key(&tileset.name) == key(name)));
        let known = self.tilesets.iter().map(|tileset| &tileset.name);
        found.map(Arc::as_ref).ok_or_else(|| Error::unknown("tileset", name.unwrap_or_default(), known))
    }

    /// The tiles of its tilesets that are no plain ground, each with its tileset's name and its id.
    pub fn grounds(&self) -> impl Iterator<Item = (&str, u32, &Ground)> {
        let sets = self.tilesets.iter().filter(|set| set.has_grounds);
        let tiles = sets.flat_map(|set| set.tiles.iter().map(move |tile| (set, tile)));
        tiles.filter_map(|(set, (id, info))| Some((&*set.name, *id, &**info.ground.as_ref()?.as_ref().ok()?)))
    }

    #[inline]
    pub fn zones_at(&self, tile: Tile) -> impl Iterator<Item = usize> + '_ {
        let first = self.zones.partition_point(|(zone, _)| *zone < tile);
        self.zones[first..]
            .iter()
            .take_while(move |(zone, _)| *zone == tile)
            .map(|(_, object)| *object as usize)
    }

    #[cfg(any(feature = "cli", feature = "page"))]
    pub fn plays_like(&self, other: &Map) -> bool {
        fn facts(map: &Map) -> impl PartialEq {
            let objects = map.objects.iter().map(|own| {
                (own.id, &own.name, own.class, &own.custom, &own.properties, own.tile, &own.route, own.closed)
            });
            let layers = map.layers.iter().map(|layer| (&layer.name, layer.tiles().is_some()));
            let parts = (objects.collect::<Vec<_>>(), layers.collect::<Vec<_>>(), &map.joins);
            (&map.name, &map.custom, map.scale, map.start, &map.zones, &map.obstacles, &map.terrain, parts)
        }
        facts(self) == facts(other)
    }

    pub fn check_inside(&self, tile: Tile) -> Result<()> {
        let TileRect { min, max } = self.bounds;
        if self.bounds.contains(tile) {
            return Ok(());
        }
        Err(Error::new(format!("tile {},{} is outside map `{}`", tile.x, tile.y, self.name)).help(format!(
            "its tiles run from {},{} to {},{}",
            min.x,
            min.y,
            max.x - 1,
            max.y - 1
        )))
    }
}

/// How the name of a map's file may end, the likeliest first. Tiled saves the first two by itself, so only those
/// are taken for maps unasked. Any other file may be JSON.
pub const EXTENSIONS: [&str; 3] = ["tmx", "tmj", "json"];

/// Whether a file with this extension is a map, whatever is in it.
pub fn is_always_a_map(extension: &str) -> bool {
    EXTENSIONS[..2].contains(&extension)
}

/// A map's name, from any spelling of its path.
pub fn stem(path: &str) -> &str {
    let file = path.trim().rsplit(['/', '\\']).next().unwrap_or_default();
    let is_map =
        |extension: &str| EXTENSIONS.iter().chain(&["xml"]).any(|own| super::has_key(extension, own));
    file.rsplit_once('.').filter(|(_, extension)| is_map(extension)).map_or(file, |(stem, _)| stem)
}
