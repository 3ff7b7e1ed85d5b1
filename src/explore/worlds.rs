//! Keeps the worlds of the points that were wanted lately. Any other is played again from the nearest that is kept.

use super::graph::{Graph, NodeId, START};
use super::player::Table;
use crate::sim::{Sim, World};
use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

const MOST_BYTES: usize = 200 << 20;

pub struct Worlds {
    pub start: Arc<World>,
    kept: HashMap<NodeId, Arc<World>>,
    /// The oldest first, each with its size.
    order: VecDeque<(NodeId, usize)>,
    bytes: usize,
}

/// What a world really takes, with its names and the spare room in its lists.
fn size(world: &World, table: Table) -> usize {
    2 * world.bytes(&table.lore.content)
}

impl Worlds {
    pub fn new(start: World) -> Worlds {
        Worlds { start: Arc::new(start), kept: HashMap::new(), order: VecDeque::new(), bytes: 0 }
    }

    /// How many worlds may be in play at once.
    pub fn room(&self, table: Table) -> usize {
        let cells = table.lore.content.maps.iter().map(|map| map.bounds.count()).max().unwrap_or(0);
        (MOST_BYTES / (2 * size(&self.start, table) + 24 * cells)).max(1)
    }

    /// Also gives the ticks that it took.
    pub fn restore(&self, table: Table, graph: &Graph, mut id: NodeId) -> (Arc<World>, u64) {
        let mut ways = Vec::new();
        while id != START && !self.kept.contains_key(&id) {
            ways.push(&graph.node(id).way.inputs);
            id = graph.node(id).parent;
        }
        let world = self.kept.get(&id).unwrap_or(&self.start);
        if ways.is_empty() {
            return (world.clone(), 0);
        }
        let mut sim = Sim::new(table.lore.content.clone(), World::clone(world));
        let mut ticks = 0;
        for &input in ways.into_iter().rev().flatten() {
            if ticks % 64 == 0 && (table.stop)() {
                break;
            }
            sim.tick(input);
            ticks += 1;
        }
        (Arc::new(sim.world), ticks)
    }

    pub fn keep(&mut self, table: Table, id: NodeId, world: &Arc<World>) {
        if id == START || self.kept.insert(id, world.clone()).is_some() {
            return;
        }
        self.order.push_back((id, size(world, table)));
        self.bytes += size(world, table);
        while self.bytes > MOST_BYTES
            && let Some((oldest, bytes)) = self.order.pop_front()
        {
            self.kept.remove(&oldest);
            self.bytes -= bytes;
        }
    }
}
