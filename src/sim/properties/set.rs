//! Changes a property, and all that follows from it.

use crate::content::Content;
use crate::content::properties::Behavior;
use crate::content::property::Type;
use crate::content::value::Value;
use crate::error::{Error, Result, excerpt};
use crate::math::{Dir, Vec2};
use crate::sim::combat::damage;
use crate::sim::event::Event;
use crate::sim::properties::PLACE_PROPERTIES;
use crate::sim::{Body, Character, CharacterId, HERO, Routine, Sim, Who, background, map_changes, placement};

/// Changes a property for good. After an error nothing has changed.
pub fn set(sim: &mut Sim, who: Who, name: String, value: Value) -> Result<()> {
    match (sim.world.find(who), who) {
        (Some((map, id)), _) if PLACE_PROPERTIES.contains(&&*name) && sim.world.rules.places_are_live() => {
            return set_place(sim, map, id, &name, &value);
        }
        (Some(_), _) if sim.content.own_words.has_on_character(&name) => {}
        (Some((map, id)), _) => set_on_character(sim, map, id, &name, &value)?,
        (None, Who::Object(object)) => {
            let was_hidden = !sim.world.map(object.map).objects[object.index].active;
            let cells = sim.world.map_mut(object.map).set_on_object(&sim.content, object, &name, &value)?;
            map_changes::update_cells(sim, object.map, cells);
            if was_hidden {
                map_changes::clear_door(sim, object);
            }
        }
        (None, _) => return Ok(()),
    }
    sim.world.overrides.insert((who, name), value);
    Ok(())
}

fn set_place(sim: &mut Sim, map: usize, id: CharacterId, name: &str, value: &Value) -> Result<()> {
    let refuse =
        |help| Error::new(format!("`{name}` cannot be `{}`", excerpt(&value.to_string()))).help(help);
    let is_here = map == sim.world.current;
    let flies = sim.world.map(map).characters.get(id).properties.behavior == Behavior::Fly;
    let body = sim.world.map_mut(map).characters.body_mut(id);
    let mut tile = body.tile;
    match (name, value) {
        ("facing", _) => {
            body.facing =
                Dir::parse(&value.to_string()).ok_or_else(|| refuse("use north, east, south or west"))?;
            if flies {
                body.velocity = Vec2::ZERO;
            }
            return Ok(());
        }
        ("x", Value::Int(x)) => tile.x = *x,
        (_, Value::Int(y)) => tile.y = *y,
        _ => return Err(refuse("use a whole number of tiles")),
    }
    sim.content.maps[map].check_inside(tile)?;
    if is_here {
        sim.store().unregister(id);
        placement::stand_on(sim, id, tile);
        placement::find_room(sim, id);
    } else {
        body.tile = tile;
        body.at = tile.centre();
    }
    Ok(())
}

fn set_on_character(sim: &mut Sim, map: usize, id: CharacterId, name: &str, value: &Value) -> Result<()> {
    let names_a_goal = ["target", "path"].contains(&name);
    if names_a_goal {
        // The new value is checked alone, since the other property may name something on a map that the character has
        // left.
        let mut probe = Character::default();
        probe.properties.set(name, value).and(probe.find_goals(&sim.content, map))?;
    }
    let is_here = map == sim.world.current;
    let (body, character) = sim.world.map_mut(map).characters.both_mut(id);
    let old_routine = character.properties.routine.clone();
    character.set(&sim.content, name, value)?;
    if names_a_goal {
        let _ = character.find_goals(&sim.content, map);
        character.plan.leg = 0;
    }
    if names_a_goal || ["behavior", "movement"].contains(&name) {
        character.plan.forget();
    }
    let falls = body.apply_property(character, name, value);
    let movement = character.properties.way_of_moving();
    let has_other_mode = movement != body.movement;
    if name == "lifetime" || (name == "active" && !character.is_spawned()) {
        character.state.age = 0;
        character.state.struck.clear();
    }
    if character.properties.routine != old_routine || (name == "active" && !body.active) {
        if character.state.routine == Routine::Failed {
            character.state.routine = Routine::Due;
        }
        background::stop_routine_of(sim, map, id);
    }
    if is_here {
        sim.store().note_change(id);
        if has_other_mode && name != "movement" && id != HERO {
            placement::change_movement(sim, id, movement);
        } else if ["solid", "lifetime", "damage"].contains(&name) {
            placement::find_room(sim, id);
        }
    } else {
        let (body, character) = sim.world.map_mut(map).characters.both_mut(id);
        body.sync_movement(character);
    }
    let (body, character) = sim.world.map_mut(map).characters.both_mut(id);
    let who = character.who;
    match (name, is_here) {
        ("health", true) if falls => damage::defeat(sim, id, None),
        ("health", false) if falls => {
            body.active = false;
            sim.report(Event::Defeated { who, by: None });
        }
        ("movement", true) => placement::change_movement(sim, id, movement),
        ("movement", false) => {
            body.movement = movement;
            body.at = body.tile.centre();
        }
        // A follower may overlap the hero, so one that stops following may have to move.
        ("active" | "radius" | "behavior", true) => placement::find_room(sim, id),
        _ => {}
    }
    Ok(())
}

impl Character {
    /// Takes a script's value for a property. After an error nothing has changed.
    pub fn set(&mut self, content: &Content, name: &str, value: &Value) -> Result<()> {
        if content.own_words.has_on_character(name) {
            return Ok(());
        }
        let mut properties = self.properties.clone();
        properties.set(name, at_least_zero(name, value))?;
        for (_, kind) in properties.names_of(Type::Kind).filter(|(own, _)| *own == name) {
            content.kind_named(kind)?;
        }
        for (_, sheet) in properties.names_of(Type::Sheet).filter(|(own, _)| *own == name) {
            content.sheet_named(sheet)?;
        }
        // With no `max_health`, full health is the most that it has been given.
        if name == "health" {
            properties.health = properties.health.max(self.properties.health);
        }
        self.properties = properties;
        Ok(())
    }
}

/// Sums such as `health - 2` may well come out below zero.
fn at_least_zero<'a>(name: &str, value: &'a Value) -> &'a Value {
    if name == "health" && matches!(value, Value::Int(..0)) { &Value::Int(0) } else { value }
}

impl Body {
    /// Updates `ghost` and `movement` from the character's properties. The body must not be in the index.
    pub fn sync_movement(&mut self, character: &Character) {
        self.ghost = character.who != Who::Hero && character.properties.is_ghost();
        if self.movement != character.properties.way_of_moving() {
            self.movement = character.properties.way_of_moving();
            self.at = self.tile.centre();
        }
    }

    /// Updates the body for a property that [`Character::set`] has just changed, and says whether that defeats it.
    pub fn apply_property(&mut self, character: &Character, name: &str, value: &Value) -> bool {
        let properties = &character.properties;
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
                    self.blocked_ticks = 0;
                }
            }
            _ => {}
        }
        name == "health" && was_standing && self.health == Some(0)
    }
}
