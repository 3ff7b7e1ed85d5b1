//! A sheet's figures in rows and columns: the cells of a grid, or loose figures that lie only roughly in rows.

use super::super::description::{Description, Frame, Part};
use super::grid::{self, Profile};
use super::pose::Pose;
use crate::math::{Point, Rect};
use image::RgbaImage;
use std::cell::OnceCell;
use std::ops::Range;

/// No more of a sheet than this is looked at.
const MOST_COLUMNS: i32 = 64;
const MOST_ROWS: i32 = 32;
/// A larger figure is judged by a smaller copy.
const MOST_SIDE: i32 = 36;

struct Spot {
    part: Part,
    area: Rect,
    pose: OnceCell<Option<Pose>>,
}

pub struct Board<'a> {
    image: &'a RgbaImage,
    /// Describes the grid, and has no clips.
    pub description: Description,
    rows: Vec<Vec<Spot>>,
    /// How many pixels of the picture make one pixel of a pose. The first figure that is looked at sets it.
    step: OnceCell<i32>,
}

/// The columns and rows of the frames of one clip in one direction.
pub type CellRun = Vec<Point>;

impl<'a> Board<'a> {
    pub fn of_grid(image: &'a RgbaImage, grid: &Description) -> Board<'a> {
        let cells = grid.cells_in(grid::whole(image).size());
        let spot = |at: Point| Spot { part: Part::Cell(at), area: grid.area_of(at), pose: OnceCell::new() };
        let row = |y| (0..cells.x.min(MOST_COLUMNS)).map(|x| spot(Point::new(x, y))).collect();
        let description = Description { clips: Default::default(), block: None, ..grid.clone() };
        Board {
            image,
            description,
            rows: (0..cells.y.min(MOST_ROWS)).map(row).collect(),
            step: OnceCell::new(),
        }
    }

    /// Splits a picture into bands at its clear rows, and each band into figures, which stand on the band's floor.
    pub fn of_loose_figures(image: &'a RgbaImage) -> Board<'a> {
        let whole = grid::whole(image);
        let mut areas: Vec<Vec<Rect>> = Vec::new();
        for band in pieces(&grid::profiles(image, whole)[1]).iter().take(MOST_ROWS as usize) {
            let height = band.end - band.start;
            let [across, _] = grid::profiles(image, Rect::new(0, band.start, whole.max.x, height));
            let figures = pieces(&across).into_iter().take(MOST_COLUMNS as usize);
            areas.push(
                figures.map(|own| Rect::new(own.start, band.start, own.end - own.start, height)).collect(),
            );
        }
        // What is far larger than most is no frame, and would make every cell as large.
        let mut sizes: Vec<Point> = areas.iter().flatten().map(|area| area.size()).collect();
        sizes.sort_by_key(|size| size.x * size.y);
        let usual = sizes.get(sizes.len() / 2).copied().unwrap_or_default();
        let mut cell = Point::new(1, 1);
        for row in &mut areas {
            row.retain(|area| area.size().x <= 2 * usual.x && area.size().y <= 2 * usual.y);
            for area in row {
                cell = Point::new(cell.x.max(area.size().x), cell.y.max(area.size().y));
            }
        }
        let spot = |area: Rect| {
            let at = Point::new((cell.x - area.size().x) / 2, cell.y - area.size().y);
            Spot { part: Part::Area { area, at, turn: 0 }, area, pose: OnceCell::new() }
        };
        let rows = areas.into_iter().map(|row| row.into_iter().map(spot).collect()).collect();
        Board { image, description: Description::of_cell(cell), rows, step: OnceCell::new() }
    }

    fn spot(&self, at: Point) -> Option<&Spot> {
        self.rows.get(at.y as usize)?.get(at.x as usize)
    }

    pub fn pose(&self, at: Point) -> Option<&Pose> {
        let spot = self.spot(at)?;
        let look = || {
            let [across, down] = grid::profiles(self.image, spot.area).map(|profile| profile.extent());
            let across = across?;
            let down = down?;
            let size = Point::new(across.end - across.start, down.end - down.start);
            let step = *self.step.get_or_init(|| (size.y.max(size.x / 2) + MOST_SIDE - 1) / MOST_SIDE);
            // A stray figure may be far larger than the first.
            let step = step.max(size.x.max(size.y) / (2 * MOST_SIDE));
            let body = Rect::new(across.start, down.start, size.x, size.y).shifted(spot.area.min);
            Some(Pose::new(self.image, body, step))
        };
        spot.pose.get_or_init(look).as_ref()
    }

    /// Whether a place holds any pixel. This is far quicker than making its pose.
    fn is_drawn(&self, at: Point) -> bool {
        let Some(&Spot { area, .. }) = self.spot(at) else { return false };
        let shows = |x: i32, y: i32| grid::shows(&self.image.get_pixel(x as u32, y as u32).0);
        let middle = (area.min.y + area.max.y) / 2;
        (middle..area.max.y).chain(area.min.y..middle).any(|y| (area.min.x..area.max.x).any(|x| shows(x, y)))
    }

    pub fn poses(&self, run: &[Point]) -> Vec<&Pose> {
        run.iter().filter_map(|&at| self.pose(at)).collect()
    }

    pub fn frames(&self, run: &[Point]) -> Vec<Frame> {
        run.iter()
            .filter_map(|&at| self.spot(at))
            .map(|spot| Frame { part: spot.part, ..Frame::default() })
            .collect()
    }

    /// The figures from one place on, up to the first gap.
    pub fn line(&self, first: Point, step: Point, most: i32) -> CellRun {
        let places = (0..most).map(|index| first + Point::new(step.x * index, step.y * index));
        places.take_while(|&at| self.is_drawn(at)).collect()
    }

    /// The first figures of each row that has any.
    pub fn rows(&self) -> Vec<CellRun> {
        let row = |y: i32| {
            let first = (0..MOST_COLUMNS).map(|x| Point::new(x, y)).find(|&at| self.is_drawn(at))?;
            Some(self.line(first, Point::new(1, 0), MOST_COLUMNS))
        };
        (0..MOST_ROWS).filter_map(row).collect()
    }

    /// How far these places are, on the whole, from holding one whole figure each.
    pub fn misfit(&self, places: &[Point]) -> i64 {
        let own = |&at: &Point| match self.spot(at).zip(self.pose(at)) {
            Some((spot, pose)) if pose.figures() == 1 => grid::misfit(self.image, spot.area),
            _ => 1000,
        };
        places.iter().map(own).sum::<i64>().checked_div(places.len() as i64).unwrap_or(1000)
    }
}

/// Stretches of ink, where a small one, such as a shadow or a spark, joins its neighbour or is left out.
fn pieces(profile: &Profile) -> Vec<Range<i32>> {
    let stretches = profile.stretches();
    let most = stretches.iter().map(|own| profile.sum(own)).max().unwrap_or(0);
    let (mut large, small): (Vec<_>, Vec<_>) =
        stretches.into_iter().partition(|own| profile.sum(own) * 8 >= most);
    for scrap in small {
        let gap = |own: &Range<i32>| (own.start - scrap.end).max(scrap.start - own.end);
        if let Some(own) = large.iter_mut().min_by_key(|own| gap(own))
            && gap(own) * 8 <= own.end - own.start
        {
            *own = own.start.min(scrap.start)..own.end.max(scrap.end);
        }
    }
    large
}
