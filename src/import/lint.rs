//! Finds the faults in a story that ink compiles without a word.

use super::story::{Line, Script};
use super::{Level, Loader};
use crate::content::map::{Class, Map};
use crate::content::order::{Order, Place};
use crate::content::traits::Traits;
use crate::content::{Content, HERO, key};
use crate::error::{Error, Result};
use crate::gfx::font;

use serde_json::Value as Json;
use std::collections::BTreeSet;
use unicode_normalization::UnicodeNormalization;

pub fn has_word(text: &str, word: &str) -> bool {
    let in_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    text.match_indices(word)
        .any(|(at, _)| !text[..at].ends_with(in_name) && !text[at + word.len()..].starts_with(in_name))
}

/// The names under one key of ink's JSON, such as `VAR?` for a variable that is read.
fn names<'a>(json: &'a Json, key: &str) -> BTreeSet<&'a str> {
    let (mut found, mut open) = (BTreeSet::new(), vec![json]);
    while let Some(json) = open.pop() {
        found.extend(json.get(key).and_then(Json::as_str));
        open.extend(json.as_array().into_iter().flatten());
        open.extend(json.as_object().into_iter().flat_map(|fields| fields.values()));
    }
    found
}

pub fn check_letters(text: &str) -> Result<()> {
    let lacking: BTreeSet<char> =
        text.nfc().filter(|&letter| !letter.is_ascii_graphic() && !font::has(letter)).collect();
    if lacking.is_empty() {
        return Ok(());
    }
    let names: Vec<String> =
        lacking.iter().map(|&letter| format!("`{letter}` (U+{:04X})", u32::from(letter))).collect();
    Err(Error::new(format!("the font lacks {}", names.join(", ")))
        .help("it has Latin, Greek and Cyrillic letters; others show as a box"))
}

impl Loader {
    /// Reports variables and functions that are used and never declared. Says whether the story can start.
    pub(super) fn check_names(&mut self, story: &Json, script: &Script) -> bool {
        let Some(knots) = story["root"].as_array().and_then(|root| root.last()?.as_object()) else {
            return true;
        };
        let mut globals = knots.get("global decl").map(|globals| names(globals, "VAR=")).unwrap_or_default();
        let lists = story["listDefs"].as_object().into_iter().flat_map(|lists| lists.values());
        globals.extend(lists.filter_map(Json::as_object).flat_map(|items| items.keys().map(String::as_str)));

        let mut sound = true;
        for (knot, body) in knots {
            let locals = names(body, "temp=");
            let variables =
                names(body, "VAR?").into_iter().chain(names(body, "VAR=")).filter(|name| !name.contains('.'));
            let variables = variables.filter(|name| !globals.contains(name) && !locals.contains(name));
            let variables = variables.map(|name| {
                let error = Error::unknown("variable", name, globals.union(&locals));
                let in_get = script.lines.iter().any(|line| line.text.contains(&format!("get({name},")));
                (
                    Level::Flaw,
                    name,
                    if in_get {
                        error.help(format!("an object's name goes in quotes: get(\"{name}\", ...)"))
                    } else {
                        error
                    },
                )
            });
            let functions = names(body, "f()")
                .into_iter()
                .filter(|name| !name.contains('.') && !knots.contains_key(*name));
            let functions = functions.filter(|name| !globals.contains(name) && !locals.contains(name));
            let known =
                || knots.keys().map(String::as_str).filter(|name| !name.contains(' ')).chain(["get", "roll"]);
            for (level, name, error) in variables
                .chain(functions.map(|name| (Level::Fatal, name, Error::unknown("function", name, known()))))
            {
                let uses = |line: &&Line| has_word(&line.text, name);
                let in_knot = || script.lines.iter().filter(|line| *line.knot == *knot);
                let line = in_knot()
                    .filter(|line| line.text.contains(['{', '~']))
                    .chain(in_knot())
                    .chain(&script.lines)
                    .find(uses);
                self.report(
                    level,
                    line.or(script.lines.first()).map_or(error.clone(), |line| line.place(error)),
                );
                sound &= level != Level::Fatal;
            }
        }
        sound
    }

