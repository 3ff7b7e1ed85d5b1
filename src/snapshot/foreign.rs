//! Tells other tools' TOML files from snapshot cases.

use super::case::{PLAIN_KEYS, TABLE_KEYS};
use crate::import::files::{Disk, Files};
use crate::import::toml_file::{self, Entry};
use std::path::Path;

/// Files that are never cases, whatever is in them.
pub const NAMES: [&str; 6] =
    ["cargo.toml", "rustfmt.toml", "clippy.toml", "rust-toolchain.toml", "deny.toml", "pyproject.toml"];

/// It has no baseline, none of a case's keys, and few that could be slips for them.
/// A file that is empty or cannot be read stays a case, so that its fault is heard of.
pub fn is_foreign(path: &Path) -> bool {
    if path.with_extension("png").symlink_metadata().is_ok() {
        return false;
    }
    let Ok(text) = Files::new(&Disk).text(path) else { return false };
    let Ok(entries) = toml_file::parse(&text, path) else { return false };
    let slips = entries.iter().filter(|entry| is_slip(entry)).count();
    entries.iter().all(|entry| distance(entry) > 0) && slips * 2 < entries.len()
}

fn is_slip(entry: &Entry) -> bool {
    // Half of all tools have a `name`, which is one letter from `game`.
    entry.key() != "name" && distance(entry) <= 1 + entry.name.len() / 7
}

/// The edits from its key to the nearest that a case could have in its place.
fn distance(entry: &Entry) -> usize {
    let plain = if entry.is_table() { &[][..] } else { &PLAIN_KEYS };
    let key = entry.key();
    TABLE_KEYS.iter().chain(plain).map(|own| strsim::osa_distance(&key, own)).min().unwrap_or(usize::MAX)
}
