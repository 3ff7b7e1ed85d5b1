//! How large a figure is drawn, and where its feet are.

use crate::error::{Error, Result};
use crate::gfx::Sprite;
use crate::import::picture;
use crate::math::{Point, Rect};
use image::RgbaImage;
use serde::Deserialize;

/// A magnification, in 720ths, so that halves, thirds and so on are exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "f64")]
pub struct Scale(u32);

const PARTS: u32 = 720;

impl TryFrom<f64> for Scale {
    type Error = Error;
    fn try_from(number: f64) -> Result<Scale> {
        if !(1.0 / 64.0..=16.0).contains(&number) {
            return Err(Error::new(format!("`scale` cannot be {number}"))
                .help("use a number up to 16, such as 2, or a fraction, such as 0.5"));
        }
        Ok(Scale((number * f64::from(PARTS)).round() as u32))
    }
}

impl std::fmt::Display for Scale {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{}", (f64::from(self.0) * 1e4 / f64::from(PARTS)).round() / 1e4)
    }
}

impl Scale {
    pub const ONE: Scale = Scale(PARTS);

    pub fn ratio(up: u32, down: u32) -> Scale {
        Scale((PARTS * up / down).max(PARTS / 60))
    }

    /// Gives the scale of the standard layouts, which depends only on the cell's width.
    pub fn of_cell(cell: Point) -> Scale {
        Scale::ratio(if cell.x < 32 { 2 } else { 1 }, 1)
    }

    pub fn of(self, length: i32) -> i32 {
        ((i64::from(length) * i64::from(self.0) + i64::from(PARTS / 2)).div_euclid(PARTS.into())) as i32
    }

    /// The size of the sprite that a picture of this size makes.
    pub fn of_size(self, size: Point) -> Point {
        Point::new(self.of(size.x).max(1), self.of(size.y).max(1))
    }

    /// The length that [`Scale::of`] would make this long.
    #[cfg(any(feature = "cli", feature = "page"))]
    pub fn back(self, length: i32) -> i32 {
        (i64::from(length) * i64::from(PARTS)).div_euclid(self.0.into()) as i32
    }

    /// Enlarged pixels stay square and sharp. Shrunk ones take the mean of those that they stand for.
    pub fn sprite(self, image: &RgbaImage) -> Sprite {
        if self.0.is_multiple_of(PARTS) {
            return picture::sprite(image, 0, image.width(), self.0 / PARTS);
        }
        let [width, height] = <[i32; 2]>::from(self.of_size(super::size_of(image))).map(|side| side as u32);
        let sources = |at: u32, length: u32| {
            let first = (at * PARTS / self.0).min(length - 1);
            first..((at + 1) * PARTS / self.0).clamp(first + 1, length)
        };
        Sprite::from_fn(width, height, |x, y| {
            picture::mean(image, sources(x, image.width()), sources(y, image.height()))
        })
    }
}

/// The box round the pixels with at least this alpha.
pub fn bounds(image: &RgbaImage, least_alpha: u8) -> Option<Rect> {
    bounds_within(image, Rect::new(0, 0, image.width() as i32, image.height() as i32), least_alpha)
}

/// The same for one area of a picture.
pub fn bounds_within(image: &RgbaImage, area: Rect, least_alpha: u8) -> Option<Rect> {
    let shows = |pixel: &[u8; 4]| pixel[3] >= least_alpha;
    let spans = (area.min.y..area.max.y).filter_map(|y| {
        let start = y as usize * image.width() as usize + area.min.x as usize;
        let row = &image.as_chunks().0[start..][..area.size().x.max(0) as usize];
        let first = row.iter().position(shows)?;
        let last = row.iter().rposition(shows)?;
        Some(Rect::new(area.min.x + first as i32, y, (last + 1 - first) as i32, 1))
    });
    spans.reduce(Rect::union)
}

