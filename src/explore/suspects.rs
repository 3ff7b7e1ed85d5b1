//! The moves that may have closed the way to the goal, and the search that has to run dry before one is said to have.

use super::facts::{self, PLACE, TALK};
use super::graph::{EdgeId, Graph, NodeId};
use super::lore::Lore;
use super::moves::Move;
use super::search::Search;
use crate::math::Hasher;
use crate::pilot::Phase;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashSet, VecDeque};

/// In ticks: what a first search from a suspect may take, before the others have their turns. Each later one has more.
const FIRST_ALLOWANCE: u64 = 400_000;
/// Points that are new in no way, of which so many are tried all the same.
const KNOWN_TO_TRY: u64 = 400;
/// Ticks of walks that must find nothing new, besides a share of what the search took; and how many times that with luck.
const QUIET: u64 = 30_000;
const QUIET_WITH_LUCK: u64 = 4;

/// The same move with the same effect, from different points.
#[derive(Default)]
struct Group {
    checks: u32,
    edges: BinaryHeap<Reverse<(u32, EdgeId)>>,
}

#[derive(Default)]
pub struct Suspects {
    groups: BTreeMap<u64, Group>,
    /// The points that have had their quick check.
    checked: HashSet<NodeId>,
    /// Those that failed it, each with how many of its group came before it.
    waiting: BinaryHeap<Reverse<(u32, EdgeId)>>,
    /// Those whose search outgrew its allowance, each with the searches that it has had.
    parked: VecDeque<(u32, EdgeId)>,
    /// The work of first searches, and of later ones. They get as much as each other.
    first_work: u64,
    later_work: u64,
    /// What has been blamed already, as [`causes`] gives it.
    blamed: HashSet<u64>,
    closers: Vec<EdgeId>,
    /// The groups of those whose search ran dry after a move that it could not make.
    given_up: BTreeSet<u64>,
    pub probe: Option<Probe>,
}

pub struct Probe {
    pub edge: EdgeId,
    pub root: NodeId,
    pub search: Search,
    attempt: u32,
    pub work: u64,
    /// The work and the search's finds when it last found anything.
    pub last_find: (u64, u64),
    pub has_waited: bool,
}

fn signature(graph: &Graph, edge: EdgeId) -> u64 {
    let edge = &graph.edges[edge];
    let changes = graph.node(edge.to.unwrap_or(edge.from)).facts.changes_since(&graph.node(edge.from).facts);
    let mut mix = Hasher::default().number(edge.made.action.id());
    for (slot, value) in changes.into_iter().filter(|own| own.0 < PLACE) {
        mix = mix.number(slot).number(if facts::is_block(slot) { value } else { 0 });
    }
    mix.finish()
}

/// What would make another dead end the same as this edge's: the same move, the same block, or the same place fallen into.
pub fn causes(graph: &Graph, id: EdgeId) -> Vec<u64> {
    let edge = &graph.edges[id];
    let from = graph.node(edge.from);
    let to = graph.node(edge.to.unwrap_or(edge.from));
    let changes = to.facts.changes_since(&from.facts);
    let mut causes = vec![signature(graph, id)];
    causes.extend(changes.iter().map(|own| own.0).filter(|&slot| facts::is_block(slot)));
    if changes.iter().all(|own| own.0 == PLACE || own.0 == TALK) && to.phase == Phase::Free {
        causes.extend(changes.iter().filter(|own| own.0 == PLACE).map(|own| own.1));
    }
    causes
}

/// Whether an edge does all that another does without any script, as when a stray shot hits someone who is needed.
pub fn includes(graph: &Graph, edge: EdgeId, plain: EdgeId) -> bool {
    let changes = |id: EdgeId| {
        let edge = &graph.edges[id];
        let mut changes =
            graph.node(edge.to.unwrap_or(edge.from)).facts.changes_since(&graph.node(edge.from).facts);
        changes.retain(|own| own.0 < PLACE);
        changes
    };
    if !graph.edges[plain].effects.is_empty() {
        return false;
    }
    let all = changes(edge);
    let part = changes(plain);
    !part.is_empty() && part.iter().all(|own| all.contains(own))
}

