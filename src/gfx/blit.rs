//! The blitter: whole runs of 32 pixels with no branch inside, which the compiler turns into vector code.
//! That is fragile, so run the drawing benchmark after any change here.

use super::color::{self, KEY};
use super::sprite::{Column, Cover};
use super::{RUN, Run, Sprite, Surface};

#[cfg_attr(not(no_avx2), multiversion::multiversion(targets("x86_64+avx2")))]
pub(super) fn blit(surface: &mut Surface, sprite: &Sprite, x: i32, y: i32) {
    each_column(surface, sprite, x, y, |rows, column, first| {
        let sources = &column.rows[first..];
        match &column.cover {
            Cover::Opaque => rows.zip(sources).for_each(|(under, source)| *under = source.0),
            Cover::Keyed => rows.zip(sources).for_each(|(under, source)| keyed(under, &source.0, &source.0)),
            Cover::Blended(weights) => {
                for (under, (source, weight)) in rows.zip(sources.iter().zip(&weights[first..])) {
                    blended(under, &source.0, &weight.0);
                }
            }
        }
    });
}

impl Surface {
    /// Draws a sprite's shape in one colour: a flash, or a letter.
    pub(crate) fn stencil(&mut self, sprite: &Sprite, x: i32, y: i32, color: u16) {
        each_column(self, sprite, x, y, |rows, column, first| {
            rows.zip(&column.rows[first..]).for_each(|(under, shape)| keyed(under, &shape.0, &[color; RUN]));
        });
    }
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

/// The runs of a surface that lie under one column, from the top down.
struct Rows<'a>(std::slice::ChunksExactMut<'a, u16>);

impl<'a> Rows<'a> {
    #[inline(always)]
    fn zip<I: IntoIterator>(self, sources: I) -> impl Iterator<Item = (&'a mut Run, I::Item)> {
        self.0
            .zip(sources)
            .map(|(row, source)| (row.first_chunk_mut().expect("a stride holds a run"), source))
    }
}

/// Clips each column once, and hands `draw` the rows under it and the first of its own that shows.
#[inline(always)]
fn each_column(surface: &mut Surface, sprite: &Sprite, x: i32, y: i32, draw: impl Fn(Rows, &Column, usize)) {
    let (width, height, stride) = (i64::from(surface.width()), i64::from(surface.height()), surface.stride);
    let mut left = i64::from(x);
    let mut column = &sprite.first;
    let mut rest = sprite.rest.iter();
    while left < width {
        let top = i64::from(y) + i64::from(column.top);
        let (from, to) = (top.max(0), height.min(top + column.rows.len() as i64));
        if left > -(RUN as i64) && from < to {
            let start = from as usize * stride + (left + RUN as i64) as usize;
            let under = &mut surface.pixels[start..][..(to - from) as usize * stride];
            draw(Rows(under.chunks_exact_mut(stride)), column, (from - top) as usize);
        }
        let Some(next) = rest.next() else { break };
        (column, left) = (next, left + RUN as i64);
    }
}
