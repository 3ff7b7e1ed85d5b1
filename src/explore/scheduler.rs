//! Shares the work out between the search, the playthrough, the walks, the checks of suspects, the jamming of blocks
//! and the shortening.
//!
//! It goes in rounds. A round's rollouts are chosen before any is run, and taken in afterwards in that order,
//! so that the number of threads changes nothing.

use super::analysis::Analysis;
use super::bot::{Bot, Coverage, Position, SearchEnv};
use super::candidates::Candidate;
use super::dead_ends::DeadEnd;
use super::graph::{Graph, NodeId, START, Trail, Trajectory};
use super::jams::Jams;
use super::move_record::{MoveRecord, Observation};
use super::moves::Move;
use super::novelty::Tier;
use super::playthrough::Playthrough;
use super::region::RegionCache;
use super::rollout::{Rollout, RolloutPolicy, RolloutResult};
use super::search::NoveltySearch;
use super::shorten::{ShortenTarget, Shortener, error_key};
use super::suspects::Suspects;
use super::worlds::WorldCache;
use crate::error::Error;
use crate::pilot::Phase;
use crate::sim::{Input, Rng, World};
use rayon::prelude::*;
use std::collections::BTreeMap;
use std::sync::Arc;

/// Once every node is expanded, exploring stops after this many ticks of random walks that find nothing.
/// The larger limit applies while some lines of the story are unreached.
const ENOUGH_WALKING: u64 = 100_000;
const ENOUGH_WITH_LINES_LEFT: u64 = 2_000_000;
const MOST_ERRORS: usize = 100;
/// After so many ticks of shortening its share falls to `LATE_SHORTENING_SHARE`, since finding more comes first.
const EAGER_SHORTENING: u64 = 600_000;
const LATE_SHORTENING_SHARE: u64 = 2;
/// A playthrough begins if the goal has not been found after so many ticks, which are enough for a small game.
const BEFORE_A_PLAYTHROUGH: u64 = 30_000;
/// The first playthrough has a larger share, since it usually finds the goal.
const FIRST_PLAYTHROUGH_SHARE: u64 = 96;

#[derive(Clone, Copy, PartialEq)]
enum SchedulerTask {
    Shorten,
    Playthrough,
    NoveltySearch,
    Probe,
    Check,
    Jam,
    Walk,
}

/// Each task with its share of the work.
const TASKS: [(SchedulerTask, u64); 7] = [
    (SchedulerTask::Shorten, 12),
    (SchedulerTask::Playthrough, 6),
    (SchedulerTask::NoveltySearch, 6),
    (SchedulerTask::Probe, 6),
    (SchedulerTask::Check, 3),
    (SchedulerTask::Jam, 3),
    (SchedulerTask::Walk, 1),
];

/// The state that all threads read, which changes only between rounds.
pub struct RoundState<'a> {
    pub analysis: &'a Analysis,
    pub thorough: &'a Analysis,
    regions: RegionCache,
    pub reached: Coverage,
    stop: &'a (dyn Fn() -> bool + Sync),
}

pub struct Scheduler<'a> {
    pub shared: RoundState<'a>,
    pub graph: Graph,
    pub worlds: WorldCache,
    pub search: NoveltySearch,
    pub playthrough: Option<Playthrough>,
    /// How many playthroughs have been begun.
    pub playthroughs: u32,
    pub suspects: Suspects,
    pub jams: Jams,
    pub rng: Rng,
    pub ending: Option<Shortener>,
    pub errors: BTreeMap<String, (Error, Shortener)>,
    pub dead_ends: Vec<DeadEnd>,
    /// The first way that has led to a battle with each troop.
    pub meetings: BTreeMap<usize, Trajectory>,
    /// The ticks played in all. The next three fields are in ticks too: each task's work divided by its share, the work
    /// of walks since the last find, and `work` when the ending's plan was last reviewed.
    pub work: u64,
    weighted_work: [u64; TASKS.len()],
    fruitless_work: u64,
    ending_reviewed_at: u64,
    is_ending_traced: bool,
    shortening_work: u64,
}

impl RoundState<'_> {
    pub fn env(&self) -> SearchEnv<'_> {
        SearchEnv {
            analysis: self.analysis,
            thorough: self.thorough,
            regions: &self.regions,
            reached: &self.reached,
            stop: self.stop,
        }
    }
}

