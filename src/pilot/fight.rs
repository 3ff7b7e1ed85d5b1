//! `fight`: into line with a foe, and `fire` until it stays down.

use super::aim::{Aim, Stance};
use super::scene::{self, Stage};
use super::talk::{outruns_hero, turns_on_the_spot};
use super::walker::Walker;
use super::{Goal, Pilot, Task, hero_spot, names, steer};
use crate::content::traits::{Behavior, Side};
use crate::error::{Error, Result};
use crate::math::{Dir, ONE, TILE, TileRect, Vec2};
use crate::sim::{Actor, HERO, Input, Sim, Who};

/// Tiles from which it shoots. From further off, a foe has moved by the time a shot arrives.
const RANGE: i32 = 4;
/// A foe that a script has stood up this often never stays down.
const MOST_FALLS: u32 = 8;
/// Ticks of attacking in vain, after which it goes right up to the foe.
const MISSES: u32 = 45;
/// Ticks of attacking what has no health, by when it has been struck.
const STRIKE: u32 = 12;

#[derive(Clone)]
pub struct Fight {
    who: Who,
    /// The foe as it was a tick ago, if it was standing on this map.
    seen: Option<Actor>,
    lowest: Option<u16>,
    falls: u32,
    /// The fall after which it stays down, once that is known.
    last_fall: Option<u32>,
    misses: u32,
}

pub fn can_hurt(sim: &Sim, index: usize) -> bool {
    let here = &sim.world.here;
    here.traits(HERO).may_fire() && sim.can_be_hit(index) && here.actors[index].health.is_some()
}

/// How far the hero's attack goes, and its radius.
fn weapon(sim: &Sim) -> (i32, i32) {
    let attack = sim.world.here.traits(HERO).attack.as_ref();
    let Some(kind) = attack.and_then(|name| sim.content.kind_named(name).ok()) else {
        return (RANGE * TILE, 4 * ONE);
    };
    let traits = &sim.content.kind(kind).traits;
    let flight = match (traits.behavior, traits.lifetime) {
        (Behavior::Fly, 0) => RANGE * TILE,
        (Behavior::Fly, ticks) => traits.speed.saturating_mul(i32::from(ticks) - 1),
        _ => 0,
    };
    (flight.saturating_add(TILE).min(RANGE * TILE), traits.radius)
}

/// The way to face for an attack to meet a body.
fn line_to(sim: &Sim, at: Vec2, radius: i32) -> Option<Dir> {
    let (hero, (length, width)) = (sim.world.hero(), weapon(sim));
    let way = at - hero.at;
    let meets = |dir: Dir| {
        let along = way.dot(dir.times(1)) as i32;
        let start = if sim.world.here.traits(HERO).attack.is_some() { TILE } else { 0 };
        along > 0 && (way - dir.times(along.clamp(start, length))).shorter_than(radius + width - ONE)
    };
    [hero.facing, Dir::toward(way).0].into_iter().find(|&dir| meets(dir))
}

fn line_to_actor(sim: &Sim, other: &Actor) -> Option<Dir> {
    let is_clear = || sim.world.here.terrain.in_sight(sim.world.hero().at, other.at);
    line_to(sim, other.at, other.radius.into()).filter(|_| is_clear())
}

/// `fire` if the hero faces that way, and otherwise the turn.
fn attack(sim: &Sim, dir: Dir) -> Input {
    if sim.world.hero().facing == dir {
        Input::FIRE
    } else if scene::is_between_tiles(sim) {
        Input::NONE
    } else {
        Input::of(dir) | Input::FIRE
    }
}

impl Fight {
    pub fn new(who: Who) -> Fight {
        Fight { who, seen: None, lowest: None, falls: 0, last_fall: None, misses: 0 }
    }

    pub fn is_down(&self, sim: &Sim) -> bool {
        names::find(sim, self.who)
            .is_none_or(|foe| foe.character.is_some_and(|(_, own, _)| own.health == Some(0)))
    }

    /// Whether the scene of its defeat is on, though that may have stood it up.
    pub fn has_yielded(&self, sim: &Sim) -> bool {
        let knot = sim
            .world
            .here
            .index_of(self.who)
            .and_then(|index| sim.world.here.traits(index).on_defeat.as_ref());
        sim.world
            .script
            .as_ref()
            .is_some_and(|script| script.call.this == self.who && Some(&script.call.knot) == knot)
    }

    pub fn is_won(&mut self, sim: &Sim, walker: &mut Walker) -> bool {
        let now = sim.world.here.index_of(self.who).map(|index| sim.world.here.actors[index]);
        let before = std::mem::replace(&mut self.seen, now.filter(|foe| foe.active));
        let health = now.and_then(|foe| foe.health);
        if health.is_some() && health < before.and_then(|foe| foe.health) {
            self.misses = 0;
        }
        if health.is_some_and(|health| self.lowest.is_none_or(|lowest| health < lowest)) {
            self.lowest = health;
            walker.take_heart();
        }
        let Some(before) = before else {
            let is_struck = now.is_none() && self.misses >= STRIKE && sim.world.find(self.who).is_none();
            return is_struck || (self.falls == 0 && self.is_down(sim));
        };
        if before.health.is_none() && health.is_none() {
            return now.is_none_or(|foe| foe.flash > before.flash || (!foe.active && self.misses > 0));
        }
        // Its `on_defeat` may have stood it up within the tick, and then only the smoke tells.
        let is_smoke = |at: Vec2| (at - before.at).shorter_than(TILE / 2);
        let has_fallen = sim.cues.iter().any(|cue| cue == "defeat")
            && sim.world.puffs.iter().any(|puff| puff.age == 0 && is_smoke(puff.at));
        if !has_fallen && !self.is_down(sim) {
            return false;
        }
        self.falls += 1;
        self.lowest = None;
        if self.last_fall.is_none() {
            self.last_fall = Some(self.foresee_last_fall(sim, walker));
        }
        Some(self.falls) >= self.last_fall
    }

