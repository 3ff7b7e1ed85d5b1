//! Clips as people write them in TOML, with the short forms for a row, a column, a range and a file.

use super::description::{Clip, Description, Frame, Part};
use super::fit;
use super::layout::Layout;
use super::pictures::{Pictures, size_of};
use crate::error::{Error, Result};
use crate::import::toml_file::TomlEntry;
use crate::limits;
use crate::math::{Dir, Point, Rect};
use std::num::NonZeroU16;
use std::path::PathBuf;

const CLIP_KEYS: [&str; 5] = ["ticks", "south", "north", "east", "west"];
const RUN_KEYS: [&str; 12] =
    ["file", "frame", "cell", "row", "column", "from", "to", "area", "at", "turn", "mirror", "ticks"];

/// The keys that say which pixels belong to which frame.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cutting {
    pub layout: Option<Layout>,
    pub cell: Option<Point>,
    pub margin: Option<Point>,
    pub spacing: Option<Point>,
    pub block: Option<Point>,
    pub clips: Vec<WrittenClip>,
    /// The short form, for a plain walk sheet.
    pub directions: Option<[String; 4]>,
    pub frames: Option<u16>,
    pub stand: Option<u16>,
    pub walk: Option<Vec<u16>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WrittenClip {
    name: String,
    ticks: Option<u32>,
    /// A time for each frame of every direction, and where that is written.
    times: Option<(Vec<u32>, (PathBuf, usize))>,
    runs: Vec<(Dir, FrameRange)>,
}

/// One frame, or several in a row.
#[derive(Clone, Debug, Default, PartialEq)]
struct FrameRange {
    place: (PathBuf, usize),
    file: String,
    page: Option<u16>,
    column: Option<u16>,
    row: Option<u16>,
    from: Option<u16>,
    to: Option<u16>,
    area: Option<[u16; 4]>,
    at: Option<[i16; 2]>,
    turn: u8,
    mirrored: bool,
    ticks: Option<u32>,
}

pub fn clips(table: &TomlEntry) -> Result<Vec<WrittenClip>> {
    let mut clips = Vec::new();
    for own in table.table()? {
        let mut clip = WrittenClip { name: own.key(), ticks: None, times: None, runs: Vec::new() };
        for entry in own.table()? {
            match (entry.key().as_str(), Dir::parse(&entry.name)) {
                ("ticks", _) if entry.is_list() => {
                    let times = entry.list().iter().map(ticks).collect::<Result<_>>()?;
                    clip.times = Some((times, entry.file_and_line()));
                }
                ("ticks", _) => clip.ticks = Some(ticks(&entry)?),
                (_, Some(dir)) if clip.runs.iter().any(|(known, _)| *known == dir) => {
                    return Err(entry.place(Error::new(format!("`{}` has {} twice", own.name, dir.name()))));
                }
                (_, Some(dir)) => {
                    // `[0, 3]` alone is one cell.
                    let is_one = !entry.is_list() || entry.exactly::<u16, 2>().is_ok();
                    for item in if is_one { vec![entry] } else { entry.list() } {
                        clip.runs.push((dir, run(&item)?));
                    }
                }
                _ => return Err(entry.unknown(&CLIP_KEYS)),
            }
        }
        if clip.runs.is_empty() {
            let error = Error::new(format!("the clip `{}` has no frames", own.name));
            return Err(own.place(error.help("add a direction, such as `south = { row = 0 }`")));
        }
        clips.push(clip);
    }
    Ok(clips)
}

fn ticks(entry: &TomlEntry) -> Result<u32> {
    Ok(entry.get::<NonZeroU16>()?.get().into())
}

