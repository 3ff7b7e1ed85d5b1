//! A frame as an atlas stores it, which may be trimmed or turned.

use crate::error::{Error, Result};
use crate::import::sheet::description::{Description, Frame, Part};
use crate::import::sheet::pictures::{Pictures, size_of};
use crate::limits;
use crate::math::{Point, Rect};
use image::RgbaImage;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Piece {
    pub file: String,
    pub page: u32,
    pub area: Rect,
    /// Quarters clockwise that set it upright.
    pub turn: u8,
    /// Its size before it was trimmed, and where in that the area lies.
    pub size: Point,
    pub at: Point,
    /// The point that stays put from frame to frame. With none, the bottom centre.
    pub anchor: Option<Point>,
    pub mirrored: bool,
    /// How long it is shown, if its file says.
    pub ticks: Option<u32>,
}

/// A length or a place from a file, small enough for any sum of them to be safe.
pub fn pixels(number: f64) -> Result<i32> {
    limits::IMAGE_SIDE.check("a frame", if number.is_nan() { u64::MAX } else { number.abs() as u64 })?;
    Ok(number.round() as i32)
}

pub fn parse_pixels(text: &str) -> Result<i32> {
    let refusal = |_| Error::new(format!("`{}` is not a number", crate::error::excerpt(text.trim())));
    pixels(text.trim().parse().map_err(refusal)?)
}

impl Piece {
    pub fn new(file: &str, area: Rect) -> Piece {
        Piece { file: file.to_owned(), area, size: area.size(), ..Piece::default() }
    }

    fn anchor(&self) -> Point {
        self.anchor.unwrap_or(Point::new(self.size.x / 2, self.size.y))
    }

    /// Gives the area that the frame covers, counted from its anchor.
    pub fn reach(&self) -> Rect {
        let Point { x, y } = self.area.size();
        let [width, height] = if self.turn % 2 == 1 { [y, x] } else { [x, y] };
        let whole = Rect::new(0, 0, self.size.x.max(1), self.size.y.max(1));
        whole.union(Rect::new(self.at.x, self.at.y, width, height)).shifted(Point::ZERO - self.anchor())
    }

    /// Describes the frame within a cell that covers `reach`.
    pub fn frame(&self, reach: Rect) -> Frame {
        let area = self.area;
        let cell = reach.size();
        let at = self.at - self.anchor() - reach.min;
        let is_cell = self.turn == 0 && at == Point::ZERO && area.size() == cell;
        let part = if is_cell && area.min.x % cell.x == 0 && area.min.y % cell.y == 0 {
            Part::Cell(Point::new(area.min.x / cell.x, area.min.y / cell.y))
        } else {
            Part::Area { area, at, turn: self.turn }
        };
        Frame { file: self.file.clone(), page: self.page, part, mirrored: self.mirrored, ticks: self.ticks }
    }

    pub fn check(&self, pictures: &mut Pictures) -> Result<()> {
        let size = size_of(&*pictures.page(&self.file, self.page)?);
        let Rect { min, max } = self.area;
        if min.x < 0 || min.y < 0 || max.x > size.x || max.y > size.y || max.x <= min.x || max.y <= min.y {
            let cause = format!(
                "the frame at {},{} does not fit the picture, which is {}x{}",
                min.x, min.y, size.x, size.y
            );
            return Err(Error::new(cause));
        }
        Ok(())
    }

    /// Cuts the frame out and turns it upright, without putting back the margins that were trimmed.
    pub fn image(&self, pictures: &mut Pictures) -> Result<RgbaImage> {
        self.check(pictures)?;
        let bare = Piece { at: Point::ZERO, size: Point::ZERO, anchor: Some(Point::ZERO), ..self.clone() };
        pictures.cut(&Description::of_cell(bare.reach().size()), &bare.frame(bare.reach()), Point::ZERO)
    }
}
