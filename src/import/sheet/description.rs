//! The one model of a sheet: clips, each with frames for some directions. Every reader gives one of these.

use crate::math::{Dir, Point, Rect, TICKS_PER_SECOND};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Description {
    /// The size of every frame.
    pub cell: Point,
    /// Where the first cell begins, and the gaps between cells.
    pub margin: Point,
    pub spacing: Point,
    /// The columns and rows of one character, if others follow to the right and below. The clips are the first one's.
    pub block: Option<Point>,
    /// The point of a cell that stands on the tile's bottom centre. With none, it is found from the figure.
    pub feet: Option<Point>,
    /// By name, in small letters.
    pub clips: BTreeMap<String, Clip>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Clip {
    /// How many ticks each frame lasts, unless it has a time of its own.
    pub ticks: Option<u32>,
    /// The frames of each direction, in the order of [`Dir`]. An empty direction falls back to the nearest that has
    /// frames.
    pub facings: [Vec<Frame>; 4],
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Frame {
    /// The picture's path from the sheet's folder, with `/`. It is empty for the sheet's own picture.
    pub file: String,
    /// Which frame of a GIF or an Aseprite file.
    pub page: u32,
    pub part: Part,
    pub mirrored: bool,
    /// How many ticks it lasts, if not as many as its clip says.
    pub ticks: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Part {
    /// The whole picture, standing on the cell's bottom centre.
    #[default]
    Whole,
    /// A cell of the grid, by column and row.
    Cell(Point),
    /// An area of the picture, with its top left `at` that point of the cell.
    /// A packer may have stored it turned: `turn` is how many quarters clockwise set it upright again.
    Area { area: Rect, at: Point, turn: u8 },
}

/// What a reader has made of a sheet.
#[derive(Clone, Debug, Default)]
pub struct Detection {
    /// What `tilewalk sheet` calls it, such as `atlas`.
    pub layout: &'static str,
    /// Describes the character that was asked for. If it has a `block`, it describes the first character instead.
    pub description: Description,
    pub characters: u32,
    /// Says what was guessed. Each doubt becomes a warning, with advice on how to correct it.
    pub doubts: Vec<String>,
    /// Those of the [`PLAYED_CLIPS`] that were left out to save memory. Unlike a doubt, this counts against no reading.
    pub too_large: BTreeSet<&'static str>,
}

/// The clips that the engine plays by itself, the most needed first.
pub const PLAYED_CLIPS: [&str; 6] = ["walk", "run", "idle", "attack", "hurt", "defeat"];

/// The ticks of a frame whose time a file gives. No time at all counts as unsaid.
pub fn ticks_of(milliseconds: f64) -> Option<u32> {
    let ticks = milliseconds * f64::from(TICKS_PER_SECOND) / 1000.0;
    (milliseconds > 0.0).then(|| ticks.round().clamp(1.0, 600.0) as u32)
}

impl Clip {
    #[cfg(any(feature = "cli", feature = "page"))]
    pub fn is_empty(&self) -> bool {
        self.facings.iter().all(Vec::is_empty)
    }

    /// Makes the commonest of the frames' times the clip's, so that only the others have their own.
    pub fn share_ticks(&mut self) {
        let mut counts: BTreeMap<u32, usize> = BTreeMap::new();
        for ticks in self.facings.iter().flatten().filter_map(|frame| frame.ticks.or(self.ticks)) {
            *counts.entry(ticks).or_default() += 1;
        }
        let commonest = counts.into_iter().max_by_key(|&(_, count)| count).map(|(ticks, _)| ticks);
        for frame in self.facings.iter_mut().flatten() {
            frame.ticks = frame.ticks.or(self.ticks).filter(|&own| Some(own) != commonest);
        }
        self.ticks = commonest;
    }
}

impl Frame {
    pub fn cell(column: i32, row: i32) -> Frame {
        Frame { part: Part::Cell(Point::new(column, row)), ..Frame::default() }
    }

    pub fn mirror(&self) -> Frame {
        Frame { mirrored: !self.mirrored, ..self.clone() }
    }
}

impl Description {
    pub fn of_cell(cell: Point) -> Description {
        Description { cell, ..Description::default() }
    }

    pub fn set(&mut self, clip: &str, dir: Dir, frames: impl IntoIterator<Item = Frame>) {
        self.clips.entry(clip.to_owned()).or_default().facings[dir as usize] = frames.into_iter().collect();
    }

    pub fn get(&self, clip: &str, dir: Dir) -> &[Frame] {
        self.clips.get(clip).map_or(&[], |clip| &clip.facings[dir as usize])
    }

    pub fn frames(&self) -> impl Iterator<Item = &Frame> {
        self.clips.values().flat_map(|clip| clip.facings.iter().flatten())
    }

    pub fn area_of(&self, cell: Point) -> Rect {
        let step = self.cell + self.spacing;
        let corner = |margin: i32, index: i32, step: i32| {
            margin.saturating_add(index.saturating_mul(step)).min(1 << 30)
        };
        Rect::new(
            corner(self.margin.x, cell.x, step.x),
            corner(self.margin.y, cell.y, step.y),
            self.cell.x,
            self.cell.y,
        )
    }

    /// Gives what [`Part::Area`] would say of any frame, in a picture of this `size`. `shift` leads from the first
    /// character's cells to this one's.
    pub fn place_of(&self, frame: &Frame, size: Point, shift: Point) -> (Rect, Point, u8) {
        let spare = self.cell - size;
        match frame.part {
            Part::Whole => (Rect::new(0, 0, size.x, size.y), Point::new(spare.x / 2, spare.y), 0),
            Part::Cell(own) => (self.area_of(own + shift), Point::ZERO, 0),
            Part::Area { area, at, turn } => (area, at, turn),
        }
    }

    /// The columns and rows of whole cells in a picture of this size.
    pub fn cells_in(&self, picture: Point) -> Point {
        let room = picture - self.margin + self.spacing;
        let step = self.cell + self.spacing;
        Point::new((room.x / step.x.max(1)).max(0), (room.y / step.y.max(1)).max(0))
    }

    /// How many characters lie side by side in a picture of this size, and how many there are in all.
    pub fn characters_in(&self, picture: Point) -> [u32; 2] {
        let Some(block) = self.block else { return [1, 1] };
        let cells = self.cells_in(picture);
        let abreast = (cells.x / block.x.max(1)).max(1);
        [abreast, abreast * (cells.y / block.y.max(1)).max(1)].map(|count| count as u32)
    }

    /// Gives the offset in cells from the first character to another.
    pub fn shift_to(&self, character: u32, picture: Point) -> Point {
        let [abreast, _] = self.characters_in(picture);
        let block = self.block.unwrap_or_default();
        Point::new((character % abreast) as i32 * block.x, (character / abreast) as i32 * block.y)
    }

    /// The frames to show for a clip and a direction: its own, or the nearest that there are.
    pub fn nearest(&self, clip: &str, dir: Dir) -> Vec<Frame> {
        let kin: &[&str] = match clip {
            "idle" => &["idle", "walk", "run"],
            "walk" => &["walk", "run", "idle"],
            "run" => &["run", "walk", "idle"],
            _ => &[clip],
        };
        let ways = match dir {
            Dir::South | Dir::North => [dir, Dir::South, Dir::East, Dir::North],
            Dir::East | Dir::West => [dir, Dir::South, Dir::North, Dir::North],
        };
        // Facing the right way matters more than moving rightly.
        for way in ways {
            for name in kin {
                let mut frames = self.get(name, way).to_vec();
                if frames.is_empty() && matches!(way, Dir::East | Dir::West) {
                    frames = self.get(name, way.opposite()).iter().map(Frame::mirror).collect();
                }
                if clip == "idle" && *name != "idle" {
                    frames.truncate(1);
                }
                if !frames.is_empty() {
                    return frames;
                }
            }
        }
        // With nothing to stand or walk in, any one pose is better than none.
        self.frames().take(1).cloned().collect()
    }
}
