//! Finds a sheet's grid from the gaps between its figures, across and down apart. Scores are in thousandths.

use super::super::description::Description;
use crate::math::{Point, Rect};
use image::RgbaImage;
use std::ops::Range;

const LEAST_PITCH: i32 = 8;
/// A larger cell is tried only if it divides the picture.
const MOST_ODD_PITCH: i32 = 320;

/// A fainter pixel is taken for a shadow or a fringe.
pub const LEAST_ALPHA: u8 = 128;

pub fn shows(pixel: &[u8; 4]) -> bool {
    pixel[3] >= LEAST_ALPHA
}

pub fn shown(image: &RgbaImage, x: i32, y: i32) -> Option<[u8; 4]> {
    Some(image.get_pixel_checked(x as u32, y as u32)?.0).filter(shows)
}

/// How much shows in each column or in each row of an area.
pub struct Profile {
    pub ink: Vec<i64>,
    /// How much of each line is joined to the line before it.
    joined: Vec<i64>,
    /// The ink before each line.
    before: Vec<i64>,
}

/// Gives the profiles of an area's columns and of its rows. The area must lie inside the picture.
pub fn profiles(image: &RgbaImage, area: Rect) -> [Profile; 2] {
    let [width, height] = [area.size().x, area.size().y].map(|side| side.max(0) as usize);
    let [mut across, mut down] =
        [width, height].map(|side| Profile { ink: vec![0; side], joined: vec![0; side], before: vec![0] });
    let mut above = vec![false; width];
    for y in 0..height {
        let start = ((area.min.y as usize + y) * image.width() as usize + area.min.x as usize) * 4;
        let (pixels, _) = image.as_raw()[start..start + width * 4].as_chunks::<4>();
        let mut left = false;
        let [mut ink, mut joined] = [0; 2];
        for (x, (pixel, above)) in pixels.iter().zip(&mut above).enumerate() {
            let here = shows(pixel);
            if here {
                across.ink[x] += 1;
                ink += 1;
                across.joined[x] += i64::from(left);
                joined += i64::from(*above);
            }
            left = here;
            *above = here;
        }
        down.ink[y] = ink;
        down.joined[y] = joined;
    }
    [across, down].map(|mut profile| {
        (0..profile.ink.len()).for_each(|at| profile.before.push(profile.before[at] + profile.ink[at]));
        profile
    })
}

/// Cells along one side. The first may begin before the picture does, where the gap lies only between cells.
#[derive(Clone, Copy)]
struct Cuts {
    start: i32,
    pitch: i32,
}

impl Profile {
    fn length(&self) -> i32 {
        self.ink.len() as i32
    }

    /// From the first line with ink to the last.
    pub fn extent(&self) -> Option<Range<i32>> {
        let first = self.ink.iter().position(|&ink| ink > 0)?;
        Some(first as i32..self.ink.iter().rposition(|&ink| ink > 0)? as i32 + 1)
    }

    /// The stretches of ink that nothing joins.
    pub fn stretches(&self) -> Vec<Range<i32>> {
        let mut all: Vec<Range<i32>> = Vec::new();
        for at in (0..self.length()).filter(|&at| self.ink[at as usize] > 0) {
            match all.last_mut() {
                Some(last) if self.joined[at as usize] > 0 => last.end = at + 1,
                _ => all.push(at..at + 1),
            }
        }
        all
    }

    pub fn sum(&self, lines: &Range<i32>) -> i64 {
        let before = |at: i32| self.before[at.clamp(0, self.length()) as usize];
        before(lines.end) - before(lines.start)
    }

    /// The usual ink of those lines that have any, and how far the lines are from holding just one figure.
    fn weigh(&self, lines: Range<i32>) -> [i64; 2] {
        let all = self.sum(&lines);
        let first = lines.start.max(0) as usize;
        let [mut inked, mut valley] = [0, i64::MAX];
        for at in first..lines.end.min(self.length()) as usize {
            inked += i64::from(self.ink[at] > 0);
            let share = (self.before[at] - self.before[first]) * 5;
            if share >= all && share <= all * 4 {
                valley = valley.min(self.joined[at]);
            }
        }
        let usual = (all / inked.max(1)).max(1);
        [usual, 1000 - (valley.min(usual) * 1250 / usual).min(1000)]
    }

    /// 1000 if a clear gap parts the ink, and 0 if there is not even a waist.
    pub fn parted(&self) -> i64 {
        self.weigh(0..self.length())[1]
    }

    /// Cuts cost more for cutting figures, and for leaving cells empty or with two. It gives up at `to_beat`.
    fn cost(&self, Cuts { start, pitch }: Cuts, extent: &Range<i32>, to_beat: i64) -> i64 {
        let count = (extent.end - start + pitch - 1) / pitch;
        let [mut cut, mut parted, mut empty, mut last] = [0; 4];
        for from in (0..count).map(|index| start + index * pitch) {
            if self.sum(&(from..from + pitch)) == 0 {
                empty += 1;
                continue;
            }
            let [usual, own] = self.weigh(from..from + pitch);
            if from > 0 {
                cut += (self.joined[from as usize] * 1000 / usual.min(last).max(usual / 2).max(1)).min(1500);
            }
            parted += own;
            last = usual;
        }
        let cells = i64::from(count.max(1));
        let cost = cut / (cells - 1).max(1) + parted / (cells - empty).max(1) + empty * 1500 / cells;
        if cost >= to_beat {
            return cost;
        }
        // Each figure lies in its cell much as the one before it does.
        let [mut unlike, mut all] = [0, 1];
        for from in (1..count).map(|index| start + index * pitch) {
            let [own, other] = [from, from - pitch].map(|from| self.sum(&(from..from + pitch)));
            if own > 0 && other > 0 {
                let share = |at: i32, sum: i64| self.ink.get(at as usize).map_or(0, |ink| ink * 10_000 / sum);
                let apart = |at: i32| (share(at, own) - share(at - pitch, other)).abs();
                unlike += (from..from + pitch).map(apart).sum::<i64>();
                all += 20_000;
            }
        }
        cost + if all == 1 { 100 } else { unlike * 1000 / all }
    }

