//! Finds one whole figure, to be shown when nothing else fits.

use super::super::description::{Description, Detection, Frame, Part};
use super::grid;
use super::pose::Pose;
use crate::math::{Dir, Point, Rect};
use image::RgbaImage;

/// The box round each blob of joined pixels, and how many it has, in reading order.
fn blobs(image: &RgbaImage) -> Vec<(Rect, usize)> {
    let size = grid::whole(image).size();
    let mut open: Vec<bool> = image.pixels().map(|pixel| grid::shows(&pixel.0)).collect();
    let mut blobs = Vec::new();
    let mut waiting = Vec::new();
    for first in 0..open.len() {
        if !std::mem::take(&mut open[first]) {
            continue;
        }
        let start = Point::new(first as i32 % size.x, first as i32 / size.x);
        let mut area = Rect::new(start.x, start.y, 1, 1);
        let mut count = 0;
        waiting.push(start);
        while let Some(at) = waiting.pop() {
            area = area.union(Rect::new(at.x, at.y, 1, 1));
            count += 1;
            for y in (at.y - 1).max(0)..(at.y + 2).min(size.y) {
                for x in (at.x - 1).max(0)..(at.x + 2).min(size.x) {
                    if std::mem::take(&mut open[(y * size.x + x) as usize]) {
                        waiting.push(Point::new(x, y));
                    }
                }
            }
        }
        blobs.push((area, count));
    }
    blobs
}

pub fn still(image: &RgbaImage) -> Detection {
    let blobs = blobs(image);
    let size = grid::whole(image).size();
    let most = blobs.iter().map(|(_, count)| *count).max().unwrap_or(0);
    let large: Vec<Rect> =
        blobs.iter().filter(|(_, count)| count * 3 >= most).map(|(area, _)| *area).collect();
    let is_upright =
        |area: &&Rect| area.size().x <= area.size().y * 3 / 2 && area.size().y <= area.size().x * 3;
    let is_small = size.x <= 32 && size.y <= 2 * size.x && size.x < 2 * size.y;
    let mut cell = size;
    let mut part = Part::Whole;
    if let Some(&first) = large.iter().find(is_upright).or(large.first()).filter(|_| !is_small) {
        let figures = Pose::new(image, first, 1 + first.size().x.max(first.size().y) / 128).figures();
        if large.len() > 1 || figures > 1 {
            cell = Point::new(first.size().x / figures, first.size().y);
            part = Part::Area {
                area: Rect::new(first.min.x, first.min.y, cell.x, cell.y),
                at: Point::ZERO,
                turn: 0,
            };
        }
    }
    let mut description = Description::of_cell(cell);
    description.set("idle", Dir::South, [Frame { part, ..Frame::default() }]);
    let mut doubts = Vec::new();
    if !is_small || large.len() > 1 {
        doubts.push("no walk was found in it, so one figure is shown still, as a guess".to_owned());
    }
    Detection { layout: "still", description, characters: 1, doubts }
}
