//! A sheet's figures in rows and columns: the cells of a grid, or loose figures that lie only roughly in rows.

use super::super::description::{Description, Frame, Part};
use super::grid::{self, Profile, shown};
use super::pose::{Pose, mean};
use crate::math::{Point, Rect};
use image::RgbaImage;
use std::cell::OnceCell;
use std::ops::Range;

/// No more of a sheet than this is looked at.
const MOST_COLUMNS: i32 = 64;
const MOST_ROWS: i32 = 32;

#[derive(Default)]
struct Spot {
    part: Part,
    area: Rect,
    pose: OnceCell<Option<Pose>>,
    misfit: OnceCell<i64>,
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
/// A run for each direction, in the order of `Dir`. One that is not drawn is empty.
pub type Facings = [CellRun; 4];

impl<'a> Board<'a> {
    pub fn of_grid(image: &'a RgbaImage, grid: &Description) -> Board<'a> {
        let cells = grid.cells_in(grid::whole(image).size());
        let spot = |at: Point| Spot { part: Part::Cell(at), area: grid.area_of(at), ..Spot::default() };
        let row = |y| (0..cells.x.min(MOST_COLUMNS)).map(|x| spot(Point::new(x, y))).collect();
        let description = Description { clips: Default::default(), block: None, ..grid.clone() };
        let rows = (0..cells.y.min(MOST_ROWS)).map(row).collect();
        Board { image, description, rows, step: OnceCell::new() }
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
                figures.map(|own| Rect::new(own.start, band.start, own.len() as i32, height)).collect(),
            );
        }
        // What is far larger than most is no frame, and would make every cell as large.
        let mut sizes: Vec<Point> = areas.iter().flatten().map(|area| area.size()).collect();
        sizes.sort_by_key(|size| size.x * size.y);
        let usual = sizes.get(sizes.len() / 2).copied().unwrap_or_default();
        for row in &mut areas {
            row.retain(|area| area.size().x <= 2 * usual.x && area.size().y <= 2 * usual.y);
        }
        let sizes = areas.iter().flatten().map(|area| area.size());
        let cell = sizes.fold(Point::new(1, 1), |most, own| Point::new(most.x.max(own.x), most.y.max(own.y)));
        let spot = |area: Rect| {
            let at = Point::new((cell.x - area.size().x) / 2, cell.y - area.size().y);
            Spot { part: Part::Area { area, at, turn: 0 }, area, ..Spot::default() }
        };
        let rows = areas.into_iter().map(|row| row.into_iter().map(spot).collect()).collect();
        Board { image, description: Description::of_cell(cell), rows, step: OnceCell::new() }
    }

    pub fn size(&self) -> Point {
        grid::whole(self.image).size()
    }

    fn spot(&self, at: Point) -> Option<&Spot> {
        self.rows.get(at.y as usize)?.get(at.x as usize)
    }

    pub fn pose(&self, at: Point) -> Option<&Pose> {
        let spot = self.spot(at)?;
        spot.pose.get_or_init(|| Pose::of_area(self.image, spot.area, &self.step)).as_ref()
    }

    /// Whether a place holds any pixel. This is far quicker than making its pose.
    fn is_drawn(&self, at: Point) -> bool {
        let Some(&Spot { area, .. }) = self.spot(at) else { return false };
        let shows = |x, y| shown(self.image, x, y).is_some();
        let middle = (area.min.y + area.max.y) / 2;
        (middle..area.max.y).chain(area.min.y..middle).any(|y| (area.min.x..area.max.x).any(|x| shows(x, y)))
    }

    pub fn poses(&self, run: &[Point]) -> Vec<&Pose> {
        run.iter().filter_map(|&at| self.pose(at)).collect()
    }

    pub fn frames(&self, run: &[Point]) -> Vec<Frame> {
        run.iter().filter_map(|&at| Some(Frame { part: self.spot(at)?.part, ..Frame::default() })).collect()
    }

    /// How many pixels change, between two frames, in the part of the cell where the first has its feet.
    pub fn tread(&self, first: Point, other: Point) -> Option<i64> {
        let Rect { min, max } = self.pose(first)?.body;
        let shift = self.spot(other)?.area.max - self.spot(first)?.area.max;
        let pair = |x, y| [shown(self.image, x, y), shown(self.image, x + shift.x, y + shift.y)];
        let rows = max.y - ((max.y - min.y) / 5).max(2)..max.y;
        let pairs = rows.flat_map(|y| (min.x..max.x).map(move |x| pair(x, y)));
        Some(mean(pairs.filter(|pair| *pair != [None; 2]).map(|[own, other]| 1000 * i64::from(own != other))))
    }

    /// The figures from one place on, up to the first gap.
    pub fn line(&self, first: Point, step: Point, most: i32) -> CellRun {
        let places = (0..most).map(|index| first + Point::new(step.x * index, step.y * index));
        places.take_while(|&at| self.is_drawn(at)).collect()
    }

    /// The next figures of a row, from this place on.
    pub fn next_in_row(&self, from: Point) -> Option<CellRun> {
        let first = (from.x..MOST_COLUMNS).map(|x| Point::new(x, from.y)).find(|&at| self.is_drawn(at))?;
        Some(self.line(first, Point::new(1, 0), MOST_COLUMNS))
    }

    /// The first figures of each row that has any.
    pub fn rows(&self) -> Vec<CellRun> {
        (0..MOST_ROWS).filter_map(|y| self.next_in_row(Point::new(0, y))).collect()
    }

    /// How far these places are, on the whole, from holding one whole figure each.
    pub fn misfit(&self, places: &[Point]) -> i64 {
        mean(places.iter().map(|&at| {
            let Some((spot, pose)) = self.spot(at).zip(self.pose(at)) else { return 1000 };
            let measure = || if pose.figures() == 1 { grid::misfit(self.image, spot.area) } else { 1000 };
            *spot.misfit.get_or_init(measure)
        }))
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
