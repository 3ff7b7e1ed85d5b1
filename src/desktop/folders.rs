//! Keeps saves and settings in the user's folders.

use crate::app::{Platform, settings};
use crate::error::{Error, Result};
use crate::import::files::{Disk, Files};
use crate::{output, save};
use serde::Deserialize;
use serde::de::value::StrDeserializer;
use std::path::PathBuf;
use std::time::UNIX_EPOCH;
use winit::keyboard::KeyCode;

#[derive(Clone)]
pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
    /// For screenshots, and for cases of a game with no folder.
    pub work: PathBuf,
}

impl Folders {
    pub fn of_user() -> Result<Folders> {
        let dirs = directories::ProjectDirs::from("", "", "tilewalk")
            .ok_or_else(|| Error::new("there is no home folder for saves").help("set HOME"))?;
        Ok(Folders {
            config: dirs.config_dir().to_owned(),
            data: dirs.data_dir().to_owned(),
            work: PathBuf::new(),
        })
    }
}

impl Platform for Folders {
    fn read(&self, name: &str) -> Result<Option<String>> {
        let path = self.path(name);
        path.exists().then(|| Files::new(&Disk).text(&path)).transpose()
    }

    fn write(&self, name: &str, text: &str) -> Result<()> {
        let path = self.path(name);
        output::make_folder(path.parent().unwrap_or(&path))?;
        if name == settings::FILE {
            output::write(&path, text.as_bytes())
        } else {
            save::write_text(text, &path)
        }
    }

    fn back_up(&self, name: &str) -> Result<()> {
        let path = self.path(name);
        std::fs::copy(&path, save::backup_of(&path))
            .map(drop)
            .map_err(|cause| Error::cannot_write(&path, cause))
    }

    fn written_at(&self, name: &str) -> Option<u128> {
        let time = self.path(name).metadata().ok()?.modified().unwrap_or(UNIX_EPOCH);
        Some(time.duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos())
    }

    fn path(&self, name: &str) -> PathBuf {
        if name == settings::FILE { &self.config } else { &self.data }.join(name)
    }

    fn fresh_number(&self) -> u64 {
        crate::process::fresh_number()
    }

    fn has_key(&self, name: &str) -> bool {
        KeyCode::deserialize(StrDeserializer::<serde::de::value::Error>::new(name)).is_ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::settings::{Fill, Settings};

    fn holding(settings: &[u8]) -> (tempfile::TempDir, Folders) {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join(settings::FILE), settings).unwrap();
        let folders =
            Folders { config: folder.path().to_owned(), data: PathBuf::new(), work: PathBuf::new() };
        (folder, folders)
    }

    #[test]
    fn the_sample_of_format_1_opens_and_keeps_the_key_that_the_bag_would_take() {
        let (_folder, platform) = holding(include_bytes!("../../tests/formats/1/settings.sample"));
        let settings = Settings::read(&platform).unwrap();
        assert_eq!((settings.music, settings.sound, settings.full_screen), (3, 3, true));
        assert_eq!([&settings.keys["fire"], &settings.keys["bag"]], [&["KeyC"], &["KeyI"]]);
    }

    #[test]
    fn the_sample_with_a_fill_and_a_key_for_the_bag_opens() {
        let (_folder, platform) = holding(include_bytes!("../../tests/formats/2/settings.sample"));
        let settings = Settings::read(&platform).unwrap();
        assert_eq!((settings.sound, settings.full_screen, settings.fill), (4, false, Fill::Always));
        assert_eq!(settings.keys["bag"], ["KeyB"]);
    }

    #[test]
    fn the_sample_of_format_2_opens() {
        let (_folder, platform) = holding(include_bytes!("../../tests/formats/3/settings.sample"));
        let settings = Settings::read(&platform).unwrap();
        assert_eq!((settings.music, settings.sound, settings.language.as_deref()), (4, 9, Some("de")));
        assert_eq!((settings.always_run, settings.reduce_motion), (true, Some(true)));
        assert_eq!(settings.text_speed, settings::TextSpeed::Instant);
        assert_eq!(settings.printed[&settings.keys["bag"][0]], 'ü');
    }

    #[test]
    fn writing_over_an_unreadable_file_keeps_it() {
        for text in ["volume = loud", "[keys]\nup = [\"Up\"]"] {
            let (_folder, platform) = holding(text.as_bytes());
            Settings::default().change(&platform, |settings| settings.sound = 2).unwrap();
            assert_eq!(
                std::fs::read_to_string(save::backup_of(&platform.path(settings::FILE))).unwrap(),
                text
            );
            assert_eq!(Settings::read(&platform).unwrap().sound, 2);
        }
    }
}
