//! A character's pictures, whatever layout they came in.

use crate::gfx::Sprite;
use crate::math::{Dir, TILE};

pub struct Sheet {
    /// In the order of [`Dir`].
    pub facings: [Facing<Sprite>; 4],
}

#[derive(Clone)]
pub struct Facing<T> {
    pub stand: T,
    /// The whole walk cycle; never empty.
    pub walk: Vec<T>,
}

impl<T> Facing<T> {
    /// The pose after walking a distance. A short cycle takes a tile and a long one two, so that no frame is skipped.
    pub fn pose(&self, walked: i32) -> &T {
        let period = if self.walk.len() > 4 { 2 * TILE } else { TILE };
        &self.walk[walked.rem_euclid(period) as usize * self.walk.len() / period as usize]
    }

    pub fn map<U>(&self, change: impl Fn(&T) -> U) -> Facing<U> {
        Facing { stand: change(&self.stand), walk: self.walk.iter().map(change).collect() }
    }
}

impl Sheet {
    /// The longer side of a frame.
    pub fn reach(&self) -> i32 {
        let frame = &self.facings[0].stand;
        frame.width().max(frame.height()) as i32
    }

    /// `walked` is `None` for a character at rest.
    pub fn sprite(&self, dir: Dir, walked: Option<i32>) -> &Sprite {
        let facing = &self.facings[dir as usize];
        walked.map_or(&facing.stand, |walked| facing.pose(walked))
    }
}
