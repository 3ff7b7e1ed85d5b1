//! The picture from which frames are picked, and the slots in it that a click or a drag can take.

use super::draft::Draft;
use crate::error::Result;
use crate::import::sheet::description::{Description, Frame, Part};
use crate::import::sheet::{self, Pictures, size_of};
use crate::limits;
use crate::math::{Point, Rect};
use image::RgbaImage;
use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;

pub struct Board {
    pub image: Arc<RgbaImage>,
    /// The rows of loose figures, for when the grid is off.
    figures: Vec<Vec<Rect>>,
    /// The frames that have been laid out to make the picture, if the sheet has no one picture.
    laid_out: Option<(Description, Vec<Frame>)>,
}

/// Gives the frames of a sheet that is a folder, an animation or a file for each frame, and so has no grid to correct.
pub fn separate_frames(description: &Description, pictures: &mut Pictures) -> Result<Option<Vec<Frame>>> {
    let has_picture = !pictures.is_folder() && !sheet::is_data(&pictures.home);
    let mut frames = if has_picture { pictures.pages("")? } else { Vec::new() };
    if frames.len() == 1 {
        let size = size_of(&*pictures.first("")?);
        let is_whole = |frame: &Frame| description.place_of(frame, size, Point::ZERO).0.size() == size;
        let (own, others): (Vec<&Frame>, Vec<&Frame>) =
            description.frames().partition(|frame| frame.file.is_empty());
        if others.is_empty() || !own.into_iter().all(is_whole) {
            return Ok(None);
        }
        frames.clear();
    }
    let mut seen: HashSet<(&str, u32, Part)> = HashSet::new();
    let pages = frames.len() as u32;
    let is_new = |frame: &&Frame| !(frame.file.is_empty() && frame.page < pages);
    let others =
        description.frames().filter(is_new).filter(|own| seen.insert((&own.file, own.page, own.part)));
    frames.extend(others.map(|frame| Frame { mirrored: false, ..frame.clone() }));
    Ok(Some(frames))
}

/// The runs of places that are `inked`.
fn runs(places: Range<u32>, inked: impl Fn(u32) -> bool) -> Vec<Range<u32>> {
    let mut runs: Vec<Range<u32>> = Vec::new();
    for place in places.filter(|&place| inked(place)) {
        match runs.last_mut().filter(|run| run.end == place) {
            Some(run) => run.end += 1,
            None => runs.push(place..place + 1),
        }
    }
    runs
}

/// Parts a picture at its empty rows, and each band of it at its empty columns. A figure is as tall as its band, so
/// that it keeps its bounce.
fn loose_figures(image: &RgbaImage) -> Vec<Vec<Rect>> {
    let shows = |x: u32, y: u32| image.get_pixel(x, y)[3] > 0;
    let figures = |band: Range<u32>| {
        let columns = runs(0..image.width(), |x| band.clone().any(|y| shows(x, y)));
        let area = |own: Range<u32>| {
            Rect::new(own.start as i32, band.start as i32, own.len() as i32, band.len() as i32)
        };
        columns.into_iter().map(area).collect()
    };
    runs(0..image.height(), |y| (0..image.width()).any(|x| shows(x, y))).into_iter().map(figures).collect()
}

impl Board {
    /// Shows the sheet's own picture, or else its `separate` frames in a grid of their own.
    pub fn new(
        description: &Description,
        separate: Option<&[Frame]>,
        pictures: &mut Pictures,
    ) -> Result<Board> {
        let Some(frames) = separate else {
            let image = pictures.first("")?;
            return Ok(Board { figures: loose_figures(&image), image, laid_out: None });
        };
        let grid = Description::of_cell(description.cell);
        let columns = (frames.len() * grid.cell.y as usize / grid.cell.x as usize)
            .isqrt()
            .clamp(1, frames.len().max(1));
        let [width, height] =
            [columns * grid.cell.x as usize, frames.len().div_ceil(columns).max(1) * grid.cell.y as usize];
        limits::check_image(width as u64, height as u64)?;
        let mut all = Description::default();
        all.set("", Default::default(), frames.iter().cloned());
        pictures.load_for(&all)?;
        let mut image = RgbaImage::new(width as u32, height as u32);
        for (index, frame) in frames.iter().enumerate() {
            let corner = grid.area_of(Point::new((index % columns) as i32, (index / columns) as i32)).min;
            let own = pictures.cut(description, frame, Point::ZERO)?;
            image::imageops::replace(&mut image, &own, corner.x.into(), corner.y.into());
        }
        Ok(Board { image: Arc::new(image), figures: Vec::new(), laid_out: Some((grid, frames.to_vec())) })
    }

