//! Tests the moves that may have led to a dead end: first with the plan that won before, then with a full search.

use super::blame;
use super::graph::{EdgeId, NodeId};
use super::moves::Move;
use super::novelty::Tier;
use super::rollout::{Rollout, RolloutPolicy};
use super::scheduler::{DeadEnd, Scheduler, walk_from};
use super::shorten::{ShortenTarget, Shortener};
use super::suspects::includes;
use crate::pilot::Phase;
use crate::sim::Purpose;

/// Ten minutes, in ticks.
const LONGEST_WAIT: u32 = 18_000;

impl Scheduler<'_> {
    /// Plays, after each suspect move, the plan that won before it. That clears most suspects cheaply.
    pub fn check(&mut self) {
        let edges = self.suspects.take(self.width(), &self.graph);
        let follow = |edge: usize| {
            let edge = &self.graph.edges[edge];
            Some(Rollout { from: edge.to?, policy: RolloutPolicy::Follow(self.graph.plan_from(edge.from)) })
        };
        let rollouts = edges.into_iter().filter_map(follow).collect();
        self.run(&[], rollouts);
    }

    pub fn probe(&mut self) {
        let analysis = self.shared.analysis;
        let before = self.work;
        self.suspects.open_probe(&self.graph, analysis);
        let Some(mut probe) = self.suspects.probe.take() else { return };
        probe.search.catch_up(&self.graph, analysis);
        if probe.search.finds > probe.last_find.1 || !probe.has_no_novelty() {
            probe.last_find = (probe.work, probe.search.finds);
        }
        let is_known = self.graph.node(probe.root).is_dead;
        if is_known || (probe.has_no_novelty() && probe.is_quiet()) {
            if !is_known && probe.has_untested_move(&self.graph) {
                return self.suspects.give_up(&self.graph, probe.edge);
            }
            for &node in &probe.search.members {
                self.graph.nodes[node].is_dead = true;
            }
            return self.note_dead_end(probe.edge, probe.root);
        }
        let width = self.width().min(2 + probe.work as usize / 10_000);
        let plan = || RolloutPolicy::Follow(blame::winning_plan(&self.graph, &self.graph.edges[probe.edge]));
        let mut nodes_to_expand = Vec::new();
        let mut rollouts = Vec::new();
        if probe.has_no_novelty() {
            for index in 0..width {
                let walk = walk_from(&probe.search, &self.graph, &mut self.rng);
                rollouts.push(if index == 0 && self.rng.below(2) == 0 {
                    Rollout { policy: plan(), ..walk }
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
            nodes_to_expand = probe.search.take(width, &self.graph, analysis);
            rollouts = probe.search.take_repeats(width);
            let fresh = nodes_to_expand
                .iter()
                .find(|&&node| probe.search.tier_of(node) == Tier::Feature && node != probe.root);
            rollouts.extend(fresh.map(|&from| Rollout { from, policy: plan() }));
        }
        self.run(&nodes_to_expand, rollouts);
        probe.work += self.work - before + 100;
        self.suspects.probe = Some(probe);
    }

    fn note_dead_end(&mut self, edge: EdgeId, node: NodeId) {
        let env = self.shared.env();
        let graph = &self.graph;
        self.suspects.blame(graph, edge);
        let [before, after] =
            [graph.edges[edge].from, node].map(|own| self.worlds.restore(env, graph, own).0);
        let closer = blame::closer(env, graph, &graph.edges[edge], [&before, &after]);
        if (env.stop)() || self.dead_ends.iter().any(|own| own.after == closer && !graph.wins(own.node)) {
            return;
        }
        // An earlier dead end may have been blamed on a move that merely included this one, so it is dropped.
        self.dead_ends.retain(|own| !includes(graph, own.edge, edge));
        let target = ShortenTarget::Key(graph.node(node).features.key());
        let trajectory = graph.trajectory_to(node);
        // A running script may be a timer, and a shorter trajectory might leave enough time to win, so this one is
        // kept.
        let shortener = if after.background.iter().flatten().any(|own| own.purpose == Purpose::Started) {
            Shortener::finished(target, trajectory)
        } else {
            Shortener::new(target, trajectory, graph.shortest_plan_to(node))
        };
        self.dead_ends.push(DeadEnd { after: closer, edge, node, shortener });
    }
}
