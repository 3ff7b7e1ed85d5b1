//! The ways in which a board's frames might be shared out among three or four directions.

use super::board::{Board, CellRun};
use super::evidence::{distance, lopsided, unlike};
use super::pose::mean;
use crate::math::Point;

/// Figures whose colours differ by this much are two characters.
pub const STRANGER: i64 = 300;

#[derive(Default)]
pub struct Split {
    pub layout: &'static str,
    /// One run for each direction.
    pub runs: Vec<CellRun>,
    /// Another clip of the same character in the same order, if one follows.
    pub next: Vec<CellRun>,
    /// The character has no other frames.
    pub is_all: bool,
    /// The columns and rows of a character, if there are several.
    pub block: Option<Point>,
    /// How much evidence it needs to be believed before a commoner one.
    pub oddness: i64,
}

fn is_stranger(board: &Board, own: Point, other: Point) -> bool {
    board.pose(own).zip(board.pose(other)).is_some_and(|(own, other)| own.strangeness(other) >= STRANGER)
}

/// Whether the last run is of another character than all those before it.
pub fn ends_in_a_stranger(board: &Board, runs: &[CellRun]) -> bool {
    let Some((last, others)) = runs.split_last() else { return false };
    others.iter().all(|run| is_stranger(board, run[0], last[0]))
}

/// Cuts a run off where another character begins.
pub fn of_one_character(board: &Board, run: &[Point]) -> CellRun {
    let changes =
        |&index: &usize| run[..index].iter().rev().take(3).all(|&at| is_stranger(board, at, run[index]));
    run[..(2..run.len()).find(changes).unwrap_or(run.len())].to_vec()
}

/// Tries the first `ways` lines, or every second line, as the directions.
fn of_lines(board: &Board, lines: &[CellRun], ways: usize, every: usize) -> Option<Split> {
    let pick = |first: usize| -> Vec<CellRun> {
        lines.iter().skip(first).step_by(every).take(ways).cloned().collect()
    };
    let mut runs = pick(0);
    let mut next = pick(if every == 1 { ways } else { 1 });
    if runs.len() < ways || lines.len() < ways * every {
        return None;
    }
    let own = of_one_character(board, &runs[0]).len();
    let length = runs[0].len();
    let is_crowd = own < length
        && length % own == 0
        && runs.iter().all(|run| of_one_character(board, run).len() < run.len());
    let is_stacked = lines.get(ways * every).is_some_and(|line| is_stranger(board, line[0], runs[0][0]));
    let is_eight_ways = every == 1 && ways == 4 && has_diagonals_beside(board, &runs);
    let frames = if is_crowd {
        own
    } else if is_eight_ways {
        3
    } else {
        usize::MAX
    };
    for run in runs.iter_mut().chain(&mut next) {
        run.truncate(frames);
    }
    // The same direction is more like itself in another clip than the others are.
    let follows = next.len() == ways && !is_stacked && {
        let apart = |turn: usize| {
            mean((0..ways).map(|at| distance(board, &runs[at], &next[(at + turn) % ways], false)))
        };
        apart(0) * 20 < apart(1) * 19
    };
    let is_even = runs.iter().all(|run| run.len() == runs[0].len());
    let has_no_gaps = lines[ways * every - 1][0].y == ways as i32 - 1 && runs[0][0] == Point::ZERO;
    Some(Split {
        layout: if is_eight_ways { "wolf-rpg" } else { "rows" },
        is_all: is_even && every == 1 && (lines.len() == ways || is_stacked),
        block: ((is_crowd || is_stacked) && has_no_gaps)
            .then(|| Point::new(runs[0].len() as i32, ways as i32)),
        oddness: if every > 1 {
            120
        } else if is_even {
            0
        } else {
            110
        },
        next: if follows { next } else { Vec::new() },
        runs,
    })
}

/// Wolf RPG Editor puts three frames of a diagonal after the three of each direction.
fn has_diagonals_beside(board: &Board, runs: &[CellRun]) -> bool {
    if runs.iter().any(|run| run.len() != 6) {
        return false;
    }
    let within = mean(runs.iter().flat_map(|run| run.chunks(3)).map(|half| unlike(board, half)));
    let between = mean(runs.iter().map(|run| distance(board, &run[..3], &run[3..], false)));
    let turned =
        mean([&runs[0], &runs[3]].map(|run| lopsided(board, &run[3..]) - lopsided(board, &run[..3])));
    let [plain, mirrored] = [false, true].map(|own| distance(board, &runs[1][..3], &runs[2][..3], own));
    between > within && turned > 40 && mirrored < plain
}

pub fn all(board: &Board, rows: &[CellRun]) -> Vec<Split> {
    let mut splits = Vec::new();
    let Some(top) = rows.first() else { return splits };
    let columns: Vec<CellRun> = top.iter().map(|&at| board.line(at, Point::new(0, 1), 12)).collect();
    let is_line = rows.len() == 1 || top.len() == 1;
    for ways in [4, 3] {
        for every in [1, 2] {
            splits.extend(of_lines(board, rows, ways, every));
            if rows.len() > 1 && (every == 1 || top.len() == 8) {
                splits.extend(of_lines(board, &columns, ways, every).map(|split| {
                    let is_all = split.is_all && rows.len() <= 6;
                    Split { layout: "columns", block: None, is_all, oddness: split.oddness + 30, ..split }
                }));
            }
        }
        // One direction after another, in reading order.
        let mut lines = vec![top.clone()];
        let is_wrapped = rows.len() == 2 || (rows.len() == 3 && ways == 4 && top.len() == 4);
        if (2..=12 * 4).contains(&rows.len()) && (top.len() == 1 || is_wrapped) {
            lines.push(rows.concat());
        }
        for line in &lines {
            let is_whole = is_line || line.len() > top.len();
            for frames in (1..=10).filter(|frames| frames * ways <= line.len()) {
                let is_exact = frames * ways == line.len();
                if !is_exact && (ways == 3 || frames == 1 || !is_line) {
                    continue;
                }
                let runs: Vec<CellRun> = line.chunks_exact(frames).map(<[Point]>::to_vec).collect();
                let Some(mut split) = of_lines(board, &runs, ways, 1) else { continue };
                let below: Vec<CellRun> = rows
                    .get(1)
                    .map_or(Vec::new(), |row| row.chunks_exact(frames).map(<[Point]>::to_vec).collect());
                let is_crowd = !is_whole && is_stranger(board, top[0], rows[1][0]);
                if !is_whole && !is_crowd && below.len() == ways {
                    split.next = below;
                }
                split.block = is_crowd.then(|| Point::new(line.len() as i32, 1));
                split.is_all = is_exact && (is_whole || is_crowd);
                split.oddness =
                    if is_exact { 60 } else { 150 } + if frames == 1 && !is_line { 300 } else { 0 };
                splits.push(Split { layout: "runs", ..split });
            }
        }
    }
    splits
}
