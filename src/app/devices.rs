//! The player's keyboard and pads: what is held on them, which was used last, and what its buttons are called.

use super::keyboard::{Keyboard, us_name};
use super::keys::{Bindings, HeldKeys};
use crate::content::words::Words;
use crate::sim::Input;

const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Device {
    /// With the mouse, if there is one.
    #[default]
    Keyboard,
    /// A gamepad, by its maker's USB number.
    Gamepad(u16),
    /// The buttons that a page shows on a touch screen.
    Touch,
}

/// What is held on all gamepads and touch controls together.
#[derive(Clone, Copy, Default)]
pub struct Pads {
    pub input: Input,
    pub menu: bool,
    pub rewind: bool,
    /// What it is held on.
    pub device: Device,
}

#[derive(Default)]
pub struct Devices {
    /// The hints name the buttons of this one.
    pub last_used: Device,
    pub keyboard: Keyboard,
    pub held: HeldKeys,
    pub is_shifted: bool,
    /// What the pads held on the last tick.
    pub pads: Pads,
    /// The pad buttons that have been held since a menu was open, and so do not reach the game.
    ignored_pad_buttons: Input,
}

impl Devices {
    pub fn release(&mut self, key: &str) {
        self.is_shifted &= !key.starts_with("Shift");
        self.held.release(key);
    }

    pub fn release_all(&mut self) {
        self.held.release_all();
        self.is_shifted = false;
    }

    /// Keeps the pad buttons that are now held from the game, until each is released.
    pub fn ignore_pad_buttons(&mut self) {
        self.ignored_pad_buttons = self.pads.input;
    }

    /// This tick's buttons, and whether rewind is held.
    pub fn take_buttons(&mut self, bindings: &Bindings) -> (Input, bool) {
        self.ignored_pad_buttons = self.ignored_pad_buttons.within(self.pads.input);
        let (keys, rewinds) = self.held.take(bindings);
        (keys | self.pads.input.without(self.ignored_pad_buttons), rewinds || self.pads.rewind)
    }

    /// What the player presses for a button, which is given by its word in input text.
    pub fn button_name(&self, word: &str, bindings: &Bindings, words: &Words) -> String {
        const WORDS: [&str; 4] = ["action", "run", "fire", "bag"];
        // A gamepad has these buttons at the bottom, the right, the left and the top.
        let faces = match self.last_used {
            Device::Keyboard => {
                return self.key_names(word, bindings, words).into_iter().next().unwrap_or_default();
            }
            Device::Touch => ["A", "Run", "B", "Bag"],
            Device::Gamepad(SONY) => ["Cross", "Circle", "Square", "Triangle"],
            Device::Gamepad(NINTENDO) => ["B", "A", "Y", "X"],
            Device::Gamepad(_) => ["A", "B", "X", "Y"],
        };
        let arrows = [("up", "Up"), ("down", "Down"), ("left", "Left"), ("right", "Right")];
        let found = WORDS.into_iter().zip(faces).chain(arrows).find(|(own, _)| *own == word);
        found.map_or("", |(_, name)| words.of(name)).to_owned()
    }

    pub fn key_names(&self, word: &str, bindings: &Bindings, words: &Words) -> Vec<String> {
        let names = self.keyboard.names(&bindings[word], words);
        if names.is_empty() && word == "action" { vec![us_name("Enter", words)] } else { names }
    }
}
