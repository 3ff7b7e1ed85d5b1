//! Translates the engine's own words. A game's PO file comes first, then its `[words]`, and then the engine's own PO file.

use super::check::{InUse, Room};
use super::po::Catalog;
use super::{Done, Message, Translator};
use crate::content::Content;
use crate::content::language::base_of;
use crate::content::words::{self, Words};
use crate::error::Error;
use crate::import::files::{BUILTIN, read_text};
use crate::import::manifest::Manifest;
use crate::import::problems::{Problems, Severity};
use std::path::Path;

/// The `msgctxt` that tells the button `Run` from a story's choice of the same words.
const CONTEXT: &str = "tilewalk";

fn built_in(code: &str) -> Option<Catalog> {
    let text = read_text(&BUILTIN, Path::new(&format!("lang/{}.po", base_of(code)))).ok()?;
    Some(Catalog::read(&text).expect("the engine's own PO files can be read"))
}

impl Translator {
    pub(super) fn translate_engine_words(
        &mut self,
        content: &mut Content,
        manifest: &Manifest,
        problems: &mut Problems,
    ) {
        let own = manifest.languages.own.as_ref();
        let Some(code) = self.wanted.clone().or(own.map(|(code, _)| code.clone())) else { return };
        let built_in = built_in(&code);
        let can_show = |text: &String| text.chars().all(|letter| content.ui.font.has(letter));
        let mut translated = Words::default();
        let mut lacks_letters = false;
        for english in words::all() {
            let original = content.words.of(english);
            let usual = match &built_in {
                _ if original != english => None,
                Some(catalog) => catalog.find(None, english).and_then(|entry| catalog.done(entry)),
                None => (base_of(&code) == "en").then(|| english.to_owned()),
            };
            let done = self.engine_word(english, original, usual.clone());
            let candidates = done.map(|done| done.text.trim().to_owned()).or(usual);
            // A player must be able to read their way back to another language.
            lacks_letters |= !candidates.iter().all(can_show);
            let text = candidates.filter(can_show).unwrap_or_else(|| original.to_owned());
            problems.ok_or_report(translated.set(english, text));
        }
        content.words = translated;
        if lacks_letters {
            let error = Error::new(format!(
                "the font lacks letters of the menus in `{code}`, so those words are not translated"
            ));
            let error = match own.filter(|_| self.wanted.is_none()) {
                Some((_, (path, _))) => error.help("name a `font` under [ui] that has them").in_file(path),
                None => error
                    .help(format!("name a `font` under [languages.{code}] that has them"))
                    .in_file(&self.path),
            };
            problems.report(Severity::Warning, error);
        }
    }

    /// `original` is the game's own word, or else the English one.
    fn engine_word(&mut self, english: &str, original: &str, built_in: Option<String>) -> Option<Done> {
        let catalog = self.catalog.as_ref()?;
        // A file that is written by hand may leave the context out.
        let is_the_games = self.known.contains_key(&(None, original.to_owned()));
        let entry =
            catalog.find(Some(CONTEXT), original).or(catalog.find(None, original).filter(|_| !is_the_games));
        let mut notes = vec![if original == english {
            "A word of the menus".to_owned()
        } else {
            format!("The game's word for \"{english}\" in the menus")
        }];
        notes.extend(english.contains("{}").then(|| "{} is where a number or a name goes".to_owned()));
        let context = Some(CONTEXT.to_owned());
        let message = Message {
            text: original.to_owned(),
            context,
            notes,
            entry,
            built_in: built_in.clone(),
            ..Message::default()
        };
        let done = self.note(message)?;
        if let Err(error) = Words::default().set(english, done.text.clone()) {
            self.report(Severity::Flaw, error, done.line);
            return None;
        }
        if built_in.as_ref() != Some(&done.text) {
            let is_label = english.len() <= 20;
            self.in_use.push(InUse::of_word(original, &done, if is_label { Room::Name } else { Room::Row }));
        }
        Some(done)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::typeface::Typeface;

    #[test]
    fn each_built_in_language_has_every_word_with_its_blank_and_only_japanese_needs_a_font() {
        for code in ["de", "es", "fr", "ja", "pt"] {
            let catalog = built_in(code).unwrap();
            assert!(catalog.file.comments.iter().any(|comment| comment.starts_with("Model-translated")));
            assert_eq!(catalog.file.items.len(), words::all().count(), "{code}");
            for english in words::all() {
                let own = catalog.find(None, english).and_then(|entry| catalog.done(entry));
                let own = own.unwrap_or_else(|| panic!("assets/builtin/lang/{code}.po lacks `{english}`"));
                assert_eq!(own.matches("{}").count(), english.matches("{}").count(), "{own}");
                assert!(code == "ja" || own.chars().all(|letter| Typeface::default().has(letter)), "{own}");
            }
        }
    }
}
