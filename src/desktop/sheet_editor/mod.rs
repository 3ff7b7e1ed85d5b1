//! The screen on which an artist corrects how a sheet is cut: what it holds, and what each click and key does to that.

mod draw;
mod layout;

use crate::content::sheet::{ATTACK, DEFEAT, HURT, IDLE, RUN, Sheet, WALK};
use crate::error::{Error, Result};
use crate::gfx::Sprite;
use crate::import::files::{Disk, Files};
use crate::import::sheet::description::{Description, Frame, Part};
use crate::import::sheet::{self, Figure, Pictures, Scale, SheetSpec, size_of};
use crate::math::{Dir, Point};
use image::RgbaImage;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use layout::{Button, NumberField};

const CLIPS: [&str; 6] = [WALK, IDLE, RUN, ATTACK, HURT, DEFEAT];
/// The scales and zooms to choose from, as fractions from the smallest.
#[rustfmt::skip]
const SCALES: [[u32; 2]; 13] = [[1, 16], [1, 8], [1, 6], [1, 4], [1, 3], [1, 2], [2, 3], [1, 1], [3, 2], [2, 1], [3, 1], [4, 1], [8, 1]];

pub struct SheetEditor {
    pub spec: SheetSpec,
    /// The file that it writes.
    pub target: PathBuf,
    image: Arc<RgbaImage>,
    description: Description,
    scale: Scale,
    clip: &'static str,
    dir: Dir,
    /// Whether the next click replaces this direction's frames, rather than adding to them.
    starts_over: bool,
    /// The cell on which a drag began, and how many frames there were before it.
    drag: Option<(Point, usize)>,
    pointer: Point,
    /// How large the picture is shown, and which of its pixels is at the top left.
    zoom: Scale,
    scroll: Point,
    /// Whether it is asking if the existing file may be replaced.
    pub is_confirming: bool,
    tick: u64,
    shown: Shown,
}

/// What is made afresh after each change.
#[derive(Default)]
struct Shown {
    picture: Option<Sprite>,
    sheet: Option<Sheet>,
    /// The standing frame, as large as its panel allows.
    frame: Option<(Sprite, Scale)>,
    fault: Option<String>,
}

fn scales() -> [Scale; SCALES.len()] {
    SCALES.map(|[up, down]| Scale::ratio(up, down))
}

fn next_scale(scale: Scale, by: i32) -> Scale {
    let found = match by > 0 {
        true => scales().into_iter().find(|own| *own > scale),
        false => scales().into_iter().rfind(|own| *own < scale),
    };
    found.unwrap_or(scale)
}

/// The largest at which `size` goes into `room`.
fn scale_to_fit(size: Point, room: Point) -> Scale {
    let fits = |scale: &Scale| scale.of(size.x) <= room.x && scale.of(size.y) <= room.y;
    scales().into_iter().filter(|scale| *scale != Scale::ratio(3, 2)).rfind(fits).unwrap_or(scales()[0])
}

impl SheetEditor {
    pub fn open(spec: SheetSpec) -> Result<SheetEditor> {
        let mut files = Files::new(&Disk);
        let path = PathBuf::from(&spec.file);
        if path.is_dir() {
            return Err(Error::new("a folder of frames has no grid to correct").help(
                "name its files by clip and direction, or edit what `tilewalk sheet --describe` prints",
            ));
        }
        let reading = sheet::read(&mut files, &path, &spec)?;
        let image = Pictures::new(&mut files, &path, reading.asked_key).first("")?;
        let mut sheet_editor = SheetEditor {
            target: sheet::own_file(&files, &path),
            spec: SheetSpec { key: reading.asked_key, ..spec },
            zoom: scale_to_fit(size_of(&image), layout::PICTURE.size()),
            image,
            description: reading.description,
            scale: reading.scale,
            clip: WALK,
            dir: Dir::South,
            starts_over: true,
            drag: None,
            pointer: Point::ZERO,
            scroll: Point::ZERO,
            is_confirming: false,
            tick: 0,
            shown: Shown::default(),
        };
        sheet_editor.refresh_picture();
        sheet_editor.recut();
        Ok(sheet_editor)
    }

    pub fn tick(&mut self) {
        self.tick += 1;
    }

    /// The text of its file, unless it cannot be cut as it is.
    pub fn text(&self) -> Result<String> {
        match &self.shown.fault {
            Some(fault) => Err(Error::new(fault)),
            None => Ok(sheet::to_toml(&self.description, self.scale, self.spec.key)),
        }
    }

    /// The character of the sheet that the hero becomes once the file is written.
    pub fn character(&self) -> u32 {
        if self.description.block.is_some() { self.spec.character() } else { 0 }
    }

