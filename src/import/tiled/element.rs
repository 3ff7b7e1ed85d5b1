//! A Tiled file as a tree in the shape of TMX. Both syntaxes are read into it, so there is one reader.

use crate::content::property::property_key;
use crate::content::value::{CustomProperties, Value};
use crate::content::{has_key, key};
use crate::error::{Error, Result, excerpt};
use std::borrow::Cow;

/// The limit on nesting allows this many more levels, for the elements inside the deepest group.
pub const DEPTH_BELOW_GROUPS: usize = 8;

/// It borrows from the file's text whatever needs no unescaping.
#[derive(Clone, Default)]
pub struct Element<'t> {
    pub tag: Cow<'t, str>,
    pub attributes: Vec<(Cow<'t, str>, Cow<'t, str>)>,
    pub children: Vec<Element<'t>>,
    pub text: Cow<'t, str>,
    pub line: usize,
}

impl<'t> Element<'t> {
    pub fn new(tag: impl Into<Cow<'t, str>>, line: usize) -> Element<'t> {
        Element { tag: tag.into(), line, ..Element::default() }
    }

    /// Makes a copy that outlives the file's text.
    pub fn detached(&self) -> Element<'static> {
        let own = |text: &str| Cow::Owned(text.to_owned());
        Element {
            tag: own(&self.tag),
            attributes: self.attributes.iter().map(|(name, value)| (own(name), own(value))).collect(),
            children: self.children.iter().map(Element::detached).collect(),
            text: own(&self.text),
            line: self.line,
        }
    }

    pub fn error(&self, cause: impl std::fmt::Display) -> Error {
        Error::new(cause).on_line(self.line)
    }

    /// It is inlined so that a name which is known as it compiles is compared with no call.
    #[inline]
    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(own, _)| own == name).map(|(_, value)| &**value)
    }

    pub fn set(&mut self, name: impl Into<Cow<'t, str>>, value: impl Into<Cow<'t, str>>) {
        self.attributes.push((name.into(), value.into()));
    }

    /// Reads an attribute that is a keyword, as a [`key`].
    pub fn word(&self, name: &str) -> String {
        key(self.get(name).unwrap_or_default())
    }

    pub fn name(&self) -> &str {
        self.get("name").unwrap_or_default().trim()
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

    pub fn all<'a>(&'a self, tag: &'a str) -> impl Iterator<Item = &'a Element<'t>> {
        self.children.iter().filter(move |child| child.tag == tag)
    }

    pub fn child(&self, tag: &str) -> Option<&Element<'t>> {
        self.children.iter().find(|child| child.tag == tag)
    }

    pub fn custom(&self) -> CustomProperties {
        let mut custom = CustomProperties::new();
        self.add_custom_to(&mut custom);
        custom
    }

    /// The element's properties replace any of the same name.
    pub fn add_custom_to(&self, custom: &mut CustomProperties) {
        for property in self.all("properties").flat_map(|list| list.all("property")) {
            // A value of several lines is the element's text.
            let text = property.get("value").unwrap_or(&property.text);
            let is_typed = |kind| ["bool", "int", "float", "object"].iter().any(|own| has_key(kind, own));
            let value = match property.get("type") {
                Some(kind) if is_typed(kind) => Value::guess(text),
                _ => Value::Text(text.to_owned()),
            };
            custom.insert(property_key(property.name()), value);
        }
    }
}
