//! Where the hero can walk to and back from without setting anything off, and the ways out of there.

use super::analysis::Analysis;
use crate::content::ObjectRef;
use crate::content::map::Class;
use crate::content::properties::Behavior;
use crate::math::{Dir, Hasher, Tile, TileRect};
use crate::pilot::{MapTile, crowds, is_fixed, landing};
use crate::sim::{Sim, Who, is_way_out};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::{Arc, Mutex, PoisonError};

const MOST_BYTES: usize = 48 << 20;
/// On a map with at most this many `on_step` tiles, each such tile is an exit of its own.
const FEW_TILES: usize = 48;

pub struct Region {
    /// The id does not depend on where in the region the hero stands.
    pub id: u64,
    bounds: TileRect,
    cells: Vec<u64>,
    pub size: usize,
    /// An exit is a group of adjacent tiles that trigger the same things, or from which there is no way back.
    pub exits: Vec<Vec<MapTile>>,
    /// Slides that set something off on the way, so that only trying tells where they end.
    pub slides: Vec<(Tile, Dir)>,
    /// The steps onto a joined map that something there stops.
    pub shut_edges: Vec<(Tile, Dir)>,
    /// A tile of the region that hurts the hero, if there is one.
    pub harmful: Option<Tile>,
}

/// The regions found so far. A region depends only on its key, so threads can share them and stay deterministic.
#[derive(Default)]
pub struct RegionCache(Mutex<CachedRegions>);

#[derive(Default)]
struct CachedRegions {
    regions: HashMap<u64, Vec<Arc<Region>>>,
    bytes: usize,
}

/// What stands on the current map besides its terrain.
struct Blockers<'a> {
    sim: &'a Sim,
    blocked: BTreeSet<Tile>,
    /// The tiles of `blocked` that hold a self-contained character, such as a jar.
    clutter: Vec<Tile>,
    /// The things that are set off by being walked into.
    sensors: Vec<(Who, &'a [Tile])>,
    zones: BTreeMap<Tile, u64>,
    has_few_step_knots: bool,
}

enum Landing {
    On(MapTile),
    Unsure,
}

impl Region {
    pub fn contains(&self, tile: Tile) -> bool {
        self.bounds.index(tile).is_some_and(|cell| has_bit(&self.cells, cell))
    }

    pub fn borders(&self, tile: Tile) -> bool {
        Dir::ALL.into_iter().any(|dir| self.contains(tile.next(dir)))
    }

    /// The region's tile with this number, counted row by row.
    pub fn tile(&self, mut number: usize) -> Option<Tile> {
        for (index, word) in self.cells.iter().enumerate() {
            if number < word.count_ones() as usize {
                let bit = (0..64).filter(|bit| word >> bit & 1 == 1).nth(number)?;
                return Some(self.bounds.tile(index * 64 + bit));
            }
            number -= word.count_ones() as usize;
        }
        None
    }
}

/// Whether a tile is on a door, on a trigger or at the map's edge.
pub fn is_in_a_doorway(sim: &Sim, tile: Tile) -> bool {
    sim.has_door_or_trigger(tile)
        || Dir::ALL.into_iter().any(|dir| !sim.map().bounds.contains(tile.next(dir)))
}

/// Whether the ground lets a block be pushed from a tile. Characters are not looked at.
pub fn may_push(sim: &Sim, map: usize, from: Tile, dir: Dir) -> bool {
    let to = from.next(dir);
    let leads_out = |tile| sim.world.rules.blocks_keep_off_ways_out() && is_way_out(sim, (map, tile));
    sim.world.map(map).terrain.may_step(from, dir)
        && sim.zones_on(map, to, Class::Door).next().is_none()
        && (!leads_out(to) || leads_out(from))
}

fn has_bit(cells: &[u64], cell: usize) -> bool {
    cells[cell / 64] >> (cell % 64) & 1 == 1
}

/// Sets a cell's bit, and returns whether it was clear before.
fn set_bit(cells: &mut [u64], cell: usize) -> bool {
    let is_new = !has_bit(cells, cell);
    cells[cell / 64] |= 1 << (cell % 64);
    is_new
}

impl RegionCache {
    pub fn around_hero(&self, sim: &Sim, analysis: &Analysis) -> Arc<Region> {
        let blockers = Blockers::of(sim, analysis);
        let key = blockers.key();
        let seed = blockers.start_tile();
        let known = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if blockers.is_free(seed)
            && let Some(region) =
                known().regions.get(&key).into_iter().flatten().find(|own| own.contains(seed))
        {
            return region.clone();
        }
        let is_shared = blockers.is_free(seed);
        let region = Arc::new(blockers.flood(seed));
        let CachedRegions { regions, bytes } = &mut *known();
        if *bytes > MOST_BYTES {
            regions.clear();
            *bytes = 0;
        }
        if is_shared {
            *bytes += 256 + 8 * region.cells.len() + 16 * region.exits.iter().map(Vec::len).sum::<usize>();
            regions.entry(key).or_default().push(region.clone());
        }
        region
    }
}

