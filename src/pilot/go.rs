//! `goto`: onto a tile or a thing, beside what is solid, or into a map.

use super::aim::{Destination, Stance};
use super::walker::Walker;
use super::{Spot, hero_spot, names, scene};
use crate::content::key;
use crate::content::map::Class;
use crate::error::{Error, Result};
use crate::math::Tile;
use crate::sim::{Input, Sim, Who};

#[derive(Clone, Copy)]
enum Target {
    Fixed(Destination),
    Thing(Who),
}

#[derive(Clone)]
pub struct Go {
    target: Target,
    /// Where the hero was a tick ago, if that was at most a step from the end.
    was_close: Option<Spot>,
}

impl Go {
    pub fn to_who(who: Who) -> Go {
        Go { target: Target::Thing(who), was_close: None }
    }

    fn to_aim(aim: Destination) -> Go {
        Go { target: Target::Fixed(aim), was_close: None }
    }

    pub fn to_tile(sim: &Sim, (map, tile): Spot) -> Result<Go> {
        sim.content.maps[map].check_inside(tile)?;
        if !sim.world.map(map).terrain.is_open(tile) && hero_spot(sim) != (map, tile) {
            return Err(Error::new("that tile is solid"));
        }
        Ok(Go::to_aim(Destination::at_spot((map, tile), Stance::On)))
    }

    /// Something on this map, or else a map, or else something on another.
    pub fn to_name(sim: &Sim, name: &str) -> Result<Go> {
        if let Some(who) = names::on_map(sim, sim.world.current, name) {
            return Ok(Go::to_who(who));
        }
        if key(name) == "start" {
            return Go::to_tile(sim, (sim.world.current, sim.map().start));
        }
        match sim.content.map_named(name) {
            Ok(map) => Ok(Go::to_aim(Destination::at_spot((map, Tile::ZERO), Stance::Within))),
            Err(damage) if damage.detail().file.is_some() => Err(damage),
            Err(_) => names::elsewhere(sim, name).map(Go::to_who),
        }
    }

    fn aim(&self, sim: &Sim) -> Option<Destination> {
        let who = match self.target {
            Target::Fixed(aim) => return Some(aim),
            Target::Thing(Who::Hero) => return Some(Destination::at_spot(hero_spot(sim), Stance::On)),
            Target::Thing(who) => who,
        };
        let thing = names::find(sim, who)?;
        let (map, tile) = thing.spot;
        let is_open = sim.world.map(map).terrain.is_open(tile);
        if let Some((_, actor, _)) = thing.character {
            let stance = if actor.ghost && is_open { Stance::On } else { Stance::Beside };
            return thing.is_active.then(|| Destination::at(&thing, stance));
        }
        let object = thing.object?;
        let is_solid = thing.is_active && sim.world.map(map).objects[object].solid;
        let is_threshold =
            [Class::Door, Class::Trigger].contains(&sim.content.maps[map].objects[object].class);
        Some(if is_threshold && !is_solid {
            Destination::at(&thing, Stance::On)
        } else if is_open {
            Destination::at_spot(thing.spot, Stance::On)
        } else {
            Destination::at(&thing, Stance::Beside)
        })
    }

    /// Whether the hero is there, or was, when what is there took over.
    pub fn has_arrived(&mut self, sim: &Sim, walker: &Walker) -> bool {
        let here = hero_spot(sim);
        let was_close = self.was_close.take();
        // A thing that is picked up vanishes at a touch.
        let Some(aim) = self.aim(sim) else { return was_close.is_some() };
        if walker.steps_left().is_some_and(|steps| steps <= 1) {
            self.was_close = Some(here);
        }
        if aim.stance == Stance::Within {
            return here.0 == aim.spot.0 && !scene::is_between_tiles(sim);
        }
        let is_stopped = scene::phase(sim) != scene::Phase::Free;
        if aim.stance == Stance::On && was_close.is_some() {
            let was_sent_away =
                was_close.is_some_and(|(map, tile)| map != here.0 || tile.steps_to(here.1) > 1);
            let is_trigger = sim.zones_on(aim.spot.0, aim.spot.1, Class::Trigger).next().is_some();
            let is_touched = matches!(self.target, Target::Thing(who) if sim.world.touching.contains(&who));
            if (was_sent_away && is_trigger && !sim.world.hero().stepped) || (is_stopped && is_touched) {
                return true;
            }
        }
        let is_there = aim.flaw(sim, here, sim.world.hero().facing).is_some();
        is_stopped && is_there && (sim.world.ended || !scene::is_between_tiles(sim))
    }

    pub fn next(&mut self, sim: &Sim, walker: &mut Walker) -> Result<Option<Input>> {
        let aim = self.aim(sim).ok_or_else(names::gone)?;
        if let Target::Thing(who) = self.target {
            walker.runs |= super::talk::outruns_hero(sim, who);
        }
        let input = walker.next(sim, &aim)?;
        if walker.steps_left().is_some_and(|steps| steps <= 1) {
            self.was_close = Some(hero_spot(sim));
        }
        Ok(input)
    }
}
