//! The values of properties and story variables.

use super::key;
use serde::Serialize;
use std::collections::BTreeMap;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Value {
    Bool(bool),
    Int(i32),
    /// Also a fraction, kept as written.
    Text(String),
}

/// By [`key`].
pub type CustomProperties = BTreeMap<String, Value>;

impl Value {
    /// Reads a word that carries no type of its own.
    pub fn guess(word: &str) -> Value {
        match key(word).as_str() {
            "true" => Value::Bool(true),
            "false" => Value::Bool(false),
            other => other.parse().map_or_else(|_| Value::Text(word.to_owned()), Value::Int),
        }
    }

    /// People often leave a property's type as text, so the usual spellings count.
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

    pub fn as_number(&self) -> Option<f64> {
        self.to_string().trim().parse().ok().filter(|number: &f64| number.is_finite())
    }

    /// The text of a property that names something. Tiled writes an unset one as nothing, or as object 0.
    pub fn as_name(&self) -> Option<String> {
        let name = self.to_string().trim().to_owned();
        (!name.is_empty() && *self != Value::Int(0)).then_some(name)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Bool(value) => value.fmt(out),
            Value::Int(value) => value.fmt(out),
            Value::Text(value) => value.fmt(out),
        }
    }
}

pub fn flag(custom: &CustomProperties, name: &str) -> Option<bool> {
    custom.get(name).and_then(Value::as_bool)
}
