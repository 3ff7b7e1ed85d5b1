//! The pixels of each letter. Most are from the public-domain X11 "misc-fixed" 6x12 font.
//! The rest are drawn here, or put together from a letter and its accents.

use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::{self, MonoFont};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::OriginDimensions;
use std::ops::RangeInclusive;
use unicode_normalization::UnicodeNormalization;

pub const WIDTH: u32 = 6;
pub const HEIGHT: u32 = 12;
/// The first row under the line on which letters stand.
const BELOW_LINE: usize = 10;

/// Rows of pixels, the leftmost in the lowest bit.
pub type Bits = [u8; HEIGHT as usize];

/// Every letter that there is lies in one of these.
pub const BLOCKS: [RangeInclusive<char>; 4] =
    ['\0'..='\u{4ff}', '\u{1e00}'..='\u{1eff}', '\u{2010}'..='\u{2122}', '▲'..='▼'];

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

/// What no code page has: the letters that look so, the top row, and the rows from there down.
const DRAWN: &[(&str, usize, &str)] = &[
    ("–", 6, "####"),
    ("—", 6, "#####"),
    ("…", 9, "#.#.#"),
    ("‚", 8, "## .# #."),
    ("‹", 5, "..# .#. #.. .#. ..#"),
    ("›", 5, "#.. .#. ..# .#. #.."),
    ("▶", 3, "#... ##.. ###. #### ###. ##.. #..."),
    ("▼", 6, "##### .###. ..#.."),
    ("▲", 6, "..#.. .###. #####"),
    ("₫", 2, "...#. ..### ...#. .###. #..#. #..#. .###. ..... ####."),
    ("₴", 3, ".###. ....# ##### ..#.. ##### #.... .###."),
    ("₽", 3, ".###. .#..# .#..# ####. .#... ###.. .#..."),
    // Latin
    ("Ơ", 1, "....# ....# .###. #..#. #..#. #..#. #..#. #..#. .##.."),
    ("ơ", 3, "....# ....# .###. #..#. #..#. #..#. .##.."),
    ("Ư", 1, "....# ....# #..## #..#. #..#. #..#. #..#. #..#. .##.."),
    ("ư", 3, "....# ....# #..## #..#. #..#. #..#. .###."),
    ("ƏӘ", 3, ".###. #...# ....# ##### #...# #...# .###."),
    ("əǝә", 5, ".###. ....# ##### #...# .###."),
    ("Ǝ", 3, "##### ....# ....# .#### ....# ....# #####"),
    ("Ĳ", 3, "#...# #...# #...# #...# #...# ....# ..#.# ...#."),
    ("ĳ", 3, "#..# .... #..# #..# #..# #..# #..# ...# .##."),
    ("Ŀ", 3, "#.... #.... #.... #..#. #.... #.... #####"),
    ("ŀ", 3, "##... .#... .#... .#.#. .#... .#... ###.."),
    ("ŉ", 2, "#.... #.... ..... .###. .#..# .#..# .#..# .#..#"),
    ("ſ", 3, "..## .#.. ##.. .#.. .#.. .#.. .#.."),
    ("Ƒ", 3, ".#### .#... .#... .###. .#... .#... .#... .#... #...."),
    ("ƒ", 3, "...## ..#.. ..#.. .###. ..#.. ..#.. ..#.. ..#.. ##..."),
    ("ȷ", 5, "...## ....# ....# ....# ....# .#..# ..##."),
    ("ẞ", 3, ".#### #...# #..#. #.##. #...# #...# #.##."),
    ("Ɛ", 3, ".###. #...# #.... .##.. #.... #...# .###."),
    ("ɛ", 5, ".#### #.... .###. #.... .####"),
    ("Ɔ", 3, ".###. #...# ....# ....# ....# #...# .###."),
    ("ɔ", 5, ".###. #...# ....# #...# .###."),
    ("Ɓ", 3, "####. #.#.# ..#.# ..##. ..#.# ..#.# ..##."),
    ("ɓ", 2, ".##.. #.... #.... ####. #...# #...# #...# ####."),
    ("Ɗ", 3, "####. #.#.# ..#.# ..#.# ..#.# ..#.# ..##."),
    ("ɗ", 2, "....# ...#. ...#. .###. #..#. #..#. #..#. .###."),
    ("Ƙ", 3, "#..## #.#.# #.#.. ##... #.#.. #..#. #...#"),
    ("ƙ", 2, ".##.. #.... #.... #...# #..#. ###.. #..#. #...#"),
    ("Ƴ", 2, "....# #..#. #..#. #.#.. .#... .#... .#... .#..."),
    ("ƴ", 4, "....# #..#. #..#. #..#. .##.. ..#.. .#... #...."),
    // Cyrillic
    ("Ґ", 1, "....# ....# ##### #.... #.... #.... #.... #.... #...."),
    ("ґ", 3, "....# ....# ##### #.... #.... #.... #...."),
    ("Ғ", 3, ".#### .#... .#... ####. .#... .#... .#..."),
    ("ғ", 5, ".#### .#... ####. .#... .#..."),
    ("Ҕ", 3, "##### #.... #.... ####. #...# #...# #...# ....# ..##."),
    ("ҕ", 5, "####. #.... ####. #...# #...# ....# ..##."),
    ("Җ", 3, "#.#.# #.#.# .###. ..#.. .###. #.#.# #.#.# ....# ....#"),
    ("җ", 5, "#.#.# .###. ..#.. .###. #.#.# ....# ....#"),
    ("Ҙ", 3, ".###. #...# ....# .###. ....# #...# .###. ..#.. .##.."),
    ("ҙ", 5, ".###. #...# ..##. #...# .###. ..#.. .##.."),
    ("Қ", 3, "#...# #..#. #.#.. ##... #.#.. #..#. #..## ....# ....#"),
    ("қ", 5, "#..#. #.#.. ##... #.#.. #..## ....# ....#"),
    ("Ҡ", 3, "##..# .#..# .#.#. .##.. .#.#. .#..# .#..#"),
    ("ҡ", 5, "##..# .#.#. .##.. .#.#. .#..#"),
    ("Ң", 3, "#..#. #..#. #..#. ####. #..#. #..#. #..## ....# ....#"),
    ("ң", 5, "#..#. #..#. ####. #..#. #..## ....# ....#"),
    ("Ҥ", 3, "#.### #.#.. #.#.. ###.. #.#.. #.#.. #.#.."),
    ("ҥ", 5, "#.### #.#.. ###.. #.#.. #.#.."),
    ("ү", 5, "#...# #...# .#.#. .#.#. ..#.. ..#.. ..#.."),
    ("Ұ", 3, "#...# #...# .#.#. ..#.. ##### ..#.. ..#.."),
    ("ұ", 5, "#...# #...# .#.#. ..#.. ##### ..#.. ..#.."),
    ("Ҳ", 3, "#...# #...# .#.#. ..#.. .#.#. #...# #...# ....# ....#"),
    ("ҳ", 5, "#...# .#.#. ..#.. .#.#. #...# ....# ....#"),
    ("Ҷ", 3, "#..#. #..#. #..#. .###. ...#. ...#. ...## ....# ....#"),
    ("ҷ", 5, "#..#. #..#. .###. ...#. ...## ....# ....#"),
    ("Һ", 3, "#.... ####. #...# #...# #...# #...# #...#"),
    ("Ө", 3, ".###. #...# #...# ##### #...# #...# .###."),
    ("ө", 5, ".###. #...# ##### #...# .###."),
];

