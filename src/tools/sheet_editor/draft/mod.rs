//! The description as it is being corrected, and each change that can be made to it.
//!
//! Its cell is the grid over the sheet's own picture. Any frame that is not a cell of that grid is an area, which may
//! reach beyond the cell, so that a change of the grid leaves it as it was. [`Draft::compose`] makes room for those.

mod walk;

use crate::content::sheet::{IDLE, RUN, WALK};
use crate::error::{Error, Result};
use crate::import::sheet::description::{Clip, Description, Frame, Part};
use crate::import::sheet::{Figure, Key, Pictures, Reading, Scale, size_of};
use crate::math::{Dir, Point, Rect};
use std::collections::BTreeMap;

/// The layouts whose clips someone has named, in a file or in the names of files. Those of any other are guesses.
const NAMED: [&str; 8] =
    ["described", "aseprite", "aseprite-json", "atlas", "godot", "solarus", "files", "gif"];

#[derive(Clone, PartialEq)]
pub struct Draft {
    /// Its cells count from the picture's corner, whichever character they are of.
    pub description: Description,
    /// The size of the sheet's own picture, or zero if it has no one picture.
    pub picture: Point,
    pub scale: Scale,
    pub key: Option<Key>,
    /// Whether frames are picked from the figures as they lie, and not from the grid.
    pub is_loose: bool,
    /// The clips as they were guessed, less those that the artist has since made their own.
    guesses: BTreeMap<String, Clip>,
    /// Whether the artist has set the feet or the scale, or has a description that does.
    pub is_placed: bool,
}

/// A draft in the form in which it is written.
pub struct Composed {
    pub description: Description,
    pub character: u32,
    /// Where the draft's cell lies in this one.
    pub corner: Point,
}

impl Draft {
    pub fn new(reading: &Reading, character: u32, picture: Point, pictures: &mut Pictures) -> Result<Draft> {
        let mut description = reading.description.clone();
        description.feet.get_or_insert(Point::new(description.cell.x / 2, description.cell.y));
        let shift = description.shift_to(character, picture);
        for frame in frames_of(&mut description) {
            if let Part::Cell(cell) = &mut frame.part {
                *cell = *cell + shift;
            }
        }
        let mut draft = Draft {
            description,
            picture,
            scale: reading.scale,
            key: reading.asked_key,
            is_loose: false,
            guesses: BTreeMap::new(),
            is_placed: reading.layout == "described",
        };
        if picture != Point::ZERO {
            draft.take_the_grid_of_its_areas(pictures)?;
        }
        if !NAMED.contains(&reading.layout) {
            draft.guesses = draft.description.clips.clone();
        }
        Ok(draft)
    }

    /// In a family, the cell is large enough for every file. The grid to show is that of the picture's own frames.
    fn take_the_grid_of_its_areas(&mut self, pictures: &mut Pictures) -> Result<()> {
        let own = self.description.frames().filter(|frame| frame.file.is_empty());
        let places: Vec<_> =
            own.map(|frame| self.description.place_of(frame, self.picture, Point::ZERO)).collect();
        let is_area = |frame: &Frame| frame.file.is_empty() && matches!(frame.part, Part::Area { .. });
        let Some(&(first, corner, _)) = places.first().filter(|_| self.description.frames().any(is_area))
        else {
            return Ok(());
        };
        let cell = first.size();
        let is_cell = |&(area, at, turn): &(Rect, Point, u8)| {
            (area.size(), at, turn) == (cell, corner, 0)
                && area.min.x % cell.x == 0
                && area.min.y % cell.y == 0
        };
        self.is_loose = cell.x.min(cell.y) < 1 || !places.iter().all(is_cell);
        if self.is_loose {
            return Ok(());
        }
        self.pin(Point::ZERO - corner, pictures, |_| true)?;
        let feet = Some(self.feet() - corner);
        let clips = std::mem::take(&mut self.description.clips);
        self.description = Description { clips, feet, ..Description::of_cell(cell) };
        for frame in frames_of(&mut self.description).filter(|frame| frame.file.is_empty()) {
            if let Part::Area { area, .. } = frame.part {
                frame.part = Part::Cell(Point::new(area.min.x / cell.x, area.min.y / cell.y));
            }
        }
        Ok(())
    }

