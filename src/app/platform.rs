//! What the menus need of the place where they run: a desktop, or a page.

use crate::error::Result;
use std::path::PathBuf;

/// Files have names such as `settings.toml` and `saves/my-game/slot1.json`.
pub trait Platform {
    /// `None` if there is no such file.
    fn read(&self, name: &str) -> Result<Option<String>>;
    /// A save that this replaces is kept under the name that [`backup_of`] gives.
    fn write(&self, name: &str, text: &str) -> Result<()>;
    /// Keeps a copy of a file that could not be read, before it is written over.
    fn back_up(&self, name: &str) -> Result<()>;
    /// When a file was written, as a number that is larger for a later file. It is `None` if there is no such file.
    fn written_at(&self, name: &str) -> Option<u128>;
    /// Where a file is, for a message.
    fn path(&self, name: &str) -> PathBuf;
    /// A random number, to seed a new game with.
    fn fresh_number(&self) -> u64;
    fn has_key(&self, name: &str) -> bool;
}

pub fn backup_of(name: &str) -> String {
    format!("{name}.bak")
}

/// Who is playing and where, which decides the hotkeys and menu items that are offered.
#[derive(Clone, Copy, Default)]
pub struct Environment {
    /// Whether the author's tools are offered, as they are unless the game is an export.
    pub is_author: bool,
    pub is_page: bool,
    pub takes_drops: bool,
    /// Whether the system asks for less motion.
    pub reduces_motion: bool,
}
