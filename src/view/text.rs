//! Draws a row of text with its tags: colours, waves, icons, keys and tabs.

use super::Preferences;
use super::interface::fill_rounded;
use crate::content::text::{STAND_IN, Tag, Text};
use crate::gfx::font::CELL;
use crate::gfx::{Sprite, Surface, color};
use crate::math::{Point, Rect};
use crate::sim::{Input, Sim};
use std::cell::RefCell;
use std::ops::Range;

/// What `<key=...>` shows when no player's keys are known, as in a snapshot.
const USUAL_KEYS: [&str; 8] = ["Up", "Down", "Left", "Right", "Z", "X", "Shift", "C"];
const COLUMN: i32 = 2 * CELL.x;
const LETTER_HEIGHT: i32 = 2 * CELL.y;
const ICON_GAP: i32 = 2;
const KEY_PADDING: i32 = 8;

thread_local! {
    /// A text with its variables filled in, and the same with its tags read. They are kept so that a frame allocates nothing.
    static FILLED: RefCell<(String, Text)> = RefCell::new((String::with_capacity(512), Text::roomy()));
}

#[derive(Clone, Copy)]
pub struct Pen<'a> {
    pub sim: &'a Sim,
    pub preferences: &'a Preferences,
}

enum Piece<'a> {
    Words(&'a str),
    Icon(&'a Sprite),
    Key(&'a str),
    /// On to so many pixels from the start of the row.
    Tab(i32),
}

#[derive(Clone, Copy, Default)]
struct Style {
    color: Option<u16>,
    waves: bool,
    shakes: bool,
}

impl Pen<'_> {
    /// Calls `show` with a text of `game.toml`, filled in. `edit` may change it before its tags are read.
    pub fn with_filled(self, written: &str, edit: impl FnOnce(&mut String), show: impl FnOnce(&Text)) {
        FILLED.with_borrow_mut(|(filled, text)| {
            filled.clear();
            self.sim.fill_in(written, filled);
            edit(filled);
            text.read(filled.trim_end(), self.sim.world.rules.words_take_tags());
            show(text);
        });
    }

    pub fn width(self, text: &Text, row: Range<usize>) -> i32 {
        let mut width = 0;
        self.each_piece(text, row, |piece, _| width = self.after(&piece, width));
        width
    }

    /// Where a piece that begins at `x` ends.
    fn after(self, piece: &Piece, x: i32) -> i32 {
        let font = &self.sim.content.ui.font;
        match piece {
            Piece::Words(words) => x + font.width(words),
            Piece::Icon(icon) => x + icon.width() as i32 + 2 * ICON_GAP,
            Piece::Key(name) => x + font.width(name) + 2 * KEY_PADDING,
            Piece::Tab(to) => x.max(*to),
        }
    }

    fn each_piece(self, text: &Text, row: Range<usize>, mut visit: impl FnMut(Piece, Style)) {
        let mut style = Style::default();
        let mut start = row.start;
        for &(at, tag) in text.tags.iter().take_while(|(at, _)| *at < row.end) {
            if at > start {
                visit(Piece::Words(&text.letters[start..at]), style);
                start = at;
            }
            match tag {
                Tag::Color(color) => style.color = color,
                Tag::Wave(is_on) => style.waves = is_on,
                Tag::Shake(is_on) => style.shakes = is_on,
                _ if at < row.start => continue,
                Tag::Icon(name) if let Some(icon) = self.sim.content.icon_named(text.icon_name(name)) => {
                    visit(Piece::Icon(icon), style)
                }
                Tag::Key(button) => visit(Piece::Key(self.key_name(button)), style),
                Tag::Tab(column) => visit(Piece::Tab(i32::from(column) * COLUMN), style),
                _ => {}
            }
            if tag.takes_a_place() {
                start += STAND_IN.len_utf8();
            }
        }
        visit(Piece::Words(&text.letters[start..row.end]), style);
    }

    fn key_name(&self, button: usize) -> &str {
        let own = self.preferences.buttons.iter().find(|(own, _)| *own == Input::WORDS[button].1);
        own.map_or(USUAL_KEYS[button], |(_, name)| name)
    }

    pub fn draw(self, surface: &mut Surface, text: &Text, row: Range<usize>, room: Rect, color: u16) {
        self.draw_start(surface, text, row, usize::MAX, room, color);
    }

    /// Draws the first `letters` of a row. If all of it would be wider than `room`, its letters close up.
    pub fn draw_start(
        self,
        surface: &mut Surface,
        text: &Text,
        row: Range<usize>,
        letters: usize,
        room: Rect,
        color: u16,
    ) {
        let font = &self.sim.content.ui.font;
        let width = i64::from(self.width(text, row.clone()).max(1));
        let place = |x: i32| {
            room.min + Point::new((i64::from(x) * width.min(room.size().x.into()) / width) as i32, 0)
        };
        let end =
            text.letters[row.clone()].char_indices().nth(letters).map_or(row.end, |(at, _)| row.start + at);
        let mut x = 0;
        let mut count = 0;
        self.each_piece(text, row.start..end, |piece, style| {
            let color = style.color.unwrap_or(color);
            let at = place(x) + self.sway(style, count);
            let next = self.after(&piece, x);
            match piece {
                Piece::Words(words) => font.draw_letters(surface, words, color, |advance| {
                    let at = place(x) + self.sway(style, count);
                    x += advance;
                    count += 1;
                    at
                }),
                Piece::Icon(icon) => {
                    surface.blit(icon, at.x + ICON_GAP, at.y + (LETTER_HEIGHT + 2 - icon.height() as i32) / 2)
                }
                Piece::Key(name) => {
                    let cap = Rect::new(at.x + 2, at.y, place(next).x - place(x).x - 4, LETTER_HEIGHT + 2);
                    draw_key_cap(cap, surface);
                    let inner = Rect::new(
                        at.x + KEY_PADDING,
                        at.y - 1,
                        (cap.size().x - KEY_PADDING - 4).max(1),
                        LETTER_HEIGHT,
                    );
                    font.draw_within(surface, name, inner, style.color.unwrap_or(color::WHITE));
                }
                Piece::Tab(_) => {}
            }
            x = next;
        });
    }

    /// How far from its place the letter with this number is drawn.
    fn sway(self, style: Style, letter: u64) -> Point {
        const WAVE: [i32; 8] = [0, -2, -4, -2, 0, 2, 2, 2];
        const JITTER: [(i32, i32); 7] = [(0, 0), (2, 0), (0, -2), (-2, 0), (0, 2), (0, 0), (2, -2)];
        let tick = self.sim.world.tick / 2;
        let mut sway = Point::ZERO;
        if style.waves {
            sway.y += WAVE[((tick + 7 * letter) % WAVE.len() as u64) as usize];
        }
        if style.shakes && !self.preferences.reduces_motion {
            let (x, y) = JITTER[((3 * tick + letter * letter) % JITTER.len() as u64) as usize];
            sway = sway + Point::new(x, y);
        }
        sway
    }
}

fn draw_key_cap(cap: Rect, surface: &mut Surface) {
    fill_rounded(surface, cap, color::hex(0x2c2743));
    fill_rounded(surface, Rect { max: cap.max - Point::new(0, 2), ..cap }, color::hex(0x6c6c90));
}
