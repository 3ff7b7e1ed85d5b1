//! The keys that bring a hero who is not on the grid to a point.

use crate::content::properties::Movement;
use crate::math::{Dir, ONE, TILE, Vec2};
use crate::sim::{Input, Sim};

/// How near to a point a hero with this speed can be sure to stop.
fn tolerance(speed: i32) -> i32 {
    (speed / 2 + 1).max(2 * ONE)
}

pub fn is_at(sim: &Sim, point: Vec2) -> bool {
    let way = point - sim.world.hero().at;
    let near = tolerance(sim.hero_pace());
    way.x.abs() <= near && way.y.abs() <= near
}

/// Steers for the end of a straight run of so many tiles. A hero who is held up no longer centres on the run first.
pub fn along(sim: &Sim, dir: Dir, tiles: i32, is_held_up: bool, runs: bool) -> Input {
    const MOST_ASIDE: i32 = 9 * ONE;
    let hero = sim.world.hero();
    let middle = hero.tile.centre();
    let side = dir.sides()[0];
    let aside = (middle - hero.at).dot(side.times(1)) as i32;
    let is_ice = |tile| sim.world.here.terrain.ground(tile).slippery;
    if is_ice(hero.tile) {
        return Input::of(dir);
    }
    if is_ice(hero.tile.next(dir)) {
        // A slide cannot be steered, so the hero lines up before stepping onto ice.
        let is_square = hero.velocity.dot(side.times(1)) == 0 && is_at(sim, hero.at + side.times(aside));
        return if is_square { Input::of(dir) } else { toward(sim, middle, false) };
    }
    // The hero returns to the middle first, since cutting a corner could enter a door.
    if aside.abs() > MOST_ASIDE && !is_held_up {
        return toward(sim, middle, false);
    }
    toward(sim, middle + dir.times(tiles * TILE), runs)
}

/// Picks, of the eight directions and no key at all, the input that comes nearest to the wanted velocity.
pub fn toward(sim: &Sim, point: Vec2, runs: bool) -> Input {
    let hero = sim.world.hero();
    let walk = sim.hero_pace();
    let speed = if runs { 2 * walk } else { walk };
    let has_inertia = hero.movement == Movement::Vector;
    let thrust = (speed / 8).max(ONE / 16);
    let wish = |gap: i32| {
        // A hero with inertia goes no faster than it can brake from, with some to spare.
        let brakes = (i64::from(thrust) * i64::from(gap.abs())).isqrt() as i32;
        let most = if has_inertia { speed.min(brakes) } else { speed };
        if gap.abs() <= tolerance(walk) { 0 } else { gap.clamp(-most, most) }
    };
    let wished = Vec2::new(wish(point.x - hero.at.x), wish(point.y - hero.at.y));
    let miss = |keys: Input, way: Vec2| {
        let push = way.with_length(speed) - hero.velocity;
        let velocity = match (has_inertia, keys) {
            (false, _) => way.with_length(speed),
            (true, Input::NONE) => hero.velocity + push.at_most(thrust / 2),
            (true, _) => hero.velocity + push.at_most(thrust),
        };
        (velocity - wished).length()
    };
    let mut best = (miss(Input::NONE, Vec2::ZERO), Input::NONE);
    for across in [None, Some(Dir::East), Some(Dir::West)] {
        for along in [None, Some(Dir::South), Some(Dir::North)] {
            let mut keys = Input::NONE;
            let mut way = Vec2::ZERO;
            for dir in across.into_iter().chain(along) {
                keys |= Input::of(dir);
                way = way + dir.times(ONE);
            }
            if miss(keys, way) < best.0 {
                best = (miss(keys, way), keys);
            }
        }
    }
    if runs && best.1 != Input::NONE { best.1 | Input::RUN } else { best.1 }
}
