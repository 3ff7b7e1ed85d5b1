//! Works out a sheet from its picture alone, by ranking whole readings. A reading is a way to cut the picture, to share
//! the frames among the directions, and to name the actions. A standard layout or a pack is a reading with a head start.
//! All measures are whole numbers, so every machine chooses alike.

mod actions;
mod board;
mod facing;
mod grid;
mod known;
mod packs;
mod pose;
mod score;
mod scraps;
mod splits;
mod still;

pub use known::{has_sides, judge, misfit};
pub use packs::pack_names;
pub use scraps::backdrop;

use super::description::{Description, Detection, Frame};
use super::words::Name;
use crate::error::{Error, Result};
use crate::math::{Dir, Point, Rect};
use board::{Board, CellRun, Facings};
use image::RgbaImage;
use pose::{Aspect, Pose, mean};
use score::Order;
use std::borrow::Cow;
use std::cell::OnceCell;

pub const MOST_READINGS: usize = 4;
/// A reading that leads the next by fewer points than this is a guess.
pub const SAFE_LEAD: i64 = 220;
/// A reading with fewer points than this is a guess, however poor the others are.
const SOUND: i64 = 450;
/// A reading with fewer points than this is worse than showing one figure still.
const HOPELESS: i64 = -50;
/// No search finds much more than this, so a known reading that has it needs none.
const UNBEATABLE: i64 = 1750;
/// Two walks that share this percentage of their frames are one reading.
const SAME_WALK: i64 = 75;
const OFF_GRID: &str = "its figures lie on no exact grid, so where each begins is a guess";
const TURNED: &str = "which frames face which way is a guess";

struct Candidate {
    points: i64,
    found: Detection,
    /// Where the figures of the walk are, by which readings on different grids are compared.
    bodies: [Vec<Rect>; 4],
}

impl Candidate {
    fn new(points: i64, found: Detection, board: &Board, walk: &Facings) -> Candidate {
        let bodies = walk.each_ref().map(|run| board.poses(run).iter().map(|pose| pose.body).collect());
        Candidate { points, found, bodies }
    }

    /// The percentage of frames that two walks share, in the direction where they share fewest. A side that one lacks
    /// may be a mirror of the other side.
    fn likeness(&self, other: &Candidate) -> i64 {
        let pair = |dir: Dir| [&self.bodies[dir as usize], &other.bodies[dir as usize]];
        let is_lacking = |dir: Dir| pair(dir).iter().any(|bodies| bodies.is_empty());
        let share = |dir: Dir| {
            let [own, other] = pair(dir);
            let shared = own.iter().filter(|body| other.contains(body)).count();
            let is_mirrored = dir.step().x != 0 && is_lacking(dir) && !is_lacking(dir.opposite());
            (shared * 100).checked_div(own.len().max(other.len())).filter(|_| !is_mirrored)
        };
        Dir::ALL.into_iter().filter_map(share).min().unwrap_or(100) as i64
    }
}

/// Gives the readings of a picture, the best first. `standard` is the standard layout that fits, if any does.
pub fn readings(image: &RgbaImage, file_name: &str, standard: Option<Detection>) -> Vec<Detection> {
    let name = Name::read(file_name);
    let usual = standard.as_ref().map(|found| found.description.cell).filter(|cell| cell.x >= 12);
    let mut all = Vec::from_iter(standard.map(|found| known::of_standard(image, found)));
    all.extend(packs::matching(image).into_iter().map(|(points, found)| known::scored(image, found, points)));
    if all.iter().any(|own| own.points > UNBEATABLE) {
        return ranked(all, &name).unwrap_or_default();
    }
    let mut figures = Cow::Borrowed(image);
    let ruled = scraps::erase_lines(&mut figures);
    scraps::erase_captions(&mut figures);
    let image = &*figures;
    let gaps = grid::find(image, false);
    // Figures that fill their squares touch, so that no gap parts them.
    let side = gaps.cell.x.min(gaps.cell.y);
    let has_squares = side >= 16 && (gaps.cell.x + gaps.cell.y) % side == 0 && gaps.spacing == Point::ZERO;
    let squares = has_squares.then(|| Description { cell: Point::new(side, side), ..gaps.clone() });
    let is_lossy = gaps.spacing != Point::ZERO && grid::loses_ink(image, &gaps);
    let plain = is_lossy.then(|| grid::find(image, true));
    let grids = [ruled, Some(gaps), usual.map(Description::of_cell), squares, plain];
    let mut is_clean = false;
    for (index, prior) in [200, if is_lossy { -150 } else { 0 }, -100, -100, -200].into_iter().enumerate() {
        if let Some(grid) = grids[index].as_ref().filter(|_| !grids[..index].contains(&grids[index])) {
            let board = Board::of_grid(image, grid);
            all.extend(on_board(&board, &name, prior, (is_lossy && index == 1).then_some(OFF_GRID)));
            let first =
                Vec::from_iter(board.rows().into_iter().take(4).flat_map(|row| row.into_iter().take(4)));
            is_clean |= first.len() > 1 && board.misfit(&first) < 10;
        }
    }
    // Loose figures always fit, but a grid keeps each frame where the artist put it.
    if !is_clean {
        all.extend(on_board(&Board::of_loose_figures(image), &name, -300, Some(OFF_GRID)));
    }
    ranked(all, &name).unwrap_or_else(|| vec![still::still(image)])
}

