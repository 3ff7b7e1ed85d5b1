//! Translates text that has been through a variable, such as a quest's goal, at the moment when it is shown.

use super::written::{Piece, Variant, variants, written_expr};
use crate::error::{Error, Result};
use crate::ink::tree::Node;
use std::borrow::Cow;
use std::collections::HashMap;

/// How deep one phrase may stand in the blanks of others, as in a log that `+=` adds to.
const DEEPEST: usize = 128;

#[derive(Default)]
pub struct Phrases {
    whole: HashMap<String, String>,
    /// The phrases with blanks. The one with the most words of its own comes first.
    patterns: Vec<Pattern>,
}

struct Pattern {
    /// The words before, between and after the blanks.
    words: Vec<String>,
    /// Some words, and then perhaps what stood in one of the blanks.
    translation: Vec<(String, Option<usize>)>,
}

impl Phrases {
    /// Adds a phrase with its translation. One that has none is added as its own, so that no other is taken for it.
    pub fn add(&mut self, original: &[Node], translation: &[Node]) -> Result<()> {
        let tangled = || {
            Error::new(format!(
                "this text has too many ways through its braces: the limit is {}",
                super::written::MOST_VARIANTS
            ))
            .help("split it")
        };
        let translated = variants(translation).ok_or_else(tangled)?;
        let mut patterns = Vec::new();
        for variant in variants(original).ok_or_else(tangled)? {
            let is_alike = |own: &&Variant| own.turns.iter().all(|turn| variant.turns.contains(turn));
            let pattern = translated.iter().find(is_alike).and_then(|own| Pattern::new(&variant, own));
            patterns.push(pattern.ok_or_else(|| {
                Error::new("this text is kept in a variable, so its translation can have no other braces than it has")
                    .help("use the original's conditions and values")
            })?);
        }
        for mut pattern in patterns {
            if pattern.words.len() == 1 {
                let words = pattern.translation.into_iter().map(|(words, _)| words).collect();
                self.whole.entry(pattern.words.remove(0)).or_insert(words);
            } else if pattern.words.iter().any(|words| words.contains(|letter: char| !letter.is_whitespace()))
            {
                let rank = self.patterns.partition_point(|own| own.length() >= pattern.length());
                self.patterns.insert(rank, pattern);
            }
        }
        Ok(())
    }

    /// Gives the text itself if it is none of the phrases.
    pub fn translate<'a>(&'a self, text: &'a str) -> Cow<'a, str> {
        self.translate_within(text, DEEPEST)
    }

    /// The same for a text in which nothing has been filled in.
    pub fn translate_whole<'a>(&'a self, text: &'a str) -> &'a str {
        self.whole.get(text).map_or(text, String::as_str)
    }

    fn translate_within<'a>(&'a self, text: &'a str, depth: usize) -> Cow<'a, str> {
        if let Some(translation) = self.whole.get(text) {
            return Cow::Borrowed(translation);
        }
        let mut patterns = self.patterns.iter().take_while(|_| depth > 0);
        let Some((pattern, blanks)) = patterns.find_map(|own| Some((own, own.blanks_in(text)?))) else {
            return Cow::Borrowed(text);
        };
        let mut translated = String::new();
        let mut uses = vec![0; blanks.len()];
        for (words, blank) in &pattern.translation {
            translated += words;
            if let Some(blank) = *blank {
                // A blank that is repeated at every depth would double the text again and again.
                uses[blank] += 1;
                translated +=
                    &self.translate_within(blanks[blank], if uses[blank] > 1 { 0 } else { depth - 1 });
            }
        }
        translated.into()
    }
}

impl Pattern {
    /// Gives `None` if the translation prints a value that the original does not.
    fn new(original: &Variant, translated: &Variant) -> Option<Pattern> {
        let mut words = vec![String::new()];
        let mut blanks = Vec::new();
        for piece in &original.pieces {
            match piece {
                Piece::Words(own) => words.last_mut()?.push_str(own),
                Piece::Blank(value) => {
                    blanks.push(written_expr(value));
                    words.push(String::new());
                }
            }
        }
        let part = |piece: &Piece| match piece {
            Piece::Words(own) => Some(((*own).to_owned(), None)),
            Piece::Blank(value) => {
                let value = written_expr(value);
                Some((String::new(), Some(blanks.iter().position(|own| *own == value)?)))
            }
        };
        Some(Pattern { words, translation: translated.pieces.iter().map(part).collect::<Option<_>>()? })
    }

    fn length(&self) -> usize {
        self.words.iter().map(String::len).sum()
    }

    /// What stands in each blank, if the text is this phrase.
    fn blanks_in<'a>(&self, text: &'a str) -> Option<Vec<&'a str>> {
        let [first, between @ .., last] = &self.words[..] else { return None };
        let mut rest = text.strip_prefix(first)?.strip_suffix(last)?;
        let mut blanks = Vec::new();
        // The search runs from the end, since the first blank of a text that `+=` has built holds all the earlier ones.
        for words in between.iter().rev() {
            let (before, blank) = rest.rsplit_once(words)?;
            blanks.push(blank);
            rest = before;
        }
        blanks.push(rest);
        blanks.reverse();
        Some(blanks)
    }
}
