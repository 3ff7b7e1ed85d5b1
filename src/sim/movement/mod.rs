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
use crate::math::{Dir, ONE, Rng, TILE, count_down};
use crate::sim::ai::{Ai, follow, perception, wander};
use crate::sim::collision::Obstacle;
use crate::sim::{Body, CharacterId, HERO, Sim, edges, ground, hop, passage};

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
        let odds = Some(sim.characters().crowd_properties().odds).filter(|_| !sim.world.is_in_scene());
        let first = sim.characters().count() - sim.characters().crowd().len();
        let mut index = first;
        loop {
            index +=
                count_idle(&sim.world.here.characters.crowd()[index - first..], odds, &mut sim.world.rng);
            if index == sim.characters().count() {
                return;
            }
            let id = CharacterId::from_index(index);
            if is_idle(sim.body(id)) {
                wander::start_stroll(sim, id);
            }
            self.move_one(sim, id);
            index += 1;
        }
    }

    fn move_one(&mut self, sim: &mut Sim, id: CharacterId) {
        let body = sim.body_mut(id);
        if !body.active {
            return;
        }
        let before = body.at;
        let on_grid = body.on_grid();
        let is_ghost = body.ghost;
        count_down(&mut body.flash);
        let character = sim.character(id);
        let behavior = character.properties.behavior;
        let speed = match behavior {
            _ if id == HERO => ground::hero_speed(sim),
            Behavior::Follow => follow::speed(sim, id),
            Behavior::Guard if perception::guard_goes_slowly(sim, id) => character.properties.speed / 2,
            _ => character.properties.speed,
        };
        let speed = ground::pace(sim, id, speed);
        let is_hopping = character.state.hop.is_some();
        if id == HERO {
            lean::restart_unless_held(sim);
        } else {
            perception::notice_hero(sim, id, behavior);
        }
        if is_hopping {
            hop::advance(sim, id)
        } else if is_ghost && behavior == Behavior::Fly {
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

fn is_idle(body: &Body) -> bool {
    !body.stepped && body.steps == 0 && body.pushed_ticks == 0
}

/// Counts the members of a crowd that stay idle in this tick, up to the first that does not. Most do, so this rolls their
/// `odds` of a stroll without going through `move_one`. With no odds, none sets off.
fn count_idle(crowd: &[Body], odds: Option<u32>, rng: &mut Rng) -> usize {
    crowd.iter().take_while(|body| is_idle(body) && odds.is_none_or(|odds| rng.below(odds) != 0)).count()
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
