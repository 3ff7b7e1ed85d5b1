//! Plain shots: firing them, their flight, and what they meet.

use crate::math::{Area, Dir, ONE, TILE, Vec2};
use crate::sim::{Actor, HERO, Input, Sim, Who};

/// Shots are few, so their cells are eight tiles a side.
pub const SHOT_CELL_SHIFT: u32 = 3;
const HERO_SHOT_SPEED: i32 = 12 * ONE;
const FOE_SHOT_SPEED: i32 = 5 * ONE;
const SHOT_RADIUS: i32 = 4 * ONE;
pub(super) const HERO_COOLDOWN: u16 = 10;

#[derive(Clone, Copy)]
pub struct Shot {
    pub at: Vec2,
    /// No more than a tile.
    pub velocity: Vec2,
    pub by_hero: bool,
}

impl Sim {
    pub(in crate::sim) fn register_shots(&mut self) {
        for (index, shot) in self.world.shots.iter().enumerate() {
            self.shots.insert(index, shot.at.tile());
        }
    }

    pub(super) fn shoot(&mut self, index: usize) {
        let actor = &mut self.world.here.actors[index];
        actor.cooldown = actor.cooldown.saturating_sub(1);
        let actor = *actor;
        let properties = self.world.here.properties(index);
        let (velocity, cooldown) = match index {
            _ if actor.cooldown > 0 || !actor.active => return,
            HERO if properties.may_fire()
                && self.world.pad.held.contains(Input::FIRE)
                && !self.world.fire_is_spent =>
            {
                (self.hero_aim(), HERO_COOLDOWN)
            }
            1.. if properties.shoots > 0 && self.sees_hero(index) => {
                let way = self.world.hero().at - actor.at;
                (
                    if way == Vec2::ZERO { actor.facing.times(ONE) } else { way }.with_length(FOE_SHOT_SPEED),
                    properties.shoots,
                )
            }
            _ => return,
        };
        let shooter = &mut self.world.here.actors[index];
        shooter.cooldown = cooldown;
        if !shooter.stepped && index != HERO {
            shooter.turn_toward(velocity);
        }
        if self.world.here.properties(index).attack.is_some() {
            self.attack(index, velocity);
            return self.cue("attack");
        }
        self.world.shots.push(Shot { at: actor.at, velocity, by_hero: index == HERO });
        self.cue("shot");
    }

    /// Straight ahead; or, if the foes in front that are near enough to bite are all off that line, at one of them.
    fn hero_aim(&self) -> Vec2 {
        let hero = self.world.hero();
        let actors = &self.world.here.actors;
        let straight = hero.facing.times(HERO_SHOT_SPEED);
        if !self.world.rules.biters_can_be_shot() {
            return straight;
        }
        let along = |other: usize, dir: Dir| (actors[other].at - hero.at).dot(dir.times(1));
        let aside = |other: usize| along(other, hero.facing.sides()[0]).abs();
        let in_front = self.biters().filter(|&other| 2 * along(other, hero.facing) >= aside(other));
        let miss = |other: usize| aside(other) - i64::from(i32::from(actors[other].radius) + SHOT_RADIUS);
        match in_front.min_by_key(|&other| (miss(other), other)) {
            Some(other) if miss(other) >= 0 => (actors[other].at - hero.at).with_length(HERO_SHOT_SPEED),
            _ => straight,
        }
    }

    /// Moves a shot, and says whether it flies on.
    pub(super) fn fly(&mut self, shot: &mut Shot) -> bool {
        let here = &self.world.here;
        let wall = here.terrain.first_wall(shot.at, shot.velocity);
        let meets = |index: usize| Some((meeting(shot, &here.actors[index])?, index));
        let foe = if shot.by_hero {
            let reach = shot.velocity.length() + SHOT_RADIUS + self.widest_body.max(2 * TILE);
            self.characters_in(Area::around(shot.at, reach).tiles())
                .filter(|&index| self.is_target(index))
                .filter_map(meets)
                .min()
        } else {
            meets(HERO).filter(|_| here.actors[HERO].active)
        };
        // A wide shot grazes what its line misses, but never through a wall.
        let foe = foe.filter(|&(time, index)| {
            wall.is_none_or(|wall| time <= wall)
                && here.terrain.in_sight(shot.at + shot.velocity.scaled(time, TILE), here.actors[index].at)
        });
        if let Some((_, index)) = foe {
            self.hurt(index, 1, shot.velocity, Who::Hero);
        } else if shot.by_hero {
            let end = shot.at + wall.map_or(shot.velocity, |time| shot.velocity.scaled(time, TILE));
            if let Some(object) = self.object_hit_at(end, 2 * ONE, &[]) {
                self.hook(Who::Object(object), "on_hit", Who::Hero);
                return false;
            }
        }
        shot.at = shot.at + shot.velocity;
        foe.is_none() && wall.is_none()
    }
}

/// How far through this tick's flight, out of [`TILE`], a shot first meets a body.
fn meeting(shot: &Shot, actor: &Actor) -> Option<i32> {
    let to_body = actor.at - shot.at;
    let reach = i32::from(actor.radius) + SHOT_RADIUS;
    let speed = i64::from(shot.velocity.length().max(1));
    let nearest = to_body.dot(shot.velocity) / speed;
    let inside = i64::from(reach).pow(2) - (to_body.dot(to_body) - nearest * nearest);
    let entry = nearest - inside.max(0).isqrt();
    (inside > 0 && nearest >= 0 && entry <= speed).then(|| (entry.max(0) * i64::from(TILE) / speed) as i32)
}
