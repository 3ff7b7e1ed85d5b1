//! Shortens a way by leaving moves out of it and playing what is left.

use super::graph::Way;
use super::job::Follower;
use super::moves::Move;
use super::player::{News, Player, Table};
use super::step::Made;
use crate::error::Error;
use crate::pilot::Phase;
use crate::sim::{Sim, World};
use rayon::prelude::*;
use std::collections::VecDeque;
use std::ops::Range;

const TRIALS_AT_ONCE: usize = 8;
/// In ticks. A way that needs hundreds of throws of the dice would take for ever, and cannot be shortened anyhow.
const MOST_WORK: u64 = 6_000_000;
const MOST_CUTS: usize = 600;

#[derive(Clone, PartialEq)]
pub enum Target {
    Goal,
    /// As [`identity`] gives it.
    Error(String),
    Key(u64),
}

/// The same for the same mistake, whoever ran into it and with whatever values.
pub fn identity(error: &Error) -> String {
    let detail = error.detail();
    match (&detail.file, detail.line) {
        // A loop runs out of steps on any of its lines.
        (Some(file), Some(line)) if !detail.cause.ends_with(&crate::ink::endless().detail().cause) => {
            format!("{}:{line}", file.display())
        }
        _ => detail.cause.clone(),
    }
}

pub struct Shortener {
    target: Target,
    pub best: Way,
    /// The way as it was when this pass over it began, and which of its moves are left.
    base: Way,
    kept: Vec<bool>,
    /// What is to be left out next. They go from the end to the start, so that little need be played again.
    cuts: VecDeque<Vec<Range<usize>>>,
    /// A whole other plan to try first.
    rival: Option<Vec<Move>>,
    work: u64,
}

struct Trial {
    way: Option<Way>,
    news: News,
    work: u64,
}

impl Shortener {
    pub fn new(target: Target, way: Way, rival: Option<Vec<Move>>) -> Shortener {
        Shortener {
            target,
            best: way,
            base: Way::default(),
            kept: Vec::new(),
            cuts: VecDeque::new(),
            rival,
            work: 0,
        }
    }

    /// One that leaves a way as it is.
    pub fn finished(target: Target, way: Way) -> Shortener {
        Shortener { work: MOST_WORK, ..Shortener::new(target, way, None) }
    }

    pub fn challenge(&mut self, plan: Option<Vec<Move>>) {
        self.rival = plan;
    }

    pub fn is_done(&self) -> bool {
        let has_gained = self.base.inputs.len() != self.best.inputs.len()
            || self.base.moves.len() != self.best.moves.len();
        self.work >= MOST_WORK || (self.rival.is_none() && self.cuts.is_empty() && !has_gained)
    }

    /// Gives what the trials have reached, and their work.
    pub fn advance(&mut self, table: Table, start: &World, room: usize) -> (Vec<News>, u64) {
        let (trials, before) = match self.rival.take() {
            Some(plan) => (vec![self.try_rival(table, start, &plan)], 0),
            None => self.try_cuts(table, start, room),
        };
        let work = 1 + before + trials.iter().map(|trial| trial.work).sum::<u64>();
        self.work += work;
        (trials.into_iter().map(|trial| trial.news).collect(), work)
    }

    fn try_rival(&mut self, table: Table, start: &World, plan: &[Move]) -> Trial {
        let mut trial = self.play(table, start, Way::default(), plan);
        if let Some(way) = trial.way.take() {
            self.best = way;
            self.cuts.clear();
        }
        trial
    }

    fn try_cuts(&mut self, table: Table, start: &World, room: usize) -> (Vec<Trial>, u64) {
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
        let moves = self.base.moves[..shared].to_vec();
        let inputs = self.base.inputs[..moves.iter().map(|made| made.ticks as usize).sum()].to_vec();
        let prefix = Way { moves, inputs };
        let mut sim = Sim::new(table.lore.content.clone(), start.clone());
        for &input in prefix.inputs.iter().take_while(|_| !(table.stop)()) {
            sim.tick(input);
        }
        let attempt = |cut: &Vec<Range<usize>>| {
            let stays = |index: &usize| self.kept[*index] && !cut.iter().any(|range| range.contains(index));
            let plan: Vec<Move> =
                (shared..self.kept.len()).filter(stays).map(|index| self.base.moves[index].action).collect();
            self.play(table, &sim.world, prefix.clone(), &plan)
        };
        let mut trials: Vec<Trial> =
            cuts.par_iter().with_min_len(cuts.len().div_ceil(room).max(1)).map(attempt).collect();
        if !(table.stop)() {
            self.accept(cuts, &mut trials);
        }
        (trials, prefix.inputs.len() as u64)
    }

    /// Takes the best of the cuts that worked. The others are tried again after it: first all at once.
    fn accept(&mut self, cuts: Vec<Vec<Range<usize>>>, trials: &mut [Trial]) {
        let worked = cuts.into_iter().zip(trials).filter_map(|(cut, trial)| Some((cut, trial.way.take()?)));
        let mut worked: Vec<(Vec<Range<usize>>, Way)> = worked.collect();
        worked.sort_by_key(|(_, way)| std::cmp::Reverse((way.inputs.len(), way.moves.len())));
        let Some((cut, way)) = worked.pop() else { return };
        self.best = way;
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

    /// Plays a plan on from the end of `way`, and gives the whole if it is better than the best.
    fn play(&self, table: Table, world: &World, mut way: Way, plan: &[Move]) -> Trial {
        let mut player = Player::new(table, world);
        let mut follower = Follower::new(plan);
        let allowed = self.best.moves.iter().filter(|made| made.has_failed).count();
        let mut is_there = false;
        while !is_there
            && way.inputs.len() <= self.best.inputs.len()
            && follower.failures <= allowed + 1
            && let Some(action) = follower.next_move(&player)
        {
            let (made, outcome) = player.make_anew(action);
            follower.note(outcome);
            way.moves.push(made);
            way.inputs.extend(&player.log.inputs);
            is_there = match (&self.target, &player.log.failure) {
                (Target::Error(wanted), Some(error)) => identity(error) == *wanted,
                (Target::Key(key), None) => player.facts().key() == *key,
                (Target::Goal, None) => player.has_won,
                _ => false,
            };
            player.work += 10;
        }
        let size = |way: &Way| (way.inputs.len(), way.moves.len());
        let is_better = is_there && size(&way) < size(&self.best) && !(table.stop)();
        Trial { way: is_better.then_some(way), news: player.news, work: player.work }
    }
}

/// Runs of errands of many lengths, the later and the longer first; and single choices.
fn cuts_of(moves: &[Made]) -> VecDeque<Vec<Range<usize>>> {
    let is_errand = |index: &usize| moves[*index].action.phase() == Phase::Free;
    let starts: Vec<usize> = (0..moves.len()).filter(is_errand).chain([moves.len()]).collect();
    let errands = starts.len() - 1;
    let mut cuts = Vec::new();
    let mut length = errands.next_power_of_two() / 2;
    while length >= 4 && cuts.len() < MOST_CUTS {
        let firsts = (0..errands - length / 2).step_by(length).rev();
        cuts.extend(firsts.map(|first| starts[first]..starts[(first + length).min(errands)]));
        length /= 2;
    }
    for first in (0..errands).rev() {
        for length in [3, 2, 1].into_iter().filter(|length| first + length <= errands) {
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
