//! What the ground does to a mover: its pace, ice, and the ledges and joined edges that the hero goes over.

use crate::math::{Dir, ONE, TILE, Vec2};
use crate::sim::passage::{Arrival, Crossing};
use crate::sim::transition::{Edge, Transition};
use crate::sim::{CharacterId, HERO, Input, Sim, arrival, hop, passage};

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
#[inline]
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
#[inline]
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
    let (map, tile) = crossing.to;
    if map != sim.world.current && !sim.is_shut_from_outside(map, tile) {
        let from = sim.hero().tile_before(dir, ONE);
        let shift = tile - (from.centre() + dir.times(crossing.tiles * TILE)).tile();
        sim.world.transition =
            Some(Transition::Edge(Edge { map, tile, shift, dir, is_hop: crossing.is_hop() }));
    } else if map == sim.world.current
        && crossing.is_hop()
        && passage::may_enter(sim, HERO, tile, Arrival::Landing)
    {
        hop::begin(sim, HERO, tile);
    } else {
        return false;
    }
    if crossing.is_hop() {
        sim.play_sound("hop");
    }
    true
}
