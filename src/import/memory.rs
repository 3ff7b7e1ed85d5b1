//! What one load of a game leaves for the next, so that a reload reads only the maps that have changed.
//! A map is taken over only if nothing that it was made from has changed, and its problems are then reported again.

use super::files::Stamp;
use super::tiled::Conventions;
use super::tiled::{Classes, Purpose, Reading};
use super::{Loader, MOST_PROBLEMS, Severity};
use crate::content::bake::Baker;
use crate::content::kind::Kind;
use crate::content::map::{Body, Map};
use crate::content::own_words::OwnWords;
use crate::content::tileset::Tileset;
use crate::error::{Error, Result};
use crate::limits;
use image::RgbaImage;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

type Problems = Vec<(Severity, Error)>;

/// What maps share.
#[derive(Clone, Default)]
pub struct Store {
    pub baker: Baker,
    /// Every picture is kept to the end, because the baker knows each by its address.
    pub pictures: Vec<Arc<RgbaImage>>,
    pub picture_files: BTreeMap<(PathBuf, Option<[u8; 3]>), Arc<RgbaImage>>,
    /// Each with what reading it reported.
    pub tilesets: BTreeMap<PathBuf, (Arc<Tileset>, Problems)>,
    /// By the folder in which it is named, and then by how it is written there.
    parts: BTreeMap<PathBuf, BTreeMap<String, Part>>,
}

/// A tileset, a template or a picture.
#[derive(Clone)]
struct Part {
    /// The first file that named it.
    owner: PathBuf,
    path: PathBuf,
    stamp: Option<Stamp>,
}

/// What loading a map did, besides making it.
#[derive(Clone)]
pub struct Receipt {
    stamp: Stamp,
    problems: Problems,
    placed: u64,
    /// If that was asked.
    pub is_rule_map: Option<bool>,
}

/// All that has a say in how a map is read, other than its files.
#[derive(PartialEq)]
struct Setting {
    conventions: Conventions,
    own_words: OwnWords,
    reading: Reading,
    kinds: Vec<Kind>,
    classes: Classes,
}

pub struct Memory {
    setting: Setting,
    store: Store,
    maps: BTreeMap<PathBuf, (Arc<Map>, Receipt)>,
}

impl Loader {
    /// Finds a tileset, a template or a picture.
    pub(super) fn find_part(&mut self, owner: &Path, written: &str) -> Result<PathBuf> {
        let folder = owner.parent().unwrap_or(owner);
        let known = self.store.parts.get(folder).and_then(|parts| parts.get(written));
        if let Some(part) = known.filter(|part| part.path != owner) {
            return Ok(part.path.clone());
        }
        let path = self.files.find_in_project(owner, written)?;
        let part =
            Part { owner: owner.to_owned(), stamp: self.files.source.stamp(&path), path: path.clone() };
        self.store.parts.entry(folder.to_owned()).or_default().entry(written.to_owned()).or_insert(part);
        Ok(path)
    }

    fn setting(&self) -> Setting {
        let reading = self.reading.clone();
        let kinds = self.kinds.clone();
        let classes = self.classes.clone();
        Setting { conventions: self.conventions, own_words: self.own_words.clone(), reading, kinds, classes }
    }

    /// Before the first map: takes over what the earlier load shared, or forgets that load if any of it has changed.
    pub(super) fn recall(&mut self) {
        let Some(earlier) = self.earlier.take().filter(|earlier| earlier.setting == self.setting()) else {
            return;
        };
        let mut probe = super::files::Files::new(self.files.source.clone());
        for (written, part) in earlier.store.parts.values().flatten() {
            let is_there = probe.find_in_project(&part.owner, written).is_ok_and(|path| path == part.path);
            if !is_there || part.stamp.is_none() || part.stamp != probe.source.stamp(&part.path) {
                return;
            }
            probe.used.insert(part.path.clone());
        }
        self.files.used.extend(probe.used);
        self.store = earlier.store.clone();
        self.earlier = Some(earlier);
    }

    fn unchanged(&self, path: &Path, stamp: Option<Stamp>) -> Option<&(Arc<Map>, Receipt)> {
        self.earlier.as_ref()?.maps.get(path).filter(|(_, receipt)| Some(receipt.stamp) == stamp)
    }

    pub(super) fn receipt_for(&self, path: &Path, stamp: Option<Stamp>) -> Option<&Receipt> {
        self.unchanged(path, stamp).map(|(_, receipt)| receipt)
    }

    /// A map to be played: that of the earlier load, if it can be. Its `stamp` is from before anything read it.
    pub(super) fn shared_map(&mut self, path: &Path, stamp: Option<Stamp>) -> Result<Arc<Map>> {
        if let Some((map, receipt)) = self.unchanged(path, stamp).cloned()
            && self.placed + receipt.placed <= limits::PLACED_BYTES.most
        {
            self.files.used.insert(path.to_owned());
            self.placed += receipt.placed;
            self.report_again(&receipt.problems);
            self.receipts.insert(path.to_owned(), receipt);
            return Ok(map);
        }

        self.trail.clear();
        let placed = self.placed;
        let loaded = self.map(path, Purpose::Play);
        self.has_lost_trail |= self.trail.len() >= MOST_PROBLEMS;
        let mut map = loaded?;
        for layer in &mut map.layers {
            if let Body::Tiles(tiles) = &mut layer.body {
                tiles.cells.pack();
            }
        }
        if let Some(stamp) = stamp {
            let problems = std::mem::take(&mut self.trail);
            let placed = self.placed - placed;
            self.receipts.insert(path.to_owned(), Receipt { stamp, problems, placed, is_rule_map: None });
        }
        Ok(Arc::new(map))
    }

    pub(super) fn report_again(&mut self, problems: &Problems) {
        for (severity, error) in problems {
            self.report(*severity, error.clone());
        }
    }

    /// After the last map. What only the reading of every map can tell is not kept, so such a game is read whole each time.
    pub(super) fn remember(&mut self, maps: &[(Arc<Map>, Severity)]) {
        let has_named_layers = self.reading.named != Default::default();
        if self.bare || has_named_layers || self.has_lost_trail || self.classes.has_missed_a_default() {
            return;
        }
        let mut kept = BTreeMap::new();
        for (map, _) in maps {
            if let Some(receipt) = self.receipts.remove(&map.path) {
                kept.insert(map.path.clone(), (map.clone(), receipt));
            }
        }
        if !kept.is_empty() {
            let store = std::mem::take(&mut self.store);
            self.memory = Some(Arc::new(Memory { setting: self.setting(), store, maps: kept }));
        }
    }

    /// Whether art that was taken over, and may no longer be used, has helped to pass the limit.
    #[cfg(feature = "cli")]
    pub fn may_have_miscounted(&self) -> bool {
        self.earlier.is_some() && self.memory.as_ref().map_or(&self.store, |own| &own.store).baker.is_full()
    }
}
