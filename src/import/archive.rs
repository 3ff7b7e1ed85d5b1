//! A game as one file: a zip of its files, alone or at the end of a program. It is only ever unpacked into memory.

use super::MANIFEST;
use super::files::{extension, tidy};
use super::memory_files::MemoryFiles;
use crate::error::{Error, Result};
use crate::limits;
use serde::{Deserialize, Serialize};
use std::io::{Cursor, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};

pub const EXTENSION: &str = "tilewalk";
pub const FORMAT: u64 = 1;
pub const ABOUT: &str = ".tilewalk.json";
/// Older archives keep files from outside the game's folder here, under how many folders up they were. The number 0
/// stands for the root of the disk.
const OUTSIDE: &str = ".outside";
/// The zip has this comment, by which it is found at the end of a program.
pub const MARK: &str = "a tilewalk game";

/// Holds the facts that are lost when a game leaves its folder, such as an id that was made from its path.
#[derive(Clone, Serialize, Deserialize)]
pub struct About {
    pub format: u64,
    /// The path of the game's `game.toml`, or of its bare map.
    pub start: String,
    pub id: String,
    pub title: String,
}

pub struct Archive {
    /// This is `None` for a plain zip that someone has made of a game's folder.
    pub about: Option<About>,
    pub start: PathBuf,
    /// The files, by their paths from the game's folder.
    pub files: MemoryFiles,
}

fn path_of_entry(name: &str) -> Result<PathBuf> {
    let name = name.replace('\\', "/");
    let parts: Vec<&str> = name.split('/').collect();
    limits::NESTING.check("a path in it", parts.len())?;
    if parts[0].is_empty() || parts.contains(&"..") || parts[0].ends_with(':') {
        return Err(Error::new(format!(
            "it holds a file outside itself: `{}`",
            crate::error::excerpt(&name)
        )));
    }
    let (start, rest) = match parts[..] {
        [OUTSIDE, "0", ..] => ("/".to_owned(), &parts[2..]),
        [OUTSIDE, ups, ..] => ("../".repeat(ups.parse::<u8>().unwrap_or(0).into()), &parts[2..]),
        _ => (String::new(), &parts[..]),
    };
    Ok(tidy(Path::new(&(start + &rest.join("/")))))
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::new(format!("this is damaged, or is not a game: {cause}"))
        .help("ask for it again, or make it with `tilewalk export`")
}

impl Archive {
    pub fn unpack(bytes: &[u8]) -> Result<Archive> {
        let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        limits::ARCHIVE_FILES.check("the archive", zip.len())?;
        let mut files = MemoryFiles::default();
        let mut total = 0u64;
        for index in 0..zip.len() {
            let mut entry = zip.by_index(index).map_err(damaged)?;
            // A name without the UTF-8 flag is CP437, which `name` decodes. But macOS writes UTF-8 and sets no flag.
            let name = str::from_utf8(entry.name_raw()).unwrap_or(entry.name()).to_owned();
            if !entry.is_file() || name.starts_with("__MACOSX/") {
                continue;
            }
            let path = path_of_entry(&name)?;
            let size = entry.size();
            total = total.saturating_add(size);
            limits::FILE_BYTES.check(&format!("`{}`", crate::error::excerpt(&name)), size)?;
            limits::ARCHIVE_BYTES.check("the archive", total)?;
            // Reading one byte more than the entry declares exposes a false size, and makes the zip reader verify the
            // checksum.
            let mut bytes = Vec::new();
            entry.by_ref().take(size + 1).read_to_end(&mut bytes).map_err(damaged)?;
            if bytes.len() as u64 != size {
                return Err(damaged(format!(
                    "`{}` is not of the size that it declares",
                    crate::error::excerpt(&name)
                )));
            }
            files.insert(&path, bytes.into());
        }
        let about = files.get(Path::new(ABOUT)).map(|bytes| read_about(bytes)).transpose()?;
        let manifests = files.paths().filter(|path| path.ends_with(MANIFEST));
        let start = about.as_ref().map(|about| PathBuf::from(&about.start));
        let start = start.or_else(|| manifests.min_by_key(|path| path.components().count()).cloned());
        let start = start.ok_or_else(|| {
            damaged(format!("it holds no {MANIFEST}"))
                .help("if it is a pack of sheets or maps, unzip it first")
        })?;
        Ok(Archive { about, start, files })
    }

    /// Reads the archive in a `.tilewalk` file or in an exported program. Any other file gives `None`.
    pub fn in_file(path: &Path) -> Result<Option<Archive>> {
        let range = match place_in_program(path) {
            Some(range) => range,
            None if extension(path) == EXTENSION && path.is_file() => {
                0..path.metadata().map_err(damaged)?.len()
            }
            None => return Ok(None),
        };
        limits::ARCHIVE_BYTES.check("the archive", range.end - range.start)?;
        let mut bytes = Vec::new();
        let mut read = || {
            let mut file = std::fs::File::open(path)?;
            file.seek(SeekFrom::Start(range.start))?;
            file.take(range.end - range.start).read_to_end(&mut bytes)
        };
        read().map_err(|cause| Error::new(format!("cannot read: {cause}")))?;
        Archive::unpack(&bytes).map(Some)
    }
}

fn read_about(bytes: &[u8]) -> Result<About> {
    #[derive(Deserialize)]
    struct Numbered {
        format: u64,
    }
    let Numbered { format } = serde_json::from_slice(bytes).map_err(damaged)?;
    super::toml_file::check_format("archive", format, FORMAT)?;
    serde_json::from_slice(bytes).map_err(damaged)
}

/// Finds the bytes of the game inside an exported program. The search starts from the end, since a signature may follow
/// them.
pub fn place_in_program(path: &Path) -> Option<Range<u64>> {
    const LONGEST_SIGNATURE: u64 = 1 << 17;
    /// The record that ends a zip, without its comment.
    const END: usize = 22;
    let length = path.metadata().ok().filter(|own| own.is_file())?.len();
    let mut file = std::fs::File::open(path).ok()?;
    let mut tail = Vec::new();
    let skipped = file.seek(SeekFrom::Start(length.saturating_sub(LONGEST_SIGNATURE))).ok()?;
    file.read_to_end(&mut tail).ok()?;
    let is_end = |own: &[u8]| own.starts_with(b"PK\x05\x06") && own.ends_with(MARK.as_bytes());
    let at = tail.windows(END + MARK.len()).rposition(is_end)?;
    let number =
        |offset: usize| tail[at + offset..].first_chunk().map(|bytes| u64::from(u32::from_le_bytes(*bytes)));
    // The record has the size of the zip's index, and where in the zip that starts.
    let start = (skipped + at as u64).checked_sub(number(12)? + number(16)?)?;
    Some(start..skipped + (at + END + MARK.len()) as u64)
}