    pub fn feet(&self) -> Point {
        self.description.feet.unwrap_or_default()
    }

    /// Turns the `chosen` frames into areas, which no longer depend on the grid, and moves them within the cell.
    fn pin(&mut self, by: Point, pictures: &mut Pictures, chosen: impl Fn(&Frame) -> bool) -> Result<()> {
        let grid = grid_of(&self.description);
        for frame in frames_of(&mut self.description).filter(|frame| chosen(frame)) {
            let size = size_of(&*pictures.page(&frame.file, frame.page)?);
            let (area, at, turn) = grid.place_of(frame, size, Point::ZERO);
            frame.part = Part::Area { area, at: at + by, turn };
        }
        Ok(())
    }

    pub fn compose(&self, pictures: &mut Pictures) -> Result<Composed> {
        let cell = Rect { min: Point::ZERO, max: self.description.cell };
        let reaches = self.description.frames().filter_map(|frame| {
            let Part::Area { area, at, turn } = frame.part else { return None };
            let size = area.size();
            Some(Rect { min: at, max: at + if turn % 2 == 1 { Point::new(size.y, size.x) } else { size } })
        });
        let reach = reaches.fold(cell, Rect::union);
        let corner = Point::ZERO - reach.min;
        let mut own = self.clone();
        own.description.clips.retain(|_, clip| !clip.is_empty());
        if reach != cell {
            own.pin(corner, pictures, |_| true)?;
            let feet = Some(self.feet() + corner);
            own.description =
                Description { clips: own.description.clips, feet, ..Description::of_cell(reach.size()) };
        }
        let mut description = own.description;
        let character = into_first_block(&mut description, self.picture);
        if character.is_none() {
            description.block = None;
        }
        Ok(Composed { description, character: character.unwrap_or(0), corner })
    }

    /// Cuts the figure out, and says where the draft's cell lies in the figure's.
    pub fn cut(&self, pictures: &mut Pictures) -> Result<(Figure, Point)> {
        if self.description.frames().next().is_none() {
            return Err(Error::new("There are no frames yet. Drag along those that walk south."));
        }
        let Composed { description, character, corner } = self.compose(pictures)?;
        let mut figure = Figure::cut(&description, description.shift_to(character, self.picture), pictures)?;
        figure.set_scale(self.scale)?;
        Ok((figure, corner))
    }

    /// Whether every clip is still as it was guessed.
    pub fn is_only_guessed(&self) -> bool {
        self.description.clips == self.guesses
    }

    pub fn set_frames(&mut self, clip: &str, dir: Dir, frames: Vec<Frame>) {
        if clip != WALK {
            self.guesses.remove(clip);
        }
        // As many frames as before keep their times.
        let old = self.description.get(clip, dir);
        let times = old.iter().filter(|_| old.len() == frames.len()).map(|frame| frame.ticks);
        let timed = frames.iter().zip(times.chain(std::iter::repeat(None)));
        let frames: Vec<Frame> =
            timed.map(|(frame, ticks)| Frame { ticks: ticks.or(frame.ticks), ..frame.clone() }).collect();
        self.description.set(clip, dir, frames);
    }

    /// Whether the pose at rest is no clip of its own, but only one of the walk's frames in each direction.
    fn rests_in_its_walk(&self) -> bool {
        Dir::ALL.into_iter().all(|dir| match self.description.get(IDLE, dir) {
            [only] => self.description.get(WALK, dir).contains(only),
            frames => frames.is_empty(),
        })
    }

