//! Draws the title screen and the menus.

use super::keys::{self, Bindings};
use super::menu::{MenuPage, SystemMenu};
use crate::content::Content;
use crate::content::ui::Ui;
use crate::gfx::font::LARGE;
use crate::gfx::{Surface, color};
use crate::math::{Point, Rect};
use crate::sim::SCREEN;
use crate::view::interface::{HIGHLIGHT, PADDING, PLATE_HEIGHT, ROW, panel};

pub const NIGHT: u16 = color::hex(0x100c20);
pub const DIM: u16 = 140;
pub const FAINT: u16 = color::hex(0xbcbcc4);

pub fn centred(ui: &Ui, surface: &mut Surface, text: &str, y: i32, color: u16) {
    ui.font.draw(surface, text, Point::new((SCREEN.x - ui.font.width(text)) / 2, y), color);
}

/// The keys that a new player needs, as they are bound.
pub fn key_hints<'a>(bindings: &Bindings, content: &'a Content) -> Vec<(String, &'a str)> {
    let first = |word: &str| keys::first_name(bindings, word);
    let walk = ["up", "left", "down", "right"].map(first).join(" ");
    let walk = if walk == "Up Left Down Right" { content.words.of("Arrows").to_owned() } else { walk };
    let mut hints =
        vec![(walk, "Walk"), (first("run"), "Run"), (first("action"), "Talk"), (first("fire"), "Fire")];
    if !content.items.is_empty() {
        hints.push((first("bag"), "Bag"));
    }
    hints.into_iter().map(|(key, verb)| (key, content.words.of(verb))).collect()
}

/// Draws over the game's frame, which is the backdrop unless the game has a title picture.
pub fn draw_menu(menu: &SystemMenu, content: &Content, bindings: &Bindings, surface: &mut Surface) {
    let ui = &content.ui;
    match &menu.picture {
        Some(picture) => {
            surface.fill(surface.bounds(), NIGHT);
            surface.blit(
                picture,
                (SCREEN.x - picture.width() as i32) / 2,
                (SCREEN.y - picture.height() as i32) / 2,
            );
        }
        None => surface.shade(surface.bounds(), NIGHT, DIM),
    }
    if menu.page() == MenuPage::Title && menu.picture.is_none() {
        let width = (ui.font.width(&content.title) + 4 * PADDING.x).min(SCREEN.x);
        panel(ui, Rect::new((SCREEN.x - width) / 2, 80, width, 2 * ROW + 2 * PADDING.y), surface);
        centred(ui, surface, &content.title, 80 + PADDING.y + ROW / 2, HIGHLIGHT);
    }
    let strip = Rect::new(0, SCREEN.y - ROW - 8, SCREEN.x, ROW + 8);
    surface.shade(strip, NIGHT, 200);
    let mut hints = key_hints(bindings, content);
    hints.push(("F1".to_owned(), content.words.of("Help")));
    let width_of = |hints: &[(String, &str)]| -> i32 {
        hints.iter().map(|(key, verb)| ui.font.width(key) + ui.font.width(verb) + 32).sum()
    };
    // What does not fit is in the help.
    while hints.len() > 2 && width_of(&hints) > SCREEN.x + 16 {
        hints.remove(1);
    }
    let width = width_of(&hints);
    let mut at = Point::new((SCREEN.x - width + 24) / 2, strip.min.y + 3);
    for (key, verb) in &hints {
        at = ui.font.draw(surface, key, at, HIGHLIGHT) + Point::new(8, 0);
        at = ui.font.draw(surface, verb, at, FAINT) + Point::new(24, 0);
    }
    draw_items(menu, content, strip.min.y - 10, surface);
}

fn draw_items(menu: &SystemMenu, content: &Content, lowest: i32, surface: &mut Surface) {
    const CURSOR_ROOM: i32 = 20;
    const SLOT_FRAME: Point = Point::new(180, 140);
    let ui = &content.ui;
    let words = &content.words;
    let heading = match menu.page() {
        MenuPage::Title => None,
        MenuPage::Pause => Some(words.of("Paused").to_owned()),
        MenuPage::Save => Some(words.of("Save").to_owned()),
        MenuPage::Load | MenuPage::Autosaves => Some(words.of("Load").to_owned()),
        MenuPage::Controls => Some(words.of("Controls").to_owned()),
        MenuPage::Restart => Some(words.of("Leave this game?").to_owned()),
        MenuPage::Quit => Some(words.of("Quit with unsaved play?").to_owned()),
        MenuPage::Replace(slot) => Some(words.with("Replace the save in slot {}?", slot)),
    };
    let widest = menu
        .items
        .iter()
        .map(|item| ui.font.width(&item.label) + ui.font.width(&item.value) + 32)
        .chain(heading.as_deref().map(|heading| ui.font.width(heading) - CURSOR_ROOM))
        .max()
        .unwrap_or(0);
    let first_row = if heading.is_some() { ROW + 6 } else { 0 };
    let size = Point::new(
        widest.max(184) + CURSOR_ROOM + 2 * PADDING.x + 8,
        first_row + menu.items.len() as i32 * ROW + 2 * PADDING.y + 4,
    );
    let shows_slots =
        matches!(menu.page(), MenuPage::Save | MenuPage::Load | MenuPage::Autosaves | MenuPage::Replace(_));
    let above = if shows_slots { SLOT_FRAME.y } else { 0 };
    let top = if menu.is_on_title() { lowest - size.y } else { (lowest + above - size.y) / 2 };
    let rect = Rect::new((SCREEN.x - size.x) / 2, top, size.x, size.y);
    if let Some(picture) = &menu.slot_picture {
        let frame =
            Rect::new((SCREEN.x - SLOT_FRAME.x) / 2, top - SLOT_FRAME.y + 2, SLOT_FRAME.x, SLOT_FRAME.y);
        panel(ui, frame, surface);
        surface.blit(picture, frame.min.x + 10, frame.min.y + 10);
    }
    panel(ui, rect, surface);
    if let Some(heading) = &heading {
        centred(ui, surface, heading, rect.min.y + PADDING.y, FAINT);
    }
    let top = rect.min + PADDING + Point::new(4, first_row);
    let top_row = Rect::new(top.x, top.y, rect.max.x - PADDING.x - 4 - top.x, ROW);
    for (row, place) in menu.list().rows(top_row, menu.items.len()).iter() {
        let item = &menu.items[row];
        let at = place.min;
        let color = if row == menu.cursor() { HIGHLIGHT } else { ui.text_color };
        if row == menu.cursor() {
            LARGE.draw(surface, "▶", at, color);
        }
        ui.font.draw(surface, &item.label, at + Point::new(CURSOR_ROOM, 0), color);
        ui.font.draw(surface, &item.value, Point::new(place.max.x - ui.font.width(&item.value), at.y), color);
    }
}

/// Draws "Paused" at the top, where it hides little of a frame that is being studied.
pub fn draw_pause(content: &Content, surface: &mut Surface) {
    let ui = &content.ui;
    let text = content.words.of("Paused");
    let size = Point::new(ui.font.width(text).min(SCREEN.x / 2) + 2 * PADDING.x, PLATE_HEIGHT);
    let rect = Rect::new((SCREEN.x - size.x) / 2, 8, size.x, size.y);
    panel(ui, rect, surface);
    centred(ui, surface, text, rect.min.y + PADDING.y - 3, HIGHLIGHT);
}
