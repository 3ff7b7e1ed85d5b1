//! Everything that changes in play, as plain data.

use super::travel::Doorway;
use super::{
    Actor, Call, Camera, Dialogue, Fade, HERO, Hop, Menu, Pad, Puff, Remains, Rng, Role, Rules, Running,
    Search, Shot, Wait, Who,
};
use crate::content::bake::{Baker, TileKind};
use crate::content::flips::Flips;
use crate::content::map::{Class, Map};
use crate::content::order::TileName;
use crate::content::properties::Properties;
use crate::content::terrain::Terrain;
use crate::content::value::Value;
use crate::content::{self, Content, ObjectRef};
use crate::error::Result;
use crate::ink::Memory;
use crate::math::{Dir, Tile};
use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

#[derive(Clone, Default)]
pub struct World {
    pub rules: Rules,
    pub tick: u64,
    pub rng: Rng,
    pub current: usize,
    /// The current map's state. Its slot in `away` is empty meanwhile.
    pub here: MapState,
    /// Copies of the world share these until they change.
    pub away: Vec<Arc<MapState>>,
    pub entry: Entry,
    pub pad: Pad,
    pub shots: Vec<Shot>,
    pub puffs: Vec<Puff>,
    pub search: Option<Search>,
    pub camera: Camera,
    pub fade: Fade,
    pub stage: super::stage::Stage,
    pub door: Option<Doorway>,
    pub script: Option<Running>,
    pub calls: VecDeque<Call>,
    /// A slot is empty while its script is being run, and after it has been stopped in this tick.
    pub background: Vec<Option<Running>>,
    /// How many of each kind have been spawned.
    pub born: Vec<u32>,
    /// What the hero touched a tick ago, of those with an `on_touch`.
    pub touching: Vec<Who>,
    /// Ticks for which everything stands still.
    pub hit_stop: u16,
    /// What is left of the hero's `grace`.
    pub grace: u16,
    pub remains: Vec<Remains>,
    pub hop: Option<Hop>,
    pub menu: Option<Menu>,
    /// `fire` has closed a menu, and is still held.
    pub fire_is_spent: bool,
    /// The order `save` waits for its scene to end.
    pub save_is_due: bool,
    /// Orders that have waited since the player last had a say.
    pub unattended: u32,
    pub memory: Memory,
    /// Properties that scripts have set.
    pub overrides: BTreeMap<(Who, String), Value>,
    pub music: Option<String>,
    pub ended: bool,
}

/// How the hero came to the current map, and so where they start again.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub tile: Tile,
    pub facing: Dir,
}

#[derive(Clone, Default)]
pub struct MapState {
    /// The hero (a stand-in while away), the NPCs, and then any crowd.
    pub actors: Vec<Actor>,
    /// One for each actor before the crowd.
    pub roles: Vec<Role>,
    pub crowd: Role,
    /// Where each of many roles was last seen. It only saves a search, and so may be out of date.
    pub seats: BTreeMap<Who, usize>,
    pub terrain: Arc<Terrain>,
    /// By layer and cell.
    pub tiles: BTreeMap<(usize, Tile), Option<PlacedTile>>,
    /// One for each of the map's objects.
    pub switches: Vec<Switch>,
    /// Scripts that wait for the hero to come here.
    pub due: Vec<Call>,
}

#[derive(Clone)]
pub struct PlacedTile {
    /// `TILESET:ID`.
    pub name: String,
    pub kind: Arc<TileKind>,
}

#[derive(Clone, Copy)]
pub struct Switch {
    pub active: bool,
    pub solid: bool,
    /// It has an `on_touch`; an `on_hit`.
    pub feels_touch: bool,
    pub feels_hits: bool,
    /// Who stands on it, if it is a trigger that minds.
    pub held_by: Option<Who>,
    /// Its radius, in fixed point.
    pub light: i32,
}

impl Switch {
    fn new(properties: &Properties) -> Switch {
        let feels_touch = properties.on_touch.is_some();
        let feels_hits = properties.on_hit.is_some();
        Switch {
            active: properties.active,
            solid: properties.solid,
            feels_touch,
            feels_hits,
            held_by: None,
            light: properties.light,
        }
    }
}