impl<'a> Scheduler<'a> {
    /// Plays `opening` and any scene that follows, and starts the search there. Also returns all the input so far.
    pub fn new(
        analysis: &'a Analysis,
        thorough: &'a Analysis,
        start: &Position,
        opening: &[Input],
        seed: u64,
        stop: &'a (dyn Fn() -> bool + Sync),
    ) -> (Scheduler<'a>, Vec<Input>) {
        let mut shared = RoundState {
            analysis,
            thorough,
            regions: RegionCache::default(),
            reached: Coverage::nothing(analysis),
            stop,
        };
        let mut bot = Bot::at(shared.env(), start);
        bot.note_position();
        for &input in opening {
            bot.tick(input);
        }
        bot.settle();
        let observation = bot.observation();
        let Bot { sim, log, new_coverage, .. } = bot;
        shared.reached.add(analysis, new_coverage);
        let phase = if log.failure.is_some() { Phase::Ended } else { observation.phase };
        let graph = Graph::starting_at(Observation { phase, ..observation });
        let mut scheduler = Scheduler {
            search: NoveltySearch::from(START, &graph, analysis),
            shared,
            graph,
            worlds: WorldCache::new(sim.world),
            playthrough: None,
            playthroughs: 0,
            suspects: Suspects::default(),
            jams: Jams::default(),
            rng: Rng::new(seed),
            ending: None,
            errors: BTreeMap::new(),
            dead_ends: Vec::new(),
            meetings: BTreeMap::new(),
            work: 0,
            weighted_work: [0; TASKS.len()],
            shortening_work: 0,
            fruitless_work: 0,
            ending_reviewed_at: 0,
            is_ending_traced: false,
        };
        if let Some(error) = log.failure {
            scheduler.note_error(error, &Trail::from(START));
        }
        scheduler.note_ending();
        (scheduler, log.inputs)
    }

    /// Plays one round, and says whether there was anything left to do.
    pub fn round(&mut self, has_all_lines: bool) -> bool {
        if self.is_first_pass_over() {
            self.drop_shortcuts();
        }
        let enough = if has_all_lines { ENOUGH_WALKING } else { ENOUGH_WITH_LINES_LEFT };
        let wants_walks = self.fruitless_work < enough || !self.search.is_exhausted();
        let is_due = |task: SchedulerTask| match task {
            SchedulerTask::Shorten => self.shorteners().any(|own| !own.is_done()),
            SchedulerTask::Playthrough => {
                self.ending.is_none() && self.work > BEFORE_A_PLAYTHROUGH && !self.search.has_no_novelty()
            }
            SchedulerTask::NoveltySearch => !self.search.is_exhausted(),
            SchedulerTask::Probe => self.suspects.has_waiting(),
            SchedulerTask::Check => self.suspects.has_unchecked(),
            SchedulerTask::Jam => self.jams.has_waiting(),
            SchedulerTask::Walk => {
                wants_walks
                    && !self.graph.node(START).is_goal
                    && !matches!(self.graph.node(START).phase, Phase::Ended | Phase::Scene)
            }
        };
        let due = (0..TASKS.len()).filter(|&index| is_due(TASKS[index].0));
        let Some(index) = due.min_by_key(|&index| self.weighted_work[index]) else { return false };
        // An idle task is brought level with the chosen one, so that it cannot save up turns.
        self.weighted_work = self.weighted_work.map(|spent| spent.max(self.weighted_work[index]));
        let before = self.work;
        match TASKS[index].0 {
            SchedulerTask::Shorten => {
                self.shorten();
            }
            SchedulerTask::Playthrough => self.play_through(),
            SchedulerTask::NoveltySearch => self.search_on(),
            SchedulerTask::Probe => self.probe(),
            SchedulerTask::Check => self.check(),
            SchedulerTask::Jam => self.jam_a_block(),
            SchedulerTask::Walk => self.walk(),
        }
        self.work += 1;
        let share = match TASKS[index] {
            (SchedulerTask::Shorten, _) if self.shortening_work > EAGER_SHORTENING => LATE_SHORTENING_SHARE,
            (SchedulerTask::Playthrough, _) if self.playthroughs == 1 => FIRST_PLAYTHROUGH_SHARE,
            (_, share) => share,
        };
        self.weighted_work[index] += (self.work - before) * FIRST_PLAYTHROUGH_SHARE / share;
        self.search.catch_up(&self.graph, self.shared.analysis);
        self.suspects.gather(&mut self.graph);
        self.note_ending();
        true
    }

    fn is_first_pass_over(&self) -> bool {
        !self.shared.analysis.is_thorough
            && self.search.is_exhausted()
            && !self.suspects.has_unchecked()
            && !self.suspects.has_waiting()
            && !self.jams.has_waiting()
            && self.shorteners().all(Shortener::is_done)
    }

