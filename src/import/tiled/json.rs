//! Parses Tiled's JSON into the same tree as its XML. Values stay raw text until they are needed, so a layer's array is
//! handed on as CSV.

use super::element::{DEPTH_BELOW_GROUPS, Element};
use crate::error::{Error, Result};
use crate::import::lines::Lines;
use crate::limits;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;
use std::borrow::Cow;
use std::collections::BTreeMap;

type Fields<'a> = BTreeMap<String, &'a RawValue>;

pub fn parse<'t>(text: &'t str, tag: &str) -> Result<Element<'t>> {
    let root: &RawValue = serde_json::from_str(text)
        .map_err(|cause| Error::new(format!("broken JSON: {cause}")).on_line(cause.line()))?;
    let mut root = JsonReader { text, lines: Lines::new(text), count: 0 }.element(tag, root, 0)?;
    if let Some(kind) = root.get("type") {
        root.tag = kind.to_owned().into();
    }
    Ok(root)
}

struct JsonReader<'a> {
    text: &'a str,
    lines: Lines<'a>,
    count: u64,
}

fn scalar(raw: &RawValue) -> Cow<'_, str> {
    let text = raw.get();
    match text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inside) if inside.contains('\\') => serde_json::from_str(text).map_or(text.into(), Cow::Owned),
        inside => inside.unwrap_or(text).into(),
    }
}

impl<'a> JsonReader<'a> {
    fn start(&mut self, tag: &str, raw: &RawValue) -> Result<Element<'a>> {
        self.count += 1;
        limits::ELEMENTS.check("the JSON", self.count)?;
        Ok(Element::new(tag.to_owned(), self.lines.at(raw.get().as_ptr().addr() - self.text.as_ptr().addr())))
    }

    fn read<T: Deserialize<'a>>(&mut self, name: &str, raw: &'a RawValue) -> Result<T> {
        let place = self.start(name, raw)?;
        serde_json::from_str(raw.get())
            .map_err(|_| place.error(format!("`{name}` is not laid out as Tiled writes it")))
    }

    /// Reads a list. Tiled 1.0 and 1.1 wrote some lists as objects, and then each item comes with its key.
    fn list(&mut self, name: &str, raw: &'a RawValue) -> Result<Vec<(Option<String>, &'a RawValue)>> {
        // Counting takes no memory, and only a long text can hold too many.
        if raw.get().len() as u64 > limits::ELEMENTS.most && raw.get().starts_with('[') {
            limits::ELEMENTS.check("the JSON", self.read::<Vec<IgnoredAny>>(name, raw)?.len())?;
        }
        Ok(if raw.get().starts_with('{') {
            self.read::<Fields>(name, raw)?.into_iter().map(|(key, item)| (Some(key), item)).collect()
        } else {
            self.read::<Vec<_>>(name, raw)?.into_iter().map(|item| (None, item)).collect()
        })
    }

    fn element(&mut self, tag: &str, raw: &'a RawValue, depth: usize) -> Result<Element<'a>> {
        let mut element = self.start(tag, raw)?;
        let nesting = limits::NESTING.check("the JSON", depth.saturating_sub(DEPTH_BELOW_GROUPS));
        nesting.map_err(|error| error.on_line(element.line))?;
        for (name, raw) in self.read::<Fields>(tag, raw)? {
            if raw.get() != "null" {
                self.field(&mut element, &name, raw, depth + 1)?;
            }
        }
        if tag == "layer" {
            let kind = element.word("type");
            element.attributes.retain(|(name, _)| name != "type");
            element.tag = if kind == "tilelayer" { "layer".into() } else { kind.into() };
        }
        // TMX keeps these on the child that they describe.
        for (own, child, name) in [
            ("encoding", "data", "encoding"),
            ("compression", "data", "compression"),
            ("transparentcolor", "image", "trans"),
            ("imagewidth", "image", "width"),
            ("imageheight", "image", "height"),
        ] {
            if let Some(value) = element.get(own).map(str::to_owned) {
                for own in element.children.iter_mut().filter(|own| own.tag == child) {
                    own.set(name, value.clone());
                }
            }
        }
        Ok(element)
    }

    fn field(&mut self, parent: &mut Element<'a>, name: &str, raw: &'a RawValue, depth: usize) -> Result<()> {
        let mut child = Element::new(name.to_owned(), parent.line);
        match name {
            "layers" | "tilesets" | "objects" | "tiles" => {
                for (id, item) in self.list(name, raw)? {
                    let mut item = self.element(name.trim_end_matches('s'), item, depth)?;
                    if let Some(id) = id {
                        item.set("id", id);
                    }
                    parent.children.push(item);
                }
                return Ok(());
            }
            "tileproperties" => {
                for (id, properties) in self.read::<Fields>(name, raw)? {
                    let mut tile = self.start("tile", properties)?;
                    tile.set("id", id);
                    self.field(&mut tile, "properties", properties, depth)?;
                    parent.children.push(tile);
                }
                return Ok(());
            }
            "properties" => {
                for (old_name, item) in self.list(name, raw)? {
                    child.children.push(match old_name {
                        None => self.element("property", item, depth)?,
                        Some(name) => {
                            let mut property = self.start("property", item)?;
                            property.set("name", name);
                            property.set("type", if item.get().starts_with('"') { "string" } else { "int" });
                            property.set("value", scalar(item));
                            property
                        }
                    });
                }
            }
            "animation" | "chunks" => {
                let (tag, item_tag) = if name == "chunks" { ("data", "chunk") } else { (name, "frame") };
                child.tag = tag.to_owned().into();
                for (_, item) in self.list(name, raw)? {
                    child.children.push(self.element(item_tag, item, depth)?);
                }
            }
            "data" => {
                let array = raw.get().strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
                child = self.start(name, raw)?;
                child.text = array.map_or_else(|| scalar(raw), Cow::Borrowed);
                if parent.tag == "chunk" {
                    parent.text = child.text;
                    return Ok(());
                }
            }
            "polygon" | "polyline" => {
                #[derive(Deserialize)]
                struct Corner {
                    x: f64,
                    y: f64,
                }
                let corners: Vec<Corner> = self.read(name, raw)?;
                child.set(
                    "points",
                    corners.iter().map(|Corner { x, y }| format!("{x},{y} ")).collect::<String>(),
                );
            }
            "image" => child.set("source", scalar(raw)),
            "tileoffset" | "objectgroup" | "object" | "tileset" => child = self.element(name, raw, depth)?,
            "ellipse" | "capsule" | "point" | "text" if raw.get() != "false" => {}
            _ => {
                if !raw.get().starts_with(['{', '[']) {
                    parent.set(child.tag, scalar(raw));
                }
                return Ok(());
            }
        }
        parent.children.push(child);
        Ok(())
    }
}
