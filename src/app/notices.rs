//! Messages in the corner of the window. Each is also printed.

use crate::content::ui::Ui;
use crate::content::{speech, text};
use crate::error::Error;
use crate::gfx::font::{CELL, SMALL};
use crate::gfx::{Surface, color};
use crate::math::{Point, Rect};
use crate::sim::{SCREEN, TICKS_PER_SECOND};
use crate::view::interface::ROW;

const PLAIN: u16 = color::hex(0x181425);
const ALARM: u16 = color::hex(0x8c2a3e);
const MOST_SHOWN: usize = 3;
const MOST_ROWS: usize = 6;
const SMALL_COLUMNS: usize = 100;

#[derive(Default)]
pub struct Notices {
    /// The text, its colour, and the ticks that it has left.
    timed: Vec<(String, u16, u32)>,
    /// Why the files cannot be reloaded. It stays until they can.
    pub reload_error: Option<String>,
}

impl Notices {
    pub fn say(&mut self, text: impl Into<String>) {
        self.add(text.into(), PLAIN, 3);
    }

    pub fn show_error(&mut self, error: &Error) {
        self.warn(error.to_string());
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.add(text.into(), ALARM, 8);
    }

    fn add(&mut self, text: String, color: u16, seconds: u32) {
        if self.timed.iter().all(|(shown, ..)| *shown != text) {
            crate::error::tell(&text);
            self.timed.push((text, color, seconds * TICKS_PER_SECOND));
            self.timed.drain(..self.timed.len().saturating_sub(MOST_SHOWN));
        }
    }

    #[cfg(feature = "cli")]
    pub fn clear(&mut self) {
        self.timed.clear();
    }

    pub fn age(&mut self) {
        for (.., left) in &mut self.timed {
            *left -= 1;
        }
        self.timed.retain(|(.., left)| *left > 0);
    }

    #[cfg(any(test, feature = "page"))]
    pub fn texts(&self) -> impl Iterator<Item = (&str, u16)> {
        self.reload_error
            .iter()
            .map(|text| (text.as_str(), ALARM))
            .chain(self.timed.iter().map(|(text, color, _)| (text.as_str(), *color)))
    }

    /// Draws them under the hints in the corner.
    pub fn draw(&self, ui: &Ui, surface: &mut Surface) {
        self.draw_from(ROW + 4, ui, surface);
    }

    /// An author's error is small, since it is long and stays.
    pub fn draw_from(&self, mut top: i32, ui: &Ui, surface: &mut Surface) {
        if let Some(text) = &self.reload_error {
            top = draw_box(surface, text, top, ALARM) + 4;
        }
        for (text, color, _) in self.timed.iter().rev() {
            top = draw_large_box(ui, surface, text, top, *color) + 4;
        }
    }
}

fn rows_of(text: &str, columns: usize) -> impl Iterator<Item = &str> {
    text.lines().flat_map(move |line| text::wrap(line, columns).map(|row| &line[row])).take(MOST_ROWS)
}

/// As [`draw_box`], but as large as dialogue and in the game's font.
fn draw_large_box(ui: &Ui, surface: &mut Surface, text: &str, top: i32, color: u16) -> i32 {
    let rows = || rows_of(text, speech::COLUMNS);
    let width = rows().map(|row| ui.font.width(row)).max().unwrap_or(0).min(SCREEN.x - 36);
    let rect = Rect::new(SCREEN.x - 28 - width, top, width + 20, rows().count() as i32 * ROW + 10);
    surface.shade(rect, color, 224);
    for (index, row) in (0..).zip(rows()) {
        let room = Rect::new(rect.min.x + 10, top + 4 + index * ROW, width, ROW);
        ui.font.draw_within(surface, row, room, color::WHITE);
    }
    rect.max.y
}

/// Draws small text against the right edge, and returns where its box ends.
pub fn draw_box(surface: &mut Surface, text: &str, top: i32, color: u16) -> i32 {
    let rows = || rows_of(text, SMALL_COLUMNS);
    let width = rows().map(|row| SMALL.width(row)).max().unwrap_or(0) + 12;
    let rect = Rect::new(SCREEN.x - 8 - width, top, width, rows().count() as i32 * CELL.y + 8);
    surface.shade(rect, color, 224);
    for (index, row) in (0..).zip(rows()) {
        SMALL.draw(surface, row, rect.min + Point::new(6, 3 + index * CELL.y), color::WHITE);
    }
    rect.max.y
}
