//! Reads a picture's sidecar files: an atlas or a scene that another program wrote for it, or more pictures of the same
//! character.

mod assemble;
mod atlas;
mod counting;
mod exported;
mod family;
mod folder_index;
mod gdx;
mod godot;
mod json;
mod likeness;
mod members;
mod piece;
mod solarus;
mod turns;
mod walk_sheet;

use super::description::Detection;
use super::pictures::Pictures;
use super::{SheetSpec, recognise, standard};
use crate::content::key;
use crate::error::{Error, Result};
use crate::import::files;
use std::path::{Path, PathBuf};

pub use family::{folder, standard_placing};
pub use folder_index::FolderIndex;
#[cfg(any(feature = "cli", feature = "page"))]
pub use turns::unlikeness;

type SidecarReader = fn(&mut Sidecar, u32) -> Result<Option<Detection>>;

/// Each kind of file, with a word that all such files have and few others do.
const READERS: [(&str, &str, SidecarReader); 6] = [
    ("json", "\"frames\"", json::read),
    ("atlas", ":", gdx::read),
    ("xml", "<SubTexture", atlas::read_xml),
    ("dat", "src_image", solarus::read),
    ("tscn", "[ext_resource", godot::read),
    ("tres", "[ext_resource", godot::read),
];
const MOST_NEIGHBOURS: usize = 64;

/// A file that may describe the sheet's picture.
struct Sidecar<'a, 'b> {
    text: &'a str,
    path: &'a Path,
    pictures: &'a mut Pictures<'b>,
}

impl Sidecar<'_, '_> {
    /// Whether this file was named as the sheet, and not a picture.
    fn is_home(&self) -> bool {
        self.path == self.pictures.home
    }

    /// Finds the picture that this file calls `written`. The path may count from a folder further up.
    fn picture(&self, written: &str) -> Option<String> {
        let written = written.replace('\\', "/");
        let parts: Vec<&str> = written.split('/').collect();
        if key(parts[parts.len() - 1]) == key(&files::file_name(&self.pictures.home)) {
            return Some(String::new());
        }
        let mut tails = (parts.len().saturating_sub(4)..parts.len()).map(|start| parts[start..].join("/"));
        tails.find(|tail| !tail.starts_with('/') && self.has(tail))
    }

    fn has(&self, file: &str) -> bool {
        let source = &self.pictures.files.source;
        let path = self.pictures.folder().join(file);
        source.exists(&path) && !source.is_folder(&path)
    }

    /// The picture of an atlas that has only one. The two are often renamed together, and the name inside is left.
    fn only_picture(&self, written: &str) -> Option<String> {
        let stem = stem(self.path);
        if self.is_home() {
            let mut namesakes = super::EXTENSIONS.iter().map(|end| format!("{stem}.{end}"));
            self.picture(written).or_else(|| namesakes.find(|file| self.has(file)))
        } else if key(&stem) == key(&self::stem(&self.pictures.home)) {
            Some(String::new())
        } else {
            self.picture(written)
        }
    }

    /// Whether frames in these files belong to the sheet that is being read.
    fn concerns<'c>(&self, mut files: impl Iterator<Item = &'c str>) -> bool {
        self.is_home() || files.any(str::is_empty)
    }
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn reader(path: &Path) -> Option<(&'static str, SidecarReader)> {
    let extension = files::extension(path);
    READERS.iter().find(|(own, ..)| *own == extension).map(|&(_, mark, read)| (mark, read))
}

pub fn is_data(path: &Path) -> bool {
    reader(path).is_some()
}

/// Reads an atlas or the like that was itself named as the sheet.
pub fn data(pictures: &mut Pictures, character: u32) -> Result<Detection> {
    let path = pictures.home.clone();
    let text = pictures.files.text(&path)?;
    let found = match reader(&path).filter(|(mark, _)| text.contains(mark)) {
        Some((_, read)) => read(&mut Sidecar { text: &text, path: &path, pictures }, character)?,
        None => None,
    };
    found.ok_or_else(|| {
        Error::new("this file names no character's frames in a picture beside it")
            .help("name the picture itself")
    })
}

/// Reads the sidecar files of a picture. It gives `None` if none of them describes it.
pub fn find(pictures: &mut Pictures, character: u32) -> Result<Option<Detection>> {
    let name = key(&files::file_name(&pictures.home));
    let own_stem = key(&stem(&pictures.home));
    let mut doubtful = None;
    let mut trouble = None;
    for path in neighbours(pictures) {
        // Only a file that is about the picture counts as used, since those may not be written over.
        let Some((mark, read)) = reader(&path) else { continue };
        let Ok(bytes) = pictures.files.source.read(&path) else { continue };
        let text = encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n").replace('\r', "\n");
        if !text.contains(mark) || (key(&stem(&path)) != own_stem && !text.to_lowercase().contains(&name)) {
            continue;
        }
        let outcome = read(&mut Sidecar { text: &text, path: &path, pictures }, character);
        if !matches!(outcome, Ok(None)) {
            pictures.files.used.insert(path.clone());
        }
        match outcome {
            Ok(Some(found)) if found.doubts.is_empty() => return Ok(Some(found)),
            Ok(found) => doubtful = doubtful.or(found),
            Err(error) => {
                let file = files::file_name(&path);
                let cause = &error.detail().cause;
                trouble.get_or_insert(format!("{file} was passed over, because {cause}"));
            }
        }
    }
    // A doubtful sidecar file loses to a picture that is plainly in a standard layout.
    let home = pictures.home.clone();
    if doubtful.is_some() && !standard::is_standard(pictures.files, &home) {
        return Ok(doubtful);
    }
    let found = family::of_picture(pictures)?;
    let Some(trouble) = trouble else { return Ok(found) };
    let mut found = found.map_or_else(|| recognised(pictures, ""), Ok)?;
    found.doubts.push(trouble);
    Ok(Some(found))
}

/// The files that might tell of the picture, those most like it in name first.
fn neighbours(pictures: &Pictures) -> Vec<PathBuf> {
    let own = key(&stem(&pictures.home));
    let mut paths = folder_index::data_files(&pictures.files.source.listing(pictures.folder())).to_vec();
    paths.sort_by_cached_key(|path| (strsim::levenshtein(&own, &key(&stem(path))), path.clone()));
    paths.truncate(MOST_NEIGHBOURS);
    paths
}

/// Recognises a picture by itself, without its sidecar files.
fn recognised(pictures: &mut Pictures, file: &str) -> Result<Detection> {
    let path = pictures.path(file)?;
    let image = pictures.first(file)?;
    let mut alone = Pictures::new(pictures.files, &path, None);
    let choice = standard::read(&mut alone, &SheetSpec::default()).ok().filter(|choice| choice.fits);
    let in_full = choice.map(|choice| choice.found_in_full(&mut alone)).transpose()?;
    Ok(recognise::readings(&image, &files::file_name(&path), in_full).swap_remove(0))
}
