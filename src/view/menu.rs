//! Draws any screen that is a list, such as the bag or a shop: its rows, and under them the text of the chosen one.

use super::interface::{FAINT, HIGHLIGHT, NIGHT, PADDING, PLATE_HEIGHT, RED, ROW, panel, row_color};
use super::text::Pen;
use super::{ArtOverrides, battle, party, spelling};
use crate::content::item::ICON_SIDE;
use crate::content::speech::{COLUMNS, ROWS};
use crate::content::ui::Ui;
use crate::gfx::font::LARGE;
use crate::gfx::{Surface, color};
use crate::list::Rows;
use crate::math::{Point, Rect};
use crate::sim::{Menu, Row, SCREEN, Screen, Sim};
use std::io::Write;

pub(super) const ROW_HEIGHT: i32 = ICON_SIDE as i32 + 4;
const MOST_ROWS: usize = 7;
const LIST: Rect = Rect::new(96, 68, SCREEN.x - 192, MOST_ROWS as i32 * ROW_HEIGHT + 2 * PADDING.y + 4);
const BAR_ROOM: i32 = 22;
const TOP_ROW: Rect = Rect::new(
    LIST.min.x + PADDING.x,
    LIST.min.y + PADDING.y + 2,
    LIST.max.x - LIST.min.x - 2 * PADDING.x - BAR_ROOM,
    ROW_HEIGHT,
);
const TEXT: Rect = Rect::new(4, LIST.max.y + 8, SCREEN.x - 8, SCREEN.y - LIST.max.y - 12);

/// The player's own menu is a narrow list at the left.
const TOP_COMMAND: Rect = Rect::new(8 + PADDING.x, 8 + PADDING.y + 2, 160, ROW_HEIGHT);
const MOST_COMMANDS: usize = 11;

/// A number as text, with no allocation.
struct NumberText([u8; 12], usize);

impl NumberText {
    fn of(number: i32) -> NumberText {
        let mut bytes = [0; 12];
        let mut room = &mut bytes[..];
        // Twelve bytes hold any `i32`, so this cannot fail.
        let _ = write!(room, "{number}");
        let length = 12 - room.len();
        NumberText(bytes, length)
    }

    fn text(&self) -> &str {
        std::str::from_utf8(&self.0[..self.1]).unwrap_or_default()
    }
}

fn width(ui: &Ui, parts: &[&str]) -> i32 {
    parts.iter().map(|part| ui.font.width(part)).sum()
}

fn write(ui: &Ui, surface: &mut Surface, parts: &[&str], mut at: Point, color: u16) {
    for part in parts {
        at = ui.font.draw(surface, part, at, color);
    }
}

/// A small panel on the list's top edge, at its left or its right.
fn plate(ui: &Ui, parts: &[&str], is_right: bool, color: u16, surface: &mut Surface) {
    let width = (width(ui, parts) + 2 * PADDING.x).min(SCREEN.x);
    let left = if is_right { LIST.max.x - width } else { LIST.min.x };
    let rect = Rect::new(left, LIST.min.y - PLATE_HEIGHT + 2, width, PLATE_HEIGHT);
    panel(ui, rect, surface);
    write(ui, surface, parts, rect.min + PADDING - Point::new(0, 3), color);
}

pub fn rows(menu: &Menu) -> Rows {
    match menu.screen {
        Screen::Party(_) => party::rows(menu),
        Screen::Main(_) => menu.list.rows(TOP_COMMAND, MOST_COMMANDS),
        _ => menu.list.rows(TOP_ROW, MOST_ROWS),
    }
}

