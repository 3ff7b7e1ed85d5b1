//! The id of a game that states none. It is made from the game's path once, and then kept in a file beside it.

use super::files::{Source, read_text};
use crate::content::PATH_ID;
use crate::math::Hasher;
use std::path::{Path, PathBuf};

/// Hashes the game's path. Stored saves have such ids, so this function must never change.
pub fn id_from(home: &Path) -> String {
    let whole = home.canonicalize().unwrap_or_else(|_| home.to_owned());
    format!("{PATH_ID}{:016x}", Hasher::default().text(&whole.to_string_lossy()).finish())
}

/// Names the file that keeps the id: `game.id` for a `game.toml`, and `town.id` for the bare map `town.tmx`.
pub fn file_of(home: &Path) -> PathBuf {
    home.with_extension("id")
}

/// Reads the id from that file, if it is there and holds one.
pub fn kept(source: &dyn Source, home: &Path) -> Option<String> {
    let text = read_text(source, &file_of(home)).ok()?;
    let id = text.trim();
    u64::from_str_radix(id.strip_prefix(PATH_ID)?, 16).ok().map(|_| id.to_owned())
}
