//! A search of all that can follow from one point, the newest first.

use super::facts::{self, PLACE};
use super::graph::{Edge, Graph, NodeId};
use super::job::{Job, Script};
use super::lore::Lore;
use super::moves::Move;
use super::novelty::{Novelty, Tier};
use crate::math::Hasher;
use crate::pilot::Phase;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet, VecDeque};

/// Each tier's share of the points that are tried, so that none is starved by another that is endless.
const SHARES: [u64; 6] = [24, 12, 6, 4, 3, 1];
/// Choices in a row that are followed up for the sake of the point that led to them.
const LONGEST_DIALOGUE: u8 = 12;
/// Luck of one in N is tried so many times N, which misses it once in 160,000.
const TRIES: u32 = 12;
const MOST_TRIES: u32 = 12_000;
/// How far one job drives a counter.
const GRIND: u32 = 48;

pub struct Search {
    /// The points that it has come to, in order, and the tier of each and the choices that have led there.
    pub members: Vec<NodeId>,
    tiers: HashMap<NodeId, (Tier, u8)>,
    /// The best tier of each set of facts, wherever the hero is.
    stories: HashMap<u64, Tier>,
    queues: [Queue; 6],
    taken: [u64; 6],
    novelty: Novelty,
    /// The graph's edges up to here have been looked at.
    cursor: usize,
    repeats: VecDeque<Job>,
    repeated: HashSet<u64>,
    /// How many points it has found that are new in any way, and how many that are not it has tried.
    pub finds: u64,
    pub known_tried: u64,
    pub has_luck: bool,
}

/// Mostly gives the point that is furthest on; but every third time, the one that has waited longest.
#[derive(Default)]
struct Queue {
    ranked: BinaryHeap<(i64, Reverse<usize>)>,
    /// Each is `None` once it has been given.
    nodes: Vec<Option<NodeId>>,
    oldest: usize,
    given: usize,
}

impl Queue {
    fn is_empty(&self) -> bool {
        self.given == self.nodes.len()
    }

    fn push(&mut self, rank: i64, node: NodeId) {
        self.ranked.push((rank, Reverse(self.nodes.len())));
        self.nodes.push(Some(node));
    }

    fn pop(&mut self) -> Option<NodeId> {
        loop {
            let mut index = self.oldest;
            if self.given % 3 == 2 {
                self.oldest += 1;
            } else {
                index = self.ranked.pop()?.1.0;
            }
            if let Some(node) = self.nodes.get_mut(index)?.take() {
                self.given += 1;
                return Some(node);
            }
        }
    }
}

impl Search {
    pub fn from(root: NodeId, graph: &Graph, lore: &Lore) -> Search {
        let mut search = Search {
            members: vec![root],
            tiers: HashMap::from([(root, (Tier::Fact, 0))]),
            stories: HashMap::from([(graph.node(root).facts.digest(|slot| slot < PLACE), Tier::Fact)]),
            queues: Default::default(),
            taken: [0; 6],
            novelty: Novelty::new(lore, graph.node(root)),
            cursor: graph.edges.len(),
            repeats: VecDeque::new(),
            repeated: HashSet::new(),
            finds: 0,
            known_tried: 0,
            has_luck: false,
        };
        search.queues[0].push(0, root);
        search
    }

    /// Nothing that is new in any way is left to try.
    pub fn is_dry(&self) -> bool {
        self.repeats.is_empty() && self.queues[..Tier::Known as usize].iter().all(Queue::is_empty)
    }

    pub fn is_exhausted(&self) -> bool {
        self.is_dry() && self.queues[Tier::Known as usize].is_empty()
    }

    pub fn tier_of(&self, node: NodeId) -> Tier {
        self.tiers.get(&node).map_or(Tier::Known, |own| own.0)
    }

    pub fn catch_up(&mut self, graph: &Graph, lore: &Lore) {
        while let Some(edge) = graph.edges.get(self.cursor) {
            self.cursor += 1;
            self.cross(edge, graph, lore);
        }
    }

    /// Up to so many points whose moves are yet to be tried. It goes through those that others have tried at no cost.
    pub fn take(&mut self, most: usize, graph: &Graph, lore: &Lore) -> Vec<NodeId> {
        let mut nodes = Vec::new();
        let mut passed = 0;
        while nodes.len() < most && passed < 64 * most {
            let due = |tier: &usize| self.taken[*tier] * SHARES[0] / SHARES[*tier];
            let Some(tier) = (0..SHARES.len()).filter(|&tier| !self.queues[tier].is_empty()).min_by_key(due)
            else {
                break;
            };
            let Some(node) = self.queues[tier].pop() else { break };
            for &edge in &graph.node(node).out {
                self.cross(&graph.edges[edge], graph, lore);
            }
            if tier == Tier::Known as usize {
                self.known_tried += 1;
            }
            passed += 1;
            if !graph.node(node).is_expanded {
                self.taken[tier] += 1;
                nodes.push(node);
            }
        }
        // A tier that has been empty has no claim to make up for it.
        if self.taken.iter().sum::<u64>() > 2 * SHARES.iter().sum::<u64>() {
            self.taken = [0; 6];
        }
        nodes
    }

