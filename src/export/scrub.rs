//! Takes the author's comments out of a text file, and has each path in it spelt anew. All else stays as it is.

use super::layout::Field;
use crate::content::key;
use crate::error::{Error, Result};
use quick_xml::events::{BytesStart, Event};
use serde_json::Value as Json;
use std::collections::BTreeMap;
use toml_parser::lexer::TokenKind;

/// Gives the new spelling of a text, if it needs one.
pub type Respell<'a> = &'a mut dyn FnMut(Field, &str) -> Option<String>;

/// What an attribute of XML, or a member of JSON, holds. Tiled and the makers of atlases use the same few names.
fn field_named(name: &str) -> Field {
    match name {
        "source" | "template" | "image" | "imagePath" => Field::Part,
        "target" | "fileName" | "sheet" | "map" => Field::Path,
        "name" | "class" | "type" | "text" | "value" => Field::Text,
        _ => Field::Label,
    }
}

/// What the value of a Tiled property holds.
fn field_of_property(name: &str, kind: &str) -> Field {
    if kind == "file" || ["sheet", "map"].contains(&key(name).as_str()) { Field::Path } else { Field::Text }
}

pub fn xml(text: &str, respell: Respell) -> Result<String> {
    let mut reader = quick_xml::Reader::from_str(text);
    let mut kept = String::with_capacity(text.len());
    let mut depth = 0;
    loop {
        let start = reader.buffer_position() as usize;
        let event = reader.read_event().map_err(Error::new)?;
        let written = &text[start..reader.buffer_position() as usize];
        let is_last = matches!(event, Event::End(_)) && depth == 1;
        depth += i32::from(matches!(event, Event::Start(_))) - i32::from(matches!(event, Event::End(_)));
        match event {
            // The game reads nothing after the root's end.
            _ if is_last => return Ok(kept + written + "\n"),
            Event::Eof => return Ok(kept),
            Event::Comment(_) => {}
            Event::Start(tag) | Event::Empty(tag) => {
                kept += &xml_tag(&tag, written, respell).map_err(Error::new)?
            }
            _ => kept += written,
        }
    }
}

fn xml_tag(tag: &BytesStart, written: &str, respell: Respell) -> quick_xml::Result<String> {
    let mut attributes = Vec::new();
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute?;
        attributes.push((
            String::from_utf8_lossy(attribute.key.0).into_owned(),
            attribute.unescape_value()?.into_owned(),
        ));
    }
    let get =
        |wanted: &str| attributes.iter().find(|(name, _)| name == wanted).map_or("", |(_, value)| value);
    let of_value = field_of_property(get("name"), get("type"));
    let mut is_changed = false;
    let mut new = format!("<{}", String::from_utf8_lossy(tag.name().0));
    for (name, value) in &attributes {
        let respelt = respell(if name == "value" { of_value } else { field_named(name) }, value);
        is_changed |= respelt.is_some();
        new += &format!(" {name}=\"{}\"", quick_xml::escape::escape(respelt.as_ref().unwrap_or(value)));
    }
    new += if written.ends_with("/>") { "/>" } else { ">" };
    Ok(if is_changed { new } else { written.to_owned() })
}

/// This edits the text and not a parsed tree, since the order of an atlas's frames counts.
pub fn json(text: &str, respell: Respell) -> Result<String> {
    let mut values = BTreeMap::new();
    let whole = serde_json::from_str(text).map_err(Error::new)?;
    find_paths_in_properties(&whole, &mut values);
    let mut kept = String::with_capacity(text.len());
    let mut rest = text;
    let mut member = String::new();
    while let Some(quote) = rest.find('"') {
        kept += &rest[..quote];
        let mut strings = serde_json::Deserializer::from_str(&rest[quote..]).into_iter::<String>();
        let string = strings.next().transpose().map_err(Error::new)?.unwrap_or_default();
        let (written, after) = rest[quote..].split_at(strings.byte_offset());
        let is_key = after.trim_start().starts_with(':');
        let field = match member.as_str() {
            _ if is_key => Field::Label,
            "value" => values.get(string.as_str()).copied().unwrap_or(Field::Text),
            name => field_named(name),
        };
        kept += &respell(field, &string).map_or(written.to_owned(), |new| Json::from(new).to_string());
        if is_key {
            member = string;
        }
        rest = after;
    }
    Ok(kept + rest)
}

fn find_paths_in_properties<'a>(json: &'a Json, values: &mut BTreeMap<&'a str, Field>) {
    let text = |name: &str| json[name].as_str().unwrap_or_default();
    if json["value"].is_string() && field_of_property(text("name"), text("type")) == Field::Path {
        values.insert(text("value"), Field::Path);
    }
    let members = json.as_object().into_iter().flat_map(|members| members.values());
    for inner in members.chain(json.as_array().into_iter().flatten()) {
        find_paths_in_properties(inner, values);
    }
}

/// Keeps only the classes of a Tiled project. The rest is the author's folders and commands.
pub fn tiled_project(text: &str, respell: Respell) -> Result<String> {
    let mut project: serde_json::Map<String, Json> = serde_json::from_str(text).map_err(Error::new)?;
    project.retain(|name, _| name == "propertyTypes");
    json(&Json::from(project).to_string(), respell)
}

pub fn toml(text: &str, respell: Respell) -> String {
    let mut kept = String::with_capacity(text.len());
    for token in toml_parser::Source::new(text).lex() {
        let written = &text[token.span().start()..token.span().end()];
        if token.kind() == TokenKind::Comment {
            continue;
        }
        let string = token.kind().encoding().and_then(|_| written.parse::<toml::Value>().ok());
        let respelt = string.as_ref().and_then(|string| respell(Field::Setting, string.as_str()?));
        kept += &respelt.map_or(written.to_owned(), |new| toml::Value::from(new).to_string());
    }
    kept
}

/// For Godot's and Solarus's files, whose paths stand between quotes.
pub fn quoted(text: &str, respell: Respell) -> String {
    let parts = text.split('"').map(|part| respell(Field::Label, part).unwrap_or(part.to_owned()));
    parts.collect::<Vec<_>>().join("\"")
}

/// For libGDX's atlases, where a path has a line of its own.
pub fn lines(text: &str, respell: Respell) -> String {
    text.lines().map(|line| respell(Field::Label, line).unwrap_or(line.to_owned()) + "\n").collect()
}
