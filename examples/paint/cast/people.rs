//! Builds a walking person from a figure of their own and from shared limbs, dyed to match.
//!
//! A person's file holds `@figure` (head and trunk) and may hold `@over` (worn over the arms) and `@held`
//! (carried in the right hand). Each shows south, north and east, starts at the same row, and has no outline.

use super::grids::{dyed, join, outlined, split};
use crate::canvas::Canvas;

const WIDTH: i32 = 16;
const HEIGHT: i32 = 32;
/// The letters of `limbs.txt` that stand for a person's colours.
const DYES: &str = "MNOPQRSTU";

pub struct Person {
    grids: &'static str,
    /// The row of the frame at which the grids start.
    top: i32,
    /// The row of the frame at which the arms start.
    shoulder: i32,
    /// A set in `limbs.txt`, and its colours in the order of `DYES`.
    arms: (&'static str, &'static str),
    legs: (&'static str, &'static str),
}

pub const HERO: Person = Person {
    grids: include_str!("people/hero.txt"),
    top: 2,
    shoulder: 17,
    arms: ("arms", "pqr567BCo"),
    legs: ("legs", "123ijk"),
};

pub const VILLAGER: Person = Person {
    grids: include_str!("people/villager.txt"),
    top: 3,
    shoulder: 17,
    arms: ("arms", "567567BC3"),
    legs: ("legs", "ijkhij"),
};

pub const DEMO: &[(&str, Person)] = &[
    ("hero", HERO),
];

#[derive(Clone, Copy, PartialEq)]
enum Facing {
    South,
    North,
    East,
    West,
}

impl Person {
    /// The twelve frames.
    pub fn strip(&self) -> Canvas {
        let facings = [Facing::South, Facing::North, Facing::East, Facing::West];
        join(&facings.map(|facing| join(&[0, 1, 2].map(|stride| self.frame(facing, stride)))))
    }

    fn frame(&self, facing: Facing, stride: usize) -> Canvas {
        let view = (facing as usize).min(2);
        // West is east in a mirror, which swaps the feet.
        let pose = if facing == Facing::West { [0, 2, 1][stride] } else { stride };
        let bob = i32::from(stride != 0);

        let (own, limbs) = (Canvas::parse_all(self.grids), Canvas::parse_all(include_str!("limbs.txt")));
        let part = |name: &str| own.get(name).map_or(Canvas::new(0, 0), |row| split(row).swap_remove(view));
        let limb = |(set, colours): (&str, &str)| {
            let row = &limbs[&format!("{set} {}", ["south", "north", "east"][view])];
            dyed(&split(row)[pose], DYES, colours)
        };
        let (legs, held) = (limb(self.legs), part("held"));
        // The right hand swings back as the right foot goes forward.
        let swing = [0, -1, 1][stride];
        let (held_x, held_y) = match facing {
            Facing::South => (0, self.top + swing.min(0) + bob),
            Facing::North => (0, self.top - swing.max(0) + bob),
            Facing::East | Facing::West => (swing.min(0), self.top),
        };

        let mut frame = Canvas::new(WIDTH, HEIGHT);
        if facing == Facing::West {
            frame.stamp(&held, held_x, held_y);
        }
        frame.stamp(&legs, 0, HEIGHT - 1 - legs.height);
        frame.stamp(&part("figure"), 0, self.top + bob);
        frame.stamp(&limb(self.arms), 0, self.shoulder + bob);
        frame.stamp(&part("over"), 0, self.top + bob);
        if facing == Facing::West {
            return outlined(&frame).mirrored();
        }
        frame.stamp(&held, held_x, held_y);
        outlined(&frame)
    }
}
