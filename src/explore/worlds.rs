//! Caches the worlds of recently used nodes. Any other world is replayed from its nearest cached ancestor.

use super::bot::{Position, SearchEnv};
use super::graph::{Graph, NodeId, START};
use crate::sim::{Sim, World};
use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

const MOST_BYTES: usize = 200 << 20;

pub struct WorldCache {
    start: Arc<World>,
    kept: HashMap<NodeId, Arc<World>>,
    /// The cached nodes with their sizes in bytes, the oldest first.
    order: VecDeque<(NodeId, usize)>,
    bytes: usize,
}

/// Estimates a world's bytes. The factor of two allows for its strings and the spare capacity of its lists.
fn size(world: &World, env: SearchEnv) -> usize {
    2 * world.bytes(&env.analysis.content)
}

impl WorldCache {
    pub fn new(start: World) -> WorldCache {
        WorldCache { start: Arc::new(start), kept: HashMap::new(), order: VecDeque::new(), bytes: 0 }
    }

    /// How many worlds may be in play at once.
    pub fn room(&self, env: SearchEnv) -> usize {
        let cells = env.analysis.content.maps.iter().map(|map| map.bounds.count()).max().unwrap_or(0);
        (MOST_BYTES / (2 * size(&self.start, env) + 24 * cells)).max(1)
    }

    /// Returns a node's world, and the ticks that were replayed to rebuild it.
    pub fn restore(&self, env: SearchEnv, graph: &Graph, mut id: NodeId) -> (Arc<World>, u64) {
        let mut trajectories = Vec::new();
        while id != START && !self.kept.contains_key(&id) {
            trajectories.push(&graph.node(id).trajectory.inputs);
            id = graph.node(id).parent;
        }
        let world = self.kept.get(&id).unwrap_or(&self.start);
        if trajectories.is_empty() {
            return (world.clone(), 0);
        }
        let mut sim = Sim::new(env.analysis.content.clone(), World::clone(world));
        let mut ticks = 0;
        for &input in trajectories.into_iter().rev().flatten() {
            if ticks % 64 == 0 && (env.stop)() {
                break;
            }
            sim.tick(input);
            ticks += 1;
        }
        (Arc::new(sim.world), ticks)
    }

    pub fn position(&self, env: SearchEnv, graph: &Graph, id: NodeId) -> Position {
        let world = Arc::unwrap_or_clone(self.restore(env, graph, id).0);
        Position { world, watch: graph.node(id).watch.clone() }
    }

    pub fn keep(&mut self, env: SearchEnv, id: NodeId, world: &Arc<World>) {
        if id == START || self.kept.insert(id, world.clone()).is_some() {
            return;
        }
        self.order.push_back((id, size(world, env)));
        self.bytes += size(world, env);
        while self.bytes > MOST_BYTES
            && let Some((oldest, bytes)) = self.order.pop_front()
        {
            self.kept.remove(&oldest);
            self.bytes -= bytes;
        }
    }
}
