//! The tilesets, templates and pictures that maps share, each found and read only once.

use crate::content::bake::Baker;
use crate::content::tileset::Tileset;
use crate::error::Result;
use crate::import::files::{FileStamp, Files};
use crate::import::picture::{key_out, open, pixels};
use crate::import::problems::Problem;
use image::{ImageDecoder, RgbaImage};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// The assets of maps that are being read on several threads.
#[derive(Default)]
pub struct SharedAssets {
    assets: Mutex<MapAssets>,
    tileset_turn: Mutex<()>,
}

impl SharedAssets {
    pub fn lock(&self) -> MutexGuard<'_, MapAssets> {
        self.assets.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A thread holds this while it reads a tileset, so that no other reads the same one.
    pub(super) fn wait_for_tileset_turn(&self) -> MutexGuard<'_, ()> {
        self.tileset_turn.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Holds what the maps of a game share.
#[derive(Clone, Default)]
pub struct MapAssets {
    pub baker: Baker,
    /// Every picture is kept to the end, because the baker knows each by its address.
    pictures: Vec<Arc<RgbaImage>>,
    pub picture_files: BTreeMap<(PathBuf, Option<[u8; 3]>), Arc<RgbaImage>>,
    /// Each tileset is kept with the problems that reading it reported.
    pub(super) tilesets: BTreeMap<PathBuf, (Arc<Tileset>, Vec<Problem>)>,
    /// The files that have been found, by the folder of the file that names them, and then by how it spells them.
    shared_files: BTreeMap<PathBuf, BTreeMap<String, SharedFile>>,
}

/// A tileset, a template or a picture.
#[derive(Clone)]
struct SharedFile {
    /// The first file that named it.
    owner: PathBuf,
    path: PathBuf,
    stamp: Option<FileStamp>,
}

impl MapAssets {
    /// Finds a tileset, a template or a picture.
    pub(super) fn find_file(&mut self, files: &mut Files, owner: &Path, written: &str) -> Result<PathBuf> {
        let folder = owner.parent().unwrap_or(owner);
        let known = self.shared_files.get(folder).and_then(|shared_files| shared_files.get(written));
        if let Some(file) = known.filter(|file| file.path != owner) {
            return Ok(file.path.clone());
        }
        let path = files.find_in_project(owner, written)?;
        let file =
            SharedFile { owner: owner.to_owned(), stamp: files.source.stamp(&path), path: path.clone() };
        self.shared_files.entry(folder.to_owned()).or_default().entry(written.to_owned()).or_insert(file);
        Ok(path)
    }

    /// Whether every shared file is still found at the same path, and is unchanged. `probe` is left holding their paths.
    pub fn is_fresh(&self, probe: &mut Files) -> bool {
        for (written, file) in self.shared_files.values().flatten() {
            let is_there = probe.find_in_project(&file.owner, written).is_ok_and(|path| path == file.path);
            if !is_there || file.stamp.is_none() || file.stamp != probe.source.stamp(&file.path) {
                return false;
            }
            probe.used.insert(file.path.clone());
        }
        true
    }

    /// Reads a picture once for all maps, with the colour `key` made transparent.
    pub(super) fn picture(
        &mut self,
        files: &mut Files,
        path: &Path,
        key: Option<[u8; 3]>,
    ) -> Result<Arc<RgbaImage>> {
        let name = (path.to_owned(), key);
        if let Some(known) = self.picture_files.get(&name) {
            return Ok(known.clone());
        }
        let bytes = files.bytes(path)?;
        let image = self.keep_picture(&bytes, key).map_err(|error| error.in_file(path))?;
        Ok(self.picture_files.entry(name).or_insert(image).clone())
    }

    pub(super) fn keep_made_picture(&mut self, image: RgbaImage) -> Result<Arc<RgbaImage>> {
        self.baker.count(image.width() * image.height())?;
        let image = Arc::new(image);
        self.pictures.push(image.clone());
        Ok(image)
    }

    pub(super) fn keep_picture(&mut self, bytes: &[u8], key: Option<[u8; 3]>) -> Result<Arc<RgbaImage>> {
        let decoder = open(bytes)?;
        let (width, height) = decoder.dimensions();
        self.baker.count(width * height)?;
        let mut image = pixels(decoder)?;
        if let Some(key) = key {
            key_out(&mut image, key);
        }
        let image = Arc::new(image);
        self.pictures.push(image.clone());
        Ok(image)
    }
}
