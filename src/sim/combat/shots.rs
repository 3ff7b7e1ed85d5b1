//! Plain shots: firing them, their flight, and what they meet.

use crate::math::{Area, Dir, ONE, TILE, Vec2};
use crate::sim::ai::perception;
use crate::sim::combat::{attacks, damage};
use crate::sim::event::Event;
use crate::sim::{Body, CharacterId, HERO, Input, Sim, TimedClip, Who, edges};

const HERO_SHOT_SPEED: i32 = 12 * ONE;
const FOE_SHOT_SPEED: i32 = 5 * ONE;
const SHOT_RADIUS: i32 = 4 * ONE;
pub const HERO_COOLDOWN: u16 = 10;

#[derive(Clone, Copy)]
pub struct Shot {
    pub at: Vec2,
    /// It is at most one tile in a tick.
    pub velocity: Vec2,
    pub by_hero: bool,
}

/// Counts each cooldown down, and lets everyone fire who can and wants to.
pub fn shoot_all(sim: &mut Sim) {
    // The hero comes first.
    let count = if sim.index.has_shooters() { usize::MAX } else { 1 };
    for id in sim.characters().named_ids().take(count) {
        let (body, character) = sim.world.here.characters.both_mut(id);
        body.cooldown = body.cooldown.saturating_sub(1);
        if body.cooldown == 0 && body.active && (id == HERO || character.properties.shoots > 0) {
            shoot(sim, id);
        }
    }
}

fn shoot(sim: &mut Sim, id: CharacterId) {
    let body = *sim.body(id);
    let properties = sim.properties(id);
    let (velocity, cooldown) = match id {
        HERO if properties.may_fire()
            && sim.world.input.held.contains(Input::FIRE)
            && !sim.world.fire_is_spent =>
        {
            (hero_aim(sim), HERO_COOLDOWN)
        }
        _ if id != HERO && perception::sees_hero(sim, id) => {
            let way = sim.hero().at - body.at;
            let way = if way == Vec2::ZERO { body.facing.times(ONE) } else { way };
            (way.with_length(FOE_SHOT_SPEED), properties.shoots)
        }
        _ => return,
    };
    let shooter = sim.body_mut(id);
    shooter.cooldown = cooldown;
    if !shooter.stepped && id != HERO {
        shooter.turn_toward(velocity);
    }
    let who = sim.character(id).who;
    sim.world.clip_timers.start(who, TimedClip::Attack);
    if sim.properties(id).attack.is_some() {
        attacks::attack(sim, id, velocity);
        return sim.play_sound("attack");
    }
    sim.world.shots.push(Shot { at: body.at, velocity, by_hero: id == HERO });
    sim.play_sound("shot");
}

/// The hero shoots straight ahead, unless that would miss every foe that touches them from the front. Then the shot
/// goes at the one nearest its line.
fn hero_aim(sim: &Sim) -> Vec2 {
    let hero = sim.hero();
    let straight = hero.facing.times(HERO_SHOT_SPEED);
    if !sim.world.rules.biters_can_be_shot() {
        return straight;
    }
    let along = |other: CharacterId, dir: Dir| (sim.body(other).at - hero.at).dot(dir.times(1));
    let aside = |other: CharacterId| along(other, hero.facing.sides()[0]).abs();
    let in_front =
        damage::harmful_in_contact(sim).filter(|&other| 2 * along(other, hero.facing) >= aside(other));
    let miss = |other: CharacterId| aside(other) - i64::from(i32::from(sim.body(other).radius) + SHOT_RADIUS);
    match in_front.min_by_key(|&other| (miss(other), other)) {
        Some(other) if miss(other) >= 0 => (sim.body(other).at - hero.at).with_length(HERO_SHOT_SPEED),
        _ => straight,
    }
}

/// Moves a shot, and says whether it flies on.
pub fn fly(sim: &mut Sim, shot: &mut Shot) -> bool {
    let wall = sim.terrain().first_wall(shot.at, shot.velocity);
    let meets = |id: CharacterId| Some((time_of_impact(shot, sim.body(id))?, id));
    let foe = if shot.by_hero {
        let reach = shot.velocity.length() + SHOT_RADIUS + sim.index.widest_body().max(2 * TILE);
        sim.characters_in(Area::around(shot.at, reach).tiles())
            .filter(|&id| damage::is_target(sim, id))
            .filter_map(meets)
            .min()
    } else {
        meets(HERO).filter(|_| sim.body(HERO).active)
    };
    // A wide shot grazes what its line misses, but never through a wall.
    let foe = foe.filter(|&(time, id)| {
        wall.is_none_or(|wall| time <= wall)
            && sim.terrain().in_sight(shot.at + shot.velocity.scaled(time, TILE), sim.body(id).at)
    });
    if let Some((_, id)) = foe {
        damage::hurt(sim, id, 1, shot.velocity, Who::Hero);
    } else if shot.by_hero {
        let end = shot.at + wall.map_or(shot.velocity, |time| shot.velocity.scaled(time, TILE));
        if let Some(object) = attacks::object_hit_at(sim, end, 2 * ONE, |_, _| true) {
            sim.report(Event::Hit { target: Who::Object(object), by: Who::Hero });
            return false;
        }
        if let Some(spot) =
            edges::beyond(sim, end + shot.velocity.with_length(2 * ONE)).filter(|_| wall.is_some())
        {
            attacks::hit_beyond_edge(sim, spot, 1, Who::Hero, &[]);
        }
    }
    shot.at = shot.at + shot.velocity;
    foe.is_none() && wall.is_none()
}

/// How far through this tick's flight, out of [`TILE`], a shot first meets a body.
fn time_of_impact(shot: &Shot, body: &Body) -> Option<i32> {
    let to_body = body.at - shot.at;
    let reach = i32::from(body.radius) + SHOT_RADIUS;
    let speed = i64::from(shot.velocity.length().max(1));
    let nearest = to_body.dot(shot.velocity) / speed;
    let inside = i64::from(reach).pow(2) - (to_body.dot(to_body) - nearest * nearest);
    let entry = nearest - inside.max(0).isqrt();
    (inside > 0 && nearest >= 0 && entry <= speed).then(|| (entry.max(0) * i64::from(TILE) / speed) as i32)
}
