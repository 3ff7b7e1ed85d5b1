//! Saves. Everything is stored by name or Tiled id, so that a save opens after its game has been edited.

mod activity;
mod capture;
mod character;
mod check;
mod convert;
mod effects;
mod format1;
mod names;
mod party;
mod record;
#[cfg(any(feature = "cli", feature = "page"))]
mod reload;
mod restore;

#[cfg(any(feature = "cli", feature = "page"))]
pub use reload::Edit;

use crate::content::{self, Content};
use crate::error::{Error, Result};
use crate::import::toml_file::check_format;
use crate::output;
use crate::sim::{Rules, Sim, World};
use capture::capture;
use serde::Deserialize;
use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

const FORMAT: u64 = 2;

/// The fields that every save has, whatever its format.
#[derive(Deserialize)]
pub struct Header {
    tilewalk_save: u64,
    pub game: String,
    #[serde(default)]
    #[cfg_attr(not(any(feature = "cli", feature = "page")), expect(dead_code))]
    pub map: String,
    #[serde(default)]
    #[cfg_attr(not(any(feature = "cli", feature = "page")), expect(dead_code))]
    pub tick: u64,
    #[serde(default)]
    #[cfg_attr(not(any(feature = "cli", feature = "page")), expect(dead_code))]
    pub story: Option<StorySeed>,
}

/// Each new game has a seed of its own, so saves with two seeds are from two playthroughs.
#[derive(PartialEq, Deserialize)]
pub struct StorySeed {
    #[serde(default)]
    seed: i64,
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::new(format!("this save is damaged, or is not a save: {cause}"))
        .help("if there is a .bak file beside it, that is the save before")
}

pub fn header(text: &str) -> Result<Header> {
    serde_json::from_str(text).map_err(damaged)
}

/// A save, as one line of JSON.
pub fn to_text(sim: &Sim) -> Result<String> {
    text_without(sim, &BTreeSet::new())
}

fn text_without(sim: &Sim, left_out: &BTreeSet<&str>) -> Result<String> {
    if sim.world.battle.is_some() {
        return Err(Error::new("cannot save in a battle").help("finish the battle first"));
    }
    if sim.world.script.is_none() && sim.world.transition.is_some() {
        return Err(
            Error::new("cannot save while the hero is going to another map").help("wait a few ticks first")
        );
    }
    if sim.world.is_in_scene() {
        return Err(Error::new("cannot save while a script is running")
            .help("finish the conversation or scene first"));
    }
    serde_json::to_string(&capture(&sim.content, &sim.world, left_out)).map_err(Error::new)
}

/// Loads a save. One inside a replay may be of a game that has no `id` and has since been moved.
pub fn from_text(content: &Arc<Content>, text: &str, in_replay: bool, rules: Rules) -> Result<Sim> {
    restore_text(content, text, in_replay, || World::new(content, 0, rules))
}

fn restore_text(content: &Arc<Content>, text: &str, in_replay: bool, new: impl Fn() -> World) -> Result<Sim> {
    let header = header(text)?;
    check_format("save", header.tilewalk_save, FORMAT)?;
    if header.game != content.id && !(in_replay && header.game.starts_with(content::PATH_ID)) {
        return Err(Error::new(format!(
            "this save is from another game: its id is `{}`, not `{}`",
            header.game, content.id
        ))
        .help("load it in that game; if this is that game, put the save's id in its game.toml as `id`"));
    }
    let save = match header.tilewalk_save {
        1 => serde_json::from_str(text).map(|old| format1::migrate(old, content)),
        _ => serde_json::from_str(text),
    };
    restore::restore(content, save.map_err(damaged)?, new())
}

/// Writes a save, and keeps the one that it replaces as `.bak`.
pub fn write(sim: &Sim, path: &Path) -> Result<()> {
    write_text(&to_text(sim)?, path)
}

pub fn write_text(text: &str, path: &Path) -> Result<()> {
    let text = format!("{text}\n");
    let mut draft = output::Draft::create(path)?;
    std::io::Write::write_all(&mut draft, text.as_bytes())
        .and_then(|()| std::io::Write::flush(&mut draft))
        .map_err(|cause| draft.failed(cause))?;
    if path.is_file() {
        let old = std::fs::read(path).map_err(|cause| draft.failed(cause))?;
        // A damaged save must not push out the good one before it.
        let spares_backup = header(&String::from_utf8_lossy(&old)).is_err() && backup_of(path).exists();
        output::write(
            &if spares_backup { path.with_added_extension("damaged") } else { backup_of(path) },
            &old,
        )?;
    }
    draft.finish()
}

pub fn backup_of(path: &Path) -> std::path::PathBuf {
    path.with_added_extension("bak")
}
