//! Finds properties and orders that are spelt correctly but can never work, such as a door inside a wall.

use super::analysis::StoryAnalysis;
use crate::content::map::{Class, Map, Object};
use crate::content::order::{Argument, Effect, Order, Parameter, Place};
use crate::content::properties::{Behavior, Properties};
use crate::content::property::{Owner, Property, property_key};
use crate::content::value::Value;
use crate::content::{HERO, key};
use crate::error::{Error, Result};

fn noun(owner: Owner) -> &'static str {
    match owner {
        Owner::Hero => "the hero",
        Owner::Map => "a map",
        Owner::Object(Class::Npc) => "an NPC",
        Owner::Object(Class::Door) => "a door",
        Owner::Object(Class::Sign) => "a sign",
        Owner::Object(Class::Trigger) => "a trigger",
        Owner::Object(Class::Start) => "a start",
        Owner::Object(Class::Other) => "an object with no class",
    }
}

/// Reports an engine property on an owner that has no use for it, such as `speed` on a door. It passes if the story
/// reads it with `get`.
pub fn check_owner(name: &str, owner: Owner, owner_name: &str, analysis: &StoryAnalysis) -> Result<()> {
    let Some(property) = analysis.content.own_words.engine_property(name) else { return Ok(()) };
    if property.is_for(owner) || (owner != Owner::Map && analysis.may_get(owner_name, name)) {
        return Ok(());
    }
    let owners: Vec<&str> = property.owners.iter().map(|&owner| noun(owner)).collect();
    Err(Error::new(format!("`{name}` does nothing on {}", noun(owner)))
        .help(format!("it is for {}", owners.join(" or "))))
}

/// Whether a property has its default value. Tiled may write that out although nobody has set it.
fn is_default(name: &str, value: &Value) -> bool {
    Property::named(name).is_some_and(|own| own.default().to_string() == value.to_string())
}

pub fn check_hero_property(name: &str, value: &Value, analysis: &StoryAnalysis) -> Result<()> {
    if is_default(name, value) { Ok(()) } else { check_owner(name, Owner::Hero, HERO, analysis) }
}

pub fn check_property(name: &str, value: &Value, object: &Object, analysis: &StoryAnalysis) -> Result<()> {
    if object.class == Class::Npc && ["x", "y", "facing"].contains(&name) {
        return Err(Error::new(format!("`{name}` does nothing when it is written on an NPC"))
            .help("move the object itself, or turn it with the order `face`"));
    }

    if Property::named(name).is_some_and(|own| own.is_for(Owner::Object(object.class))) {
        return Ok(());
    }
    // `check_purpose` reports these two, with better advice.
    let wants_a_class =
        ["behavior", "sheet"].contains(&name) && [Class::Sign, Class::Other].contains(&object.class);

    if wants_a_class || (is_default(name, value) && name != "solid") {
        return Ok(());
    }
    check_owner(&property_key(name), Owner::Object(object.class), &object.name, analysis)
}

pub fn check_can_be_defeated(name: &str, properties: &Properties, analysis: &StoryAnalysis) -> Result<()> {
    let may_gain = || ["health", "max_health"].iter().any(|property| analysis.may_set(name, property));
    if properties.on_defeat.is_none() || properties.full_health().is_some() || may_gain() {
        return Ok(());
    }
    Err(Error::new("its `on_defeat` can never run, since it has no `health`").help("give it `health`"))
}

/// Reports an NPC that has a `target` or a `path`, but a behavior that never uses it.
pub fn check_goal_is_used(object: &Object, analysis: &StoryAnalysis) -> Result<()> {
    let properties = &object.properties;
    let has_goal = properties.target.is_some() || properties.path.is_some();
    if object.class != Class::Npc || !has_goal || analysis.may_change(object, "behavior") {
        return Ok(());
    }
    for (name, is_set, behavior) in [
        ("target", properties.target.is_some(), Behavior::Target),
        ("path", properties.path.is_some() && properties.behavior != Behavior::Guard, Behavior::Patrol),
    ] {
        if is_set && properties.behavior != behavior && !analysis.may_get(&object.name, name) {
            let [own, needed] = [properties.behavior, behavior].map(|own| Behavior::NAMES[own as usize]);
            return Err(Error::new(format!("its `{name}` does nothing, since its behavior is `{own}`"))
                .help(format!("set `behavior` to `{needed}`")));
        }
    }
    Ok(())
}

