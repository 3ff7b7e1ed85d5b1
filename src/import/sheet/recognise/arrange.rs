//! Works out which frames of a board face which way, and which of them walk.

use super::super::description::Detection;
use super::board::{Board, CellRun};
use super::evidence::{self, BAD_FIT, Evidence, Facings, PLAIN};
use super::pose::mean;
use super::splits::{self, STRANGER, Split};
use crate::math::{Dir, Point};

/// The orders that artists use, and how much evidence each is worth.
#[rustfmt::skip]
const CUSTOMS: [(&str, i64); 16] = [
    ("SWEN", 90), ("SEWN", 40), ("NESW", 70), ("NWSE", 60), ("SENW", 70), ("SWNE", 40), ("SNWE", 70), ("SNEW", 60),
    ("ENWS", 70), ("NSWE", 30), ("NSEW", 20), ("WENS", 20), ("SEN", 90), ("SNE", 90), ("ESN", 60), ("SWN", 20),
];

const ODD_ORDER: i64 = -60;

pub struct Arrangement {
    pub found: Detection,
    pub evidence: Evidence,
    /// How many directions are drawn.
    pub ways: usize,
    pub misfit: i64,
}

/// Runs with their directions.
struct Turned {
    /// For each direction, which of the split's runs it is.
    order: [Option<usize>; 4],
    evidence: Evidence,
    /// How far ahead it is of the same runs with front and back, or east and west, exchanged.
    lead: i64,
}

fn facings(runs: &[CellRun], order: [Option<usize>; 4]) -> Facings {
    order.map(|index| index.map(|index| runs[index].clone()).unwrap_or_default())
}

fn custom(order: [Option<usize>; 4]) -> i64 {
    let letter =
        |index| "SNEW".chars().zip(order).find(|(_, own)| *own == Some(index)).map(|(letter, _)| letter);
    let word: String = (0..4).filter_map(letter).collect();
    CUSTOMS.iter().find(|(own, _)| *own == word).map_or(ODD_ORDER, |(_, worth)| *worth)
}

/// Tells the sides from the front and the back by their shapes, and then each from the other by their faces.
fn turn(board: &Board, split: &Split) -> Option<Turned> {
    let runs = &split.runs;
    if split.layout == "wolf-rpg" {
        let order = [0, 3, 2, 1].map(Some);
        return Some(Turned { order, evidence: Evidence::of(board, &facings(runs, order)), lead: PLAIN });
    }
    let lopsided: Vec<i64> = runs.iter().map(|run| evidence::lopsided(board, run)).collect();
    let mut pairs = Vec::new();
    for a in 0..runs.len() {
        if runs.len() == 3 {
            pairs.push((lopsided[a], a, None));
        }
        for b in (a + 1..runs.len()).filter(|_| runs.len() == 4) {
            let [plain, mirrored] =
                [false, true].map(|own| evidence::distance(board, &runs[a], &runs[b], own));
            pairs.push((2 * (plain - mirrored) + lopsided[a] + lopsided[b], a, Some(b)));
        }
    }
    // A mirrored pair settles the sides. Among three, the faces have a say too.
    pairs.sort();
    let mut orders = Vec::new();
    for &(shape, side, other_side) in pairs.iter().rev().take(if runs.len() == 3 { 3 } else { 1 }) {
        let mut rest = (0..runs.len()).filter(|&index| index != side && Some(index) != other_side);
        let first = rest.next();
        let second = rest.next();
        for [south, north] in [[first, second], [second, first]] {
            for [east, west] in [[Some(side), other_side], [other_side, Some(side)]] {
                let order = [south, north, east, west];
                let [front, looks] = evidence::faces(board, &facings(runs, order));
                orders.push((shape + front + looks / 2 + custom(order), order));
            }
        }
    }
    orders.sort_by_key(|(score, _)| -score);
    let (score, order) = *orders.first()?;
    let mut judged = facings(runs, order);
    let is_west_only = judged[2].is_empty();
    if is_west_only {
        judged.swap(2, 3);
    }
    let mut evidence = Evidence::of(board, &judged);
    if is_west_only {
        evidence.east = -evidence.east;
    }
    Some(Turned { order, evidence, lead: score - orders[1].0 })
}

