//! The bag and shops: a list that scrolls, and under it what the chosen item is.

use super::interface::{HIGHLIGHT, PADDING, PLATE_HEIGHT, ROW, panel};
use crate::content::item::ICON_SIDE;
use crate::content::speech::{self, COLUMNS, ROWS};
use crate::content::ui::Ui;
use crate::gfx::font::LARGE;
use crate::gfx::{Surface, color};
use crate::math::{Point, Rect};
use crate::sim::{Menu, SCREEN, Sim};
use std::io::Write;

const NIGHT: u16 = color::hex(0x100c20);
const FAINT: u16 = color::hex(0xa0a0b4);
const TOO_DEAR: u16 = color::hex(0xf07c6c);
const SLOT: i32 = ICON_SIDE as i32 + 4;
const MOST_ROWS: usize = 7;
const LIST: Rect = Rect::new(96, 68, SCREEN.x - 192, MOST_ROWS as i32 * SLOT + 2 * PADDING.y + 4);
const TEXT: Rect = Rect::new(4, LIST.max.y + 8, SCREEN.x - 8, SCREEN.y - LIST.max.y - 12);

/// A number as text, with no allocation.
struct Digits([u8; 12], usize);

impl Digits {
    fn of(number: i32) -> Digits {
        let mut bytes = [0; 12];
        let mut room = &mut bytes[..];
        // Any number fits.
        let _ = write!(room, "{number}");
        let length = 12 - room.len();
        Digits(bytes, length)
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

pub fn draw(sim: &Sim, menu: &Menu, surface: &mut Surface) {
    let ui = &sim.content.ui;
    let words = &sim.content.words;
    surface.shade(surface.bounds(), NIGHT, 120);
    plate(ui, &[words.of(if menu.purse.is_some() { "Shop" } else { "Bag" })], false, HIGHLIGHT, surface);
    if let Some(purse) = menu.purse {
        plate(
            ui,
            &[purse_name(sim, purse), " ", Digits::of(sim.amount(purse)).text()],
            true,
            ui.text_color,
            surface,
        );
    }
    panel(ui, LIST, surface);
    let Some(&chosen) = menu.items.get(menu.cursor) else {
        let text = [words.of("Nothing here")];
        let middle = Point::new((SCREEN.x - width(ui, &text)) / 2, (LIST.min.y + LIST.max.y - ROW) / 2);
        return write(ui, surface, &text, middle, FAINT);
    };
    let shown = menu.items.len().min(MOST_ROWS);
    let first = menu.cursor.saturating_sub(MOST_ROWS / 2).min(menu.items.len() - shown);
    for row in 0..shown {
        let corner = LIST.min + PADDING + Point::new(0, 2 + row as i32 * SLOT);
        draw_row(sim, menu, first + row, corner, surface);
    }
    if shown < menu.items.len() {
        draw_scroll_bar(ui, first, menu.items.len(), surface);
    }
    draw_text(sim, menu, chosen, surface);
}

/// Money that is an item goes by that item's name.
fn purse_name(sim: &Sim, purse: u32) -> &str {
    let mut variables = sim.content.story.iter().flat_map(|story| story.program.variables());
    let name = variables.find(|(_, index)| **index == purse).map_or("", |(name, _)| name);
    sim.content.items.iter().find(|item| item.variable == name).map_or(name, |item| &item.title)
}

fn is_too_dear(sim: &Sim, menu: &Menu, item: usize) -> bool {
    menu.purse.is_some_and(|purse| sim.content.items[item].price > Some(sim.amount(purse)))
}

fn draw_row(sim: &Sim, menu: &Menu, row: usize, corner: Point, surface: &mut Surface) {
    const CURSOR_ROOM: i32 = 22;
    const BAR_ROOM: i32 = 22;
    let ui = &sim.content.ui;
    let index = menu.items[row];
    let item = &sim.content.items[index];
    let right = LIST.max.x - PADDING.x - BAR_ROOM;
    let mut at = corner + Point::new(CURSOR_ROOM, (SLOT - ROW) / 2);
    let mut color = ui.text_color;
    if row == menu.cursor {
        color = HIGHLIGHT;
        surface.shade(Rect::new(corner.x - 4, corner.y, right - corner.x + 10, SLOT), color::WHITE, 28);
        LARGE.draw(surface, "▶", Point::new(corner.x + 2, at.y), color);
    }
    if let Some(icon) = &item.icon {
        let spare = Point::new(SLOT - icon.width() as i32, SLOT - icon.height() as i32);
        surface.blit(icon, at.x + spare.x / 2, corner.y + spare.y / 2);
    }
    if menu.items.iter().any(|&own| sim.content.items[own].icon.is_some()) {
        at.x += SLOT + 6;
    }
    let number = Digits::of(if menu.purse.is_some() { item.price.unwrap_or(0) } else { sim.count(index) });
    let figure = [if menu.purse.is_some() { "" } else { "×" }, number.text()];
    let left = right - width(ui, &figure);
    write(
        ui,
        surface,
        &figure,
        Point::new(left, at.y),
        if is_too_dear(sim, menu, index) { TOO_DEAR } else { color },
    );
    write_cut_short(ui, surface, &item.title, at, left - 12 - at.x, color);
}

/// A name that is too long for its room ends in dots. `draw_within` would squeeze it instead.
fn write_cut_short(ui: &Ui, surface: &mut Surface, text: &str, at: Point, room: i32, color: u16) {
    if width(ui, &[text]) <= room {
        return write(ui, surface, &[text], at, color);
    }
    let starts = text.char_indices().map(|(end, _)| &text[..end]);
    let fitting = starts.take_while(|start| width(ui, &[start, "..."]) <= room).last();
    write(ui, surface, &[fitting.unwrap_or_default(), "..."], at, color);
}

fn draw_scroll_bar(ui: &Ui, first: usize, count: usize, surface: &mut Surface) {
    let left = LIST.max.x - PADDING.x - 9;
    let top = LIST.min.y + PADDING.y + ROW - 4;
    let bottom = LIST.max.y - PADDING.y - ROW + 4;
    let place = |row: usize| top + ((bottom - top - 4) as usize * row / count) as i32;
    surface.shade(Rect::new(left + 3, top, 4, bottom - top), NIGHT, 160);
    surface.fill(Rect::new(left + 3, place(first), 4, place(first + MOST_ROWS) - place(first) + 4), FAINT);
    if first > 0 {
        LARGE.draw(surface, "▲", Point::new(left, top - ROW), ui.text_color);
    }
    if first + MOST_ROWS < count {
        LARGE.draw(surface, "▼", Point::new(left, bottom - 4), ui.text_color);
    }
}

fn draw_text(sim: &Sim, menu: &Menu, index: usize, surface: &mut Surface) {
    let ui = &sim.content.ui;
    let words = &sim.content.words;
    let item = &sim.content.items[index];
    panel(ui, TEXT, surface);
    let corner = TEXT.min + PADDING - Point::new(0, 4);
    let mut at = Point::new(TEXT.max.x - PADDING.x, corner.y);
    if menu.purse.is_some() {
        let (before, after) = words.around("You have {}");
        let count = Digits::of(sim.count(index));
        let held = [before, count.text(), after];
        at.x -= width(ui, &held);
        write(ui, surface, &held, at, FAINT);
        if is_too_dear(sim, menu, index) {
            let refusal = [words.of("Not enough")];
            at.x -= width(ui, &refusal) + 24;
            write(ui, surface, &refusal, at, TOO_DEAR);
        }
    }
    write_cut_short(ui, surface, &item.title, corner, at.x - corner.x - 12, HIGHLIGHT);
    for (row, range) in (1..).zip(speech::wrap(&item.text, COLUMNS).take(ROWS)) {
        let room = Rect::new(corner.x, corner.y + row * ROW, TEXT.size().x - 2 * PADDING.x, ROW);
        ui.font.draw_within(surface, &item.text[range.clone()], range.len(), room, ui.text_color);
    }
}