/// Reports a `set` of a `target` or a `path` that is on none of the maps where the character can be.
pub fn check_new_goal(order: &Order, knot: &str, analysis: &StoryAnalysis) -> Result<()> {
    let Some((object, property, value)) = order.assignment() else { return Ok(()) };
    let Some(goal) = value.as_name().filter(|goal| key(goal) != HERO) else { return Ok(()) };
    let find = match property {
        "target" => Map::object_named,
        "path" => Map::route_named,
        _ => return Ok(()),
    };
    let find_goal = |map: &Map| find(map, &goal).map(drop);
    let object = key(object);
    let maps = &analysis.content.maps;
    let mut homes: Vec<&Map> = Vec::new();
    if object == "self" {
        homes.extend(analysis.maps_of(knot).into_iter().flatten().map(|&index| &*maps[index]));
    }
    for map in maps {
        match map.names.get(&object).map(|&index| &map.objects[index]) {
            Some(npc) if npc.class != Class::Npc || analysis.may_follow(npc) => return Ok(()),
            Some(_) => homes.push(map),
            None => {}
        }
    }
    match homes.first() {
        Some(first) if homes.iter().all(|map| find_goal(map).is_err()) => find_goal(first)
            .map_err(|error| error.help(format!("a `{property}` must be on the character's own map"))),
        _ => Ok(()),
    }
}

/// Reports a door or a trigger that the hero can never step on.
pub fn check_can_be_entered(map: usize, index: usize, analysis: &StoryAnalysis) -> Result<()> {
    let own = &analysis.content.maps[map];
    let object = &own.objects[index];
    // The object's own tile is tried first, since that is quick and nearly always open.
    if ![Class::Door, Class::Trigger].contains(&object.class) || own.terrain.is_open(object.tile) {
        return Ok(());
    }
    let mut tiles = own.zones.iter().filter(|(_, zone)| *zone as usize == index).map(|(tile, _)| *tile);
    // A free mover can enter a tile that is only partly solid.
    let is_shut = |tile| {
        analysis.is_permanent_wall(map, tile) && own.terrain.solids(tile).all(|area| area == tile.area())
    };
    if !tiles.all(is_shut) {
        return Ok(());
    }
    Err(Error::new("it can never be stepped on, since every tile of it is solid or off the map")
        .help("move it to an open tile"))
}

/// Reports an order that fails on every map where its knot can run.
pub fn check_order(order: &Order, knot: &str, analysis: &StoryAnalysis) -> Result<()> {
    check_anywhere(order, knot, analysis)?;
    let Some(maps) = analysis.maps_of(knot) else { return Ok(()) };
    let mut results = maps.iter().map(|&map| KnotOnMap { map, analysis }.check(order));
    match results.next() {
        Some(Err(first)) if results.all(|result| result.is_err()) => Err(first),
        _ => Ok(()),
    }
}

fn check_anywhere(order: &Order, knot: &str, analysis: &StoryAnalysis) -> Result<()> {
    let content = analysis.content;
    if order.find_name(Parameter::Actor).is_some_and(|actor| key(actor) == "self")
        && !analysis.is_run_by_a_character(knot)
    {
        return Err(Error::new("`self` is no character here: only a sign or a trigger runs this knot")
            .help("name `hero` or an NPC"));
    }
    if let Some((map, tile)) = content.destination(order)? {
        return KnotOnMap { map, analysis }.check_open(&Place::Tile(tile));
    }
    let Some((object, property, _)) = order.assignment() else { return Ok(()) };
    let name = key(object);
    if name == HERO {
        return check_owner(property, Owner::Hero, HERO, analysis);
    }
    let named = content.maps.iter().filter_map(|map| Some(&map.objects[*map.names.get(&name)?]));
    let mut results = named.map(|own| check_settable(property, own, analysis));
    match results.next() {
        Some(Err(first)) if results.all(|result| result.is_err()) => Err(first),
        _ => Ok(()),
    }
}

fn check_settable(property: &str, object: &Object, analysis: &StoryAnalysis) -> Result<()> {
    if object.class != Class::Npc && ["x", "y", "facing"].contains(&property) {
        return Err(Error::new(format!("setting `{property}` does not move or turn `{}`", object.name))
            .help("only a character can be moved; `hide` this object and `show` another"));
    }
    check_owner(property, Owner::Object(object.class), &object.name, analysis)
}

