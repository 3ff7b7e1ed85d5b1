//! Backs the hero off from someone who blocks the only way and has no room to step aside.

use super::destination::{Approach, Destination};
use super::route::{self, FIXED_OBSTACLE, crowds};
use super::{MapTile, hero_spot};
use crate::content::map::Class;
use crate::math::{Dir, Tile, TileRect};
use crate::sim::{CharacterId, Sim};

/// The most ticks that the hero waits. A wanderer with the usual odds takes a given step about once in 500 ticks.
const LONGEST_WAIT: u32 = 1200;

#[derive(Clone)]
pub struct Retreat {
    pub refuge: Destination,
    /// The character in the way. `seen_on` is the tile where it was last seen.
    blocker: CharacterId,
    seen_on: Tile,
    ticks: u32,
}

impl Retreat {
    /// Starts a retreat to a harmless tile up to `steps` back, if there is one.
    pub fn begin(sim: &Sim, blocker: CharacterId, steps: usize) -> Option<Retreat> {
        let (map, start) = hero_spot(sim);
        let other = sim.body(blocker);
        let terrain = &sim.world.here.terrain;
        let is_plain = |tile: Tile| {
            let mut zones =
                [Class::Door, Class::Trigger].into_iter().flat_map(|own| sim.zones_on(map, tile, own));
            let ground = terrain.ground(tile);
            zones.next().is_none() && ground.damage == 0 && !ground.slippery && !crowds(sim, other, tile)
        };
        let mut found = vec![start];
        let mut ring = 0..1;
        for _ in 0..steps {
            for index in ring.clone() {
                for dir in Dir::ALL {
                    let next = found[index].next(dir);
                    if terrain.may_step(found[index], dir) && !found.contains(&next) && is_plain(next) {
                        found.push(next);
                    }
                }
            }
            ring = ring.end..found.len();
        }
        let refuge = Destination::at_spot((map, *found.last().filter(|&&tile| tile != start)?), Approach::On);
        Some(Retreat { refuge, blocker, seen_on: other.tile, ticks: 0 })
    }

    /// Takes a tick, and says whether there is now a way past to `destination`, or it is time to try again anyhow.
    pub fn is_over(&mut self, sim: &Sim, destination: &Destination) -> bool {
        self.ticks += 1;
        let map = sim.world.current;
        let other = (self.blocker.index() < sim.characters().count())
            .then(|| sim.body(self.blocker))
            .filter(|other| other.active);
        let Some(other) = other.filter(|_| map == self.refuge.spot.0 && self.ticks < LONGEST_WAIT) else {
            return true;
        };
        if other.tile == self.seen_on || other.is_moving() {
            return false;
        }
        self.seen_on = other.tile;
        let held = TileRect::around(other.tile, 2).tiles().filter(|&tile| crowds(sim, other, tile));
        let penalties: Vec<(MapTile, u32)> = held.map(|tile| ((map, tile), FIXED_OBSTACLE)).collect();
        let route = route::find(sim, destination, &penalties).unwrap_or_default();
        route.iter().all(|step| penalties.iter().all(|penalty| penalty.0 != step.lands))
    }
}
