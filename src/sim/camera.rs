//! What the screen looks at, and how dark it is.

use crate::math::{Point, TILE, Tile, Vec2};
use crate::sim::{Sim, Who};

pub const SCREEN: Point = Point::new(640, 480);
/// The camera centres a sprite of this height that stands on the followed point.
const SPRITE_HEIGHT: i32 = 64;

#[derive(Clone, Copy)]
pub enum Camera {
    Follow(Who),
    Pan { from: Point, to: Tile, ticks: u32, elapsed: u32 },
}

impl Default for Camera {
    fn default() -> Camera {
        Camera::Follow(Who::Hero)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Fade {
    /// From 0, clear, to [`Fade::BLACK`].
    pub level: u8,
    pub out: bool,
}

impl Fade {
    pub const BLACK: u8 = 12;

    /// A door's fade is twice as quick as a script's.
    pub fn advance(&mut self, quick: bool) {
        let step = if quick { 2 } else { 1 };
        let level = if self.out { self.level.saturating_add(step) } else { self.level.saturating_sub(step) };
        self.level = level.min(Fade::BLACK);
    }

    pub fn is_done(self) -> bool {
        self.level == if self.out { Fade::BLACK } else { 0 }
    }
}

impl Sim {
    /// The top left of the footprint centred `at`, in whole pixels. Pictures and the camera both use it, so neither wobbles.
    pub fn footprint(&self, at: Vec2) -> Point {
        (at - Vec2::new(TILE / 2, TILE / 2)).pixels(self.map().tile_size())
    }

    /// The map's pixel at the top left of the screen.
    pub fn camera(&self) -> Point {
        match self.world.camera {
            Camera::Follow(who) => {
                let lag = self.scroll().map_or(Point::ZERO, |scroll| scroll.left_of(scroll.camera_from));
                self.camera_on(self.position_of(who).unwrap_or(self.hero().at)) + lag
            }
            Camera::Pan { from, to, ticks, elapsed } => {
                let way = self.camera_on(to.centre()) - from;
                if elapsed >= ticks { from + way } else { from + way.eased(elapsed, ticks) }
            }
        }
    }

    fn camera_on(&self, at: Vec2) -> Point {
        let map = self.map().pixels();
        let tile = self.map().tile_size();
        let wanted =
            self.footprint(at) + Point::new((tile.x - SCREEN.x) / 2, tile.y - (SPRITE_HEIGHT + SCREEN.y) / 2);
        let limit = |wanted: i32, min: i32, max: i32, screen: i32| {
            if max - min < screen {
                min - (screen - (max - min)) / 2
            } else {
                wanted.clamp(min, max - screen)
            }
        };
        let mut top = limit(wanted.y, map.min.y, map.max.y, SCREEN.y);
        if self.content.ui.headroom > 0 {
            top = top.min(self.footprint(at).y - self.content.ui.headroom);
        }
        Point::new(limit(wanted.x, map.min.x, map.max.x, SCREEN.x), top)
    }
}