    /// The start that puts the cuts in the middle of the clearest gap.
    fn clearest_start(&self, pitch: i32, extent: &Range<i32>) -> i32 {
        let mut folded = vec![0; pitch as usize];
        for (at, joined) in (0..pitch as usize).cycle().zip(&self.joined) {
            folded[at] += joined;
        }
        let least = folded.iter().copied().min().unwrap_or(0);
        let [mut run, mut longest, mut middle] = [0; 3];
        for at in 0..2 * pitch {
            run = if folded[(at % pitch) as usize] == least { run + 1 } else { 0 };
            if run > longest {
                longest = run;
                middle = at - run / 2;
            }
        }
        extent.start - (extent.start - middle).rem_euclid(pitch)
    }

    /// The margin, the size and the spacing of the cells that fit best. With `plain`, they divide the whole side.
    fn cells(&self, plain: bool) -> [i32; 3] {
        let length = self.length();
        let Some(extent) = self.extent() else { return [0, length, 0] };
        let mut best = Cuts { start: 0, pitch: length };
        let mut least = self.cost(best, &extent, i64::MAX);
        for pitch in LEAST_PITCH..length {
            let mut tried =
                Vec::from_iter((length % pitch == 0).then_some((0, 15 * i64::from(pitch % 8 != 0))));
            if !plain && pitch <= MOST_ODD_PITCH {
                tried.extend([(0, 110), (self.clearest_start(pitch, &extent), 130)]);
            }
            for (start, oddness) in tried {
                let cuts = Cuts { start, pitch };
                let cost =
                    oddness + if oddness < least { self.cost(cuts, &extent, least - oddness) } else { 0 };
                if cost < least {
                    least = cost;
                    best = cuts;
                }
            }
        }
        // What the outermost cells lack is taken from all, as spacing.
        let Cuts { start, pitch } = best;
        let end = start + (extent.end - start + pitch - 1) / pitch * pitch;
        let spacing = (-start).max(0) + (end - length).max(0);
        if spacing * 2 > pitch && start < 0 {
            return [0, length, 0];
        }
        // A last cell that is mostly missing holds only a scrap.
        let spacing = if spacing * 2 > pitch { 0 } else { spacing };
        [start.max(0), pitch - spacing, spacing]
    }
}

pub fn whole(image: &RgbaImage) -> Rect {
    Rect::new(0, 0, image.width() as i32, image.height() as i32)
}

/// Finds the grid, as a description with no clips. A `plain` grid has no margin or spacing, and divides the picture.
pub fn find(image: &RgbaImage, plain: bool) -> Description {
    of_sides(profiles(image, whole(image)).map(|profile| profile.cells(plain)))
}

/// Whether the spacing of a grid has any ink in it, which its cells would lose.
pub fn loses_ink(image: &RgbaImage, Description { cell, spacing, margin, .. }: &Description) -> bool {
    let pitch = *cell + *spacing;
    let is_lost = |x: i32, y: i32| (x - margin.x) % pitch.x >= cell.x || (y - margin.y) % pitch.y >= cell.y;
    image.enumerate_pixels().any(|(x, y, pixel)| shows(&pixel.0) && is_lost(x as i32, y as i32))
}

/// Makes a grid from the margin, the size and the spacing of its cells, across and down.
pub fn of_sides([across, down]: [[i32; 3]; 2]) -> Description {
    let [margin, cell, spacing] = [0, 1, 2].map(|index| Point::new(across[index], down[index]));
    Description { margin, spacing, ..Description::of_cell(cell) }
}

/// How far an area is from holding one whole figure: it is empty, or holds two, or its edge cuts one.
pub fn misfit(image: &RgbaImage, area: Rect) -> i64 {
    let [across, down] = profiles(image, area);
    let Some((width, height)) = across.extent().zip(down.extent()) else { return 1000 };
    // No one figure is so long and thin, or so wide with a waist.
    let is_a_row = width.len() * 10 > height.len() * 19 && across.parted() > 500;
    if is_a_row || width.len() * 2 > height.len() * 7 || height.len() * 2 > width.len() * 7 {
        return 1000;
    }
    let at = |x, y| shown(image, x, y).is_some();
    let Rect { min, max } = area;
    let upright = |x: i32| (min.y..max.y).filter(|&y| at(x - 1, y) && at(x, y)).count() as i64;
    let level = |y: i32| (min.x..max.x).filter(|&x| at(x, y - 1) && at(x, y)).count() as i64;
    let fullest = |profile: &Profile| profile.ink.iter().copied().max().unwrap_or(1);
    let cut = (upright(min.x).max(upright(max.x)) * 1000 / fullest(&across))
        .max(level(min.y).max(level(max.y)) * 1000 / fullest(&down));
    if across.parted().max(down.parted()) > 900 { 1000 } else { cut.min(1000) }
}
