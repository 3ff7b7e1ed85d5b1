//! The order `set`: changes a property, and all that follows from it.

use super::get::PLACE;
use crate::content::properties::Behavior;
use crate::content::value::Value;
use crate::content::{self, Content, ObjectRef, key};
use crate::error::{Error, Result, excerpt};
use crate::math::{Dir, Vec2};
use crate::sim::{Actor, Role, Routine, Sim, Who};

impl Role {
    /// Finds the objects that its `target` and `path` name on a map.
    pub fn find_goals(&mut self, content: &Content, map: usize) -> Result<()> {
        let object = |index: usize| ObjectRef { map, index };
        let target = |name: &String| match key(name) == content::HERO {
            true => Ok(Who::Hero),
            false => content.maps[map].object_named(name).map(object).map(Who::Object),
        };
        let target = self.properties.target.as_ref().map(target);
        let path = self.properties.path.as_ref().map(|name| content.maps[map].route_named(name));
        self.target = target.clone().and_then(Result::ok);
        self.path = path.clone().and_then(Result::ok).map(object);
        target.transpose().and(path.transpose()).map(drop)
    }

    /// Takes a script's value for a property. After an error nothing has changed.
    pub fn set(&mut self, content: &Content, name: &str, value: &Value) -> Result<()> {
        if content.own_words.has_on_character(name) {
            return Ok(());
        }
        let mut properties = self.properties.clone();
        properties.set(name, at_least_zero(name, value))?;
        match (name, &properties.sheet) {
            ("attack", _) => {
                properties.attack.as_ref().map(|kind| content.kind_named(kind)).transpose()?;
            }
            ("sheet", Some(sheet)) => {
                content.sheet_named(sheet)?;
            }
            // With no `max_health`, full health is the most that it has been given.
            ("health", _) => properties.health = properties.health.max(self.properties.health),
            _ => {}
        }
        self.properties = properties;
        Ok(())
    }
}

/// Sums such as `health - 2` may well come out below zero.
fn at_least_zero<'a>(name: &str, value: &'a Value) -> &'a Value {
    if name == "health" && matches!(value, Value::Int(..0)) { &Value::Int(0) } else { value }
}

impl Actor {
    /// Follows those properties that say how it moves, while it is in no map's cells.
    pub fn take_shape(&mut self, role: &Role) {
        self.ghost = role.who != Who::Hero && role.properties.is_ghost();
        if self.movement != role.properties.way_of_moving() {
            self.movement = role.properties.way_of_moving();
            self.at = self.tile.centre();
        }
    }

    /// Follows a property that [`Role::set`] has just taken, and says whether that was its defeat.
    pub fn follow_property(&mut self, role: &Role, name: &str, value: &Value) -> bool {
        let properties = &role.properties;
        let was_standing = self.active && self.health != Some(0);
        match name {
            "health" => {
                let given = at_least_zero(name, value).as_number().map(|number| number as u16);
                self.health = given.min(properties.full_health());
            }
            "max_health" => self.health = self.health.or(properties.max_health).min(properties.max_health),
            "active" if properties.active && self.health == Some(0) => {
                self.active = true;
                self.health = properties.full_health();
            }
            "active" => {
                self.active = properties.active;
                self.stepped = false;
            }
            "radius" => self.radius = properties.radius as u16,
            "behavior" => {
                self.steps = 0;
                self.alert = 0;
                if properties.behavior == Behavior::Fly {
                    self.stuck = 0;
                }
            }
            _ => {}
        }
        name == "health" && was_standing && self.health == Some(0)
    }
}

impl Sim {
    /// The name in an object's property, as scripts may have changed it.
    pub(in crate::sim) fn named_by(&self, object: ObjectRef, property: &str) -> Option<String> {
        if self.content.own_words.has(property) {
            return None;
        }
        let changed = self.world.overrides.get(&(Who::Object(object), property.to_owned()));
        changed.or(self.content.object(object).custom.get(property))?.as_name()
    }

