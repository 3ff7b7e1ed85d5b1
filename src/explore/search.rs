//! A best-first search of all that can follow from one node, which expands the most novel nodes first.

use super::analysis::Analysis;
use super::features::{self, REGION};
use super::graph::{Edge, Graph, NodeId};
use super::moves::Move;
use super::novelty::{Novelty, Tier};
use super::rollout::{Rollout, RolloutPolicy};
use crate::math::Hasher;
use crate::pilot::Phase;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet, VecDeque};

/// Each tier's share of the nodes that are tried, so that none is starved by another that is endless.
const SHARES: [u64; 6] = [24, 12, 6, 4, 3, 1];
/// Up to this many choices in a row inherit the tier of the node that opened the dialogue.
const LONGEST_DIALOGUE: u8 = 12;
/// A chance of one in N is tried this many times N, which misses it about once in 160,000 searches.
const TRIES: u32 = 12;
const MOST_TRIES: u32 = 12_000;
/// How many times one rollout repeats a move that raises a counter.
const COUNTER_REPEATS: u32 = 48;

pub struct NoveltySearch {
    /// The nodes that the search has reached, in order. `tiers` has the tier of each, and the number of choices in a
    /// row that led to it.
    pub members: Vec<NodeId>,
    tiers: HashMap<NodeId, (Tier, u8)>,
    /// The best tier of each set of features, wherever the hero is.
    stories: HashMap<u64, Tier>,
    queues: [Queue; 6],
    taken: [u64; 6],
    novelty: Novelty,
    /// The graph's edges up to here have been looked at.
    cursor: usize,
    repeats: VecDeque<Rollout>,
    repeated: HashSet<u64>,
    /// For each troop, how often it has beaten the party, and the most progress from which it was taken on again.
    losses: HashMap<usize, (u32, u32)>,
    /// `finds` counts the novel nodes found, and `known_tried` the nodes that were tried although they are not novel.
    pub finds: u64,
    pub known_tried: u64,
    pub has_luck: bool,
}

/// A queue that gives the node with the most progress, except that every third pop gives the oldest, so that none
/// starves.
#[derive(Default)]
struct Queue {
    ranked: BinaryHeap<(i64, Reverse<usize>)>,
    /// An entry becomes `None` once it has been popped.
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

impl NoveltySearch {
    pub fn from(root: NodeId, graph: &Graph, analysis: &Analysis) -> NoveltySearch {
        let mut search = NoveltySearch {
            members: vec![root],
            tiers: HashMap::from([(root, (Tier::Feature, 0))]),
            stories: HashMap::from([(
                graph.node(root).features.digest(|feature_id| feature_id < REGION),
                Tier::Feature,
            )]),
            queues: Default::default(),
            taken: [0; 6],
            novelty: Novelty::new(analysis, graph.node(root)),
            cursor: graph.edges.len(),
            repeats: VecDeque::new(),
            repeated: HashSet::new(),
            losses: HashMap::new(),
            finds: 0,
            known_tried: 0,
            has_luck: false,
        };
        search.queues[0].push(0, root);
        search
    }

    /// Whether every novel node has been tried.
    pub fn has_no_novelty(&self) -> bool {
        self.repeats.is_empty() && self.queues[..Tier::Known as usize].iter().all(Queue::is_empty)
    }

    pub fn has_repeats(&self) -> bool {
        !self.repeats.is_empty()
    }

    pub fn is_exhausted(&self) -> bool {
        self.has_no_novelty() && self.queues[Tier::Known as usize].is_empty()
    }

    pub fn tier_of(&self, node: NodeId) -> Tier {
        self.tiers.get(&node).map_or(Tier::Known, |own| own.0)
    }

    pub fn catch_up(&mut self, graph: &Graph, analysis: &Analysis) {
        while let Some(edge) = graph.edges.get(self.cursor) {
            self.cursor += 1;
            self.visit_edge(edge, graph, analysis);
        }
    }

    /// Takes up to `most` nodes to expand. Nodes that another search has expanded are followed without playing them
    /// again.
    pub fn take(&mut self, most: usize, graph: &Graph, analysis: &Analysis) -> Vec<NodeId> {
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
                self.visit_edge(&graph.edges[edge], graph, analysis);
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
        // The counts are reset now and then, so that a tier that was empty for long cannot take every turn afterwards.
        if self.taken.iter().sum::<u64>() > 2 * SHARES.iter().sum::<u64>() {
            self.taken = [0; 6];
        }
        nodes
    }

    /// Takes rollouts that repeat a move. They are long, so they wait until the best tier is empty.
    pub fn take_repeats(&mut self, most: usize) -> Vec<Rollout> {
        if !self.queues[Tier::Feature as usize].is_empty() {
            return Vec::new();
        }
        self.repeats.drain(..most.min(self.repeats.len())).collect()
    }

