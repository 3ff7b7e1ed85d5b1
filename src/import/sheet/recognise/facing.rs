//! Tells a front from a back, and east from west, by what the figures show. Results are in points.

use super::pose::{Colour, Pose, bin, colours, contrast, mean};
use std::ops::Range;

/// What shows the way a figure looks lies between these heights, in hundredths. Ears and hats mislead.
const FACE_TO_CHEST: Range<i32> = 25..76;

fn is_skin(colour: Colour) -> bool {
    let [r, g, b, _] = colour.map(i32::from);
    let is_warm = (12..=95).contains(&(r - g)) && (-8..=75).contains(&(g - b)) && r - b >= 28;
    is_warm && r >= 170 && g >= 115 && b >= 75
}

fn is_inner(pose: &Pose, x: i32, y: i32) -> bool {
    [[-1, 0], [1, 0], [0, -1], [0, 1]].iter().all(|[across, down]| pose.at(x + across, y + down).is_some())
}

/// How sharply a pixel stands out from those beside it, in thousandths. The outline does not count.
fn detail(pose: &Pose, (x, y, colour): (i32, i32, Colour)) -> i64 {
    let beside = |x: i32| pose.at(x, y).filter(|_| is_inner(pose, x, y));
    let edge = |x: i32| beside(x).map_or(0, |other| i64::from(contrast(colour, other).min(400)).pow(2));
    if beside(x).is_some() { (edge(x - 1) + edge(x + 1)) / 320 } else { 0 }
}

/// How plainly the first figures are the front and the others the back. A front has more detail and more colours.
pub fn front(fronts: &[&Pose], backs: &[&Pose]) -> i64 {
    let [front, back] = [fronts, backs].map(|poses| {
        let details = poses.iter().flat_map(|pose| {
            let is_central = |x: i32| (2 * x + 1 - pose.size.x).abs() * 3 <= pose.size.x * 2;
            pose.between(15..80).filter(move |pixel| is_central(pixel.0)).map(|pixel| detail(pose, pixel))
        });
        let colours = colours(poses, 15..80);
        let count = colours.iter().filter(|share| **share > 0).count() as i64;
        [mean(details) + 20, count, colours.iter().map(|share| share * share).sum()]
    });
    let lead = |cue: usize, points: i64| points * (front[cue] - back[cue]) / (front[cue] + back[cue]).max(1);
    lead(0, 700) + lead(1, 900) - lead(2, 500)
}

/// How far east of the figure's middle the pixels lie that `weight` counts, in thousandths of half its width.
fn lean(pose: &Pose, weight: impl Fn((i32, i32, Colour)) -> i64) -> i64 {
    let middle = pose.middle(FACE_TO_CHEST);
    let [mut sum, mut all] = [0, 1];
    for pixel in pose.between(FACE_TO_CHEST) {
        let weight = weight(pixel);
        sum += weight * (i64::from(pixel.0) * 1000 - middle);
        // A stray pixel or two say little.
        all += weight.abs() + 40;
    }
    sum * 2 / all / i64::from(pose.size.x)
}

/// How plainly side views look east, or west if it is negative. There may be no `fronts` and `backs`.
pub fn east(sides: &[&Pose], fronts: &[&Pose], backs: &[&Pose]) -> i64 {
    let [front, back] = [fronts, backs].map(|poses| colours(poses, FACE_TO_CHEST));
    let has_both = !fronts.is_empty() && !backs.is_empty();
    let frontal = |own| (front[bin(own)] - back[bin(own)]) * 1000 / (front[bin(own)] + back[bin(own)] + 1);
    let of_pose = |pose: &&Pose| {
        let inner = |is_so: &dyn Fn(Colour) -> bool| {
            lean(pose, |(x, y, colour)| 1000 * i64::from(is_so(colour) && is_inner(pose, x, y)))
        };
        let ahead = |upper, lower| (pose.middle(upper) - pose.middle(lower)) / i64::from(pose.size.x);
        let is_upright = pose.size.x * 10 <= pose.size.y * 11;
        // The head is ahead of the body, a person's toes point forward, and eyes are small, sharp or white.
        let mut cues = 10 * ahead(0..50, 50..100)
            + if is_upright { 14 * ahead(92..100, 75..92) } else { 0 }
            + 8 * lean(pose, |pixel| detail(pose, pixel))
            + 7 * inner(&|colour| pose.palette()[bin(colour)] <= 25)
            + 5 * inner(&|colour| colour[..3].iter().all(|channel| *channel > 200))
            + 5 * lean(pose, |(.., colour)| 1000 * i64::from(is_skin(colour)));
        // The colours that only the front has are on the side to which the figure looks.
        if has_both {
            cues += 8 * (lean(pose, |(.., own)| frontal(own)) + lean(pose, |(.., own)| frontal(own).max(0)));
        }
        cues
    };
    mean(sides.iter().map(of_pose)) / 10
}
