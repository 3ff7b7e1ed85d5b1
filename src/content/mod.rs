//! A game's loaded data. Nothing here changes once `import` has made it.

pub mod art_files;
pub mod bake;
mod blocking;
pub mod cells;
pub mod cover;
pub mod flips;
pub mod ground;
pub mod groups;
pub mod hud;
pub mod item;
pub mod kind;
pub mod language;
pub mod map;
pub mod obstacles;
pub mod order;
pub mod own_words;
pub mod properties;
pub mod property;
pub mod rpg;
pub mod sheet;
pub mod show;
pub mod speech;
pub mod story;
pub mod terrain;
pub mod text;
pub mod tileset;
pub mod ui;
pub mod value;
pub mod words;

use crate::error::{Error, Result};
use crate::math::Tile;
use map::{Map, Object};
use order::{Order, Parameter, Place, Vocabulary};
use own_words::OwnWords;
use properties::Properties;
use sheet::Sheet;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use story::Story;
use ui::Ui;
use value::CustomProperties;

/// Every game has these two sheets, unless it gives sheets of its own the same names.
pub const HERO: &str = "hero";
pub const VILLAGER: &str = "villager";
/// How the id of a game that has none of its own begins.
pub const PATH_ID: &str = "at-";

pub struct Content {
    /// Names the save folder, and keeps one game's saves out of another.
    pub id: String,
    pub title: String,
    /// The first is where a new game starts.
    pub maps: Vec<Arc<Map>>,
    /// The indices of `maps`, by the [`key`] of their names.
    pub map_indices: BTreeMap<String, usize>,
    /// For each map, whether the start, a door or a `warp` that spells out its name leads to it.
    pub reached: Vec<bool>,
    /// Why a map is not among `maps`, by the [`key`] of its name.
    pub damaged_maps: BTreeMap<String, Error>,
    /// The longest side of any tile that an NPC wears, in pixels.
    pub largest_worn_tile: i32,
    pub hero: Properties,
    pub hero_custom: CustomProperties,
    pub kinds: Vec<kind::Kind>,
    pub items: Vec<item::Item>,
    /// The author's entries in the player's menu.
    pub menu: Vec<MenuEntry>,
    /// The letters with which the player can spell a name.
    pub letters: Arc<[String]>,
    /// Only a game with a `[party]` has this.
    pub rpg: Option<Arc<rpg::Rpg>>,
    pub words: words::Words,
    pub language: language::Language,
    /// The player cannot save at will, and the order `save` does.
    #[cfg_attr(not(any(feature = "cli", feature = "page")), expect(dead_code))]
    pub saves_by_script: bool,
    /// The ticks for which the hero leans on a block before it moves.
    pub push_delay: u8,
    /// The players of an export may rewind.
    #[cfg_attr(not(any(feature = "cli", feature = "page")), expect(dead_code))]
    pub allows_rewind: bool,
    /// The sheets, by the [`key`] of their names.
    pub sheets: BTreeMap<String, Arc<Sheet>>,
    pub story: Option<Arc<Story>>,
    pub ui: Ui,
    pub art_files: art_files::ArtFiles,
    pub sounds: BTreeMap<String, Media>,
    /// A tune may be large, so it is read only when it is played.
    pub music: BTreeMap<String, PathBuf>,
    /// The game is a map that was opened by itself, with no `game.toml`.
    pub bare: bool,
    pub own_words: OwnWords,
    pub vocabulary: Arc<Vocabulary>,
    /// The game is or was of format 1, so its oldest replays must still play. Only `sim/rules.rs` reads this.
    pub is_migrated: bool,
}

#[derive(Clone, PartialEq)]
pub struct MenuEntry {
    /// What players see, and the same as it is written.
    pub title: String,
    pub original_title: String,
    pub knot: String,
}

/// A sound or the title picture, still encoded: only the window program uses it, and `check` tries it.
#[derive(Clone)]
pub struct Media {
    #[cfg_attr(not(any(feature = "cli", feature = "page")), expect(dead_code))]
    pub path: PathBuf,
    pub bytes: Arc<std::borrow::Cow<'static, [u8]>>,
}

impl AsRef<[u8]> for Media {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

/// An object, by its place in [`Content::maps`] and [`Map::objects`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ObjectRef {
    pub map: usize,
    pub index: usize,
}

/// A map's index and a tile on that map.
pub type MapTile = (usize, Tile);

impl Content {
    pub fn object(&self, object: ObjectRef) -> &Object {
        &self.maps[object.map].objects[object.index]
    }

    /// Whether the `bag` button opens anything.
    pub fn has_menu(&self) -> bool {
        !self.items.is_empty() || !self.menu.is_empty() || self.rpg.is_some()
    }

