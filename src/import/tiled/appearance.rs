//! What can be told from a tile's pixels: whether it is art, a mere mark, or nothing to see.

use super::words::{self, Walls};
use crate::content::tileset::Tileset;
use std::collections::BTreeSet;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Appearance {
    /// The tile is transparent or all of one dark colour, like those round the rooms of a dungeon.
    Blank,
    /// The tile is translucent, or is from a tileset of marks.
    Mark,
    /// The tile has very few colours.
    Plain,
    Art,
}

pub fn of_tile(tileset: &Tileset, id: u32) -> Appearance {
    const MOST_PLAIN_COLORS: usize = 3;
    const DARK: u8 = 64;
    const SAMPLES: usize = 32;
    let Some((image, rect)) = tileset.picture(id) else { return Appearance::Blank };
    if words::holds_marks(&tileset.name) {
        return Appearance::Mark;
    }
    let along = |from: i32, to: i32| (from..to).step_by(((to - from) as usize).div_ceil(SAMPLES).max(1));
    let mut colors = BTreeSet::new();
    for y in along(rect.min.y, rect.max.y) {
        for x in along(rect.min.x, rect.max.x) {
            let pixel = image.get_pixel_checked(x as u32, y as u32);
            colors.extend(pixel.map(|pixel| pixel.0).filter(|color| color[3] > 0));
            if colors.len() > MOST_PLAIN_COLORS {
                return Appearance::Art;
            }
        }
    }
    if colors.len() <= 1 && colors.iter().all(|color| color[..3].iter().all(|&channel| channel < DARK)) {
        Appearance::Blank
    } else if colors.iter().all(|color| color[3] < u8::MAX) {
        Appearance::Mark
    } else {
        Appearance::Plain
    }
}

/// Whether a layer of walls is art, which is drawn in play. `is_only_cover` says that nothing lies under most of it.
pub fn is_art(name: Walls, opacity: u8, kinds: &[Appearance], is_only_cover: bool) -> bool {
    const FAINT: u8 = 230;
    /// Art in two colours has many tiles, and marks have few.
    const MOST_MARKS: usize = 8;
    let count = |appearance: Appearance| kinds.iter().filter(|own| **own == appearance).count();
    if opacity < FAINT
        || (count(Appearance::Mark) > 0 && count(Appearance::Mark) + count(Appearance::Blank) == kinds.len())
    {
        return false;
    }
    // Any one tile may serve as a mark.
    name != Walls::Marked
        || count(Appearance::Plain) > MOST_MARKS
        || count(Appearance::Art) > 1
        || (count(Appearance::Art) == 1 && is_only_cover)
}
