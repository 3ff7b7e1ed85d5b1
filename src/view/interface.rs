//! Hearts, the HUD and the dialogue box.

use crate::content::speech::{self, COLUMNS, ROWS};
use crate::content::ui::{Ui, hud_parts};
use crate::gfx::font::{CELL, LARGE};
use crate::gfx::{Surface, color};
use crate::math::{Point, Rect};
use crate::sim::{Dialogue, HERO, SCREEN, Sim};
use std::fmt::Write;

pub const HIGHLIGHT: u16 = color::hex(0xfcdc64);
/// Between a panel's edge and its text.
pub const PADDING: Point = Point::new(16, 12);
pub const ROW: i32 = 2 * CELL.y + 2;
const MARGIN: i32 = 8;
/// The top of the plate that holds the speaker's name.
const PLATE_TOP: i32 = BOX.min.y - PLATE_HEIGHT + 2;
const PLATE_HEIGHT: i32 = ROW + 2 * PADDING.y - 4;
const CURSOR_ROOM: i32 = 18;
const MOST_CHOICE_ROWS: usize = 9;

/// The box, which has room for a row of the widest letters.
const BOX: Rect = {
    let size = Point::new(COLUMNS as i32 * 2 * CELL.x + 2 * PADDING.x, ROWS as i32 * ROW + 2 * PADDING.y + 4);
    Rect::new((SCREEN.x - size.x) / 2, SCREEN.y - size.y - 4, size.x, size.y)
};

pub fn panel(ui: &Ui, rect: Rect, surface: &mut Surface) {
    surface.blit(&ui.panel.sprite(rect.size()), rect.min.x, rect.min.y);
}

/// Writes formatted text straight onto a surface.
struct Pen<'a> {
    surface: &'a mut Surface,
    at: Point,
    color: u16,
}

impl Write for Pen<'_> {
    fn write_str(&mut self, text: &str) -> std::fmt::Result {
        self.at = LARGE.draw(self.surface, text, self.at, self.color);
        Ok(())
    }
}

pub fn draw_status(sim: &Sim, surface: &mut Surface) {
    const HEARTS_ACROSS: i32 = 10;
    const MOST_HEARTS: i32 = 30;
    let (ui, world) = (&sim.content.ui, &sim.world);
    let mut below = MARGIN;
    if let (Some(health), Some(full)) = (world.hero().health, world.here.traits(HERO).full_health()) {
        let step = Point::new(ui.hearts[0].width() as i32 + 2, ui.hearts[0].height() as i32 + 2);
        // A heart is two points.
        for heart in 0..i32::from(full.div_ceil(2)).min(MOST_HEARTS) {
            let at =
                Point::new(MARGIN + heart % HEARTS_ACROSS * step.x, MARGIN + heart / HEARTS_ACROSS * step.y);
            surface.blit(&ui.hearts[2 - (i32::from(health) - 2 * heart).clamp(0, 2) as usize], at.x, at.y);
            below = at.y + step.y;
        }
    }
    let variable = |name: Option<&str>| {
        let story = sim.content.story.as_ref()?;
        Some(world.memory.value(story.variable(name?).ok()?).shown(&story.program))
    };
    let width = |(text, name)| LARGE.width(text) + variable(name).map_or(0, value_width);
    let width: i32 = hud_parts(&ui.hud).map(width).sum();
    if width > 0 {
        surface.shade(Rect::new(MARGIN, below + 2, width + 14, ROW + 2), color::hex(0x181425), 168);
        let mut pen = Pen { surface, at: Point::new(MARGIN + 7, below + 2), color: ui.text_color };
        for (text, name) in hud_parts(&ui.hud) {
            // Drawing cannot fail.
            let _ = pen
                .write_str(text)
                .and_then(|()| variable(name).map_or(Ok(()), |value| write!(pen, "{value}")));
        }
    }
}

fn value_width(value: impl std::fmt::Display) -> i32 {
    struct Ruler(i32);
    impl Write for Ruler {
        fn write_str(&mut self, text: &str) -> std::fmt::Result {
            self.0 += LARGE.width(text);
            Ok(())
        }
    }
    let mut ruler = Ruler(0);
    write!(ruler, "{value}").map_or(0, |()| ruler.0)
}

