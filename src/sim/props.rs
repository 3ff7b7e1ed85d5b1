//! Objects' properties as scripts see them: names, `get` and `set`.

use super::cells::Cells;
use super::{Actor, Call, Role, Routine, Sim, Who, World};
use crate::content::property::property_key;
use crate::content::story::{FUNCTIONS, Story};
use crate::content::traits::Behavior;
use crate::content::value::Value;
use crate::content::{self, Content, Format, ObjectRef, key};
use crate::error::{Error, Result, excerpt};
use crate::ink;
use crate::math::{Dir, Tile, TileRect, Vec2};

/// Where a character is and how it stands. These are no stored properties.
const PLACE: [&str; 3] = ["x", "y", "facing"];

/// What a name means: the hero, `self`, something on this map, or the only thing of that name elsewhere.
pub fn who(world: &World, content: &Content, call: &Call, name: &str) -> Result<Who> {
    let wanted = key(name);
    if wanted == "self" {
        return Ok(call.this);
    }
    if wanted == "other" && content.format >= Format::Two {
        return call
            .other
            .ok_or_else(|| Error::new("there is no `other` here").help("only a hook has a second party"));
    }
    if let Some(spawned) = spawned_named(world, content, &wanted) {
        return Ok(spawned);
    }
    let is_it = |role: &&Role| !role.is_spawned() && content::has_key(&role.name, &wanted);
    if let Some(role) = world.here.roles.iter().find(is_it) {
        return Ok(role.who);
    }
    let at = |map: usize| move |index: usize| Who::Object(ObjectRef { map, index });
    content.maps[world.current].object_named(name).map(at(world.current)).or_else(|unknown| {
        let named = |map: usize| content.maps[map].names.get(&wanted).map(|&index| (map, index));
        let mut elsewhere: Vec<(usize, usize)> = (0..content.maps.len()).filter_map(named).collect();
        if world.rules.stray_maps_are_ignored() && elsewhere.iter().any(|&(map, _)| content.reached[map]) {
            elsewhere.retain(|&(map, _)| content.reached[map]);
        }
        match elsewhere[..] {
            [] => Err(unknown),
            [(map, index)] => Ok(at(map)(index)),
            _ => Err(Error::new(format!("several other maps have an object `{name}`"))
                .help("give it a name of its own")),
        }
    })
}

/// `KIND:N` keeps its meaning when that thing is gone, so that a story can ask whether it is.
fn spawned_named(world: &World, content: &Content, name: &str) -> Option<Who> {
    let (kind, number) = name.rsplit_once(':')?;
    let (kind, number) = (content.kind_named(kind).ok()?, number.parse().ok()?);
    (1..=world.born[usize::from(kind)]).contains(&number).then_some(Who::Spawned { kind, number })
}

/// The world, as one script's story sees it.
pub struct Asked<'a> {
    pub world: &'a mut World,
    pub content: &'a Content,
    pub story: &'a Story,
    pub call: &'a Call,
    pub solid: &'a Cells,
    pub trace: Option<&'a mut Vec<ink::Address>>,
}

