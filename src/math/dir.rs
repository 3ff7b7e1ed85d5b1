//! The four ways to face.

use super::{Tile, Vec2};
use serde::{Deserialize, Serialize};

/// In the order of a character strip.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Dir {
    #[default]
    South,
    North,
    East,
    West,
}

impl Dir {
    pub const ALL: [Dir; 4] = [Dir::South, Dir::North, Dir::East, Dir::West];

    pub fn name(self) -> &'static str {
        ["south", "north", "east", "west"][self as usize]
    }

    /// Reads a compass or screen direction, in any letter case.
    pub fn parse(word: &str) -> Option<Dir> {
        match word.trim().to_lowercase().as_str() {
            "south" | "down" | "s" => Some(Dir::South),
            "north" | "up" | "n" => Some(Dir::North),
            "east" | "right" | "e" => Some(Dir::East),
            "west" | "left" | "w" => Some(Dir::West),
            _ => None,
        }
    }

    #[inline]
    pub fn step(self) -> Tile {
        [Tile::new(0, 1), Tile::new(0, -1), Tile::new(1, 0), Tile::new(-1, 0)][self as usize]
    }

    #[inline]
    pub fn times(self, length: i32) -> Vec2 {
        Vec2::new(self.step().x * length, self.step().y * length)
    }

    #[inline]
    pub fn opposite(self) -> Dir {
        Dir::ALL[self as usize ^ 1]
    }

    /// The two directions at right angles to this one.
    pub fn sides(self) -> [Dir; 2] {
        [Dir::ALL[self as usize ^ 2], Dir::ALL[self as usize ^ 3]]
    }

    /// The direction nearest to `way`, then the other one that it leans to, if any.
    #[inline]
    pub fn toward(way: Vec2) -> (Dir, Option<Dir>) {
        let across = if way.x < 0 { Dir::West } else { Dir::East };
        let along = if way.y < 0 { Dir::North } else { Dir::South };
        if way.x.abs() > way.y.abs() {
            (across, (way.y != 0).then_some(along))
        } else {
            (along, (way.x != 0).then_some(across))
        }
    }
}
