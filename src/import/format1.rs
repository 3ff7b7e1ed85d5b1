//! Turns a game of format 1 into today's content. No other module knows what that format was.
//!
//! Format 2 gave a meaning to words that older games were free to use, and reads maps more cleverly. So an old game keeps
//! those words as its own, and its maps are read as they always were. Everything else in the engine is open to it.

use super::check::StoryAnalysis;
use super::outline::{FactKind, Outline, UNKNOWN};
use super::problems::{Problems, Severity};
use super::tiled::Conventions;
use super::toml_file::TomlEntry;
use crate::content::map::{Class, Map};
use crate::content::own_words::{OwnWords, SOLID_NPC};
use crate::content::property::{Owner, Property, property_key};
use crate::content::speech::portrait_in;
use crate::content::{Content, HERO, has_key, key};
use crate::error::{Error, Result};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

/// Format 1 accepted only these keys and orders, so a game that has any other is of a later format.
const KEYS: [&str; 11] =
    ["format", "id", "title", "start", "story", "hero", "ui", "sheets", "sounds", "music", "rewind"];
const UI_KEYS: [&str; 8] = ["box", "hearts", "shot", "foe_shot", "puff", "title", "text_color", "hud"];
#[rustfmt::skip]
const ORDERS: [&str; 14] = [
    "walk", "face", "wait", "camera", "tile", "set", "show", "hide", "warp", "respawn", "fade", "sound", "music", "end",
];

/// The words that format 2 took for the engine.
#[rustfmt::skip]
const NEWER_WORDS: [&str; 31] = [
    "attack", "lifetime", "side", "knockback", "hit_stop", "armor", "grace", "pushable", "returns", "bar", "routine",
    "tap_turns", "on_touch", "on_hit", "by", "on_leave", "light", SOLID_NPC, "place", "tint", "weather",
    "tile.speed", "tile.damage", "tile.slippery", "tile.blocks", "tile.ledge", "tile.on_step",
    "other", "kind", "angle", "portrait",
];

/// What a `game.toml` says, or gives away, of its game's age.
#[derive(Default)]
pub struct Age {
    /// The value of `format`, if the file has that key.
    pub format: Option<u64>,
    pub is_upgraded: bool,
    pub own_words: Option<OwnWords>,
    has_newer_keys: bool,
}

/// What a load has found out about an old game, for `tilewalk upgrade`.
#[derive(Default)]
pub struct OldGame {
    /// The words of format 2 that the game uses, each with the file and line of its first use.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub words: BTreeMap<&'static str, String>,
}

impl Age {
    pub fn of(entries: &[TomlEntry]) -> Age {
        Age { has_newer_keys: entries.iter().any(is_newer_entry), ..Age::default() }
    }

    pub fn read_own_words(&mut self, entry: &TomlEntry) -> Result<()> {
        let mut words = OwnWords::default();
        for written in entry.get::<Vec<String>>()? {
            if !NEWER_WORDS.contains(&&*key(&written)) {
                return Err(Error::unknown("word of the engine", &written, NEWER_WORDS));
            }
            words.0.insert(key(&written));
        }
        self.own_words = Some(words);
        Ok(())
    }

    fn is_old(&self, outline: Option<&Outline>) -> bool {
        match self.format {
            Some(number) => number == 1,
            None => !self.has_newer_keys && !outline.is_some_and(has_newer_order),
        }
    }
}

fn is_newer_entry(entry: &TomlEntry) -> bool {
    let inner = || entry.table().unwrap_or_default();
    match entry.key().as_str() {
        "ui" => inner().iter().any(|own| !UI_KEYS.contains(&&*own.key()) || own.is_list()),
        "hero" => inner().iter().any(|own| NEWER_WORDS.contains(&&*property_key(&own.name))),
        name => !KEYS.contains(&name),
    }
}

fn has_newer_order(outline: &Outline) -> bool {
    outline.facts.iter().any(|fact| {
        let FactKind::Order(text, Ok(order)) = &fact.what else { return false };
        let is_wait_all = order.syntax.verb == "wait" && order.optional_name(0).is_some();
        !ORDERS.contains(&&*order.syntax.verb) || is_wait_all || text.trim_end().ends_with('&')
    })
}

/// How a game is read, given its age.
#[derive(Default)]
pub struct Migration {
    /// This is set only for a game of format 1.
    pub old_game: Option<OldGame>,
    pub conventions: Conventions,
    pub own_words: OwnWords,
    /// The game is of format 1, or was upgraded from it.
    pub is_migrated: bool,
}

impl Migration {
    /// The story has a say, because a game that states no format but gives a newer order is of format 2.
    pub(super) fn of_game(age: &Age, outline: Option<&Outline>) -> Migration {
        let own_words = age.own_words.clone();
        if age.is_old(outline) {
            return Migration::from_format_1(own_words, Conventions::PLAIN);
        }
        Migration {
            own_words: own_words.unwrap_or_default(),
            is_migrated: age.is_upgraded,
            ..Migration::default()
        }
    }

    /// A bare map states no format. It is read as an old one only for a replay that was recorded by older rules.
    pub(super) fn of_bare_map(stored_rules: Option<u8>) -> Migration {
        let Some(rules) = stored_rules else { return Migration::default() };
        Migration::from_format_1(None, Conventions { words_within_names: rules != 1, ..Conventions::PLAIN })
    }

