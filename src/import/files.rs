//! Where a game's bytes come from, and how the paths and text in them are read.

use super::listing::Listing;
use crate::content::key;
use crate::error::{Error, Result};
use crate::limits;
use include_dir::{Dir, DirEntry, include_dir};
use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

// Each folder is a static of its own, so that a program holds only those that it uses.
pub static BUILTIN: &Dir = &include_dir!("$CARGO_MANIFEST_DIR/assets/builtin");
pub static DEMO: &Dir = &include_dir!("$CARGO_MANIFEST_DIR/assets/demo");
pub static DEMO_2: &Dir = &include_dir!("$CARGO_MANIFEST_DIR/assets/demo-2");
pub static DEMO_3: &Dir = &include_dir!("$CARGO_MANIFEST_DIR/assets/demo-3");
#[cfg(feature = "cli")]
pub static STARTER: &Dir = &include_dir!("$CARGO_MANIFEST_DIR/assets/starter");

/// A file's bytes. Those of an embedded file are borrowed, not copied.
pub type Bytes = std::borrow::Cow<'static, [u8]>;

/// A later load compares these to tell whether a file has changed.
#[derive(Clone, Copy, PartialEq)]
pub enum FileStamp {
    /// The file's length, and the time when it was written.
    OnDisk(u64, SystemTime),
    /// A number that no other content in memory has.
    InMemory(u64),
    BuiltIn,
}

pub trait Source: Send + Sync {
    fn read(&self, path: &Path) -> Result<Bytes>;
    fn exists(&self, path: &Path) -> bool;
    fn is_folder(&self, path: &Path) -> bool;
    /// Lists a folder's entries, each with whether it is a folder itself. A link to a folder does not count as one.
    fn list(&self, folder: &Path) -> Vec<(PathBuf, bool)>;
    /// The same entries, sorted and indexed.
    fn listing(&self, folder: &Path) -> Arc<Listing> {
        Arc::new(Listing::new(self.list(folder)))
    }
    /// Fails as [`Source::read`] would, without reading.
    fn try_to_open(&self, path: &Path) -> Result<()> {
        if self.exists(path) && !self.is_folder(path) { Ok(()) } else { self.read(path).map(drop) }
    }
    /// Gives `None` if the source cannot tell whether the file changes. It must then be read again.
    fn stamp(&self, _: &Path) -> Option<FileStamp> {
        None
    }
    /// Follows the links in a path.
    fn resolve(&self, path: &Path) -> PathBuf {
        path.to_owned()
    }
}

/// A handle to a source, which is cheap to clone.
#[derive(Clone)]
pub enum Shared {
    Fixed(&'static dyn Source),
    Owned(Arc<dyn Source>),
}

impl<T: Source> From<&'static T> for Shared {
    fn from(source: &'static T) -> Shared {
        Shared::Fixed(source)
    }
}

impl std::ops::Deref for Shared {
    type Target = dyn Source;

    fn deref(&self) -> &Self::Target {
        match self {
            Shared::Fixed(source) => *source,
            Shared::Owned(source) => &**source,
        }
    }
}

pub struct Disk;

fn cannot_read(cause: std::io::Error) -> Error {
    Error::new(format!("cannot read: {cause}")).help("check the path and its spelling")
}

fn check_file(path: &Path) -> Result<()> {
    let metadata = path.metadata().map_err(cannot_read)?;
    // A pipe or a device might never end.
    if !metadata.is_file() {
        return Err(Error::new("cannot read: it is not a file").help("name a file"));
    }
    limits::FILE_BYTES.check("the file", metadata.len())
}

impl Source for Disk {
    fn read(&self, path: &Path) -> Result<Bytes> {
        check_file(path)?;
        std::fs::read(path).map(Bytes::Owned).map_err(cannot_read)
    }

    fn try_to_open(&self, path: &Path) -> Result<()> {
        check_file(path)?;
        std::fs::File::open(path).map(drop).map_err(cannot_read)
    }

    fn stamp(&self, path: &Path) -> Option<FileStamp> {
        let metadata = path.metadata().ok()?;
        let written = metadata.modified().ok()?;
        // A file that was written a moment ago could be written again with the same timestamp, so it gets no stamp yet.
        let is_coarse = written.duration_since(SystemTime::UNIX_EPOCH).ok()?.subsec_nanos() == 0;
        let grain = Duration::from_millis(if is_coarse { 2000 } else { 20 });
        (written.elapsed().ok()? > grain).then_some(FileStamp::OnDisk(metadata.len(), written))
    }

    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }

    fn is_folder(&self, path: &Path) -> bool {
        Path::new(".").join(path).is_dir()
    }

    fn list(&self, folder: &Path) -> Vec<(PathBuf, bool)> {
        let entries = Path::new(".").join(folder).read_dir().into_iter().flatten().flatten();
        entries
            .map(|entry| (folder.join(entry.file_name()), entry.file_type().is_ok_and(|kind| kind.is_dir())))
            .collect()
    }

    fn resolve(&self, path: &Path) -> PathBuf {
        Path::new(".").join(path).canonicalize().unwrap_or_else(|_| path.to_owned())
    }
}

