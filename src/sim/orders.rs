//! Carries out a script's orders.

use super::script::Wait;
use super::world::PlacedTile;
use super::{Camera, Sim, Who, props};
use crate::content::Content;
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
                let target = if let Place::Object(name) = &to { Some(self.who(name, this)?) } else { None };
                return Ok(Wait::Walk(self.begin_walk(index, goal, target)));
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
                let map = &self.content.maps[self.world.current];
                let cells = self.world.here.set_tile(map, layer, at, tile.as_ref())?;
                self.resurvey(self.world.current, cells);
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

    fn face(&mut self, actor: &str, this: Who, dir: impl Fn(Tile) -> Dir) -> Result<()> {
        let index = self.actor_named(actor, this)?;
        let actor = &mut self.world.here.actors[index];
        actor.facing = dir(actor.tile);
        Ok(())
    }

    /// Takes up content that differs only in art.
    pub fn redress(&mut self, content: Arc<Content>) {
        self.content = content.clone();
        for (map, own) in content.maps.iter().enumerate() {
            for (&(layer, _), placed) in &mut self.world.map_mut(map).tiles {
                let fresh = placed
                    .as_ref()
                    .and_then(|old| PlacedTile::new(own, layer, &TileName::parse(&old.name)?).ok());
                *placed = fresh.or(placed.take());
            }
        }
    }

    /// Works out again what some cells block, and moves whoever is now inside a wall.
    pub(super) fn resurvey(&mut self, map: usize, cells: Vec<Tile>) {
        for cell in cells {
            self.world.map_mut(map).survey(&self.content.maps[map], cell);
            if map == self.world.current {
                self.world.search = None;
                self.paths.long.spent = None;
                let mut near: Vec<usize> = self.characters.within(TileRect::around(cell, 2)).collect();
                near.sort_unstable();
                near.retain(|&index| !self.stands_validly(index));
                for index in near {
                    self.refit(index);
                }
            }
        }
    }
}
