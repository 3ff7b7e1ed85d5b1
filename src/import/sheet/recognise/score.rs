//! Scores the claim that some runs of frames show one character from these directions.
//!
//! Scores are in points, and add up: a reading that leads by 100 is about three times as likely.

use super::board::{Board, CellRun, Facings};
use super::facing;
use super::pose::{Aspect, Pose, mean};
use crate::math::Point;

/// The orders in which artists draw the directions, and the points for each. Any other has [`ODD_ORDER`].
#[rustfmt::skip]
const CUSTOMS: [(&str, i64); 22] = [
    ("SWEN", 170), ("SENW", 150), ("SNWE", 130), ("SNEW", 110), ("NESW", 50), ("ENWS", 100), ("SWNE", 100), ("NWSE", 80),
    ("NSWE", 50), ("SEWN", 40), ("NSEW", 30), ("WENS", 0), ("WESN", 0), ("EWSN", 0),
    ("SEN", 170), ("SNE", 170), ("ENS", 100), ("ESN", 100), ("SWN", 20), ("SNW", 20), ("E", 170), ("W", 0),
];
const ODD_ORDER: i64 = -170;

/// For each direction, which of some runs shows it.
pub type Order = [Option<usize>; 4];

/// Lists every way to give directions to this many runs, with the points for its being customary.
pub fn orders(ways: usize) -> Vec<(Order, i64)> {
    let words = (0..4_usize.pow(ways as u32)).map(|code| -> String {
        (0..ways).map(|place| ['S', 'N', 'E', 'W'][code >> (2 * place) & 3]).collect()
    });
    let scored = words.filter_map(|word| {
        let order = ['S', 'N', 'E', 'W'].map(|letter| word.find(letter));
        let [south, north, east, west] = order.map(|index| index.is_some());
        let is_possible = order.iter().flatten().count() == ways && (east || west);
        let custom = CUSTOMS.iter().find(|(own, _)| *own == word).map_or(ODD_ORDER, |(_, points)| *points);
        let points = custom - if ways > 1 && !(south && north) { 250 } else { 0 };
        (is_possible && (ways != 2 || east == west)).then_some((order, points))
    });
    scored.collect()
}

pub fn arranged(runs: &[CellRun], order: Order) -> Facings {
    order.map(|index| index.map(|index| runs[index].clone()).unwrap_or_default())
}

/// A run's first frames stand for it, since a long one may go on with other actions.
fn opening(run: &[Point]) -> &[Point] {
    &run[..run.len().min(3)]
}

/// How unlike two runs are, in the frames that are most alike.
pub fn distance(board: &Board, own: &[Point], other: &[Point], aspect: Aspect) -> i64 {
    let others = board.poses(opening(other));
    let nearest = |pose: &Pose| others.iter().map(|other| pose.difference(other, aspect)).min();
    mean(board.poses(&own[..own.len().min(2)]).into_iter().map(|pose| nearest(pose).unwrap_or(1000)))
}

/// Gives how unlike the first frame of a run each of the others is.
pub fn changes<'a>(board: &'a Board, run: &[Point], aspect: Aspect) -> impl Iterator<Item = i64> + use<'a> {
    let poses = board.poses(run);
    (1..poses.len()).map(move |index| poses[index].difference(poses[0], aspect))
}

/// How unlike their own mirror images some figures are.
pub fn lopsided(board: &Board, places: &[Point]) -> i64 {
    mean(board.poses(places).into_iter().map(|pose| pose.difference(pose, Aspect::Mirrored)))
}

/// How much of two figures is in colours that the other lacks.
pub fn strangeness(board: &Board, own: Point, other: Point) -> i64 {
    let both = board.pose(own).zip(board.pose(other));
    both.map_or(0, |(own, other)| (own.strangeness(other) + other.strangeness(own)) / 2)
}

/// Scores whether the cells hold whole figures, each run is one animation, and the runs are views of one character.
pub fn fit(board: &Board, runs: &[&CellRun]) -> i64 {
    let misfit = mean(runs.iter().map(|run| board.misfit(opening(run))));
    let unlike = mean(runs.iter().flat_map(|run| changes(board, opening(run), Aspect::Whole)));
    let mut points = -misfit * misfit / 1100 - (unlike - 350).max(0) / 2 - 5 * (unlike - 700).max(0);
    let pairs = || (0..runs.len()).flat_map(|a| (0..a).map(move |b| [runs[a], runs[b]]));
    // Two clips in one direction have the same head in some frame. Two directions never do.
    if let Some(apart) = pairs().map(|[a, b]| distance(board, a, b, Aspect::Head)).min() {
        let sway = mean(runs.iter().flat_map(|run| changes(board, opening(run), Aspect::Head)));
        let strangeness = pairs().map(|[a, b]| strangeness(board, a[0], b[0])).max().unwrap_or(0);
        points += 4 * apart.min(60) - 300 + (apart - sway).clamp(-200, 150) - 2 * (strangeness - 250).max(0);
    }
    points
}

/// Scores the sides against the front and the back: the sides mirror each other, and the other two have one outline.
pub fn shape(board: &Board, [south, north, east, west]: &Facings) -> i64 {
    let lopsided = |runs: [&CellRun; 2]| lopsided(board, &runs.map(|run| opening(run)).concat());
    let mut points = 0;
    if !east.is_empty() && !west.is_empty() {
        let [plain, mirrored] = [Aspect::Whole, Aspect::Mirrored].map(|own| distance(board, east, west, own));
        // A front and a back are roughly mirror images too, so only a close match counts for much.
        let gain = (1000 * (plain - mirrored) / (plain + 30)).clamp(-200, 850);
        // The two strides of a front or a back mirror each other too, but they have one head.
        let gain = gain.min(10 * distance(board, east, west, Aspect::Head));
        points += gain * (gain.abs() + 600) / 1600 - 130;
    }
    if !south.is_empty() || !north.is_empty() {
        points += (lopsided([east, west]) - lopsided([south, north])).clamp(-250, 200);
    }
    if !south.is_empty() && !north.is_empty() {
        let side = if east.is_empty() { west } else { east };
        let apart = |own, other| distance(board, own, other, Aspect::Outline);
        points += 2 * (apart(south, side).min(apart(north, side)) - apart(south, north)).clamp(-150, 100);
    }
    points
}

/// Scores whether each view looks the way that it is said to.
pub fn faces(board: &Board, facings: &Facings) -> i64 {
    let [south, north, east, west] = facings.each_ref().map(|run| board.poses(opening(run)));
    let sides = [(&east, 1), (&west, -1)].into_iter().filter(|(poses, _)| !poses.is_empty());
    let looks = mean(sides.map(|(poses, way)| way * facing::east(poses, &south, &north)));
    // Each cue is half for this reading and half against its opposite, and none is ever certain.
    let front = if south.is_empty() || north.is_empty() { 0 } else { facing::front(&south, &north) };
    // The best of many orders finds some support by chance. A lone side has no front to be compared with.
    let is_lone = south.is_empty() && north.is_empty() && (east.is_empty() || west.is_empty());
    if is_lone { looks.clamp(-400, 0) } else { (front.clamp(-500, 500) + looks.clamp(-500, 500)) / 2 - 100 }
}

/// Scores a walk by everything that the picture shows.
pub fn whole(board: &Board, walk: &Facings) -> i64 {
    let runs: Vec<&CellRun> = walk.iter().filter(|run| !run.is_empty()).collect();
    fit(board, &runs) + shape(board, walk) + faces(board, walk)
}