fn built_in_entries(root: &'static Dir<'static>, folder: &Path) -> &'static [DirEntry<'static>] {
    if folder == "" { root.entries() } else { built_in(root, folder).map_or(&[], DirEntry::children) }
}

/// `Dir::get_entry` compares the path with every file's, which would take a tenth of a game's loading.
fn built_in(root: &'static Dir<'static>, path: &Path) -> Option<&'static DirEntry<'static>> {
    let name = path.file_name()?.as_encoded_bytes();
    built_in_entries(root, path.parent()?)
        .iter()
        .find(|entry| entry.path().as_os_str().as_encoded_bytes().ends_with(name) && entry.path() == path)
}

impl Source for &'static Dir<'static> {
    fn read(&self, path: &Path) -> Result<Bytes> {
        let file = built_in(self, path).and_then(DirEntry::as_file);
        file.map(|file| file.contents().into()).ok_or_else(|| Error::new("no such built-in file"))
    }

    fn stamp(&self, _: &Path) -> Option<FileStamp> {
        Some(FileStamp::BuiltIn)
    }

    fn exists(&self, path: &Path) -> bool {
        path == "" || built_in(self, path).is_some()
    }

    fn is_folder(&self, path: &Path) -> bool {
        path == "" || built_in(self, path).and_then(DirEntry::as_dir).is_some()
    }

    fn list(&self, folder: &Path) -> Vec<(PathBuf, bool)> {
        let entries = built_in_entries(self, folder);
        entries.iter().map(|entry| (entry.path().to_owned(), matches!(entry, DirEntry::Dir(_)))).collect()
    }
}

/// A source that records the paths which are read from it. Those files are watched for changes, and never written over.
pub struct Files {
    pub source: Shared,
    pub used: BTreeSet<PathBuf>,
}

impl Files {
    pub fn new(source: impl Into<Shared>) -> Files {
        Files { source: source.into(), used: BTreeSet::new() }
    }

    pub fn bytes(&mut self, path: &Path) -> Result<Bytes> {
        self.used.insert(path.to_owned());
        self.source.read(path).map_err(|error| error.in_file(path))
    }

    pub fn text(&mut self, path: &Path) -> Result<String> {
        self.used.insert(path.to_owned());
        read_text(&*self.source, path)
    }

    /// Finds the file that `from` names as `written`, however the machine that saved it spelt the path.
    pub fn find(&mut self, from: &Path, written: &str) -> Result<PathBuf> {
        if let Some(found) = self.look_for(from, written)? {
            return Ok(found);
        }
        let wanted = tidy(&from.parent().unwrap_or(Path::new("")).join(written.trim().replace('\\', "/")));
        let error = Error::new(format!("cannot find `{}`", crate::error::excerpt(written)))
            .help(self.advice(&wanted));
        self.used.insert(wanted);
        Err(error)
    }