impl ink::Host for Asked<'_> {
    fn call(&mut self, function: u32, arguments: &[ink::Value]) -> Result<ink::Value> {
        let arguments: Vec<Value> = arguments.iter().map(|value| self.story.plain(value)).collect();
        let (world, content) = (&mut *self.world, self.content);
        let answer = match (FUNCTIONS[function as usize].0, &arguments[..]) {
            ("get", [object, property]) => {
                let who = who(world, content, self.call, &object.to_string())?;
                get(world, content, who, property_key(&property.to_string()))
            }
            ("roll", [Value::Int(sides @ 1..)]) => Value::Int(1 + world.dice.below(*sides as u32) as i32),
            ("blocked", [Value::Int(x), Value::Int(y)]) => {
                let (here, tile) = (&world.here, Tile::new(*x, *y));
                let is_held = || {
                    self.solid
                        .within(TileRect::around(tile, 2))
                        .any(|other| here.actors[other].overlaps(tile.area()))
                };
                Value::Bool(!here.terrain.bounds.contains(tile) || !here.terrain.is_open(tile) || is_held())
            }
            ("blocked", _) => return Err(Error::new("write blocked(x, y), with whole numbers of tiles")),
            _ => {
                return Err(Error::new(
                    "write get(\"object\", \"property\"), or roll(sides) with sides from 1 up",
                ));
            }
        };
        Ok(answer.into())
    }

    fn trace(&mut self) -> Option<&mut Vec<ink::Address>> {
        self.trace.as_deref_mut()
    }

    fn is_first_release(&self) -> bool {
        !self.world.rules.ink_plays_as_in_inky()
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
    let kind = character.and_then(|(_, role)| role.kind).map(|kind| content.kind(kind));
    let written = || {
        let own = object.and_then(|object| object.props.get(&name));
        own.or(kind.and_then(|kind| kind.props.get(&name))).map(|value| Value::guess(&value.to_string()))
    };
    let implied = || {
        let tile = character.map(|(actor, _)| actor.tile).or(object.map(|object| object.tile))?;
        match name.as_str() {
            "x" => Some(Value::Int(tile.x)),
            "y" => Some(Value::Int(tile.y)),
            "name" => object
                .map(|own| &own.name)
                .or(character.map(|(_, role)| &role.name))
                .cloned()
                .map(Value::Text),
            "kind" if content.format >= Format::Two => {
                Some(Value::Text(kind.map_or(String::new(), |kind| kind.name.clone())))
            }
            "angle" if content.format >= Format::Two => character.map(|(actor, role)| {
                let flies = role.traits.behavior == Behavior::Fly && actor.velocity != Vec2::ZERO;
                Value::Int(if flies { actor.velocity } else { actor.facing.times(1) }.angle())
            }),
            "facing" => character.map(|(actor, _)| Value::Text(actor.facing.name().to_owned())),
            "active" | "solid" => object?.traits.get(&name),
            _ => None,
        }
    };
    let real = || {
        implied().filter(|_| character.is_some() && PLACE.contains(&&*name) && world.rules.places_are_live())
    };
    live.or_else(real)
        .or_else(|| world.props.get(&(who, name.clone())).cloned())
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

    /// Takes a script's value for a property. After an error nothing has changed.
    pub fn set(&mut self, content: &Content, name: &str, value: &Value) -> Result<()> {
        let mut traits = self.traits.clone();
        traits.set(name, at_least_zero(name, value))?;
        match (name, &traits.sheet) {
            ("attack", _) => drop(traits.attack.as_ref().map(|kind| content.kind_named(kind)).transpose()?),
            ("sheet", Some(sheet)) => drop(content.sheet_named(sheet)?),
            // With no `max_health`, full health is the most that it has been given.
            ("health", _) => traits.health = traits.health.max(self.traits.health),
            _ => {}
        }
        self.traits = traits;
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
        self.ghost = role.who != Who::Hero && role.traits.is_ghost();
        if self.movement != role.traits.way_of_moving() && role.traits.format >= Format::Two {
            self.movement = role.traits.way_of_moving();
            self.at = self.tile.centre();
        }
    }

    /// Follows a property that [`Role::set`] has just taken, and says whether that was its defeat.
    pub fn follow_property(&mut self, role: &Role, name: &str, value: &Value) -> bool {
        let traits = &role.traits;
        let was_standing = self.active && self.health != Some(0);
        match name {
            "health" => {
                let given = at_least_zero(name, value).as_number().map(|number| number as u16);
                self.health = given.min(traits.full_health());
            }
            "max_health" => self.health = self.health.or(traits.max_health).min(traits.max_health),
            "active" if traits.active && self.health == Some(0) => {
                self.active = true;
                self.health = traits.full_health();
            }
            "active" => {
                self.active = traits.active;
                self.stepped = false;
            }
            "radius" => self.radius = traits.radius as u16,
            "behavior" => {
                self.steps = 0;
                self.alert = 0;
                if traits.behavior == Behavior::Fly {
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
    pub(super) fn named_by(&self, object: ObjectRef, property: &str) -> Option<String> {
        let changed = self.world.props.get(&(Who::Object(object), property.to_owned()));
        changed.or(self.content.object(object).props.get(property))?.as_name()
    }

    /// Changes a property for good. After an error nothing has changed.
    pub(super) fn set(&mut self, who: Who, name: String, value: Value) -> Result<()> {
        match (self.world.find(who), who) {
            (Some((map, index)), _) if PLACE.contains(&&*name) && self.world.rules.places_are_live() => {
                return self.set_place(map, index, &name, &value);
            }
            (Some((map, index)), _) => self.set_on_character(map, index, &name, &value)?,
            (None, Who::Object(ObjectRef { map, index })) => {
                let cells =
                    self.world.map_mut(map).set_switch(&self.content.maps[map], index, &name, &value)?;
                self.resurvey(map, cells);
            }
            (None, _) => return Ok(()),
        }
        self.world.props.insert((who, name), value);
        Ok(())
    }

    fn set_place(&mut self, map: usize, index: usize, name: &str, value: &Value) -> Result<()> {
        let refuse =
            |help| Error::new(format!("`{name}` cannot be `{}`", excerpt(&value.to_string()))).help(help);
        let is_here = map == self.world.current;
        let flies = self.world.map(map).traits(index).behavior == Behavior::Fly;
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
            probe.traits.set(name, value).and(probe.find_goals(&self.content, map))?;
        }
        let (is_here, rules) = (map == self.world.current, self.world.rules);
        let state = self.world.map_mut(map);
        let (actor, role) = (&mut state.actors[index], &mut state.roles[index]);
        let old_routine = role.traits.routine.clone();
        role.set(&self.content, name, value)?;
        if names_a_goal {
            let _ = role.find_goals(&self.content, map);
            role.plan.leg = 0;
        }
        if names_a_goal || ["behavior", "movement"].contains(&name) {
            role.plan.forget();
        }
        let (falls, movement) = (actor.follow_property(role, name, value), role.traits.way_of_moving());
        let has_other_mode = movement != actor.movement;
        if self.content.format >= Format::Two {
            if name == "lifetime" || (name == "active" && !role.is_spawned()) {
                role.life.age = 0;
                role.life.struck.clear();
            }
            if role.traits.routine != old_routine || (name == "active" && !actor.active) {
                if role.life.routine == Routine::Failed {
                    role.life.routine = Routine::Due;
                }
                self.stop_routine_of(map, index);
            }
            if is_here {
                self.is_lively |= self.world.here.roles[index].is_lively();
                if has_other_mode && name != "movement" && index != super::HERO {
                    self.change_movement(index, movement);
                } else if ["solid", "lifetime", "damage"].contains(&name) {
                    self.refit(index);
                }
            } else {
                let state = self.world.map_mut(map);
                state.actors[index].take_shape(&state.roles[index]);
            }
        }
        let state = self.world.map_mut(map);
        let (actor, role) = (&mut state.actors[index], &state.roles[index]);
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
