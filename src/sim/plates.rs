//! Pressure plates, which are triggers with an `on_leave` or with `by` set to anyone. Each entering is matched by one leaving.

use crate::content::ObjectRef;
use crate::content::map::{Class, Object};
use crate::content::properties::By;
use crate::math::{Tile, TileRect};
use crate::sim::event::Event;
use crate::sim::{CharacterId, HERO, Sim, Who};

/// The plates that are looked at on every tick, since anyone may step on them.
#[derive(Clone, Default)]
pub struct Plates {
    /// The object index and tile of each, sorted.
    tiles: Vec<(usize, Tile)>,
    /// The map that they are on.
    map: Option<usize>,
}

impl Plates {
    pub fn tick(&mut self, sim: &mut Sim) {
        if self.map != Some(sim.world.current) {
            self.find(sim);
        }
        follow_hero(sim);
        for plate in self.tiles.chunk_by(|a, b| a.0 == b.0) {
            let index = plate[0].0;
            let tiles = plate.iter().map(|(_, tile)| *tile);
            let standing = match by(sim, index) {
                By::Anyone => standing_on(sim, tiles).min(),
                By::Hero if sim.world.rules.triggers_are_always_left() => continue,
                By::Hero => plate.binary_search(&(index, sim.hero().at.tile())).ok().map(|_| HERO),
            };
            hold(sim, index, standing);
        }
    }

    fn find(&mut self, sim: &Sim) {
        let map = sim.map();
        self.map = Some(sim.world.current);
        self.tiles.clear();
        for &(tile, index) in &map.zones {
            let Object { class, properties, .. } = &map.objects[index as usize];
            if *class == Class::Trigger && (properties.by == By::Anyone || properties.on_leave.is_some()) {
                self.tiles.push((index as usize, tile));
            }
        }
        self.tiles.sort_unstable();
    }
}

fn by(sim: &Sim, index: usize) -> By {
    sim.map().objects[index].properties.by
}

/// The solid characters whose centre is on one of these tiles.
fn standing_on(sim: &Sim, tiles: impl Iterator<Item = Tile>) -> impl Iterator<Item = CharacterId> {
    tiles.flat_map(move |tile| {
        sim.index.solid_in(TileRect::around(tile, 1)).filter(move |&id| sim.body(id).at.tile() == tile)
    })
}

/// Notes who stands on a plate now, reports any change, and says whether the plate has been left.
fn hold(sim: &mut Sim, index: usize, standing: Option<CharacterId>) -> bool {
    let object = sim.world.here.objects[index];
    let now = standing.filter(|_| object.active).map(|id| sim.character(id).who);
    sim.world.here.objects[index].held_by = now;
    let trigger = ObjectRef { map: sim.world.current, index };
    match (object.held_by, now) {
        (None, Some(other)) if by(sim, index) == By::Anyone => {
            sim.report(Event::Entered { trigger, by: other })
        }
        (Some(other), None) if object.active => {
            sim.report(Event::Left { trigger, by: other });
            return true;
        }
        _ => {}
    }
    false
}

/// Takes the hero off the plates that do not cover a tile, and says whether there was one.
pub fn release_off(sim: &mut Sim, tile: Tile) -> bool {
    if !sim.world.rules.triggers_are_always_left() {
        return false;
    }
    let mut held = std::mem::take(&mut sim.plates_of_hero);
    let mut has_left = false;
    held.retain(|&index| {
        let is_on = sim.map().zones_at(tile).any(|zone| zone == index);
        has_left |= hold(sim, index, is_on.then_some(HERO));
        is_on
    });
    sim.plates_of_hero = held;
    has_left
}

/// Makes the hero hold the plates of the tile that they last entered, and no others. Says whether they have left one.
pub fn follow_hero(sim: &mut Sim) -> bool {
    let tile = sim.world.input.standing_on;
    let map = &sim.content.maps[sim.world.current];
    for index in map.zones_at(tile) {
        let object = &map.objects[index];
        let is_plate = object.class == Class::Trigger && sim.world.here.objects[index].has_on_leave;
        if is_plate && object.properties.by == By::Hero && !sim.plates_of_hero.contains(&index) {
            sim.plates_of_hero.push(index);
        }
    }
    sim.plates_of_hero.sort_unstable();
    release_off(sim, tile)
}

/// Lists the plates that only the hero sets off, and holds now.
pub fn index_plates_of_hero(sim: &mut Sim) {
    let objects = sim.world.here.objects.iter().zip(&sim.content.maps[sim.world.current].objects);
    let held = objects
        .enumerate()
        .filter(|(_, (state, object))| state.held_by == Some(Who::Hero) && object.properties.by == By::Hero);
    sim.plates_of_hero.clear();
    sim.plates_of_hero.extend(held.map(|(index, _)| index));
}

/// Takes the hero and any followers off the plates of the map that they are leaving. Says whether one has been left.
pub fn depart(sim: &mut Sim) -> bool {
    if !sim.world.rules.triggers_are_always_left() {
        return false;
    }
    let mut has_left = false;
    for index in 0..sim.world.here.objects.len() {
        if sim.world.here.objects[index].held_by.is_none() {
            continue;
        }
        let zones = sim.map().zones.iter().filter(|(_, zone)| *zone as usize == index);
        let others = standing_on(sim, zones.map(|(tile, _)| *tile)).filter(|&id| !sim.is_in_party(id));
        let staying = others.min().filter(|_| by(sim, index) == By::Anyone);
        has_left |= hold(sim, index, staying);
    }
    has_left
}
