//! Finds and loads the maps of a game.

use super::files::{self, Files};
use super::map_cache::MapLoader;
use super::map_files::{MapFiles, name_of};
use super::problems::Problems;
use super::worlds::{self, TiledWorld};
use super::{MANIFEST, Severity};
use crate::content::key;
use crate::content::map::{Class, Map, stem};
use crate::content::value::Value;
use crate::error::{Error, Result};
use crate::limits;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Default)]
pub(super) struct Maps {
    /// Each map with its severity cap, since a fault in a draft that nothing leads to must not stop the game.
    pub maps: Vec<(Arc<Map>, Severity)>,
    /// For each map, whether the start, a door or a warp leads to it.
    pub reached: Vec<bool>,
    /// Why a map could not be loaded, by the key of its name.
    pub damaged: BTreeMap<String, Error>,
}

/// A file to be loaded.
#[derive(Clone)]
struct QueuedMap {
    path: PathBuf,
    severity: Severity,
    reached: bool,
    /// The manifest or a door names this very file, and not just a map of its name.
    by_path: bool,
}

/// Follows doors, warps and worlds from map to map, and decides which file gets each name.
struct MapSearch<'a, 'b> {
    loader: &'a mut MapLoader<'b>,
    files: &'a mut Files,
    problems: &'a mut Problems,
    candidates: MapFiles,
    /// The worlds that nothing has led into yet, by the name of each of their maps.
    unentered: BTreeMap<String, &'a TiledWorld>,
    /// The maps that the game leads to are at the front, and so have the first claim to a name.
    queue: VecDeque<QueuedMap>,
    taken: BTreeMap<String, QueuedMap>,
    /// The file that a door means, by the folder of its map and what it says.
    door_files: BTreeMap<(PathBuf, String), Option<PathBuf>>,
    npcs: usize,
    found: Maps,
}

/// Loads the first map, then those that doors and warps lead to, and then the rest of the folder.
pub(super) fn load_all(
    loader: &mut MapLoader,
    files: &mut Files,
    problems: &mut Problems,
    candidates: MapFiles,
    start: Option<&Path>,
    warps: &BTreeSet<String>,
) -> Result<Maps> {
    let worlds = worlds::read_all(files, problems, &candidates, loader.options.conventions.tiled_project);
    let mut search = MapSearch {
        unentered: worlds
            .iter()
            .flat_map(|world| world.maps.iter().map(move |(path, _)| (name_of(path), world)))
            .collect(),
        loader,
        files,
        problems,
        candidates,
        queue: VecDeque::new(),
        taken: BTreeMap::new(),
        door_files: BTreeMap::new(),
        npcs: 0,
        found: Maps::default(),
    };
    let searched = search.load_reached(start, warps).and_then(|()| search.load_rest());
    search.report_twins(warps);
    worlds::join_maps(search.problems, &worlds, &mut search.found.maps);
    searched.map(|()| search.found)
}

impl MapSearch<'_, '_> {
    fn load_reached(&mut self, start: Option<&Path>, warps: &BTreeSet<String>) -> Result<()> {
        let severity = if self.loader.options.is_bare { Severity::Warning } else { Severity::Fatal };
        if let Some(path) = start.map(Path::to_owned) {
            self.queue.push_back(QueuedMap { path, severity, reached: true, by_path: true });
        }
        for path in self.files_for(warps.iter()) {
            self.queue.push_back(QueuedMap { path, severity, reached: true, by_path: false });
        }
        self.empty_queue()
    }

    fn load_rest(&mut self) -> Result<()> {
        for path in self.files_for(self.candidates.names().filter(|name| !self.taken.contains_key(*name))) {
            self.queue.push_back(QueuedMap {
                path,
                severity: Severity::Flaw,
                reached: false,
                by_path: false,
            });
        }
        self.empty_queue()
    }

