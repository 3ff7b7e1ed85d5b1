//! The player's settings, kept in their config folder.

use super::keys::{self, Bindings};
use crate::error::{Error, Result};
use crate::import::files::{Disk, Files};
use crate::import::toml_file;
use crate::{output, save};
use serde::Serialize;
use std::path::Path;

const FORMAT: u64 = 1;
pub const LOUDEST: u8 = 10;

#[derive(Debug, PartialEq, Serialize)]
pub struct Settings {
    format: u64,
    pub volume: u8,
    pub full_screen: bool,
    pub keys: Bindings,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings { format: FORMAT, volume: 7, full_screen: false, keys: keys::usual_bindings() }
    }
}

impl Settings {
    pub fn read(path: &Path) -> Result<Settings> {
        let mut settings = Settings::default();
        let text = if path.exists() { Files::new(&Disk).text(path)? } else { String::new() };
        for entry in toml_file::parse(&text, path)? {
            match entry.key().as_str() {
                "format" => toml_file::check_format("settings file", entry.get()?, FORMAT)
                    .map_err(|error| entry.place(error))?,
                "volume" => settings.volume = entry.get::<u8>()?.min(LOUDEST),
                "full_screen" => settings.full_screen = entry.get()?,
                "keys" => {
                    for button in entry.table()? {
                        let unknown = || button.unknown(&keys::BUTTONS.map(|(word, _)| word));
                        *settings.keys.get_mut(&button.key()).ok_or_else(unknown)? = button.get()?;
                    }
                }
                _ => return Err(entry.unknown(&["format", "volume", "full_screen", "keys"])),
            }
        }
        // Settings from before there was a bag may have given its keys away.
        let mut bag = settings.keys.remove("bag").unwrap_or_default();
        bag.retain(|key| !settings.keys.values().any(|keys| keys.contains(key)));
        settings.keys.insert("bag".to_owned(), bag);
        Ok(settings)
    }

    /// A file that could not be read is kept as `.bak`, not lost.
    pub fn write(&self, path: &Path) -> Result<()> {
        output::make_folder(path.parent().unwrap_or(path))?;
        if Settings::read(path).is_err() {
            std::fs::copy(path, save::backup_of(path)).map_err(|cause| Error::cannot_write(path, cause))?;
        }
        output::write(path, toml::to_string(self).map_err(Error::new)?.as_bytes())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use winit::keyboard::KeyCode;

    #[test]
    fn the_sample_of_format_1_opens() {
        let settings = Settings::read(Path::new("tests/formats/1/settings.sample")).unwrap();
        assert_eq!(
            (settings.volume, settings.full_screen, &settings.keys["fire"]),
            (3, true, &vec![KeyCode::KeyC])
        );
    }

    #[test]
    fn writing_over_an_unreadable_file_keeps_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.toml");
        std::fs::write(&path, "volume = loud").unwrap();
        Settings::default().write(&path).unwrap();
        assert_eq!(std::fs::read_to_string(save::backup_of(&path)).unwrap(), "volume = loud");
        assert_eq!(Settings::read(&path).unwrap(), Settings::default());
    }
}