pub fn draw(sim: &Sim, menu: &Menu, art: &ArtOverrides, surface: &mut Surface) {
    if sim.world.battle.is_none() {
        surface.shade(surface.bounds(), NIGHT, 120);
    }
    match &menu.screen {
        Screen::Main(_) => {
            let height = rows(menu).shown as i32 * ROW_HEIGHT + 2 * PADDING.y + 4;
            let rect = Rect::new(8, 8, TOP_COMMAND.size().x + 2 * PADDING.x + 2, height);
            draw_short_list(sim, menu, rect, rows(menu), surface);
            party::draw_summary(sim, art, rect.max.x - 2, surface);
        }
        Screen::Party(own) => party::draw_page(sim, art, menu, own, surface),
        Screen::Commands(own) if let Some(arena) = battle::on_screen(sim, art) => {
            arena.draw_commands(menu, own, surface)
        }
        Screen::Spelling(own) => spelling::draw(sim, menu, own, surface),
        _ => draw_list(Pen { sim, preferences: &art.preferences }, menu, surface),
    }
}

/// A panel with a screen's rows in it, and an arrow where they go on.
pub(super) fn draw_short_list(sim: &Sim, menu: &Menu, rect: Rect, rows: Rows, surface: &mut Surface) {
    let ui = &sim.content.ui;
    let screen = menu.screen.as_list();
    panel(ui, rect, surface);
    let has_icons = rows.iter().any(|(index, _)| screen.row(sim, index).icon.is_some());
    for (index, place) in rows.iter() {
        draw_row(ui, &screen.row(sim, index), place, index == menu.list.cursor, has_icons, surface);
    }
    if rows.has_more_above() {
        LARGE.draw(surface, "▲", rect.min + Point::new(PADDING.x, 8), HIGHLIGHT);
    }
    if rows.has_more_below() {
        LARGE.draw(surface, "▼", Point::new(rect.min.x + PADDING.x, rect.max.y - 36), HIGHLIGHT);
    }
}

fn draw_list(pen: Pen, menu: &Menu, surface: &mut Surface) {
    let sim = pen.sim;
    let ui = &sim.content.ui;
    let words = &sim.content.words;
    let screen = menu.screen.as_list();
    plate(ui, &[words.of(screen.title())], false, HIGHLIGHT, surface);
    if let Some((name, amount)) = screen.balance(sim) {
        plate(ui, &[name, " ", NumberText::of(amount).text()], true, ui.text_color, surface);
    }
    panel(ui, LIST, surface);
    if menu.list.len == 0 {
        let text = [words.of("Nothing here")];
        let middle = Point::new((SCREEN.x - width(ui, &text)) / 2, (LIST.min.y + LIST.max.y - ROW) / 2);
        return write(ui, surface, &text, middle, FAINT);
    }
    let has_icons = (0..menu.list.len).any(|index| screen.row(sim, index).icon.is_some());
    let rows = rows(menu);
    for (index, rect) in rows.iter() {
        draw_row(ui, &screen.row(sim, index), rect, index == menu.list.cursor, has_icons, surface);
    }
    if rows.shown < menu.list.len {
        draw_scroll_bar(ui, rows, menu.list.len, surface);
    }
    draw_text(pen, &screen.row(sim, menu.list.cursor), TEXT.min.y, surface);
}

fn draw_row(ui: &Ui, row: &Row, rect: Rect, is_chosen: bool, has_icons: bool, surface: &mut Surface) {
    const CURSOR_ROOM: i32 = 22;
    let corner = rect.min;
    let right = rect.max.x;
    let height = rect.size().y;
    let mut at = corner + Point::new(CURSOR_ROOM, (height - ROW) / 2);
    let color = row_color(ui, row.is_disabled, is_chosen);
    if is_chosen {
        surface.shade(Rect::new(corner.x - 4, corner.y, right - corner.x + 10, height), color::WHITE, 28);
        LARGE.draw(surface, "▶", Point::new(corner.x + 2, at.y), HIGHLIGHT);
    }
    if let Some(icon) = row.icon {
        let spare = Point::new(ROW_HEIGHT - icon.width() as i32, height - icon.height() as i32);
        surface.blit(icon, at.x + spare.x / 2, corner.y + spare.y / 2);
    }
    if has_icons {
        at.x += ROW_HEIGHT + 6;
    }
    let mut left = right;
    if let Some((sign, number)) = row.number {
        let number = NumberText::of(number);
        let text = [sign, number.text()];
        left -= width(ui, &text);
        write(ui, surface, &text, Point::new(left, at.y), if row.is_too_expensive { RED } else { color });
    }
    write_cut_short(ui, surface, row.title, at, left - 12 - at.x, color);
}

