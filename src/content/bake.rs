//! Makes a tile ready to draw and to bump into. Flips, scale, rotation, tint and opacity are all
//! applied here, once, so that a frame is made of plain blits.

use super::cover::{self, Cover, Polygon};
use super::flips::Flips;
use super::ground::Ground;
use super::tileset::Tileset;
use super::value::flag;
use crate::error::{Error, Result};
use crate::gfx::{Sprite, magnify};
use crate::limits;
use crate::math::{Hasher, Point, Rect, Tile, TileRect};
use image::RgbaImage;
use std::collections::{BTreeMap, HashMap};
use std::hash::BuildHasherDefault;
use std::ops::Range;
use std::sync::{Arc, LazyLock};

/// Tile properties by which other engines mark a wall.
const COLLIDES: [&str; 3] = ["collides", "collision", "ge_collide"];

/// What a layer multiplies its red, green, blue and alpha by: its tint and opacity.
pub type Tint = [u8; 4];
pub const UNTINTED: Tint = [255; 4];

/// `x' = a x + c y + e`, `y' = b x + d y + f`.
#[derive(Clone, Copy)]
pub struct Affine([f64; 6]);

impl Affine {
    pub fn scale(x: f64, y: f64) -> Affine {
        Affine([x, 0.0, 0.0, y, 0.0, 0.0])
    }

    pub fn shift(x: f64, y: f64) -> Affine {
        Affine([1.0, 0.0, 0.0, 1.0, x, y])
    }

    /// Clockwise. `libm` gives the same sine on every machine, which the system's does not.
    pub fn turn(degrees: f64) -> Affine {
        let exact = |value: f64| if degrees % 90.0 == 0.0 { value.round() } else { value };
        let (sin, cos) = libm::sincos(degrees.to_radians());
        Affine([exact(cos), exact(sin), -exact(sin), exact(cos), 0.0, 0.0])
    }

    pub fn then(self, next: Affine) -> Affine {
        let [a, b, c, d, e, f] = self.0;
        let [p, q, r, s, ..] = next.0;
        let [x, y] = next.apply([e, f]);
        Affine([p * a + r * b, q * a + s * b, p * c + r * d, q * c + s * d, x, y])
    }

    pub fn apply(self, [x, y]: [f64; 2]) -> [f64; 2] {
        let [a, b, c, d, e, f] = self.0;
        [a * x + c * y + e, b * x + d * y + f]
    }

    pub fn polygon(self, points: &[[f64; 2]]) -> Polygon {
        points.iter().map(|&point| self.apply(point)).collect()
    }

    fn inverse(self) -> Affine {
        let [a, b, c, d, e, f] = self.0;
        let det = a * d - b * c;
        Affine([d, -b, -c, a, c * f - d * e, b * e - a * f].map(|value| value / det))
    }
}

pub fn corners([width, height]: [f64; 2]) -> [[f64; 2]; 4] {
    [[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]]
}

/// A sprite, and where its corner is from the place that it is drawn for.
pub struct PlacedSprite {
    pub sprite: Sprite,
    pub offset: Point,
}

/// Most maps are never entered in one run, so a sprite is made only when it is first needed.
struct Stamp {
    sprite: LazyLock<PlacedSprite, Box<dyn FnOnce() -> PlacedSprite + Send>>,
    bounds: Rect,
}

/// A picture that may be animated.
#[derive(Clone, Default)]
pub struct Look {
    /// Each frame, with the millisecond at which it ends.
    frames: Vec<(u64, Arc<Stamp>)>,
    pub bounds: Rect,
}

impl Look {
    pub fn at(&self, tick: u64) -> &PlacedSprite {
        let [_, .., (length, _)] = self.frames[..] else { return &self.frames[0].1.sprite };
        let now = tick * 100 / 3 % length.max(1);
        &self.frames.iter().find(|(end, _)| now < *end).unwrap_or(&self.frames[0]).1.sprite
    }

    /// Some ticks, with `tick` among them, all through which [`Look::at`] gives the same.
    pub fn steady_ticks(&self, tick: u64) -> Range<u64> {
        let [_, .., (length, _)] = self.frames[..] else { return 0..u64::MAX };
        let milliseconds = tick * 100 / 3;
        let now = milliseconds % length.max(1);
        match self.frames.iter().find(|(end, _)| now < *end) {
            Some((end, _)) => tick..((milliseconds - now + end) * 3).div_ceil(100),
            None => 0..u64::MAX,
        }
    }

