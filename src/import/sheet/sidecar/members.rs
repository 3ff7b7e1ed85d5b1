//! Cuts each file of a family into frames: it is one frame, an animated GIF, a strip, or a sheet of every direction.

use super::assemble::{ENOUGH_PIXELS, assemble};
use super::piece::Piece;
use crate::error::Result;
use crate::import::sheet::description::{Description, Detection, Frame, Part};
use crate::import::sheet::pictures::{Pictures, size_of};
use crate::import::sheet::runs::AnimationRun;
use crate::import::sheet::words::Name;
use crate::import::sheet::{fit, recognise};
use crate::limits;
use crate::math::{Dir, Point, Rect};
use image::RgbaImage;
use std::collections::BTreeSet;

/// Reads the family of the sheet's own picture. It gives `None` if that picture is a whole sheet to which the others
/// add nothing.
pub fn read_round_home(
    mut runs: Vec<AnimationRun<String>>,
    own: &Name,
    pictures: &mut Pictures,
) -> Result<Option<Detection>> {
    // The file that was named comes before its rivals.
    runs.sort_by_key(|run| !run.frames.iter().any(String::is_empty));
    let mut found = read(runs, &own.numbers, pictures)?;
    let is_alone = found.description.frames().all(|frame| frame.file.is_empty() && frame.page == 0);
    if found.description.frames().all(|frame| frame.file.is_empty()) {
        found.layout = "gif";
    }
    Ok(Some(found).filter(|_| !is_alone))
}

/// Where numbered files are each a whole animation, the one with these `numbers` is taken, or else the first.
pub fn read(
    mut members: Vec<AnimationRun<String>>,
    numbers: &[u32],
    pictures: &mut Pictures,
) -> Result<Detection> {
    let variant = |numbers: &[u32]| numbers.split_last().map(|(_, before)| before.to_vec());
    members.sort_by_key(|AnimationRun { name, .. }| {
        let clip = name.clip().unwrap_or("");
        let place = ["walk", "run", "", "idle"].iter().position(|own| *own == clip).unwrap_or(usize::MAX);
        (place, name.is_diagonal, variant(&name.numbers) != variant(numbers))
    });
    // `walk/cook2_0.png` is not of the same character as `walk/cook1_0.png`.
    let own = members.first().and_then(|member| variant(&member.name.numbers)).unwrap_or_default();
    members.retain(|AnimationRun { name, .. }| {
        name.clip() == Some("attack") || variant(&name.numbers).unwrap_or_default() == own
    });
    let mut slicer = FrameSlicer { pictures, numbers, lead: None, sheet: None, doubts: Vec::new() };
    let mut runs = Vec::new();
    let mut pixels = 0;
    for member in &members {
        let is_needed = member.name.is_gait() || matches!(member.name.clip(), None | Some("idle"));
        if pixels > ENOUGH_PIXELS && !is_needed {
            break;
        }
        match slicer.cut(member) {
            Ok(more) => {
                let pieces = more.iter().flat_map(|run: &AnimationRun<Piece>| &run.frames);
                pixels += pieces.map(|piece| piece.size.x as u64 * piece.size.y as u64).sum::<u64>();
                runs.extend(more);
            }
            Err(error) if members.len() == 1 => return Err(error),
            Err(error) => {
                let file = &member.frames[0];
                let cause = &error.detail().cause;
                slicer.doubts.push(format!("the frames from {file} on were passed over, because {cause}"));
            }
        }
    }
    let FrameSlicer { doubts, sheet, .. } = slicer;
    // A sheet's own poses at rest come after those of any other file.
    runs.extend(sheet.into_iter().flat_map(|sheet| sheet.rests));
    let mut found = assemble("files", runs, false, pictures)?;
    found.doubts.extend(doubts);
    Ok(found)
}

struct FrameSlicer<'a, 'b> {
    pictures: &'a mut Pictures<'b>,
    numbers: &'a [u32],
    /// The size of the walk's frames, and the gap below its figure. The other files are cut and placed to match.
    lead: Option<(Point, i32)>,
    sheet: Option<WalkSheet>,
    doubts: Vec<String>,
}

/// The walk's file, if it has several directions.
struct WalkSheet {
    size: Point,
    walks: Vec<AnimationRun<Piece>>,
    rests: Vec<AnimationRun<Piece>>,
}

