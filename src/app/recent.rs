//! Draws the last moments of play again, from one of rewind's checkpoints and the input since.

use super::App;
use crate::error::{Error, Result};
use crate::gfx::Surface;

impl App {
    /// The frames of the last `ticks` ticks, or of as many as there have been since the game began or was loaded. They
    /// are drawn as they are asked for, from a copy of the game.
    pub fn recent_frames(&self, ticks: usize) -> Result<impl Iterator<Item = Surface> + Send + use<>> {
        let first = self.run.played.saturating_sub(ticks);
        let inputs = self.run.history.as_ref().map(|history| &history.inputs[..]).unwrap_or_default();
        let Some((played, world)) =
            self.rewind.nearest_before(first).filter(|(played, _)| *played < inputs.len())
        else {
            let cause = if inputs.is_empty() {
                "nothing has been played"
            } else {
                "this world is too large to play again"
            };
            return Err(Error::new(cause));
        };
        let inputs = inputs[played..].to_vec();
        let mut game = self.run.game.clone();
        game.sim.restore(world);
        Ok((played..).zip(inputs).filter_map(move |(tick, input)| {
            game.tick(input);
            (tick >= first).then(|| game.frame())
        }))
    }
}
