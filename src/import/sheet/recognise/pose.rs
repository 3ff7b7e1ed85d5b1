//! A small copy of one figure, and how unlike another it is. Measures are in thousandths.

use super::grid::{LEAST_ALPHA, shown};
use crate::import::sheet::fit;
use crate::math::{Point, Rect};
use image::RgbaImage;
use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::ops::Range;

/// Red, green, blue, and 1 if the pixel shows.
pub type Colour = [u8; 4];
const FULL_CONTRAST: i32 = 160;
/// A larger figure is judged by a smaller copy.
const MOST_SIDE: i32 = 32;
const MIRRORING: [Aspect; 2] = [Aspect::Mirrored, Aspect::Outline];

/// What is compared of two figures.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Aspect {
    Whole,
    Mirrored,
    /// The outlines alone, with one of them mirrored, as a back view is to a front view.
    Outline,
    Head,
    Feet,
}

#[derive(Default)]
pub struct Pose {
    /// Where it is in the picture.
    pub body: Rect,
    pub size: Point,
    pixels: Vec<Colour>,
    /// The same pixels, and their mirror image, as `compare` reads them.
    planes: [Planes; 2],
    /// How many pixels show in each row.
    shown: Vec<i32>,
    /// Twice the middle of the weight, across, of the whole figure and of its upper half.
    middles: [i32; 2],
    palette: OnceCell<Vec<i64>>,
    /// The differences that are known, by where the other figure is.
    known: RefCell<HashMap<(Point, Aspect), i64>>,
}

/// Each channel of a figure's pixels apart, with [`LANES`] empty pixels after each row, so that they are compared as vectors.
type Planes = [Vec<u8>; 4];
const LANES: usize = 16;

fn planes_of(pixels: &[Colour], width: usize, is_mirrored: bool) -> Planes {
    std::array::from_fn(|channel| {
        let mut plane = vec![0; pixels.len() / width * (width + LANES)];
        for (padded, row) in plane.chunks_mut(width + LANES).zip(pixels.chunks(width)) {
            for (value, pixel) in padded.iter_mut().zip(row) {
                *value = pixel[channel];
            }
            if is_mirrored {
                padded[..width].reverse();
            }
        }
        plane
    })
}

fn lanes_at(planes: &Planes, at: usize) -> [&[u8; LANES]; 4] {
    planes.each_ref().map(|plane| plane[at..].first_chunk().unwrap_or(&[0; LANES]))
}

pub fn contrast(a: Colour, b: Colour) -> i32 {
    i32::from(a[0].abs_diff(b[0])) + i32::from(a[1].abs_diff(b[1])) + i32::from(a[2].abs_diff(b[2]))
}

/// Gives a colour's index in a histogram.
pub fn bin([r, g, b, _]: Colour) -> usize {
    usize::from(r >> 5) << 6 | usize::from(g >> 5) << 3 | usize::from(b >> 5)
}

/// Gives each colour's share of the pixels between two heights, rounded up.
pub fn colours(poses: &[&Pose], band: Range<i32>) -> Vec<i64> {
    let mut counts = vec![0; 512];
    poses.iter().flat_map(|pose| pose.between(band.clone())).for_each(|pixel| counts[bin(pixel.2)] += 1);
    let all = counts.iter().sum::<i64>().max(1);
    counts.iter().map(|&count| if count == 0 { 0 } else { (count * 1000 + all - 1) / all }).collect()
}

pub fn mean(values: impl IntoIterator<Item = i64>) -> i64 {
    let [sum, count] = values.into_iter().fold([0, 0], |[sum, count], value| [sum + value, count + 1]);
    sum / count.max(1)
}

impl Pose {
    /// Gives the figure in an area. `step` is how many pixels make one of a pose, which the first figure sets.
    pub fn of_area(image: &RgbaImage, area: Rect, step: &OnceCell<i32>) -> Option<Pose> {
        let body = fit::bounds_within(image, area, LEAST_ALPHA)?;
        let own = || (body.size().y.max(body.size().x / 2) + MOST_SIDE - 1) / MOST_SIDE;
        Some(Pose::new(image, body, *step.get_or_init(own)))
    }

    pub fn new(image: &RgbaImage, body: Rect, step: i32) -> Pose {
        // A stray figure may be far larger than the one that set the step.
        let step = step.max(body.size().x.max(body.size().y) / (2 * MOST_SIDE));
        let size = Point::new((body.size().x + step - 1) / step, (body.size().y + step - 1) / step);
        // The samples lie evenly about the middle, so that those of a mirrored figure are mirrored too.
        let sample = |at: i32, count: i32, length: i32| {
            let near = |at: i32| (2 * at + 1) * length / (2 * count);
            if 2 * at < count { near(at) } else { length - 1 - near(count - 1 - at) }
        };
        let across = Vec::from_iter((0..size.x).map(|x| body.min.x + sample(x, size.x, body.size().x)));
        let mut pixels = Vec::with_capacity(across.len() * size.y as usize);
        for y in (0..size.y).map(|y| body.min.y + sample(y, size.y, body.size().y)) {
            pixels.extend(
                across.iter().map(|&x| shown(image, x, y).map_or([0; 4], |[r, g, b, _]| [r, g, b, 1])),
            );
        }
        let planes = [false, true].map(|is_mirrored| planes_of(&pixels, across.len(), is_mirrored));
        let shown = pixels
            .chunks(across.len())
            .map(|row| row.iter().map(|pixel| i32::from(pixel[3])).sum())
            .collect();
        let mut pose = Pose { body, size, pixels, planes, shown, ..Pose::default() };
        pose.middles = [100, 50].map(|bottom| ((pose.middle(0..bottom) + 250) / 500) as i32);
        pose
    }

