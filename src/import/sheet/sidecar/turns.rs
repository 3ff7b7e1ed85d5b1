//! Finds from the pixels which way frames face, where their names do not say.

use super::piece::Piece;
use crate::error::Result;
use crate::import::sheet::fit;
use crate::import::sheet::pictures::Pictures;
use crate::import::sheet::runs::{AnimationRun, Clips};
use crate::math::Dir::{self, East, North, South, West};
use image::RgbaImage;
use image::imageops::flip_horizontal;
use std::collections::BTreeMap;

/// The usual order for each way in which two quarters of a run can be the sides.
const ORDERS: [[Dir; 4]; 6] = [
    [East, North, West, South],
    [South, West, North, East],
    [South, West, East, North],
    [South, North, West, East],
    [East, West, North, South],
    [West, South, North, East],
];

fn figure(piece: &Piece, pictures: &mut Pictures) -> Result<RgbaImage> {
    Ok(fit::trimmed(&piece.image(pictures)?))
}

/// The hundredths of two figures that differ, when their heads are level.
fn difference(a: &RgbaImage, b: &RgbaImage) -> u64 {
    let width = a.width().max(b.width());
    let height = a.height().max(b.height());
    let pixel = |image: &RgbaImage, x: u32, y: u32| {
        let x = x.wrapping_sub((width - image.width()) / 2);
        image.get_pixel_checked(x, y).map_or([0; 4], |pixel| pixel.0)
    };
    let mut shown = 0_u64;
    let mut unlike = 0_u64;
    for y in 0..height {
        for x in 0..width {
            let a = pixel(a, x, y);
            let b = pixel(b, x, y);
            if a[3] > 0 || b[3] > 0 {
                shown += 1;
            }
            if a.iter().zip(b).any(|(a, b)| a.abs_diff(b) > 24) {
                unlike += 1;
            }
        }
    }
    100 * unlike / shown.max(1)
}

/// The same for two frames, wherever their figures stand in them.
#[cfg(any(feature = "cli", feature = "page"))]
pub fn unlikeness(a: &RgbaImage, b: &RgbaImage) -> u64 {
    difference(&fit::trimmed(a), &fit::trimmed(b))
}

/// The directions of the quarters of a run, if two of them mirror each other and the other two do not.
fn order_of(frames: &[Piece], pictures: &mut Pictures) -> Result<Option<[Dir; 4]>> {
    if !frames.len().is_multiple_of(4) || !(8..=64).contains(&frames.len()) {
        return Ok(None);
    }
    let figures = frames.iter().map(|piece| figure(piece, pictures)).collect::<Result<Vec<_>>>()?;
    let quarters: Vec<&[RgbaImage]> = figures.chunks(frames.len() / 4).collect();
    let nearest = |own: &RgbaImage, among: &[RgbaImage]| {
        among.iter().map(|other| difference(own, other)).min().unwrap_or(100)
    };
    Ok(ORDERS.into_iter().find(|order| {
        let of = |dir: Dir| quarters[order.iter().position(|own| *own == dir).unwrap_or(0)];
        let mirrors = |a: Dir, b: Dir| nearest(&flip_horizontal(&of(a)[0]), of(b));
        let sides = mirrors(East, West);
        sides < 30 && 2 * sides + 15 < nearest(&of(East)[0], of(West)) && sides + 10 < mirrors(South, North)
    }))
}

/// Some packs number the frames of all four directions straight through.
pub fn split_by_direction(
    runs: &mut Vec<AnimationRun<Piece>>,
    pictures: &mut Pictures,
    doubts: &mut Vec<String>,
) -> Result<()> {
    if runs.iter().any(|run| run.name.is_gait() && run.name.dir.is_some()) {
        return Ok(());
    }
    let Some(walk) = runs.iter().find(|run| run.name.is_gait()) else { return Ok(()) };
    let count = walk.frames.len();
    let Some(order) = order_of(&walk.frames, pictures)? else {
        if count.is_multiple_of(4) && count >= 12 {
            doubts.push(format!("the {count} frames of its walk were taken to face one way"));
        }
        return Ok(());
    };
    // Six frames each, turning left from the east, is how the Modern Interiors characters come.
    if order != ORDERS[0] || count != 24 {
        doubts.push(format!("its frames were taken to face {} in turn", order.map(Dir::name).join(", ")));
    }
    for run in std::mem::take(runs) {
        if run.name.dir.is_some() {
            runs.push(run);
        } else if run.frames.len().is_multiple_of(4) {
            for (dir, frames) in order.into_iter().zip(run.frames.chunks(run.frames.len() / 4)) {
                let mut part = AnimationRun { frames: frames.to_vec(), name: run.name.clone() };
                part.name.dir = Some(dir);
                runs.push(part);
            }
        }
    }
    Ok(())
}

/// Which way a side view looks, by where it has the colours that the front of the head has and the back lacks.
fn gaze(front: &RgbaImage, back: &RgbaImage, side: &RgbaImage) -> Option<Dir> {
    fn head(image: &RgbaImage) -> impl Iterator<Item = (f64, [u8; 4])> {
        let pixels =
            image.enumerate_pixels().filter(|(_, y, pixel)| *y < image.height() * 2 / 3 && pixel[3] > 127);
        pixels.map(|(x, _, pixel)| (f64::from(x), pixel.0.map(|channel| channel / 16)))
    }
    let mut counts: BTreeMap<[u8; 4], [f64; 2]> = BTreeMap::new();
    for (index, image) in [front, back].into_iter().enumerate() {
        for (_, colour) in head(image) {
            counts.entry(colour).or_default()[index] += 1.0;
        }
    }
    let middle = head(side).map(|(x, _)| x).sum::<f64>() / head(side).count().max(1) as f64;
    let mut lean = 0.0;
    let mut weight = 0.0;
    for (x, colour) in head(side) {
        let own = counts.get(&colour).map_or(0.0, |[front, back]| (front - back) / (front + back));
        lean += own * (x - middle);
        weight += own.abs();
    }
    let is_clear = lean.abs() > 0.03 * weight * f64::from(side.width());
    is_clear.then_some(if lean > 0.0 { East } else { West })
}

/// A walk named `side` may look either way, and a game may draw one walk for both sides and mirror it in its code.
pub fn settle_sides(
    clips: &mut Clips<Piece>,
    pictures: &mut Pictures,
    doubts: &mut Vec<String>,
) -> Result<()> {
    let Some([south, north, Some(east), west]) = clips.get("walk").or(clips.get("run")) else {
        return Ok(());
    };
    let is_shared = west.as_ref().is_some_and(|west| west.frames == east.frames);
    let is_unsaid = west.is_none() && (east.name.dir.is_none() || east.name.dir_word.starts_with("side"));
    if !is_shared && !is_unsaid {
        return Ok(());
    }
    let mut looks = East;
    if let (Some(south), Some(north)) = (south, north) {
        let mut first = |run: &AnimationRun<Piece>| figure(&run.frames[0], pictures);
        let seen = gaze(&first(south)?, &first(north)?, &first(east)?);
        looks = seen.unwrap_or(East);
        if seen != Some(East) {
            doubts.push(format!("its side view was taken to face {}", looks.name()));
        }
    }
    for [_, _, east, west] in clips.values_mut() {
        if east.as_ref().zip(west.as_ref()).is_some_and(|(east, west)| east.frames == west.frames) {
            *west = None;
        }
        if looks == West && west.is_none() {
            std::mem::swap(east, west);
        }
    }
    Ok(())
}
