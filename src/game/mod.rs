//! What users call to load a game and play it. Scripted play, replays and rewind are all a start and one input for each tick.

pub(crate) mod built_in;
mod hash;
#[cfg(feature = "cli")]
mod identity;
mod options;
#[cfg(feature = "cli")]
mod origin;
mod project;
mod recorder;
mod replay;
#[cfg(any(test, feature = "cli", feature = "page"))]
mod rewind;
mod run;
mod start;
mod state;

pub use options::Options;
#[cfg(feature = "cli")]
pub(crate) use origin::Origin;
pub use project::Project;
pub(crate) use replay::Replay;
#[cfg(any(test, feature = "cli", feature = "page"))]
pub(crate) use rewind::Rewind;
pub(crate) use run::Run;
#[cfg(feature = "cli")]
pub(crate) use start::sheet_spec;
pub(crate) use start::{Art, Start};
pub use state::{ActorState, DialogueState, ShotState, State};

use crate::error::{Error, Result};
use crate::gfx::Surface;
use crate::pilot::Script;
use crate::sim::{Input, SCREEN, Sim};
use crate::view::{self, Cast};
use std::path::Path;

/// A game in play. The same project, seed and input give the same state and pixels everywhere.
#[derive(Clone)]
pub struct Game {
    pub(crate) sim: Sim,
    pub(crate) cast: Cast,
}

impl Game {
    /// A new game at tick 0.
    pub fn new(project: &Project, seed: u64) -> Game {
        let sim =
            Start { seed, ..Start::default() }.sim(project).expect("a project that has loaded can start");
        Game { sim, cast: Cast::default() }
    }

    /// Starts a game as the options say, and plays their input or replay to its end, just as `tilewalk render` would.
    ///
    /// # Errors
    /// If an option or a file that it names is wrong, a replay diverges, a script fails, or a goal cannot be met.
    pub fn with(project: &Project, options: &Options) -> Result<Game> {
        let mut run = Run::new(project, options)?;
        run.record_if_asked(options, &mut Run::guard(project, options))?;
        run.play_to_end()?;
        Ok(run.game)
    }

    /// Runs one tick, a thirtieth of a second. If a script fails, play goes on: see [`Game::take_error`].
    pub fn tick(&mut self, input: Input) {
        const MOST_KEPT: usize = 16;
        self.sim.tick(input);
        self.sim.failures.truncate(MOST_KEPT);
    }

    /// Runs input text, such as `right*16 action` or `talk elder choose "Yes"`.
    ///
    /// # Errors
    /// If the text cannot be read, in which case nothing runs, on the tick in which a script fails,
    /// or when a goal cannot be met.
    /// A failure that an earlier [`Game::tick`] left untaken is reported too.
    pub fn play(&mut self, input: &str) -> Result<()> {
        let mut script = Script::parse(input)?;
        while let Some(input) = script.next(&self.sim)? {
            self.try_tick(input)?;
        }
        Ok(())
    }

    pub(crate) fn try_tick(&mut self, input: Input) -> Result<()> {
        self.tick(input);
        self.take_error().map_or(Ok(()), Err)
    }

    /// The oldest failure of a script that has not yet been reported.
    pub fn take_error(&mut self) -> Option<Error> {
        (!self.sim.failures.is_empty()).then(|| self.sim.failures.remove(0))
    }

    /// Draws the current frame onto a surface of 640 by 480.
    pub fn draw(&self, surface: &mut Surface) {
        view::draw(&self.sim, &self.cast, surface);
    }

    /// The current frame, on a new surface.
    pub fn frame(&self) -> Surface {
        let mut surface = Surface::new(SCREEN.x as u32, SCREEN.y as u32);
        self.draw(&mut surface);
        surface
    }

    /// The values that `--state` writes.
    pub fn state(&self) -> State {
        State::of(&self.sim, self.hash())
    }

    pub(crate) fn hash(&self) -> u64 {
        hash::hash(&self.sim)
    }

    /// Whether the last tick ended a scene that gave the order `save`. A game with its own loop then calls [`Game::save`].
    pub fn wants_save(&self) -> bool {
        self.sim.wants_save
    }

    /// Writes a save, for [`Options::load`]. A file that it replaces is kept with `.bak` added to its name.
    ///
    /// # Errors
    /// While a script is running, or if the file cannot be written. The old file is then left whole.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        crate::save::write(&self.sim, path.as_ref())
    }
}

impl std::fmt::Debug for Game {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "Game(tick {} on {})", self.sim.world.tick, self.sim.map().name)
    }
}
