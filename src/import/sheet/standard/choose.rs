//! Chooses among the standard grids that divide a picture, by the recogniser's score for each.

use super::grid::{self, Grid};
use crate::error::{Error, Result};
use crate::import::sheet::layout::Layout;
use crate::import::sheet::recognise;
use crate::math::Point;
use image::RgbaImage;

/// A runner-up within this many points of the best is worth a warning.
const CLOSE: i64 = 100;

/// With fewer points than this, the cells do not look like a walk at all.
const SHAPELESS: i64 = -1000;

pub struct Choice {
    pub(super) grid: Grid,
    /// The picture looks like a walk when it is cut so.
    pub fits: bool,
    pub doubt: Option<String>,
}

pub fn choose(image: &RgbaImage, file_name: &str, layout: Option<Layout>) -> Result<Choice> {
    let size = Point::new(image.width() as i32, image.height() as i32);
    let mut grids = grid::candidates(size);
    let plausible = |cell: Point| cell.x.min(cell.y) >= 4 && cell.x.max(cell.y) <= 4 * cell.x.min(cell.y);
    grids.retain(|grid| layout.map_or(plausible(grid.cell), |layout| layout == grid.layout));
    grids.sort_by_key(|grid| unusual(grid, file_name));
    let is_only = layout.is_some() && grids.len() == 1;
    let mut scored: Vec<(Option<i64>, Choice)> = Vec::new();
    for grid in grids {
        let unusual = unusual(&grid, file_name);
        let is_native = grid.layout == Layout::Strip && grid.characters == 1 && unusual == 0;
        let choice = Choice { grid, fits: true, doubt: None };
        let misfit = recognise::misfit(image, &choice.found());
        // Twelve clean figures in one row, in the native shape, can be nothing else.
        if is_only || (is_native && misfit < 200) {
            return Ok(choice);
        }
        let points = (misfit + unusual / 3 <= 750).then(|| recognise::judge(image, &choice.found()));
        scored.push((points.filter(|points| *points > SHAPELESS).map(|points| points - unusual), choice));
    }
    scored.sort_by_key(|(points, _)| std::cmp::Reverse(*points));
    let mut scored = scored.into_iter();

    let picture = format!("a picture of {}x{}", size.x, size.y);
    let Some((best, Choice { grid, .. })) = scored.next() else {
        let cause = match layout {
            Some(layout) => format!("{picture} does not divide into the layout `{}`", layout.name()),
            None => format!("{picture} is not a walk sheet in any known layout"),
        };
        let known = Layout::NAMES.map(|(name, _)| name).join(", ");
        return Err(
            Error::new(cause).help(format!("the layouts are {known}; describe any other grid in game.toml"))
        );
    };
    let describe =
        |grid: &Grid| format!("{} with cells of {}x{}", grid.layout.name(), grid.cell.x, grid.cell.y);
    let rival = scored.next().filter(|(points, ..)| layout.is_none() && points.map(|own| own + CLOSE) > best);
    let doubt = rival.map(|(.., Choice { grid: rival, .. })| {
        let flag = rival.layout.name();
        format!("read as {}, but it may be {}; if so, add --layout {flag}", describe(&grid), describe(&rival))
    });
    Ok(Choice { grid, fits: layout.is_some() || best.is_some(), doubt })
}

/// The points against a grid whose size or name is not its layout's custom, which settle a picture that says nothing.
fn unusual(grid: &Grid, file_name: &str) -> i64 {
    let Point { x, y } = grid.cell;
    let customary = match grid.layout {
        Layout::Strip => y == 2 * x,
        Layout::RpgMaker2000 => x * 4 == y * 3,
        Layout::RpgMakerVx => x == y,
        Layout::RpgMakerXp => x == 32 || x == y,
        _ => true,
    };
    // RPG Maker marks a sheet of one character with `$`.
    let marked_single = file_name.trim_start_matches('!').starts_with('$');
    let against_name = marked_single && (grid.layout != Layout::RpgMakerVx || grid.characters > 1);
    let lanky = x.max(y) > 2 * x.min(y);
    let tiny = x.min(y) < 12;
    let votes = [(!customary, 150), (against_name, 300), (lanky, 600), (tiny, 600)];
    votes.iter().filter(|(holds, _)| *holds).map(|(_, weight)| weight).sum()
}
