//! Solarus's sprite files, which are Lua tables of one fixed shape.

use super::Sidecar;
use super::assemble::assemble;
use super::piece::{Piece, parse_pixels, pixels};
use crate::error::{Error, Result};
use crate::import::sheet::description::{Detection, ticks_of};
use crate::import::sheet::runs::{self, AnimationRun};
use crate::import::sheet::words::Name;
use crate::limits;
use crate::math::Dir::{self, East, North, South, West};
use crate::math::{Point, Rect};
use std::collections::BTreeMap;

/// A character's origin is this far above the bottom of the square that it stands in.
const ORIGIN_TO_GROUND: i32 = 3;

type Table<'a> = BTreeMap<&'a str, &'a str>;

/// Each animation's own fields, with those of its directions.
fn animations(text: &str) -> Result<Vec<(Table<'_>, Vec<Table<'_>>)>> {
    let mut all = Vec::<(Table, Vec<Table>)>::new();
    let mut depth = 0_u32;
    let code = text.lines().map(|line| line.split_once("--").map_or(line, |(code, _)| code));
    for (count, item) in code.flat_map(|line| line.split_inclusive(['{', '}', ','])).enumerate() {
        limits::ELEMENTS.check("the sprite", count)?;
        if let (Some((key, value)), Some((own, directions))) = (item.split_once('='), all.last_mut()) {
            let table = directions.last_mut().filter(|_| depth == 3).unwrap_or(own);
            table.insert(key.trim(), value.trim_matches([' ', '\t', ',', '}', '"', '\'']));
        }
        if item.ends_with('{') {
            depth += 1;
            match (depth, all.last_mut()) {
                (3, Some((_, directions))) => directions.push(Table::new()),
                (1, _) => all.push(Default::default()),
                _ => {}
            }
        } else if item.ends_with('}') {
            depth = depth.saturating_sub(1);
        }
    }
    if depth > 0 { Err(Error::new("it ends too soon")) } else { Ok(all) }
}

pub fn read(data: &mut Sidecar, _character: u32) -> Result<Option<Detection>> {
    let mut runs = Vec::new();
    let mut count = 0;
    for (own, directions) in animations(data.text)? {
        let Some(file) = own.get("src_image").and_then(|written| data.picture(written)) else { continue };
        let name = Name::read(own.get("name").unwrap_or(&""));
        let ticks = own.get("frame_delay").and_then(|delay| ticks_of(delay.parse().ok()?));
        let (dirs, step): (&[Option<Dir>], usize) = match directions.len() {
            2 => (&[Some(East), Some(West)], 1),
            count @ (4 | 8) => (&[Some(East), Some(North), Some(West), Some(South)], count / 4),
            _ => (&[None], 1),
        };
        for (&dir, table) in dirs.iter().zip(directions.iter().step_by(step)) {
            let frames = frames(table, &file, ticks)?;
            count += frames.len();
            limits::SHEET_FRAMES.check("the sprite", count)?;
            runs.push(AnimationRun { name: Name { dir, ..name.clone() }, frames });
        }
    }
    let pieces = || runs.iter().map(|run| &run.frames[0]);
    if !data.concerns(pieces().map(|piece| piece.file.as_str())) || runs::characters(&runs).is_empty() {
        return Ok(None);
    }
    // An origin that was left at the top says nothing of the feet.
    let is_placed =
        pieces().next().is_some_and(|piece| piece.anchor.is_some_and(|own| own.y > piece.size.y / 2));
    assemble("solarus", runs, is_placed, data.pictures).map(Some)
}

fn frames(table: &Table, file: &str, ticks: Option<u32>) -> Result<Vec<Piece>> {
    let number = |key: &str, usual: i32| table.get(key).map_or(Ok(usual), |text| parse_pixels(text));
    let width = number("frame_width", 0)?;
    let height = number("frame_height", 0)?;
    let count = number("num_frames", 1)?.max(1);
    let columns = number("num_columns", count)?.max(1);
    let anchor = Some(Point::new(number("origin_x", 0)?, number("origin_y", 0)? + ORIGIN_TO_GROUND));
    let left = number("x", 0)?;
    let top = number("y", 0)?;
    let mut frames = Vec::new();
    for index in 0..count {
        let x = pixels((left + index % columns * width).into())?;
        let y = pixels((top + index / columns * height).into())?;
        frames.push(Piece { anchor, ticks, ..Piece::new(file, Rect::new(x, y, width, height)) });
    }
    Ok(frames)
}