/// How likely it is that a split's runs are directions. Nothing, if they do not look so at all.
fn worth(board: &Board, split: &Split, evidence: &Evidence) -> Option<i64> {
    let worth = evidence.strength() - split.oddness;
    // Two dots of eyes may be all that tells the front from the back.
    let least_apart = if split.is_all && evidence.is_exactly_mirrored() { 10 } else { 25 };
    if evidence.apart < least_apart || (split.layout == "runs" && evidence.apart * 3 < evidence.unlike * 2) {
        None
    } else if split.runs.len() == 3 {
        let is_plain = evidence.sideways >= 100 || (evidence.sideways >= 0 && evidence.front >= PLAIN);
        let least_apart = if split.layout == "rows" { evidence.unlike * 2 / 3 } else { evidence.unlike };
        // Just three rows of one length are seldom anything else.
        let is_likely =
            split.is_all && split.layout == "rows" && evidence.sideways + evidence.front >= PLAIN / 2;
        // Nor are three that come again, in the same order, for another clip.
        let is_repeated = split.layout == "rows"
            && split.oddness == 0
            && !split.next.is_empty()
            && evidence.apart >= 2 * evidence.unlike
            && evidence.sideways.min(evidence.front) > 0
            && evidence.sideways + evidence.front >= PLAIN;
        (((is_plain && evidence.front >= 30) || is_likely || is_repeated) && evidence.apart >= least_apart)
            .then_some(worth)
    } else if evidence.is_mirrored() && (evidence.sideways > -PLAIN / 2 || split.is_all) {
        Some(worth + 300)
    } else {
        // A cape or a sword may spoil the mirror image.
        let is_one = split.is_all && !splits::ends_in_a_stranger(board, &split.runs);
        (is_one && evidence.mirror_gain > 0 && evidence.sideways > 0).then_some(worth + 100)
    }
}

pub fn arrange(board: &Board) -> Option<Arrangement> {
    let rows = board.rows();
    let mut best: Option<(i64, Split, Turned)> = None;
    for split in splits::all(board, &rows) {
        let Some(turned) = turn(board, &split) else { continue };
        let Some(worth) = worth(board, &split, &turned.evidence) else { continue };
        if best.as_ref().is_none_or(|(most, ..)| worth > *most) {
            best = Some((worth, split, turned));
        }
    }
    let arrangement = match best {
        Some((_, split, turned)) => in_directions(board, &split, &turned),
        None => from_one_side(board, &rows)?,
    };
    (arrangement.misfit <= BAD_FIT).then_some(arrangement)
}

