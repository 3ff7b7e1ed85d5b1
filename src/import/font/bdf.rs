//! BDF, the X Window System's bitmap fonts as text.

use super::Measure;
use crate::error::{Error, Result, excerpt};
use crate::gfx::Sprite;
use crate::gfx::typeface::{Face, Glyph};
use crate::limits;
use crate::math::Point;
use encoding_rs::Encoding;
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Bitmaps {
    letters: BTreeMap<char, Bitmap>,
    zoom: i32,
}

#[derive(Clone, Default)]
struct Bitmap {
    advance: Option<i32>,
    /// Width, height, and the place of its bottom left corner, counting upward.
    bounds: [i32; 4],
    /// The leftmost pixel is in the highest bit.
    rows: Vec<u64>,
}

#[derive(Default)]
struct BdfReader {
    font: Bitmaps,
    registry: String,
    page: String,
    pixel_size: Option<i32>,
    /// What holds for a letter that does not say otherwise.
    usual: Bitmap,
    /// The letter being read.
    open: Option<Bitmap>,
    letter: Option<char>,
    in_rows: bool,
}

pub fn read(text: &str, size: Option<u32>) -> Result<Bitmaps> {
    let mut reader = BdfReader::default();
    let mut is_whole = false;
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    for (number, line) in (1..).zip(text.split(line_end)) {
        let (word, rest) = line.trim().split_once([' ', '\t']).unwrap_or((line.trim(), ""));
        is_whole |= word == "ENDFONT";
        reader.line(word, rest.trim()).map_err(|error| error.on_line(number))?;
    }
    let BdfReader { mut font, pixel_size, usual, .. } = reader;
    if !is_whole || font.letters.is_empty() {
        let cause =
            if is_whole { "the font has no letters" } else { "the font is cut short: it has no ENDFONT" };
        return Err(Error::new(cause).help("export or download it again"));
    }
    let measure = Measure::of(|letter| {
        let own = font.letters.get(&letter)?;
        let first = own.rows.iter().position(|row| *row != 0).unwrap_or(own.rows.len()) as i32;
        let end = own.rows.iter().rposition(|row| *row != 0).map_or(0, |last| last + 1) as i32;
        let top = own.bounds[1] + own.bounds[3];
        Some([own.advance(), top - first, end - top].map(|pixels| pixels as f32))
    });
    let em = pixel_size.unwrap_or(usual.bounds[1]).max(1);
    // Pixels are only ever magnified whole.
    let zoom = match size {
        Some(size) => (size as i32 + em / 2) / em,
        None => measure.fit().map_or(24 / em, |fit| fit as i32).min(32 / em),
    };
    font.zoom = zoom.clamp(1, 4);
    Ok(font)
}

fn numbers<const N: usize>(word: &str, text: &str) -> Result<[i32; N]> {
    let parsed: Vec<i32> = text.split_whitespace().take(N).map_while(|own| own.parse().ok()).collect();
    parsed.try_into().map_err(|_| damaged(format!("`{word} {}` cannot be read", excerpt(text))))
}

fn pixels<const N: usize>(word: &str, text: &str) -> Result<[i32; N]> {
    let found = numbers(word, text)?;
    for number in found {
        limits::GLYPH_SIDE.check(&format_args!("`{word} {}`", excerpt(text)), number.unsigned_abs())?;
    }
    Ok(found)
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::new(format!("the font is damaged: {cause}")).help("export or download it again")
}

