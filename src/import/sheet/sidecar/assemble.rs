//! Makes one sheet of a character's animation runs, whose frames may be of many sizes.

use super::piece::Piece;
use super::turns;
use crate::error::{Error, Result};
use crate::import::sheet::description::{Description, Detection, PLAYED_CLIPS};
use crate::import::sheet::pictures::Pictures;
use crate::import::sheet::runs::{self, AnimationRun, Clips};
use crate::limits;
use crate::math::{Dir, Point, Rect};
use std::collections::BTreeSet;

/// Past this, the clips that are not a walk or a rest are left out.
pub const ENOUGH_PIXELS: u64 = 8 << 20;

/// Makes a sheet of one character's runs. With `on_anchor`, the frames' anchor is taken as the place of the feet.
pub fn assemble(
    layout: &'static str,
    mut runs: Vec<AnimationRun<Piece>>,
    on_anchor: bool,
    pictures: &mut Pictures,
) -> Result<Detection> {
    let mut doubts = Vec::new();
    turns::split_by_direction(&mut runs, pictures, &mut doubts)?;
    let mut clips = runs::into_clips(runs);
    turns::settle_sides(&mut clips, pictures, &mut doubts)?;
    rest_between_strides(&mut clips);
    let mut clips: Vec<_> = clips.into_iter().collect();
    clips.sort_by_key(|(name, _)| PLAYED_CLIPS.iter().position(|own| own == name).unwrap_or(usize::MAX));

    let mut reach = None::<Rect>;
    let mut count = 0;
    let mut kept = Vec::new();
    let mut too_large = BTreeSet::new();
    for (name, facings) in clips {
        let pieces: Vec<&Piece> = facings.iter().flatten().flat_map(|run| &run.frames).collect();
        let Some(wider) = pieces.iter().map(|piece| piece.reach()).chain(reach).reduce(Rect::union) else {
            continue;
        };
        let [width, height] = [wider.size().x, wider.size().y].map(|side| side as u64);
        let total = width * height * (count + pieces.len() as u64);
        if total > ENOUGH_PIXELS && !kept.is_empty() && name != "idle" {
            too_large.extend(PLAYED_CLIPS.into_iter().find(|own| *own == name));
            continue;
        }
        if let Err(error) = pieces.iter().try_for_each(|piece| piece.check(pictures)) {
            if kept.is_empty() {
                return Err(error);
            }
            if PLAYED_CLIPS.contains(&name.as_str()) {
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
        for (frames, run) in clip.facings.iter_mut().zip(facings) {
            let Some(run) = run else { continue };
            *frames = run.frames.iter().map(|piece| piece.frame(reach)).collect();
        }
        clip.share_ticks();
    }
    doubts.extend(doubt_of_walk(&description));
    Ok(Detection { layout, description, characters: 1, doubts, too_large })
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
        if let (Some(walk), Some(rest)) = (walk, rest.filter(AnimationRun::is_only_a_direction))
            && let ([left, right], [still]) = (&walk.frames[..], &rest.frames[..])
        {
            walk.frames = [still, left, still, right].map(Piece::clone).to_vec();
        }
    }
}
