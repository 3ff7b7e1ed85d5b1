//! What can be told from a tile's pixels: whether it is art, a mere mark, or nothing to see.

use super::words::{self, Walls};
use crate::content::tileset::Tileset;
use std::collections::BTreeSet;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Looks {
    /// Clear, or all of one dark colour, as round the rooms of a dungeon.
    Blank,
    /// It can be seen through, or is from a tileset of marks.
    Mark,
    /// It has very few colours.
    Plain,
    Art,
}

pub fn of_tile(tileset: &Tileset, id: u32) -> Looks {
    const MOST_PLAIN_COLORS: usize = 3;
    const DARK: u8 = 64;
    const SAMPLES: usize = 32;
    let Some((image, rect)) = tileset.picture(id) else { return Looks::Blank };
    if words::holds_marks(&tileset.name) {
        return Looks::Mark;
    }
    let along = |from: i32, to: i32| (from..to).step_by(((to - from) as usize).div_ceil(SAMPLES).max(1));
    let mut colors = BTreeSet::new();
    for y in along(rect.min.y, rect.max.y) {
        for x in along(rect.min.x, rect.max.x) {
            let pixel = image.get_pixel_checked(x as u32, y as u32);
            colors.extend(pixel.map(|pixel| pixel.0).filter(|color| color[3] > 0));
            if colors.len() > MOST_PLAIN_COLORS {
                return Looks::Art;
            }
        }
    }
    if colors.len() <= 1 && colors.iter().all(|color| color[..3].iter().all(|&channel| channel < DARK)) {
        Looks::Blank
    } else if colors.iter().all(|color| color[3] < u8::MAX) {
        Looks::Mark
    } else {
        Looks::Plain
    }
}

/// Whether a layer of walls is art, which is drawn in play. `is_only_cover` says that nothing lies under most of it.
pub fn is_art(name: Walls, opacity: u8, kinds: &[Looks], is_only_cover: bool) -> bool {
    const FAINT: u8 = 230;
    /// Art in two colours has many tiles, and marks have few.
    const MOST_MARKS: usize = 8;
    let count = |looks: Looks| kinds.iter().filter(|own| **own == looks).count();
    if opacity < FAINT || (count(Looks::Mark) > 0 && count(Looks::Mark) + count(Looks::Blank) == kinds.len())
    {
        return false;
    }
    // Any one tile may serve as a mark.
    name != Walls::Marked
        || count(Looks::Plain) > MOST_MARKS
        || count(Looks::Art) > 1
        || (count(Looks::Art) == 1 && is_only_cover)
}
