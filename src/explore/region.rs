//! Where the hero can walk to and back from without setting anything off, and the ways out of there.

use super::lore::Lore;
use crate::content::ObjectRef;
use crate::content::map::Class;
use crate::content::properties::Behavior;
use crate::math::{Dir, Hasher, Tile, TileRect};
use crate::pilot::{Spot, crowds, is_fixed};
use crate::sim::{Sim, Who};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::{Arc, Mutex, PoisonError};

const MOST_BYTES: usize = 48 << 20;
/// With no more `on_step` tiles than this on a map, each is a way of its own.
const FEW_TILES: usize = 48;

pub struct Region {
    /// The same wherever in it the hero stands.
    pub id: u64,
    bounds: TileRect,
    cells: Vec<u64>,
    pub size: usize,
    /// Each is a row of tiles that set off the same things, or that there is no way back from.
    pub exits: Vec<Vec<Spot>>,
    /// Slides that set something off on the way, so that only trying tells where they end.
    pub slides: Vec<(Tile, Dir)>,
    /// One of its tiles that hurts.
    pub harmful: Option<Tile>,
}

/// The regions found so far. They depend on nothing but their keys, so it makes no difference who found one.
#[derive(Default)]
pub struct Regions(Mutex<Known>);

#[derive(Default)]
struct Known {
    regions: HashMap<u64, Vec<Arc<Region>>>,
    bytes: usize,
}

/// What stands on the current map besides its terrain.
struct Layout<'a> {
    sim: &'a Sim,
    blocked: BTreeSet<Tile>,
    /// Those of them that an extra blocks, such as a jar.
    clutter: Vec<Tile>,
    /// The things that are set off by being walked into.
    sensors: Vec<(Who, &'a [Tile])>,
    zones: BTreeMap<Tile, u64>,
    has_few_step_knots: bool,
}

enum Landing {
    On(Spot),
    Unsure,
}

impl Region {
    pub fn contains(&self, tile: Tile) -> bool {
        self.bounds.index(tile).is_some_and(|cell| has(&self.cells, cell))
    }

    pub fn borders(&self, tile: Tile) -> bool {
        Dir::ALL.into_iter().any(|dir| self.contains(tile.next(dir)))
    }

    /// One of its tiles, counted row by row.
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

/// On a door, a trigger or the map's edge.
pub fn is_in_a_doorway(sim: &Sim, tile: Tile) -> bool {
    sim.has_door_or_trigger(tile)
        || Dir::ALL.into_iter().any(|dir| !sim.map().bounds.contains(tile.next(dir)))
}

fn has(cells: &[u64], cell: usize) -> bool {
    cells[cell / 64] >> (cell % 64) & 1 == 1
}

/// Says whether it is new.
fn add(cells: &mut [u64], cell: usize) -> bool {
    let is_new = !has(cells, cell);
    cells[cell / 64] |= 1 << (cell % 64);
    is_new
}

impl Regions {
    pub fn around_hero(&self, sim: &Sim, lore: &Lore) -> Arc<Region> {
        let layout = Layout::of(sim, lore);
        let key = layout.key();
        let seed = layout.footing();
        let known = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if layout.is_free(seed)
            && let Some(region) =
                known().regions.get(&key).into_iter().flatten().find(|own| own.contains(seed))
        {
            return region.clone();
        }
        let is_shared = layout.is_free(seed);
        let region = Arc::new(layout.flood(seed));
        let Known { regions, bytes } = &mut *known();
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

impl<'a> Layout<'a> {
    fn of(sim: &'a Sim, lore: &'a Lore) -> Layout<'a> {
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
                if lore.is_extra(character.who) && !is_in_a_doorway(sim, body.tile) {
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
                sensors.push((Who::Object(at), lore.tiles_of(at)));
            }
        }
        Layout { sim, blocked, clutter, sensors, zones: BTreeMap::new(), has_few_step_knots: false }
    }

    fn key(&self) -> u64 {
        let world = &self.sim.world;
        let mut mix = Hasher::default();
        for map in self.sim.map().joins.iter().map(|join| join.map).chain([world.current]) {
            mix = mix.number(map as u64);
            for (index, switch) in world.map(map).objects.iter().enumerate() {
                if switch.active && switch.solid {
                    mix = mix.number(index as u64);
                }
            }
            for (&(layer, tile), placed) in &world.map(map).tiles {
                mix = mix.number(layer as u64).pair(tile).text(placed.as_ref().map_or("", |own| &own.name));
            }
        }
        mix = self.blocked.iter().fold(mix.text("blocked"), |mix, &tile| mix.pair(tile));
        for (who, tiles) in &self.sensors {
            mix = super::facts::mix_who(mix, *who).pair(tiles[0]);
        }
        mix.finish()
    }

    fn is_free(&self, tile: Tile) -> bool {
        self.sim.world.here.terrain.is_open(tile) && !self.blocked.contains(&tile)
    }

    /// A hero who moves freely may be over a tile whose middle is solid.
    fn footing(&self) -> Tile {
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
        if map != current {
            return Some(Landing::On((map, to)));
        }
        let mut passed = from.next(dir);
        if self.blocked.contains(&passed) {
            return None;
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
                *zone = super::facts::mix_who(Hasher::default().number(*zone), *who).finish();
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
        add(&mut cells, cell(seed));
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
                if add(&mut cells, cell(to)) {
                    tiles.push(to);
                }
            }
        }
        // Only ground can make a step one that cannot be taken back.
        if terrain.has_ground {
            cells = leading_to(cell(seed), links, cells.len());
            tiles.retain(|&tile| has(&cells, cell(tile)));
        }
        // To break a jar makes no other place of it, unless that opens a way.
        let is_in = |tile: Tile| bounds.index(tile).is_some_and(|cell| has(&cells, cell));
        let clutter =
            self.clutter.iter().filter(|tile| Dir::ALL.into_iter().any(|dir| is_in(tile.next(dir))));
        let first = tiles.iter().chain(clutter.clone()).min().copied().unwrap_or(seed);
        let size = tiles.len() + clutter.count();
        let id = Hasher::default().number(map as u64).pair(first).number(size as u64).finish() | 1;
        let harmful =
            tiles.iter().copied().filter(|&tile| terrain.has_ground && terrain.ground(tile).damage > 0).min();
        let mut region =
            Region { id, bounds, cells, size: tiles.len(), exits: Vec::new(), slides: Vec::new(), harmful };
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
                _ => {}
            }
        }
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
    add(&mut cells, goal);
    while let Some(to) = waiting.pop() {
        let first = links.partition_point(|link| link.0 < to);
        for &(_, from) in links[first..].iter().take_while(|link| link.0 == to) {
            if add(&mut cells, from as usize) {
                waiting.push(from);
            }
        }
    }
    cells
}