/// Gives the readings of a picture whose cell size is known.
pub fn by_cell(image: &RgbaImage, cell: Point) -> Result<Vec<Detection>> {
    let size = grid::whole(image).size();
    if !(1..=size.x).contains(&cell.x) || !(1..=size.y).contains(&cell.y) {
        let cause = format!("a picture of {}x{} holds no cell of {}x{}", size.x, size.y, cell.x, cell.y);
        return Err(Error::new(cause).help("give the width and the height of one frame, in pixels"));
    }
    let mut description = Description::of_cell(cell);
    let board = Board::of_grid(image, &description);
    let packs = packs::matching(image).into_iter().filter(|(_, found)| found.description.cell == cell);
    let mut all: Vec<Candidate> = packs.map(|(points, found)| known::scored(image, found, points)).collect();
    all.extend(on_board(&board, &Name::default(), 0, None));
    let first = board.rows().first().map_or(Point::ZERO, |row| row[0]);
    description.set("idle", Dir::South, [Frame::cell(first.x, first.y)]);
    let doubts = vec![format!("no walk was found in cells of {}x{}, so one is shown still", cell.x, cell.y)];
    let still = Detection { layout: "still", description, characters: 1, doubts, ..Detection::default() };
    Ok(ranked(all, &Name::default()).unwrap_or(vec![still]))
}

/// Keeps the best few readings that differ, and says what is in doubt about the first.
fn ranked(mut all: Vec<Candidate>, name: &Name) -> Option<Vec<Detection>> {
    let mut best: Vec<Candidate> = Vec::new();
    let mut rival = None;
    while best.len() < MOST_READINGS && !all.is_empty() {
        // If one reading is wrong, another that shares many of its frames is probably wrong too.
        all.sort_by_cached_key(|own| {
            best.iter().map(|kept| kept.likeness(own) * 3 / 2).sum::<i64>() - own.points
        });
        let next = all.remove(0);
        all.retain(|own| next.likeness(own) < SAME_WALK);
        rival =
            rival.or(all.iter().max_by_key(|own| own.points).map(|own| (own.points, own.bodies.concat())));
        best.push(next);
    }
    let first = best.first_mut().filter(|first| first.points > HOPELESS)?;
    let rival = rival.filter(|(points, _)| first.points - points < SAFE_LEAD);
    let own = first.bodies.concat();
    let is_turned = rival.as_ref().is_some_and(|(_, bodies)| bodies.iter().all(|body| own.contains(body)));
    let is_misnamed = name.clip().is_some_and(|clip| !["walk", "run", "idle"].contains(&clip));
    let doubt = if is_turned { TURNED } else { "which frames are the walk is a guess" };
    let is_unsure = rival.is_some() || first.points < SOUND || is_misnamed;
    if is_unsure && first.found.doubts.iter().all(|own| own == actions::ATTACK_DOUBT) {
        first.found.doubts = vec![doubt.to_owned()];
    }
    Some(best.into_iter().map(|own| own.found).collect())
}

fn describe(board: &Board, description: &mut Description, clips: &actions::Clips, order: Order) {
    for (name, runs) in clips {
        let facings = score::arranged(runs, order);
        // Of a walk's three frames, one stands and comes between the two strides. It is the first or the middle one.
        let frontal = |at| Vec::from_iter(facings[..2].iter().filter_map(|run| run.get(at).copied()));
        let lopsided = |at| score::lopsided(board, &frontal(at));
        let is_cycle = *name == "walk" && runs.len() > 1;
        for (dir, run) in Dir::ALL.into_iter().zip(&facings).filter(|(_, run)| !run.is_empty()) {
            let run = match run[..] {
                [a, b, c] if is_cycle && lopsided(0) + 10 < lopsided(1) => &[a, b, a, c],
                [a, b, c] if is_cycle => &[b, c, b, a],
                _ => &run[..],
            };
            description.set(name, dir, board.frames(run));
        }
    }
}

