//! Drops the presses of a player who is tapping through text, when something appears that has to be read first.
//! The simulation knows nothing of it, so input text keeps its meaning.

use crate::sim::{Input, Mode, World};

/// The ticks for which `action` must be released before it counts again.
const QUIET_TICKS: u8 = 10;

#[derive(Default)]
pub struct Debounce {
    was_asking: bool,
    /// Ticks until `action` counts again.
    left: u8,
}

impl Debounce {
    /// Call this after each tick. `is_typing` says that slow text has not yet come to its choices.
    pub fn watch(&mut self, world: &World, is_typing: bool) {
        let has_choices = !is_typing && world.dialogue().is_some_and(|own| !own.choices().is_empty());
        let is_asking = has_choices || world.mode() == Mode::Menu;
        if is_asking && !self.was_asking {
            self.left = QUIET_TICKS;
        }
        self.was_asking = is_asking;
    }

    /// The title screen comes straight after the last line, and its first item loads a save.
    pub fn game_has_ended(&mut self) {
        self.left = 3 * QUIET_TICKS;
    }

    /// Takes `action` out of this tick's buttons while it is debounced. Moving the cursor ends that, since the player
    /// has seen the list.
    pub fn filter(&mut self, input: Input) -> Input {
        if input.contains(Input::UP) || input.contains(Input::DOWN) {
            self.left = 0;
        }
        if self.left == 0 {
            return input;
        }
        self.left = if input.contains(Input::ACTION) { self.left.max(QUIET_TICKS) } else { self.left - 1 };
        input.without(Input::ACTION)
    }
}
