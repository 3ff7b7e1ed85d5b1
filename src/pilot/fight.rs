//! The `fight` goal: the hero lines up with a foe and presses `fire` until it stays down.

use super::destination::{Approach, Destination};
use super::dodge::Dodge;
use super::names::{self, Entity};
use super::scene::{self, Phase};
use super::talk::outruns_hero;
use super::walker::Walker;
use super::weapon::{Weapon, attack, can_turn};
use super::{ActiveGoal, Goal, Pilot, hero_spot, steer};
use crate::content::properties::{Behavior, Side};
use crate::error::{Error, Result};
use crate::math::{Dir, TILE, Vec2};
use crate::sim::{Body, CharacterId, HERO, Input, Sim, Who};

/// The hero shoots from at most so many tiles. From further off, a foe has moved by the time a shot arrives.
const NEAR: i32 = 4;
/// The range in tiles when there is no way to come nearer.
const FAR: i32 = 24;
/// A foe that a script has revived this often is taken never to stay down.
const MOST_FALLS: u32 = 8;
/// The fight fails if the foe heals more often than this without reaching a new lowest health.
const MOST_RECOVERIES: u32 = 6;
/// After so many ticks of missing, the hero goes right up to the foe.
const MISSES: u32 = 45;
/// After so many ticks near the foe without a hit, the hero chases it for as long, and then lines up again.
const TICKS_WITHOUT_HIT: u32 = 240;
/// Ticks that a blow takes to land on an object.
const STRIKE: u32 = 10;
/// After so many ticks of dodging without a hit, the hero stops dodging.
const MOST_DODGING: u32 = 120;

