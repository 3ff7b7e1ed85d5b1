//! Movement by pixels and by vectors, in which a body is a disc.

use crate::content::properties::Movement;
use crate::math::{Area, Dir, ONE, Vec2};
use crate::sim::ai::Intent;
use crate::sim::movement::{Mover, lean};
use crate::sim::{CharacterId, HERO, Sim, arrival, collision, ground, hop, movement, passage};

/// The square root of a half, out of [`ONE`].
const DIAGONAL: i32 = 181;
/// Ticks that a vector mover takes to reach its speed, and to coast to a stop.
const ACCELERATION_TICKS: i32 = 8;
const COAST_TICKS: i32 = 16;

impl Mover {
    pub fn move_freely(&mut self, sim: &mut Sim, id: CharacterId, speed: i32) {
        let is_knocked_back = sim.body(id).knockback_ticks > 0;
        if let Some(way) = ground::skid(sim, id, speed).filter(|_| !is_knocked_back) {
            self.glide(sim, id, way, None);
            sim.world.input.turn = None;
            if !arrival::enter_tile(sim) {
                drift_over_edge(sim, way);
            }
            return;
        }
        if id == HERO && !is_knocked_back && ground::slide_is_paused(sim, id) {
            sim.body_mut(id).walked = 0;
            return;
        }
        let intent = if is_knocked_back { Intent::Rest } else { self.ai.intent(sim, id) };
        if matches!(intent, Intent::Reach(goal) if hop::follower_hops(sim, id, goal)) {
            return;
        }
        let in_scene = sim.world.is_in_scene();
        let body = sim.body_mut(id);
        let wish = match intent {
            Intent::Rest => Vec2::ZERO,
            Intent::Go(first, Some(second)) if second != first.opposite() => {
                (first.times(speed) + second.times(speed)).scaled(DIAGONAL, ONE)
            }
            Intent::Go(first, _) => first.times(speed),
            Intent::Reach(goal) if body.movement == Movement::Pixel => eight_ways(goal - body.at, speed),
            Intent::Reach(goal) => (goal - body.at).at_most(speed),
        };
        let way = match intent {
            _ if is_knocked_back => body.knockback,
            Intent::Go(..) | Intent::Rest if id == HERO && body.movement == Movement::Vector && !in_scene => {
                let ticks = if intent == Intent::Rest { COAST_TICKS } else { ACCELERATION_TICKS };
                body.velocity + (wish - body.velocity).at_most((speed / ticks).max(ONE / 16))
            }
            _ => wish,
        };
        body.knockback_ticks = body.knockback_ticks.saturating_sub(1);
        match intent {
            Intent::Go(first, _) => body.facing = first,
            Intent::Reach(goal) => body.turn_toward(goal - body.at),
            Intent::Rest => {}
        }
        if way == Vec2::ZERO && wish == Vec2::ZERO {
            body.velocity = Vec2::ZERO;
            body.walked = 0;
            if intent != Intent::Rest {
                body.blocked_ticks = body.blocked_ticks.saturating_add(1);
            }
            return;
        }
        let easing = if let Intent::Go(dir, None) = intent { Some((dir, speed)) } else { None };
        // A hero who leans on a block off its centre is not nudged round it.
        let easing = easing.filter(|_| id != HERO || !lean::is_leaning(sim));
        self.glide(sim, id, way, easing);
        if id != HERO {
            return;
        }
        // A walk that a scene has ordered does not end in a slide.
        if in_scene
            && sim.world.rules.slides_outlast_scenes()
            && sim.terrain().ground(sim.hero().tile).slippery
        {
            sim.body_mut(HERO).velocity = Vec2::ZERO;
        }
        if let Intent::Go(dir, _) = intent {
            movement::hero_pushes(sim, dir);
        }
        if arrival::enter_tile(sim) {
            return;
        }
        match intent {
            Intent::Go(first, second) => {
                if !ground::hero_goes_over(sim, first)
                    && let Some(second) = second
                {
                    ground::hero_goes_over(sim, second);
                }
            }
            Intent::Rest if !is_knocked_back => drift_over_edge(sim, way),
            Intent::Rest | Intent::Reach(_) => {}
        }
    }

    pub fn glide(&mut self, sim: &mut Sim, id: CharacterId, way: Vec2, easing: Option<(Dir, i32)>) {
        let from = sim.body(id).at;
        let radius = sim.body(id).radius.into();
        let farthest = way.length() + easing.map_or(0, |(_, speed)| speed + collision::EASE_REACH + radius);
        passage::gather_obstacles(sim, id, Area::around(from, radius + farthest + ONE), &mut self.obstacles);
        let slid = collision::slide(&self.obstacles, from, radius, way);
        let to = easing.map_or(slid, |(dir, speed)| {
            collision::ease(&self.obstacles, slid, radius, dir, speed - (slid - from).length())
        });

        let body = sim.body_mut(id);
        body.at = to;
        body.velocity =
            if body.knockback_ticks == 0 && way == body.knockback { Vec2::ZERO } else { slid - from };
        body.add_walked((to - from).length());
        body.blocked_ticks =
            if (to - from).dot(way) * 4 > way.dot(way) { 0 } else { body.blocked_ticks.saturating_add(1) };
        sim.store().set_tile(id, to.tile());
    }
}

/// Takes a hero who slides or coasts along `way` over a joined edge, if they have come to one.
fn drift_over_edge(sim: &mut Sim, way: Vec2) {
    let (first, second) = Dir::toward(way);
    if [Some(first), second].into_iter().flatten().any(|dir| ground::hero_steps_over_edge(sim, dir)) {
        sim.body_mut(HERO).velocity = way;
    }
}

/// The move of a pixel mover toward a point: diagonal until it is in line, then straight.
fn eight_ways(way: Vec2, speed: i32) -> Vec2 {
    let most = if way.x != 0 && way.y != 0 { (speed * DIAGONAL / ONE).max(speed.min(1)) } else { speed };
    Vec2::new(way.x.clamp(-most, most), way.y.clamp(-most, most))
}
