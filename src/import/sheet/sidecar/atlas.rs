//! Finds the characters among an atlas's named frames, and reads the Starling kind, which is XML.

use super::Sidecar;
use super::assemble::assemble;
use super::piece::{Piece, parse_pixels};
use crate::error::{Error, Result};
use crate::import::sheet::description::Detection;
use crate::import::sheet::recognise;
use crate::import::sheet::runs::{self, AnimationRun};
use crate::import::sheet::words::Name;
use crate::limits;
use crate::math::{Point, Rect};
use quick_xml::events::{BytesStart, Event};

const MOST_STRIPS: usize = 256;

pub fn found(data: &mut Sidecar, frames: Vec<(Name, Piece)>, character: u32) -> Result<Option<Detection>> {
    limits::SHEET_FRAMES.check("the atlas", frames.len())?;
    if !data.concerns(frames.iter().map(|(_, piece)| piece.file.as_str())) {
        return Ok(None);
    }
    let is_grid = frames.iter().all(|(_, own)| own.turn == 0 && own.area.size() == frames[0].1.area.size());
    let mut runs = runs::gather(frames);
    for run in runs.iter_mut().filter(|run| run.name.is_telling()).take(MOST_STRIPS) {
        cut_strip(run, data);
    }
    let characters = runs::characters(&runs);
    if characters.is_empty() {
        // The names say nothing. Frames of one size can be recognised in the picture, but packed ones cannot.
        return if is_grid && !data.is_home() { Ok(None) } else { unnamed(data, runs, character) };
    }
    let words = &characters[(character as usize).min(characters.len() - 1)];
    runs.retain(|run| run.name.words == *words);
    let mut found = assemble("atlas", runs, false, data.pictures)?;
    found.characters = characters.len() as u32;
    found.doubts.extend(runs::doubt_of_choice(&characters, character));
    Ok(Some(found))
}

/// A whole strip is often packed as one region, and cut by the game.
fn cut_strip(run: &mut AnimationRun<Piece>, data: &mut Sidecar) {
    let [piece] = &run.frames[..] else { return };
    let size = piece.area.size();
    if piece.turn != 0 || size != piece.size || size.x < 2 * size.y {
        return;
    }
    // A region that is outside the picture is reported when the frames are assembled.
    let Ok(image) = piece.image(data.pictures) else { return };
    let width = recognise::cell_of_animation(&image).x;
    let corner = piece.area.min;
    let frame = |index| Piece::new(&piece.file, Rect::new(corner.x + index * width, corner.y, width, size.y));
    if width < size.x {
        run.frames = (0..size.x / width).map(frame).collect();
    }
}

/// Each run of numbered frames is a character's walk, the longest first.
fn unnamed(
    data: &mut Sidecar,
    mut runs: Vec<AnimationRun<Piece>>,
    character: u32,
) -> Result<Option<Detection>> {
    runs.sort_by_key(|run| std::cmp::Reverse(run.frames.len()));
    let characters = runs.len() as u32;
    runs.truncate((character as usize).saturating_add(1));
    let Some(run) = runs.pop() else { return Ok(None) };
    let mut walk = AnimationRun { name: Name::read("walk"), ..run };
    cut_strip(&mut walk, data);
    let mut found = assemble("atlas", vec![walk], false, data.pictures)?;
    found.characters = characters;
    found
        .doubts
        .push("no frame of the atlas is named as a walk, so one run of its frames was taken".to_owned());
    Ok(Some(found))
}

pub fn read_xml(data: &mut Sidecar, character: u32) -> Result<Option<Detection>> {
    let mut reader = quick_xml::Reader::from_str(data.text);
    let mut file = None;
    let mut frames = Vec::new();
    loop {
        match reader.read_event().map_err(|cause| Error::new(format!("its XML is broken: {cause}")))? {
            Event::Start(tag) | Event::Empty(tag) => {
                if tag.name().as_ref() == b"TextureAtlas" {
                    file = data.only_picture(&attribute(&tag, "imagePath").unwrap_or_default());
                } else if let Some(file) = file.as_ref().filter(|_| tag.name().as_ref() == b"SubTexture") {
                    limits::SHEET_FRAMES.check("the atlas", frames.len())?;
                    frames.push((
                        Name::read(&attribute(&tag, "name").unwrap_or_default()),
                        sub_texture(&tag, file)?,
                    ));
                }
            }
            Event::Eof => return found(data, frames, character),
            _ => {}
        }
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    Some(tag.try_get_attribute(name).ok()??.unescape_value().ok()?.into_owned())
}

fn sub_texture(tag: &BytesStart, file: &str) -> Result<Piece> {
    let number = |name: &str, usual: i32| attribute(tag, name).map_or(Ok(usual), |text| parse_pixels(&text));
    let width = number("width", 0)?;
    let height = number("height", 0)?;
    let mut piece = Piece::new(file, Rect::new(number("x", 0)?, number("y", 0)?, width, height));
    if attribute(tag, "rotated").is_some_and(|text| text == "true") {
        piece.turn = 3;
        piece.size = Point::new(height, width);
    }
    piece.at = Point::new(-number("frameX", 0)?, -number("frameY", 0)?);
    piece.size = Point::new(number("frameWidth", piece.size.x)?, number("frameHeight", piece.size.y)?);
    Ok(piece)
}