    pub(super) fn check_script(&mut self, script: &Script, content: &Content) {
        let lists = script.lines.iter().filter(|line| line.text.trim_start().starts_with("LIST ")).count();
        for line in &script.lines {
            if lists > 1
                && ["LIST_MIN", "LIST_MAX", "LIST_RANDOM"].iter().any(|function| line.text.contains(function))
            {
                let error = Error::new(
                    "among items of several lists, ink settles a tie by chance, which would break replays",
                );
                self.report(Level::Warning, line.place(error.help("give this items of one list only")));
            }
            let orders = line.orders().map(|order| check_order(&order, content, script));
            let objects = quoted_gets(&line.text).map(|(object, _)| check_name(object, "object", content));
            for error in orders.chain(objects).chain([check_letters(&line.text)]).filter_map(Result::err) {
                self.report(Level::Flaw, line.place(error));
            }
            let set = line.orders().filter_map(|order| match Order::parse(&order) {
                Ok(Order::Set { property, .. }) => Some(property),
                _ => None,
            });
            let properties = set.chain(quoted_gets(&line.text).map(|(_, property)| key(property)));
            for error in properties
                .map(|name| super::links::check_spelling(&name))
                .chain([check_mark(&line.text)])
                .filter_map(Result::err)
            {
                self.report(Level::Warning, line.place(error));
            }
        }
    }
}

/// The object and property of each `get("a", "b")` whose names are plain text.
fn quoted_gets(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split("get(\"").skip(1).filter_map(|rest| match rest.splitn(4, '"').collect::<Vec<_>>()[..] {
        [object, comma, property, _] if comma.trim() == "," && !object.contains('{') => {
            Some((object, property))
        }
        _ => None,
    })
}

/// An order that is not quite one would be shown as dialogue.
fn check_mark(text: &str) -> Result<()> {
    let Some((before, after)) = text.split_once(">>") else { return Ok(()) };
    let opens_line = !before.contains(char::is_alphabetic)
        || before.contains(['{', '[', '('])
        || before.trim().starts_with('-');
    if after.starts_with('>') && opens_line {
        return Ok(());
    }
    Err(Error::new("this will be shown as text")
        .help("an order has a line of its own, which starts with `>>>`"))
}

/// `kind` is `actor`, or any other word for any object.
fn check_name(name: &str, kind: &str, content: &Content) -> Result<()> {
    let objects = || {
        content
            .maps
            .iter()
            .flat_map(|map| &map.objects)
            .filter(|object| kind != "actor" || object.class == Class::Npc)
    };
    let found = [HERO, "self"].contains(&key(name).as_str())
        || objects().any(|object| key(&object.name) == key(name) || object.id.to_string() == name);
    let known =
        || objects().map(|object| object.name.as_str()).chain([HERO, "self"]).collect::<BTreeSet<_>>();
    if found { Ok(()) } else { Err(Error::unknown(kind, name, known())) }
}

/// A script may run on any map, so a name is good if any map has it.
fn check_order(text: &str, content: &Content, script: &Script) -> Result<()> {
    if text.contains(Line::UNKNOWN) {
        // Only the verb is sure, and maybe not even that.
        let verb = text.split_whitespace().next().filter(|verb| !verb.contains(Line::UNKNOWN));
        return verb.map_or(Ok(()), |verb| Order::form(verb).map(drop));
    }
    let on_some_map = |check: &dyn Fn(&Map) -> Result<()>| {
        let passes = content.maps.iter().any(|map| check(map).is_ok());
        content.maps.first().filter(|_| !passes).map_or(Ok(()), check)
    };
    let named = |name: &str, kind: &str| check_name(name, kind, content);
    let place = |place: &Place| match place {
        Place::Tile(tile) => on_some_map(&|map| map.check_inside(*tile)),
        Place::Object(name) => named(name, "object"),
    };
    match Order::parse(text)? {
        Order::Walk { actor, to } => named(&actor, "actor").and(place(&to)),
        Order::Face { actor, .. } => named(&actor, "actor"),
        Order::FaceObject { actor, object } => {
            named(&actor, "actor").and(named(&object, "direction or object"))
        }
        Order::CameraTo { place: to, .. } => place(&to),
        Order::CameraOn(object) => named(&object, "object"),
        Order::Tile { layer, at, tile } => place(&at).and(on_some_map(&|map| {
            map.tile_layer_named(&layer)?;
            tile.iter().try_for_each(|tile| {
                crate::content::bake::picture(map.tileset_named(tile.tileset.as_deref())?, tile.id).map(drop)
            })
        })),
        Order::Set { object, property, value } => {
            let mut traits = Traits::default();
            named(&object, "object").and(traits.set(&property, &value))?;
            traits.target.iter().chain(&traits.path).try_for_each(|name| named(name, "object"))?;
            super::links::check_sheet(&traits, content).and(super::links::check_knots(&traits, Some(script)))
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
        | Order::Respawn
        | Order::Fade { .. }
        | Order::Sound(_)
        | Order::Music(_)
        | Order::End => Ok(()),
    }
}
