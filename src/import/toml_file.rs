//! Reads the TOML that people type: `game.toml` and snapshot cases.

use super::lines::Lines;
use crate::content::value::Value;
use crate::error::{Error, Result};
use serde::de::DeserializeOwned;
use std::path::Path;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// One value of a file, with its key and its line.
pub struct TomlEntry<'a> {
    pub name: String,
    pub line: usize,
    value: Spanned<DeValue<'a>>,
    text: &'a str,
    path: &'a Path,
}

/// The entries at the top of a file, in the order in which they are written.
pub fn parse<'a>(text: &'a str, path: &'a Path) -> Result<Vec<TomlEntry<'a>>> {
    let table = DeTable::parse(text).map_err(|cause| {
        let line = Lines::new(text).at(cause.span().map_or(0, |span| span.start));
        let help = match text.lines().nth(line - 1).unwrap_or_default() {
            words if words.contains(['“', '”', '‘', '’']) => {
                "use straight quotes (\"), not curly ones"
            }
            words if words.contains('\\') => "write paths with `/`, or put them in 'single quotes'",
            _ => "a line reads `name = \"text\"`, `name = 3` or `[section]`",
        };
        Error::new(format!("broken TOML: {}", cause.message())).at(path, line).help(help)
    })?;
    Ok(entries(table.into_inner(), text, path))
}

fn entries<'a>(table: DeTable<'a>, text: &'a str, path: &'a Path) -> Vec<TomlEntry<'a>> {
    let mut pairs: Vec<_> = table.into_iter().collect();
    pairs.sort_by_key(|(name, _)| name.span().start);
    let mut lines = Lines::new(text);
    let entry = |(name, value): (Spanned<toml::de::DeString>, _)| TomlEntry {
        line: lines.at(name.span().start),
        name: name.get_ref().to_string(),
        value,
        text,
        path,
    };
    pairs.into_iter().map(entry).collect()
}

impl<'a> TomlEntry<'a> {
    /// The key, in the form in which names are compared.
    pub fn key(&self) -> String {
        crate::content::key(&self.name)
    }

    pub fn place(&self, error: Error) -> Error {
        error.at(self.path, self.line)
    }

    pub fn unknown(&self, known: &[&str]) -> Error {
        self.place(Error::unknown("key", &self.name, known))
    }

    pub fn same_key_as(&self, twin: &str) -> Error {
        self.place(Error::new(format!("`{}` and `{twin}` are the same key", self.name)).help("remove one"))
    }

    /// Refuses a key that is one typo away from a known one, since that is unlikely to be the author's own.
    pub fn refuse_slip(&self, known: &[&str]) -> Result<()> {
        let is_slip = known.iter().any(|known| strsim::osa_distance(known, &self.key()) <= 1);
        if is_slip { Err(self.unknown(known)) } else { Ok(()) }
    }

    pub fn is_table(&self) -> bool {
        self.value.get_ref().is_table()
    }

    /// Reads a list that must have exactly `N` items.
    pub fn exactly<T: DeserializeOwned, const N: usize>(&self) -> Result<[T; N]> {
        let wrong = |_| self.place(Error::new(format!("`{}` must be a list of {N}", self.name)));
        self.get::<Vec<T>>()?.try_into().map_err(wrong)
    }

    pub fn is_list(&self) -> bool {
        self.value.get_ref().is_array()
    }

    /// The items of a list, each under the list's name and with its own line.
    pub fn list(&self) -> Vec<TomlEntry<'a>> {
        let DeValue::Array(items) = self.value.get_ref() else { return Vec::new() };
        let mut lines = Lines::new(self.text);
        let entry = |value: &Spanned<DeValue<'a>>| TomlEntry {
            name: self.name.clone(),
            line: lines.at(value.span().start),
            value: value.clone(),
            text: self.text,
            path: self.path,
        };
        items.iter().map(entry).collect()
    }

    /// Reads one text, or a list of them.
    pub fn texts(&self) -> Result<Vec<String>> {
        if self.is_list() { self.get() } else { Ok(vec![self.get()?]) }
    }

    pub fn file_and_line(&self) -> (std::path::PathBuf, usize) {
        (self.path.to_owned(), self.line)
    }

    pub fn table(&self) -> Result<Vec<TomlEntry<'a>>> {
        match self.value.get_ref() {
            DeValue::Table(table) => Ok(entries(table.clone(), self.text, self.path)),
            _ => Err(self.place(
                Error::new(format!("`{}` must be a table", self.name))
                    .help(format!("write [{}] on a line of its own", self.name)),
            )),
        }
    }

    pub fn get<T: DeserializeOwned>(&self) -> Result<T> {
        T::deserialize(toml::de::ValueDeserializer::from(self.value.clone()))
            .map_err(|cause| self.place(Error::new(cause.message()).about(format!("`{}`", self.name))))
    }

    /// A whole number of some `unit`, which must lie in a range.
    pub fn within<T>(&self, range: std::ops::RangeInclusive<T>, unit: &str) -> Result<T>
    where
        T: TryFrom<i64> + PartialOrd + std::fmt::Display,
    {
        let refuse = || {
            Error::new(format!("`{}` is out of range", self.key())).help(format!(
                "use {} to {} {unit}",
                range.start(),
                range.end()
            ))
        };
        T::try_from(self.get::<i64>()?).ok().filter(|number| range.contains(number)).ok_or_else(refuse)
    }

    /// Reads the value of a property or of a story variable.
    pub fn value(&self) -> Result<Value> {
        Ok(match self.get::<toml::Value>()? {
            toml::Value::String(text) => Value::Text(text),
            toml::Value::Array(_) | toml::Value::Table(_) => {
                return Err(
                    self.place(Error::new(format!("`{}` must be a number, text, true or false", self.name)))
                );
            }
            other => Value::guess(&other.to_string()),
        })
    }
}

/// Refuses a file from a later version of the program.
pub fn check_format(kind: &str, format: u64, newest: u64) -> Result<()> {
    if (1..=newest).contains(&format) {
        return Ok(());
    }
    Err(Error::new(format!("this {kind} is in format {format}, and this tilewalk reads format {newest}"))
        .help("update tilewalk"))
}
