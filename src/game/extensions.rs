//! What a Rust program adds to the engine: orders, ink functions and drawing.

use super::Game;
use crate::content::value::Value;
use crate::error::{Error, Result};
use crate::gfx::Surface;
use crate::sim::{Commands, Context};
use std::sync::Arc;

pub(crate) type Drawing = Arc<dyn Fn(&Game, &mut Surface) + Send + Sync>;

/// Your own orders, ink functions and drawing, for [`Project::load_with`](crate::Project::load_with).
///
/// ```
/// use tilewalk::Extensions;
///
/// let extensions = Extensions::new()
///     .order("give VARIABLE NUMBER", |game| {
///         let name = game.argument(0).to_string();
///         let total = game.variable(&name)?.to_int() + game.argument(1).to_int();
///         game.set_variable(&name, total)
///     })
///     .function("is_even", 1, |game| Ok((game.argument(0).to_int() % 2 == 0).into()));
/// ```
#[derive(Clone)]
#[must_use]
pub struct Extensions {
    pub(crate) commands: Commands,
    pub(crate) drawings: Vec<Drawing>,
    /// The first form that could not be read. Loading reports it.
    pub(crate) fault: Option<Error>,
}

impl Extensions {
    /// The engine as it is, with nothing added.
    pub fn new() -> Extensions {
        Extensions { commands: Commands::built_in(), drawings: Vec::new(), fault: None }
    }

    /// Adds an order, which a story gives as `>>> fish pond 90`.
    ///
    /// `form` is its verb and the types of its arguments, such as `fish PLACE [TICKS]`. From those, loading checks each use
    /// of it as it checks the engine's own orders. The manual's page on Rust lists the types. If `run` gives an error,
    /// the script fails at the order's line.
    pub fn order(
        mut self,
        form: &str,
        run: impl Fn(&mut Context) -> Result<()> + Send + Sync + 'static,
    ) -> Extensions {
        let added = self.commands.add_order(form, run);
        self.fault = self.fault.or(added.err());
        self
    }

    /// Adds a function that a story calls with this many arguments, as `{tide()}`. A story's own function of that name wins,
    /// and so does one of ink's.
    pub fn function(
        mut self,
        name: &str,
        arguments: usize,
        answer: impl Fn(&mut Context) -> Result<Value> + Send + Sync + 'static,
    ) -> Extensions {
        self.commands.add_function(name, arguments, answer);
        self
    }

    /// Draws on every frame, over the map and its characters and under light, weather and the interface.
    /// [`Game::to_screen`] says where a tile is. It must not call [`Game::draw`] or [`Game::frame`] on the game that it is given.
    pub fn draw(mut self, draw: impl Fn(&Game, &mut Surface) + Send + Sync + 'static) -> Extensions {
        self.drawings.push(Arc::new(draw));
        self
    }
}

impl Default for Extensions {
    fn default() -> Extensions {
        Extensions::new()
    }
}

impl std::fmt::Debug for Extensions {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Extensions").finish_non_exhaustive()
    }
}
