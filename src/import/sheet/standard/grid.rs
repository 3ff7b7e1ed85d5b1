//! Where each frame lies in a sheet, and the grids that each layout allows for a picture's size.

use crate::import::sheet::layout::Layout;
use crate::math::Dir::{East, North, South, West};
use crate::math::{Dir, Point};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    /// A row for each direction.
    Rows,
    /// All four directions in one row.
    Across,
    /// All four in one column.
    Upright,
}

#[derive(Clone)]
pub struct Grid {
    pub layout: Layout,
    pub cell: Point,
    pub origin: Point,
    pub spacing: Point,
    /// The row at which the walk begins.
    pub first_row: i32,
    pub flow: Flow,
    pub order: [Dir; 4],
    /// How many frames each direction has.
    pub frames: u32,
    pub stand: u32,
    pub walk: Vec<u32>,
    pub characters: u32,
    /// How many characters lie side by side.
    pub abreast: u32,
    /// Columns to the right of a row's frames that hold no other character.
    pub spare_columns: u32,
}

impl Grid {
    /// A layout's usual grid, for one character.
    pub fn of(layout: Layout, cell: Point) -> Grid {
        let (flow, order, frames, stand, walk) = match layout {
            Layout::RpgMaker2000 => (Flow::Rows, [North, East, South, West], 3, 1, vec![1, 2, 1, 0]),
            Layout::RpgMakerXp => (Flow::Rows, [South, West, East, North], 4, 0, vec![0, 1, 2, 3]),
            Layout::RpgMakerVx => (Flow::Rows, [South, West, East, North], 3, 1, vec![1, 2, 1, 0]),
            Layout::Lpc => (Flow::Rows, [North, West, South, East], 9, 0, (1..=8).collect()),
            Layout::Strip | Layout::Aseprite | Layout::Custom | Layout::Reported(_) => {
                (Flow::Across, Dir::ALL, 3, 0, vec![0, 1, 0, 2])
            }
        };
        Grid {
            layout,
            cell,
            origin: Point::ZERO,
            spacing: Point::ZERO,
            first_row: 0,
            flow,
            order,
            frames,
            stand,
            walk,
            characters: 1,
            abreast: 1,
            spare_columns: 0,
        }
    }

    /// A frame's column and row.
    pub fn place(&self, character: u32, dir: Dir, frame: u32) -> Point {
        let group = self.order.iter().position(|own| *own == dir).unwrap_or_default() as u32;
        let across = character % self.abreast;
        let down = character / self.abreast;
        let (column, row) = match self.flow {
            Flow::Rows => (across * self.frames + frame, down * 4 + group),
            Flow::Across => (group * self.frames + frame, down),
            Flow::Upright => (0, group * self.frames + frame),
        };
        Point::new(column as i32, self.first_row + row as i32)
    }

    pub fn corner(&self, character: u32, dir: Dir, frame: u32) -> Point {
        let place = self.place(character, dir, frame);
        let step = self.cell + self.spacing;
        self.origin + Point::new(place.x * step.x, place.y * step.y)
    }
}

/// Every grid that divides a picture of this size.
pub fn candidates(size: Point) -> Vec<Grid> {
    const LPC_CELL: i32 = 64;
    const LPC_WALK_ROW: i32 = 8;
    let divide = |layout, columns: i32, rows: i32| {
        (size.x % columns == 0 && size.y % rows == 0)
            .then(|| Grid::of(layout, Point::new(size.x / columns, size.y / rows)))
    };
    let mut grids = Vec::new();
    for rows in 1..=size.y {
        let strip = divide(Layout::Strip, 12, rows).map(|grid| Grid { characters: rows as u32, ..grid });
        grids.extend(
            strip.filter(|grid| rows == 1 || (grid.cell.x..=grid.cell.x * 5 / 2).contains(&grid.cell.y)),
        );
    }
    grids.extend(divide(Layout::Strip, 1, 12).map(|grid| Grid { flow: Flow::Upright, ..grid }));
    for layout in [Layout::RpgMakerVx, Layout::RpgMaker2000] {
        grids.extend(divide(layout, 3, 4));
        grids.extend(divide(layout, 12, 8).map(|grid| Grid { characters: 8, abreast: 4, ..grid }));
    }
    grids.extend(divide(Layout::RpgMakerXp, 4, 4));
    grids.extend(divide(Layout::Lpc, 9, 4).filter(|grid| grid.cell.x == grid.cell.y));
    if size.x >= 13 * LPC_CELL && size.y >= (LPC_WALK_ROW + 4) * LPC_CELL && size.x % LPC_CELL == 0 {
        grids.push(Grid { first_row: LPC_WALK_ROW, ..Grid::of(Layout::Lpc, Point::new(LPC_CELL, LPC_CELL)) });
    }
    grids
}
