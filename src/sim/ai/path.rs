//! Shortest paths, within a budget of work for each tick.
//!
//! A long search spreads over several ticks. The world holds only what was asked and how much has been done;
//! the search is a pure function of those, so after a rewind or a load it is simply done again up to there.

use crate::content::terrain::Terrain;
use crate::math::{Dir, TILE, Tile, TileRect};
use crate::sim::CharacterId;
use crate::sim::passage;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The tiles that may be expanded in one tick. Long searches and short ones each have this budget.
pub const BUDGET: u32 = 4096;
/// The extra steps that a route may take to go round one character.
pub const DETOUR: u16 = 256;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PathGoal {
    To(Tile),
    /// The tile that is farthest from this one.
    From(Tile),
    /// The nearest tile that is not in [`PathRequest::marked`].
    Aside,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PathRequest {
    pub from: Tile,
    pub goal: PathGoal,
    /// A free mover's radius; 0 for a grid mover.
    pub radius: u16,
    /// The tiles with a character on them, sorted. Crossing one costs `detour` extra steps.
    pub avoid: Vec<Tile>,
    pub detour: u16,
    /// The tiles that `To` may not cross and `Aside` may not end on, sorted.
    pub marked: Vec<Tile>,
    /// Whether the route may lead down ledges.
    pub hops: bool,
}

impl PathRequest {
    pub const EMPTY: PathRequest = PathRequest {
        from: Tile::ZERO,
        goal: PathGoal::Aside,
        radius: 0,
        avoid: Vec::new(),
        detour: 0,
        marked: Vec::new(),
        hops: false,
    };
}

impl Default for PathRequest {
    fn default() -> PathRequest {
        PathRequest { avoid: Vec::with_capacity(64), ..PathRequest::EMPTY }
    }
}

/// A long search that is under way.
#[derive(Clone, Debug, PartialEq)]
pub struct PathSearch {
    pub character: CharacterId,
    pub request: PathRequest,
    pub expanded: u32,
    pub worked_at: u64,
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// Steps from the start, plus one; 0 if not reached.
    cost: u32,
    entered_by: Dir,
}

/// A* over tiles. Its arrays are kept from one search to the next.
#[derive(Clone, Default)]
pub struct Pathfinder {
    pub request: PathRequest,
    pub budget: u32,
    /// The number of tiles expanded so far, or `None` if no search is under way.
    pub expanded: Option<u32>,
    window: TileRect,
    nodes: Vec<Node>,
    reached: Vec<u32>,
    /// Each entry holds the estimated total cost, the estimated remaining cost, and the node.
    open: BinaryHeap<Reverse<(u32, u32, u32)>>,
    /// The best end so far, with its penalty. A penalty of 0 means that the goal is reached.
    best: (i64, Tile),
}

impl Pathfinder {
    /// Begins on `self.request`, looking only within `window`, which holds its start.
    pub fn begin(&mut self, window: TileRect) {
        for node in self.reached.drain(..) {
            self.nodes[node as usize] = Node::default();
        }
        if self.nodes.len() < window.count() {
            self.nodes.resize(window.count(), Node::default());
            self.reached.reserve(BUDGET as usize);
            self.open.reserve(BUDGET as usize);
        }
        self.open.clear();
        self.window = window;
        self.expanded = Some(0);
        self.best = (i64::MAX, self.request.from);
        self.reach(self.request.from, 1, Dir::South);
    }

    fn reach(&mut self, tile: Tile, cost: u32, entered_by: Dir) {
        let Some(index) = self.window.index(tile) else { return };
        let node = &mut self.nodes[index];
        if node.cost == 0 {
            self.reached.push(index as u32);
        } else if node.cost <= cost {
            return;
        }
        *node = Node { cost, entered_by };
        let remaining =
            if let PathGoal::To(goal) = self.request.goal { tile.steps_to(goal) as u32 } else { 0 };
        self.open.push(Reverse((cost + remaining, remaining, index as u32)));
    }

    /// Expands up to `most` more tiles, and says whether the search is over.
    pub fn work(&mut self, terrain: &Terrain, most: u32) -> bool {
        for _ in 0..most {
            let Some(Reverse((estimate, remaining, index))) = self.open.pop() else { return true };
            self.expanded = self.expanded.map(|expanded| expanded + 1);
            let tile = self.window.tile(index as usize);
            let cost = self.nodes[index as usize].cost;
            if estimate != cost + remaining {
                continue;
            }
            let is_occupied = |tile: Tile, request: &PathRequest| request.avoid.binary_search(&tile).is_ok();
            let penalty = match self.request.goal {
                PathGoal::To(_) => remaining.into(),
                PathGoal::From(threat) => {
                    let way = tile.centre() - threat.centre();
                    i64::from(cost) * i64::from(TILE / 2) - i64::from(way.length())
                }
                PathGoal::Aside => (self.request.marked.binary_search(&tile).is_ok()
                    || is_occupied(tile, &self.request))
                .into(),
            };
            if penalty < self.best.0 {
                self.best = (penalty, tile);
            }
            if self.is_solved() {
                return true;
            }
            for dir in Dir::ALL {
                let next = tile.next(dir);
                let crowded = is_occupied(next, &self.request) && self.request.goal != PathGoal::To(next);
                // Only a mover with a goal would wait for someone to leave.
                let closed = match self.request.goal {
                    PathGoal::To(_) => self.request.marked.binary_search(&next).is_ok(),
                    _ => crowded,
                };
                if !closed && passable(terrain, tile, dir, self.request.radius.into()) {
                    let detour = if crowded { u32::from(self.request.detour) } else { 0 };
                    self.reach(next, cost + 1 + detour, dir);
                } else if self.request.hops
                    && let Some(landing) = passage::landing(terrain, tile, dir, self.request.radius)
                {
                    self.reach(landing, cost + tile.steps_to(landing) as u32, dir);
                }
            }
        }
        false
    }

    pub fn is_solved(&self) -> bool {
        self.best.0 == 0 && !matches!(self.request.goal, PathGoal::From(_))
    }

    /// Ends the search, and writes the way to the best tile found, its first step last.
    pub fn finish(&mut self, route: &mut Vec<Tile>) {
        self.expanded = None;
        route.clear();
        let mut tile = self.best.1;
        let mut back = Dir::South;
        while let Some(index) = self.window.index(tile).filter(|_| tile != self.request.from) {
            // The tiles of a ledge are passed over, and never reached.
            if self.nodes[index].cost != 0 {
                route.push(tile);
                back = self.nodes[index].entered_by.opposite();
            }
            tile = tile.next(back);
        }
    }
}

fn passable(terrain: &Terrain, from: Tile, dir: Dir, radius: i32) -> bool {
    let to = from.next(dir);
    if radius == 0 || (radius <= TILE / 2 && terrain.is_clear(from) && terrain.is_clear(to)) {
        return terrain.may_step(from, dir);
    }
    (1..=4).all(|quarter| terrain.fits(from.centre() + dir.times(TILE * quarter / 4), radius))
}
