//! Checks translations against their originals, the font and the screen.

use super::po::{is_fuzzy, translation_of};
use super::{Done, Message, Translator};
use crate::content::Content;
use crate::content::speech::{COLUMNS, ROWS, Speech, SpeechOptions};
use crate::content::text::tags::{self, Piece};
use crate::content::text::{self, Tag, Text};
use crate::error::{Error, Result, excerpt};
use crate::import::Severity;
use crate::import::check::{check_line, check_markup, check_script, severity_of_letters};
use crate::import::outline::UNKNOWN;
use crate::limits;
use std::collections::BTreeSet;

/// The room that a text has on the screen.
#[derive(Clone, Copy, PartialEq)]
pub enum Room {
    /// A name in a list or a menu.
    Name,
    /// One row across the screen.
    Row,
    /// The rows under a list, which describe what the cursor is on.
    Description,
    /// All the rows of the HUD.
    Hud,
    /// It wraps as far as it needs to.
    Any,
    /// The same, but it may begin with a speaker's name.
    Dialogue,
}

/// A translation that players will see. In both texts, [`UNKNOWN`] stands for what braces fill in.
pub struct InUse {
    pub original: String,
    pub translation: String,
    pub line: usize,
    pub room: Room,
    /// The variables that it names, if it is a text of `game.toml`.
    pub variables: Vec<String>,
}

fn variables_in(text: &str) -> BTreeSet<&str> {
    text::blanks(text).filter_map(|(_, name)| name).collect()
}

/// Whether a text of `game.toml` is more than variables, tags and signs.
pub fn has_words_of_its_own(text: &str) -> bool {
    Text::new(&text::fill_blanks(text, UNKNOWN), true).plain().contains(char::is_alphabetic)
}

pub fn has_the_blanks_of(original: &str, translation: &str) -> Result<()> {
    let kept = variables_in(translation);
    match variables_in(original).into_iter().find(|name| !kept.contains(name)) {
        Some(name) => Err(Error::new(format!("the translation has lost `{{{}}}`", excerpt(name)))
            .help("keep each of the original's braces as it is")),
        None => Ok(()),
    }
}

impl InUse {
    pub(super) fn of_word(original: &str, done: &Done, room: Room) -> InUse {
        let translation = text::fill_blanks(&done.text, UNKNOWN);
        InUse {
            original: text::fill_blanks(original, UNKNOWN),
            translation,
            line: done.line,
            room,
            variables: Vec::new(),
        }
    }

    pub(super) fn of_setting(original: &str, done: &Done, room: Room) -> InUse {
        let added = &variables_in(&done.text) - &variables_in(original);
        InUse {
            variables: added.into_iter().map(str::to_owned).collect(),
            ..InUse::of_word(original, done, room)
        }
    }

    /// A lost colour or icon is an error. Breaks and pauses follow a language's own rhythm, so losing one is a warning.
    fn lost_tag(&self) -> Option<(Severity, Error)> {
        fn tags_in(text: &str) -> impl Iterator<Item = Tag<&str>> {
            tags::pieces(text).filter_map(|piece| if let Piece::Tag(tag) = piece { Some(tag) } else { None })
        }
        let mut rest = self.original.as_str();
        let mut lost = Vec::new();
        for piece in tags::pieces(&self.original) {
            let length = match piece {
                Piece::Words(words) => words.len(),
                Piece::Tag(_) => rest.find('>').map_or(rest.len(), |end| end + 1),
            };
            if let Piece::Tag(tag) = piece {
                let is_rhythm = matches!(tag, Tag::Break | Tag::Wait(_) | Tag::Speed(_) | Tag::Tab(_));
                let is_it = |own: Tag<&str>| {
                    own == tag || (is_rhythm && std::mem::discriminant(&own) == std::mem::discriminant(&tag))
                };
                if !tags_in(&self.translation).any(is_it) {
                    lost.push((if is_rhythm { Severity::Warning } else { Severity::Flaw }, &rest[..length]));
                }
            }
            rest = &rest[length..];
        }
        let (severity, tag) = lost.into_iter().min_by_key(|(severity, _)| *severity)?;
        Some((
            severity,
            Error::new(format!("the translation has lost the tag `{tag}`")).help("keep the original's tags"),
        ))
    }

