//! What an order's function is given.

use crate::content::order::{Argument, Heading, Order, Place};
use crate::error::Result;
use crate::math::{Tile, Vec2};
use crate::sim::orders::names;
use crate::sim::{CharacterId, Script, Sim, Wait, Who};

/// One order as it is being carried out. Its methods take the index of an argument, from 0, and find what that names.
pub struct OrderCall<'a> {
    pub sim: &'a mut Sim,
    /// The script that gives the order.
    pub script: &'a mut Script,
    pub order: &'a Order,
    /// Set this to have the same order given again in the next tick.
    pub repeats: bool,
}

impl OrderCall<'_> {
    /// The character that an `ACTOR` argument names.
    pub fn actor(&self, index: usize) -> Result<CharacterId> {
        names::actor(self.sim, &self.script.call, self.order.name(index))
    }

    /// What an `OBJECT` argument names, which may be on another map.
    pub fn who(&self, index: usize) -> Result<Who> {
        names::who(self.sim, &self.script.call, self.order.name(index))
    }

    /// The object that a `PLACE` argument names, or `None` if it gives a tile.
    pub fn object_at(&self, index: usize) -> Result<Option<Who>> {
        let Argument::Place(Place::Object(name)) = self.order.argument(index) else { return Ok(None) };
        names::who(self.sim, &self.script.call, name).map(Some)
    }

    /// The position of a `PLACE` or `OBJECT` argument on the current map.
    pub fn point(&self, index: usize) -> Result<Vec2> {
        match self.order.argument(index) {
            Argument::Place(Place::Tile(tile)) => self.sim.map().check_inside(*tile).map(|()| tile.centre()),
            Argument::Place(Place::Object(name)) => names::position(self.sim, &self.script.call, name),
            _ => names::position(self.sim, &self.script.call, self.order.name(index)),
        }
    }

    /// The tile under [`OrderCall::point`].
    pub fn tile(&self, index: usize) -> Result<Tile> {
        let tile = self.point(index)?.tile();
        self.sim.map().check_inside(tile).map(|()| tile)
    }

    /// The direction of an `ANGLE` argument as seen from a point, or `None` if it was left out or aims at that very
    /// point.
    pub fn heading(&self, index: usize, from: Vec2) -> Result<Option<Vec2>> {
        let way = match self.order.argument(index) {
            Argument::Heading(Heading::Degrees(degrees)) => Vec2::at_angle(*degrees),
            Argument::Heading(Heading::Toward(name)) => {
                names::position(self.sim, &self.script.call, name)? - from
            }
            _ => Vec2::ZERO,
        };
        Ok(Some(way).filter(|&way| way != Vec2::ZERO))
    }
}

impl Wait {
    pub fn for_ticks(ticks: u32) -> Wait {
        if ticks == 0 { Wait::Nothing } else { Wait::Ticks(ticks) }
    }
}
