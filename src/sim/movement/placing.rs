//! Puts characters on the map where there is room, and keeps the grid of cells true.

use super::{room, slide};
use crate::content::properties::{Movement, Properties};
use crate::error::{Error, Result};
use crate::limits;
use crate::math::{Area, TILE, Tile, TileRect, Vec2};
use crate::sim::{Actor, HERO, Role, Sim};
use std::collections::BTreeMap;

impl Sim {
    /// Makes all that is derived from the world again.
    pub(in crate::sim) fn reindex(&mut self) {
        self.clear_index();
        for index in 0..self.world.here.actors.len() {
            self.register(index);
        }
    }

    fn clear_index(&mut self) {
        let bounds = self.map().bounds;
        self.characters.reset(bounds);
        self.shots.reset(bounds);
        let roles = &self.world.here.roles;
        self.spawned = roles.iter().filter(|role| role.is_spawned()).count();
        self.is_lively = roles.iter().any(Role::is_lively);
        self.world.here.seats.clear();
        if self.is_lively {
            for index in 0..self.world.here.roles.len() {
                self.note_seat(index);
            }
        }
        self.ghosts.reset(bounds);
        self.find_plates();
        self.register_shots();
        self.paths.long.spent = None;
        self.widest_body = 0;
        self.widest_outline = 0;
    }

    pub(in crate::sim) fn register(&mut self, index: usize) {
        let actor = &self.world.here.actors[index];
        if actor.active && actor.ghost {
            self.ghosts.insert(index, actor.tile);
        } else if actor.active {
            self.characters.insert(index, actor.tile);
            self.widest_body = self.widest_body.max(if actor.on_grid() { 0 } else { actor.radius.into() });
            self.widest_outline =
                self.widest_outline.max(if actor.on_grid() { TILE } else { self.widest_body });
        }
    }

    pub(in crate::sim) fn unregister(&mut self, index: usize) {
        let actor = &self.world.here.actors[index];
        let cells = if actor.ghost { &mut self.ghosts } else { &mut self.characters };
        cells.remove(index, actor.tile);
    }

    /// Registers everyone, the hero first, and moves whoever finds no room.
    /// With `overlaps_stay`, as after a load, only what could not come about in play is mended.
    pub fn settle(&mut self, overlaps_stay: bool) {
        self.clear_index();
        let bounds = self.map().bounds;
        // Many placed on one tile share one search outward from it.
        let mut searches = BTreeMap::new();
        for index in 0..self.world.here.actors.len() {
            let actor = self.world.here.actors[index];
            let keeps_place =
                if overlaps_stay { self.stands_validly(index) } else { self.has_room(index, actor.at) };
            if actor.active && !keeps_place {
                let origin = bounds.clamp(actor.tile);
                let strays = self.may_stray(index);
                let search =
                    searches.entry((origin, strays)).or_insert_with(|| self.places_near(origin, strays));
                let found = search.find(|&tile| self.may_arrive_on(index, tile));
                self.put(index, found.unwrap_or(origin));
                self.world.here.actors[index].active = found.is_some() || index == HERO || !strays;
            }
            self.register(index);
        }
    }

    /// Whether a character with no room near by is put anywhere at all, or failing that hidden.
    fn may_stray(&self, index: usize) -> bool {
        let here = &self.world.here;
        let is_with_hero =
            index != HERO && here.role(index).follows() && here.terrain.is_open(here.actors[index].tile);
        !(is_with_hero && self.world.rules.followers_are_never_lost())
    }

    /// The tiles to try for someone who cannot stay on `origin`, the best first.
    fn places_near(&self, origin: Tile, strays: bool) -> impl Iterator<Item = Tile> + use<> {
        let terrain = self.world.here.terrain.clone();
        let anywhere = strays.then(|| terrain.bounds.outward_from(origin));
        let by_walking =
            self.world.rules.room_is_found_by_walking().then(|| room::by_walking(terrain, origin));
        by_walking.into_iter().flatten().chain(anywhere.into_iter().flatten())
    }

    pub(in crate::sim) fn stands_validly(&self, index: usize) -> bool {
        let actor = &self.world.here.actors[index];
        let here = &self.world.here;
        if actor.ghost || (index == HERO && self.world.hop.is_some()) {
            return true;
        }
        if !actor.on_grid() {
            return here.terrain.fits(actor.at, actor.radius.into());
        }
        let may_share = |other: usize| {
            self.world.rules.followers_are_never_lost() && self.is_in_party(index) && self.is_in_party(other)
        };
        let shared = self
            .characters
            .within(TileRect::around(actor.tile, 0))
            .any(|other| other != index && here.actors[other].on_grid() && !may_share(other));
        // An NPC may be set on a solid tile on purpose: a cat on a wall.
        !shared
            && here.terrain.bounds.contains(actor.tile)
            && (index != HERO || here.terrain.is_open(actor.tile))
    }

    /// Whether a character that is at `at`, and not registered, has room there.
    fn has_room(&self, index: usize, at: Vec2) -> bool {
        let actor = &self.world.here.actors[index];
        if actor.on_grid() || actor.ghost {
            return self.stands_validly(index) && self.in_the_way(index, actor.tile.area()).next().is_none();
        }
        self.body_fits(index, at)
    }

