//! Scores the readings that are known beforehand: those of the standard layouts and of packs.

use super::super::description::{Description, Detection, Frame, Part};
use super::board::{Board, CellRun, Facings};
use super::pose::{Aspect, mean};
use super::splits::Split;
use super::{Candidate, actions, describe, score};
use crate::math::Dir;
use image::RgbaImage;
use std::collections::HashSet;

/// A standard layout with fewer points than this, after its head start, cuts through the figures.
const MISCUT: i64 = -400;

/// The cells of each direction's walk, each once.
fn walk_of(description: &Description) -> Facings {
    Dir::ALL.map(|dir| {
        let cell = |frame: &Frame| if let Part::Cell(at) = frame.part { Some(at) } else { None };
        let mut seen = HashSet::new();
        description.get("walk", dir).iter().filter_map(cell).filter(|at| seen.insert(*at)).collect()
    })
}

/// Gives the walks of the first few characters that are drawn. The very first may be missing, or be a chest or a door.
fn walks_of(board: &Board, found: &Detection) -> Vec<Facings> {
    let shifts = (0..found.characters.min(8)).map(|own| found.description.shift_to(own, board.size()));
    let first = walk_of(&found.description);
    let walks = shifts.map(|shift| first.clone().map(|run| run.into_iter().map(|at| at + shift).collect()));
    walks.filter(|walk: &Facings| walk.concat().iter().any(|&at| board.pose(at).is_some())).take(4).collect()
}

/// How far the cells of a reading are from holding one whole figure each, in thousandths.
pub fn misfit(image: &RgbaImage, found: &Detection) -> i64 {
    let board = Board::of_grid(image, &found.description);
    let walks = walks_of(&board, found);
    let misfits = walks.iter().flatten().map(|run| board.misfit(&run[..run.len().min(2)]));
    if walks.is_empty() { 1000 } else { mean(misfits) }
}

/// Scores what a picture shows for a reading of it.
pub fn judge(image: &RgbaImage, found: &Detection) -> i64 {
    let board = Board::of_grid(image, &found.description);
    mean(walks_of(&board, found).iter().map(|walk| score::whole(&board, walk)))
}

/// Whether the two sides of a sheet's walk plainly mirror each other.
pub fn has_sides(image: &RgbaImage, description: &Description) -> bool {
    let board = Board::of_grid(image, description);
    let [.., east, west] = walk_of(description);
    let distance = |aspect| score::distance(&board, &east, &west, aspect);
    distance(Aspect::Whole) - distance(Aspect::Mirrored) >= (distance(Aspect::Mirrored) / 3).max(60)
}

/// Gives a standard layout its head start. The rarer the picture's size, the more it says.
pub fn of_standard(image: &RgbaImage, found: Detection) -> Candidate {
    let Description { cell, clips, .. } = &found.description;
    let is_rare = found.characters > 1 || found.layout == "strip" || clips.len() > 2;
    // Art that shows no directions at all keeps the layout that its size suggests.
    let [head_start, least] = match found.layout {
        "strip" if cell.y != 2 * cell.x => [250, i64::MIN],
        "rpgmaker-2000" if cell.x * 4 != cell.y * 3 && !is_rare => [300, 200],
        _ if is_rare => [1200, 400],
        _ => [550, 200],
    };
    let own = scored(image, found, head_start);
    Candidate { points: if own.points < MISCUT { own.points } else { own.points.max(least) }, ..own }
}

/// Scores a known reading, and adds the actions in the other rows that it does not know of.
pub fn scored(image: &RgbaImage, mut found: Detection, head_start: i64) -> Candidate {
    let board = Board::of_grid(image, &found.description);
    let best = walks_of(&board, &found).iter().map(|own| score::whole(&board, own)).max();
    let mut points = head_start + best.unwrap_or(0);
    let walk = walk_of(&found.description);
    if found.characters == 1 && walk.concat().iter().any(|&at| board.pose(at).is_none()) {
        points -= 500;
        found.doubts.push("some frames of its walk are blank".to_owned());
    }
    let lines = board.rows();
    let is_in = |row: &CellRun, run: &CellRun| run.first().is_some_and(|at| row.contains(at));
    let first = lines.iter().position(|row| walk.iter().any(|run| is_in(row, run))).unwrap_or(0);
    let ways = walk.iter().filter(|run| !run.is_empty()).count();
    let split = Split { layout: found.layout, lines, first, ways, every: 1, block: None, prior: 0 };
    let rows = split.runs_from(first);
    let order = walk.each_ref().map(|run| rows.iter().position(|row| is_in(row, run)));
    // A full LPC sheet's rows are all known, and those after a Stardew Valley walk are poses for its scenes.
    let may_have_more = found.characters == 1 && !["lpc", "stardew"].contains(&found.layout);
    if may_have_more && points > 0 && (0..ways).all(|row| order.contains(&Some(row))) {
        let actions = actions::all(&board, &split);
        let own = actions.iter().position(|action| action.runs == rows);
        let mut others = own.map(|own| actions::others(&actions, own)).unwrap_or_default();
        others.retain(|(name, _)| *name != "idle" && !found.description.clips.contains_key(*name));
        found.doubts.extend(actions::doubt(&board, &others, &rows).map(str::to_owned));
        describe(&board, &mut found.description, &others, order);
    }
    Candidate::new(points, found, &board, &walk)
}
