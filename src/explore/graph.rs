//! The nodes of the game that have been reached, and the moves between them.
//!
//! A node stands for every world with the same features. It keeps the input of the first such world, which replays exactly;
//! a path of edges is only a plan, which has to be played to be believed.

use super::candidates::Candidate;
use super::features::{Feature, Features};
use super::game_over::GameOverWatch;
use super::move_record::{MoveRecord, Observation, PlayedMove};
use super::moves::Move;
use crate::error::Error;
use crate::ink::Address;
use crate::pilot::{MapTile, Phase};
use crate::sim::Input;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashMap, HashSet, VecDeque};

pub type NodeId = usize;
pub type EdgeId = usize;

pub const START: NodeId = 0;
const MOST_BYTES: usize = 280 << 20;

pub struct StateNode {
    pub features: Features,
    pub spot: MapTile,
    pub phase: Phase,
    pub watch: GameOverWatch,
    /// The node from which this one was first reached, by `trajectory`.
    pub parent: NodeId,
    pub trajectory: Trajectory,
    pub has_new_ops: bool,
    /// Every candidate move has been tried from this node.
    pub is_expanded: bool,
    pub is_dead: bool,
    pub is_goal: bool,
    /// The first move of a way to the goal.
    pub onward: Option<EdgeId>,
    pub out: Vec<EdgeId>,
    into: Vec<EdgeId>,
}

#[derive(Clone, Default)]
pub struct Trajectory {
    pub moves: Vec<PlayedMove>,
    pub inputs: Vec<Input>,
}

/// Where some play has got to. Its world is the one that `trajectory` leads to from that of `parent`.
#[derive(Clone)]
pub struct Trail {
    /// The node that stands for that world, if the graph has one.
    node: Option<NodeId>,
    pub parent: NodeId,
    pub trajectory: Trajectory,
}

impl Trail {
    pub fn from(node: NodeId) -> Trail {
        Trail { node: Some(node), parent: node, trajectory: Trajectory::default() }
    }
}

pub struct Edge {
    pub from: NodeId,
    /// The node that the move led to, or `None` if a script failed.
    pub to: Option<NodeId>,
    pub played: PlayedMove,
    pub is_doubtful: bool,
    pub context: Option<u64>,
    pub odds: u32,
    pub cycle: u32,
    pub effects: Box<[Address]>,
}

#[derive(Default)]
pub struct Graph {
    pub nodes: Vec<StateNode>,
    pub edges: Vec<Edge>,
    keys: HashMap<u64, NodeId>,
    links: HashSet<(NodeId, u64, Option<NodeId>, bool)>,
    /// The contexts in which a move changed nothing and drew no random number.
    no_ops: HashSet<u64>,
    /// The edges that lead from a winning node to one that is not known to win.
    pub suspects: Vec<EdgeId>,
    bytes: usize,
}

impl Trajectory {
    pub fn extend(&mut self, more: &Trajectory) {
        self.moves.extend(&more.moves);
        self.inputs.extend(&more.inputs);
    }

    pub fn push(&mut self, played: PlayedMove, inputs: &[Input]) {
        self.moves.push(played);
        self.inputs.extend(inputs);
    }

    pub fn first_moves(&self, count: usize) -> Trajectory {
        let moves = self.moves[..count].to_vec();
        let inputs = self.inputs[..moves.iter().map(|played| played.ticks as usize).sum()].to_vec();
        Trajectory { moves, inputs }
    }

    pub fn plan(&self) -> Vec<Move> {
        self.moves.iter().map(|played| played.action).collect()
    }
}

impl Graph {
    pub fn starting_at(observation: Observation) -> Graph {
        let mut graph = Graph::default();
        graph.add_node(observation, START, Trajectory::default(), true);
        graph
    }

    pub fn node(&self, id: NodeId) -> &StateNode {
        &self.nodes[id]
    }

    pub fn find(&self, key: u64) -> Option<NodeId> {
        self.keys.get(&key).copied()
    }

    pub fn goal(&self) -> Option<NodeId> {
        self.find(0)
    }

    pub fn wins(&self, id: NodeId) -> bool {
        self.nodes[id].is_goal || self.nodes[id].onward.is_some()
    }

    /// The node that an edge leads to, or the one that it leaves if a script failed.
    pub fn node_after(&self, edge: &Edge) -> &StateNode {
        self.node(edge.to.unwrap_or(edge.from))
    }

    /// The features that an edge's move has changed.
    pub fn changes_of(&self, edge: &Edge) -> Vec<Feature> {
        self.node_after(edge).features.changes_since(&self.node(edge.from).features)
    }

    pub fn leads_to_a_win(&self, edge: EdgeId) -> bool {
        self.edges[edge].to.is_some_and(|to| self.wins(to))
    }