impl FrameSlicer<'_, '_> {
    fn cut(&mut self, member: &AnimationRun<String>) -> Result<Vec<AnimationRun<Piece>>> {
        let is_chosen =
            |file: &&String| file.is_empty() || Name::read(file).numbers.last() == self.numbers.last();
        let file = member.frames.iter().find(is_chosen).unwrap_or(&member.frames[0]);
        let image = self.pictures.first(file)?;
        let size = size_of(&image);
        let whole = |file: &str, size: Point| Piece::new(file, Rect::new(0, 0, size.x, size.y));
        let is_still = file.to_lowercase().ends_with(".png");
        let pages = if is_still { 1 } else { self.pictures.count_pages(file)? };
        let mut frames: Vec<Piece> = if pages > 1 {
            (0..pages).map(|page| Piece { page, ..whole(file, size) }).collect()
        } else {
            let cell = self.cell_of(&image, &member.name);
            let cells = cells(&image, file, cell)?;
            let is_uncut = member.frames.len() == 1 && cells.len() == 1;
            let loose = if is_uncut { recognise::loose_frames(&image) } else { Vec::new() };
            if !loose.is_empty() {
                loose.into_iter().map(|area| Piece::new(file, area)).collect()
            } else if member.frames.len() > 1 && cells.len() < 3 {
                let own = |file: &String| Ok(whole(file, size_of(&*self.pictures.first(file)?)));
                member.frames.iter().map(own).collect::<Result<_>>()?
            } else {
                if member.name.dir.is_none() {
                    if let Some(runs) = self.of_every_direction(member, file, size.y / cell.y)? {
                        return Ok(runs);
                    }
                    if size.y / cell.y > 1 && size.x / cell.x > 1 {
                        if self.lead.is_some() {
                            return Ok(Vec::new());
                        }
                        self.doubts.push("the rows of its walk were taken to face one way".to_owned());
                    }
                }
                cells
            }
        };
        if pages > 1 {
            let mut all = Description::default();
            all.set(
                "walk",
                Dir::South,
                (0..pages).map(|page| Frame { file: file.clone(), page, ..Frame::default() }),
            );
            self.pictures.load_for(&all)?;
        }
        if frames.is_empty() {
            return Ok(Vec::new());
        }
        self.stand(&mut frames)?;
        Ok(vec![AnimationRun { name: member.name.clone(), frames, milliseconds: None }])
    }

    fn cell_of(&self, image: &RgbaImage, name: &Name) -> Point {
        let size = size_of(image);
        if let Some(count) = name.strip.filter(|&count| count > 0 && image.width().is_multiple_of(count)) {
            return Point::new(size.x / count as i32, size.y);
        }
        let is_gap = |x: u32| {
            (0..image.height()).all(|y| image.get_pixel(x - 1, y)[3] == 0 || image.get_pixel(x, y)[3] == 0)
        };
        match self.lead {
            Some((cell, _))
                if cell.y == size.y
                    && size.x % cell.x == 0
                    && (cell.x as u32..image.width()).step_by(cell.x as usize).all(is_gap) =>
            {
                cell
            }
            _ => recognise::cell_of_animation(image),
        }
    }

    /// Frames of another size than the walk's are placed so that the figure stays on the ground.
    fn stand(&mut self, frames: &mut [Piece]) -> Result<()> {
        let size = frames[0].size;
        let gap = fit::bounds(&frames[0].image(self.pictures)?, 128).map_or(0, |body| size.y - body.max.y);
        let (cell, usual) = *self.lead.get_or_insert((size, gap));
        if size.y != cell.y && frames.iter().all(|piece| piece.size == size) {
            for piece in frames {
                piece.anchor = Some(Point::new(size.x / 2, size.y - gap + usual));
            }
        }
        Ok(())
    }

