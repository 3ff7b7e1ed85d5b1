//! What a line of text is made of: words, glue, tags, braces and diverts.

use super::cursor::{Parsed, Parser};
use crate::ink::output::{COLONS, SPACES};
use crate::ink::tree::{Call, DivertKind, Kind, Node};

/// What the text stands in, which decides the signs that end it.
#[derive(Clone, Copy, Default)]
pub struct Within {
    /// Braces over several lines.
    pub block: bool,
    /// Braces on one line.
    pub braces: bool,
    pub quotes: bool,
    /// As `quotes`, but the text goes on to its end.
    pub phrase: bool,
    pub choice: bool,
    pub brackets: bool,
    pub after_brackets: bool,
    pub tag: bool,
}

impl Within {
    fn ends_at(self, rest: &[u8]) -> bool {
        match rest {
            [] | [b'\n' | b'{' | b'\\', ..] | [b'<', b'>', ..] => true,
            [b'"', ..] => self.quotes,
            _ if self.quotes || self.phrase => false,
            [b'#', ..] | [b'-', b'>', ..] | [b'<', b'-', ..] => true,
            [b'}', ..] => self.braces || self.block,
            [b'|', ..] => self.braces,
            [b'[', ..] => self.choice && !self.brackets && !self.after_brackets,
            [b']', ..] => self.brackets,
            _ => false,
        }
    }
}

impl Parser<'_> {
    pub(super) fn text_line(&mut self, nodes: &mut Vec<Node>, within: Within) -> Parsed<()> {
        let first = nodes.len();
        self.content_and_diverts(nodes, within)?;
        while let Some(Node { kind: Kind::Text(text), .. }) = nodes[first..].last_mut() {
            text.truncate(text.trim_end_matches(SPACES).len());
            if !text.is_empty() {
                break;
            }
            nodes.pop();
        }
        // A line that is only tags belongs to the next.
        if !matches!(nodes.get(first), Some(Node { kind: Kind::Tag(_), .. })) {
            nodes.push(Node::new(self.place(), Kind::Newline));
        }
        Ok(())
    }

    pub(super) fn content_and_diverts(&mut self, nodes: &mut Vec<Node>, within: Within) -> Parsed<()> {
        let first = nodes.len();
        self.content(nodes, within)?;
        if self.sees("->") || self.sees("<-") {
            // The text there goes on from this, after just one space.
            if let Some(Node { kind: Kind::Text(text), .. }) = nodes[first..].last_mut() {
                text.truncate(text.trim_end_matches(SPACES).len());
                text.push(' ');
            }
            self.diverts(nodes, false)?;
        }
        Ok(())
    }

    pub(super) fn content(&mut self, nodes: &mut Vec<Node>, within: Within) -> Parsed<()> {
        let is_outermost = !(within.braces || within.quotes || within.tag);
        let mut has_passage = false;
        loop {
            let place = self.place();
            let start = self.offset();
            let (text, has_escaped_colon) = self.words(within);
            let kind = if !text.is_empty() {
                Kind::Text(text)
            } else if self.sees("{") {
                self.nested(Self::braces)?
            } else if self.eat("<>") {
                Kind::Glue
            } else if !within.tag && self.eat("#") {
                let mut inner = Vec::new();
                self.spaces();
                self.content(&mut inner, Within { tag: true, ..within })?;
                Kind::Tag(inner)
            } else {
                return Ok(());
            };
            let node = Node { has_escaped_colon, ..Node::new(place, kind) };
            if is_outermost {
                self.note_passage(&node, start, within, &mut has_passage);
            }
            nodes.push(node);
        }
    }

    /// Also says whether their first colon is escaped.
    fn words(&mut self, within: Within) -> (String, bool) {
        let mut words = String::new();
        let mut has_escaped_colon = false;
        loop {
            let rest = self.rest().as_bytes();
            let length = (0..rest.len()).find(|&at| within.ends_at(&rest[at..])).unwrap_or(rest.len());
            words += self.take(length);
            if !self.eat("\\") {
                return (words, has_escaped_colon);
            }
            if let Some(letter) = self.rest().chars().next().filter(|&letter| letter != '\n') {
                has_escaped_colon |= COLONS.contains(&letter) && !words.contains(COLONS);
                words += self.take(letter.len_utf8());
            }
        }
    }

    /// A thread, or a chain such as `-> tunnel -> knot`. Only a choice may end in an arrow alone.
    pub(super) fn diverts(&mut self, nodes: &mut Vec<Node>, in_choice: bool) -> Parsed<()> {
        let place = self.place();
        let first = nodes.len();
        let nowhere = |parser: &Self| {
            parser.fault("the arrow leads nowhere", "name a knot, or write `\\->` for an arrow in text")
        };
        self.spaces();
        if self.eat("<-") {
            let target = self.target()?.ok_or_else(|| nowhere(self))?;
            nodes.push(Node::new(place, Kind::Divert(DivertKind::Thread, Some(target))));
            return Ok(());
        }
        while self.eat("->") {
            if self.eat("->") {
                nodes.push(Node::new(place, Kind::Divert(DivertKind::Onwards, self.target()?)));
                break;
            }
            match self.target()? {
                Some(target) => {
                    let divert_kind = if self.sees("->") { DivertKind::Tunnel } else { DivertKind::Go };
                    nodes.push(Node::new(place, Kind::Divert(divert_kind, Some(target))));
                }
                None if in_choice || nodes.len() > first => break,
                None => return Err(nowhere(self)),
            }
        }
        Ok(())
    }

    fn target(&mut self) -> Parsed<Option<Box<Call>>> {
        self.spaces();
        let Some(name) = self.path() else { return Ok(None) };
        self.spaces();
        let arguments = if self.sees("(") { self.arguments()? } else { Vec::new() };
        self.spaces();
        Ok(Some(Box::new(Call { name, arguments })))
    }
}
