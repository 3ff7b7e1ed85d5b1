//! Art made ready for the blitter: cut into columns 32 pixels wide, with empty rows trimmed.

use super::color::{self, KEY, OPAQUE};
use super::recording::SpriteNotes;
use super::{RUN, Run};
use crate::error::{Error, Result};
use crate::limits;
use std::ops::Range;

/// A picture in RGB565, ready to [blit](crate::Surface::blit).
#[derive(Clone)]
pub struct Sprite {
    width: u32,
    height: u32,
    /// Kept apart so that the usual sprite, one column wide, costs no extra pointer chase.
    pub(super) first: Column,
    pub(super) rest: Vec<Column>,
    pub(super) notes: Box<SpriteNotes>,
}

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct AlignedRun(pub Run);

#[derive(Clone, Default)]
pub(super) struct Column {
    /// Empty rows above the first one kept.
    pub top: i32,
    pub rows: Box<[AlignedRun]>,
    pub transparency: Transparency,
    /// The longest stretch of `rows` whose two middle quarters are opaque, as in a character's torso.
    pub opaque_middle: Range<u16>,
}

/// The pixels in a 128-bit vector.
pub(super) const QUARTER: usize = RUN / 4;

#[derive(Clone, Default)]
pub(super) enum Transparency {
    Opaque,
    #[default]
    Keyed,
    /// A weight for each pixel.
    Blended(Box<[AlignedRun]>),
}

impl Sprite {
    /// Converts rows of RGBA8. Alpha alone decides what shows: opaque magenta is paint.
    ///
    /// # Errors
    /// If `rgba` is not `width * height * 4` bytes, or the picture is past 16,384 pixels a side or 64 million in all.
    pub fn from_rgba(width: u32, height: u32, rgba: &[u8]) -> Result<Sprite> {
        limits::check_image(width.into(), height.into())?;
        let needed = width as usize * height as usize * 4;
        if rgba.len() != needed {
            return Err(Error::new(format!(
                "a {width}x{height} sprite needs {needed} bytes of RGBA, not {}",
                rgba.len()
            )));
        }
        let (pixels, _) = rgba.as_chunks();
        Ok(Sprite::from_fn(width, height, |x, y| pixels[(y * width + x) as usize]))
    }

    pub(crate) fn from_fn(width: u32, height: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Sprite {
        Sprite::from_runs(width, height, |left, y, run| {
            for (x, out) in (left..).zip(run) {
                *out = pixel(x, y);
            }
        })
    }

    /// `fill` is given a place and the RGBA pixels from there rightward.
    pub(crate) fn from_runs(width: u32, height: u32, fill: impl Fn(u32, u32, &mut [[u8; 4]])) -> Sprite {
        let column = |left: u32| {
            Column::cut(height, |y, run| fill(left, y, &mut run[..RUN.min((width - left) as usize)]))
        };
        let mut columns = (0..width).step_by(RUN).map(column);
        let first = columns.next().unwrap_or_default();
        Sprite { width, height, first, rest: columns.collect(), notes: Box::default() }
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// Whether it is known to hide all that is under it. That needs a width that is a multiple of [`RUN`].
    pub(crate) fn is_opaque(&self) -> bool {
        let mut columns = std::iter::once(&self.first).chain(&self.rest);
        columns.all(|column| {
            matches!(column.transparency, Transparency::Opaque) && column.rows.len() == self.height as usize
        })
    }

    /// How many rows at its top are empty.
    pub(crate) fn headroom(&self) -> i32 {
        let columns = std::iter::once(&self.first).chain(&self.rest);
        columns.filter(|column| !column.rows.is_empty()).map(|column| column.top).min().unwrap_or(0)
    }
}

/// Fills a run with a row of pixels that is magnified `zoom` times, from `left` on. `left` counts magnified pixels.
pub fn magnify(row: &[[u8; 4]], zoom: u32, left: u32, run: &mut [[u8; 4]]) {
    let rest = &row[(left / zoom) as usize..];
    match (zoom, run.as_chunks_mut::<2>()) {
        (2, (pairs, [])) if left.is_multiple_of(2) => {
            for (pair, &pixel) in pairs.iter_mut().zip(rest) {
                *pair = [pixel; 2];
            }
        }
        (1, _) => run.copy_from_slice(&rest[..run.len()]),
        _ => {
            for (x, pixel) in (left..).zip(run) {
                *pixel = row[(x / zoom) as usize];
            }
        }
    }
}

impl Column {
    fn cut(height: u32, fill: impl Fn(u32, &mut [[u8; 4]; RUN])) -> Column {
        let row = |y| {
            let mut run = [[0; 4]; RUN];
            fill(y, &mut run);
            convert(&run)
        };
        let mut colors = Vec::with_capacity(height as usize);
        let mut weights = Vec::with_capacity(height as usize);
        for (color, weight) in (0..height).map(row) {
            colors.push(color);
            weights.push(weight);
        }
        let shows = |row: &AlignedRun| row.0 != [0; RUN];
        let Some(top) = weights.iter().position(shows) else { return Column::default() };
        let kept = top..=weights.iter().rposition(shows).unwrap_or(top);
        let all = |test: fn(u16) -> bool| {
            weights[kept.clone()]
                .iter()
                .all(|row| row.0.into_iter().fold(true, |all, weight| all & test(weight)))
        };
        let trim = |rows: Vec<AlignedRun>| {
            if kept.clone().count() == rows.len() { rows.into() } else { rows[kept.clone()].into() }
        };
        let opaque_middle = opaque_middle(&weights[kept.clone()]);
        let transparency = if all(|weight| weight == OPAQUE) {
            Transparency::Opaque
        } else if all(|weight| weight % OPAQUE == 0) {
            Transparency::Keyed
        } else {
            Transparency::Blended(trim(weights))
        };
        Column { top: top as i32, rows: trim(colors), transparency, opaque_middle }
    }
}

fn opaque_middle(weights: &[AlignedRun]) -> Range<u16> {
    let mut longest = 0..0;
    let mut start = 0;
    for (end, row) in (1..).zip(weights) {
        if row.0[QUARTER..3 * QUARTER] != [OPAQUE; 2 * QUARTER] {
            start = end;
        } else if end - start > longest.end - longest.start {
            longest = start..end;
        }
    }
    longest
}

/// Splits a run of RGBA into its RGB565 colours and its blend weights.
fn convert(run: &[[u8; 4]; RUN]) -> (AlignedRun, AlignedRun) {
    let mut colors = [0; RUN];
    let mut weights = [0; RUN];
    for (lane, pixel) in run.iter().enumerate() {
        let word = u32::from_le_bytes(*pixel);
        let paint = color::pack([word as u8, (word >> 8) as u8, (word >> 16) as u8]);
        let alpha = (word >> 24) as u16;
        colors[lane] = if alpha == 0 { KEY } else { paint };
        weights[lane] = alpha + (alpha >> 7);
    }
    (AlignedRun(colors), AlignedRun(weights))
}

impl std::fmt::Debug for Sprite {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "Sprite({}x{})", self.width, self.height)
    }
}
