//! The moves of a party in a battle, and the care that it takes between battles.

use super::analysis::Analysis;
use super::bot::Bot;
use super::run_move::MoveOutcome;
use crate::battle::{Ability, Outcome, tactics};
use crate::error::Result;
use crate::pilot::care::{self, Chore};
use crate::pilot::{Goal, HEALTHY, MOST_TURNS, Phase, phase};
use crate::sim::{BattlePhase, Encounter, Input, Mode, Sim, Who};

/// A party that tries to lose fights back after so many turns.
const MOST_YIELDING: i32 = 60;
/// The most ticks that are spent in the party's menu at a time.
const MOST_IN_THE_MENU: usize = 3000;

/// How a battle is taken.
#[derive(Clone, Copy, PartialEq)]
pub enum Stance {
    /// Each bit of the number turns one of the first commands into a guard, which changes all the luck that follows.
    Win(u8),
    Flee,
    Yield,
}

/// The troop and the outcome of a battle that has been decided in the last tick.
pub fn just_decided(sim: &Sim) -> Option<(usize, Outcome)> {
    let own = sim.world.battle.as_ref().filter(|own| own.phase == BattlePhase::Results && own.age == 0)?;
    Some((own.battle.troop, own.battle.outcome()?))
}

/// The battle that asks for its very first command.
fn beginning(sim: &Sim) -> Option<&Encounter> {
    let is_first = |own: &&Encounter| {
        let mut commanded = own.battle.party.iter().take(own.commands.len());
        own.battle.turn == 1
            && phase(sim) == Phase::Battle
            && !commanded.any(|member| member.can_act(&own.battle.rpg))
    };
    sim.world.battle.as_deref().filter(is_first)
}

/// A battle that the story or a character other than a minor foe has just begun. It is a state of its own, like a choice, while any other
/// is fought as part of the move that meets it.
pub fn story_battle<'a>(sim: &'a Sim, analysis: &Analysis) -> Option<&'a Encounter> {
    beginning(sim).filter(|own| match own.character {
        Some(Who::Object(object)) => !analysis.is_minor_foe(object),
        _ => own.is_ordered,
    })
}

/// Plays a battle out by the rules with the world's own luck, as the screen would.
fn is_doomed(sim: &Sim, own: &Encounter) -> Result<bool> {
    let mut battle = own.battle.clone();
    let mut rng = sim.world.rng.clone();
    while battle.outcome().is_none() && battle.turn <= MOST_TURNS {
        battle.play_turn(&tactics::careful(&battle)?, &mut rng, &mut Vec::new())?;
    }
    Ok(battle.outcome() != Some(Outcome::Won))
}

impl Bot<'_> {
    pub fn is_at_a_story_battle(&self) -> bool {
        story_battle(&self.sim, self.env.analysis).is_some()
    }

    /// Whether a troop has just been met by chance, and had better be fled from.
    pub fn should_flee(&self) -> bool {
        beginning(&self.sim).is_some_and(|own| {
            let troop = &own.battle.rpg.troops[own.battle.troop];
            let is_by_chance = own.character.is_none() && !own.is_ordered;
            let may_flee = own.age == 0 && is_by_chance && troop.can_flee && !troop.has_knots_in_battle();
            may_flee && is_doomed(&self.sim, own).unwrap_or(false)
        })
    }

    /// Takes the battle that asks for a command to its end, or to a choice that one of its knots offers.
    pub fn battle(&mut self, stance: Stance) -> MoveOutcome {
        let Some(troop) = self.sim.world.battle.as_ref().map(|own| own.battle.troop) else {
            return MoveOutcome::Failed;
        };
        let is_asked = |bot: &Self| !bot.is_over() && phase(&bot.sim) == Phase::Battle;
        let decided = self.log.battles.len();
        let mut given = 0;
        while is_asked(self) && self.log.battles.len() == decided {
            let turn = self.sim.world.battle.as_ref().map_or(0, |own| own.battle.turn);
            let one = |name: &str| Goal::Act(name.to_owned(), None);
            let goal = match stance {
                Stance::Win(bits) if u32::from(bits) >> given & 1 == 1 => one("guard"),
                Stance::Win(bits) if u32::from(bits) >> given != 0 => one("attack"),
                Stance::Yield if turn <= MOST_YIELDING => one("guard"),
                Stance::Flee => Goal::Flee,
                Stance::Win(_) | Stance::Yield => Goal::Win,
            };
            given = (given + 1).min(u8::BITS);
            if self.work_screen(goal) == MoveOutcome::Failed && is_asked(self) {
                // A battle that will not end may be won by a stronger party, as a lost one may.
                self.log.battles.push((troop, Outcome::Lost));
                return MoveOutcome::Failed;
            }
            if self.log.battles.len() == decided {
                self.work_screen(Goal::Skip);
            }
        }
        MoveOutcome::Done
    }

    /// Wears the best gear and heals the hurt. An item that the story looks at is left alone, unless `uses_all`.
    pub fn prepare(&mut self, uses_all: bool) -> MoveOutcome {
        if self.sim.content.rpg.is_none() || phase(&self.sim) != Phase::Free {
            return MoveOutcome::Done;
        }
        let supplies = &self.env.analysis.party.supplies;
        let is_allowed = |item: usize| uses_all || supplies.contains(&item);
        let is_spare = |chore: &Chore| !matches!(*chore, Chore::Use { ability: Ability::Item(item), .. } if !is_allowed(item));
        for _ in 0..MOST_IN_THE_MENU {
            if self.is_over() || !matches!(self.sim.world.mode(), Mode::Play | Mode::Bag) {
                break;
            }
            let chore = care::best_gear(&self.sim, is_allowed)
                .or_else(|| care::first_aid(&self.sim, HEALTHY).filter(is_spare));
            match chore {
                Some(chore) => self.tick(care::toward(&self.sim, chore)),
                None if self.sim.world.mode() == Mode::Bag => {
                    self.tick(crate::pilot::press(&self.sim, Input::BAG))
                }
                None => break,
            }
        }
        MoveOutcome::Done
    }
}
