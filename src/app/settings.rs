//! The player's settings.

use super::Platform;
use super::keys::{self, Bindings};
use crate::content::keyword;
use crate::error::{Error, Result};
use crate::import::toml_file::{self, TomlEntry};
use serde::Serialize;
use std::collections::BTreeMap;

const FORMAT: u64 = 2;
pub const FILE: &str = "settings.toml";
pub const LOUDEST: u8 = 10;

/// When the picture is stretched to the window's edge, even if that is not a whole scale.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Fill {
    FullScreen,
    Always,
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum TextSpeed {
    Slow,
    Normal,
    Instant,
}

pub const TEXT_SPEEDS: [(&str, TextSpeed); 3] =
    [("slow", TextSpeed::Slow), ("normal", TextSpeed::Normal), ("instant", TextSpeed::Instant)];

#[derive(Debug, PartialEq, Serialize)]
pub struct Settings {
    format: u64,
    /// The code of a language, if the player has chosen one. It serves every game that has it.
    pub language: Option<String>,
    pub music: u8,
    pub sound: u8,
    pub text_speed: TextSpeed,
    pub always_run: bool,
    /// Whether nothing flashes or shakes, if the player has said.
    pub reduce_motion: Option<bool>,
    pub full_screen: bool,
    pub fill: Fill,
    pub keys: Bindings,
    /// What is printed on the keys that the player has chosen, for a system that does not say.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub printed: BTreeMap<String, char>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            format: FORMAT,
            language: None,
            music: 7,
            sound: 7,
            text_speed: TextSpeed::Normal,
            always_run: false,
            reduce_motion: None,
            full_screen: false,
            fill: Fill::FullScreen,
            keys: keys::usual_bindings(),
            printed: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub fn read(platform: &dyn Platform) -> Result<Settings> {
        let mut settings = Settings::default();
        let text = platform.read(FILE)?.unwrap_or_default();
        let path = platform.path(FILE);
        for entry in toml_file::parse(&text, &path)? {
            settings.read_entry(&entry, platform).map_err(|error| entry.place(error))?;
        }
        // Settings from before there was a bag may have given its keys away.
        let mut bag = settings.keys.remove("bag").unwrap_or_default();
        bag.retain(|key| !settings.keys.values().any(|keys| keys.contains(key)));
        settings.keys.insert("bag".to_owned(), bag);
        Ok(settings)
    }

    fn read_entry(&mut self, entry: &TomlEntry, platform: &dyn Platform) -> Result<()> {
        const FILLS: [(&str, Fill); 3] =
            [("full_screen", Fill::FullScreen), ("always", Fill::Always), ("never", Fill::Never)];
        const KNOWN: &[&str] = &[
            "format",
            "language",
            "music",
            "sound",
            "text_speed",
            "always_run",
            "reduce_motion",
            "full_screen",
            "fill",
            "keys",
            "printed",
        ];
        match entry.key().as_str() {
            "format" => toml_file::check_format("settings file", entry.get()?, FORMAT)?,
            // Format 1 had one volume for both.
            "volume" => {
                self.music = entry.get::<u8>()?.min(LOUDEST);
                self.sound = self.music;
            }
            "language" => self.language = Some(entry.get()?),
            "music" => self.music = entry.get::<u8>()?.min(LOUDEST),
            "sound" => self.sound = entry.get::<u8>()?.min(LOUDEST),
            "text_speed" => self.text_speed = keyword("text speed", &entry.get::<String>()?, &TEXT_SPEEDS)?,
            "always_run" => self.always_run = entry.get()?,
            "reduce_motion" => self.reduce_motion = Some(entry.get()?),
            "printed" => self.printed = entry.get()?,
            "full_screen" => self.full_screen = entry.get()?,
            "fill" => self.fill = keyword("fill", &entry.get::<String>()?, &FILLS)?,
            "keys" => {
                for button in entry.table()? {
                    let keys: Vec<String> = button.get()?;
                    if let Some(key) = keys.iter().find(|key| !platform.has_key(key)) {
                        let error = Error::new(format!("there is no key `{key}`"));
                        return Err(button.place(error.help("keys have names such as KeyW and ArrowUp")));
                    }
                    let unknown = || button.unknown(&keys::BUTTONS.map(|(word, _)| word));
                    *self.keys.get_mut(&button.key()).ok_or_else(unknown)? = keys;
                }
            }
            _ => return Err(entry.unknown(KNOWN)),
        }
        Ok(())
    }

    /// Makes one change, here and in the file. The file is read afresh, since another window or tab may have changed it.
    pub fn change(&mut self, platform: &dyn Platform, change: impl Fn(&mut Settings)) -> Result<()> {
        change(self);
        let text = match Settings::read(platform) {
            Ok(mut stored) => {
                change(&mut stored);
                toml::to_string(&stored)
            }
            // A file that could not be read is kept, not lost.
            Err(_) => {
                platform.back_up(FILE)?;
                toml::to_string(self)
            }
        };
        platform.write(FILE, &text.map_err(Error::new)?)
    }
}
