//! Notes where a story's words stand in its files, and reads such a passage, or its translation, by itself.

use super::cursor::{Parsed, Parser};
use super::line::Within;
use crate::error::Result;
use crate::ink::tree::{Form, Kind, Node, Passage, Place, Tree, has_words};
use std::ops::Range;

impl Parser<'_> {
    /// Adds a node that began at `start` to the passage of its line. `is_open` says whether the line has one yet.
    pub(super) fn note_passage(&mut self, node: &Node, start: usize, within: Within, is_open: &mut bool) {
        // The lines of a block are passages of their own.
        if node.place != self.place() {
            *is_open = false;
            return;
        }
        let is_blank = matches!(&node.kind, Kind::Text(text) if text.trim().is_empty());
        if is_blank || matches!(node.kind, Kind::Tag(_)) || super::is_about_choice(node) {
            return;
        }
        let range = start..self.offset();
        match self.tree.passages.last_mut().filter(|_| *is_open) {
            Some(open) => open.range.end = range.end,
            None => {
                let form = if within.brackets { Form::Offer } else { Form::Line };
                self.tree.passages.push(Passage { place: node.place, range, form, in_block: within.block });
            }
        }
        *is_open = true;
    }

    /// Makes one passage of those from `first` on, which are the parts of a choice. `brackets` is where its brackets are.
    pub(super) fn join_passages(&mut self, first: usize, brackets: Option<Range<usize>>, answer: &[Node]) {
        let place = self.place();
        let passages = &mut self.tree.passages;
        if passages[first..].iter().any(|own| own.place != place) {
            return;
        }
        let is_after =
            |own: &mut Passage| brackets.as_ref().is_some_and(|inner| own.range.start >= inner.end);
        if passages.len() > first && !has_words(answer) {
            passages.pop_if(is_after);
        }
        if passages[first..].iter().all(|own| own.form == Form::Offer) {
            return;
        }
        let mut whole = Passage { form: Form::Choice, ..passages[first].clone() };
        for range in passages.drain(first..).map(|own| own.range).chain(brackets) {
            whole.range = whole.range.start.min(range.start)..whole.range.end.max(range.end);
        }
        passages.push(whole);
    }

    fn passage(&mut self, form: Form, block: bool) -> Parsed<Vec<Vec<Node>>> {
        let within = Within { block, ..Within::default() };
        let mut nodes = Vec::new();
        let mut parts = Vec::new();
        match form {
            Form::Line => self.content_and_diverts(&mut nodes, within)?,
            Form::Offer => {
                self.content_and_diverts(&mut nodes, Within { choice: true, brackets: true, ..within })?
            }
            Form::Phrase => self.content(&mut nodes, Within { phrase: true, ..within })?,
            Form::Choice => {
                let [start, offer, answer] = self.words_of_choice(within)?;
                parts = vec![start, offer];
                nodes = answer;
                self.diverts(&mut nodes, true)?;
            }
        }
        if !self.rest().is_empty() {
            return Err(self.fault("the line should end here", "put `\\` before a sign that is text"));
        }
        parts.push(nodes);
        Ok(parts)
    }
}

/// Reads passages one by one, knowing the names that their story declares.
#[derive(Default)]
pub struct PassageReader(Tree);

impl PassageReader {
    pub fn new(story: &Tree) -> PassageReader {
        PassageReader(Tree { declared: story.declared.clone(), ..Tree::default() })
    }

    /// A choice has three parts: before, between and after its square brackets. Any other passage has one.
    pub fn read(&mut self, text: &str, form: Form, in_block: bool) -> Result<Vec<Vec<Node>>> {
        self.0.problems.clear();
        self.0.passages.clear();
        let mut parser = Parser::at(text, &mut self.0, Place::default());
        parser.passage(form, in_block).map_err(|fault| parser.error_of(fault))
    }
}

impl Tree {
    /// A passage as it is written, without the spaces around it.
    pub fn text_of(&self, passage: &Passage) -> &str {
        &self.sources[passage.place.file as usize][self.trimmed(passage)]
    }

    /// The tags and diverts that follow a passage on its line.
    pub fn rest_after(&self, passage: &Passage) -> &str {
        let rest = &self.sources[passage.place.file as usize][self.trimmed(passage).end..];
        rest.lines().next().unwrap_or_default().trim_end()
    }

    fn trimmed(&self, passage: &Passage) -> Range<usize> {
        let written = &self.sources[passage.place.file as usize][passage.range.clone()];
        let start = written.len() - written.trim_start_matches([' ', '\t']).len();
        let words = written.trim_end_matches([' ', '\t']);
        // The space in `\ ` is text.
        let end = (words.len() + usize::from(words.ends_with('\\'))).min(written.len());
        passage.range.start + start.min(end)..passage.range.start + end
    }

    /// The story with other words in place of these passages, which are in the order of [`Tree::passages`].
    pub(in crate::ink) fn with_passages(&self, changes: &[(&Passage, &str)]) -> Tree {
        let mut changes = changes.iter().peekable();
        let mut sources = Vec::new();
        for (file, source) in (0..).zip(&self.sources) {
            let mut text = String::with_capacity(source.len());
            let mut from = 0;
            while let Some((passage, words)) = changes.next_if(|(own, _)| own.place.file == file) {
                let range = self.trimmed(passage);
                text.extend([&source[from..range.start], guard_of(words, passage.form), words]);
                from = range.end;
            }
            sources.push((text + &source[from..]).into());
        }
        let mut tree = Tree::of(&sources, self.declared.clone());
        // The game's items are variables that the text does not declare.
        let added = self.variables.iter().skip(tree.variables.len());
        tree.variables.extend(added.cloned());
        tree
    }
}

/// What keeps the start of a translation from being read as syntax, as in `- Bonjour`, `*sigh*` or `{name}, wait!`.
fn guard_of(words: &str, form: Form) -> &'static str {
    match (form, words.chars().next()) {
        (Form::Choice, Some('{')) => "\\ ",
        (Form::Choice, Some('[')) | (_, Some('{' | '\\') | None) => "",
        _ if words.starts_with("<>") => "",
        _ => "\\",
    }
}
