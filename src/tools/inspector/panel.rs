//! The inspector as the window shows it, over the lower part of the game.

use super::rows::Row;
use super::{Section, rows, run};
use crate::app::App;
use crate::app::keys::ENTERS;
use crate::gfx::font::SMALL;
use crate::gfx::{Surface, color};
use crate::math::{Point, Rect};
use crate::sim::SCREEN;
use crate::tools::paint::{ALARM, BACKGROUND, FAINT, KEY_CAP, button};
use crate::view::interface::HIGHLIGHT;

const SECTIONS: [Section; 6] = {
    use Section::*;
    [Variables, Properties, Characters, Knots, Log, Places]
};
const ROW: i32 = 13;
const SHOWN_ROWS: usize = 11;
/// The hero, in the middle of the screen, stays in view.
const TOP: i32 = 260;
const LIST_TOP: i32 = TOP + 26;
const LINE_TOP: i32 = LIST_TOP + SHOWN_ROWS as i32 * ROW + 4;
const MARGIN: i32 = 8;
const WIDTH: i32 = SCREEN.x - 2 * MARGIN;
/// The widest that the names and the values may make their columns.
const WIDEST_COLUMN: i32 = 200;
const LONGEST_LINE: usize = 500;
const REFRESH_TICKS: u64 = 4;

#[derive(Default)]
pub struct Panel {
    pub is_shown: bool,
    /// Whether it has the keyboard and the mouse. Otherwise the game has them, and the panel is only watched.
    pub has_focus: bool,
    section: usize,
    search: String,
    /// The line that is being typed, in place of the search.
    line: Option<String>,
    last_line: String,
    rows: Vec<Row>,
    cursor: usize,
    first_shown: usize,
    /// What the last line came to, and its colour.
    reply: Option<(String, u16)>,
    pointer: Point,
    ticks: u64,
}

fn tab(index: usize) -> Rect {
    let width = WIDTH / SECTIONS.len() as i32;
    Rect::new(MARGIN + index as i32 * width, TOP + 5, width - 3, 17)
}

impl Panel {
    /// Opens it, gives it the keyboard back, or closes it.
    pub fn toggle(&mut self, app: &mut App) {
        self.has_focus ^= true;
        self.is_shown = self.has_focus;
        app.release_all();
        self.refresh(app);
    }

    pub fn tick(&mut self, app: &App) {
        self.ticks += 1;
        if self.is_shown && self.ticks.is_multiple_of(REFRESH_TICKS) {
            self.refresh(app);
        }
    }

    fn refresh(&mut self, app: &App) {
        self.rows = rows(app, SECTIONS[self.section], &self.search);
        self.scroll(0);
    }

    /// Moves the cursor down by some rows, or up.
    pub fn scroll(&mut self, by: i32) {
        self.cursor = self.cursor.saturating_add_signed(by as isize).min(self.rows.len().saturating_sub(1));
        self.first_shown = self.first_shown.clamp(self.cursor.saturating_sub(SHOWN_ROWS - 1), self.cursor);
    }

    fn show_section(&mut self, section: usize) {
        self.section = section % SECTIONS.len();
        self.search.clear();
        self.cursor = 0;
    }

    /// A key goes down. `symbol` is what the keyboard's layout types with it.
    pub fn type_key(&mut self, app: &mut App, key: &str, symbol: Option<char>, repeats: bool) {
        let symbol = if key == "Space" { Some(' ') } else { symbol.filter(|own| !own.is_control()) };
        let is_enter = ENTERS.contains(&key) && symbol.is_none();
        if repeats && (is_enter || ["F4", "Escape"].contains(&key)) {
            return;
        }
        self.reply = None;
        let has_line = self.line.is_some();
        let text = self.line.as_mut().unwrap_or(&mut self.search);
        match (key, symbol) {
            (_, Some('>')) if !has_line => self.line = Some(String::new()),
            (_, Some(letter)) => {
                text.extend(Some(letter).filter(|_| text.len() < LONGEST_LINE));
                self.cursor = if has_line { self.cursor } else { 0 };
            }
            ("Backspace", _) => {
                text.pop();
            }
            ("F4", _) => self.toggle(app),
            ("Escape", _) if has_line => self.line = None,
            ("Escape", _) => self.has_focus = false,
            ("ArrowUp", _) if has_line => text.clone_from(&self.last_line),
            _ if is_enter => self.choose(app),
            _ if has_line => {}
            ("ArrowUp", _) => self.scroll(-1),
            ("ArrowDown", _) => self.scroll(1),
            ("PageUp", _) => self.scroll(-(SHOWN_ROWS as i32)),
            ("PageDown", _) => self.scroll(SHOWN_ROWS as i32),
            ("Tab" | "ArrowRight", _) => self.show_section(self.section + 1),
            ("ArrowLeft", _) => self.show_section(self.section + SECTIONS.len() - 1),
            _ => {}
        }
        self.refresh(app);
    }

