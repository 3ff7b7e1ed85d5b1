//! What is printed on the keys of the player's keyboard. The key in the place of a US keyboard's Z is Y in Germany and W in France.

use super::keys::LAST_LATIN;
use crate::content::words::Words;
use crate::import::words::{Digits, split};
use std::collections::BTreeMap;

/// The keys that type nothing, with their names in English.
const NAMED: [(&str, &str); 21] = [
    ("ArrowUp", "Up"),
    ("ArrowDown", "Down"),
    ("ArrowLeft", "Left"),
    ("ArrowRight", "Right"),
    ("Enter", "Enter"),
    ("Space", "Space"),
    ("Escape", "Esc"),
    ("Tab", "Tab"),
    ("Backspace", "Backspace"),
    ("ShiftLeft", "Shift"),
    ("ShiftRight", "Right Shift"),
    ("ControlLeft", "Ctrl"),
    ("ControlRight", "Right Ctrl"),
    ("CapsLock", "Caps Lock"),
    ("Insert", "Insert"),
    ("Delete", "Delete"),
    ("Home", "Home"),
    ("End", "End"),
    ("PageUp", "Page Up"),
    ("PageDown", "Page Down"),
    ("ContextMenu", "Menu"),
];

/// The keys that type a sign, with the one that a US keyboard has there.
const SIGNS: [(&str, char); 14] = [
    ("Backquote", '`'),
    ("Minus", '-'),
    ("Equal", '='),
    ("BracketLeft", '['),
    ("BracketRight", ']'),
    ("Backslash", '\\'),
    ("Semicolon", ';'),
    ("Quote", '\''),
    ("Comma", ','),
    ("Period", '.'),
    ("Slash", '/'),
    ("IntlBackslash", '<'),
    ("IntlRo", '\\'),
    ("IntlYen", '¥'),
];

const PAD_SIGNS: [(&str, &str); 7] = [
    ("Add", "+"),
    ("Subtract", "-"),
    ("Multiply", "*"),
    ("Divide", "/"),
    ("Decimal", "."),
    ("Comma", ","),
    ("Equal", "="),
];

fn look_up<T: Copy>(table: &[(&str, T)], key: &str) -> Option<T> {
    table.iter().find(|(own, _)| *own == key).map(|(_, value)| *value)
}

/// What a US keyboard has on a key, if other layouts may have something else there.
fn us_symbol(key: &str) -> Option<char> {
    look_up(&SIGNS, key).or_else(|| key.strip_prefix("Key")?.parse().ok())
}

/// Not every system says what its layout is, so this also learns from each key that is pressed.
#[derive(Default)]
pub struct Keyboard {
    pub printed: BTreeMap<String, char>,
}

impl Keyboard {
    /// Notes what a key types without Shift.
    pub fn learn(&mut self, key: &str, symbol: char) {
        let Some(usual) = us_symbol(key).filter(|_| !symbol.is_control() && !symbol.is_whitespace()) else {
            return;
        };
        // A Russian or a Greek keyboard has the US letters on it too. The capital of ß is two letters.
        let capital = symbol.to_uppercase().to_string().parse().unwrap_or(symbol);
        self.printed.insert(key.to_owned(), if symbol > LAST_LATIN { usual } else { capital });
    }

    /// Whether [`Keyboard::name`] is sure of a key.
    pub fn knows(&self, key: &str) -> bool {
        us_symbol(key).is_none() || self.printed.contains_key(key)
    }

    pub fn name(&self, key: &str, words: &Words) -> String {
        self.printed.get(key).map_or_else(|| us_name(key, words), char::to_string)
    }

    /// The names of those of a button's keys that are sure, or if none is, of them all.
    pub fn names(&self, keys: &[String], words: &Words) -> Vec<String> {
        let knows_any = keys.iter().any(|key| self.knows(key));
        let has_both_shifts = keys.iter().any(|key| key == "ShiftLeft");
        let sure = keys.iter().filter(|key| self.knows(key) || !knows_any);
        sure.filter(|key| !(has_both_shifts && *key == "ShiftRight"))
            .map(|key| self.name(key, words))
            .collect()
    }
}

/// A key's name on a US keyboard. A shortcut has this name on every layout.
pub fn us_name(key: &str, words: &Words) -> String {
    if let Some(english) = look_up(&NAMED, key) {
        return words.of(english).to_owned();
    }
    if let Some(symbol) = us_symbol(key) {
        return symbol.to_string();
    }
    if let Some(rest) = key.strip_prefix("Numpad") {
        return words
            .with("Pad {}", look_up(&PAD_SIGNS, rest).map_or_else(|| us_name(rest, words), str::to_owned));
    }
    let rest = key.strip_prefix("Digit").unwrap_or(key);
    let is_numbered = rest.ends_with(|last: char| last.is_ascii_digit());
    if is_numbered { rest.to_owned() } else { split(rest, Digits::Kept).join(" ") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_goes_by_what_is_printed_on_it_and_never_by_its_code() {
        let mut keyboard = Keyboard::default();
        for (key, symbol) in [("KeyZ", 'y'), ("Minus", 'ß'), ("Quote", 'ä'), ("KeyX", 'ч'), ("Digit2", 'é')]
        {
            keyboard.learn(key, symbol);
        }
        let names = [
            ("KeyZ", "Y"),
            ("Minus", "ß"),
            ("Quote", "Ä"),
            ("KeyX", "X"),
            ("Digit2", "2"),
            ("BracketRight", "]"),
            ("NumpadAdd", "Pad +"),
            ("NumpadEnter", "Pad Enter"),
            ("Numpad4", "Pad 4"),
            ("ControlRight", "Right Ctrl"),
            ("ScrollLock", "Scroll Lock"),
            ("F8", "F8"),
        ];
        for (key, name) in names {
            assert_eq!(keyboard.name(key, &Words::default()), name);
        }
    }
}
