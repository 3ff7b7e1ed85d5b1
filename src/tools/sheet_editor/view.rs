//! How the picture is shown in its panel: how large, which part, and whether it is folded.
//!
//! A picture that is too wide for the panel is cut between columns into bands, which lie one below another.

use super::layout::VIEW;
use crate::gfx::Sprite;
use crate::import::sheet::Scale;
use crate::import::sheet::description::Description;
use crate::math::{Point, Rect};
use crate::tools::paint::{largest_scale, scale_to_fit};
use image::RgbaImage;
use image::imageops::crop_imm;

/// The screen pixels between bands.
const BAND_GAP: i32 = 8;

#[derive(Clone, Copy)]
pub struct PictureView {
    pub zoom: Scale,
    /// The picture's pixel at the top left.
    pub scroll: Point,
    size: Point,
    fold: Option<Fold>,
}

#[derive(Clone, Copy)]
struct Fold {
    /// Where the first column begins, and how far each band is from the one before, in the picture.
    margin: i32,
    width: i32,
    bands: i32,
}

impl PictureView {
    /// Shows all of the picture if its figures can then be told apart. `scale` is the one at which the game draws them.
    pub fn fitting(size: Point, grid: Option<&Description>, scale: Scale) -> PictureView {
        let whole = scale_to_fit(size, VIEW.size());
        let folded = largest_scale(|zoom| {
            zoom <= scale && PictureView::new(size, grid, zoom, Point::ZERO).fold.is_some()
        });
        let legible = largest_scale(|zoom| 2 * zoom.of(64) <= scale.of(64));
        PictureView::new(size, grid, whole.max(folded).max(legible), Point::ZERO)
    }

    pub fn new(size: Point, grid: Option<&Description>, zoom: Scale, scroll: Point) -> PictureView {
        let room = Point::new(zoom.back(VIEW.size().x), zoom.back(VIEW.size().y));
        let fold = grid.filter(|_| size.x > room.x).and_then(|grid| {
            let step = grid.cell.x + grid.spacing.x;
            let columns = Some((room.x - grid.margin.x) / step).filter(|&columns| columns >= 2)?;
            let bands = (size.x - grid.margin.x + columns * step - 1) / (columns * step);
            let fits =
                i64::from(bands) * i64::from(zoom.of(size.y) + BAND_GAP) <= (VIEW.size().y + BAND_GAP).into();
            fits.then_some(Fold { margin: grid.margin.x, width: columns * step, bands })
        });
        let spare = if fold.is_some() { Point::ZERO } else { size - room };
        let scroll = Point::new(scroll.x.clamp(0, spare.x.max(0)), scroll.y.clamp(0, spare.y.max(0)));
        PictureView { zoom, scroll, size, fold }
    }

    /// The part of the picture that the panel has room for, if it is not folded.
    pub fn window(&self) -> Rect {
        let span = |room: i32, size: i32| {
            if self.fold.is_some() { size } else { self.zoom.back(room).clamp(1, size) }
        };
        let span = Point::new(span(VIEW.size().x, self.size.x), span(VIEW.size().y, self.size.y));
        Rect { min: self.scroll, max: self.scroll + span }
    }

    fn band_step(&self) -> i32 {
        self.zoom.of(self.size.y) + BAND_GAP
    }

    /// Where an area of the picture is on the screen.
    pub fn seen(&self, area: Rect) -> Rect {
        let (band, width) = match self.fold {
            Some(fold) => (((area.min.x - fold.margin) / fold.width).clamp(0, fold.bands - 1), fold.width),
            None => (0, 0),
        };
        let point = |at: Point| {
            let own = at - self.scroll;
            VIEW.min
                + Point::new(
                    self.zoom.of(own.x - band * width),
                    self.zoom.of(own.y) + band * self.band_step(),
                )
        };
        Rect { min: point(area.min), max: point(area.max) }
    }

    /// The picture's pixel at a point of the screen, which may be outside the picture.
    pub fn pixel_at(&self, at: Point) -> Point {
        let mut own = at - VIEW.min;
        let mut start = self.scroll;
        if let Some(fold) = self.fold {
            let band = ((own.y + BAND_GAP / 2) / self.band_step()).clamp(0, fold.bands - 1);
            own.y -= band * self.band_step();
            own.x = own.x.min(self.zoom.of(fold.margin + fold.width) - 1);
            start.x += band * fold.width;
        }
        start + Point::new(self.zoom.back(own.x), self.zoom.back(own.y))
    }

    /// The parts of the picture that are in view, each with its place on the screen.
    pub fn parts(&self, image: &RgbaImage) -> Vec<(Sprite, Point)> {
        let areas = match self.fold {
            Some(Fold { margin, width, bands }) => {
                let edge = |band: i32| if band == 0 { 0 } else { (margin + band * width).min(self.size.x) };
                (0..bands)
                    .map(|band| Rect::new(edge(band), 0, edge(band + 1) - edge(band), self.size.y))
                    .collect()
            }
            None => vec![self.window()],
        };
        let part = |area: Rect| {
            let [x, y, width, height] =
                [area.min.x, area.min.y, area.size().x, area.size().y].map(|own| own as u32);
            (self.zoom.sprite(&crop_imm(image, x, y, width, height).to_image()), self.seen(area).min)
        };
        areas.into_iter().map(part).collect()
    }
}
