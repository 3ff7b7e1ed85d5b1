//! Lists the files under a game's folder that could be maps, and decides which file a map's name means.

use super::files::{self, Shared};
use super::words::{self, Digits};
use crate::content::key;
use crate::content::map::{EXTENSIONS, is_always_a_map, stem};
use serde::Deserialize;
use serde::de::IgnoredAny;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// What people and file managers put in the name of a copy, or of a folder of them.
const COPY_WORDS: [&str; 8] = ["archive", "backup", "backups", "bak", "conflict", "copy", "old", "orig"];

const WORLD: &str = "world";

pub struct MapFiles {
    source: Shared,
    pub folder: PathBuf,
    /// The folder of the first map.
    home: PathBuf,
    /// The files that share each [`name_of`], in the order of their paths.
    named: BTreeMap<String, Vec<PathBuf>>,
    /// The `.world` files, in the order of their paths.
    pub worlds: Vec<PathBuf>,
    /// Whether each folder looks like a backup or another project's, once that has been asked.
    spare_folders: BTreeMap<PathBuf, bool>,
}

/// The [`key`] of the name by which saves and orders know the map in this file.
pub fn name_of(path: &Path) -> String {
    key(stem(&files::file_name(path)))
}

/// Tiled's automapping rules are maps with its built-in tileset, or with layers for input and output.
pub fn is_rule_map(text: &str) -> bool {
    let has_layer = |start: &str| {
        // `contains` is by far the quicker search.
        text.contains(start)
            && text.match_indices(start).any(|(at, _)| {
                text[at + start.len()..].split('"').next().is_some_and(|rest| rest.contains('_'))
            })
    };
    text.contains("/automap-tiles.tsx\"") || (has_layer("\"input") && has_layer("\"output"))
}

/// Tells a Tiled map from other JSON, such as a sheet's atlas.
pub fn is_json_map(text: &str) -> bool {
    #[derive(Deserialize)]
    struct MapKeys {
        layers: Option<IgnoredAny>,
        tilewidth: Option<IgnoredAny>,
    }
    match serde_json::from_str::<MapKeys>(text) {
        Ok(keys) => keys.layers.is_some() && keys.tilewidth.is_some(),
        // A damaged map still counts as a map, so that its error gets reported.
        Err(cause) => !cause.is_data() && text.contains("\"layers\""),
    }
}

impl MapFiles {
    /// A bare map has no `folder`, and so no neighbours.
    pub fn find(source: Shared, folder: Option<&Path>, first: Option<&Path>) -> MapFiles {
        let mut named: BTreeMap<String, Vec<PathBuf>> = BTreeMap::new();
        let mut worlds = Vec::new();
        let extensions = [&EXTENSIONS[..], &[WORLD]].concat();
        for path in folder.map(|folder| files::walk(&*source, folder, &extensions)).unwrap_or_default() {
            if files::extension(&path) == WORLD {
                worlds.push(path);
            } else {
                named.entry(name_of(&path)).or_default().push(path);
            }
        }
        let folder = folder.unwrap_or(Path::new("")).to_owned();
        let home = first.and_then(Path::parent).unwrap_or(&folder).to_owned();
        MapFiles { source, folder, home, named, worlds, spare_folders: BTreeMap::new() }
    }

    /// The maps that share their name with no other file. These are loaded whether or not anything leads to them.
    pub fn unrivalled(&self) -> Vec<&Path> {
        let alone = self.named.values().filter(|paths| paths.len() == 1).map(|paths| &*paths[0]);
        alone.filter(|path| is_always_a_map(&files::extension(path))).collect()
    }

    /// The names of all `.tmx` and `.tmj` files. JSON is a map only if something leads to it.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        let is_map = |path: &PathBuf| is_always_a_map(&files::extension(path));
        self.named.iter().filter(move |(_, paths)| paths.iter().any(is_map)).map(|(name, _)| name)
    }

    /// Lists the maps that have this name. The first is the one that the name means.
    pub fn called(&self, name: &str) -> Vec<PathBuf> {
        let mut paths = self.named.get(name).cloned().unwrap_or_default();
        paths.retain(|path| files::extension(path) != "json" || self.is_json_map(path));
        if paths.len() > 1 {
            paths.sort_by_cached_key(|path| {
                let extension = files::extension(path);
                (self.remoteness(path), EXTENSIONS.iter().position(|own| *own == extension))
            });
        }
        paths
    }

    /// Whether nothing tells which of two maps in different folders their name means.
    pub fn are_rivals(&self, one: &Path, other: &Path) -> bool {
        one.parent() != other.parent() && self.remoteness(one) == self.remoteness(other)
    }

    /// Ranks how unlikely a file is to be the game's own map. Of several files with one name, the lowest is played.
    fn remoteness(&self, path: &Path) -> (bool, bool, bool, usize) {
        let folder = path.parent().unwrap_or(path);
        let shared = folder.iter().zip(&self.home).take_while(|(own, home)| own == home).count();
        let steps = folder.iter().count() + self.home.iter().count() - 2 * shared;
        (self.has_copy_word(folder), self.is_linked(folder), files::extension(path) == "json", steps)
    }

    /// Whether a path has a word such as `backup`. Folders that also hold the first map do not count, whatever they are
    /// called.
    pub fn has_copy_word(&self, path: &Path) -> bool {
        let shared = path.iter().zip(&self.home).take_while(|(own, home)| own == home).count();
        let own: PathBuf = path.iter().skip(shared).collect();
        let own = key(&own.to_string_lossy());
        words::split(&own, Digits::Dropped).iter().any(|word| COPY_WORDS.contains(word))
    }

    fn is_linked(&self, folder: &Path) -> bool {
        !self.source.resolve(folder).starts_with(self.source.resolve(&self.folder))
    }

    /// Whether a map that nothing leads to looks like a copy, a backup or another project's, and not like a sketch.
    pub fn is_spare(&mut self, path: &Path) -> bool {
        let folder = path.parent().unwrap_or(path);
        // File managers name a copy by extending the original's name, as in `cave (2)` and `cave - Kopie`.
        let name = name_of(path);
        let extends_a_name =
            name.match_indices([' ', '(']).any(|(end, _)| self.named.contains_key(&name[..end]));
        if !self.spare_folders.contains_key(folder) {
            self.spare_folders.insert(folder.to_owned(), self.is_linked(folder) || self.holds_a_twin(folder));
        }
        extends_a_name || self.has_copy_word(path) || self.spare_folders[folder]
    }

    /// Whether a folder has a map whose name belongs to one in another folder, as a backup has.
    fn holds_a_twin(&self, folder: &Path) -> bool {
        let is_here = |path: &PathBuf| path.parent() == Some(folder);
        let mut shared = self
            .named
            .iter()
            .filter(|(_, paths)| paths.len() > 1 && paths.iter().any(is_here) && !paths.iter().all(is_here));
        shared.any(|(name, _)| {
            let maps = self.called(name);
            maps.iter().any(is_here) && !is_here(&maps[0])
        })
    }

    fn is_json_map(&self, path: &Path) -> bool {
        is_json_map(&files::read_text(&*self.source, path).unwrap_or_default())
    }

    /// Whether two paths open one file: through a link, or on a disk that ignores case.
    pub fn is_one_file(&self, one: &Path, other: &Path) -> bool {
        if one == other {
            return true;
        }
        let [one, other] = [one, other].map(|path| self.source.resolve(path));
        one == other
            || (key(&one.to_string_lossy()) == key(&other.to_string_lossy())
                && self.source.read(&one).ok() == self.source.read(&other).ok())
    }
}
