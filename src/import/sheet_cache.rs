//! Keeps the sheets that have been read, for this load and the next. How a sheet is read may depend on any file near
//! it, so every question put to the disk is recorded. The sheet is reused for as long as none of the answers has
//! changed.

use super::files::{Bytes, FileStamp, Files, Shared, Source};
use super::listing::Listing;
use super::sheet::{self, SheetSpec};
use crate::content::sheet::Sheet;
use crate::error::Result;
use rayon::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

#[derive(Clone, Default)]
pub struct SheetCache(BTreeMap<PathBuf, Vec<Arc<CachedSheet>>>);

pub struct CachedSheet {
    pub sheet: Result<Arc<Sheet>>,
    pub warnings: Vec<String>,
    pub used: BTreeSet<PathBuf>,
    spec: SheetSpec,
    answers: Vec<(PathBuf, Answer)>,
}

enum Answer {
    Read(Option<FileStamp>),
    Exists(bool),
    IsFolder(bool),
    /// The checksum of a listing.
    List(u64),
    Resolve(PathBuf),
}

impl Answer {
    fn still_holds(&self, source: &dyn Source, path: &Path) -> bool {
        match self {
            Answer::Read(stamp) => stamp.is_some() && *stamp == source.stamp(path),
            Answer::Exists(answer) => *answer == source.exists(path),
            Answer::IsFolder(answer) => *answer == source.is_folder(path),
            Answer::List(answer) => *answer == source.listing(path).checksum,
            Answer::Resolve(answer) => *answer == source.resolve(path),
        }
    }
}

impl SheetCache {
    /// Each sheet with the files that it was read from, the one that was asked for first.
    pub fn files(&self) -> Vec<(Arc<Sheet>, Vec<PathBuf>)> {
        let mut sheets = Vec::new();
        for (path, readings) in &self.0 {
            for reading in readings {
                let mut files = Vec::from_iter(reading.used.iter().cloned());
                files.sort_by_key(|file| file != path);
                sheets.extend(reading.sheet.clone().ok().map(|sheet| (sheet, files)));
            }
        }
        sheets
    }

    fn find(&self, path: &Path, spec: &SheetSpec) -> Option<&Arc<CachedSheet>> {
        self.0.get(path)?.iter().find(|known| known.spec == *spec)
    }

    /// Adds the sheets that it lacks, on every core. Each is taken from `earlier` if it is still good, or else read.
    pub fn read_all(&mut self, wanted: &[(&Path, &SheetSpec)], earlier: &SheetCache, source: &Shared) {
        let mut lacking: BTreeMap<&Path, Vec<&SheetSpec>> = BTreeMap::new();
        for &(path, spec) in wanted.iter().filter(|(path, spec)| self.find(path, spec).is_none()) {
            let specs = lacking.entry(path).or_default();
            if !specs.contains(&spec) {
                specs.push(spec);
            }
        }
        let lacking = Vec::from_iter(
            lacking.iter().flat_map(|(&path, specs)| specs.iter().map(move |&spec| (path, spec))),
        );
        let read = |&(path, spec): &(&Path, &SheetSpec)| match earlier.find(path, spec) {
            Some(known) if known.is_still_good(&**source) => known.clone(),
            _ => Arc::new(CachedSheet::read(source, path, spec)),
        };
        let sheets: Vec<Arc<CachedSheet>> = lacking.par_iter().with_max_len(1).map(read).collect();
        for ((path, _), sheet) in lacking.into_iter().zip(sheets) {
            self.0.entry(path.to_owned()).or_default().push(sheet);
        }
    }

    /// Gives a sheet that [`SheetCache::read_all`] has been asked for.
    pub fn get(&self, path: &Path, spec: &SheetSpec) -> &CachedSheet {
        self.find(path, spec).expect("the sheet has been read")
    }
}

impl CachedSheet {
    fn read(source: &Shared, path: &Path, spec: &SheetSpec) -> CachedSheet {
        let recorder = Arc::new(RecordingSource { source: source.clone(), answers: Mutex::default() });
        let mut files = Files::new(Shared::Owned(recorder.clone()));
        let mut warnings = Vec::new();
        let sheet = sheet::read(&mut files, path, spec).map(|reading| {
            warnings = reading.warnings;
            Arc::new(reading.figure.sheet())
        });
        let answers = std::mem::take(&mut *recorder.answers.lock().unwrap_or_else(PoisonError::into_inner));
        CachedSheet { sheet, warnings, used: files.used, spec: spec.clone(), answers }
    }

    /// A failure is never reused, since a file may become readable without changing.
    fn is_still_good(&self, source: &dyn Source) -> bool {
        self.sheet.is_ok() && self.answers.iter().all(|(path, answer)| answer.still_holds(source, path))
    }
}

/// Passes every question on to a source, and records the answer.
struct RecordingSource {
    source: Shared,
    answers: Mutex<Vec<(PathBuf, Answer)>>,
}

impl RecordingSource {
    fn note<T: Clone>(&self, path: &Path, kind: fn(T) -> Answer, answer: T) -> T {
        let mut answers = self.answers.lock().unwrap_or_else(PoisonError::into_inner);
        answers.push((path.to_owned(), kind(answer.clone())));
        answer
    }
}

impl Source for RecordingSource {
    fn read(&self, path: &Path) -> Result<Bytes> {
        self.note(path, Answer::Read, self.source.stamp(path));
        self.source.read(path)
    }

    fn exists(&self, path: &Path) -> bool {
        self.note(path, Answer::Exists, self.source.exists(path))
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.note(path, Answer::IsFolder, self.source.is_folder(path))
    }

    fn list(&self, folder: &Path) -> Vec<(PathBuf, bool)> {
        self.listing(folder).entries.clone()
    }

    fn listing(&self, folder: &Path) -> Arc<Listing> {
        let listing = self.source.listing(folder);
        self.note(folder, Answer::List, listing.checksum);
        listing
    }

    fn resolve(&self, path: &Path) -> PathBuf {
        self.note(path, Answer::Resolve, self.source.resolve(path))
    }
}
