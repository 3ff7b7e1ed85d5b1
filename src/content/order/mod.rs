//! Orders are the lines of a story that start with `>>>`. This module reads them by a table of forms.
//! The table itself is in `sim/orders`, beside the functions that carry them out.

mod parameter;
mod syntax;

pub use parameter::{Argument, Heading, Parameter, Place, TileName};
pub use syntax::{Effect, Syntax};

use super::key;
use super::value::Value;
use crate::error::{Error, Result, excerpt};
use std::any::Any;
use std::sync::Arc;

pub const MARK: &str = ">>>";
/// Editors curl quotes as they are typed.
pub const QUOTES: [char; 4] = ['"', '“', '”', '„'];

/// All the orders and functions that a story may use: the engine's, and any that a Rust program has added.
pub struct Vocabulary {
    pub orders: Vec<Arc<Syntax>>,
    /// The name of each function, and its number of arguments.
    pub functions: Vec<(String, usize)>,
    /// A Rust program has added to it, so a story's files do not tell all that can happen.
    pub is_extended: bool,
    /// The code for each order and function. Only `sim` knows its type, since the code works on a world in play.
    pub handlers: Arc<dyn Any + Send + Sync>,
}

/// One order of a story, with its words read.
#[derive(Clone)]
pub struct Order {
    /// The index of the order's form in [`Vocabulary::orders`].
    pub entry: usize,
    pub syntax: Arc<Syntax>,
    /// In the order of the form. One that was left out, or given as `none`, is [`Argument::None`].
    pub arguments: Vec<(Parameter, Argument)>,
    /// The story waits for it to be done, which it does unless the order ends in `&`.
    pub is_awaited: bool,
}

pub struct Word<'a> {
    pub text: &'a str,
    pub is_quoted: bool,
}

impl Vocabulary {
    /// The functions, as the compiler takes them.
    pub fn hosted(&self) -> Vec<(&str, usize)> {
        self.functions.iter().map(|(name, count)| (name.as_str(), *count)).collect()
    }

    /// Reads what follows the mark.
    pub fn parse(&self, text: &str) -> Result<Order> {
        let unawaited = text.trim_end().strip_suffix('&');
        let words = split(unawaited.unwrap_or(text))?;
        let verb = key(words.first().map_or("", |word| word.text));
        self.syntax_of(&verb)?;
        let forms = || self.orders.iter().enumerate().filter(|(_, syntax)| syntax.verb == verb);
        for (entry, syntax) in forms() {
            if let Some(arguments) = syntax.read(&words[1..])? {
                let order =
                    Order { entry, syntax: syntax.clone(), arguments, is_awaited: unawaited.is_none() };
                return syntax.check.map_or(Ok(()), |check| check(&order)).map(|()| order);
            }
        }
        let help = syntax::usage(forms().map(|(_, syntax)| &**syntax));
        Err(Error::new(format!("cannot read the order `{}`", excerpt(text.trim()))).help(help))
    }

    /// The first form of the order with this verb.
    pub fn syntax_of(&self, verb: &str) -> Result<&Syntax> {
        let found = self.orders.iter().find(|syntax| super::has_key(verb, &syntax.verb));
        found.map(Arc::as_ref).ok_or_else(|| {
            let mut verbs: Vec<&str> = self.orders.iter().map(|syntax| syntax.verb.as_str()).collect();
            verbs.dedup();
            Error::unknown("order", verb, verbs)
        })
    }
}

/// Each of these takes the index of an argument, from 0. An argument of another type reads as missing.
impl Order {
    pub fn argument(&self, index: usize) -> &Argument {
        self.arguments.get(index).map_or(&Argument::None, |(_, argument)| argument)
    }

    pub fn optional_name(&self, index: usize) -> Option<&str> {
        if let Argument::Name(name) = self.argument(index) { Some(name) } else { None }
    }

    pub fn name(&self, index: usize) -> &str {
        self.optional_name(index).unwrap_or_default()
    }

    pub fn optional_number(&self, index: usize) -> Option<i32> {
        if let Argument::Number(number) = self.argument(index) { Some(*number) } else { None }
    }

    /// Gives a number of ticks, which is 0 if it was left out.
    pub fn ticks(&self, index: usize) -> u32 {
        self.optional_number(index).unwrap_or(0).unsigned_abs()
    }
}

impl Order {
    /// The argument of the first parameter of a type.
    pub fn find(&self, wanted: Parameter) -> Option<&Argument> {
        self.arguments.iter().find(|(parameter, _)| *parameter == wanted).map(|(_, argument)| argument)
    }

    pub fn find_name(&self, wanted: Parameter) -> Option<&str> {
        if let Argument::Name(name) = self.find(wanted)? { Some(name) } else { None }
    }

    pub fn find_place(&self) -> Option<&Place> {
        if let Argument::Place(place) = self.find(Parameter::Place)? { Some(place) } else { None }
    }

    pub fn find_tile(&self) -> Option<&TileName> {
        if let Argument::Tile(tile) = self.find(Parameter::Tile)? { Some(tile) } else { None }
    }

    /// The object, the property and the value, if it sets one.
    pub fn assignment(&self) -> Option<(&str, &str, Value)> {
        match (self.syntax.effect, self.argument(2)) {
            (Effect::Sets, Argument::Value(value)) => Some((self.name(0), self.name(1), value.clone())),
            (Effect::SetsActive(active), _) => Some((self.name(0), "active", Value::Bool(active))),
            _ => None,
        }
    }

    /// Whether the order names a place or an object, and so would mean something else on another map.
    pub fn needs_its_map(&self) -> bool {
        if let Some((object, ..)) = self.assignment() {
            return !["hero", "self", "other"].contains(&&*key(object));
        }
        let is_local = |(parameter, argument): &(Parameter, Argument)| match (parameter, argument) {
            (Parameter::Actor, Argument::Name(name)) => key(name) != super::HERO,
            (Parameter::Object | Parameter::Place | Parameter::Layer | Parameter::Heading, _) => true,
            _ => false,
        };
        self.find(Parameter::Map).is_none() && self.arguments.iter().any(is_local)
    }
}

/// Splits text at spaces, but not at those in double quotes.
pub fn split(text: &str) -> Result<Vec<Word<'_>>> {
    if text.matches(QUOTES).count() % 2 == 1 {
        return Err(Error::new(format!("the order `{}` has an unclosed quote", excerpt(text.trim())))
            .help("add the closing `\"`"));
    }
    let mut in_quotes = false;
    let words = text.split(move |letter: char| {
        in_quotes ^= QUOTES.contains(&letter);
        letter.is_whitespace() && !in_quotes
    });
    let unquote = |word| {
        let inner = str::strip_prefix(word, QUOTES).and_then(|word| word.strip_suffix(QUOTES));
        Word { text: inner.unwrap_or(word), is_quoted: inner.is_some() }
    };
    Ok(words.filter(|word| !word.is_empty()).map(unquote).collect())
}