    pub(in crate::sim) fn body_fits(&self, index: usize, at: Vec2) -> bool {
        let here = &self.world.here;
        let radius = self.world.here.actors[index].radius.into();
        let near = self.characters.within(Area::around(at, radius + self.widest_outline).tiles());
        let mut outlines = near.filter(|&other| other != index).map(|other| here.actors[other].outline());
        here.terrain.fits(at, radius)
            && !outlines.any(|(area, margin)| area.gap_to(at).shorter_than(radius + margin))
    }

    fn may_arrive_on(&self, index: usize, tile: Tile) -> bool {
        let here = &self.world.here;
        let empty = self.characters.within(TileRect::around(tile, 0)).all(|other| other == index);
        let fits = || {
            if here.actors[index].on_grid() {
                self.is_free(index, tile)
            } else {
                self.body_fits(index, tile.centre())
            }
        };
        empty && fits() && (index == HERO || !self.is_threshold(tile))
    }

    fn nearest_room(&self, index: usize) -> Option<Tile> {
        let origin = self.map().bounds.clamp(self.world.here.actors[index].tile);
        self.places_near(origin, self.may_stray(index)).find(|&tile| self.may_arrive_on(index, tile))
    }

    /// Stands a character that is not registered on a tile, at rest.
    pub(in crate::sim) fn put(&mut self, index: usize, tile: Tile) {
        let actor = &mut self.world.here.actors[index];
        let Actor { health, radius, movement, facing, active, flash, ghost, .. } = *actor;
        *actor = Actor {
            at: tile.centre(),
            tile,
            health,
            radius,
            movement,
            facing,
            active,
            flash,
            ghost,
            ..Actor::default()
        };
        if let Some(role) = self.world.here.roles.get_mut(index) {
            role.plan.forget();
            role.life.slide = None;
        }
        if index == HERO {
            self.world.hop = None;
            self.world.pad.standing_on = tile;
        }
    }

    /// Registers a character that has appeared, changed size or had the ground change, moving it if it must.
    pub(in crate::sim) fn refit(&mut self, index: usize) {
        self.unregister(index);
        if let Some(role) = self.world.here.roles.get(index).filter(|_| index != HERO) {
            self.world.here.actors[index].ghost = role.properties.is_ghost();
        }
        let actor = self.world.here.actors[index];
        if actor.active && !self.has_room(index, actor.at) {
            let radius = actor.radius.into();
            self.gather_obstacles(index, Area::around(actor.at, 2 * radius));
            let nudged = slide::push_out(&self.obstacles, actor.at, radius)
                .filter(|&at| !actor.on_grid() && self.body_fits(index, at));
            match (nudged, self.nearest_room(index)) {
                (Some(at), _) => {
                    self.world.here.actors[index].at = at;
                    self.world.here.actors[index].tile = at.tile();
                }
                (None, Some(tile)) => self.put(index, tile),
                (None, None) => {
                    self.world.here.actors[index].active = index == HERO || !self.may_stray(index)
                }
            }
        }
        self.register(index);
    }

    /// Sets the hero's mode as an option does, which is no change made by a script.
    pub fn start_moving_by(&mut self, movement: Movement) {
        self.world.here.roles[HERO].properties.movement = movement;
        self.change_movement(HERO, movement);
    }

    pub(in crate::sim) fn change_movement(&mut self, index: usize, movement: Movement) {
        self.unregister(index);
        let speed = self.world.here.properties(index).speed;
        let actor = &mut self.world.here.actors[index];
        // Stepping onto ice carries on.
        actor.velocity = actor.facing.times(if actor.stepped { speed } else { 0 });
        let was_on_grid = actor.on_grid();
        actor.movement = movement;
        actor.steps = 0;
        actor.shoved = 0;
        if movement != Movement::Grid {
            actor.tile = actor.at.tile();
        } else if !was_on_grid {
            // It walks the rest of the way.
            let own = actor.tile;
            self.world.here.actors[index].tile =
                if self.is_free(index, own) { own } else { self.nearest_room(index).unwrap_or(own) };
        }
        self.refit(index);
    }

    /// Adds wanderers on free tiles, chosen evenly and in reading order, which keeps neighbours close in memory.
    pub fn add_crowd(&mut self, count: usize) -> Result<()> {
        let npcs: usize = self.world.maps().map(|map| map.actors.len() - 1).sum();
        limits::NPCS.check(&format!("a crowd of {count}"), count.saturating_add(npcs))?;
        let bounds = self.map().bounds;
        let first = self.world.here.actors.len();
        let properties = Properties { movement: self.world.hero().movement, ..Properties::of_character() };
        let has_room = |sim: &Sim, tile: Tile| {
            sim.world.here.terrain.is_clear(tile)
                && sim.in_the_way(usize::MAX, tile.area()).next().is_none()
                && !sim.is_threshold(tile)
        };
        let free: Vec<bool> = bounds.tiles().map(|tile| count > 0 && has_room(self, tile)).collect();
        let mut room = free.iter().filter(|free| **free).count();
        if room < count {
            let cause =
                format!("a crowd of {count} does not fit: map `{}` has {room} free tiles", self.map().name);
            return Err(Error::new(cause).help("ask for fewer, or use a larger map"));
        }
        self.world.here.actors.reserve_exact(count);
        for (tile, _) in bounds.tiles().zip(free).filter(|(_, free)| *free) {
            let wanted = first + count - self.world.here.actors.len();
            if (self.world.rng.below(room as u32) as usize) < wanted {
                self.world.here.actors.push(Actor::new(&properties, tile));
            }
            room -= 1;
        }
        self.world.here.crowd = Role { properties, ..Role::default() };
        for index in first..first + count {
            self.register(index);
        }
        Ok(())
    }
}
