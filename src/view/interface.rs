//! The dialogue box, and the parts that other screens share with it. Words are in the game's font, and arrows in the
//! built-in one.

use super::text::Pen;
use super::{Preferences, choices, page};
use crate::content::speech::{COLUMNS, Layout, ROWS, Speech};
use crate::content::ui::Ui;
use crate::gfx::font::{CELL, LARGE};
use crate::gfx::{Surface, color};
use crate::math::{Point, Rect};
use crate::sim::{Dialogue, SCREEN, Sim};
use std::cell::RefCell;

pub const HIGHLIGHT: u16 = color::hex(0xfcdc64);
pub(super) const FAINT: u16 = color::hex(0xa0a0b4);
/// For what is out of reach or getting worse, such as a price or a fallen fighter.
pub(super) const RED: u16 = color::hex(0xf07c6c);
/// For the name of a state, such as poison.
pub(super) const VIOLET: u16 = color::hex(0xd8a4f0);
/// The colour that dims the game behind a screen.
pub const NIGHT: u16 = color::hex(0x100c20);
/// The space between a panel's edge and its text.
pub const PADDING: Point = Point::new(16, 12);
pub const ROW: i32 = 2 * CELL.y + 2;
/// The top of the plate that holds the speaker's name.
pub(super) const PLATE_TOP: i32 = BOX.min.y - PLATE_HEIGHT + 2;
pub const PLATE_HEIGHT: i32 = ROW + 2 * PADDING.y - 4;
/// The space between a portrait and the edge of its panel.
const PORTRAIT_MARGIN: i32 = 10;
pub(super) const TEXT_WIDTH: i32 = COLUMNS as i32 * 2 * CELL.x;

/// The box, which has room for a row of the widest letters.
pub(super) const BOX: Rect = {
    let size = Point::new(TEXT_WIDTH + 2 * PADDING.x, ROWS as i32 * ROW + 2 * PADDING.y + 4);
    Rect::new((SCREEN.x - size.x) / 2, SCREEN.y - size.y - 4, size.x, size.y)
};

/// The colour of a choice, a row of a list or a key of the name screen.
pub(super) fn row_color(ui: &Ui, is_disabled: bool, is_chosen: bool) -> u16 {
    match (is_disabled, is_chosen) {
        (true, _) => FAINT,
        (false, true) => HIGHLIGHT,
        (false, false) => ui.text_color,
    }
}

pub fn panel(ui: &Ui, rect: Rect, surface: &mut Surface) {
    surface.blit(&ui.panel.sprite(rect.size()), rect.min.x, rect.min.y);
}

/// Fills a rectangle but for its corners.
pub(super) fn fill_rounded(surface: &mut Surface, Rect { min, max }: Rect, color: u16) {
    for inset in [Point::new(2, 0), Point::new(0, 2)] {
        surface.fill(Rect { min: min + inset, max: max - inset }, color);
    }
}

/// Draws a border of some `thickness` just inside a rectangle.
#[cfg(any(feature = "cli", feature = "page"))]
pub fn outline(surface: &mut Surface, Rect { min, max }: Rect, thickness: i32, color: u16) {
    let size = max - min;
    for top in [min.y, max.y - thickness] {
        surface.fill(Rect::new(min.x, top, size.x, thickness), color);
    }
    for left in [min.x, max.x - thickness] {
        surface.fill(Rect::new(left, min.y, thickness, size.y), color);
    }
}

/// Blends what `draw` puts in `rows` of the screen with what was there, at `weight`.
pub(super) fn with_opacity(
    surface: &mut Surface,
    rows: std::ops::Range<i32>,
    weight: u16,
    draw: impl FnOnce(&mut Surface),
) {
    thread_local! {
        /// What lies under it. This is kept so that a frame allocates nothing.
        static UNDER: RefCell<Vec<u16>> = RefCell::new(Vec::with_capacity(64 * SCREEN.x as usize));
    }
    if weight >= color::OPAQUE {
        return draw(surface);
    }
    UNDER.with_borrow_mut(|under| surface.with_opacity(rows, weight, under, draw));
}

/// A small panel with a name on it.
pub(super) fn plate(ui: &Ui, rect: Rect, name: &str, color: u16, surface: &mut Surface) {
    panel(ui, rect, surface);
    let room =
        Rect::new(rect.min.x + PADDING.x, rect.min.y + PADDING.y - 3, rect.size().x - 2 * PADDING.x, ROW);
    ui.font.draw_within(surface, name, room, color);
}

/// How far an arrow that asks for a press has moved.
pub(super) fn bob(sim: &Sim) -> i32 {
    if (sim.world.tick / 8).is_multiple_of(2) { 0 } else { 2 }
}

