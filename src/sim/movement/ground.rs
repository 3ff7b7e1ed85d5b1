//! What the ground does to a mover: its pace, ice, ledges, harm, and the edges where maps join.

use crate::content::terrain::Terrain;
use crate::math::{Dir, ONE, Point, TILE, Tile, Vec2};
use crate::sim::{Call, HERO, Sim, Who};

/// The tiles of a cliff that one hop clears.
const TALLEST_LEDGE: i32 = 4;

/// The hero, in the air over a ledge.
#[derive(Clone, Copy)]
pub struct Hop {
    pub from: Vec2,
    pub to: Tile,
    pub age: u8,
}

impl Hop {
    pub fn ticks(self) -> i32 {
        4 + 4 * self.from.tile().steps_to(self.to).min(TALLEST_LEDGE + 1)
    }
}

/// Where a hop from a tile comes down, if a ledge lies that way.
fn landing(terrain: &Terrain, from: Tile, dir: Dir) -> Option<Tile> {
    let mut tile = from.next(dir);
    for cleared in 0..=TALLEST_LEDGE {
        if !terrain.ground(tile).ledge.has(dir) {
            return Some(tile).filter(|&tile| cleared > 0 && terrain.is_open(tile));
        }
        tile = tile.next(dir);
    }
    None
}

impl Sim {
    /// Where a hero who steps from a tile comes to rest, if no character or door were in the way.
    pub fn step_from(&self, map: usize, from: Tile, dir: Dir) -> Option<(usize, Tile)> {
        let terrain = &self.world.map(map).terrain;
        if let Some(beyond) = self.over_the_edge(map, from, dir) {
            return Some(beyond);
        }
        let mut tile = from;
        while terrain.may_step(tile, dir) && (tile == from || terrain.ground(tile).slippery) {
            tile = tile.next(dir);
        }
        if tile == from { landing(terrain, from, dir).map(|tile| (map, tile)) } else { Some((map, tile)) }
    }

    /// The open tile of another map that lies just beyond this one's edge.
    fn over_the_edge(&self, map: usize, from: Tile, dir: Dir) -> Option<(usize, Tile)> {
        let terrain = &self.world.map(map).terrain;
        let is_on_map =
            self.content.maps[map].extent.contains(from.next(dir)) || terrain.is_open(from.next(dir));
        if is_on_map || terrain.ground(from).blocks.has(dir) {
            return None;
        }
        let mut beyond = self.content.maps[map].joins.iter().map(|join| (join.map, from + join.shift));
        let (map, tile) = beyond.find(|&(map, tile)| self.world.map(map).terrain.may_step(tile, dir))?;
        Some((map, tile.next(dir)))
    }

    /// A mover's speed on the tile that is under it.
    #[inline]
    pub(in crate::sim) fn pace(&self, index: usize, speed: i32) -> i32 {
        let terrain = &self.world.here.terrain;
        let actor = &self.world.here.actors[index];
        if !terrain.has_ground || actor.ghost || speed == 0 {
            return speed;
        }
        (speed * i32::from(terrain.ground(actor.at.tile()).speed) / 100).max(ONE / 16)
    }

    /// The hero and blocks slide, unless a script is leading them.
    fn slips(&self, index: usize) -> bool {
        let here = &self.world.here;
        here.terrain.has_ground
            && here.terrain.ground(here.actors[index].tile).slippery
            && (index == HERO || here.properties(index).pushable)
            && here.role(index).walk.is_none()
            && !self.world.is_busy()
    }

    /// After a grid mover has taken a tile.
    pub(super) fn note_slide(&mut self, index: usize, dir: Dir) {
        if self.slips(index) {
            self.world.here.roles[index].life.slide = Some(dir);
        }
    }

    /// Takes the next tile for a grid mover that is sliding, and says whether it has.
    pub(super) fn slides_on(&mut self, index: usize) -> bool {
        let slide = self.world.here.roles.get_mut(index).and_then(|role| role.life.slide.take());
        let slides = slide.is_some_and(|dir| self.slips(index) && self.step(index, dir));
        if slides && index == HERO {
            self.world.pad.drop_presses();
        }
        slides
    }

    /// The way of a free mover that is sliding, which no key changes.
    pub(in crate::sim) fn skid(&self, index: usize, speed: i32) -> Option<Vec2> {
        let velocity = self.world.here.actors[index].velocity;
        let is_under_way = || speed > 0 && !velocity.shorter_than((speed / 4).max(1));
        (self.slips(index) && is_under_way()).then(|| velocity.with_length(speed))
    }

    /// The hero walks against something. If it is a ledge or a joined edge, they go over it.
    pub(super) fn hero_goes_over(&mut self, dir: Dir) -> bool {
        let hero = *self.world.hero();
        let terrain = &self.world.here.terrain;
        if (!terrain.has_ground && self.map().joins.is_empty()) || self.world.is_busy() {
            return false;
        }
        let reach = if hero.on_grid() { TILE } else { i32::from(hero.radius) + ONE };
        let from = (hero.at + dir.times(reach)).tile().next(dir.opposite());
        if let Some((map, tile)) = self.over_the_edge(self.world.current, from, dir) {
            self.world.door = Some(crate::sim::travel::Doorway::Edge { map, tile, dir });
            return true;
        }
        let Some(to) = landing(terrain, from, dir).filter(|&to| self.is_free(HERO, to)) else { return false };
        self.world.hop = Some(Hop { from: hero.at, to, age: 0 });
        if hero.on_grid() {
            self.set_tile(HERO, to);
        }
        self.cue("hop");
        true
    }

    pub(super) fn hop_on(&mut self, mut hop: Hop) {
        hop.age += 1;
        let hero = &mut self.world.here.actors[HERO];
        hero.at = hop.from + (hop.to.centre() - hop.from).scaled(hop.age.into(), hop.ticks());
        hero.velocity = Vec2::ZERO;
        hero.walked = 0;
        let tile = if hero.on_grid() { hop.to } else { hero.at.tile() };
        self.set_tile(HERO, tile);
        self.world.hop = Some(hop).filter(|hop| i32::from(hop.age) < hop.ticks());
        if self.world.hop.is_none() {
            // Someone may have come there meanwhile.
            self.refit(HERO);
            self.hero_arrives();
        }
    }

    /// How far from their place the hero is drawn, in a hop or while the screen scrolls.
    pub fn hero_offset(&self) -> Point {
        const HOP_HEIGHT: i32 = 20;
        if let Some(hop) = self.world.hop {
            let age = i32::from(hop.age);
            let ticks = hop.ticks();
            return Point::new(0, -4 * HOP_HEIGHT * age * (ticks - age) / (ticks * ticks));
        }
        self.scroll().map_or(Point::ZERO, |scroll| scroll.left_of(scroll.hero_from))
    }

    pub(in crate::sim) fn step_knot(&self) -> Option<Call> {
        let knot = self.world.here.terrain.ground(self.world.hero().tile).on_step.clone()?;
        Some(Call { knot, this: Who::Hero, other: Some(Who::Hero) })
    }

    pub(in crate::sim) fn feel_ground(&mut self) {
        let hero = self.world.hero();
        let damage = self.world.here.terrain.ground(hero.at.tile()).damage;
        if damage > 0 && hero.active && self.world.hop.is_none() {
            self.hurt(HERO, damage, Vec2::ZERO, Who::Hero);
        }
    }
}
