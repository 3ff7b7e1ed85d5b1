//! Draws the choices of a dialogue, and says where they are.

use super::interface::{self, BOX, PADDING, PLATE_TOP, Placing, ROW, TEXT_WIDTH};
use super::text::Pen;
use crate::content::speech::{COLUMNS, Layout};
use crate::gfx::Surface;
use crate::gfx::font::LARGE;
use crate::list::{List, Rows};
use crate::math::{Point, Rect};
use crate::sim::{Dialogue, Sim};
use std::ops::Range;

const CURSOR_ROOM: i32 = 18;
const MOST_ROWS: usize = 9;

/// Each row of the choices: the index of its choice, its number within that choice, and its part of that choice's text.
fn lines(dialogue: &Dialogue) -> impl Iterator<Item = (usize, usize, Range<usize>)> {
    dialogue.offers().iter().enumerate().flat_map(|(choice, offer)| {
        offer.text.rows(COLUMNS - 2).enumerate().map(move |(row, range)| (choice, row, range))
    })
}

/// The rows that can be seen, each with the index of its choice.
#[cfg(any(feature = "cli", feature = "page"))]
pub fn rows(sim: &Sim, dialogue: &Dialogue) -> Vec<(usize, Rect)> {
    let (_, shown) = place(sim, dialogue);
    shown
        .iter()
        .zip(lines(dialogue).skip(shown.first))
        .map(|((_, rect), (choice, ..))| (choice, rect))
        .collect()
}

/// The panel of the choices, and the rows in it. The player's own keys do not move them.
fn place(sim: &Sim, dialogue: &Dialogue) -> (Rect, Rows) {
    let pen = Pen { sim, preferences: &Default::default() };
    let speech = &dialogue.speech;
    let placing = Placing::of(sim, speech);
    let is_boxed = speech.layout == Layout::Box;
    let bottom = if is_boxed && speech.count_rows() > 0 { BOX.min.y + 2 } else { BOX.max.y };
    // A long list scrolls to keep the cursor in view.
    let cursor = lines(dialogue).position(|(choice, ..)| choice == dialogue.cursor).unwrap_or(0);
    let list = List::new(lines(dialogue).count(), cursor);
    let widths = lines(dialogue).map(|(choice, _, row)| pen.width(&dialogue.offers()[choice].text, row));
    let widest = widths.max().unwrap_or(0).min(TEXT_WIDTH - CURSOR_ROOM);
    let width = widest + CURSOR_ROOM + 2 * PADDING.x;
    let height = list.len.min(MOST_ROWS) as i32 * ROW + 2 * PADDING.y;
    // A list that would reach the speaker's name stands on its plate.
    let plate = placing.name_plate(&sim.content.ui, speech).filter(|_| is_boxed);
    let covers_name = plate.is_some_and(|plate| BOX.max.x - width < plate.max.x - PADDING.x)
        && bottom - height < BOX.min.y - PADDING.y;
    let bottom = if covers_name { PLATE_TOP + 2 } else { bottom };
    let rect = placing.put(Rect::new(BOX.max.x - width, bottom - height, width, height));
    let top = rect.min + PADDING - Point::new(0, 1);
    (rect, list.rows(Rect::new(top.x, top.y, widest + CURSOR_ROOM, ROW), MOST_ROWS))
}

pub fn draw(pen: Pen, dialogue: &Dialogue, surface: &mut Surface) {
    let ui = &pen.sim.content.ui;
    let (rect, shown) = place(pen.sim, dialogue);
    interface::panel(ui, rect, surface);
    // The cursor keeps away from an end where the list goes on, so its column is free there.
    let mark = |line: usize| rect.min + PADDING + Point::new(-1, line as i32 * ROW - 3);
    if shown.has_more_above() {
        LARGE.draw(surface, "▲", mark(0), ui.text_color);
    }
    if shown.has_more_below() {
        LARGE.draw(surface, "▼", mark(shown.shown - 1), ui.text_color);
    }
    for ((_, place), (choice, number, row)) in shown.iter().zip(lines(dialogue).skip(shown.first)) {
        let offer = &dialogue.offers()[choice];
        let is_chosen = choice == dialogue.cursor;
        let color = interface::row_color(ui, offer.is_disabled, is_chosen);
        if is_chosen && number == 0 {
            LARGE.draw(surface, "▶", place.min, color);
        }
        let room = Rect { min: place.min + Point::new(CURSOR_ROOM, 0), ..place };
        pen.draw(surface, &offer.text, row, room, color);
    }
}
