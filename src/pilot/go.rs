//! The `goto` goal: the hero walks onto a tile or an object, beside a solid one, or into a map.

use super::destination::{Approach, Destination};
use super::walker::Walker;
use super::{MapTile, hero_spot, names, scene};
use crate::content::key;
use crate::content::map::Class;
use crate::error::{Error, Result};
use crate::math::Tile;
use crate::sim::{Input, Sim, Who};

#[derive(Clone, Copy)]
enum GoTarget {
    Fixed(Destination),
    Entity(Who),
}

#[derive(Clone)]
pub struct Go {
    target: GoTarget,
    /// Where the hero was a tick ago, if that was at most a step from the end.
    was_close: Option<MapTile>,
}

impl Go {
    pub fn to_who(who: Who) -> Go {
        Go { target: GoTarget::Entity(who), was_close: None }
    }

    fn to_destination(destination: Destination) -> Go {
        Go { target: GoTarget::Fixed(destination), was_close: None }
    }

    pub fn to_tile(sim: &Sim, (map, tile): MapTile) -> Result<Go> {
        sim.content.maps[map].check_inside(tile)?;
        if !sim.world.map(map).terrain.is_open(tile) && hero_spot(sim) != (map, tile) {
            return Err(Error::new("that tile is solid"));
        }
        Ok(Go::to_destination(Destination::at_spot((map, tile), Approach::On)))
    }

    /// Looks a name up as something on this map, then as a map, and then as something on another map.
    pub fn to_name(sim: &Sim, name: &str) -> Result<Go> {
        if let Some(who) = names::on_map(sim, sim.world.current, name) {
            return Ok(Go::to_who(who));
        }
        if key(name) == "start" {
            return Go::to_tile(sim, (sim.world.current, sim.map().start));
        }
        match sim.content.map_named(name) {
            Ok(map) => Ok(Go::to_destination(Destination::at_spot((map, Tile::ZERO), Approach::Within))),
            Err(damage) if damage.detail().file.is_some() => Err(damage),
            Err(_) => names::elsewhere(sim, name).map(Go::to_who),
        }
    }

    /// The character or object that is sought, unless the walk is to a tile or a map.
    pub fn who(&self) -> Option<Who> {
        if let GoTarget::Entity(who) = self.target { Some(who) } else { None }
    }

    fn destination(&self, sim: &Sim) -> Option<Destination> {
        let who = match self.target {
            GoTarget::Fixed(destination) => return Some(destination),
            GoTarget::Entity(Who::Hero) => return Some(Destination::at_spot(hero_spot(sim), Approach::On)),
            GoTarget::Entity(who) => who,
        };
        let entity = names::find(sim, who)?;
        let (map, tile) = entity.spot;
        let is_open = sim.world.map(map).terrain.is_open(tile);
        if let Some((_, body, _)) = entity.character {
            let approach = if body.ghost && is_open { Approach::On } else { Approach::Beside };
            return entity.is_active.then(|| Destination::at(&entity, approach));
        }
        let object = entity.object?;
        let is_solid = entity.is_active && sim.world.map(map).objects[object].solid;
        let is_threshold =
            [Class::Door, Class::Trigger].contains(&sim.content.maps[map].objects[object].class);
        Some(if is_threshold && !is_solid {
            Destination::at(&entity, Approach::On)
        } else if is_open {
            Destination::at_spot(entity.spot, Approach::On)
        } else {
            Destination::at(&entity, Approach::Beside)
        })
    }

    /// Whether the hero has arrived, or had just arrived when a trigger or a script there took over.
    pub fn has_arrived(&mut self, sim: &Sim, walker: &Walker) -> bool {
        let here = hero_spot(sim);
        let was_close = self.was_close.take();
        // A thing that is picked up vanishes at a touch.
        let Some(destination) = self.destination(sim) else { return was_close.is_some() };
        if walker.steps_left().is_some_and(|steps| steps <= 1) {
            self.was_close = Some(here);
        }
        if destination.approach == Approach::Within {
            return here.0 == destination.spot.0 && !scene::is_between_tiles(sim);
        }
        let is_stopped = scene::phase(sim) != scene::Phase::Free;
        if destination.approach == Approach::On && was_close.is_some() {
            let was_sent_away =
                was_close.is_some_and(|(map, tile)| map != here.0 || tile.steps_to(here.1) > 1);
            let is_trigger =
                sim.zones_on(destination.spot.0, destination.spot.1, Class::Trigger).next().is_some();
            let is_touched =
                matches!(self.target, GoTarget::Entity(who) if sim.world.touching.contains(&who));
            if (was_sent_away && is_trigger && !sim.world.hero().stepped) || (is_stopped && is_touched) {
                return true;
            }
        }
        let is_there = destination.end_penalty(sim, here, sim.world.hero().facing).is_some();
        is_stopped && is_there && (sim.world.ended || !scene::is_between_tiles(sim))
    }

    pub fn next(&mut self, sim: &Sim, walker: &mut Walker) -> Result<Option<Input>> {
        let destination = self.destination(sim).ok_or_else(names::gone)?;
        if let GoTarget::Entity(who) = self.target {
            walker.runs |= super::talk::outruns_hero(sim, who);
        }
        let input = walker.next(sim, &destination)?;
        if walker.steps_left().is_some_and(|steps| steps <= 1) {
            self.was_close = Some(hero_spot(sim));
        }
        Ok(input)
    }
}
