//! Attacks that are characters: a sword, an arrow, a fireball. Who is whose foe, and what a blow sets off.

use super::hits::touches;
use crate::content::ObjectRef;
use crate::content::properties::{Behavior, Side};
use crate::math::{Area, ONE, TILE, Vec2};
use crate::sim::{Actor, HERO, Role, Sim, Who};

impl Role {
    pub fn side(&self) -> Side {
        self.properties.side.unwrap_or(if self.life.owner == Some(Who::Hero) {
            Side::Hero
        } else {
            Side::Foe
        })
    }

    /// A swing goes along with whoever makes it. What lasts longer, as a mine does, stays where it is.
    fn is_carried(&self) -> bool {
        const LONGEST_SWING: u16 = 15;
        let properties = &self.properties;
        self.life.owner.is_some()
            && properties.behavior == Behavior::Still
            && (1..=LONGEST_SWING).contains(&properties.lifetime)
            && properties.damage > 0
    }
}

/// Whether two bodies overlap, or did on the way of `own` in this tick.
fn overlaps(own: &Actor, came_by: Vec2, other: &Actor) -> bool {
    let to_other = other.at - own.at;
    let length = came_by.length().max(1);
    let back = (-to_other.dot(came_by) / i64::from(length)).clamp(0, length.into()) as i32;
    (to_other + came_by.scaled(back, length)).shorter_than(i32::from(own.radius) + i32::from(other.radius))
}

impl Sim {
    /// Spawns a character's `attack` a tile along `way`.
    pub(super) fn attack(&mut self, index: usize, way: Vec2) {
        let from = self.world.here.actors[index].at;
        let role = &self.world.here.roles[index];
        let who = role.who;
        let ahead = way.with_length(TILE);
        let kind = self.content.kind_named(role.properties.attack.as_deref().unwrap_or_default());
        match kind.and_then(|kind| self.spawn(kind, from + ahead, way, Some(who))) {
            Ok(own) if self.world.here.properties(own).behavior == Behavior::Fly => {
                // It does not start beyond a wall.
                if let Some(time) = self.world.here.terrain.first_wall(from, ahead) {
                    self.move_to_point(own, from + ahead.scaled(time, TILE));
                    self.world.here.actors[own].stuck = 1;
                }
            }
            Ok(own) if self.world.here.roles[own].is_carried() => self.world.here.actors[own].shove = ahead,
            Ok(_) => {}
            Err(error) => self.failures.push(error.in_file(&self.map().path)),
        }
    }

    fn move_to_point(&mut self, index: usize, at: Vec2) {
        self.world.here.actors[index].at = at;
        self.set_tile(index, at.tile());
    }

    /// Lets everything that is not solid, or is on the hero's side, hit what it meets.
    pub(super) fn strike(&mut self) {
        // Most of what is in the air cannot be hit, and a swarm must not have to look through itself.
        self.airy_targets.clear();
        for index in HERO + 1..self.world.here.roles.len() {
            let actor = &self.world.here.actors[index];
            if actor.ghost && actor.active && self.is_target(index) {
                self.airy_targets.push((actor.tile.y, index));
            }
        }
        self.airy_targets.sort_unstable();
        for index in HERO + 1..self.world.here.roles.len() {
            let actor = &self.world.here.actors[index];
            let role = &self.world.here.roles[index];
            if !actor.active || (role.properties.damage == 0 && role.life.owner.is_none()) {
                continue;
            }
            let side = role.side();
            let is_ghost = actor.ghost;
            if is_ghost
                && role.is_carried()
                && let Some(owner) = role.life.owner.and_then(|owner| self.world.here.index_of(owner))
            {
                // Nothing shoves it, so `shove` holds where it is from its owner.
                self.move_to_point(index, self.world.here.actors[owner].at + actor.shove);
            }
            match side {
                Side::Hero => self.strike_foes(index),
                Side::Foe if is_ghost && self.reaches(index, HERO) => self.land_blow(index, HERO),
                Side::Foe => {}
            }
        }
    }

    fn came_by(&self, index: usize) -> Vec2 {
        let actor = &self.world.here.actors[index];
        let role = &self.world.here.roles[index];
        if role.properties.behavior != Behavior::Fly || !actor.stepped {
            return Vec2::ZERO;
        }
        let way = if actor.velocity == Vec2::ZERO { actor.facing.times(TILE) } else { actor.velocity };
        way.with_length(role.properties.speed)
    }