    fn shift(&self) -> Point {
        self.description.shift_to(self.character(), size_of(&self.image))
    }

    /// Makes the part of the picture that is in view.
    fn refresh_picture(&mut self) {
        let size = size_of(&self.image);
        let room = layout::PICTURE.size();
        let span = Point::new(self.zoom.back(room.x).min(size.x), self.zoom.back(room.y).min(size.y));
        self.scroll =
            Point::new(self.scroll.x.clamp(0, size.x - span.x), self.scroll.y.clamp(0, size.y - span.y));
        let [x, y, width, height] = [self.scroll.x, self.scroll.y, span.x, span.y].map(|own| own as u32);
        let part = image::imageops::crop_imm(&*self.image, x, y, width, height).to_image();
        self.shown.picture = Some(self.zoom.sprite(&part));
    }

    fn recut(&mut self) {
        let cut = || {
            if self.description.frames().next().is_none() {
                return Err(Error::new("no frames yet: drag along those that walk south"));
            }
            let mut files = Files::new(&Disk);
            let mut pictures = Pictures::new(&mut files, Path::new(&self.spec.file), self.spec.key);
            let mut figure = Figure::cut(&self.description, self.shift(), &mut pictures)?;
            figure.set_scale(self.scale).map(|()| figure)
        };
        let figure = cut();
        self.shown.fault = figure.as_ref().err().map(|error| error.detail().cause.clone());
        self.shown.sheet = figure.as_ref().ok().map(Figure::sheet);
        let zoom = scale_to_fit(self.description.cell, layout::FEET.size());
        self.shown.frame = figure.ok().map(|figure| (zoom.sprite(figure.standing()[0]), zoom));
    }

    fn frames(&mut self) -> &mut Vec<Frame> {
        &mut self.description.clips.entry(self.clip.to_owned()).or_default().facings[self.dir as usize]
    }

    /// The first character's cell for the one under the pointer.
    fn pointed_cell(&self) -> Option<Point> {
        let Description { cell, margin, spacing, block, .. } = self.description;
        let seen = self.pointer - layout::PICTURE.min;
        let at = Point::new(self.zoom.back(seen.x), self.zoom.back(seen.y)) + self.scroll - margin;
        let place = Point::new(at.x.div_euclid(cell.x + spacing.x), at.y.div_euclid(cell.y + spacing.y));
        let cells = self.description.cells_in(size_of(&self.image));
        let is_cell = (0..cells.x).contains(&place.x) && (0..cells.y).contains(&place.y);
        let block = block.unwrap_or(cells);
        (is_cell && layout::PICTURE.contains(self.pointer))
            .then(|| Point::new(place.x % block.x.max(1), place.y % block.y.max(1)))
    }

    pub fn point(&mut self, at: Point) {
        let before = self.pointed_cell();
        self.pointer = at;
        if self.pointed_cell() != before {
            self.extend_drag();
        }
    }

    /// A drag takes the cells along its row or its column, whichever it has gone further in.
    fn extend_drag(&mut self) {
        let Some((from, kept)) = self.drag else { return };
        let Some(to) = self.pointed_cell() else { return };
        let way = to - from;
        let (step, length) = match way.x.abs() >= way.y.abs() {
            true => (Point::new(way.x.signum(), 0), way.x.abs()),
            false => (Point::new(0, way.y.signum()), way.y.abs()),
        };
        let frames = self.frames();
        frames.truncate(kept);
        frames
            .extend((0..=length).map(|index| Frame::cell(from.x + index * step.x, from.y + index * step.y)));
        self.recut();
    }

    /// The button under the pointer, if it is one that the window has to answer.
    pub fn press(&mut self) -> Option<Button> {
        if let Some(cell) = self.pointed_cell().filter(|_| !self.is_confirming) {
            if std::mem::take(&mut self.starts_over) {
                self.clear();
            }
            self.drag = Some((cell, self.frames().len()));
            self.extend_drag();
        } else if let Some((sprite, zoom)) =
            self.shown.frame.as_ref().filter(|_| layout::FEET.contains(self.pointer))
        {
            let seen = self.pointer - layout::frame_corner(sprite);
            let cell = self.description.cell;
            let nearest = |seen: i32, most: i32| ((zoom.back(2 * seen) + 1) / 2).clamp(0, most);
            self.description.feet = Some(Point::new(nearest(seen.x, cell.x), nearest(seen.y, cell.y)));
            self.recut();
        }
        layout::buttons(self.is_confirming)
            .into_iter()
            .find(|(rect, _)| rect.contains(self.pointer))
            .map(|(_, button)| button)
    }