    /// Begins a new graph without shortcuts. What has been found and reached is kept.
    fn drop_shortcuts(&mut self) {
        self.dead_ends.retain(|own| !own.edge.is_some_and(|edge| self.graph.leads_to_a_win(edge)));
        for dead_end in &mut self.dead_ends {
            dead_end.edge = None;
        }
        self.shared.analysis = self.shared.thorough;
        self.shared.regions = RegionCache::default();
        let start = self.worlds.position(self.shared.env(), &self.graph, START);
        let observation = Bot::at(self.shared.env(), &start).observation();
        self.graph = Graph::starting_at(Observation { phase: self.graph.node(START).phase, ..observation });
        self.worlds = WorldCache::new(start.world);
        self.search = NoveltySearch::from(START, &self.graph, self.shared.analysis);
        self.playthrough = None;
        self.suspects.begin_again();
        self.fruitless_work = 0;
        if let Some(ending) = &self.ending {
            let policy = RolloutPolicy::Retrace(ending.best.plan());
            self.run(&[], vec![Rollout { from: START, policy }]);
        }
    }

    /// Whether the time is up, or the explorer was interrupted.
    pub fn must_stop(&self) -> bool {
        (self.shared.stop)()
    }

    /// How many nodes are tried in a round. It grows, so that many cores have enough to do.
    pub fn width(&self) -> usize {
        (4 + self.work as usize / 100_000).min(128).min(self.worlds.room(self.shared.env()))
    }

    fn shorteners(&self) -> impl Iterator<Item = &Shortener> {
        self.ending
            .iter()
            .chain(self.errors.values().map(|own| &own.1))
            .chain(self.dead_ends.iter().map(|own| &own.shortener))
    }

    /// Shortens the first finding that needs it, and returns whether there was one.
    pub fn shorten(&mut self) -> bool {
        let errors = self.errors.values_mut().map(|own| &mut own.1);
        let dead_ends = self.dead_ends.iter_mut().map(|own| &mut own.shortener);
        let Some(shortener) =
            self.ending.iter_mut().chain(errors).chain(dead_ends).find(|own| !own.is_done())
        else {
            return false;
        };
        let env = self.shared.env();
        let start = self.worlds.position(env, &self.graph, START);
        let (new_coverage, work) = shortener.advance(env, &start, self.worlds.room(env));
        self.shortening_work += work;
        self.work += work;
        for own in new_coverage {
            self.shared.reached.add(self.shared.analysis, own);
        }
        true
    }

    fn note_ending(&mut self) {
        let Some(goal) = self.graph.goal() else { return };
        let ending = self
            .ending
            .get_or_insert_with(|| Shortener::new(ShortenTarget::Goal, self.graph.trajectory_to(goal), None));
        // The graph may know a quicker way by now.
        if self.work >= 3 * self.ending_reviewed_at {
            self.ending_reviewed_at = self.work.max(1);
            ending.set_alternative(self.graph.shortest_plan_to(goal));
        }
        // The shortest winning plan is added to the graph, since a dead end that branches off it has the fewest
        // distractions.
        if ending.is_done() && !std::mem::replace(&mut self.is_ending_traced, true) {
            let policy = RolloutPolicy::Retrace(ending.best.plan());
            self.run(&[], vec![Rollout { from: START, policy }]);
        }
    }

    fn note_error(&mut self, error: Error, trail: &Trail) {
        let key = error_key(&error);
        if self.errors.contains_key(&key) || self.errors.len() >= MOST_ERRORS {
            return;
        }
        let trajectory = self.graph.trajectory_along(trail);
        let alternative =
            self.graph.shortest_plan_to(trail.parent).map(|plan| [plan, trail.trajectory.plan()].concat());
        self.errors
            .insert(key.clone(), (error, Shortener::new(ShortenTarget::Error(key), trajectory, alternative)));
    }

    fn note_meetings(&mut self, trail: &Trail, steps: &[MoveRecord]) {
        for (index, step) in steps.iter().enumerate() {
            for &(troop, _) in &step.log.battles {
                self.meetings.entry(troop).or_insert_with(|| {
                    let mut way = self.graph.trajectory_along(trail);
                    for earlier in &steps[..=index] {
                        way.push(earlier.played, &earlier.log.inputs);
                    }
                    way
                });
            }
        }
    }

