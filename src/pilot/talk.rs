//! `talk`: up to someone or something, face to face, and a press of `action`.

use super::aim::{Destination, Stance, turns_on_the_spot};
use super::walker::Walker;
use super::{hero_spot, names, scene, steer};
use crate::content::map::Class;
use crate::error::Result;
use crate::math::Dir;
use crate::sim::{Body, HERO, Input, Sim, Who};

#[derive(Clone)]
pub struct Talk {
    who: Who,
    /// A hero who moves freely has reached the tile, but is not yet within arm's length.
    edging: u32,
}

/// Whether someone near is moving off too fast to be caught at a walk.
pub fn outruns_hero(sim: &Sim, who: Who) -> bool {
    let here = &sim.world.here;
    here.characters.find(who).is_some_and(|index| {
        let is_bound_somewhere =
            here.characters.body(index).alert > 0 || !here.characters.get(index).plan.route.is_empty();
        let is_quick =
            4 * here.characters.get(index).properties.speed >= 3 * here.characters.get(HERO).properties.speed;
        here.characters.body(index).stepped
            && is_bound_somewhere
            && is_quick
            && !here.characters.get(index).follows()
    })
}

impl Talk {
    pub fn new(who: Who) -> Talk {
        Talk { who, edging: 0 }
    }

    /// `action` is the last input.
    pub fn next(&mut self, sim: &Sim, walker: &mut Walker) -> Result<Input> {
        let thing = names::find(sim, self.who).filter(|thing| thing.is_active).ok_or_else(names::gone)?;
        let mut aim = Destination::at(&thing, Stance::Facing);
        let hero = *sim.world.hero();
        let here = hero_spot(sim);
        let has_words = match (thing.character, self.who) {
            (Some((_, _, character)), _) => character.properties.script.is_some(),
            (None, Who::Object(object)) => {
                let object = sim.content.object(object);
                object.class == Class::Sign && object.properties.script.is_some()
            }
            (None, _) => false,
        };
        let hears = |facing: Dir| match has_words {
            true => sim.listener(Body { facing, ..hero }) == Some(self.who),
            false => aim.reach(sim, here, facing).is_some(),
        };
        let at = thing.character.map_or(aim.spot.1.centre(), |(_, body, _)| body.at);
        let is_near = here.0 == aim.spot.0 && (aim.object.is_some() || here.1.steps_to(aim.spot.1) <= 4);
        let is_ready = hero.active && hero.knockback_ticks == 0 && sim.world.input.standing_on == hero.tile;
        if is_near && is_ready && !scene::is_between_tiles(sim) {
            if hears(hero.facing) {
                return Ok(scene::press(sim, Input::ACTION));
            }
            let can_turn = |dir: Dir| !hero.on_grid() || turns_on_the_spot(sim, dir);
            // A free mover's turn is a small step too, which only the straightest way is sure not to spoil.
            let ways = Dir::ALL.into_iter().filter(|&dir| hears(dir) && can_turn(dir));
            if let Some(dir) = ways.max_by_key(|dir| (at - hero.at).dot(dir.times(1))) {
                return Ok(Input::of(dir));
            }
        }
        if self.edging > 0 {
            self.edging -= 1;
            return Ok(steer::toward(sim, at, false));
        }
        walker.runs |= outruns_hero(sim, self.who);
        // The hero would change places with a follower, and so comes at one head on.
        aim.is_firm &= thing.character.is_none_or(|(_, _, character)| !character.follows() || has_words);
        let input = walker.next(sim, &aim)?;
        if input.is_none() && !hero.on_grid() {
            self.edging = 8;
        }
        Ok(input.unwrap_or(Input::NONE))
    }
}
