//! The small part of a character that every tick touches: where it is, and how it is moving.

use crate::content::properties::{Movement, Properties};
use crate::math::{Area, Dir, TILE, Tile, Vec2};

/// A body fits in one cache line, since a map may have a million of them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Body {
    /// The centre of its footprint.
    pub at: Vec2,
    /// The tile that a grid mover holds, or the one under a free mover.
    pub tile: Tile,
    pub velocity: Vec2,
    /// The tile that a wanderer is making for.
    pub goal: Tile,
    /// The velocity of a knock-back or a dash.
    pub knockback: Vec2,
    pub health: Option<u16>,
    pub radius: u16,
    /// Distance through the walk cycle.
    pub walked: u16,
    /// The tiles that are left of a stroll, with the one that it is walking to.
    pub steps: u16,
    /// Ticks until it may shoot.
    pub cooldown: u16,
    pub movement: Movement,
    pub facing: Dir,
    /// The direction of a stroll.
    pub heading: Dir,
    pub active: bool,
    /// Whether it moved in the last tick.
    pub stepped: bool,
    /// Ticks for which it will keep chasing or fleeing the hero.
    pub alert: u8,
    /// Ticks for which it has tried to move in vain.
    pub blocked_ticks: u8,
    /// Ticks for which someone has pushed against it.
    pub pushed_ticks: u8,
    /// Ticks left of the flash after a hit; the hero is safe meanwhile.
    pub flash: u8,
    /// Ticks left of a knock-back.
    pub knockback_ticks: u8,
    /// Whether others pass through it.
    pub ghost: bool,
}

const _: () = assert!(size_of::<Body>() <= 64);

impl Body {
    pub fn new(properties: &Properties, tile: Tile) -> Body {
        Body {
            at: tile.centre(),
            tile,
            health: properties.first_health(),
            radius: properties.radius as u16,
            movement: properties.way_of_moving(),
            ghost: properties.is_ghost(),
            active: properties.active && properties.first_health() != Some(0),
            ..Body::default()
        }
    }

    #[inline]
    pub fn on_grid(&self) -> bool {
        self.movement == Movement::Grid
    }

    #[inline]
    pub fn is_centred(&self) -> bool {
        self.at == self.tile.centre()
    }

    pub fn is_moving(&self) -> bool {
        if self.on_grid() { !self.is_centred() } else { self.stepped }
    }

    /// How far through its walk cycle it is, unless it is at rest.
    pub fn stride(&self) -> Option<i32> {
        self.stepped.then_some(self.walked.into())
    }

    /// Moves it on through its walk cycle, which takes two tiles.
    #[inline]
    pub fn add_walked(&mut self, distance: i32) {
        self.walked = ((i32::from(self.walked) + distance) % (2 * TILE)) as u16;
    }

    /// The radius of a free mover, and 0 for a grid mover.
    #[inline]
    pub fn free_radius(&self) -> u16 {
        if self.on_grid() { 0 } else { self.radius }
    }

    /// Its frame in the twelve-frame order.
    pub fn frame(&self) -> u8 {
        const POSES: [u8; 4] = [0, 1, 0, 2];
        self.facing as u8 * 3 + self.stride().map_or(0, |walked| POSES[(walked % TILE * 4 / TILE) as usize])
    }

    /// The shape that free movers collide with: an area, and a margin round it.
    /// A grid mover claims its tile and whatever of the last one it has yet to leave.
    #[inline]
    pub fn outline(&self) -> (Area, i32) {
        if self.on_grid() {
            (self.tile.area().union(Area::around(self.at, TILE / 2)), 0)
        } else {
            (Area::around(self.at, 0), self.radius.into())
        }
    }

    /// Whether its body, or the tile that it holds, reaches into an area.
    #[inline]
    pub fn overlaps(&self, area: Area) -> bool {
        if self.on_grid() {
            let own = self.tile.area();
            own.min.x < area.max.x
                && area.min.x < own.max.x
                && own.min.y < area.max.y
                && area.min.y < own.max.y
        } else {
            area.gap_to(self.at).shorter_than(self.radius.into())
        }
    }

    /// Whether two are in the same place, so that one has to move.
    pub fn meets(&self, other: &Body) -> bool {
        match (self.on_grid(), other.on_grid()) {
            (true, true) => self.tile == other.tile,
            (true, false) => other.meets(self),
            (false, _) => {
                let (area, margin) = other.outline();
                area.gap_to(self.at).shorter_than(i32::from(self.radius) + margin)
            }
        }
    }

    /// The ground just ahead of it: the next tile, or for a free mover a square of this depth.
    pub fn area_ahead(&self, dir: Dir, depth: i32) -> Area {
        if self.on_grid() {
            return self.tile.next(dir).area();
        }
        let half = depth / 2;
        Area::around(self.at + dir.times(i32::from(self.radius) + half), half)
    }

    /// The tile from which it would go on in a direction. For a free mover, that is the one before the tile that lies `slack`
    /// beyond its rim.
    pub fn tile_before(&self, dir: Dir, slack: i32) -> Tile {
        let reach = if self.on_grid() { TILE } else { i32::from(self.radius) + slack };
        (self.at + dir.times(reach)).tile().next(dir.opposite())
    }

    /// The way that it goes if it flies.
    pub fn course(&self) -> Vec2 {
        if self.velocity == Vec2::ZERO { self.facing.times(TILE) } else { self.velocity }
    }

    /// Turns toward `way`, but not for a slight change, which would make it flicker on a diagonal.
    #[inline]
    pub fn turn_toward(&mut self, way: Vec2) {
        if self.facing.times(3).dot(way) < 2 * i64::from(way.length()) {
            self.facing = Dir::toward(way).0;
        }
    }
}