/// Checks orders as if their knot were running on one map.
struct KnotOnMap<'a> {
    map: usize,
    analysis: &'a StoryAnalysis<'a>,
}

impl KnotOnMap<'_> {
    fn map(&self) -> &Map {
        &self.analysis.content.maps[self.map]
    }

    fn check(&self, order: &Order) -> Result<()> {
        if order.find(Parameter::Map).is_some() {
            return Ok(());
        }
        let effect = order.syntax.effect;
        let reaches_other_maps = effect == Effect::Fetches || order.assignment().is_some();
        for argument in &order.arguments {
            match argument {
                (Parameter::Actor | Parameter::Object, Argument::Name(name)) if reaches_other_maps => {
                    self.check_reach(name)?
                }
                (Parameter::Actor, Argument::Name(name)) => self.check_actor(name)?,
                (Parameter::Object, Argument::Name(name)) => self.find(name).map(drop)?,
                (_, Argument::Place(place)) => self.check_place(place)?,
                _ => {}
            }
        }
        let map = self.map();
        super::orders::check_layer(order, map)
            .map_err(|error| error.about(format!("on map `{}`", map.name)))?;
        match order.find_place().filter(|_| effect == Effect::Walks) {
            Some(place) => self.check_open(place).and(self.check_speed(order.name(0))),
            None => Ok(()),
        }
    }

    /// The object of this map that a name means. It is `None` for the hero, `self` and a possible follower.
    fn find(&self, name: &str) -> Result<Option<&Object>> {
        if self.analysis.is_found_in_play(name) {
            return Ok(None);
        }
        if let Ok(index) = self.map().object_named(name) {
            return Ok(Some(&self.map().objects[index]));
        }
        let mut elsewhere = self.elsewhere(name).peekable();
        let Some((home, _)) = elsewhere.peek().copied() else {
            return self.map().object_named(name).map(|_| None);
        };
        if elsewhere.any(|(_, object)| self.analysis.may_travel(object)) {
            return Ok(None);
        }
        Err(Error::new(format!("`{name}` is on map `{}`, but this runs on `{}`", home.name, self.map().name))
            .help("name something on this map, or `warp` there first"))
    }

    fn elsewhere(&self, name: &str) -> impl Iterator<Item = (&Map, &Object)> {
        let name = key(name);
        let content = self.analysis.content;
        let maps = content.maps.iter().zip(&content.reached).filter(|(_, reached)| **reached);
        maps.filter_map(move |(map, _)| Some((&**map, &map.objects[*map.names.get(&name)?])))
    }

    fn check_actor(&self, name: &str) -> Result<()> {
        match self.find(name)? {
            Some(object) if object.class != Class::Npc => {
                Err(Error::new(format!("`{name}` is no character on map `{}`", self.map().name))
                    .help("name `hero` or an NPC"))
            }
            _ => Ok(()),
        }
    }

    fn check_place(&self, place: &Place) -> Result<()> {
        match place {
            Place::Tile(tile) => self.map().check_inside(*tile),
            Place::Object(name) => self.find(name).map(drop),
        }
    }

    fn check_open(&self, place: &Place) -> Result<()> {
        match place {
            Place::Tile(tile) if self.analysis.is_permanent_wall(self.map, *tile) => {
                Err(Error::new(format!("tile {},{} of map `{}` is a wall", tile.x, tile.y, self.map().name))
                    .help("choose an open tile; F3 in the window shows what is solid"))
            }
            _ => Ok(()),
        }
    }

    fn check_speed(&self, name: &str) -> Result<()> {
        match self.find(name)? {
            Some(object) if object.properties.speed == 0 && !self.analysis.may_change(object, "speed") => {
                Err(Error::new(format!("`{name}` cannot walk: its speed is 0")).help("give it a speed"))
            }
            _ => Ok(()),
        }
    }

    /// `set` can reach an object on another map, but only if just one map has an object of that name.
    fn check_reach(&self, name: &str) -> Result<()> {
        if self.find(name).is_ok() || self.elsewhere(name).count() < 2 {
            return Ok(());
        }
        Err(Error::new(format!("several other maps have an object `{name}`"))
            .help("give it a name of its own"))
    }
}
