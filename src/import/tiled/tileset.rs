//! Reads tilesets, embedded or in their own files, and finds the tile that a global id means.

use super::MapReader;
use super::MapUse;
use super::element::Element;
use super::{data, shape, stand_in, words};
use crate::content::flips::Flips;
use crate::content::ground::Ground;
use crate::content::tileset::{Atlas, TileInfo, Tileset};
use crate::content::value::{CustomProperties, flag};
use crate::error::{Error, Result};
use crate::import::Severity;
use crate::limits;
use crate::math::{Point, Rect};
use image::RgbaImage;
use std::path::Path;
use std::sync::Arc;

/// The tilesets of a map or template, each with its first global id.
#[derive(Default)]
pub struct Tilesets(pub Vec<(u32, Arc<Tileset>)>);

/// The top four bits of a global id are flags. The fourth turns hexagons, and means nothing here.
pub const ID_BITS: u32 = u32::MAX >> 4;

impl Tilesets {
    pub fn find(&self, gid: u32) -> Result<(&Arc<Tileset>, u32, Flips)> {
        let flips =
            Flips { across: gid & 1 << 31 != 0, down: gid & 1 << 30 != 0, diagonal: gid & 1 << 29 != 0 };
        let id = gid & ID_BITS;
        let owner = self.0.iter().filter(|(first, _)| *first <= id).max_by_key(|(first, _)| *first);
        let found = owner.filter(|(first, tileset)| tileset.picture(id - first).is_some());
        found.map(|(first, tileset)| (tileset, id - first, flips)).ok_or_else(|| {
            let owner = owner.map_or("no tileset has it".to_owned(), |(first, set)| {
                format!("tileset `{}` has no tile {}", set.name, id - first)
            });
            Error::new(format!("tile id {id} is out of range: {owner}"))
                .help("erase that tile in Tiled, or restore the tileset that it came from")
        })
    }
}

