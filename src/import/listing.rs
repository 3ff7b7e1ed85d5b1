//! What is in a folder. Each of a thousand sheets looks through the files beside it, so a load lists a folder only once.

use super::files::{Bytes, FileStamp, Shared, Source, file_name};
use super::sheet::FolderIndex;
use crate::content::key;
use crate::error::Result;
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

pub struct Listing {
    /// The entries in the order of their names, each with whether it is a folder.
    pub entries: Vec<(PathBuf, bool)>,
    /// Differs if the entries do.
    pub checksum: u64,
    /// The indices of the entries, by the [`key`] of their names.
    by_key: OnceLock<BTreeMap<String, Vec<usize>>>,
    pub for_sheets: FolderIndex,
}

impl Listing {
    pub fn new(mut entries: Vec<(PathBuf, bool)>) -> Listing {
        entries.sort_unstable_by(|(one, _), (other, _)| one.as_os_str().cmp(other.as_os_str()));
        let mut hasher = DefaultHasher::new();
        entries.hash(&mut hasher);
        Listing {
            entries,
            checksum: hasher.finish(),
            by_key: OnceLock::new(),
            for_sheets: FolderIndex::default(),
        }
    }

    /// The entries that have this name in any letter case.
    pub fn called(&self, name: &str) -> Vec<&Path> {
        let by_key = self.by_key.get_or_init(|| {
            let mut by_key: BTreeMap<String, Vec<usize>> = BTreeMap::new();
            for (index, (path, _)) in self.entries.iter().enumerate() {
                by_key.entry(key(&file_name(path))).or_default().push(index);
            }
            by_key
        });
        by_key.get(&key(name)).into_iter().flatten().map(|&index| &*self.entries[index].0).collect()
    }
}

/// A source that keeps its listings. It would miss a new file, so it must not outlive one load.
pub struct ListedOnce {
    source: Shared,
    listings: Mutex<BTreeMap<PathBuf, Arc<Listing>>>,
}

impl ListedOnce {
    pub fn over(source: Shared) -> Shared {
        Shared::Owned(Arc::new(ListedOnce { source, listings: Mutex::default() }))
    }
}

impl Source for ListedOnce {
    fn listing(&self, folder: &Path) -> Arc<Listing> {
        let mut listings = self.listings.lock().unwrap_or_else(PoisonError::into_inner);
        listings.entry(folder.to_owned()).or_insert_with(|| self.source.listing(folder)).clone()
    }

    fn list(&self, folder: &Path) -> Vec<(PathBuf, bool)> {
        self.source.list(folder)
    }

    fn read(&self, path: &Path) -> Result<Bytes> {
        self.source.read(path)
    }

    fn exists(&self, path: &Path) -> bool {
        self.source.exists(path)
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.source.is_folder(path)
    }

    fn try_to_open(&self, path: &Path) -> Result<()> {
        self.source.try_to_open(path)
    }

    fn stamp(&self, path: &Path) -> Option<FileStamp> {
        self.source.stamp(path)
    }

    fn resolve(&self, path: &Path) -> PathBuf {
        self.source.resolve(path)
    }
}
