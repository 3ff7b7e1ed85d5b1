//! The blitter: whole runs of 32 pixels with no branch inside, which the compiler turns into vector code.
//! That is fragile (a closure here became a call for each row), so run the drawing benchmark after any change.

use super::color::{self, KEY, OPAQUE};
use super::sprite::{Column, Cover};
use super::{Mode, RUN, Run, Sprite, Surface};
use std::slice::ChunksExactMut;

#[cfg_attr(vectors = "512", multiversion::multiversion(targets("x86_64+avx512bw+avx512vl", "x86_64+avx2")))]
#[cfg_attr(vectors = "256", multiversion::multiversion(targets("x86_64+avx2")))]
pub(super) fn blit(surface: &mut Surface, sprite: &Sprite, x: i32, y: i32) {
    for index in 0..=sprite.rest.len() {
        let Some((column, first, rows)) = clip(surface, sprite, index, x, y) else { continue };
        let rows = rows.zip(&column.rows[first..]);
        match &column.cover {
            Cover::Opaque => {
                for (under, source) in rows {
                    *run(under) = source.0;
                }
            }
            Cover::Keyed => {
                for (under, source) in rows {
                    keyed(run(under), &source.0, &source.0);
                }
            }
            Cover::Blended(weights) => {
                for ((under, source), weights) in rows.zip(&weights[first..]) {
                    blended(run(under), &source.0, &weights.0);
                }
            }
        }
    }
}

impl Surface {
    /// Draws a sprite's shape in one colour: a flash, or a letter.
    pub(crate) fn stencil(&mut self, sprite: &Sprite, x: i32, y: i32, color: u16) {
        for index in 0..=sprite.rest.len() {
            let Some((column, first, rows)) = clip(self, sprite, index, x, y) else { continue };
            for (under, shape) in rows.zip(&column.rows[first..]) {
                keyed(run(under), &shape.0, &[color; RUN]);
            }
        }
    }

    /// As [`Surface::stencil`], but a pixel that is partly transparent stays so.
    pub(crate) fn paint(&mut self, sprite: &Sprite, x: i32, y: i32, color: u16) {
        for index in 0..=sprite.rest.len() {
            let Some((column, first, rows)) = clip(self, sprite, index, x, y) else { continue };
            for (row, under) in (first..).zip(rows) {
                match &column.cover {
                    Cover::Blended(weights) => blended(run(under), &[color; RUN], &weights[row].0),
                    _ => keyed(run(under), &column.rows[row].0, &[color; RUN]),
                }
            }
        }
    }

    /// Draws a sprite in a blend mode. Any but the normal one goes a pixel at a time.
    #[inline]
    pub(crate) fn blit_in(&mut self, mode: Mode, sprite: &Sprite, x: i32, y: i32) {
        if mode == Mode::Normal { blit(self, sprite, x, y) } else { mix(self, mode, sprite, x, y) }
    }
}

#[inline(never)]
fn mix(surface: &mut Surface, mode: Mode, sprite: &Sprite, x: i32, y: i32) {
    let mixer = mode.mixer();
    for index in 0..=sprite.rest.len() {
        let Some((column, first, rows)) = clip(surface, sprite, index, x, y) else { continue };
        for (row, under) in (first..).zip(rows) {
            let weights = match &column.cover {
                Cover::Blended(weights) => &weights[row].0,
                _ => &[OPAQUE; RUN],
            };
            for ((under, &source), &weight) in under.iter_mut().zip(&column.rows[row].0).zip(weights) {
                if source != KEY {
                    *under = mixer.mix(source, *under, weight);
                }
            }
        }
    }
}

/// Clips one column of a sprite. Gives the column, the first of its rows that shows, and the surface's rows under that.
#[inline(always)]
fn clip<'a>(
    surface: &'a mut Surface,
    sprite: &'a Sprite,
    index: usize,
    x: i32,
    y: i32,
) -> Option<(&'a Column, usize, ChunksExactMut<'a, u16>)> {
    let column = if index == 0 { &sprite.first } else { &sprite.rest[index - 1] };
    let (left, top) = (i64::from(x) + (index * RUN) as i64, i64::from(y) + i64::from(column.top));
    let (from, to) = (top.max(0), i64::from(surface.height()).min(top + column.rows.len() as i64));
    if left <= -(RUN as i64) || left >= surface.width().into() || from >= to {
        return None;
    }
    let stride = surface.stride;
    let under = &mut surface.pixels[from as usize * stride + (left + RUN as i64) as usize..]
        [..(to - from) as usize * stride];
    Some((column, (from - top) as usize, under.chunks_exact_mut(stride)))
}

#[inline(always)]
fn run(row: &mut [u16]) -> &mut Run {
    row.first_chunk_mut().expect("a stride holds a run")
}

#[inline(always)]
fn keyed(under: &mut Run, shape: &Run, paint: &Run) {
    // Masks, not `if`: a conditional store would stay scalar.
    let mut result = *under;
    for lane in 0..RUN {
        let keep = 0u16.wrapping_sub(u16::from(shape[lane] == KEY));
        result[lane] = result[lane] & keep | paint[lane] & !keep;
    }
    *under = result;
}

#[inline(always)]
fn blended(under: &mut Run, source: &Run, weights: &Run) {
    let mut result = *under;
    for lane in 0..RUN {
        result[lane] = color::blend(source[lane], result[lane], weights[lane]);
    }
    *under = result;
}