/// Letters that look like another, which is the second of each pair.
const TWINS: [(char, char); 11] = [
    ('ʻ', '‘'),
    ('ʼ', '’'),
    ('Ɖ', 'Đ'),
    ('Ҫ', 'Ç'),
    ('ҫ', 'ç'),
    ('Ү', 'Y'),
    ('һ', 'h'),
    ('Ӏ', 'I'),
    ('ӏ', 'l'),
    ('Ӕ', 'Æ'),
    ('ӕ', 'æ'),
];

const CIRCUMFLEX: char = '\u{302}';
const HORN: char = '\u{31b}';

/// Accents that go over a letter.
const ABOVE: [(char, &str); 14] = [
    ('\u{300}', ".#... ..#.."),
    ('\u{301}', "...#. ..#.."),
    (CIRCUMFLEX, "..#.. .#.#."),
    ('\u{303}', ".##.# #.##."),
    ('\u{304}', ".###."),
    ('\u{306}', "#...# .###."),
    ('\u{307}', "..#.."),
    ('\u{308}', ".#.#."),
    ('\u{309}', ".###. ...#."),
    ('\u{30a}', "..#.. .#.#. ..#.."),
    ('\u{30b}', ".#..# #..#."),
    ('\u{30c}', ".#.#. ..#.."),
    ('\u{30f}', "#..#. .#..#"),
    ('\u{311}', ".###. #...#"),
];

/// Vietnamese sets a tone beside a circumflex, where the two stay apart.
const WITH_CIRCUMFLEX: [(char, &str); 4] = [
    ('\u{300}', "...#. ....# .#... #.#.."),
    ('\u{301}', "....# ...#. .#... #.#.."),
    ('\u{303}', ".##.# #..#. .#... #.#.."),
    ('\u{309}', "..### ....# .#... #.#.."),
];

/// Accents that go in the two rows under a letter.
const BELOW: [(char, &str); 10] = [
    ('\u{323}', "..... ..#.."),
    ('\u{324}', "..... .#.#."),
    ('\u{325}', ".#.#. ..#.."),
    ('\u{326}', "..#.. .#..."),
    ('\u{327}', "...#. .##.."),
    ('\u{328}', "..#.. ..##."),
    ('\u{32d}', "..#.. .#.#."),
    ('\u{32e}', "#...# .###."),
    ('\u{330}', ".##.# #.##."),
    ('\u{331}', "..... #####"),
];

