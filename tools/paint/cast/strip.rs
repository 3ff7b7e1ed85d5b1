//! The order of the twelve frames in a character strip.

use super::grids::join;
use crate::canvas::Canvas;

#[derive(Clone, Copy, PartialEq)]
pub enum Facing {
    South,
    North,
    East,
    West,
}

impl Facing {
    /// Which of the three typed views shows this facing.
    pub fn view(self) -> usize {
        (self as usize).min(2)
    }

    /// West is drawn as east and then mirrored.
    pub fn turn(self, frame: Canvas) -> Canvas {
        if self == Self::West { frame.mirrored() } else { frame }
    }
}

/// Joins each facing's strides: 0 is standing, 1 right foot forward and 2 left foot forward.
pub fn of(frame: impl Fn(Facing, usize) -> Canvas) -> Canvas {
    let facings = [Facing::South, Facing::North, Facing::East, Facing::West];
    join(&facings.map(|facing| join(&[0, 1, 2].map(|stride| frame(facing, stride)))))
}
