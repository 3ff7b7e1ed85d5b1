//! Which keys are which buttons, and which are down. Keys go by position, not by letter.

use crate::sim::Input;
use std::collections::BTreeMap;
use winit::keyboard::KeyCode::{self, *};

/// The keys for each word of input text.
pub type Bindings = BTreeMap<String, Vec<KeyCode>>;

pub const BUTTONS: [(&str, &[KeyCode]); 8] = [
    ("up", &[ArrowUp, KeyW]),
    ("down", &[ArrowDown, KeyS]),
    ("left", &[ArrowLeft, KeyA]),
    ("right", &[ArrowRight, KeyD]),
    ("action", &[KeyZ, Enter, Space]),
    ("fire", &[KeyX]),
    ("run", &[ShiftLeft, ShiftRight]),
    ("bag", &[KeyC, KeyI]),
];

/// What the window itself answers to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Menu,
    Rewind,
    Pause,
    Step,
    NextCharacter,
    CorrectSheet,
    Help,
    WriteCase,
    Overlay,
    Save,
    Load,
    FullScreen,
    Screenshot,
}

pub const COMMANDS: [(KeyCode, Command, &str); 13] = [
    (Escape, Command::Menu, "Menu"),
    (Backspace, Command::Rewind, "Rewind (hold)"),
    (KeyP, Command::Pause, "Pause"),
    (Period, Command::Step, "One tick"),
    (Tab, Command::NextCharacter, "Next character"),
    (F1, Command::Help, "Help"),
    (F2, Command::WriteCase, "Write a test"),
    (F3, Command::Overlay, "Debug overlay"),
    (F5, Command::Save, "Save"),
    (F7, Command::CorrectSheet, "Fix the sheet"),
    (F9, Command::Load, "Load"),
    (F11, Command::FullScreen, "Full screen"),
    (F12, Command::Screenshot, "Screenshot"),
];

pub fn command(key: KeyCode) -> Option<Command> {
    COMMANDS.iter().find(|(own, ..)| *own == key).map(|(_, command, _)| *command)
}

pub fn usual_bindings() -> Bindings {
    BUTTONS.iter().map(|(word, keys)| ((*word).to_owned(), keys.to_vec())).collect()
}

pub fn button(bindings: &Bindings, key: KeyCode) -> Input {
    let bound =
        Input::WORDS.iter().find(|(word, _)| bindings.get(*word).is_some_and(|keys| keys.contains(&key)));
    bound.map_or(Input::NONE, |(_, button)| *button)
}

/// Makes `key` the key for a button. A button that would be left with none takes this one's old keys.
pub fn rebind(bindings: &mut Bindings, word: &str, key: KeyCode) {
    let mut old = bindings.remove(word).unwrap_or_default();
    old.retain(|own| *own != key);
    for keys in bindings.values_mut() {
        keys.retain(|own| *own != key);
        if keys.is_empty() {
            *keys = std::mem::take(&mut old);
        }
    }
    bindings.insert(word.to_owned(), vec![key]);
}

pub fn name(key: KeyCode) -> String {
    match key {
        Escape => "Esc".to_owned(),
        ShiftLeft => "Shift".to_owned(),
        ShiftRight => "Right Shift".to_owned(),
        _ => {
            ["Key", "Digit", "Arrow"].iter().fold(format!("{key:?}"), |name, prefix| name.replace(prefix, ""))
        }
    }
}

pub fn names(bindings: &Bindings, word: &str) -> String {
    let keys = bindings
        .get(word)
        .into_iter()
        .flatten()
        .filter(|key| **key != ShiftRight || bindings[word].len() == 1);
    keys.map(|key| name(*key)).collect::<Vec<_>>().join(", ")
}

#[derive(Default)]
pub struct Held {
    down: Vec<KeyCode>,
    /// Pressed since the last tick, so that a tap between two ticks still counts.
    tapped: Vec<KeyCode>,
}

impl Held {
    pub fn press(&mut self, key: KeyCode) {
        self.down.push(key);
        self.tapped.push(key);
    }

    pub fn release(&mut self, key: KeyCode) {
        self.down.retain(|own| *own != key);
    }

    pub fn release_all(&mut self) {
        self.down.clear();
    }

    /// This tick's buttons, and whether rewind is held.
    pub fn take(&mut self, bindings: &Bindings) -> (Input, bool) {
        let keys = self.down.iter().copied().chain(self.tapped.drain(..));
        keys.fold((Input::NONE, false), |(input, rewinds), key| {
            (input | button(bindings, key), rewinds || command(key) == Some(Command::Rewind))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tap_between_ticks_lasts_one_tick() {
        let (mut held, bindings) = (Held::default(), usual_bindings());
        held.press(KeyD);
        held.release(KeyD);
        assert_eq!([held.take(&bindings).0, held.take(&bindings).0], [Input::RIGHT, Input::NONE]);
    }

    #[test]
    fn rebinding_never_leaves_a_button_without_a_key() {
        let mut bindings = usual_bindings();
        rebind(&mut bindings, "run", KeyX);
        assert_eq!((button(&bindings, KeyX), button(&bindings, ShiftLeft)), (Input::RUN, Input::FIRE));
    }
}