    /// Runs the line, or acts on the row under the cursor. A search that finds nothing is taken for a line.
    fn choose(&mut self, app: &mut App) {
        let line = match (self.line.take(), self.rows.get(self.cursor)) {
            (Some(line), _) => line,
            (None, Some(row)) if row.is_editable => {
                return self.line = Some(format!("{} = {}", row.name, row.value));
            }
            (None, Some(Row { command: Some(command), .. })) => command.clone(),
            (None, None) if !self.search.is_empty() => std::mem::take(&mut self.search),
            (None, _) => return self.line = Some(String::new()),
        };
        self.reply = Some(match run(app, &line) {
            Ok(reply) => (reply.to_owned(), HIGHLIGHT),
            Err(error) => {
                self.line = Some(line.clone());
                (error.to_string(), ALARM)
            }
        });
        self.last_line = line;
    }

    pub fn point(&mut self, at: Point) {
        self.pointer = at;
    }

    /// A click on the game gives it the keyboard.
    pub fn click(&mut self, app: &mut App) {
        let list = Rect::new(0, LIST_TOP, SCREEN.x, SHOWN_ROWS as i32 * ROW);
        self.has_focus = self.pointer.y >= TOP;
        if let Some(section) = (0..SECTIONS.len()).find(|&index| tab(index).contains(self.pointer)) {
            self.line = None;
            self.show_section(section);
        } else if list.contains(self.pointer) {
            let row = self.first_shown + ((self.pointer.y - LIST_TOP) / ROW) as usize;
            if row < self.rows.len() {
                self.cursor = row;
                self.line = None;
                self.choose(app);
            }
        }
        self.refresh(app);
    }

    pub fn draw(&self, surface: &mut Surface) {
        if !self.is_shown {
            return;
        }
        surface.shade(Rect::new(0, TOP, SCREEN.x, SCREEN.y - TOP), BACKGROUND, 240);
        for (index, section) in SECTIONS.iter().enumerate() {
            button(surface, &format!("{section:?}"), tab(index), index == self.section);
        }
        self.draw_rows(surface);
        surface.fill(Rect::new(MARGIN, LINE_TOP, WIDTH, ROW + 3), KEY_CAP);
        let caret = if self.has_focus { "_" } else { "" };
        let mut typed = match &self.line {
            Some(line) => format!("> {line}{caret}"),
            None => format!("Search: {}{caret}", self.search),
        };
        while SMALL.width(&typed) > WIDTH - 8 {
            typed.remove(0);
        }
        SMALL.draw(surface, &typed, Point::new(MARGIN + 4, LINE_TOP + 1), color::WHITE);
        let (text, color) =
            self.reply.as_ref().map_or((self.hint(), FAINT), |(text, color)| (text.as_str(), *color));
        for (index, row) in (0..2).zip(text.lines()) {
            write(surface, row.trim(), Point::new(MARGIN, LINE_TOP + ROW + 5 + index * ROW), WIDTH, color);
        }
    }

    fn hint(&self) -> &'static str {
        match self.line {
            _ if !self.has_focus => {
                "The game has the keys. F4 takes them back, and F4 again closes the inspector."
            }
            Some(_) => {
                "Type NAME = VALUE, a knot's name, an order or a goal.\nEnter runs it. Up brings back the last line. Esc cancels."
            }
            None => {
                "Type to search, or > for a line to run. Enter edits a value, runs a knot or jumps to a place.\nTab shows the next section. Esc gives the game the keys. F4 closes."
            }
        }
    }

    fn draw_rows(&self, surface: &mut Surface) {
        const GAP: i32 = 14;
        let shown = || self.rows.iter().enumerate().skip(self.first_shown).take(SHOWN_ROWS);
        let column = |text: fn(&Row) -> &str| {
            shown().map(|(_, row)| SMALL.width(text(row))).max().unwrap_or(0).clamp(110, WIDEST_COLUMN) + GAP
        };
        let value_left = column(|row| &row.name);
        let note_left = value_left + column(|row| &row.value);
        for (place, (index, row)) in (0..).zip(shown()) {
            let at = |left: i32| Point::new(MARGIN + left, LIST_TOP + place * ROW);
            if index == self.cursor && self.has_focus {
                surface.fill(Rect::new(MARGIN - 3, at(0).y, WIDTH + 6, ROW), KEY_CAP);
            }
            let value_right = if row.note.is_empty() { WIDTH } else { note_left - GAP };
            write(surface, &row.name, at(0), value_left - GAP, color::WHITE);
            write(surface, &row.value, at(value_left), value_right - value_left, HIGHLIGHT);
            write(
                surface,
                &row.note,
                at(note_left),
                WIDTH - note_left,
                if row.is_error { ALARM } else { FAINT },
            );
        }
        if self.rows.is_empty() {
            SMALL.draw(surface, "Nothing here", Point::new(MARGIN, LIST_TOP), FAINT);
        }
    }
}

/// Draws as much of a text as fits.
fn write(surface: &mut Surface, text: &str, at: Point, room: i32, color: u16) {
    let mut used = 0;
    let end = text.char_indices().find(|(_, letter)| {
        used += SMALL.width(letter.encode_utf8(&mut [0; 4]));
        used > room
    });
    let after = SMALL.draw(surface, &text[..end.map_or(text.len(), |(end, _)| end)], at, color);
    if end.is_some() {
        SMALL.draw(surface, "..", after, color);
    }
}
