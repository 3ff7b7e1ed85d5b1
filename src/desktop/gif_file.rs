//! A GIF on the disk, which takes its name only once it is whole.

use crate::error::{Error, Result};
use crate::gfx::Surface;
use crate::math::Point;
use crate::output::Draft;
use crate::tools::GifWriter;
use std::path::{Path, PathBuf};

pub struct Gif {
    path: PathBuf,
    writer: GifWriter<Draft>,
}

impl Gif {
    pub fn create(path: &Path, size: Point) -> Result<Gif> {
        let writer =
            GifWriter::new(Draft::create(path)?, size).map_err(|cause| Error::cannot_write(path, cause))?;
        Ok(Gif { path: path.to_owned(), writer })
    }

    /// Adds one tick.
    pub fn push(&mut self, surface: Surface) -> Result<()> {
        self.writer.push(surface).map_err(|cause| Error::cannot_write(&self.path, cause))
    }

    pub fn finish(self) -> Result<()> {
        self.writer.finish().map_err(|cause| Error::cannot_write(&self.path, cause))?.finish()
    }

    /// Adds a tick for each of these frames, and finishes.
    pub fn finish_with(mut self, frames: impl IntoIterator<Item = Surface>) -> Result<()> {
        for frame in frames {
            self.push(frame)?;
        }
        self.finish()
    }
}