    /// Ends a drag. If that took several frames, the editor moves on to the next direction.
    pub fn release(&mut self) {
        if self.drag.take().is_some_and(|(_, kept)| self.frames().len() > kept + 1) {
            self.apply(Button::NextDirection);
        }
    }

    /// Clears this direction's frames. Clearing a walk clears its idle and run too, since those guesses could face
    /// another way.
    fn clear(&mut self) {
        self.frames().clear();
        if self.clip == WALK {
            for name in [IDLE, RUN] {
                if let Some(clip) = self.description.clips.get_mut(name) {
                    clip.facings[self.dir as usize].clear();
                }
            }
        }
    }

    pub fn scroll(&mut self, by: Point) {
        const STRIDE: i32 = 48;
        self.scroll = self.scroll + Point::new(self.zoom.back(by.x * STRIDE), self.zoom.back(by.y * STRIDE));
        self.refresh_picture();
    }

    pub fn apply(&mut self, button: Button) {
        match button {
            Button::Direction(dir) => self.choose(self.clip, dir),
            Button::NextDirection => self.choose(self.clip, Dir::ALL[(self.dir as usize + 1) % 4]),
            Button::NextClip => {
                let index = CLIPS.iter().position(|own| *own == self.clip).unwrap_or(0);
                self.choose(CLIPS[(index + 1) % CLIPS.len()], Dir::South);
            }
            Button::Clear => {
                self.clear();
                self.recut();
            }
            Button::Change(NumberField::Zoom, by) => {
                self.zoom = next_scale(self.zoom, by);
                self.refresh_picture();
            }
            Button::Change(field, by) => {
                self.change(field, by);
                self.recut();
            }
            Button::Save | Button::Replace | Button::Leave => {}
        }
    }

    fn choose(&mut self, clip: &'static str, dir: Dir) {
        self.clip = clip;
        self.dir = dir;
        self.starts_over = true;
        self.drag = None;
    }

    fn change(&mut self, field: NumberField, by: i32) {
        let size = size_of(&self.image);
        let own = &mut self.description;
        let before = own.cell;
        let cells = own.cells_in(size);
        // The next number of cells that gives them another size.
        let divide = |length: i32, gap: i32, cell: i32, count: i32| {
            let sides = (1..=length).map(|more| count + more * by).take_while(|&count| count > 0);
            let mut sides = sides.map(|count| (length + gap) / count - gap);
            sides.find(|&side| side != cell).filter(|&side| side > 0).unwrap_or(cell)
        };
        match field {
            NumberField::Columns => {
                own.cell.x = divide(size.x - own.margin.x, own.spacing.x, own.cell.x, cells.x)
            }
            NumberField::Rows => {
                own.cell.y = divide(size.y - own.margin.y, own.spacing.y, own.cell.y, cells.y)
            }
            NumberField::Width => own.cell.x = (own.cell.x + by).clamp(1, size.x),
            NumberField::Height => own.cell.y = (own.cell.y + by).clamp(1, size.y),
            NumberField::Left => own.margin.x = (own.margin.x + by).clamp(0, size.x),
            NumberField::Top => own.margin.y = (own.margin.y + by).clamp(0, size.y),
            NumberField::Gap => {
                own.spacing = Point::new((own.spacing.x + by).max(0), (own.spacing.x + by).max(0))
            }
            NumberField::Scale => self.scale = next_scale(self.scale, by),
            NumberField::Zoom => {}
        }
        if own.cell != before && own.margin == Point::ZERO && own.spacing == Point::ZERO {
            self.guess_again();
        }
        let cells = self.description.cells_in(size);
        for frames in self.description.clips.values_mut().flat_map(|clip| &mut clip.facings) {
            let is_outside = |cell: Point| cell.x >= cells.x || cell.y >= cells.y;
            frames.retain(
                |frame| !matches!(frame.part, Part::Cell(cell) if frame.file.is_empty() && is_outside(cell)),
            );
        }
    }

    /// Recognises the sheet again with the new cell size, since the right grid often reveals the rest.
    fn guess_again(&mut self) {
        let cell = self.description.cell;
        let spec = SheetSpec {
            file: self.spec.file.clone(),
            key: self.spec.key,
            trial: Some(cell),
            ..SheetSpec::default()
        };
        match sheet::read(&mut Files::new(&Disk), Path::new(&spec.file), &spec) {
            Ok(reading) if reading.description.cell == cell => {
                self.description = reading.description;
                self.scale = reading.scale;
            }
            _ => self.description = Description::of_cell(cell),
        }
        if self.spec.character() >= self.description.characters_in(size_of(&self.image))[1] {
            self.spec.character = None;
        }
        self.choose(WALK, Dir::South);
    }
}
