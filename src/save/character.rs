//! Brings one character back from a save, also one that its author has edited since.

use super::capture::Definition;
use super::convert::Convert;
use super::record::Health;
use crate::content::Content;
use crate::content::properties::Behavior;
use crate::content::value::Value;
use crate::sim::{Body, Character, Rules, Who};

/// A character as a new game has it, to which its saved state is then applied.
pub struct RestoredCharacter<'a> {
    pub body: Body,
    pub character: Character,
    /// What scripts had set on it, in alphabetical order. The properties of `character` include these already.
    pub set: &'a [(String, Value)],
}

impl RestoredCharacter<'_> {
    fn has_set(&self, name: &str) -> bool {
        self.set.iter().any(|(own, _)| own == name)
    }

    /// Applies the saved state, and says whether the character stays on the map that it was saved on. `is_home` is
    /// whether its author placed it on that map.
    pub fn apply_saved(
        &mut self,
        saved: super::record::Character,
        is_home: bool,
        content: &Content,
        rules: Rules,
    ) -> bool {
        let definition = Definition::of(content, self.character.who);
        let saved_body: Body = saved.body.convert();
        if saved.design == definition.hash {
            self.body = saved_body;
            self.character.plan = saved.plan.convert();
            self.character.properties.health = saved.health.given;
            if saved_body.movement != self.character.properties.way_of_moving() {
                self.character.properties.movement = saved_body.movement;
            }
            return true;
        }
        if !rules.edits_keep_progress() {
            self.reapply_sets(&saved_body, &saved.health, &definition, content);
            return true;
        }
        let health = self.health(&saved_body, &saved.health);
        // `set health` revives nobody, so a character that had its health set and is inactive was defeated.
        let had_fallen = health == Some(0) || (self.has_set("health") && !saved_body.active);
        let is_hero = self.character.who == Who::Hero;
        let is_spent =
            !saved_body.active && self.character.properties.is_fleeting() && rules.edits_keep_places();
        let active = !is_spent && (is_hero || !had_fallen) && self.character.properties.active;
        // A follower whose author has made it stay goes home. Anyone else was brought here by play.
        let was_brought = self.has_set("behavior") || (rules.edits_keep_places() && !saved.follows);
        let keeps_place = is_hero
            || self.character.follows()
            || if is_home { saved.home == definition.home.convert() } else { was_brought };
        let place = if keeps_place { saved_body } else { self.body };
        self.body = Body {
            health,
            active,
            facing: place.facing,
            ..Body::new(&self.character.properties, place.tile)
        };
        if keeps_place && rules.edits_keep_places() && self.character.properties.behavior == Behavior::Fly {
            self.body.at = saved_body.at;
            self.body.velocity = saved_body.velocity;
        }
        if !keeps_place {
            self.character.state.hop = None;
        }
        keeps_place
    }

    /// The health of a character that has been edited. Wounds and defeats stay, but full or starting health takes the
    /// new value.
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

    fn reapply_sets(&mut self, saved_body: &Body, old: &Health, definition: &Definition, content: &Content) {
        let is_hero = self.character.who == Who::Hero;
        let mut character = Character { properties: definition.properties.clone(), ..Character::default() };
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