    fn from_format_1(own_words: Option<OwnWords>, conventions: Conventions) -> Migration {
        let own_words = own_words.unwrap_or_else(|| OwnWords(NEWER_WORDS.map(str::to_owned).into()));
        Migration { old_game: Some(OldGame::default()), conventions, own_words, is_migrated: true }
    }

    /// Whether the hero shows through roofs in a game that does not say.
    pub(super) fn has_silhouette_by_default(&self) -> bool {
        self.old_game.is_none()
    }

    /// Warns of the newer words in an old game, since its author may have meant the engine's.
    /// The warning has no line, and so every run shows it.
    pub(super) fn report_doubtful_words(
        &mut self,
        age: &Age,
        home: &Path,
        analysis: &StoryAnalysis,
        problems: &mut Problems,
    ) {
        if self.old_game.is_none() || analysis.content.bare {
            return;
        }
        let mut words = Uses::of(analysis).0;
        words.retain(|word, _| self.own_words.has(word));
        if let Some(place) = words.values().next().filter(|_| age.own_words.is_none()) {
            let names: Vec<String> = words.keys().map(|word| format!("`{word}`")).collect();
            let cause = format!(
                "this game is read as format 1, so the engine takes {} (see {place}) for the game's own and ignores it",
                names.join(", ")
            );
            let help = "to have the engine's meaning, put `format = 2` at the top of game.toml; \
                        to keep the game's own, run `tilewalk upgrade`";
            problems.report(Severity::Warning, Error::new(cause).in_file(home).help(help));
        }
        self.old_game = Some(OldGame { words });
    }
}

/// The error for a part of a Tiled project that an old game's maps are read without.
pub fn left_out(what: &str) -> Error {
    Error::new(format!("{what} does nothing, since this game is read as format 1"))
        .help("to have it count, put `format = 2` at the top of game.toml")
}

/// The newer words that a game uses, each with the first place where it does.
struct Uses(BTreeMap<&'static str, String>);

impl Uses {
    fn of(analysis: &StoryAnalysis) -> Uses {
        let mut uses = Uses(BTreeMap::new());
        let mut seen = BTreeSet::new();
        for map in &analysis.content.maps {
            uses.look_at_map(map);
            for tileset in map.tilesets.iter().filter(|tileset| seen.insert(Arc::as_ptr(tileset))) {
                for name in tileset.tiles.values().flat_map(|tile| tile.custom.keys()) {
                    uses.note(&format!("tile.{name}"), &map.path, map.line);
                }
            }
        }
        uses.look_at_story(analysis);
        uses
    }

    fn note(&mut self, word: &str, file: &Path, line: usize) {
        if let Some(&word) = NEWER_WORDS.iter().find(|own| **own == word) {
            self.0.entry(word).or_insert_with(|| format!("{}:{line}", file.display()));
        }
    }

    fn look_at_map(&mut self, map: &Map) {
        for name in map.custom.keys() {
            if Property::named(name).is_some_and(|property| property.is_for(Owner::Map)) {
                self.note(name, &map.path, map.line);
            }
        }
        for object in &map.objects {
            if has_key(&object.name, "other") {
                self.note("other", &map.path, object.line);
            }
            for (name, value) in &object.custom {
                if name == "solid" && object.class == Class::Npc && value.as_bool() != Some(true) {
                    self.note(SOLID_NPC, &map.path, object.line);
                } else if NEWER_WORDS.contains(&name.as_str())
                    && Property::named(name).is_some_and(|own| own.is_read_on(Owner::Object(object.class)))
                {
                    self.note(name, &map.path, object.line);
                }
            }
        }
    }

    fn look_at_story(&mut self, analysis: &StoryAnalysis) {
        for fact in &analysis.outline.facts {
            let (object, property) = match &fact.what {
                FactKind::Get { object, property } => (key(object), property_key(property)),
                FactKind::Order(_, Ok(order)) if let Some((object, property, _)) = order.assignment() => {
                    (key(object), property.to_owned())
                }
                _ => continue,
            };
            if property == "solid" && may_be_character(&object, &fact.knot, analysis) {
                self.note(SOLID_NPC, &fact.file, fact.line);
            } else if property.contains(UNKNOWN) {
                for word in words_in_quotes(analysis.content) {
                    self.note(word, &fact.file, fact.line);
                }
            } else if !["other", "portrait"].contains(&&*property) {
                self.note(&property, &fact.file, fact.line);
            }
        }
        for tag in &analysis.outline.tags {
            let is_portrait = matches!(&tag.what, FactKind::Text(text) if portrait_in(text).is_some());
            if is_portrait && analysis.content.ui.portraits.is_empty() {
                self.note("portrait", &tag.file, tag.line);
            }
        }
    }
}

fn may_be_character(name: &str, knot: &str, analysis: &StoryAnalysis) -> bool {
    let is_npc = |map: &Map| map.object_named(name).is_ok_and(|index| map.objects[index].class == Class::Npc);
    name == HERO
        || name.contains(UNKNOWN)
        || (name == "self" && analysis.is_run_by_a_character(knot))
        || analysis.content.maps.iter().any(|map| is_npc(map))
}

/// Finds the words of format 2 that the story holds as quoted text, since it could pass those to `get` or `set`.
fn words_in_quotes(content: &Content) -> impl Iterator<Item = &'static str> {
    let texts = content.story.iter().flat_map(|story| &story.texts);
    NEWER_WORDS
        .into_iter()
        .filter(move |word| texts.clone().any(|text| text.contains(&format!("\"{word}\""))))
}
