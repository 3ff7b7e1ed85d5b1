//! Carries out a script's orders.

use super::get;
use crate::content::order::{Aim, Order, Place};
use crate::content::properties::Behavior;
use crate::error::{Error, Result};
use crate::math::{Dir, TILE, Tile, TileRect, Vec2};
use crate::sim::{Call, Camera, Next, Playing, Running, Sim, Wait, Who};

impl Sim {
    /// Begins an order, and says what to wait for.
    pub(super) fn obey(&mut self, order: Order, script: &mut Running) -> Result<Wait> {
        let this = &script.call;
        match order {
            Order::Walk { actor, to } => {
                let index = self.actor_named(&actor, this)?;
                let goal = self.place(&to, this)?;
                if !self.world.here.actors[index].active {
                    return Err(
                        Error::new(format!("`{actor}` cannot walk while hidden")).help("`show` it first")
                    );
                }
                let target = if let Place::Object(name) = &to { Some(self.who(name, this)?) } else { None };
                self.begin_walk(index, goal, target, !script.is_background);
                return Ok(Wait::Walk(self.world.here.roles[index].who));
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
                let layer = self.map().tile_layer_named(&layer)?;
                let at = self.place(&at, this)?;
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
            Order::Show(show) => return self.show(show, this),
            Order::Fade { out } => {
                self.world.fade.out = out;
                return Ok(Wait::Fade);
            }
            Order::Sound(name) => self.cues.push(name.into()),
            Order::Music(name) => self.world.music = name,
            Order::End => self.world.ended = true,
            Order::Spawn { kind, at, aim } => self.spawn_on_order(&kind, &at, aim, this)?,
            Order::Put { object, to } => {
                let who = self.who(&object, this)?;
                let tile = self.place(&to, this)?;
                self.fetch(who, tile).ok_or_else(|| no_character(&object))?;
            }
            Order::Dash { actor, aim, length, ticks } => {
                let index = self.actor_named(&actor, this)?;
                let own = self.world.here.actors[index];
                let way = self.way_of(aim, own.at, this)?;
                let way = if way == Vec2::ZERO { own.facing.times(TILE) } else { way };
                if own.active {
                    self.world.here.actors[index].turn_toward(way);
                    self.fling(index, way, length, ticks);
                }
                return Ok(Wait::Ticks(ticks.into()));
            }
            Order::Shop { purse, wares } => {
                self.open_shop(&purse, &wares)?;
                return Ok(Wait::Shop);
            }
            Order::Save => self.world.save_is_due = true,
            Order::WaitForAll => return Ok(Wait::All),
            Order::Start(knot) if script.is_background && script.was_started_as(&knot) => {
                script.next = Next::Start
            }
            Order::Start(knot) => self.start_knot(Call { knot, ..this.clone() })?,
            Order::Stop(knot) => {
                self.stop_knot(&knot)?;
                if script.was_started_as(&knot) {
                    script.next = Next::End;
                }
            }
            Order::Play { actor, clip, ticks } => {
                let index = self.actor_named(&actor, this)?;
                self.world.here.roles[index].life.clip = (ticks != Some(0) && clip != "none")
                    .then(|| Playing { name: clip, age: 0, ticks: ticks.unwrap_or(u32::MAX) });
                self.is_lively = true;
                return self.obey(Order::Wait(ticks.unwrap_or(0)), script);
            }
        }
        Ok(Wait::Nothing)
    }

    fn spawn_on_order(&mut self, kind: &str, place: &Place, aim: Option<Aim>, this: &Call) -> Result<()> {
        let kind = self.content.kind_named(kind)?;
        let at = self.point(place, this)?;
        let source = if let Place::Object(name) = place { self.who(name, this)? } else { this.this };
        let facing =
            self.world.here.index_of(source).map_or(Dir::South, |index| self.world.here.actors[index].facing);
        let way = aim.map_or(Ok(Vec2::ZERO), |aim| self.way_of(aim, at, this))?;
        self.spawn(kind, at, if way == Vec2::ZERO { facing.times(TILE) } else { way }, None).map(drop)
    }

    fn way_of(&self, aim: Aim, from: Vec2, this: &Call) -> Result<Vec2> {
        match aim {
            Aim::Degrees(degrees) => Ok(Vec2::at_angle(degrees)),
            Aim::At(name) => Ok(self.point(&Place::Object(name), this)? - from),
        }
    }

    pub(in crate::sim) fn who(&self, name: &str, this: &Call) -> Result<Who> {
        get::who(&self.world, &self.content, this, name)
    }

    pub(in crate::sim) fn actor_named(&self, name: &str, this: &Call) -> Result<usize> {
        let here = &self.world.here;
        let found = self.who(name, this).ok().and_then(|who| here.index_of(who));
        found.ok_or_else(|| {
            Error::unknown("actor", name, here.roles.iter().map(|role| &role.name))
                .about(format!("on map `{}`", self.map().name))
        })
    }

    pub(super) fn place(&self, place: &Place, this: &Call) -> Result<Tile> {
        let tile = self.point(place, this)?.tile();
        self.map().check_inside(tile).map(|()| tile)
    }

    fn point(&self, place: &Place, this: &Call) -> Result<Vec2> {
        match place {
            Place::Tile(tile) => self.map().check_inside(*tile).map(|()| tile.centre()),
            Place::Object(name) => {
                let elsewhere = || Error::new(format!("`{name}` is not on map `{}`", self.map().name));
                self.position_of(self.who(name, this)?).ok_or_else(elsewhere)
            }
        }
    }

    fn face(&mut self, actor: &str, this: &Call, dir: impl Fn(Tile) -> Dir) -> Result<()> {
        let index = self.actor_named(actor, this)?;
        let actor = &mut self.world.here.actors[index];
        actor.facing = dir(actor.tile);
        if self.world.here.roles[index].properties.behavior == Behavior::Fly {
            actor.velocity = Vec2::ZERO;
        }
        Ok(())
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

fn no_character(name: &str) -> Error {
    Error::new(format!("`{name}` is no character, and only those can be moved"))
        .help("give it a kind as its class; or `hide` it, and `show` another")
}
