//! Cuts the part round the hero out of a frame, and enlarges it.

use crate::game::Game;
use crate::gfx::Surface;
use crate::math::Point;
use crate::sim::SCREEN;
use crate::view;

#[derive(Clone, Copy)]
pub struct Framing {
    /// The size of the part, which is at most the screen's.
    pub crop: Point,
    pub zoom: u32,
}

impl Framing {
    pub fn size(self) -> Point {
        Point::new(self.crop.x * self.zoom as i32, self.crop.y * self.zoom as i32)
    }

    /// Near the screen's edge the part stays within the screen, so the hero leaves its middle.
    pub fn frame(self, game: &Game) -> Surface {
        let whole = game.frame();
        if self.crop == SCREEN && self.zoom == 1 {
            return whole;
        }
        let middle = view::middle_of_hero(&game.sim, &game.art_overrides);
        let spare = SCREEN - self.crop;
        let left = (middle.x - self.crop.x / 2).clamp(0, spare.x);
        let top = (middle.y - self.crop.y / 2).clamp(0, spare.y);
        let mut part = Surface::new(self.crop.x as u32, self.crop.y as u32);
        part.paste(&whole, Point::new(-left, -top));
        part.enlarged(self.zoom)
    }
}
