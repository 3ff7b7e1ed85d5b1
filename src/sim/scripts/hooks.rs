//! Knots that something in the world sets off: a touch, a hit, and a trigger that is stood on or left.

use crate::content::ObjectRef;
use crate::content::map::Class;
use crate::content::properties::By;
use crate::math::{Area, ONE, TILE, Tile, TileRect, Vec2};
use crate::sim::fights::hits::{TOUCH, touches};
use crate::sim::{Call, HERO, Sim, Who};

impl Sim {
    /// Makes the knot in a property due, if there is one.
    pub(in crate::sim) fn hook(&mut self, this: Who, property: &str, other: Who) {
        let knot = match (self.world.here.index_of(this), this) {
            (Some(index), _) => {
                self.world.here.properties(index).get(property).and_then(|value| value.as_name())
            }
            (None, Who::Object(object)) => self.named_by(object, property),
            (None, _) => None,
        };
        self.world.calls.extend(knot.map(|knot| Call { knot, this, other: Some(other) }));
    }

    /// The active objects, other than characters, that have a tile within `reach` of a point. One may come twice.
    pub(in crate::sim) fn objects_near(&self, at: Vec2, reach: i32) -> impl Iterator<Item = usize> + '_ {
        let map = self.map();
        let tiles = Area::around(at, reach).tiles().tiles();
        let on = move |tile: Tile| map.obstacles.at(tile).map(move |(index, cover)| (tile, index, cover));
        let covers = tiles.filter(move |tile| tile.area().gap_to(at).shorter_than(reach)).flat_map(on);
        let own =
            covers.filter(|(tile, index, cover)| cover.holds_centre() || map.objects[*index].tile == *tile);
        own.map(|(_, index, _)| index).filter(|&index| self.world.here.switches[index].active)
    }

    /// Runs `on_touch` of whatever the hero touches now, and did not a tick ago.
    pub(in crate::sim) fn feel_touches(&mut self) {
        let mut now = std::mem::take(&mut self.touched);
        now.clear();
        let here = &self.world.here;
        let hero = self.world.hero();
        if hero.active {
            for other in self.characters_in(TileRect::around(hero.tile, 4)).filter(|_| self.is_lively) {
                let actor = &here.actors[other];
                let role = here.role(other);
                let overlaps =
                    || (actor.at - hero.at).shorter_than(i32::from(actor.radius) + i32::from(hero.radius));
                if other != HERO
                    && role.properties.on_touch.is_some()
                    && if actor.ghost { overlaps() } else { touches(actor, hero) }
                    && here.terrain.in_sight(actor.at, hero.at)
                {
                    now.push(role.who);
                }
            }
            let outline = if hero.on_grid() { TILE / 2 + ONE } else { i32::from(hero.radius) + TOUCH };
            for (reach, solid) in [(outline, true), (hero.radius.min(12 * ONE as u16).into(), false)] {
                let is_it =
                    |index: &usize| here.switches[*index].feels_touch && here.switches[*index].solid == solid;
                let objects = self.objects_near(hero.at, reach).filter(is_it);
                now.extend(objects.map(|index| Who::Object(ObjectRef { map: self.world.current, index })));
            }
        }
        now.sort_unstable();
        now.dedup();
        for &who in &now {
            if self.world.touching.binary_search(&who).is_err() {
                self.hook(who, "on_touch", Who::Hero);
            }
        }
        self.world.touching.clone_from(&now);
        self.touched = now;
    }

    /// The tiles of each trigger that minds who stands on it, by trigger.
    pub(in crate::sim) fn find_plates(&mut self) {
        let map = &self.content.maps[self.world.current];
        self.plates.clear();
        for &(tile, index) in &map.zones {
            let object = &map.objects[index as usize];
            if object.class == Class::Trigger
                && (object.properties.by == By::Anyone || object.properties.on_leave.is_some())
            {
                self.plates.push((index as usize, tile));
            }
        }
        self.plates.sort_unstable();
    }

    pub(in crate::sim) fn watch_plates(&mut self) {
        let plates = std::mem::take(&mut self.plates);
        for plate in plates.chunk_by(|a, b| a.0 == b.0) {
            let index = plate[0].0;
            let here = &self.world.here;
            let by = self.map().objects[index].properties.by;
            let is_on = |other: usize| plate.binary_search(&(index, here.actors[other].at.tile())).is_ok();
            let standing = match by {
                By::Hero => Some(HERO).filter(|&hero| is_on(hero)),
                By::Anyone => {
                    let near =
                        plate.iter().flat_map(|(_, tile)| self.characters.within(TileRect::around(*tile, 1)));
                    near.filter(|&other| is_on(other)).min()
                }
            };
            let switch = here.switches[index];
            let now = standing.filter(|_| switch.active).map(|other| here.role(other).who);
            self.world.here.switches[index].held_by = now;
            let this = Who::Object(ObjectRef { map: self.world.current, index });
            match (switch.held_by, now) {
                (None, Some(other)) if by == By::Anyone => self.hook(this, "script", other),
                (Some(other), None) if switch.active => self.hook(this, "on_leave", other),
                _ => {}
            }
        }
        self.plates = plates;
    }
}
