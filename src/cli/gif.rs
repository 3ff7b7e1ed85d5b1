//! Streams frames into a GIF at true speed, storing only what changes.

use crate::error::{Error, Result};
use crate::gfx::{Surface, color};
use crate::math::{Point, Rect};
use crate::output::Draft;
use crate::sim::TICKS_PER_SECOND;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use std::path::{Path, PathBuf};

/// How hard the quantiser tries, from 1 to 30, for a frame of more than 256 colours.
const QUANTISER_SPEED: i32 = 10;

pub struct Gif {
    path: PathBuf,
    encoder: Encoder<Draft>,
    shown: Option<Surface>,
    /// The latest frame, held back until it is known how long it stays.
    pending: Option<Frame<'static>>,
    ticks: u64,
}

impl Gif {
    pub fn create(path: &Path, size: Point) -> Result<Gif> {
        let failed = |cause| Error::cannot_write(path, cause);
        let mut encoder =
            Encoder::new(Draft::create(path)?, size.x as u16, size.y as u16, &[]).map_err(failed)?;
        encoder.set_repeat(Repeat::Infinite).map_err(failed)?;
        Ok(Gif { path: path.to_owned(), encoder, shown: None, pending: None, ticks: 0 })
    }

    /// Adds one tick.
    pub fn push(&mut self, surface: &Surface) -> Result<()> {
        // A GIF counts hundredths of a second, so ticks take 3, 3 and 4.
        let hundredths = |ticks: u64| ticks * 100 / u64::from(TICKS_PER_SECOND);
        let delay = (hundredths(self.ticks + 1) - hundredths(self.ticks)) as u16;
        self.ticks += 1;
        let changed = self.shown.as_ref().map_or(Some(surface.bounds()), |shown| changes(shown, surface));
        if let Some(pending) =
            self.pending.as_mut().filter(|pending| changed.is_none() && pending.delay < u16::MAX - delay)
        {
            pending.delay += delay;
            return Ok(());
        }
        self.flush()?;
        self.pending = Some(Frame {
            delay,
            ..frame(surface, self.shown.as_ref(), changed.unwrap_or(Rect::new(0, 0, 1, 1)))
        });
        self.shown = Some(surface.clone());
        Ok(())
    }

    fn flush(&mut self) -> Result<()> {
        self.pending
            .take()
            .map_or(Ok(()), |frame| self.encoder.write_frame(&frame))
            .map_err(|cause| Error::cannot_write(&self.path, cause))
    }

    pub fn finish(mut self) -> Result<()> {
        self.flush()?;
        self.encoder.into_inner().map_err(|cause| Error::cannot_write(&self.path, cause))?.finish()
    }
}

fn changes(old: &Surface, new: &Surface) -> Option<Rect> {
    let row = |y: u32| {
        let differs = || old.row(y).iter().zip(new.row(y)).map(|(old, new)| old != new);
        let (left, right) = (differs().position(|differs| differs)?, differs().rposition(|differs| differs)?);
        Some(Rect::new(left as i32, y as i32, (right - left + 1) as i32, 1))
    };
    (0..new.height()).filter_map(row).reduce(Rect::union)
}

fn frame(new: &Surface, old: Option<&Surface>, rect: Rect) -> Frame<'static> {
    let pixels = || {
        (rect.min.y as u32..rect.max.y as u32)
            .flat_map(|y| (rect.min.x as usize..rect.max.x as usize).map(move |x| (x, y)))
    };
    let is_same = |&(x, y): &(usize, u32)| old.is_some_and(|old| old.row(y)[x] == new.row(y)[x]);
    // While the view scrolls, chance matches would only break up the runs that pack well.
    let mostly_same = pixels().filter(is_same).count() * 4 > pixels().count() * 3;
    let rgba = |at: (usize, u32)| {
        let [r, g, b] = color::expand(new.row(at.1)[at.0]).map(|channel| channel as u8);
        if mostly_same && is_same(&at) { [0; 4] } else { [r, g, b, u8::MAX] }
    };
    let mut bytes: Vec<u8> = pixels().flat_map(rgba).collect();
    let frame =
        Frame::from_rgba_speed(rect.size().x as u16, rect.size().y as u16, &mut bytes, QUANTISER_SPEED);
    Frame { left: rect.min.x as u16, top: rect.min.y as u16, dispose: DisposalMethod::Keep, ..frame }
}