fn run(item: &TomlEntry) -> Result<FrameRange> {
    let mut run = FrameRange { place: item.file_and_line(), ..FrameRange::default() };
    let set_cell = |run: &mut FrameRange, entry: &TomlEntry| -> Result<()> {
        let cell: [u16; 2] =
            entry.exactly().map_err(|error| error.help("a cell is [column, row], such as [0, 3]"))?;
        run.column = Some(cell[0]);
        run.row = Some(cell[1]);
        Ok(())
    };
    if !item.is_table() {
        match item.get() {
            Ok(file) => run.file = file,
            Err(_) => set_cell(&mut run, item)?,
        }
        return Ok(run);
    }
    for entry in item.table()? {
        match entry.key().as_str() {
            "file" => run.file = entry.get()?,
            "frame" => run.page = Some(entry.get()?),
            "cell" => set_cell(&mut run, &entry)?,
            "row" => run.row = Some(entry.get()?),
            "column" => run.column = Some(entry.get()?),
            "from" => run.from = Some(entry.get()?),
            "to" => run.to = Some(entry.get()?),
            "area" => run.area = Some(entry.exactly()?),
            "at" => run.at = Some(entry.exactly()?),
            "turn" => match entry.get::<i16>()? {
                degrees if degrees % 90 == 0 => run.turn = (degrees / 90).rem_euclid(4) as u8,
                _ => return Err(entry.place(Error::new("`turn` is 90, 180 or 270"))),
            },
            "ticks" => run.ticks = Some(ticks(&entry)?),
            "mirror" => run.mirrored = entry.get()?,
            _ => return Err(entry.unknown(&RUN_KEYS)),
        }
    }
    let is_one = run.area.is_some() || (run.row.is_some() && run.column.is_some());
    let clash = if run.area.is_some() && run.row.or(run.column).is_some() {
        "a frame is an `area` or a cell, not both"
    } else if run.area.is_none() && (run.at.is_some() || run.turn != 0) {
        "`at` and `turn` need an `area`"
    } else if run.from.or(run.to).is_some()
        && (is_one || (run.page.is_some() && run.row.or(run.column).is_none()))
    {
        "`from` and `to` count along a `row`, a `column`, or the frames of a `file`"
    } else {
        return Ok(run);
    };
    Err(item.place(Error::new(clash)))
}

/// Spells out every frame.
pub fn describe(cutting: &Cutting, pictures: &mut Pictures) -> Result<Description> {
    if cutting.directions.is_some() || cutting.walk.is_some() || cutting.frames.or(cutting.stand).is_some() {
        return Err(Error::new("`directions`, `frames`, `stand` and `walk` do not go with `clips`")
            .help("say it all in the clips"));
    }
    let mut description = Description {
        cell: cutting.cell.map_or_else(|| largest(cutting, pictures), Ok)?,
        margin: cutting.margin.unwrap_or_default(),
        spacing: cutting.spacing.unwrap_or_default(),
        block: cutting.block,
        ..Description::default()
    };
    if description.cell.x.min(description.cell.y) < 1 {
        return Err(Error::new("`cell` has no pixels").help("write `cell = [width, height]`"));
    }
    limits::check_image(description.cell.x as u64, description.cell.y as u64)?;
    let mut count = 0;
    for clip in &cutting.clips {
        let mut own = Clip { ticks: clip.ticks, ..Clip::default() };
        let is_timed = clip.ticks.is_some() || clip.times.is_some();
        for (dir, run) in &clip.runs {
            let frames =
                run.frames(&description, pictures).map_err(|error| error.at(&run.place.0, run.place.1))?;
            count += frames.len();
            limits::SHEET_FRAMES.check("the sheet", count)?;
            // What the author writes comes before the times in an animation's file.
            let timed =
                |frame: Frame| Frame { ticks: run.ticks.or(frame.ticks.filter(|_| !is_timed)), ..frame };
            own.facings[*dir as usize].extend(frames.into_iter().map(timed));
        }
        if let Some((times, (path, line))) = &clip.times {
            give_times(&mut own, times).map_err(|error| error.at(path, *line))?;
        }
        let known = description.clips.entry(clip.name.clone()).or_default();
        known.ticks = own.ticks;
        for (known, frames) in known.facings.iter_mut().zip(own.facings) {
            known.extend(frames);
        }
    }
    Ok(description)
}

