//! A game's story: its compiled ink, with names and values as the rest of a game knows them.

use super::key;
use super::value::Value;
use crate::error::{Error, Result, excerpt};
use crate::ink::{self, Memory, Program, SpotId};
use std::collections::BTreeMap;
use std::path::PathBuf;

pub struct Story {
    pub path: PathBuf,
    pub program: Program,
    /// Equal for two stories that differ only in comments and blank lines.
    #[cfg_attr(not(any(feature = "cli", feature = "page")), expect(dead_code))]
    pub hash: u64,
    pub knots: Knots,
    /// Each of the program's files as it was written.
    pub texts: Vec<String>,
}

/// Knots and `knot.stitch`es, by [`key`].
#[derive(Clone, Default)]
pub struct Knots(pub BTreeMap<String, Knot>);

#[derive(Clone)]
pub struct Knot {
    pub name: String,
    pub spot: SpotId,
    pub parameters: usize,
}

impl Knots {
    pub fn named(&self, name: &str) -> Result<&Knot> {
        let found = self.0.get(name).or_else(|| self.0.get(&key(name)));
        found.ok_or_else(|| Error::unknown("knot", name, self.0.values().map(|knot| &knot.name)))
    }
}

impl Story {
    /// A variable's index, by its name exactly or in any letter case.
    pub fn variable(&self, name: &str) -> Result<u32> {
        let variables = self.program.variables();
        let alike = || variables.iter().find(|(known, _)| key(known) == key(name)).map(|(_, index)| index);
        variables
            .get(name)
            .or_else(alike)
            .copied()
            .ok_or_else(|| Error::unknown("variable", name, variables.keys()))
    }

    /// Lists the variables with their values. Without `by_name`, a divert target is given by its path, as old replays
    /// hashed it.
    pub fn variables<'a>(
        &'a self,
        memory: &'a Memory,
        by_name: bool,
    ) -> impl Iterator<Item = (&'a String, Value)> {
        self.program.variables().iter().map(move |(name, &index)| match memory.value(index) {
            ink::Value::Target(spot) if !by_name => {
                (name, Value::Text(self.program.format1_name(*spot).to_owned()))
            }
            value => (name, self.plain(value)),
        })
    }

    /// Converts an ink value for Rust code. Lists and divert targets become text.
    pub fn typed(&self, value: &ink::Value) -> Value {
        if let ink::Value::Float(number) = value { Value::Fraction(*number) } else { self.plain(value) }
    }

    /// Converts an ink value for the state. Fractions, lists and divert targets become text.
    pub fn plain(&self, value: &ink::Value) -> Value {
        match value {
            ink::Value::Bool(flag) => Value::Bool(*flag),
            ink::Value::Int(number) => Value::Int(*number),
            ink::Value::Float(number) => Value::guess(&number.to_string()),
            other => Value::Text(other.shown(&self.program).to_string()),
        }
    }

    /// Sets a variable to a value of the type that it holds already.
    pub fn assign(&self, memory: &mut Memory, name: &str, value: Value) -> Result<()> {
        let is_text = matches!(memory.value(self.variable(name)?), ink::Value::Text(_));
        // The quotes keep any that are part of the text.
        self.set_variable(memory, name, &if is_text { format!("\"{value}\"") } else { value.to_string() })
    }

    /// Sets a variable from text, which is read as the kind of value that the variable holds.
    pub fn set_variable(&self, memory: &mut Memory, name: &str, text: &str) -> Result<()> {
        let index = self.variable(name)?;
        let value = match (memory.value(index), Value::guess(text)) {
            (ink::Value::Text(_), _) => {
                let unquoted = text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
                Some(ink::Value::Text(unquoted.unwrap_or(text).into()))
            }
            (ink::Value::List(before), _) => Some(self.program.list_in(text, before)?.into()),
            (ink::Value::Float(_), value) => value
                .as_number()
                .map(|number| number as f32)
                .filter(|number| number.is_finite())
                .map(ink::Value::Float),
            (ink::Value::Int(_) | ink::Value::Bool(_), value @ (Value::Int(_) | Value::Bool(_))) => {
                Some(value.into())
            }
            _ => None,
        };
        let refuse = || {
            Error::new(format!("`{name}` cannot be `{}`", excerpt(text)))
                .help("give a number, true, false, text or the items of a list, as the variable holds")
        };
        memory.set(index, value.ok_or_else(refuse)?);
        Ok(())
    }
}

impl From<Value> for ink::Value {
    fn from(value: Value) -> ink::Value {
        match value {
            Value::Bool(flag) => ink::Value::Bool(flag),
            Value::Int(number) => ink::Value::Int(number),
            Value::Fraction(number) => ink::Value::Float(number),
            Value::Text(text) => ink::Value::Text(text.into()),
        }
    }
}
