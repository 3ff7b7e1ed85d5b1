//! Checks a story's words and orders against the rest of its game.

use super::feasible;
use super::names::{check_knots, check_letters, check_sheet, check_spelling, level_of_letters};
use super::stages::Stages;
use crate::content::map::{Class, Map};
use crate::content::order::{Aim, MARK, Order, Place};
use crate::content::properties::Properties;
use crate::content::speech::Speech;
use crate::content::{Content, HERO, key};
use crate::error::{Error, Result};
use crate::import::outline::{UNKNOWN, What};
use crate::import::{Level, Loader};
use std::collections::BTreeSet;

impl Loader {
    pub(super) fn check_story(&mut self, stages: &Stages) {
        let content = stages.content;
        let outline = stages.outline;
        for item in &outline.items {
            let mut checks = Vec::new();

            match &item.what {
                What::Text(text) => checks.extend([
                    (level_of_letters(content), check_line(text, content)),
                    (Level::Warning, check_mark(text)),
                ]),
                What::Get { object, property } => {
                    if !object.contains(UNKNOWN) {
                        checks.push((Level::Flaw, check_name(object, "object", stages)));
                    }
                    checks.push((Level::Warning, check_spelling(&key(property))));
                }
                What::Order(text) => {
                    let named_rightly = check_order(text, stages);
                    if let (Ok(()), Some(Ok(order))) = (&named_rightly, item.order()) {
                        let is_set = matches!(order, Order::Set { .. });
                        if let Order::Set { property, .. } = &order {
                            checks.push((Level::Warning, check_spelling(property)));
                        }
                        if !item.is_computed() {
                            let level = if is_set { Level::Warning } else { Level::Flaw };
                            checks.push((level, feasible::check_order(&order, &item.knot, stages)));
                            checks.push((Level::Flaw, feasible::check_new_goal(&order, &item.knot, stages)));
                        }
                    }
                    checks.push((Level::Flaw, named_rightly));
                }
                What::LogicAfterEnd => {
                    let error = Error::new("this never runs, since the order `end` above it stops the game");
                    checks.push((Level::Warning, Err(error.help("move it above `>>> end`"))));
                }
                What::Link(_) | What::Mention(_) => {}
            }
            for (level, result) in checks {
                if let Err(error) = result {
                    self.report(level, item.place(error));
                }
            }
        }
    }
}

/// The colon after a speaker's name is not drawn, so the font need not have it.
fn check_line(text: &str, content: &Content) -> Result<()> {
    check_letters(text, content).or_else(|_| {
        let speech = Speech::new(text, &[], true);
        check_letters(&(speech.speaker.unwrap_or_default() + &speech.text), content)
    })
}

/// An order that is not quite one would be shown as dialogue.
fn check_mark(text: &str) -> Result<()> {
    if !text.contains(">>") || text.trim_start().starts_with(&format!("{UNKNOWN}{MARK}")) {
        return Ok(());
    }
    Err(Error::new("this will be shown as text")
        .help("an order has a line of its own, which starts with `>>>`"))
}

/// `kind` is `actor`, or any other word for any object.
fn check_name(name: &str, kind: &str, stages: &Stages) -> Result<()> {
    let content = stages.content;
    let objects = || {
        content
            .maps
            .iter()
            .flat_map(|map| &map.objects)
            .filter(|object| kind != "actor" || object.class == Class::Npc)
    };
    let wanted = key(name);
    // This spares a large game the search through all its objects.
    let has_it_first = |map: &Map| {
        map.names.get(&wanted).is_some_and(|&index| kind != "actor" || map.objects[index].class == Class::Npc)
    };
    let found = stages.is_found_in_play(name)
        || content.maps.iter().any(|map| has_it_first(map))
        || objects().any(|object| key(&object.name) == wanted || object.id.to_string() == name);
    let known =
        || objects().map(|object| object.name.as_str()).chain([HERO, "self"]).collect::<BTreeSet<_>>();
    if found { Ok(()) } else { Err(Error::unknown(kind, name, known())) }
}

