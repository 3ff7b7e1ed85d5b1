//! Movement from tile to tile.

use crate::math::{Dir, ONE, TILE, TileRect, Vec2};
use crate::sim::ai::Intent;
use crate::sim::movement::knockback::KNOCKBACK_SPEED;
use crate::sim::movement::{Mover, knockback};
use crate::sim::passage::Arrival;
use crate::sim::{CharacterId, HERO, Sim, arrival, ground, hop, movement};

impl Mover {
    /// What is left of the speed when a step ends goes into the next, so any speed is steady.
    pub fn move_on_grid(&mut self, sim: &mut Sim, id: CharacterId, speed: i32) {
        let spare = if id == HERO { take_spare_distance(sim) } else { 0 };
        if sim.body(id).knockback_ticks > 0 && knockback::redirect_or_stun(sim, id) {
            return;
        }
        let mut left = if sim.body(id).knockback_ticks > 0 { KNOCKBACK_SPEED } else { speed + spare };
        loop {
            if sim.body(id).is_centred() && !self.begin_step(sim, id, left) {
                return;
            }
            let body = sim.body_mut(id);
            // A character with no speed still finishes the step that it is in.
            let least = if speed == 0 { ONE } else { 0 };
            let whole = body.tile.centre() - body.at;
            let way = whole.at_most(left.max(least));
            let length = way.length();
            body.at = body.at + way;
            body.add_walked(length);
            left -= length;
            if way != whole {
                return;
            }
            body.walked = body.walked.next_multiple_of(TILE as u16) % (2 * TILE as u16);
            let was_knocked_back = body.knockback_ticks > 0 && body.knockback == Vec2::ZERO;
            if was_knocked_back {
                body.knockback_ticks = 0;
                knockback::continue_recoil(sim, id);
            }
            if id == HERO && arrival::enter_tile(sim) {
                if sim.world.rules.triggers_keep_the_stride(&sim.content) && !was_knocked_back {
                    sim.character_mut(HERO).state.spare = left.clamp(0, TILE) as u16;
                }
                return;
            }
            if was_knocked_back || left <= 0 {
                return;
            }
        }
    }

    fn begin_step(&mut self, sim: &mut Sim, id: CharacterId, speed: i32) -> bool {
        let body = sim.body_mut(id);
        if body.knockback_ticks > 0 {
            let dir = Dir::toward(std::mem::take(&mut body.knockback)).0;
            let moved = arrival::step(sim, id, Arrival::Step(dir));
            sim.body_mut(id).knockback_ticks = if moved { 1 } else { 0 };
            if !moved && let Some(character) = sim.world.here.characters.named_mut(id) {
                character.state.recoil = None;
            }
            return moved;
        }
        if ground::continue_slide(sim, id) {
            return true;
        }
        let intent = self.ai.intent(sim, id);
        if id == HERO
            && let Some(dir) = turn_without_stepping(sim, intent)
        {
            sim.body_mut(HERO).facing = dir;
            return false;
        }
        let (first, second) = match intent {
            Intent::Go(first, second) => (first, second),
            Intent::Reach(goal) if hop::follower_hops(sim, id, goal) => return false,
            Intent::Reach(goal) if goal != sim.body(id).at => Dir::toward(goal - sim.body(id).at),
            Intent::Rest | Intent::Reach(_) => return false,
        };
        let taken =
            [Some(first), second].into_iter().flatten().find(|&dir| speed > 0 && ground::step(sim, id, dir));
        let body = sim.body_mut(id);
        body.facing = taken.unwrap_or(first);
        body.blocked_ticks = if taken.is_some() { 0 } else { body.blocked_ticks.saturating_add(1) };
        if id == HERO && taken.is_none() && !(speed > 0 && ground::hero_goes_over(sim, first)) {
            movement::hero_pushes(sim, first);
        }
        taken.is_some()
    }
}

/// The hero stops on a tile until its knots have run. If they started no scene, this gives back the distance that was
/// lost.
fn take_spare_distance(sim: &mut Sim) -> i32 {
    let spare = std::mem::take(&mut sim.character_mut(HERO).state.spare);
    if sim.world.is_in_scene() { 0 } else { spare.into() }
}

/// Gives a direction if the hero only turns that way for now: by `tap_turns`, or toward a follower. Holding the key walks on.
fn turn_without_stepping(sim: &mut Sim, intent: Intent) -> Option<Dir> {
    /// Longer than a tap.
    const HOLD_TICKS: u8 = 6;
    const TAP_TICKS: u8 = 4;
    let held = std::mem::take(&mut sim.world.input.turn_ticks);
    let Intent::Go(dir, _) = intent else { return None };
    let hero = sim.hero();
    let is_talking_follower =
        |other: CharacterId| sim.character(other).follows() && sim.properties(other).script.is_some();
    let walks_on = hero.stepped && hero.facing == dir;
    let only_turns = sim.properties(HERO).tap_turns && !hero.stepped && (hero.facing != dir || held > 0);
    if only_turns && held < TAP_TICKS {
        sim.world.input.turn_ticks = held + 1;
        return Some(dir);
    }
    if !sim.world.rules.taps_face_followers()
        || walks_on
        || held >= HOLD_TICKS
        || !sim.index.solid_in(TileRect::around(hero.tile.next(dir), 0)).any(is_talking_follower)
    {
        return None;
    }
    sim.world.input.turn_ticks = held + 1;
    Some(dir)
}
