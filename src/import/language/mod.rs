//! Loads a game in one of its languages. Each `lang/CODE.po` is one.
//!
//! Every text that players see goes through a [`Translator`], which notes it as a message and gives its translation.
//! So one load both translates a game, and finds what `tilewalk translate` must write. A load in the game's own language
//! only lists the others.

mod check;
mod engine_words;
mod list;
mod po;
mod shown;
mod story;
#[cfg(any(test, feature = "cli"))]
mod update;

pub use check::Room;
#[cfg(feature = "cli")]
pub use list::FOLDER;
pub(super) use list::LanguageSettings;
#[cfg(any(feature = "cli", feature = "page"))]
pub use po::without_notes;

use super::files::Files;
use super::manifest::Manifest;
use super::problems::{Problem, Problems, Severity};
use super::story::StorySource;
use super::toml_file::TomlEntry;
use crate::content::Content;
use crate::content::language::code_key;
use crate::error::{Error, Result};
use crate::math::Hasher;
use po::Catalog;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// A text that is to be translated.
#[derive(Clone, Default)]
struct Message {
    text: String,
    context: Option<String>,
    /// The files and lines where it is written. The engine's words have none.
    places: Vec<(PathBuf, usize)>,
    /// What a translator should know of it.
    notes: Vec<String>,
    /// Its item in the catalog, in whatever state that is.
    entry: Option<usize>,
    /// What the engine has for it in this language.
    built_in: Option<String>,
    /// Many languages do well with the original, so it is never missed.
    is_optional: bool,
}

/// A finished translation, and its line in the PO file.
#[derive(Clone)]
struct Done {
    text: String,
    line: usize,
}

#[derive(Default)]
pub struct Translator {
    /// The language to load, if not the game's own.
    pub wanted: Option<String>,
    /// The language need not have a file yet.
    pub may_be_new: bool,
    /// The game's folder, from which the places of messages are written.
    #[cfg_attr(not(any(test, feature = "cli")), allow(dead_code))]
    folder: PathBuf,
    /// The game's PO files by their codes, and the one that is being used.
    files: Vec<(String, PathBuf)>,
    pub path: PathBuf,
    catalog: Option<Catalog>,
    messages: Vec<Message>,
    /// The index of each message, by its context and its text.
    known: HashMap<(Option<String>, String), usize>,
    /// The translations that are in use, to be tried against the font and the screen.
    in_use: Vec<check::InUse>,
    hash: Hasher,
    problems: Vec<Problem>,
}

impl Translator {
    /// Finds the languages of the game in `folder`, and reads the one that is wanted.
    pub(super) fn open(&mut self, files: &mut Files, folder: &Path) -> Result<()> {
        self.folder = folder.to_owned();
        self.files = list::find_files(files, folder)?;
        let Some(wanted) = &self.wanted else { return Ok(()) };
        let found = self.files.iter().find(|(code, _)| code_key(code) == code_key(wanted));
        self.catalog = Some(match found {
            Some((_, path)) => {
                self.path = path.clone();
                Catalog::read(&files.text(path)?).map_err(|error| error.in_file(path))?
            }
            None if self.may_be_new => {
                crate::limits::LANGUAGES.check("another language", self.files.len() + 1)?;
                self.path = list::folder_of(files, folder).join(format!("{wanted}.po"));
                Catalog::default()
            }
            None => return Err(Error::unknown("language", wanted, self.files.iter().map(|(code, _)| code))),
        });
        Ok(())
    }

    /// Notes a message, and gives its translation if that is done. Unless the message has an `entry`, that is looked up.
    fn note(&mut self, mut message: Message) -> Option<Done> {
        /// More would only bury the message.
        const MOST_PLACES: usize = 4;
        let catalog = self.catalog.as_ref()?;
        let name = (message.context.clone(), message.text.clone());
        let index = *self.known.entry(name).or_insert(self.messages.len());
        match self.messages.get_mut(index) {
            Some(first) if first.places.len() < MOST_PLACES => {
                message.notes.retain(|note| !first.notes.contains(note));
                message.places.retain(|place| !first.places.contains(place));
                first.notes.append(&mut message.notes);
                first.places.append(&mut message.places);
            }
            Some(_) => {}
            None => {
                message.entry =
                    message.entry.or_else(|| catalog.find(message.context.as_deref(), &message.text));
                self.messages.push(message);
            }
        }
        let entry = self.messages[index].entry?;
        let text = catalog.done(entry)?;
        self.hash = self.hash.number(index as u64).text(&text);
        Some(Done { text, line: catalog.line(entry) })
    }

    fn report(&mut self, severity: Severity, error: Error, line: usize) {
        self.problems.push((severity, error.at(&self.path, line)));
    }

    /// Translates a text of `game.toml`, which `entry` holds or is named by. `about` tells the translator what it is.
    pub(super) fn setting(&mut self, text: String, entry: &TomlEntry, about: &str, room: Room) -> String {
        if self.catalog.is_none() || !check::has_words_of_its_own(&text) {
            return text;
        }
        let places = vec![entry.file_and_line()];
        let message =
            Message { text: text.clone(), places, notes: vec![about.to_owned()], ..Message::default() };
        let Some(done) = self.note(message) else { return text };
        if let Err(error) = check::has_the_blanks_of(&text, &done.text) {
            self.report(Severity::Flaw, error, done.line);
            return text;
        }
        self.in_use.push(check::InUse::of_setting(&text, &done, room));
        done.text.trim().to_owned()
    }

    /// Translates all that is not in `game.toml`, and checks the translations.
    pub(super) fn finish(
        &mut self,
        content: &mut Content,
        manifest: &Manifest,
        source: Option<&StorySource>,
        files: &mut Files,
        problems: &mut Problems,
    ) {
        content.language.all = manifest.languages.names(&self.files, problems);
        if let Some(wanted) = &self.wanted {
            content.language.chosen = content.language.named(wanted).unwrap_or(0);
            if let Some(font) = manifest.languages.font_of(wanted, files) {
                content.ui.font = problems.ok_or_report(font).unwrap_or_default();
            }
            self.translate_story(content, source);
        }
        content.language.original_words = content.words.clone();
        self.translate_engine_words(content, manifest, problems);
        self.check_in_use(content, source.is_some());
        self.report_missing();
        problems.report_all(&std::mem::take(&mut self.problems));
        content.language.hash = self.hash.finish();
    }
}
