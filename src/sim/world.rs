//! Everything that changes in play, as plain data.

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
use crate::math::{Dir, Rng, Tile};
use crate::sim::effects::Effects;
use crate::sim::transition::Transition;
use crate::sim::{
    Body, Call, Camera, Character, CharacterId, Characters, ClipTimers, Corpse, Dialogue, Encounter, Fade,
    HERO, InputState, Menu, Party, PathSearch, Puff, Rules, Script, Shot, Wait, Who,
};
use rayon::prelude::*;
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
    pub respawn_point: RespawnPoint,
    pub input: InputState,
    pub shots: Vec<Shot>,
    pub puffs: Vec<Puff>,
    pub search: Option<PathSearch>,
    pub camera: Camera,
    pub fade: Fade,
    pub effects: Effects,
    pub transition: Option<Transition>,
    /// The script that is the scene, if one is running.
    pub script: Option<Script>,
    /// The knots that are due to run as scenes.
    pub calls: VecDeque<Call>,
    /// A slot is empty while its script is being run, and after it has been stopped in this tick.
    pub background: Vec<Option<Script>>,
    /// How many of each kind have been spawned.
    pub spawn_counts: Vec<u32>,
    /// The kind and the number of what the order `spawn` has last made.
    pub last_spawned: Option<(content::kind::KindId, u32)>,
    /// What the hero touched a tick ago, of those with an `on_touch`.
    pub touching: Vec<Who>,
    /// Ticks for which everything stands still.
    pub hit_stop: u16,
    /// What is left of the hero's `grace`.
    pub grace: u16,
    pub corpses: Vec<Corpse>,
    pub clip_timers: ClipTimers,
    pub menu: Option<Menu>,
    pub party: Party,
    pub battle: Option<Box<Encounter>>,
    /// The knots that wait for a battle which they have ordered, and for its `on_end`.
    pub callers: Vec<Script>,
    /// Whether `fire` has closed a menu and is still held. It does not shoot until it is pressed again.
    pub fire_is_spent: bool,
    /// Whether the order `save` is waiting for its scene to end.
    pub save_is_due: bool,
    /// The number of orders that have waited since the player last had control. It catches endless scenes.
    pub waits_without_input: u32,
    pub memory: Memory,
    /// Properties that scripts have set.
    pub overrides: BTreeMap<(Who, String), Value>,
    pub music: Option<String>,
    /// The ticks over which the last change of music fades. It is not saved, since a load starts its music afresh.
    pub music_fade: u32,
    pub ended: bool,
    /// The game has ended by the order `end lost`, or by a lost battle.
    pub is_lost: bool,
}

/// How the hero came to the current map, and so where they start again.
#[derive(Clone, Copy, Default)]
pub struct RespawnPoint {
    pub tile: Tile,
    pub facing: Dir,
}

#[derive(Clone, Default)]
pub struct MapState {
    pub characters: Characters,
    pub terrain: Arc<Terrain>,
    /// The tiles that scripts have changed, by layer and cell.
    pub tiles: BTreeMap<(usize, Tile), Option<PlacedTile>>,
    /// One for each of the map's objects.
    pub objects: Vec<ObjectState>,
    /// Scripts that wait for the hero to come here.
    pub due: Vec<Call>,
}

#[derive(Clone)]
pub struct PlacedTile {
    /// The name has the form `TILESET:ID`.
    pub name: String,
    pub kind: Arc<TileKind>,
}

/// What play can change of an object that is no character.
#[derive(Clone, Copy)]
pub struct ObjectState {
    pub active: bool,
    pub solid: bool,
    pub has_on_touch: bool,
    pub has_on_hit: bool,
    pub has_on_leave: bool,
    /// Who stands on it, if it is a pressure plate.
    pub held_by: Option<Who>,
    /// The radius of its light, in fixed point.
    pub light: i32,
}

