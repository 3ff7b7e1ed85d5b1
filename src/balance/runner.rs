//! Fights one battle: by the rules alone, or through the screen if the troop has knots that run in it.

use super::Arrival;
use crate::battle::{Ability, Battle, Command, Fighter, Outcome, tactics};
use crate::content::rpg::Stat;
use crate::error::{Error, Result};
use crate::math::Rng;
use crate::pilot::{Goal, MOST_TURNS, Phase, Pilot, phase};
use crate::sim::{BattlePhase, Sim};

/// A troop's knots are taken to be in a loop once they have offered so many choices before one turn.
const MOST_CHOICES: u32 = 100;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Careful,
    Mashing,
}

/// How one battle has gone.
pub struct BattleResult {
    /// There is none if it was given up after [`MOST_TURNS`].
    pub outcome: Option<Outcome>,
    /// The battle as it ended, before any reward.
    pub battle: Battle,
    /// Each command that the party was given.
    pub abilities: Vec<Ability>,
}

/// The share of their hp or mp that some fighters have between them.
pub fn share(party: &[Fighter], stat: Stat) -> f64 {
    let left: i32 = party.iter().map(|own| if stat == Stat::Hp { own.hp } else { own.mp }).sum();
    let full: i32 = party.iter().map(|own| own.stats[stat]).sum();
    f64::from(left) / f64::from(full.max(1))
}

/// Fights one arrival's battle again and again.
pub struct BattleRunner<'a> {
    arrival: &'a Arrival,
    style: Style,
    first: Battle,
    /// The game that is played, if the battle needs its story.
    sim: Option<Sim>,
}

impl<'a> BattleRunner<'a> {
    pub fn new(arrival: &'a Arrival, style: Style) -> BattleRunner<'a> {
        let sim = arrival.rpg.troops[arrival.troop].has_knots_in_battle().then(|| arrival.sim.clone());
        BattleRunner { arrival, style, first: arrival.battle(), sim }
    }

    pub fn fight(&mut self, rng: Rng) -> Result<BattleResult> {
        let result = BattleResult { outcome: None, battle: self.first.clone(), abilities: Vec::new() };
        match &mut self.sim {
            Some(sim) => {
                sim.restore(&self.arrival.sim.world);
                sim.world.rng = rng;
                sim.begin_battle(self.arrival.troop, self.arrival.character);
                result.through_the_screen(sim, self.style)
            }
            None => result.by_the_rules(rng, self.style),
        }
    }
}

impl BattleResult {
    fn note(&mut self, commands: &[Command]) {
        let given =
            commands.iter().zip(&self.battle.party).filter(|(_, member)| member.can_act(&self.battle.rpg));
        self.abilities.extend(given.map(|(command, _)| command.ability));
    }

    fn by_the_rules(mut self, mut rng: Rng, style: Style) -> Result<BattleResult> {
        let mut events = Vec::new();
        while self.battle.outcome().is_none() && self.battle.turn <= MOST_TURNS {
            self.battle.check_can_end()?;
            let commands = match style {
                Style::Careful => tactics::careful(&self.battle)?,
                Style::Mashing => tactics::mashing(&self.battle),
            };
            self.note(&commands);
            events.clear();
            self.battle.play_turn(&commands, &mut rng, &mut events)?;
        }
        self.outcome = self.battle.outcome();
        Ok(self)
    }

    fn through_the_screen(mut self, sim: &mut Sim, style: Style) -> Result<BattleResult> {
        let mut pilot = Pilot::new(if style == Style::Careful { Goal::Win } else { Goal::Mash });
        let mut answer: Option<Pilot> = None;
        let mut noted = 0;
        let mut choices = 0;
        while let Some(own) = sim.world.battle.as_ref().filter(|_| !sim.world.ended) {
            if own.phase == BattlePhase::Results {
                self.outcome = own.battle.outcome();
                return Ok(self);
            }
            if own.battle.turn > MOST_TURNS {
                self.battle.turn = own.battle.turn;
                return Ok(self);
            }
            // The rewards come in the tick of the results, and a new level adds hp, so the party is read before that.
            if own.age == 0 {
                self.battle = sim.party_alone(&own.battle.rpg);
                self.battle.turn = own.battle.turn;
            }
            if matches!(own.phase, BattlePhase::Acting(_)) && noted < own.battle.turn {
                noted = own.battle.turn;
                choices = 0;
                self.note(&own.commands);
            }
            if answer.is_none() && phase(sim) == Phase::Choice {
                choices += 1;
                if choices > MOST_CHOICES {
                    return Err(endless_choice(&own.battle));
                }
                answer = Some(Pilot::new(Goal::ChooseIndex(first_open_choice(sim))));
            }
            let Some(input) = answer.as_mut().unwrap_or(&mut pilot).next(sim)? else {
                answer = None;
                continue;
            };
            sim.tick(input);
            if let Some(error) = sim.failures.drain(..).next() {
                return Err(error);
            }
        }
        // One of the battle's knots has ended the game.
        self.outcome = Some(if sim.world.is_lost { Outcome::Lost } else { Outcome::Won });
        Ok(self)
    }
}

fn endless_choice(battle: &Battle) -> Error {
    let troop = &battle.rpg.troops[battle.troop];
    Error::new(format!("the battle with `{}` never gets past a choice", troop.id))
        .help("`balance` always takes the first answer, so let that one go on with the battle")
        .at(&battle.rpg.file, troop.line)
}

fn first_open_choice(sim: &Sim) -> usize {
    let offers = sim.world.dialogue().map_or(&[][..], |dialogue| dialogue.offers());
    offers.iter().position(|offer| !offer.is_disabled).unwrap_or(0)
}
