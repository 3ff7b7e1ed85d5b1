//! Checks which way the one side view of a sheet looks, where its frames were found by their names.

use super::description::Detection;
use super::pictures::Pictures;
use super::recognise::{self, SAFE_LEAD};
use super::words::Name;
use crate::error::Result;
use crate::import::files;
use crate::math::{Dir, Point};

/// Gives this reading and, if it walks to one side only, the reading that looks the other way. The likelier is first.
pub fn both_ways(found: Detection, pictures: &mut Pictures) -> Result<Vec<Detection>> {
    let description = &found.description;
    let gait = if description.clips.contains_key("walk") { "walk" } else { "run" };
    let drawn = |dir| description.get(gait, dir);
    let side = if drawn(Dir::East).is_empty() { Dir::West } else { Dir::East };
    if drawn(side).len() < 2 || !drawn(side.opposite()).is_empty() {
        return Ok(vec![found]);
    }
    let mut images: [Vec<_>; 3] = Default::default();
    for (images, dir) in images.iter_mut().zip([side, Dir::South, Dir::North]) {
        for frame in drawn(dir).iter().take(3) {
            images.push(pictures.cut(description, frame, Point::ZERO)?);
        }
    }
    let looks = recognise::looks_east(&images) * if side == Dir::East { 1 } else { -1 };
    // Where directions are named at all, the picture may raise a doubt but never overrules them.
    let is_named = side == Dir::West
        || !drawn(Dir::South).is_empty()
        || !drawn(Dir::North).is_empty()
        || Name::read(&files::file_name(&pictures.home)).dir.is_some();
    let lead = looks + if is_named { 2 * SAFE_LEAD } else { SAFE_LEAD };
    let mut turned = found.clone();
    for clip in turned.description.clips.values_mut() {
        clip.facings.swap(Dir::East as usize, Dir::West as usize);
    }
    let is_turned = lead < 0 && !is_named;
    let mut both = if is_turned { vec![turned, found] } else { vec![found, turned] };
    if lead < SAFE_LEAD && both[0].doubts.is_empty() {
        let dir = if is_turned { side.opposite() } else { side };
        both[0].doubts.push(format!("that its side view faces {} is a guess", dir.name()));
    }
    Ok(both)
}
