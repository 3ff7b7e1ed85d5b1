//! Counts the frames along a picture whose cells may be wider than the walk's, as an attack's often are.

use super::likeness::{Model, SOLID};
use image::RgbaImage;

/// Costs are out of this.
const WHOLE: u32 = 1000;
/// The cost of cells that each hold more than one figure.
const CROWDED: u32 = 600;
/// A count must beat the usual one by this much, and cut its figures by less.
const CLEAR: u32 = 150;
const MOST_FRAMES: u32 = 128;

/// One row of frames, or one column, summed across.
pub struct Line {
    /// The solid pixels before each place along it.
    masses: Vec<u32>,
    /// At each place, the solid pixels that are joined to others just before it.
    joins: Vec<u32>,
}

impl Line {
    /// `is_solid` takes a place along the line, and one across it.
    fn new(length: u32, across: std::ops::Range<u32>, is_solid: impl Fn(u32, u32) -> bool) -> Line {
        let mut line = Line { masses: vec![0], joins: Vec::new() };
        for along in 0..length {
            let solid = || across.clone().filter(|&own| is_solid(along, own));
            line.masses.push(line.masses[along as usize] + solid().count() as u32);
            line.joins.push(solid().filter(|&own| along > 0 && is_solid(along - 1, own)).count() as u32);
        }
        line
    }

    pub fn row(image: &RgbaImage, rows: std::ops::Range<u32>) -> Line {
        Line::new(image.width(), rows, |x, y| image.get_pixel(x, y)[3] >= SOLID)
    }

    pub fn column(image: &RgbaImage, columns: std::ops::Range<u32>) -> Line {
        Line::new(image.height(), columns, |y, x| image.get_pixel(x, y)[3] >= SOLID)
    }

    fn length(&self) -> u32 {
        self.joins.len() as u32
    }

    /// How much of a figure the edges of `count` cells cut through, on average.
    pub fn cut(&self, count: u32, model: &Model) -> u32 {
        let joins = self.joins.iter().step_by((self.length() / count) as usize).map(|&own| u64::from(own));
        let across = model.body.x.max(model.body.y).max(1) as u64;
        (joins.sum::<u64>() * u64::from(WHOLE) / across / u64::from(count.max(2) - 1)) as u32
    }

    /// How far `count` cells are from holding one whole figure each. The last may be empty.
    fn cost(&self, count: u32, model: &Model) -> u32 {
        let side = (self.length() / count) as usize;
        let mut masses: Vec<u32> = (0..count as usize)
            .map(|cell| self.masses[(cell + 1) * side] - self.masses[cell * side])
            .collect();
        while masses.len() > 1 && masses.last() == Some(&0) {
            masses.pop();
        }
        let lack = |&mass: &u32| match mass {
            0 => WHOLE,
            _ if 5 * mass < 2 * model.mass => WHOLE / 2,
            _ => 0,
        };
        // A clip begins with the whole figure, though that may fade or shrink later.
        let lacking = lack(&masses[0]).max(masses.iter().map(lack).sum::<u32>() / masses.len() as u32);
        let is_crowded = masses[..masses.len().div_ceil(2)].iter().all(|&mass| 10 * mass > 17 * model.mass);
        lacking + self.cut(count, model) + if is_crowded { CROWDED } else { 0 }
    }
}

/// The number of cells along these lines, which are of one length. It is the `usual` one, unless another is clearly
/// better. With no usual one and no good one, there is none.
pub fn count(lines: &[Line], usual: Option<u32>, model: &Model) -> Option<u32> {
    let length = lines.first()?.length();
    let mean = |measure: &dyn Fn(&Line) -> u32| lines.iter().map(measure).sum::<u32>() / lines.len() as u32;
    let cost = |count: u32| mean(&|line| line.cost(count, model));
    let counts = (1..=MOST_FRAMES.min(length)).rev().filter(|&count| length.is_multiple_of(count));
    let best = counts
        .filter(|&count| mean(&|line| line.cut(count, model)) < 2 * CLEAR)
        .min_by_key(|&count| cost(count));
    let to_beat = usual.map_or(WHOLE, cost);
    best.filter(|&best| cost(best) + CLEAR < to_beat).or(usual)
}
