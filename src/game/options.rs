//! The options that `play`, `render`, snapshot cases and the library share.

use crate::content::order::Place;
use crate::import::tiled::NamedLayers;
use crate::math::Tile;
use std::path::PathBuf;

/// How to start a game and what to play on it, for [`Game::with`](crate::Game::with).
/// Each method is the command-line option of the same name, and values are checked when they are used.
///
/// ```
/// use tilewalk::{Game, Options, Project};
///
/// let options = Options::new().seed(7).movement("pixel").input("right*16");
/// let game = Game::with(&Project::demo(), &options)?;
/// assert_eq!(game.state().tick(), 16);
/// # Ok::<(), tilewalk::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct Options {
    pub(crate) seed: Option<u64>,
    /// Only a stored case sets this.
    pub(crate) rules: Option<u32>,
    pub(crate) input: Option<String>,
    pub(crate) ticks: Option<u64>,
    pub(crate) record: Option<PathBuf>,
    pub(crate) force: bool,
    pub(crate) replay: Option<PathBuf>,
    pub(crate) load: Option<PathBuf>,
    pub(crate) hero: Option<PathBuf>,
    pub(crate) sheets: Vec<(String, PathBuf)>,
    pub(crate) layout: Option<String>,
    pub(crate) character: Option<u32>,
    pub(crate) key: Option<String>,
    pub(crate) reading: Option<u32>,
    pub(crate) movement: Option<String>,
    pub(crate) map: Option<String>,
    pub(crate) at: Option<Place>,
    pub(crate) set: Vec<(String, String)>,
    pub(crate) crowd: Option<usize>,
    pub(crate) layers: NamedLayers,
    pub(crate) language: Option<String>,
}

impl Options {
    /// A new game with seed 0, and nothing played.
    pub fn new() -> Options {
        Options::default()
    }

    /// The seed of all chance. A save has its own.
    pub fn seed(self, seed: u64) -> Options {
        Options { seed: Some(seed), ..self }
    }

    /// Input text to play, such as `right*16 action` or `talk elder choose "Yes"`.
    pub fn input(self, text: impl Into<String>) -> Options {
        Options { input: Some(text.into()), ..self }
    }

    /// Stops after this many ticks, cutting the input short or waiting after it.
    pub fn ticks(self, ticks: u64) -> Options {
        Options { ticks: Some(ticks), ..self }
    }

    /// Writes what is played as a replay. An existing file is refused, unless [`force`](Options::force) is set.
    pub fn record(self, file: impl Into<PathBuf>) -> Options {
        Options { record: Some(file.into()), ..self }
    }

    /// Lets [`record`](Options::record) replace an existing file.
    pub fn force(self, force: bool) -> Options {
        Options { force, ..self }
    }

    /// Plays a replay, which brings its own seed, start and input.
    pub fn replay(self, file: impl Into<PathBuf>) -> Options {
        Options { replay: Some(file.into()), ..self }
    }

    /// Starts from a save.
    pub fn load(self, file: impl Into<PathBuf>) -> Options {
        Options { load: Some(file.into()), ..self }
    }

    /// Swaps the hero's sheet. `FILE#N` picks a character.
    pub fn hero(self, file: impl Into<PathBuf>) -> Options {
        Options { hero: Some(file.into()), ..self }
    }

    /// Swaps a sheet that the game names. `FILE#N` picks a character.
    pub fn sheet(mut self, name: impl Into<String>, file: impl Into<PathBuf>) -> Options {
        self.sheets.push((name.into(), file.into()));
        self
    }

    /// The layout of the [`hero`](Options::hero) sheet, such as `rpgmaker-xp`.
    pub fn layout(self, name: impl Into<String>) -> Options {
        Options { layout: Some(name.into()), ..self }
    }

    /// Which character of the [`hero`](Options::hero) sheet, from 0.
    pub fn character(self, number: u32) -> Options {
        Options { character: Some(number), ..self }
    }

    /// The key colour of the [`hero`](Options::hero) sheet: `RRGGBB` or `none`.
    pub fn key(self, color: impl Into<String>) -> Options {
        Options { key: Some(color.into()), ..self }
    }

    /// Another way to read the [`hero`](Options::hero) sheet, from 0 for the best to 3.
    pub fn reading(self, number: u32) -> Options {
        Options { reading: Some(number), ..self }
    }

    /// The hero's mode: `grid`, `pixel` or `vector`.
    pub fn movement(self, mode: impl Into<String>) -> Options {
        Options { movement: Some(mode.into()), ..self }
    }

    /// Starts on the map of this name.
    pub fn map(self, name: impl Into<String>) -> Options {
        Options { map: Some(name.into()), ..self }
    }

    /// Starts on this tile.
    pub fn at(self, x: i32, y: i32) -> Options {
        Options { at: Some(Place::Tile(Tile::new(x, y))), ..self }
    }

    /// Starts at an object of any map, or beside it if it is in the way, as `--at NAME` does.
    pub fn at_object(self, name: impl Into<String>) -> Options {
        Options { at: Some(Place::Object(name.into())), ..self }
    }

    /// Starts with a story variable set.
    pub fn set(mut self, name: impl Into<String>, value: impl ToString) -> Options {
        self.set.push((name.into(), value.to_string()));
        self
    }

    /// Makes everything in a layer block. The game's files are read again for it, once.
    pub fn walls(mut self, layer: impl Into<String>) -> Options {
        self.layers.walls.push(layer.into());
        self
    }

    /// Draws a layer over the characters. The game's files are read again for it, once.
    pub fn roofs(mut self, layer: impl Into<String>) -> Options {
        self.layers.roofs.push(layer.into());
        self
    }

    /// Plays in one of the game's [languages](crate::Project::languages), such as `de`. Its files are read again for it, once.
    pub fn language(self, code: impl Into<String>) -> Options {
        Options { language: Some(code.into()), ..self }
    }

    /// Adds wandering NPCs on free tiles.
    pub fn crowd(self, count: usize) -> Options {
        Options { crowd: Some(count), ..self }
    }
}