    pub fn size(&self) -> Point {
        size_of(&self.image)
    }

    /// The grid that the slots are cells of, unless they are loose figures.
    pub fn grid<'a>(&'a self, draft: &'a Draft) -> Option<&'a Description> {
        match &self.laid_out {
            Some((grid, _)) => Some(grid),
            None => Some(&draft.description).filter(|_| !draft.is_loose),
        }
    }

    pub fn figures(&self) -> impl Iterator<Item = Rect> {
        self.figures.iter().flatten().copied()
    }

    /// The column and the row of the slot at a point of the picture.
    pub fn slot_at(&self, draft: &Draft, at: Point) -> Option<Point> {
        let Some(grid) = self.grid(draft) else {
            let row = self.figures.iter().position(|row| (row[0].min.y..row[0].max.y).contains(&at.y))?;
            let distance = |own: &Rect| (own.min.x - at.x).max(at.x - own.max.x);
            let (column, _) = self.figures[row].iter().enumerate().min_by_key(|(_, own)| distance(own))?;
            return Some(Point::new(column as i32, row as i32));
        };
        let from_first = at - grid.margin;
        let step = grid.cell + grid.spacing;
        let slot = Point::new(from_first.x.div_euclid(step.x), from_first.y.div_euclid(step.y));
        Rect { min: Point::ZERO, max: grid.cells_in(self.size()) }.contains(slot).then_some(slot)
    }

    /// Where a slot is in the picture, and its frame.
    pub fn slot(&self, draft: &Draft, slot: Point) -> Option<(Rect, Frame)> {
        let Some(grid) = self.grid(draft) else {
            let area = *self.figures.get(slot.y as usize)?.get(slot.x as usize)?;
            let at = draft.feet() - Point::new(area.size().x / 2, area.size().y);
            return Some((area, Frame { part: Part::Area { area, at, turn: 0 }, ..Frame::default() }));
        };
        let frame = match &self.laid_out {
            Some((_, frames)) => {
                frames.get((slot.y * self.length_of_row(draft, 0) + slot.x) as usize)?.clone()
            }
            None => Frame::cell(slot.x, slot.y),
        };
        Some((grid.area_of(slot), frame))
    }

    fn length_of_row(&self, draft: &Draft, row: i32) -> i32 {
        match self.grid(draft) {
            Some(grid) => grid.cells_in(self.size()).x,
            None => self.figures.get(row as usize).map_or(0, |row| row.len() as i32),
        }
    }

    /// Where a frame is in the picture, if it is there.
    pub fn area_of(&self, draft: &Draft, frame: &Frame) -> Option<Rect> {
        let Some((grid, frames)) = &self.laid_out else {
            return frame
                .file
                .is_empty()
                .then(|| draft.description.place_of(frame, self.size(), Point::ZERO).0);
        };
        let is_it = |own: &Frame| (&own.file, own.page, own.part) == (&frame.file, frame.page, frame.part);
        let index = frames.iter().position(is_it)? as i32;
        let columns = self.length_of_row(draft, 0);
        Some(grid.area_of(Point::new(index % columns, index / columns)))
    }

    /// The frames from one slot to another: straight down a column, or else as text is read, from the end of one row to
    /// the start of the next. It may go backwards. Empty slots are passed over.
    pub fn frames_between(&self, draft: &Draft, from: Point, to: Point, is_straight: bool) -> Vec<Frame> {
        /// No animation is longer, and a drag over a fine grid must not stall the screen.
        const MOST: usize = 256;
        let is_backwards = (to.y, to.x) < (from.y, from.x);
        let [first, last] = if is_backwards { [to, from] } else { [from, to] };
        let row = |y: i32| {
            let start = if y == first.y || is_straight { first.x } else { 0 };
            let end = if y == last.y || is_straight { last.x + 1 } else { self.length_of_row(draft, y) };
            (start..end).map(move |x| Point::new(x, y))
        };
        let shows = |(Rect { min, max }, _): &(Rect, Frame)| {
            let is_inked = |x: i32, y: i32| {
                self.image.get_pixel_checked(x as u32, y as u32).is_some_and(|own| own[3] > 0)
            };
            (min.y..max.y).any(|y| (min.x..max.x).any(|x| is_inked(x, y)))
        };
        let slots = (first.y..=last.y).flat_map(row).filter_map(|slot| self.slot(draft, slot));
        let mut frames: Vec<Frame> = slots.filter(shows).map(|(_, frame)| frame).take(MOST).collect();
        if is_backwards {
            frames.reverse();
        }
        frames
    }
}
