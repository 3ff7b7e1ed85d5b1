//! The state of a change of map, which the camera and the tint follow. `travel` advances it.

use crate::math::{Dir, Point, Tile};
use crate::sim::Sim;

/// A change of map that is under way. At a door the screen fades out and in, and at a joined edge it scrolls.
#[derive(Clone, Copy)]
pub enum Transition {
    Leaving { map: usize, tile: Tile },
    Arriving,
    Edge(Edge),
    Scrolling(Scroll),
}

/// The hero has gone off the map, toward a tile of one that joins it.
#[derive(Clone, Copy)]
pub struct Edge {
    pub map: usize,
    pub tile: Tile,
    /// Added to a tile of the old map, it gives the same place on the new one.
    pub shift: Tile,
    pub dir: Dir,
    pub is_hop: bool,
}

impl Transition {
    pub fn is_arriving(self) -> bool {
        matches!(self, Transition::Arriving | Transition::Scrolling(_))
    }
}

/// The screen on its way from one map to the next. The hero is on the new one already.
#[derive(Clone, Copy)]
pub struct Scroll {
    /// The map that the hero has left, and the position of its origin in the new map's pixels.
    pub map: usize,
    pub shift: Point,
    /// Where the camera and the hero were, counted from where they will be.
    pub camera_from: Point,
    pub hero_from: Point,
    pub is_hop: bool,
    pub(super) age: u32,
}

impl Scroll {
    pub(super) const TICKS: u32 = 16;

    /// The part of a distance that the scroll has still to cover. The scroll eases in and out.
    pub fn left_of(self, way: Point) -> Point {
        way.eased(Scroll::TICKS - self.age, Scroll::TICKS)
    }
}

impl Sim {
    pub fn scroll(&self) -> Option<Scroll> {
        if let Some(Transition::Scrolling(scroll)) = self.world.transition { Some(scroll) } else { None }
    }
}
