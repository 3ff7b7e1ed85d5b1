//! What an order or a function that is written in Rust can see and do.

use crate::content::key;
use crate::content::order::{Argument, Heading, Parameter, TileName};
use crate::content::property::property_key;
use crate::content::value::Value;
use crate::error::{Error, Result, excerpt};
use crate::ink;
use crate::math::Tile;
use crate::sim::orders::call::OrderCall;
use crate::sim::orders::names;
use crate::sim::{Call, Input, Sim, Wait, hooks, properties};
use std::cell::Cell;

/// The game in play, as an order or an ink function of your own sees it. See [`Extensions`](crate::Extensions).
///
/// Keep all that you must remember in story variables and properties, and take chance only from [`Context::roll`].
/// Saves, rewind and replays then treat your code as they treat the engine's.
pub struct Context<'a> {
    pub(in crate::sim) sim: &'a mut Sim,
    pub(super) call: &'a Call,
    arguments: Vec<Value>,
    wait: u32,
    repeats: bool,
    has_read_buttons: Cell<bool>,
}

impl<'a> Context<'a> {
    pub(crate) fn new(sim: &'a mut Sim, call: &'a Call, arguments: Vec<Value>) -> Context<'a> {
        Context { sim, call, arguments, wait: 0, repeats: false, has_read_buttons: Cell::new(false) }
    }

    /// An argument, from 0. One that was left out is 0.
    ///
    /// A `PLACE` of an order counts as two, its tile's x and y. An `ANGLE` is degrees or a name, and other names are text.
    pub fn argument(&self, index: usize) -> Value {
        self.arguments.get(index).cloned().unwrap_or(Value::Int(0))
    }

    /// All the arguments, for a form that ends in a list, such as `NUMBER...`.
    pub fn arguments(&self) -> &[Value] {
        &self.arguments
    }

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

    /// A property of an object, as the story's `get` reads it. The object may be `"hero"` or `"self"`.
    ///
    /// # Errors
    /// If no object has that name.
    pub fn property(&self, object: &str, name: &str) -> Result<Value> {
        self.sim.property(self.call, object, name)
    }

    /// Sets a property of an object, as the order `set` does.
    ///
    /// # Errors
    /// If no object has that name, or if the property is the engine's and cannot have that value.
    pub fn set_property(&mut self, object: &str, name: &str, value: impl Into<Value>) -> Result<()> {
        self.sim.set_property(self.call, object, name, value.into())
    }

    /// A number from 1 to `sides`, from the game's own seeded chance.
    pub fn roll(&mut self, sides: u32) -> u32 {
        1 + self.sim.world.rng.below(sides.max(1))
    }

    /// The buttons that are held in this tick.
    pub fn held(&self) -> Input {
        self.has_read_buttons.set(true);
        self.sim.world.input.held
    }

    /// Plays one of the game's `[sounds]`.
    ///
    /// # Errors
    /// If the game has none of that name. Loading cannot check a name that stands only in Rust.
    pub fn play_sound(&mut self, name: &str) -> Result<()> {
        let sounds = &self.sim.content.sounds;
        if !sounds.contains_key(&key(name)) {
            return Err(Error::unknown("sound", name, sounds.keys()));
        }
        self.sim.sounds.push(key(name).into());
        Ok(())
    }

    /// Has the story wait for some ticks after this order. It does nothing in a function, or beside [`Context::repeat`].
    pub fn wait(&mut self, ticks: u32) {
        self.wait = ticks;
    }

    /// Has this order run again in the next tick, while the story waits. It does nothing in a function.
    ///
    /// The script fails if it gave the order with `&`.
    pub fn repeat(&mut self) {
        self.repeats = true;
    }
}

impl std::fmt::Debug for Context<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Context").field("arguments", &self.arguments).finish_non_exhaustive()
    }
}

impl Sim {
    pub fn variable(&self, name: &str) -> Result<Value> {
        let story = self.content.story_for("variable", name)?;
        Ok(story.typed(self.world.memory.value(story.variable(name)?)))
    }

