//! The dialogue box. Its words are in the game's font, and its arrows in the built-in one.

use super::Preferences;
use crate::content::speech::{self, COLUMNS, ROWS, Speech};
use crate::content::ui::Ui;
use crate::gfx::font::{CELL, LARGE};
use crate::gfx::{Surface, color};
use crate::list::{List, Rows};
use crate::math::{Point, Rect};
use crate::sim::{Dialogue, SCREEN, Sim};

pub const HIGHLIGHT: u16 = color::hex(0xfcdc64);
/// The space between a panel's edge and its text.
pub const PADDING: Point = Point::new(16, 12);
pub const ROW: i32 = 2 * CELL.y + 2;
/// The top of the plate that holds the speaker's name.
const PLATE_TOP: i32 = BOX.min.y - PLATE_HEIGHT + 2;
pub const PLATE_HEIGHT: i32 = ROW + 2 * PADDING.y - 4;
const CURSOR_ROOM: i32 = 18;
const MOST_CHOICE_ROWS: usize = 9;
/// The space between a portrait and the edge of its panel.
const PORTRAIT_MARGIN: i32 = 10;
const TEXT_WIDTH: i32 = COLUMNS as i32 * 2 * CELL.x;

/// The box, which has room for a row of the widest letters.
const BOX: Rect = {
    let size = Point::new(TEXT_WIDTH + 2 * PADDING.x, ROWS as i32 * ROW + 2 * PADDING.y + 4);
    Rect::new((SCREEN.x - size.x) / 2, SCREEN.y - size.y - 4, size.x, size.y)
};

pub fn panel(ui: &Ui, rect: Rect, surface: &mut Surface) {
    surface.blit(&ui.panel.sprite(rect.size()), rect.min.x, rect.min.y);
}

/// Moves a part of the box to the top of the screen when the box would hide the hero.
fn placing(sim: &Sim) -> impl Fn(Rect) -> Rect + Copy {
    let feet = sim.footprint(sim.hero().at).y - sim.camera().y + sim.map().tile_size().y;
    let on_top = (BOX.min.y..=SCREEN.y).contains(&feet);
    move |rect| if on_top { rect.shifted(Point::new(0, SCREEN.y - rect.max.y - rect.min.y)) } else { rect }
}

/// The left edge of the speaker's plate, and the width of the name on it.
fn name_plate(ui: &Ui, speech: &Speech) -> Option<(i32, i32)> {
    let portrait = ui.portrait_of(speech);
    let left = BOX.min.x + portrait.map_or(0, |(_, own)| own.width() as i32 + 2 * PORTRAIT_MARGIN - 2);
    Some((left, ui.font.width(speech.speaker.as_ref()?).min(BOX.max.x - left - 2 * PADDING.x)))
}

pub fn draw_dialogue(sim: &Sim, dialogue: &Dialogue, preferences: &Preferences, surface: &mut Surface) {
    let ui = &sim.content.ui;
    let tick = sim.world.tick;
    let speech = &dialogue.speech;
    let placed = placing(sim);
    let own = placed(BOX);
    // A portrait stands on the box and not in it, so that paging does not depend on there being one.
    if let Some((_, portrait)) = ui.portrait_of(speech) {
        let size = Point::new(
            portrait.width() as i32 + 2 * PORTRAIT_MARGIN,
            portrait.height() as i32 + 2 * PORTRAIT_MARGIN,
        );
        let frame = placed(Rect::new(BOX.min.x, BOX.min.y + 2 - size.y, size.x, size.y));
        panel(ui, frame, surface);
        surface.blit(portrait, frame.min.x + PORTRAIT_MARGIN, frame.min.y + PORTRAIT_MARGIN);
    }
    if let Some((speaker, (plate_left, width))) = speech.speaker.as_ref().zip(name_plate(ui, speech)) {
        let plate = placed(Rect::new(plate_left, PLATE_TOP, width + 2 * PADDING.x, PLATE_HEIGHT));
        panel(ui, plate, surface);
        let room = Rect::new(plate.min.x + PADDING.x, plate.min.y + PADDING.y - 3, width, ROW);
        ui.font.draw_within(surface, speaker, speaker.len(), room, HIGHLIGHT);
    }
    if !speech.text.is_empty() {
        panel(ui, own, surface);
    }
    let shown = dialogue.typed.min(preferences.most_letters.unwrap_or(usize::MAX));
    let mut left = shown;
    for (row, text) in (0..).zip(speech.rows(dialogue.page)) {
        let end = text.char_indices().nth(left).map_or(text.len(), |(end, _)| end);
        let room = Rect::new(0, row * ROW, TEXT_WIDTH, ROW).shifted(own.min + PADDING);
        ui.font.draw_within(surface, text, end, room, ui.text_color);
        left = left.saturating_sub(text.chars().count());
    }
    if shown < dialogue.typed {
        return;
    }
    if !dialogue.choices().is_empty() {
        draw_choices(sim, dialogue, surface);
    } else if dialogue.is_typed() {
        let bob = if (tick / 8).is_multiple_of(2) { 0 } else { 2 };
        LARGE.draw(surface, "▼", own.max - Point::new(30, 34 - bob), HIGHLIGHT);
    }
}

