//! Works out a sheet from its picture alone. All measures are whole numbers, so every machine chooses alike.

mod arrange;
mod board;
mod evidence;
mod grid;
mod packs;
mod pose;
mod splits;
mod still;

use super::description::{Description, Detection, Frame, Part};
use crate::error::{Error, Result};
use crate::math::{Dir, Point, Rect};
use arrange::{Arrangement, arrange};
use board::Board;
use evidence::{Evidence, Facings, PLAIN};
use image::RgbaImage;

/// Under this, the cells hold their figures cleanly.
const CLEAN_FIT: i64 = 100;
/// Cells that differ by more than this are parts of one figure, and not frames of an animation.
const MOST_UNLIKE: i64 = 820;

/// `standard` is the standard layout that fits, if any does. It is given back unless something else fits better.
pub fn recognise(image: &RgbaImage, file_name: &str, standard: Option<Detection>) -> Detection {
    let mut found = if let Some(standard) = standard {
        against_standard(image, standard)
    } else if let Some((found, _)) = packs::find(image) {
        found
    } else {
        from_gaps(image).map_or_else(|| still::still(image), |own| own.found)
    };
    if found.layout == "one-side" {
        let name = file_name.to_lowercase();
        let dir = if name.contains("left") || found.description.get("walk", Dir::East).is_empty() {
            Dir::West
        } else {
            Dir::East
        };
        for clip in found.description.clips.values_mut().filter(|clip| clip.facings[dir as usize].is_empty())
        {
            clip.facings.swap(Dir::East as usize, Dir::West as usize);
        }
        found.doubts = vec![format!("that it shows one side only, facing {}, is a guess", dir.name())];
    }
    found
}

fn against_standard(image: &RgbaImage, mut standard: Detection) -> Detection {
    let board = Board::of_grid(image, &standard.description);
    let walk = walk_of(&standard.description);
    // With the first character missing, there is nothing to judge by.
    if standard.characters > 1 && board.poses(&walk.concat()).is_empty() {
        return standard;
    }
    let own = Evidence::of_facing(&board, &walk);
    let misfit = board.misfit(&walk.concat());
    let is_sound = own.is_mirrored() && own.sideways > 0;
    // South, east, north, west is as usual as RPG Maker 2000's order, except in that program's own cell.
    let cell = standard.description.cell;
    let leeway = if standard.layout == "rpgmaker-2000" && cell.x * 4 != cell.y * 3 { 0 } else { PLAIN / 2 };
    let faces = own.front.min(own.east) + leeway;
    let is_faced = faces >= 0;
    // Only RPG Maker packs eight characters so, and a beast's face is easily mistaken.
    if is_sound && (standard.characters > 1 || (is_faced && misfit < 3 * CLEAN_FIT)) {
        return standard;
    }
    let own = Evidence::of(&board, &walk);
    let is_better = |other: &Evidence| other.is_mirrored() && other.strength() > own.strength() + PLAIN;
    if let Some((found, other)) = packs::find(image)
        && (!is_sound || is_better(&other))
    {
        return found;
    }
    // The first of eight may well be a chest or a door.
    let is_cast = standard.characters == 8 && standard.layout != "strip" && misfit < CLEAN_FIT;
    if let Some(other) = from_gaps(image).filter(|other| !is_cast || other.found.doubts.is_empty()) {
        let is_cut_otherwise = other.found.description.cell != standard.description.cell;
        let is_cut_better = is_cut_otherwise
            && other.misfit + CLEAN_FIT < misfit
            && (!is_sound || other.found.doubts.is_empty());
        let is_turned_round =
            !is_cut_otherwise && faces < -leeway && other.evidence.front.min(other.evidence.east) > leeway;
        // A fourth row of other poses leaves three directions, and no mirrored pair.
        let is_three_ways = other.ways == 3
            && own.mirror_gain.max(own.sideways) < 0
            && other.evidence.sideways.min(other.evidence.front) >= PLAIN;
        if is_better(&other.evidence) || is_turned_round || is_cut_better || is_three_ways {
            return other.found;
        }
    }
    let is_contradicted = !is_faced || own.sideways < -PLAIN || evidence::has_better_sides(&board, &walk);
    // Twelve frames in a row are as often one animation, unless their cell is of the native shape.
    let is_native = standard.layout == "strip" && cell.y == 2 * cell.x;
    let is_unfounded = !own.is_mirrored() && own.front < PLAIN && !is_native;
    if (is_contradicted || is_unfounded) && standard.doubts.is_empty() {
        standard.doubts.push(format!("that it faces as a `{}` sheet does is a guess", standard.layout));
    }
    standard
}

/// The cells of each direction's walk, each once.
fn walk_of(description: &Description) -> Facings {
    Dir::ALL.map(|dir| {
        let mut run = Vec::new();
        for frame in description.get("walk", dir) {
            if let Part::Cell(at) = frame.part
                && !run.contains(&at)
            {
                run.push(at);
            }
        }
        run
    })
}

