//! Says where two pictures differ, and draws it so that even one pixel is easy to find.

use crate::math::{Point, Rect};
use image::{Rgba, RgbaImage};

const CHANGED: Rgba<u8> = Rgba([255, 0, 64, 255]);
const MARK: Rgba<u8> = Rgba([255, 230, 0, 255]);
/// Each square of this size that holds a change lies inside a frame.
const SQUARE: i32 = 16;

pub fn compare(expected: &RgbaImage, actual: &RgbaImage) -> (String, RgbaImage) {
    let (width, height) = (expected.width().max(actual.width()), expected.height().max(actual.height()));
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

    let near =
        changed.iter().flat_map(|pixel| pixel.grown(SQUARE / 4).tiles(Point::new(SQUARE, SQUARE)).tiles());
    let squares: std::collections::BTreeSet<(i32, i32)> = near.map(|square| (square.x, square.y)).collect();
    let inside = |x: i32, y: i32| squares.contains(&(x.div_euclid(SQUARE), y.div_euclid(SQUARE)));
    let middle = Point::new((around.min.x + around.max.x) / 2, (around.min.y + around.max.y) / 2);
    for (x, y, pixel) in diff.enumerate_pixels_mut().filter(|(.., pixel)| **pixel != CHANGED) {
        let (x, y) = (x as i32, y as i32);
        let on_frame =
            inside(x, y) && [(-2, 0), (2, 0), (0, -2), (0, 2)].iter().any(|(dx, dy)| !inside(x + dx, y + dy));
        // Cross-hairs lead the eye to a change that is small.
        let on_hair = squares.len() <= 9 && (x == middle.x || y == middle.y) && !inside(x, y);
        if on_frame || on_hair {
            *pixel = MARK;
        }
    }

    let cause = match changed[..] {
        _ if expected.dimensions() != actual.dimensions() => {
            format!(
                "the baseline is {}x{}, and the frame {}x{}",
                expected.width(),
                expected.height(),
                actual.width(),
                actual.height()
            )
        }
        [only] => format!("1 pixel differs, at {},{}", only.min.x, only.min.y),
        _ => format!(
            "{} pixels differ, from {},{} to {},{}",
            changed.len(),
            around.min.x,
            around.min.y,
            around.max.x - 1,
            around.max.y - 1
        ),
    };
    (cause, diff)
}
