//! What the names of a folder's files say. Every sheet in the folder asks, so it is worked out once.

use crate::import::files::{self, Source};
use crate::import::listing::Listing;
use crate::import::sheet::EXTENSIONS;
use crate::import::sheet::words::Name;
use std::collections::{BTreeMap, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

const MOST_FILES: usize = 8192;
const MOST_FOLDERS: usize = 256;

#[derive(Default)]
pub struct FolderIndex {
    /// The pictures, for each path that the folder has been reached by, since that is a part of their names.
    pictures: Mutex<BTreeMap<String, Arc<[NamedPicture]>>>,
    data_files: OnceLock<Vec<PathBuf>>,
}

pub struct NamedPicture {
    /// Its path from the folder that is searched.
    pub file: String,
    pub extension: &'static str,
    pub name: Name,
}

/// The pictures that a search has found, folder by folder.
pub struct FoundPictures(Vec<Arc<[NamedPicture]>>);

impl FoundPictures {
    /// Searches a folder, and those below it whose names `enters` accepts.
    pub fn under(
        source: &dyn Source,
        root: &Path,
        depth: usize,
        enters: impl Fn(&str) -> bool,
    ) -> FoundPictures {
        let mut found = Vec::new();
        let mut open = VecDeque::from([(String::new(), 0)]);
        let mut folders = 0;
        while let Some((prefix, level)) = open.pop_front() {
            let listing = source.listing(&files::tidy(&root.join(&prefix)));
            found.push(pictures_in(&listing, &prefix));
            if level == depth {
                continue;
            }
            for (path, _) in listing.entries.iter().filter(|(_, is_folder)| *is_folder) {
                let name = files::file_name(path);
                if !name.starts_with('.') && folders < MOST_FOLDERS && enters(&name) {
                    folders += 1;
                    open.push_back((format!("{prefix}{name}/"), level + 1));
                }
            }
        }
        FoundPictures(found)
    }

    pub fn iter(&self) -> impl Iterator<Item = &NamedPicture> {
        self.0.iter().flat_map(|folder| folder.iter()).take(MOST_FILES)
    }
}

fn pictures_in(listing: &Listing, prefix: &str) -> Arc<[NamedPicture]> {
    let named = |path: &PathBuf| {
        let name = Some(files::file_name(path)).filter(|name| !name.starts_with('.'))?;
        let own = files::extension(path);
        let extension = EXTENSIONS.into_iter().find(|known| *known == own)?;
        let file = format!("{prefix}{name}");
        Some(NamedPicture { name: Name::read(&file), file, extension })
    };
    let files = listing.entries.iter().filter(|(_, is_folder)| !is_folder);
    let mut known = listing.for_sheets.pictures.lock().unwrap_or_else(PoisonError::into_inner);
    let pictures = known.entry(prefix.to_owned());
    pictures.or_insert_with(|| files.filter_map(|(path, _)| named(path)).take(MOST_FILES).collect()).clone()
}

/// The files that may be atlases or scenes.
pub fn data_files(listing: &Listing) -> &[PathBuf] {
    let paths = listing.entries.iter().map(|(path, _)| path);
    listing.for_sheets.data_files.get_or_init(|| paths.filter(|path| super::is_data(path)).cloned().collect())
}
