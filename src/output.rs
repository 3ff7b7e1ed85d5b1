//! Writes files so that no failure damages one that is already there.

mod guard;

#[cfg(feature = "cli")]
pub use guard::head_of;
pub use guard::{Guard, OutputKind, SIGNATURE};

use crate::error::{Error, Result};
use crate::gfx::Surface;
use image::buffer::ConvertBuffer;
use image::{RgbImage, RgbaImage};
use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use tempfile::TempPath;

const DRAFT_PREFIX: &str = ".tilewalk-";
const DRAFT_SUFFIX: &str = ".draft";

/// A file in the making. It takes its name only when finished, and vanishes if dropped before.
/// It is locked meanwhile, so a draft with no lock is a killed run's, and the next run that writes beside it clears it away.
pub struct Draft {
    path: PathBuf,
    writer: BufWriter<File>,
    temporary: Option<TempPath>,
}

impl Draft {
    pub fn create(path: &Path) -> Result<Draft> {
        let open = || {
            // A device or a pipe is written to, not replaced.
            let old = path.metadata().ok();
            if old.as_ref().is_some_and(|old| !old.is_file()) {
                return Ok((File::options().write(true).open(path)?, None));
            }
            let folder = real(path).parent().map(Path::to_owned).unwrap_or_default();
            clear_dead_drafts(&folder);
            let draft = tempfile::Builder::new()
                .prefix(DRAFT_PREFIX)
                .suffix(DRAFT_SUFFIX)
                .make_in(folder, create_locked)?;
            if let Some(old) = old {
                draft.as_file().set_permissions(old.permissions())?;
            }
            let (file, temporary) = draft.into_parts();
            io::Result::Ok((file, Some(temporary)))
        };
        // The library's message would name the temporary file.
        let (file, temporary) = open().map_err(|cause| match cause.kind() {
            io::ErrorKind::NotFound => Error::cannot_write(path, "there is no such folder"),
            kind => Error::cannot_write(path, kind),
        })?;
        Ok(Draft { path: path.to_owned(), writer: BufWriter::new(file), temporary })
    }

    pub fn failed(&self, cause: impl std::fmt::Display) -> Error {
        Error::cannot_write(&self.path, cause)
    }

    pub fn finish_with(mut self, bytes: &[u8]) -> Result<()> {
        self.write_all(bytes).map_err(|cause| self.failed(cause))?;
        self.finish()
    }

    pub fn finish(self) -> Result<()> {
        self.persist(File::sync_all)
    }

    fn persist(self, before_rename: fn(&File) -> io::Result<()>) -> Result<()> {
        let Draft { path, writer, temporary } = self;
        let finish = || {
            let file = writer.into_inner()?;
            temporary.map_or(Ok(()), |temporary| {
                before_rename(&file)?;
                // The file stays open, and so locked, until it has its name.
                temporary.persist(real(&path)).map_err(io::Error::from)
            })
        };
        finish().map_err(|cause| Error::cannot_write(&path, cause))
    }
}

fn create_locked(path: &Path) -> io::Result<File> {
    let file = File::create_new(path)?;
    // If the disk has no locks, no other run can lock the draft and remove it either.
    let _ = file.lock();
    // Another run may have cleared it away before the lock. This error has `tempfile` try another name.
    if path.exists() { Ok(file) } else { Err(io::ErrorKind::AlreadyExists.into()) }
}

/// Removes the drafts that killed runs have left. A failure is ignored, since it does not affect the write at hand.
fn clear_dead_drafts(folder: &Path) {
    // A command may write thousands of files to one folder, and looks through it only for the first.
    static CLEARED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    if !CLEARED.lock().is_ok_and(|mut cleared| cleared.insert(folder.to_owned())) {
        return;
    }
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let name = entry.file_name();
        let name = name.to_string_lossy();
        if name.starts_with(DRAFT_PREFIX)
            && name.ends_with(DRAFT_SUFFIX)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::open(entry.path())
            && file.try_lock().is_ok()
        {
            let _ = std::fs::remove_file(entry.path());
        }
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    Draft::create(path)?.finish_with(bytes)
}

