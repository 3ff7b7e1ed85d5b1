//! Translates a story's lines and choices, and the texts that reach the screen through variables and properties.

use super::check::{InUse, Room};
use super::shown::{self, Phrase};
use super::{Done, Message, Translator};
use crate::content::Content;
use crate::content::order::MARK;
use crate::content::speech::{Speech, SpeechOptions};
use crate::content::text::Text;
use crate::error::{Error, Result};
use crate::import::outline::UNKNOWN;
use crate::import::story::StorySource;
use crate::import::{Severity, interface};
use crate::ink::translate::{Comparer, Original, Phrases, Translation, written};
use crate::ink::tree::{Form, Kind, Node, Passage, Section, Tree, each_node};
use crate::ink::{PassageReader, Place};
use crate::limits;
use std::collections::BTreeMap;
use std::sync::Arc;

/// All the words of these nodes, with [`UNKNOWN`] for each value. Orders are left out.
fn words_of(nodes: &[Node]) -> String {
    if shown::is_order(nodes) {
        return String::new();
    }
    let branches = |branches: &mut dyn Iterator<Item = &Vec<Node>>| {
        branches.map(|own| words_of(own)).collect::<Vec<_>>().join(" ")
    };
    let node = |node: &Node| match &node.kind {
        Kind::Text(text) if node.logic.is_none() => text.clone(),
        Kind::Print(_) => UNKNOWN.to_owned(),
        Kind::Conditional(own) => branches(&mut own.branches.iter().map(|branch| &branch.nodes)),
        Kind::Sequence(own) => branches(&mut own.branches.iter()),
        _ => String::new(),
    };
    nodes.iter().map(node).collect()
}

fn words_of_parts(parts: &[Vec<Node>]) -> String {
    parts.iter().map(|nodes| words_of(nodes)).collect()
}

/// Goes through a story's passages in order, and knows where each stands and what comes before it.
struct Reader<'a> {
    tree: &'a Tree,
    /// The sections, choices and gathers that are still ahead. A section has no depth.
    ahead: BTreeMap<Place, (&'a Section, Option<&'a Node>)>,
    knot: &'a str,
    /// The latest passage, and for each open depth of choices the line that they answer.
    before: &'a str,
    questions: Vec<(u32, &'a str)>,
}

