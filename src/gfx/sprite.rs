//! Art made ready for the blitter: cut into columns 32 pixels wide, with empty rows trimmed.

use super::color::{self, KEY, OPAQUE};
use super::{RUN, Run};
use crate::error::{Error, Result};
use crate::limits;

/// A picture in RGB565, ready to [blit](crate::Surface::blit).
#[derive(Clone)]
pub struct Sprite {
    width: u32,
    height: u32,
    /// Kept apart so that the usual sprite, one column wide, costs no extra pointer chase.
    pub(super) first: Column,
    pub(super) rest: Vec<Column>,
}

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row(pub Run);

#[derive(Clone, Default)]
pub(super) struct Column {
    /// Empty rows above the first one kept.
    pub top: i32,
    pub rows: Box<[Row]>,
    pub cover: Cover,
}

#[derive(Clone, Default)]
pub(super) enum Cover {
    Opaque,
    #[default]
    Keyed,
    /// A weight for each pixel.
    Blended(Box<[Row]>),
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
        let mut columns = (0..width)
            .step_by(RUN)
            .map(|left| Column::cut(left..width.min(left + RUN as u32), height, &pixel));
        Sprite { width, height, first: columns.next().unwrap_or_default(), rest: columns.collect() }
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.height
    }
}

impl Column {
    fn cut(columns: std::ops::Range<u32>, height: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Column {
        let mut colors = vec![Row([KEY; RUN]); height as usize];
        let mut weights = vec![Row([0; RUN]); height as usize];
        for (y, (colors, weights)) in colors.iter_mut().zip(&mut weights).enumerate() {
            for (lane, x) in columns.clone().enumerate() {
                let [r, g, b, alpha] = pixel(x, y as u32);
                if alpha > 0 {
                    colors.0[lane] = color::pack([r, g, b]);
                    weights.0[lane] = u16::from(alpha) + u16::from(alpha >> 7);
                }
            }
        }
        let shows = |row: &Row| row.0 != [0; RUN];
        let Some(top) = weights.iter().position(shows) else { return Column::default() };
        let kept = top..=weights.iter().rposition(shows).unwrap_or(top);
        let all = |test: fn(u16) -> bool| weights[kept.clone()].iter().all(|row| row.0.into_iter().all(test));
        let cover = if all(|weight| weight == OPAQUE) {
            Cover::Opaque
        } else if all(|weight| weight % OPAQUE == 0) {
            Cover::Keyed
        } else {
            Cover::Blended(weights[kept.clone()].into())
        };
        Column { top: top as i32, rows: colors[kept].into(), cover }
    }
}

impl std::fmt::Debug for Sprite {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "Sprite({}x{})", self.width, self.height)
    }
}
