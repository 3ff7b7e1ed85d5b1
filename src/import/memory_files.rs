//! Files that are held in memory: those of an archive, or those that have been dropped on a page.

use super::files::{Bytes, FileStamp, Shared, Source, tidy};
use crate::error::{Error, Result};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

/// A copy shares the files' bytes.
#[derive(Clone, Default)]
pub struct MemoryFiles {
    files: BTreeMap<PathBuf, (Arc<Vec<u8>>, FileStamp)>,
    folders: BTreeMap<PathBuf, BTreeSet<PathBuf>>,
}

impl MemoryFiles {
    /// Adds a file or replaces it. The path must be [`tidy`].
    pub fn insert(&mut self, path: &Path, bytes: Arc<Vec<u8>>) {
        for own in path.ancestors().filter(|own| own.file_name().is_some()) {
            self.folders.entry(own.parent().unwrap_or(own).to_owned()).or_default().insert(own.to_owned());
        }
        static INSERTED: AtomicU64 = AtomicU64::new(0);
        let stamp = FileStamp::InMemory(INSERTED.fetch_add(1, Ordering::Relaxed));
        self.files.insert(path.to_owned(), (bytes, stamp));
    }

    #[cfg(feature = "page")]
    pub fn remove(&mut self, path: &Path) {
        self.files.remove(path);
        if let Some(folder) = path.parent().and_then(|folder| self.folders.get_mut(folder)) {
            folder.remove(path);
        }
    }

    pub fn get(&self, path: &Path) -> Option<&Arc<Vec<u8>>> {
        self.files.get(path).map(|(bytes, _)| bytes)
    }

    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> + Clone {
        self.files.keys()
    }

    pub fn into_source(self) -> Shared {
        Shared::Owned(Arc::new(self))
    }
}

impl Source for MemoryFiles {
    fn read(&self, path: &Path) -> Result<Bytes> {
        let found = self.get(&tidy(path)).map(|bytes| Bytes::Owned(bytes.to_vec()));
        found.ok_or_else(|| Error::new("cannot read: there is no such file"))
    }

    fn stamp(&self, path: &Path) -> Option<FileStamp> {
        self.files.get(&tidy(path)).map(|(_, stamp)| *stamp)
    }

    fn exists(&self, path: &Path) -> bool {
        self.files.contains_key(&tidy(path)) || self.is_folder(path)
    }

    fn is_folder(&self, path: &Path) -> bool {
        let path = tidy(path);
        path.file_name().is_none() || self.folders.contains_key(&path)
    }

    fn list(&self, folder: &Path) -> Vec<(PathBuf, bool)> {
        let inside = self.folders.get(&tidy(folder)).into_iter().flatten();
        inside.map(|path| (path.clone(), self.folders.contains_key(path))).collect()
    }
}
