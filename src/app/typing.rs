//! Lets a keyboard type on the screen that asks for a name. Each letter becomes the buttons that choose it on the grid.

use super::App;
use super::keys::ENTERS;
use super::steering::Steering;
use crate::sim::{Input, Spelling};

/// The game runs this many ticks in each real one while typed letters are queued, since a letter takes many presses.
pub const TICKS_AT_ONCE: usize = 24;

impl App {
    /// The screen that takes the keyboard's letters, if one does.
    pub(super) fn spelling(&self) -> Option<&Spelling> {
        self.run.game.sim.spelling().filter(|_| self.menu.is_none() && !self.is_halted() && !self.is_scripted)
    }

    /// Call this when the screen has just opened. If a name is filled in, the cursor goes to Done, so one press accepts it.
    pub(super) fn offer_suggested_name(&mut self) {
        if self.typed_input.is_none() && self.spelling().is_some_and(|spelling| !spelling.name.is_empty()) {
            self.steering = Steering::Taps([Input::BAG].into());
        }
    }

    /// Says whether the key was for the name. A key that types is then no button or shortcut.
    pub(super) fn type_into_name(&mut self, key: &str, symbol: Option<char>, repeats: bool) -> bool {
        let Some(spelling) = self.spelling() else { return false };
        let has_typed = matches!(self.steering, Steering::Spell(_));
        let row = match (key, symbol) {
            ("Backspace", _) => Some(spelling.delete_key()),
            ("Space", _) => spelling.key_of(' '),
            // After an arrow, Enter takes the letter under the cursor instead.
            _ if ENTERS.contains(&key) && has_typed => Some(spelling.done_key()),
            (_, Some(letter)) if !letter.is_control() => spelling.key_of(letter),
            _ => return false,
        };
        // The key that the player was tapping through the text with is a letter too.
        let is_action = super::keys::button(&self.settings.keys, key) == Input::ACTION;
        let is_debounced = is_action && self.debounce.filter(Input::ACTION) == Input::NONE;
        if let Some(row) = row.filter(|_| !is_debounced && (!repeats || key == "Backspace")) {
            self.steering.spell(row);
        }
        true
    }
}