pub fn bits(letter: char) -> Option<Bits> {
    if !BLOCKS.iter().any(|block| block.contains(&letter)) {
        return None;
    }
    whole(letter).or_else(|| composed(letter))
}

fn whole(letter: char) -> Option<Bits> {
    if let Some(&(_, top, drawing)) = DRAWN.iter().find(|(letters, ..)| letters.contains(letter)) {
        let mut bits = Bits::default();
        draw(&mut bits, top, drawing);
        return Some(bits);
    }
    from_page(find(&TWINS, letter).unwrap_or(letter))
}

fn from_page(letter: char) -> Option<Bits> {
    // A page answers `?` for a letter that it lacks.
    let has =
        |page: &&MonoFont| letter == '?' || page.glyph_mapping.index(letter) != page.glyph_mapping.index('?');
    let page = PAGES.into_iter().find(has)?;
    let per_row = page.image.size().width / WIDTH;
    let index = page.glyph_mapping.index(letter) as u32;
    let mut bits = Bits::default();
    for (y, row) in (index / per_row * HEIGHT..).zip(&mut bits) {
        for x in 0..WIDTH {
            let at = ((index % per_row * WIDTH + x) as i32, y as i32);
            if page.image.pixel(at.into()) == Some(BinaryColor::On) {
                *row |= 1 << x;
            }
        }
    }
    Some(bits)
}

fn find<T: Copy>(table: &[(char, T)], letter: char) -> Option<T> {
    table.iter().find(|(own, _)| *own == letter).map(|(_, found)| *found)
}

fn draw(bits: &mut Bits, top: usize, drawing: &str) {
    for (row, text) in bits[top..].iter_mut().zip(drawing.split(' ')) {
        for (x, _) in text.match_indices('#') {
            *row |= 1 << x;
        }
    }
}

/// A letter that Unicode spells as a plainer one with accents.
fn composed(letter: char) -> Option<Bits> {
    let mut parts = letter.nfd();
    let base = parts.next()?;
    let mut above = Vec::new();
    let mut below = None;
    let mut horned = false;
    for mark in parts {
        if mark == HORN {
            horned = true;
        } else if let Some(drawing) = find(&BELOW, mark) {
            below = Some(drawing);
        } else {
            above.push((mark, find(&ABOVE, mark)?));
        }
    }
    let base = match base {
        _ if horned => [base, HORN].into_iter().nfc().next()?,
        // An accent takes the place of the dot.
        'i' | 'і' if !above.is_empty() => 'ı',
        'j' if !above.is_empty() => 'ȷ',
        _ => base,
    };
    let mut bits = whole(base)?;
    if let Some(drawing) = below {
        add_below(&mut bits, drawing)?;
    }
    match above[..] {
        [] => {}
        [(_, drawing)] if horned => add_beside_horn(&mut bits, drawing),
        [(_, drawing)] => add_above(&mut bits, drawing)?,
        [(CIRCUMFLEX, _), (tone, _)] => add_above(&mut bits, find(&WITH_CIRCUMFLEX, tone)?)?,
        [(_, lower), (_, upper)] => {
            let gap = if height(lower) + height(upper) < 4 { " ....." } else { "" };
            add_above(&mut bits, &format!("{upper}{gap} {lower}"))?;
        }
        _ => return None,
    }
    Some(bits)
}

fn height(drawing: &str) -> usize {
    drawing.split(' ').count()
}

fn add_above(bits: &mut Bits, drawing: &str) -> Option<()> {
    let mut top = bits.iter().position(|row| *row != 0)?;
    // A capital gives up a repeated row to make room for two accents.
    while top < height(drawing) {
        let repeated = (top + 1..BELOW_LINE).find(|&y| bits[y] == bits[y - 1])?;
        bits.copy_within(..repeated, 1);
        top += 1;
    }
    draw(bits, (top - height(drawing)).saturating_sub(1), drawing);
    Some(())
}

/// The horn has the top right corner, so the accent keeps to the left.
fn add_beside_horn(bits: &mut Bits, drawing: &str) {
    let horn = bits.iter().position(|row| *row != 0).unwrap_or(0);
    let mut accent = Bits::default();
    draw(&mut accent, horn.saturating_sub(1), drawing);
    for (row, accent) in bits.iter_mut().zip(accent) {
        *row |= accent >> 1;
    }
}

fn add_below(bits: &mut Bits, drawing: &str) -> Option<()> {
    let mut accent = Bits::default();
    draw(&mut accent, BELOW_LINE, drawing);
    // Beside a tail, as of `y`, there is room only on the right.
    let tail = bits[BELOW_LINE] | bits[BELOW_LINE + 1];
    let shift = if tail == 0 { 0 } else { 2 };
    for (row, accent) in bits.iter_mut().zip(accent) {
        if accent << shift >= 1 << (WIDTH - 1) || accent << shift & tail != 0 {
            return None;
        }
        *row |= accent << shift;
    }
    Some(())
}
