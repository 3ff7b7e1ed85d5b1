//! Why play stands still when no menu is open: the player has paused it, or has been away.

#[derive(Default)]
pub struct Pause {
    /// Whether the player has pressed the pause key.
    pub is_on: bool,
    /// Whether one tick is to run all the same.
    is_stepping: bool,
    /// Whether the window is hidden or has lost the focus.
    pub(super) is_away: bool,
    /// Whether the player has been away, and has done nothing since.
    pub(super) needs_player: bool,
}

impl Pause {
    /// Pauses play after one more tick.
    pub(super) fn step(&mut self) {
        self.is_on = true;
        self.is_stepping = true;
    }

    /// Whether the pause key lets this tick run.
    pub(super) fn allows_tick(&mut self) -> bool {
        std::mem::take(&mut self.is_stepping) || !self.is_on
    }

    /// The player has acted, which counts only if they can see the game.
    pub(super) fn wake(&mut self) {
        self.needs_player = self.is_away;
    }
}
