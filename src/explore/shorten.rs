//! Shortens a trajectory by leaving moves out of it and playing what is left.

use super::bot::{Bot, NewCoverage, Position, SearchEnv};
use super::graph::Trajectory;
use super::move_record::PlayedMove;
use super::moves::Move;
use super::rollout::PlanFollower;
use crate::error::Error;
use crate::pilot::Phase;
use rayon::prelude::*;
use std::collections::VecDeque;
use std::ops::Range;

const TRIALS_AT_ONCE: usize = 8;
/// The most ticks spent on one trajectory. One that needs hundreds of random draws is slow to play and cannot be
/// shortened anyway.
const MOST_WORK: u64 = 6_000_000;
const MOST_CUTS: usize = 600;

#[derive(Clone, PartialEq)]
pub enum ShortenTarget {
    Goal,
    /// The error with this [`error_key`].
    Error(String),
    /// The state with this [`Bot::exact_key`], reached by the move `last` if there is one.
    DeadEnd {
        key: u64,
        last: Option<Move>,
    },
}

/// A key that is equal for the same mistake in a story, whichever character and values it came with.
pub fn error_key(error: &Error) -> String {
    let detail = error.detail();
    match (&detail.file, detail.line) {
        // An endless loop can hit the step limit on any of its lines, so its key is the message alone.
        (Some(file), Some(line)) if !detail.cause.ends_with(&crate::ink::endless().detail().cause) => {
            format!("{}:{line}", file.display())
        }
        _ => detail.cause.clone(),
    }
}

pub struct Shortener {
    target: ShortenTarget,
    pub best: Trajectory,
    /// The trajectory as it was when this pass began. `kept` says which of its moves are left.
    base: Trajectory,
    kept: Vec<bool>,
    /// The ranges of moves to try leaving out. Later ones come first, so that a long prefix can be shared.
    cuts: VecDeque<Vec<Range<usize>>>,
    /// A wholly different plan to try first.
    alternative: Option<Vec<Move>>,
    work: u64,
}

struct Trial {
    trajectory: Option<Trajectory>,
    new_coverage: NewCoverage,
    work: u64,
}

impl Shortener {
    pub fn new(target: ShortenTarget, trajectory: Trajectory, alternative: Option<Vec<Move>>) -> Shortener {
        Shortener {
            target,
            best: trajectory,
            base: Trajectory::default(),
            kept: Vec::new(),
            cuts: VecDeque::new(),
            alternative,
            work: 0,
        }
    }

    /// Makes a shortener that leaves its trajectory as it is.
    pub fn finished(target: ShortenTarget, trajectory: Trajectory) -> Shortener {
        Shortener { work: MOST_WORK, ..Shortener::new(target, trajectory, None) }
    }

    pub fn set_alternative(&mut self, plan: Option<Vec<Move>>) {
        self.alternative = plan;
    }

    pub fn is_done(&self) -> bool {
        let has_gained = self.base.inputs.len() != self.best.inputs.len()
            || self.base.moves.len() != self.best.moves.len();
        self.work >= MOST_WORK || (self.alternative.is_none() && self.cuts.is_empty() && !has_gained)
    }

    /// Runs one batch of trials, and returns their new coverage and the ticks that they took.
    pub fn advance(&mut self, env: SearchEnv, start: &Position, room: usize) -> (Vec<NewCoverage>, u64) {
        let (trials, before) = match self.alternative.take() {
            Some(plan) => (vec![self.try_alternative(env, start, &plan)], 0),
            None => self.try_cuts(env, start, room),
        };
        let work = 1 + before + trials.iter().map(|trial| trial.work).sum::<u64>();
        self.work += work;
        (trials.into_iter().map(|trial| trial.new_coverage).collect(), work)
    }

    fn try_alternative(&mut self, env: SearchEnv, start: &Position, plan: &[Move]) -> Trial {
        let mut trial = self.play(env, start, Trajectory::default(), plan);
        if let Some(trajectory) = trial.trajectory.take() {
            self.best = trajectory;
            self.cuts.clear();
        }
        trial
    }

