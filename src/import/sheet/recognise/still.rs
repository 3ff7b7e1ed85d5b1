//! Finds one whole figure, to be shown when nothing else fits.

use super::super::description::{Description, Detection, Frame, Part};
use super::grid;
use super::pose::Pose;
use super::scraps;
use crate::math::{Dir, Point, Rect};
use image::RgbaImage;

pub fn still(image: &RgbaImage) -> Detection {
    let blobs = scraps::blobs(image);
    let size = grid::whole(image).size();
    let most = blobs.iter().map(|blob| blob.ink).max().unwrap_or(0);
    let large: Vec<Rect> = blobs.iter().filter(|blob| blob.ink * 3 >= most).map(|blob| blob.area).collect();
    let is_upright = |own: &&Rect| own.size().x <= own.size().y * 3 / 2 && own.size().y <= own.size().x * 3;
    let is_small = size.x <= 32 && size.y <= 2 * size.x && size.x < 2 * size.y;
    let mut cell = size;
    let mut part = Part::Whole;
    if let Some(&first) = large.iter().find(is_upright).or(large.first()).filter(|_| !is_small) {
        let figures = Pose::new(image, first, 1 + first.size().x.max(first.size().y) / 128).figures();
        if large.len() > 1 || figures > 1 {
            cell = Point::new(first.size().x / figures, first.size().y);
            let area = Rect { min: first.min, max: first.min + cell };
            part = Part::Area { area, at: Point::ZERO, turn: 0 };
        }
    }
    let mut description = Description::of_cell(cell);
    description.set("idle", Dir::South, [Frame { part, ..Frame::default() }]);
    let doubt = "no walk was found in it, so one figure is shown still, as a guess";
    let doubts = Vec::from_iter((!is_small || large.len() > 1).then(|| doubt.to_owned()));
    Detection { layout: "still", description, characters: 1, doubts, ..Detection::default() }
}
