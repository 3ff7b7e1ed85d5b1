//! Text to a [`Tree`]. After a fault it goes on with the next line, so that all are found in one go.
//!
//! Where Inky refuses a stray sign whose meaning is plain, such as `|` in a sentence, it is taken as text.

mod braces;
mod cursor;
mod declare;
mod expression;
mod line;
mod mistakes;
#[cfg(any(feature = "cli", feature = "page"))]
pub mod notes;
mod passage;

pub use passage::PassageReader;

use super::tree::{
    ChoiceNode, Expr, Gather, Kind, ListDeclaration, Node, Place, Section, Tree, VariableDeclaration,
};
use super::{Problem, Seriousness};
use crate::error::Error;
use crate::math::Hasher;
use cursor::{ParseError, Parsed, Parser};
use line::Within;
use std::collections::HashSet;
use std::sync::Arc;

const UNCLOSED_COMMENT: &str = "this comment has no end, and hides the rest of the file";

impl Default for Tree {
    fn default() -> Tree {
        Tree {
            sections: vec![Section::default()],
            variables: Vec::new(),
            constants: Vec::new(),
            lists: Vec::new(),
            externals: Vec::new(),
            problems: Vec::new(),
            passages: Vec::new(),
            notes: Vec::new(),
            spots: 1,
            sources: Vec::new(),
            declared: Default::default(),
            doubtful: Vec::new(),
        }
    }
}

impl Tree {
    /// Adds the next file, whose lines end in `\n`, and gives the files that it includes.
    pub fn read(&mut self, text: &str) -> Vec<(String, Place)> {
        let (text, open_comment) = without_comments(text);
        if let Some(line) = open_comment {
            let error = Error::new(UNCLOSED_COMMENT).help("close it with `*/`");
            let place = Place { file: self.sources.len() as u32, line };
            self.problems.push(Problem { seriousness: Seriousness::Doubt, place, error });
        }
        let includes = Parser::new(&text, self).file();
        self.sources.push(text.into());
        includes
    }

    /// Equal for two trees that differ only in comments and blank lines.
    pub fn hash(&self) -> u64 {
        let lines = self
            .sources
            .iter()
            .flat_map(|text| text.lines().filter(|line| !line.trim().is_empty()).chain([""]));
        lines.fold(Hasher::default(), Hasher::text).finish()
    }

    /// Call this after the last file. A name that was declared late may change how an earlier line reads.
    pub fn settled(self) -> Tree {
        if !self.doubtful.iter().any(|name| self.declared.contains(name)) {
            return self;
        }
        let mut tree = Tree::of(&self.sources, self.declared);
        // The sources have lost their comments, so the second reading cannot find this problem.
        tree.problems
            .extend(self.problems.into_iter().filter(|own| own.error.detail().cause == UNCLOSED_COMMENT));
        tree
    }

    /// Reads a story again, knowing from the start all that it declares.
    pub(super) fn of(sources: &[Arc<str>], declared: HashSet<String>) -> Tree {
        let mut tree = Tree { declared, ..Tree::default() };
        for text in sources {
            Parser::new(text, &mut tree).file();
            tree.sources.push(text.clone());
        }
        tree
    }

    /// Like [`Tree::settled`], but adds variables that the text does not declare. They start at 0.
    pub fn settled_with(mut self, counters: Vec<String>) -> Tree {
        self.declared.extend(counters.iter().cloned());
        let mut tree = self.settled();
        let place = Place { file: 0, line: 1 };
        tree.variables.extend(counters.into_iter().map(|name| VariableDeclaration {
            name,
            place,
            value: Expr::Int(0),
        }));
        tree
    }

    /// Whether a knot, a constant, a list or one of its items is called so.
    pub fn has_name(&self, name: &str) -> bool {
        let is_in =
            |list: &ListDeclaration| list.name == name || list.items.iter().any(|(item, ..)| item == name);
        self.sections.iter().any(|own| own.knot.is_none() && own.name == name)
            || self.constants.iter().any(|own| own.name == name)
            || self.lists.iter().any(is_in)
    }
}

