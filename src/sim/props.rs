//! Objects' properties as scripts see them: names, `get` and `set`.

use super::{Role, Sim, Who, World};
use crate::content::traits::{Traits, property_key};
use crate::content::value::Value;
use crate::content::{self, Content, ObjectRef, key};
use crate::error::{Error, Result};

/// What a name means: the hero, `self`, something on this map, or the only thing of that name elsewhere.
pub fn who(world: &World, content: &Content, this: Who, name: &str) -> Result<Who> {
    let wanted = key(name);
    if wanted == "self" {
        return Ok(this);
    }
    if let Some(role) = world.here.roles.iter().find(|role| key(&role.name) == wanted) {
        return Ok(role.who);
    }
    let at = |map: usize| move |index: usize| Who::Object(ObjectRef { map, index });
    content.maps[world.current].object_named(name).map(at(world.current)).or_else(|unknown| {
        let mut elsewhere = content
            .maps
            .iter()
            .enumerate()
            .filter_map(|(map, own)| own.names.get(&wanted).copied().map(at(map)));
        match (elsewhere.next(), elsewhere.next()) {
            (Some(only), None) => Ok(only),
            (Some(_), Some(_)) => Err(Error::new(format!("several other maps have an object `{name}`"))
                .help("give it a name of its own")),
            (None, _) => Err(unknown),
        }
    })
}

/// Answers `get(object, property)` and `roll(sides)`.
pub fn call(
    world: &mut World,
    content: &Content,
    this: Who,
    function: &str,
    arguments: &[Value],
) -> Result<Value> {
    match (function, arguments) {
        ("get", [object, property]) => {
            let who = who(world, content, this, &object.to_string())?;
            Ok(get(world, content, who, property_key(&property.to_string())))
        }
        ("roll", [Value::Int(sides @ 1..)]) => Ok(Value::Int(1 + world.dice.below(*sides as u32) as i32)),
        _ => Err(Error::new("write get(\"object\", \"property\"), or roll(sides) with sides from 1 up")),
    }
}

/// A property that was never set reads as 0, which ink takes for false.
fn get(world: &World, content: &Content, who: Who, name: String) -> Value {
    let character =
        world.find(who).map(|(map, index)| (&world.map(map).actors[index], &world.map(map).roles[index]));
    let object = if let Who::Object(object) = who { Some(content.object(object)) } else { None };
    let live = character.and_then(|(actor, role)| match name.as_str() {
        "health" => Some(Value::Int(actor.health.unwrap_or(0).into())),
        "active" => Some(Value::Bool(actor.active)),
        _ => role.traits.get(&name),
    });
    // In Tiled a number is easily left with the type of text.
    let written =
        || object.and_then(|object| object.props.get(&name)).map(|value| Value::guess(&value.to_string()));
    let implied = || {
        let tile = character.map(|(actor, _)| actor.tile).or(object.map(|object| object.tile))?;
        match name.as_str() {
            "x" => Some(Value::Int(tile.x)),
            "y" => Some(Value::Int(tile.y)),
            "name" => Some(Value::Text(object.map_or(content::HERO, |object| &object.name).to_owned())),
            "facing" => character.map(|(actor, _)| Value::Text(actor.facing.name().to_owned())),
            "active" | "solid" => object?.traits.get(&name),
            _ => None,
        }
    };
    live.or_else(|| world.props.get(&(who, name.clone())).cloned())
        .or_else(written)
        .or_else(implied)
        .unwrap_or(Value::Int(0))
}

impl Role {
    /// Finds the objects that its `target` and `path` name on a map.
    pub fn find_goals(&mut self, content: &Content, map: usize) -> Result<()> {
        let object = |index: usize| ObjectRef { map, index };
        let target = |name: &String| match key(name) == content::HERO {
            true => Ok(Who::Hero),
            false => content.maps[map].object_named(name).map(object).map(Who::Object),
        };
        let (target, path) = (
            self.traits.target.as_ref().map(target),
            self.traits.path.as_ref().map(|name| content.maps[map].route_named(name)),
        );
        self.target = target.clone().and_then(Result::ok);
        self.path = path.clone().and_then(Result::ok).map(object);
        target.transpose().and(path.transpose()).map(drop)
    }
}