    pub fn frame_count(&self) -> usize {
        self.frames.len()
    }

    pub fn make_sprites(&self) {
        for (_, stamp) in &self.frames {
            LazyLock::force(&stamp.sprite);
        }
    }

    fn push(&mut self, stamp: Arc<Stamp>, milliseconds: u32) {
        self.bounds = if self.frames.is_empty() { stamp.bounds } else { self.bounds.union(stamp.bounds) };
        self.frames.push((self.frames.last().map_or(0, |(end, _)| *end) + u64::from(milliseconds), stamp));
    }
}

/// A tile as it lies in a layer.
pub struct TileKind {
    pub look: Look,
    /// The area that the tile gives a floor to, in screen pixels from its cell's corner.
    pub footprint: Rect,
    pub solid: Option<bool>,
    pub low: bool,
    pub collides: bool,
    pub ground: Option<Arc<Ground>>,
    /// What its collision shapes cover, of its own cell and, for a large tile, of cells nearby. It is sorted.
    pub shapes: Vec<(Tile, Cover)>,
}

/// The size of a map's cell in Tiled, and how many times it is magnified.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Scale {
    pub cell: Point,
    pub zoom: i32,
}

impl Scale {
    pub fn to_screen(self) -> Affine {
        Affine::scale(self.zoom.into(), self.zoom.into())
    }

    pub fn to_tiles(self) -> Affine {
        Affine::scale(1.0 / f64::from(self.cell.x), 1.0 / f64::from(self.cell.y))
    }
}

/// A picture's address, the part of it, where that goes, and the tint. The picture must outlive the baker.
type Recipe = (usize, [Point; 2], [u64; 6], Tint);

/// A tileset's address, and a tile of it as it is laid. The tileset must outlive the baker too.
type KindRecipe = (usize, u32, Flips, Scale, Tint);

/// Makes sprites and tiles, reuses those that it has made, and counts their pixels against the limit.
#[derive(Clone, Default)]
pub struct Baker {
    stamps: HashMap<Recipe, Arc<Stamp>, BuildHasherDefault<Hasher>>,
    kinds: HashMap<KindRecipe, Arc<TileKind>, BuildHasherDefault<Hasher>>,
    pixels: u64,
}

impl Baker {
    pub fn count(&mut self, pixels: u32) -> Result<()> {
        self.pixels += u64::from(pixels);
        limits::GAME_PIXELS.check("the art", self.pixels)
    }

    pub fn is_full(&self) -> bool {
        self.pixels > limits::GAME_PIXELS.most
    }

    fn stamp(
        &mut self,
        image: &Arc<RgbaImage>,
        source: Rect,
        place: Affine,
        tint: Tint,
    ) -> Result<Arc<Stamp>> {
        let name = (Arc::as_ptr(image).addr(), [source.min, source.max], place.0.map(f64::to_bits), tint);
        if let Some(stamp) = self.stamps.get(&name) {
            return Ok(stamp.clone());
        }
        let ([left, top], [width, height]) = landing(source.size(), place);
        limits::check_image(width.into(), height.into())?;
        self.count(width.next_multiple_of(32) * height)?;

        let offset = Point::new(left.clamp(-1e8, 1e8) as i32, top.clamp(-1e8, 1e8) as i32);
        let image = image.clone();
        let make = move || PlacedSprite { sprite: sprite_of(&image, source, place, tint), offset };
        let stamp = Stamp {
            sprite: LazyLock::new(Box::new(make)),
            bounds: Rect::new(offset.x, offset.y, width as i32, height as i32),
        };
        Ok(self.stamps.entry(name).or_insert(Arc::new(stamp)).clone())
    }

    pub fn image(&mut self, image: &Arc<RgbaImage>, scale: Scale, tint: Tint) -> Result<Look> {
        let mut look = Look::default();
        let whole = Rect::new(0, 0, image.width() as i32, image.height() as i32);
        look.push(self.stamp(image, whole, scale.to_screen(), tint)?, 0);
        Ok(look)
    }

