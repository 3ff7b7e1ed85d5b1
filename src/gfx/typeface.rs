//! A game's text: in its own font where that has the letter, and in the built-in one otherwise.

use super::font::{self, LARGE, SHADOW};
use super::{Sprite, Surface};
use crate::math::{Point, Rect};
use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};
use unicode_normalization::UnicodeNormalization;

/// From the top of a row of text to the line on which letters stand.
const BASELINE: i32 = 20;

pub struct Glyph {
    /// Only its alpha counts.
    pub shape: Sprite,
    /// The offset of its top left corner from the pen on the baseline.
    pub offset: Point,
    pub advance: i32,
}

/// A font file, at the size at which it is shown.
pub trait Face: Send + Sync {
    fn glyph(&self, letter: char) -> Option<Glyph>;
    /// How far down and to the right of a letter its shadow falls.
    fn shadow(&self) -> i32;
}

#[derive(Default)]
pub struct Typeface {
    face: Option<Box<dyn Face>>,
    /// Made on first use, since a font may have tens of thousands.
    glyphs: Mutex<HashMap<char, Option<Glyph>>>,
}

/// A hint to a typesetter, such as a place to break, which has no shape.
fn is_invisible(letter: char) -> bool {
    matches!(letter,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{e0000}'..='\u{e0fff}')
}

impl Typeface {
    pub fn new(face: Box<dyn Face>) -> Typeface {
        Typeface { face: Some(face), ..Typeface::default() }
    }

    pub fn is_built_in(&self) -> bool {
        self.face.is_none()
    }

    /// Whether a letter can be shown.
    pub fn has(&self, letter: char) -> bool {
        let mut is_lacking = false;
        self.each_letter(letter.encode_utf8(&mut [0; 4]), |letter, glyph| {
            is_lacking |= glyph.is_none() && !font::has(letter);
        });
        !is_lacking
    }

    /// Visits each letter, with its glyph unless it is left to the built-in font.
    fn each_letter(&self, text: &str, mut visit: impl FnMut(char, Option<&Glyph>)) {
        let Some(face) = &self.face else {
            // ASCII has no accents to join, and looking for them would take longer than drawing it.
            if text.is_ascii() {
                for letter in text.chars() {
                    visit(letter, None);
                }
            } else {
                for letter in text.nfc().filter(|&letter| !is_invisible(letter)) {
                    visit(letter, None);
                }
            }
            return;
        };
        let mut glyphs = self.glyphs.lock().unwrap_or_else(PoisonError::into_inner);
        for letter in text.nfc().filter(|&letter| !is_invisible(letter)) {
            // A font's own shape for a tab is a box, as a rule.
            let letter = if letter.is_ascii_whitespace() { ' ' } else { letter };
            visit(letter, glyphs.entry(letter).or_insert_with(|| face.glyph(letter)).as_ref());
        }
    }

    pub fn width(&self, text: &str) -> i32 {
        let mut width = 0;
        self.each_letter(text, |letter, glyph| width += advance(letter, glyph));
        width
    }

    /// Draws one line with a drop shadow, and returns where the next letter would go.
    pub fn draw(&self, surface: &mut Surface, text: &str, at: Point, color: u16) -> Point {
        self.write(surface, text, at, color, [1, 1])
    }

    /// Draws one line. If it would be wider than `room`, its letters close up.
    pub fn draw_within(&self, surface: &mut Surface, text: &str, room: Rect, color: u16) {
        let width = self.width(text).max(1);
        self.write(surface, text, room.min, color, [room.size().x.min(width), width]);
    }

    /// As [`Typeface::draw_within`], but a line that is narrower than `room` goes in its middle.
    pub fn draw_centred(&self, surface: &mut Surface, text: &str, room: Rect, color: u16) {
        let margin = Point::new((room.size().x - self.width(text)).max(0) / 2, 0);
        self.draw_within(surface, text, room.shifted(margin), color);
    }

    fn write(&self, surface: &mut Surface, text: &str, at: Point, color: u16, spacing: [i32; 2]) -> Point {
        let pen = |written: i64| {
            at + Point::new((written * i64::from(spacing[0]) / i64::from(spacing[1])) as i32, 0)
        };
        let mut written = 0;
        self.draw_letters(surface, text, color, |advance| {
            written += i64::from(advance);
            pen(written - i64::from(advance))
        });
        pen(written)
    }

    /// Draws each letter where `place` says, which is told how wide the letter is.
    pub fn draw_letters(
        &self,
        surface: &mut Surface,
        text: &str,
        color: u16,
        mut place: impl FnMut(i32) -> Point,
    ) {
        surface.record_words(text, color);
        let shadow = self.face.as_ref().map_or(0, |face| face.shadow());
        self.each_letter(text, |letter, glyph| {
            let at = place(advance(letter, glyph));
            match glyph {
                Some(Glyph { shape, offset, .. }) => {
                    let corner = at + *offset + Point::new(0, BASELINE);
                    surface.paint(shape, corner.x + shadow, corner.y + shadow, SHADOW);
                    surface.paint(shape, corner.x, corner.y, color);
                }
                None => LARGE.draw_letter(surface, letter, at, color),
            }
        });
    }
}

fn advance(letter: char, glyph: Option<&Glyph>) -> i32 {
    glyph.map_or_else(|| LARGE.advance(letter), |glyph| glyph.advance)
}
