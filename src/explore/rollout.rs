//! A rollout is a stretch of play from one known node. Rollouts run in parallel, and change nothing that they share.

use super::battle_moves::Stance;
use super::bot::{Bot, MoveLog, NewCoverage, SearchEnv};
use super::candidates::{Candidate, candidates};
use super::features::{self, Features};
use super::graph::{Graph, NodeId};
use super::move_record::{MoveRecord, Observation, PlayedMove};
use super::moves::{self, Move};
use super::region::Region;
use super::retry::Retry;
use super::run_move::MoveOutcome;
use crate::pilot::{MapTile, Phase, phase};
use crate::sim::{Rng, World};
use std::collections::HashSet;

const LONGEST_ROLLOUT: u64 = 200_000;
/// A repeating rollout stops after finding so many new nodes.
const MOST_NEW: usize = 64;
/// A plan is given up after so many choices that it did not foresee.
const MOST_DETOURS: usize = 12;

pub struct Rollout {
    pub from: NodeId,
    pub policy: RolloutPolicy,
}

pub enum RolloutPolicy {
    One(Candidate),
    /// Plays what is still possible of a plan, until it reaches a node that is known to win.
    Follow(Vec<Move>),
    /// Plays a whole plan, even through known nodes.
    Retrace(Vec<Move>),
    Repeat(Vec<Move>, u32),
    /// Makes the party strong enough for a plan in which it has lost a battle, and plays that plan.
    Retry(Vec<Move>),
    /// Plays so many random moves, from a seed.
    Walk(u32, u64),
}

pub struct RolloutResult {
    pub steps: Vec<MoveRecord>,
    pub new_coverage: NewCoverage,
    pub work: u64,
}

/// Goes through a plan, leaving out what cannot be done and answering what it has not foreseen.
pub struct PlanFollower<'a> {
    plan: &'a [Move],
    next: usize,
    detours: usize,
    was_interrupted: bool,
    pub failures: usize,
}

impl<'a> PlanFollower<'a> {
    pub fn new(plan: &'a [Move]) -> PlanFollower<'a> {
        PlanFollower { plan, next: 0, detours: 0, was_interrupted: false, failures: 0 }
    }

    pub fn next_move(&mut self, bot: &Bot) -> Option<Move> {
        if std::mem::take(&mut self.was_interrupted) && !self.foresees(phase(&bot.sim)) {
            self.next -= 1;
        }
        while !bot.is_over() && self.detours < MOST_DETOURS {
            let action = *self.plan.get(self.next)?;
            if action.phase() == Phase::Free && phase(&bot.sim) != Phase::Free {
                self.detours += 1;
                // The last choice usually leaves the dialogue, so it is tried first.
                let choices = moves::choices(&bot.sim);
                return match phase(&bot.sim) {
                    Phase::Choice => choices.iter().rev().cycle().nth(self.detours / 3).copied(),
                    Phase::Menu => Some(Move::CloseMenu),
                    Phase::Battle => Some(Move::Battle(Stance::Win(0))),
                    _ => None,
                };
            }
            self.next += 1;
            if bot.can_make(action) {
                return Some(action);
            }
        }
        None
    }

    pub fn note(&mut self, outcome: MoveOutcome) {
        self.was_interrupted = outcome == MoveOutcome::Interrupted;
        self.failures += usize::from(outcome == MoveOutcome::Failed);
    }

    /// Whether the plan expects what has interrupted its last move. If not, that is dealt with and the move is made again.
    fn foresees(&self, interruption: Phase) -> bool {
        match self.plan.get(self.next) {
            Some(next) => next.phase() != Phase::Free && next.phase() == interruption,
            None => interruption != Phase::Battle,
        }
    }
}

impl Bot<'_> {
    pub fn observation(&mut self) -> Observation {
        Observation {
            features: self.features(),
            spot: self.hero_spot(),
            phase: phase(&self.sim),
            is_goal: self.has_won,
            watch: self.watch.clone(),
        }
    }