impl BdfReader {
    fn line(&mut self, word: &str, rest: &str) -> Result<()> {
        let own = self.open.as_mut().unwrap_or(&mut self.usual);
        match word {
            "" | "COMMENT" => {}
            "ENDCHAR" => {
                let own = self.open.take().ok_or_else(|| damaged("ENDCHAR has no STARTCHAR"))?;
                if own.bounds[0] < 0 || own.rows.len() as i32 != own.bounds[1] {
                    return Err(damaged("this letter's rows do not match its BBX"));
                }
                if let Some(letter) = self.letter.take() {
                    self.font.letters.insert(letter, own);
                }
                self.in_rows = false;
            }
            _ if self.in_rows => {
                let digits = word.get(..16).unwrap_or(word);
                let row = u64::from_str_radix(digits, 16)
                    .map_err(|_| damaged(format!("`{}` is no row of pixels", excerpt(word))))?;
                own.rows.push(row << (64 - 4 * digits.len()));
            }
            "STARTCHAR" => self.open = Some(self.usual.clone()),
            "ENCODING" => self.letter = self.decode(numbers::<1>(word, rest)?[0])?,
            "DWIDTH" => own.advance = Some(pixels::<1>(word, rest)?[0].max(0)),
            "BBX" | "FONTBOUNDINGBOX" => own.bounds = pixels(word, rest)?,
            "BITMAP" => self.in_rows = self.open.is_some(),
            "PIXEL_SIZE" => self.pixel_size = rest.parse().ok(),
            "CHARSET_REGISTRY" => self.registry = rest.trim_matches('"').to_lowercase(),
            "CHARSET_ENCODING" => self.page = rest.trim_matches('"').to_lowercase(),
            _ => {}
        }
        Ok(())
    }

    /// The letter that has this number in the font's character set. A glyph that is none has -1.
    fn decode(&self, number: i32) -> Result<Option<char>> {
        let Ok(number) = u32::try_from(number) else { return Ok(None) };
        let registry = self.registry.as_str();
        let [.., high, low] = number.to_be_bytes();
        let is_any = |names: &[&str]| names.iter().any(|name| registry.starts_with(name));
        // The East Asian sets are numbered without the top bits that their encodings add.
        let pair = [high | 0x80, low | 0x80];
        let (encoding, bytes) = match registry {
            // Editors write these whatever the letters are.
            "" | "iso10646" | "unicode" | "fontspecific" | "misc" => return Ok(char::from_u32(number)),
            "iso8859" if self.page == "1" => return Ok(char::from_u32(number)),
            _ if is_any(&["iso646", "ascii"]) => return Ok(char::from_u32(number)),
            _ if is_any(&["jisx0208"]) => (encoding_rs::EUC_JP, &pair[..]),
            _ if is_any(&["jisx0201"]) => (encoding_rs::SHIFT_JIS, &[low][..]),
            _ if is_any(&["gb2312"]) => (encoding_rs::GBK, &pair[..]),
            _ if is_any(&["ksc5601", "ksx1001"]) => (encoding_rs::EUC_KR, &pair[..]),
            _ => {
                let name = format!("{registry}-{}", self.page);
                let known =
                    Encoding::for_label(name.as_bytes()).or(Encoding::for_label(self.page.as_bytes()));
                let unknown = || {
                    Error::new(format!("the font's character set, `{}`, is not known", excerpt(&name)))
                        .help("use its Unicode (ISO10646) version")
                };
                (known.filter(|own| own.is_single_byte()).ok_or_else(unknown)?, &[low][..])
            }
        };
        let text = encoding.decode_without_bom_handling_and_without_replacement(bytes);
        Ok(text.and_then(|text| text.chars().next()))
    }
}

impl Bitmap {
    fn advance(&self) -> i32 {
        self.advance.unwrap_or(self.bounds[0])
    }
}

impl Face for Bitmaps {
    fn glyph(&self, letter: char) -> Option<Glyph> {
        let own = self.letters.get(&letter)?;
        let zoom = self.zoom;
        let [width, height, left, bottom] = own.bounds.map(|pixels| pixels * zoom);
        let shape = Sprite::from_fn(width as u32, height as u32, |x, y| {
            let is_set = own.rows[y as usize / zoom as usize] << (x / zoom as u32) >> 63 == 1;
            if is_set { [255; 4] } else { [0; 4] }
        });
        Some(Glyph { shape, offset: Point::new(left, -bottom - height), advance: own.advance() * zoom })
    }

    fn shadow(&self) -> i32 {
        self.zoom.min(2)
    }
}
