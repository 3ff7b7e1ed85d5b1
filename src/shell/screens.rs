//! Draws the title screen, the menus and the help.

use super::keys::{self, Bindings, COMMANDS};
use super::menu::{Menu, Page};
use crate::content::Content;
use crate::content::ui::Ui;
use crate::gfx::font::LARGE;
use crate::gfx::{Surface, color};
use crate::math::{Point, Rect};
use crate::sim::SCREEN;
use crate::view::interface::{HIGHLIGHT, PADDING, ROW, panel};

const NIGHT: u16 = color::hex(0x100c20);
const DIM: u16 = 140;
const FAINT: u16 = color::hex(0xbcbcc4);

fn centred(ui: &Ui, surface: &mut Surface, text: &str, y: i32, color: u16) {
    ui.font.draw(surface, text, Point::new((SCREEN.x - ui.font.width(text)) / 2, y), color);
}

/// The keys that a new player needs, as they are bound.
fn key_hints(bindings: &Bindings, content: &Content) -> Vec<(String, &'static str)> {
    let first = |word: &str| {
        bindings.get(word).and_then(|keys| keys.first()).map_or(String::new(), |key| keys::name(*key))
    };
    let walk = ["up", "left", "down", "right"].map(first).join(" ");
    let walk = if walk == "Up Left Down Right" { content.words.of("Arrows").to_owned() } else { walk };
    let mut hints =
        vec![(walk, "Walk"), (first("run"), "Run"), (first("action"), "Talk"), (first("fire"), "Fire")];
    if !content.items.is_empty() {
        hints.push((first("bag"), "Bag"));
    }
    hints
}

/// Draws over the game's frame, which is the backdrop unless the game has a title picture.
pub fn draw_menu(menu: &Menu, content: &Content, bindings: &Bindings, surface: &mut Surface) {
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
    if menu.is_on_title() && menu.picture.is_none() {
        let width = (ui.font.width(&content.title) + 4 * PADDING.x).min(SCREEN.x);
        panel(ui, Rect::new((SCREEN.x - width) / 2, 80, width, 2 * ROW + 2 * PADDING.y), surface);
        centred(ui, surface, &content.title, 80 + PADDING.y + ROW / 2, HIGHLIGHT);
    }
    let strip = Rect::new(0, SCREEN.y - ROW - 8, SCREEN.x, ROW + 8);
    surface.shade(strip, NIGHT, 200);
    let hints = key_hints(bindings, content).into_iter().chain([("F1".to_owned(), "Help")]);
    let mut hints: Vec<(String, &str)> = hints.map(|(key, verb)| (key, content.words.of(verb))).collect();
    let width_of = |hints: &[(String, &str)]| -> i32 {
        hints.iter().map(|(key, verb)| ui.font.width(key) + ui.font.width(verb) + 32).sum()
    };
    // What does not fit is in the help.
    while hints.len() > 2 && width_of(&hints) > SCREEN.x + 16 {
        hints.remove(1);
    }
    let width = width_of(&hints);
    hints.iter().fold(Point::new((SCREEN.x - width + 24) / 2, strip.min.y + 3), |at, (key, verb)| {
        let at = ui.font.draw(surface, key, at, HIGHLIGHT) + Point::new(8, 0);
        ui.font.draw(surface, verb, at, FAINT) + Point::new(24, 0)
    });
    draw_items(menu, content, strip.min.y - 10, surface);
}

fn draw_items(menu: &Menu, content: &Content, lowest: i32, surface: &mut Surface) {
    const CURSOR_ROOM: i32 = 20;
    let (ui, words) = (&content.ui, &content.words);
    let heading = match menu.page() {
        Page::Title => None,
        Page::Pause => Some(words.of("Paused").to_owned()),
        Page::Save => Some(words.of("Save").to_owned()),
        Page::Load => Some(words.of("Load").to_owned()),
        Page::Controls => Some(words.of("Controls").to_owned()),
        Page::Restart => Some(words.of("Leave this game?").to_owned()),
        Page::Quit => Some(words.of("Quit with unsaved play?").to_owned()),
        Page::Replace(slot) => Some(words.with("Replace the save in slot {}?", slot)),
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
    let top = if menu.is_on_title() { lowest - size.y } else { (lowest - size.y) / 2 };
    let rect = Rect::new((SCREEN.x - size.x) / 2, top, size.x, size.y);
    panel(ui, rect, surface);
    if let Some(heading) = &heading {
        centred(ui, surface, heading, rect.min.y + PADDING.y, FAINT);
    }
    for (row, item) in menu.items.iter().enumerate() {
        let at = rect.min + PADDING + Point::new(4, first_row + row as i32 * ROW);
        let color = if row == menu.cursor() { HIGHLIGHT } else { ui.text_color };
        LARGE.draw(surface, if row == menu.cursor() { "▶" } else { "" }, at, color);
        ui.font.draw(surface, &item.label, at + Point::new(CURSOR_ROOM, 0), color);
        ui.font.draw(
            surface,
            &item.value,
            Point::new(rect.max.x - PADDING.x - 4 - ui.font.width(&item.value), at.y),
            color,
        );
    }
}

pub fn draw_help(content: &Content, bindings: &Bindings, surface: &mut Surface) {
    let (ui, words, hints) = (&content.ui, &content.words, key_hints(bindings, content));
    let rows = (hints.len() + COMMANDS.len() + 1).div_ceil(2);
    let commands = COMMANDS.iter().map(|(key, _, verb)| (keys::name(*key), *verb));
    let lines = hints.into_iter().chain(commands).chain([("Ctrl+Q".to_owned(), "Quit")]);
    let rect = Rect::new(12, 72, SCREEN.x - 24, (rows as i32 + 3) * ROW + 2 * PADDING.y);
    surface.shade(surface.bounds(), NIGHT, DIM);
    panel(ui, rect, surface);
    centred(ui, surface, words.of("Keys"), rect.min.y + PADDING.y, FAINT);
    for (index, (key, verb)) in lines.enumerate() {
        let (left, indent) = [(8, 124), (328, 84)][index / rows];
        let at = rect.min + PADDING + Point::new(left, (index % rows + 1) as i32 * ROW + 8);
        ui.font.draw(surface, &key, at, HIGHLIGHT);
        ui.font.draw(surface, words.of(verb), at + Point::new(indent, 0), ui.text_color);
    }
    centred(
        ui,
        surface,
        words.of("Drop a sprite sheet here to walk as it."),
        rect.max.y - PADDING.y - ROW - 4,
        FAINT,
    );
}