    fn try_cuts(&mut self, env: SearchEnv, start: &Position, room: usize) -> (Vec<Trial>, u64) {
        if self.cuts.is_empty() {
            self.base = self.best.clone();
            self.kept = vec![true; self.base.moves.len()];
            self.cuts = cuts_of(&self.base.moves);
        }
        let mut cuts = Vec::new();
        while cuts.len() < TRIALS_AT_ONCE
            && let Some(cut) = self.cuts.pop_front()
        {
            if cut.iter().cloned().flatten().any(|index| self.kept[index]) {
                cuts.push(cut);
            }
        }
        let first_gone = self.kept.iter().position(|kept| !kept).unwrap_or(self.kept.len());
        let shared = cuts.iter().flatten().map(|range| range.start).min().unwrap_or(0).min(first_gone);
        let prefix = self.base.first_moves(shared);
        let mut bot = Bot::at(env, start);
        for &input in &prefix.inputs {
            bot.tick(input);
        }
        let position = bot.position();
        let attempt = |cut: &Vec<Range<usize>>| {
            let stays = |index: &usize| self.kept[*index] && !cut.iter().any(|range| range.contains(index));
            let plan: Vec<Move> =
                (shared..self.kept.len()).filter(stays).map(|index| self.base.moves[index].action).collect();
            self.play(env, &position, prefix.clone(), &plan)
        };
        let mut trials: Vec<Trial> =
            cuts.par_iter().with_min_len(cuts.len().div_ceil(room).max(1)).map(attempt).collect();
        if !(env.stop)() {
            self.accept(cuts, &mut trials);
        }
        (trials, prefix.inputs.len() as u64)
    }

    /// Takes the best of the cuts that worked. The others are tried again after it: first all at once.
    fn accept(&mut self, cuts: Vec<Vec<Range<usize>>>, trials: &mut [Trial]) {
        let worked =
            cuts.into_iter().zip(trials).filter_map(|(cut, trial)| Some((cut, trial.trajectory.take()?)));
        let mut worked: Vec<(Vec<Range<usize>>, Trajectory)> = worked.collect();
        worked.sort_by_key(|(_, trajectory)| {
            std::cmp::Reverse((trajectory.inputs.len(), trajectory.moves.len()))
        });
        let Some((cut, trajectory)) = worked.pop() else { return };
        self.best = trajectory;
        for index in cut.into_iter().flatten() {
            self.kept[index] = false;
        }
        let all: Vec<Range<usize>> = worked.iter().flat_map(|(cut, _)| cut.clone()).collect();
        let has_several = worked.len() > 1;
        for (cut, _) in worked {
            self.cuts.push_front(cut);
        }
        if has_several {
            self.cuts.push_front(all);
        }
    }

    /// Plays a plan on from the end of `trajectory`, and gives the whole if it is better than the best.
    fn play(&self, env: SearchEnv, position: &Position, mut trajectory: Trajectory, plan: &[Move]) -> Trial {
        let mut bot = Bot::at(env, position);
        let mut follower = PlanFollower::new(plan);
        let allowed = self.best.moves.iter().filter(|played| played.has_failed).count();
        let mut is_there = false;
        while !is_there
            && trajectory.inputs.len() <= self.best.inputs.len()
            && follower.failures <= allowed + 1
            && let Some(action) = follower.next_move(&bot)
        {
            let (played, outcome) = bot.make_with_new_log(action);
            follower.note(outcome);
            trajectory.push(played, &bot.log.inputs);
            is_there = match (&self.target, &bot.log.failure) {
                (ShortenTarget::Error(wanted), Some(error)) => error_key(error) == *wanted,
                (ShortenTarget::DeadEnd { key, last }, None) => {
                    last.is_none_or(|last| last == action) && bot.exact_key() == *key
                }
                (ShortenTarget::Goal, None) => bot.has_won,
                _ => false,
            };
            bot.work += 10;
        }
        let size = |trajectory: &Trajectory| (trajectory.inputs.len(), trajectory.moves.len());
        let is_better = is_there && size(&trajectory) < size(&self.best) && !(env.stop)();
        Trial { trajectory: is_better.then_some(trajectory), new_coverage: bot.new_coverage, work: bot.work }
    }
}

/// Lists the cuts to try: runs of interactions, the longer and later ones first, and single choices.
fn cuts_of(moves: &[PlayedMove]) -> VecDeque<Vec<Range<usize>>> {
    let starts_interaction = |index: &usize| moves[*index].action.phase() == Phase::Free;
    let starts: Vec<usize> = (0..moves.len()).filter(starts_interaction).chain([moves.len()]).collect();
    let interactions = starts.len() - 1;
    let mut cuts = Vec::new();
    let mut length = interactions.next_power_of_two() / 2;
    while length >= 4 && cuts.len() < MOST_CUTS {
        let firsts = (0..interactions - length / 2).step_by(length).rev();
        cuts.extend(firsts.map(|first| starts[first]..starts[(first + length).min(interactions)]));
        length /= 2;
    }
    for first in (0..interactions).rev() {
        for length in [3, 2, 1].into_iter().filter(|length| first + length <= interactions) {
            cuts.push(starts[first]..starts[first + length]);
        }
        if starts[first + 1] - starts[first] > 2 {
            cuts.extend((starts[first] + 1..starts[first + 1]).rev().map(|choice| choice..choice + 1));
        }
    }
    // The story may open with choices.
    cuts.extend((0..starts[0]).rev().map(|choice| choice..choice + 1));
    cuts.into_iter().take(2 * MOST_CUTS).map(|cut| vec![cut]).collect()
}
