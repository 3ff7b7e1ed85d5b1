//! Reads Aseprite's own files, finding the walks by their tags.

mod document;
mod render;

use super::{Key, Layout, Reading, SheetSpec, checked_scale};
use crate::contain::contain;
use crate::content::sheet::Facing;
use crate::error::{Error, Result};
use crate::import::picture;
use crate::math::{Dir, Point};
use aseprite_loader::binary::chunks::tags::{AnimationDirection, Tag};
use document::Document;
use image::imageops::flip_horizontal;
use std::collections::BTreeSet;

const WALKS: [&str; 6] = ["walk", "walking", "move", "moving", "run", "running"];
const RESTS: [&str; 3] = ["idle", "stand", "standing"];

pub fn is_one(bytes: &[u8]) -> bool {
    const MAGIC: [u8; 2] = [0xE0, 0xA5];
    bytes.get(4..6) == Some(&MAGIC) && image::guess_format(bytes).is_err()
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    let cause = crate::error::excerpt(&cause.to_string());
    Error::new(format!("cannot read this Aseprite file: {cause}"))
        .help("save it again, or export it as a PNG sheet")
}

/// A frame of the file, which may be shown mirrored.
#[derive(Clone, Copy)]
struct Pose {
    frame: usize,
    mirrored: bool,
}

fn mirror(pose: &Pose) -> Pose {
    Pose { mirrored: !pose.mirrored, ..*pose }
}

pub fn read(bytes: &[u8], spec: &SheetSpec) -> Result<Reading> {
    contain(|| read_document(&Document::read(bytes)?, spec)).map_err(damaged)?
}

fn read_document(document: &Document, spec: &SheetSpec) -> Result<Reading> {
    let header = &document.header;
    let cell = Point::new(header.width.into(), header.height.into());
    let facings = facings(document);
    let poses = || facings.iter().flat_map(|facing| facing.walk.iter().chain([&facing.stand]));
    let scale = checked_scale(cell, poses().count(), spec)?;
    let used: BTreeSet<usize> = poses().map(|pose| pose.frame).collect();
    let mut frames = document.render(&used)?;
    let key = spec.key.and_then(|Key(key)| key);
    if let Some(key) = key {
        for frame in frames.values_mut() {
            picture::key_out(frame, key);
        }
    }

    let mut warnings = Vec::new();
    if facings.iter().all(|facing| facing.walk.len() == 1) {
        let warning = "no walk tags, so the character stands; tag frames walk-down, walk-up and walk-right";
        warnings.push(warning.to_owned());
    }
    let (across, down) = (header.pixel_width, header.pixel_height);
    if across != down && across != 0 && down != 0 {
        warnings
            .push(format!("the pixel ratio of {across}:{down} is not supported, so pixels are drawn square"));
    }
    let picture = |pose: &Pose| {
        if pose.mirrored { flip_horizontal(&frames[&pose.frame]) } else { frames[&pose.frame].clone() }
    };
    let facings = facings.each_ref().map(|facing| facing.map(picture));
    Ok(Reading { layout: Layout::Aseprite, cell, characters: 1, key, scale, warnings, facings })
}

fn facings(document: &Document) -> [Facing<Pose>; 4] {
    let pose = |frame: usize| Pose { frame, mirrored: false };
    let meanings: Vec<_> = document.tags.iter().map(|tag| meaning(tag.name)).collect();
    let cycle = |actions: &[&str], dir: Option<Dir>| {
        let tagged = |action: &&str| meanings.iter().position(|own| own.0 == *action && own.1 == dir);
        let indices = order(&document.tags[actions.iter().find_map(tagged)?], document.frames.len());
        Some(indices.into_iter().map(pose).collect::<Vec<_>>()).filter(|cycle| !cycle.is_empty())
    };
    // A tag that is only a direction is a walk.
    let walks: Vec<&str> = WALKS.into_iter().chain([""]).collect();
    let own = |dir: Dir| {
        let rest = cycle(&RESTS, Some(dir));
        let walk = cycle(&walks, Some(dir)).or(rest.clone())?;
        let rest = rest.or_else(|| cycle(&RESTS, None).filter(|_| dir == Dir::South));
        Some(Facing { stand: rest.as_ref().unwrap_or(&walk)[0], walk })
    };
    let any =
        Dir::ALL.into_iter().find_map(own).filter(|_| cycle(&WALKS, None).is_none()).unwrap_or_else(|| {
            let walk = cycle(&WALKS, None);
            let stand = walk.as_ref().map_or(pose(0), |walk| walk[0]);
            let stand = cycle(&RESTS, None).filter(|_| walk.is_some()).map_or(stand, |rest| rest[0]);
            Facing { walk: walk.unwrap_or_else(|| vec![stand]), stand }
        });
    Dir::ALL.map(|dir| {
        let other_side = [Dir::East, Dir::West].contains(&dir).then(|| own(dir.opposite())).flatten();
        // Art of one facing is taken to look east.
        let turned = || if dir == Dir::West { any.map(mirror) } else { any.clone() };
        own(dir).or(other_side.map(|facing| facing.map(mirror))).unwrap_or_else(turned)
    })
}

/// The action and the direction in a tag such as `walk-down`, `WalkUp`, `left_walk` or `hero walk E`.
fn meaning(name: &str) -> (String, Option<Dir>) {
    let mut spaced = String::new();
    for (letter, before) in name.chars().zip(std::iter::once(' ').chain(name.chars())) {
        spaced.extend((letter.is_uppercase() && before.is_lowercase()).then_some(' '));
        spaced.extend(letter.to_lowercase());
    }
    let actions = || WALKS.into_iter().chain(RESTS);
    let direction = |word: &str| match word {
        "front" | "forward" | "d" => Some(Dir::South),
        "back" | "backward" | "u" => Some(Dir::North),
        "side" | "r" => Some(Dir::East),
        "l" => Some(Dir::West),
        _ => Dir::parse(word),
    };
    let (mut action, mut dirs, mut other) = (None, Vec::new(), None);
    for word in spaced.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty()) {
        let joined = actions().find_map(|action| Some((action, direction(word.strip_prefix(action)?)?)));
        match (joined, direction(word)) {
            (Some((own, dir)), _) => {
                action = Some(own);
                dirs.push(dir);
            }
            (_, Some(dir)) => dirs.push(dir),
            _ if actions().any(|action| action == word) => action = Some(word),
            _ => other = Some(word),
        }
    }
    // A diagonal, such as `walk-down-left`, is of no use here.
    let action = if dirs.len() > 1 { "diagonal" } else { action.or(other).unwrap_or_default() };
    (action.to_owned(), dirs.first().copied())
}

fn order(tag: &Tag, frames: usize) -> Vec<usize> {
    let mut order: Vec<usize> = tag.frames.clone().map(usize::from).filter(|&index| index < frames).collect();
    if matches!(tag.animation_direction, AnimationDirection::Reverse | AnimationDirection::PingPongReverse) {
        order.reverse();
    }
    if matches!(tag.animation_direction, AnimationDirection::PingPong | AnimationDirection::PingPongReverse)
        && order.len() > 2
    {
        let back: Vec<usize> = order[1..order.len() - 1].iter().rev().copied().collect();
        order.extend(back);
    }
    order
}
