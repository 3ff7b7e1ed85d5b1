//! The changes that an artist can make to the grid, by its buttons or by dragging its lines.

use super::layout::NumberField;
use super::view::PictureView;
use crate::import::sheet::description::Description;
use crate::math::{Point, Rect};

/// The line of each axis that the pointer holds. Line 0 is where the first cell begins, and line `n` ends the `n`th.
pub type Grip = [Option<i32>; 2];

/// One axis of a grid over a picture.
#[derive(Clone, Copy)]
struct Axis {
    length: i32,
    margin: i32,
    cell: i32,
    gap: i32,
}

fn axes(grid: &Description, size: Point) -> [Axis; 2] {
    [
        Axis { length: size.x, margin: grid.margin.x, cell: grid.cell.x, gap: grid.spacing.x },
        Axis { length: size.y, margin: grid.margin.y, cell: grid.cell.y, gap: grid.spacing.y },
    ]
}

fn grid_with([across, down]: [Axis; 2]) -> Description {
    Description {
        margin: Point::new(across.margin, down.margin),
        spacing: Point::new(across.gap, down.gap),
        ..Description::of_cell(Point::new(across.cell, down.cell))
    }
}

impl Axis {
    fn count(self) -> i32 {
        (self.length - self.margin + self.gap).max(0) / (self.cell + self.gap)
    }

    fn line(self, index: i32) -> i32 {
        self.margin + (index * (self.cell + self.gap) - self.gap).max(0)
    }

    /// Goes to the next number of cells that gives them another size.
    fn divide(&mut self, by: i32) {
        let counts = (1..=self.length).map(|more| self.count() + more * by).take_while(|&count| count > 0);
        let mut sides = counts.map(|count| (self.length - self.margin + self.gap) / count - self.gap);
        self.cell = sides.find(|&side| side != self.cell).filter(|&side| side > 0).unwrap_or(self.cell);
    }

    /// Moves a line to `place`. It snaps, from up to `slack` away, to where cells would fill the picture exactly.
    fn drag(&mut self, index: i32, place: i32, slack: i32) {
        let room = (self.length - self.margin).max(1);
        if index == 0 {
            self.margin = if place <= slack / 2 { 0 } else { place.min(self.length - self.cell).max(0) };
            return;
        }
        let off = |cell: &i32| (Axis { cell: *cell, ..*self }.line(index) - place).abs();
        let exact = (1..=room).filter(|cell| (room + self.gap) % (cell + self.gap) == 0);
        let snapped = exact.min_by_key(off).filter(|cell| off(cell) <= slack);
        self.cell = snapped.or((1..=room).min_by_key(off)).unwrap_or(self.cell);
    }
}

/// The grid after a step of one of its numbers, over a picture of this `size`.
pub fn stepped(grid: &Description, size: Point, field: NumberField, by: i32) -> Description {
    let [mut across, mut down] = axes(grid, size);
    match field {
        NumberField::Columns => across.divide(by),
        NumberField::Rows => down.divide(by),
        NumberField::Width => across.cell = (across.cell + by).clamp(1, size.x),
        NumberField::Height => down.cell = (down.cell + by).clamp(1, size.y),
        NumberField::Left => across.margin = (across.margin + by).clamp(0, size.x - 1),
        NumberField::Top => down.margin = (down.margin + by).clamp(0, size.y - 1),
        NumberField::Gap => {
            across.gap = (across.gap + by).max(0);
            down.gap = across.gap;
        }
        NumberField::Scale | NumberField::Zoom => {}
    }
    grid_with([across, down])
}

/// The lines that are within reach of the pointer.
pub fn grip_at(grid: &Description, size: Point, view: &PictureView, pointer: Point) -> Grip {
    /// How near a line the pointer must be, and how large a cell must be for all its lines to be held, on the screen.
    const REACH: i32 = 3;
    const ROOMY: i32 = 20;
    let pixel = view.pixel_at(pointer);
    let seen = view.seen(Rect { min: pixel, max: pixel }).min;
    let slack = view.zoom.back(REACH) + 1;
    if !(Rect { min: Point::ZERO, max: size }).grown(slack).contains(pixel) {
        return [None; 2];
    }
    let [across, down] = axes(grid, size);
    let near = |axis: Axis, pixel: i32, within_pixel: i32| {
        let step = axis.cell + axis.gap;
        let index = ((pixel - axis.margin + step / 2) / step).clamp(0, axis.count());
        let off = (view.zoom.of(axis.line(index) - pixel) - within_pixel).abs();
        let is_roomy = view.zoom.of(axis.cell) >= ROOMY;
        (off <= if is_roomy { REACH } else { 1 } && (is_roomy || index <= 1)).then_some(index)
    };
    [near(across, pixel.x, pointer.x - seen.x), near(down, pixel.y, pointer.y - seen.y)]
}

/// The grid with the lines that are held moved to the pointer.
pub fn dragged(
    grid: &Description,
    size: Point,
    view: &PictureView,
    grip: Grip,
    pointer: Point,
) -> Description {
    const SNAP: i32 = 4;
    let half = view.zoom.of(1) / 2;
    let places: [i32; 2] = view.pixel_at(pointer + Point::new(half, half)).into();
    let mut axes = axes(grid, size);
    for ((axis, index), place) in axes.iter_mut().zip(grip).zip(places) {
        if let Some(index) = index {
            axis.drag(index, place, view.zoom.back(SNAP));
        }
    }
    grid_with(axes)
}

/// Each line of the grid in view, as a thin rectangle on the screen, with its axis and its number.
pub fn lines(grid: &Description, size: Point, view: &PictureView) -> Vec<(Rect, usize, i32)> {
    let cells = grid.cells_in(size);
    let mut lines = Vec::new();
    // Lines any closer would hide the picture.
    if view.zoom.of(grid.cell.x.min(grid.cell.y)) < 4 {
        return lines;
    }
    let window = view.window().grown(grid.cell.x.max(grid.cell.y));
    let columns = (0..cells.x)
        .filter(|&x| (window.min.x..window.max.x).contains(&grid.area_of(Point::new(x, 0)).min.x));
    for x in columns {
        let rows = (0..cells.y)
            .map(|y| (y, grid.area_of(Point::new(x, y))))
            .filter(|(_, area)| window.contains(area.min));
        for (y, area) in rows {
            let Rect { min, max } = view.seen(area);
            let size = max - min;
            lines.push((Rect::new(min.x, min.y, 1, size.y), 0, x));
            lines.push((Rect::new(max.x, min.y, 1, size.y), 0, x + 1));
            lines.push((Rect::new(min.x, min.y, size.x, 1), 1, y));
            lines.push((Rect::new(min.x, max.y, size.x, 1), 1, y + 1));
        }
    }
    lines
}
