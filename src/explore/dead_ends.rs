//! Follows suspects up: first by the plan that won before, and then by a search of their own.

use super::blame;
use super::graph::{EdgeId, NodeId};
use super::hunt::{DeadEnd, Hunt, walk_from};
use super::job::{Job, Script};
use super::moves::Move;
use super::novelty::Tier;
use super::shorten::{Shortener, Target};
use super::suspects::includes;
use crate::pilot::Phase;
use crate::sim::Purpose;

/// Ten minutes.
const LONGEST_WAIT: u32 = 18_000;

impl Hunt<'_> {
    /// Mostly, what won before a move still wins after it.
    pub fn check(&mut self) {
        let edges = self.suspects.take(self.width(), &self.graph);
        let follow = |edge: usize| {
            let edge = &self.graph.edges[edge];
            Some(Job { from: edge.to?, script: Script::Follow(self.graph.plan_from(edge.from)) })
        };
        let jobs = edges.into_iter().filter_map(follow).collect();
        self.run(&[], jobs);
    }

    pub fn probe(&mut self) {
        let lore = self.shared.lore;
        let before = self.work;
        self.suspects.open_probe(&self.graph, lore);
        let Some(mut probe) = self.suspects.probe.take() else { return };
        probe.search.catch_up(&self.graph, lore);
        if probe.search.finds > probe.last_find.1 || !probe.is_dry() {
            probe.last_find = (probe.work, probe.search.finds);
        }
        let is_known = self.graph.node(probe.root).is_dead;
        if is_known || (probe.is_dry() && probe.is_quiet()) {
            if !is_known && probe.has_doubt(&self.graph) {
                return self.suspects.give_up(&self.graph, probe.edge);
            }
            for &node in &probe.search.members {
                self.graph.nodes[node].is_dead = true;
            }
            return self.note_dead_end(probe.edge, probe.root);
        }
        let width = self.width().min(2 + probe.work as usize / 10_000);
        let plan = || Script::Follow(blame::winning_plan(&self.graph, &self.graph.edges[probe.edge]));
        let mut points = Vec::new();
        let mut jobs = Vec::new();
        if probe.is_dry() {
            for index in 0..width {
                let walk = walk_from(&probe.search, &self.graph, &mut self.rng);
                jobs.push(if index == 0 && self.rng.below(2) == 0 {
                    Job { script: plan(), ..walk }
                } else {
                    walk
                });
            }
            if !std::mem::replace(&mut probe.has_waited, true) {
                let free =
                    probe.search.members.iter().find(|&&node| self.graph.node(node).phase == Phase::Free);
                jobs.extend(
                    free.map(|&from| Job { from, script: Script::Follow(vec![Move::Wait(LONGEST_WAIT)]) }),
                );
            }
        } else {
            points = probe.search.take(width, &self.graph, lore);
            jobs = probe.search.take_repeats(width);
            let fresh =
                points.iter().find(|&&node| probe.search.tier_of(node) == Tier::Fact && node != probe.root);
            jobs.extend(fresh.map(|&from| Job { from, script: plan() }));
        }
        self.run(&points, jobs);
        probe.work += self.work - before + 100;
        self.suspects.probe = Some(probe);
    }

    fn note_dead_end(&mut self, edge: EdgeId, node: NodeId) {
        let table = self.shared.table();
        let graph = &self.graph;
        self.suspects.blame(graph, edge);
        let [before, after] =
            [graph.edges[edge].from, node].map(|own| self.worlds.restore(table, graph, own).0);
        let closer = blame::closer(table, graph, &graph.edges[edge], [&before, &after]);
        if (table.stop)() || self.dead_ends.iter().any(|own| own.after == closer && !graph.wins(own.node)) {
            return;
        }
        // One that was put down to something else may have been this all along.
        self.dead_ends.retain(|own| !includes(graph, own.edge, edge));
        let target = Target::Key(graph.node(node).facts.key());
        let way = graph.way_to(node);
        // With a clock running, another way to the same facts might leave more time.
        let shortener = if after.background.iter().flatten().any(|own| own.purpose == Purpose::Started) {
            Shortener::finished(target, way)
        } else {
            Shortener::new(target, way, graph.shortest_plan_to(node))
        };
        self.dead_ends.push(DeadEnd { after: closer, edge, node, shortener });
    }
}
