//! Reads orthogonal Tiled maps, in either syntax.

mod appearance;
mod assets;
mod classes;
pub(super) mod conventions;
mod data;
mod element;
mod file;
mod guesses;
mod json;
mod layer;
mod object;
mod reader;
mod reading;
mod shape;
mod stand_in;
mod start;
mod survey;
mod template;
mod tileset;
mod unsupported;
mod words;
mod xml;

pub(super) use assets::{MapAssets, SharedAssets};
pub(super) use classes::Classes;
pub(super) use reader::MapReader;
pub(super) use reading::{Conventions, MapOptions, MapUse};
pub use reading::{NamedLayers, ReadOptions};

use super::{Severity, files};
use crate::content::bake::Scale;
use crate::content::map::{Depth, Map, stem};
use crate::error::{Error, Result};
use crate::gfx::color;
use crate::limits;
use crate::math::{Point, TileRect};
use element::Element;
use std::path::Path;
use std::sync::Arc;

/// Holds one map while its layers are built.
struct MapBuilder<'a, 'b> {
    reader: &'a mut MapReader<'b>,
    map: Map,
    tilesets: tileset::Tilesets,
    templates: template::Templates,
    /// The cells that objects' outlines have been traced over, which count against a limit.
    covered: u64,
    /// Places that may be the start.
    starts: Vec<start::StartCandidate>,
    /// One entry for each of the map's layers.
    notes: Vec<survey::LayerNotes>,
}

/// Makes a map of the text of the file at `path`.
pub(super) fn read_map(reader: &mut MapReader, text: &str, path: &Path) -> Result<Map> {
    let root = reader.parse(text, path, "map")?;
    build_map(reader, &root, path).map_err(|error| error.at(path, root.line))
}

fn build_map(reader: &mut MapReader, root: &Element, path: &Path) -> Result<Map> {
    let orientation = root.word("orientation");
    if !["", "orthogonal"].contains(&orientation.as_str()) {
        return Err(Error::new(format!(
            "the map is {}, and only orthogonal maps are supported",
            crate::error::excerpt(&orientation)
        ))
        .help("make the map with the orientation Orthogonal"));
    }
    let infinite = root.flag("infinite", false);
    let unless_infinite = infinite.then_some(0);
    let size = [root.count("width", unless_infinite)?, root.count("height", unless_infinite)?];
    if !infinite {
        check_size(size, 1)?;
    }
    let scale = scale(root, reader.options.purpose)?;
    let mut plans = layer::plan(root, reader, path)?;
    let extent = layer::decode(&mut plans, size, infinite)?;
    let bounds = if infinite { data::whole_blocks(extent) } else { extent };

    let tilesets = reader.tilesets(root, path)?;
    let order = root.word("renderorder");
    let map = Map {
        name: stem(&files::file_name(path)).to_owned(),
        path: path.to_owned(),
        line: root.line,
        custom: reader.classes.custom("map", &root.word("class"), root.custom(), path),
        bounds,
        extent,
        scale,
        background: root.color("backgroundcolor")?.map(|[r, g, b, alpha]| {
            color::blend(color::pack([r, g, b]), color::BLACK, u16::from(alpha) * color::OPAQUE / 255)
        }),
        draws_backward: [order.starts_with("left"), order.ends_with("up")],
        parallax_origin: pixels(root.pair(["parallaxoriginx", "parallaxoriginy"], 0.0)?, scale),
        tilesets: tilesets.0.iter().map(|(_, tileset)| tileset.clone()).collect(),
        painted: vec![false; bounds.count()],
        ..Map::default()
    };
    let mut builder = MapBuilder {
        reader,
        map,
        tilesets,
        templates: Default::default(),
        covered: 0,
        starts: Vec::new(),
        notes: Vec::new(),
    };
    for plan in plans {
        builder.add_layer(plan)?;
    }
    Ok(builder.finish())
}

