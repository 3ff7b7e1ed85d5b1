//! The words of the menus, and a game's own for them.

use crate::error::{Error, Result};
use std::collections::BTreeMap;

/// `{}` is where a number or a name goes.
#[rustfmt::skip]
pub const ENGLISH: &[&str] = &[
    // The bag and shops.
    "Bag", "Shop", "Nothing here", "You have {}", "Not enough", "Sell", "Name", "Space", "Delete", "Done",
    // The party and battles.
    "Skills", "Equipment", "Status", "HP", "MP", "Attack", "Defence", "Magic", "Speed", "Level {}", "Next level", "Nothing",
    "Fallen", "Battle", "Target", "Item", "Guard", "Flee", "Miss", "Critical", "Weak", "Victory", "Defeat", "Escaped", "No escape", "{} EXP",
    "Found {}", "Learnt {}",
    // The title screen and the pause menu.
    "Continue", "New game", "Save", "Load", "Controls", "Full screen", "Quit", "Back", "Paused", "on", "off",
    "Stretch", "in full screen", "Other game", "Choose", "Game over", "Load the last save",
    "Options", "Language", "Music", "Sound", "Text speed", "slow", "normal", "instant", "Always run", "Less flashing and shaking",
    "Press {} to go on", "Click or press {} to go on", "Tap to go on",
    "Leave this game?", "Keep playing", "Start again", "Quit with unsaved play?", "Quit anyway",
    // Saves.
    "Quick save", "Autosave", "Slot {}", "empty", "damaged", "Replace the save in slot {}?", "Keep it", "Replace it",
    "{} loaded", "{} written", "{} is empty", "{} written, from just before this scene",
    "{} written, from just before the ending", "Saving as soon as this scene is over",
    "This game chooses where it is saved",
    // Keys.
    "Up", "Down", "Left", "Right", "Action", "Fire", "Run", "Walk", "Talk", "Arrows", "press a key", "Usual keys",
    "{} has another use", "Keys", "Help", "Menu", "Rewind (hold)", "Pause", "Screenshot", "Wrote {}",
    "{} always chooses", "That key belongs to the system",
    "Enter", "Esc", "Tab", "Backspace", "Shift", "Right Shift", "Ctrl", "Right Ctrl", "Caps Lock", "Insert",
    "Home", "End", "Page Up", "Page Down", "Pad {}",
    // Gamepads and touch screens.
    "A", "B", "X", "Y", "Cross", "Circle", "Square", "Triangle", "Rewind",
    // The page.
    "Loading", "Click to play", "Tap to play", "The game cannot start", "The game has stopped",
    "Reload the page to go on from your last save", "The game needs JavaScript", "This browser is too old for the game",
    "It needs {} or later", "The game cannot be saved", "This could not be kept", "Storage is full or blocked",
    "Full screen is not allowed here", "Full screen needs a click or a key",
];

/// Stored games may translate these, which are no longer shown.
const RETIRED: &[&str] = &["Volume"];

const BLANK: &str = "{}";

#[derive(Clone, Default)]
pub struct Words(BTreeMap<&'static str, String>);

/// Every word that can be shown, in English.
pub fn all() -> impl Iterator<Item = &'static str> {
    ENGLISH.iter().copied()
}

/// `New game`, `new_game` and `new-game` are one key.
fn key_of(english: &str) -> String {
    let words = english.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("_").to_lowercase()
}

impl Words {
    pub fn set(&mut self, key: &str, own: String) -> Result<()> {
        let Some(english) = ENGLISH.iter().chain(RETIRED).find(|english| key_of(english) == key_of(key))
        else {
            return Err(Error::unknown("word", key, ENGLISH.iter().map(|english| key_of(english))));
        };
        if english.contains(BLANK) && !own.contains(BLANK) {
            return Err(Error::new(format!("the words for `{key}` have no `{BLANK}`"))
                .help(format!("it marks where a number or a name goes, as in \"{english}\"")));
        }
        match self.0.insert(english, own) {
            Some(_) => Err(Error::new(format!("`{english}` is given twice")).help("remove one")),
            None => Ok(()),
        }
    }

    pub fn of<'a>(&'a self, english: &'a str) -> &'a str {
        debug_assert!(ENGLISH.contains(&english), "`{english}` cannot be translated");
        self.0.get(english).map_or(english, String::as_str)
    }

    /// Translates those lines of a message that are among [`ENGLISH`].
    #[cfg(any(feature = "cli", feature = "page"))]
    pub fn of_message(&self, message: &str) -> String {
        let lines: Vec<&str> =
            message.lines().map(|line| self.0.get(line).map_or(line, String::as_str)).collect();
        lines.join("\n")
    }

    /// What stands before and after the blank.
    pub fn around<'a>(&'a self, english: &'a str) -> (&'a str, &'a str) {
        self.of(english).split_once(BLANK).unwrap_or_default()
    }

    pub fn with(&self, english: &str, value: impl std::fmt::Display) -> String {
        let (before, after) = self.around(english);
        format!("{before}{value}{after}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_word_has_a_key_of_its_own_which_the_manual_lists() {
        let keys: std::collections::BTreeSet<String> =
            ENGLISH.iter().map(|english| key_of(english)).collect();
        assert_eq!(keys.len(), ENGLISH.len());
        let manual = include_str!("../../docs/translating.md");
        assert_eq!(keys.iter().find(|key| !manual.contains(&format!("`{key}`"))), None);
    }
}
