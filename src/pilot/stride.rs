//! Where one press of a direction takes the hero: a step, a hop or a whole slide, also across a joined edge.

use super::MapTile;
use super::destination::is_fixed;
use crate::content::ObjectRef;
use crate::content::map::Class;
use crate::math::Dir;
use crate::sim::Sim;

/// The door on `spot`, unless a hero who comes from `from` is in it already.
pub fn door_entered(sim: &Sim, from: MapTile, spot: MapTile) -> Option<ObjectRef> {
    let is_new = |index: usize| {
        spot.0 != from.0 || !sim.content.maps[from.0].zones_at(from.1).any(|zone| zone == index)
    };
    sim.zones_on(spot.0, spot.1, Class::Door).find(|door| is_new(door.index))
}

/// Where the hero comes to rest. There is no step into a wall, or onto someone who shuts the edge of another map.
pub fn landing(sim: &Sim, from: MapTile, dir: Dir) -> Option<MapTile> {
    let furthest = sim.step_from(from.0, from.1, dir)?;
    if furthest == (from.0, from.1.next(dir)) {
        return Some(furthest);
    }
    let is_shut =
        |before: MapTile, (map, tile): MapTile| map != before.0 && sim.is_shut_from_outside(map, tile);
    let mut end = sim.next_tile(from, dir);
    let is_hop = !sim.world.map(end.0).terrain.may_step(end.1.next(dir.opposite()), dir)
        || sim.world.map(from.0).terrain.ground(from.1).blocks.has(dir);
    if is_hop || end == furthest {
        return Some(furthest).filter(|_| !is_shut(from, furthest));
    }
    if is_shut(from, end) {
        return None;
    }
    // A slide also ends in a door, or against someone who stays put.
    let is_held = |(map, tile): MapTile| {
        let mut others = sim.world.map(map).characters.npcs();
        others.any(|(own, character)| own.tile == tile && own.active && !own.ghost && is_fixed(character))
    };
    while end != furthest && door_entered(sim, from, end).is_none() {
        let next = sim.next_tile(end, dir);
        if is_held(next) || is_shut(end, next) {
            break;
        }
        end = next;
    }
    Some(end)
}
