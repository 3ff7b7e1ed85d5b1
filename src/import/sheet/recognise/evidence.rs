//! What the picture says for or against the claim that some runs of frames face south, north, east and west.

use super::board::{Board, CellRun};
use super::pose::{Pose, mean};
use crate::math::Point;

/// A cue of this strength is seldom wrong.
pub const PLAIN: i64 = 130;
/// Past this, cells do not hold whole figures.
pub const BAD_FIT: i64 = 600;
const MOST_JUDGED: usize = 4;

/// In the order of `Dir`. One that is not drawn is empty.
pub type Facings = [CellRun; 4];

#[derive(Clone, Copy, Debug, Default)]
pub struct Evidence {
    /// How unlike the frames of one direction are.
    pub unlike: i64,
    /// How unlike the directions are.
    pub apart: i64,
    /// How unlike east and a mirrored west are.
    pub unmirrored: i64,
    /// How much more alike the two sides are for being mirrored.
    pub mirror_gain: i64,
    /// How much more lopsided the sides are than the front and the back.
    pub sideways: i64,
    /// How much more of a face the front has than the back.
    pub front: i64,
    /// How plainly the sides look their way.
    pub east: i64,
}

/// A few poses from all along a run.
fn some<'a>(board: &'a Board, run: &[Point]) -> Vec<&'a Pose> {
    let count = run.len().min(MOST_JUDGED);
    (0..count).filter_map(|index| board.pose(run[index * run.len() / count])).collect()
}

/// How far the poses of one run are from the most like them in another.
pub fn distance(board: &Board, own: &[Point], other: &[Point], mirrored: bool) -> i64 {
    let others = some(board, other);
    let nearest = |pose: &Pose| others.iter().map(|other| pose.difference(other, mirrored)).min();
    mean(some(board, own).into_iter().take(2).map(|pose| nearest(pose).unwrap_or(1000)))
}

pub fn unlike(board: &Board, run: &[Point]) -> i64 {
    let poses = some(board, run);
    mean(poses.iter().skip(1).map(|pose| pose.difference(poses[0], false)))
}

pub fn lopsided(board: &Board, run: &[Point]) -> i64 {
    mean(some(board, run).into_iter().map(Pose::lopsided))
}

/// How much the feet move.
pub fn stride(board: &Board, run: &[Point]) -> i64 {
    let poses = some(board, run);
    mean(poses.iter().skip(1).map(|pose| pose.stride(poses[0])))
}

pub fn looks_east(board: &Board, run: &[Point], front_and_back: Option<[&Pose; 2]>) -> i64 {
    mean(some(board, run).into_iter().map(|pose| pose.looks_east(front_and_back)))
}

/// How much more of a face one run has than another, and how plainly the sides look their way if it is the front.
pub fn faces(board: &Board, [south, north, east, west]: &Facings) -> [i64; 2] {
    let face = |run: &CellRun| mean(some(board, run).into_iter().map(Pose::face));
    let first = |run: &CellRun| board.pose(*run.first()?);
    let both = first(south).zip(first(north)).map(|(front, back)| [front, back]);
    let sides = [(east, 1), (west, -1)].into_iter().filter(|(run, _)| !run.is_empty());
    let [front, back] = [face(south), face(north)];
    [
        (front - back) * 600 / (front + back + 150),
        mean(sides.map(|(run, way)| way * looks_east(board, run, both))),
    ]
}

/// How much more alike two runs are when one is mirrored.
pub fn mirror_gain(board: &Board, own: &[Point], other: &[Point]) -> i64 {
    distance(board, own, other, false) - distance(board, own, other, true)
}

/// Whether two other directions mirror each other better than east and west do.
pub fn has_better_sides(board: &Board, [south, north, east, west]: &Facings) -> bool {
    let least = mirror_gain(board, east, west).max(0) + 60;
    let pairs = [(south, north), (south, east), (south, west), (north, east), (north, west)];
    pairs.into_iter().any(|(own, other)| mirror_gain(board, own, other) > least)
}

fn of_drawn(board: &Board, runs: &[&CellRun], measure: fn(&Board, &[Point]) -> i64) -> i64 {
    mean(runs.iter().filter(|run| !run.is_empty()).map(|run| measure(board, run)))
}

impl Evidence {
    pub fn of(board: &Board, facings: &Facings) -> Evidence {
        let mut evidence = Evidence::of_facing(board, facings);
        let [south, north, east, _] = facings;
        let pairs = [(south, north), (south, east), (north, east)];
        evidence.unlike = of_drawn(board, &facings.each_ref(), unlike);
        evidence.apart =
            pairs.iter().map(|(own, other)| distance(board, own, other, false)).min().unwrap_or(0);
        evidence
    }

    /// Measures everything but `unlike` and `apart`, which are half of the work and say nothing of which way the runs
    /// face.
    pub fn of_facing(board: &Board, facings: &Facings) -> Evidence {
        let [south, north, east, west] = facings;
        let [front, looks] = faces(board, facings);
        let sideways = of_drawn(board, &[east, west], lopsided) - of_drawn(board, &[south, north], lopsided);
        let mut evidence = Evidence { sideways, front, east: looks, ..Evidence::default() };
        if !east.is_empty() && !west.is_empty() {
            evidence.unmirrored = distance(board, east, west, true);
            evidence.mirror_gain = distance(board, east, west, false) - evidence.unmirrored;
        }
        evidence
    }

    /// Whether the two sides plainly are each other's mirror image.
    pub fn is_mirrored(&self) -> bool {
        self.mirror_gain >= 60 && self.mirror_gain * 3 >= self.unmirrored
    }

    /// Whether one side was made by flipping the other.
    pub fn is_exactly_mirrored(&self) -> bool {
        self.is_mirrored() && self.unmirrored * 10 < self.mirror_gain && self.sideways > 0
    }

    /// How well the sides are told from the front and the back, and the directions from the frames.
    pub fn strength(&self) -> i64 {
        self.mirror_gain + self.sideways + (self.apart - self.unlike).min(100) - self.unlike / 2
    }
}
