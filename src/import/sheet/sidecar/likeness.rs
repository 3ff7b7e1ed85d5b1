//! Compares a frame with one of the walk, to tell whether it shows the same figure and where that stands in it.

use crate::import::sheet::fit;
use crate::import::sheet::pictures::size_of;
use crate::math::Point;
use image::RgbaImage;
use std::collections::HashSet;

/// Fainter pixels are shadows and glows.
pub const SOLID: u8 = 128;

/// A frame of the walk, which the frames of other files are cut and placed to match.
pub struct Model {
    pub image: RgbaImage,
    /// How many solid pixels its figure has, and the size of the box round them.
    pub mass: u32,
    pub body: Point,
}

impl Model {
    pub fn new(image: RgbaImage) -> Model {
        let mass = image.pixels().filter(|pixel| pixel[3] >= SOLID).count() as u32;
        Model { mass, body: fit::bounds(&image, SOLID).unwrap_or_default().size(), image }
    }

    /// Whether a picture has the colours of most of this figure. A shadow or a sword's trail alone has not.
    pub fn is_in(&self, picture: &RgbaImage) -> bool {
        let colours: HashSet<[u8; 4]> = picture.pixels().map(|pixel| pixel.0).collect();
        let shared = self.image.pixels().filter(|pixel| pixel[3] >= SOLID && colours.contains(&pixel.0));
        4 * shared.count() as u32 >= 3 * self.mass
    }

    /// How well a frame matches when this one's top left corner is laid on its point `corner`.
    fn agreement(&self, frame: &RgbaImage, corner: Point) -> u32 {
        let solid = self.image.enumerate_pixels().filter(|(.., pixel)| pixel[3] >= SOLID);
        let score = |(x, y, own): (u32, u32, &image::Rgba<u8>)| match frame
            .get_pixel_checked(x.wrapping_add_signed(corner.x), y.wrapping_add_signed(corner.y))
        {
            Some(other) if other == own => 4,
            Some(other) if other[3] >= SOLID => 1,
            _ => 0,
        };
        solid.map(score).sum()
    }

    /// Gives the point of a frame that answers to this one's bottom centre, if both are centred over the same ground.
    pub fn ground_in(&self, frame: &RgbaImage) -> Point {
        let size = size_of(frame);
        let gap =
            |image: &RgbaImage| fit::bounds(image, SOLID).map_or(0, |own| image.height() as i32 - own.max.y);
        let is_as_tall = frame.height() == self.image.height();
        Point::new(size.x / 2, if is_as_tall { size.y } else { size.y - gap(frame) + gap(&self.image) })
    }

    /// Gives the point of a frame that answers to this one's bottom centre, and how well the two then match.
    ///
    /// A larger cell is usually centred over the same ground. But its room may be on one side, and a sword may reach
    /// below the feet, so the edges and the middle are tried too.
    pub fn anchor_in(&self, frame: &RgbaImage) -> (Point, u32) {
        const STRIDE: i32 = 2;
        let size = size_of(&self.image);
        let spare = size_of(frame) - size;
        let mut usual = self.ground_in(frame) - Point::new(size.x / 2, size.y);
        // A stride lifts the feet a little, so a place that is nearly the cell's edge or its middle is that.
        let rows = [spare.y / 2, spare.y, 0];
        let nearest = rows.into_iter().min_by_key(|row| (row - usual.y).abs());
        usual.y = nearest.filter(|row| (row - usual.y).abs() <= STRIDE).unwrap_or(usual.y);
        let mut best = (usual, self.agreement(frame, usual));
        let to_beat = best.1 + best.1 / 8;
        for x in [usual.x, 0, spare.x] {
            for y in std::iter::once(usual.y).chain(rows) {
                let agreement = self.agreement(frame, Point::new(x, y));
                if agreement > best.1.max(to_beat) {
                    best = (Point::new(x, y), agreement);
                }
            }
        }
        (best.0 + Point::new(size.x / 2, size.y), best.1)
    }
}