impl Sim {
    /// The name in an object's property, as scripts may have changed it.
    pub(super) fn named_by(&self, object: ObjectRef, property: &str) -> Option<String> {
        let changed = self.world.props.get(&(Who::Object(object), property.to_owned()));
        changed.or(self.content.object(object).props.get(property))?.as_name()
    }

    /// Changes a property for good. After an error nothing has changed.
    pub(super) fn set(&mut self, who: Who, name: String, value: Value) -> Result<()> {
        match (self.world.find(who), who) {
            (Some((map, index)), _) => self.set_on_character(map, index, &name, &value)?,
            (None, Who::Object(object)) => self.set_on_thing(object, &name, &value)?,
            (None, Who::Hero) => {}
        }
        self.world.props.insert((who, name), value);
        Ok(())
    }

    /// Makes a saved change again. One that no longer makes sense, such as a sheet that is gone, is left out.
    pub fn set_again(&mut self, who: Who, name: String, value: Value) {
        // A follower may have left the map where these named something.
        let goal = self.world.find(who).filter(|_| ["target", "path"].contains(&name.as_str()));
        if let Some((map, index)) = goal {
            let _ = self.world.map_mut(map).roles[index].traits.set(&name, &value);
            self.world.props.insert((who, name), value);
        } else {
            let _ = self.set(who, name, value);
        }
    }

    fn set_on_thing(&mut self, object: ObjectRef, name: &str, value: &Value) -> Result<()> {
        if !["active", "solid"].contains(&name) {
            return Ok(());
        }
        let mut traits = Traits::default();
        traits.set(name, value)?;
        let switch = &mut self.world.map_mut(object.map).switches[object.index];
        *(if name == "active" { &mut switch.active } else { &mut switch.solid }) =
            traits.get(name) == Some(Value::Bool(true));
        let content = self.content.clone();
        let covered =
            content.maps[object.map].obstacles.iter().filter(|(_, index, _)| *index as usize == object.index);
        self.resurvey(object.map, covered.map(|(tile, ..)| *tile));
        Ok(())
    }

    fn set_on_character(&mut self, map: usize, index: usize, name: &str, value: &Value) -> Result<()> {
        let mut role = self.world.map(map).roles[index].clone();
        let first_health = role.traits.health;
        // Sums such as `health - 2` may well come out below zero.
        role.traits.set(
            name,
            if name == "health" && matches!(value, Value::Int(..0)) { &Value::Int(0) } else { value },
        )?;
        let health = role.traits.health;
        match name {
            "sheet" => {
                role.traits.sheet.iter().try_for_each(|sheet| self.content.sheet_named(sheet).map(drop))?
            }
            "target" | "path" => {
                // The other of the two may name something on a map that it has left.
                let mut probe = Role::default();
                probe.traits.set(name, value).and(probe.find_goals(&self.content, map))?;
                let _ = role.find_goals(&self.content, map);
                role.plan.leg = 0;
            }
            // With no `max_health`, full health is the most that it has been given.
            "health" => role.traits.health = first_health.max(health),
            _ => {}
        }
        if ["behavior", "movement", "target", "path"].contains(&name) {
            role.plan.forget();
        }
        let is_here = map == self.world.current;
        let (traits, state) = (role.traits.clone(), self.world.map_mut(map));
        state.roles[index] = role;
        let actor = &mut state.actors[index];
        let was_standing = actor.active && actor.health != Some(0);
        match name {
            "health" => actor.health = health.min(traits.full_health()),
            "max_health" => actor.health = actor.health.or(traits.max_health).min(traits.max_health),
            "active" if traits.active && actor.health == Some(0) => {
                (actor.active, actor.health) = (true, traits.full_health())
            }
            "active" => (actor.active, actor.stepped) = (traits.active, false),
            "radius" => actor.radius = traits.radius as u16,
            "behavior" => (actor.steps, actor.alert) = (0, 0),
            "movement" if !is_here => (actor.movement, actor.at) = (traits.movement, actor.tile.centre()),
            _ => {}
        }
        let falls = name == "health" && was_standing && actor.health == Some(0);
        match name {
            _ if !is_here => actor.active &= !falls,
            "health" if falls => self.defeat(index),
            "movement" => self.change_movement(index, traits.movement),
            // Followers stop nobody, so one that gives that up may be in the hero's place.
            "active" | "radius" | "behavior" => self.refit(index),
            _ => {}
        }
        Ok(())
    }
}