    /// The file that each name means, in the order of their paths.
    fn files_for<'a>(&self, names: impl Iterator<Item = &'a String>) -> BTreeSet<PathBuf> {
        names.filter_map(|name| self.candidates.called(name).into_iter().next()).collect()
    }

    fn empty_queue(&mut self) -> Result<()> {
        while let Some(visit) = self.queue.pop_front() {
            if self.claim_name(&visit) {
                self.load(visit)?;
            }
        }
        Ok(())
    }

    /// Tries to give a file its map's name, and says whether the file should be loaded.
    fn claim_name(&mut self, visit: &QueuedMap) -> bool {
        let name = name_of(&visit.path);
        let Some(holder) = self.taken.get_mut(&name) else {
            self.taken.insert(name, visit.clone());
            return true;
        };
        if !visit.by_path || !visit.reached {
            return false;
        }
        if self.candidates.is_one_file(&holder.path, &visit.path) {
            holder.by_path = true;
            return false;
        }
        if holder.by_path {
            self.problems.severity_cap = visit.severity;
            self.problems.report(Severity::Fatal, name_is_taken(&visit.path, &holder.path));
            return false;
        }
        // The file that holds the name was only a guess, and now a door says which file is meant.
        let guess = std::mem::replace(holder, visit.clone()).path;
        self.problems.forget_file(&guess);
        self.found.damaged.remove(&name);
        if let Some(index) = self.found.maps.iter().position(|(map, _)| map.path == guess) {
            self.npcs -= count_npcs(&self.found.maps.remove(index).0);
            self.found.reached.remove(index);
        }
        true
    }

    fn load(&mut self, mut visit: QueuedMap) -> Result<()> {
        let (map, record) = self.loader.get(&visit.path, self.files);
        let is_rule_map = !visit.reached && record.is_rule_map;
        if is_rule_map || (!visit.reached && self.candidates.is_spare(&visit.path)) {
            visit.severity = Severity::Warning;
        }
        self.problems.severity_cap = visit.severity;
        self.problems.report_all(&record.problems);
        let map = map.and_then(|map| {
            let npcs = self.npcs + count_npcs(&map);
            limits::NPCS.check("the game", npcs).map_err(|error| error.in_file(&visit.path))?;
            self.npcs = npcs;
            Ok(map)
        });
        match map {
            Ok(map) => {
                self.follow_doors(&map, &visit);
                self.enter_world(&visit);
                self.found.maps.push((map, visit.severity));
                self.found.reached.push(visit.reached);
            }
            Err(error) if self.loader.options.is_bare && self.found.maps.is_empty() => return Err(error),
            Err(error) => {
                // A rule map is not meant to be played, so it is no fault that it cannot be.
                if !is_rule_map {
                    self.problems.report(Severity::Fatal, error.clone());
                }
                self.found.damaged.insert(name_of(&visit.path), error);
            }
        }
        Ok(())
    }

    /// Queues the other maps of a world, since the hero can walk from this one to all of them.
    fn enter_world(&mut self, from: &QueuedMap) {
        if let Some(&world) = self.unentered.get(&name_of(&from.path)).filter(|_| from.reached) {
            for (path, _) in &world.maps {
                self.unentered.remove(&name_of(path));
                self.queue.push_back(QueuedMap { path: path.clone(), by_path: false, ..from.clone() });
            }
        }
    }

    fn follow_doors(&mut self, map: &Map, from: &QueuedMap) {
        for door in map.objects.iter().filter(|object| object.class == Class::Door) {
            let Some(written) = door.custom.get("map").and_then(Value::as_name) else { continue };
            let severity = if from.reached { from.severity } else { Severity::Flaw };
            let file = self.door_file(&map.path, &written);
            let likeliest = || self.candidates.called(&key(stem(&written))).into_iter().next();
            match file {
                // A door in a backup must not put the backup's maps in place of the game's.
                Some(path)
                    if !from.reached && likeliest().is_some_and(|own| own.parent() != path.parent()) => {}
                Some(path) => {
                    self.queue.push_front(QueuedMap { path, severity, reached: from.reached, by_path: true })
                }
                // The door may give just the name of a map in another folder.
                None if from.reached => {
                    if let Some(path) = likeliest() {
                        self.queue.push_back(QueuedMap {
                            path,
                            severity: Severity::Flaw,
                            reached: true,
                            by_path: false,
                        });
                    }
                }
                None => {}
            }
        }
    }

    fn door_file(&mut self, map: &Path, written: &str) -> Option<PathBuf> {
        let name = (map.parent().unwrap_or(map).to_owned(), written.to_owned());
        if let Some(known) = self.door_files.get(&name) {
            return known.clone();
        }
        let found = self.look_for_door_file(map, written);
        self.door_files.insert(name, found.clone());
        found
    }

    /// Looks beside the door's map, and then beside the manifest.
    fn look_for_door_file(&self, map: &Path, written: &str) -> Option<PathBuf> {
        let probe = &self.files;
        let manifest = (!self.loader.options.is_bare).then(|| self.candidates.folder.join(MANIFEST));
        for from in [Some(map), manifest.as_deref()].into_iter().flatten() {
            for extension in ["", ".tmx", ".tmj"] {
                if let Ok(Some(found)) = probe.look_for(from, &format!("{written}{extension}"))
                    && !probe.source.is_folder(&found)
                {
                    return Some(found);
                }
            }
        }
        None
    }

    /// Names each map that is not played because another has its name.
    fn report_twins(&mut self, warps: &BTreeSet<String>) {
        self.problems.severity_cap = Severity::Fatal;
        for (name, played) in &self.taken {
            for twin in self.candidates.called(name) {
                if twin == played.path || self.candidates.is_one_file(&twin, &played.path) {
                    continue;
                }
                if !played.by_path && warps.contains(name) && self.candidates.are_rivals(&twin, &played.path)
                {
                    self.problems.report(Severity::Fatal, name_is_taken(&twin, &played.path));
                    continue;
                }
                let is_original = twin.parent() == played.path.parent() && files::extension(&twin) == "tmx";
                let help = if is_original {
                    "to play this one, name it in the door or in `start`"
                } else {
                    "if it is an export or a copy, remove it or move it to a hidden folder; if not, rename it"
                };
                let cause = format!("this map is not played: its name is taken by {}", played.path.display());
                self.problems.report(Severity::Warning, Error::new(cause).in_file(&twin).help(help));
            }
        }
    }
}

fn name_is_taken(path: &Path, holder: &Path) -> Error {
    Error::new(format!("its name is taken by {}", holder.display()))
        .in_file(path)
        .help("rename one: saves and orders know a map by its name")
}

fn count_npcs(map: &Map) -> usize {
    map.objects.iter().filter(|object| object.class == Class::Npc).count()
}
