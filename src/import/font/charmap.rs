//! Finds a letter's glyph in a TrueType or OpenType font, whose character map need not be in Unicode.

use crate::error::{Error, Result};
use ab_glyph::{Font, FontVec, GlyphId};
use encoding_rs::{Encoding, MACINTOSH, WINDOWS_1252};
use std::collections::BTreeMap;
use ttf_parser::{Face, PlatformId};

/// A symbol font keeps its 256 glyphs from here on, in Unicode's private use area.
const SYMBOLS: u32 = 0xf000;

pub struct Charmap {
    /// The letters of a symbol or Mac Roman map. `ab_glyph` reads only Unicode maps.
    legacy: BTreeMap<char, GlyphId>,
}

impl Charmap {
    pub fn read(font: &FontVec) -> Result<Charmap> {
        let cmap = Face::parse(font.as_slice(), 0).ok().and_then(|face| face.tables().cmap);
        let maps: Vec<_> = cmap.iter().flat_map(|cmap| cmap.subtables).collect();
        let find = |platform| maps.iter().find(|map| map.platform_id == platform && map.encoding_id == 0);
        let mut legacy = BTreeMap::new();
        if let Some(map) = find(PlatformId::Windows) {
            for (code, letter) in letters_of(WINDOWS_1252) {
                let Some(id) = map.glyph_index(SYMBOLS + code).or_else(|| map.glyph_index(code)) else {
                    continue;
                };
                legacy.insert(letter, GlyphId(id.0));
                legacy.extend(char::from_u32(SYMBOLS + code).map(|private| (private, GlyphId(id.0))));
            }
        } else if !maps.is_empty() && !maps.iter().any(|map| map.is_unicode()) {
            let map = find(PlatformId::Macintosh).ok_or_else(|| {
                Error::new("the font's character map is not Unicode, symbol or Mac Roman")
                    .help("save it with a Unicode map, in a font editor such as FontForge")
            })?;
            for (code, letter) in letters_of(MACINTOSH) {
                legacy.extend(map.glyph_index(code).map(|id| (letter, GlyphId(id.0))));
            }
        }
        Ok(Charmap { legacy })
    }

    pub fn id(&self, font: &FontVec, letter: char) -> Option<GlyphId> {
        Some(font.glyph_id(letter))
            .filter(is_letter)
            .or_else(|| self.legacy.get(&letter).copied().filter(is_letter))
    }

    /// The glyphs of all the letters.
    pub fn ids(&self, font: &FontVec) -> impl Iterator<Item = GlyphId> {
        font.codepoint_ids().map(|(id, _)| id).chain(self.legacy.values().copied().filter(is_letter))
    }
}

/// The first glyph of a font is the box that stands for all that it lacks.
fn is_letter(id: &GlyphId) -> bool {
    id.0 != 0
}

/// Each code of a one-byte character set from the space on, with its letter.
fn letters_of(encoding: &'static Encoding) -> Vec<(u32, char)> {
    let codes: Vec<u8> = (b' '..=u8::MAX).collect();
    let letters = encoding.decode_without_bom_handling(&codes).0;
    codes.iter().map(|code| u32::from(*code)).zip(letters.chars()).collect()
}
