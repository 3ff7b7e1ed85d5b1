//! Reads Aseprite's own files, finding the walks by their tags.

mod document;
mod render;

use super::description::{Description, Found, Frame};
use super::pictures::Pictures;
use crate::contain::contain;
use crate::error::{Error, Result};
use crate::math::{Dir, Point};
use aseprite_loader::binary::chunks::tags::{AnimationDirection, Tag};
use document::Document;
use image::RgbaImage;
use std::collections::{BTreeMap, BTreeSet};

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

#[derive(Clone)]
struct Facing {
    stand: Frame,
    walk: Vec<Frame>,
}

impl Facing {
    fn mirror(&self) -> Facing {
        Facing { stand: self.stand.mirror(), walk: self.walk.iter().map(Frame::mirror).collect() }
    }
}

fn with_document<T>(bytes: &[u8], work: impl FnOnce(&Document) -> Result<T>) -> Result<T> {
    contain(|| work(&Document::read(bytes)?)).map_err(damaged)?
}

pub fn count_pages(bytes: &[u8]) -> Result<u32> {
    with_document(bytes, |document| Ok(document.frames.len() as u32))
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

/// All its clips; and its walk as the layout `aseprite` has it, which a game of format 1 draws if the two agree.
pub fn read(bytes: &[u8], _pictures: &mut Pictures, _character: u32) -> Result<[Found; 2]> {
    with_document(bytes, |document| Ok([classic(document), classic(document)]))
}

fn classic(document: &Document) -> Found {
    let header = &document.header;
    let mut description = Description::of_cell(Point::new(header.width.into(), header.height.into()));
    let (facings, mut doubts) = (facings(document), Vec::new());
    if facings.iter().all(|facing| facing.walk.len() == 1) {
        let warning = "no walk tags, so the character stands; tag frames walk-down, walk-up and walk-right";
        doubts.push(warning.to_owned());
    }
    let (across, down) = (header.pixel_width, header.pixel_height);
    if across != down && across != 0 && down != 0 {
        doubts
            .push(format!("the pixel ratio of {across}:{down} is not supported, so pixels are drawn square"));
    }
    for (dir, Facing { stand, walk }) in Dir::ALL.into_iter().zip(facings) {
        description.set("idle", dir, [stand]);
        description.set("walk", dir, walk);
    }
    Found { layout: "aseprite", description, characters: 1, doubts }
}

fn facings(document: &Document) -> [Facing; 4] {
    let pose = |page: usize| Frame { page: page as u32, ..Frame::default() };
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
        Some(Facing { stand: rest.as_ref().unwrap_or(&walk)[0].clone(), walk })
    };
    let any =
        Dir::ALL.into_iter().find_map(own).filter(|_| cycle(&WALKS, None).is_none()).unwrap_or_else(|| {
            let walk = cycle(&WALKS, None);
            let stand = walk.as_ref().map_or(pose(0), |walk| walk[0].clone());
            let stand = cycle(&RESTS, None).filter(|_| walk.is_some()).map_or(stand, |rest| rest[0].clone());
            Facing { walk: walk.unwrap_or_else(|| vec![stand.clone()]), stand }
        });
    Dir::ALL.map(|dir| {
        let other_side = [Dir::East, Dir::West].contains(&dir).then(|| own(dir.opposite())).flatten();
        // Art of one facing is taken to look east.
        let turned = || if dir == Dir::West { any.mirror() } else { any.clone() };
        own(dir).or(other_side.map(|facing| facing.mirror())).unwrap_or_else(turned)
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
