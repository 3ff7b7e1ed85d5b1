//! Tells other tools' TOML files from snapshot cases.

use super::case::{FLAG_KEYS, PLAIN_KEYS, TABLE_KEYS};
use crate::import::files::{Disk, Files, file_name};
use crate::import::toml_file::{self, TomlEntry};
use std::path::Path;

/// The files of well-known tools.
const NAMES: [&str; 6] =
    ["cargo.toml", "rustfmt.toml", "clippy.toml", "rust-toolchain.toml", "deny.toml", "pyproject.toml"];

/// Whether a file belongs to a well-known tool, and is skipped in silence. The name alone is not enough, since a case
/// may be called `deny` too.
pub fn is_of_a_known_tool(path: &Path) -> bool {
    NAMES.contains(&crate::content::key(&file_name(path)).as_str()) && !has_case_keys(path)
}

/// Whether a file is another tool's: it has no baseline, none of a case's keys, and few that could be typos for them.
/// A file that is empty or cannot be read stays a case, so that its fault is heard of.
pub fn is_foreign(path: &Path) -> bool {
    if crate::content::key(&path.to_string_lossy()).ends_with(crate::import::sheet::DESCRIPTION_SUFFIX)
        && !has_case_keys(path)
    {
        return true;
    }
    if path.with_extension("png").symlink_metadata().is_ok() {
        return false;
    }
    let Ok(text) = Files::new(&Disk).text(path) else { return false };
    let Ok(entries) = toml_file::parse(&text, path) else { return false };
    let typos = entries.iter().filter(|entry| is_typo(entry)).count();
    entries.iter().all(|entry| distance(entry) > 0) && typos * 2 < entries.len()
}

/// Whether a file has any key of a case, apart from those that a sheet's description has too.
fn has_case_keys(path: &Path) -> bool {
    let text = Files::new(&Disk).text(path).unwrap_or_default();
    let is_own = |entry: &TomlEntry| {
        distance(entry) == 0 && !["format", "layout", "key"].contains(&entry.key().as_str())
    };
    toml_file::parse(&text, path).is_ok_and(|entries| entries.iter().any(is_own))
}

fn is_typo(entry: &TomlEntry) -> bool {
    // Half of all tools have a `name`, which is one letter from `game`.
    entry.key() != "name" && distance(entry) <= 1 + entry.name.len() / 7
}

/// The edits from its key to the nearest that a case could have in its place.
fn distance(entry: &TomlEntry) -> usize {
    let plain = if entry.is_table() { &[][..] } else { &PLAIN_KEYS };
    let key = entry.key();
    if FLAG_KEYS.contains(&key.as_str()) && entry.get::<bool>().is_ok() {
        return 0;
    }
    TABLE_KEYS.iter().chain(plain).map(|own| strsim::osa_distance(&key, own)).min().unwrap_or(usize::MAX)
}