    /// Changes a property for good. After an error nothing has changed.
    pub(in crate::sim) fn set(&mut self, who: Who, name: String, value: Value) -> Result<()> {
        match (self.world.find(who), who) {
            (Some((map, index)), _) if PLACE.contains(&&*name) && self.world.rules.places_are_live() => {
                return self.set_place(map, index, &name, &value);
            }
            (Some(_), _) if self.content.own_words.has_on_character(&name) => {}

            (Some((map, index)), _) => self.set_on_character(map, index, &name, &value)?,
            (None, Who::Object(object)) => {
                let cells =
                    self.world.map_mut(object.map).set_switch(&self.content, object, &name, &value)?;
                self.resurvey(object.map, cells);
            }
            (None, _) => return Ok(()),
        }
        self.world.overrides.insert((who, name), value);
        Ok(())
    }

    fn set_place(&mut self, map: usize, index: usize, name: &str, value: &Value) -> Result<()> {
        let refuse =
            |help| Error::new(format!("`{name}` cannot be `{}`", excerpt(&value.to_string()))).help(help);
        let is_here = map == self.world.current;
        let flies = self.world.map(map).properties(index).behavior == Behavior::Fly;
        let actor = &mut self.world.map_mut(map).actors[index];
        let mut tile = actor.tile;
        match (name, value) {
            ("facing", _) => {
                actor.facing =
                    Dir::parse(&value.to_string()).ok_or_else(|| refuse("use north, east, south or west"))?;
                if flies {
                    actor.velocity = Vec2::ZERO;
                }
                return Ok(());
            }
            ("x", Value::Int(x)) => tile.x = *x,
            (_, Value::Int(y)) => tile.y = *y,
            _ => return Err(refuse("use a whole number of tiles")),
        }
        self.content.maps[map].check_inside(tile)?;
        if is_here {
            self.unregister(index);
            self.put(index, tile);
            self.refit(index);
        } else {
            actor.tile = tile;
            actor.at = tile.centre();
        }
        Ok(())
    }

    fn set_on_character(&mut self, map: usize, index: usize, name: &str, value: &Value) -> Result<()> {
        let names_a_goal = ["target", "path"].contains(&name);
        if names_a_goal {
            // Tried alone, since the other of the two may name something on a map that it has left.
            let mut probe = Role::default();
            probe.properties.set(name, value).and(probe.find_goals(&self.content, map))?;
        }
        let is_here = map == self.world.current;
        let rules = self.world.rules;
        let state = self.world.map_mut(map);
        let actor = &mut state.actors[index];
        let role = &mut state.roles[index];
        let old_routine = role.properties.routine.clone();
        role.set(&self.content, name, value)?;
        if names_a_goal {
            let _ = role.find_goals(&self.content, map);
            role.plan.leg = 0;
        }
        if names_a_goal || ["behavior", "movement"].contains(&name) {
            role.plan.forget();
        }
        let falls = actor.follow_property(role, name, value);
        let movement = role.properties.way_of_moving();
        let has_other_mode = movement != actor.movement;
        if name == "lifetime" || (name == "active" && !role.is_spawned()) {
            role.life.age = 0;
            role.life.struck.clear();
        }
        if role.properties.routine != old_routine || (name == "active" && !actor.active) {
            if role.life.routine == Routine::Failed {
                role.life.routine = Routine::Due;
            }
            self.stop_routine_of(map, index);
        }
        if is_here {
            self.is_lively |= self.world.here.roles[index].is_lively();
            if has_other_mode && name != "movement" && index != crate::sim::HERO {
                self.change_movement(index, movement);
            } else if ["solid", "lifetime", "damage"].contains(&name) {
                self.refit(index);
            }
        } else {
            let state = self.world.map_mut(map);
            state.actors[index].take_shape(&state.roles[index]);
        }
        let state = self.world.map_mut(map);
        let actor = &mut state.actors[index];
        let role = &state.roles[index];
        match (name, is_here) {
            ("health", true) if falls => self.defeat(index, None),
            // Its knot may speak of places on its own map, so it waits for the hero to come.
            ("health", false) if falls => {
                actor.active = false;
                state.due.extend(role.defeat_call().filter(|_| rules.distant_defeats_count()));
            }
            ("movement", true) => self.change_movement(index, movement),
            ("movement", false) => {
                actor.movement = movement;
                actor.at = actor.tile.centre();
            }
            // Followers stop nobody, so one that gives that up may be in the hero's place.
            ("active" | "radius" | "behavior", true) => self.refit(index),
            _ => {}
        }
        Ok(())
    }
}