impl<'a> Reader<'a> {
    fn new(tree: &'a Tree) -> Reader<'a> {
        let mut ahead = BTreeMap::new();
        for section in &tree.sections[1..] {
            ahead.insert(section.place, (section, None));
            each_node(&section.nodes, &mut |node| {
                if node.depth().is_some() {
                    ahead.insert(node.place, (section, Some(node)));
                }
            });
        }
        Reader { tree, ahead, knot: "", before: "", questions: Vec::new() }
    }

    fn go_to(&mut self, place: Place) {
        while let Some(entry) = self.ahead.first_entry().filter(|entry| *entry.key() <= place) {
            let (section, node) = entry.remove();
            self.knot = &section.knot.map_or(section, |knot| &self.tree.sections[knot]).name;
            let depth = node.and_then(Node::depth).unwrap_or(0);
            let question =
                self.questions.iter().find(|(own, _)| *own == depth).map_or(self.before, |(_, text)| text);
            self.questions.retain(|(own, _)| *own < depth);
            match node.map(|node| &node.kind) {
                Some(Kind::Choice(_)) => {
                    self.questions.push((depth, question));
                    self.before = question;
                }
                Some(_) => {}
                None => self.before = "",
            }
        }
    }

    fn notes(&self, passage: &Passage, parts: &[Vec<Node>]) -> Vec<String> {
        // Neither the colon of a condition nor an escaped one names a speaker.
        let ends_it = |node: &Node| {
            node.has_escaped_colon || matches!(node.kind, Kind::Conditional(_) | Kind::Sequence(_))
        };
        let start = parts[0].split(ends_it).next().unwrap_or_default();
        let speaker = Speech::new(&written(start), &[], SpeechOptions::USUAL).speaker;
        let what = match (passage.form, speaker) {
            (Form::Line, Some(speaker)) => format!("Speaker: {speaker}"),
            (Form::Line, None) => "A line".to_owned(),
            _ => "A choice".to_owned(),
        };
        let mut notes = vec![format!("{what}, in the knot {}", self.knot)];
        notes.extend((!self.before.is_empty()).then(|| format!("The line before: {}", self.before)));
        notes
    }
}

impl Translator {
    pub(super) fn translate_story(&mut self, content: &mut Content, source: Option<&StorySource>) {
        let no_story = StorySource::default();
        let source = source.unwrap_or(&no_story);
        let tree = &source.tree;
        let hosted = content.vocabulary.hosted();
        let comparer = Comparer::new(tree, &hosted, MARK);
        let changes = self.translate_passages(source, &comparer);

        let found = shown::find(content, source);
        let mut phrases = Phrases::default();
        let mut parser = PassageReader::new(tree);
        for phrase in found.phrases {
            self.translate_phrase(phrase, &mut parser, &comparer, &mut phrases);
        }
        content.language.phrases = Arc::new(phrases);
        if !found.typed.is_empty() {
            content.letters = self.translate_letters(&content.letters).unwrap_or(content.letters.clone());
        }

        let Some(story) = &content.story else { return };
        let original = Original { tree, program: &story.program, hosted: &hosted };
        let typed = found.typed.iter().filter_map(|name| story.variable(name).ok()).collect();
        let words = changes.iter().map(|(passage, done)| (*passage, done.text.as_str())).collect();
        let (translation, faults) =
            Translation::new(original, words, content.language.phrases.clone(), typed);
        let lines: BTreeMap<Place, usize> =
            changes.iter().map(|(passage, done)| (passage.place, done.line)).collect();
        for (place, error) in faults {
            self.report(Severity::Flaw, error.about("the translation"), lines[&place]);
        }
        if translation.is_none() {
            let error =
                Error::new("the story does not compile with these translations, so none of them is used");
            self.problems
                .push((Severity::Flaw, error.help("mend the other errors of this file").in_file(&self.path)));
        }
        content.language.story = translation.map(Arc::new);
    }

    fn translate_passages<'a>(
        &mut self,
        source: &'a StorySource,
        comparer: &Comparer,
    ) -> Vec<(&'a Passage, Done)> {
        let tree = &source.tree;
        let mut parser = PassageReader::new(tree);
        let mut reader = Reader::new(tree);
        let mut changes = Vec::new();
        let mut bytes = 0;
        for passage in &tree.passages {
            let text = tree.text_of(passage);
            let Ok(parts) = parser.read(text, passage.form, passage.in_block) else { continue };
            let original = words_of_parts(&parts);
            reader.go_to(passage.place);
            if Text::new(&original.replace(UNKNOWN, ""), true).plain().trim().is_empty() {
                continue;
            }
            let places = vec![source.file_and_line(passage.place)];
            let message = Message {
                text: text.to_owned(),
                places,
                notes: reader.notes(passage, &parts),
                ..Message::default()
            };
            reader.before = text;
            let Some(mut done) =
                self.note_passage(message, reader.knot, passage.form, tree.rest_after(passage))
            else {
                continue;
            };
            bytes += done.text.len();
            if let Err(error) = limits::CATALOG_BYTES.check("the translated story", bytes) {
                self.report(Severity::Fatal, error, done.line);
                break;
            }
            let checked = parser
                .read(&done.text, passage.form, passage.in_block)
                .map_err(|error| error.about("the translation"));
            match checked.and_then(|own| comparer.compare(&parts, &own).map(|()| own)) {
                Ok(own) => {
                    let has_label = parts[0].first().is_some_and(|node| node.has_escaped_colon);
                    let room =
                        if passage.form == Form::Line && !has_label { Room::Dialogue } else { Room::Any };
                    let translation = words_of_parts(&own);
                    self.in_use.push(InUse {
                        original,
                        translation,
                        line: done.line,
                        room,
                        variables: Vec::new(),
                    });
                    // A `\` at the very end would escape whatever follows the passage.
                    if done.text.ends_with('\\') {
                        done.text.push(' ');
                    }
                    changes.push((passage, done));
                }
                Err(error) => self.report(Severity::Flaw, error, done.line),
            }
        }
        changes
    }

