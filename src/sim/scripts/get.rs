//! The world as a story asks about it: what a name means, and `get`, `roll` and `blocked`.

use crate::content::properties::Behavior;
use crate::content::property::property_key;
use crate::content::story::{FUNCTIONS, Story};
use crate::content::value::Value;
use crate::content::{self, Content, ObjectRef, key};
use crate::error::{Error, Result};
use crate::ink;
use crate::math::{Tile, TileRect, Vec2};
use crate::sim::cells::Cells;
use crate::sim::{Call, Role, Who, World};

/// Where a character is and how it stands. These are no stored properties.
pub(super) const PLACE: [&str; 3] = ["x", "y", "facing"];

/// What a name means: the hero, `self`, something on this map, or the only thing of that name elsewhere.
pub fn who(world: &World, content: &Content, call: &Call, name: &str) -> Result<Who> {
    let wanted = key(name);
    if wanted == "self" {
        return Ok(call.this);
    }
    if wanted == "other" && !content.own_words.has("other") {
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
    let kind = content.kind_named(kind).ok()?;
    let number = number.parse().ok()?;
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
        let world = &mut *self.world;
        let content = self.content;
        let answer = match (FUNCTIONS[function as usize].0, &arguments[..]) {
            ("get", [object, property]) => {
                let who = who(world, content, self.call, &object.to_string())?;
                get(world, content, who, property_key(&property.to_string()))
            }
            ("roll", [Value::Int(sides @ 1..)]) => Value::Int(1 + world.rng.below(*sides as u32) as i32),
            ("blocked", [Value::Int(x), Value::Int(y)]) => {
                let here = &world.here;
                let tile = Tile::new(*x, *y);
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

    fn is_order(&self, words: &str) -> bool {
        self.world.rules.orders_stand_alone() && words.trim_start().starts_with(crate::content::order::MARK)
    }

    fn reads_as_meant(&self) -> bool {
        self.world.rules.ink_reads_as_meant()
    }

    fn prints_names(&self) -> bool {
        self.world.rules.targets_print_their_names()
    }
}

/// A property that was never set reads as 0, which ink takes for false.
fn get(world: &World, content: &Content, who: Who, name: String) -> Value {
    let character =
        world.find(who).map(|(map, index)| (&world.map(map).actors[index], &world.map(map).roles[index]));
    let object = if let Who::Object(object) = who { Some(content.object(object)) } else { None };
    let is_own =
        character.is_some() && content.own_words.has_on_character(&name) || content.own_words.has(&name);
    let live = character.filter(|_| !is_own).and_then(|(actor, role)| match name.as_str() {
        "health" => Some(Value::Int(actor.health.unwrap_or(0).into())),
        "active" => Some(Value::Bool(actor.active)),
        _ => role.properties.get(&name),
    });
    // In Tiled a number is easily left with the type of text.
    let kind = character.and_then(|(_, role)| role.kind).map(|kind| content.kind(kind));
    let written = || {
        let own = object.and_then(|object| object.custom.get(&name));
        own.or(kind.and_then(|kind| kind.custom.get(&name))).map(|value| Value::guess(&value.to_string()))
    };
    let implied = || {
        let tile = character.map(|(actor, _)| actor.tile).or(object.map(|object| object.tile))?;
        match name.as_str() {
            "solid" if is_own => Some(Value::Bool(false)),
            _ if is_own => None,
            "x" => Some(Value::Int(tile.x)),
            "y" => Some(Value::Int(tile.y)),
            "name" => object
                .map(|own| &own.name)
                .or(character.map(|(_, role)| &role.name))
                .cloned()
                .map(Value::Text),
            "kind" => Some(Value::Text(kind.map_or(String::new(), |kind| kind.name.clone()))),
            "angle" => character.map(|(actor, role)| {
                let flies = role.properties.behavior == Behavior::Fly && actor.velocity != Vec2::ZERO;
                Value::Int(if flies { actor.velocity } else { actor.facing.times(1) }.angle())
            }),
            "facing" => character.map(|(actor, _)| Value::Text(actor.facing.name().to_owned())),
            "active" | "solid" => object?.properties.get(&name),
            _ => None,
        }
    };
    let real = || {
        implied().filter(|_| character.is_some() && PLACE.contains(&&*name) && world.rules.places_are_live())
    };
    live.or_else(real)
        .or_else(|| world.overrides.get(&(who, name.clone())).cloned())
        .or_else(written)
        .or_else(implied)
        .unwrap_or(Value::Int(0))
}