    /// Every frame of a tile. `place` says where a picture of a given size goes.
    pub fn look(
        &mut self,
        tileset: &Tileset,
        id: u32,
        tint: Tint,
        place: impl Fn(Point) -> Affine,
    ) -> Result<Look> {
        let frames = tileset.tiles.get(&id).map(|tile| &tile.frames[..]).filter(|frames| !frames.is_empty());
        let mut look = Look::default();
        for &(id, milliseconds) in frames.unwrap_or(&[(id, 0)]) {
            let (image, source) = picture(tileset, id)?;
            look.push(self.stamp(image, source, place(source.size()), tint)?, milliseconds);
        }
        Ok(look)
    }

    /// As [`Baker::tile`], but made only once for all the maps that use it.
    pub fn shared_tile(
        &mut self,
        tileset: &Tileset,
        id: u32,
        flips: Flips,
        scale: Scale,
        tint: Tint,
    ) -> Result<Arc<TileKind>> {
        let name = (std::ptr::from_ref(tileset).addr(), id, flips, scale, tint);
        if let Some(kind) = self.kinds.get(&name) {
            return Ok(kind.clone());
        }
        let kind = Arc::new(self.tile(tileset, id, flips, scale, tint)?);
        if tileset.is_shared {
            self.kinds.insert(name, kind.clone());
        }
        Ok(kind)
    }

    pub fn tile(
        &mut self,
        tileset: &Tileset,
        id: u32,
        flips: Flips,
        scale: Scale,
        tint: Tint,
    ) -> Result<TileKind> {
        const FARTHEST_SHAPE: i32 = 16;
        let cell = [scale.cell.x, scale.cell.y].map(f64::from);
        // A tile stands on the bottom left corner of its cell.
        let place = |size: Point| {
            let own = if flips.diagonal { [size.y, size.x] } else { [size.x, size.y] }.map(f64::from);
            let target = if tileset.fills_cell { cell } else { own };
            fit(tileset, size, flips, target).then(Affine::shift(0.0, cell[1] - target[1]))
        };
        let to_tiles = place(play_size(tileset, id)?).then(scale.to_tiles());
        let on_screen = |size| place(size).then(scale.to_screen());
        let look = self.look(tileset, id, tint, on_screen)?;
        let info = tileset.tiles.get(&id);
        let says = |name: &str| info.and_then(|info| flag(&info.custom, name));
        let mut shapes: BTreeMap<Tile, Cover> = BTreeMap::new();
        for shape in info.iter().flat_map(|info| &info.shapes) {
            for run in
                cover::rasterize(&to_tiles.polygon(shape), TileRect::around(Tile::ZERO, FARTHEST_SHAPE))
            {
                for tile in run.tiles() {
                    shapes.entry(tile).or_default().add(&run.cover);
                }
            }
        }
        let ground = info.and_then(|info| info.ground.clone()).transpose();
        let ground = ground.map_err(|error| error.about(format!("tile {id} of `{}`", tileset.name)))?;
        Ok(TileKind {
            ground: ground.map(|ground| Arc::new(ground.flipped(flips))),
            look,
            footprint: footprint(tileset, id, on_screen)?,
            solid: says("solid"),
            low: says("low") == Some(true),
            collides: info.is_some_and(|info| info.is_wall)
                || COLLIDES.iter().any(|name| says(name) == Some(true)),
            shapes: shapes.into_iter().collect(),
        })
    }
}