fn in_directions(board: &Board, split: &Split, turned: &Turned) -> Arrangement {
    let Turned { order, evidence, lead } = *turned;
    let mut description = board.description.clone();
    let mut doubts = Vec::new();
    let mut walk = facings(&split.runs, order);
    let mut idle = None;
    let stride = |facings: &Facings| {
        mean(facings.iter().filter(|run| !run.is_empty()).map(|run| evidence::stride(board, run)))
    };
    let mut is_walk_plain = split.is_all;
    if !split.next.is_empty() {
        let mut next = facings(&split.next, order);
        // Some artists put the sides of the next clip the other way round.
        let from_east = |run: &CellRun| evidence::distance(board, &walk[2], run, false);
        if split.runs.len() == 4 && from_east(&next[3]) < from_east(&next[2]) {
            next.swap(2, 3);
        }
        let [own, other] = [stride(&walk), stride(&next)];
        let is_longer = next[0].len() > walk[0].len() && walk[0].len() <= 2;
        is_walk_plain = own * 3 < other;
        if is_walk_plain || is_longer || (own < 150 && own * 3 < other * 2) {
            idle = Some(std::mem::replace(&mut walk, next));
        }
    }
    // Corner to corner, the front and the back are themselves a pair of mirror images.
    let [plain, mirrored] = [false, true].map(|own| evidence::distance(board, &walk[0], &walk[1], own));
    let is_diagonal = split.runs.len() == 4 && mirrored * 3 + 60 < plain;
    if is_diagonal {
        walk = facings(&split.runs, [Some(0), Some(2), Some(0), Some(1)]);
        idle = None;
    }
    for dir in Dir::ALL.into_iter().filter(|&dir| !walk[dir as usize].is_empty()) {
        description.set("walk", dir, board.frames(&cycle(board, &walk, dir)));
        if let Some(idle) = &idle {
            description.set("idle", dir, board.frames(&idle[dir as usize]));
        }
    }
    let is_sided = if split.runs.len() == 4 {
        evidence.is_mirrored()
    } else {
        evidence.sideways.min(evidence.front) >= PLAIN
    };
    let is_faced = lead >= PLAIN && evidence.front.min(evidence.east) >= 0 && custom(order) != ODD_ORDER;
    // A row of five or seven, or a very long one, most often goes on with other poses.
    let is_overlong = walk.iter().any(|run| matches!(run.len(), 5 | 7 | 10..));
    if !is_sided || is_diagonal || !(is_faced || split.layout == "wolf-rpg") {
        doubts.push("which frames face which way is a guess".to_owned());
    } else if !is_walk_plain || is_overlong || split.oddness > 100 {
        doubts.push("which frames are the walk is a guess".to_owned());
    }
    description.block = split.block;
    let misfit = walk.iter().filter(|run| !run.is_empty()).map(|run| board.misfit(run)).max().unwrap_or(0);
    let found = Detection { layout: split.layout, description, characters: 1, doubts };
    Arrangement { found, evidence, ways: split.runs.len(), misfit }
}

/// Of three frames, one stands and comes between the two strides. It is the first, or else the middle one.
fn cycle(board: &Board, walk: &Facings, dir: Dir) -> CellRun {
    let [first, second, third] = walk[dir as usize][..] else { return walk[dir as usize].clone() };
    let lopsided = |index: usize| -> i64 {
        walk[..2].iter().filter_map(|run| board.pose(*run.get(index)?)).map(|pose| pose.lopsided()).sum()
    };
    if lopsided(0) + 20 < lopsided(1) {
        vec![first, second, first, third]
    } else {
        vec![second, third, second, first]
    }
}

/// A sheet with one view has, by custom, its idle in the first row and its walk in the second.
fn from_one_side(board: &Board, rows: &[CellRun]) -> Option<Arrangement> {
    let is_column = rows.iter().all(|row| row.len() == 1);
    let first =
        splits::of_one_character(board, &if is_column { rows.concat() } else { rows.first()?.clone() });
    let is_kin = |row: &&CellRun| {
        let both = board.pose(row[0]).zip(board.pose(first[0]));
        !is_column && row.len() > 1 && both.is_some_and(|(own, other)| own.strangeness(other) < STRANGER)
    };
    let second = rows.get(1).filter(is_kin).map(|row| splits::of_one_character(board, row));
    let second =
        second.filter(|second| evidence::stride(board, second) * 4 >= evidence::stride(board, &first) * 3);
    let walk = second.as_ref().unwrap_or(&first);
    let evidence = Evidence { unlike: evidence::unlike(board, walk), ..Evidence::default() };
    if walk.len() < 2 || evidence.unlike > 780 {
        return None;
    }
    let dir = if evidence::looks_east(board, walk, None) < -3 * PLAIN { Dir::West } else { Dir::East };
    let mut description = board.description.clone();
    let mut set = |name: &str, run: &[Point]| {
        description.set(name, dir, board.frames(run));
    };
    set("walk", walk);
    if second.is_some() {
        set("idle", &first);
    }
    let doubts = vec!["that it shows one side only is a guess".to_owned()];
    let found = Detection { layout: "one-side", description, characters: 1, doubts };
    Some(Arrangement { found, evidence, ways: 1, misfit: board.misfit(walk) })
}