impl MapBuilder<'_, '_> {
    fn finish(self) -> Map {
        let MapBuilder { mut map, mut starts, mut notes, reader, .. } = self;
        map.zones.sort_unstable();
        map.zones.dedup();
        map.obstacles.sort();
        map.objects.shrink_to_fit();
        if reader.reads_words() {
            survey::settle_layers(&mut map, &notes);
            start::drop_doubtful(&mut starts, map.bounds);
        }
        let mark = starts.into_iter().min_by_key(|mark| mark.rank);
        let marked = mark.as_ref().map(|mark| mark.tile);
        let mut terrain = map.first_terrain();
        if survey::guess_walls(&mut map, &notes, &terrain, marked) {
            terrain = map.first_terrain();
        }

        if reader.options.is_bare
            && reader.reads_words()
            && let Some(mut warning) = survey::lack_of_walls(&map, &terrain)
        {
            survey::suspect_scenery(&map, &mut notes);
            if reader.follows_guesses() && survey::guess_walls(&mut map, &notes, &terrain, marked) {
                terrain = map.first_terrain();
                warning = survey::guessed_walls(&map);
            }
            reader.problems.report(Severity::Warning, warning);
        }

        // Only a bare map's start is chosen by how its tiles look, since in a game no picture may affect play.
        let looks_for_floor = reader.options.is_bare && !marked.is_some_and(|tile| terrain.is_open(tile));
        let seen = if looks_for_floor { survey::without_blanks(&map, &notes, &terrain) } else { None };
        let is_overhung = |tile| {
            let mut roofs =
                map.layers.iter().filter(|layer| layer.visible && layer.depth == Depth::Foreground);
            roofs.any(|layer| layer.tiles().is_some_and(|tiles| tiles.kind(map.bounds, tile).is_some()))
        };
        map.start = start::choose(seen.as_ref().unwrap_or(&terrain), marked, is_overhung);
        map.start_mark = mark.map(|mark| mark.source);
        map.terrain = Arc::new(terrain);
        map
    }

    /// Notes cells that something covers from elsewhere, so that they are not taken for the void.
    fn paint(&mut self, tiles: TileRect) {
        let bounds = self.map.bounds;
        for index in bounds.overlap(tiles).tiles().filter_map(|tile| bounds.index(tile)) {
            self.map.painted[index] = true;
        }
    }

    /// Counts what an object or a placed tile holds, since a small file can have a large one copied many times.
    fn hold(&mut self, bytes: usize) -> Result<()> {
        self.reader.placed_bytes += bytes as u64;
        limits::PLACED_BYTES.check("the map", self.reader.placed_bytes)
    }
}

fn check_size([width, height]: [u32; 2], layers: usize) -> Result<()> {
    let what = format_args!("a map of {width}x{height}");
    limits::MAP_SIDE.check(&what, width.max(height))?;
    limits::MAP_CELLS
        .check(&format_args!("{what} in {layers} layers"), u64::from(width * height) * layers as u64)?;
    if width == 0 || height == 0 { Err(Error::new(format!("{what} has no cells"))) } else { Ok(()) }
}

fn scale(root: &Element, purpose: MapUse) -> Result<Scale> {
    let [width, height] = [root.count("tilewidth", None)?, root.count("tileheight", None)?];
    limits::TILE_SIDE.check(&format_args!("a tile of {width}x{height}"), width.max(height))?;
    let zoom = match (purpose, width, height) {
        (_, 0, _) | (_, _, 0) => return Err(Error::new("the map's tiles have no size")),
        (MapUse::Play, 8, 8) => 4,
        (MapUse::Play, 16, 16) => 2,
        _ => 1,
    };
    Ok(Scale { cell: Point::new(width as i32, height as i32), zoom })
}

/// Converts from Tiled's pixels to the screen's.
fn pixels(point: [f64; 2], scale: Scale) -> Point {
    scale.to_screen().apply(point).map(|value| (value + 0.5).floor().clamp(-1e8, 1e8) as i32).into()
}
