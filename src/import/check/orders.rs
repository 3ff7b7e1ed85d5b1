//! Checks that each argument of an order names something that the game has. The type of its parameter says what.

use super::analysis::{StoryAnalysis, object_key};
use super::names::{check_can_start, check_kinds_and_sheets};
use crate::content::map::{Class, Map};
use crate::content::order::{Argument, Effect, Heading, Order, Parameter, Place};
use crate::content::properties::Properties;
use crate::content::property::Type;
use crate::content::show::EmoteArt;
use crate::content::{HERO, key};
use crate::error::{Error, Result};
use std::collections::BTreeSet;

/// Checks the names in an order. Here a name passes if any map has it, and `semantics` looks at which map.
pub fn check_names(order: &Order, analysis: &StoryAnalysis) -> Result<()> {
    let has_own_map = analysis.content.destination(order)?.is_some();
    for (parameter, argument) in &order.arguments {
        if !(has_own_map && *parameter == Parameter::Place) {
            check_argument(*parameter, argument, analysis)?;
        }
    }
    super::rpg::check_order(order, analysis.content)?;
    if order.find(Parameter::Layer).is_some() {
        on_some_map(analysis, |map| check_layer(order, map))?;
    }
    if order.syntax.effect == Effect::StartsKnot
        && let Some(knot) = order.find_name(Parameter::Knot)
    {
        check_can_start(knot, analysis.outline)?;
    }
    let Some((_, property, value)) = order.assignment() else { return Ok(()) };
    let mut properties = Properties::default();
    if !analysis.content.own_words.has(property) {
        properties.set(property, &value)?;
    }
    for (_, name) in properties.names_of(Type::Object) {
        check_object(name, "object", analysis)?;
    }
    check_kinds_and_sheets(&properties, analysis.content)?;
    properties.knots().try_for_each(|knot| check_can_start(knot, analysis.outline))
}

fn check_argument(parameter: Parameter, argument: &Argument, analysis: &StoryAnalysis) -> Result<()> {
    let content = analysis.content;
    let name = match argument {
        Argument::Name(name) => name,
        Argument::Place(Place::Tile(tile)) => return on_some_map(analysis, |map| map.check_inside(*tile)),
        Argument::Place(Place::Object(name)) => return check_object(name, "object", analysis),
        Argument::Heading(Heading::Toward(name)) => return check_object(name, "angle or object", analysis),
        _ => return Ok(()),
    };
    match parameter {
        Parameter::Actor => check_object(name, "actor", analysis),
        Parameter::Object => check_object(name, "object", analysis),
        Parameter::Map => content.map_named(name).map(drop),
        Parameter::Kind => content.kind_named(name).map(drop),
        Parameter::Knot => analysis.outline.knots.named(name).map(drop),
        // A story that does not compile has been reported already.
        Parameter::Variable => content.story.as_ref().map_or(Ok(()), |story| story.variable(name).map(drop)),
        Parameter::Ware => content.ware_named(name).map(drop),
        Parameter::Valuable => content.valuable_named(name).map(drop),
        Parameter::Picture => content.picture_named(name).map(drop),
        Parameter::Sound => content.check_sound(name),
        Parameter::Music => content.check_music(name),
        Parameter::Emote if matches!(content.emote_named(name)?, EmoteArt::Item(None)) => {
            Err(Error::new(format!("the item `{name}` has no `icon` to hold up"))
                .help("give it one in game.toml"))
        }
        _ => Ok(()),
    }
}

/// Checks that a map has the layer and the tile that an order names.
pub fn check_layer(order: &Order, map: &Map) -> Result<()> {
    if let Some(layer) = order.find_name(Parameter::Layer) {
        map.tile_layer_named(layer)?;
    }
    order.find_tile().map_or(Ok(()), |tile| map.check_tile(tile))
}

/// Passes if `check` passes on any map, and otherwise gives the first map's error.
fn on_some_map(analysis: &StoryAnalysis, check: impl Fn(&Map) -> Result<()>) -> Result<()> {
    let maps = &analysis.content.maps;
    let passes = maps.iter().any(|map| check(map).is_ok());
    maps.first().filter(|_| !passes).map_or(Ok(()), |map| check(map))
}

/// Checks that some map has an object of this name or id. If `noun` is `actor`, the object must be a character.
pub fn check_object(name: &str, noun: &str, analysis: &StoryAnalysis) -> Result<()> {
    let maps = &analysis.content.maps;
    let is_of_class = |class: Class| noun != "actor" || class == Class::Npc;
    let objects = || maps.iter().flat_map(|map| &map.objects).filter(|object| is_of_class(object.class));
    let wanted = key(name);
    // This spares a large game the search through all its objects.
    let has_it_first =
        |map: &Map| map.names.get(&wanted).is_some_and(|&index| is_of_class(map.objects[index].class));
    let id = object_key(name).parse::<u32>().ok();
    let found = analysis.is_found_in_play(name)
        || maps.iter().any(|map| has_it_first(map))
        || objects().any(|object| key(&object.name) == wanted || Some(object.id) == id);
    let known =
        || objects().map(|object| object.name.as_str()).chain([HERO, "self"]).collect::<BTreeSet<_>>();
    if found { Ok(()) } else { Err(Error::unknown(noun, name, known())) }
}
