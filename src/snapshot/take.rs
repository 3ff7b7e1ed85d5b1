//! A play that has been filmed, and can be played again to look at any of its frames.

use crate::error::Error;
use crate::game::{Game, Run};
use crate::gfx::Surface;
use crate::math::Hasher;
use crate::sim::{Input, SCREEN};

pub struct Take {
    start: Game,
    inputs: Vec<Input>,
    /// One for each frame, from that of the start on.
    pub checksums: Vec<u32>,
    surface: Surface,
}

impl Take {
    /// A take with no frame yet.
    pub fn new(start: &Game) -> Take {
        let surface = Surface::new(SCREEN.x as u32, SCREEN.y as u32);
        Take { start: start.clone(), inputs: Vec::new(), checksums: Vec::new(), surface }
    }

    /// Films the game at its start, or after its next tick.
    pub fn film(&mut self, game: &Game) {
        if !self.checksums.is_empty() {
            self.inputs.push(game.sim.world.input.held);
        }
        game.draw(&mut self.surface);
        self.checksums.push(self.surface.checksum());
    }

    /// Films a run, if its frames are those of `checksums`. It gives up at the first that is not.
    pub fn matching(mut run: Run, checksums: &[u32]) -> Option<Take> {
        let mut take = Take::new(&run.game);
        let played = run.play_out(|game| {
            take.film(game);
            let is_right = take.checksums.last() == checksums.get(take.checksums.len() - 1);
            if is_right { Ok(()) } else { Err(Error::new("the frame differs")) }
        });
        (played.is_ok() && take.checksums.len() == checksums.len()).then_some(take)
    }

    pub fn playback(&self) -> Playback<'_> {
        Playback { game: self.start.clone(), inputs: &self.inputs, played: 0 }
    }
}

pub struct Playback<'a> {
    game: Game,
    inputs: &'a [Input],
    played: usize,
}

impl Playback<'_> {
    /// Plays on to a tick, which is not before the last that was asked for. It stops at the end of the take.
    pub fn at(&mut self, tick: usize) -> &Game {
        while self.played < tick.min(self.inputs.len()) {
            self.game.tick(self.inputs[self.played]);
            self.played += 1;
        }
        &self.game
    }
}

/// A hash of where the hero is. Two plays in which this differs have taken different courses.
pub fn course(game: &Game) -> u64 {
    let sim = &game.sim;
    Hasher::default().text(&sim.map().name).pair(sim.footprint(sim.hero().at)).finish()
}
