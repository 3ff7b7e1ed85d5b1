//! Whole-number positions and rectangles: of tiles and of pixels.

use super::{Area, Dir, TILE, Vec2, pair};
use serde::{Deserialize, Serialize};

/// A cell of a map, numbered as in Tiled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Tile {
    pub x: i32,
    pub y: i32,
}
pair!(Tile);

impl Tile {
    #[inline]
    pub fn corner(self) -> Vec2 {
        Vec2::new(self.x * TILE, self.y * TILE)
    }

    #[inline]
    pub fn centre(self) -> Vec2 {
        self.corner() + Vec2::new(TILE / 2, TILE / 2)
    }

    #[inline]
    pub fn area(self) -> Area {
        Area::around(self.centre(), TILE / 2)
    }

    #[inline]
    pub fn next(self, dir: Dir) -> Tile {
        self + dir.step()
    }

    #[inline]
    pub fn steps_to(self, other: Tile) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }
}

/// Tiles from `min` up to, but without, `max`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TileRect {
    pub min: Tile,
    pub max: Tile,
}

impl TileRect {
    #[inline]
    pub fn around(tile: Tile, reach: i32) -> TileRect {
        TileRect { min: tile - Tile::new(reach, reach), max: tile + Tile::new(reach + 1, reach + 1) }
    }

    #[inline]
    pub fn width(self) -> i32 {
        (self.max.x - self.min.x).max(0)
    }

    #[inline]
    pub fn height(self) -> i32 {
        (self.max.y - self.min.y).max(0)
    }

    pub fn count(self) -> usize {
        self.width() as usize * self.height() as usize
    }

    #[inline]
    pub fn contains(self, tile: Tile) -> bool {
        (self.min.x..self.max.x).contains(&tile.x) && (self.min.y..self.max.y).contains(&tile.y)
    }

    /// Where a tile is in a row-by-row array of this rectangle.
    #[inline]
    pub fn index(self, tile: Tile) -> Option<usize> {
        self.contains(tile).then(|| ((tile.y - self.min.y) * self.width() + tile.x - self.min.x) as usize)
    }

    pub fn tile(self, index: usize) -> Tile {
        self.min + Tile::new(index as i32 % self.width(), index as i32 / self.width())
    }

    pub fn clamp(self, tile: Tile) -> Tile {
        Tile::new(tile.x.clamp(self.min.x, self.max.x - 1), tile.y.clamp(self.min.y, self.max.y - 1))
    }

    #[inline]
    pub fn overlap(self, other: TileRect) -> TileRect {
        TileRect {
            min: Tile::new(self.min.x.max(other.min.x), self.min.y.max(other.min.y)),
            max: Tile::new(self.max.x.min(other.max.x), self.max.y.min(other.max.y)),
        }
    }

    pub fn union(self, other: TileRect) -> TileRect {
        TileRect {
            min: Tile::new(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: Tile::new(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }

    #[inline]
    pub fn tiles(self) -> impl Iterator<Item = Tile> {
        (self.min.y..self.max.y).flat_map(move |y| (self.min.x..self.max.x).map(move |x| Tile::new(x, y)))
    }

    /// The tiles of this rectangle in rings of growing distance from `centre`, which lies in it.
    pub fn outward_from(self, centre: Tile) -> impl Iterator<Item = Tile> {
        let ring = |steps: i32| {
            (0..steps).flat_map(move |i| {
                let j = steps - i;
                [Tile::new(i, j), Tile::new(j, -i), Tile::new(-i, -j), Tile::new(-j, i)]
            })
        };
        let offsets = std::iter::once(Tile::ZERO).chain((1..self.width() + self.height()).flat_map(ring));
        offsets.map(move |offset| centre + offset).filter(move |&tile| self.contains(tile))
    }
}

/// A position or a size in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Point {
    pub x: i32,
    pub y: i32,
}
pair!(Point);

impl Point {
    /// The part of this distance that is covered after `elapsed` of `ticks`, by a move that eases in and out.
    pub fn eased(self, elapsed: u32, ticks: u32) -> Point {
        let elapsed = i128::from(elapsed);
        let ticks = i128::from(ticks);
        let part =
            |length: i32| i128::from(length) * elapsed * elapsed * (3 * ticks - 2 * elapsed) / ticks.pow(3);
        Point::new(part(self.x) as i32, part(self.y) as i32)
    }
}

/// Pixels from `min` up to, but without, `max`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    pub min: Point,
    pub max: Point,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Rect {
        Rect { min: Point::new(x, y), max: Point::new(x + width, y + height) }
    }

    pub fn size(self) -> Point {
        self.max - self.min
    }

    #[inline]
    pub fn contains(self, at: Point) -> bool {
        (self.min.x..self.max.x).contains(&at.x) && (self.min.y..self.max.y).contains(&at.y)
    }

    pub fn shifted(self, by: Point) -> Rect {
        Rect { min: self.min + by, max: self.max + by }
    }

    pub fn grown(self, by: i32) -> Rect {
        Rect { min: self.min - Point::new(by, by), max: self.max + Point::new(by, by) }
    }

    pub fn union(self, other: Rect) -> Rect {
        Rect {
            min: Point::new(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: Point::new(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }

    /// The part of this that lies in `outer`, if there is any.
    pub fn within(self, outer: Rect) -> Option<Rect> {
        let min = Point::new(self.min.x.max(outer.min.x), self.min.y.max(outer.min.y));
        let max = Point::new(self.max.x.min(outer.max.x), self.max.y.min(outer.max.y));
        (min.x < max.x && min.y < max.y).then_some(Rect { min, max })
    }

    /// The cells of `size` pixels that this touches.
    #[inline]
    pub fn tiles(self, size: Point) -> TileRect {
        let tile = |x: i32, y: i32| Tile::new(x.div_euclid(size.x), y.div_euclid(size.y));
        TileRect {
            min: tile(self.min.x, self.min.y),
            max: tile(self.max.x + size.x - 1, self.max.y + size.y - 1),
        }
    }
}
