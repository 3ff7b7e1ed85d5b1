//! Shares the work out between the search, the walks, the checks of suspects and the shortening.
//!
//! It goes in rounds. A round's jobs are chosen before any is run, and taken in afterwards in that order,
//! so that the number of threads changes nothing.

use super::graph::{EdgeId, Graph, NodeId, START, Way};
use super::job::{Job, Script};
use super::lore::Lore;
use super::novelty::Tier;
use super::offers::{Offer, offers};
use super::player::{Player, Reached, Table};
use super::region::Regions;
use super::search::Search;
use super::shorten::{Shortener, Target, identity};
use super::step::Sight;
use super::suspects::Suspects;
use super::worlds::Worlds;
use crate::error::Error;
use crate::pilot::Phase;
use crate::sim::{Input, Rng, World};
use rayon::prelude::*;
use std::collections::BTreeMap;
use std::sync::Arc;

/// Ticks of walks that find nothing, after which a game whose every point has been tried is left alone:
/// if all its lines have been reached, and if not.
const ENOUGH_WALKING: u64 = 100_000;
const ENOUGH_WITH_LINES_LEFT: u64 = 2_000_000;
const MOST_ERRORS: usize = 100;

#[derive(Clone, Copy, PartialEq)]
enum Task {
    Shorten,
    Search,
    Probe,
    Check,
    Walk,
}

/// Each with its share of the work.
const TASKS: [(Task, u64); 5] =
    [(Task::Shorten, 12), (Task::Search, 6), (Task::Probe, 6), (Task::Check, 3), (Task::Walk, 1)];

/// What does not change within a round.
pub struct Shared<'a> {
    pub lore: &'a Lore,
    regions: Regions,
    pub reached: Reached,
    stop: &'a (dyn Fn() -> bool + Sync),
}

pub struct Hunt<'a> {
    pub shared: Shared<'a>,
    pub graph: Graph,
    pub worlds: Worlds,
    search: Search,
    pub suspects: Suspects,
    pub rng: Rng,
    pub ending: Option<Shortener>,
    pub errors: BTreeMap<String, (Error, Shortener)>,
    pub dead_ends: Vec<DeadEnd>,
    /// In ticks: in all, for each task by its share, in walks since anything was found, and when the ending was last looked at.
    pub work: u64,
    accounts: [u64; 5],
    quiet: u64,
    reviewed: u64,
    is_ending_traced: bool,
}

pub struct DeadEnd {
    /// What closed the way, in words and as an edge; and the point after it.
    pub after: String,
    pub edge: EdgeId,
    pub node: NodeId,
    pub shortener: Shortener,
}

impl Shared<'_> {
    pub fn table(&self) -> Table<'_> {
        Table { lore: self.lore, regions: &self.regions, reached: &self.reached, stop: self.stop }
    }
}

impl<'a> Hunt<'a> {
    /// Plays `opening` and any scene that follows. The search starts there; this also gives all the input so far.
    pub fn new(
        lore: &'a Lore,
        world: &World,
        opening: &[Input],
        seed: u64,
        stop: &'a (dyn Fn() -> bool + Sync),
    ) -> (Hunt<'a>, Vec<Input>) {
        let mut shared = Shared { lore, regions: Regions::default(), reached: Reached::nothing(lore), stop };
        let mut player = Player::new(shared.table(), world);
        player.look_around();
        for &input in opening {
            player.tick(input);
        }
        player.settle();
        let sight = player.sight();
        let Player { sim, log, news, .. } = player;
        shared.reached.add(lore, news);
        let phase = if log.failure.is_some() { Phase::Ended } else { sight.phase };
        let graph = Graph::starting_at(Sight { phase, ..sight });
        let mut hunt = Hunt {
            search: Search::from(START, &graph, lore),
            shared,
            graph,
            worlds: Worlds::new(sim.world),
            suspects: Suspects::default(),
            rng: Rng::new(seed),
            ending: None,
            errors: BTreeMap::new(),
            dead_ends: Vec::new(),
            work: 0,
            accounts: [0; 5],
            quiet: 0,
            reviewed: 0,
            is_ending_traced: false,
        };
        if let Some(error) = log.failure {
            hunt.note_error(error, START, &Way::default());
        }
        hunt.note_ending();
        (hunt, log.inputs)
    }