/// Where the box and its portrait go, so that they do not hide the hero.
#[derive(Clone, Copy)]
pub(super) struct Placing {
    is_on_top: bool,
    /// The portrait's frame as it would be with the box at the bottom. It stands on the box and not in it, so that
    /// paging does not depend on there being one.
    portrait: Option<Rect>,
}

impl Placing {
    pub fn of(sim: &Sim, speech: &Speech) -> Placing {
        let tile = sim.map().tile_size();
        let feet = sim.footprint(sim.hero().at) - sim.camera() + Point::new(tile.x / 2, tile.y);
        let is_on_top = (BOX.min.y..=SCREEN.y).contains(&feet.y) && speech.layout == Layout::Box;
        let Some((_, portrait)) = sim.content.ui.portrait_of(speech) else {
            return Placing { is_on_top, portrait: None };
        };
        let [width, height] =
            [portrait.width(), portrait.height()].map(|side| side as i32 + 2 * PORTRAIT_MARGIN);
        let left = Rect::new(BOX.min.x, BOX.min.y + 2 - height, width, height);
        let usual = Placing { is_on_top, portrait: Some(left) };
        let turned = Placing { is_on_top: !is_on_top, ..usual };
        let hides_hero = |placing: Placing, rect| {
            [16, 40].into_iter().any(|above| placing.put(rect).contains(feet - Point::new(0, above)))
        };
        if !hides_hero(usual, left) {
            usual
        } else if !hides_hero(turned, left) && !hides_hero(turned, BOX) {
            turned
        } else {
            Placing { portrait: Some(left.shifted(Point::new(BOX.size().x - width, 0))), ..usual }
        }
    }

    /// Moves a part of the box to the top of the screen, if that is where the box is.
    pub fn put(self, rect: Rect) -> Rect {
        if self.is_on_top { rect.shifted(Point::new(0, SCREEN.y - rect.max.y - rect.min.y)) } else { rect }
    }

    /// The plate of the speaker's name, before it is [`put`](Placing::put).
    pub fn name_plate(self, ui: &Ui, speech: &Speech) -> Option<Rect> {
        let left =
            self.portrait.filter(|frame| frame.min.x == BOX.min.x).map_or(BOX.min.x, |frame| frame.max.x - 2);
        let width = (ui.font.width(speech.speaker.as_ref()?) + 2 * PADDING.x).min(BOX.max.x - left);
        Some(Rect::new(left, PLATE_TOP, width, PLATE_HEIGHT))
    }
}

pub fn draw_dialogue(sim: &Sim, dialogue: &Dialogue, preferences: &Preferences, surface: &mut Surface) {
    let pen = Pen { sim, preferences };
    let letters = dialogue.typed.min(preferences.most_letters.unwrap_or(usize::MAX));
    match dialogue.speech.layout {
        Layout::Box => draw_box(pen, dialogue, letters, surface),
        Layout::Panel => page::draw_panel(pen, dialogue, surface),
        Layout::Credits => page::draw_credits(pen, dialogue, surface),
    }
    if letters == dialogue.typed && !dialogue.offers().is_empty() {
        choices::draw(pen, dialogue, surface);
    }
}

fn draw_box(pen: Pen, dialogue: &Dialogue, letters: usize, surface: &mut Surface) {
    let ui = &pen.sim.content.ui;
    let speech = &dialogue.speech;
    let placing = Placing::of(pen.sim, speech);
    let own = placing.put(BOX);
    if let Some(((_, portrait), frame)) = ui.portrait_of(speech).zip(placing.portrait) {
        let frame = placing.put(frame);
        panel(ui, frame, surface);
        surface.blit(portrait, frame.min.x + PORTRAIT_MARGIN, frame.min.y + PORTRAIT_MARGIN);
    }
    if let Some((speaker, rect)) = speech.speaker.as_ref().zip(placing.name_plate(ui, speech)) {
        plate(ui, placing.put(rect), speaker, HIGHLIGHT, surface);
    }
    if speech.count_rows() > 0 {
        panel(ui, own, surface);
    }
    let mut left = letters;
    for (line, (text, row)) in (0..).zip(speech.rows(dialogue.page)) {
        let room = Rect::new(0, line * ROW, TEXT_WIDTH, ROW).shifted(own.min + PADDING);
        pen.draw_start(surface, text, row.clone(), left, room, ui.text_color);
        left = left.saturating_sub(text.letters[row].chars().count());
    }
    if letters == dialogue.typed
        && dialogue.is_typed()
        && dialogue.offers().is_empty()
        && speech.auto.is_none()
    {
        LARGE.draw(surface, "▼", own.max - Point::new(30, 34 - bob(pen.sim)), HIGHLIGHT);
    }
}
