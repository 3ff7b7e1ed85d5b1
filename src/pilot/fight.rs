//! `fight`: into line with a foe, and `fire` until it stays down.

use super::aim::{Destination, Stance};
use super::dodge::Dodge;
use super::names::{self, Thing};
use super::scene::{self, Phase};
use super::talk::outruns_hero;
use super::walker::Walker;
use super::weapon::{Weapon, attack, can_turn};
use super::{Goal, Pilot, Task, hero_spot, steer};
use crate::content::properties::{Behavior, Side};
use crate::error::{Error, Result};
use crate::math::{Dir, TILE, Vec2};
use crate::sim::{Body, CharacterId, HERO, Input, Sim, Who};

/// Tiles from which it shoots. From further off, a foe has moved by the time a shot arrives.
const NEAR: i32 = 4;
/// The same, where there is no way to come nearer.
const FAR: i32 = 24;
/// A foe that a script has stood up this often never stays down.
const MOST_FALLS: u32 = 8;
/// Times that a foe may get its health back before the hero has brought it lower than ever.
const MOST_RECOVERIES: u32 = 6;
/// Ticks of attacking in vain, after which it goes right up to the foe.
const MISSES: u32 = 45;
/// Ticks near the foe with no blow struck, after which it runs it down, and later lines up again.
const DROUGHT: u32 = 240;
/// Ticks that a blow takes to land on an object.
const STRIKE: u32 = 10;
/// Ticks of dodging with no blow struck, after which it takes what comes.
const MOST_SHY: u32 = 120;

#[derive(Clone)]
pub struct Fight {
    who: Who,
    /// The foe as it was a tick ago, if it was standing on this map.
    seen: Option<Body>,
    lowest: Option<u16>,
    recoveries: u32,
    falls: u32,
    /// The tick of the latest fall.
    fell_at: Option<u64>,
    /// The fall after which it stays down, once that is known.
    last_fall: Option<u32>,
    range: i32,
    misses: u32,
    drought: u32,
    /// There is one from when the hero has lost half their health.
    dodge: Option<Dodge>,
    shy: u32,
}

impl Fight {
    pub fn new(who: Who) -> Fight {
        Fight {
            who,
            seen: None,
            lowest: None,
            recoveries: 0,
            falls: 0,
            fell_at: None,
            last_fall: None,
            range: NEAR,
            misses: 0,
            drought: 0,
            dodge: None,
            shy: 0,
        }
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
            .characters
            .find(self.who)
            .and_then(|index| sim.properties(index).on_defeat.as_ref());
        sim.world
            .script
            .as_ref()
            .is_some_and(|script| script.call.this == self.who && Some(&script.call.knot) == knot)
    }