    /// Plays one round, and says whether there was anything left to do.
    pub fn round(&mut self, has_all_lines: bool) -> bool {
        let enough = if has_all_lines { ENOUGH_WALKING } else { ENOUGH_WITH_LINES_LEFT };
        let wants_walks = self.quiet < enough || !self.search.is_exhausted();
        let is_due = |task: Task| match task {
            Task::Shorten => self.shorteners().any(|own| !own.is_done()),
            Task::Search => !self.search.is_exhausted(),
            Task::Probe => self.suspects.has_waiting(),
            Task::Check => self.suspects.has_unchecked(),
            Task::Walk => {
                wants_walks
                    && !self.graph.node(START).is_goal
                    && !matches!(self.graph.node(START).phase, Phase::Ended | Phase::Scene)
            }
        };
        let due = (0..TASKS.len()).filter(|&index| is_due(TASKS[index].0));
        let Some(index) = due.min_by_key(|&index| self.accounts[index]) else { return false };
        // A task that has had nothing to do has saved nothing up.
        self.accounts = self.accounts.map(|account| account.max(self.accounts[index]));
        let before = self.work;
        match TASKS[index].0 {
            Task::Shorten => {
                self.shorten();
            }
            Task::Search => self.search_on(),
            Task::Probe => self.probe(),
            Task::Check => self.check(),
            Task::Walk => self.walk(),
        }
        self.work += 1;
        self.accounts[index] += (self.work - before) * 12 / TASKS[index].1;
        self.search.catch_up(&self.graph, self.shared.lore);
        self.suspects.gather(&mut self.graph);
        self.note_ending();
        true
    }

    /// How many points are tried in a round. It grows, so that many cores have enough to do.
    pub fn width(&self) -> usize {
        (4 + self.work as usize / 100_000).min(128).min(self.worlds.room(self.shared.table()))
    }

    fn shorteners(&self) -> impl Iterator<Item = &Shortener> {
        self.ending
            .iter()
            .chain(self.errors.values().map(|own| &own.1))
            .chain(self.dead_ends.iter().map(|own| &own.shortener))
    }

    /// Says whether there was anything to shorten.
    pub fn shorten(&mut self) -> bool {
        let errors = self.errors.values_mut().map(|own| &mut own.1);
        let dead_ends = self.dead_ends.iter_mut().map(|own| &mut own.shortener);
        let Some(shortener) =
            self.ending.iter_mut().chain(errors).chain(dead_ends).find(|own| !own.is_done())
        else {
            return false;
        };
        let table = self.shared.table();
        let (news, work) = shortener.advance(table, &self.worlds.start, self.worlds.room(table));
        self.work += work;
        for own in news {
            self.shared.reached.add(self.shared.lore, own);
        }
        true
    }

    fn note_ending(&mut self) {
        let Some(goal) = self.graph.goal() else { return };
        let ending =
            self.ending.get_or_insert_with(|| Shortener::new(Target::Goal, self.graph.way_to(goal), None));
        // The graph may know a quicker way by now.
        if self.work >= 3 * self.reviewed {
            self.reviewed = self.work.max(1);
            ending.challenge(self.graph.shortest_plan_to(goal));
        }
        // The shortest way has the fewest other things done, so that a mistake beside it is soonest seen.
        if ending.is_done() && !std::mem::replace(&mut self.is_ending_traced, true) {
            let script = Script::Retrace(ending.best.plan());
            self.run(&[], vec![Job { from: START, script }]);
        }
    }

