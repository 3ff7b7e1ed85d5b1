//! Gets a party through a battle that it has lost: by refitting, then by training, and at last by other luck.

use super::battle_moves::Stance;
use super::bot::Bot;
use super::errands::total_exp;
use super::moves::Move;
use super::rollout::PlanFollower;
use std::collections::VecDeque;

/// The most ticks that one retry may take, with all its trials.
const MOST_WORK: u64 = 1_200_000;
/// How many runs of luck are tried after each errand, and when the party can grow no stronger.
const TRIES: u8 = 3;
const LAST_TRIES: u8 = 48;
/// Each run of luck begins with so many more ticks of waiting, in which whoever wanders draws from the world's chance.
const EXTRA_WAIT: u32 = 20;

/// Gives the moves that lead through a plan with no battle lost, if it finds any.
pub struct Retry<'a> {
    plan: &'a [Move],
    /// The bot's work when the retry began.
    began: u64,
    has_refitted: bool,
    /// The party's exp before it last trained.
    exp_before: Option<i64>,
    way: Option<VecDeque<Move>>,
    /// The troop that has last been too strong.
    pub obstacle: Option<usize>,
}

impl<'a> Retry<'a> {
    pub fn new(plan: &'a [Move], bot: &Bot) -> Retry<'a> {
        Retry { plan, began: bot.work, has_refitted: false, exp_before: None, way: None, obstacle: None }
    }

    /// Each move must be made before the next call.
    pub fn next_move(&mut self, bot: &mut Bot) -> Option<Move> {
        if bot.is_over() {
            return None;
        }
        if self.way.is_none() {
            let exp = total_exp(&bot.sim);
            let is_last = !bot.can_make(Move::Train)
                || self.exp_before == Some(exp)
                || bot.work - self.began > MOST_WORK;
            let tries = match (is_last, self.has_refitted) {
                (true, _) => LAST_TRIES,
                (false, true) => TRIES,
                (false, false) => 1,
            };
            self.way = (0..tries).find_map(|luck| self.rehearse(bot, luck));
            if self.way.is_none() && !is_last {
                if !std::mem::replace(&mut self.has_refitted, true) {
                    return Some(Move::Refit);
                }
                self.exp_before = Some(exp);
                return Some(Move::Train);
            }
        }
        self.way.get_or_insert_default().pop_front()
    }

    /// Plays the plan on a copy of the game, and gives its moves if no battle is lost.
    fn rehearse(&mut self, bot: &mut Bot, luck: u8) -> Option<VecDeque<Move>> {
        let mut way = VecDeque::new();
        let mut lost_to = None;
        let wait =
            Some(Move::Wait(EXTRA_WAIT * u32::from(luck))).filter(|&wait| luck > 0 && bot.can_make(wait));
        let plan: Vec<Move> = wait.into_iter().chain(self.plan.iter().copied()).collect();
        bot.trial(|bot| {
            let mut follower = PlanFollower::new(&plan);
            while lost_to.is_none()
                && follower.failures < 2
                && let Some(action) = follower.next_move(bot)
            {
                let action = if matches!(action, Move::Battle(Stance::Win(_))) {
                    Move::Battle(Stance::Win(luck / 2))
                } else {
                    action
                };
                let (played, outcome) = bot.make_with_new_log(action);
                follower.note(outcome);
                way.push_back(action);
                lost_to = played.lost_to;
            }
        });
        self.obstacle = lost_to.or(self.obstacle);
        lost_to.is_none().then_some(way)
    }
}
