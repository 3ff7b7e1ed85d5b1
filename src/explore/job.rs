//! A stretch of play from one known point. Jobs run side by side, and change nothing that they share.

use super::errand::Outcome;
use super::facts::{self, Facts};
use super::graph::{Graph, NodeId};
use super::moves::{self, Move};
use super::offers::{Offer, offers};
use super::player::{Log, News, Player, Table};
use super::region::Region;
use super::step::{Made, Sight, Step};
use crate::pilot::{Phase, Spot, phase};
use crate::sim::{Rng, World};
use std::collections::HashSet;

const LONGEST_JOB: u64 = 200_000;
/// A move that is made again and again stops at so many new points.
const MOST_NEW: usize = 64;
/// Choices that a plan did not foresee, which are answered before it is given up.
const MOST_DETOURS: usize = 12;

pub struct Job {
    pub from: NodeId,
    pub script: Script,
}

pub enum Script {
    One(Offer),
    /// As much of a plan as still makes sense, until it comes to a point from which the goal is known.
    Follow(Vec<Move>),
    /// All of a plan.
    Retrace(Vec<Move>),
    Repeat(Vec<Move>, u32),
    /// So many moves at random, from a seed.
    Walk(u32, u64),
}

pub struct Trail {
    pub steps: Vec<Step>,
    pub news: News,
    pub work: u64,
}

/// Goes through a plan, leaving out what cannot be done and answering what it has not foreseen.
pub struct Follower<'a> {
    plan: &'a [Move],
    next: usize,
    detours: usize,
    pub failures: usize,
}

impl<'a> Follower<'a> {
    pub fn new(plan: &'a [Move]) -> Follower<'a> {
        Follower { plan, next: 0, detours: 0, failures: 0 }
    }

    pub fn next_move(&mut self, player: &Player) -> Option<Move> {
        while !player.is_over() && self.detours < MOST_DETOURS {
            let action = *self.plan.get(self.next)?;
            if action.phase() == Phase::Free && phase(&player.sim) != Phase::Free {
                self.detours += 1;
                // The last choice is mostly the way out.
                let choices = moves::choices(&player.sim);
                return match phase(&player.sim) {
                    Phase::Choice => choices.iter().rev().cycle().nth(self.detours / 3).copied(),
                    Phase::Menu => Some(Move::LeaveShop),
                    _ => None,
                };
            }
            self.next += 1;
            if player.can_make(action) {
                return Some(action);
            }
        }
        None
    }

    pub fn note(&mut self, outcome: Outcome) {
        let is_foreseen = self.plan.get(self.next).is_none_or(|next| next.phase() != Phase::Free);
        match outcome {
            Outcome::Interrupted if !is_foreseen => self.next -= 1,
            Outcome::Failed => self.failures += 1,
            _ => {}
        }
    }
}

impl Player<'_> {
    pub fn sight(&mut self) -> Sight {
        Sight { facts: self.facts(), spot: self.hero_spot(), phase: phase(&self.sim), is_goal: self.has_won }
    }

    /// Makes a move with a fresh log.
    pub fn make_anew(&mut self, action: Move) -> (Made, Outcome) {
        self.log = Log::default();
        let outcome = self.make(action);
        (
            Made { action, ticks: self.log.inputs.len() as u32, has_failed: outcome == Outcome::Failed },
            outcome,
        )
    }
}

struct Runner<'a> {
    player: Player<'a>,
    graph: &'a Graph,
    facts: Facts,
    steps: Vec<Step>,
    new: HashSet<u64>,
    has_failed: bool,
}

impl Job {
    pub fn run(&self, table: Table, graph: &Graph, world: &World) -> Trail {
        let player = Player::new(table, world);
        let facts = graph.node(self.from).facts.clone();
        let mut runner =
            Runner { player, graph, facts, steps: Vec::new(), new: HashSet::new(), has_failed: false };
        match &self.script {
            Script::One(offer) => {
                runner.step(offer.action, Some(offer));
            }
            Script::Follow(plan) => runner.follow(plan, 2, true),
            Script::Retrace(plan) => runner.follow(plan, usize::MAX, false),
            Script::Repeat(plan, times) => runner.repeat(plan, *times),
            Script::Walk(moves, seed) => runner.walk(*moves, Rng::new(*seed)),
        }
        Trail { steps: runner.steps, work: runner.player.work, news: runner.player.news }
    }
}