/// Each row of the choices: the index of its choice, its number within that choice, and its text.
fn choice_lines(dialogue: &Dialogue) -> impl Iterator<Item = (usize, usize, &str)> {
    dialogue.choices().iter().enumerate().flat_map(|(choice, text)| {
        speech::wrap(text, COLUMNS - 2).enumerate().map(move |(row, range)| (choice, row, &text[range]))
    })
}

pub fn choice_rows(sim: &Sim, dialogue: &Dialogue) -> Vec<(usize, Rect)> {
    let (_, shown) = place_choices(sim, dialogue);
    let lines = choice_lines(dialogue).skip(shown.first);
    shown.iter().zip(lines).map(|((_, rect), (choice, ..))| (choice, rect)).collect()
}

/// The panel of the choices, and the rows in it.
fn place_choices(sim: &Sim, dialogue: &Dialogue) -> (Rect, Rows) {
    let ui = &sim.content.ui;
    let rows = || choice_lines(dialogue);
    let bottom = if dialogue.speech.text.is_empty() { BOX.max.y } else { BOX.min.y + 2 };
    let name_end = name_plate(ui, &dialogue.speech).map(|(left, width)| left + PADDING.x + width);
    // A long list scrolls to keep the cursor in view.
    let cursor = rows().position(|(choice, ..)| choice == dialogue.cursor).unwrap_or(0);
    let list = List::new(rows().count(), cursor);
    let count = list.len.min(MOST_CHOICE_ROWS);
    let widest =
        rows().map(|(.., text)| ui.font.width(text)).max().unwrap_or(0).min(TEXT_WIDTH - CURSOR_ROOM);
    let width = widest + CURSOR_ROOM + 2 * PADDING.x;
    let height = count as i32 * ROW + 2 * PADDING.y;
    // A list that would reach the speaker's name stands on its plate.
    let covers_name =
        name_end.is_some_and(|end| BOX.max.x - width < end) && bottom - height < BOX.min.y - PADDING.y;
    let bottom = if covers_name { PLATE_TOP + 2 } else { bottom };
    let rect = placing(sim)(Rect::new(BOX.max.x - width, bottom - height, width, height));
    let top = rect.min + PADDING - Point::new(0, 1);
    (rect, list.rows(Rect::new(top.x, top.y, widest + CURSOR_ROOM, ROW), MOST_CHOICE_ROWS))
}

fn draw_choices(sim: &Sim, dialogue: &Dialogue, surface: &mut Surface) {
    let ui = &sim.content.ui;
    let (rect, shown) = place_choices(sim, dialogue);
    panel(ui, rect, surface);
    // The cursor keeps away from an end where the list goes on, so its column is free there.
    let mark = |line: usize| rect.min + PADDING + Point::new(-1, line as i32 * ROW - 3);
    if shown.has_more_above() {
        LARGE.draw(surface, "▲", mark(0), ui.text_color);
    }
    if shown.has_more_below() {
        LARGE.draw(surface, "▼", mark(shown.shown - 1), ui.text_color);
    }
    for ((_, place), (choice, row, text)) in shown.iter().zip(choice_lines(dialogue).skip(shown.first)) {
        let at = place.min;
        let chosen = choice == dialogue.cursor;
        if chosen && row == 0 {
            LARGE.draw(surface, "▶", at, HIGHLIGHT);
        }
        let room = Rect::new(at.x + CURSOR_ROOM, at.y, place.size().x - CURSOR_ROOM, ROW);
        ui.font.draw_within(surface, text, text.len(), room, if chosen { HIGHLIGHT } else { ui.text_color });
    }
}