    /// Finds a map by its stem, or by any spelling of its path.
    pub fn map_named(&self, name: &str) -> Result<usize> {
        let wanted = key(map::stem(name));
        if let Some(fault) = self.damaged_maps.get(&wanted) {
            return Err(fault.clone().about(format!("the map `{}` cannot be loaded", map::stem(name))));
        }
        let found = self.map_indices.get(&wanted).copied();
        found.ok_or_else(|| Error::unknown("map", name, self.maps.iter().map(|map| &map.name)))
    }

    pub fn sheet_named(&self, name: &str) -> Result<&Arc<Sheet>> {
        let found = self.sheets.get(name).or_else(|| self.sheets.get(&key(name)));
        found.ok_or_else(|| Error::unknown("sheet", name, self.sheets.keys()))
    }

    /// Where a door on `from` leads. With no `map` it stays there, and with no `to` it leads to the start.
    pub fn door_target(&self, from: &Map, map: Option<&str>, to: Option<&str>) -> Result<MapTile> {
        if map.or(to).is_none() {
            return Err(Error::new("the door leads nowhere")
                .help("give it `map`, a file, and `to`, an object's name there"));
        }
        let index = self.map_named(map.unwrap_or(&from.name))?;
        Ok((index, self.maps[index].place_named(to.unwrap_or("start"))?))
    }

    /// The map and the tile of an order that names a map, as `warp` does.
    pub fn destination(&self, order: &Order) -> Result<Option<MapTile>> {
        let Some((map, place)) = order.find_name(Parameter::Map).zip(order.find_place()) else {
            return Ok(None);
        };
        let index = self.map_named(map)?;
        let tile = match place {
            Place::Tile(tile) => self.maps[index].check_inside(*tile).map(|()| *tile)?,
            Place::Object(name) => self.maps[index].place_named(name)?,
        };
        Ok(Some((index, tile)))
    }

    pub fn check_sound(&self, name: &str) -> Result<()> {
        self.sounds.get(name).map(drop).ok_or_else(|| Error::unknown("sound", name, self.sounds.keys()))
    }

    /// `none` passes too, since it stands for silence.
    pub fn check_music(&self, name: &str) -> Result<()> {
        if has_key(name, "none") || self.music.contains_key(&key(name)) {
            return Ok(());
        }
        Err(Error::unknown("music", name, self.music.keys()))
    }

    /// The story, for looking up a variable or a knot in it. `noun` and `name` are for the error if there is none.
    pub fn story_for(&self, noun: &str, name: &str) -> Result<&Story> {
        let no_story = || Error::new(format!("unknown {noun} `{name}`")).help("this game has no story");
        self.story.as_deref().ok_or_else(no_story)
    }

    /// Whether the two differ in nothing but art and sound.
    #[cfg(any(feature = "cli", feature = "page"))]
    pub fn plays_like(&self, other: &Content) -> bool {
        let story = |content: &Content| content.story.as_ref().map(|story| story.hash);
        (&self.own_words, &self.id, &self.hero, story(self), self.maps.len())
            == (&other.own_words, &other.id, &other.hero, story(other), other.maps.len())
            && (&self.kinds, &self.menu, &self.letters) == (&other.kinds, &other.menu, &other.letters)
            && (self.language.code(), self.language.hash) == (other.language.code(), other.language.hash)
            && (&self.hero_custom, &self.rpg) == (&other.hero_custom, &other.rpg)
            && (self.push_delay, self.ui.headroom) == (other.push_delay, other.ui.headroom)
            && self.items.len() == other.items.len()
            && self.items.iter().zip(&other.items).all(|(own, other)| own.plays_like(other))
            && self.ui.pictures.keys().all(|name| other.ui.pictures.contains_key(name))
            && self.sheets.keys().all(|name| other.sheets.contains_key(name))
            && self
                .maps
                .iter()
                .zip(&other.maps)
                .all(|(own, other)| Arc::ptr_eq(own, other) || own.plays_like(other))
    }
}

/// The form in which names are compared: any letter case, stray spaces and either way to type an accent match.
pub fn key(name: &str) -> String {
    use unicode_normalization::UnicodeNormalization;
    if name.is_ascii() {
        return name.trim().to_ascii_lowercase();
    }
    name.trim().nfc().flat_map(char::to_lowercase).collect()
}

/// Whether `key(name)` is `wanted`, which for most names needs no copy.
pub fn has_key(name: &str, wanted: &str) -> bool {
    if name.is_ascii() { name.trim().eq_ignore_ascii_case(wanted) } else { key(name) == wanted }
}

/// Finds `word` in a table of keywords, or says what is accepted.
pub fn keyword<T: Copy>(kind: &str, word: &str, table: &[(&str, T)]) -> Result<T> {
    let wanted = key(word);
    let found = table.iter().find(|(name, _)| *name == wanted).map(|(_, value)| *value);
    found.ok_or_else(|| Error::unknown(kind, word, table.iter().map(|(name, _)| name)))
}