impl Runner<'_> {
    fn is_over(&self) -> bool {
        self.has_failed || self.player.is_over() || self.player.work > LONGEST_JOB
    }

    fn step(&mut self, action: Move, offer: Option<&Offer>) -> Outcome {
        let left = self.player.hero_spot();
        let region = matches!(action, Move::Go(_)).then(|| self.player.region());
        let (made, outcome) = self.player.make_anew(action);
        let sight = self.player.sight();
        let log = std::mem::take(&mut self.player.log);
        self.has_failed = log.failure.is_some();
        let is_cut_off = self.has_failed && self.leads_on(&sight, left.0, region.as_deref());
        let is_lost = sight.phase == Phase::Ended && self.player.sim.world.hero().health == Some(0);
        let was_beaten = log.defeats > 0 && matches!(action, Move::Go(_) | Move::Slide(..));
        let is_meant = matches!(action, Move::Succumb(_));
        let is_doubtful = offer.is_some_and(|own| !own.is_aside && !is_meant)
            && (made.has_failed || is_cut_off || is_lost || was_beaten);
        // It says nothing of the knot if that has not run.
        let has_run =
            is_meant || (log.defeats == 0 && (matches!(action, Move::Wait(_)) || !log.calls.is_empty()));
        let is_spent = offer.is_some_and(|offer| offer.is_once);
        let context = offer
            .and_then(|offer| offer.context)
            .filter(|_| is_spent || (has_run && outcome == Outcome::Done));
        let key = sight.key();
        self.facts = sight.facts.clone();
        let is_new = self.graph.find(key).is_none() && self.new.insert(key);
        self.steps.push(Step {
            made,
            log,
            context,
            is_spent,
            is_doubtful,
            key,
            sight: is_new.then_some(sight),
        });
        outcome
    }

    /// A player goes on after an error, but no replay does. This says whether they might come to anything new.
    fn leads_on(&self, sight: &Sight, map: usize, left: Option<&Region>) -> bool {
        let is_back = |spot: &Spot| spot.0 == map && left.is_some_and(|region| region.contains(spot.1));
        sight.facts.changes_since(&self.facts).iter().any(|&(slot, _)| match slot {
            facts::TALK => false,
            facts::PLACE => sight.spot.0 != map || !self.player.region().exits.iter().flatten().all(is_back),
            _ => !self.player.table.lore.is_choice(slot),
        })
    }

    fn follow(&mut self, plan: &[Move], most_failures: usize, ends_when_known: bool) {
        let mut follower = Follower::new(plan);
        while !self.is_over()
            && follower.failures < most_failures
            && let Some(action) = follower.next_move(&self.player)
        {
            follower.note(self.step(action, None));
            let node = self.steps.last().and_then(|step| self.graph.find(step.key));
            if ends_when_known && node.is_some_and(|node| self.graph.wins(node)) {
                return;
            }
        }
    }

    /// It stops early when luck and sequences no longer come into it, as when the foes on the way are gone.
    fn repeat(&mut self, plan: &[Move], times: u32) {
        const MOST_BARREN: u32 = 4;
        let mut barren = 0;
        for _ in 0..times {
            let before = self.steps.len();
            self.follow(plan, 1, false);
            let steps = &self.steps[before..];
            let may_differ = |step: &Step| step.log.odds > 0 || step.log.cycle > 0 || step.sight.is_some();
            barren = if steps.iter().any(may_differ) { 0 } else { barren + 1 };
            let is_stuck = barren == MOST_BARREN || steps.iter().all(|step| step.made.has_failed);
            if is_stuck || self.new.len() >= MOST_NEW || self.is_over() {
                break;
            }
        }
    }

    /// Unlike the search, a walk carries its luck, health and time along, and tries what seems pointless.
    fn walk(&mut self, moves: u32, mut rng: Rng) {
        for _ in 0..moves {
            let player = &self.player;
            let region = self.player.region();
            if self.is_over() {
                return;
            }
            let mut offers = offers(&player.sim, player.table.lore, &region, &self.facts);
            if rng.below(3) > 0 {
                offers.retain(|offer| !self.graph.is_idle(offer));
            }
            let whim = if phase(&player.sim) == Phase::Free { rng.below(16) } else { u32::MAX };
            let tile = region.tile(rng.below(region.size as u32) as usize).unwrap_or_default();
            let action = match whim {
                0 | 1 => Move::Fidget(rng.below(u32::MAX)),
                2 => Move::Wait(1 << rng.below(10)),
                3 | 4 => Move::Go((player.sim.world.current, tile)),
                u32::MAX if offers.is_empty() => return,
                _ if offers.is_empty() => Move::Fidget(rng.below(u32::MAX)),
                _ => {
                    let offer = &offers[rng.below(offers.len() as u32) as usize];
                    self.step(offer.action, Some(offer));
                    continue;
                }
            };
            self.step(action, None);
        }
    }
}
