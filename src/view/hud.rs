//! Draws the lines of the HUD, each in its corner.

use super::interface::{ROW, faintly};
use super::text::Pen;
use crate::content::hud::HudLine;
use crate::content::item::ICON_SIDE;
use crate::content::speech::COLUMNS;
use crate::content::text::{Tag, Text};
use crate::gfx::{Surface, color};
use crate::limits;
use crate::math::Rect;
use crate::sim::SCREEN;
use std::ops::Range;

pub const MARGIN: i32 = 8;
pub const NIGHT: u16 = color::hex(0x181425);
const SIDE: i32 = 7;

/// The lines at the top left begin at `below_hearts`. Those at the bottom stack upward.
pub fn draw(pen: Pen, below_hearts: i32, surface: &mut Surface) {
    let mut used = [[below_hearts, MARGIN, MARGIN], [MARGIN; 3]];
    let mut rows = 0..limits::HUD_LINES.most;
    for (index, line) in pen.sim.content.ui.hud.lines.iter().enumerate() {
        let age = pen.sim.world.effects.hud_ages.get(index).map_or(0, |(_, age)| *age);
        let weight = line.fades.map_or(color::OPAQUE, |ticks| opacity(age, ticks));
        if weight == 0 || !pen.sim.wants_hud_line(line) {
            continue;
        }
        let used = &mut used[usize::from(line.corner.is_bottom)][line.corner.across];
        let show = |text: &Text| {
            let has_icon = text.tags.iter().any(|(_, tag)| matches!(tag, Tag::Icon(_)));
            let height = if has_icon { ICON_SIDE as i32 + 4 } else { ROW + 2 };
            // A line that comes out empty has no rows.
            let count = text.rows(COLUMNS).zip(&mut rows).count();
            let whole = count as i32 * height;
            let top = if line.corner.is_bottom { SCREEN.y - *used - whole } else { *used };
            *used += whole;
            for (row, y) in text.rows(COLUMNS).take(count).zip((top..).step_by(height as usize)) {
                let draw = |surface: &mut Surface| draw_row(pen, line, text, row, y..y + height, surface);
                faintly(surface, y - 4..y + height + 4, weight, draw);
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

fn draw_row(pen: Pen, line: &HudLine, text: &Text, row: Range<usize>, ys: Range<i32>, surface: &mut Surface) {
    let width = pen.width(text, row.clone()).min(SCREEN.x - 4 * MARGIN);
    let height = ys.end - ys.start;
    let left = MARGIN + (SCREEN.x - 2 * (MARGIN + SIDE) - width) * line.corner.across as i32 / 2;
    if width > 0 && !line.has_no_strip {
        surface.shade(Rect::new(left, ys.start, width + 2 * SIDE, height), NIGHT, 168);
    }
    let room = Rect::new(left + SIDE, ys.start + (height - ROW - 2) / 2, width, ROW);
    pen.draw(surface, text, row, room, pen.sim.content.ui.text_color);
}
