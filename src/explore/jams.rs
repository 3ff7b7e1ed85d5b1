//! Jams blocks on purpose, and reports a push that shuts the hero in.
//!
//! A hero who can neither win nor leave the map is at a dead end whatever the rest of the game holds, so this does not
//! wait until the goal has been found. Other jams become nodes of the graph, and are suspects like any other.

use super::blame::Blame;
use super::bot::{Bot, Position};
use super::dead_ends::DeadEnd;
use super::features::REGION;
use super::graph::{Graph, NodeId, Trajectory};
use super::moves::Move;
use super::probe::ProbeResult;
use super::push_plans::jamming_plans;
use super::rollout::{PlanFollower, Rollout, RolloutPolicy};
use super::scheduler::Scheduler;
use crate::pilot::MapTile;
use crate::sim::Who;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// A block is jammed from at most so many regions, such as before and after a gate has opened.
const MOST_REGIONS: usize = 3;
/// The overhead of planning for one block, counted as so many ticks.
const WORK_OF_PLANNING: u64 = 2000;

/// The blocks that wait to be jammed, and the plans that wait to be played.
#[derive(Default)]
pub struct Jams {
    /// The ids of the regions from which each block has been met.
    regions: BTreeMap<Who, BTreeSet<u64>>,
    blocks: VecDeque<(NodeId, Who)>,
    plans: VecDeque<(NodeId, Vec<Move>)>,
    /// Where a block has been found to shut the hero in. Another block on the same tile is the same fault.
    plugged: BTreeSet<MapTile>,
    pub tried: usize,
}

impl Jams {
    /// Notes that a block can be pushed at a node.
    pub fn meet(&mut self, graph: &Graph, node: NodeId, block: Who) {
        let regions = self.regions.entry(block).or_default();
        if regions.len() < MOST_REGIONS && regions.insert(graph.node(node).features.get(REGION)) {
            self.blocks.push_back((node, block));
        }
    }

    pub fn has_waiting(&self) -> bool {
        !self.blocks.is_empty() || !self.plans.is_empty()
    }
}

impl Scheduler<'_> {
    /// Plays one plan, or makes those of the next block.
    pub fn jam_a_block(&mut self) {
        let env = self.shared.env();
        if let Some((node, plan)) = self.jams.plans.pop_front() {
            let Some(&Move::Push(block, _)) = plan.last() else { return };
            if !self.graph.node(node).is_dead && !self.suspects.is_block_blamed(block) {
                self.jams.tried += 1;
                self.play_jam(node, &plan);
                self.run(&[], vec![Rollout { from: node, policy: RolloutPolicy::Retrace(plan) }]);
            }
        } else if let Some((node, block)) = self.jams.blocks.pop_front() {
            let bot = Bot::at(env, &self.worlds.position(env, &self.graph, node));
            let plans = jamming_plans(&bot.sim, &bot.region(), block);
            self.jams.plans.extend(plans.into_iter().map(|plan| (node, plan)));
            self.work += WORK_OF_PLANNING;
        }
    }

    /// Plays a plan, and reports the push, if any, after which the hero is shut in.
    fn play_jam(&mut self, node: NodeId, plan: &[Move]) {
        let (positions, played) = self.play_out(node, plan);
        let Some(fatal) = self.find_fatal_move(&positions) else { return };
        let action = played.moves[fatal].action;
        let Move::Push(block, dir) = action else { return };
        let after = &positions[fatal + 1];
        let Some(id) = after.world.here.characters.find(block) else { return };
        let blame = Blame::of_push(self.shared.analysis, block, dir, &after.world);
        let spot = (after.world.current, after.world.here.characters.body(id).tile);
        if self.suspects.is_block_blamed(block)
            || self.has_dead_end(&blame)
            || !self.jams.plugged.insert(spot)
        {
            return;
        }
        self.suspects.blame_block(block);
        let mut trajectory = self.graph.trajectory_to(node);
        let last_moves = played.first_moves(fatal + 1);
        trajectory.extend(&last_moves);
        let alternative = self.graph.shortest_plan_to(node).map(|way| [way, last_moves.plan()].concat());
        let shortener = self.dead_end_shortener(after, trajectory, Some(action), alternative);
        self.dead_ends.push(DeadEnd { blame, edge: None, shortener });
    }

    /// Plays a plan for as long as it stays on the map, and gives the positions before and after each move.
    fn play_out(&mut self, node: NodeId, plan: &[Move]) -> (Vec<Position>, Trajectory) {
        let env = self.shared.env();
        let mut positions = vec![self.worlds.position(env, &self.graph, node)];
        let mut played = Trajectory::default();
        let mut bot = Bot::at(env, &positions[0]);
        let mut follower = PlanFollower::new(plan);
        while follower.failures == 0
            && let Some(action) = follower.next_move(&bot)
        {
            let (own, outcome) = bot.make_with_new_log(action);
            follower.note(outcome);
            if bot.is_over() || bot.sim.world.current != positions[0].world.current {
                break;
            }
            played.push(own, &bot.log.inputs);
            positions.push(bot.position());
        }
        self.work += bot.work;
        (positions, played)
    }

    /// If the last position shuts the hero in, finds by bisection the last one that does not.
    fn find_fatal_move(&mut self, positions: &[Position]) -> Option<usize> {
        let map = positions[0].world.current;
        let mut is_closed = |index: usize| match self
            .probe_separately(&positions[index], &[], |node| node.is_goal || node.spot.0 != map)
        {
            ProbeResult::Open(_) => Some(false),
            ProbeResult::Closed => Some(true),
            ProbeResult::Unknown => None,
        };
        let mut closed = positions.len() - 1;
        if closed == 0 || !is_closed(closed)? || is_closed(0)? {
            return None;
        }
        let mut open = 0;
        while closed - open > 1 {
            let middle = open.midpoint(closed);
            if is_closed(middle)? {
                closed = middle;
            } else {
                open = middle;
            }
        }
        Some(open)
    }
}
