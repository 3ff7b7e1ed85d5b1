//! Heads for the goal as one curious player would, who keeps each gain and never goes back on it.
//!
//! The search of the whole graph tries the same moves in many orders, which a long game has no time for. A playthrough
//! climbs hills instead. It runs a small best-first search from the last gain, up to the first state with a fact that
//! this playthrough has never had, and then begins another there. It keeps whole worlds, so health, luck and a boss's
//! wounds carry over from move to move.

use super::battle_moves::Stance;
use super::bot::{Bot, Position, SearchEnv};
use super::candidates::Candidate;
use super::features::{self, Feature, FeatureId, Features, REGION};
use super::graph::{Graph, NodeId, START, Trail};
use super::moves::Move;
use super::novelty::FEW_VALUES;
use super::rollout::{Rollout, RolloutResult};
use super::scheduler::{Scheduler, promising_node};
use crate::math::Hasher;
use crate::pilot::{Phase, phase};
use crate::sim::Rng;
use rayon::prelude::*;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

/// A playthrough is stuck after so many ticks without a gain, or after as many as its gains took if that is more.
const PATIENCE: u64 = 500_000;
/// The fewest ticks after which a local search that has found no gain is restarted.
const SHORTEST_SEARCH: u64 = 30_000;
/// One more move is made side by side for each so many ticks without a gain.
const TICKS_TO_WIDEN: u64 = 20_000;

// An attempt's cost is the sum of its state's distance, its penalty, and what the same move and its map have wasted. A
// step to a new fact, or one that brings a block nearer to a plate, adds nothing to the distance.
const NEW_REGION_COST: u64 = 1;
const NEW_BLOCK_OR_COUNTER_COST: u64 = 2;
const DIALOGUE_COST: u64 = 1;
const NOTHING_NEW_COST: u64 = 6;
const WAITING_PENALTY: u64 = 3;
/// Leaving a map undoes most unfinished puzzles, so the next move there comes first.
const LEAVING_PENALTY: u64 = 6;
const LOSING_PENALTY: u64 = 16;
const MOVE_WASTE: WasteCost = WasteCost { ticks: 64, cost: 3 };
const MAP_WASTE: WasteCost = WasteCost { ticks: 2000, cost: 2 };

/// A cost that is added when so many ticks have been wasted, and again each time they double.
struct WasteCost {
    ticks: u64,
    cost: u64,
}

impl WasteCost {
    fn of(&self, wasted: Option<&u64>) -> u64 {
        wasted.map_or(0, |wasted| self.cost * u64::from((1 + wasted / self.ticks).ilog2()))
    }
}

/// One state of a local search.
struct State {
    position: Position,
    trail: Trail,
    features: Features,
    /// The state before it, and the [`Attempt::move_key`] of the move from there.
    before: Option<(usize, u64)>,
    /// The sum of the costs of the steps since the local search began. A step costs less the more novel its result is.
    distance: u64,
    /// How many counters have a value that the playthrough has never kept, or `None` if no search may begin here.
    new_counts: Option<usize>,
    /// The hero has just come here, and has done nothing yet.
    is_arrival: bool,
}

/// A move that waits to be made from a state.
struct Attempt {
    state: usize,
    candidate: Candidate,
    /// A key that is the same wherever this move is expected to do the same.
    move_key: u64,
    penalty: u64,
}

/// The state that an attempt has led to.
struct Successor {
    position: Position,
    /// These include wounds.
    features: Features,
    phase: Phase,
    was_defeated: bool,
    /// There are none if a script has failed, or if the local search has this state already.
    candidates: Vec<Candidate>,
}

/// A best-first search for the next gain.
#[derive(Default)]
struct LocalSearch {
    states: Vec<State>,
    attempts: Vec<Attempt>,
    /// The indices of `attempts` with their costs, the cheapest and then the newest first.
    queue: BinaryHeap<(Reverse<u64>, usize)>,
    keys: HashSet<u64>,
    seen: HashSet<Feature>,
    work: u64,
}