    /// Plays on in a copy of the game. The goal has to end at the fall, and not after the scene that shows it to be the last.
    fn foresee_last_fall(&self, sim: &Sim, walker: &Walker) -> u32 {
        if scene::stage(sim) == Stage::Free && self.is_down(sim) {
            return 1;
        }
        let fight = Fight { last_fall: Some(MOST_FALLS), ..self.clone() };
        let mut pilot = Pilot::new(Goal::FightWho(self.who));
        pilot.task = Some(Task::Fight(fight));
        pilot.walker = walker.clone();
        let (mut trial, mut judged) = (sim.clone(), 0);
        loop {
            let input = pilot.next(&trial);
            let Some(Task::Fight(fight)) = &pilot.task else { return 1 };
            let (here, stage) = (&trial.world.here, scene::stage(&trial));
            if matches!(input, Ok(None)) {
                return 1;
            }
            if judged < fight.falls && stage != Stage::Scene {
                judged = fight.falls;
                let fights_on = |index: usize| here.actors[index].active && here.traits(index).is_hostile();
                if stage != Stage::Free || !here.index_of(self.who).is_some_and(fights_on) {
                    return judged;
                }
            }
            match input {
                Ok(Some(input)) => trial.tick(input),
                _ => return judged + 1,
            }
        }
    }

    pub fn next(&mut self, sim: &Sim, walker: &mut Walker) -> Result<Input> {
        let foe = names::find(sim, self.who).ok_or_else(names::gone)?;
        let (hero, here) = (sim.world.hero(), hero_spot(sim));
        let is_armed = sim.world.here.traits(HERO).may_fire();
        let feels = match (foe.character, foe.object) {
            (Some((_, actor, role)), _) => {
                let is_foe = role.side() == Side::Foe && !role.follows();
                is_foe && (actor.health.is_some() || role.traits.on_hit.is_some())
            }
            (None, object) => object.is_some_and(|own| sim.world.map(foe.spot.0).switches[own].feels_hits),
        };
        if !is_armed || !feels || !foe.is_active {
            // A trigger on the way there may begin the fight.
            return walker.next(sim, &Aim::at(&foe, Stance::Beside))?.ok_or_else(|| {
                match (is_armed, foe.is_active) {
                    (false, _) => {
                        Error::new("the hero has no attack").help("give the hero `can_fire` or an `attack`")
                    }
                    (_, false) => names::gone(),
                    _ => Error::new("attacks do nothing to it").help("a foe needs `health`"),
                }
            });
        }
        let reach = if self.misses > MISSES || foe.object.is_some() { 1 } else { weapon(sim).0 / TILE };
        let aim = Aim::at(&foe, Stance::InLine(reach));
        let line = match foe.character {
            _ if here.0 != foe.spot.0 => None,
            Some((_, actor, _)) if reach > 1 || hero.tile.steps_to(actor.tile) <= 2 => {
                line_to_actor(sim, actor)
            }
            Some(_) => None,
            None => Dir::ALL.into_iter().find(|&dir| {
                let next = hero.tile.next(dir);
                aim.covers(sim, (here.0, next)) && line_to(sim, next.centre(), TILE / 4) == Some(dir)
            }),
        };
        if let Some(dir) = line.filter(|&dir| can_turn(sim, dir, foe.spot.1.steps_to(hero.tile))) {
            if hero.facing == dir {
                self.misses += 1;
            }
            return Ok(attack(sim, dir));
        }
        if let Some(dir) = nearest_threat(sim) {
            return Ok(attack(sim, dir));
        }
        walker.runs = outruns_hero(sim, self.who)
            && foe.character.is_some_and(|(_, _, role)| !role.traits.is_hostile());
        Ok(match (walker.next(sim, &aim)?, foe.character) {
            (Some(input), _) => input,
            // In its row, but off its line.
            (None, Some((_, actor, _))) if !hero.on_grid() => steer::toward(sim, actor.at, false),
            (None, _) => {
                self.misses += 1;
                attack(sim, Dir::toward((foe.spot.1 - hero.tile).corner()).0)
            }
        })
    }
}

/// A turn on the grid is a step too, unless something stops it. That must not end on the foe or in a door.
fn can_turn(sim: &Sim, dir: Dir, distance: i32) -> bool {
    let hero = sim.world.hero();
    let next = (sim.world.current, hero.tile.next(dir));
    let is_plain = || super::route::step(sim, hero_spot(sim), dir).is_some_and(|step| step.to == next);
    hero.facing == dir || !hero.on_grid() || turns_on_the_spot(sim, dir) || (distance > 1 && is_plain())
}

/// The way to the nearest foe that is about to bite, and can be hit from here.
fn nearest_threat(sim: &Sim) -> Option<Dir> {
    let (here, hero) = (&sim.world.here, sim.world.hero());
    let bites = |&index: &usize| {
        here.traits(index).damage > 0 && here.actors[index].alert > 0 && can_hurt(sim, index)
    };
    let lines = sim.characters_in(TileRect::around(hero.tile, 2)).filter(bites).filter_map(|index| {
        let actor = &here.actors[index];
        let dir =
            line_to_actor(sim, actor).filter(|&dir| can_turn(sim, dir, hero.tile.steps_to(actor.tile)))?;
        Some(((actor.at - hero.at).length(), index, dir))
    });
    lines.min_by_key(|&(distance, index, _)| (distance, index)).map(|(.., dir)| dir)
}
