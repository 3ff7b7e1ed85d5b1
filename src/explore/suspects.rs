//! Keeps the suspects: moves that may have closed the way to the goal. Each waits its turn for a quick check, and
//! then for a probe.

use super::analysis::Analysis;
use super::features::{self, PROMPT, REGION};
use super::graph::{EdgeId, Graph, NodeId};
use super::moves::Move;
use super::probe::Probe;
use crate::math::Hasher;
use crate::pilot::Phase;
use crate::sim::Who;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashSet, VecDeque};

/// The ticks that a suspect's first probe may take before the others get a turn. Each later probe gets four times more.
const FIRST_ALLOWANCE: u64 = 400_000;

/// Suspects that are the same move with the same effect, made from different nodes.
#[derive(Default)]
struct Group {
    checks: u32,
    edges: BinaryHeap<Reverse<(u32, EdgeId)>>,
}

#[derive(Default)]
pub struct Suspects {
    groups: BTreeMap<u64, Group>,
    /// The nodes that have had their quick check.
    checked: HashSet<NodeId>,
    /// The suspects that wait for a probe, each with the number of its group that came before it.
    waiting: BinaryHeap<Reverse<(u32, EdgeId)>>,
    /// The suspects whose probe outgrew its allowance, each with the number of probes that it has had.
    parked: VecDeque<(u32, EdgeId)>,
    /// The work spent on first probes and on later ones, which the scheduler keeps equal.
    first_work: u64,
    later_work: u64,
    /// What has been blamed already, as [`cause_hashes`] gives it.
    blamed: HashSet<u64>,
    blamed_edges: Vec<EdgeId>,
    /// The groups whose probe ended without a verdict, because some move could never be completed.
    given_up: BTreeSet<u64>,
    pub active: Option<ActiveProbe>,
}

/// The suspect that is being probed.
pub struct ActiveProbe {
    pub edge: EdgeId,
    attempt: u32,
    pub probe: Probe,
}

fn signature(graph: &Graph, edge: EdgeId) -> u64 {
    let edge = &graph.edges[edge];
    let mut hasher = Hasher::default().number(edge.played.action.id());
    for (feature_id, value) in graph.changes_of(edge).into_iter().filter(|entry| entry.0 < REGION) {
        hasher = hasher.number(feature_id).number(if features::is_block(feature_id) { value } else { 0 });
    }
    hasher.finish()
}

/// Hashes that identify the cause of a dead end: the move, any block that it pushed, and any region that it fell into.
fn cause_hashes(graph: &Graph, id: EdgeId) -> Vec<u64> {
    let edge = &graph.edges[id];
    let to = graph.node_after(edge);
    let changes = graph.changes_of(edge);
    let mut cause_hashes = vec![signature(graph, id)];
    cause_hashes
        .extend(changes.iter().map(|entry| entry.0).filter(|&feature_id| features::is_block(feature_id)));
    if changes.iter().all(|entry| entry.0 == REGION || entry.0 == PROMPT) && to.phase == Phase::Free {
        cause_hashes.extend(changes.iter().filter(|entry| entry.0 == REGION).map(|entry| entry.1));
    }
    cause_hashes
}

/// Whether `edge` makes every change that the scriptless edge `plain` makes, as when a stray shot kills someone who is
/// needed.
pub fn includes(graph: &Graph, edge: EdgeId, plain: EdgeId) -> bool {
    let changes = |id: EdgeId| {
        let mut changes = graph.changes_of(&graph.edges[id]);
        changes.retain(|entry| entry.0 < REGION);
        changes
    };
    if !graph.edges[plain].effects.is_empty() {
        return false;
    }
    let all = changes(edge);
    let part = changes(plain);
    !part.is_empty() && part.iter().all(|entry| all.contains(entry))
}

impl Suspects {
    pub fn gather(&mut self, graph: &mut Graph) {
        for id in std::mem::take(&mut graph.suspects) {
            let edge = &graph.edges[id];
            // Ending the game is no dead end, and random input would make a report that explains nothing.
            if let Some(to) = edge.to.filter(|&to| graph.node(to).phase != Phase::Ended)
                && !matches!(edge.played.action, Move::RandomInput(_))
                && !edge.played.has_failed
            {
                let group = self.groups.entry(signature(graph, id)).or_default();
                group.edges.push(Reverse((graph.node(to).features.progress(), id)));
            }
        }
    }

