//! Where a walk may end.

use super::names::Entity;
use super::stride::landing;
use super::{MapTile, hero_spot};
use crate::content::properties::Behavior;
use crate::math::{Dir, Tile, TileRect};
use crate::sim::{Character, CharacterId, HERO, Sim};

/// The hero walks up to so many extra steps to stand beside someone rather than across a counter.
const ACROSS: u32 = 6;

#[derive(Clone, Copy, PartialEq)]
pub enum Approach {
    /// Anywhere on the map.
    Within,
    On,
    Beside,
    /// Beside it, and facing it or able to turn to it without a step.
    Facing,
    /// In its row or column, with a clear line no longer than so many tiles.
    InLine(i32),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Destination {
    pub spot: MapTile,
    pub approach: Approach,
    /// An object, any of whose tiles will do.
    pub object: Option<usize>,
    /// Whether the target is a character. `blocks_step` says that a step toward it only turns the hero, and `roams`
    /// that it may come within reach by itself.
    pub is_character: bool,
    pub blocks_step: bool,
    pub roams: bool,
}

/// Whether a character stays where it is until a script or a push moves it.
pub fn is_fixed(character: &Character) -> bool {
    let properties = &character.properties;
    let has_arrived = properties.behavior == Behavior::Target && character.plan.route.is_empty();
    character.walk.is_none()
        && properties.routine.is_none()
        && (properties.behavior == Behavior::Still || properties.speed == 0 || has_arrived)
}

/// Whether a key would turn a hero on the grid without a step or a push.
pub fn turns_on_the_spot(sim: &Sim, dir: Dir) -> bool {
    let here = &sim.world.here;
    let (map, tile) = hero_spot(sim);
    let holds = |id: CharacterId| {
        let body = here.characters.body(id);
        let character = here.characters.get(id);
        let is_faced = character.follows()
            && character.properties.script.is_some()
            && sim.world.rules.taps_face_followers();
        body.overlaps(tile.next(dir).area())
            && ((sim.stops_hero(id) && !character.properties.pushable) || is_faced)
    };
    (here.characters.get(HERO).properties.tap_turns && !sim.world.hero().stepped)
        || landing(sim, (map, tile), dir).is_none()
        || sim.characters_in(TileRect::around(tile, 3)).any(holds)
}

impl Destination {
    pub fn at_spot(spot: MapTile, approach: Approach) -> Destination {
        Destination { spot, approach, object: None, is_character: false, blocks_step: false, roams: false }
    }

    pub fn at(entity: &Entity, approach: Approach) -> Destination {
        let mut destination =
            Destination { object: entity.object, ..Destination::at_spot(entity.spot, approach) };
        if let Some((_, body, character)) = entity.character {
            destination.is_character = true;
            destination.blocks_step = !body.ghost && !character.properties.pushable;
            destination.roams = !is_fixed(character);
        }
        destination
    }

    pub fn covers(&self, sim: &Sim, (map, tile): MapTile) -> bool {
        if map != self.spot.0 {
            return false;
        }
        let Some(object) = self.object.filter(|_| tile != self.spot.1) else { return tile == self.spot.1 };
        let map = &sim.content.maps[map];
        map.zones_at(tile).any(|zone| zone == object)
            || map.obstacles.at(tile).any(|(own, cover)| own == object && cover.holds_centre())
    }

    /// Whether a walk may end on `spot` facing that way, and if so how many steps worse than the best that is.
    pub fn end_penalty(&self, sim: &Sim, spot: MapTile, facing: Dir) -> Option<u32> {
        let (map, tile) = spot;
        if map != self.spot.0 {
            let is_beside = matches!(self.approach, Approach::Beside | Approach::Facing);
            return (is_beside && self.way_across(sim, spot).is_some()).then_some(0);
        }
        let can_face = |dir: Dir| {
            dir == facing
                || !sim.world.hero().on_grid()
                || sim.properties(HERO).tap_turns
                || landing(sim, (map, tile), dir).is_none()
        };
        match self.approach {
            Approach::Within => Some(0),
            Approach::On => self.covers(sim, spot).then_some(0),
            Approach::Beside => Dir::ALL.into_iter().filter_map(|dir| self.reach(sim, spot, dir)).min(),
            Approach::Facing => Dir::ALL
                .into_iter()
                .filter_map(|dir| self.reach(sim, spot, dir).filter(|_| self.blocks_step || can_face(dir)))
                .min()
                .map(|end_penalty| end_penalty.min(1)),
            Approach::InLine(1) => {
                let faces =
                    |dir: Dir| self.covers(sim, (map, tile.next(dir))) && (self.blocks_step || can_face(dir));
                Dir::ALL.into_iter().any(faces).then_some(0)
            }
            Approach::InLine(most) => {
                let way = self.spot.1 - tile;
                let steps = tile.steps_to(self.spot.1);
                let dir = Dir::toward(way.corner()).0;
                let is_in_line = (way.x == 0 || way.y == 0) && (1..=most).contains(&steps);
                // A solid object stops the line itself.
                let end = if self.is_character { self.spot.1 } else { self.spot.1.next(dir.opposite()) };
                let is_clear = || sim.world.map(map).terrain.in_sight(tile.centre(), end.centre());
                (is_in_line && (steps > 1 || self.blocks_step || can_face(dir)) && is_clear()).then_some(0)
            }
        }
    }

    /// The direction in which the target shuts a joined edge against a hero on `spot`, if it does.
    pub fn way_across(&self, sim: &Sim, spot: MapTile) -> Option<Dir> {
        if !sim.content.maps[spot.0].joins.iter().any(|join| join.map == self.spot.0) {
            return None;
        }
        let is_shut =
            |dir: Dir| self.covers(sim, sim.next_tile(spot, dir)) && landing(sim, spot, dir).is_none();
        Dir::ALL.into_iter().find(|&dir| spot.0 != self.spot.0 && is_shut(dir))
    }

    /// The penalty for reaching the target from a tile in `dir`: 0 if it is adjacent, more across a counter, and `None`
    /// if it is out of reach.
    pub fn reach(&self, sim: &Sim, (map, tile): MapTile, dir: Dir) -> Option<u32> {
        let next: Tile = tile.next(dir);
        if self.covers(sim, (map, next)) || self.way_across(sim, (map, tile)) == Some(dir) {
            return Some(0);
        }
        let terrain = &sim.world.map(map).terrain;
        let is_low = || !terrain.is_open(next) && terrain.sight_blockers(next).next().is_none();
        (self.is_character && (map, next.next(dir)) == self.spot && is_low()).then_some(ACROSS)
    }
}
