//! What the ground does to a mover: its pace, ice, ledges, and the edges where maps join.

use crate::math::{Area, Dir, ONE, Point, TILE, Tile, Vec2};
use crate::sim::edges::Spot;
use crate::sim::passage::{Arrival, Crossing, TALLEST_LEDGE};
use crate::sim::transition::{Edge, Scroll, Transition};
use crate::sim::{CharacterId, HERO, Input, Sim, arrival, passage, placement};

/// The hero or a follower, in the air over a ledge.
#[derive(Clone, Copy, PartialEq)]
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
        self.hero().active && (is_sliding || self.hop_of(HERO).is_some())
    }

    /// The hop that a character is in.
    #[inline]
    pub fn hop_of(&self, id: CharacterId) -> Option<Hop> {
        self.characters().named(id)?.state.hop
    }

    /// How far from its place a character is drawn: in a hop, or as the hero while the screen scrolls.
    #[inline]
    pub fn drawn_offset(&self, id: CharacterId) -> Point {
        if let Some(hop) = self.hop_of(id) {
            return arc(hop.age.into(), hop.ticks());
        }
        let Some(scroll) = self.scroll().filter(|_| id == HERO) else { return Point::ZERO };
        let lift = if scroll.is_hop { arc(scroll.age as i32, Scroll::TICKS as i32) } else { Point::ZERO };
        scroll.left_of(scroll.hero_from) + lift
    }
}

fn arc(age: i32, ticks: i32) -> Point {
    const HOP_HEIGHT: i32 = 20;
    Point::new(0, -4 * HOP_HEIGHT * age * (ticks - age) / (ticks * ticks))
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
    let slide = sim.characters().named(id).and_then(|character| character.state.slide);
    let Some(dir) = slide.filter(|_| !slide_is_paused(sim, id)) else { return false };
    sim.character_mut(id).state.slide = None;
    let slides = sim.slips(id) && step(sim, id, dir);
    if slides && id == HERO {
        sim.world.input.drop_presses();
    }
    slides
}

/// Claims the next tile for a grid mover, or takes the hero over a joined edge, and says whether it could.
#[inline]
pub fn step(sim: &mut Sim, id: CharacterId, dir: Dir) -> bool {
    arrival::step(sim, id, Arrival::Step(dir)) || (id == HERO && hero_steps_over_edge(sim, dir))
}

/// Whether a character on ice keeps its slide for after the scene. One that the scene moves loses it.
pub fn slide_is_paused(sim: &Sim, id: CharacterId) -> bool {
    let character = sim.character(id);
    sim.world.is_in_scene()
        && sim.world.rules.slides_outlast_scenes()
        && sim.terrain().ground(sim.body(id).tile).slippery
        && character.walk.is_none()
        && !character.plan.giving_way
}

/// The velocity of a free mover that is sliding, which no key changes.
pub fn skid(sim: &Sim, id: CharacterId, speed: i32) -> Option<Vec2> {
    let velocity = sim.body(id).velocity;
    let is_under_way = || speed > 0 && !velocity.shorter_than((speed / 4).max(1));
    (sim.slips(id) && is_under_way()).then(|| velocity.with_length(speed))
}

/// Takes the hero over the ledge or joined edge that they are walking against, and says whether there was one.
pub fn hero_goes_over(sim: &mut Sim, dir: Dir) -> bool {
    crossing_ahead(sim, dir).is_some_and(|crossing| cross(sim, crossing, dir))
}

/// The same for an edge alone, since it is only another step: a slide goes over it too, and never hops.
pub fn hero_steps_over_edge(sim: &mut Sim, dir: Dir) -> bool {
    let crossing = crossing_ahead(sim, dir).filter(|_| sim.world.rules.edges_are_steps());
    crossing.is_some_and(|crossing| !crossing.is_hop() && cross(sim, crossing, dir))
}

fn crossing_ahead(sim: &Sim, dir: Dir) -> Option<Crossing> {
    if (!sim.terrain().has_ground && sim.map().joins.is_empty()) || sim.world.is_in_scene() {
        return None;
    }
    passage::crossing(sim, sim.here(sim.hero().tile_before(dir, ONE)), dir)
}