    /// These are long, so they wait while there is something quite new to try.
    pub fn take_repeats(&mut self, most: usize) -> Vec<Job> {
        if !self.queues[Tier::Fact as usize].is_empty() {
            return Vec::new();
        }
        self.repeats.drain(..most.min(self.repeats.len())).collect()
    }

    fn cross(&mut self, edge: &Edge, graph: &Graph, lore: &Lore) {
        let Some(&(from_tier, choices)) = self.tiers.get(&edge.from) else { return };
        if edge.odds > 0 || edge.cycle > 0 {
            self.has_luck |= edge.odds > 0;
            self.try_again(edge, graph);
        }
        let Some(to) = edge.to.filter(|to| !self.tiers.contains_key(to)) else { return };
        let node = graph.node(to);
        let verdict = self.novelty.judge(lore, node, &graph.node(edge.from).facts);
        let mut tier = if node.has_new_steps { Tier::Fact } else { verdict.tier };
        // What is new is carried to every place, and a dialogue is seen through.
        let story = self.stories.entry(node.facts.digest(|slot| slot < PLACE)).or_insert(tier);
        tier = tier.min(match *story {
            Tier::Fact | Tier::Severity | Tier::Context => Tier::Context,
            Tier::Count | Tier::Pair => Tier::Pair,
            Tier::Known => Tier::Known,
        });
        let choices = if node.phase == Phase::Free { 0 } else { choices.saturating_add(1) };
        if (1..=LONGEST_DIALOGUE).contains(&choices) {
            tier = tier.min(from_tier.max(if choices > 2 { Tier::Context } else { Tier::Fact }));
        }
        self.tiers.insert(to, (tier, choices));
        self.members.push(to);
        if node.is_dead && self.members[0] != super::graph::START {
            return;
        }
        if tier < Tier::Known {
            self.finds += 1;
        }
        let rank = match verdict.counter {
            Some((_, turns)) if tier == Tier::Count => -i64::from(turns),
            _ => node.facts.progress().into(),
        };
        self.queues[tier as usize].push(rank, to);
        if let Some((slot, turns)) =
            verdict.counter.filter(|own| facts::is_of_story(own.0) && verdict.tier == Tier::Count)
        {
            self.grind(edge, graph, Hasher::default().number(slot).number((turns / GRIND).into()));
        }
    }

    /// The moves that make up an edge's errand, and the point from which they begin.
    fn errand_of<'g>(edge: &'g Edge, graph: &'g Graph) -> Option<(&'g Edge, Vec<Move>)> {
        let mut edges = graph.opening_of(edge.from);
        edges.push(edge);
        let mut plan: Vec<Move> = edges.iter().map(|own| own.made.action).collect();
        match plan[0] {
            Move::Fidget(_) | Move::Push(..) | Move::Succumb(_) => return None,
            Move::Go(_) | Move::Slide(..) => plan.insert(0, Move::Go(graph.node(edges[0].from).spot)),
            _ => {}
        }
        Some((edges[0], plan))
    }

    /// What turns on luck or on a sequence is done over and over.
    fn try_again(&mut self, edge: &Edge, graph: &Graph) {
        let Some((first, plan)) = Search::errand_of(edge, graph) else { return };
        let circumstance = first.context.unwrap_or(graph.node(first.from).facts.progress().into());
        let is_offered =
            first.context.is_some() || matches!(first.made.action, Move::Go(_) | Move::Fight { .. });
        let what = edge.made.action.id() ^ u64::from(edge.odds.min(MOST_TRIES).checked_ilog2().unwrap_or(0));
        // A stroll has countless ends, so all on one map count as one.
        let what = if let Move::Go((map, _)) = edge.made.action {
            graph.node(edge.to.unwrap_or(edge.from)).facts.get(PLACE) ^ map as u64
        } else {
            what
        };
        let tag = Hasher::default().number(what).number(if edge.odds > 0 { circumstance } else { 0 });
        if is_offered && self.repeated.insert(tag.finish()) {
            let times = edge.odds.saturating_mul(TRIES).min(MOST_TRIES).max(edge.cycle + 1);
            self.repeats.push_back(Job { from: first.from, script: Script::Repeat(plan, times) });
        }
    }

    /// So is what has driven a counter on.
    fn grind(&mut self, edge: &Edge, graph: &Graph, tag: Hasher) {
        if let (Some((_, plan)), Some(to)) = (Search::errand_of(edge, graph), edge.to)
            && self.repeated.insert(tag.number(edge.made.action.id()).finish())
        {
            self.repeats.push_back(Job { from: to, script: Script::Repeat(plan, GRIND) });
        }
    }
}