    /// The clip in which the character walks: a sheet may have only a run.
    pub fn gait(&self) -> &'static str {
        let has = |name: &str| self.description.clips.get(name).is_some_and(|clip| !clip.is_empty());
        if has(RUN) && !has(WALK) { RUN } else { WALK }
    }

    /// Swaps east and west in one clip, or with the walk in every clip.
    pub fn flip(&mut self, clip: &str) {
        let is_all = clip == WALK || clip == self.gait();
        let all = self.description.clips.iter_mut().chain(&mut self.guesses);
        for (_, own) in all.filter(|(name, _)| is_all || *name == clip) {
            own.facings.swap(Dir::East as usize, Dir::West as usize);
        }
    }

    /// Whether a new grid is so unlike this one that what was guessed for this one means nothing there.
    pub fn needs_a_guess_for(&self, grid: &Description) -> bool {
        let has_other_cells = grid.cells_in(self.picture) != self.description.cells_in(self.picture);
        grid.cell != self.description.cell && (has_other_cells || self.is_loose)
    }

    /// Moves the grid a little. Cells follow it, but for those that it no longer has.
    pub fn nudge_grid(&mut self, grid: &Description, pictures: &mut Pictures) -> Result<()> {
        let cells = grid.cells_in(self.picture);
        let follows = |frame: &Frame| {
            frame.file.is_empty()
                && matches!(frame.part, Part::Cell(cell) if cell.x < cells.x && cell.y < cells.y)
        };
        self.pin(Point::ZERO, pictures, |frame| !follows(frame))?;
        let Description { cell, margin, spacing, .. } = *grid;
        self.description = Description { cell, margin, spacing, ..self.description.clone() };
        self.is_loose = false;
        Ok(())
    }

    /// Takes a new grid, with the `guess` for it if there is one. That replaces the old guesses and the picture's own
    /// walk. Every other clip keeps its pixels.
    pub fn replace_grid(
        &mut self,
        grid: &Description,
        guess: Option<Draft>,
        pictures: &mut Pictures,
    ) -> Result<()> {
        let rests_in_its_walk = self.rests_in_its_walk();
        let has_own_walk =
            Dir::ALL.iter().flat_map(|&dir| self.description.get(WALK, dir)).all(|own| own.file.is_empty());
        self.description.clips.retain(|name, clip| {
            let is_walk = name == WALK || (name == IDLE && rests_in_its_walk);
            let is_replaced = self.guesses.contains_key(name) || (is_walk && has_own_walk);
            !is_replaced && !clip.is_empty()
        });
        let feet = Some(Point::new(grid.cell.x / 2, grid.cell.y));
        let description = Description { feet, block: None, ..grid_of(grid) };
        let blank =
            Draft { description, guesses: BTreeMap::new(), is_loose: false, is_placed: false, ..*self };
        let mut new = guess.unwrap_or(blank);
        self.pin(new.feet() - self.feet(), pictures, |_| true)?;
        new.guesses.retain(|name, _| !self.description.clips.contains_key(name));
        new.description.clips.append(&mut self.description.clips);
        *self = new;
        Ok(())
    }
}

/// A description's grid and feet, with no clips.
pub fn grid_of(description: &Description) -> Description {
    Description { clips: BTreeMap::new(), ..*description }
}

fn frames_of(description: &mut Description) -> impl Iterator<Item = &mut Frame> {
    description.clips.values_mut().flat_map(|clip| clip.facings.iter_mut().flatten())
}

/// If every frame is a cell of one character's block, moves them to the first block and gives that character.
fn into_first_block(description: &mut Description, picture: Point) -> Option<u32> {
    let block = description.block.filter(|block| block.x > 0 && block.y > 0)?;
    let block_of = |frame: &Frame| match frame.part {
        Part::Cell(cell) => Some(Point::new(cell.x / block.x, cell.y / block.y)),
        _ => None,
    };
    let place = block_of(description.frames().next()?)?;
    let [abreast, count] = description.characters_in(picture);
    let character = place.y as u32 * abreast + place.x as u32;
    if place.x as u32 >= abreast
        || character >= count
        || description.frames().any(|frame| block_of(frame) != Some(place))
    {
        return None;
    }
    let shift = description.shift_to(character, picture);
    for frame in frames_of(description) {
        if let Part::Cell(cell) = &mut frame.part {
            *cell = *cell - shift;
        }
    }
    Some(character)
}