    pub fn is_won(&mut self, sim: &Sim, walker: &mut Walker) -> bool {
        let now = sim.characters().find(self.who).map(|index| *sim.body(index));
        let before = std::mem::replace(&mut self.seen, now.filter(|foe| foe.active));
        let health = now.and_then(|foe| foe.health);
        if let Some((health, earlier)) = health.zip(before.and_then(|foe| foe.health)) {
            if health < earlier {
                self.misses = 0;
                self.drought = 0;
                self.shy = 0;
                walker.take_heart();
            } else if health > earlier {
                self.recoveries += 1;
            }
        }
        if health.is_some_and(|health| self.lowest.is_none_or(|lowest| health < lowest)) {
            self.lowest = health;
            self.recoveries = 0;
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
        let has_fallen = sim.sounds.iter().any(|cue| cue == "defeat")
            && sim.world.puffs.iter().any(|puff| puff.age == 0 && is_smoke(puff.at));
        if (!has_fallen && !self.is_down(sim)) || self.fell_at == Some(sim.world.tick) {
            return false;
        }
        self.falls += 1;
        self.fell_at = Some(sim.world.tick);
        walker.take_heart();
        self.lowest = None;
        if self.last_fall.is_none() {
            self.last_fall = Some(self.foresee_last_fall(sim, walker));
        }
        Some(self.falls) >= self.last_fall
    }

    /// Plays on in a copy of the game. The goal has to end at the fall, and not after the scene that shows it to be the last.
    fn foresee_last_fall(&self, sim: &Sim, walker: &Walker) -> u32 {
        if scene::phase(sim) == Phase::Free && self.is_down(sim) {
            return 1;
        }
        let fight = Fight { last_fall: Some(MOST_FALLS), ..self.clone() };
        let mut pilot = Pilot::new(Goal::FightWho(self.who));
        pilot.task = Some(Task::Fight(fight));
        pilot.walker = walker.clone();
        let mut trial = sim.clone();
        let mut judged = 0;
        loop {
            let input = pilot.next(&trial);
            let Some(Task::Fight(fight)) = &pilot.task else { return 1 };
            let here = &trial.world.here;
            let phase = scene::phase(&trial);
            if matches!(input, Ok(None)) {
                return 1;
            }
            if judged < fight.falls && phase != Phase::Scene {
                judged = fight.falls;
                let fights_on = |index: CharacterId| {
                    here.characters.body(index).active && here.characters.get(index).properties.is_hostile()
                };
                if phase != Phase::Free || !here.characters.find(self.who).is_some_and(fights_on) {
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
        if self.recoveries > MOST_RECOVERIES {
            return Err(Error::new("it gets its health back each time, as it does when the hero falls"));
        }
        let health = sim.world.hero().health;
        let full = sim.properties(HERO).full_health();
        if health.zip(full).is_some_and(|(health, full)| health <= full / 2 || health == 1) {
            self.dodge.get_or_insert_default();
        }
        if self.seen.is_some()
            && self.shy < MOST_SHY
            && let Some(mut dodge) = self.dodge.take()
        {
            let mut fight = self.clone();
            let mut legs = walker.clone();
            let keys =
                dodge.next(sim, move |trial: &Sim| fight.press_on(trial, &mut legs).unwrap_or_default());
            self.dodge = Some(dodge);
            if let Some(keys) = keys {
                self.shy += 1;
                return Ok(keys);
            }
        }
        self.press_on(sim, walker)
    }

    /// The keys of a hero who minds no wound.
    fn press_on(&mut self, sim: &Sim, walker: &mut Walker) -> Result<Input> {
        let foe = names::find(sim, self.who).ok_or_else(names::gone)?;
        if let Some(hindrance) = hindrance(sim, &foe) {
            // A trigger on the way there may begin the fight.
            return walker.next(sim, &Destination::at(&foe, Stance::Beside))?.ok_or(hindrance);
        }
        let hero = sim.world.hero();
        let here = hero_spot(sim);
        let flees =
            foe.character.is_some_and(|(_, _, character)| character.properties.behavior == Behavior::Flee);
        let weapon = Weapon::of(sim, if flees { self.range + NEAR } else { self.range });
        if self.seen.is_some_and(|foe| foe.tile.steps_to(hero.tile) <= 3 * NEAR) {
            self.drought += 1;
        }
        let hunts = self.drought / DROUGHT % 2 == 1;
        let closes_in = foe.object.is_some() || ((hunts || self.misses > MISSES) && self.range == NEAR);
        let mut aim = Destination::at(&foe, Stance::InLine(if closes_in { 1 } else { weapon.reach() }));
        aim.roams &= self.range == FAR;
        let line = match foe.character {
            _ if here.0 != foe.spot.0 => None,
            Some((_, body, _)) if closes_in && hero.tile.steps_to(body.tile) > 2 => None,
            Some((_, body, _)) => weapon.line_to_actor(sim, body),
            None => Dir::ALL.into_iter().find(|&dir| {
                let next = hero.tile.next(dir);
                aim.covers(sim, (here.0, next))
                    && weapon.line_to(sim, next.centre(), TILE / 4) == Some(dir)
                    && can_turn(sim, dir, 1)
            }),
        };
        if foe.object.is_some() && (line.is_some() || self.misses > 0) {
            // One blow, and then the time for it to land.
            if self.misses > 0 {
                self.misses += 1;
            } else if let Some(dir) = line.filter(|_| hero.cooldown <= 1) {
                if dir != hero.facing {
                    return Ok(attack(sim, dir).without(Input::FIRE));
                }
                self.misses = 1;
                return Ok(Input::FIRE);
            }
            return Ok(Input::NONE);
        }
        if line == Some(hero.facing) {
            self.misses += 1;
        }
        if let Some(dir) = line.or_else(|| weapon.line_to_threat(sim)) {
            return Ok(attack(sim, dir));
        }
        let is_hostile = foe.character.is_some_and(|(_, _, character)| character.properties.is_hostile());
        walker.runs = hunts || (outruns_hero(sim, self.who) && !is_hostile);
        match (walker.next(sim, &aim), foe.character) {
            (Ok(Some(input)), _) => Ok(input),
            (Err(_), _) if self.range == NEAR => {
                self.range = FAR;
                Ok(Input::NONE)
            }
            (Err(error), _) => Err(error),
            // In its row, but off its line.
            (Ok(None), Some((_, body, _))) if !hero.on_grid() => Ok(steer::toward(sim, body.at, false)),
            (Ok(None), _) => {
                self.misses += 1;
                Ok(attack(sim, Dir::toward((foe.spot.1 - hero.tile).corner()).0))
            }
        }
    }
}

/// Why no attack could do anything to it, as things stand.
fn hindrance(sim: &Sim, foe: &Thing) -> Option<Error> {
    let feels = match (foe.character, foe.object) {
        (Some((_, body, character)), _) => {
            let is_foe = character.side() == Side::Foe && !character.follows();
            is_foe && (body.health.is_some() || character.properties.on_hit.is_some())
        }
        (None, object) => object.is_some_and(|own| sim.world.map(foe.spot.0).objects[own].has_on_hit),
    };
    if !sim.properties(HERO).may_fire() {
        Some(Error::new("the hero has no attack").help("give the hero `can_fire` or an `attack`"))
    } else if !foe.is_active {
        Some(names::gone())
    } else if !feels {
        Some(Error::new("attacks do nothing to it").help("a foe needs `health`"))
    } else {
        None
    }
}
