//! The values of a running story.

use super::list::InkList;
use super::program::{Program, SpotId, Variable};
use crate::error::{Error, Result};
use std::fmt;
use std::sync::Arc;

#[derive(Clone, PartialEq)]
pub enum Value {
    Bool(bool),
    Int(i32),
    /// Always finite.
    Float(f32),
    Text(Arc<str>),
    List(Arc<InkList>),
    Target(SpotId),
    /// What a `ref` parameter holds: a variable and, for a temporary one, the index of its frame.
    Ref(Variable, u32),
    /// What a function gives that returns nothing.
    Void,
}

impl Value {
    pub fn is_true(&self) -> Result<bool> {
        match self {
            Value::Bool(flag) => Ok(*flag),
            Value::Int(number) => Ok(*number != 0),
            Value::Float(number) => Ok(*number != 0.0),
            Value::Text(text) => Ok(!text.is_empty()),
            Value::List(list) => Ok(!list.items.is_empty()),
            Value::Target(_) => Err(Error::new("a divert target is neither true nor false")
                .help("to ask whether a knot has been visited, leave out its arrow")),
            Value::Ref(..) | Value::Void => Err(no_value()),
        }
    }

    /// The value's type in words, for a message.
    pub(super) fn kind(&self) -> &'static str {
        match self {
            Value::Bool(_) => "true or false",
            Value::Int(_) | Value::Float(_) => "a number",
            Value::Text(_) => "text",
            Value::List(_) => "a list",
            Value::Target(_) => "a divert target",
            Value::Ref(..) | Value::Void => "nothing",
        }
    }

    /// The heap bytes that the value holds.
    pub(super) fn bytes(&self) -> usize {
        match self {
            Value::Text(text) => text.len(),
            Value::List(list) => 4 * (list.items.len() + list.origins.len()),
            _ => 0,
        }
    }

    /// The value as a story prints it.
    pub fn shown<'a>(&'a self, program: &'a Program) -> impl fmt::Display + 'a {
        fmt::from_fn(move |out| match self {
            Value::Bool(flag) => write!(out, "{flag}"),
            Value::Int(number) => write!(out, "{number}"),
            Value::Float(number) => write!(out, "{number}"),
            Value::Text(text) => out.write_str(text),
            Value::List(list) => {
                for (index, &item) in list.items.iter().enumerate() {
                    let comma = if index == 0 { "" } else { ", " };
                    write!(out, "{comma}{}", program.lists.items[item as usize].name)?;
                }
                Ok(())
            }
            Value::Target(spot) => out.write_str(&program.spots[*spot as usize].name),
            Value::Ref(..) | Value::Void => Ok(()),
        })
    }
}

pub(super) fn no_value() -> Error {
    Error::new("a function that returns nothing is used as a value")
        .help("end it with `~ return` and a value")
}
