//! The blitter: whole runs of 32 pixels with no branch inside, which the compiler turns into vector code.
//! That is fragile (a closure here became a call for each row), so run the drawing benchmark after any change.

use super::color::{self, KEY, OPAQUE};
use super::sprite::{Column, QUARTER, Transparency};
use super::{BlendMode, Brush, RUN, Run, Sprite, Surface};
use crate::math::Point;
use std::slice::ChunksExactMut;

#[cfg_attr(vectors = "512", multiversion::multiversion(targets("x86_64+avx512bw+avx512vl", "x86_64+avx2")))]
#[cfg_attr(vectors = "256", multiversion::multiversion(targets("x86_64+avx2")))]
pub(super) fn blit(surface: &mut Surface, sprite: &Sprite, x: i32, y: i32) {
    #[cfg(not(vectors = "128"))]
    let has_wide_vectors = multiversion::target::target_cfg_f!(target_feature = "avx2");
    #[cfg(vectors = "128")]
    let has_wide_vectors = false;
    for index in 0..=sprite.rest.len() {
        let Some((column, first, rows)) = clip(surface, sprite, index, x, y) else { continue };
        if !has_wide_vectors && matches!(column.transparency, Transparency::Keyed) {
            keyed_in_quarters(rows, column, first);
            continue;
        }
        let rows = rows.zip(&column.rows[first..]);
        match &column.transparency {
            Transparency::Opaque => {
                for (under, source) in rows {
                    *run(under) = source.0;
                }
            }
            Transparency::Keyed => {
                for (under, source) in rows {
                    keyed(run(under), &source.0, &source.0);
                }
            }
            Transparency::Blended(weights) => {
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
        if self.is_recording() {
            return self.record_sprite(sprite, Point::new(x, y), Brush::Stencil(color));
        }
        stencil(self, sprite, x, y, color);
    }

    /// As [`Surface::stencil`], but a pixel that is partly transparent stays so.
    pub(crate) fn paint(&mut self, sprite: &Sprite, x: i32, y: i32, color: u16) {
        if self.is_recording() {
            return self.record_sprite(sprite, Point::new(x, y), Brush::Stencil(color));
        }
        for index in 0..=sprite.rest.len() {
            let Some((column, first, rows)) = clip(self, sprite, index, x, y) else { continue };
            for (row, under) in (first..).zip(rows) {
                match &column.transparency {
                    Transparency::Blended(weights) => blended(run(under), &[color; RUN], &weights[row].0),
                    _ => keyed(run(under), &column.rows[row].0, &[color; RUN]),
                }
            }
        }
    }

    /// Draws a sprite in a blend mode. Any but the normal one goes a pixel at a time.
    #[inline]
    pub(crate) fn blit_in(&mut self, mode: BlendMode, sprite: &Sprite, x: i32, y: i32) {
        match mode {
            BlendMode::Normal => self.blit(sprite, x, y),
            _ if self.is_recording() => {
                self.record_sprite(sprite, Point::new(x, y), Brush::Mixed(mode as u8))
            }
            _ => mix(self, mode, sprite, x, y, 0),
        }
    }

    /// Brightens a sprite that has just been drawn, by adding it to itself. Its outline stays dark, and what is partly
    /// transparent, such as a halo, is left alone.
    pub(crate) fn glow(&mut self, sprite: &Sprite, x: i32, y: i32) {
        if self.is_recording() {
            return self.blit_in(BlendMode::Add, sprite, x, y);
        }
        mix(self, BlendMode::Add, sprite, x, y, OPAQUE);
    }
}

#[cfg_attr(vectors = "512", multiversion::multiversion(targets("x86_64+avx512bw+avx512vl", "x86_64+avx2")))]
#[cfg_attr(vectors = "256", multiversion::multiversion(targets("x86_64+avx2")))]
fn stencil(surface: &mut Surface, sprite: &Sprite, x: i32, y: i32, color: u16) {
    const HALF: usize = RUN / 2;
    for index in 0..=sprite.rest.len() {
        let Some((column, first, rows)) = clip(surface, sprite, index, x, y) else { continue };
        let rows = rows.zip(&column.rows[first..]);
        // Most stencils are letters, which fit in half a run.
        if sprite.width() as usize <= HALF {
            for (under, shape) in rows {
                keyed(&mut run(under).as_chunks_mut().0[0], &shape.0.as_chunks().0[0], &[color; HALF]);
            }
        } else {
            for (under, shape) in rows {
                keyed(run(under), &shape.0, &[color; RUN]);
            }
        }
    }
}

/// Pixels that are fainter than `least_weight` are skipped.
#[inline(never)]
fn mix(surface: &mut Surface, mode: BlendMode, sprite: &Sprite, x: i32, y: i32, least_weight: u16) {
    let blend_table = mode.blend_table();
    for index in 0..=sprite.rest.len() {
        let Some((column, first, rows)) = clip(surface, sprite, index, x, y) else { continue };
        for (row, under) in (first..).zip(rows) {
            let weights = match &column.transparency {
                Transparency::Blended(weights) => &weights[row].0,
                _ => &[OPAQUE; RUN],
            };
            for ((under, &source), &weight) in under.iter_mut().zip(&column.rows[row].0).zip(weights) {
                if source != KEY && weight >= least_weight {
                    *under = blend_table.mix(source, *under, weight);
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
    let left = i64::from(x) + (index * RUN) as i64;
    let top = i64::from(y) + i64::from(column.top);
    let from = top.max(0);
    let to = i64::from(surface.height()).min(top + column.rows.len() as i64);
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
fn keyed<const LANES: usize>(under: &mut [u16; LANES], shape: &[u16; LANES], paint: &[u16; LANES]) {
    // This uses masks and not `if`, because a conditional store would not be vectorised.
    let mut result = *under;
    for lane in 0..LANES {
        let keep = 0u16.wrapping_sub(u16::from(shape[lane] == KEY));
        result[lane] = result[lane] & keep | paint[lane] & !keep;
    }
    *under = result;
}

/// Blits a keyed column by quarters of a run. Within [`Column::opaque_middle`], the two middle quarters need no masks.
#[inline(always)]
fn keyed_in_quarters(mut rows: ChunksExactMut<u16>, column: &Column, first: usize) {
    let [start, end] =
        [column.opaque_middle.start, column.opaque_middle.end].map(|row| usize::from(row).max(first));
    for source in &column.rows[first..start] {
        let Some(under) = rows.next() else { return };
        keyed(run(under), &source.0, &source.0);
    }
    for source in &column.rows[start..end] {
        let Some(under) = rows.next() else { return };
        let under = run(under).as_chunks_mut::<QUARTER>().0;
        let source = source.0.as_chunks().0;
        keyed(&mut under[0], &source[0], &source[0]);
        under[1] = source[1];
        under[2] = source[2];
        keyed(&mut under[3], &source[3], &source[3]);
    }
    for source in &column.rows[end..] {
        let Some(under) = rows.next() else { return };
        keyed(run(under), &source.0, &source.0);
    }
}

#[inline(always)]
fn blended(under: &mut Run, source: &Run, weights: &Run) {
    let mut result = *under;
    for lane in 0..RUN {
        result[lane] = color::blend(source[lane], result[lane], weights[lane]);
    }
    *under = result;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Rng;

    #[test]
    fn a_stencil_of_any_width_equals_a_blit_in_its_colour() {
        let mut rng = Rng::new(1);
        for width in 1..70 {
            let pixels: Vec<[u8; 4]> = (0..width * 5).map(|_| [255 * rng.below(2) as u8; 4]).collect();
            let sprite = Sprite::from_rgba(width, 5, pixels.as_flattened()).unwrap();
            let x = rng.below(40) as i32 - 10;
            let y = rng.below(8) as i32 - 3;
            let mut stencilled = Surface::new(50, 6);
            let mut blitted = Surface::new(50, 6);
            stencilled.stencil(&sprite, x, y, color::WHITE);
            blitted.blit(&sprite, x, y);
            assert_eq!(stencilled, blitted);
        }
    }

    /// On a processor with AVX2, no other test runs `keyed_in_quarters`.
    #[test]
    fn a_blit_in_quarters_equals_one_in_whole_runs() {
        let mut rng = Rng::new(1);
        let mut opaque_middles = 0;
        for _ in 0..300 {
            let height = 1 + rng.below(24);
            let holes = 2 << rng.below(7);
            let pixels: Vec<[u8; 4]> = (0..RUN as u32 * height)
                .map(|_| [rng.below(256) as u8, 9, 200, if rng.below(holes) == 0 { 0 } else { 255 }])
                .collect();
            let sprite = Sprite::from_rgba(RUN as u32, height, pixels.as_flattened()).unwrap();
            let x = rng.below(80) as i32 - 36;
            let y = rng.below(44) as i32 - 26;
            let mut whole = Surface::new(40, 16);
            whole.clear([10, 200, 30]);
            let mut quartered = whole.clone();
            if let Some((column, first, rows)) = clip(&mut whole, &sprite, 0, x, y) {
                for (under, source) in rows.zip(&column.rows[first..]) {
                    keyed(run(under), &source.0, &source.0);
                }
            }
            if let Some((column, first, rows)) = clip(&mut quartered, &sprite, 0, x, y) {
                opaque_middles += usize::from(!column.opaque_middle.is_empty());
                keyed_in_quarters(rows, column, first);
            }
            assert_eq!(quartered, whole);
        }
        assert!(opaque_middles > 50);
    }
}
