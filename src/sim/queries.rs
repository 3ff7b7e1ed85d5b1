//! Questions about the world that change nothing. The systems, the view and the pilot all ask these.

use crate::content::map::Class;
use crate::content::value::Value;
use crate::content::{MapTile, ObjectRef};
use crate::ink;
use crate::math::{Area, Tile, TileRect, Vec2};
use crate::sim::{CharacterId, HERO, Sim, Who};

impl Sim {
    /// The story's variables, in the order of their names.
    pub fn variables(&self) -> impl Iterator<Item = (&String, Value)> {
        let by_name = self.world.rules.targets_print_their_names();
        self.content.story.iter().flat_map(move |story| story.variables(&self.world.memory, by_name))
    }

    /// The active characters whose tile is in `tiles`, in no set order. Some that are not solid may be just beyond.
    pub fn characters_in(&self, tiles: TileRect) -> impl Iterator<Item = CharacterId> + '_ {
        self.index.solid_in(tiles).chain(self.index.ghosts_in(tiles))
    }

    /// The indices of the shots in `tiles`, and of some near them, in no set order.
    pub fn shots_in(&self, tiles: TileRect) -> impl Iterator<Item = usize> + '_ {
        self.shot_grid.within(tiles)
    }

    /// The active doors, signs or triggers on a tile of the current map.
    pub fn zones_here(&self, tile: Tile, class: Class) -> impl Iterator<Item = ObjectRef> + '_ {
        self.zones_on(self.world.current, tile, class)
    }

    /// Whether the hero stands in a door or a trigger if they stand on this tile.
    pub fn has_door_or_trigger(&self, tile: Tile) -> bool {
        let map = self.map();
        map.zones_at(tile).any(|index| {
            matches!(map.objects[index].class, Class::Door | Class::Trigger)
                && self.world.here.objects[index].active
        })
    }

    /// The active doors, signs or triggers on a tile of any map.
    pub fn zones_on(&self, map: usize, tile: Tile, class: Class) -> impl Iterator<Item = ObjectRef> + '_ {
        let drawn = &self.content.maps[map];
        let state = self.world.map(map);
        let is_it = move |&index: &usize| drawn.objects[index].class == class && state.objects[index].active;
        drawn.zones_at(tile).filter(is_it).map(move |index| ObjectRef { map, index })
    }

    /// The map and tile that a door leads to, as scripts have left it.
    pub fn door_target(&self, door: ObjectRef) -> Option<MapTile> {
        let [map, to] = ["map", "to"].map(|name| self.named_by(door, name));
        self.content.door_target(&self.content.maps[door.map], map.as_deref(), to.as_deref()).ok()
    }

    /// The name in an object's property, as scripts may have changed it.
    pub fn named_by(&self, object: ObjectRef, property: &str) -> Option<String> {
        if self.content.own_words.has(property) {
            return None;
        }
        let changed = self.world.overrides.get(&(Who::Object(object), property.to_owned()));
        changed.or(self.content.object(object).custom.get(property))?.as_name()
    }

    /// What an object or a character is called, which others may be called too.
    pub fn name_of(&self, who: Who) -> String {
        match who {
            Who::Hero => crate::content::HERO.to_owned(),
            Who::Object(object) => self.content.object(object).label(),
            Who::Spawned { kind, number } => self.content.kind(kind).name_of_spawned(number),
        }
    }

    /// Where something is, if it is on this map.
    pub fn position_of(&self, who: Who) -> Option<Vec2> {
        match (self.characters().find(who), who) {
            (Some(id), _) => Some(self.body(id).at),
            (None, Who::Object(object)) if object.map == self.world.current => {
                Some(self.content.object(object).tile.centre())
            }
            (None, _) => None,
        }
    }

    /// The active objects, other than characters, that have a tile within `reach` of a point. One may come twice.
    pub fn objects_near(&self, at: Vec2, reach: i32) -> impl Iterator<Item = usize> + '_ {
        self.object_tiles_near(at, reach).map(|(_, index)| index)
    }

    /// The same, each with that tile.
    pub(super) fn object_tiles_near(&self, at: Vec2, reach: i32) -> impl Iterator<Item = (Tile, usize)> + '_ {
        let map = self.map();
        let tiles = Area::around(at, reach).tiles().tiles();
        let on = move |tile: Tile| map.obstacles.at(tile).map(move |(index, cover)| (tile, index, cover));
        let covers = tiles.filter(move |tile| tile.area().gap_to(at).shorter_than(reach)).flat_map(on);
        let own =
            covers.filter(|(tile, index, cover)| cover.holds_centre() || map.objects[*index].tile == *tile);
        own.map(|(tile, index, _)| (tile, index)).filter(|&(_, index)| self.world.here.objects[index].active)
    }

    /// Whether a character is the hero or a follower.
    #[inline]
    pub fn is_in_party(&self, id: CharacterId) -> bool {
        id == HERO || self.character(id).follows()
    }

    /// Whether a character slides on its tile. Only the hero and pushable blocks do, and not while a script leads them.
    #[inline]
    pub fn slips(&self, id: CharacterId) -> bool {
        self.terrain().has_ground
            && self.terrain().ground(self.body(id).tile).slippery
            && (id == HERO || self.properties(id).pushable)
            && self.character(id).walk.is_none()
            && !self.world.is_in_scene()
    }

    /// The value of a story variable, if there is one of this name.
    pub(super) fn value_of(&self, name: &str) -> Option<&ink::Value> {
        Some(self.world.memory.value(self.content.story.as_ref()?.variable(name).ok()?))
    }

    /// A story variable as a whole number. A flag counts as one or none.
    pub fn amount(&self, variable: u32) -> i32 {
        match self.world.memory.value(variable) {
            ink::Value::Int(number) => *number,
            ink::Value::Float(number) => *number as i32,
            ink::Value::Bool(flag) => i32::from(*flag),
            _ => 0,
        }
    }

    /// The story variable that counts an item.
    pub fn item_variable(&self, item: usize) -> Option<u32> {
        self.content.story.as_ref()?.variable(&self.content.items[item].variable).ok()
    }

    /// How many of an item the hero has.
    pub fn item_count(&self, item: usize) -> i32 {
        self.item_variable(item).map_or(0, |variable| self.amount(variable))
    }
}
