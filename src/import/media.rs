//! Reads a game's sounds and music. [`super::ui`] and [`super::show`] add its pictures and its font.

use super::files::Files;
use super::problems::Problems;
use crate::content::Media;
use crate::content::bake::Baker;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub struct MediaReader<'a> {
    pub files: &'a mut Files,
    pub problems: &'a mut Problems,
    /// Counts the pixels of pictures and portraits against the limit on a game's art.
    pub baker: Baker,
}

impl<'a> MediaReader<'a> {
    pub fn new(files: &'a mut Files, problems: &'a mut Problems) -> MediaReader<'a> {
        MediaReader { files, problems, baker: Baker::default() }
    }

    pub fn sounds(&mut self, files: &BTreeMap<String, PathBuf>) -> BTreeMap<String, Media> {
        files.iter().filter_map(|(name, path)| Some((name.clone(), self.media(path)?))).collect()
    }

    /// Keeps the tunes that can be opened. A tune may be large, so it is not read until it is played.
    pub fn music(&mut self, files: &BTreeMap<String, PathBuf>) -> BTreeMap<String, PathBuf> {
        let mut tunes = files.clone();
        tunes.retain(|_, path| {
            self.files.used.insert(path.clone());
            let opened = self.files.source.try_to_open(path).map_err(|error| error.in_file(path));
            self.problems.ok_or_report(opened).is_some()
        });
        tunes
    }

    pub(super) fn media(&mut self, path: &Path) -> Option<Media> {
        Some(Media {
            path: path.to_owned(),
            bytes: self.problems.ok_or_report(self.files.bytes(path))?.into(),
        })
    }
}

/// A sound's file from the end of its ID3 tags on.
#[cfg(any(feature = "cli", feature = "page"))]
pub fn without_id3(mut bytes: &[u8]) -> &[u8] {
    while let [b'I', b'D', b'3', _, _, flags, rest @ ..] = bytes
        && let Some(size) = rest.first_chunk::<4>()
    {
        let size = size.iter().fold(0, |size, byte| size << 7 | usize::from(byte & 0x7f));
        let footer = if flags & 0x10 == 0 { 0 } else { 10 };
        bytes = bytes.get(10 + size + footer..).unwrap_or_default();
    }
    bytes
}
