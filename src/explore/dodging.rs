//! Gets a bot out of harm's way by hindsight. After a wound it goes back a moment, and tries running each way instead.
//!
//! That costs nothing until the hero is hurt, unlike the pilot's own dodge, which must look ahead since it cannot go back.

use super::bot::Bot;
use super::run_move::{IsEnough, MoveOutcome};
use crate::math::Dir;
use crate::pilot::{Phase, Pilot, phase};
use crate::sim::{HERO, Input};
use std::collections::VecDeque;

/// The bot can go back to one of its last `CHECKPOINTS`, which are `INTERVAL` ticks apart.
const CHECKPOINTS: usize = 4;
const INTERVAL: u64 = 12;
/// The lengths in ticks of the runs that are tried.
const RUNS: [u64; 2] = [10, 26];
/// A dodge has worked if the hero is still unhurt so many ticks after the wound.
const MARGIN: u64 = 24;
/// The most ticks that are spent on dodging in pursuit of one goal.
const MOST_WORK: u64 = 8000;

/// What a bot can go back to while it pursues one goal.
#[derive(Default)]
pub struct Dodger<'a> {
    checkpoints: VecDeque<(Bot<'a>, Pilot)>,
    work: u64,
}

enum Tick {
    Played,
    /// The hero has lost health, and has half of it left at most.
    Wounded,
    Over(MoveOutcome),
}

impl<'a> Dodger<'a> {
    /// Plays a pilot's input until its goal is met, has failed, or `is_enough`.
    pub fn follow(&mut self, bot: &mut Bot<'a>, pilot: &mut Pilot, is_enough: IsEnough) -> MoveOutcome {
        loop {
            let outcome = match self.tick(bot, pilot, is_enough, None) {
                Tick::Played => None,
                Tick::Wounded => self.dodge(bot, pilot, is_enough),
                Tick::Over(outcome) => Some(outcome),
            };
            if let Some(outcome) = outcome {
                return outcome;
            }
        }
    }

    fn tick(
        &mut self,
        bot: &mut Bot<'a>,
        pilot: &mut Pilot,
        is_enough: IsEnough,
        run: Option<Input>,
    ) -> Tick {
        self.keep_checkpoint(bot, pilot);
        let health = bot.sim.hero().health;
        let defeats = bot.log.defeats;
        let was_free = phase(&bot.sim) == Phase::Free;
        match bot.next_input(pilot, true, is_enough) {
            Ok(input) => bot.tick(run.filter(|_| was_free).unwrap_or(input)),
            Err(outcome) => return Tick::Over(outcome),
        }
        let left = bot.sim.hero().health;
        let is_low = left < health && left <= bot.sim.properties(HERO).full_health().map(|full| full / 2);
        let is_wounded = was_free && bot.was_hurt() && (is_low || bot.log.defeats > defeats);
        if is_wounded && bot.log.failure.is_none() && !bot.has_won { Tick::Wounded } else { Tick::Played }
    }

    fn keep_checkpoint(&mut self, bot: &mut Bot<'a>, pilot: &Pilot) {
        let tick = bot.sim.world.tick;
        let is_due = self.checkpoints.back().is_none_or(|(last, _)| tick >= last.sim.world.tick + INTERVAL);
        if !is_due || self.work > MOST_WORK || bot.sim.hero().health.is_none() {
            return;
        }
        let has_foe =
            bot.sim.characters().npcs().any(|(body, own)| body.active && own.properties.is_hostile());
        if has_foe && phase(&bot.sim) == Phase::Free {
            if self.checkpoints.len() == CHECKPOINTS {
                self.checkpoints.pop_front();
            }
            self.checkpoints.push_back((bot.checkpoint(), pilot.clone()));
        }
    }

    /// Replaces the last moments with some in which the hero is not wounded, if it finds any. It gives an outcome if the
    /// goal has been met in them.
    fn dodge(&mut self, bot: &mut Bot<'a>, pilot: &mut Pilot, is_enough: IsEnough) -> Option<MoveOutcome> {
        let wounded_at = bot.sim.world.tick;
        let wounded = (bot.checkpoint(), pilot.clone());
        let mut checkpoints = std::mem::take(&mut self.checkpoints);
        checkpoints.retain(|(own, _)| {
            let age = wounded_at - own.sim.world.tick;
            own.sim.world.current == bot.sim.world.current && age <= 2 * INTERVAL * CHECKPOINTS as u64
        });
        let straight = Dir::ALL.map(Input::of);
        let diagonal =
            [Dir::North, Dir::South].map(|dir| dir.sides().map(|side| Input::of(dir) | Input::of(side)));
        for (earlier, earlier_pilot) in checkpoints.iter().rev() {
            for length in RUNS {
                for keys in straight.into_iter().chain(diagonal.concat()) {
                    if self.work > MOST_WORK {
                        break;
                    }
                    bot.rewind(earlier);
                    pilot.clone_from(earlier_pilot);
                    self.checkpoints.clear();
                    let work = bot.work;
                    let run_ends = earlier.sim.world.tick + length;
                    let mut last = Tick::Played;
                    while matches!(last, Tick::Played) && bot.sim.world.tick < wounded_at + MARGIN {
                        let run = (bot.sim.world.tick < run_ends).then_some(keys | Input::RUN);
                        last = self.tick(bot, pilot, is_enough, run);
                    }
                    self.work += bot.work - work + 1;
                    match last {
                        _ if bot.sim.world.current != earlier.sim.world.current => {}
                        Tick::Played => return None,
                        Tick::Over(MoveOutcome::Done) => return Some(MoveOutcome::Done),
                        Tick::Wounded | Tick::Over(_) => {}
                    }
                }
            }
        }
        self.checkpoints.clear();
        bot.rewind(&wounded.0);
        *pilot = wounded.1;
        None
    }
}