impl<'a> Blockers<'a> {
    fn of(sim: &'a Sim, analysis: &'a Analysis) -> Blockers<'a> {
        let here = &sim.world.here;
        let mut blocked = BTreeSet::new();
        let mut clutter = Vec::new();
        let mut sensors = Vec::new();
        for (body, character) in here.characters.npcs().filter(|own| own.0.active) {
            if !is_fixed(character) || character.follows() || character.properties.is_fleeting() {
                continue;
            }
            if !body.ghost {
                let reach = if body.on_grid() { 0 } else { 2 };
                let near = TileRect::around(body.tile, reach).tiles();
                blocked.extend(near.filter(|&tile| tile == body.tile || crowds(sim, body, tile)));
                if analysis.is_self_contained(character.who) && !is_in_a_doorway(sim, body.tile) {
                    clutter.push(body.tile);
                }
            } else if character.properties.on_touch.is_some()
                && character.properties.behavior == Behavior::Still
            {
                sensors.push((character.who, std::slice::from_ref(&body.tile)));
            }
        }
        for (index, (object, switch)) in sim.map().objects.iter().zip(&here.objects).enumerate() {
            let at = ObjectRef { map: sim.world.current, index };
            let is_sensor = match object.class {
                Class::Npc => false,
                Class::Door | Class::Trigger => true,
                _ => switch.has_on_touch && !switch.solid,
            };
            if is_sensor && switch.active {
                sensors.push((Who::Object(at), analysis.tiles_of(at)));
            }
        }
        Blockers { sim, blocked, clutter, sensors, zones: BTreeMap::new(), has_few_step_knots: false }
    }

    fn key(&self) -> u64 {
        let world = &self.sim.world;
        let mut hasher = Hasher::default();
        for map in self.sim.map().joins.iter().map(|join| join.map).chain([world.current]) {
            hasher = hasher.number(map as u64);
            if map != world.current {
                let extent = self.sim.content.maps[map].extent;
                for (body, _) in world.map(map).characters.npcs().filter(|own| own.0.active && !own.0.ghost) {
                    // A hop may come down several tiles in, and then the terrain has ledges.
                    let is_outermost = Dir::ALL.into_iter().any(|dir| !extent.contains(body.tile.next(dir)));
                    if (is_outermost || world.map(map).terrain.has_ground)
                        && self.sim.is_shut_from_outside(map, body.tile)
                    {
                        hasher = hasher.pair(body.tile);
                    }
                }
            }
            for (index, switch) in world.map(map).objects.iter().enumerate() {
                if switch.active && switch.solid {
                    hasher = hasher.number(index as u64);
                }
            }
            for (&(layer, tile), placed) in &world.map(map).tiles {
                hasher =
                    hasher.number(layer as u64).pair(tile).text(placed.as_ref().map_or("", |own| &own.name));
            }
        }
        hasher = self.blocked.iter().fold(hasher.text("blocked"), |hasher, &tile| hasher.pair(tile));
        for (who, tiles) in &self.sensors {
            hasher = super::features::hash_who(hasher, *who).pair(tiles[0]);
        }
        hasher.finish()
    }

    fn is_free(&self, tile: Tile) -> bool {
        self.sim.world.here.terrain.is_open(tile) && !self.blocked.contains(&tile)
    }

    /// The tile that the flood fill starts from. A hero who moves freely may be over a tile whose middle is solid.
    fn start_tile(&self) -> Tile {
        let hero = self.sim.world.hero();
        if self.is_free(hero.tile) {
            return hero.tile;
        }
        let near = TileRect::around(hero.tile, 1).tiles().filter(|&tile| self.is_free(tile));
        near.min_by_key(|tile| (tile.centre() - hero.at).length())
            .unwrap_or(self.sim.map().bounds.clamp(hero.tile))
    }

    /// A number that is the same for tiles that set off the same things.
    fn zone(&self, tile: Tile) -> u64 {
        let terrain = &self.sim.world.here.terrain;
        let zone = self.zones.get(&tile).copied().unwrap_or(0);
        match terrain.has_ground.then(|| terrain.ground(tile).on_step.as_ref()).flatten() {
            Some(_) if self.has_few_step_knots => Hasher::default().pair(tile).finish(),
            Some(knot) => Hasher::default().number(zone).text(knot).finish(),
            None => zone,
        }
    }

    fn step(&self, from: Tile, dir: Dir) -> Option<Landing> {
        let current = self.sim.world.current;
        let (map, to) = self.sim.step_from(current, from, dir)?;
        let mut passed = from.next(dir);
        if self.blocked.contains(&passed) {
            return None;
        }
        if map != current {
            // A slide or a hop over the edge may set things off on either map.
            let lands = landing(self.sim, (current, from), dir)?;
            let is_one_step = (map, to) == self.sim.next_tile((current, from), dir);
            return Some(if is_one_step { Landing::On(lands) } else { Landing::Unsure });
        }
        while passed != to {
            let next = passed.next(dir);
            if self.zone(passed) != self.zone(from) {
                return Some(Landing::Unsure);
            }
            if self.blocked.contains(&next) {
                let is_slide = self.sim.world.here.terrain.may_step(from, dir);
                return is_slide.then_some(Landing::On((map, passed)));
            }
            passed = next;
        }
        Some(Landing::On((map, to)))
    }

    fn flood(mut self, seed: Tile) -> Region {
        let map = self.sim.world.current;
        let terrain = &self.sim.world.here.terrain;
        let bounds = self.sim.map().bounds;
        for (who, tiles) in &self.sensors {
            for &tile in *tiles {
                let zone = self.zones.entry(tile).or_default();
                *zone = super::features::hash_who(Hasher::default().number(*zone), *who).finish();
            }
        }
        let mut step_knots = bounds.tiles().filter(|&tile| terrain.ground(tile).on_step.is_some());
        self.has_few_step_knots = terrain.has_ground && step_knots.nth(FEW_TILES).is_none();

        let cell = |tile: Tile| bounds.index(tile).unwrap_or(0);
        let zone = self.zone(seed);
        let mut cells = vec![0; bounds.count() / 64 + 1];
        let mut tiles = vec![seed];
        let mut links = Vec::new();
        let mut next = 0;
        set_bit(&mut cells, cell(seed));
        while let Some(&from) = tiles.get(next) {
            next += 1;
            for dir in Dir::ALL {
                let Some(Landing::On((own, to))) = self.step(from, dir) else { continue };
                if own != map || self.zone(to) != zone {
                    continue;
                }
                if terrain.has_ground {
                    links.push((cell(to) as u32, cell(from) as u32));
                }
                if set_bit(&mut cells, cell(to)) {
                    tiles.push(to);
                }
            }
        }
        // Only special ground, such as a ledge or ice, can make a step one-way.
        if terrain.has_ground {
            cells = leading_to(cell(seed), links, cells.len());
            tiles.retain(|&tile| has_bit(&cells, cell(tile)));
        }
        // Clutter counts as part of the region, so that breaking a jar changes the id only if it opens a way.
        let is_in = |tile: Tile| bounds.index(tile).is_some_and(|cell| has_bit(&cells, cell));
        let clutter =
            self.clutter.iter().filter(|tile| Dir::ALL.into_iter().any(|dir| is_in(tile.next(dir))));
        let first = tiles.iter().chain(clutter.clone()).min().copied().unwrap_or(seed);
        let size = tiles.len() + clutter.count();
        let id = Hasher::default().number(map as u64).pair(first).number(size as u64).finish() | 1;
        let harmful =
            tiles.iter().copied().filter(|&tile| terrain.has_ground && terrain.ground(tile).damage > 0).min();
        let mut region = Region {
            id,
            bounds,
            cells,
            size: tiles.len(),
            exits: Vec::new(),
            slides: Vec::new(),
            shut_edges: Vec::new(),
            harmful,
        };
        self.find_exits(&mut region, &tiles);
        region
    }

    fn find_exits(&self, region: &mut Region, tiles: &[Tile]) {
        let current = self.sim.world.current;
        let mut landings = BTreeMap::new();
        for (&from, dir) in tiles.iter().flat_map(|tile| Dir::ALL.map(|dir| (tile, dir))) {
            if !self.sim.world.here.terrain.has_ground && region.contains(from.next(dir)) {
                continue;
            }
            match self.step(from, dir) {
                Some(Landing::On((map, to))) if map != current || !region.contains(to) => {
                    landings.insert((map, to), if map == current { self.zone(to) } else { 0 });
                }
                Some(Landing::Unsure) => region.slides.push((from, dir)),
                None if self.sim.next_tile((current, from), dir).0 != current => {
                    region.shut_edges.push((from, dir))
                }
                _ => {}
            }
        }
        region.shut_edges.sort_unstable_by_key(|&(tile, dir)| (tile, dir as u8));
        region.slides.sort_unstable_by_key(|&(tile, dir)| (tile, dir as u8));
        while let Some((first, zone)) = landings.pop_first() {
            let mut exit = vec![first];
            let mut next = 0;
            while let Some(&(map, tile)) = exit.get(next) {
                next += 1;
                for spot in Dir::ALL.map(|dir| (map, tile.next(dir))) {
                    if landings.get(&spot) == Some(&zone) {
                        landings.remove(&spot);
                        exit.push(spot);
                    }
                }
            }
            region.exits.push(exit);
        }
    }
}

/// The cells from which steps lead to `goal`. Each link is where a step ends, and where it begins.
fn leading_to(goal: usize, mut links: Vec<(u32, u32)>, words: usize) -> Vec<u64> {
    links.sort_unstable();
    let mut cells = vec![0; words];
    let mut waiting = vec![goal as u32];
    set_bit(&mut cells, goal);
    while let Some(to) = waiting.pop() {
        let first = links.partition_point(|link| link.0 < to);
        for &(_, from) in links[first..].iter().take_while(|link| link.0 == to) {
            if set_bit(&mut cells, from as usize) {
                waiting.push(from);
            }
        }
    }
    cells
}
