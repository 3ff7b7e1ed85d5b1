//! Cuts each file of a family into frames: it is one frame, an animated GIF, a strip, or a sheet of every direction.

use super::assemble::{ENOUGH_PIXELS, assemble};
use super::counting::{self, Line};
use super::likeness::Model;
use super::piece::Piece;
use super::walk_sheet::WalkSheet;
use crate::error::Result;
use crate::import::sheet::description::{Description, Detection, Frame, PLAYED_CLIPS, Part};
use crate::import::sheet::pictures::{Pictures, size_of};
use crate::import::sheet::recognise;
use crate::import::sheet::runs::AnimationRun;
use crate::import::sheet::words::Name;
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
    if found.description.frames().all(|frame| frame.file.is_empty()) {
        if found.description.frames().all(|frame| frame.page == 0) {
            return Ok(None);
        }
        found.layout = "gif";
    }
    Ok(Some(found))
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
        (place, name.words.len(), name.is_diagonal, variant(&name.numbers) != variant(numbers))
    });
    // `walk/cook2_0.png` is not of the same character as `walk/cook1_0.png`.
    let own = members.first().and_then(|member| variant(&member.name.numbers)).unwrap_or_default();
    members.retain(|AnimationRun { name, .. }| {
        name.clip() == Some("attack") || variant(&name.numbers).unwrap_or_default() == own
    });
    let mut slicer = FrameSlicer {
        pictures,
        numbers,
        models: Vec::new(),
        sheet: None,
        rests: Vec::new(),
        doubts: Vec::new(),
    };
    let words = members.first().map(|member| &member.name.words);
    let mut runs = Vec::new();
    let mut pixels = 0;
    let mut too_large = Vec::new();
    for (index, member) in members.iter().enumerate() {
        let is_needed = member.name.is_gait() || matches!(member.name.clip(), None | Some("idle"));
        if pixels > ENOUGH_PIXELS && !is_needed {
            let rest = members[index..].iter().filter(|own| Some(&own.name.words) == words);
            too_large
                .extend(rest.filter_map(|own| own.name.clip()).filter(|clip| PLAYED_CLIPS.contains(clip)));
            break;
        }
        if Some(&member.name.words) != words && !slicer.shows_the_walker(member) {
            continue;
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
    let FrameSlicer { doubts, rests, .. } = slicer;
    // A sheet's own poses at rest come after those of any other file.
    runs.extend(rests);
    let mut found = assemble("files", runs, false, pictures)?;
    found.doubts.extend(doubts);
    found.too_large.extend(too_large);
    Ok(found)
}

struct FrameSlicer<'a, 'b> {
    pictures: &'a mut Pictures<'b>,
    numbers: &'a [u32],
    /// The first frame of each direction of the walk. The other files are cut and placed to match.
    models: Vec<(Option<Dir>, Model)>,
    /// The walk's file, if it has several directions, and that file's own poses at rest.
    sheet: Option<WalkSheet>,
    rests: Vec<AnimationRun<Piece>>,
    doubts: Vec<String>,
}

impl FrameSlicer<'_, '_> {
    /// The walk's frame that faces most nearly this way.
    fn model(&self, dir: Option<Dir>) -> Option<&Model> {
        let own = self.models.iter().find(|(own, _)| *own == dir).or(self.models.first());
        self.sheet.as_ref().map(WalkSheet::model).or(own.map(|(_, model)| model))
    }

    /// A file with more words to its name may be `hero_attack_sword`, but it may also be `hero_attack_shadow`.
    fn shows_the_walker(&mut self, member: &AnimationRun<String>) -> bool {
        let Ok(image) = self.pictures.first(&member.frames[0]) else { return false };
        self.model(member.name.dir).is_some_and(|model| model.is_in(&image))
    }

    fn cut(&mut self, member: &AnimationRun<String>) -> Result<Vec<AnimationRun<Piece>>> {
        let is_chosen =
            |file: &&String| file.is_empty() || Name::read(file).numbers.last() == self.numbers.last();
        let file = member.frames.iter().find(is_chosen).unwrap_or(&member.frames[0]);
        let image = self.pictures.first(file)?;
        let size = size_of(&image);
        let whole = |file: &str, size: Point| Piece::new(file, Rect::new(0, 0, size.x, size.y));
        let is_still = file.to_lowercase().ends_with(".png");
        let pages = if is_still { Vec::new() } else { self.pictures.pages(file)? };
        let mut frames: Vec<Piece> = if pages.len() > 1 {
            let mut all = Description::default();
            all.set("walk", Dir::South, pages.iter().cloned());
            self.pictures.load_for(&all)?;
            pages.iter().map(|own| Piece { page: own.page, ticks: own.ticks, ..whole(file, size) }).collect()
        } else if let Some(sheet) =
            self.sheet.as_ref().filter(|_| member.name.dir.is_none() && member.frames.len() == 1)
        {
            return sheet.follow(&member.name, file, self.pictures);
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
                        if self.model(None).is_some() {
                            return Ok(Vec::new());
                        }
                        self.doubts.push("the rows of its walk were taken to face one way".to_owned());
                    }
                }
                cells
            }
        };
        if frames.is_empty() {
            return Ok(Vec::new());
        }
        self.stand(&member.name, &mut frames)?;
        Ok(vec![AnimationRun { name: member.name.clone(), frames }])
    }

    fn cell_of(&self, image: &RgbaImage, name: &Name) -> Point {
        let size = size_of(image);
        if let Some(count) = name.strip.filter(|&count| count > 0 && image.width().is_multiple_of(count)) {
            return Point::new(size.x / count as i32, size.y);
        }
        let is_gap = |x: u32| {
            (0..image.height()).all(|y| image.get_pixel(x - 1, y)[3] == 0 || image.get_pixel(x, y)[3] == 0)
        };
        let Some(model) = self.model(name.dir) else { return recognise::cell_of_animation(image) };
        let cell = size_of(&model.image);
        let is_like_the_walk = cell.y == size.y
            && size.x % cell.x == 0
            && (cell.x as u32..image.width()).step_by(cell.x as usize).all(is_gap);
        let usual = if is_like_the_walk { cell } else { recognise::cell_of_animation(image) };
        if usual.y != size.y || size.x % usual.x != 0 || name.is_gait() {
            return usual;
        }
        let row = [Line::row(image, 0..image.height())];
        let count = counting::count(&row, Some((size.x / usual.x) as u32), model);
        count.map_or(usual, |count| Point::new(size.x / count as i32, size.y))
    }

    /// Frames of another size than the walk's are placed so that the figure stays where it stands.
    fn stand(&mut self, name: &Name, frames: &mut [Piece]) -> Result<()> {
        let size = frames[0].size;
        let first = frames[0].image(self.pictures)?;
        let is_even = frames.iter().all(|piece| piece.size == size);
        let model = self.model(name.dir).filter(|model| is_even && size_of(&model.image) != size);
        // A walk and a rest always have their feet on the ground.
        let stands = name.is_gait() || matches!(name.clip(), None | Some("idle"));
        let anchor =
            model.map(|model| if stands { model.ground_in(&first) } else { model.anchor_in(&first).0 });
        for piece in frames {
            piece.anchor = anchor;
        }
        let is_new = self.models.iter().all(|(dir, _)| *dir != name.dir);
        if self.models.is_empty() || (name.is_gait() && is_new && anchor.is_none()) {
            self.models.push((name.dir, Model::new(first)));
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
            return sheet.follow(&member.name, file, self.pictures).map(Some);
        }
        if !self.models.is_empty() {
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
        let rest = Name { action: Some(("idle", usize::MAX - 1)), ..member.name.clone() };
        self.rests = runs_of("idle", &rest);
        self.sheet = Some(WalkSheet::new(walks.clone(), size, description.cell, self.pictures)?);
        Ok(Some(walks))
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
pub fn cells(image: &RgbaImage, file: &str, cell: Point) -> Result<Vec<Piece>> {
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
