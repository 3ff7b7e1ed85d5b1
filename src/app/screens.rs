//! Lays out and draws the title screen, the menus and the pause.

use super::hints::STRIP;
use super::menu::{MenuAction, MenuItem, MenuPage, SystemMenu};
use super::options::Adjustment;
use super::{App, Device, games};
use crate::content::ui::Ui;
use crate::content::words::Words;
use crate::gfx::font::LARGE;
use crate::gfx::{Surface, color};
use crate::list::Rows;
use crate::math::{Point, Rect};
use crate::sim::SCREEN;
use crate::view::interface::{HIGHLIGHT, NIGHT, PADDING, ROW, panel};

pub const DIM: u16 = 140;
pub const FAINT: u16 = color::hex(0xbcbcc4);
const CURSOR_ROOM: i32 = 20;
/// The width that can be clicked of the arrow on each side of an option's value.
const ARROW_ROOM: i32 = 32;
/// The height of a row for a finger, where there is room.
const TALL_ROW: i32 = 44;
pub const PAUSE_BOTTOM: i32 = 2 * ROW + 2 * PADDING.y + 6;
const SLOT_FRAME: Point = Point::new(180, 140);

pub fn centred(ui: &Ui, surface: &mut Surface, text: &str, y: i32, color: u16) {
    ui.font.draw_centred(surface, text, Rect::new(PADDING.x, y, SCREEN.x - 2 * PADDING.x, ROW), color);
}

pub fn heading(menu: &SystemMenu, words: &Words) -> Option<String> {
    let english = match menu.page() {
        MenuPage::Title => return None,
        MenuPage::Replace(slot) => return Some(words.with("Replace the save in slot {}?", slot)),
        MenuPage::Games => "Choose",
        MenuPage::GameOver => "Game over",
        MenuPage::Pause => "Paused",
        MenuPage::Save => "Save",
        MenuPage::Load | MenuPage::Autosaves => "Load",
        MenuPage::Options => "Options",
        MenuPage::Controls => "Controls",
        MenuPage::Restart => "Leave this game?",
        MenuPage::Quit => "Quit with unsaved play?",
    };
    Some(words.of(english).to_owned())
}

fn is_option(item: &MenuItem) -> bool {
    matches!(item.action, MenuAction::Change(_))
}

/// Where the parts of a menu are, for drawing them and for finding the one under a pointer.
pub struct MenuLayout {
    panel: Rect,
    pub rows: Rows,
    /// The width of the column of values, with any arrows.
    values: i32,
}

impl MenuLayout {
    pub fn of(app: &App, menu: &SystemMenu) -> MenuLayout {
        if menu.page() == MenuPage::Games {
            return MenuLayout { panel: games::ROOM, rows: games::rows(menu), values: 0 };
        }
        let content = &app.project.content;
        let font = &content.ui.font;
        let is_title = menu.page() == MenuPage::Title;
        let heading = heading(menu, &content.words);
        let labels = menu.items.iter().map(|item| font.width(&item.label)).max().unwrap_or(0);
        let value_width = |item| match is_option(item) {
            // The arrows stay where they are as the usual values come and go.
            true => {
                font.width(&item.value).max(font.width(content.words.of("in full screen"))) + 2 * ARROW_ROOM
            }
            false => font.width(&item.value),
        };
        let values = menu.items.iter().map(value_width).max().unwrap_or(0).min(SCREEN.x / 2);
        let width = match &heading {
            Some(heading) => (CURSOR_ROOM + labels + 24 + values).max(font.width(heading)).max(204),
            None => labels + 2 * CURSOR_ROOM,
        };
        let width = (width + 2 * PADDING.x + 8).min(SCREEN.x);
        let shows_slots = matches!(
            menu.page(),
            MenuPage::Save | MenuPage::Load | MenuPage::Autosaves | MenuPage::Replace(_)
        );
        let above = if shows_slots { SLOT_FRAME.y } else { 0 };
        let first_row = if heading.is_some() { ROW + 6 } else { 0 };
        let margins = first_row + 2 * PADDING.y + 4;
        let lowest = STRIP.min.y - 4;
        let count = menu.items.len() as i32;
        let tallest = if app.devices.last_used == Device::Touch { TALL_ROW } else { ROW };
        let row = ((lowest - above - margins) / count).clamp(ROW, tallest);
        let height = margins + count * row;
        let top = if is_title { lowest - height } else { (lowest + above - height) / 2 };
        let panel = Rect::new((SCREEN.x - width) / 2, top, width, height);
        let corner = panel.min + PADDING + Point::new(4, first_row);
        let top_row = Rect::new(corner.x, corner.y, width - 2 * PADDING.x - 8, row);
        MenuLayout { panel, rows: menu.list().rows(top_row, menu.items.len()), values }
    }