/// Crops a picture to what shows, and clears the colour of transparent pixels so that pictures can be compared.
pub fn trimmed(image: &RgbaImage) -> RgbaImage {
    let Rect { min, max } = bounds(image, 1).unwrap_or_default();
    RgbaImage::from_fn((max.x - min.x) as u32, (max.y - min.y) as u32, |x, y| {
        let pixel = *image.get_pixel(x + min.x as u32, y + min.y as u32);
        if pixel[3] == 0 { [0; 4].into() } else { pixel }
    })
}

/// Finds the box round a figure, without any soft shadow.
pub fn body(standing: [&RgbaImage; 4]) -> Option<Rect> {
    let all =
        |least_alpha| standing.iter().filter_map(|image| bounds(image, least_alpha)).reduce(Rect::union);
    all(128).or_else(|| all(1))
}

/// How many times pixel art was enlarged before it was saved.
fn enlargement(image: &RgbaImage, body: Rect) -> i32 {
    let pixel = |x: i32, y: i32| Some(image.get_pixel(x as u32, y as u32)).filter(|pixel| pixel[3] > 0);
    let mut across = Vec::new();
    let mut down = Vec::new();
    for y in body.min.y..body.max.y {
        for x in body.min.x..body.max.x {
            if x > body.min.x && pixel(x, y) != pixel(x - 1, y) {
                across.push(x);
            }
            if y > body.min.y && pixel(x, y) != pixel(x, y - 1) {
                down.push(y);
            }
        }
    }
    let in_step = |edges: &[i32], times: i32| edges.iter().all(|edge| (edge - edges[0]) % times == 0);
    // A figure of fewer pixels than this is a plain shape, and says nothing.
    let most = (body.size().y / 8).clamp(1, 16);
    (1..=most)
        .rev()
        .find(|&times| !down.is_empty() && in_step(&across, times) && in_step(&down, times))
        .unwrap_or(1)
}

/// The scale at which a figure is about as tall as a person, with its pixels whole.
pub fn scale(standing: [&RgbaImage; 4]) -> Scale {
    let Some(body) = body(standing) else { return Scale::ONE };
    let times = enlargement(standing[0], body) as u32;
    match body.size().y as u32 / times {
        0..=7 => Scale::ratio(4, times),
        8..=11 => Scale::ratio(3, times),
        12..=35 => Scale::ratio(2, times),
        36..=96 => Scale::ratio(1, times),
        height => Scale::ratio(1, times * height.div_ceil(72)),
    }
}

/// The column with half of a figure on each side, which a sword held out hardly moves.
fn middle_of_weight(image: &RgbaImage) -> Option<i32> {
    let shown = image.enumerate_pixels().filter(|(.., pixel)| pixel[3] >= 128);
    let mut columns: Vec<u32> = shown.map(|(x, ..)| x).collect();
    columns.sort_unstable();
    columns.get(columns.len() / 2).map(|&x| x as i32)
}

/// Where a figure's feet are, unless that is as good as the cell's bottom centre.
pub fn feet(standing: [&RgbaImage; 4], cell: Point, scale: Scale) -> Option<Point> {
    const NEAR: i32 = 4;
    let front = body([standing[0]; 4]);
    let body = body(standing)?;
    let front = front.unwrap_or(body);
    let middle = middle_of_weight(standing[0]).unwrap_or((front.min.x + front.max.x) / 2);
    let is_centred = scale.of((middle - cell.x / 2).abs()) <= NEAR + 2;
    if is_centred && scale.of(cell.y - body.max.y) <= NEAR {
        return None;
    }
    // The built-in people stand about two pixels clear of their tile's edge.
    let clearance = (2 * PARTS / scale.0) as i32;
    Some(Point::new(if is_centred { cell.x / 2 } else { middle }, cell.y.min(body.max.y + clearance)))
}

/// Whether a figure is neither too tall nor in the air, when it is drawn at this scale on its cell's bottom centre.
pub fn stands_well(standing: [&RgbaImage; 4], cell: Point, scale: Scale) -> bool {
    let fits = |body: Rect| scale.of(body.size().y) <= 128 && scale.of(cell.y - body.max.y) <= 12;
    // In the native cell, the artist has placed it by the template.
    cell == Point::new(32, 64) || body(standing).is_none_or(fits)
}