#[derive(Clone)]
pub struct Fight {
    pub who: Who,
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
    ticks_without_hit: u32,
    /// The hero starts to dodge after losing half their health.
    dodge: Option<Dodge>,
    dodging_ticks: u32,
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
            ticks_without_hit: 0,
            dodge: None,
            dodging_ticks: 0,
        }
    }

    pub fn is_down(&self, sim: &Sim) -> bool {
        names::find(sim, self.who)
            .is_none_or(|foe| foe.character.is_some_and(|(_, own, _)| own.health == Some(0)))
    }

    /// Whether the foe's `on_defeat` scene is playing, even if that has revived it.
    pub fn has_yielded(&self, sim: &Sim) -> bool {
        let knot =
            sim.world.here.characters.find(self.who).and_then(|id| sim.properties(id).on_defeat.as_ref());
        sim.world
            .script
            .as_ref()
            .is_some_and(|script| script.call.this == self.who && Some(&script.call.knot) == knot)
    }

    pub fn is_won(&mut self, sim: &Sim, walker: &mut Walker) -> bool {
        let now = sim.characters().find(self.who).map(|id| *sim.body(id));
        let before = std::mem::replace(&mut self.seen, now.filter(|foe| foe.active));
        let health = now.and_then(|foe| foe.health);
        if let Some((health, earlier)) = health.zip(before.and_then(|foe| foe.health)) {
            if health < earlier {
                self.misses = 0;
                self.ticks_without_hit = 0;
                self.dodging_ticks = 0;
                walker.reset_patience();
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
        // The foe's `on_defeat` may have revived it within the tick, and then only the puff of smoke shows that it
        // fell.
        let is_smoke = |at: Vec2| (at - before.at).shorter_than(TILE / 2);
        let has_fallen = sim.sounds.iter().any(|cue| cue == "defeat")
            && sim.world.puffs.iter().any(|puff| puff.age == 0 && is_smoke(puff.at));
        if (!has_fallen && !self.is_down(sim)) || self.fell_at == Some(sim.world.tick) {
            return false;
        }
        self.falls += 1;
        self.fell_at = Some(sim.world.tick);
        walker.reset_patience();
        self.lowest = None;
        if self.last_fall.is_none() {
            self.last_fall = Some(self.foresee_last_fall(sim, walker));
        }
        Some(self.falls) >= self.last_fall
    }

    /// Plays ahead in a copy of the game to learn which fall is the last, since the goal must end at that fall and not
    /// after its scene.
    fn foresee_last_fall(&self, sim: &Sim, walker: &Walker) -> u32 {
        if scene::phase(sim) == Phase::Free && self.is_down(sim) {
            return 1;
        }
        let fight = Fight { last_fall: Some(MOST_FALLS), ..self.clone() };
        let mut pilot = Pilot::new(Goal::FightWho(self.who));
        pilot.task = Some(ActiveGoal::Fight(fight));
        pilot.walker = walker.clone();
        let mut trial = sim.clone();
        let mut judged = 0;
        loop {
            let input = pilot.next(&trial);
            let Some(ActiveGoal::Fight(fight)) = &pilot.task else { return 1 };
            let here = &trial.world.here;
            let phase = scene::phase(&trial);
            if matches!(input, Ok(None)) {
                return 1;
            }
            if judged < fight.falls && phase != Phase::Scene {
                judged = fight.falls;
                let fights_on = |id: CharacterId| {
                    here.characters.body(id).active && here.characters.get(id).properties.is_hostile()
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
        if !walker.hurries && health.zip(full).is_some_and(|(health, full)| health <= full / 2 || health == 1)
        {
            self.dodge.get_or_insert_default();
        }
        if self.seen.is_some()
            && self.dodging_ticks < MOST_DODGING
            && let Some(mut dodge) = self.dodge.take()
        {
            let mut fight = self.clone();
            let mut trial_walker = walker.clone();
            let keys = dodge.next(sim, move |trial: &Sim| {
                fight.attack_input(trial, &mut trial_walker).unwrap_or_default()
            });
            self.dodge = Some(dodge);
            if let Some(keys) = keys {
                self.dodging_ticks += 1;
                return Ok(keys);
            }
        }
        self.attack_input(sim, walker)
    }

    /// The next input for attacking, with no regard for dodging.
    fn attack_input(&mut self, sim: &Sim, walker: &mut Walker) -> Result<Input> {
        let foe = names::find(sim, self.who).ok_or_else(names::gone)?;
        if let Some(why_unattackable) = why_unattackable(sim, &foe) {
            // A trigger on the way there may begin the fight.
            return walker.next(sim, &Destination::at(&foe, Approach::Beside))?.ok_or(why_unattackable);
        }
        let hero = sim.world.hero();
        let here = hero_spot(sim);
        let flees =
            foe.character.is_some_and(|(_, _, character)| character.properties.behavior == Behavior::Flee);
        let weapon = Weapon::of(sim, if flees { self.range + NEAR } else { self.range });
        if self.seen.is_some_and(|foe| foe.tile.steps_to(hero.tile) <= 3 * NEAR) {
            self.ticks_without_hit += 1;
        }
        let chases = self.ticks_without_hit / TICKS_WITHOUT_HIT % 2 == 1;
        let closes_in = foe.object.is_some() || ((chases || self.misses > MISSES) && self.range == NEAR);
        let mut destination =
            Destination::at(&foe, Approach::InLine(if closes_in { 1 } else { weapon.reach() }));
        destination.roams &= self.range == FAR;
        let line = match foe.character {
            _ if here.0 != foe.spot.0 => None,
            Some((_, body, _)) if closes_in && hero.tile.steps_to(body.tile) > 2 => None,
            Some((_, body, _)) => weapon.line_to_actor(sim, body),
            None => Dir::ALL.into_iter().find(|&dir| {
                let next = hero.tile.next(dir);
                destination.covers(sim, (here.0, next))
                    && weapon.line_to(sim, next.centre(), TILE / 4) == Some(dir)
                    && can_turn(sim, dir, 1)
            }),
        };
        if foe.object.is_some() && (line.is_some() || self.misses > 0) {
            // An object is struck once, and then the hero waits for the blow to land.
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
        walker.runs = chases || (!is_hostile && (walker.hurries || outruns_hero(sim, self.who)));
        match (walker.next(sim, &destination), foe.character) {
            (Ok(Some(input)), _) => Ok(input),
            (Err(_), _) if self.range == NEAR => {
                self.range = FAR;
                Ok(Input::NONE)
            }
            (Err(error), _) => Err(error),
            // The hero is on the right tile but not lined up with the foe, and so steers toward it.
            (Ok(None), Some((_, body, _))) if !hero.on_grid() => Ok(steer::toward(sim, body.at, false)),
            (Ok(None), _) => {
                self.misses += 1;
                Ok(attack(sim, Dir::toward((foe.spot.1 - hero.tile).corner()).0))
            }
        }
    }
}

/// The reason why no attack could affect the foe now, if there is one.
fn why_unattackable(sim: &Sim, foe: &Entity) -> Option<Error> {
    let can_be_hit = match (foe.character, foe.object) {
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
    } else if !can_be_hit {
        Some(Error::new("attacks do nothing to it").help("a foe needs `health`"))
    } else {
        None
    }
}
