//! What the game is doing, which decides what a tick does and what the buttons mean.

use crate::sim::{Wait, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The player walks about.
    Play,
    /// The player has opened the bag or their menu, and the world stands still.
    Bag,
    /// A script is running, and has no need of the player just now.
    Cutscene,
    /// A script shows a line or choices.
    Dialogue,
    /// A script has opened a screen, such as a shop.
    Menu,
    /// A battle is on the screen, and none of its knots is running.
    Battle,
    /// The screen fades or scrolls to another map.
    Transition,
    Ended,
}

impl World {
    /// The mode is worked out and never stored, so it cannot disagree with the rest of the world.
    pub fn mode(&self) -> Mode {
        match &self.script {
            _ if self.ended => Mode::Ended,
            Some(script) if matches!(script.wait, Wait::Battle) => Mode::Battle,
            None if self.battle.is_some() => Mode::Battle,
            Some(_) if self.dialogue().is_some() => Mode::Dialogue,
            Some(_) if self.menu.is_some() => Mode::Menu,
            Some(_) => Mode::Cutscene,
            None if self.transition.is_some() => Mode::Transition,
            None if self.menu.is_some() => Mode::Bag,
            None => Mode::Play,
        }
    }
}