    fn reaches(&self, index: usize, victim: usize) -> bool {
        let here = &self.world.here;
        let own = &here.actors[index];
        let other = &here.actors[victim];
        if !other.active || !(other.at - own.at).shorter_than(5 * TILE) {
            return false;
        }
        let meets = if own.ghost || other.ghost {
            overlaps(own, self.came_by(index), other)
        } else {
            touches(own, other)
        };
        // A swing that is in a wall still hits what stands before it.
        let is_in_wall = || !here.terrain.is_open(own.tile) || own.stuck > 0;
        meets
            && !here.roles[index].life.struck.contains(&here.role(victim).who)
            && (here.terrain.in_sight(own.at, other.at) || is_in_wall() && own.tile.steps_to(other.tile) <= 1)
    }

    /// Whether the hero's attacks hit it.
    pub(in crate::sim) fn is_target(&self, index: usize) -> bool {
        let actor = &self.world.here.actors[index];
        let role = self.world.here.role(index);
        let feels = actor.health.is_some() || role.properties.on_hit.is_some();
        index != HERO
            && !role.follows()
            && role.side() == Side::Foe
            && (feels || (!actor.ghost && role.properties.is_hostile()))
    }

    fn strike_foes(&mut self, index: usize) {
        let actor = self.world.here.actors[index];
        let mut victims = std::mem::take(&mut self.found);
        let near = Area::around(actor.at, i32::from(actor.radius) + 3 * TILE).tiles();
        victims.clear();
        let first = self.airy_targets.partition_point(|&(row, _)| row < near.min.y);
        let airy = self.airy_targets[first..].iter().take_while(|&&(row, _)| row < near.max.y);
        let solid = self.characters.within(near).filter(|&other| self.is_target(other));
        let others = solid.chain(airy.map(|&(_, other)| other));
        victims.extend(others.filter(|&other| self.reaches(index, other)));
        victims.sort_unstable_by_key(|&other| {
            ((self.world.here.actors[other].at - actor.at + self.came_by(index)).length(), other)
        });
        for &victim in &victims {
            if self.world.here.actors[index].active {
                self.land_blow(index, victim);
            }
        }
        self.found = victims;

        let role = &self.world.here.roles[index];
        if !self.world.here.actors[index].active || !role.properties.is_fleeting() {
            return;
        }
        let who = role.who;
        let flies = role.properties.behavior == Behavior::Fly;
        // A sword strikes the tile that it is on, and not those that its edge is over.
        let reach = if flies { 2 * ONE } else { (i32::from(actor.radius) - 12 * ONE).max(1) };
        while let Some(object) =
            self.object_hit_at(actor.at, reach, &self.world.here.roles[index].life.struck)
        {
            self.hook(Who::Object(object), "on_hit", who);
            self.world.here.roles[index].life.struck.push(Who::Object(object));
            if flies {
                return self.vanish(index);
            }
        }
    }

    /// An object with an `on_hit` that is no character.
    pub(super) fn object_hit_at(&self, at: Vec2, reach: i32, spared: &[Who]) -> Option<ObjectRef> {
        let mut objects =
            self.objects_near(at, reach).map(|index| ObjectRef { map: self.world.current, index });
        objects.find(|&object| {
            self.world.here.switches[object.index].feels_hits && !spared.contains(&Who::Object(object))
        })
    }

    pub(super) fn land_blow(&mut self, index: usize, victim: usize) {
        let here = &self.world.here;
        let role = &here.roles[index];
        let actor = &here.actors[index];
        let other = &here.actors[victim];
        let who = role.who;
        let damage = role.properties.damage;
        let flies = role.properties.behavior == Behavior::Fly;
        let is_spared = other.flash > 0 && (victim == HERO || !role.properties.is_fleeting());
        if !is_spared {
            let way = match role.life.owner {
                _ if flies && actor.velocity != Vec2::ZERO => actor.velocity,
                Some(_) if role.is_carried() => actor.shove,
                _ => other.at - actor.at,
            };
            if role.properties.is_fleeting() {
                let struck = here.role(victim).who;
                self.world.here.roles[index].life.struck.push(struck);
            }
            self.hurt(victim, damage, way, who);
        }
        if flies {
            self.vanish(index);
        }
    }
}