    /// Makes a move with a fresh log.
    pub fn make_with_new_log(&mut self, action: Move) -> (PlayedMove, MoveOutcome) {
        self.log = MoveLog::default();
        let outcome = self.make(action);
        (
            PlayedMove {
                action,
                ticks: self.log.inputs.len() as u32,
                has_failed: outcome == MoveOutcome::Failed,
                lost_to: self.log.lost_to().filter(|_| action != Move::Battle(Stance::Yield)),
            },
            outcome,
        )
    }
}

struct RolloutRunner<'a> {
    bot: Bot<'a>,
    graph: &'a Graph,
    features: Features,
    steps: Vec<MoveRecord>,
    new: HashSet<u64>,
    has_failed: bool,
}

impl Rollout {
    pub fn run(&self, env: SearchEnv, graph: &Graph, world: &World) -> RolloutResult {
        let bot = Bot::new(env, world, &graph.node(self.from).watch);
        let mut runner = RolloutRunner::new(bot, graph, graph.node(self.from).features.clone());
        match &self.policy {
            RolloutPolicy::One(candidate) => {
                runner.step(candidate.action, Some(candidate));
            }
            RolloutPolicy::Follow(plan) => runner.follow(plan, 2, true),
            RolloutPolicy::Retrace(plan) => runner.follow(plan, usize::MAX, false),
            RolloutPolicy::Repeat(plan, times) => runner.repeat(plan, *times),
            RolloutPolicy::Retry(plan) => runner.retry(plan),
            RolloutPolicy::Walk(moves, seed) => runner.walk(*moves, Rng::new(*seed)),
        }
        runner.result()
    }

    /// Makes one move with a bot whose position need not be that of any node. Also returns the bot and its features
    /// after the move.
    pub fn one_move<'a>(
        bot: Bot<'a>,
        graph: &'a Graph,
        features: Features,
        candidate: &Candidate,
    ) -> (RolloutResult, Bot<'a>, Features) {
        let mut runner = RolloutRunner::new(bot, graph, features);
        runner.step(candidate.action, Some(candidate));
        (runner.result(), runner.bot, runner.features)
    }
}

