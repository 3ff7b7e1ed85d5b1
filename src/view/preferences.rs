//! How one player likes the game drawn. None of it reaches the simulation, a snapshot or a replay.

use crate::sim::Input;

#[derive(Clone, Default)]
pub struct Preferences {
    /// For hints in the HUD: the usual name of each key that the player has changed, and its new one.
    pub keys: Vec<(String, String)>,
    /// What the player presses for each button. One that is not listed goes by its usual key.
    pub buttons: Vec<(Input, String)>,
    /// Nothing flashes or shakes.
    pub reduces_motion: bool,
    /// The most letters of a page of dialogue that are drawn, for text that comes more slowly than it is typed.
    pub most_letters: Option<usize>,
}
