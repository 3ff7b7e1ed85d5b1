//! Reads a game's font, known by its content and not by its name, and chooses its size.

mod bdf;
mod charmap;
mod outlines;

use super::files::{self, Bytes};
use crate::error::{Error, Result};
use crate::gfx::typeface::Typeface;

/// What `font_size` may be.
pub const SIZES: std::ops::RangeInclusive<u32> = 6..=32;

/// Ordinary text, to take a font's measure by.
const PROSE: &str = "When the lamps are lit, go home by the old road. ";
/// Letters that reach up and down, and that take two columns.
const TALL: &str = "Hlgp水あ한";
const WIDE: &str = "水あ한";

/// A font's proportions, in its own units. What it has no letters for is 0.
struct Measure {
    /// From the top of a capital to the bottom of a `g`.
    height: f32,
    /// The advance of an average letter, and of a wide one.
    narrow: f32,
    wide: f32,
}

impl Measure {
    /// `letter` gives a letter's advance, and how far it reaches above and below the line.
    fn of(letter: impl Fn(char) -> Option<[f32; 3]>) -> Measure {
        let most = |text: &str, part: usize| {
            text.chars().filter_map(&letter).map(|own| own[part]).fold(0.0, f32::max)
        };
        let advances: Vec<f32> = PROSE.chars().filter_map(&letter).map(|[advance, ..]| advance).collect();
        Measure {
            height: most(TALL, 1) + most(TALL, 2),
            narrow: advances.iter().sum::<f32>() / advances.len().max(1) as f32,
            wide: most(WIDE, 0),
        }
    }

    /// The pixels to a unit at which text fills the room that paging gives it: 12 by 24 pixels a column.
    fn fit(&self) -> Option<f32> {
        let rooms = [(24.0, self.height), (12.0, self.narrow), (24.0, self.wide)];
        rooms.iter().filter(|(_, own)| *own > 0.0).map(|(room, own)| room / own).reduce(f32::min)
    }
}

/// `size` is that of the font's em, in pixels.
pub fn read(bytes: Bytes, size: Option<u32>) -> Result<Typeface> {
    files::refuse_lfs_pointer(&bytes)?;
    let refuse = |kind: &str, help: &str| Err(Error::new(format!("this is {kind}")).help(help));
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(64)]);
    match bytes.get(..4).unwrap_or_default() {
        _ if text.trim_start().starts_with("STARTFONT") => {
            Ok(Typeface::new(Box::new(bdf::read(&encoding_rs::UTF_8.decode(&bytes).0, size)?)))
        }
        b"\0\x01\0\0" | b"true" | b"OTTO" | b"ttcf" => {
            Ok(Typeface::new(Box::new(outlines::read(bytes.into_owned(), size)?)))
        }
        b"wOFF" | b"wOF2" => refuse("a font packed for the web", "use the TTF or OTF that it was made from"),
        b"\x01fcp" => refuse("a PCF font", "turn it into a BDF with `pcf2bdf`"),
        [0x1f, 0x8b, ..] | [b'P', b'K', 3, 4] => refuse("an archive, not a font", "unpack it first"),
        _ => refuse("not a font", "name a TTF, OTF or BDF file"),
    }
}
