//! Positions in 24.8 fixed point. A tile is always 32 units of 256 here, whatever its size in pixels,
//! so the rules hold unchanged on every map.

use super::{Point, Tile, TileRect, pair};
use serde::{Deserialize, Serialize};

/// One pixel of a 32-pixel tile.
pub const ONE: i32 = 256;
pub const TILE: i32 = 32 * ONE;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Vec2 {
    pub x: i32,
    pub y: i32,
}
pair!(Vec2);

/// The sine of each degree up to 90, times [`TILE`].
const SINES: [i16; 91] = [
    0, 143, 286, 429, 571, 714, 856, 998, 1140, 1282, 1423, 1563, 1703, 1843, 1982, 2120, 2258, 2395, 2531,
    2667, 2802, 2936, 3069, 3201, 3332, 3462, 3591, 3719, 3846, 3972, 4096, 4219, 4341, 4462, 4581, 4699,
    4815, 4930, 5043, 5155, 5266, 5374, 5482, 5587, 5691, 5793, 5893, 5991, 6088, 6183, 6275, 6366, 6455,
    6542, 6627, 6710, 6791, 6870, 6947, 7022, 7094, 7165, 7233, 7299, 7363, 7424, 7484, 7541, 7595, 7648,
    7698, 7746, 7791, 7834, 7875, 7913, 7949, 7982, 8013, 8041, 8068, 8091, 8112, 8131, 8147, 8161, 8172,
    8181, 8187, 8191, 8192,
];

impl Vec2 {
    /// A tile long, at so many degrees clockwise from north.
    pub fn at_angle(degrees: i32) -> Vec2 {
        let sine = |degrees: i32| {
            let size = i32::from(SINES[(90 - (degrees.rem_euclid(180) - 90).abs()) as usize]);
            if degrees.rem_euclid(360) < 180 { size } else { -size }
        };
        Vec2::new(sine(degrees), -sine(degrees % 360 + 90))
    }

    /// The nearest whole degrees clockwise from north, from 0 to 359.
    pub fn angle(self) -> i32 {
        let across = |own: Vec2| self.dot(Vec2::new(-own.y, own.x)).abs();
        let ahead = (0..360).filter(|&degrees| self.dot(Vec2::at_angle(degrees)) > 0);
        ahead.min_by_key(|&degrees| across(Vec2::at_angle(degrees))).unwrap_or(0)
    }

    #[inline]
    pub fn dot(self, other: Vec2) -> i64 {
        i64::from(self.x) * i64::from(other.x) + i64::from(self.y) * i64::from(other.y)
    }

    #[inline]
    pub fn length(self) -> i32 {
        // Most vectors lie along an axis, and a square root is slow.
        if self.x == 0 || self.y == 0 { (self.x + self.y).abs() } else { self.dot(self).isqrt() as i32 }
    }

    #[inline]
    pub fn shorter_than(self, length: i32) -> bool {
        self.dot(self) < i64::from(length) * i64::from(length)
    }

    /// This times `over / under`, rounded toward zero so that opposite directions match.
    #[inline]
    pub fn scaled(self, over: i32, under: i32) -> Vec2 {
        let scale = |value: i32| (i64::from(value) * i64::from(over) / i64::from(under)) as i32;
        Vec2::new(scale(self.x), scale(self.y))
    }

    #[inline]
    pub fn with_length(self, length: i32) -> Vec2 {
        // Most vectors lie along an axis, and a division is slow.
        if self.x == 0 || self.y == 0 {
            return Vec2::new(self.x.signum() * length, self.y.signum() * length);
        }
        // A short vector is measured magnified, or its rounded length would be far off.
        let big = if self.shorter_than(TILE) { self.scaled(TILE, 1) } else { self };
        big.scaled(length, big.length().max(1))
    }

    #[inline(always)]
    pub fn at_most(self, length: i32) -> Vec2 {
        // Every step on the grid lies along an axis, and needs no product.
        if length >= 0 && (self.x == 0 || self.y == 0) {
            return Vec2::new(self.x.clamp(-length, length), self.y.clamp(-length, length));
        }
        if self.shorter_than(length + 1) { self } else { self.with_length(length) }
    }

    #[inline]
    pub fn tile(self) -> Tile {
        Tile::new(self.x.div_euclid(TILE), self.y.div_euclid(TILE))
    }

    /// The nearest whole pixel on a map whose tiles are `tile_size` pixels.
    pub fn pixels(self, tile_size: Point) -> Point {
        let round = |value: i32, size: i32| {
            (i64::from(value) * i64::from(size) + i64::from(TILE / 2)).div_euclid(TILE.into())
        };
        Point::new(round(self.x, tile_size.x) as i32, round(self.y, tile_size.y) as i32)
    }
}

/// A rectangle in fixed point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub min: Vec2,
    pub max: Vec2,
}

impl Area {
    #[inline]
    pub fn around(centre: Vec2, reach: i32) -> Area {
        Area { min: centre - Vec2::new(reach, reach), max: centre + Vec2::new(reach, reach) }
    }

    #[inline]
    pub fn union(self, other: Area) -> Area {
        Area {
            min: Vec2::new(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: Vec2::new(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }

    #[inline]
    pub fn grown(self, by: i32) -> Area {
        Area { min: self.min - Vec2::new(by, by), max: self.max + Vec2::new(by, by) }
    }

    #[inline]
    pub fn shifted(self, by: Vec2) -> Area {
        Area { min: self.min + by, max: self.max + by }
    }

    /// The vector from the nearest point of this area to `point`, which is zero for a point inside.
    #[inline]
    pub fn gap_to(self, point: Vec2) -> Vec2 {
        point - Vec2::new(point.x.clamp(self.min.x, self.max.x), point.y.clamp(self.min.y, self.max.y))
    }

    #[inline]
    pub fn tiles(self) -> TileRect {
        TileRect { min: self.min.tile(), max: self.max.tile() + Tile::new(1, 1) }
    }

    /// How far along `way` from `from`, out of `whole`, a line first touches this area.
    pub fn entry(self, from: Vec2, way: Vec2, whole: i32) -> Option<i32> {
        let mut first = 0;
        let mut last = i64::from(whole);
        for (from, way, min, max) in
            [(from.x, way.x, self.min.x, self.max.x), (from.y, way.y, self.min.y, self.max.y)]
        {
            if way != 0 {
                let [a, b] =
                    [min, max].map(|edge| i64::from(edge - from) * i64::from(whole) / i64::from(way));
                // Division rounds toward zero, which would pull an area just behind the start onto it.
                let behind = if way > 0 { max <= from } else { min >= from };
                first = first.max(a.min(b));
                last = if behind { -1 } else { last.min(a.max(b)) };
            } else if !(min..max).contains(&from) {
                return None;
            }
        }
        (first <= last).then_some(first as i32)
    }
}