impl<'a> RolloutRunner<'a> {
    fn new(bot: Bot<'a>, graph: &'a Graph, features: Features) -> RolloutRunner<'a> {
        RolloutRunner { bot, graph, features, steps: Vec::new(), new: HashSet::new(), has_failed: false }
    }

    fn result(&mut self) -> RolloutResult {
        let new_coverage = std::mem::take(&mut self.bot.new_coverage);
        RolloutResult { steps: std::mem::take(&mut self.steps), work: self.bot.work, new_coverage }
    }

    fn is_over(&self) -> bool {
        self.has_failed || self.bot.is_over() || self.bot.work > LONGEST_ROLLOUT
    }

    fn step(&mut self, action: Move, candidate: Option<&Candidate>) -> MoveOutcome {
        let left = self.bot.hero_spot();
        let region = matches!(action, Move::Go(_)).then(|| self.bot.region());
        let (played, outcome) = self.bot.make_with_new_log(action);
        let observation = self.bot.observation();
        let log = std::mem::take(&mut self.bot.log);
        self.has_failed = log.failure.is_some();
        let is_cut_off = self.has_failed && self.leads_on(&observation, left.0, region.as_deref());
        let is_lost = observation.watch.is_game_over && log.defeats > 0;
        let was_beaten = log.defeats > 0 && matches!(action, Move::Go(_) | Move::Slide(..));
        let is_meant = matches!(action, Move::LoseOnPurpose(_) | Move::Battle(Stance::Yield));
        let is_doubtful = candidate.is_some_and(|own| !own.is_for_walks_only && !is_meant)
            && (played.has_failed || is_cut_off || is_lost || was_beaten);
        // The move tells nothing about its context unless its knot has run.
        let has_run =
            is_meant || (log.defeats == 0 && (matches!(action, Move::Wait(_)) || !log.calls.is_empty()));
        let is_spent = candidate.is_some_and(|candidate| candidate.is_once);
        let context = candidate
            .and_then(|candidate| candidate.context)
            .filter(|_| is_spent || (has_run && outcome == MoveOutcome::Done));
        let key = observation.key();
        self.features = observation.features.clone();
        let is_new = self.graph.find(key).is_none() && self.new.insert(key);
        self.steps.push(MoveRecord {
            played,
            log,
            context,
            is_spent,
            is_doubtful,
            key,
            observation: is_new.then_some(observation),
        });
        outcome
    }

    /// Whether play after a script error might reach anything new. A player can go on from there, but a replay cannot.
    fn leads_on(&self, observation: &Observation, map: usize, left: Option<&Region>) -> bool {
        let is_back = |spot: &MapTile| spot.0 == map && left.is_some_and(|region| region.contains(spot.1));
        observation.features.changes_since(&self.features).iter().any(|&(feature_id, _)| match feature_id {
            features::PROMPT => false,
            features::REGION => {
                observation.spot.0 != map || !self.bot.region().exits.iter().flatten().all(is_back)
            }
            _ => !self.bot.env.analysis.is_choice(feature_id),
        })
    }

    fn follow(&mut self, plan: &[Move], most_failures: usize, ends_when_known: bool) {
        let mut follower = PlanFollower::new(plan);
        while !self.is_over()
            && follower.failures < most_failures
            && let Some(action) = follower.next_move(&self.bot)
        {
            follower.note(self.step(action, None));
            let node = self.steps.last().and_then(|step| self.graph.find(step.key));
            if ends_when_known && node.is_some_and(|node| self.graph.wins(node)) {
                return;
            }
        }
    }

    fn retry(&mut self, plan: &[Move]) {
        let mut retry = Retry::new(plan, &self.bot);
        while !self.has_failed
            && let Some(action) = retry.next_move(&mut self.bot)
        {
            self.step(action, None);
        }
    }

    /// Repeats a plan. It stops early once chance and sequences play no part, as when the foes on the way are gone.
    fn repeat(&mut self, plan: &[Move], times: u32) {
        const MOST_FRUITLESS: u32 = 4;
        let mut fruitless = 0;
        for _ in 0..times {
            let before = self.steps.len();
            self.follow(plan, 1, false);
            let steps = &self.steps[before..];
            let may_differ =
                |step: &MoveRecord| step.log.odds > 0 || step.log.cycle > 0 || step.observation.is_some();
            fruitless = if steps.iter().any(may_differ) { 0 } else { fruitless + 1 };
            let is_stuck = fruitless == MOST_FRUITLESS || steps.iter().all(|step| step.played.has_failed);
            if is_stuck || self.new.len() >= MOST_NEW || self.is_over() {
                break;
            }
        }
    }

    /// Unlike the search, a walk carries its luck, health and time along, and tries what seems pointless.
    fn walk(&mut self, moves: u32, mut rng: Rng) {
        for _ in 0..moves {
            let bot = &self.bot;
            let region = self.bot.region();
            if self.is_over() {
                return;
            }
            let mut candidates = candidates(&bot.sim, bot.env.analysis, &region, &self.features);
            if rng.below(3) > 0 {
                candidates.retain(|candidate| !self.graph.is_no_op(candidate));
            }
            let roll = if phase(&bot.sim) == Phase::Free { rng.below(16) } else { u32::MAX };
            let tile = region.tile(rng.below(region.size as u32) as usize).unwrap_or_default();
            let action = match roll {
                0 | 1 => Move::RandomInput(rng.below(u32::MAX)),
                2 => Move::Wait(1 << rng.below(10)),
                3 | 4 => Move::Go((bot.sim.world.current, tile)),
                u32::MAX if candidates.is_empty() => return,
                _ if candidates.is_empty() => Move::RandomInput(rng.below(u32::MAX)),
                _ => {
                    let candidate = &candidates[rng.below(candidates.len() as u32) as usize];
                    self.step(candidate.action, Some(candidate));
                    continue;
                }
            };
            self.step(action, None);
        }
    }
}
