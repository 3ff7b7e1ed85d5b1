//! A frame as another program has it, and how frames of many sizes come to share one cell.

use super::takes::{self, Clips, Take};
use super::turns;
use crate::error::{Error, Result};
use crate::import::sheet::description::{Description, Found, Frame, Part};
use crate::import::sheet::pictures::{Pictures, size_of};
use crate::limits;
use crate::math::{Dir, Point, Rect};
use image::RgbaImage;

/// Past this, the clips that are not a walk or a rest are left out.
pub const ENOUGH_PIXELS: u64 = 8 << 20;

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

    /// All that it covers, counted from its anchor.
    fn reach(&self) -> Rect {
        let Point { x, y } = self.area.size();
        let [width, height] = if self.turn % 2 == 1 { [y, x] } else { [x, y] };
        let whole = Rect::new(0, 0, self.size.x.max(1), self.size.y.max(1));
        whole.union(Rect::new(self.at.x, self.at.y, width, height)).shifted(Point::ZERO - self.anchor())
    }

    /// In a cell that covers `reach`.
    fn frame(&self, reach: Rect) -> Frame {
        let (area, cell, at) = (self.area, reach.size(), self.at - self.anchor() - reach.min);
        let is_cell = self.turn == 0 && at == Point::ZERO && area.size() == cell;
        let part = if is_cell && area.min.x % cell.x == 0 && area.min.y % cell.y == 0 {
            Part::Cell(Point::new(area.min.x / cell.x, area.min.y / cell.y))
        } else {
            Part::Area { area, at, turn: self.turn }
        };
        Frame { file: self.file.clone(), page: self.page, part, mirrored: self.mirrored }
    }

    fn check(&self, pictures: &mut Pictures) -> Result<()> {
        let (size, Rect { min, max }) = (size_of(&*pictures.page(&self.file, self.page)?), self.area);
        if min.x < 0 || min.y < 0 || max.x > size.x || max.y > size.y || max.x <= min.x || max.y <= min.y {
            let cause = format!(
                "the frame at {},{} does not fit the picture, which is {}x{}",
                min.x, min.y, size.x, size.y
            );
            return Err(Error::new(cause));
        }
        Ok(())
    }

    /// Upright, and with what was trimmed still left off.
    pub fn image(&self, pictures: &mut Pictures) -> Result<RgbaImage> {
        self.check(pictures)?;
        let bare = Piece { at: Point::ZERO, size: Point::ZERO, anchor: Some(Point::ZERO), ..self.clone() };
        pictures.cut(&Description::of_cell(bare.reach().size()), &bare.frame(bare.reach()), Point::ZERO)
    }
}

/// Makes a sheet of one character's takes. With `on_anchor`, the anchor is where its feet are.
pub fn assemble(
    layout: &'static str,
    mut takes: Vec<Take<Piece>>,
    on_anchor: bool,
    pictures: &mut Pictures,
) -> Result<Found> {
    let mut doubts = Vec::new();
    turns::split_by_direction(&mut takes, pictures, &mut doubts)?;
    let mut clips = takes::into_clips(takes);
    turns::settle_sides(&mut clips, pictures, &mut doubts)?;
    rest_between_strides(&mut clips);
    let mut clips: Vec<_> = clips.into_iter().collect();
    let usual = ["walk", "run", "idle", "attack", "hurt", "defeat"];
    clips.sort_by_key(|(name, _)| usual.iter().position(|own| own == name).unwrap_or(usual.len()));

    let (mut reach, mut count, mut kept) = (None::<Rect>, 0, Vec::new());
    for (name, facings) in clips {
        let pieces: Vec<&Piece> = facings.iter().flatten().flat_map(|take| &take.frames).collect();
        let Some(wider) = pieces.iter().map(|piece| piece.reach()).chain(reach).reduce(Rect::union) else {
            continue;
        };
        let [width, height] = [wider.size().x, wider.size().y].map(|side| side as u64);
        let total = width * height * (count + pieces.len() as u64);
        if total > ENOUGH_PIXELS && !kept.is_empty() && name != "idle" {
            continue;
        }
        if let Err(error) = pieces.iter().try_for_each(|piece| piece.check(pictures)) {
            if kept.is_empty() {
                return Err(error);
            }
            if usual.contains(&name.as_str()) {
                doubts.push(format!("its `{name}` was left out, because {}", error.detail().cause));
            }
            continue;
        }
        limits::check_image(width, height)?;
        limits::IMAGE_PIXELS.check("the character", total)?;
        count += pieces.len() as u64;
        limits::SHEET_FRAMES.check("the sheet", count)?;

        reach = Some(wider);
        kept.push((name, facings));
    }
    let reach = reach.ok_or_else(|| Error::new("it has no frames"))?;
    let mut description = Description::of_cell(reach.size());
    let feet = Point::new((-reach.min.x).clamp(0, reach.size().x), (-reach.min.y).clamp(0, reach.size().y));
    description.feet = on_anchor.then_some(feet);
    for (name, facings) in kept {
        let clip = description.clips.entry(name).or_default();
        for (frames, take) in clip.facings.iter_mut().zip(facings) {
            let Some(take) = take else { continue };
            clip.ticks = clip.ticks.or(take.ticks());
            *frames = take.frames.iter().map(|piece| piece.frame(reach)).collect();
        }
    }
    doubts.extend(doubt_of_walk(&description));
    Ok(Found { layout, description, characters: 1, doubts })
}

fn doubt_of_walk(description: &Description) -> Option<String> {
    let has = |dir: Dir| ["walk", "run"].iter().any(|clip| !description.get(clip, dir).is_empty());
    if !Dir::ALL.into_iter().any(has) {
        Some("none of its frames is named as a walk, so the character stands".to_owned())
    } else if Dir::ALL.into_iter().all(|dir| description.nearest("walk", dir).len() == 1) {
        Some("only one frame was found for each direction, so the character glides".to_owned())
    } else if !has(Dir::East) && !has(Dir::West) {
        Some("none of its frames is named as a walk to the side".to_owned())
    } else if has(Dir::South) != has(Dir::North) {
        Some(format!(
            "none of its frames is named as a walk to the {}",
            if has(Dir::South) { "north" } else { "south" }
        ))
    } else {
        None
    }
}

/// `front`, `front_walk_0` and `front_walk_1` are the three frames of one walk.
fn rest_between_strides(clips: &mut Clips<Piece>) {
    let rests = clips.get("idle").cloned().unwrap_or_default();
    for (walk, rest) in clips.get_mut("walk").into_iter().flatten().zip(rests) {
        if let (Some(walk), Some(rest)) = (walk, rest.filter(Take::is_only_a_direction))
            && let ([left, right], [still]) = (&walk.frames[..], &rest.frames[..])
        {
            walk.frames = [still, left, still, right].map(Piece::clone).to_vec();
        }
    }
}