    /// As [`Files::find`], for a file that need not be there.
    pub fn look_for(&self, from: &Path, written: &str) -> Result<Option<PathBuf>> {
        let folder = from.parent().unwrap_or(Path::new(""));
        let spelt = written.trim().replace('\\', "/");
        let mut guesses = vec![tidy(&folder.join(&spelt))];
        // An absolute path is probably from another machine, so each tail of it is tried beside the file and beside its
        // folder.
        if spelt.starts_with('/') || spelt.contains(":/") {
            let tails = spelt.match_indices('/').map(|(at, _)| spelt[at..].trim_start_matches('/'));
            guesses.extend(
                tails.flat_map(|tail| {
                    [folder.join(tail), folder.join("..").join(tail)].map(|path| tidy(&path))
                }),
            );
            // An archive keeps such a path without its drive.
            guesses.extend(spelt.split_once(":/").map(|(_, rest)| Path::new("/").join(rest)));
        }
        for guess in &guesses {
            if let Some(found) = self.in_any_case(guess)? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// Finds a picture, a tileset or a template, whose path may count from the root of its project,
    /// or go through that root by a name that it once had.
    pub fn find_in_project(&mut self, from: &Path, written: &str) -> Result<PathBuf> {
        const MOST_LEVELS: usize = 8;
        self.find(from, written).or_else(|error| {
            let spelt = written.trim().replace('\\', "/");
            let parts: Vec<&str> = spelt.split('/').filter(|part| !["", "."].contains(part)).collect();
            // A file's name alone is too little to go by in other folders, unless it is all that was written.
            for length in (parts.len().clamp(1, 2)..=parts.len().min(MOST_LEVELS)).rev() {
                let tail = &parts[parts.len() - length..];
                if tail.contains(&"..") {
                    continue;
                }
                let mut folder = from.parent().unwrap_or(Path::new("")).to_owned();
                for _ in 0..=MOST_LEVELS {
                    if let Ok(Some(found)) = self.in_any_case(&folder.join(tail.join("/")))
                        && !self.source.is_folder(&found)
                    {
                        return Ok(found);
                    }
                    folder = tidy(&folder.join(".."));
                }
            }
            // An exported map is often copied into one folder with its pictures.
            let beside = parts.last().and_then(|name| self.in_any_case(&from.with_file_name(name)).ok()?);
            beside.filter(|found| found != from && !self.source.is_folder(found)).ok_or(error)
        })
    }

    fn in_any_case(&self, path: &Path) -> Result<Option<PathBuf>> {
        if self.source.exists(path) {
            return Ok(Some(path.to_owned()));
        }
        let mut found = PathBuf::new();
        for part in path {
            let exact = found.join(part);
            if self.source.exists(&exact) {
                found = exact;
                continue;
            }
            found = match self.source.listing(&found).called(&part.to_string_lossy())[..] {
                [] => return Ok(None),
                [only] => only.to_owned(),
                [a, b, ..] => {
                    let cause =
                        format!("`{}` could be `{}` or `{}`", exact.display(), a.display(), b.display());
                    return Err(Error::new(cause).help("spell it with the same capitals as the file"));
                }
            };
        }
        Ok(Some(found))
    }

    fn advice(&self, wanted: &Path) -> String {
        let neighbours = self.source.list(wanted.parent().unwrap_or(wanted));
        let names: Vec<String> = neighbours.iter().map(|(path, _)| file_name(path)).collect();
        match crate::error::nearest(&file_name(wanted), &names.iter().map(String::as_str).collect::<Vec<_>>())
        {
            Some(near) => format!("there is no {}; did you mean `{near}`?", wanted.display()),
            None => format!("put the file at {}, or correct the path", wanted.display()),
        }
    }
}

/// Every text file comes through here, and leaves with no byte-order mark and one kind of line end.
/// [`Files::text`] also records the file as one that the game uses.
pub fn read_text(source: &dyn Source, path: &Path) -> Result<String> {
    let bytes = source.read(path).map_err(|error| error.in_file(path))?;
    refuse_lfs_pointer(&bytes).map_err(|error| error.in_file(path))?;
    // Nearly every file needs nothing done, and this search for a 0 or a carriage return becomes vector code.
    let is_odd = bytes.iter().fold(u8::MAX, |least, &byte| least.min(byte).min(byte ^ b'\r')) == 0;
    let mut bytes = bytes.into_owned();
    if !is_odd && bytes.first().is_some_and(u8::is_ascii) {
        match String::from_utf8(bytes) {
            Ok(text) => return Ok(text),
            Err(error) => bytes = error.into_bytes(),
        }
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    if let Some(at) = text.find(if malformed { char::REPLACEMENT_CHARACTER } else { '\0' }) {
        let line = super::lines::Lines::new(&text).at(at);
        return Err(Error::new("this is not UTF-8 text").at(path, line).help("save the file as UTF-8"));
    }
    Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into_owned() })
}

/// A clone made without Git LFS has a few lines of text in place of each large file.
pub fn refuse_lfs_pointer(bytes: &[u8]) -> Result<()> {
    if bytes.starts_with(b"version https://git-lfs.github.com/spec/") {
        return Err(Error::new("this is a Git LFS pointer, not the file itself")
            .help("install Git LFS, and run `git lfs pull`"));
    }
    Ok(())
}

/// Lists every file under a folder that has one of `extensions`, sorted. Hidden and build folders are left out. Linked
/// folders are followed, but no folder is read twice, and a link to an enclosing folder is ignored.
pub fn walk(source: &dyn Source, folder: &Path, extensions: &[&str]) -> Vec<PathBuf> {
    let root = source.resolve(folder);
    let mut found = Vec::new();
    let mut visited = BTreeSet::new();
    let mut folders = vec![folder.to_owned()];
    // Links come last, so that a folder goes by its own name if it has one here.
    let mut links = BTreeSet::new();
    while let Some(folder) = folders.pop().or_else(|| links.pop_first()) {
        if !visited.insert(source.resolve(&folder)) {
            continue;
        }
        for (path, is_folder) in source.list(&folder) {
            if file_name(&path).starts_with('.') {
                continue;
            }
            if !is_folder && !source.is_folder(&path) {
                if extensions.contains(&extension(&path).as_str()) {
                    found.push(path);
                }
            } else if source.exists(&path.join("CACHEDIR.TAG")) {
                continue;
            } else if is_folder {
                folders.push(path);
            } else if !root.starts_with(source.resolve(&path)) {
                links.insert(path);
            }
        }
    }
    found.sort();
    found
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Gives a path's extension in lower case.
pub fn extension(path: &Path) -> String {
    key(&path.extension().unwrap_or_default().to_string_lossy())
}

/// Cancels each `..` against the folder before it, as Tiled does.
pub fn tidy(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if tidy.file_name().is_some() => {
                tidy.pop();
            }
            _ => tidy.push(part),
        }
    }
    tidy
}