impl MapReader<'_> {
    pub(super) fn tilesets(&mut self, owner: &Element, path: &Path) -> Result<Tilesets> {
        let read =
            |element: &Element| Ok((element.count("firstgid", Some(1))?, self.tileset(element, path)?));
        owner.all("tileset").map(read).collect::<Result<_>>().map(Tilesets)
    }

    fn tileset(&mut self, element: &Element, owner: &Path) -> Result<Arc<Tileset>> {
        let Some(source) = element.get("source") else {
            return self.tileset_body(element, owner).map(Arc::new);
        };
        // Tiled's own tileset for automapping rules lives inside the editor.
        if source.starts_with(":/") || source.starts_with("qrc:") {
            return Ok(Arc::default());
        }
        let path = self
            .assets
            .lock()
            .find_file(&mut self.files, owner, source)
            .map_err(|error| error.about("tileset").on_line(element.line))?;
        if let Some(known) = self.known_tileset(&path) {
            return Ok(known);
        }
        let _turn = self.assets.wait_for_tileset_turn();
        if let Some(known) = self.known_tileset(&path) {
            return Ok(known);
        }
        let of_map = std::mem::take(&mut self.problems);
        let tileset = self.tileset_file(&path);
        let own = std::mem::replace(&mut self.problems, of_map);
        self.problems.report_all(&own);
        let tileset = Arc::new(Tileset { is_shared: true, ..tileset? });
        self.assets.lock().tilesets.insert(path, (tileset.clone(), own.to_vec()));
        Ok(tileset)
    }

    fn known_tileset(&mut self, path: &Path) -> Option<Arc<Tileset>> {
        let (tileset, problems) = self.assets.lock().tilesets.get(path).cloned()?;
        // The tileset's problems are this map's too, in case it is the only map that a reload reuses.
        self.problems.report_all(&problems);
        Some(tileset)
    }

    fn tileset_file(&mut self, path: &Path) -> Result<Tileset> {
        let text = self.files.text(path)?;
        let root = self.parse(&text, path, "tileset")?;
        self.tileset_body(&root, path).map_err(|error| error.in_file(path))
    }

    fn tileset_body(&mut self, element: &Element, path: &Path) -> Result<Tileset> {
        let offset =
            element.child("tileoffset").map_or(Ok([0.0; 2]), |offset| offset.pair(["x", "y"], 0.0))?;
        let mut tileset = Tileset {
            name: element.name().to_owned(),
            path: path.to_owned(),
            offset: offset.map(|pixels| pixels as i32).into(),
            anchor: anchor(&element.word("objectalignment")),
            fills_cell: element.word("tilerendersize") == "grid",
            keeps_aspect: element.word("fillmode") == "preserve-aspect-fit",
            ..Tileset::default()
        };
        if let Some(image) = self.image_of(element, path)? {
            let pixels = |name: &str, default| {
                let pixels = element.count(name, default)?;
                limits::IMAGE_SIDE
                    .check(&format!("`{name}`"), pixels)
                    .map_err(|error| error.on_line(element.line))?;
                Ok::<_, Error>(pixels as i32)
            };
            let tile = Point::new(pixels("tilewidth", None)?, pixels("tileheight", None)?);
            if tile.x == 0 || tile.y == 0 {
                return Err(element.error(format!("tileset `{}` has tiles of no size", tileset.name)));
            }
            tileset.atlas = Some(Atlas {
                image,
                tile,
                margin: pixels("margin", Some(0))?,
                spacing: pixels("spacing", Some(0))?,
            });
        }
        let mut last_custom = Arc::<CustomProperties>::default();
        for tile in element.all("tile") {
            let info = tileset.tiles.entry(tile.count("id", None)?).or_default();
            // Old JSON says a tile's properties in one place and the rest in another.
            let mut custom = CustomProperties::clone(&info.own_custom);
            tile.add_custom_to(&mut custom);
            // The tiles of one terrain lie in a row and are alike, so they share their properties and what those mean.
            if custom != *last_custom {
                last_custom = Arc::new(custom);
            }
            info.own_custom = last_custom.clone();
            self.tile_info(tile, path, info)?;
            if self.options.conventions.stated_sizes && tile.child("image").is_some() {
                info.stated_size = Some(stated_size(tile, element)?);
            }
        }
        let mut last: Option<&TileInfo> = None;
        for info in tileset.tiles.values_mut() {
            match last
                .filter(|last| Arc::ptr_eq(&last.own_custom, &info.own_custom) && last.class == info.class)
            {
                Some(like) => {
                    info.custom = like.custom.clone();
                    info.is_wall = like.is_wall;
                    info.ground = like.ground.clone();
                }
                None => self.read_tile_properties(info, path),
            }
            tileset.has_grounds |= info.ground.is_some();
            last = Some(info);
        }
        Ok(tileset)
    }

    fn read_tile_properties(&mut self, info: &mut TileInfo, path: &Path) {
        let own = CustomProperties::clone(&info.own_custom);
        info.custom = Arc::new(self.classes.custom("tile", &info.class, own, path));
        info.is_wall = self.reads_words()
            && flag(&info.custom, "solid").is_none()
            && words::says_wall(&info.custom).unwrap_or_else(|| words::is_wall(&info.class));
        info.ground = Ground::read(&info.custom, &self.options.own_words).transpose();
        // A stranger's map may well have a `speed` or a `damage` that means something else.
        if (self.options.is_bare || self.options.purpose == MapUse::Picture)
            && let Some(Err(error)) = info.ground.take_if(|ground| ground.is_err())
        {
            self.warn_of_play(error.about("a tile").in_file(path));
        }
    }

    /// Adds a tile's class, frames, shapes and picture to `info`.
    fn tile_info(&mut self, tile: &Element, path: &Path, info: &mut TileInfo) -> Result<()> {
        info.class += &tile.class();
        for frame in tile.all("animation").flat_map(|animation| animation.all("frame")) {
            info.frames.push((frame.count("tileid", None)?, frame.count("duration", Some(0))?));
        }
        for object in tile.all("objectgroup").flat_map(|group| group.all("object")) {
            let outlines = shape::Shape::read(object)?.outlines();
            if !(self.reads_words() && words::is_sensor(object.name(), &object.class(), &object.custom())) {
                info.shapes.extend(outlines);
            }
        }
        if let Some(image) = self.image_of(tile, path)? {
            let part = |name: &str, default: u32| {
                tile.count(name, Some(default)).map(|pixels| pixels.min(1 << 16) as i32)
            };
            let rect = Rect::new(
                part("x", 0)?,
                part("y", 0)?,
                part("width", image.width())?.max(1),
                part("height", image.height())?.max(1),
            );
            info.picture = Some((image, rect));
        }
        Ok(())
    }

    /// The picture of a tileset, tile or image layer, if it has one.
    pub(super) fn image_of(&mut self, owner: &Element, path: &Path) -> Result<Option<Arc<RgbaImage>>> {
        let Some(image) = owner.child("image") else { return Ok(None) };
        let key = image.color("trans")?.map(|[r, g, b, _]| [r, g, b]);
        let mut assets = self.assets.lock();
        let picture = match (image.get("source").filter(|source| !source.is_empty()), image.child("data")) {
            (Some(source), _) => match assets.find_file(&mut self.files, path, source) {
                Ok(file) => assets.picture(&mut self.files, &file, key),
                Err(error) if self.options.is_bare && self.options.reading.has_stand_ins => {
                    self.problems.report(
                        Severity::Warning,
                        error.about("a plain picture stands in").at(path, image.line),
                    );
                    stand_in::picture(owner, image).and_then(|picture| assets.keep_made_picture(picture))
                }
                Err(error) => Err(error),
            },
            (None, Some(embedded)) => {
                data::base64(&embedded.text).and_then(|bytes| assets.keep_picture(&bytes, key))
            }
            (None, None) => return Ok(None),
        };
        picture.map(Some).map_err(|error| error.about("image").on_line(image.line))
    }
}

/// Reads the size that an image collection states for a tile. The tile's own size comes first, then its image's, then
/// the tileset's.
fn stated_size(tile: &Element, tileset: &Element) -> Result<Point> {
    const LAST_RESORT: u32 = 32;
    let side = |name: &str, of_any: &str| -> Result<i32> {
        let mut pixels = tileset.count(of_any, Some(LAST_RESORT))?;
        for element in tile.child("image").into_iter().chain([tile]) {
            pixels = element.count(name, Some(pixels))?;
        }
        Ok(pixels.clamp(1, 1 << 16) as i32)
    };
    Ok(Point::new(side("width", "tilewidth")?, side("height", "tileheight")?))
}

/// On an orthogonal map, objects with no alignment hang from their bottom left.
fn anchor(alignment: &str) -> [f64; 2] {
    if ["", "unspecified"].contains(&alignment) {
        return [0.0, 1.0];
    }
    let share = |low: &str, high: &str| match (alignment.contains(low), alignment.contains(high)) {
        (true, false) => 0.0,
        (false, true) => 1.0,
        _ => 0.5,
    };
    [share("left", "right"), share("top", "bottom")]
}
