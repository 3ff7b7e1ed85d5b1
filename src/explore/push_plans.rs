//! Plans the pushes that jam a block for good: into a corner, or into a gap that the hero needs.
//!
//! Such a place may be dozens of pushes away, and a search of single pushes would have to try every arrangement on the
//! way. The plans know only plain floor, so like any other plan they have to be played to be believed.

use super::moves::Move;
use super::region::{Region, may_push};
use crate::content::map::Class;
use crate::math::{Dir, Tile, TileRect};
use crate::pilot::is_fixed;
use crate::sim::{Sim, Who};
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// Plans stay within so many tiles of the block.
const REACH: i32 = 32;
const MOST_PUSHES_WEIGHED: usize = 4096;
const MOST_PLUGS: usize = 4;
const MOST_OTHER_BLOCKS: usize = 4;

#[derive(Clone)]
struct Board<'a> {
    sim: &'a Sim,
    window: TileRect,
    /// The tiles of everyone who stays put, including the blocks that are not being pushed.
    held: BTreeSet<Tile>,
    hero: Tile,
}

/// A place from which a block can be pushed no further.
struct Jam {
    pushes: Vec<Move>,
    block: Tile,
    hero: Tile,
    /// How many tiles the hero can no longer get to. A way off the map outweighs them all.
    loss: usize,
}

/// One push of a search, with the index of the one before it.
struct Push {
    block: Tile,
    hero: Tile,
    after: Option<(usize, Dir)>,
}

/// The plans for one block. Each gap is plugged both at once and after the other blocks have been cornered, since those
/// might open another way out.
pub fn jamming_plans(sim: &Sim, region: &Region, who: Who) -> Vec<Vec<Move>> {
    let characters = &sim.world.here.characters;
    let Some(home) = characters.find(who).map(|id| sim.body(id).tile) else { return Vec::new() };
    let Some(hero) = Dir::ALL.into_iter().map(|dir| home.next(dir)).find(|&tile| region.contains(tile))
    else {
        return Vec::new();
    };
    let standing =
        || characters.npcs().filter(|(body, character)| body.active && !body.ghost && is_fixed(character));
    let held = standing().map(|(body, _)| body.tile).collect();
    let board = Board { sim, window: TileRect::around(home, REACH), held, hero };

    let jams = board.jams(who, home);
    let corner = jams.iter().find(|jam| jam.loss == 0).map(|jam| jam.pushes.clone());
    let mut plans: Vec<Vec<Move>> = plugs(jams).chain(corner).collect();

    let mut spoiled = board.clone();
    let mut opening = Vec::new();
    let others = standing().filter(|(body, character)| {
        character.properties.pushable
            && character.who != who
            && region.borders(body.tile)
            && board.window.contains(body.tile)
    });
    for (body, character) in others.take(MOST_OTHER_BLOCKS) {
        if let Some(jam) = spoiled.jams(character.who, body.tile).into_iter().find(|jam| jam.loss == 0) {
            spoiled.held.remove(&body.tile);
            spoiled.held.insert(jam.block);
            spoiled.hero = jam.hero;
            opening.extend(jam.pushes);
        }
    }
    if !opening.is_empty() {
        plans.splice(0..0, plugs(spoiled.jams(who, home)).map(|plug| [opening.clone(), plug].concat()));
    }
    plans
}

/// The pushes of the jams that cut off the most.
fn plugs(mut jams: Vec<Jam>) -> impl Iterator<Item = Vec<Move>> {
    jams.retain(|jam| jam.loss > 0);
    jams.sort_by_key(|jam| Reverse(jam.loss));
    let mut tiles = BTreeSet::new();
    jams.retain(|jam| tiles.insert(jam.block));
    jams.into_iter().take(MOST_PLUGS).map(|jam| jam.pushes)
}

impl Board<'_> {
    /// The jams of the block that stands on `home`, the nearest first.
    fn jams(&self, who: Who, home: Tile) -> Vec<Jam> {
        let map = self.sim.world.current;
        let mut board = self.clone();
        board.held.remove(&home);
        let at_first = board.walk(self.hero, home, &[]).len();
        let mut pushes = vec![Push { block: home, hero: self.hero, after: None }];
        let mut seen = BTreeSet::new();
        let mut jams = Vec::new();
        let mut next = 0;
        while let Some(&Push { block, hero, .. }) = pushes.get(next).filter(|_| next < MOST_PUSHES_WEIGHED) {
            let has_room = |dir: &Dir| {
                may_push(self.sim, map, block, *dir)
                    && board.is_floor(block.next(*dir))
                    && board.is_floor(block.next(dir.opposite()))
            };
            let mut ways: Vec<Dir> = Dir::ALL.into_iter().filter(has_room).collect();
            let stands: Vec<Tile> = ways.iter().map(|dir| block.next(dir.opposite())).collect();
            let reached = board.walk(hero, block, &stands);
            ways.retain(|dir| reached.contains(&block.next(dir.opposite())));
            if ways.is_empty() && next > 0 {
                let leads_off = |dir| self.sim.step_from(map, block, dir).is_some_and(|to| to.0 != map);
                let door = if Dir::ALL.into_iter().any(leads_off) { self.window.count() } else { 0 };
                let loss = door + at_first.saturating_sub(reached.len());
                jams.push(Jam { pushes: trace(&pushes, next, who), block, hero, loss });
            }
            // A block on a trigger may be just where the author wants it, so plans keep off those.
            for dir in ways.into_iter().filter(|&dir| !self.sim.has_door_or_trigger(block.next(dir))) {
                if seen.insert((block.next(dir), block)) {
                    pushes.push(Push { block: block.next(dir), hero: block, after: Some((next, dir)) });
                }
            }
            next += 1;
        }
        jams
    }

    fn is_floor(&self, tile: Tile) -> bool {
        self.window.contains(tile) && self.sim.world.here.terrain.is_open(tile) && !self.held.contains(&tile)
    }

    /// The tiles that the hero can walk to. If any are `wanted`, it stops once it has them all.
    fn walk(&self, from: Tile, block: Tile, wanted: &[Tile]) -> BTreeSet<Tile> {
        let mut reached = BTreeSet::from([from]);
        let mut queue = vec![from];
        let mut next = 0;
        while let Some(&tile) = queue.get(next) {
            next += 1;
            if !wanted.is_empty() && wanted.iter().all(|own| reached.contains(own)) {
                break;
            }
            if tile != from && self.sim.zones_on(self.sim.world.current, tile, Class::Door).next().is_some() {
                continue;
            }
            for dir in Dir::ALL.into_iter().filter(|&dir| self.sim.world.here.terrain.may_step(tile, dir)) {
                let to = tile.next(dir);
                if to != block && self.is_floor(to) && reached.insert(to) {
                    queue.push(to);
                }
            }
        }
        reached
    }
}

fn trace(pushes: &[Push], last: usize, who: Who) -> Vec<Move> {
    let steps = std::iter::successors(pushes[last].after, |&(before, _)| pushes[before].after);
    let mut plan: Vec<Move> = steps.map(|(_, dir)| Move::Push(who, dir)).collect();
    plan.reverse();
    plan
}
