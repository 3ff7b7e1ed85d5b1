//! Carries out a script's orders.

use super::script::Wait;
use super::world::PlacedTile;
use super::{Camera, Sim, Who, props};
use crate::content::Content;
use crate::content::bake::{Baker, Flips};
use crate::content::map::Map;
use crate::content::order::{Order, Place, TileName};
use crate::error::{Error, Result};
use crate::math::{Dir, Tile, TileRect};
use std::sync::Arc;

impl Sim {
    /// Begins an order, and says what to wait for.
    pub(super) fn obey(&mut self, order: Order, this: Who) -> Result<Wait> {
        match order {
            Order::Walk { actor, to } => {
                let (index, goal) = (self.actor_named(&actor, this)?, self.place(&to, this)?);
                if !self.world.here.actors[index].active {
                    return Err(
                        Error::new(format!("`{actor}` cannot walk while hidden")).help("`show` it first")
                    );
                }
                let goal = self.beside_whoever(index, &to, this, goal);
                self.world.here.roles[index].plan.forget();
                self.world.here.actors[index].steps = 0;
                return Ok(Wait::Walk { actor: index, goal, blocked: 0, ticks: 0 });
            }
            Order::Face { actor, dir } => self.face(&actor, this, |_| dir)?,
            Order::FaceObject { actor, object } => {
                let tile = self.place(&Place::Object(object), this)?;
                self.face(&actor, this, |own| Dir::toward(tile.centre() - own.centre()).0)?;
            }
            Order::Wait(0) => {}
            Order::Wait(ticks) => return Ok(Wait::Ticks(ticks)),
            Order::CameraTo { place, ticks } => {
                self.world.camera =
                    Camera::Pan { from: self.camera(), to: self.place(&place, this)?, ticks, elapsed: 0 };
                return Ok(if ticks == 0 { Wait::Nothing } else { Wait::Camera });
            }
            Order::CameraOn(name) => {
                self.place(&Place::Object(name.clone()), this)?;
                self.world.camera = Camera::Follow(self.who(&name, this)?);
            }
            Order::Tile { layer, at, tile } => {
                let (layer, at) = (self.map().tile_layer_named(&layer)?, self.place(&at, this)?);
                self.change_tile(self.world.current, layer, at, tile.as_ref())?;
            }
            Order::Set { object, property, value } => self.set(self.who(&object, this)?, property, value)?,
            Order::Warp { map, place } => {
                let index = self.content.map_named(&map)?;
                let tile = match (&self.content.maps[index], place) {
                    (map, Place::Tile(tile)) => map.check_inside(tile).map(|()| tile)?,
                    (map, Place::Object(name)) => map.place_named(&name)?,
                };
                self.travel(index, tile);
            }
            Order::Respawn => self.respawn(),
            Order::Fade { out } => {
                self.world.fade.out = out;
                return Ok(Wait::Fade);
            }
            Order::Sound(name) => self.cues.push(name.into()),
            Order::Music(name) => self.world.music = name,
            Order::End => self.world.ended = true,
        }
        Ok(Wait::Nothing)
    }

    fn who(&self, name: &str, this: Who) -> Result<Who> {
        props::who(&self.world, &self.content, this, name)
    }

    fn actor_named(&self, name: &str, this: Who) -> Result<usize> {
        let here = &self.world.here;
        let found = self.who(name, this).ok().and_then(|who| here.index_of(who));
        found.ok_or_else(|| {
            Error::unknown("actor", name, here.roles.iter().map(|role| &role.name))
                .about(format!("on map `{}`", self.map().name))
        })
    }

    fn place(&self, place: &Place, this: Who) -> Result<Tile> {
        let tile = match place {
            Place::Tile(tile) => *tile,
            Place::Object(name) => {
                let elsewhere = || Error::new(format!("`{name}` is not on map `{}`", self.map().name));
                self.position_of(self.who(name, this)?).ok_or_else(elsewhere)?.tile()
            }
        };
        self.map().check_inside(tile).map(|()| tile)
    }

    /// A walk to a character ends next to it, on the nearest side that is free.
    fn beside_whoever(&self, walker: usize, to: &Place, this: Who, goal: Tile) -> Tile {
        let Place::Object(name) = to else { return goal };
        let actors = &self.world.here.actors;
        let is_someone =
            self.actor_named(name, this).is_ok_and(|other| other != walker && actors[other].active);
        let sides = Dir::ALL
            .map(|dir| goal.next(dir))
            .into_iter()
            .filter(|&side| is_someone && self.is_free(walker, side));
        sides.min_by_key(|side| side.steps_to(actors[walker].tile)).unwrap_or(goal)
    }

    fn face(&mut self, actor: &str, this: Who, dir: impl Fn(Tile) -> Dir) -> Result<()> {
        let index = self.actor_named(actor, this)?;
        let actor = &mut self.world.here.actors[index];
        actor.facing = dir(actor.tile);
        Ok(())
    }

    pub fn change_tile(&mut self, map: usize, layer: usize, at: Tile, tile: Option<&TileName>) -> Result<()> {
        let content = self.content.clone();
        let (own, state) = (&content.maps[map], self.world.map_mut(map));
        state.tiles.insert((layer, at), tile.map(|tile| place_tile(own, layer, tile)).transpose()?);
        if let Some(tiles) = own.layers[layer].tiles() {
            let cells = tiles.spill.iter().chain([&Tile::ZERO]).map(|&reach| at + tiles.shift + reach);
            self.resurvey(map, cells);
        }
        Ok(())
    }

    /// Takes up content that differs only in art.
    pub fn redress(&mut self, content: Arc<Content>) {
        self.content = content.clone();
        for (map, own) in content.maps.iter().enumerate() {
            for (&(layer, _), placed) in &mut self.world.map_mut(map).tiles {
                let fresh =
                    placed.as_ref().and_then(|old| place_tile(own, layer, &TileName::parse(&old.name)?).ok());
                *placed = fresh.or(placed.take());
            }
        }
    }

    /// Works out again what some cells block, and moves whoever is now inside a wall.
    pub(super) fn resurvey(&mut self, map: usize, cells: impl Iterator<Item = Tile>) {
        let content = self.content.clone();
        let own = &content.maps[map];
        for cell in cells {
            let state = self.world.map_mut(map);
            let kind = |layer: usize, tile: Tile| match state.tiles.get(&(layer, tile)) {
                Some(placed) => placed.as_ref().map(|placed| &*placed.kind),
                None => own.layers[layer].tiles()?.kind(own.bounds, tile),
            };
            let blockage = own
                .blockage(cell, kind, |object| state.switches[object].active && state.switches[object].solid);
            Arc::make_mut(&mut state.terrain).set(cell, blockage);
            if map == self.world.current {
                (self.world.search, self.paths.long.spent) = (None, None);
                let mut near: Vec<usize> = self.characters.within(TileRect::around(cell, 2)).collect();
                near.sort_unstable();
                near.retain(|&index| !self.stands_validly(index));
                near.into_iter().for_each(|index| self.refit(index));
            }
        }
    }
}

fn place_tile(map: &Map, layer: usize, tile: &TileName) -> Result<PlacedTile> {
    let tileset = map.tileset_named(tile.tileset.as_deref())?;
    let kind =
        Baker::default().tile(tileset, tile.id, Flips::default(), map.scale, map.layers[layer].tint)?;
    Ok(PlacedTile { name: format!("{}:{}", tileset.name, tile.id), kind: Arc::new(kind) })
}
