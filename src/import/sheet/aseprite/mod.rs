//! Reads Aseprite's own files, with a clip for each tag.

mod document;
mod render;

use super::description::{Description, Detection, Frame, ticks_of};
use super::runs;
use super::tags::{self, Tag};
use super::words::Name;
use crate::catch_panic::catch_panic;
use crate::error::{Error, Result};
use crate::math::{Dir, Point};
use aseprite_loader::binary::chunks::tags::AnimationDirection;
use document::Document;
use image::RgbaImage;
use std::collections::{BTreeMap, BTreeSet};

const NO_WALK: &str = "no walk tags, so the character stands; tag frames walk-down, walk-up and walk-right";

pub fn is_one(bytes: &[u8]) -> bool {
    const MAGIC: [u8; 2] = [0xE0, 0xA5];
    bytes.get(4..6) == Some(&MAGIC) && image::guess_format(bytes).is_err()
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    let cause = crate::error::excerpt(&cause.to_string());
    Error::new(format!("cannot read this Aseprite file: {cause}"))
        .help("save it again, or export it as a PNG sheet")
}

fn with_document<T>(bytes: &[u8], work: impl FnOnce(&Document) -> Result<T>) -> Result<T> {
    catch_panic(|| work(&Document::read(bytes)?)).map_err(damaged)?
}

/// An Aseprite file without its notes and the pictures on its hidden and reference layers. Any other file gives `None`.
#[cfg(any(feature = "cli", feature = "page"))]
pub fn without_hidden_parts(bytes: &[u8]) -> Option<Vec<u8>> {
    is_one(bytes).then(|| with_document(bytes, |document| document.shown_part(bytes)).ok())?
}

/// The milliseconds of each frame.
pub fn durations(bytes: &[u8]) -> Result<Vec<f64>> {
    with_document(bytes, |document| Ok(document.frames.iter().map(|own| own.milliseconds.into()).collect()))
}

/// Draws those of the frames that the file has.
pub fn pages(bytes: &[u8], wanted: &BTreeSet<u32>) -> Result<BTreeMap<u32, RgbaImage>> {
    with_document(bytes, |document| {
        let there: BTreeSet<usize> =
            wanted.iter().map(|&page| page as usize).filter(|&page| page < document.frames.len()).collect();
        let canvas = u64::from(document.header.width) * u64::from(document.header.height);
        crate::limits::IMAGE_PIXELS.check("the animation", canvas * there.len() as u64)?;
        Ok(document.render(&there)?.into_iter().map(|(page, image)| (page as u32, image)).collect())
    })
}

/// Gives its clips, and whether each tag says by itself what it is, with no tag round it to complete its name.
pub fn read(bytes: &[u8]) -> Result<(Detection, bool)> {
    with_document(bytes, |document| {
        let mut tags = tags_of(document);
        let found = clips_of(document, &tags).or_else(|_| {
            // If all the tags together pass the limit on frames, the walk and the idle pose are still read.
            tags.retain(|tag| matches!(Name::read(&tag.name).clip(), Some("walk" | "idle")));
            clips_of(document, &tags)
        })?;
        Ok((found, !tags::has_groups(&tags)))
    })
}

fn tags_of(document: &Document) -> Vec<Tag> {
    use AnimationDirection::{PingPong, PingPongReverse, Reverse};
    let tags = document.tags.iter().map(|tag| Tag {
        name: tag.name.to_owned(),
        first: usize::from(*tag.frames.start()),
        last: usize::from(*tag.frames.end()),
        is_reversed: matches!(tag.animation_direction, Reverse | PingPongReverse),
        is_ping_pong: matches!(tag.animation_direction, PingPong | PingPongReverse),
    });
    tags.collect()
}

fn clips_of(document: &Document, tags: &[Tag]) -> Result<Detection> {
    let pages = (0..).zip(&document.frames);
    let frames: Vec<Option<Frame>> = pages
        .map(|(page, own)| Some(Frame { page, ticks: ticks_of(own.milliseconds.into()), ..Frame::default() }))
        .collect();
    let header = &document.header;
    let mut description = Description::of_cell(Point::new(header.width.into(), header.height.into()));
    let mut walks = false;
    let mut has_undirected_walk = false;
    for (name, facings) in runs::into_clips(tags::runs(tags, &frames)?) {
        let clip = description.clips.entry(name.clone()).or_default();
        for (frames, run) in clip.facings.iter_mut().zip(facings) {
            let Some(run) = run else { continue };
            walks |= run.name.is_gait() || (name == "idle" && run.name.dir.is_some());
            has_undirected_walk |= run.name.is_gait() && run.name.dir.is_none();
            *frames = run.frames;
        }
        clip.share_ticks();
    }
    if !walks {
        description.set("walk", Dir::East, [Frame::default()]);
    }
    // A character with no front view shows its back, or else the only side that it has.
    let walk = |dir| description.get("walk", dir).to_vec();
    if walk(Dir::South).is_empty() && !has_undirected_walk {
        let only_side = if walk(Dir::East).is_empty() { walk(Dir::West) } else { Vec::new() };
        if let Some(front) = [walk(Dir::North), only_side].into_iter().find(|frames| !frames.is_empty()) {
            description.set("walk", Dir::South, front);
        }
    }
    let mut doubts = Vec::new();
    if Dir::ALL.into_iter().all(|dir| description.nearest("walk", dir).len() == 1) {
        doubts.push(NO_WALK.to_owned());
    }
    let across = header.pixel_width;
    let down = header.pixel_height;
    if across != down && across != 0 && down != 0 {
        doubts
            .push(format!("the pixel ratio of {across}:{down} is not supported, so pixels are drawn square"));
    }
    Ok(Detection { layout: "aseprite", description, characters: 1, doubts, ..Detection::default() })
}
