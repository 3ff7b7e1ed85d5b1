//! Draws the lines of the HUD, each in its corner.

use super::interface::{ROW, with_opacity};
use super::text::Pen;
use crate::content::hud::HudLine;
use crate::content::item::ICON_SIDE;
use crate::content::speech::COLUMNS;
use crate::content::text::{Tag, Text};
use crate::gfx::{Surface, color};
use crate::limits;
use crate::math::{Point, Rect};
use crate::sim::SCREEN;
use std::ops::Range;

pub const MARGIN: i32 = 8;
pub const STRIP_COLOR: u16 = color::hex(0x181425);
const SIDE: i32 = 7;

/// Each line goes as near to its edge as the hearts and the earlier lines let it. `hearts_end` is their bottom right corner.
pub fn draw(pen: Pen, hearts_end: Point, surface: &mut Surface) {
    // For each column of pixels, how much is taken from the top, and how much from the bottom.
    let mut taken = [[MARGIN; SCREEN.x as usize]; 2];
    taken[0][..hearts_end.x.min(SCREEN.x) as usize].fill(hearts_end.y + 2);
    let mut rows = 0..limits::HUD_LINES.most;
    for (index, line) in pen.sim.content.ui.hud.lines.iter().enumerate() {
        let age = pen.sim.world.effects.hud_ages.get(index).map_or(0, |(_, age)| *age);
        let weight = line.fades.map_or(color::OPAQUE, |ticks| opacity(age, ticks));
        if weight == 0 || !pen.sim.wants_hud_line(line) {
            continue;
        }
        let show = |text: &Text| {
            let has_icon = text.tags.iter().any(|(_, tag)| matches!(tag, Tag::Icon(_)));
            let height = if has_icon { ICON_SIDE as i32 + 4 } else { ROW + 2 };
            // A line that comes out empty has no rows.
            let count = text.rows(COLUMNS).zip(&mut rows).count();
            let whole = count as i32 * height;
            let strips = text.rows(COLUMNS).take(count).map(|row| strip_of(pen, line, text, row));
            let Some(widest) = strips.max_by_key(|strip| strip.len()) else { return };
            let columns =
                &mut taken[usize::from(line.corner.is_bottom)][widest.start as usize..widest.end as usize];
            let inset = columns.iter().copied().max().unwrap_or(MARGIN);
            columns.fill(inset + whole);
            let top = if line.corner.is_bottom { SCREEN.y - inset - whole } else { inset };
            for (row, y) in text.rows(COLUMNS).take(count).zip((top..).step_by(height as usize)) {
                let draw = |surface: &mut Surface| draw_row(pen, line, text, row, y..y + height, surface);
                with_opacity(surface, y - 4..y + height + 4, weight, draw);
            }
        };
        pen.with_filled(&line.text, |filled| rename_keys(&pen.preferences.keys, filled), show);
    }
}

fn opacity(age: u32, ticks: u32) -> u16 {
    const FADE_TICKS: u32 = 10;
    (u32::from(color::OPAQUE) * age.min(ticks.saturating_sub(age)).min(FADE_TICKS) / FADE_TICKS) as u16
}

/// Puts the player's own keys in place of the usual ones that a line names in plain words.
fn rename_keys(keys: &[(String, String)], line: &mut String) {
    if keys.is_empty() {
        return;
    }
    let is_between_words = |letter: char| !letter.is_alphanumeric() && !['\'', '-'].contains(&letter);
    let written = std::mem::take(line);
    for piece in written.split_inclusive(is_between_words) {
        let word = piece.trim_end_matches(is_between_words);
        line.push_str(keys.iter().find(|(usual, _)| usual == word).map_or(word, |(_, own)| own));
        line.push_str(&piece[word.len()..]);
    }
}

/// The columns of pixels that the strip behind a row takes.
fn strip_of(pen: Pen, line: &HudLine, text: &Text, row: Range<usize>) -> Range<i32> {
    let width = pen.width(text, row).clamp(0, SCREEN.x - 4 * MARGIN) + 2 * SIDE;
    let left = MARGIN + (SCREEN.x - 2 * MARGIN - width) * line.corner.across as i32 / 2;
    left..left + width
}

fn draw_row(pen: Pen, line: &HudLine, text: &Text, row: Range<usize>, ys: Range<i32>, surface: &mut Surface) {
    let Range { start: left, end: right } = strip_of(pen, line, text, row.clone());
    let width = right - left - 2 * SIDE;
    let height = ys.end - ys.start;
    if width > 0 && !line.has_no_strip {
        surface.shade(Rect::new(left, ys.start, right - left, height), STRIP_COLOR, 168);
    }
    let room = Rect::new(left + SIDE, ys.start + (height - ROW - 2) / 2, width, ROW);
    pen.draw(surface, text, row, room, pen.sim.content.ui.text_color);
}