fn cross(sim: &mut Sim, crossing: Crossing, dir: Dir) -> bool {
    let Spot { map, tile } = crossing.to;
    if map != sim.world.current && !sim.is_shut_from_outside(map, tile) {
        let from = sim.hero().tile_before(dir, ONE);
        let shift = tile - (from.centre() + dir.times(crossing.tiles * TILE)).tile();
        sim.world.transition =
            Some(Transition::Edge(Edge { map, tile, shift, dir, is_hop: crossing.is_hop() }));
    } else if map == sim.world.current
        && crossing.is_hop()
        && passage::may_enter(sim, HERO, tile, Arrival::Landing)
    {
        begin_hop(sim, HERO, tile);
    } else {
        return false;
    }
    if crossing.is_hop() {
        sim.play_sound("hop");
    }
    true
}

/// Whether a character's routes may lead down ledges.
pub fn may_hop(sim: &Sim, id: CharacterId) -> bool {
    let character = sim.character(id);
    sim.terrain().has_ground
        && character.follows()
        && character.walk.is_none()
        && sim.world.rules.followers_hop()
}

/// Whether the next tile of a follower's route is reached by a hop.
pub fn hops_to(sim: &Sim, id: CharacterId, next: Tile) -> bool {
    let body = sim.body(id);
    let radius = if body.on_grid() { 0 } else { body.radius };
    let dir = || Dir::toward(next.centre() - body.tile.centre()).0;
    may_hop(sim, id) && passage::landing(sim.terrain(), body.tile, dir(), radius) == Some(next)
}

/// Begins a follower's hop if `goal` lies beyond a ledge, and says whether it did. If the hero stays there, it comes
/// down beside them, or else shares their tile.
pub fn follower_hops(sim: &mut Sim, id: CharacterId, goal: Vec2) -> bool {
    const FARTHEST_ASIDE: i32 = 3;
    if !hops_to(sim, id, goal.tile()) || (sim.hero().stepped && sim.hero().overlaps(goal.tile().area())) {
        return false;
    }
    let near = placement::by_walking(sim.terrain().clone(), goal.tile());
    let mut near = near.take_while(|tile| tile.steps_to(goal.tile()) <= FARTHEST_ASIDE);
    let free = near.find(|&tile| passage::may_enter(sim, id, tile, Arrival::Placement));
    let is_shared_with_party = || {
        sim.terrain().fits(goal, sim.body(id).radius.into())
            && passage::others_in(sim, id, goal.tile().area()).all(|other| sim.is_in_party(other))
    };
    let Some(to) = free.or_else(|| is_shared_with_party().then_some(goal.tile())) else { return false };
    sim.character_mut(id).plan.forget();
    let body = sim.body_mut(id);
    body.turn_toward(goal - body.at);
    begin_hop(sim, id, to);
    true
}

fn begin_hop(sim: &mut Sim, id: CharacterId, to: Tile) {
    sim.character_mut(id).state.hop = Some(Hop { from: sim.body(id).at, to, age: 0 });
    if sim.body(id).on_grid() {
        sim.store().set_tile(id, to);
    }
}

pub fn advance_hop(sim: &mut Sim, id: CharacterId, mut hop: Hop) {
    hop.age += 1;
    let body = sim.body_mut(id);
    body.at = hop.from + (hop.to.centre() - hop.from).scaled(hop.age.into(), hop.ticks());
    body.velocity = Vec2::ZERO;
    body.walked = 0;
    let tile = if body.on_grid() { hop.to } else { body.at.tile() };
    sim.store().set_tile(id, tile);
    let has_landed = i32::from(hop.age) >= hop.ticks();
    sim.character_mut(id).state.hop = Some(hop).filter(|_| !has_landed);
    if has_landed {
        // Someone may have walked onto the landing tile during the hop. The hero and followers do not crowd each other out.
        let body = sim.body(id);
        let is_clear = sim.terrain().fits(body.at, body.radius.into())
            && passage::in_the_way(sim, id, Area::around(body.at, body.radius.into())).next().is_none();
        if body.on_grid() || !is_clear || !sim.world.rules.followers_hop() {
            placement::find_room(sim, id);
        }
        if id == HERO {
            arrival::enter_tile(sim);
        }
    }
}
