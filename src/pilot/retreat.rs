//! Standing back for someone who blocks the only way, and has no room to step aside while the hero is there.

use super::aim::{Destination, Stance};
use super::route::{self, FIXTURE, crowds};
use super::{Spot, hero_spot};
use crate::content::map::Class;
use crate::math::{Dir, Tile, TileRect};
use crate::sim::{CharacterId, Sim};

/// Ticks that it waits. A stroller with the usual odds takes a given step about once in 500.
const LONGEST_WAIT: u32 = 1200;

#[derive(Clone)]
pub struct Retreat {
    pub refuge: Destination,
    /// An index of the map's actors, and the tile that it was last seen to block from.
    blocker: CharacterId,
    seen_on: Tile,
    ticks: u32,
}

impl Retreat {
    /// To a plain tile up to so many steps back, if there is one.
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
        let refuge = Destination::at_spot((map, *found.last().filter(|&&tile| tile != start)?), Stance::On);
        Some(Retreat { refuge, blocker, seen_on: other.tile, ticks: 0 })
    }

    /// Takes a tick, and says whether there is now a way past to `aim`, or it is time to try again anyhow.
    pub fn is_over(&mut self, sim: &Sim, aim: &Destination) -> bool {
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
        let tolls: Vec<(Spot, u32)> = held.map(|tile| ((map, tile), FIXTURE)).collect();
        let route = route::find(sim, aim, &tolls).unwrap_or_default();
        route.iter().all(|step| tolls.iter().all(|toll| toll.0 != step.lands))
    }
}
