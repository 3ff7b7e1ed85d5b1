//! Text, with each letter trimmed to its own width.

use super::letters::{BLOCKS, Bits, HEIGHT, WIDTH, bits};
use super::{Sprite, Surface, color};
use crate::math::Point;
use std::collections::BTreeMap;
use std::sync::OnceLock;
use unicode_normalization::UnicodeNormalization;

/// The room that the widest letter of [`SMALL`] takes. [`LARGE`] takes twice as much each way.
pub const CELL: Point = Point::new(WIDTH as i32, HEIGHT as i32);
const SPACE: u32 = 4;
pub(super) const SHADOW: u16 = color::hex(0x100c20);
const MISSING: Bits = [0, 0, 0, 31, 17, 17, 17, 17, 17, 31, 0, 0];

/// Whether a letter can be shown.
pub fn has(letter: char) -> bool {
    letter.is_whitespace() || (!letter.is_control() && bits(letter).is_some())
}

pub struct Font {
    scale: u32,
    /// Made on first use, since most games need few of them.
    ascii: [OnceLock<Sprite>; 128],
    glyphs: OnceLock<BTreeMap<char, OnceLock<Sprite>>>,
}

/// For dialogue and menus: its pixels match art that is doubled.
pub static LARGE: Font = Font::new(2);
/// For overlays and notices.
#[cfg(any(feature = "cli", feature = "page"))]
pub static SMALL: Font = Font::new(1);

impl Font {
    const fn new(scale: u32) -> Font {
        Font { scale, ascii: [const { OnceLock::new() }; 128], glyphs: OnceLock::new() }
    }

    fn glyph(&self, letter: char) -> &Sprite {
        let letter = if letter.is_whitespace() { ' ' } else { letter };
        if let Some(glyph) = self.ascii.get(letter as usize) {
            return glyph.get_or_init(|| self.make_glyph(letter));
        }
        let glyphs = self
            .glyphs
            .get_or_init(|| BLOCKS.into_iter().flatten().map(|letter| (letter, OnceLock::new())).collect());
        match glyphs.get(&letter) {
            Some(glyph) => glyph.get_or_init(|| self.make_glyph(letter)),
            None => self.glyph('\0'),
        }
    }

    fn make_glyph(&self, letter: char) -> Sprite {
        let rows = bits(letter).unwrap_or(MISSING);
        let used = rows.iter().fold(0, |all, row| all | row);
        let left = used.trailing_zeros() % u8::BITS;
        let advance = if used == 0 { SPACE } else { WIDTH.min(u8::BITS - used.leading_zeros() - left + 1) };
        Sprite::from_fn(advance * self.scale, HEIGHT * self.scale, |x, y| {
            [255 * (rows[(y / self.scale) as usize] >> (left + x / self.scale) & 1); 4]
        })
    }

    pub(super) fn advance(&self, letter: char) -> i32 {
        self.glyph(letter).width() as i32
    }

    pub(super) fn draw_letter(&self, surface: &mut Surface, letter: char, at: Point, color: u16) {
        let glyph = self.glyph(letter);
        surface.stencil(glyph, at.x + self.scale as i32, at.y + self.scale as i32, SHADOW);
        surface.stencil(glyph, at.x, at.y, color);
    }

    /// An accent that was typed apart from its letter joins it, since the font has only whole letters.
    #[cfg(any(feature = "cli", feature = "page"))]
    pub fn width(&self, text: &str) -> i32 {
        text.nfc().map(|letter| self.advance(letter)).sum()
    }

    /// Draws one line with a drop shadow, and returns where the next letter would go.
    pub fn draw(&self, surface: &mut Surface, text: &str, mut at: Point, color: u16) -> Point {
        for letter in text.nfc() {
            self.draw_letter(surface, letter, at, color);
            at.x += self.advance(letter);
        }
        at
    }
}