    /// How many moves were open to the hero at these nodes but never came off, such as a fight that was always lost.
    pub fn count_untested_moves(&self, nodes: impl Iterator<Item = NodeId>) -> usize {
        let mut moves: BTreeMap<u64, bool> = BTreeMap::new();
        let mut too_strong = HashSet::new();
        for edge in nodes.flat_map(|node| &self.nodes[node].out).map(|&edge| &self.edges[edge]) {
            let goes_on = |to: NodeId| self.nodes[to].is_goal || self.nodes[to].phase != Phase::Ended;
            // That a move has worked elsewhere says nothing of a battle, since the party there may have been stronger.
            let is_a_win = |other: &Edge| {
                other.played.lost_to.is_none() && other.played.action.id() == edge.played.action.id()
            };
            if let Some(troop) = edge.played.lost_to {
                if !self.nodes[edge.from].out.iter().any(|&other| is_a_win(&self.edges[other])) {
                    too_strong.insert(troop);
                }
            } else if edge.is_doubtful {
                moves.entry(edge.played.action.id()).or_insert(false);
            } else if !edge.played.has_failed && edge.to.is_some_and(goes_on) {
                moves.insert(edge.played.action.id(), true);
            }
        }
        moves.values().filter(|has_worked| !**has_worked).count() + too_strong.len()
    }

    pub fn is_no_op(&self, candidate: &Candidate) -> bool {
        candidate.context.is_some_and(|context| self.no_ops.contains(&context))
    }

    /// Whether the memory limit is reached. A full graph adds only the goal, and nodes that reach more of the story.
    pub fn is_full(&self) -> bool {
        self.bytes > MOST_BYTES
    }

    fn add_node(
        &mut self,
        observation: Observation,
        parent: NodeId,
        trajectory: Trajectory,
        has_new_ops: bool,
    ) -> NodeId {
        self.keys.insert(observation.key(), self.nodes.len());
        let Observation { features, spot, phase, is_goal, watch } = observation;
        self.bytes += 2 * size_of::<StateNode>()
            + 256
            + size_of_val(&*features.0)
            + size_of_val(&*trajectory.moves)
            + trajectory.inputs.len();
        self.nodes.push(StateNode {
            features,
            spot,
            phase,
            watch,
            parent,
            trajectory,
            has_new_ops,
            is_expanded: is_goal || matches!(phase, Phase::Ended | Phase::Scene),
            is_dead: false,
            is_goal,
            onward: None,
            out: Vec::new(),
            into: Vec::new(),
        });
        self.nodes.len() - 1
    }

    /// Adds some moves to a trail and to the graph, and returns any error that they ended in.
    pub fn merge(&mut self, trail: &mut Trail, steps: Vec<MoveRecord>) -> Option<Error> {
        for MoveRecord { played, log, context, is_spent, is_doubtful, key, observation } in steps {
            let from = trail.node;
            trail.trajectory.push(played, &log.inputs);
            let mut to = self.find(key).filter(|_| log.failure.is_none());
            if let Some(observation) = observation.filter(|_| to.is_none() && log.failure.is_none())
                && (!self.is_full() || observation.is_goal || log.has_new_ops)
            {
                let trajectory = std::mem::take(&mut trail.trajectory);
                trail.parent = self.add_node(observation, trail.parent, trajectory, log.has_new_ops);
                to = Some(trail.parent);
            }
            if is_spent || (to.is_some() && to == from && log.odds == 0) {
                self.no_ops.extend(context.filter(|_| !self.is_full()));
            }
            if let Some(from) =
                from.filter(|_| !self.is_full() || to.is_some_and(|to| self.nodes[to].is_goal))
            {
                let scene = log.scene_effects;
                let background = log.background_effects;
                let effects =
                    if to == Some(from) { Box::default() } else { [background, scene].concat().into() };
                self.add_edge(Edge {
                    from,
                    to,
                    played,
                    is_doubtful,
                    context,
                    odds: log.odds,
                    cycle: log.cycle,
                    effects,
                });
            }
            if log.failure.is_some() {
                return log.failure;
            }
            trail.node = to;
        }
        None
    }

    fn add_edge(&mut self, edge: Edge) {
        let id = self.edges.len();
        let from = edge.from;
        let to = edge.to;
        let is_aimless = to == Some(from)
            && matches!(edge.played.action, Move::Go(_))
            && edge.odds == 0
            && edge.effects.is_empty();
        // Walks that change nothing are countless, so they share one edge unless they fail or involve chance.
        let action =
            if is_aimless && !edge.is_doubtful && edge.cycle == 0 { 0 } else { edge.played.action.id() };
        let is_unsure = edge.is_doubtful || edge.played.lost_to.is_some();
        if !self.links.insert((from, action ^ u64::from(edge.odds), to, is_unsure)) {
            return;
        }
        self.bytes += 2 * size_of::<Edge>() + 112 + size_of_val(&*edge.effects);
        self.edges.push(edge);
        self.nodes[from].out.push(id);
        let Some(to) = to.filter(|&to| to != from) else { return };
        self.nodes[to].into.push(id);
        match (self.wins(from), self.wins(to)) {
            (false, true) => self.propagate_win(id),
            (true, false) => self.suspects.push(id),
            _ => {}
        }
    }

