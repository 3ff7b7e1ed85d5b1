//! Rectangles, lines and rings, all clipped, for panels, fades and overlays.

use super::color::{self, OPAQUE};
use super::{RUN, Surface};
use crate::math::{Point, Rect};

impl Surface {
    pub(crate) fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width() as i32, self.height() as i32)
    }

    pub(crate) fn fill(&mut self, rect: Rect, color: u16) {
        self.shade(rect, color, OPAQUE);
    }

    /// Blends a colour over a rectangle, at a weight from 0 to [`OPAQUE`].
    pub(crate) fn shade(&mut self, rect: Rect, color: u16, weight: u16) {
        if self.is_recording() {
            return self.record_area(rect, u64::from(color) << 16 | u64::from(weight), weight == OPAQUE);
        }
        let size = self.bounds().max;
        let left = rect.min.x.clamp(0, size.x);
        let columns = left as usize..rect.max.x.clamp(left, size.x) as usize;
        for y in rect.min.y.max(0)..rect.max.y.min(size.y) {
            let row = &mut self.row_mut(y as u32)[columns.clone()];
            if weight == OPAQUE {
                row.fill(color);
            } else {
                blend_over(row, color, weight);
            }
        }
    }

    /// Blends what `draw` puts in `rows` with what was there, at `weight`. `under` is a scratch buffer.
    pub(crate) fn with_opacity(
        &mut self,
        rows: std::ops::Range<i32>,
        weight: u16,
        under: &mut Vec<u16>,
        draw: impl FnOnce(&mut Surface),
    ) {
        let rows = rows.start.max(0) as u32..(rows.end.max(0) as u32).min(self.height());
        under.clear();
        for y in rows.clone() {
            under.extend_from_slice(self.row(y));
        }
        draw(self);
        let mut under = under.iter();
        for y in rows {
            for (pixel, under) in
                self.row_mut(y).iter_mut().zip(&mut under).filter(|(pixel, under)| **pixel != **under)
            {
                *pixel = color::blend(*pixel, *under, weight);
            }
        }
    }

    /// Copies another surface onto this one.
    #[cfg(any(feature = "cli", feature = "page"))]
    pub(crate) fn paste(&mut self, other: &Surface, at: Point) {
        let size = self.bounds().max;
        let own = other.bounds().shifted(at);
        let left = own.min.x.clamp(0, size.x);
        let right = own.max.x.clamp(0, size.x);
        for y in (own.min.y.max(0)..own.max.y.min(size.y)).filter(|_| left < right) {
            let row = &other.row((y - at.y) as u32)[(left - at.x) as usize..(right - at.x) as usize];
            self.row_mut(y as u32)[left as usize..right as usize].copy_from_slice(row);
        }
    }

    /// A copy with each pixel `zoom` times as wide and as tall.
    #[cfg(feature = "cli")]
    pub(crate) fn enlarged(&self, zoom: u32) -> Surface {
        let mut large = Surface::new(self.width() * zoom, self.height() * zoom);
        for y in 0..large.height() {
            for (run, &color) in large.row_mut(y).chunks_mut(zoom as usize).zip(self.row(y / zoom)) {
                run.fill(color);
            }
        }
        large
    }

    /// Covers this surface from one that repeats every `period` pixels, starting at its pixel `from`.
    /// The period is no less than this surface's width.
    pub(crate) fn paste_wrapped(&mut self, other: &Surface, period: Point, from: Point) {
        let left = from.x.rem_euclid(period.x) as usize;
        let mut source_y = from.y.rem_euclid(period.y);
        let before_seam = (period.x as usize - left).min(self.width() as usize);
        for y in 0..self.height() {
            let source = other.row(source_y as u32);
            let (head, tail) = self.row_mut(y).split_at_mut(before_seam);
            head.copy_from_slice(&source[left..][..head.len()]);
            tail.copy_from_slice(&source[..tail.len()]);
            source_y = if source_y + 1 == period.y { 0 } else { source_y + 1 };
        }
    }

    /// Moves all of the picture a little. The edges that it leaves keep what they had.
    pub(crate) fn nudge(&mut self, by: Point) {
        if self.is_recording() {
            return self.record_nudge(by);
        }
        let size = self.bounds().max;
        let width = size.x - by.x.abs();
        let height = size.y - by.y.abs();
        let start = |x: i32, y: i32| RUN + y as usize * self.stride + x as usize;
        for step in (0..height).filter(|_| width > 0) {
            // A row is moved before another lands on it.
            let y = if by.y > 0 { height - 1 - step } else { step - by.y };
            let from = start((-by.x).max(0), y);
            self.pixels.copy_within(from..from + width as usize, start(by.x.max(0), y + by.y));
        }
    }

    #[cfg(any(feature = "cli", feature = "page"))]
    pub(crate) fn line(&mut self, from: Point, to: Point, color: u16) {
        let way = to - from;
        let steps = way.x.abs().max(way.y.abs()).max(1);
        let part = |length: i32, step: i32| (i64::from(length) * i64::from(step) / i64::from(steps)) as i32;
        for step in 0..=steps {
            self.fill(Rect::new(from.x + part(way.x, step), from.y + part(way.y, step), 1, 1), color);
        }
    }

    #[cfg(any(feature = "cli", feature = "page"))]
    pub(crate) fn ring(&mut self, centre: Point, radius: i32, color: u16) {
        // One octant, mirrored eight ways.
        for a in 0..=radius * 3 / 4 {
            let b = (i64::from(radius).pow(2) - i64::from(a).pow(2)).isqrt() as i32;
            for (x, y) in [(a, b), (b, a), (-a, b), (-b, a), (a, -b), (b, -a), (-a, -b), (-b, -a)] {
                self.fill(Rect::new(centre.x + x, centre.y + y, 1, 1), color);
            }
        }
    }
}

#[cfg_attr(vectors = "512", multiversion::multiversion(targets("x86_64+avx512bw+avx512vl", "x86_64+avx2")))]
#[cfg_attr(vectors = "256", multiversion::multiversion(targets("x86_64+avx2")))]
fn blend_over(row: &mut [u16], color: u16, weight: u16) {
    for under in row {
        *under = color::blend(color, *under, weight);
    }
}
