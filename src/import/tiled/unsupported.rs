//! Names what a Tiled file holds and the engine does not read.

use super::element::Element;
use crate::content::keyword;
use crate::error::{Error, Result, excerpt};
use crate::gfx::Mode;
use crate::import::{Level, Loader};
use std::collections::BTreeMap;
use std::path::Path;

/// A layer's blend mode. One from a later Tiled is an error here, and is drawn as `normal`.
pub fn mode(layer: &Element) -> Result<Mode> {
    match layer.word("mode").as_str() {
        "" => Ok(Mode::Normal),
        word => keyword("blend mode", word, &Mode::NAMES),
    }
}

impl Loader {
    /// Reads a map, tileset or template, with one warning for each thing in it that will be ignored.
    pub(super) fn tiled_file(&mut self, path: &Path, tag: &str) -> Result<Element> {
        let root = Element::read(&mut self.files, path, tag)?;
        let mut found = BTreeMap::new();
        look_through(&root, &mut found);
        for error in found.into_values() {
            self.report(Level::Warning, error.in_file(path));
        }
        Ok(root)
    }
}

fn look_through(element: &Element, found: &mut BTreeMap<String, Error>) {
    const MOST_WARNINGS: usize = 20;
    if let Err(error) = check(element) {
        if found.len() < MOST_WARNINGS {
            found.entry(error.detail().cause.clone()).or_insert(error.on_line(element.line));
        }
        if element.tag == "property" {
            return;
        }
    }
    for child in &element.children {
        look_through(child, found);
    }
}

fn check(element: &Element) -> Result<()> {
    match (element.tag.as_str(), element.get("type")) {
        ("layer" | "imagelayer" | "objectgroup" | "group", _) => mode(element).map(drop),
        ("property", Some(kind @ ("list" | "class"))) => {
            let name = excerpt(&element.name());
            Err(Error::new(format!("the property `{name}` is a {kind}, which the engine does not read"))
                .help("give each value that the game needs a property of its own"))
        }
        _ => Ok(()),
    }
}
