//! A small copy of one figure, and what can be measured of it. Measures are in thousandths.

use super::grid::shows;
use crate::math::{Point, Rect};
use image::RgbaImage;
use std::cell::RefCell;
use std::collections::HashMap;

type Colour = [u8; 3];
const FULL_CONTRAST: i32 = 160;
/// What shows the way a figure looks lies between these, in hundredths of its height. Ears and hats mislead.
const FACE_TOP: i32 = 25;
const CHEST: i32 = 76;

pub struct Pose {
    /// Where it is in the picture.
    pub body: Rect,
    size: Point,
    pixels: Vec<Option<Colour>>,
    /// How many show in each row.
    shown: Vec<i32>,
    /// Twice the middle of its weight, across.
    middle: i32,
    /// The differences that are known, by where the other is and whether it is mirrored.
    known: RefCell<HashMap<(Point, bool), i64>>,
}

fn contrast(a: Colour, b: Colour) -> i32 {
    i32::from(a[0].abs_diff(b[0])) + i32::from(a[1].abs_diff(b[1])) + i32::from(a[2].abs_diff(b[2]))
}

fn bin([r, g, b]: Colour) -> usize {
    usize::from(r >> 5) << 6 | usize::from(g >> 5) << 3 | usize::from(b >> 5)
}

fn is_skin(colour: Colour) -> bool {
    let [r, g, b] = colour.map(i32::from);
    r >= 170
        && g >= 115
        && b >= 75
        && (12..=95).contains(&(r - g))
        && (-8..=75).contains(&(g - b))
        && r - b >= 28
}

pub fn mean(values: impl IntoIterator<Item = i64>) -> i64 {
    let mut sum = 0;
    let mut count = 0;
    for value in values {
        sum += value;
        count += 1;
    }
    sum / count.max(1)
}

impl Pose {
    pub fn new(image: &RgbaImage, body: Rect, step: i32) -> Pose {
        let size = Point::new((body.size().x + step - 1) / step, (body.size().y + step - 1) / step);
        // The samples lie evenly about the middle, so that those of a mirrored figure are mirrored too.
        let sample = |at: i32, count: i32, length: i32| {
            let near = |at: i32| (2 * at + 1) * length / (2 * count);
            if 2 * at < count { near(at) } else { length - 1 - near(count - 1 - at) }
        };
        let mut pixels = Vec::new();
        let mut weight = Vec::new();
        let mut shown = vec![0; size.y as usize];
        for y in 0..size.y {
            for x in 0..size.x {
                let at =
                    body.min + Point::new(sample(x, size.x, body.size().x), sample(y, size.y, body.size().y));
                let pixel = image.get_pixel(at.x as u32, at.y as u32).0;
                pixels.push(shows(&pixel).then_some([pixel[0], pixel[1], pixel[2]]));
                if shows(&pixel) {
                    weight.push(i64::from(x) * 4);
                    shown[y as usize] += 1;
                }
            }
        }
        Pose { body, size, pixels, shown, middle: (mean(weight) as i32 + 1) / 2, known: RefCell::default() }
    }

    fn at(&self, x: i32, y: i32) -> Option<Colour> {
        if x < 0 || y < 0 || x >= self.size.x || y >= self.size.y {
            return None;
        }
        self.pixels[(y * self.size.x + x) as usize]
    }

    /// The pixels between two heights, in hundredths from the top.
    fn between(&self, top: i32, bottom: i32) -> impl Iterator<Item = (i32, i32, Colour)> {
        let rows = self.size.y * top / 100..(self.size.y * bottom + 99) / 100;
        rows.flat_map(move |y| (0..self.size.x).filter_map(move |x| Some((x, y, self.at(x, y)?))))
    }

    /// A row's pixels, and how many of them show.
    fn row(&self, y: i32) -> (&[Option<Colour>], i32) {
        match usize::try_from(y).ok().and_then(|y| self.shown.get(y)) {
            Some(&shown) => (&self.pixels[(y * self.size.x) as usize..][..self.size.x as usize], shown),
            None => (&[], 0),
        }
    }

    /// How unlike the rows from `top` down are, when the other is moved by `shift`.
    fn compare(&self, other: &Pose, mirrored: bool, shift: Point, top: i32) -> i64 {
        let left = if mirrored { shift.x - other.size.x + 1 } else { -shift.x };
        let mut shown = 0;
        let mut shared = 0;
        let mut sum = 0;
        for y in top.min(top - shift.y)..self.size.y.max(other.size.y - shift.y) {
            let (own, own_shown) = self.row(y);
            let (others, others_shown) = other.row(y + shift.y);
            shown += own_shown + others_shown;
            for x in left.max(0)..(own.len() as i32).min(left + others.len() as i32) {
                let there = if mirrored { shift.x - x } else { x + shift.x };
                if let Some(a) = own[x as usize]
                    && let Some(b) = others[there as usize]
                {
                    shared += 1;
                    sum += contrast(a, b).min(FULL_CONTRAST);
                }
            }
        }
        // A pixel that only one of them shows is as unlike as can be.
        let lone = shown - 2 * shared;
        i64::from(sum + lone * FULL_CONTRAST) * 1000 / i64::from(((shared + lone) * FULL_CONTRAST).max(1))
    }

