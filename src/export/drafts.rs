//! Finds the maps and worlds that play cannot come to need. A file's name is never the reason.

use crate::content::map::{Class, Map, stem};
use crate::content::{Content, key};
use crate::import::files::{self, Files, Shared, file_name};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// Every map and world in the game's folder, loaded or not.
pub fn candidates(source: &Shared, content: &Content) -> BTreeSet<PathBuf> {
    let mut paths: BTreeSet<PathBuf> = content.maps.iter().map(|map| map.path.clone()).collect();
    if !content.bare {
        paths.extend(files::walk(
            &**source,
            Path::new(""),
            &[&crate::content::map::EXTENSIONS[..2], &["world"]].concat(),
        ));
    }
    paths
}

/// The files to leave out of a game whose `warp`s all spell out their maps.
pub fn find(source: &Shared, content: &Content) -> BTreeSet<PathBuf> {
    let mut drafts = candidates(source, content);
    let is_world = |path: &Path| files::extension(path) == "world";
    let worlds: Vec<(PathBuf, Vec<String>)> = drafts
        .iter()
        .filter(|path| is_world(path))
        .map(|path| (path.clone(), listed_in(source, path)))
        .collect();

    let mut needed = needed_by_play(content);
    // What is kept must load, so it keeps the maps that its doors and its world name.
    let mut count = 0;
    while count != needed.len() {
        count = needed.len();
        for map in &content.maps {
            if needed.contains(&key(&map.name)) {
                let doors = map.objects.iter().filter(|object| object.class == Class::Door);
                needed.extend(doors.filter_map(|door| Some(key(stem(&door.custom.get("map")?.as_name()?)))));
            }
        }
        // A world that joins nothing may be a draft that merely shows the game's maps.
        for (_, names) in &worlds {
            if content.maps.iter().any(|map| {
                !map.joins.is_empty() && needed.contains(&key(&map.name)) && names.contains(&key(&map.name))
            }) {
                needed.extend(names.iter().cloned());
            }
        }
    }
    drafts.retain(|path| match worlds.iter().find(|(world, _)| world == path) {
        Some((_, names)) => !names.iter().all(|name| needed.contains(name)),
        None => !needed.contains(&key(stem(&file_name(path)))),
    });
    drafts
}

/// The maps that the hero can reach, and those with an object that only they have and that a script names.
fn needed_by_play(content: &Content) -> BTreeSet<String> {
    let maps = || content.maps.iter().zip(&content.reached);
    let reached: Vec<&Map> = maps().filter(|(_, reached)| **reached).map(|(map, _)| &**map).collect();
    let code = code_of(content, &reached);
    let is_asked_for =
        |name: &String| has_word(&code, name) && !reached.iter().any(|map| map.names.contains_key(name));
    let needed = maps().filter(|(map, reached)| **reached || map.names.keys().any(is_asked_for));
    needed.map(|(map, _)| key(&map.name)).collect()
}

/// Wherever the name of an object could come from: the story's orders and strings, and the values of properties.
fn code_of(content: &Content, maps: &[&Map]) -> String {
    let mut code = Vec::new();
    for text in content.story.iter().flat_map(|story| &story.texts) {
        for line in crate::ink::without_comments(text, |_| None).lines() {
            code.extend(line.split_once(">>>").map(|(_, order)| key(order)));
            code.extend(line.split('"').skip(1).step_by(2).map(key));
        }
    }
    for object in maps.iter().flat_map(|map| &map.objects) {
        code.extend(object.custom.values().filter_map(|value| value.as_name()).map(|name| key(&name)));
    }
    code.join("\n")
}

fn has_word(text: &str, word: &str) -> bool {
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    text.match_indices(word).any(|(start, _)| {
        !text[..start].ends_with(is_in_word) && !text[start + word.len()..].starts_with(is_in_word)
    })
}

/// The names of the maps that a world lists one by one.
fn listed_in(source: &Shared, world: &Path) -> Vec<String> {
    let text = Files::new(source.clone()).text(world).unwrap_or_default();
    let json: serde_json::Value = serde_json::from_str(&text).unwrap_or_default();
    let maps = json["maps"].as_array().into_iter().flatten();
    maps.filter_map(|map| Some(key(stem(map["fileName"].as_str()?)))).collect()
}
