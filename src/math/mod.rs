//! Units, random numbers and a hash. A [`Tile`] counts tiles, a [`Point`] counts pixels, and a [`Vec2`] is fixed point.

mod dir;
mod fixed;
mod grid;
mod hash;
mod rng;

pub use dir::Dir;
pub use fixed::{Area, ONE, TILE, Vec2};
pub use grid::{Point, Rect, Tile, TileRect};
pub use hash::Hasher;
pub use rng::Rng;

pub const TICKS_PER_SECOND: u32 = 30;

/// Gives a pair of coordinates its constructor, sum and difference.
macro_rules! pair {
    ($name:ident) => {
        impl $name {
            pub const ZERO: Self = Self::new(0, 0);

            #[inline]
            pub const fn new(x: i32, y: i32) -> Self {
                Self { x, y }
            }
        }

        impl std::ops::Add for $name {
            type Output = Self;
            #[inline]
            fn add(self, other: Self) -> Self {
                Self::new(self.x + other.x, self.y + other.y)
            }
        }

        impl std::ops::Sub for $name {
            type Output = Self;
            #[inline]
            fn sub(self, other: Self) -> Self {
                Self::new(self.x - other.x, self.y - other.y)
            }
        }

        impl From<[i32; 2]> for $name {
            fn from([x, y]: [i32; 2]) -> Self {
                Self::new(x, y)
            }
        }

        impl From<$name> for [i32; 2] {
            fn from(pair: $name) -> Self {
                [pair.x, pair.y]
            }
        }
    };
}
use pair;

/// Takes a tick off a timer. Nearly all timers are at 0, and leaving those unwritten is quicker than `saturating_sub`.
#[inline]
pub fn count_down(timer: &mut u8) {
    if *timer > 0 {
        *timer -= 1;
    }
}
