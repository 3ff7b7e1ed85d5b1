//! Chooses a sheet's layout. Size leaves several, so the picture votes: figures stay inside their cells,
//! one to a cell; the frames of a walk are alike; and east mirrors west.
//! Scores are whole numbers out of [`WHOLE`], so every machine chooses alike.

use super::grid::{self, Grid};
use crate::error::{Error, Result};
use crate::import::sheet::layout::Layout;
use crate::math::{Dir, Point};
use image::RgbaImage;

const WHOLE: i64 = 1000;
/// Past this, the picture does not look cut by the grid at all.
const BAD_FIT: i64 = 600;
const CLEAN_FIT: i64 = 200;
const UNLIKE: i64 = 750;
/// A runner-up within this of the best is worth a warning.
const CLOSE: i64 = 25;
const MOST_JUDGED: usize = 8;
/// A larger cell is judged by a sample of its pixels.
const MOST_SAMPLES: i32 = 32;

#[derive(Default)]
struct Score {
    misfit: i64,
    unlike: i64,
    unmirrored: i64,
    unusual: i64,
}

impl Score {
    fn total(&self) -> i64 {
        2 * self.misfit + self.unlike / 2 + self.unmirrored + self.unusual
    }
}

pub struct Choice {
    pub(super) grid: Grid,
    /// The picture looks like a walk when it is cut so.
    pub fits: bool,
    pub doubt: Option<String>,
}

pub fn choose(image: &RgbaImage, file_name: &str, layout: Option<Layout>) -> Result<Choice> {
    let size = Point::new(image.width() as i32, image.height() as i32);
    let known = Layout::NAMES.map(|(name, _)| name).join(", ");
    let mut grids = grid::candidates(size);
    let plausible = |cell: Point| cell.x.min(cell.y) >= 4 && cell.x.max(cell.y) <= 4 * cell.x.min(cell.y);
    grids.retain(|grid| layout.map_or(plausible(grid.cell), |layout| layout == grid.layout));
    grids.sort_by_key(|grid| unusual(grid, file_name));
    if let ([only], Some(_)) = (&grids[..], layout) {
        return Ok(Choice { grid: only.clone(), fits: true, doubt: None });
    }
    let mut scored: Vec<(Score, Grid)> = Vec::new();
    for grid in grids {
        // Twelve clean figures in one row, in the native shape, can be nothing else.
        let is_native =
            grid.layout == Layout::Strip && grid.characters == 1 && unusual(&grid, file_name) == 0;
        if is_native && misfit(image, &grid, 0) < CLEAN_FIT {
            return Ok(Choice { grid, fits: true, doubt: None });
        }
        let to_beat = scored.iter().map(|(score, _)| score.total() + CLOSE).min().unwrap_or(i64::MAX);
        scored.extend(score(image, &grid, file_name, to_beat).map(|score| (score, grid)));
    }
    scored.sort_by_key(|(score, _)| score.total());

    let picture = format!("a picture of {}x{}", size.x, size.y);
    let Some((best, grid)) = scored.first() else {
        let cause = match layout {
            Some(layout) => format!("{picture} does not divide into the layout `{}`", layout.name()),
            None => format!("{picture} is not a walk sheet in any known layout"),
        };
        return Err(
            Error::new(cause).help(format!("the layouts are {known}; describe any other grid in game.toml"))
        );
    };
    let describe =
        |grid: &Grid| format!("{} with cells of {}x{}", grid.layout.name(), grid.cell.x, grid.cell.y);
    let shapeless = best.unlike.min(best.unmirrored) > UNLIKE && grid.layout != Layout::Strip;
    let rival = scored.get(1).filter(|(rival, _)| layout.is_none() && rival.total() - best.total() < CLOSE);
    let doubt = rival.map(|(_, rival)| {
        let chosen = describe(grid);
        let flag = rival.layout.name();
        format!("read as {chosen}, but it may be {}; if so, add --layout {flag}", describe(rival))
    });
    Ok(Choice { grid: grid.clone(), fits: layout.is_some() || (best.misfit <= BAD_FIT && !shapeless), doubt })
}

/// One frame of each direction, with the first and last among them, stands for all.
fn sample<'a>(image: &'a RgbaImage, grid: &Grid, character: u32) -> [Cell<'a>; 4] {
    Dir::ALL.map(|dir| Cell {
        image,
        corner: grid.corner(character, dir, dir as u32 * (grid.frames - 1) / 3),
        size: grid.cell,
    })
}

fn misfit(image: &RgbaImage, grid: &Grid, character: u32) -> i64 {
    sample(image, grid, character).iter().map(Cell::misfit).sum::<i64>() / 4
}

/// Gives up on a grid as soon as its score has reached `to_beat`.
fn score(image: &RgbaImage, grid: &Grid, file_name: &str, to_beat: i64) -> Option<Score> {
    let mut score = Some(Score { unusual: unusual(grid, file_name), ..Score::default() })
        .filter(|score| score.total() < to_beat)?;
    let cell =
        |character, dir, frame| Cell { image, corner: grid.corner(character, dir, frame), size: grid.cell };
    let drawn = (0..grid.characters)
        .filter(|&character| sample(image, grid, character).iter().any(|cell| cell.ink().next().is_some()));
    let drawn: Vec<u32> = drawn.take(MOST_JUDGED).collect();
    let mean = |measure: &dyn Fn(u32) -> i64| {
        drawn
            .iter()
            .map(|&character| measure(character))
            .sum::<i64>()
            .checked_div(drawn.len() as i64)
            .unwrap_or(WHOLE)
    };
    let [first, second] = [grid.walk[grid.walk.len() / 4], grid.walk[grid.walk.len() * 3 / 4]];
    score.misfit = mean(&|character| misfit(image, grid, character));
    if score.total() >= to_beat {
        return None;
    }
    let standing = |character, dir| cell(character, dir, grid.stand);
    score.unmirrored =
        mean(&|character| standing(character, Dir::East).difference(&standing(character, Dir::West), true));
    score.unlike = mean(&|character| {
        let pairs = Dir::ALL.into_iter().flat_map(|dir| [first, second].map(|frame| (dir, frame)));
        pairs
            .map(|(dir, frame)| standing(character, dir).difference(&cell(character, dir, frame), false))
            .sum::<i64>()
            / 8
    });
    Some(score)
}

