//! Reads map files, with two shortcuts. A reload reuses each map if none of the files that it was made from has
//! changed, and the maps that a game is sure to need are read ahead on every core.

use super::files::{FileStamp, Files, Shared};
use super::map_files::is_rule_map;
use super::problems::{Problem, Severity};
use super::tiled::{self, Classes, MapAssets, MapOptions, MapReader, SharedAssets};
use crate::content::map::{LayerContent, Map};
use crate::error::Result;
use crate::gfx::picture_id;
use crate::limits;
use rayon::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

/// The maps of one load, with all that they were made from.
pub struct MapCache {
    options: MapOptions,
    classes: Classes,
    assets: MapAssets,
    maps: BTreeMap<PathBuf, (Arc<Map>, LoadRecord)>,
}

/// What reading a map has found besides the map.
#[derive(Clone)]
pub struct LoadRecord {
    pub problems: Vec<Problem>,
    /// The map holds automapping rules.
    pub is_rule_map: bool,
    stamp: Option<FileStamp>,
    placed_bytes: u64,
    layer_names: BTreeMap<String, bool>,
}

struct ReadMap {
    map: Result<Arc<Map>>,
    record: LoadRecord,
    used: BTreeSet<PathBuf>,
}

/// Gives the maps of one load.
pub struct MapLoader<'a> {
    source: Shared,
    pub options: &'a MapOptions,
    classes: &'a Classes,
    assets: SharedAssets,
    placed_bytes: AtomicU64,
    earlier: Option<Arc<MapCache>>,
    /// The maps that have been read ahead, and not yet asked for.
    ahead: BTreeMap<PathBuf, ReadMap>,
    has_taken_a_shortcut: bool,
    /// The records of the maps that have been asked for.
    records: BTreeMap<PathBuf, LoadRecord>,
}

/// The cache for the next load. It waits for the maps, which are still given their sheets and their ambience.
pub struct PendingCache {
    cache: MapCache,
    records: BTreeMap<PathBuf, LoadRecord>,
}

impl<'a> MapLoader<'a> {
    pub fn new(source: Shared, options: &'a MapOptions, classes: &'a Classes) -> MapLoader<'a> {
        MapLoader {
            source,
            options,
            classes,
            assets: SharedAssets::default(),
            placed_bytes: AtomicU64::new(0),
            earlier: None,
            ahead: BTreeMap::new(),
            has_taken_a_shortcut: false,
            records: BTreeMap::new(),
        }
    }

    /// Adopts an earlier load's cache, unless an option, a class or a shared file has changed.
    pub fn resume(&mut self, earlier: Arc<MapCache>, files: &mut Files) {
        let mut probe = Files::new(self.source.clone());
        if earlier.options == *self.options
            && earlier.classes == *self.classes
            && earlier.assets.is_fresh(&mut probe)
        {
            files.used.extend(probe.used);
            *self.assets.lock() = earlier.assets.clone();
            self.earlier = Some(earlier);
            self.has_taken_a_shortcut = true;
        }
    }

    pub fn read_ahead(&mut self, paths: &[&Path]) {
        if paths.len() > 1 && rayon::current_num_threads() > 1 {
            let read = |path: &&Path| (path.to_path_buf(), self.read(path));
            self.ahead = paths.par_iter().with_max_len(1).map(read).collect();
            self.has_taken_a_shortcut = true;
        }
    }

    /// Whether reading every map afresh and in turn might have another outcome. A limit may have been passed by art that
    /// no map needs any more, or be blamed on another map. A map that was read ahead may not be played after all.
    pub fn may_have_erred(&self) -> bool {
        let is_past_a_limit = self.assets.lock().baker.is_full()
            || self.placed_bytes.load(Ordering::Relaxed) > limits::PLACED_BYTES.most;
        self.has_taken_a_shortcut && (is_past_a_limit || !self.ahead.is_empty())
    }

    pub fn get(&mut self, path: &Path, files: &mut Files) -> (Result<Arc<Map>>, &LoadRecord) {
        let ReadMap { map, record, used } = self.ahead.remove(path).unwrap_or_else(|| self.read(path));
        files.used.extend(used);
        self.records.insert(path.to_owned(), record);
        (map, &self.records[path])
    }

    fn read(&self, path: &Path) -> ReadMap {
        // The stamp is taken before the file is read, or an edit could be missed.
        let stamp = self.source.stamp(path);
        let earlier = self.earlier.as_ref().and_then(|earlier| earlier.maps.get(path));
        let read = match earlier.filter(|(_, record)| stamp.is_some() && record.stamp == stamp).cloned() {
            Some((map, record)) => ReadMap { map: Ok(map), record, used: [path.to_owned()].into() },
            None => self.read_afresh(path, stamp),
        };
        self.placed_bytes.fetch_add(read.record.placed_bytes, Ordering::Relaxed);
        read
    }

    fn read_afresh(&self, path: &Path, stamp: Option<FileStamp>) -> ReadMap {
        let mut reader = MapReader::new(self.source.clone(), self.options, self.classes, &self.assets);
        let placed_before = self.placed_bytes.load(Ordering::Relaxed);
        reader.placed_bytes = placed_before;
        let text = reader.files.text(path);
        let is_rule_map = text.as_deref().is_ok_and(is_rule_map);
        let map = text.and_then(|text| tiled::read_map(&mut reader, &text, path)).map(packed);
        let MapReader { files, problems, placed_bytes, layer_names, .. } = reader;
        let placed_bytes = placed_bytes - placed_before;
        let record =
            LoadRecord { problems: problems.to_vec(), is_rule_map, stamp, placed_bytes, layer_names };
        ReadMap { map, record, used: files.used }
    }

    /// Refuses a layer that the player has named, and that no map has.
    pub fn check_named_layers(&self) -> Result<()> {
        let mut layers = BTreeMap::new();
        for (name, can_block) in self.records.values().flat_map(|record| &record.layer_names) {
            *layers.entry(name.clone()).or_default() |= can_block;
        }
        self.options.reading.named.check(&layers)
    }

    /// The files of the maps' pictures, by their `picture_id`.
    pub fn picture_files(&self) -> BTreeMap<usize, PathBuf> {
        self.assets
            .lock()
            .picture_files
            .iter()
            .map(|((file, _), own)| (picture_id(own), file.clone()))
            .collect()
    }

    pub fn finish(self) -> PendingCache {
        let assets = std::mem::take(&mut *self.assets.lock());
        let cache = MapCache {
            options: self.options.clone(),
            classes: self.classes.clone(),
            assets,
            maps: BTreeMap::new(),
        };
        PendingCache { cache, records: self.records }
    }
}

fn packed(mut map: Map) -> Arc<Map> {
    for layer in &mut map.layers {
        if let LayerContent::Tiles(tiles) = &mut layer.body {
            tiles.cells.pack();
        }
    }
    Arc::new(map)
}

impl PendingCache {
    pub fn with_maps(mut self, maps: &[(Arc<Map>, Severity)]) -> Arc<MapCache> {
        for (map, _) in maps {
            if let Some(record) = self.records.remove(&map.path) {
                self.cache.maps.insert(map.path.clone(), (map.clone(), record));
            }
        }
        Arc::new(self.cache)
    }
}