    fn check_room(&self, content: &Content) -> Result<()> {
        let width = |text: &str| content.ui.font.width(&Text::new(text, true).plain());
        let rows = |text: &str| Text::new(text, true).rows(COLUMNS).count();
        let speaker = |text: &str| Speech::new(text, &[], SpeechOptions::USUAL).speaker;
        let most_rows = if self.room == Room::Hud { limits::HUD_LINES.most as usize } else { ROWS };
        let most = match self.room {
            Room::Name => 300,
            Room::Row => 600,
            Room::Description | Room::Hud if rows(&self.translation) > most_rows => {
                let cause = format!(
                    "the translation does not fit: it is cut off after {most_rows} rows of {COLUMNS} letters"
                );
                return Err(Error::new(cause).help("shorten it"));
            }
            Room::Dialogue
                if speaker(&self.translation).is_none()
                    && let Some(name) = speaker(&self.original) =>
            {
                let help = "begin it with a name and a colon; a name has at most four words and 32 letters";
                return Err(Error::new(format!("the translation has lost its speaker, `{name}`")).help(help));
            }
            _ => return Ok(()),
        };
        let own = width(&self.translation);
        if own <= most.max(width(&self.original)) {
            return Ok(());
        }
        Err(Error::new(format!(
            "the translation does not fit: it is {own} pixels wide, and has room for {most}"
        ))
        .help("shorten it"))
    }
}

impl Translator {
    pub(super) fn check_in_use(&mut self, content: &Content, has_story: bool) {
        let in_use = std::mem::take(&mut self.in_use);
        for own in &in_use {
            let markup = check_markup(&own.translation, content).or_else(|error| {
                // What is wrong in the original too is reported there.
                if check_markup(&own.original, content).is_ok() { Err(error) } else { Ok(()) }
            });
            let variable = |name: &String| content.story_for("variable", name)?.variable(name).map(drop);
            let variables =
                own.variables.iter().filter(|_| content.story.is_some() || !has_story).try_for_each(variable);
            let results = [
                (Severity::Flaw, variables),
                (Severity::Warning, markup),
                (Severity::Warning, own.check_room(content)),
            ];
            let faults = results.into_iter().filter_map(|(severity, result)| Some((severity, result.err()?)));
            for (severity, error) in own.lost_tag().into_iter().chain(faults) {
                self.report(severity, error, own.line);
            }
        }
        if let Some((line, error)) =
            in_use.iter().find_map(|own| Some((own.line, check_script(&own.translation).err()?)))
        {
            self.report(Severity::Warning, error, line);
        }
        // A font that lacks a whole script is one mistake, and not one for each line.
        let mut lacking =
            in_use.iter().filter_map(|own| Some((own.line, check_line(&own.translation, content).err()?)));
        let code = self.wanted.clone().unwrap_or_default();
        for (line, error) in lacking.by_ref().take(3) {
            let help =
                format!("such letters show as a box: name a `font` under [languages.{code}] that has them");
            self.report(severity_of_letters(content), error.help(help), line);
        }
        if let Some((line, error)) = lacking.next() {
            let help = format!("it lacks letters of {} more translations too", lacking.count());
            self.report(severity_of_letters(content), error.help(help), line);
        }
    }

    /// Gives the messages that have no translation, and those that have a stale one.
    fn unfinished(&self) -> (Vec<&Message>, Vec<&Message>) {
        let Some(catalog) = &self.catalog else { return Default::default() };
        let is_unfinished = |message: &&Message| {
            message.built_in.is_none()
                && !message.is_optional
                && message.entry.and_then(|entry| catalog.done(entry)).is_none()
        };
        let is_stale = |entry: usize| {
            let item = &catalog.file.items[entry];
            is_fuzzy(item) && !translation_of(item).is_empty()
        };
        self.messages.iter().filter(is_unfinished).partition(|message| !message.entry.is_some_and(is_stale))
    }

    pub(super) fn report_missing(&mut self) {
        const MOST_NAMED: usize = 3;
        let (missing, stale) = self.unfinished();
        let code = self.wanted.as_deref().unwrap_or_default();
        let mut problems = Vec::new();
        for (messages, state, help) in [
            (
                missing,
                "missing",
                format!(
                    "fill in each empty `msgstr`; `tilewalk translate GAME {code}` adds any that this file lacks"
                ),
            ),
            (stale, "stale, and marked fuzzy", "bring each up to date, and take its mark off".to_owned()),
        ] {
            if messages.is_empty() {
                continue;
            }
            let mut named: Vec<String> =
                messages.iter().take(MOST_NAMED).map(|own| format!("\"{}\"", excerpt(&own.text))).collect();
            named.extend((messages.len() > MOST_NAMED).then(|| "...".to_owned()));
            let verb = if messages.len() == 1 { "is" } else { "are" };
            let cause = format!(
                "{} of {} translations {verb} {state}: {}",
                messages.len(),
                self.messages.len(),
                named.join(", ")
            );
            let error = Error::new(cause).help(format!("players see the original there; {help}"));
            problems.push((Severity::Warning, error.in_file(&self.path)));
        }
        self.problems.append(&mut problems);
    }
}
