//! The `talk` goal: the hero walks up to someone or something, faces it and presses `action`.

use super::destination::{Approach, Destination, turns_on_the_spot};
use super::walker::Walker;
use super::{hero_spot, names, scene, steer};
use crate::content::map::Class;
use crate::error::Result;
use crate::math::Dir;
use crate::sim::{Body, HERO, Input, Sim, Who};

#[derive(Clone)]
pub struct Talk {
    pub who: Who,
    /// Ticks left of steering straight at the target, for a freely moving hero who is on the right tile but out of
    /// reach.
    closing_ticks: u32,
}

/// Whether someone near is moving off too fast to be caught at a walk.
pub fn outruns_hero(sim: &Sim, who: Who) -> bool {
    let Some(id) = sim.characters().find(who) else { return false };
    let body = sim.body(id);
    let character = sim.character(id);
    let is_bound_somewhere = body.alert > 0 || !character.plan.route.is_empty();
    let is_quick = 4 * character.properties.speed >= 3 * sim.properties(HERO).speed;
    body.stepped && is_bound_somewhere && is_quick && !character.follows()
}

impl Talk {
    pub fn new(who: Who) -> Talk {
        Talk { who, closing_ticks: 0 }
    }

    /// Returns the next input. The goal is met when that input is `action`.
    pub fn next(&mut self, sim: &Sim, walker: &mut Walker) -> Result<Input> {
        let entity = names::find(sim, self.who).filter(|entity| entity.is_active).ok_or_else(names::gone)?;
        let mut destination = Destination::at(&entity, Approach::Facing);
        let hero = *sim.world.hero();
        let here = hero_spot(sim);
        let has_script = match (entity.character, self.who) {
            (Some((_, _, character)), _) => character.properties.script.is_some(),
            (None, Who::Object(object)) => {
                let object = sim.content.object(object);
                object.class == Class::Sign && object.properties.script.is_some()
            }
            (None, _) => false,
        };
        let hears = |facing: Dir| match has_script {
            true => sim.listener(Body { facing, ..hero }) == Some(self.who),
            false => destination.reach(sim, here, facing).is_some(),
        };
        let across = destination.way_across(sim, here);
        let at = match across {
            Some(dir) => here.1.next(dir).centre(),
            None => entity.character.map_or(destination.spot.1.centre(), |(_, body, _)| body.at),
        };
        let is_near = across.is_some()
            || (here.0 == destination.spot.0
                && (destination.object.is_some() || here.1.steps_to(destination.spot.1) <= 4));
        let is_ready = hero.active && hero.knockback_ticks == 0 && sim.world.input.standing_on == hero.tile;
        if is_near && is_ready && !scene::is_between_tiles(sim) {
            if hears(hero.facing) {
                return Ok(scene::press(sim, Input::ACTION));
            }
            let can_turn = |dir: Dir| !hero.on_grid() || turns_on_the_spot(sim, dir);
            // Turning also moves a freely moving hero a little, so the direction that points most nearly at the target
            // is safest.
            let ways = Dir::ALL.into_iter().filter(|&dir| hears(dir) && can_turn(dir));
            if let Some(dir) = ways.max_by_key(|dir| (at - hero.at).dot(dir.times(1))) {
                return Ok(Input::of(dir));
            }
        }
        if self.closing_ticks > 0 {
            self.closing_ticks -= 1;
            return Ok(steer::toward(sim, at, false));
        }
        walker.runs |= outruns_hero(sim, self.who);
        // Stepping toward a follower would swap places with it, so the hero has to arrive already facing it.
        destination.blocks_step &=
            entity.character.is_none_or(|(_, _, character)| !character.follows() || has_script);
        let input = walker.next(sim, &destination)?;
        if input.is_none() && !hero.on_grid() {
            self.closing_ticks = 8;
        }
        Ok(input.unwrap_or(Input::NONE))
    }
}