pub struct Playthrough {
    search: LocalSearch,
    /// Every fact that has been kept, and how many values each feature has had among them.
    kept: HashSet<Feature>,
    values: HashMap<FeatureId, u32>,
    /// The ticks that each [`Attempt::move_key`] has taken since it last led to a gain.
    wasted: HashMap<u64, u64>,
    /// The ticks that moves other than travel on each map have taken since the last gain there.
    wasted_on_map: HashMap<usize, u64>,
    /// The number of local searches since the last gain.
    fruitless_searches: u32,
    /// The ticks that were played up to the last gain, and since.
    fruitful_work: u64,
    fruitless_work: u64,
    rng: Rng,
}

impl Playthrough {
    fn new(graph: &Graph, mut node: NodeId, rng: Rng) -> Playthrough {
        let mut playthrough = Playthrough {
            search: LocalSearch::default(),
            kept: HashSet::new(),
            values: HashMap::new(),
            wasted: HashMap::new(),
            wasted_on_map: HashMap::new(),
            fruitless_searches: 0,
            fruitful_work: 0,
            fruitless_work: 0,
            rng,
        };
        while node != START {
            node = graph.node(node).parent;
            playthrough.keep(&graph.node(node).features);
        }
        playthrough
    }

    /// Whether it has probably made a move that cannot be undone, or met something that is too hard for it.
    fn is_stuck(&self) -> bool {
        self.search.queue.is_empty() || self.fruitless_work > self.fruitful_work.max(PATIENCE)
    }

    fn keep(&mut self, features: &Features) {
        for &feature in &features.0 {
            if self.kept.insert(feature) {
                *self.values.entry(feature.0).or_default() += 1;
            }
        }
    }

    fn is_counter(&self, feature_id: FeatureId) -> bool {
        !features::is_wound(feature_id) && self.values.get(&feature_id).is_some_and(|&own| own > FEW_VALUES)
    }

    fn begin_search(&mut self, state: State, candidates: Vec<Candidate>) {
        self.keep(&state.features);
        self.search = LocalSearch::default();
        self.search.seen.extend(&state.features.0);
        self.search.keys.insert(state.features.key());
        self.add(State { before: None, distance: 0, is_arrival: true, ..state }, candidates);
    }

    fn add(&mut self, state: State, candidates: Vec<Candidate>) {
        let map = state.position.world.current;
        let has_stayed = state.before.is_some_and(|(before, _)| {
            !state.is_arrival && self.search.states[before].position.world.current == map
        });
        for candidate in candidates {
            let mut move_key =
                Hasher::default().number(candidate.action.id()).number(candidate.circumstances);
            let mut penalty = u64::from(self.rng.below(2));
            match candidate.action {
                // Where a block stops may depend on all the others.
                Move::Push(..) => move_key = move_key.number(state.features.digest(features::is_block)),
                Move::LoseOnPurpose(_) | Move::Battle(Stance::Yield | Stance::Flee) => {
                    penalty += LOSING_PENALTY
                }
                Move::Wait(_) => penalty += WAITING_PENALTY,
                Move::Go(_) if has_stayed => penalty += LEAVING_PENALTY,
                _ => {}
            }
            let attempt =
                Attempt { state: self.search.states.len(), candidate, move_key: move_key.finish(), penalty };
            self.search.queue.push((Reverse(state.distance), self.search.attempts.len()));
            self.search.attempts.push(attempt);
        }
        self.search.states.push(state);
    }

    /// Takes the cheapest attempt. Costs only rise during a local search, so each is brought up to date as it comes to the front.
    fn take(&mut self, graph: &Graph) -> Option<usize> {
        loop {
            let (Reverse(queued), index) = self.search.queue.pop()?;
            let attempt = &self.search.attempts[index];
            let state = &self.search.states[attempt.state];
            let is_passing = state.is_arrival && matches!(attempt.candidate.action, Move::Go(_));
            let on_map = self.wasted_on_map.get(&state.position.world.current).filter(|_| !is_passing);
            let waste = MOVE_WASTE.of(self.wasted.get(&attempt.move_key)) + MAP_WASTE.of(on_map);
            let cost = state.distance + attempt.penalty + waste;
            if cost > queued {
                self.search.queue.push((Reverse(cost), index));
            } else if !graph.is_no_op(&attempt.candidate) {
                return Some(index);
            }
        }
    }

