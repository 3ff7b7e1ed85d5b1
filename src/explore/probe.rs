//! A probe is a search for any way on from one node. It must run out of things to try before a dead end is reported.

use super::analysis::Analysis;
use super::bot::Position;
use super::graph::{Graph, NodeId, START, StateNode};
use super::moves::Move;
use super::novelty::Tier;
use super::party_features::wears_a_wanted_item;
use super::rollout::{Rollout, RolloutPolicy};
use super::scheduler::{Scheduler, walk_from};
use super::search::NoveltySearch;
use crate::pilot::Phase;

/// A probe also tries so many nodes that are not novel.
const KNOWN_TO_TRY: u64 = 400;
/// Random walks must find nothing for this many ticks, plus a quarter of the probe's work. Where chance is involved,
/// that time is multiplied by `QUIET_WITH_LUCK`.
const QUIET: u64 = 30_000;
const QUIET_WITH_LUCK: u64 = 4;
/// Ten minutes, in ticks.
const LONGEST_WAIT: u32 = 18_000;
/// The ticks that a separate probe may take: as many as the whole search has so far, within these bounds.
const LEAST_SEPARATE_WORK: u64 = 150_000;
const MOST_SEPARATE_WORK: u64 = 600_000;

pub struct Probe {
    pub root: NodeId,
    pub search: NoveltySearch,
    pub work: u64,
    /// The probe's work and its number of finds at the time of its last find.
    last_find: (u64, u64),
    has_waited: bool,
}

/// What a separate probe has made of a position.
pub enum ProbeResult {
    /// These moves lead on from it.
    Open(Vec<Move>),
    Closed,
    Unknown,
}

impl Probe {
    pub fn from(root: NodeId, graph: &Graph, analysis: &Analysis) -> Probe {
        let search = NoveltySearch::from(root, graph, analysis);
        Probe { root, search, work: 0, last_find: (0, 0), has_waited: false }
    }

    /// Takes in what has been played since the last call, and returns whether nothing is left to try.
    pub fn has_run_out(&mut self, graph: &Graph, analysis: &Analysis) -> bool {
        self.search.catch_up(graph, analysis);
        if self.search.finds > self.last_find.1 || !self.has_no_novelty() {
            self.last_find = (self.work, self.search.finds);
        }
        let (since, _) = self.last_find;
        let quiet = (QUIET + since / 4) * if self.search.has_luck { QUIET_WITH_LUCK } else { 1 };
        self.has_no_novelty() && self.work - since >= quiet
    }

    /// Whether the search has nothing left that is worth trying, so that random walks take over.
    fn has_no_novelty(&self) -> bool {
        self.search.is_exhausted()
            || (self.search.has_no_novelty() && self.search.known_tried >= KNOWN_TO_TRY)
    }

    /// Whether some move that was open to the hero never came off, such as a fight that was always lost, or taking
    /// off an item.
    pub fn has_untested_move(&self, graph: &Graph) -> bool {
        let is_wearing = |&node: &NodeId| graph.node(node).features.get(wears_a_wanted_item()) != 0;
        graph.is_full()
            || self.search.members.iter().any(is_wearing)
            || graph.count_untested_moves(self.search.members.iter().copied()) > 0
    }
}

impl Scheduler<'_> {
    /// Plays one round of a probe. `plan` is one that has won from a similar node.
    pub fn advance_probe(&mut self, probe: &mut Probe, plan: &[Move]) {
        let before = self.work;
        let width = self.width().min(2 + probe.work as usize / 10_000);
        let follow = || RolloutPolicy::Follow(plan.to_vec());
        let mut nodes_to_expand = Vec::new();
        let mut rollouts = Vec::new();
        if probe.has_no_novelty() {
            for index in 0..width {
                let walk = walk_from(&probe.search, &self.graph, &mut self.rng);
                rollouts.push(if index == 0 && self.rng.below(2) == 0 {
                    Rollout { policy: follow(), ..walk }
                } else {
                    walk
                });
            }
            if !std::mem::replace(&mut probe.has_waited, true) {
                let free =
                    probe.search.members.iter().find(|&&node| self.graph.node(node).phase == Phase::Free);
                rollouts.extend(free.map(|&from| Rollout {
                    from,
                    policy: RolloutPolicy::Follow(vec![Move::Wait(LONGEST_WAIT)]),
                }));
            }
        } else {
            nodes_to_expand = probe.search.take(width, &self.graph, self.shared.analysis);
            rollouts = probe.search.take_repeats(width);
            let fresh = nodes_to_expand
                .iter()
                .find(|&&node| probe.search.tier_of(node) == Tier::Feature && node != probe.root);
            rollouts.extend(fresh.map(|&from| Rollout { from, policy: follow() }));
        }
        self.run(&nodes_to_expand, rollouts);
        probe.work += self.work - before + 100;
    }

    /// Probes from one exact position, in a graph of its own and with no shortcuts, for a node that `is_way_on` accepts.
    pub fn probe_separately(
        &mut self,
        position: &Position,
        plan: &[Move],
        is_way_on: impl Fn(&StateNode) -> bool,
    ) -> ProbeResult {
        let env = self.shared.env();
        let analysis = self.shared.thorough;
        let seed = self.rng.below(u32::MAX).into();
        let (mut separate, _) = Scheduler::new(analysis, analysis, position, &[], seed, env.stop);
        let mut probe = Probe::from(START, &separate.graph, analysis);
        let allowance = self.work.clamp(LEAST_SEPARATE_WORK, MOST_SEPARATE_WORK);
        let mut looked_at = 0;
        let result = loop {
            let graph = &separate.graph;
            if let Some(node) = (looked_at..graph.nodes.len()).find(|&node| is_way_on(graph.node(node))) {
                break ProbeResult::Open(graph.trajectory_to(node).plan());
            }
            looked_at = graph.nodes.len();
            if probe.work > allowance || (env.stop)() {
                break ProbeResult::Unknown;
            }
            if probe.has_run_out(graph, analysis) {
                break if probe.has_untested_move(graph) {
                    ProbeResult::Unknown
                } else {
                    ProbeResult::Closed
                };
            }
            separate.advance_probe(&mut probe, plan);
        };
        self.work += separate.work;
        result
    }
}
