//! Checks that what a game's files say of one another is so.

use super::manifest::Manifest;
use super::story::Script;
use super::{Level, Loader, lint};
use crate::content::map::{Class, Map, Object};
use crate::content::traits::{Behavior, PROPERTIES, Traits};
use crate::content::value::Value;
use crate::content::{Content, HERO, key, story, ui};
use crate::error::{Error, Result};
use std::collections::BTreeSet;
use std::path::Path;

pub fn check_sheet(traits: &Traits, content: &Content) -> Result<()> {
    traits.sheet.iter().try_for_each(|name| content.sheet_named(name).map(drop))
}

pub fn check_knots(traits: &Traits, script: Option<&Script>) -> Result<()> {
    traits.script.iter().chain(&traits.on_defeat).try_for_each(|name| match script {
        Some(script) if script.knots.contains_key(&key(name)) => Ok(()),
        Some(script) => Err(Error::unknown("knot", name, script.knots.values().map(|knot| &knot.name))),
        None => Err(Error::new(format!("there is no story to hold the knot `{name}`"))
            .help("add story = \"story.ink\" to game.toml")),
    })
}

fn check_goals(traits: &Traits, map: &Map) -> Result<()> {
    let needs = |property: &str| {
        Err(Error::new(format!("this behavior needs `{property}`"))
            .help(format!("add the property `{property}`, naming an object")))
    };
    if let Some(target) = traits.target.as_ref().filter(|target| key(target) != HERO) {
        map.object_named(target).map_err(|error| error.about("`target`"))?;
    }
    if let Some(path) = &traits.path {
        map.route_named(path).map_err(|error| error.about("`path`"))?;
    }
    match traits.behavior {
        Behavior::Target if traits.target.is_none() => needs("target"),
        Behavior::Patrol if traits.path.is_none() => needs("path"),
        _ => Ok(()),
    }
}

fn check_footing(object: &Object, map: &Map) -> Result<()> {
    map.check_inside(object.tile)?;
    if map.terrain.is_open(object.tile) || !object.traits.active {
        return Ok(());
    }
    Err(Error::new(format!("it stands in a wall: tile {},{} is solid", object.tile.x, object.tile.y))
        .help("move it to an open tile"))
}

/// A property one slip away from one of ours is more likely a slip than the author's own.
pub fn check_spelling(name: &str) -> Result<()> {
    let ours = || PROPERTIES.into_iter().chain(["behaviour", "map", "to"]);
    let is_slip = |near: &&str| {
        name.len().abs_diff(near.len()) <= 1
            && strsim::osa_distance(name, near) == 1
            && (name.len() > 3 || name.starts_with(near))
    };
    ours().all(|own| own != name).then(|| ours().find(is_slip)).flatten().map_or(Ok(()), |near| {
        Err(Error::new(format!("the property `{name}` means nothing to the engine"))
            .help(format!("did you mean `{near}`?")))
    })
}

/// Finds an object that is set up to do something, and will not.
fn check_purpose(object: &Object) -> Result<()> {
    let has = |name: &str| object.props.contains_key(name);
    match object.class {
        Class::Sign | Class::Other if has("behavior") || has("sheet") => {
            Err(Error::new("it has an NPC's properties, but not its class").help("set its class to `npc`"))
        }
        Class::Sign | Class::Trigger if !has("script") && object.picture.is_none() => {
            Err(Error::new("it has no `script`").help("name the knot that it runs"))
        }
        _ => Ok(()),
    }
}