/// Reads a picture by the grid that its gaps suggest, or as loose figures if those fit better.
fn from_gaps(image: &RgbaImage) -> Option<Arrangement> {
    let is_plain = |own: &Arrangement| own.ways > 1 && own.misfit < CLEAN_FIT && own.evidence.unlike < 350;
    let worth = |own: &Arrangement| if own.ways > 1 { own.evidence.strength().max(0) + 300 } else { 0 } - own.misfit - own.evidence.unlike;
    let grid = grid::find(image, false);
    let mut best = on_grid(image, &grid);
    if best.as_ref().is_some_and(is_plain) {
        return best;
    }
    let other_grid = Some(grid::find_at_the_start(image)).filter(|other| *other != grid);
    let by_other_grid = other_grid.and_then(|other| on_grid(image, &other)).filter(|own| own.ways > 1);
    let in_squares = in_squares(&grid).and_then(|other| on_grid(image, &other));
    let in_squares = in_squares.filter(|own| own.evidence.is_mirrored());
    // A grid that cuts nothing has the figures that the gaps would give.
    let is_clean = best.as_ref().is_some_and(|own| own.misfit == 0 && own.evidence.unlike < 350);
    let loose = if is_clean { None } else { arrange(&Board::of_loose_figures(image)) };
    let loose = loose.map(|mut loose| {
        loose.found.description.block = None;
        if loose.found.doubts.is_empty() {
            loose.found.doubts.push("its figures lie on no grid, so where each begins is a guess".to_owned());
        }
        loose
    });
    for other in [by_other_grid, in_squares, loose].into_iter().flatten() {
        // Loose figures always fit, but a grid keeps each frame where the artist put it.
        if best.as_ref().is_none_or(|best| worth(&other) > worth(best) + 2 * CLEAN_FIT) {
            best = Some(other);
        }
    }
    best
}

/// Figures that fill their squares touch, so that no gap parts the rows, or the columns.
fn in_squares(grid: &Description) -> Option<Description> {
    let side = grid.cell.x.min(grid.cell.y);
    let length = grid.cell.x.max(grid.cell.y);
    let is_plain = grid.margin == Point::ZERO && grid.spacing == Point::ZERO;
    (is_plain && side >= 16 && length > side && length % side == 0)
        .then(|| Description::of_cell(Point::new(side, side)))
}

fn on_grid(image: &RgbaImage, grid: &Description) -> Option<Arrangement> {
    let mut own = arrange(&Board::of_grid(image, grid))?;
    own.found.characters = own.found.description.characters_in(grid::whole(image).size())[1];
    if own.misfit > 4 * CLEAN_FIT && own.found.doubts.is_empty() {
        own.found
            .doubts
            .push(format!("its figures touch, so cells of {}x{} are a guess", grid.cell.x, grid.cell.y));
    }
    Some(own)
}

/// Recognises a picture whose cell size is given.
pub fn by_cell(image: &RgbaImage, cell: Point) -> Result<Detection> {
    let size = grid::whole(image).size();
    if !(1..=size.x).contains(&cell.x) || !(1..=size.y).contains(&cell.y) {
        return Err(Error::new(format!(
            "a picture of {}x{} holds no cell of {}x{}",
            size.x, size.y, cell.x, cell.y
        ))
        .help("give the width and the height of one frame, in pixels"));
    }
    if let Some((found, _)) = packs::find(image).filter(|(found, _)| found.description.cell == cell) {
        return Ok(found);
    }
    let mut description = Description::of_cell(cell);
    if let Some(own) = on_grid(image, &description) {
        return Ok(own.found);
    }
    let first = Board::of_grid(image, &description).rows().first().map_or(Point::ZERO, |row| row[0]);
    description.set("idle", Dir::South, [Frame::cell(first.x, first.y)]);
    let doubts = vec![format!("no walk was found in cells of {}x{}, so one is shown still", cell.x, cell.y)];
    Ok(Detection { layout: "still", description, characters: 1, doubts })
}

/// Whether the two sides of a sheet's walk plainly mirror each other.
pub fn has_sides(image: &RgbaImage, description: &Description) -> bool {
    Evidence::of_facing(&Board::of_grid(image, description), &walk_of(description)).is_mirrored()
}

/// The size of the frames in a picture that holds one animation in one direction: a strip, a block, or a single frame.
pub fn cell_of_animation(image: &RgbaImage) -> Point {
    let grid = grid::find(image, true);
    let size = grid::whole(image).size();
    let board = Board::of_grid(image, &grid);
    let frames = board.rows().concat();
    if frames.len() < 2 || evidence::unlike(&board, &frames) > MOST_UNLIKE { size } else { grid.cell }
}

/// The frames of a strip that no one width divides. Each is as tall as the picture.
pub fn loose_frames(image: &RgbaImage) -> Vec<Rect> {
    let size = grid::whole(image).size();
    if size.x < 3 * size.y {
        return Vec::new();
    }
    let board = Board::of_loose_figures(image);
    let rows = board.rows();
    let [row] = &rows[..] else { return Vec::new() };
    if row.len() < 3 || evidence::unlike(&board, row) > MOST_UNLIKE {
        return Vec::new();
    }
    board.poses(row).iter().map(|pose| Rect::new(pose.body.min.x, 0, pose.body.size().x, size.y)).collect()
}