    /// How unlike two figures are, in shape and colour, at the best of a few small shifts.
    pub fn difference(&self, other: &Pose, mirrored: bool) -> i64 {
        *self
            .known
            .borrow_mut()
            .entry((other.body.min, mirrored))
            .or_insert_with(|| self.least_difference(other, mirrored))
    }

    fn least_difference(&self, other: &Pose, mirrored: bool) -> i64 {
        let across =
            if mirrored { (self.middle + other.middle) / 2 } else { (other.middle - self.middle) / 2 };
        let level = self.size.y == other.size.y;
        let mut least = 1000;
        for down in if level { vec![0] } else { vec![0, other.size.y - self.size.y] } {
            for x in across - 1..=across + 1 {
                least = least.min(self.compare(other, mirrored, Point::new(x, down), 0));
            }
        }
        least
    }

    /// How unlike the feet of two figures are.
    pub fn stride(&self, other: &Pose) -> i64 {
        let across = (other.middle - self.middle) / 2;
        let down = other.size.y - self.size.y;
        let top = self.size.y - (self.size.y / 6).max(2);
        let at = |x| self.compare(other, false, Point::new(x, down), top.max(top + down));
        (across - 1..=across + 1).map(at).min().unwrap_or(0)
    }

    /// How many figures it is, if it is really a row of like ones that touch.
    pub fn figures(&self) -> i32 {
        let repeats = |&count: &i32| {
            let width = (self.size.x + count / 2) / count;
            let pairs = self.between(0, 100).filter(|(x, ..)| x + width < self.size.x);
            let unlike = pairs.map(|(x, y, own)| {
                self.at(x + width, y).map_or(FULL_CONTRAST, |other| contrast(own, other).min(FULL_CONTRAST))
            });
            width >= 6
                && width * 3 >= self.size.y
                && mean(unlike.map(i64::from)) * 5 < i64::from(FULL_CONTRAST) * 2
        };
        // A plain shape is like itself at any shift.
        let is_patterned = self.colours(0, 100).iter().all(|share| *share < 600);
        (2..=6).rev().filter(|_| is_patterned && self.size.x * 2 > self.size.y * 3).find(repeats).unwrap_or(1)
    }

    /// How unlike its own mirror image it is.
    pub fn lopsided(&self) -> i64 {
        self.difference(self, true)
    }

    /// How much there is of a face: skin, and eyes or other marks, in the middle of the head.
    pub fn face(&self) -> i64 {
        let marks = self.between(22, 62).filter(|(x, ..)| (2 * x - self.middle).abs() * 3 <= self.size.x * 2);
        mean(marks.map(|(x, y, colour)| {
            let inner = |x: i32| self.at(x, y).filter(|_| self.at(x - 1, y).and(self.at(x + 1, y)).is_some());
            let edge =
                mean([x - 1, x + 1].map(|x| inner(x).map_or(0, |own| contrast(own, colour).min(400).into())));
            edge * 4 + if is_skin(colour) { 500 } else { 0 }
        }))
    }

    /// How far east of the figure's middle the pixels lie that `weight` counts. Negative for west.
    fn lean(&self, weight: impl Fn(i32, i32, Colour) -> i64) -> i64 {
        let middle = mean(self.between(FACE_TOP, CHEST).map(|(x, ..)| i64::from(x) * 1000));
        let mut sum = 0;
        let mut all = 0;
        let mut count = 0;
        for (x, y, colour) in self.between(FACE_TOP, CHEST) {
            let weight = weight(x, y, colour);
            sum += weight * (i64::from(x) * 1000 - middle);
            all += weight;
            count += 1;
        }
        // A stray pixel or two say little.
        sum * 2 / (all + count * 40).max(1) / i64::from(self.size.x)
    }

    /// How plainly it looks east, by its skin, its eyes, and the colours that only its front has. Negative for west.
    pub fn looks_east(&self, front_and_back: Option<[&Pose; 2]>) -> i64 {
        let skin = self.lean(|_, _, colour| if is_skin(colour) { 1000 } else { 0 });
        let eyes = self.lean(|x, y, colour| match (self.at(x - 1, y), self.at(x + 1, y)) {
            (Some(a), Some(b)) => i64::from(contrast(a, colour).min(contrast(b, colour))).pow(2) / 150,
            _ => 0,
        });
        let Some([front, back]) = front_and_back.map(|both| both.map(|pose| pose.colours(FACE_TOP, CHEST)))
        else {
            return skin + eyes;
        };
        let own = self.lean(|_, _, colour| {
            let [front, back] = [front[bin(colour)], back[bin(colour)]];
            (front - back).max(0) * 1000 / (front + back).max(1)
        });
        own + (skin + eyes) / 2
    }

    /// Each colour's share of the pixels between two heights.
    fn colours(&self, top: i32, bottom: i32) -> Vec<i64> {
        let mut counts = vec![0; 512];
        for (.., colour) in self.between(top, bottom) {
            counts[bin(colour)] += 1;
        }
        let all = counts.iter().sum::<i64>().max(1);
        counts.iter().map(|count| count * 1000 / all).collect()
    }

    /// How much of either figure is in colours that the other lacks.
    pub fn strangeness(&self, other: &Pose) -> i64 {
        let own = self.colours(0, 100);
        let other = other.colours(0, 100);
        own.iter().zip(&other).filter(|(a, b)| **a == 0 || **b == 0).map(|(a, b)| a + b).sum::<i64>() / 2
    }
}