/// A small vote for each layout's customary sizes and names, which settles a picture that says nothing.
fn unusual(grid: &Grid, file_name: &str) -> i64 {
    let Point { x, y } = grid.cell;
    let customary = match grid.layout {
        Layout::Strip => y == 2 * x,
        Layout::RpgMaker2000 => x * 4 == y * 3,
        Layout::RpgMakerVx => x == y,
        Layout::RpgMakerXp => x == 32 || x == y,
        _ => true,
    };
    // RPG Maker marks a sheet of one character with `$`.
    let marked_single = file_name.trim_start_matches('!').starts_with('$');
    let against_name = marked_single && (grid.layout != Layout::RpgMakerVx || grid.characters > 1);
    let lanky = x.max(y) > 2 * x.min(y);
    let tiny = x.min(y) < 12;
    let votes = [(!customary, 40), (against_name, 100), (lanky, 300), (tiny, 300)];
    votes.iter().filter(|(holds, _)| *holds).map(|(_, weight)| weight).sum()
}

struct Cell<'a> {
    image: &'a RgbaImage,
    corner: Point,
    size: Point,
}

impl Cell<'_> {
    /// Gives a pixel if it shows. The place may be just outside the cell.
    fn at(&self, x: i32, y: i32) -> Option<[u8; 4]> {
        let pixel = self.image.get_pixel_checked((self.corner.x + x) as u32, (self.corner.y + y) as u32)?;
        (pixel[3] >= 128).then_some(pixel.0)
    }

    fn samples(&self) -> impl Iterator<Item = Point> + use<> {
        let along = |length: i32| (0..length).step_by((length as usize).div_ceil(MOST_SAMPLES as usize));
        let size = self.size;
        along(size.y).flat_map(move |y| along(size.x).map(move |x| Point::new(x, y)))
    }

    fn ink(&self) -> impl Iterator<Item = Point> {
        self.samples().filter(|point| self.at(point.x, point.y).is_some())
    }

    /// How far this is from holding one whole figure.
    fn misfit(&self) -> i64 {
        let mut ink = Vec::with_capacity((MOST_SAMPLES * MOST_SAMPLES) as usize);
        ink.extend(self.ink());
        if ink.is_empty() {
            return WHOLE;
        }
        let Point { x: width, y: height } = self.size;
        let columns =
            misfit_of_lines(ink.iter().map(|point| point.x), width, height, |x, y| self.at(x, y).is_some());
        let rows =
            misfit_of_lines(ink.iter().map(|point| point.y), height, width, |y, x| self.at(x, y).is_some());
        columns.max(rows)
    }

    /// How unlike two figures are, in shape and colour, at the best of a few small shifts.
    fn difference(&self, other: &Cell, mirrored: bool) -> i64 {
        const FULL_CONTRAST: i64 = 160;
        let shifted = |shift: Point| {
            let mut sum = 0;
            let mut count = 0;
            for Point { x, y } in self.samples() {
                let there = Point::new(if mirrored { self.size.x - 1 - x } else { x }, y) + shift;
                let inside = (0..self.size.x).contains(&there.x) && (0..self.size.y).contains(&there.y);
                sum += match (self.at(x, y), other.at(there.x, there.y).filter(|_| inside)) {
                    (None, None) => continue,
                    (Some(a), Some(b)) => {
                        (0..3).map(|i| i64::from(a[i].abs_diff(b[i]))).sum::<i64>().min(FULL_CONTRAST)
                    }
                    _ => FULL_CONTRAST,
                };
                count += FULL_CONTRAST;
            }
            (sum * WHOLE).checked_div(count).unwrap_or(WHOLE)
        };
        let shifts: &[[i32; 2]] =
            if mirrored { &[[0, 0], [-1, 0], [1, 0], [-2, 0], [2, 0]] } else { &[[0, 0], [0, 1]] };
        shifts.iter().map(|&shift| shifted(shift.into())).min().unwrap_or(WHOLE)
    }
}

/// Judges a cell's columns or its rows. `ink` gives the line of each pixel, and `shows` takes a line and a place along it.
fn misfit_of_lines(
    ink: impl Iterator<Item = i32>,
    lines: i32,
    length: i32,
    shows: impl Fn(i32, i32) -> bool,
) -> i64 {
    let mut counts = vec![0_i64; lines as usize];
    for line in ink {
        counts[line as usize] += 1;
    }
    let shared =
        |a: i32, b: i32| (0..length).filter(|&along| shows(a, along) && shows(b, along)).count() as i64;
    let fullest = (0..lines).max_by_key(|&line| counts[line as usize]).unwrap_or(0);
    let straddle = shared(-1, 0).max(shared(lines - 1, lines)) * WHOLE / shared(fullest, fullest).max(1);
    // An empty line with much of the ink on each side of it parts two figures.
    let all = counts.iter().sum::<i64>();
    let mut before = 0;
    let parted = (0..lines).any(|line| {
        before += counts[line as usize];
        (all..=all * 3).contains(&(before * 4)) && shared(line, line) == 0
    });
    if parted { WHOLE } else { straddle.min(WHOLE) }
}
