//! Reads Aseprite's own files, finding the walks by their tags.

use super::{Layout, Reading};
use crate::contain::contain;
use crate::content::sheet::Facing;
use crate::error::{Error, Result};
use crate::limits;
use crate::math::{Dir, Point};
use aseprite_loader::binary::chunks::layer::LayerType;
use aseprite_loader::binary::chunks::tags::AnimationDirection;
use aseprite_loader::loader::{AsepriteFile, LayerSelection, Tag};
use image::RgbaImage;
use image::imageops::flip_horizontal;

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

pub fn read(bytes: &[u8]) -> Result<Reading> {
    contain(|| read_file(AsepriteFile::load(bytes).map_err(damaged)?)).map_err(damaged)?
}

fn read_file(mut file: AsepriteFile) -> Result<Reading> {
    if file.file.layers.iter().any(|layer| layer.layer_type == LayerType::Tilemap) {
        return Err(damaged("it has a tilemap layer"));
    }
    let (width, height) = file.size();
    limits::check_image(width.into(), height.into())?;
    let cels = file
        .frames
        .iter()
        .flat_map(|frame| &frame.cels)
        .map(|cel| u64::from(cel.size.0) * u64::from(cel.size.1));
    let canvases = u64::from(width) * u64::from(height) * file.frames.len() as u64;
    limits::IMAGE_PIXELS.check("the animation", canvases.max(cels.sum::<u64>() / 4))?;
    if canvases == 0 {
        return Err(damaged("it has no picture"));
    }
    let frames = render(&mut file)?;

    let cycle = |actions: &[&str], dir: Option<Dir>| {
        let tagged =
            |action: &&str| file.tags.iter().find(|tag| meaning(&tag.name) == (action.to_string(), dir));
        let indices = order(actions.iter().find_map(tagged)?, frames.len());
        Some(indices.into_iter().map(|index| frames[index].clone()).collect::<Vec<_>>())
            .filter(|cycle| !cycle.is_empty())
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
            let stand = walk.as_ref().map_or(&frames[0], |walk| &walk[0]);
            let stand = cycle(&RESTS, None)
                .filter(|_| walk.is_some())
                .map_or(stand.clone(), |mut rest| rest.swap_remove(0));
            Facing { walk: walk.unwrap_or_else(|| vec![stand.clone()]), stand }
        });
    let facings = Dir::ALL.map(|dir| {
        let other_side = [Dir::East, Dir::West].contains(&dir).then(|| own(dir.opposite())).flatten();
        // Art of one facing is taken to look east.
        let turned = || if dir == Dir::West { any.map(flip_horizontal) } else { any.clone() };
        own(dir).or(other_side.map(|facing| facing.map(flip_horizontal))).unwrap_or_else(turned)
    });
    let untagged = facings.iter().all(|facing| facing.walk.len() == 1);
    let warning =
        "no walk tags, so the character stands; tag frames walk-down, walk-up and walk-right".to_owned();
    Ok(Reading {
        layout: Layout::Aseprite,
        cell: Point::new(width.into(), height.into()),
        characters: 1,
        key: None,
        scale: 1,
        warnings: untagged.then_some(warning).into_iter().collect(),
        facings,
    })
}

/// The loader knows neither hidden groups nor a cel's own opacity, so both are folded into its layers.
fn render(file: &mut AsepriteFile) -> Result<Vec<RgbaImage>> {
    let mut groups_show: Vec<bool> = Vec::new();
    for (layer, raw) in file.layers.iter_mut().zip(&file.file.layers) {
        groups_show.truncate(raw.child_level.into());
        layer.visible &= groups_show.last() != Some(&false);
        groups_show.push(layer.visible);
    }
    let ((width, height), count) = (file.size(), file.frames.len());
    let frame = |index: usize| {
        for ((layer, raw), cel) in
            file.layers.iter_mut().zip(&file.file.layers).zip(&file.file.frames[index].cels)
        {
            layer.opacity =
                (u16::from(raw.opacity) * cel.as_ref().map_or(0, |cel| u16::from(cel.opacity)) / 255) as u8;
        }
        let mut image = RgbaImage::new(width.into(), height.into());
        file.render_frame(index, &mut image, &LayerSelection::Visible).map_err(damaged)?;
        Ok(image)
    };
    (0..count).map(frame).collect()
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
    let mut order: Vec<usize> = tag.range.clone().map(usize::from).filter(|&index| index < frames).collect();
    if matches!(tag.direction, AnimationDirection::Reverse | AnimationDirection::PingPongReverse) {
        order.reverse();
    }
    if matches!(tag.direction, AnimationDirection::PingPong | AnimationDirection::PingPongReverse)
        && order.len() > 2
    {
        let back: Vec<usize> = order[1..order.len() - 1].iter().rev().copied().collect();
        order.extend(back);
    }
    order
}
