//! How large a user's input may be. A size that a file declares is checked before the memory is taken.
//! What can only be counted is checked as it is read.

use crate::error::{Error, Result};

pub struct Limit {
    pub most: u64,
    name: &'static str,
}

const fn limit(most: u64, name: &'static str) -> Limit {
    Limit { most, name }
}

pub const MAP_SIDE: Limit = limit(4096, "4,096 tiles a side");
pub const MAP_CELLS: Limit = limit(64 << 20, "64 million cells over all layers");
pub const TILE_SIDE: Limit = limit(4096, "4,096 pixels a side for a map's tile");
pub const TILE_COORDINATE: Limit = limit(32_768, "32,768 tiles from the map's origin");
pub const COVERED_CELLS: Limit = limit(16 << 20, "16 million cells covered by a map's objects");
pub const ELEMENTS: Limit = limit(4 << 20, "4 million elements in one file");
pub const IMAGE_SIDE: Limit = limit(16_384, "16,384 pixels a side");
pub const IMAGE_PIXELS: Limit = limit(64 << 20, "64 million pixels");
pub const GAME_PIXELS: Limit =
    limit(256 << 20, "256 million pixels of map art, pictures and portraits in one game");
pub const CEL_PIXELS: Limit = limit(256 << 20, "256 million pixels in its pictures, cels and groups");
pub const SHEET_FRAMES: Limit = limit(65_536, "65,536 frames in a sheet's clips");
#[cfg(any(feature = "cli", feature = "page"))]
pub const PREVIEW_TICKS: Limit = limit(10 * 60 * 30, "10 minutes");
pub const PLACED_BYTES: Limit =
    limit(1 << 30, "1 GiB of properties, paths and frames on one game's objects and tiles");
pub const FILE_BYTES: Limit = limit(256 << 20, "256 MiB");
pub const ARCHIVE_BYTES: Limit = limit(512 << 20, "512 MiB, packed or unpacked");
pub const ARCHIVE_FILES: Limit = limit(65_535, "65,535 files");
pub const STORY_BYTES: Limit = limit(4 << 20, "4 MiB for a story");
pub const NESTING: Limit = limit(64, "64 levels of nesting");
pub const NPCS: Limit = limit(1 << 20, "1,048,576 NPCs");
pub const KINDS: Limit = limit(4096, "4,096 kinds");
pub const ITEMS: Limit = limit(4096, "4,096 items");
pub const WORLD_MAPS: Limit = limit(4096, "4,096 maps in a world, where a pattern counts as 64");
pub const SPAWNED: Limit = limit(8192, "8,192 spawned things on a map");
pub const BACKGROUND: Limit = limit(16_384, "16,384 knots in the background");
pub const HUD_LINES: Limit = limit(8, "8 lines");
pub const TAGS: Limit = limit(256, "256 tags in a line");
pub const PAGE_ROWS: Limit = limit(2048, "2,048 rows in a panel or the credits");
pub const MENU_ENTRIES: Limit = limit(64, "64 entries in `[menu]`");
pub const NAME_LETTERS: Limit = limit(117, "117 letters to spell a name with");
pub const LANGUAGES: Limit = limit(64, "64 translations of a game");
pub const CATALOG_BYTES: Limit = limit(16 << 20, "16 MiB for a language");
pub const TRANSLATION_BYTES: Limit = limit(16 << 10, "16 KiB for the translation of one message");
pub const RPG_ENTRIES: Limit = limit(1024, "1,024 entries in one of the party's tables");
pub const FORMULA_BYTES: Limit = limit(1024, "1,024 bytes for a formula");
pub const TURNS: Limit = limit(1000, "1,000 turns in a battle");
pub const GLYPH_SIDE: Limit = limit(64, "64 pixels a side for a letter");
pub const TICKS: Limit = limit(24 * 60 * 60 * 30, "24 hours (2,592,000 ticks)");

impl Limit {
    /// Refuses an `amount` of `what` that is past the limit.
    pub fn check(&self, what: &(impl std::fmt::Display + ?Sized), amount: impl TryInto<u64>) -> Result<()> {
        match amount.try_into() {
            Ok(amount) if amount <= self.most => Ok(()),
            _ => Err(Error::new(format!("{what} is past the limit of {}", self.name))),
        }
    }
}

pub fn check_image(width: u64, height: u64) -> Result<()> {
    let what = format_args!("a picture of {width}x{height}");
    IMAGE_SIDE.check(&what, width.max(height))?;
    IMAGE_PIXELS.check(&what, width * height)
}
