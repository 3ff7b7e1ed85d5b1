//! Text in the public-domain X11 "misc-fixed" 6x12 font, with each letter trimmed to its own width.

use super::{Sprite, Surface, color};
use crate::math::Point;
use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::{self, MonoFont};
use embedded_graphics::pixelcolor::BinaryColor;
use std::collections::BTreeMap;
use std::sync::OnceLock;
use unicode_normalization::UnicodeNormalization;

/// The room that the widest letter of [`SMALL`] takes. [`LARGE`] takes twice as much each way.
pub const CELL: Point = Point::new(6, 12);
const WIDTH: u32 = CELL.x as u32;
const HEIGHT: u32 = CELL.y as u32;
const SPACE: u32 = 4;
const SHADOW: u16 = color::hex(0x100c20);

/// The font comes split by code page: Latin of every part of Europe, Greek and Cyrillic.
const PAGES: [&MonoFont; 11] = [
    &mono_font::iso_8859_1::FONT_6X12,
    &mono_font::iso_8859_2::FONT_6X12,
    &mono_font::iso_8859_3::FONT_6X12,
    &mono_font::iso_8859_4::FONT_6X12,
    &mono_font::iso_8859_5::FONT_6X12,
    &mono_font::iso_8859_7::FONT_6X12,
    &mono_font::iso_8859_9::FONT_6X12,
    &mono_font::iso_8859_10::FONT_6X12,
    &mono_font::iso_8859_13::FONT_6X12,
    &mono_font::iso_8859_14::FONT_6X12,
    &mono_font::iso_8859_16::FONT_6X12,
];

/// Rows of pixels, the leftmost in the lowest bit.
type Bits = [u8; HEIGHT as usize];

/// Punctuation that word processors type and no code page has.
const EXTRAS: [(char, Bits); 6] = [
    ('–', [0, 0, 0, 0, 0, 0, 0b1111, 0, 0, 0, 0, 0]),
    ('—', [0, 0, 0, 0, 0, 0, 0b11111, 0, 0, 0, 0, 0]),
    ('…', [0, 0, 0, 0, 0, 0, 0, 0, 0, 0b10101, 0, 0]),
    ('‚', [0, 0, 0, 0, 0, 0, 0, 0, 0b11, 0b10, 0b01, 0]),
    ('▶', [0, 0, 0, 0b1, 0b11, 0b111, 0b1111, 0b111, 0b11, 0b1, 0, 0]),
    ('▼', [0, 0, 0, 0, 0, 0, 0b11111, 0b01110, 0b00100, 0, 0, 0]),
];
const MISSING: Bits = [0, 0, 0, 31, 17, 17, 17, 17, 17, 31, 0, 0];

fn bits(letter: char) -> Option<Bits> {
    if let Some((_, bits)) = EXTRAS.iter().find(|(extra, _)| *extra == letter) {
        return Some(*bits);
    }
    // A page answers `?` for a letter that it lacks.
    let has =
        |page: &&MonoFont| letter == '?' || page.glyph_mapping.index(letter) != page.glyph_mapping.index('?');
    let page = PAGES.into_iter().find(has)?;
    let per_row = embedded_graphics::prelude::OriginDimensions::size(&page.image).width / WIDTH;
    let index = page.glyph_mapping.index(letter) as u32;
    let lit = |x: u32, y: usize| {
        let at = ((index % per_row * WIDTH + x) as i32, (index / per_row * HEIGHT) as i32 + y as i32);
        page.image.pixel(at.into()) == Some(BinaryColor::On)
    };
    Some(std::array::from_fn(|y| (0..WIDTH).map(|x| u8::from(lit(x, y)) << x).sum()))
}

/// Whether a letter can be shown.
pub fn has(letter: char) -> bool {
    letter.is_whitespace() || (!letter.is_control() && bits(letter).is_some())
}

pub struct Font {
    scale: u32,
    /// Made on first use, since most games need few of them.
    glyphs: OnceLock<BTreeMap<char, OnceLock<Sprite>>>,
}

/// For dialogue and menus: its pixels match art that is doubled.
pub static LARGE: Font = Font { scale: 2, glyphs: OnceLock::new() };
/// For overlays and notices.
pub static SMALL: Font = Font { scale: 1, glyphs: OnceLock::new() };

impl Font {
    fn glyph(&self, letter: char) -> &Sprite {
        let glyphs = self.glyphs.get_or_init(|| {
            let blocks = ('\0'..='\u{45f}').chain('\u{1e00}'..='\u{1eff}').chain('\u{2010}'..='\u{2122}');
            blocks.chain(EXTRAS.map(|(letter, _)| letter)).map(|letter| (letter, OnceLock::new())).collect()
        });
        let letter = if letter.is_whitespace() { ' ' } else { letter };
        let letter = if glyphs.contains_key(&letter) { letter } else { '\0' };
        glyphs[&letter].get_or_init(|| {
            let rows = bits(letter).unwrap_or(MISSING);
            let used = rows.iter().fold(0, |all, row| all | row);
            let left = used.trailing_zeros() % u8::BITS;
            let advance =
                if used == 0 { SPACE } else { WIDTH.min(u8::BITS - used.leading_zeros() - left + 1) };
            Sprite::from_fn(advance * self.scale, HEIGHT * self.scale, |x, y| {
                [255 * (rows[(y / self.scale) as usize] >> (left + x / self.scale) & 1); 4]
            })
        })
    }

    /// An accent that was typed apart from its letter joins it, since the font has only whole letters.
    fn spell(&self, text: &str) -> impl Iterator<Item = &Sprite> {
        text.nfc().map(|letter| self.glyph(letter))
    }

    pub fn width(&self, text: &str) -> i32 {
        self.spell(text).map(|glyph| glyph.width() as i32).sum()
    }

    /// Draws one line with a drop shadow, and returns where the next letter would go.
    pub fn draw(&self, surface: &mut Surface, text: &str, mut at: Point, color: u16) -> Point {
        for glyph in self.spell(text) {
            surface.stencil(glyph, at.x + self.scale as i32, at.y + self.scale as i32, SHADOW);
            surface.stencil(glyph, at.x, at.y, color);
            at.x += glyph.width() as i32;
        }
        at
    }
}
