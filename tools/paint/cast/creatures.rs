//! Builds creatures from layers of their own.
//!
//! A layer's title gives its place from back to front, its kind, and the row at which it starts. The kind
//! `views` shows south, north and east. The kinds `poses` (every facing), `upright` (south and north)
//! and `side` show standing and the two strides.

use super::grids::{dyed, outlined, split};
use super::strip::{self, Facing};
use crate::canvas::Canvas;

pub struct Creature {
    grids: &'static str,
    height: i32,
    /// How far the `views` layers sink in each pose.
    bob: [i32; 3],
}

/// The demo's creatures, by the name of their sheet.
pub const DEMO: &[(&str, Creature)] = &[
    ("slime", Creature { grids: include_str!("creatures/slime.txt"), height: 32, bob: [0, 1, -3] }),
    ("puffcap", Creature { grids: include_str!("creatures/puffcap.txt"), height: 32, bob: [0, 1, 1] }),
    ("bat", Creature { grids: include_str!("creatures/bat.txt"), height: 32, bob: [0, 1, -1] }),
    ("king", Creature { grids: include_str!("creatures/king.txt"), height: 48, bob: [0, 1, 1] }),
];

impl Creature {
    pub fn strip(&self) -> Canvas {
        strip::of(|facing, stride| self.frame(facing, stride))
    }

    fn frame(&self, facing: Facing, stride: usize) -> Canvas {
        let layers = Canvas::parse_all(self.grids);
        let width = layers.values().next().map_or(0, |row| split(row)[0].width);
        let mut frame = Canvas::new(width, self.height);
        for (title, row) in &layers {
            let [_, kind, top] = title.split(' ').collect::<Vec<_>>()[..] else {
                panic!("{title:?} is not a place, a kind and a row");
            };
            let top: i32 = top.parse().expect("a row after the kind");
            match (kind, facing) {
                ("views", _) => frame.stamp(&split(row)[facing.view()], 0, top + self.bob[stride]),
                ("poses", _)
                | ("upright", Facing::South | Facing::North)
                | ("side", Facing::East | Facing::West) => frame.stamp(&split(row)[stride], 0, top),
                _ => {}
            }
        }
        // Shadows are made solid, because partial alpha is slower to draw.
        facing.turn(dyed(&outlined(&frame), "_", "1"))
    }
}