    pub fn set_variable(&mut self, name: &str, value: Value) -> Result<()> {
        let story = self.content.story_for("variable", name)?;
        // `assign` reads a value as the command line's text, and so would take `true` for a number, or 3 for text.
        let wanted = match (self.world.memory.value(story.variable(name)?), &value) {
            (ink::Value::Bool(_), Value::Int(_) | Value::Fraction(_) | Value::Text(_)) => "true or false",
            (ink::Value::Int(_), Value::Bool(_) | Value::Text(_)) => "a whole number",
            (ink::Value::Text(_), Value::Bool(_) | Value::Int(_) | Value::Fraction(_)) => "text",
            _ => return story.assign(&mut self.world.memory, name, value),
        };
        let error = Error::new(format!("`{name}` cannot be `{}`", excerpt(&value.to_string())));
        Err(error.help(format!("it holds {wanted}")))
    }

    /// `call` says what `self` and `other` mean.
    pub fn property(&self, call: &Call, object: &str, name: &str) -> Result<Value> {
        Ok(properties::get(self, names::who(self, call, object)?, property_key(name)))
    }

    pub fn set_property(&mut self, call: &Call, object: &str, name: &str, value: Value) -> Result<()> {
        let result =
            properties::set(self, names::who(self, call, object)?, property_key(name), value.into_written());
        hooks::dispatch(self);
        result
    }
}

/// Carries out an order that a Rust program has added.
pub fn run_order(call: &mut OrderCall, run: &dyn Fn(&mut Context) -> Result<()>) -> Result<Wait> {
    let mut arguments = Vec::new();
    for index in 0..call.order.arguments.len() {
        arguments.extend(values_of(call, index)?);
    }
    let mut context = Context::new(call.sim, &call.script.call, arguments);
    run(&mut context)?;
    if context.repeats && !call.order.is_awaited {
        let error =
            Error::new(format!("the order `{}` repeats, and so cannot end in `&`", call.order.syntax.verb));
        return Err(error.help("give it in a knot of its own, and run that with `>>> start KNOT`"));
    }
    // A loop of the story is not endless if the player has a say in it.
    if context.has_read_buttons.get() {
        context.sim.world.waits_without_input = 0;
    }
    call.repeats = context.repeats;
    Ok(Wait::for_ticks(context.wait))
}

fn values_of(call: &OrderCall, index: usize) -> Result<Vec<Value>> {
    let (parameter, argument) = &call.order.arguments[index];
    let value = match argument {
        _ if *parameter == Parameter::Place => {
            let tile = if *argument == Argument::None { Tile::ZERO } else { tile_of(call, index)? };
            return Ok(vec![Value::Int(tile.x), Value::Int(tile.y)]);
        }
        Argument::Name(name) if *parameter == Parameter::Actor => {
            call.actor(index).map(|_| name.as_str().into())?
        }
        Argument::Name(name) if *parameter == Parameter::Object => {
            call.who(index).map(|_| name.as_str().into())?
        }
        Argument::Name(name) | Argument::Heading(Heading::Toward(name)) => name.as_str().into(),
        Argument::Number(number) | Argument::Heading(Heading::Degrees(number)) => Value::Int(*number),
        Argument::Direction(dir) => dir.name().into(),
        Argument::Color(color) => crate::content::show::hex(*color).into(),
        Argument::Tile(TileName { tileset: Some(tileset), id }) => format!("{tileset}:{id}").into(),
        Argument::Tile(TileName { tileset: None, id }) => Value::guess(&id.to_string()),
        Argument::Value(value) => value.clone(),
        Argument::None | Argument::Place(_) => Value::Int(0),
    };
    Ok(vec![value])
}

/// The tile of a `PLACE`, which is on the order's `MAP` if it has one.
fn tile_of(call: &OrderCall, index: usize) -> Result<Tile> {
    // `destination` takes an order's first place, so this one is put first.
    let mut order = call.order.clone();
    order.arguments.swap(0, index);
    match call.sim.content.destination(&order)? {
        Some((_, tile)) => Ok(tile),
        None => call.tile(index),
    }
}
