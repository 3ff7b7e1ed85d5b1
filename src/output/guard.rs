//! The one rule for which files a command may replace or remove.
//!
//! A file may go only if the command is not using it, and it holds what that command itself writes there.

use super::real;
use crate::error::{Error, Result};
use crate::gfx::color;
use crate::math::Point;
use std::collections::BTreeSet;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// The keyword and the text of a chunk in each PNG that tilewalk writes. A GIF has both as a comment.
pub const SIGNATURE: [&str; 2] = ["Software", "tilewalk"];
/// Every kind of file can be told by this much of its start.
const HEAD_BYTES: u64 = 1 << 15;

/// What a command writes.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub enum OutputKind {
    /// A PNG or a GIF.
    Picture,
    /// A PNG of the screen, at this size.
    Frame(Point),
    /// A PNG of this size that has a case's name: its baseline, or what its failure leaves.
    Baseline(Point),
    Replay,
    Save,
    /// The lines of `--state` and `--trace`.
    States,
    Report,
    /// What this function recognises.
    Other(fn(&Path) -> bool),
}

impl OutputKind {
    /// Whether the file holds an earlier output of this kind, or nothing.
    fn is_in(self, path: &Path) -> bool {
        let Ok(head) = File::open(path).and_then(head_of) else { return false };
        let has = |mark: &str| head.contains(mark);
        let is_signed = has(&SIGNATURE.join("\0"));
        match self {
            _ if head.is_empty() => true,
            OutputKind::Picture => is_signed,
            // Earlier releases signed no picture, and optimisers strip the signature.
            OutputKind::Frame(size) => is_signed || is_filled_with(path, size, is_screen_color),
            OutputKind::Baseline(size) => {
                is_signed || is_filled_with(path, size, |pixel| pixel[3] == u8::MAX)
            }
            OutputKind::Replay => head.trim_start_matches('\u{feff}').starts_with("tilewalk replay "),
            OutputKind::Save => {
                head.trim_start_matches('\u{feff}').starts_with('{') && has("\"tilewalk_save\"")
            }
            OutputKind::States => head.starts_with("{\"tick\":"),
            OutputKind::Report => has("<title>tilewalk: ") || has("<title>tilewalk explore: "),
            OutputKind::Other(recognises) => recognises(path),
        }
    }
}

/// The start of a file, as text.
pub fn head_of(file: impl Read) -> std::io::Result<String> {
    let mut head = Vec::new();
    file.take(HEAD_BYTES).read_to_end(&mut head)?;
    Ok(String::from_utf8_lossy(&head).into_owned())
}

/// Whether the file is a picture of this size in which every pixel `fits`.
fn is_filled_with(path: &Path, size: Point, fits: fn([u8; 4]) -> bool) -> bool {
    image::image_dimensions(path).is_ok_and(|own| own == (size.x as u32, size.y as u32))
        && image::open(path).is_ok_and(|image| image.into_rgba8().pixels().all(|pixel| fits(pixel.0)))
}

/// The screen has one colour in 256, so a picture that was painted elsewhere almost always has others.
fn is_screen_color([red, green, blue, alpha]: [u8; 4]) -> bool {
    let paint = [red, green, blue];
    alpha == u8::MAX && color::expand(color::pack(paint)) == paint.map(u16::from)
}

/// Knows the files that a command reads.
#[derive(Default)]
pub struct Guard(BTreeSet<PathBuf>);

impl Guard {
    pub fn protect<P: AsRef<Path>>(&mut self, paths: impl IntoIterator<Item = P>) {
        self.0.extend(paths.into_iter().map(|path| real(path.as_ref())));
    }

    pub fn is_in_use(&self, path: &Path) -> bool {
        self.0.contains(&real(path)) && path.metadata().map_or(true, |file| file.is_file())
    }

    /// Fails unless an output of this kind may take the place of whatever is at `path`.
    pub fn check(&self, path: &Path, kind: OutputKind) -> Result<()> {
        if self.is_in_use(path) {
            return Err(Error::new("will not write over a file that is in use here")
                .in_file(path)
                .help("choose another name"));
        }
        if path.is_file() && !kind.is_in(path) {
            return Err(Error::new("will not write over a file that this command did not write")
                .in_file(path)
                .help("choose another name, or remove the file first"));
        }
        Ok(())
    }

    /// Checks an output, and then protects it from the command's other outputs.
    pub fn claim(&mut self, path: &Path, kind: OutputKind) -> Result<()> {
        self.check(path, kind)?;
        self.protect([path]);
        Ok(())
    }
}
