//! Parses Tiled's XML. It streams, so that neither deep nesting nor millions of `<tile>`s can exhaust the stack or the
//! memory.

use super::element::{DEPTH_BELOW_GROUPS, Element};
use crate::error::{Error, Result};
use crate::import::lines::Lines;
use crate::limits;
use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use std::borrow::Cow;

/// The text in any other element is only its indentation.
const HOLD_TEXT: [&str; 3] = ["property", "data", "chunk"];

pub fn parse(text: &str) -> Result<Element<'_>> {
    let mut reader = Reader::from_str(text);
    let mut lines = Lines::new(text);
    let mut tree = Tree::default();
    loop {
        let line = lines.at(reader.buffer_position() as usize);
        let broken = |cause: &dyn std::fmt::Display| Error::new(format!("broken XML: {cause}")).on_line(line);
        let event = reader.read_event().map_err(|cause| broken(&cause))?;
        match &event {
            Event::Text(own) => tree.add_text(part_of(text, own)),
            Event::CData(own) => tree.add_text(part_of(text, own)),
            Event::GeneralRef(name) => {
                let reference = format!("&{};", part_of(text, name));
                tree.add_text(unescape(&reference).map_err(|cause| broken(&cause))?.into_owned().into());
            }
            Event::Start(start) | Event::Empty(start) => {
                let depth = tree.open.len().saturating_sub(DEPTH_BELOW_GROUPS);
                limits::NESTING.check("the XML", depth).map_err(|error| error.on_line(line))?;
                tree.start(text, start, line).map_err(|cause| broken(&cause))?;
            }
            Event::End(_) if tree.open.is_empty() => return Err(broken(&"an end tag with no start")),
            Event::Eof => return Err(broken(&"the file ends too soon")),
            _ => {}
        }
        if matches!(event, Event::End(_) | Event::Empty(_))
            && let Some(root) = tree.end()?
        {
            return Ok(root);
        }
    }
}

/// The parser gives bytes that it has borrowed from `text`. This finds them there, with no copy and no check of UTF-8.
fn part_of<'t>(text: &'t str, bytes: &[u8]) -> Cow<'t, str> {
    let start = bytes.as_ptr().addr().wrapping_sub(text.as_ptr().addr());
    match text.get(start..).and_then(|rest| rest.get(..bytes.len())) {
        Some(part) => part.into(),
        None => String::from_utf8_lossy(bytes).into_owned().into(),
    }
}

/// A tree in the making. Children and attributes wait in shared lists, so that each element's own are allocated once.
#[derive(Default)]
struct Tree<'t> {
    /// Each element that has not ended, with the index in `children` of its first child.
    open: Vec<(Element<'t>, usize)>,
    children: Vec<Element<'t>>,
    attributes: Vec<(Cow<'t, str>, Cow<'t, str>)>,
    count: u64,
}

impl<'t> Tree<'t> {
    fn start(&mut self, text: &'t str, start: &BytesStart, line: usize) -> quick_xml::Result<()> {
        // The check for repeated attributes takes quadratic time.
        for attribute in start.attributes().with_checks(false) {
            let attribute = attribute?;
            let mut value = part_of(text, &attribute.value);
            if value.bytes().any(|byte| byte == b'&') {
                value = unescape(&value)?.into_owned().into();
            }
            self.attributes.push((part_of(text, attribute.key.as_ref()), value));
        }
        let mut element = Element::new(part_of(text, start.name().as_ref()), line);
        element.attributes.reserve_exact(self.attributes.len());
        element.attributes.append(&mut self.attributes);
        self.open.push((element, self.children.len()));
        Ok(())
    }

    fn add_text(&mut self, text: Cow<'t, str>) {
        if let Some((element, _)) = self.open.last_mut().filter(|(own, _)| HOLD_TEXT.contains(&&*own.tag)) {
            element.text += text;
        }
    }

    /// Ends the innermost element, and gives it if it is the root.
    fn end(&mut self) -> Result<Option<Element<'t>>> {
        let Some((mut done, first_child)) = self.open.pop() else { return Ok(None) };
        done.children = self.children.drain(first_child..).collect();
        let Some((parent, _)) = self.open.last_mut() else { return Ok(Some(done)) };
        if done.tag == "tile" && ["data", "chunk"].contains(&&*parent.tag) {
            // A `<tile>` for each cell says no more than CSV does, so it is stored as CSV.
            parent.text.to_mut().extend([done.get("gid").unwrap_or("0"), ","]);
        } else if done.tag != "wangtile" {
            // `wangtile`s are dropped, since they are most of a tileset and only the editor uses them.
            self.count += 1;
            limits::ELEMENTS.check("the XML", self.count)?;
            self.children.push(done);
        }
        Ok(None)
    }
}
