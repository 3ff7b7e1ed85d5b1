//! What the hero's attack can reach, and the keys that aim it.

use super::destination::turns_on_the_spot;
use super::{hero_spot, route, scene};
use crate::content::properties::Behavior;
use crate::math::{Dir, ONE, TILE, TileRect, Vec2};
use crate::sim::{Body, CharacterId, HERO, Input, Sim};

#[derive(Clone, Copy)]
pub struct Weapon {
    /// The attack's centre travels from `start` to `end` ahead of the hero.
    start: i32,
    end: i32,
    radius: i32,
}

pub fn can_hurt(sim: &Sim, id: CharacterId) -> bool {
    sim.properties(HERO).may_fire() && sim.can_be_hit(id) && sim.body(id).health.is_some()
}

/// Whether a character's armour, as it is now, takes all of the hero's blow.
pub fn is_immune(sim: &Sim, id: CharacterId) -> bool {
    let attack = sim.properties(HERO).attack.as_ref().and_then(|name| sim.content.kind_named(name).ok());
    let damage = attack.map_or(1, |kind| sim.content.kind(kind).properties.damage.max(1));
    sim.properties(id).armor >= damage
}

impl Weapon {
    /// The hero's weapon, with its reach capped at `range` tiles.
    pub fn of(sim: &Sim, range: i32) -> Weapon {
        let attack = sim.properties(HERO).attack.as_ref();
        let Some(kind) = attack.and_then(|name| sim.content.kind_named(name).ok()) else {
            return Weapon { start: 0, end: range * TILE, radius: 4 * ONE };
        };
        let properties = &sim.content.kind(kind).properties;
        let flight = match (properties.behavior, properties.lifetime) {
            (Behavior::Fly, 0) => range * TILE,
            (Behavior::Fly, ticks) => properties.speed * (i32::from(ticks) - 1),
            _ => 0,
        };
        Weapon { start: TILE, end: (TILE + flight).min(range * TILE), radius: properties.radius }
    }

    /// The weapon's reach in tiles.
    pub fn reach(self) -> i32 {
        self.end / TILE
    }

    /// The way to face for an attack to meet a body.
    pub fn line_to(self, sim: &Sim, at: Vec2, radius: i32) -> Option<Dir> {
        let hero = sim.world.hero();
        let way = at - hero.at;
        let meets = |dir: Dir| {
            let along = way.dot(dir.times(1)) as i32;
            let miss = way - dir.times(along.clamp(self.start, self.end));
            along > 0 && miss.shorter_than(radius + self.radius - ONE)
        };
        [hero.facing, Dir::toward(way).0].into_iter().find(|&dir| meets(dir))
    }

    /// Like [`Weapon::line_to`], but only if no wall is between and the hero can turn that way.
    pub fn line_to_actor(self, sim: &Sim, other: &Body) -> Option<Dir> {
        let hero = sim.world.hero();
        let dir = self.line_to(sim, other.at, other.radius.into())?;
        let is_clear = sim.world.here.terrain.in_sight(hero.at, other.at);
        (is_clear && can_turn(sim, dir, hero.tile.steps_to(other.tile))).then_some(dir)
    }

    /// The way to the nearest foe that is about to attack, and can be hit from here.
    pub fn line_to_threat(self, sim: &Sim) -> Option<Dir> {
        let here = &sim.world.here;
        let hero = sim.world.hero();
        let is_dangerous = |&id: &CharacterId| {
            here.characters.get(id).properties.damage > 0
                && here.characters.body(id).alert > 0
                && can_hurt(sim, id)
        };
        let lines = sim.characters_in(TileRect::around(hero.tile, 2)).filter(is_dangerous).filter_map(|id| {
            let body = here.characters.body(id);
            Some(((body.at - hero.at).length(), id, self.line_to_actor(sim, body)?))
        });
        lines.min_by_key(|&(distance, id, _)| (distance, id)).map(|(.., dir)| dir)
    }
}

/// Whether the hero can safely face `dir`. On the grid a turn is also a step, which must not end on the foe or in a
/// door.
pub fn can_turn(sim: &Sim, dir: Dir, distance: i32) -> bool {
    let hero = sim.world.hero();
    let next = (sim.world.current, hero.tile.next(dir));
    let is_plain = || route::step(sim, hero_spot(sim), dir).is_some_and(|step| step.to == next);
    hero.facing == dir || !hero.on_grid() || turns_on_the_spot(sim, dir) || (distance > 1 && is_plain())
}

/// The keys that attack in `dir`, turning the hero first if need be.
pub fn attack(sim: &Sim, dir: Dir) -> Input {
    if sim.world.hero().facing == dir {
        Input::FIRE
    } else if scene::is_between_tiles(sim) {
        Input::NONE
    } else {
        Input::of(dir) | Input::FIRE
    }
}