    /// `rest` is what follows the passage on its line. A translator who looks at the story may copy that, or a choice's brackets.
    fn note_passage(&mut self, message: Message, knot: &str, form: Form, rest: &str) -> Option<Done> {
        let catalog = self.catalog.as_ref()?;
        let text = &message.text;
        let opening = if form == Form::Offer { "[" } else { "" };
        let wholes = [text.clone(), format!("{opening}{text}{rest}"), format!("[{text}]")];
        let entry = wholes[..2 + opening.len()].iter().find_map(|whole| catalog.find(None, whole));
        // A translator can give a line other words in one knot, by adding its name as the context.
        let in_knot = catalog.find(Some(knot), text).map(|entry| Message {
            context: Some(knot.to_owned()),
            entry: Some(entry),
            ..message.clone()
        });
        let done =
            in_knot.and_then(|own| self.note(own)).or_else(|| self.note(Message { entry, ..message }))?;
        let mut words = done.text.trim_matches([' ', '\t']);
        if form == Form::Offer {
            let inner =
                words.strip_prefix('[').and_then(|own| own.strip_suffix(rest).or(own.strip_suffix(']')));
            words = inner.unwrap_or(words);
        } else {
            words = words.strip_suffix(rest).unwrap_or(words);
        }
        Some(Done { text: words.to_owned(), line: done.line }).filter(|own| !own.text.trim().is_empty())
    }

    fn translate_phrase(
        &mut self,
        phrase: Phrase,
        parser: &mut PassageReader,
        comparer: &Comparer,
        phrases: &mut Phrases,
    ) {
        let Phrase { text, place, about, room } = phrase;
        let Ok(parts) = parser.read(&text, Form::Phrase, false) else { return };
        let original = words_of_parts(&parts);
        if !Text::new(&original, true).plain().contains(char::is_alphabetic) {
            return;
        }
        if let Some(done) = self.note(Message {
            text,
            places: vec![place],
            notes: vec![about.to_owned()],
            ..Message::default()
        }) {
            let mut add = || -> Result<String> {
                let own = parser
                    .read(&done.text, Form::Phrase, false)
                    .map_err(|error| error.about("the translation"))?;
                comparer.compare(&parts, &own)?;
                phrases.add(&parts[0], &own[0]).map(|()| words_of_parts(&own))
            };
            match add() {
                Ok(translation) => {
                    return self.in_use.push(InUse {
                        original,
                        translation,
                        line: done.line,
                        room,
                        variables: Vec::new(),
                    });
                }
                Err(error) => self.report(Severity::Flaw, error, done.line),
            }
        }
        // A phrase that is too tangled to add is simply shown as it is.
        let _ = phrases.add(&parts[0], &parts[0]);
    }

    fn translate_letters(&mut self, letters: &[String]) -> Option<Arc<[String]>> {
        let text = letters.chunks(13).map(<[String]>::concat).collect::<Vec<_>>().join(" ");
        let notes = vec![
            "The letters with which a player spells a name, 13 to a row. Leave this empty to keep them"
                .to_owned(),
        ];
        let done = self.note(Message { text, notes, is_optional: true, ..Message::default() })?;
        self.in_use.push(InUse::of_word("", &done, Room::Any));
        interface::own_letters(&done.text).map_err(|error| self.report(Severity::Flaw, error, done.line)).ok()
    }
}
