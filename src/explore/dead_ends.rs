//! Tests the moves that may have led to a dead end: first with the plan that won before, then with a probe.

use super::blame::{self, Blame};
use super::bot::{Bot, Position};
use super::graph::{EdgeId, NodeId, Trajectory};
use super::moves::Move;
use super::probe::{Probe, ProbeResult};
use super::rollout::{Rollout, RolloutPolicy};
use super::scheduler::Scheduler;
use super::shorten::{ShortenTarget, Shortener};
use super::suspects::includes;
use crate::sim::Purpose;

pub struct DeadEnd {
    pub blame: Blame,
    /// The move that closed the way to the goal, if it is an edge of the present graph.
    pub edge: Option<EdgeId>,
    pub shortener: Shortener,
}

impl Scheduler<'_> {
    /// The dead ends, less any from which a later walk has found a way on after all.
    pub fn standing_dead_ends(&self) -> impl Iterator<Item = &DeadEnd> {
        self.dead_ends.iter().filter(|own| !own.edge.is_some_and(|edge| self.graph.leads_to_a_win(edge)))
    }

    pub fn has_dead_end(&self, blame: &Blame) -> bool {
        self.standing_dead_ends().any(|own| own.blame.text == blame.text)
    }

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
        self.suspects.start_probe(&self.graph, analysis);
        let Some(mut active) = self.suspects.active.take() else { return };
        let plan = blame::winning_plan(&self.graph, &self.graph.edges[active.edge]);
        let probe = &mut active.probe;
        if self.graph.node(probe.root).is_dead {
            self.conclude(active.edge, probe, &plan);
        } else if !probe.has_run_out(&self.graph, analysis) {
            self.advance_probe(probe, &plan);
            self.suspects.active = Some(active);
        } else if probe.has_untested_move(&self.graph) {
            self.suspects.give_up(&self.graph, active.edge);
        } else {
            self.conclude(active.edge, probe, &plan);
        }
    }

    /// Reports the edge after which a probe has found no way on. `plan` won before it.
    fn conclude(&mut self, edge: EdgeId, probe: &Probe, plan: &[Move]) {
        let env = self.shared.env();
        let from = self.graph.edges[edge].from;
        let before = self.worlds.position(env, &self.graph, from);
        let (after, trajectory, last) = self.replay_edge(edge, probe.root, &before);
        let blame = blame::find_cause(env, &self.graph, &self.graph.edges[edge], [&before, &after]);
        if self.must_stop() {
            return;
        }
        let is_new = !self.has_dead_end(&blame);
        // With shortcuts, a node may stand for a world that has less left in it than this one, such as no foe to loot.
        if is_new && !self.shared.analysis.is_thorough {
            match self.probe_separately(&after, plan, |node| node.is_goal) {
                ProbeResult::Open(way) => {
                    self.run(&[], vec![Rollout { from: probe.root, policy: RolloutPolicy::Retrace(way) }]);
                    if !self.graph.wins(probe.root) {
                        self.suspects.give_up(&self.graph, edge);
                    }
                    return;
                }
                // With shortcuts, a party that only needs more levels or money looks stuck.
                ProbeResult::Unknown if self.shared.analysis.party.may_need_to_grind() => {
                    return self.suspects.give_up(&self.graph, edge);
                }
                ProbeResult::Unknown | ProbeResult::Closed => {}
            }
        }
        if self.must_stop() {
            return;
        }
        for &node in &probe.search.members {
            self.graph.nodes[node].is_dead = true;
        }
        self.suspects.blame(&self.graph, edge);
        if is_new {
            // An earlier dead end may have been blamed on a move that merely included this one, so it is dropped.
            self.dead_ends.retain(|own| !own.edge.is_some_and(|own| includes(&self.graph, own, edge)));
            let alternative =
                last.and_then(|last| Some([self.graph.shortest_plan_to(from)?, vec![last]].concat()));
            let shortener = self.dead_end_shortener(&after, trajectory, last, alternative);
            self.dead_ends.push(DeadEnd { blame, edge: Some(edge), shortener });
        }
    }

    /// The position after an edge, the way there, and the edge's move if that way ends with it. It does unless the
    /// move depends on luck or timing, in which case the way is the one by which `node` was first reached.
    fn replay_edge(
        &self,
        edge: EdgeId,
        node: NodeId,
        before: &Position,
    ) -> (Position, Trajectory, Option<Move>) {
        let env = self.shared.env();
        let edge = &self.graph.edges[edge];
        let mut bot = Bot::at(env, before);
        let (played, _) = bot.make_with_new_log(edge.played.action);
        if bot.log.failure.is_some() || bot.features() != self.graph.node(node).features {
            return (self.worlds.position(env, &self.graph, node), self.graph.trajectory_to(node), None);
        }
        let mut trajectory = self.graph.trajectory_to(edge.from);
        trajectory.push(played, &bot.log.inputs);
        (bot.position(), trajectory, Some(played.action))
    }

    /// Makes a shortener that keeps both the dead state `after` and the `last` move, which led to it.
    pub fn dead_end_shortener(
        &self,
        after: &Position,
        trajectory: Trajectory,
        last: Option<Move>,
        alternative: Option<Vec<Move>>,
    ) -> Shortener {
        let target = ShortenTarget::DeadEnd { key: Bot::at(self.shared.env(), after).exact_key(), last };
        // A running script may be a timer, and a shorter trajectory might leave enough time to win, so this one is
        // kept.
        if after.world.background.iter().flatten().any(|own| own.purpose == Purpose::Started) {
            Shortener::finished(target, trajectory)
        } else {
            Shortener::new(target, trajectory, alternative)
        }
    }
}