    /// The cost of a step between two states, by what it shows the local search for the first time. It is `None` if that is nothing.
    fn cost_of_step(&mut self, before: usize, after: &Features) -> Option<u64> {
        let before = &self.search.states[before].features;
        let mut least = None;
        for feature in after.changes_since(before) {
            if !self.search.seen.insert(feature) {
                continue;
            }
            let cost = if features::nears_a_plate(feature, before) {
                0
            } else if features::is_block(feature.0) {
                NEW_BLOCK_OR_COUNTER_COST
            } else if feature.0 == REGION {
                NEW_REGION_COST
            } else if self.is_counter(feature.0) || features::is_transient(feature.0) {
                NEW_BLOCK_OR_COUNTER_COST
            } else {
                0
            };
            least = Some(cost.min(least.unwrap_or(cost)));
        }
        least
    }

    /// Takes in the result of an attempt, and returns whether it was a gain, which begins a new local search.
    fn note(&mut self, index: usize, successor: Successor, trail: Trail, work: u64) -> bool {
        let Attempt { state: before, move_key, ref candidate, .. } = self.search.attempts[index];
        let is_travel = matches!(candidate.action, Move::Go(_) | Move::Slide(..));
        let Successor { position, features, phase, was_defeated, candidates } = successor;
        self.search.work += work;
        self.fruitless_work += work;
        let step = self.cost_of_step(before, &features);
        if !is_travel {
            *self.wasted_on_map.entry(self.search.states[before].position.world.current).or_default() += work;
        }
        *self.wasted.entry(move_key).or_default() += match step {
            Some(_) if is_travel => 0,
            Some(_) => work / 4,
            // A way that leads back to a known place will be needed again.
            None if is_travel && features != self.search.states[before].features => 0,
            None => work + MOVE_WASTE.ticks,
        };
        if candidates.is_empty() || !self.search.keys.insert(features.key()) {
            return false;
        }
        let new = features.0.iter().filter(|own| features::is_lasting(own.0) && !self.kept.contains(own));
        let (counters, gains): (Vec<Feature>, Vec<Feature>) = new.partition(|own| self.is_counter(own.0));
        let may_end = phase == Phase::Free && !was_defeated;
        let is_in_a_dialogue = phase != Phase::Free || !gains.is_empty();
        let cost_if_known = if is_in_a_dialogue { DIALOGUE_COST } else { NOTHING_NEW_COST };
        let state = State {
            position,
            trail,
            features,
            before: Some((before, move_key)),
            distance: self.search.states[before].distance + step.unwrap_or(cost_if_known),
            new_counts: may_end.then_some(counters.len()),
            is_arrival: is_travel && step.is_some(),
        };
        if gains.is_empty() || !may_end {
            self.add(state, candidates);
            return false;
        }
        for (_, move_key) in std::iter::successors(state.before, |own| self.search.states[own.0].before) {
            self.wasted.remove(&move_key);
        }
        self.fruitful_work += std::mem::take(&mut self.fruitless_work);
        self.fruitless_searches = 0;
        self.wasted_on_map.remove(&state.position.world.current);
        self.begin_search(state, candidates);
        true
    }

