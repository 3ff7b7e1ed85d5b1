//! A hop over a ledge, by the hero or a follower.

use crate::math::{Area, Dir, Point, Tile, Vec2};
use crate::sim::passage::{Arrival, TALLEST_LEDGE};
use crate::sim::transition::Scroll;
use crate::sim::{CharacterId, HERO, Sim, arrival, passage, placement};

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

/// Whether a character's routes may lead down ledges.
#[inline]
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
    let dir = || Dir::toward(next.centre() - body.tile.centre()).0;
    may_hop(sim, id) && passage::landing(sim.terrain(), body.tile, dir(), body.free_radius()) == Some(next)
}

/// Begins a follower's hop if `goal` lies beyond a ledge, and says whether it did. If the hero stays there, it comes
/// down beside them, or else shares their tile.
#[inline]
pub fn follower_hops(sim: &mut Sim, id: CharacterId, goal: Vec2) -> bool {
    // Every mover of a crowd asks this on every tick, so the quick answer is kept apart.
    may_hop(sim, id) && hop_toward(sim, id, goal)
}

#[cold]
fn hop_toward(sim: &mut Sim, id: CharacterId, goal: Vec2) -> bool {
    const FARTHEST_ASIDE: i32 = 3;
    if !hops_to(sim, id, goal.tile()) || (sim.hero().stepped && sim.hero().overlaps(goal.tile().area())) {
        return false;
    }
    let near = placement::by_walking(sim.terrain().clone(), goal.tile());
    let mut near = near.take_while(|tile| tile.steps_to(goal.tile()) <= FARTHEST_ASIDE);
    let free = near.find(|&tile| passage::may_enter(sim, id, tile, Arrival::Placement));
    let shared = || Some(goal.tile()).filter(|&tile| passage::may_enter(sim, id, tile, Arrival::Sharing));
    let Some(to) = free.or_else(shared) else { return false };
    sim.character_mut(id).plan.forget();
    let body = sim.body_mut(id);
    body.turn_toward(goal - body.at);
    begin(sim, id, to);
    true
}

pub fn begin(sim: &mut Sim, id: CharacterId, to: Tile) {
    sim.character_mut(id).state.hop = Some(Hop { from: sim.body(id).at, to, age: 0 });
    if sim.body(id).on_grid() {
        sim.store().set_tile(id, to);
    }
}

pub fn advance(sim: &mut Sim, id: CharacterId) {
    let Some(mut hop) = sim.hop_of(id) else { return };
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