    pub fn at(&self, x: i32, y: i32) -> Option<Colour> {
        let is_inside = (0..self.size.x).contains(&x) && (0..self.size.y).contains(&y);
        is_inside.then(|| self.pixels[(y * self.size.x + x) as usize]).filter(|pixel| pixel[3] > 0)
    }

    /// The pixels between two heights, which are in hundredths from the top.
    pub fn between(&self, band: Range<i32>) -> impl Iterator<Item = (i32, i32, Colour)> {
        let rows = self.size.y * band.start / 100..(self.size.y * band.end + 99) / 100;
        rows.flat_map(move |y| {
            let row = &self.pixels[(y * self.size.x) as usize..][..self.size.x as usize];
            (0..).zip(row).filter(|(_, pixel)| pixel[3] > 0).map(move |(x, &pixel)| (x, y, pixel))
        })
    }

    /// The mean column of the pixels between two heights.
    pub fn middle(&self, band: Range<i32>) -> i64 {
        mean(self.between(band).map(|(x, ..)| i64::from(x) * 1000))
    }

    /// How many pixels show.
    pub fn ink(&self) -> i64 {
        self.shown.iter().sum::<i32>().into()
    }

    /// How unlike some rows are, when the other figure is moved back by `shift`.
    fn compare(&self, other: &Pose, aspect: Aspect, shift: Point, rows: Range<i32>) -> i64 {
        let others = &other.planes[usize::from(MIRRORING.contains(&aspect))];
        let most = if aspect == Aspect::Outline { 0 } else { FULL_CONTRAST as u8 };
        let left = (-shift.x).max(0);
        let width = (self.size.x.min(other.size.x - shift.x) - left).max(0) as usize;
        let [mut shown, mut shared, mut sum] = [0; 3];
        for y in rows {
            let counts = [self.shown.get(y as usize), other.shown.get((y + shift.y) as usize)];
            shown += counts.iter().flatten().copied().sum::<i32>();
            if width > 0 && !counts.contains(&None) {
                let own = (y * (self.size.x + LANES as i32) + left) as usize;
                let theirs = ((y + shift.y) * (other.size.x + LANES as i32) + left + shift.x) as usize;
                for x in (0..width).step_by(LANES) {
                    let [a, b] = [lanes_at(&self.planes[0], own + x), lanes_at(others, theirs + x)];
                    let both: [u8; LANES] = std::array::from_fn(|lane| a[3][lane] & b[3][lane]);
                    let unlike: [u8; LANES] = std::array::from_fn(|lane| {
                        let apart = |channel: usize| a[channel][lane].abs_diff(b[channel][lane]);
                        apart(0).saturating_add(apart(1)).saturating_add(apart(2)).min(most)
                            & both[lane].wrapping_neg()
                    });
                    shared += both.into_iter().map(i32::from).sum::<i32>();
                    sum += unlike.into_iter().map(i32::from).sum::<i32>();
                }
            }
        }
        // A pixel that only one of them shows is as unlike as can be.
        let lone = shown - 2 * shared;
        i64::from(sum + lone * FULL_CONTRAST) * 1000 / i64::from(((shared + lone) * FULL_CONTRAST).max(1))
    }

    /// How unlike two figures are, in shape and colour, at the best of a few small shifts.
    pub fn difference(&self, other: &Pose, aspect: Aspect) -> i64 {
        let measure = || {
            let taller = other.size.y - self.size.y;
            let [own, theirs] = [self, other].map(|pose| pose.middles[usize::from(aspect == Aspect::Head)]);
            let theirs = if MIRRORING.contains(&aspect) { 2 * other.size.x - 2 - theirs } else { theirs };
            let rows = |down: i32| match aspect {
                Aspect::Head => 0..(self.size.y.min(other.size.y) * 3 + 4) / 5,
                Aspect::Feet => self.size.y - (self.size.y / 6).max(2)..self.size.y,
                _ => (-down).min(0)..self.size.y.max(other.size.y - down),
            };
            // The heads are level, or the feet are.
            let downs = [0, taller].into_iter().skip((aspect == Aspect::Feet || taller == 0).into());
            let shifts =
                downs.flat_map(|down| (-1..=1).map(move |x| Point::new((theirs - own) / 2 + x, down)));
            shifts.map(|shift| self.compare(other, aspect, shift, rows(shift.y))).min().unwrap_or(1000)
        };
        *self.known.borrow_mut().entry((other.body.min, aspect)).or_insert_with(measure)
    }

    /// How many figures it is, if it is really a row of like ones that touch.
    pub fn figures(&self) -> i32 {
        let repeats = |&count: &i32| {
            let width = (self.size.x + count / 2) / count;
            let pairs = self.between(0..100).filter(|(x, ..)| x + width < self.size.x);
            let unlike = pairs.map(|(x, y, own)| {
                self.at(x + width, y).map_or(FULL_CONTRAST, |other| contrast(own, other).min(FULL_CONTRAST))
            });
            let is_wide = width >= 6 && width * 3 >= self.size.y;
            is_wide && mean(unlike.map(i64::from)) * 5 < i64::from(FULL_CONTRAST) * 2
        };
        // A plain shape is like itself at any shift.
        let is_patterned = self.palette().iter().all(|share| *share < 600);
        (2..=6).rev().filter(|_| is_patterned && self.size.x * 2 > self.size.y * 3).find(repeats).unwrap_or(1)
    }

    pub fn palette(&self) -> &[i64] {
        self.palette.get_or_init(|| colours(&[self], 0..100))
    }

    /// How much of this figure is in colours that the other lacks.
    pub fn strangeness(&self, other: &Pose) -> i64 {
        self.palette().iter().zip(other.palette()).map(|(own, other)| own * i64::from(*other == 0)).sum()
    }
}
