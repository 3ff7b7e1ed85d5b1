//! Draws a panel, which scrolls, and the credits, which roll.

use super::interface::{self, HIGHLIGHT, NIGHT, PADDING, PLATE_HEIGHT, ROW, TEXT_WIDTH};
use super::text::Pen;
use crate::content::speech::{CREDITS_ON_SCREEN, PANEL_ROWS, TICKS_PER_CREDIT};
use crate::content::text::Tag;
use crate::gfx::Surface;
use crate::gfx::font::LARGE;
use crate::math::{Point, Rect};
use crate::sim::{Dialogue, SCREEN};

/// These rows are high enough for an icon.
const PITCH: i32 = SCREEN.y / CREDITS_ON_SCREEN as i32;
const NARROWEST: i32 = 280;

pub fn draw_panel(pen: Pen, dialogue: &Dialogue, surface: &mut Surface) {
    let ui = &pen.sim.content.ui;
    let speech = &dialogue.speech;
    let title_width = speech.speaker.as_ref().map_or(0, |title| ui.font.width(title).min(TEXT_WIDTH));
    let scrolls = speech.pages() > 1;
    let widest = speech.rows(0).map(|(text, row)| pen.width(text, row)).fold(title_width, i32::max);
    let width = if scrolls { TEXT_WIDTH } else { (widest + 2 * PADDING.x).clamp(NARROWEST, TEXT_WIDTH) };
    let height = speech.count_rows().clamp(1, PANEL_ROWS) as i32 * PITCH + 2 * PADDING.y + 8;
    let plate = if speech.speaker.is_some() { PLATE_HEIGHT - 2 } else { 0 };
    let rect = Rect::new(
        (SCREEN.x - width) / 2 - PADDING.x,
        (SCREEN.y - height + plate) / 2,
        width + 2 * PADDING.x,
        height,
    );
    surface.shade(surface.bounds(), NIGHT, 120);
    if let Some(title) = &speech.speaker {
        let own = Rect::new(rect.min.x, rect.min.y - plate, title_width + 2 * PADDING.x, PLATE_HEIGHT);
        interface::plate(ui, own, title, HIGHLIGHT, surface);
    }
    interface::panel(ui, rect, surface);
    for (line, (text, row)) in (0..).zip(speech.rows(dialogue.page)) {
        let room = Rect::new(0, 6 + line * PITCH, width, ROW).shifted(rect.min + PADDING);
        pen.draw(surface, text, row, room, ui.text_color);
    }
    let bob = interface::bob(pen.sim);
    if dialogue.page > 0 {
        LARGE.draw(surface, "▲", Point::new(rect.max.x - 30, rect.min.y + 8 - bob), HIGHLIGHT);
    }
    if !dialogue.on_last_page() {
        LARGE.draw(surface, "▼", rect.max - Point::new(30, 34 - bob), HIGHLIGHT);
    }
}

pub fn draw_credits(pen: Pen, dialogue: &Dialogue, surface: &mut Surface) {
    const DARKEST: u32 = 200;
    let ui = &pen.sim.content.ui;
    let speech = &dialogue.speech;
    let from_an_end = dialogue.age.min(speech.rolling_ticks() - dialogue.age);
    surface.shade(surface.bounds(), NIGHT, (8 * from_an_end).min(DARKEST) as u16);
    let mut top = SCREEN.y - (dialogue.age * PITCH as u32 / TICKS_PER_CREDIT) as i32;
    let centred =
        |width: i32, top| Rect::new((SCREEN.x - width.min(TEXT_WIDTH)) / 2, top, width.min(TEXT_WIDTH), ROW);
    if let Some(title) = &speech.speaker {
        ui.font.draw_within(surface, title, centred(ui.font.width(title), top), HIGHLIGHT);
        top += 2 * PITCH;
    }
    let rows = speech.rows(0).zip((top..).step_by(PITCH as usize));
    for ((text, row), top) in rows.filter(|(_, top)| (-PITCH..SCREEN.y).contains(top)) {
        // Columns line up only from a common edge.
        let has_columns = text.tags.iter().any(|(_, tag)| matches!(tag, Tag::Tab(_)));
        let width = if has_columns { TEXT_WIDTH } else { pen.width(text, row.clone()) };
        pen.draw(surface, text, row, centred(width, top), ui.text_color);
    }
}