    fn propagate_win(&mut self, edge: EdgeId) {
        let mut waiting = VecDeque::from([edge]);
        let mut won = Vec::new();
        while let Some(edge) = waiting.pop_front() {
            let from = self.edges[edge].from;
            if !self.wins(from) {
                self.nodes[from].onward = Some(edge);
                waiting.extend(&self.nodes[from].into);
                won.push(from);
            }
        }
        let out = won.into_iter().flat_map(|node| &self.nodes[node].out);
        let open: Vec<EdgeId> =
            out.copied().filter(|&edge| self.edges[edge].to.is_some_and(|to| !self.wins(to))).collect();
        self.suspects.extend(open);
    }

    /// The input that first led to a node.
    pub fn trajectory_to(&self, mut id: NodeId) -> Trajectory {
        let mut trajectories = Vec::new();
        let mut trajectory = Trajectory::default();
        while id != START {
            trajectories.push(&self.nodes[id].trajectory);
            id = self.nodes[id].parent;
        }
        for part in trajectories.into_iter().rev() {
            trajectory.extend(part);
        }
        trajectory
    }

    /// The input that leads from the start to the end of a trail.
    pub fn trajectory_along(&self, trail: &Trail) -> Trajectory {
        let mut trajectory = self.trajectory_to(trail.parent);
        trajectory.extend(&trail.trajectory);
        trajectory
    }

    /// A plan that leads from a node that wins to the goal.
    pub fn plan_from(&self, id: NodeId) -> Vec<Move> {
        let onward = |node: Option<NodeId>| Some(&self.edges[self.nodes[node?].onward?]);
        std::iter::successors(onward(Some(id)), |edge| onward(edge.to))
            .map(|edge| edge.played.action)
            .collect()
    }

    /// The plan from the start that seems quickest.
    pub fn shortest_plan_to(&self, target: NodeId) -> Option<Vec<Move>> {
        let mut best: Vec<Option<(u64, EdgeId)>> = vec![None; self.nodes.len()];
        let mut waiting = BinaryHeap::from([Reverse((0, START))]);
        while let Some(Reverse((ticks, node))) = waiting.pop().filter(|next| next.0.1 != target) {
            if best[node].is_some_and(|(lowest, _)| lowest < ticks) {
                continue;
            }
            for &id in &self.nodes[node].out {
                let edge = &self.edges[id];
                // These moves depend on the hero's exact position and look bad in a replay, so they are a last resort.
                let is_shaky = edge.played.has_failed
                    || edge.played.lost_to.is_some()
                    || matches!(edge.played.action, Move::RandomInput(_) | Move::LoseOnPurpose(_));
                let ticks = ticks + 1 + u64::from(edge.played.ticks) + if is_shaky { 10_000 } else { 0 };
                if let Some(to) =
                    edge.to.filter(|&to| to != START && best[to].is_none_or(|(lowest, _)| ticks < lowest))
                {
                    best[to] = Some((ticks, id));
                    waiting.push(Reverse((ticks, to)));
                }
            }
        }
        let mut plan = Vec::new();
        let mut node = target;
        while node != START {
            let edge = &self.edges[best[node]?.1];
            plan.push(edge.played.action);
            node = edge.from;
        }
        plan.reverse();
        Some(plan)
    }

    /// The first edge and the moves of the interaction that ends with `edge`, such as a talk and its choices.
    pub fn interaction_of<'a>(&'a self, edge: &'a Edge) -> (&'a Edge, Vec<Move>) {
        let mut edges = self.opening_of(edge.from);
        edges.push(edge);
        (edges[0], edges.iter().map(|own| own.played.action).collect())
    }

    /// The edges that opened the dialogue which waits at a node, from where the hero was last free.
    pub fn opening_of(&self, mut id: NodeId) -> Vec<&Edge> {
        const LONGEST: usize = 16;
        let mut edges = Vec::new();
        while self.nodes[id].phase != Phase::Free
            && edges.len() < LONGEST
            && let Some(&edge) = self.nodes[id].into.first().filter(|_| id != START)
        {
            edges.push(&self.edges[edge]);
            id = self.edges[edge].from;
        }
        edges.reverse();
        edges
    }
}