    fn visit_edge(&mut self, edge: &Edge, graph: &Graph, analysis: &Analysis) {
        let Some(&(from_tier, choices)) = self.tiers.get(&edge.from) else { return };
        if edge.odds > 0 || edge.cycle > 0 {
            self.has_luck |= edge.odds > 0;
            self.repeat_for_chance(edge, graph);
        }
        if let Some(troop) = edge.played.lost_to {
            self.retry_battle(troop, edge, graph);
        }
        let Some(to) = edge.to.filter(|to| !self.tiers.contains_key(to)) else { return };
        let node = graph.node(to);
        let rating = self.novelty.rate(analysis, node, &graph.node(edge.from).features);
        let mut tier = if node.has_new_ops { Tier::Feature } else { rating.tier };
        // A novel story state stays novel in every region that the hero takes it to, and a dialogue is followed to its
        // end.
        let story =
            self.stories.entry(node.features.digest(|feature_id| feature_id < REGION)).or_insert(tier);
        tier = tier.min(match *story {
            Tier::Feature | Tier::Progress | Tier::Context => Tier::Context,
            Tier::Count | Tier::Pair => Tier::Pair,
            Tier::Known => Tier::Known,
        });
        let choices = if node.phase == Phase::Free { 0 } else { choices.saturating_add(1) };
        if (1..=LONGEST_DIALOGUE).contains(&choices) {
            tier = tier.min(from_tier.max(if choices > 2 { Tier::Context } else { Tier::Feature }));
        }
        self.tiers.insert(to, (tier, choices));
        self.members.push(to);
        if node.is_dead && self.members[0] != super::graph::START {
            return;
        }
        if tier < Tier::Known {
            self.finds += 1;
        }
        let rank = match rating.counter {
            Some((_, turns)) if tier == Tier::Count => -i64::from(turns),
            _ => node.features.progress().into(),
        };
        self.queues[tier as usize].push(rank, to);
        if let Some((feature_id, turns)) =
            rating.counter.filter(|own| features::is_story_feature(own.0) && rating.tier == Tier::Count)
        {
            self.repeat_for_counter(
                edge,
                graph,
                Hasher::default().number(feature_id).number((turns / COUNTER_REPEATS).into()),
            );
        }
    }

    /// The first edge of the interaction that ends with `edge`, and a plan that plays it again, if that is of any use.
    fn plan_to_repeat<'g>(edge: &'g Edge, graph: &'g Graph) -> Option<(&'g Edge, Vec<Move>)> {
        let (first, mut plan) = graph.interaction_of(edge);
        match plan[0] {
            Move::RandomInput(_)
            | Move::Push(..)
            | Move::LoseOnPurpose(_)
            | Move::Refit
            | Move::Train
            | Move::Earn(_) => return None,
            Move::Go(_) | Move::Slide(..) => plan.insert(0, Move::Go(graph.node(first.from).spot)),
            _ => {}
        }
        Some((first, plan))
    }

    /// Queues a retry of a lost battle. It is costly, so it is for a loss further on than any before, and ever more rarely
    /// for the others.
    fn retry_battle(&mut self, troop: usize, edge: &Edge, graph: &Graph) {
        let (&Edge { from, .. }, plan) = graph.interaction_of(edge);
        if matches!(
            plan[0],
            Move::RandomInput(_) | Move::Wait(_) | Move::SeekBattle(_) | Move::Train | Move::Refit
        ) {
            return;
        }
        let progress = graph.node(from).features.progress();
        let (losses, furthest) = self.losses.entry(troop).or_default();
        *losses += 1;
        if losses.is_power_of_two() || progress > *furthest {
            *furthest = progress.max(*furthest);
            self.repeats.push_front(Rollout { from, policy: RolloutPolicy::Retry(plan) });
        }
    }

    /// Queues repeats of an interaction whose result depends on chance or on a sequence.
    fn repeat_for_chance(&mut self, edge: &Edge, graph: &Graph) {
        let Some((first, plan)) = NoveltySearch::plan_to_repeat(edge, graph) else { return };
        let circumstance = first.context.unwrap_or(graph.node(first.from).features.progress().into());
        let is_candidate = first.context.is_some()
            || matches!(first.played.action, Move::Go(_) | Move::Fight { .. } | Move::SeekBattle(_));
        let what =
            edge.played.action.id() ^ u64::from(edge.odds.min(MOST_TRIES).checked_ilog2().unwrap_or(0));
        // A walk can end on countless tiles, so all walks to one region count as the same interaction.
        let what = if let Move::Go((map, _)) = edge.played.action {
            graph.node_after(edge).features.get(REGION) ^ map as u64
        } else {
            what
        };
        let tag = Hasher::default().number(what).number(if edge.odds > 0 { circumstance } else { 0 });
        if is_candidate && self.repeated.insert(tag.finish()) {
            let times = edge.odds.saturating_mul(TRIES).min(MOST_TRIES).max(edge.cycle + 1);
            self.repeats.push_back(Rollout { from: first.from, policy: RolloutPolicy::Repeat(plan, times) });
        }
    }

    /// Queues repeats of an interaction that has raised a counter.
    fn repeat_for_counter(&mut self, edge: &Edge, graph: &Graph, tag: Hasher) {
        if let (Some((_, plan)), Some(to)) = (NoveltySearch::plan_to_repeat(edge, graph), edge.to)
            && self.repeated.insert(tag.number(edge.played.action.id()).finish())
        {
            self.repeats
                .push_back(Rollout { from: to, policy: RolloutPolicy::Repeat(plan, COUNTER_REPEATS) });
        }
    }
}
