//! What the ground does to a mover: its pace, ice, ledges, and the edges where maps join.

use crate::math::{Dir, ONE, Point, TILE, Tile, Vec2};
use crate::sim::passage::{Arrival, Crossing, TALLEST_LEDGE};
use crate::sim::transition::Transition;
use crate::sim::{CharacterId, HERO, Input, Sim, arrival, passage, placement};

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

impl Sim {
    /// The hero's walking speed on the ground that is under them.
    pub fn hero_pace(&self) -> i32 {
        pace(self, HERO, self.properties(HERO).speed)
    }

    /// Whether the hero is in a hop or a slide, which no key changes.
    pub fn hero_is_carried(&self) -> bool {
        let is_sliding = match self.hero().on_grid() {
            true => self.character(HERO).state.slide.is_some() && !self.world.is_in_scene(),
            false => skid(self, HERO, self.hero_pace()).is_some(),
        };
        self.hero().active && (is_sliding || self.world.hop.is_some())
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
}

/// The hero's speed on plain ground, which running doubles.
pub fn hero_speed(sim: &Sim) -> i32 {
    let speed = sim.properties(HERO).speed;
    if sim.world.input.held.contains(Input::RUN) && !sim.world.is_in_scene() { 2 * speed } else { speed }
}

/// A mover's speed on the tile that is under it.
#[inline]
pub fn pace(sim: &Sim, id: CharacterId, speed: i32) -> i32 {
    let terrain = sim.terrain();
    let body = sim.body(id);
    if !terrain.has_ground || body.ghost || speed == 0 {
        return speed;
    }
    (speed * i32::from(terrain.ground(body.at.tile()).speed) / 100).max(ONE / 16)
}

/// Claims the next tile for a grid mover that is sliding, and says whether it slides on.
pub fn continue_slide(sim: &mut Sim, id: CharacterId) -> bool {
    let slide = sim.world.here.characters.named_mut(id).and_then(|character| character.state.slide.take());
    let slides = slide.is_some_and(|dir| sim.slips(id) && arrival::step(sim, id, Arrival::Step(dir)));
    if slides && id == HERO {
        sim.world.input.drop_presses();
    }
    slides
}

/// The velocity of a free mover that is sliding, which no key changes.
pub fn skid(sim: &Sim, id: CharacterId, speed: i32) -> Option<Vec2> {
    let velocity = sim.body(id).velocity;
    let is_under_way = || speed > 0 && !velocity.shorter_than((speed / 4).max(1));
    (sim.slips(id) && is_under_way()).then(|| velocity.with_length(speed))
}

/// Takes the hero over the ledge or joined edge that they are walking against, and says whether there was one.
pub fn hero_goes_over(sim: &mut Sim, dir: Dir) -> bool {
    let hero = *sim.hero();
    let terrain = sim.terrain();
    if (!terrain.has_ground && sim.map().joins.is_empty()) || sim.world.is_in_scene() {
        return false;
    }
    let reach = if hero.on_grid() { TILE } else { i32::from(hero.radius) + ONE };
    let from = (hero.at + dir.times(reach)).tile().next(dir.opposite());
    let to = match passage::crossing(sim, sim.world.current, from, dir) {
        Some(Crossing::Edge { map, tile }) => {
            sim.world.transition = Some(Transition::Edge { map, tile, dir });
            return true;
        }
        Some(Crossing::Hop(to)) if passage::may_enter(sim, HERO, to, Arrival::Landing) => to,
        _ => return false,
    };
    sim.world.hop = Some(Hop { from: hero.at, to, age: 0 });
    if hero.on_grid() {
        sim.store().set_tile(HERO, to);
    }
    sim.play_sound("hop");
    true
}

pub fn advance_hop(sim: &mut Sim, mut hop: Hop) {
    hop.age += 1;
    let hero = sim.body_mut(HERO);
    hero.at = hop.from + (hop.to.centre() - hop.from).scaled(hop.age.into(), hop.ticks());
    hero.velocity = Vec2::ZERO;
    hero.walked = 0;
    let tile = if hero.on_grid() { hop.to } else { hero.at.tile() };
    sim.store().set_tile(HERO, tile);
    sim.world.hop = Some(hop).filter(|hop| i32::from(hop.age) < hop.ticks());
    if sim.world.hop.is_none() {
        // Someone may have walked onto the landing tile during the hop.
        placement::find_room(sim, HERO);
        arrival::enter_tile(sim);
    }
}