fn give_times(clip: &mut Clip, times: &[u32]) -> Result<()> {
    for (dir, frames) in Dir::ALL.iter().zip(&mut clip.facings).filter(|(_, frames)| !frames.is_empty()) {
        if frames.len() != times.len() {
            let cause = format!(
                "`ticks` has {} numbers, but {} has {} frames",
                times.len(),
                dir.name(),
                frames.len()
            );
            return Err(Error::new(cause).help("give one number for each frame, or one for them all"));
        }
        for (frame, &ticks) in frames.iter_mut().zip(times) {
            frame.ticks.get_or_insert(ticks);
        }
    }
    Ok(())
}

/// Works out the cell when none is given, as the size of the largest frame.
fn largest(cutting: &Cutting, pictures: &mut Pictures) -> Result<Point> {
    let mut cell = Point::ZERO;
    for (_, run) in cutting.clips.iter().flat_map(|clip| &clip.runs) {
        let size = match (run.area, run.row.or(run.column)) {
            (Some([.., width, height]), _) if run.turn % 2 == 1 => point([height, width]),
            (Some([.., width, height]), _) => point([width, height]),
            (None, None) => {
                size_of(&*pictures.first(&run.file).map_err(|error| error.at(&run.place.0, run.place.1))?)
            }
            (None, Some(_)) => {
                return Err(Error::new("rows and columns need `cell`").help("add `cell = [width, height]`"));
            }
        };
        cell = Point::new(cell.x.max(size.x), cell.y.max(size.y));
    }
    Ok(cell)
}

impl FrameRange {
    fn frames(&self, description: &Description, pictures: &mut Pictures) -> Result<Vec<Frame>> {
        let page = self.page.unwrap_or(0).into();
        let frame =
            |part| Frame { file: self.file.clone(), page, part, mirrored: self.mirrored, ticks: None };
        let size = size_of(&*pictures.page(&self.file, page)?);
        let cells = description.block.unwrap_or(description.cells_in(size));
        let mut frames: Vec<Frame> = match (self.area, self.column, self.row) {
            (Some([x, y, width, height]), ..) => {
                let area = Rect::new(x.into(), y.into(), width.into(), height.into());
                let upright = if self.turn % 2 == 1 { point([height, width]) } else { area.size() };
                let spare = description.cell - upright;
                let at = self.at.map_or(Point::new(spare.x / 2, spare.y), point);
                vec![frame(Part::Area { area, at, turn: self.turn })]
            }
            (_, Some(column), Some(row)) => vec![frame(Part::Cell(point([column, row])))],
            (_, None, Some(row)) => {
                self.range(cells.x).map(|x| frame(Part::Cell(Point::new(x, row.into())))).collect()
            }
            (_, Some(column), None) => {
                self.range(cells.y).map(|y| frame(Part::Cell(Point::new(column.into(), y)))).collect()
            }
            (_, None, None) if self.page.is_some() => vec![frame(Part::Whole)],
            (_, None, None) => {
                let pages = pictures.pages(&self.file)?;
                let timed = |page: i32| {
                    let ticks = pages.get(page as usize).and_then(|own| own.ticks);
                    Frame { page: page as u32, ticks, ..frame(Part::Whole) }
                };
                return Ok(self.range(pages.len() as i32).map(timed).collect());
            }
        };
        // A row with no `to` ends where its figures do.
        let has_open_end = self.to.is_none() && frames.len() > 1;
        while let Some(last) = frames.last() {
            let image = pictures.cut(description, last, Point::ZERO)?;
            if !has_open_end || fit::bounds(&image, 1).is_some() {
                return Ok(frames);
            }
            frames.pop();
        }
        Err(Error::new("there is nothing in these cells").help("rows and columns count from 0"))
    }

    /// Counts from `from` to `to`, with both ends included. The range may run backwards.
    fn range(&self, count: i32) -> impl Iterator<Item = i32> {
        let from = self.from.map_or(0, i32::from);
        let to = self.to.map_or((count - 1).max(from), i32::from);
        (0..=(to - from).abs()).map(move |step| from + step * (to - from).signum())
    }
}

pub(super) fn point<T: Into<i32>>([x, y]: [T; 2]) -> Point {
    Point::new(x.into(), y.into())
}
