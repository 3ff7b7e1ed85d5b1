//! Cuts a texture into the tiles of a Tiled corner terrain set.
//!
//! The texture is a row of up to six variants of the ground. Its `terrain` order takes:
//!
//! | Key | Meaning |
//! |---|---|
//! | `role` | The [`Role`] of every tile |
//! | `reach` | Pixels that the terrain spreads from a corner; without it there are no edges |
//! | `rough`, `wave` | Size of the nicks and of the bulges in an edge |
//! | `swell` | Pixels that the edge runs in and out as the frames go by, like surf |
//! | `shape` | `square` gives sharp corners, with `side` and `halo` on every edge |
//! | `north`, `side`, `south` | Colours from that edge inwards: `_` shades the texture and `~` is foam |
//! | `halo`, `foot` | Colours just outside: all round, and downwards from the south edge |
//! | `core` | A colour in place of the texture, past the edges' bands |
//! | `under` | A colour for the rest of the tile, which is otherwise empty |

use super::art::{Picture, Role, TILE};
use super::{brush, scramble, setting};
use crate::canvas::Canvas;

/// A tile's corners are bits: 1 is the top left, 2 the top right, 4 the bottom left, 8 the bottom right.
pub const FULL: u8 = 15;

/// An island, a hole and the two diagonals, as they lie in the sheet.
const BLOCK: [[u8; 5]; 3] = [[8, 12, 4, 7, 11], [10, FULL, 5, 13, 14], [2, 3, 1, 6, 9]];

pub struct Terrain<'a> {
    texture: &'a Picture,
    settings: &'a [&'a str],
}

impl<'a> Terrain<'a> {
    pub fn of(texture: &'a Picture) -> Option<Self> {
        Some(Self { texture, settings: texture.terrain.as_ref()? })
    }

    fn text(&self, key: &str) -> &str {
        setting(self.settings, key).unwrap_or("")
    }

    fn number(&self, key: &str) -> f32 {
        self.text(key).parse().unwrap_or(0.0)
    }

    pub fn role(&self) -> Role {
        self.text("role").chars().next().map_or(Role::Flat, Role::parse)
    }

    /// The corners and the variant of each tile, in rows: one block for each variant that has edges.
    pub fn layout(&self, blocks: i32) -> Vec<Vec<(u8, i32)>> {
        if self.text("reach").is_empty() {
            return vec![(0..self.texture.frames[0].width / TILE).map(|variant| (FULL, variant)).collect()];
        }
        let blocks = if self.text("shape") == "square" { 1 } else { blocks };
        let rows = (blocks..).zip(BLOCK).map(|(spare, row)| {
            let edges = (0..blocks).flat_map(|variant| row.map(|corners| (corners, variant)));
            edges.chain([(FULL, spare)]).collect()
        });
        rows.collect()
    }

    /// Whether the terrain covers a pixel. Tiles agree along their sides, so any two variants meet.
    fn covers(&self, corners: u8, variant: i32, frame: usize, x: i32, y: i32) -> bool {
        let x = x.clamp(0, TILE - 1);
        let y = y.clamp(0, TILE - 1);
        let u = (x as f32 + 0.5) / TILE as f32;
        let v = (y as f32 + 0.5) / TILE as f32;
        let nearness = [(1.0 - u, 1.0 - v), (u, 1.0 - v), (1.0 - u, v), (u, v)];
        let held = (0..4).filter(|bit| corners >> bit & 1 == 1).map(|bit| nearness[bit]);
        let level: f32 = match self.text("shape") {
            "square" => held.map(|(a, b)| a.min(b)).fold(0.0, f32::max),
            _ => held.map(|(a, b)| a * b).sum(),
        };
        let nick = (scramble((x + 1) / 2 % 8, (y + 1) / 2 % 8, 2) % 3) as f32 - 1.0;
        let bulge = 16.0 * u * (1.0 - u) * v * (1.0 - v) * [0.0, 1.0, -1.0][variant as usize % 3];
        let reach = self.number("reach") + nick * self.number("rough") + bulge * self.number("wave");
        let flood = (4.0 * frame as f32 / self.texture.frames.len() as f32 - 2.0).abs() - 1.0;
        corners == FULL || (1.0 - level) * (TILE as f32) < reach + flood * self.number("swell")
    }

    pub fn tile(&self, corners: u8, variant: i32) -> Vec<Canvas> {
        (0..self.texture.frames.len()).map(|frame| self.frame(corners, variant, frame)).collect()
    }

    fn frame(&self, corners: u8, variant: i32, frame: usize) -> Canvas {
        let mark = |x, y| if self.covers(corners, variant, frame, x, y) { '0' } else { '.' };
        let mask = Canvas::from_fn(TILE, TILE, mark);
        let covers = |x: i32, y: i32| mask.get(x.clamp(0, TILE - 1), y.clamp(0, TILE - 1)) != '.';
        // The colour that a band gives a pixel, by its distance from the edge in that direction.
        let band = |key: &str, x: i32, y: i32, (dx, dy): (i32, i32)| {
            (1..).zip(self.text(key).chars()).find(|&(n, _)| covers(x + dx * n, y + dy * n) != covers(x, y))
        };
        let inner = [("north", (0, -1)), ("south", (0, 1)), ("side", (-1, 0)), ("side", (1, 0))];
        let outer = [("foot", (0, -1)), ("halo", (0, 1)), ("halo", (-1, 0)), ("halo", (1, 0))];
        let ways = [(0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (1, -1), (-1, 1), (1, 1)];
        let (inner, outer) = match self.text("shape") {
            "square" => (ways.map(|way| ("side", way)).to_vec(), ways.map(|way| ("halo", way)).to_vec()),
            _ => (inner.to_vec(), outer.to_vec()),
        };
        let texture = &self.texture.frames[frame];
        Canvas::from_fn(TILE, TILE, |x, y| {
            let ground = texture.get((variant * TILE + x) % texture.width, y);
            let bands = if covers(x, y) { &inner } else { &outer };
            let edges = bands.iter().filter_map(|&(key, way)| band(key, x, y, way));
            let edge = edges.min_by_key(|&(distance, _)| distance).map(|(_, letter)| letter);
            match edge {
                _ if !covers(x, y) => edge.or(self.text("under").chars().next()).unwrap_or('.'),
                Some('_') => brush::shade(ground, -1),
                Some('~') => brush::shade(ground, [2, 2, 1, 0][(((x + y) / 4) as usize + frame) % 4]),
                None => self.text("core").chars().next().unwrap_or(ground),
                Some('.') => ground,
                Some(letter) => letter,
            }
        })
    }
}