/// The box goes to the top of the screen when it would hide the hero, whose feet are at `hero_y`.
pub fn draw_dialogue(ui: &Ui, dialogue: &Dialogue, hero_y: i32, tick: u64, surface: &mut Surface) {
    let speech = &dialogue.speech;
    let on_top = (BOX.min.y..=SCREEN.y).contains(&hero_y);
    let placed = |rect: Rect| {
        if on_top { rect.shifted(Point::new(0, SCREEN.y - rect.max.y - rect.min.y)) } else { rect }
    };
    let own = placed(BOX);
    if let Some(speaker) = &speech.speaker {
        let plate =
            placed(Rect::new(BOX.min.x, PLATE_TOP, LARGE.width(speaker) + 2 * PADDING.x, PLATE_HEIGHT));
        panel(ui, plate, surface);
        LARGE.draw(surface, speaker, plate.min + PADDING - Point::new(0, 3), HIGHLIGHT);
    }
    if !speech.text.is_empty() {
        panel(ui, own, surface);
    }
    let mut left = dialogue.typed;
    for (row, text) in (0..).zip(speech.rows(dialogue.page)) {
        let end = text.char_indices().nth(left).map_or(text.len(), |(end, _)| end);
        LARGE.draw(surface, &text[..end], own.min + PADDING + Point::new(0, row * ROW), ui.text_color);
        left = left.saturating_sub(text.chars().count());
    }
    if !dialogue.choices().is_empty() {
        draw_choices(
            ui,
            dialogue,
            if speech.text.is_empty() { BOX.max.y } else { BOX.min.y + 2 },
            placed,
            surface,
        );
    } else if dialogue.is_typed() {
        let bob = if (tick / 8).is_multiple_of(2) { 0 } else { 2 };
        LARGE.draw(surface, "▼", own.max - Point::new(30, 34 - bob), HIGHLIGHT);
    }
}

fn draw_choices(
    ui: &Ui,
    dialogue: &Dialogue,
    bottom: i32,
    placed: impl Fn(Rect) -> Rect,
    surface: &mut Surface,
) {
    let rows = || {
        let choices = dialogue.choices().iter().enumerate();
        choices.flat_map(|(choice, text)| {
            speech::wrap(text, COLUMNS - 2).enumerate().map(move |(row, range)| (choice, row, &text[range]))
        })
    };
    // A long list scrolls to keep the cursor in view.
    let count = rows().count().min(MOST_CHOICE_ROWS);
    let first = rows()
        .position(|(choice, ..)| choice == dialogue.cursor)
        .unwrap_or(0)
        .saturating_sub(count / 2)
        .min(rows().count() - count);
    let width = rows().map(|(.., text)| LARGE.width(text)).max().unwrap_or(0) + CURSOR_ROOM + 2 * PADDING.x;
    let height = count as i32 * ROW + 2 * PADDING.y;
    // A list that would reach the speaker's name stands on its plate.
    let name_end = dialogue.speech.speaker.as_ref().map(|name| BOX.min.x + PADDING.x + LARGE.width(name));
    let covers_name =
        name_end.is_some_and(|end| BOX.max.x - width < end) && bottom - height < BOX.min.y - PADDING.y;
    let bottom = if covers_name { PLATE_TOP + 2 } else { bottom };
    let rect = placed(Rect::new(BOX.max.x - width, bottom - height, width, height));
    panel(ui, rect, surface);
    // The cursor keeps away from an end where the list goes on, so its column is free there.
    let mark = |line: usize| rect.min + PADDING + Point::new(-1, line as i32 * ROW - 3);
    if first > 0 {
        LARGE.draw(surface, "▲", mark(0), ui.text_color);
    }
    if first + count < rows().count() {
        LARGE.draw(surface, "▼", mark(count - 1), ui.text_color);
    }
    for (line, (choice, row, text)) in (0..).zip(rows().skip(first).take(count)) {
        let (at, chosen) = (rect.min + PADDING + Point::new(0, line * ROW - 1), choice == dialogue.cursor);
        if chosen && row == 0 {
            LARGE.draw(surface, "▶", at, HIGHLIGHT);
        }
        LARGE.draw(
            surface,
            text,
            at + Point::new(CURSOR_ROOM, 0),
            if chosen { HIGHLIGHT } else { ui.text_color },
        );
    }
}
