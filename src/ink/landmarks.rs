//! Finds the place where a knot was waiting, after that knot has been edited.
//!
//! A save holds several hashes of the place, each blind to some kind of edit. The first that singles out a step wins.
//! They are a stored format, so add new ones only at the end.

use super::program::Op;
use crate::math::Hasher;
use std::collections::BTreeMap;
use std::ops::Range;

/// A step at which a flow may be waiting.
struct Stop {
    step: usize,
    /// What comes just before it, as [`kind_of`] numbers it.
    kind: u64,
    /// A hash of its own line so far.
    line: u64,
    /// A hash of everything before the step.
    before: u64,
    /// A hash of everything above its line.
    above: u64,
    /// A hash of everything after the step.
    below: u64,
}

/// Numbers the steps that a flow can wait behind: the end of a line, a tunnel, and a function.
fn kind_of(op: &Op) -> u64 {
    match op {
        Op::Newline => 1,
        Op::Divert(..) => 2,
        Op::Call(_) => 3,
        _ => 0,
    }
}

/// The words and the outline count, but no address does, since any edit moves those.
fn add(hasher: Hasher, op: &Op) -> Hasher {
    match op {
        Op::Text(text) => hasher.text(text),
        _ => hasher.number(kind_of(op)),
    }
}

fn stops(steps: &[Op]) -> Vec<Stop> {
    let mut stops = Vec::new();
    let mut whole = Hasher::default();
    let mut above = whole;
    let mut line = whole;
    for (step, op) in (1..steps.len()).zip(steps) {
        whole = add(whole, op);
        // Logic before the first words is left out of a line, since it is written on lines of its own.
        if matches!(op, Op::Text(_)) || kind_of(op) != 0 {
            line = add(line, op);
        }
        if kind_of(op) != 0 {
            stops.push(Stop {
                step,
                kind: kind_of(op),
                line: line.finish(),
                before: whole.finish(),
                above: above.finish(),
                below: 0,
            });
            above = whole;
            line = Hasher::default();
        }
    }
    let mut below = Hasher::default();
    let mut end = steps.len();
    for stop in stops.iter_mut().rev() {
        below = steps[stop.step..end].iter().rev().fold(below, add);
        stop.below = below.finish();
        end = stop.step;
    }
    stops
}

/// Each stop's step and its hashes, the surest first.
fn all_landmarks(steps: &[Op]) -> Vec<(usize, [u64; 8])> {
    let stops = stops(steps);
    let mut counts: BTreeMap<u64, u64> = BTreeMap::new();
    for stop in &stops {
        *counts.entry(stop.line).or_default() += 1;
    }
    let mut seen: BTreeMap<u64, u64> = BTreeMap::new();
    let landmarks = (0..).zip(&stops).map(|(rank, stop)| {
        let among_same = seen.entry(stop.line).or_default();
        *among_same += 1;
        let facts: [&[u64]; 8] = [
            &[stop.before],
            &[stop.line, stop.below],
            &[stop.line, stop.above],
            &[stop.line, *among_same, counts[&stop.line]],
            &[stop.line],
            &[stop.above],
            &[stop.below],
            &[rank, stops.len() as u64],
        ];
        let start = Hasher::default().number(stop.kind);
        (stop.step, facts.map(|facts| facts.iter().fold(start, |hasher, &fact| hasher.number(fact)).finish()))
    });
    landmarks.collect()
}

/// The hashes of a step of a section. There are none if it is in the middle of a line.
pub fn of(steps: &[Op], step: usize) -> Vec<u64> {
    let found = all_landmarks(steps).into_iter().find(|(own, _)| *own == step);
    found.map(|(_, landmarks)| landmarks.into()).unwrap_or_default()
}

/// The section and the step that `landmarks` point to. The first of `sections` is the one that the place was in, and the
/// rest are those that its lines may have been moved to.
///
/// With no landmarks, as in an older save, the old `step` is kept if a flow could wait there, which is so after any change
/// of words alone.
pub fn find(sections: &[&[Op]], step: usize, landmarks: &[u64]) -> Option<(usize, usize)> {
    /// The landmark of a line and all that follows it, which alone is sure enough in another section.
    const LINE_AND_BELOW: usize = 1;
    let all: Vec<_> = sections.iter().map(|steps| all_landmarks(steps)).collect();
    if landmarks.is_empty() {
        return all.first()?.iter().any(|(own, _)| *own == step).then_some((0, step));
    }
    let search = |index: usize, sections: Range<usize>| {
        let stops = sections.flat_map(|section| all[section].iter().map(move |stop| (section, stop)));
        let mut matches = stops.filter(|(_, (_, own))| own.get(index) == landmarks.get(index));
        matches.next().filter(|_| matches.next().is_none()).map(|(section, (step, _))| (section, *step))
    };
    (0..landmarks.len()).find_map(|index| {
        search(index, 0..1).or_else(|| search(index, 1..all.len()).filter(|_| index == LINE_AND_BELOW))
    })
}
