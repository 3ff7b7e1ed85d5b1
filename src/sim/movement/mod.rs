//! Moves everyone by one tick. It asks the AI for each character's intent, and then moves it on the grid, freely, or in
//! flight.

mod flight;
mod free;
mod grid;
pub mod knockback;
pub mod lean;

use crate::content::MapTile;
use crate::content::map::Class;
use crate::content::properties::Behavior;
use crate::math::{Dir, ONE, TILE};
use crate::sim::ai::{Ai, follow, perception, wander};
use crate::sim::collision::Obstacle;
use crate::sim::{CharacterId, HERO, Sim, edges, ground, hop, passage};

/// The state of movement.
#[derive(Clone, Default)]
pub struct Mover {
    pub ai: Ai,
    /// This buffer is kept between ticks so that moving allocates nothing.
    obstacles: Vec<Obstacle>,
}

impl Mover {
    pub fn move_everyone(&mut self, sim: &mut Sim) {
        for id in sim.characters().named_ids() {
            self.move_one(sim, id);
        }
        let in_scene = sim.world.is_in_scene();
        let odds = sim.characters().crowd_properties().odds;
        for id in sim.characters().crowd_ids() {
            // Most of a crowd is idle and stays so. This is what `move_one` would do for them, without the calls.
            let body = sim.body(id);
            if body.stepped || body.steps != 0 || body.pushed_ticks != 0 {
                self.move_one(sim, id);
            } else if !in_scene && sim.world.rng.below(odds) == 0 {
                wander::start_stroll(sim, id);
                self.move_one(sim, id);
            }
        }
    }

    fn move_one(&mut self, sim: &mut Sim, id: CharacterId) {
        let body = sim.body_mut(id);
        if !body.active {
            return;
        }
        let before = body.at;
        let on_grid = body.on_grid();
        body.flash = body.flash.saturating_sub(1);
        let speed = if id == HERO {
            ground::hero_speed(sim)
        } else if sim.character(id).follows() {
            follow::speed(sim, id)
        } else if perception::is_unalerted_guard(sim, id) {
            sim.properties(id).speed / 2
        } else {
            sim.properties(id).speed
        };
        let speed = ground::pace(sim, id, speed);
        perception::notice_hero(sim, id);
        if id == HERO {
            lean::restart_unless_held(sim);
        }
        if let Some(hop) = sim.hop_of(id) {
            hop::advance(sim, id, hop)
        } else if sim.body(id).ghost && sim.properties(id).behavior == Behavior::Fly {
            flight::advance_flight(sim, id, speed)
        } else if on_grid {
            self.move_on_grid(sim, id, speed)
        } else {
            self.move_freely(sim, id, speed.min(TILE))
        }
        let body = sim.body_mut(id);
        body.stepped = body.at != before;
    }
}

/// Pushes the character that the hero is walking against, if there is one.
pub fn hero_pushes(sim: &mut Sim, dir: Dir) {
    if sim.terrain().is_fenced(sim.hero().tile, dir) {
        return;
    }
    let area = sim.hero().area_ahead(dir, 4 * ONE);
    if let Some(other) = passage::in_the_way(sim, HERO, area).min() {
        wander::push(sim, other, HERO, dir);
    } else if let Some(spot) = edges::against(sim, sim.hero(), dir, ONE).filter(|_| !sim.world.is_in_scene())
    {
        push_beyond_edge(sim, spot, dir);
    }
}

/// A block on the first tile of the next map claims the tile behind it, and moves there once the hero has come.
fn push_beyond_edge(sim: &mut Sim, (map, from): MapTile, dir: Dir) {
    let to = from.next(dir);
    let terrain = sim.terrain_of(map);
    let slides = terrain.ground(to).slippery;
    let has_room = terrain.may_step(from.next(dir.opposite()), dir)
        && terrain.may_step(from, dir)
        && edges::solid_on(sim, (map, to)).next().is_none()
        && sim.zones_on(map, to, Class::Door).next().is_none();
    let is_pushable = |id: &CharacterId| sim.world.map(map).characters.get(*id).properties.pushable;
    if let Some(id) = edges::fixed_blocker(sim, (map, from)).filter(|id| has_room && is_pushable(id))
        && lean::is_long_enough(sim)
    {
        lean::restart(sim);
        let (body, character) = sim.world.map_mut(map).characters.both_mut(id);
        body.tile = to;
        character.state.slide = slides.then_some(dir);
        sim.play_sound("push");
    }
}