    fn is_open(&self, graph: &Graph, edge: EdgeId) -> bool {
        graph.edges[edge].to.is_some_and(|to| !graph.wins(to))
            && !cause_hashes(graph, edge).iter().any(|entry| self.blamed.contains(entry))
            && !self.blamed_edges.iter().any(|&blamed| includes(graph, edge, blamed))
    }

    pub fn has_unchecked(&self) -> bool {
        self.groups.values().any(|group| !group.edges.is_empty())
    }

    pub fn has_waiting(&self) -> bool {
        self.active.is_some() || !self.waiting.is_empty() || !self.parked.is_empty()
    }

    /// Takes suspects for a quick check. The least checked groups go first, and within a group the edge with the least
    /// progress.
    pub fn take(&mut self, most: usize, graph: &Graph) -> Vec<EdgeId> {
        let open = self.groups.iter().filter(|(_, group)| !group.edges.is_empty());
        let mut order: Vec<(u32, u64)> = open.map(|(&key, group)| (group.checks, key)).collect();
        order.sort_unstable();
        let mut taken = Vec::new();
        for (checks, key) in order {
            while taken.len() < most
                && let Some(Reverse((_, edge))) =
                    self.groups.get_mut(&key).and_then(|group| group.edges.pop())
            {
                let Some(to) = graph.edges[edge].to.filter(|_| self.is_open(graph, edge)) else { continue };
                self.waiting.push(Reverse((checks, edge)));
                self.groups.entry(key).or_default().checks += 1;
                if self.checked.insert(to) && !graph.node(to).is_dead {
                    taken.push(edge);
                }
                break;
            }
        }
        taken
    }

    /// Makes sure that a probe is under way, if any is wanted.
    pub fn start_probe(&mut self, graph: &Graph, analysis: &Analysis) {
        if let Some(active) = self.active.take() {
            let is_open = self.is_open(graph, active.edge);
            let is_alone = self.waiting.is_empty() && self.parked.is_empty();
            let work = active.probe.work;
            if is_open && (work < FIRST_ALLOWANCE << (2 * active.attempt.min(12)) || is_alone) {
                self.active = Some(active);
                return;
            }
            if active.attempt == 0 {
                self.first_work += work;
            } else {
                self.later_work += work;
            }
            if is_open {
                self.parked.push_back((active.attempt + 1, active.edge));
            }
        }
        while let Some((attempt, edge)) = self.next_waiting() {
            if let Some(root) = graph.edges[edge].to.filter(|_| self.is_open(graph, edge)) {
                self.active = Some(ActiveProbe { edge, attempt, probe: Probe::from(root, graph, analysis) });
                return;
            }
        }
    }

    fn next_waiting(&mut self) -> Option<(u32, EdgeId)> {
        if self.waiting.is_empty() || (self.later_work < self.first_work && !self.parked.is_empty()) {
            return self.parked.pop_front();
        }
        self.waiting.pop().map(|Reverse((_, edge))| (0, edge))
    }

    pub fn blame(&mut self, graph: &Graph, edge: EdgeId) {
        self.blamed.extend(cause_hashes(graph, edge));
        self.blamed_edges.push(edge);
    }

    pub fn blame_block(&mut self, block: Who) {
        self.blamed.insert(features::block_feature(block));
    }

    pub fn is_block_blamed(&self, block: Who) -> bool {
        self.blamed.contains(&features::block_feature(block))
    }

    /// The suspects for a new graph: none, but what has been blamed is not blamed again.
    pub fn begin_again(&mut self) {
        *self = Suspects { blamed: std::mem::take(&mut self.blamed), ..Suspects::default() };
    }

    pub fn give_up(&mut self, graph: &Graph, edge: EdgeId) {
        self.given_up.insert(signature(graph, edge));
    }

    /// How many different moves have been searched from in vain, without a verdict.
    pub fn unsettled(&self, graph: &Graph) -> usize {
        let long = self
            .active
            .iter()
            .filter(|active| active.attempt > 0 || active.probe.work > FIRST_ALLOWANCE)
            .map(|active| active.edge);
        let edges = self.parked.iter().map(|entry| entry.1).chain(long);
        let mut groups = self.given_up.clone();
        groups.extend(edges.filter(|&edge| self.is_open(graph, edge)).map(|edge| signature(graph, edge)));
        groups.len()
    }
}
