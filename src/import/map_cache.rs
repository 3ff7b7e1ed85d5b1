//! Lets a reload read only the maps that have changed. A map is reused if none of the files that it was made from has
//! changed, and its problems are then reported again.

use super::files::{FileStamp, Files};
use super::problems::{Problem, Severity};
use super::tiled::{self, Classes, MapAssets, MapOptions, MapReader};
use crate::content::map::{LayerContent, Map};
use crate::error::Result;
use crate::limits;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The maps of one load, with all that they were made from.
pub struct MapCache {
    options: MapOptions,
    classes: Classes,
    assets: MapAssets,
    maps: BTreeMap<PathBuf, (Arc<Map>, LoadRecord)>,
}

/// The side effects of reading a map, which are repeated when the map is reused.
#[derive(Clone)]
struct LoadRecord {
    stamp: FileStamp,
    problems: Vec<Problem>,
    placed_bytes: u64,
    /// Whether it holds automapping rules, if that has been looked into.
    is_rule_map: Option<bool>,
}

/// Serves maps from the last load's cache where it can, and reads the others.
#[derive(Default)]
pub struct CachedMaps {
    earlier: Option<Arc<MapCache>>,
    records: BTreeMap<PathBuf, LoadRecord>,
    /// A map had too many problems for its record to hold them all.
    has_lost_problems: bool,
}

/// The cache for the next load. It waits for the maps, which are still given their sheets and their ambience.
pub struct PendingCache {
    cache: MapCache,
    records: BTreeMap<PathBuf, LoadRecord>,
}

impl CachedMaps {
    /// Adopts the earlier cache, unless an option, a class or a shared file has changed. Call it before the first map.
    pub fn resume(reader: &mut MapReader, earlier: Option<Arc<MapCache>>) -> CachedMaps {
        let mut probe = Files::new(reader.files.source.clone());
        let earlier = earlier.filter(|earlier| {
            earlier.options == reader.options
                && earlier.classes == reader.classes
                && earlier.assets.is_fresh(&mut probe)
        });
        if let Some(earlier) = &earlier {
            reader.files.used.extend(probe.used);
            reader.assets = earlier.assets.clone();
        }
        CachedMaps { earlier, ..CachedMaps::default() }
    }

    fn unchanged(&self, path: &Path, stamp: Option<FileStamp>) -> Option<&(Arc<Map>, LoadRecord)> {
        self.earlier.as_ref()?.maps.get(path).filter(|(_, record)| Some(record.stamp) == stamp)
    }

    pub fn is_rule_map(&self, path: &Path, stamp: Option<FileStamp>) -> Option<bool> {
        self.unchanged(path, stamp)?.1.is_rule_map
    }

    pub fn note_rule_map(&mut self, path: &Path, is_rule_map: bool) {
        if let Some(record) = self.records.get_mut(path) {
            record.is_rule_map = Some(is_rule_map);
        }
    }

    /// Gives the map at `path`. `stamp` must be taken before anything reads the file, or an edit could be missed.
    pub fn get(&mut self, reader: &mut MapReader, path: &Path, stamp: Option<FileStamp>) -> Result<Arc<Map>> {
        if let Some((map, record)) = self.unchanged(path, stamp).cloned()
            && reader.placed_bytes + record.placed_bytes <= limits::PLACED_BYTES.most
        {
            reader.files.used.insert(path.to_owned());
            reader.placed_bytes += record.placed_bytes;
            reader.problems.report_all(&record.problems);
            self.records.insert(path.to_owned(), record);
            return Ok(map);
        }
        reader.problems.start_log();
        let bytes_before = reader.placed_bytes;
        let loaded = tiled::read_map(reader, path);
        self.has_lost_problems |= reader.problems.is_log_full();
        let mut map = loaded?;
        for layer in &mut map.layers {
            if let LayerContent::Tiles(tiles) = &mut layer.body {
                tiles.cells.pack();
            }
        }
        if let Some(stamp) = stamp {
            let problems = reader.problems.log().to_vec();
            let placed_bytes = reader.placed_bytes - bytes_before;
            self.records
                .insert(path.to_owned(), LoadRecord { stamp, problems, placed_bytes, is_rule_map: None });
        }
        Ok(Arc::new(map))
    }

    /// Whether reused art, which no map may need any more, has helped to pass the limit on pixels.
    pub fn may_have_miscounted(&self, reader: &MapReader) -> bool {
        self.earlier.is_some() && reader.assets.baker.is_full()
    }

    /// Gives no cache if a finding depends on reading every map, as whether a layer of `--walls` exists does.
    pub fn finish(self, reader: MapReader) -> Option<PendingCache> {
        let MapReader { options, classes, assets, .. } = reader;
        let has_named_layers = options.reading.named != Default::default();
        if options.is_bare || has_named_layers || self.has_lost_problems || classes.has_missed_a_default() {
            return None;
        }
        Some(PendingCache {
            cache: MapCache { options, classes, assets, maps: BTreeMap::new() },
            records: self.records,
        })
    }
}

impl PendingCache {
    pub fn with_maps(mut self, maps: &[(Arc<Map>, Severity)]) -> Option<Arc<MapCache>> {
        for (map, _) in maps {
            if let Some(record) = self.records.remove(&map.path) {
                self.cache.maps.insert(map.path.clone(), (map.clone(), record));
            }
        }
        (!self.cache.maps.is_empty()).then(|| Arc::new(self.cache))
    }
}
