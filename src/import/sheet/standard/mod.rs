//! The five grids that RPG Maker, LPC and the native strip have made customary, and the short form that describes one like them.

mod choose;
mod grid;
mod palette;

pub use choose::Choice;

use super::description::{Description, Detection, Frame};
use super::fit;
use super::layout::Layout;
use super::pictures::{Pictures, size_of};
use super::spec::SheetSpec;
use super::written::Cutting;
use crate::error::{Error, Result};
use crate::import::files::Files;
use crate::import::{files, picture};
use crate::math::{Dir, Point};
use grid::{Flow, Grid};
use image::RgbaImage;
use std::path::Path;

/// The clips of a full LPC sheet besides its walk: first row, rows, and frames.
#[rustfmt::skip]
const LPC_CLIPS: [(&str, i32, i32, std::ops::Range<i32>); 9] = [
    ("cast", 0, 4, 0..7), ("thrust", 4, 4, 0..8), ("attack", 12, 4, 0..6), ("slash", 12, 4, 0..6), ("shoot", 16, 4, 0..13),
    ("hurt", 20, 1, 1..3), ("defeat", 20, 1, 0..6), ("idle", 22, 4, 0..2), ("run", 38, 4, 0..8),
];

/// The grid that is described or named, or else the one that fits best.
pub fn read(pictures: &mut Pictures, spec: &SheetSpec) -> Result<Choice> {
    let name = files::file_name(&pictures.home);
    let divide = |image: &RgbaImage| match described_grid(&spec.cutting, size_of(image))? {
        Some(grid) => Ok(Choice { grid, fits: true, doubt: None }),
        None => choose::choose(image, &name, spec.cutting.layout),
    };
    let image = pictures.first("")?;
    if let (None, Some(corner)) = (spec.key, pictures.key) {
        let bytes = pictures.files.bytes(&pictures.home.clone())?;
        if let Some((keyed, key)) = palette::without_first_entry(&bytes, &picture::decode(&bytes)?)
            && let Ok(choice) = divide(&keyed)
            && choice.grid.layout == Layout::RpgMaker2000
            && palette::is_backdrop(&keyed, &choice.grid, corner)
        {
            pictures.replace(keyed, key);
            return Ok(choice);
        }
    }
    divide(&image)
}

impl Choice {
    /// Describes only the idle pose and the walk.
    pub fn found(&self) -> Detection {
        let Grid { cell, origin, spacing, flow, frames, stand, spare_columns, .. } = self.grid;
        let mut description = Description { margin: origin, spacing, ..Description::of_cell(cell) };
        let block = if flow == Flow::Rows {
            Point::new(frames as i32, 4)
        } else {
            Point::new((4 * frames + spare_columns) as i32, 1)
        };
        description.block = (self.grid.characters > 1).then_some(block);
        for dir in Dir::ALL {
            let frame = |&index: &u32| {
                let Point { x, y } = self.grid.place(0, dir, index);
                Frame::cell(x, y)
            };
            description.set("idle", dir, [frame(&stand)]);
            description.set("walk", dir, self.grid.walk.iter().map(frame));
        }
        let doubts = self.doubt.iter().cloned().collect();
        Detection {
            layout: self.grid.layout.name(),
            description,
            characters: self.grid.characters,
            doubts,
            ..Detection::default()
        }
    }

    /// Also describes the other rows of a full LPC sheet, where they are drawn.
    pub fn found_in_full(&self, pictures: &mut Pictures) -> Result<Detection> {
        let mut found = self.found();
        if self.grid.first_row == 0 {
            return Ok(found);
        }
        let rows = found.description.cells_in(size_of(&*pictures.first("")?)).y;
        for (name, first, count, columns) in LPC_CLIPS {
            let last = Frame::cell(columns.end - 1, first + count - 1);
            if first + count > rows
                || fit::bounds(&pictures.cut(&found.description, &last, Point::ZERO)?, 1).is_none()
            {
                continue;
            }
            let order = if count == 1 { &[Dir::South][..] } else { &self.grid.order };
            for (row, &dir) in (first..).zip(order) {
                found.description.set(name, dir, columns.clone().map(|column| Frame::cell(column, row)));
            }
            let ticks = if name == "idle" { 15 } else { 2 };
            found.description.clips.entry(name.to_owned()).or_default().ticks = Some(ticks);
        }
        Ok(found)
    }
}

/// The grid that `cell` and its companions describe. With a `layout` too, that fills in the rest.
fn described_grid(own: &Cutting, picture: Point) -> Result<Option<Grid>> {
    let Some(cell) = own.cell else {
        if *own == (Cutting { layout: own.layout, ..Cutting::default() }) {
            return Ok(None);
        }
        return Err(Error::new("a described grid needs `cell`").help("add `cell = [width, height]`"));
    };
    if own.block.is_some() {
        return Err(
            Error::new("`block` needs `clips`").help("without them, `frames` says how wide a character is")
        );
    }
    let mut grid = Grid::of(own.layout.unwrap_or(Layout::Custom), cell);
    grid.origin = own.margin.unwrap_or_default();
    grid.spacing = own.spacing.unwrap_or_default();
    let cells = Description { margin: grid.origin, spacing: grid.spacing, ..Description::of_cell(cell) }
        .cells_in(picture);
    let [columns, rows] = if cell.x.min(cell.y) == 0 { [0, 0] } else { [cells.x as u32, cells.y as u32] };
    if own.layout.is_none() && rows >= 4 {
        grid.flow = Flow::Rows;
    }
    let groups_across = if grid.flow == Flow::Rows { 1 } else { 4 };
    if own.layout.is_none() || own.frames.is_some() {
        grid.frames = own.frames.map_or(columns / groups_across, u32::from);
        grid.walk = (0..grid.frames).collect();
    }
    grid.stand = own.stand.map_or(grid.stand, u32::from);
    if let Some(walk) = &own.walk {
        grid.walk = walk.iter().copied().map(u32::from).collect();
    }
    if let Some(words) = &own.directions {
        let order = words.each_ref().map(|word| Dir::parse(word));
        if !Dir::ALL.iter().all(|dir| order.contains(&Some(*dir))) {
            return Err(Error::new("`directions` must name south, north, east and west, once each"));
        }
        grid.order = order.map(Option::unwrap_or_default);
    }
    let abreast = columns.checked_div(grid.frames * groups_across).unwrap_or(0);
    grid.abreast = if grid.flow == Flow::Rows { abreast } else { abreast.min(1) };
    grid.characters = grid.abreast * (rows * groups_across / 4);
    if grid.characters == 0 {
        let Point { x, y } = picture;
        return Err(Error::new(format!(
            "a picture of {x}x{y} holds {columns} by {rows} such cells, too few for four directions"
        ))
        .help("check `cell`, `margin`, `spacing` and `frames`; or give `clips`, which need no four"));
    }
    if grid.walk.is_empty() || grid.walk.iter().chain([&grid.stand]).any(|&frame| frame >= grid.frames) {
        return Err(Error::new(format!("`stand` and `walk` must name frames from 0 to {}", grid.frames - 1)));
    }
    grid.spare_columns = columns - grid.frames * groups_across;
    Ok(Some(grid))
}

/// Whether a picture is plainly a walk sheet in a standard layout.
pub fn is_standard(files: &mut Files, path: &Path) -> bool {
    let choice = read(&mut Pictures::new(files, path, None), &SheetSpec::default());
    choice.is_ok_and(|choice| choice.fits && choice.doubt.is_none())
}
