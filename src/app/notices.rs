//! Messages in the corner of the window. Each is also printed.

use crate::content::text;
use crate::error::Error;
use crate::gfx::font::{CELL, SMALL};
use crate::gfx::{Surface, color};
use crate::math::{Point, Rect};
use crate::sim::{SCREEN, TICKS_PER_SECOND};

const PLAIN: u16 = color::hex(0x181425);
const ALARM: u16 = color::hex(0x8c2a3e);
const MOST_SHOWN: usize = 3;
const MOST_ROWS: usize = 6;
const COLUMNS: usize = 100;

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
        self.add(error.to_string(), ALARM, 8);
    }

    fn add(&mut self, text: String, color: u16, seconds: u32) {
        if self.timed.iter().all(|(shown, ..)| *shown != text) {
            crate::error::tell(&text);
            self.timed.push((text, color, seconds * TICKS_PER_SECOND));
            self.timed.drain(..self.timed.len().saturating_sub(MOST_SHOWN));
        }
    }

    #[cfg(feature = "cli")]
    pub fn forget(&mut self) {
        self.timed.clear();
    }

    pub fn age(&mut self) {
        for (.., left) in &mut self.timed {
            *left -= 1;
        }
        self.timed.retain(|(.., left)| *left > 0);
    }

    pub fn texts(&self) -> impl Iterator<Item = (&str, u16)> {
        self.reload_error
            .iter()
            .map(|text| (text.as_str(), ALARM))
            .chain(self.timed.iter().map(|(text, color, _)| (text.as_str(), *color)))
    }

    pub fn draw(&self, surface: &mut Surface) {
        let mut top = 8;
        for (text, color) in self.texts() {
            top = draw_box(surface, text, top, color) + 4;
        }
    }
}

/// Draws text against the right edge, and returns where its box ends.
pub fn draw_box(surface: &mut Surface, text: &str, top: i32, color: u16) -> i32 {
    let rows =
        || text.lines().flat_map(|line| text::wrap(line, COLUMNS).map(|row| &line[row])).take(MOST_ROWS);
    let width = rows().map(|row| SMALL.width(row)).max().unwrap_or(0) + 12;
    let rect = Rect::new(SCREEN.x - 8 - width, top, width, rows().count() as i32 * CELL.y + 8);
    surface.shade(rect, color, 224);
    for (index, row) in (0..).zip(rows()) {
        SMALL.draw(surface, row, rect.min + Point::new(6, 3 + index * CELL.y), color::WHITE);
    }
    rect.max.y
}