impl Loader {
    pub(super) fn check_links(
        &mut self,
        content: &Content,
        levels: &[Level],
        manifest: &Manifest,
        home: &Path,
        script: Option<&Script>,
    ) {
        // A story that cannot be read has been reported, and its knots are not to blame.
        let knots = |traits: &Traits| {
            if manifest.story.is_some() && script.is_none() {
                Ok(())
            } else if content.bare {
                check_knots(traits, script).map_err(|error| {
                    error.help("a map by itself runs no scripts; play its game's folder, with --map")
                })
            } else {
                check_knots(traits, script)
            }
        };
        for (map, &level) in content.maps.iter().zip(levels) {
            self.gravest = level;
            self.check_map(map, content, knots);
        }
        self.gravest = Level::Fatal;

        let variables = content.story.as_ref().map(|story| story.fresh.variables.clone()).unwrap_or_default();
        let shown = ui::hud_parts(&manifest.hud)
            .filter_map(|(_, name)| name)
            .filter(|_| content.story.is_some() || manifest.story.is_none());
        let hud = shown
            .map(|name| story::variable(&variables, name).map(drop))
            .chain([lint::check_letters(&manifest.hud)]);
        let checks = [
            (Level::Fatal, "sheet", check_sheet(&content.hero, content)),
            (Level::Fatal, "on_defeat", knots(&content.hero)),
        ];
        for (level, name, result) in checks.into_iter().chain(hud.map(|result| (Level::Flaw, "hud", result)))
        {
            if let Err(error) = result {
                self.report(level, error.at(home, manifest.lines.get(name).copied().unwrap_or(1)));
            }
        }
        if let Some(script) = script {
            self.check_script(script, content);
        }
    }

    fn check_map(&mut self, map: &Map, content: &Content, knots: impl Fn(&Traits) -> Result<()>) {
        let name = |property: &str| map.props.get(property).and_then(Value::as_name);
        if let Err(error) = knots(&Traits { script: name("script"), ..Traits::default() }) {
            self.report(Level::Fatal, error.about("the map's `script`").at(&map.path, map.line));
        }
        if let Some(music) = name("music")
            .filter(|music| !content.bare && key(music) != "none" && !content.music.contains_key(&key(music)))
        {
            self.report(
                Level::Flaw,
                Error::unknown("music", &music, content.music.keys()).at(&map.path, map.line),
            );
        }
        let mut ids = BTreeSet::new();
        for object in &map.objects {
            let mut checks = vec![(Level::Fatal, knots(&object.traits))];
            if !content.bare && !ids.insert(object.id) {
                let error = Error::new(format!("its id, {}, is another object's too", object.id));
                checks.push((
                    Level::Flaw,
                    Err(error.help("saves know an object by its id: cut it and paste it again in Tiled")),
                ));
            }
            if !content.bare {
                checks.extend(
                    object
                        .props
                        .keys()
                        .map(|name| check_spelling(name))
                        .chain([check_purpose(object)])
                        .map(|result| (Level::Warning, result)),
                );
            }
            match object.class {
                Class::Npc => checks.extend([
                    (Level::Fatal, check_sheet(&object.traits, content)),
                    (Level::Fatal, check_goals(&object.traits, map)),
                    (Level::Flaw, check_footing(object, map)),
                ]),
                Class::Start => checks.push((Level::Flaw, check_footing(object, map))),
                Class::Door => {
                    let [to_map, to] =
                        ["map", "to"].map(|name| object.props.get(name).and_then(Value::as_name));
                    match content.door_target(map, to_map.as_deref(), to.as_deref()) {
                        Ok((there, tile)) if !content.maps[there].terrain.is_open(tile) => {
                            let error =
                                Error::new(format!("it leads into a wall, at tile {},{}", tile.x, tile.y));
                            checks.push((
                                Level::Flaw,
                                Err(error.help("move the place of arrival to an open tile")),
                            ));
                        }
                        result => checks.push((Level::Fatal, result.map(drop))),
                    }
                }
                _ => {}
            }
            for (level, error) in
                checks.into_iter().filter_map(|(level, result)| Some((level, result.err()?)))
            {
                self.report(
                    level,
                    error.about(format!("object `{}`", object.label())).at(&map.path, object.line),
                );
            }
        }
    }
}
