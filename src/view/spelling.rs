//! Draws the screen on which the player spells a name.

use super::interface::{self, FAINT, HIGHLIGHT, PADDING, PLATE_HEIGHT, ROW};
use crate::gfx::{Surface, color};
use crate::math::{Point, Rect};
use crate::sim::{Menu, SCREEN, Sim, Spelling};

const KEY: Point = Point::new(42, 36);
const WIDTH: i32 = Spelling::ACROSS as i32 * KEY.x;
const FIELD_HEIGHT: i32 = PLATE_HEIGHT + 12;

fn board(spelling: &Spelling) -> Rect {
    let height = (spelling.place_of(spelling.done_key()).0 as i32 + 1) * KEY.y + 2 * PADDING.y;
    Rect::new(
        (SCREEN.x - WIDTH) / 2 - PADDING.x,
        (SCREEN.y - height + FIELD_HEIGHT) / 2 - 10,
        WIDTH + 2 * PADDING.x,
        height,
    )
}

pub fn key_rect(spelling: &Spelling, key: usize) -> Rect {
    let (line, place, places) = spelling.place_of(key);
    let width = WIDTH / places as i32;
    Rect::new(place as i32 * width, line as i32 * KEY.y, width, KEY.y).shifted(board(spelling).min + PADDING)
}

pub fn draw(sim: &Sim, menu: &Menu, spelling: &Spelling, surface: &mut Surface) {
    let ui = &sim.content.ui;
    let screen = menu.screen.as_list();
    let board = board(spelling);
    let title = sim.content.words.of(screen.title());
    let title_width = ui.font.width(title).min(WIDTH / 3) + 2 * PADDING.x;
    let plate = Rect::new(board.min.x, board.min.y - PLATE_HEIGHT + 2, title_width, PLATE_HEIGHT);
    interface::plate(ui, plate, title, HIGHLIGHT, surface);
    let field = Rect {
        min: Point::new(plate.max.x - 2, plate.max.y - FIELD_HEIGHT),
        max: Point::new(board.max.x, plate.max.y),
    };
    draw_name(sim, spelling, field, surface);
    interface::panel(ui, board, surface);
    for key in 0..menu.list.len {
        let row = screen.row(sim, key);
        let rect = key_rect(spelling, key);
        let is_chosen = key == menu.list.cursor;
        if is_chosen {
            surface.shade(rect.grown(-2), color::WHITE, 56);
        }
        let color = interface::row_color(ui, row.is_disabled, is_chosen);
        let room = Rect::new(rect.min.x + 2, rect.min.y + (KEY.y - ROW) / 2, rect.size().x - 4, ROW);
        ui.font.draw_centred(surface, row.title, room, color);
    }
}

/// Each letter stands on a dash of its own, and the next dash blinks.
fn draw_name(sim: &Sim, spelling: &Spelling, field: Rect, surface: &mut Surface) {
    let ui = &sim.content.ui;
    interface::panel(ui, field, surface);
    let pitch = ((field.size().x - 2 * PADDING.x) / spelling.length as i32).min(28);
    let left = (field.min.x + field.max.x - pitch * spelling.length as i32) / 2;
    let top = field.min.y + PADDING.y;
    let typed = spelling.name.chars().count();
    for place in 0..spelling.length {
        let color = if place == typed && interface::bob(sim) == 0 { HIGHLIGHT } else { FAINT };
        surface.fill(Rect::new(left + place as i32 * pitch + 2, top + ROW + 2, pitch - 4, 2), color);
    }
    let mut middle = left - pitch / 2;
    ui.font.draw_letters(surface, &spelling.name, ui.text_color, |width| {
        middle += pitch;
        Point::new(middle - width / 2, top)
    });
}
