//! What users call to load a game and play it. Scripted play, replays and rewind are all a start and one input for each tick.

pub(crate) mod built_in;
mod extensions;
pub(crate) mod hash;
#[cfg(feature = "cli")]
mod identity;
mod options;
#[cfg(feature = "cli")]
mod origin;
mod party_state;
mod project;
mod recorder;
mod replay;
#[cfg(any(test, feature = "cli", feature = "page"))]
mod rewind;
mod run;
mod start;
mod state;

pub use extensions::Extensions;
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

use crate::content::sheet::Sheet;
use crate::content::value::Value;
use crate::error::{Error, Result};
use crate::gfx::Surface;
use crate::import::files::Shared;
use crate::math::Tile;
use crate::pilot::InputScript;
use crate::sim::{Call, Input, Rules, SCREEN, Sim, Who};
use crate::view::{self, ArtOverrides};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A game in play. The same project, seed and input give the same state and pixels everywhere.
#[derive(Clone)]
pub struct Game {
    pub(crate) sim: Sim,
    pub(crate) art_overrides: ArtOverrides,
    drawings: Vec<extensions::Drawing>,
    pub(crate) home: Arc<GameFiles>,
}

/// Where a game's files can be read again, for a snapshot test to tell which of them have changed.
pub(crate) struct GameFiles {
    pub source: Shared,
    pub folder: PathBuf,
    pub is_on_disk: bool,
    /// The sheets that stand in for the game's own, each with its file.
    pub swapped_sheets: Vec<(Arc<Sheet>, Vec<PathBuf>)>,
}

impl GameFiles {
    fn of(project: &Project) -> GameFiles {
        GameFiles {
            source: project.source.clone(),
            folder: project.home.parent().unwrap_or(&project.home).to_owned(),
            is_on_disk: project.is_on_disk(),
            swapped_sheets: Vec::new(),
        }
    }
}

impl Game {
    /// A new game at tick 0.
    pub fn new(project: &Project, seed: u64) -> Game {
        let sim =
            Start { seed, ..Start::default() }.sim(project).expect("a project that has loaded can start");
        Game::of(project, sim)
    }

    pub(crate) fn of(project: &Project, sim: Sim) -> Game {
        Game {
            sim,
            art_overrides: ArtOverrides::default(),
            drawings: project.extensions.drawings.clone(),
            home: Arc::new(GameFiles::of(project)),
        }
    }

    /// Goes on from the bytes of a save, which [`Game::to_save`] or [`Game::save`] has made.
    ///
    /// # Errors
    /// If the save is damaged, or is from another game.
    pub fn from_save(project: &Project, bytes: &[u8]) -> Result<Game> {
        let text = encoding_rs::UTF_8.decode(bytes).0;
        Ok(Game::of(project, crate::save::from_text(&project.content, &text, false, Rules::NEWEST)?))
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
        let mut script = InputScript::parse(input)?;
        while let Some(input) = script.next(&self.sim)? {
            self.try_tick(input)?;
        }
        Ok(())
    }

    pub(crate) fn try_tick(&mut self, input: Input) -> Result<()> {
        self.tick(input);
        self.take_error().map_or(Ok(()), Err)
    }

    /// The oldest failure of a script that has not yet been reported. At most 16 are kept.
    pub fn take_error(&mut self) -> Option<Error> {
        (!self.sim.failures.is_empty()).then(|| self.sim.failures.remove(0))
    }

    /// Draws the current frame onto a surface of 640 by 480.
    pub fn draw(&self, surface: &mut Surface) {
        view::draw(&self.sim, &self.art_overrides, surface, &|surface| self.draw_extensions(surface));
    }

    /// Lists what [`Game::draw`] would draw.
    pub(crate) fn record(&self, recorder: &mut Surface) -> view::CreditedFrame<'_> {
        view::record(&self.sim, &self.art_overrides, recorder, &|surface| self.draw_extensions(surface))
    }

    fn draw_extensions(&self, surface: &mut Surface) {
        self.drawings.iter().for_each(|draw| draw(self, surface));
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

    /// Writes a save, for [`Options::load`]. A file that it replaces is kept with `.bak` added to its name,
    /// or `.damaged` if it is no save and would replace an earlier `.bak`.
    ///
    /// # Errors
    /// In a scene, a battle or a change of map, or if the file cannot be written. The old file is then left whole.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        crate::save::write(&self.sim, path.as_ref())
    }

    /// The bytes of a save, to keep wherever you like.
    ///
    /// # Errors
    /// In a scene, a battle or a change of map.
    pub fn to_save(&self) -> Result<Vec<u8>> {
        crate::save::to_text(&self.sim).map(String::into_bytes)
    }
}

/// Reading and changing a game from outside. A replay holds only buttons, so it does not repeat a change that is made here.
/// For one that it does, add an order with [`Extensions`].
impl Game {
    /// A variable of the story.
    ///
    /// # Errors
    /// If the story has none of that name.
    pub fn variable(&self, name: &str) -> Result<Value> {
        self.sim.variable(name)
    }

    /// Sets a variable of the story.
    ///
    /// # Errors
    /// If the story has none of that name, or if it holds another type of value.
    pub fn set_variable(&mut self, name: &str, value: impl Into<Value>) -> Result<()> {
        self.sim.set_variable(name, value.into())
    }

    /// A property of an object or of `"hero"`, as the story's `get` reads it.
    ///
    /// # Errors
    /// If no object has that name.
    pub fn property(&self, object: &str, name: &str) -> Result<Value> {
        self.sim.property(&Call::of(String::new(), Who::Hero), object, name)
    }

    /// Sets a property of an object or of `"hero"`, as the order `set` does.
    ///
    /// # Errors
    /// If no object has that name, or if the property is the engine's and cannot have that value.
    pub fn set_property(&mut self, object: &str, name: &str, value: impl Into<Value>) -> Result<()> {
        self.sim.set_property(&Call::of(String::new(), Who::Hero), object, name, value.into())
    }

    /// Has a knot run as a scene in the next tick, or once the present scene is over. Its `self` is the hero.
    ///
    /// # Errors
    /// If the story has no such knot.
    pub fn start_knot(&mut self, name: &str) -> Result<()> {
        self.sim.start_scene(name)
    }

    /// The names of the game's sounds that began in the last tick. [`Project::sound`] has their files.
    pub fn sounds(&self) -> impl Iterator<Item = &str> {
        self.sim.sounds.iter().map(AsRef::as_ref).filter(|name| self.sim.content.sounds.contains_key(*name))
    }

    /// The name of the tune that should be playing, if any. [`Project::music`] has its file.
    pub fn music(&self) -> Option<&str> {
        // A save may name a tune that the game no longer has.
        self.sim.world.music.as_deref().filter(|name| self.sim.content.music.contains_key(*name))
    }

    /// Where the top left corner of a tile of the current map is in the frame.
    pub fn to_screen(&self, tile: [i32; 2]) -> [i32; 2] {
        let farthest = crate::limits::TILE_COORDINATE.most as i32 * 2;
        let tile = Tile::from(tile.map(|own| own.clamp(-farthest, farthest)));
        (self.sim.map().corner(tile) - self.sim.camera()).into()
    }
}

impl std::fmt::Debug for Game {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "Game(tick {} on {})", self.sim.world.tick, self.sim.map().name)
    }
}