    /// Tries every move from some nodes, and runs some rollouts besides.
    pub fn run(&mut self, nodes_to_expand: &[NodeId], mut rollouts: Vec<Rollout>) {
        let env = self.shared.env();
        let graph = &self.graph;
        let room = self.worlds.room(env);
        let mut wanted: Vec<NodeId> =
            nodes_to_expand.iter().copied().chain(rollouts.iter().map(|rollout| rollout.from)).collect();
        wanted.sort_unstable();
        wanted.dedup();
        let prepare = |&node: &NodeId| {
            let (world, work) = self.worlds.restore(env, graph, node);
            let candidates = if nodes_to_expand.contains(&node) {
                candidates_at(env, graph, node, &world)
            } else {
                Vec::new()
            };
            (world, work, candidates)
        };
        let prepared: Vec<_> =
            wanted.par_iter().with_min_len(wanted.len().div_ceil(room).max(1)).map(prepare).collect();
        let mut worlds: BTreeMap<NodeId, Arc<World>> = BTreeMap::new();
        for (&from, (world, work, candidates)) in wanted.iter().zip(prepared) {
            self.work += work + 10;
            worlds.insert(from, world);
            for candidate in candidates.iter().filter(|_| env.analysis.has_goal) {
                if let Move::Push(block, _) = candidate.action {
                    self.jams.meet(graph, from, block);
                }
            }
            rollouts.extend(
                candidates
                    .into_iter()
                    .map(|candidate| Rollout { from, policy: RolloutPolicy::One(candidate) }),
            );
        }
        let play = |rollout: &Rollout| rollout.run(env, graph, &worlds[&rollout.from]);
        let at_least = rollouts.len().div_ceil(room).max(1);
        let results: Vec<_> =
            rollouts.par_iter().with_min_len(at_least).with_max_len(at_least).map(play).collect();
        // Rollouts that were interrupted prove nothing, so their results are dropped.
        if (env.stop)() {
            return;
        }
        for (&node, world) in &worlds {
            self.worlds.keep(env, node, world);
        }
        for &node in nodes_to_expand {
            self.graph.nodes[node].is_expanded = true;
        }
        for (rollout, result) in rollouts.iter().zip(results) {
            self.take_in(&mut Trail::from(rollout.from), result);
        }
    }

    /// Records what has been played from the end of a trail, and moves the trail on.
    pub fn take_in(&mut self, trail: &mut Trail, result: RolloutResult) {
        let known = self.graph.nodes.len();
        self.work += result.work;
        let has_new_ops = self.shared.reached.add(self.shared.analysis, result.new_coverage);
        self.note_meetings(trail, &result.steps);
        if let Some(error) = self.graph.merge(trail, result.steps) {
            self.note_error(error, trail);
        }
        if has_new_ops || self.graph.nodes.len() > known {
            self.fruitless_work = 0;
        }
    }

    fn search_on(&mut self) {
        let width = self.width();
        let nodes_to_expand = self.search.take(width, &self.graph, self.shared.analysis);
        let repeats = self.search.take_repeats(width / 2 + 1);
        self.run(&nodes_to_expand, repeats);
    }

    fn walk(&mut self) {
        let count = self.width().div_ceil(2);
        let before = self.work;
        let rollouts = (0..count).map(|_| walk_from(&self.search, &self.graph, &mut self.rng)).collect();
        self.run(&[], rollouts);
        self.fruitless_work += self.work - before;
    }
}

fn candidates_at(env: SearchEnv, graph: &Graph, node: NodeId, world: &World) -> Vec<Candidate> {
    let bot = Bot::new(env, world, &graph.node(node).watch);
    let mut candidates = bot.moves_to_try(&graph.node(node).features);
    candidates.retain(|candidate| !graph.is_no_op(candidate));
    candidates
}

pub fn walk_from(search: &NoveltySearch, graph: &Graph, rng: &mut Rng) -> Rollout {
    let from = promising_node(search, graph, rng);
    Rollout { from, policy: RolloutPolicy::Walk(4 << rng.below(4), rng.below(u32::MAX).into()) }
}

/// Draws one of a search's nodes, and favours those that are novel or far on.
pub fn promising_node(search: &NoveltySearch, graph: &Graph, rng: &mut Rng) -> NodeId {
    let draws = 1 << (2 * rng.below(4));
    let drawn: Vec<NodeId> =
        (0..draws).map(|_| search.members[rng.below(search.members.len() as u32) as usize]).collect();
    let worth = |&node: &NodeId| {
        (
            !graph.node(node).is_goal,
            search.tier_of(node) <= Tier::Progress,
            graph.node(node).features.progress(),
        )
    };
    drawn.into_iter().max_by_key(worth).unwrap_or(START)
}