    /// The walk's file is recognised, and the others are taken to be laid out like it.
    fn of_every_direction(
        &mut self,
        member: &AnimationRun<String>,
        file: &str,
        rows: i32,
    ) -> Result<Option<Vec<AnimationRun<Piece>>>> {
        if let Some(sheet) = &self.sheet {
            return sheet.follow(&member.name, file, &*self.pictures.first(file)?).map(Some);
        }
        if self.lead.is_some() {
            return Ok(None);
        }
        let Detection { description, doubts, .. } = super::recognised(self.pictures, file)?;
        let size = size_of(&*self.pictures.first(file)?);
        let runs_of = |clip: &str, name: &Name| -> Vec<AnimationRun<Piece>> {
            let run = |dir: Dir| AnimationRun {
                name: Name { dir: Some(dir), ..name.clone() },
                frames: description
                    .get(clip, dir)
                    .iter()
                    .map(|frame| piece_of(frame, &description, file, size))
                    .collect(),
                milliseconds: None,
            };
            Dir::ALL.into_iter().map(run).filter(|run| !run.frames.is_empty()).collect()
        };
        let walks = ["walk", "run", "idle"]
            .iter()
            .map(|clip| runs_of(clip, &member.name))
            .find(|runs| !runs.is_empty());
        let walks = walks.unwrap_or_default();
        let corners: BTreeSet<[i32; 2]> = walks.iter().map(|run| run.frames[0].area.min.into()).collect();
        if corners.len() < 2 {
            return Ok(None);
        }
        if rows < 2 && !doubts.is_empty() {
            self.doubts.push("the frames of its walk were taken to face one way".to_owned());
            return Ok(None);
        }
        self.doubts.extend(doubts);
        self.lead = Some((description.cell, 0));
        let rest = Name { action: Some(("idle", usize::MAX - 1)), ..member.name.clone() };
        self.sheet = Some(WalkSheet { size, walks: walks.clone(), rests: runs_of("idle", &rest) });
        Ok(Some(walks))
    }
}

impl WalkSheet {
    /// Cuts another file into runs, if it has a row or a column for each that the walk has.
    fn follow(&self, name: &Name, file: &str, image: &RgbaImage) -> Result<Vec<AnimationRun<Piece>>> {
        let size = size_of(image);
        let cell = self.walks[0].frames[0].area.size();
        let lines = |of: fn(&Piece) -> i32| {
            self.walks.iter().map(|run| of(&run.frames[0])).collect::<BTreeSet<_>>().len()
        };
        let in_rows = size.y == self.size.y && lines(|piece| piece.area.min.y) > 1;
        let in_columns = !in_rows && size.x == self.size.x && lines(|piece| piece.area.min.x) > 1;
        if size.x % cell.x != 0 || size.y % cell.y != 0 {
            return Ok(Vec::new());
        }
        let all = cells(image, file, cell)?;
        let mut runs = Vec::new();
        for walk in &self.walks {
            let Piece { area, mirrored, .. } = walk.frames[0];
            let is_in_line = |own: &&Piece| {
                (in_rows && own.area.min.y == area.min.y) || (in_columns && own.area.min.x == area.min.x)
            };
            let frames: Vec<Piece> =
                all.iter().filter(is_in_line).map(|own| Piece { mirrored, ..own.clone() }).collect();
            if !frames.is_empty() {
                runs.push(AnimationRun {
                    name: Name { dir: walk.name.dir, ..name.clone() },
                    frames,
                    milliseconds: None,
                });
            }
        }
        // A fall is often drawn only once.
        if runs.is_empty() && !all.is_empty() && size.y == cell.y && name.clip() == Some("defeat") {
            runs.push(AnimationRun { name: name.clone(), frames: all, milliseconds: None });
        }
        Ok(runs)
    }
}

fn piece_of(frame: &Frame, description: &Description, file: &str, size: Point) -> Piece {
    let piece = match frame.part {
        Part::Whole => Piece::new(file, Rect::new(0, 0, size.x, size.y)),
        Part::Cell(cell) => Piece::new(file, description.area_of(cell)),
        Part::Area { area, at, turn } => Piece { at, turn, size: description.cell, ..Piece::new(file, area) },
    };
    Piece { mirrored: frame.mirrored, ..piece }
}

/// The cells that have anything in them, row by row.
fn cells(image: &RgbaImage, file: &str, cell: Point) -> Result<Vec<Piece>> {
    let size = size_of(image);
    let mut pieces = Vec::new();
    for row in 0..size.y / cell.y {
        for column in 0..size.x / cell.x {
            let area = Rect::new(column * cell.x, row * cell.y, cell.x, cell.y);
            let shows = |y: i32| (area.min.x..area.max.x).any(|x| image.get_pixel(x as u32, y as u32)[3] > 0);
            if (area.min.y..area.max.y).any(shows) {
                limits::SHEET_FRAMES.check("the sheet", pieces.len())?;
                pieces.push(Piece::new(file, area));
            }
        }
    }
    Ok(pieces)
}
