//! Brings one character back from a save, also one that its author has edited since.

use super::capture::Design;
use super::convert::Convert;
use super::record::{Character, Health};
use crate::content::Content;
use crate::content::value::Value;
use crate::sim::{Actor, Role, Rules, Who};

/// A character of a new game, on its way to being the saved one.
pub struct Fresh<'a> {
    pub actor: Actor,
    pub role: Role,
    /// What scripts had set on it, in alphabetical order. `role` has these already.
    pub set: &'a [(String, Value)],
}

impl Fresh<'_> {
    fn has_set(&self, name: &str) -> bool {
        self.set.iter().any(|(own, _)| own == name)
    }

    /// Says whether it keeps the map that it was saved on. `is_home` is whether that is its author's.
    pub fn take_up(&mut self, saved: Character, is_home: bool, content: &Content, rules: Rules) -> bool {
        let (design, body): (_, Actor) = (Design::of(content, self.role.who), saved.body.convert());
        if saved.design == design.hash {
            self.actor = body;
            self.role.plan = saved.plan.convert();
            self.role.properties.health = saved.health.given;
            if body.movement != self.role.properties.way_of_moving() {
                self.role.properties.movement = body.movement;
            }
            return true;
        }
        if !rules.edits_keep_progress() {
            self.apply_afresh(&body, &saved.health, &design, content);
            return true;
        }
        let health = self.health(&body, &saved.health);
        // `set health` revives nobody, so one that had it set and is inactive had fallen.
        let had_fallen = health == Some(0) || (self.has_set("health") && !body.active);
        let is_hero = self.role.who == Who::Hero;
        let active = if had_fallen && !is_hero { false } else { self.role.properties.active };
        let keeps_place = is_hero
            || self.role.follows()
            || if is_home { saved.home == design.home.convert() } else { self.has_set("behavior") };
        let place = if keeps_place { body } else { self.actor };
        self.actor =
            Actor { health, active, facing: place.facing, ..Actor::new(&self.role.properties, place.tile) };
        keeps_place
    }

    /// Wounds and defeats stay. One that was whole, or as it began, is so by the new numbers.
    fn health(&mut self, body: &Actor, old: &Health) -> Option<u16> {
        let was_set = self.has_set("health");
        let first = self.actor.health;
        let properties = &mut self.role.properties;
        if was_set && old.given > old.first {
            properties.health = properties.health.max(old.given);
        }
        let full = properties.full_health();
        match body.health {
            Some(0) if was_set || old.first != Some(0) => Some(0),
            _ if !was_set && body.health == old.first => first.or(full).min(full),
            None => first,
            _ if body.health == old.full => full,
            _ => body.health.min(full),
        }
    }

    fn apply_afresh(&mut self, body: &Actor, old: &Health, design: &Design, content: &Content) {
        let is_hero = self.role.who == Who::Hero;
        let mut role = Role { properties: design.properties.clone(), ..Role::default() };
        for (name, value) in self.set {
            if role.set(content, name, value).is_ok() && self.actor.follow_property(&role, name, value) {
                if !is_hero {
                    self.actor.active = false;
                } else if role.properties.on_defeat.is_none() {
                    self.actor.health = role.properties.full_health();
                }
            }
        }
        self.actor.movement = role.properties.movement;
        if is_hero || self.role.follows() {
            let wounded = body.health.filter(|_| body.health < old.given);
            let health = wounded.or(self.actor.health).min(role.properties.full_health());
            self.actor =
                Actor { at: body.tile.centre(), tile: body.tile, facing: body.facing, health, ..self.actor };
        } else if body.health == Some(0) {
            self.actor.active = false;
            self.actor.health = Some(0);
        }
    }
}
