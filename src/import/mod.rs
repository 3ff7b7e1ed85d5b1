//! Turns a game's files into content. Every check of those files is made here.
//!
//! [`Loader`] drives one reader for each kind of file: `manifest`, `story`, `tiled`, `sheets` and `media`. None
//! calls back into the loader. `check` then looks at the finished content.

pub mod archive;
mod check;
pub mod files;
mod font;
mod format1;
mod game;
pub mod id;
mod interface;
mod items;
pub mod language;
mod lines;
mod listing;
mod manifest;
mod map_cache;
mod map_files;
mod maps;
mod media;
pub mod memory_files;
mod outline;
pub mod picture;
mod problems;
mod rpg;
pub mod sheet;
mod sheet_cache;
mod sheets;
mod show;
mod story;
pub mod tiled;
pub mod toml_file;
mod ui;
pub mod words;
mod worlds;

pub use game::{Loader, load};
pub use manifest::MANIFEST;
pub use map_cache::MapCache;
pub use problems::Severity;
pub use sheet_cache::SheetCache;
#[cfg(any(feature = "cli", feature = "page"))]
pub use {map_files::is_json_map, media::without_id3};
