//! Names what a Tiled file holds and the engine does not read.

use super::MapUse;
use super::element::Element;
use crate::content::keyword;
use crate::content::property::{property_key, same_property};
use crate::error::{Error, Result, excerpt};
use crate::gfx::BlendMode;
use std::collections::BTreeMap;

/// A layer's blend mode. One from a later Tiled is an error here, and is drawn as `normal`.
pub fn mode(layer: &Element) -> Result<BlendMode> {
    match layer.word("mode").as_str() {
        "" => Ok(BlendMode::Normal),
        word => keyword("blend mode", word, &BlendMode::NAMES),
    }
}

/// One warning for each thing that will be ignored.
pub fn find(root: &Element, purpose: MapUse) -> Vec<Error> {
    let mut found = BTreeMap::new();
    look_through(root, purpose, &mut found);
    found.into_values().collect()
}

fn look_through(element: &Element, purpose: MapUse, found: &mut BTreeMap<String, Error>) {
    const MOST_WARNINGS: usize = 20;
    if let Err(error) = check(element, purpose) {
        if found.len() < MOST_WARNINGS {
            found.entry(error.detail().cause.clone()).or_insert(error.on_line(element.line));
        }
        if element.tag == "property" {
            return;
        }
    }
    for child in &element.children {
        look_through(child, purpose, found);
    }
}

fn check(element: &Element, purpose: MapUse) -> Result<()> {
    match (&*element.tag, element.get("type")) {
        ("layer" | "imagelayer" | "objectgroup" | "group", _) => mode(element).map(drop),
        ("property", Some(kind @ ("list" | "class"))) if purpose == MapUse::Play => {
            let name = excerpt(element.name());
            Err(Error::new(format!("the property `{name}` is a {kind}, which the engine does not read"))
                .help("give each value that the game needs a property of its own"))
        }
        ("properties", _) if element.children.len() > 1 && purpose == MapUse::Play => {
            let mut seen = BTreeMap::new();
            for name in element.all("property").map(Element::name) {
                if let Some(twin) = seen.insert(property_key(name), name) {
                    return Err(same_property(twin, name));
                }
            }
            Ok(())
        }
        _ => Ok(()),
    }
}