impl ObjectState {
    fn new(properties: &Properties) -> ObjectState {
        let has_on_touch = properties.on_touch.is_some();
        let has_on_hit = properties.on_hit.is_some();
        ObjectState {
            active: properties.active,
            solid: properties.solid,
            has_on_touch,
            has_on_hit,
            has_on_leave: properties.on_leave.is_some(),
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
        let hero = Character {
            name: content::HERO.to_owned(),
            properties: content.hero.clone(),
            ..Character::default()
        };
        let npcs = map.objects.iter().enumerate().filter(|(_, object)| object.class == Class::Npc);
        let mut characters = Characters::with_capacity(1 + npcs.clone().count());
        characters.push(Body { ghost: false, ..Body::new(&content.hero, map.start) }, hero);
        for (object, _) in npcs {
            let (body, character) = Character::placed(content, ObjectRef { map: index, index: object });
            characters.push(body, character);
        }
        MapState {
            characters,
            terrain: map.terrain.clone(),
            objects: map.objects.iter().map(|object| ObjectState::new(&object.properties)).collect(),
            ..MapState::default()
        }
    }

    /// Whether its characters and tiles are still as in `new`, a new game's. It does not look at what follows from [`World::overrides`].
    #[cfg(any(feature = "cli", feature = "page"))]
    pub fn is_untouched(&self, new: &MapState) -> bool {
        self.tiles.is_empty()
            && self.due.is_empty()
            && self.characters.crowd().is_empty()
            && self.characters.npcs().eq(new.characters.npcs())
    }

    /// The approximate size of a copy, in bytes.
    fn bytes(&self, map: &Map) -> usize {
        let terrain = if Arc::ptr_eq(&self.terrain, &map.terrain) { 0 } else { self.terrain.bytes() };
        size_of::<MapState>()
            + self.characters.bytes()
            + size_of_val(&self.objects[..])
            + terrain
            + self.tiles.len() * 96
    }

    /// Changes a tile, and gives the cells that need a [`MapState::update_cell`].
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

    /// Sets a property of an object that is no character, and gives the cells that need a [`MapState::update_cell`].
    pub fn set_on_object(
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
            "on_touch" => self.objects[object].has_on_touch = value.as_name().is_some(),
            "on_hit" => self.objects[object].has_on_hit = value.as_name().is_some(),
            "on_leave" => self.objects[object].has_on_leave = value.as_name().is_some(),
            "light" => {
                let mut properties = Properties::default();
                properties.set(name, value)?;
                self.objects[object].light = properties.light;
            }
            _ => {}
        }
        let flag = match name {
            "active" => &mut self.objects[object].active,
            "solid" => &mut self.objects[object].solid,
            _ => return Ok(Vec::new()),
        };
        let mut properties = Properties::default();
        properties.set(name, value)?;
        *flag = properties.get(name) == Some(Value::Bool(true));
        Ok(map.obstacles.tiles(|index, _| index == object).into_iter().map(|(tile, _)| tile).collect())
    }

    /// Works out again what a cell blocks.
    pub fn update_cell(&mut self, map: &Map, cell: Tile) {
        let kind = |layer: usize, tile: Tile| match self.tiles.get(&(layer, tile)) {
            Some(placed) => placed.as_ref().map(|placed| &*placed.kind),
            None => map.layers[layer].tiles()?.kind(map.bounds, tile),
        };
        let blockage =
            map.blockage(cell, kind, |object| self.objects[object].active && self.objects[object].solid);
        Arc::make_mut(&mut self.terrain).set(cell, blockage);
    }
}

impl World {
    /// A new game, with the hero not yet placed: see [`Sim::begin`](super::Sim::begin).
    pub fn new(content: &Content, seed: u64, rules: Rules) -> World {
        // Only a game of many maps is worth another thread.
        let maps = (0..content.maps.len()).into_par_iter().with_min_len(64);
        let mut away: Vec<_> = maps.map(|index| Arc::new(MapState::new(content, index))).collect();
        World {
            rules,
            rng: Rng::new(seed),
            here: std::mem::take(Arc::make_mut(&mut away[0])),
            away,
            memory: content.story.as_ref().map(|story| story.program.begin(seed)).unwrap_or_default(),
            party: Party::new(content),
            spawn_counts: vec![0; content.kinds.len()],
            shots: Vec::with_capacity(64),
            puffs: Vec::with_capacity(16),
            ..World::default()
        }
    }

    pub fn hero(&self) -> &Body {
        self.here.characters.body(HERO)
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
        let body = *self.hero();
        let hero = self.here.characters.get(HERO).clone();
        std::mem::swap(&mut self.here, Arc::make_mut(&mut self.away[self.current]));
        std::mem::swap(&mut self.here, Arc::make_mut(&mut self.away[index]));
        self.current = index;
        self.here.characters.replace(HERO, body, hero);
    }

    /// The map that a character is on, and its id there.
    pub fn find(&self, who: Who) -> Option<(usize, CharacterId)> {
        let maps = std::iter::once(self.current).chain(0..self.away.len());
        maps.into_iter().find_map(|map| Some((map, self.map(map).characters.find(who)?)))
    }

    /// The properties that scripts have set on one object, in the order of their names.
    pub fn overrides_of(&self, who: Who) -> impl Iterator<Item = (&String, &Value)> {
        let from_first = self.overrides.range((who, String::new())..);
        from_first.take_while(move |((own, _), _)| *own == who).map(|((_, name), value)| (name, value))
    }

    pub fn dialogue(&self) -> Option<&Dialogue> {
        if let Wait::Dialogue(dialogue) = &self.script.as_ref()?.wait { Some(dialogue) } else { None }
    }

    pub fn scene_has_walk(&self) -> bool {
        self.script.as_ref().is_some_and(|script| script.walkers().next().is_some())
    }

    /// Whether a scene, a battle or a change of map is under way. Nobody then acts of their own will, and nothing can be saved.
    #[inline]
    pub fn is_in_scene(&self) -> bool {
        self.script.is_some() || self.transition.is_some() || self.battle.is_some()
    }

    /// The approximate size of the world, in bytes.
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
        let scripts = self.background.len() * (size_of::<Script>() + 256);
        size_of::<World>()
            + scripts
            + maps
            + size_of_val(&self.shots[..])
            + self.party.members.len() * 192
            + self.memory.size()
            + self.overrides.len() * 128
    }
}