fn sprite_of(image: &RgbaImage, source: Rect, place: Affine, tint: Tint) -> Sprite {
    let size = source.size();
    let ([left, top], [width, height]) = landing(size, place);
    let back = Affine::shift(left + 0.5, top + 0.5).then(place.inverse());
    let sample = |x: u32, y: u32| {
        // The nudge settles a sample that falls exactly between two pixels as Tiled does.
        let [u, v] = back.apply([x.into(), y.into()]).map(|value| value - 1e-6);
        let inside = (-0.001..size.x.into()).contains(&u) && (-0.001..size.y.into()).contains(&v);
        let pixel = inside
            .then(|| image.get_pixel_checked(source.min.x as u32 + u as u32, source.min.y as u32 + v as u32));
        pixel.flatten().map_or([0; 4], |pixel| pixel.0)
    };
    // Most tiles are used as drawn, or just magnified, and need no sampling.
    let zoom = place.0[0] as u32;
    let whole = source.max.x as u32 <= image.width() && source.max.y as u32 <= image.height();
    let as_drawn =
        whole && zoom.is_power_of_two() && place.0 == [zoom.into(), 0.0, 0.0, zoom.into(), left, top];
    let sprite = Sprite::from_runs(width, height, |x, y, run| {
        if as_drawn {
            let start = (source.min.y as u32 + y / zoom) * image.width() + source.min.x as u32;
            magnify(&image.as_chunks().0[start as usize..], zoom, x, run);
        } else {
            for (x, pixel) in (x..).zip(&mut *run) {
                *pixel = sample(x, y);
            }
        }
        if tint != UNTINTED {
            for (channel, &by) in run.as_flattened_mut().iter_mut().zip(tint.iter().cycle()) {
                *channel = ((u16::from(*channel) * u16::from(by) + 127) / 255) as u8;
            }
        }
    });
    let laid = Hasher::default().pair(source.min).pair(source.max).number(u32::from_le_bytes(tint).into());
    // Adding 0 turns a negative zero into the usual one.
    let part = place.0.iter().fold(laid, |hasher, number| hasher.number((number + 0.0).to_bits()));
    sprite.cut_from(image, part.finish())
}

/// The corner and size, in whole pixels, of a picture that is put in its place.
fn landing(size: Point, place: Affine) -> ([f64; 2], [u32; 2]) {
    let [min, max] =
        cover::extent(&corners([size.x.into(), size.y.into()]).map(|corner| place.apply(corner)));
    let [left, top] = min.map(|edge| (edge + 0.5).floor());
    ([left, top], [max[0] - left, max[1] - top].map(|length| (length + 0.5) as u32))
}

/// The size of a tile wherever play depends on it.
pub fn play_size(tileset: &Tileset, id: u32) -> Result<Point> {
    let stated = tileset.tiles.get(&id).and_then(|tile| tile.stated_size).filter(|_| tileset.atlas.is_none());
    Ok(stated.unwrap_or(picture(tileset, id)?.1.size()))
}

/// All that a tile's frames lie over, by their [`play_size`].
pub fn footprint(tileset: &Tileset, id: u32, place: impl Fn(Point) -> Affine) -> Result<Rect> {
    let of_frame = |id: u32| -> Result<Rect> {
        let size = play_size(tileset, id)?;
        let (corner, size) = landing(size, place(size));
        let [left, top] = corner.map(|edge| edge.clamp(-1e8, 1e8) as i32);
        let [width, height] = size.map(|side| side.min(100_000_000) as i32);
        Ok(Rect::new(left, top, width, height))
    };
    let frames = tileset.tiles.get(&id).map_or(&[][..], |tile| &tile.frames);
    let mut all = of_frame(frames.first().map_or(id, |(id, _)| *id))?;
    for (id, _) in frames {
        all = all.union(of_frame(*id)?);
    }
    Ok(all)
}

pub fn picture(tileset: &Tileset, id: u32) -> Result<(&Arc<RgbaImage>, Rect)> {
    tileset.picture(id).ok_or_else(|| {
        Error::new(format!("tile id {id} is out of range in tileset `{}`", tileset.name))
            .help("use a tile that the tileset has, or restore the tileset's picture to its full size")
    })
}

/// Flips a tile's picture of `size` and stretches it over `target`, with the tileset's offset.
pub fn fit(tileset: &Tileset, size: Point, flips: Flips, target: [f64; 2]) -> Affine {
    let [width, height] = if flips.diagonal { [size.y, size.x] } else { [size.x, size.y] }.map(f64::from);
    let [mut x, mut y] = [target[0] / width, target[1] / height];
    if tileset.keeps_aspect {
        x = x.min(y);
        y = x;
    }
    let sign = |flipped: bool| if flipped { -1.0 } else { 1.0 };
    let transpose =
        if flips.diagonal { Affine([0.0, 1.0, 1.0, 0.0, 0.0, 0.0]) } else { Affine::scale(1.0, 1.0) };
    Affine::shift(f64::from(size.x) / -2.0, f64::from(size.y) / -2.0)
        .then(transpose)
        .then(Affine::scale(sign(flips.across), sign(flips.down)))
        .then(Affine::shift(tileset.offset.x.into(), tileset.offset.y.into()))
        .then(Affine::scale(x, y))
        .then(Affine::shift(target[0] / 2.0, target[1] / 2.0))
}