/// Lists the likelier readings of one board. Each stage is slower than the one before, and is given only the best of it.
fn on_board(board: &Board, name: &Name, prior: i64, doubt: Option<&str>) -> Vec<Candidate> {
    fn best<T>(mut all: Vec<(i64, T)>, count: usize) -> Vec<(i64, T)> {
        all.sort_by_key(|(points, _)| -points);
        all.truncate(count);
        all
    }
    let splits = splits::all(board);
    let fitted = splits.iter().map(|split| {
        let runs = split.runs_from(split.first);
        (prior + split.prior + score::fit(board, &runs.iter().collect::<Vec<_>>()), (split, runs))
    });
    let mut all = Vec::new();
    let mut most = HOPELESS;
    for (fit, (split, runs)) in best(fitted.collect(), 12) {
        let shaped = score::orders(split.ways).into_iter().map(|(order, custom)| {
            let is_named = split.ways == 1 && name.dir.is_some_and(|dir| order[dir as usize].is_some());
            let shape = score::shape(board, &score::arranged(&runs, order));
            (fit + custom + shape + if is_named { 500 } else { 0 }, (order, custom))
        });
        let shaped = best(shaped.collect(), 6).into_iter().filter(|(points, _)| points + 700 > most);
        let faces = |order| score::faces(board, &score::arranged(&runs, order));
        let faced = best(shaped.map(|(points, own)| (points + faces(own.0), own)).collect(), MOST_READINGS);
        let Some(&(own_best, _)) = faced.first().filter(|(points, _)| points + 500 > most) else { continue };
        most = most.max(own_best);
        for (more, clips) in actions::namings(board, split, &actions::all(board, split)) {
            let mild = actions::doubt(board, &clips, &clips[0].1);
            for &(points, (order, custom)) in &faced {
                let block = split.block.filter(|_| doubt.is_none());
                let mut description = Description { block, ..board.description.clone() };
                describe(board, &mut description, &clips, order);
                let characters = description.characters_in(board.size())[1];
                let walk = score::arranged(&clips[0].1, order);
                // Wolf RPG Editor has rows of three frames and three of a diagonal, in RPG Maker's order.
                let is_wolf = order == [0, 3, 2, 1].map(Some) && [runs[0].len(), walk[0].len()] == [6, 3];
                let layout = if is_wolf { "wolf-rpg" } else { split.layout };
                let doubts =
                    Vec::from_iter(doubt.or((custom <= 0).then_some(TURNED)).or(mild).map(str::to_owned));
                let found = Detection { layout, description, characters, doubts, ..Detection::default() };

                all.push(Candidate::new(points + more + 100 * i64::from(is_wolf), found, board, &walk));
            }
        }
    }
    all
}

/// How plainly the frames of a side view look east, in points, beside any frames of the front and the back.
pub fn looks_east(side_front_and_back: &[Vec<RgbaImage>; 3]) -> i64 {
    let pose = |image| Pose::of_area(image, grid::whole(image), &OnceCell::new());
    let poses = side_front_and_back.each_ref().map(|images| Vec::from_iter(images.iter().filter_map(pose)));
    let [side, front, back] = poses.each_ref().map(|poses| poses.iter().collect::<Vec<_>>());
    facing::east(&side, &front, &back)
}

/// Cells that are very unlike are parts of one figure, and not frames of an animation.
fn is_one_animation(board: &Board, frames: &[Point]) -> bool {
    let some: CellRun = frames.iter().copied().step_by(frames.len().div_ceil(4)).collect();
    mean(score::changes(board, &some, Aspect::Whole)) <= 820
}

/// The size of the frames in a picture that holds one animation in one direction: a strip, a block, or a single frame.
pub fn cell_of_animation(image: &RgbaImage) -> Point {
    let grid = grid::find(image, true);
    let size = grid::whole(image).size();
    let board = Board::of_grid(image, &grid);
    let frames = board.rows().concat();
    if frames.len() < 2 || !is_one_animation(&board, &frames) { size } else { grid.cell }
}

/// The frames of a strip that no one width divides. Each is as tall as the picture.
pub fn loose_frames(image: &RgbaImage) -> Vec<Rect> {
    let size = grid::whole(image).size();
    let board = Board::of_loose_figures(image);
    let rows = board.rows();
    let [row] = &rows[..] else { return Vec::new() };
    let is_strip = size.x >= 3 * size.y && row.len() >= 3 && is_one_animation(&board, row);
    let poses = if is_strip { board.poses(row) } else { Vec::new() };
    poses.iter().map(|pose| Rect::new(pose.body.min.x, 0, pose.body.size().x, size.y)).collect()
}
