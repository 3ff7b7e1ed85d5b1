//! Parses Tiled's XML. It streams, so that neither deep nesting nor millions of `<tile>`s can exhaust the stack or the
//! memory.

use super::element::{DEPTH_BELOW_GROUPS, Element};
use crate::error::{Error, Result};
use crate::import::lines::Lines;
use crate::limits;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

pub fn parse(text: &str) -> Result<Element> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut lines = Lines::new(text);
    let mut open: Vec<Element> = Vec::new();
    let mut count = 0_u64;
    loop {
        let line = lines.at(reader.buffer_position() as usize);
        let broken = |cause: &dyn std::fmt::Display| Error::new(format!("broken XML: {cause}")).on_line(line);
        let mut add_text = |text: &str| {
            if let Some(element) = open.last_mut() {
                element.text += text;
            }
        };
        match reader.read_event().map_err(|cause| broken(&cause))? {
            Event::Text(text) => add_text(&text.decode().map_err(|cause| broken(&cause))?),
            Event::CData(text) => add_text(&text.decode().map_err(|cause| broken(&cause))?),
            Event::GeneralRef(name) => {
                let reference = format!("&{};", name.decode().map_err(|cause| broken(&cause))?);
                add_text(&quick_xml::escape::unescape(&reference).map_err(|cause| broken(&cause))?);
            }
            Event::Start(start) => {
                let depth = open.len().saturating_sub(DEPTH_BELOW_GROUPS);
                limits::NESTING.check("the XML", depth).map_err(|error| error.on_line(line))?;
                open.push(element(&start, line).map_err(|cause| broken(&cause))?);
            }
            Event::End(_) => {
                let done = open.pop().ok_or_else(|| broken(&"an end tag with no start"))?;
                let Some(parent) = open.last_mut() else { return Ok(done) };
                if done.tag == "tile" && ["data", "chunk"].contains(&parent.tag.as_str()) {
                    // A `<tile>` for each cell says no more than CSV does, so it is stored as CSV.
                    parent.text.extend([done.get("gid").unwrap_or("0"), ","]);
                } else if done.tag != "wangtile" {
                    // `wangtile`s are dropped, since they are most of a tileset and only the editor uses them.
                    count += 1;
                    limits::ELEMENTS.check("the XML", count)?;
                    parent.children.push(done);
                }
            }
            Event::Eof => return Err(broken(&"the file ends too soon")),
            _ => {}
        }
    }
}

fn element(start: &BytesStart, line: usize) -> quick_xml::Result<Element> {
    let mut element = Element::new(&String::from_utf8_lossy(start.name().as_ref()), line);
    if element.tag == "object" {
        element.attributes.reserve(8);
    }
    // The check for repeated attributes takes quadratic time.
    for attribute in start.attributes().with_checks(false) {
        let attribute = attribute?;
        element.set(&String::from_utf8_lossy(attribute.key.as_ref()), attribute.unescape_value()?);
    }
    Ok(element)
}
