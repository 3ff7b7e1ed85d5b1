//! Which keys are which buttons, and which are down.
//! A button's key is known by its place, and by the name that browsers and winit share for that, such as `KeyW`.
//! A shortcut, such as Ctrl+Q, goes by the letter that the key types.

use super::Environment;
use crate::sim::Input;
use std::collections::BTreeMap;

/// The keys for each word of input text.
pub type Bindings = BTreeMap<String, Vec<String>>;

pub const BUTTONS: [(&str, &[&str]); 8] = [
    ("up", &["ArrowUp", "KeyW"]),
    ("down", &["ArrowDown", "KeyS"]),
    ("left", &["ArrowLeft", "KeyA"]),
    ("right", &["ArrowRight", "KeyD"]),
    ("action", &["KeyZ", "Enter", "Space"]),
    ("fire", &["KeyX"]),
    ("run", &["ShiftLeft", "ShiftRight"]),
    ("bag", &["KeyC", "KeyI"]),
];

/// These choose in every menu whatever has been rebound, so a player always has a way to.
pub const ENTERS: [&str; 2] = ["Enter", "NumpadEnter"];
pub const LAST_LATIN: char = '\u{24f}';

/// What a key does that is no button of the game, such as F5 to save.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hotkey {
    Menu,
    Rewind,
    Pause,
    Step,
    NextCharacter,
    EditSheet,
    Help,
    WriteCase,
    Overlay,
    Inspector,
    Save,
    Load,
    FullScreen,
    Screenshot,
    Film,
}

pub const HOTKEYS: [(&str, Hotkey, &str); 15] = [
    ("Escape", Hotkey::Menu, "Menu"),
    ("Backspace", Hotkey::Rewind, "Rewind (hold)"),
    ("KeyP", Hotkey::Pause, "Pause"),
    ("F5", Hotkey::Save, "Save"),
    ("F9", Hotkey::Load, "Load"),
    ("F11", Hotkey::FullScreen, "Full screen"),
    ("F12", Hotkey::Screenshot, "Screenshot"),
    ("F1", Hotkey::Help, "Help"),
    ("Period", Hotkey::Step, "One tick"),
    ("F2", Hotkey::WriteCase, "Write a test"),
    ("F3", Hotkey::Overlay, "Debug overlay"),
    ("F4", Hotkey::Inspector, "Inspector"),
    ("F7", Hotkey::EditSheet, "Fix the sheet"),
    ("F10", Hotkey::Film, "GIF of the last ten seconds"),
    ("Tab", Hotkey::NextCharacter, "Next character"),
];

impl Hotkey {
    pub fn is_a_tool(self) -> bool {
        use Hotkey::*;
        matches!(self, Step | WriteCase | Overlay | Inspector | EditSheet | Film | NextCharacter)
    }

    pub fn is_offered(self, environment: Environment, allows_rewind: bool) -> bool {
        match self {
            Hotkey::Rewind => environment.is_author || allows_rewind,
            Hotkey::Screenshot => !environment.is_page,
            // The first two need a disk, and in a page Tab moves the focus.
            Hotkey::WriteCase | Hotkey::Film | Hotkey::NextCharacter if environment.is_page => false,
            _ => environment.is_author || !self.is_a_tool(),
        }
    }
}

/// In a page F5 reloads, so it changes places with F6. This turns a key of [`HOTKEYS`] into the player's, and back.
pub fn swap_for(environment: Environment, key: &str) -> &str {
    match key {
        "F5" if environment.is_page => "F6",
        "F6" if environment.is_page => "F5",
        _ => key,
    }
}

pub fn hotkey(key: &str) -> Option<Hotkey> {
    HOTKEYS.iter().find(|(own, ..)| *own == key).map(|(_, hotkey, _)| *hotkey)
}

/// The name by which a key counts as a shortcut: that of the key which types the same `symbol` on a US keyboard.
/// On a layout with no Latin letters, such as Russian, a key counts by its place. An empty name is no shortcut.
pub fn shortcut(key: &str, symbol: Option<char>) -> String {
    let name = match symbol.filter(|_| !key.starts_with("Numpad")) {
        Some(letter) if letter.is_ascii_alphabetic() => return format!("Key{}", letter.to_ascii_uppercase()),
        Some('.') => "Period",
        Some('-') => "Minus",
        Some('+' | '=') => "Equal",
        // The Greek and Hebrew layouts have these marks in the place of Q.
        Some(';' | '/') if key == "KeyQ" => key,
        Some(..=LAST_LATIN) if key.starts_with("Key") => "",
        _ => key,
    };
    name.to_owned()
}

