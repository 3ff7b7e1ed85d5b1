//! Says where two pictures differ, and draws it so that even one pixel is easy to find.

use crate::math::{Point, Rect, Tile, TileRect};
use image::{Rgba, RgbaImage};

const CHANGED: Rgba<u8> = Rgba([255, 0, 64, 255]);
const MARK: Rgba<u8> = Rgba([255, 230, 0, 255]);
/// Each square of this size that holds a change lies inside a frame.
const SQUARE: i32 = 16;
/// A change this near to a square counts as in it.
const NEAR: i32 = SQUARE / 4;
const FRAME_WIDTH: i32 = 2;

pub fn compare(expected: &RgbaImage, actual: &RgbaImage) -> (String, RgbaImage) {
    let width = expected.width().max(actual.width());
    let height = expected.height().max(actual.height());
    let mut diff = RgbaImage::new(width, height);
    let mut changes = ChangedPixels::within(Point::new(width as i32, height as i32));
    for (y, out) in diff.as_chunks_mut().0.chunks_exact_mut(width.max(1) as usize).enumerate() {
        let old = row(expected, y);
        let new = row(actual, y);
        for ((out, &old), &new) in out.iter_mut().zip(old).zip(new) {
            // Pixels are compared as 32-bit words, so that the compiler can vectorise the loop.
            let old = u32::from_le_bytes(old);
            let new = u32::from_le_bytes(new);
            let level = ((old & 255) + (old >> 8 & 255) + (old >> 16 & 255)) / 8;
            let grey = level | level << 8 | level << 16 | 255 << 24;
            *out = if old == new { grey } else { u32::from_le_bytes(CHANGED.0) }.to_le_bytes();
        }
        out[old.len().min(new.len())..].fill(CHANGED.0);
        if old != new {
            changes.add_row(y as i32, out);
        }
    }
    changes.mark(&mut diff);

    let Rect { min, max } = changes.around.unwrap_or_default();
    let cause = if expected.dimensions() != actual.dimensions() {
        let [old, new] = [expected, actual].map(|image| format!("{}x{}", image.width(), image.height()));
        format!("the baseline is {old}, and the frame {new}")
    } else if changes.count == 1 {
        format!("1 pixel differs, at {},{}", min.x, min.y)
    } else {
        format!("{} pixels differ, from {},{} to {},{}", changes.count, min.x, min.y, max.x - 1, max.y - 1)
    };
    (cause, diff)
}

/// The changed pixel of a diff that is halfway through them all, row by row.
pub fn middle_change(diff: &RgbaImage) -> Option<Point> {
    let changed = || diff.as_chunks().0.iter().enumerate().filter(|(_, pixel)| **pixel == CHANGED.0);
    let (index, _) = changed().nth(changed().count() / 2)?;
    let width = diff.width() as usize;
    Some(Point::new((index % width) as i32, (index / width) as i32))
}

/// One row of a picture's pixels. A row below the picture is empty.
fn row(image: &RgbaImage, y: usize) -> &[[u8; 4]] {
    let width = image.width() as usize;
    image.as_chunks().0.get(y * width..(y + 1) * width).unwrap_or_default()
}

struct ChangedPixels {
    count: usize,
    around: Option<Rect>,
    /// The squares of the picture, and those just outside it.
    grid: TileRect,
    is_framed: Vec<bool>,
}

impl ChangedPixels {
    fn within(size: Point) -> ChangedPixels {
        let grid = squares_near(Rect { min: Point::ZERO, max: size });
        ChangedPixels { count: 0, around: None, grid, is_framed: vec![false; grid.count()] }
    }

    fn add_row(&mut self, y: i32, row: &[[u8; 4]]) {
        let is_changed = |pixel: &[u8; 4]| *pixel == CHANGED.0;
        let mut x = 0;
        while let Some(gap) = row[x..].iter().position(is_changed) {
            // A stretch ends at a square with no change in it: a shorter gap leaves no square out.
            let left = x + gap;
            x = left + 1;
            while let Some(last) = row[x..row.len().min(x + SQUARE as usize)].iter().rposition(is_changed) {
                x += last + 1;
            }
            let stretch = Rect::new(left as i32, y, (x - left) as i32, 1);
            self.count += row[left..x].iter().filter(|pixel| is_changed(pixel)).count();
            self.around = Some(self.around.map_or(stretch, |around| around.union(stretch)));
            for square in squares_near(stretch).tiles() {
                if let Some(index) = self.grid.index(square) {
                    self.is_framed[index] = true;
                }
            }
        }
    }

