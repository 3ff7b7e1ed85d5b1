//! The ways in which a board's frames might be shared out among the directions.

use super::board::{Board, CellRun};
use super::pose::{Aspect, mean};
use super::score::{changes, strangeness};
use crate::math::Point;

pub struct Split {
    pub layout: &'static str,
    /// All the character's runs of frames: rows, columns, or equal parts of the reading order.
    pub lines: Vec<CellRun>,
    /// The directions are `ways` lines, of which one is at `first` and one at `every` further line.
    pub first: usize,
    pub ways: usize,
    pub every: usize,
    /// The columns and rows of a character, if there are several.
    pub block: Option<Point>,
    /// The points for how usual such a sheet is.
    pub prior: i64,
}

impl Split {
    /// Gives a run for each direction, from this line on.
    pub fn runs_from(&self, first: usize) -> Vec<CellRun> {
        self.lines.iter().skip(first).step_by(self.every).take(self.ways).cloned().collect()
    }
}

fn is_stranger(board: &Board, own: Point, other: Point) -> bool {
    strangeness(board, own, other) >= 300
}

/// Counts the frames of a run before another character begins. One strange frame is only a flash.
fn of_one_character(board: &Board, run: &[Point]) -> usize {
    let is_new = |&index: &usize| {
        let mut before = run[..index].iter().rev().take(3);
        before.all(|&at| run[index..].iter().take(2).all(|&later| is_stranger(board, at, later)))
    };
    (2..run.len().min(13)).find(is_new).unwrap_or(run.len())
}

/// Takes some lines for the directions, and leaves out any other characters beside them or after them.
fn of_lines(board: &Board, lines: &[CellRun], [first, ways, every]: [usize; 3]) -> Option<Split> {
    let end = first / every * every + ways * every;
    let mut split = Split { layout: "rows", lines: lines.into(), first, ways, every, block: None, prior: 0 };
    let runs = Some(split.runs_from(first)).filter(|_| lines.len() >= end)?;
    let own = of_one_character(board, &runs[0]);
    let is_shared = |run: &CellRun| run.len().is_multiple_of(own) && of_one_character(board, run) < run.len();
    let is_crowd = runs.iter().all(is_shared);
    let mut after = lines.iter().skip(end).take(2);
    let is_stacked = lines.len() > end && after.all(|line| is_stranger(board, line[0], runs[0][0]));
    split.lines.truncate(if is_stacked { end } else { usize::MAX });
    split.lines.iter_mut().filter(|_| is_crowd).for_each(|line| line.truncate(own));
    let is_packed = ways > 1 && runs[0][0] == Point::ZERO && lines[end - 1][0] == [0, ways as i32 - 1].into();
    let width = split.lines[first].len();
    split.block = (is_packed && (is_crowd || is_stacked)).then_some(Point::new(width as i32, ways as i32));
    let raggedness = runs.iter().map(|run| run.len().abs_diff(runs[0].len()) as i64).max().unwrap_or(0);
    let points = [
        (split.lines.len() == ways * every, 100),
        (split.lines.len().is_multiple_of(ways * every), 50),
        (raggedness > 0, if every > 1 { -50 } else { -170 - 20 * raggedness }),
        (first >= every, if first == 3 || ways != 3 { -250 } else { -350 }),
        (first >= every && lines[first - 1].len() != runs[0].len(), 100),
        (every > 1, if split.lines.len() / every == ways { 100 * every as i64 - 400 } else { -450 }),
        (split.lines.len() == 4 && ways < 4 && lines[3].len() == width, -150),
        (width == 1, -200),
    ];
    split.prior = points.iter().filter(|(holds, _)| *holds && ways > 1).map(|(_, points)| points).sum();
    Some(split)
}

/// Cuts the reading order into equal runs, one direction after another.
fn in_runs(board: &Board, rows: &[CellRun], ways: usize, frames: usize) -> Option<Split> {
    let is_crowd = rows.get(1).is_some_and(|row| is_stranger(board, rows[0][0], row[0]));
    let cells = if is_crowd && rows[0].len() > 1 { rows[0].clone() } else { rows.concat() };
    let lines: Vec<CellRun> = cells.chunks_exact(frames).take(32).map(<[Point]>::to_vec).collect();
    let all = ways * frames;
    let prior = match rows[0].len() {
        _ if cells.len() == all => 50,
        _ if frames == 1 || ways == 2 => return None,
        width if width == all => -50,
        width if width.is_multiple_of(all) || width == 1 || cells.len() == 2 * all => -150,
        width if width > all || width.is_multiple_of(frames) => -300,
        _ => return None,
    };
    // Whole rows are a split of their own. A run that is too long turns round on the way.
    let runs = lines.get(..ways).filter(|runs| runs[0] != rows[0])?;
    let turn = mean(runs.iter().map(|run| changes(board, run, Aspect::Head).max().unwrap_or(300)));
    let block = (is_crowd && rows[0].len() == all).then_some(Point::new(all as i32, 1));
    Some(Split { layout: "runs", lines, first: 0, ways, every: 1, block, prior: prior - (turn - 200).max(0) })
}

pub fn all(board: &Board) -> Vec<Split> {
    let rows = board.rows();
    let Some(top) = rows.first() else { return Vec::new() };
    let columns: Vec<CellRun> = top.iter().map(|&at| board.line(at, Point::new(0, 1), 12)).collect();
    let mut splits = Vec::new();
    for ways in [4, 3, 2] {
        // A row or two may come first. Diagonals may lie between the directions, and so may their other clips.
        let starts = [[0, 1], [ways, 1], [0, 2], [1, 1], [2, 1], [1, 3]];
        for [first, every] in starts.into_iter().take(if ways == 2 { 2 } else { 6 }) {
            splits.extend(of_lines(board, &rows, [first, ways, every]));
            if rows.len() > 1 && first == 0 && (every == 1 || top.len() == 8) {
                let turned = |split: Split| Split { layout: "columns", prior: split.prior - 100, ..split };
                splits.extend(of_lines(board, &columns, [first, ways, every]).map(turned));
            }
        }
        splits.extend((1..=10).filter_map(|frames| in_runs(board, &rows, ways, frames)));
    }
    let is_column = rows.iter().all(|row| row.len() == 1);
    // The rows of a sheet with one view are clips, which seldom have one length.
    let is_even = rows.len() > 2 && rows.iter().all(|row| row.len() == top.len());
    let side = of_lines(board, if is_column { &columns } else { &rows }, [0, 1, 1]);
    let side = side.filter(|split| split.lines.iter().take(3).any(|line| line.len() > 1));
    let prior = if is_even && !is_column { 0 } else { 200 };
    splits.extend(side.map(|split| Split { layout: "one-side", prior, ..split }));
    splits
}
