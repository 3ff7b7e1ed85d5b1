//! Brings one character back from a save, also one that its author has edited since.

use super::capture::Design;
use super::convert::Convert;
use super::record::Health;
use crate::content::Content;
use crate::content::value::Value;
use crate::sim::{Body, Character, Rules, Who};

/// A character of a new game, on its way to being the saved one.
pub struct Fresh<'a> {
    pub body: Body,
    pub character: Character,
    /// What scripts had set on it, in alphabetical order. `role` has these already.
    pub set: &'a [(String, Value)],
}

impl Fresh<'_> {
    fn has_set(&self, name: &str) -> bool {
        self.set.iter().any(|(own, _)| own == name)
    }

    /// Says whether it keeps the map that it was saved on. `is_home` is whether that is its author's.
    pub fn take_up(
        &mut self,
        saved: super::record::Character,
        is_home: bool,
        content: &Content,
        rules: Rules,
    ) -> bool {
        let (design, saved_body): (_, Body) = (Design::of(content, self.character.who), saved.body.convert());
        if saved.design == design.hash {
            self.body = saved_body;
            self.character.plan = saved.plan.convert();
            self.character.properties.health = saved.health.given;
            if saved_body.movement != self.character.properties.way_of_moving() {
                self.character.properties.movement = saved_body.movement;
            }
            return true;
        }
        if !rules.edits_keep_progress() {
            self.apply_afresh(&saved_body, &saved.health, &design, content);
            return true;
        }
        let health = self.health(&saved_body, &saved.health);
        // `set health` revives nosaved_body, so one that had it set and is inactive had fallen.
        let had_fallen = health == Some(0) || (self.has_set("health") && !saved_body.active);
        let is_hero = self.character.who == Who::Hero;
        let active = if had_fallen && !is_hero { false } else { self.character.properties.active };
        let keeps_place = is_hero
            || self.character.follows()
            || if is_home { saved.home == design.home.convert() } else { self.has_set("behavior") };
        let place = if keeps_place { saved_body } else { self.body };
        self.body = Body {
            health,
            active,
            facing: place.facing,
            ..Body::new(&self.character.properties, place.tile)
        };
        keeps_place
    }

    /// Wounds and defeats stay. One that was whole, or as it began, is so by the new numbers.
    fn health(&mut self, saved_body: &Body, old: &Health) -> Option<u16> {
        let was_set = self.has_set("health");
        let first = self.body.health;
        let properties = &mut self.character.properties;
        if was_set && old.given > old.first {
            properties.health = properties.health.max(old.given);
        }
        let full = properties.full_health();
        match saved_body.health {
            Some(0) if was_set || old.first != Some(0) => Some(0),
            _ if !was_set && saved_body.health == old.first => first.or(full).min(full),
            None => first,
            _ if saved_body.health == old.full => full,
            _ => saved_body.health.min(full),
        }
    }

    fn apply_afresh(&mut self, saved_body: &Body, old: &Health, design: &Design, content: &Content) {
        let is_hero = self.character.who == Who::Hero;
        let mut character = Character { properties: design.properties.clone(), ..Character::default() };
        for (name, value) in self.set {
            if character.set(content, name, value).is_ok()
                && self.body.apply_property(&character, name, value)
            {
                if !is_hero {
                    self.body.active = false;
                } else if character.properties.on_defeat.is_none() {
                    self.body.health = character.properties.full_health();
                }
            }
        }
        self.body.movement = character.properties.movement;
        if is_hero || self.character.follows() {
            let wounded = saved_body.health.filter(|_| saved_body.health < old.given);
            let health = wounded.or(self.body.health).min(character.properties.full_health());
            self.body = Body {
                at: saved_body.tile.centre(),
                tile: saved_body.tile,
                facing: saved_body.facing,
                health,
                ..self.body
            };
        } else if saved_body.health == Some(0) {
            self.body.active = false;
            self.body.health = Some(0);
        }
    }
}