/// Whether a variable may be called so.
pub fn is_name(word: &str) -> bool {
    let is_taken = expression::KEYWORDS.contains(&word) || ["true", "false"].contains(&word);
    word.chars().all(cursor::is_in_name) && !word.bytes().all(|byte| byte.is_ascii_digit()) && !is_taken
}

/// Lines keep their numbers. Also gives the line of a `/*` that is never closed.
fn without_comments(text: &str) -> (String, Option<u32>) {
    let mut kept = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(slash) = rest.find('/') {
        kept += &rest[..slash];
        rest = &rest[slash..];
        let end = match rest.get(..2).filter(|_| !kept.ends_with('\\')) {
            Some("//") => rest.find('\n').unwrap_or(rest.len()),
            Some("/*") => match rest[2..].find("*/") {
                Some(end) => end + 4,
                None => {
                    let line = kept.matches('\n').count() as u32 + 1;
                    return (kept, Some(line));
                }
            },
            _ => {
                kept.push('/');
                1
            }
        };
        kept.extend(rest[..end].matches('\n'));
        rest = &rest[end..];
    }
    (kept + rest, None)
}

impl Parser<'_> {
    fn file(mut self) -> Vec<(String, Place)> {
        let mut section = 0;
        let mut knot = None;
        loop {
            let nodes = self.statements(false);
            self.tree.sections[section].nodes.extend(nodes);
            if self.rest().is_empty() {
                return self.includes;
            }
            let (mut header, is_knot) = self.header();
            section = self.tree.sections.len();
            if is_knot {
                knot = Some(section);
            } else {
                header.knot = knot;
            }
            self.tree.sections.push(header);
        }
    }

    /// Up to the next knot or stitch; in a block, also up to its next branch or its end.
    pub(super) fn statements(&mut self, in_block: bool) -> Vec<Node> {
        let mut nodes = Vec::new();
        loop {
            self.blank_lines();
            if self.rest().is_empty()
                || self.is_at_header()
                || (in_block && (self.sees("}") || self.is_at_dash()))
            {
                return nodes;
            }
            self.operators = 0;
            if let Err(fault) = self.statement(&mut nodes, in_block) {
                self.report(fault);
                self.rest_of_line();
            }
        }
    }

    fn statement(&mut self, nodes: &mut Vec<Node>, in_block: bool) -> Parsed<()> {
        let within = Within { block: in_block, ..Within::default() };
        let place = self.place();
        if self.is_at_dash() {
            // Whatever follows on its line is a statement of its own.
            let gather = self.gather()?;
            nodes.push(Node::new(place, Kind::Gather(Box::new(gather))));
            return Ok(());
        }
        if self.sees("->") || self.sees("<-") {
            self.diverts(nodes, false)?;
        } else if self.sees("*") || self.sees("+") {
            let choice = self.choice(within)?;
            nodes.push(Node::new(place, Kind::Choice(Box::new(choice))));
        } else if self.eat("~") {
            let kind = self.logic()?;
            nodes.push(Node::new(place, kind));
        } else if !self.declaration()? {
            self.check_start_of_line(in_block);
            self.text_line(nodes, within)?;
        }
        self.spaces();
        if self.is_at_line_end() || (in_block && self.sees("}")) {
            return Ok(());
        }
        Err(self.fault(
            "the line should end here",
            "give what follows a line of its own, or put `\\` before a sign that is text",
        ))
    }

    fn gather(&mut self) -> Parsed<Gather> {
        let is_indented = self.is_indented();
        let mut depth = 0;
        while self.is_at_dash() {
            self.eat("-");
            self.spaces();
            depth += 1;
        }
        self.check_depth(depth)?;
        Ok(Gather { id: self.new_spot(), depth, label: self.label(), is_indented })
    }

    fn label(&mut self) -> Option<String> {
        let label = self.attempt(|parser| {
            parser.expect("(")?;
            parser.spaces();
            let name = parser.name().ok_or(ParseError::NO_MATCH)?;
            parser.spaces();
            parser.expect(")").map(|()| name)
        })?;
        self.tree.declared.insert(label.clone());
        Some(label)
    }

    fn choice(&mut self, within: Within) -> Parsed<ChoiceNode> {
        let from = self.offset();
        let bullet = if self.sees("*") { "*" } else { "+" };
        let mut depth = 0;
        while self.eat(bullet) {
            self.spaces();
            depth += 1;
        }
        self.check_depth(depth)?;
        // A choice's words may be on the line after a label or a condition.
        let label = self.label();
        if label.is_some() {
            self.line_break();
        }
        let mut conditions = Vec::new();
        while let Some(condition) = self.attempt(|parser| {
            parser.expect("{")?;
            let condition = parser.expression()?;
            parser.expect("}").map(|()| condition)
        }) {
            conditions.push(condition);
            self.line_break();
        }

        let [start, offer_only, answer_only] = self.words_of_choice(within)?;
        let mut diverts = Vec::new();
        self.diverts(&mut diverts, true)?;
        let id = self.new_spot();
        let is_once = bullet == "*";
        let length = self.offset() - from;
        Ok(ChoiceNode {
            id,
            depth,
            label,
            is_once,
            conditions,
            start,
            offer_only,
            answer_only,
            diverts,
            length,
        })
    }

    /// What stands before, between and after a choice's square brackets.
    fn words_of_choice(&mut self, within: Within) -> Parsed<[Vec<Node>; 3]> {
        let within = Within { choice: true, ..within };
        let first_passage = self.tree.passages.len();
        let mut brackets = None;
        let mut start = Vec::new();
        let mut offer_only = Vec::new();
        let mut answer_only = Vec::new();
        self.check_start_of_choice();
        self.content(&mut start, within)?;
        let opening = self.offset();
        if self.eat("[") {
            self.warn_of_logic(self.rest());
            self.content(&mut offer_only, Within { brackets: true, ..within })?;
            if !self.eat("]") {
                return Err(self.fault("the choice's `[` is not closed", "add `]`; a divert goes after it"));
            }
            brackets = Some(opening..self.offset());
            answer_only = self.text_or_logic(|parser, nodes| {
                parser.content(nodes, Within { after_brackets: true, ..within })
            })?;
        }
        // Ink gives a tag after the brackets to the answer, but these two can only be meant for the choice.
        offer_only.extend(answer_only.extract_if(.., |node| is_about_choice(node)));
        self.join_passages(first_passage, brackets, &answer_only);
        Ok([start, offer_only, answer_only])
    }
}

/// Whether a node is the tag `# cancel` or `# disabled`, or a condition with nothing but those in it.
fn is_about_choice(node: &Node) -> bool {
    let is_blank = |node: &&Node| matches!(&node.kind, Kind::Text(text) if text.trim().is_empty());
    match &node.kind {
        Kind::Tag(inner) => matches!(&inner[..], [Node { kind: Kind::Text(text), .. }]
            if ["cancel", "disabled"].iter().any(|own| text.trim().eq_ignore_ascii_case(own))),
        Kind::Conditional(own) => {
            let mut nodes =
                own.branches.iter().flat_map(|own| &own.nodes).filter(|node| !is_blank(node)).peekable();
            nodes.peek().is_some() && nodes.all(is_about_choice)
        }
        _ => false,
    }
}

/// Reads a text that is one expression and no more.
pub(super) fn expression(text: &str) -> Option<Expr> {
    let text = text.trim().replace(['\n', '\r'], " ");
    let mut tree = Tree::default();
    let mut parser = Parser::new(&text, &mut tree);
    parser.expression().ok().filter(|_| parser.rest().trim().is_empty())
}