/// A name passes here if any map has it.
fn check_order(text: &str, stages: &Stages) -> Result<()> {
    let content = stages.content;
    let outline = stages.outline;
    if text.contains(UNKNOWN) {
        // Only the verb is sure, and maybe not even that.
        let verb = text.split_whitespace().next().filter(|verb| !verb.contains(UNKNOWN));
        return verb.map_or(Ok(()), |verb| Order::form(verb).map(drop));
    }
    let on_some_map = |check: &dyn Fn(&Map) -> Result<()>| {
        let passes = content.maps.iter().any(|map| check(map).is_ok());
        content.maps.first().filter(|_| !passes).map_or(Ok(()), |map| check(map))
    };
    let named = |name: &str, kind: &str| check_name(name, kind, stages);
    let place = |place: &Place| match place {
        Place::Tile(tile) => on_some_map(&|map| map.check_inside(*tile)),
        Place::Object(name) => named(name, "object"),
    };
    match Order::parse(text)?.0 {
        Order::Spawn { kind, at, aim } => {
            let aim = if let Some(Aim::At(name)) = aim { named(&name, "angle or object") } else { Ok(()) };
            content.kind_named(&kind).and(place(&at)).and(aim)
        }
        Order::Shop { purse, wares } => {
            content.story.as_ref().map(|story| story.variable(&purse)).transpose()?;
            wares.iter().try_for_each(|name| content.ware_named(name).map(drop))
        }
        Order::Put { object, to } => named(&object, "actor").and(place(&to)),
        Order::Start(knot) | Order::Stop(knot) => outline.knots.named(&knot).map(drop),
        Order::Dash { actor, aim: Aim::At(name), .. } => {
            named(&actor, "actor").and(named(&name, "angle or object"))
        }
        Order::Play { actor, .. } | Order::Dash { actor, .. } => named(&actor, "actor"),
        Order::Show(show) => super::show::check_order(&show, content, |actor| named(actor, "actor")),
        Order::Walk { actor, to } => named(&actor, "actor").and(place(&to)),
        Order::Face { actor, .. } => named(&actor, "actor"),
        Order::FaceObject { actor, object } => {
            named(&actor, "actor").and(named(&object, "direction or object"))
        }
        Order::CameraTo { place: to, .. } => place(&to),
        Order::CameraOn(object) => named(&object, "object"),
        Order::Tile { layer, at, tile } => place(&at).and(on_some_map(&|map| {
            map.tile_layer_named(&layer)?;
            tile.as_ref().map_or(Ok(()), |tile| map.check_tile(tile))
        })),
        Order::Set { object, property, value } => {
            let mut properties = Properties::default();
            named(&object, "object")?;
            if !content.own_words.has(&property) {
                properties.set(&property, &value)?;
            }
            properties.target.iter().chain(&properties.path).try_for_each(|name| named(name, "object"))?;
            check_sheet(&properties, content).and(check_knots(&properties, Some(outline)))
        }
        Order::Warp { map, place } => match (&content.maps[content.map_named(&map)?], place) {
            (map, Place::Tile(tile)) => map.check_inside(tile),
            (map, Place::Object(name)) => map.place_named(&name).map(drop),
        },
        Order::Sound(name) if !content.sounds.contains_key(&name) => {
            Err(Error::unknown("sound", &name, content.sounds.keys()))
        }
        Order::Music(Some(name)) if !content.music.contains_key(&name) => {
            Err(Error::unknown("music", &name, content.music.keys()))
        }
        Order::Wait(_)
        | Order::WaitForAll
        | Order::Respawn
        | Order::Save
        | Order::Fade { .. }
        | Order::Sound(_)
        | Order::Music(_)
        | Order::End => Ok(()),
    }
}
