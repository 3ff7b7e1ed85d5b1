//! Keeps the sheets that have been read, for this load and the next. How a sheet is read may depend on any file near
//! it, so every question put to the disk is recorded. The sheet is reused for as long as none of the answers has
//! changed.

use super::files::{Bytes, FileStamp, Files, Shared, Source};
use super::sheet::{self, SheetSpec};
use crate::content::sheet::Sheet;
use crate::error::Result;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

#[derive(Clone, Default)]
pub struct SheetCache(BTreeMap<PathBuf, Vec<Arc<CachedSheet>>>);

pub struct CachedSheet {
    pub sheet: Arc<Sheet>,
    pub warnings: Vec<String>,
    spec: SheetSpec,
    used: BTreeSet<PathBuf>,
    answers: Vec<(PathBuf, Answer)>,
}

enum Answer {
    Read(Option<FileStamp>),
    Exists(bool),
    IsFolder(bool),
    List(Vec<(PathBuf, bool)>),
    Resolve(PathBuf),
}

impl Answer {
    fn still_holds(&self, source: &dyn Source, path: &Path) -> bool {
        match self {
            Answer::Read(stamp) => stamp.is_some() && *stamp == source.stamp(path),
            Answer::Exists(answer) => *answer == source.exists(path),
            Answer::IsFolder(answer) => *answer == source.is_folder(path),
            Answer::List(answer) => *answer == source.list(path),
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
                sheets.push((reading.sheet.clone(), files));
            }
        }
        sheets
    }

    pub fn read(&mut self, files: &mut Files, path: &Path, spec: &SheetSpec) -> Result<Arc<CachedSheet>> {
        let readings = self.0.entry(path.to_owned()).or_default();
        if let Some(index) = readings.iter().position(|known| known.spec == *spec) {
            let known = &readings[index];
            if known.answers.iter().all(|(path, answer)| answer.still_holds(&*files.source, path)) {
                files.used.extend(known.used.iter().cloned());
                return Ok(known.clone());
            }
            readings.swap_remove(index);
        }

        let recorder = Arc::new(RecordingSource { source: files.source.clone(), answers: Mutex::default() });
        let mut watched = Files::new(Shared::Owned(recorder.clone()));
        let reading = sheet::read(&mut watched, path, spec);
        files.used.extend(watched.used.iter().cloned());
        let reading = reading?;
        let known = Arc::new(CachedSheet {
            sheet: Arc::new(reading.figure.sheet()),
            warnings: reading.warnings,
            spec: spec.clone(),
            used: watched.used,
            answers: std::mem::take(&mut recorder.answers.lock().unwrap_or_else(PoisonError::into_inner)),
        });
        readings.push(known.clone());
        Ok(known)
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
        self.note(folder, Answer::List, self.source.list(folder))
    }

    fn resolve(&self, path: &Path) -> PathBuf {
        self.note(path, Answer::Resolve, self.source.resolve(path))
    }
}
