//! The files of one drop, by the paths that the browser gives them.

use crate::content::key;
use crate::content::map::is_always_a_map;
use crate::error::{Error, Result, excerpt};
use crate::import::files::{extension, file_name};
use crate::import::is_json_map;
use crate::import::memory_files::MemoryFiles;
use crate::limits;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub struct DroppedFile {
    /// A file that was dropped by itself has only its name.
    pub path: PathBuf,
    pub bytes: Arc<Vec<u8>>,
}

impl DroppedFile {
    pub fn is_loose(&self) -> bool {
        self.path.iter().count() == 1
    }

    /// An atlas may be JSON too, but has no tilesets.
    pub fn is_a_map(&self) -> bool {
        let end = extension(&self.path);
        is_always_a_map(&end) || (end == "json" && is_json_map(&encoding_rs::UTF_8.decode(&self.bytes).0))
    }

    /// Whether it may be the file at a path. Either may lack folders that the other has.
    pub fn may_be(&self, path: &Path) -> bool {
        let mut parts = self.path.iter().rev().zip(path.iter().rev());
        path.file_name().is_some()
            && parts.all(|(own, other)| key(&own.to_string_lossy()) == key(&other.to_string_lossy()))
    }

    /// The one of `known` that it is.
    pub fn place_among<'a>(&self, known: impl Iterator<Item = &'a PathBuf>) -> Result<Option<PathBuf>> {
        let found: Vec<&PathBuf> = known.filter(|path| self.may_be(path)).collect();
        match found[..] {
            [] => Ok(None),
            [only] => Ok(Some(only.clone())),
            _ if found.contains(&&self.path) => Ok(Some(self.path.clone())),
            [one, other, ..] => {
                let cause = format!("this could be `{}` or `{}`", one.display(), other.display());
                Err(Error::new(cause).in_file(&self.path).help("drop the folder that it is in"))
            }
        }
    }

    /// Whether it is one of the files that were `asked` for in vain, and that one of the `errors` complains of.
    pub fn is_missed<'a>(
        &self,
        files: &MemoryFiles,
        asked: &BTreeSet<PathBuf>,
        mut errors: impl Iterator<Item = &'a Error>,
    ) -> bool {
        let name = name_key(&self.path);
        asked.iter().any(|path| name_key(path) == name && files.get(path).is_none())
            && errors.any(|error| key(&error.to_string()).contains(&name))
    }
}

pub fn name_key(path: &Path) -> String {
    key(&file_name(path))
}

pub fn gather(dropped: &[DroppedFile]) -> MemoryFiles {
    let mut files = MemoryFiles::default();
    for file in dropped {
        files.insert(&file.path, file.bytes.clone());
    }
    files
}

/// Refuses a drop by the paths and sizes of its files, before any is read.
pub fn check_sizes(files: &[(String, u64)]) -> Result<()> {
    limits::ARCHIVE_FILES.check("the drop", files.len())?;
    let mut total = 0u64;
    for (path, size) in files {
        limits::FILE_BYTES.check(&format!("`{}`", excerpt(path)), *size)?;
        limits::NESTING.check(&format!("`{}`", excerpt(path)), path.split('/').count())?;
        total += size;
    }
    limits::ARCHIVE_BYTES.check("the drop", total)
}