impl PlacedTile {
    pub fn new(map: &Map, layer: usize, tile: &TileName) -> Result<PlacedTile> {
        let tileset = map.tileset_named(tile.tileset.as_deref())?;
        let kind =
            Baker::default().tile(tileset, tile.id, Flips::default(), map.scale, map.layers[layer].tint)?;
        Ok(PlacedTile { name: format!("{}:{}", tileset.name, tile.id), kind: Arc::new(kind) })
    }
}

impl MapState {
    fn new(content: &Content, index: usize) -> MapState {
        let map = &content.maps[index];
        let hero =
            Role { name: content::HERO.to_owned(), properties: content.hero.clone(), ..Role::default() };
        let mut state = MapState {
            actors: vec![Actor { ghost: false, ..Actor::new(&content.hero, map.start) }],
            roles: vec![hero],
            terrain: map.terrain.clone(),
            switches: map.objects.iter().map(|object| Switch::new(&object.properties)).collect(),
            ..MapState::default()
        };
        let npcs = map.objects.iter().enumerate().filter(|(_, object)| object.class == Class::Npc);
        state.roles.reserve_exact(npcs.clone().count());
        for (own, _) in npcs {
            let (actor, role) = Role::placed(content, ObjectRef { map: index, index: own });
            state.actors.push(actor);
            state.roles.push(role);
        }
        state
    }

    /// Whether its characters and tiles are still as in `new`, a new game's. It does not look at what follows from [`World::overrides`].
    #[cfg(feature = "cli")]
    pub fn is_untouched(&self, new: &MapState) -> bool {
        self.tiles.is_empty()
            && self.due.is_empty()
            && self.actors[HERO + 1..] == new.actors[HERO + 1..]
            && self.roles[HERO + 1..] == new.roles[HERO + 1..]
    }

    /// Roughly what a copy of it takes.
    fn bytes(&self, map: &Map) -> usize {
        let terrain = if Arc::ptr_eq(&self.terrain, &map.terrain) { 0 } else { self.terrain.bytes() };
        let routes: usize = self.roles.iter().map(|role| size_of_val(&role.plan.route[..]) + 128).sum();
        let lists =
            size_of_val(&self.actors[..]) + size_of_val(&self.roles[..]) + size_of_val(&self.switches[..]);
        size_of::<MapState>() + lists + routes + terrain + self.tiles.len() * 96
    }

    #[inline]
    pub fn role(&self, index: usize) -> &Role {
        self.roles.get(index).unwrap_or(&self.crowd)
    }

    #[inline]
    pub fn properties(&self, index: usize) -> &Properties {
        &self.role(index).properties
    }

    pub fn index_of(&self, who: Who) -> Option<usize> {
        let seat = self.seats.get(&who).copied();
        seat.filter(|&seat| self.roles.get(seat).is_some_and(|role| role.who == who))
            .or_else(|| self.roles.iter().position(|role| role.who == who))
    }

    /// Changes a tile, and gives the cells that need a [`MapState::survey`].
    pub fn set_tile(
        &mut self,
        map: &Map,
        layer: usize,
        at: Tile,
        tile: Option<&TileName>,
    ) -> Result<Vec<Tile>> {
        self.tiles.insert((layer, at), tile.map(|tile| PlacedTile::new(map, layer, tile)).transpose()?);
        let Some(tiles) = map.layers[layer].tiles() else { return Ok(Vec::new()) };
        Ok(tiles.spill.iter().chain([&Tile::ZERO]).map(|&reach| at + tiles.shift + reach).collect())
    }

    /// Sets a property of an object that is no character, and gives the cells that need a [`MapState::survey`].
    pub fn set_switch(
        &mut self,
        content: &Content,
        object: ObjectRef,
        name: &str,
        value: &Value,
    ) -> Result<Vec<Tile>> {
        if content.own_words.has(name) {
            return Ok(Vec::new());
        }
        let map = &content.maps[object.map];
        let object = object.index;
        match name {
            "on_touch" => self.switches[object].feels_touch = value.as_name().is_some(),
            "on_hit" => self.switches[object].feels_hits = value.as_name().is_some(),
            "light" => {
                let mut properties = Properties::default();
                properties.set(name, value)?;
                self.switches[object].light = properties.light;
            }
            _ => {}
        }
        let flag = match name {
            "active" => &mut self.switches[object].active,
            "solid" => &mut self.switches[object].solid,
            _ => return Ok(Vec::new()),
        };
        let mut properties = Properties::default();
        properties.set(name, value)?;
        *flag = properties.get(name) == Some(Value::Bool(true));
        Ok(map.obstacles.tiles(|index, _| index == object).into_iter().map(|(tile, _)| tile).collect())
    }