    /// Restarts a local search that has gone long without a gain. Most are short, and every second one is at least twice as long.
    fn restart_if_fruitless(&mut self, room: usize) {
        let allowance = SHORTEST_SEARCH << (self.fruitless_searches + 1).trailing_zeros();
        let search = &mut self.search;
        let is_exhausted = search.queue.is_empty();
        if search.states.len() < 2 || (search.work < allowance && search.states.len() < room && !is_exhausted)
        {
            return;
        }
        // A counter may be getting somewhere. Failing that, the same start is tried with other moves first.
        search.states[0].new_counts = Some(0);
        let worth = |index: &usize| (search.states[*index].new_counts, *index == 0 && !is_exhausted, *index);
        let best = (0..search.states.len()).max_by_key(worth).unwrap_or(0);
        let attempts = std::mem::take(&mut search.attempts).into_iter().filter(|own| own.state == best);
        let state = search.states.swap_remove(best);
        self.fruitless_searches += 1;
        self.begin_search(state, attempts.map(|own| own.candidate).collect());
    }

    fn play(&self, index: usize, env: SearchEnv, graph: &Graph) -> (RolloutResult, Successor) {
        let attempt = &self.search.attempts[index];
        let state = &self.search.states[attempt.state];
        let unwounded = state.features.0.iter().copied().filter(|feature| !features::is_wound(feature.0));
        let bot = Bot::at(env, &state.position);
        let (result, bot, unwounded) =
            Rollout::one_move(bot, graph, Features(unwounded.collect()), &attempt.candidate);
        let features = unwounded.clone().with_wounds(&bot.sim, env.analysis);
        let has_failed = result.steps.iter().any(|step| step.log.failure.is_some());
        let is_dropped = has_failed || self.search.keys.contains(&features.key());
        let successor = Successor {
            features,
            phase: phase(&bot.sim),
            was_defeated: result.steps.iter().any(|step| step.log.defeats > 0),
            candidates: if is_dropped { Vec::new() } else { bot.moves_to_try(&unwounded) },
            position: Position { world: bot.sim.world, watch: bot.watch },
        };
        (result, successor)
    }
}

impl Scheduler<'_> {
    /// Plays one round of the playthrough. One that is stuck gives way to another, from some node of the graph.
    pub fn play_through(&mut self) {
        let mut playthrough = match self.playthrough.take() {
            Some(own) if !own.is_stuck() => own,
            _ => self.begin_playthrough(),
        };
        // Moves are made side by side only when gains are rare, since all that follow a gain are wasted.
        let width = self.width().min(1 + (playthrough.fruitless_work / TICKS_TO_WIDEN) as usize);
        let attempts: Vec<usize> = (0..width).map_while(|_| playthrough.take(&self.graph)).collect();
        let env = self.shared.env();
        let room = self.worlds.room(env);
        let results: Vec<_> =
            attempts.par_iter().map(|&own| playthrough.play(own, env, &self.graph)).collect();
        if (env.stop)() {
            return;
        }
        let trails: Vec<Trail> = attempts
            .iter()
            .map(|&own| playthrough.search.states[playthrough.search.attempts[own].state].trail.clone())
            .collect();
        let mut has_gained = false;
        for ((index, mut trail), (result, successor)) in attempts.into_iter().zip(trails).zip(results) {
            let work = result.work;
            self.take_in(&mut trail, result);
            has_gained = has_gained || playthrough.note(index, successor, trail, work);
        }
        playthrough.restart_if_fruitless(room);
        self.playthrough = Some(playthrough);
    }

    fn begin_playthrough(&mut self) -> Playthrough {
        let node = if self.playthroughs == 0 {
            START
        } else {
            promising_node(&self.search, &self.graph, &mut self.rng)
        };
        self.playthroughs += 1;
        let env = self.shared.env();
        let position = self.worlds.position(env, &self.graph, node);
        let bot = Bot::at(env, &position);
        let candidates = bot.moves_to_try(&self.graph.node(node).features);
        let features = self.graph.node(node).features.clone().with_wounds(&bot.sim, env.analysis);
        let mut playthrough = Playthrough::new(&self.graph, node, Rng::new(self.rng.below(u32::MAX).into()));
        let state = State {
            position,
            trail: Trail::from(node),
            features,
            before: None,
            distance: 0,
            new_counts: None,
            is_arrival: true,
        };
        playthrough.begin_search(state, candidates);
        self.work += 100;
        playthrough
    }
}
