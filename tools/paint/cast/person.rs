//! Builds a walking person from a figure of their own and from shared limbs, dyed to match.
//!
//! A person's file holds `@figure` (head and trunk) and may hold `@over` (worn over the arms) and either
//! `@held` (swings with the right hand) or `@pole` (a staff or spear, with the arm that carries it).
//! The name is followed by the row at which the grid starts. Each grid shows south, north and east,
//! without an outline.

use super::grids::{dyed, outlined, split};
use super::strip::{self, Facing};
use crate::canvas::Canvas;

const WIDTH: i32 = 16;
const HEIGHT: i32 = 32;
/// The letters of `limbs.txt` that stand for a person's colours.
const DYES: &str = "MNOPQRSTU";

pub struct Person {
    pub grids: &'static str,
    /// The row of the frame at which the arms start.
    pub shoulder: i32,
    /// How much further apart than usual each arm hangs.
    pub girth: i32,
    /// A set in `limbs.txt`, and its colours in the order of `DYES`.
    pub arms: (&'static str, &'static str),
    pub legs: (&'static str, &'static str),
}

impl Person {
    pub fn strip(&self) -> Canvas {
        strip::of(|facing, stride| self.frame(facing, stride))
    }

    fn frame(&self, facing: Facing, stride: usize) -> Canvas {
        // Mirroring swaps the feet.
        let pose = if facing == Facing::West { [0, 2, 1][stride] } else { stride };
        let bob = i32::from(stride != 0);
        let legs = limb(self.legs, facing, pose);
        let pole = self.layer("pole", facing);
        // The right hand swings back as the right foot goes forward.
        let (hand_x, hand_y) = match facing {
            Facing::South => [(0, 0), (0, -2), (0, 0)][stride],
            Facing::North => [(0, 0), (0, 0), (0, -2)][stride],
            Facing::East | Facing::West => [(0, 0), (-4, -1), (4, -1)][stride],
        };

        let mut layers = vec![
            (legs.clone(), 0, HEIGHT - 1 - legs.height),
            (self.layer("figure", facing).expect("a figure"), 0, bob),
            (self.free_arms(facing, pose, pole.is_some()), 0, self.shoulder + bob),
        ];
        layers.extend(self.layer("over", facing).map(|over| (over, 0, bob)));
        let held = self.layer("held", facing).map(|held| (held, hand_x, hand_y + bob));
        if let Some(carried) = held.or(pole.map(|pole| (pole, 0, -i32::from(stride == 1)))) {
            layers.insert(if facing == Facing::West { 0 } else { layers.len() }, carried);
        }

        let mut frame = Canvas::new(WIDTH, HEIGHT);
        for (layer, x, y) in layers {
            frame.stamp(&layer, x, y);
        }
        facing.turn(outlined(&frame))
    }

    /// One of the person's own grids, at its place in a whole frame.
    fn layer(&self, name: &str, facing: Facing) -> Option<Canvas> {
        Canvas::parse_all(self.grids).iter().find_map(|(title, views)| {
            let top: i32 = title.strip_prefix(name)?.trim().parse().expect("a row after the name");
            Some(split(views)[facing.view()].crop(0, -top, WIDTH, HEIGHT))
        })
    }

    /// The arms that swing: both, or only the left when the right is on a pole.
    fn free_arms(&self, facing: Facing, pose: usize, has_pole: bool) -> Canvas {
        let arms = limb(self.arms, facing, pose);
        Canvas::from_fn(WIDTH, arms.height, |x, y| match (facing, x < WIDTH / 2) {
            (Facing::South, true) | (Facing::North, false) | (Facing::East, _) if has_pole => '.',
            (Facing::East | Facing::West, _) => arms.get(x, y),
            (_, true) => arms.get(x + self.girth, y),
            (_, false) => arms.get(x - self.girth, y),
        })
    }
}

fn limb((set, colours): (&str, &str), facing: Facing, pose: usize) -> Canvas {
    let view = ["south", "north", "east"][facing.view()];
    let poses = &Canvas::parse_all(include_str!("limbs.txt"))[&format!("{set} {view}")];
    dyed(&split(poses)[pose], DYES, colours)
}
