//! Keeps the id of a game that states none, so that its saves outlive a move of its folder.

use super::Project;
use crate::content::PATH_ID;
use crate::error::{Error, Result};
use crate::import::id;
use crate::output;
use std::path::PathBuf;

impl Project {
    /// Writes down an id that only the game's path gives, and names the file if it is new.
    /// Call this before anything is stored under the id.
    pub(crate) fn keep_id(&self) -> Result<Option<PathBuf>> {
        let id = &self.content.id;
        if !self.is_on_disk() || !id.starts_with(PATH_ID) || *id != id::id_from(&self.home) {
            return Ok(None);
        }
        if id::kept(&*self.source, &self.home).is_some() {
            return Ok(None);
        }
        let file = id::file_of(&self.home);
        let written = match file.symlink_metadata() {
            Ok(_) => Err(Error::new("this file holds no id").in_file(&file)),
            Err(_) => output::write(&file, format!("{id}\n").as_bytes()),
        };
        let help = format!("to keep its saves when the game is moved, put `id = \"{id}\"` in its game.toml");
        written.map(|()| Some(file)).map_err(|error| error.help(help))
    }
}
