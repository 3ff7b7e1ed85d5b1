//! The points of the game that have been reached, and the moves between them.
//!
//! A point stands for every world with the same facts. It keeps the input of the first such world, which replays exactly;
//! a path of edges is only a plan, which has to be played to be believed.

use super::facts::Facts;
use super::moves::Move;
use super::offers::Offer;
use super::step::{Made, Sight, Step};
use crate::error::Error;
use crate::ink::Address;
use crate::pilot::{Phase, Spot};
use crate::sim::Input;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet, VecDeque};

pub type NodeId = usize;
pub type EdgeId = usize;

pub const START: NodeId = 0;
const MOST_BYTES: usize = 280 << 20;

pub struct Node {
    pub facts: Facts,
    pub spot: Spot,
    pub phase: Phase,
    /// How it was first reached.
    pub parent: NodeId,
    pub way: Way,
    pub has_new_steps: bool,
    /// All its moves have been tried.
    pub is_expanded: bool,
    pub is_dead: bool,
    pub is_goal: bool,
    /// The first move of a way to the goal.
    pub onward: Option<EdgeId>,
    pub out: Vec<EdgeId>,
    into: Vec<EdgeId>,
}

#[derive(Clone, Default)]
pub struct Way {
    pub moves: Vec<Made>,
    pub inputs: Vec<Input>,
}

pub struct Edge {
    pub from: NodeId,
    /// `None` if a script failed.
    pub to: Option<NodeId>,
    pub made: Made,
    pub is_doubtful: bool,
    pub context: Option<u64>,
    pub odds: u32,
    pub cycle: u32,
    pub effects: Box<[Address]>,
}

#[derive(Default)]
pub struct Graph {
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    keys: HashMap<u64, NodeId>,
    links: HashSet<(NodeId, u64, Option<NodeId>, bool)>,
    /// The contexts in which a move has changed nothing, and has not turned on luck.
    idle: HashSet<u64>,
    /// Edges from a point that is known to win, to one that was not.
    pub suspects: Vec<EdgeId>,
    bytes: usize,
}

impl Way {
    pub fn extend(&mut self, more: &Way) {
        self.moves.extend(&more.moves);
        self.inputs.extend(&more.inputs);
    }

    pub fn plan(&self) -> Vec<Move> {
        self.moves.iter().map(|made| made.action).collect()
    }
}

impl Graph {
    pub fn starting_at(sight: Sight) -> Graph {
        let mut graph = Graph::default();
        graph.add_node(sight, START, Way::default(), true);
        graph
    }

    pub fn node(&self, id: NodeId) -> &Node {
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

    pub fn is_idle(&self, offer: &Offer) -> bool {
        offer.context.is_some_and(|context| self.idle.contains(&context))
    }

    /// From now on it takes only points that are the goal, or that reach more of the story.
    pub fn is_full(&self) -> bool {
        self.bytes > MOST_BYTES
    }

    fn add_node(&mut self, sight: Sight, parent: NodeId, way: Way, has_new_steps: bool) -> NodeId {
        self.keys.insert(sight.key(), self.nodes.len());
        let Sight { facts, spot, phase, is_goal } = sight;
        self.bytes += 2 * size_of::<Node>()
            + 256
            + size_of_val(&*facts.0)
            + size_of_val(&*way.moves)
            + way.inputs.len();
        let out = Vec::new();
        let into = Vec::new();
        let is_expanded = is_goal || matches!(phase, Phase::Ended | Phase::Scene);
        let is_dead = false;
        let onward = None;
        self.nodes.push(Node {
            facts,
            spot,
            phase,
            parent,
            way,
            has_new_steps,
            is_expanded,
            is_dead,
            is_goal,
            onward,
            out,
            into,
        });
        self.nodes.len() - 1
    }

    /// Takes in what a job has played. If that ended in an error, gives it with the way there.
    pub fn merge(&mut self, start: NodeId, steps: Vec<Step>) -> Option<(Error, NodeId, Way)> {
        let mut from = Some(start);
        let mut parent = start;
        let mut way = Way::default();
        for Step { made, log, context, is_spent, is_doubtful, key, sight } in steps {
            way.moves.push(made);
            way.inputs.extend(log.inputs);
            let mut to = self.find(key).filter(|_| log.failure.is_none());
            if let Some(sight) = sight.filter(|_| to.is_none() && log.failure.is_none())
                && (!self.is_full() || sight.is_goal || log.has_new_steps)
            {
                parent = self.add_node(sight, parent, way.clone(), log.has_new_steps);
                way = Way::default();
                to = Some(parent);
            }
            if is_spent || (to.is_some() && to == from && log.odds == 0) {
                self.idle.extend(context.filter(|_| !self.is_full()));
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
                    made,
                    is_doubtful,
                    context,
                    odds: log.odds,
                    cycle: log.cycle,
                    effects,
                });
            }
            if let Some(error) = log.failure {
                return Some((error, parent, way));
            }
            from = to;
        }
        None
    }

    fn add_edge(&mut self, edge: Edge) {
        let id = self.edges.len();
        let from = edge.from;
        let to = edge.to;
        let is_aimless = to == Some(from)
            && matches!(edge.made.action, Move::Go(_))
            && edge.odds == 0
            && edge.effects.is_empty();
        // Strolls are countless, and only those that fail or bring luck into play say anything.
        let action =
            if is_aimless && !edge.is_doubtful && edge.cycle == 0 { 0 } else { edge.made.action.id() };
        if !self.links.insert((from, action ^ u64::from(edge.odds), to, edge.is_doubtful)) {
            return;
        }
        self.bytes += 2 * size_of::<Edge>() + 112 + size_of_val(&*edge.effects);
        self.edges.push(edge);
        self.nodes[from].out.push(id);
        let Some(to) = to.filter(|&to| to != from) else { return };
        self.nodes[to].into.push(id);
        match (self.wins(from), self.wins(to)) {
            (false, true) => self.spread_win(id),
            (true, false) => self.suspects.push(id),
            _ => {}
        }
    }

    fn spread_win(&mut self, edge: EdgeId) {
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

    /// The input that first led to a point.
    pub fn way_to(&self, mut id: NodeId) -> Way {
        let mut ways = Vec::new();
        let mut way = Way::default();
        while id != START {
            ways.push(&self.nodes[id].way);
            id = self.nodes[id].parent;
        }
        for own in ways.into_iter().rev() {
            way.extend(own);
        }
        way
    }

    /// A plan that leads from a point that wins to the goal.
    pub fn plan_from(&self, id: NodeId) -> Vec<Move> {
        let onward = |node: Option<NodeId>| Some(&self.edges[self.nodes[node?].onward?]);
        std::iter::successors(onward(Some(id)), |edge| onward(edge.to)).map(|edge| edge.made.action).collect()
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
                // These turn on just where the hero stands, and are no pleasure to watch.
                let is_shaky =
                    edge.made.has_failed || matches!(edge.made.action, Move::Fidget(_) | Move::Succumb(_));
                let ticks = ticks + 1 + u64::from(edge.made.ticks) + if is_shaky { 10_000 } else { 0 };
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
            plan.push(edge.made.action);
            node = edge.from;
        }
        plan.reverse();
        Some(plan)
    }

    /// The edges that opened the dialogue which waits at a point, from where the hero was last free.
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
