//! A Tiled file as a tree in the shape of TMX. Both syntaxes are read into it, so there is one reader.

use crate::content::key;
use crate::content::property::property_key;
use crate::content::value::{CustomProperties, Value};
use crate::error::{Error, Result, excerpt};
use std::borrow::Cow;

/// Most of a map's attributes have one of these names, which then need no copy.
const COMMON: [&str; 9] = ["name", "value", "type", "id", "x", "y", "width", "height", "gid"];

/// The limit on nesting allows this many more levels, for the elements inside the deepest group.
pub const DEPTH_BELOW_GROUPS: usize = 8;

#[derive(Clone, Default)]
pub struct Element {
    pub tag: String,
    pub attributes: Vec<(Cow<'static, str>, String)>,
    pub children: Vec<Element>,
    pub text: String,
    pub line: usize,
}

impl Element {
    pub fn new(tag: &str, line: usize) -> Element {
        Element { tag: tag.to_owned(), line, ..Element::default() }
    }

    pub fn error(&self, cause: impl std::fmt::Display) -> Error {
        Error::new(cause).on_line(self.line)
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }

    pub fn set(&mut self, name: &str, value: impl Into<String>) {
        let common = COMMON.into_iter().find(|common| *common == name);
        self.attributes.push((common.map_or_else(|| name.to_owned().into(), Cow::Borrowed), value.into()));
    }

    /// Reads an attribute that is a keyword, as a [`key`].
    pub fn word(&self, name: &str) -> String {
        key(self.get(name).unwrap_or_default())
    }

    pub fn name(&self) -> String {
        self.get("name").unwrap_or_default().trim().to_owned()
    }

    /// Tiled 1.9 wrote `class` where the versions before and after it write `type`.
    pub fn class(&self) -> String {
        Some(self.word("type")).filter(|class| !class.is_empty()).unwrap_or_else(|| self.word("class"))
    }

    pub fn flag(&self, name: &str, default: bool) -> bool {
        self.get(name).and_then(|text| Value::Text(text.to_owned()).as_bool()).unwrap_or(default)
    }

    pub fn number(&self, name: &str, default: f64) -> Result<f64> {
        const LARGEST: f64 = 1e7;
        let Some(text) = self.get(name) else { return Ok(default) };
        let number = text.trim().parse().ok().filter(|number: &f64| number.abs() <= LARGEST);
        number.ok_or_else(|| self.refuse(name, "a number within the limit of ten million"))
    }

    pub fn pair(&self, names: [&str; 2], default: f64) -> Result<[f64; 2]> {
        Ok([self.number(names[0], default)?, self.number(names[1], default)?])
    }

    /// Reads a whole number from 0 up. The attribute must be there unless it has a default.
    pub fn count(&self, name: &str, default: Option<u32>) -> Result<u32> {
        match self.get(name) {
            Some(text) => text
                .trim()
                .parse()
                .map_err(|_| self.refuse(name, "a whole number from 0 up to the limit of 4 billion")),
            None => default.ok_or_else(|| self.error(format!("the {} has no `{name}`", self.tag))),
        }
    }

    /// Reads `#RRGGBB` or `#AARRGGBB` as red, green, blue and alpha.
    pub fn color(&self, name: &str) -> Result<Option<[u8; 4]>> {
        let digits = self.get(name).unwrap_or_default().trim().trim_start_matches('#');
        match (digits.len(), u32::from_str_radix(digits, 16).map(u32::to_be_bytes)) {
            (0, _) => Ok(None),
            (6, Ok([_, r, g, b])) => Ok(Some([r, g, b, 255])),
            (8, Ok([a, r, g, b])) => Ok(Some([r, g, b, a])),
            _ => Err(self.refuse(name, "a colour such as #ff00ff")),
        }
    }

    fn refuse(&self, name: &str, accepted: &str) -> Error {
        let value = excerpt(self.get(name).unwrap_or_default());
        self.error(format!("the {}'s `{name}` is `{value}`, which is not {accepted}", self.tag))
    }

    pub fn all<'a>(&'a self, tag: &'a str) -> impl Iterator<Item = &'a Element> {
        self.children.iter().filter(move |child| child.tag == tag)
    }

    pub fn child(&self, tag: &str) -> Option<&Element> {
        self.children.iter().find(|child| child.tag == tag)
    }

    pub fn custom(&self) -> CustomProperties {
        let properties = self.all("properties").flat_map(|list| list.all("property"));
        let read = |property: &Element| {
            // A value of several lines is the element's text.
            let text = property.get("value").unwrap_or(&property.text);
            let value = match property.word("type").as_str() {
                "bool" | "int" | "float" | "object" => Value::guess(text),
                _ => Value::Text(text.to_owned()),
            };
            (property_key(&property.name()), value)
        };
        properties.map(read).collect()
    }
}