/// A name that is too long for its room ends in dots. `draw_within` would squeeze it instead.
pub(super) fn write_cut_short(ui: &Ui, surface: &mut Surface, text: &str, at: Point, room: i32, color: u16) {
    if width(ui, &[text]) <= room {
        return write(ui, surface, &[text], at, color);
    }
    let starts = text.char_indices().map(|(end, _)| &text[..end]);
    let fitting = starts.take_while(|start| width(ui, &[start, "..."]) <= room).last();
    write(ui, surface, &[fitting.unwrap_or_default(), "..."], at, color);
}

fn draw_scroll_bar(ui: &Ui, rows: Rows, count: usize, surface: &mut Surface) {
    let first = rows.first;
    let left = LIST.max.x - PADDING.x - 9;
    let top = LIST.min.y + PADDING.y + ROW - 4;
    let bottom = LIST.max.y - PADDING.y - ROW + 4;
    let place = |row: usize| top + ((bottom - top - 4) as usize * row / count) as i32;
    surface.shade(Rect::new(left + 3, top, 4, bottom - top), NIGHT, 160);
    surface.fill(Rect::new(left + 3, place(first), 4, place(first + MOST_ROWS) - place(first) + 4), FAINT);
    if rows.has_more_above() {
        LARGE.draw(surface, "▲", Point::new(left, top - ROW), ui.text_color);
    }
    if rows.has_more_below() {
        LARGE.draw(surface, "▼", Point::new(left, bottom - 4), ui.text_color);
    }
}

/// The panel of the chosen row's text, from `top` to the bottom of the screen.
pub(super) fn draw_text(pen: Pen, row: &Row, top: i32, surface: &mut Surface) {
    /// The title keeps at least this much of its row.
    const TITLE_ROOM: i32 = 96;
    let sim = pen.sim;
    let ui = &sim.content.ui;
    let words = &sim.content.words;
    let rect = Rect { min: Point::new(TEXT.min.x, top), ..TEXT };
    panel(ui, rect, surface);
    let corner = rect.min + PADDING - Point::new(0, 4);
    let mut at = Point::new(TEXT.max.x - PADDING.x, corner.y);
    if let Some(held) = row.held {
        let (before, after) = words.around("You have {}");
        let count = NumberText::of(held);
        let held = [before, count.text(), after];
        let refusal = if row.is_too_expensive { words.of("Not enough") } else { "" };
        // If long words leave room for only one of the two notes, the refusal matters more.
        let leftmost = corner.x + TITLE_ROOM;
        if at.x - width(ui, &held) - width(ui, &[refusal]) - 24 >= leftmost {
            at.x -= width(ui, &held);
            write(ui, surface, &held, at, FAINT);
            at.x -= if row.is_too_expensive { 24 } else { 0 };
        }
        let room = Rect { min: Point::new(leftmost.max(at.x - width(ui, &[refusal])), at.y), max: at };
        ui.font.draw_within(surface, refusal, room, RED);
        at = room.min;
    }
    write_cut_short(ui, surface, row.title, corner, at.x - corner.x - 12, HIGHLIGHT);
    pen.with_filled(
        row.text,
        |_| (),
        |text| {
            for (line, range) in (1..).zip(text.rows(COLUMNS).take(ROWS)) {
                let room = Rect::new(corner.x, corner.y + line * ROW, TEXT.size().x - 2 * PADDING.x, ROW);
                pen.draw(surface, text, range, room, ui.text_color);
            }
        },
    );
}
