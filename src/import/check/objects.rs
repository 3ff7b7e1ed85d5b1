//! Checks a map's properties and objects.

use super::names::{check_kinds_and_sheets, check_spelling};
use super::{Checker, semantics};
use crate::content::map::{Class, Map, Object};
use crate::content::properties::{Behavior, Properties};
use crate::content::property::Type;
use crate::content::value::Value;
use crate::content::{HERO, key};
use crate::error::{Error, Result};
use crate::import::Severity;
use std::collections::BTreeSet;

fn check_goals(properties: &Properties, map: &Map) -> Result<()> {
    let needs = |property: &str| {
        Err(Error::new(format!("this behavior needs `{property}`"))
            .help(format!("add the property `{property}`, naming an object")))
    };
    for (property, name) in properties.names_of(Type::Object) {
        let found = match property {
            "path" => map.route_named(name),
            _ if key(name) == HERO => continue,
            _ => map.object_named(name),
        };
        found.map_err(|error| error.about(format!("`{property}`")))?;
    }
    match properties.behavior {
        Behavior::Target if properties.target.is_none() => needs("target"),
        Behavior::Patrol if properties.path.is_none() => needs("path"),
        _ => Ok(()),
    }
}

fn check_stands_in_the_open(object: &Object, map: &Map) -> Result<()> {
    map.check_inside(object.tile)?;
    if map.terrain.is_open(object.tile) || !object.properties.active {
        return Ok(());
    }
    Err(Error::new(format!("it stands in a wall: tile {},{} is solid", object.tile.x, object.tile.y))
        .help("move it to an open tile"))
}

/// Finds an object that is set up to do something, and will not.
fn check_purpose(object: &Object) -> Result<()> {
    let has = |name: &str| object.custom.contains_key(name);
    let has_a_knot = has("script") || object.properties.knots().next().is_some();
    match object.class {
        Class::Sign | Class::Other if has("behavior") || has("sheet") => {
            Err(Error::new("it has an NPC's properties, but not its class").help("set its class to `npc`"))
        }
        Class::Sign | Class::Trigger if !has_a_knot && object.picture.is_none() => {
            Err(Error::new("it has no `script`").help("name the knot that it runs"))
        }
        _ => Ok(()),
    }
}

impl Checker<'_> {
    pub(super) fn check_map(&mut self, index: usize) {
        let analysis = self.analysis;
        let content = analysis.content;
        let map = &analysis.content.maps[index];
        let name = |property: &str| map.custom.get(property).and_then(Value::as_name);
        if let (severity, Err(error)) = self.check_knots(&name("script")) {
            self.problems.report(severity, error.about("the map's `script`").at(&map.path, map.line));
        }
        if !content.bare
            && let Some(music) = name("music")
            && let Err(error) = content.check_music(&music)
        {
            self.problems.report(Severity::Flaw, error.at(&map.path, map.line));
        }
        let mut ids = BTreeSet::new();
        let mut checks = Vec::new();
        for (number, object) in map.objects.iter().enumerate() {
            checks.push(self.check_knots(object.properties.knots()));
            if !content.bare && !ids.insert(object.id) {
                let error = Error::new(format!("its id, {}, is another object's too", object.id));
                checks.push((
                    Severity::Flaw,
                    Err(error.help("saves know an object by its id: cut it and paste it again in Tiled")),
                ));
            }
            if !content.bare {
                for (name, value) in &object.custom {
                    checks.push((Severity::Warning, check_spelling(name)));
                    checks
                        .push((Severity::Warning, semantics::check_property(name, value, object, analysis)));
                }
                checks.push((Severity::Warning, check_purpose(object)));
                // A character with a troop is defeated by a battle, and needs no health.
                let kind = object.kind.map(|kind| &content.kind(kind).custom);
                if !kind.into_iter().chain([&object.custom]).any(|custom| custom.contains_key("troop")) {
                    checks.push((
                        Severity::Warning,
                        semantics::check_can_be_defeated(&object.name, &object.properties, analysis),
                    ));
                }
                checks.push((Severity::Warning, semantics::check_goal_is_used(object, analysis)));
                checks.push((Severity::Warning, semantics::check_can_be_entered(index, number, analysis)));
            }
            match object.class {
                Class::Npc => checks.extend([
                    (Severity::Fatal, check_kinds_and_sheets(&object.properties, content)),
                    (Severity::Fatal, check_goals(&object.properties, map)),
                    (Severity::Flaw, check_stands_in_the_open(object, map)),
                    (
                        Severity::Warning,
                        super::show::check_bar(
                            &object.name,
                            &object.properties,
                            &object.properties,
                            analysis,
                        ),
                    ),
                ]),
                Class::Start => checks.push((Severity::Flaw, check_stands_in_the_open(object, map))),
                Class::Door => {
                    let [to_map, to] =
                        ["map", "to"].map(|name| object.custom.get(name).and_then(Value::as_name));
                    match content.door_target(map, to_map.as_deref(), to.as_deref()) {
                        Ok((there, tile)) if !content.maps[there].terrain.is_open(tile) => {
                            let error =
                                Error::new(format!("it leads into a wall, at tile {},{}", tile.x, tile.y));
                            checks.push((
                                Severity::Flaw,
                                Err(error.help("move the place of arrival to an open tile")),
                            ));
                        }
                        result => checks.push((Severity::Fatal, result.map(drop))),
                    }
                }
                _ => {}
            }
            for (severity, error) in
                checks.drain(..).filter_map(|(severity, result)| Some((severity, result.err()?)))
            {
                self.problems.report(
                    severity,
                    error.about(format!("object `{}`", object.label())).at(&map.path, object.line),
                );
            }
        }
    }
}