    fn mark(&self, diff: &mut RgbaImage) {
        let is_framed = |square: Tile| self.grid.index(square).is_some_and(|index| self.is_framed[index]);
        let width = diff.width() as i32;
        let height = diff.height() as i32;
        let mut paint = |Rect { min, max }: Rect| {
            for y in min.y.max(0)..max.y.min(height) {
                for x in min.x.max(0)..max.x.min(width) {
                    let pixel = diff.get_pixel_mut(x as u32, y as u32);
                    if *pixel != CHANGED {
                        *pixel = MARK;
                    }
                }
            }
        };
        let Rect { min, max } = self.around.unwrap_or_default();
        let middle = Point::new((min.x + max.x) / 2, (min.y + max.y) / 2);
        // Cross-hairs lead the eye to a change that is small.
        let has_hairs = self.is_framed.iter().filter(|&&is_framed| is_framed).count() <= 9;
        for square in self.grid.tiles() {
            let x = square.x * SQUARE;
            let y = square.y * SQUARE;
            let far = SQUARE - FRAME_WIDTH;
            if is_framed(square) {
                for (way, edge) in [
                    (Tile::new(-1, 0), Rect::new(x, y, FRAME_WIDTH, SQUARE)),
                    (Tile::new(1, 0), Rect::new(x + far, y, FRAME_WIDTH, SQUARE)),
                    (Tile::new(0, -1), Rect::new(x, y, SQUARE, FRAME_WIDTH)),
                    (Tile::new(0, 1), Rect::new(x, y + far, SQUARE, FRAME_WIDTH)),
                ] {
                    if !is_framed(square + way) {
                        paint(edge);
                    }
                }
            } else if has_hairs {
                if middle.x / SQUARE == square.x {
                    paint(Rect::new(middle.x, y, 1, SQUARE));
                }
                if middle.y / SQUARE == square.y {
                    paint(Rect::new(x, middle.y, SQUARE, 1));
                }
            }
        }
    }
}

fn squares_near(rect: Rect) -> TileRect {
    rect.grown(NEAR).tiles(Point::new(SQUARE, SQUARE))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::Rng;

    /// A simple reference for [`compare`], which works a pixel at a time.
    fn plain(expected: &RgbaImage, actual: &RgbaImage) -> (usize, Rect, RgbaImage) {
        let width = expected.width().max(actual.width());
        let height = expected.height().max(actual.height());
        let mut diff = RgbaImage::from_fn(width, height, |x, y| {
            match (expected.get_pixel_checked(x, y), actual.get_pixel_checked(x, y)) {
                (Some(old), Some(new)) if old == new => {
                    let grey = (old.0[..3].iter().map(|&channel| u16::from(channel)).sum::<u16>() / 8) as u8;
                    Rgba([grey, grey, grey, 255])
                }
                _ => CHANGED,
            }
        });
        let changed = diff
            .enumerate_pixels()
            .filter(|(.., pixel)| **pixel == CHANGED)
            .map(|(x, y, _)| Rect::new(x as i32, y as i32, 1, 1));
        let changed: Vec<Rect> = changed.collect();
        let around = changed.iter().copied().reduce(Rect::union).unwrap_or_default();

        let near = changed
            .iter()
            .flat_map(|pixel| pixel.grown(SQUARE / 4).tiles(Point::new(SQUARE, SQUARE)).tiles());
        let squares: std::collections::BTreeSet<(i32, i32)> =
            near.map(|square| (square.x, square.y)).collect();
        let inside = |x: i32, y: i32| squares.contains(&(x.div_euclid(SQUARE), y.div_euclid(SQUARE)));
        let middle = Point::new((around.min.x + around.max.x) / 2, (around.min.y + around.max.y) / 2);
        for (x, y, pixel) in diff.enumerate_pixels_mut().filter(|(.., pixel)| **pixel != CHANGED) {
            let x = x as i32;
            let y = y as i32;
            let on_frame = inside(x, y)
                && [(-2, 0), (2, 0), (0, -2), (0, 2)].iter().any(|(dx, dy)| !inside(x + dx, y + dy));
            // Cross-hairs lead the eye to a change that is small.
            let on_hair = squares.len() <= 9 && (x == middle.x || y == middle.y) && !inside(x, y);
            if on_frame || on_hair {
                *pixel = MARK;
            }
        }

        (changed.len(), around, diff)
    }

    #[test]
    fn the_diff_is_the_one_found_a_pixel_at_a_time() {
        let mut rng = Rng::new(1);
        for round in 0..200 {
            let width = 1 + rng.below(150);
            let height = 1 + rng.below(70);
            let old = RgbaImage::from_fn(width, height, |_, _| Rgba([(); 4].map(|()| rng.below(256) as u8)));
            let mut new = old.clone();
            for _ in 0..1 << rng.below(9) {
                let y = if round % 2 == 0 { height / 2 } else { rng.below(height) };
                new.get_pixel_mut(rng.below(width), y)[rng.below(4) as usize] ^= 1 + rng.below(255) as u8;
            }
            if round % 5 == 0 {
                let width = 1 + rng.below(150);
                let height = 1 + rng.below(70);
                new = RgbaImage::from_fn(width, height, |x, y| *new.get_pixel_checked(x, y).unwrap_or(&MARK));
            }
            let (cause, diff) = compare(&old, &new);
            let (count, Rect { min, max }, expected) = plain(&old, &new);
            assert!(diff == expected, "round {round}");
            if old.dimensions() == new.dimensions() && count > 1 {
                let right = max.x - 1;
                let bottom = max.y - 1;
                assert_eq!(
                    cause,
                    format!("{count} pixels differ, from {},{} to {right},{bottom}", min.x, min.y)
                );
            }
        }
    }
}