    /// A row reaches to the panel's edges.
    pub fn row_at(&self, at: Point) -> Option<(usize, Rect)> {
        self.rows.iter().find(|(_, row)| self.panel.contains(at) && (row.min.y..row.max.y).contains(&at.y))
    }

    /// What a click on an option's row asks for.
    pub fn adjustment_at(&self, row: Rect, at: Point) -> Adjustment {
        let left = row.max.x - self.values;
        match at.x {
            x if x >= row.max.x - ARROW_ROOM => Adjustment::Right,
            x if (left - 8..left + ARROW_ROOM).contains(&x) => Adjustment::Left,
            _ => Adjustment::Cycle,
        }
    }
}

impl App {
    /// Draws over the game's frame, which is the backdrop unless the game has a title picture.
    pub(super) fn draw_menu(&self, menu: &SystemMenu, surface: &mut Surface) {
        if menu.page() == MenuPage::Games {
            return games::draw(menu, surface);
        }
        let content = &self.project.content;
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
        let layout = MenuLayout::of(self, menu);
        if let Some(picture) = &menu.slot_picture {
            let top = layout.panel.min.y - SLOT_FRAME.y + 2;
            let frame = Rect::new((SCREEN.x - SLOT_FRAME.x) / 2, top, SLOT_FRAME.x, SLOT_FRAME.y);
            panel(ui, frame, surface);
            surface.blit(picture, frame.min.x + 10, frame.min.y + 10);
        }
        panel(ui, layout.panel, surface);
        if let Some(heading) = heading(menu, &content.words) {
            centred(ui, surface, &heading, layout.panel.min.y + PADDING.y, FAINT);
        }
        for (row, place) in layout.rows.iter() {
            let line = place.shifted(Point::new(0, (place.size().y - ROW) / 2));
            let color = if row == menu.cursor() { HIGHLIGHT } else { ui.text_color };
            if row == menu.cursor() {
                LARGE.draw(surface, "▶", line.min, color);
            }
            if menu.page() == MenuPage::Title {
                ui.font.draw_centred(surface, &menu.items[row].label, line, color);
            } else {
                draw_item(ui, &menu.items[row], line, layout.values, color, surface);
            }
        }
    }

    /// The pause is at the top, where it hides little of a frame that is being studied.
    pub(super) fn draw_pause(&self, surface: &mut Surface) {
        let ui = &self.project.content.ui;
        let paused = self.project.content.words.of("Paused");
        let advice = self.how_to_go_on();
        let width = (ui.font.width(paused).max(ui.font.width(&advice)) + 2 * PADDING.x).min(SCREEN.x);
        let rect = Rect::new((SCREEN.x - width) / 2, 8, width, PAUSE_BOTTOM - 8);
        panel(ui, rect, surface);
        centred(ui, surface, paused, rect.min.y + PADDING.y - 3, HIGHLIGHT);
        centred(ui, surface, &advice, rect.min.y + PADDING.y - 3 + ROW, ui.text_color);
    }
}

fn draw_item(ui: &Ui, item: &MenuItem, line: Rect, values: i32, color: u16, surface: &mut Surface) {
    let width = if is_option(item) { values } else { ui.font.width(&item.value).min(values) };
    let value = Rect::new(line.max.x - width, line.min.y, width, ROW);
    let label =
        Rect { min: line.min + Point::new(CURSOR_ROOM, 0), max: Point::new(value.min.x - 8, line.max.y) };
    ui.font.draw_within(surface, &item.label, label, color);
    if !is_option(item) {
        return ui.font.draw_centred(surface, &item.value, value, color);
    }
    ui.font.draw_centred(
        surface,
        &item.value,
        Rect::new(value.min.x + ARROW_ROOM, value.min.y, width - 2 * ARROW_ROOM, ROW),
        color,
    );
    for (arrow, left) in [("<", value.min.x), (">", value.max.x - ARROW_ROOM)] {
        ui.font.draw_centred(surface, arrow, Rect::new(left, value.min.y, ARROW_ROOM, ROW), FAINT);
    }
}