    fn note_error(&mut self, error: Error, from: NodeId, last: &Way) {
        let key = identity(&error);
        if self.errors.contains_key(&key) || self.errors.len() >= MOST_ERRORS {
            return;
        }
        let mut way = self.graph.way_to(from);
        way.extend(last);
        let rival = self.graph.shortest_plan_to(from).map(|plan| [plan, last.plan()].concat());
        self.errors.insert(key.clone(), (error, Shortener::new(Target::Error(key), way, rival)));
    }

    /// Tries every move from some points, and runs some jobs besides.
    pub fn run(&mut self, points: &[NodeId], mut jobs: Vec<Job>) {
        let table = self.shared.table();
        let graph = &self.graph;
        let room = self.worlds.room(table);
        let mut wanted: Vec<NodeId> = points.iter().copied().chain(jobs.iter().map(|job| job.from)).collect();
        wanted.sort_unstable();
        wanted.dedup();
        let prepare = |&node: &NodeId| {
            let (world, work) = self.worlds.restore(table, graph, node);
            let offers =
                if points.contains(&node) { offers_at(table, graph, node, &world) } else { Vec::new() };
            (world, work, offers)
        };
        let prepared: Vec<_> =
            wanted.par_iter().with_min_len(wanted.len().div_ceil(room).max(1)).map(prepare).collect();
        let mut worlds: BTreeMap<NodeId, Arc<World>> = BTreeMap::new();
        for (&from, (world, work, offers)) in wanted.iter().zip(prepared) {
            self.work += work + 10;
            worlds.insert(from, world);
            jobs.extend(offers.into_iter().map(|offer| Job { from, script: Script::One(offer) }));
        }
        let play = |job: &Job| job.run(table, graph, &worlds[&job.from]);
        let at_least = jobs.len().div_ceil(room).max(1);
        let trails: Vec<_> =
            jobs.par_iter().with_min_len(at_least).with_max_len(at_least).map(play).collect();
        // What was cut short shows nothing.
        if (table.stop)() {
            return;
        }
        for (&node, world) in &worlds {
            self.worlds.keep(table, node, world);
        }
        for &node in points {
            self.graph.nodes[node].is_expanded = true;
        }
        let known = self.graph.nodes.len();
        for (job, trail) in jobs.iter().zip(trails) {
            self.work += trail.work;
            if self.shared.reached.add(self.shared.lore, trail.news) {
                self.quiet = 0;
            }
            if let Some((error, from, way)) = self.graph.merge(job.from, trail.steps) {
                self.note_error(error, from, &way);
            }
        }
        if self.graph.nodes.len() > known {
            self.quiet = 0;
        }
    }

    fn search_on(&mut self) {
        let width = self.width();
        let points = self.search.take(width, &self.graph, self.shared.lore);
        let repeats = self.search.take_repeats(width / 2 + 1);
        self.run(&points, repeats);
    }

    fn walk(&mut self) {
        let count = self.width().div_ceil(2);
        let before = self.work;
        let jobs = (0..count).map(|_| walk_from(&self.search, &self.graph, &mut self.rng)).collect();
        self.run(&[], jobs);
        self.quiet += self.work - before;
    }
}

fn offers_at(table: Table, graph: &Graph, node: NodeId, world: &World) -> Vec<Offer> {
    let player = Player::new(table, world);
    let mut offers = offers(&player.sim, table.lore, &player.region(), &graph.node(node).facts);
    offers.retain(|offer| !offer.is_aside && !graph.is_idle(offer));
    offers
}

/// A walk from one of a search's points: mostly one that is newer, or further on, than most.
pub fn walk_from(search: &Search, graph: &Graph, rng: &mut Rng) -> Job {
    let rivals = 1 << (2 * rng.below(4));
    let drawn: Vec<NodeId> =
        (0..rivals).map(|_| search.members[rng.below(search.members.len() as u32) as usize]).collect();
    let worth = |&node: &NodeId| {
        (!graph.node(node).is_goal, search.tier_of(node) <= Tier::Severity, graph.node(node).facts.progress())
    };
    let from = drawn.into_iter().max_by_key(worth).unwrap_or(START);
    Job { from, script: Script::Walk(4 << rng.below(4), rng.below(u32::MAX).into()) }
}
