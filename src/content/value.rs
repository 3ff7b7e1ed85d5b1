//! The values of properties and story variables.

use super::key;
use std::collections::BTreeMap;
use std::fmt;

/// The value of a story variable or of a property.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// `true` or `false`.
    Bool(bool),
    /// A whole number.
    Int(i32),
    /// A number with a fraction, as a variable or a function may have. A property keeps one as text, just as it is written.
    Fraction(f32),
    /// Text. An ink list is also given as text.
    Text(String),
}

/// The properties that are written on a thing, by the [`key`] of their names.
pub type CustomProperties = BTreeMap<String, Value>;

impl Value {
    /// Reads a word that carries no type of its own.
    pub(crate) fn guess(word: &str) -> Value {
        match key(word).as_str() {
            "true" => Value::Bool(true),
            "false" => Value::Bool(false),
            other => other.parse().map_or_else(|_| Value::Text(word.to_owned()), Value::Int),
        }
    }

    /// The value as true or false. People often leave a property's type as text, so `yes`, `no`, 1 and 0 count too.
    pub fn as_bool(&self) -> Option<bool> {
        if let Value::Bool(value) = self {
            return Some(*value);
        }
        match key(&self.to_string()).as_str() {
            "true" | "yes" | "1" => Some(true),
            "false" | "no" | "0" => Some(false),
            _ => None,
        }
    }

    /// The value as a property keeps it.
    pub(crate) fn into_written(self) -> Value {
        if let Value::Fraction(number) = self { Value::guess(&number.to_string()) } else { self }
    }

    /// The value as a number, which may have a fraction.
    pub fn as_number(&self) -> Option<f64> {
        self.to_string().trim().parse().ok().filter(|number: &f64| number.is_finite())
    }

    /// The value as a whole number. A fraction is rounded toward zero, text is read as a number, `true` is 1, and
    /// anything else is 0.
    pub fn to_int(&self) -> i32 {
        match self {
            Value::Bool(flag) => i32::from(*flag),
            _ => self.as_number().map_or(0, |number| number as i32),
        }
    }

    /// A public type implements none of serde's traits, so that serde stays a private dependency.
    pub(crate) fn to_json(&self) -> serde_json::Value {
        match self {
            Value::Bool(flag) => (*flag).into(),
            Value::Int(number) => (*number).into(),
            Value::Fraction(number) => (*number).into(),
            Value::Text(text) => text.as_str().into(),
        }
    }

    /// The text of a property that names something. Tiled writes an unset one as nothing, or as object 0.
    pub(crate) fn as_name(&self) -> Option<String> {
        let name = self.to_string().trim().to_owned();
        (!name.is_empty() && *self != Value::Int(0)).then_some(name)
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Value {
        Value::Bool(flag)
    }
}

impl From<i32> for Value {
    fn from(number: i32) -> Value {
        Value::Int(number)
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Value {
        Value::Fraction(number as f32)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Value {
        Value::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Value {
        Value::Text(text.to_owned())
    }
}

/// The engine never holds a fraction that is not a number, so each value is equal to itself.
impl Eq for Value {}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Bool(value) => value.fmt(out),
            Value::Int(value) => value.fmt(out),
            Value::Fraction(value) => value.fmt(out),
            Value::Text(value) => value.fmt(out),
        }
    }
}

pub fn flag(custom: &CustomProperties, name: &str) -> Option<bool> {
    custom.get(name).and_then(Value::as_bool)
}