    /// Works out again what a cell blocks.
    pub fn survey(&mut self, map: &Map, cell: Tile) {
        let kind = |layer: usize, tile: Tile| match self.tiles.get(&(layer, tile)) {
            Some(placed) => placed.as_ref().map(|placed| &*placed.kind),
            None => map.layers[layer].tiles()?.kind(map.bounds, tile),
        };
        let blockage = map.blockage(cell, 0..map.layers.len(), kind, |object| {
            self.switches[object].active && self.switches[object].solid
        });
        Arc::make_mut(&mut self.terrain).set(cell, blockage);
    }
}

impl World {
    /// A new game, with the hero not yet placed: see [`super::Sim::begin`].
    pub fn new(content: &Content, seed: u64, rules: Rules) -> World {
        let mut away: Vec<_> =
            (0..content.maps.len()).map(|index| Arc::new(MapState::new(content, index))).collect();
        World {
            rules,
            rng: Rng::new(seed),
            here: std::mem::take(Arc::make_mut(&mut away[0])),
            away,
            memory: content.story.as_ref().map(|story| story.program.begin(seed)).unwrap_or_default(),
            born: vec![0; content.kinds.len()],
            shots: Vec::with_capacity(64),
            puffs: Vec::with_capacity(16),
            ..World::default()
        }
    }

    pub fn hero(&self) -> &Actor {
        &self.here.actors[HERO]
    }

    pub fn map(&self, index: usize) -> &MapState {
        if index == self.current { &self.here } else { &self.away[index] }
    }

    pub fn map_mut(&mut self, index: usize) -> &mut MapState {
        if index == self.current { &mut self.here } else { Arc::make_mut(&mut self.away[index]) }
    }

    pub fn maps(&self) -> impl Iterator<Item = &MapState> {
        (0..self.away.len()).map(|index| self.map(index))
    }

    /// Makes another map the current one, and takes the hero along.
    pub fn switch_map(&mut self, index: usize) {
        let hero = self.here.actors[HERO];
        let role = self.here.roles[HERO].clone();
        std::mem::swap(&mut self.here, Arc::make_mut(&mut self.away[self.current]));
        std::mem::swap(&mut self.here, Arc::make_mut(&mut self.away[index]));
        self.current = index;
        self.here.actors[HERO] = hero;
        self.here.roles[HERO] = role;
    }

    /// The map that a character is on, and its index there.
    pub fn find(&self, who: Who) -> Option<(usize, usize)> {
        let maps = std::iter::once(self.current).chain(0..self.away.len());
        maps.into_iter().find_map(|map| Some((map, self.map(map).index_of(who)?)))
    }

    pub fn dialogue(&self) -> Option<&Dialogue> {
        if let Wait::Dialogue(dialogue) = &self.script.as_ref()?.wait { Some(dialogue) } else { None }
    }

    pub(super) fn scene_has_walk(&self) -> bool {
        self.script.as_ref().is_some_and(|script| script.walkers().next().is_some())
    }

    /// A script or a door has the stage: nobody acts of their own will, and nothing can be saved.
    pub fn is_busy(&self) -> bool {
        self.script.is_some() || self.door.is_some()
    }

    /// Roughly what it takes.
    pub fn bytes(&self, content: &Content) -> usize {
        self.bytes_with(self.maps().zip(&content.maps).map(|(state, map)| state.bytes(map)).sum())
    }

    /// The same, less the maps that it shares with another world of its game.
    #[cfg(any(test, feature = "cli", feature = "page"))]
    pub fn bytes_apart_from(&self, other: &World, content: &Content) -> usize {
        let mut maps = self.here.bytes(&content.maps[self.current]) + size_of_val(&self.away[..]);
        for ((own, others), map) in self.away.iter().zip(&other.away).zip(&content.maps) {
            if !Arc::ptr_eq(own, others) {
                maps += own.bytes(map);
            }
        }
        self.bytes_with(maps)
    }

    fn bytes_with(&self, maps: usize) -> usize {
        let scripts = self.background.len() * (size_of::<Running>() + 256);
        size_of::<World>()
            + scripts
            + maps
            + size_of_val(&self.shots[..])
            + self.memory.size()
            + self.overrides.len() * 128
    }
}