/// Does not wait for the disk, so it is only for a file that a power cut may spoil.
pub fn write_disposable(path: &Path, bytes: &[u8]) -> Result<()> {
    let mut draft = Draft::create(path)?;
    draft.write_all(bytes).map_err(|cause| draft.failed(cause))?;
    draft.persist(|_| Ok(()))
}

pub fn make_folder(folder: &Path) -> Result<()> {
    std::fs::create_dir_all(folder).map_err(|cause| Error::cannot_write(folder, cause))
}

pub fn image_of(surface: &Surface) -> RgbaImage {
    RgbaImage::from_raw(surface.width(), surface.height(), surface.to_rgba()).unwrap_or_default()
}

/// An encoder whose picture is signed, so that a later run knows it for its own.
pub fn png_encoder<'a>(
    bytes: &'a mut Vec<u8>,
    image: &RgbaImage,
) -> Result<png::Encoder<'static, &'a mut Vec<u8>>> {
    let mut encoder = png::Encoder::new(bytes, image.width(), image.height());
    let [keyword, text] = SIGNATURE.map(str::to_owned);
    encoder.add_text_chunk(keyword, text).map_err(Error::new)?;
    Ok(encoder)
}

pub fn png(image: &RgbaImage) -> Result<Vec<u8>> {
    let is_opaque = image.pixels().all(|pixel| pixel[3] == u8::MAX);
    let rgb: Option<RgbImage> = is_opaque.then(|| image.convert());
    let mut bytes = Vec::new();
    let mut encoder = png_encoder(&mut bytes, image)?;
    encoder.set_color(if is_opaque { png::ColorType::Rgb } else { png::ColorType::Rgba });
    // Pixel art packs best unfiltered.
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header().map_err(Error::new)?;
    writer.write_image_data(rgb.as_deref().unwrap_or(image)).map_err(Error::new)?;
    writer.finish().map_err(Error::new)?;
    Ok(bytes)
}

#[cfg(feature = "cli")]
pub fn write_png(path: &Path, image: &RgbaImage) -> Result<()> {
    write(path, &png(image).map_err(|error| error.in_file(path))?)
}

/// One spelling for a file, whether or not it is there yet.
pub fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| {
        let folder = Path::new(".").join(path.parent().unwrap_or(path));
        folder.canonicalize().unwrap_or(folder).join(path.file_name().unwrap_or_default())
    })
}

/// A path as people write it. On Windows a [`real`] one begins with `\\?\`, which is only for the system to see.
pub fn plain(path: &Path) -> PathBuf {
    let Some(rest) = path.to_str().and_then(|text| text.strip_prefix(r"\\?\")) else {
        return path.to_owned();
    };
    match rest.strip_prefix(r"UNC\") {
        Some(share) => format!(r"\\{share}").into(),
        None if rest.get(1..2) == Some(":") => rest.into(),
        // A volume with no letter has no other name.
        None => path.to_owned(),
    }
}

/// The way from a folder to a path, with `/`, so that the case works on other machines.
pub fn relative(path: &Path, folder: &Path) -> String {
    let path = real(path);
    let folder = real(folder);
    let shared = path.components().zip(folder.components()).take_while(|(a, b)| a == b).count();
    let up = folder.components().skip(shared).filter(|_| shared > 0).map(|_| std::path::Component::ParentDir);
    let way: PathBuf = up.chain(path.components().skip(shared)).collect();
    plain(&way).to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plain_path_has_no_windows_prefix() {
        for (real, written) in [
            (r"\\?\D:\games\a.png", r"D:\games\a.png"),
            (r"\\?\UNC\server\games\a.png", r"\\server\games\a.png"),
            (r"\\?\Volume{1}\a.png", r"\\?\Volume{1}\a.png"),
            ("/games/a.png", "/games/a.png"),
        ] {
            assert_eq!(plain(Path::new(real)).to_str(), Some(written));
        }
    }
}