pub fn usual_bindings() -> Bindings {
    let owned = |keys: &[&str]| keys.iter().map(|&key| key.to_owned()).collect();
    BUTTONS.iter().map(|&(word, keys)| (word.to_owned(), owned(keys))).collect()
}

pub fn button(bindings: &Bindings, key: &str) -> Input {
    let is_bound = |word: &str| bindings.get(word).is_some_and(|keys| keys.iter().any(|own| own == key));
    let unbound = if ENTERS.contains(&key) { Input::ACTION } else { Input::NONE };
    Input::WORDS.iter().find(|(word, _)| is_bound(word)).map_or(unbound, |(_, button)| *button)
}

/// Makes `key` the key for a button. A button that would be left with none takes this one's old keys.
pub fn rebind(bindings: &mut Bindings, word: &str, key: &str) {
    let mut old = bindings.remove(word).unwrap_or_default();
    old.retain(|own| own != key && !ENTERS.contains(&own.as_str()));
    for keys in bindings.values_mut().filter(|keys| !keys.is_empty()) {
        keys.retain(|own| own != key);
        if keys.is_empty() {
            *keys = std::mem::take(&mut old);
        }
    }
    bindings.insert(word.to_owned(), vec![key.to_owned()]);
}

#[derive(Default)]
pub struct HeldKeys {
    down: Vec<String>,
    /// The keys pressed since the last tick, so that a tap between two ticks still counts.
    tapped: Vec<String>,
}

impl HeldKeys {
    pub fn press(&mut self, key: &str) {
        self.down.push(key.to_owned());
        self.tapped.push(key.to_owned());
    }

    pub fn release(&mut self, key: &str) {
        self.down.retain(|own| own != key);
    }

    pub fn release_all(&mut self) {
        self.down.clear();
    }

    /// This tick's buttons, and whether rewind is held.
    pub fn take(&mut self, bindings: &Bindings) -> (Input, bool) {
        let mut input = Input::NONE;
        let mut rewinds = false;
        for key in self.down.iter().chain(&self.tapped) {
            input |= button(bindings, key);
            rewinds |= hotkey(key) == Some(Hotkey::Rewind);
        }
        self.tapped.clear();
        (input, rewinds)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tap_between_ticks_lasts_one_tick() {
        let mut held = HeldKeys::default();
        let bindings = usual_bindings();
        held.press("KeyD");
        held.release("KeyD");
        assert_eq!([held.take(&bindings).0, held.take(&bindings).0], [Input::RIGHT, Input::NONE]);
    }

    #[test]
    fn a_shortcut_goes_by_its_letter_and_on_a_layout_with_no_latin_letters_by_its_place() {
        let keys = [
            ("French", "KeyQ", 'a', "KeyA"),
            ("French", "KeyA", 'Q', "KeyQ"),
            ("French", "Comma", '.', "Period"),
            ("German", "KeyZ", 'y', "KeyY"),
            ("Dvorak", "KeyQ", '\'', ""),
            ("Lithuanian", "KeyQ", 'ą', ""),
            ("Russian", "KeyQ", 'й', "KeyQ"),
            ("Arabic", "KeyP", 'ح', "KeyP"),
            ("Greek", "KeyQ", ';', "KeyQ"),
            ("Hebrew", "KeyQ", '/', "KeyQ"),
            ("US", "Period", '>', "Period"),
            ("US", "NumpadDecimal", '.', "NumpadDecimal"),
        ];
        for (layout, key, symbol, name) in keys {
            assert_eq!(shortcut(key, Some(symbol)), name, "{key} on the {layout} layout");
        }
    }

    #[test]
    fn rebinding_never_leaves_a_button_without_a_key() {
        let mut bindings = usual_bindings();
        rebind(&mut bindings, "run", "KeyX");
        assert_eq!((button(&bindings, "KeyX"), button(&bindings, "ShiftLeft")), (Input::RUN, Input::FIRE));
    }
}
