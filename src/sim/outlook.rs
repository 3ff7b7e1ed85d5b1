//! What a careful player could tell of the world without touching it. The pilot plans with this.

use super::{Actor, HERO, Sim, Who};
use crate::content::ObjectRef;
use crate::content::map::Class;
use crate::math::Tile;

impl Sim {
    /// The active doors, signs or triggers on a tile of any map.
    pub fn zones_on(&self, map: usize, tile: Tile, class: Class) -> impl Iterator<Item = ObjectRef> + '_ {
        let drawn = &self.content.maps[map];
        let state = self.world.map(map);
        let is_it = move |&index: &usize| drawn.objects[index].class == class && state.switches[index].active;
        drawn.zones_at(tile).filter(is_it).map(move |index| ObjectRef { map, index })
    }

    /// The map and tile that a door leads to, as scripts have left it.
    pub fn beyond(&self, door: ObjectRef) -> Option<(usize, Tile)> {
        let [map, to] = ["map", "to"].map(|name| self.named_by(door, name));
        self.content.door_target(&self.content.maps[door.map], map.as_deref(), to.as_deref()).ok()
    }

    /// Whose script `action` would run, if the hero stood like this.
    pub fn listener(&self, hero: Actor) -> Option<Who> {
        self.addressed_by(hero).1.map(|call| call.this)
    }

    /// The hero's walking speed on the ground that is under them.
    pub fn hero_pace(&self) -> i32 {
        self.pace(HERO, self.world.here.properties(HERO).speed)
    }

    /// Whether the hero is in a hop or a slide, which no key changes.
    pub fn hero_is_carried(&self) -> bool {
        let is_sliding = match self.world.hero().on_grid() {
            true => self.world.here.roles[HERO].life.slide.is_some() && !self.world.is_busy(),
            false => self.skid(HERO, self.hero_pace()).is_some(),
        };
        self.world.hero().active && (is_sliding || self.world.hop.is_some())
    }

    /// Whether a character of this map stops the hero.
    pub fn stops_hero(&self, index: usize) -> bool {
        let actor = &self.world.here.actors[index];
        actor.active && !actor.ghost && self.stops(index, HERO)
    }

    /// Whether the hero's attacks hit a character of this map.
    pub fn can_be_hit(&self, index: usize) -> bool {
        self.world.here.actors[index].active && self.is_target(index)
    }
}