impl Suspects {
    pub fn gather(&mut self, graph: &mut Graph) {
        for id in std::mem::take(&mut graph.suspects) {
            let edge = &graph.edges[id];
            // To finish the game is no mistake, and buttons at random explain nothing.
            if let Some(to) = edge.to.filter(|&to| graph.node(to).phase != Phase::Ended)
                && !matches!(edge.made.action, Move::Fidget(_))
                && !edge.made.has_failed
            {
                let group = self.groups.entry(signature(graph, id)).or_default();
                group.edges.push(Reverse((graph.node(to).facts.progress(), id)));
            }
        }
    }

    fn is_open(&self, graph: &Graph, edge: EdgeId) -> bool {
        graph.edges[edge].to.is_some_and(|to| !graph.wins(to))
            && !causes(graph, edge).iter().any(|own| self.blamed.contains(own))
            && !self.closers.iter().any(|&closer| includes(graph, edge, closer))
    }

    pub fn has_unchecked(&self) -> bool {
        self.groups.values().any(|group| !group.edges.is_empty())
    }

    pub fn has_waiting(&self) -> bool {
        self.probe.is_some() || !self.waiting.is_empty() || !self.parked.is_empty()
    }

    /// Suspects for a quick check, from the groups that have had fewest; and in each, where least else had been done.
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

    /// Makes sure that a search is under way, if any is wanted.
    pub fn open_probe(&mut self, graph: &Graph, lore: &Lore) {
        if let Some(probe) = self.probe.take() {
            let is_open = self.is_open(graph, probe.edge);
            let is_alone = self.waiting.is_empty() && self.parked.is_empty();
            if is_open && (probe.work < FIRST_ALLOWANCE << (2 * probe.attempt.min(12)) || is_alone) {
                self.probe = Some(probe);
                return;
            }
            if probe.attempt == 0 {
                self.first_work += probe.work;
            } else {
                self.later_work += probe.work;
            }
            if is_open {
                self.parked.push_back((probe.attempt + 1, probe.edge));
            }
        }
        while let Some((attempt, edge)) = self.next_waiting() {
            if let Some(root) = graph.edges[edge].to.filter(|_| self.is_open(graph, edge)) {
                let search = Search::from(root, graph, lore);
                self.probe = Some(Probe {
                    edge,
                    root,
                    search,
                    attempt,
                    work: 0,
                    last_find: (0, 0),
                    has_waited: false,
                });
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
        self.blamed.extend(causes(graph, edge));
        self.closers.push(edge);
    }

    pub fn give_up(&mut self, graph: &Graph, edge: EdgeId) {
        self.given_up.insert(signature(graph, edge));
    }

    /// How many different moves have been searched from in vain, without a verdict.
    pub fn unsettled(&self, graph: &Graph) -> usize {
        let long = self
            .probe
            .iter()
            .filter(|probe| probe.attempt > 0 || probe.work > FIRST_ALLOWANCE)
            .map(|probe| probe.edge);
        let edges = self.parked.iter().map(|own| own.1).chain(long);
        let mut groups = self.given_up.clone();
        groups.extend(edges.filter(|&edge| self.is_open(graph, edge)).map(|edge| signature(graph, edge)));
        groups.len()
    }
}

impl Probe {
    /// The search has nothing left that is worth trying, and it is the turn of the walks.
    pub fn is_dry(&self) -> bool {
        self.search.is_exhausted() || (self.search.is_dry() && self.search.known_tried >= KNOWN_TO_TRY)
    }

    pub fn is_quiet(&self) -> bool {
        let (since, _) = self.last_find;
        self.work - since >= (QUIET + since / 4) * if self.search.has_luck { QUIET_WITH_LUCK } else { 1 }
    }

    /// Whether some move that was open to the hero never came off, such as a fight that was always lost.
    pub fn has_doubt(&self, graph: &Graph) -> bool {
        let mut moves: BTreeMap<u64, bool> = BTreeMap::new();
        for edge in
            self.search.members.iter().flat_map(|&node| &graph.node(node).out).map(|&edge| &graph.edges[edge])
        {
            if edge.is_doubtful {
                moves.entry(edge.made.action.id()).or_insert(false);
            } else if !edge.made.has_failed && edge.to.is_some_and(|to| graph.node(to).phase != Phase::Ended)
            {
                moves.insert(edge.made.action.id(), true);
            }
        }
        graph.is_full() || moves.values().any(|has_worked| !has_worked)
    }
}
