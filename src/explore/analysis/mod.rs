//! Static analysis: what can be known of a game before any of it is played.

mod links;
mod maps;
mod party;
mod story;

pub use links::Links;

use super::features::{FeatureId, Features, is_story_feature};
use super::game_over::EndOrders;
use super::text::counted;

use crate::content::story::Story;
use crate::content::value::Value;
use crate::content::{Content, ObjectRef, key};
use crate::error::Result;
use crate::ink::{self, Address, Place, Relevance, SpotId};
use crate::math::{Hasher, Tile};
use crate::sim::{Sim, Who};
use party::{Offers, PartyFacts};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Without shortcuts, an item whose place matters is used on every tile of a region, up to so many.
pub const MOST_PLACES: usize = 1024;
/// A knot that reads more variables and visit counts than this is taken to read them all.
const MOST_READS: usize = 128;

/// What one op of the story means to the search.
#[derive(Clone, Copy, PartialEq)]
pub enum OpRole {
    Plain,
    Sets(u32),
    Order,
    Choice,
    Luck(u32),
    Cycle(u32),
}

/// What a knot may do, including every knot that it can lead to.
#[derive(Clone, Default)]
pub struct KnotSummary {
    /// The cells that it reads and that matter. The list stops once it is longer than [`MOST_READS`].
    reads: Vec<u32>,
    pub asks_world: bool,
    pub gives_orders: bool,
    /// The knot's effect depends on where the hero stands.
    pub needs_position: bool,
    pub heals: bool,
    offers: Offers,
    /// An index of [`Analysis::contexts`].
    context: Option<usize>,
    /// The knot sets a variable that matters, or changes something other than its `self`. Spawning does not count,
    /// since a spawned character is a feature of its own.
    pub has_side_effects: bool,
    /// The knot has side effects, or sets a routine that leads to some.
    leads_to_side_effects: bool,
    /// The knots that this one itself sets as the routine of its `self` or of the hero.
    routines: Vec<String>,
}

impl KnotSummary {
    /// Adds to a hash the values of the story's features that the knot reads.
    pub fn hash_reads(&self, hasher: Hasher, features: &Features) -> Hasher {
        if self.reads.len() > MOST_READS {
            return hasher.number(features.digest(is_story_feature));
        }
        self.reads.iter().fold(hasher, |hasher, &cell| hasher.number(features.get(cell.into())))
    }
}

pub struct Analysis {
    pub content: Arc<Content>,
    /// The search takes none of the [`Analysis::shortcuts`].
    pub is_thorough: bool,
    pub relevance: Option<Relevance>,
    pub end_orders: EndOrders,
    /// The orders that may take the hero elsewhere.
    pub relocations: BTreeSet<Address>,
    pub roles: Vec<OpRole>,
    knots: BTreeMap<SpotId, KnotSummary>,
    /// A context is a set of features that one knot reads together, so each combination of their values is worth a try.
    pub contexts: Vec<Vec<FeatureId>>,
    /// For each map, the contexts of its objects' knots.
    pub contexts_on_map: Vec<BTreeSet<usize>>,
    /// The objects and properties that the story reads with `get`. `None` is a name that is computed in play.
    asked: BTreeSet<(Option<String>, Option<String>)>,
    /// Roaming foes that have no knots and that the story never asks about.
    minor_foes: BTreeSet<ObjectRef>,
    /// Characters whose knots concern only themselves, such as a bush or a common foe.
    self_contained: BTreeSet<ObjectRef>,
    /// For each map, the triggers that a block can set off.
    plates: Vec<Vec<Tile>>,
    tiles: BTreeMap<ObjectRef, Vec<Tile>>,
    /// The variable and value that `--until` names as the goal, in place of the ending.
    until: Option<(u32, String)>,
    pub has_goal: bool,
    /// The variables that shops take money from.
    pub purses: BTreeSet<u32>,
    /// The story gives the order `sell`.
    pub buys_back: bool,
    pub party: PartyFacts,
    /// The story gives the order `ask`.
    asks_for_text: bool,
    /// The game's folder.
    home: PathBuf,
}

impl Analysis {
    pub fn of(
        sim: &Sim,
        home: PathBuf,
        until: Option<&(String, String)>,
        is_thorough: bool,
    ) -> Result<Analysis> {
        let content = sim.content.clone();
        let mut analysis = Analysis {
            content: content.clone(),
            is_thorough,
            relevance: None,
            end_orders: EndOrders::default(),
            relocations: BTreeSet::new(),
            roles: Vec::new(),
            knots: BTreeMap::new(),
            contexts: Vec::new(),
            contexts_on_map: Vec::new(),
            asked: BTreeSet::new(),
            minor_foes: BTreeSet::new(),
            self_contained: BTreeSet::new(),
            plates: Vec::new(),
            tiles: BTreeMap::new(),
            until: until.map(|(name, value)| wanted(sim, name, value)).transpose()?,
            has_goal: until.is_some(),
            purses: BTreeSet::new(),
            buys_back: false,
            party: PartyFacts::default(),
            asks_for_text: false,
            home,
        };
        if let Some(story) = &content.story {
            analysis.read_story(story);
        }
        for map in 0..content.maps.len() {
            analysis.read_map(map);
        }
        analysis.read_party_maps();
        if is_thorough {
            analysis.minor_foes.clear();
            analysis.self_contained.clear();
        }
        Ok(analysis)
    }

    /// What a search by this analysis leaves out of this game, each as words that can follow "not tried:".
    pub fn shortcuts(&self) -> Vec<String> {
        let content = &self.content;
        let mut shortcuts = Vec::new();
        let ignored = self.minor_foes.union(&self.self_contained).count();
        if ignored > 0 {
            shortcuts.push(format!(
                "whether it matters to defeat or break {}",
                counted(ignored, "minor character")
            ));
        }
        let mut kinds = content.kinds.iter().map(|kind| &kind.properties);
        if !self.is_thorough && kinds.any(|kind| kind.is_fleeting() && kind.on_touch.is_some()) {
            shortcuts.push("waiting until a pickup vanishes".to_owned());
        }
        let mut uses = content.items.iter().filter_map(|item| self.knot(item.knot.as_ref()?));
        let has_large_map = content.maps.iter().any(|map| map.bounds.count() > MOST_PLACES);
        if (!self.is_thorough || has_large_map) && uses.any(|knot| knot.needs_position) {
            shortcuts.push("using items on every tile".to_owned());
        }
        if self.asks_for_text {
            shortcuts.push("spelling any other name than the one that is suggested".to_owned());
        }
        if content.rpg.is_some() {
            shortcuts.push("every level, purse and way of fighting that the party might have".to_owned());
        }
        shortcuts
    }

    /// Whether a routine of the hero's only shows something, as one that clears a message does.
    pub fn is_cosmetic(&self, routine: &String) -> bool {
        self.are_self_contained([routine])
            && self.knot(routine).is_none_or(|knot| !knot.needs_position && !knot.heals)
    }

    fn are_self_contained<'a>(&'a self, knots: impl IntoIterator<Item = &'a String>) -> bool {
        knots.into_iter().filter_map(|name| self.knot(name)).all(|knot| !knot.leads_to_side_effects)
    }

    pub fn steps_to_plate(&self, map: usize, tile: Tile) -> u64 {
        self.plates[map].iter().map(|plate| plate.steps_to(tile) as u64).min().unwrap_or(u64::MAX)
    }

    pub fn is_self_contained(&self, who: Who) -> bool {
        matches!(who, Who::Object(object) if self.self_contained.contains(&object))
    }

    pub fn knot(&self, name: &str) -> Option<&KnotSummary> {
        self.knots.get(&self.content.story.as_ref()?.knots.0.get(&key(name))?.spot)
    }

    /// Whether a feature only says that a choice has been taken.
    pub fn is_choice(&self, feature_id: FeatureId) -> bool {
        match (&self.relevance, &self.content.story, u32::try_from(feature_id)) {
            (Some(relevance), Some(story), Ok(cell)) => relevance.is_choice(&story.program, cell),
            _ => false,
        }
    }

    pub fn is_property_asked(&self, name: &str) -> bool {
        self.asked.iter().any(|(_, property)| property.as_deref().is_none_or(|own| own == name))
    }

    pub fn is_minor_foe(&self, object: ObjectRef) -> bool {
        self.minor_foes.contains(&object)
    }

    /// The tiles of an object that is no character.
    pub fn tiles_of(&self, object: ObjectRef) -> &[Tile] {
        self.tiles.get(&object).map_or(std::slice::from_ref(&self.content.object(object).tile), Vec::as_slice)
    }

    /// Whether the goal is reached. `is_game_over` says that the hero's defeat has ended the game.
    pub fn is_goal(&self, sim: &Sim, is_game_over: bool) -> bool {
        match (&self.until, &self.content.story) {
            (Some((variable, value)), Some(story)) => {
                shown(story, sim.world.memory.value(*variable)) == *value
            }
            _ => sim.world.ended && !is_game_over && sim.world.hero().health != Some(0),
        }
    }

    /// A file's path, relative to the game's folder.
    pub fn file_name(&self, file: &Path) -> String {
        let name = file.strip_prefix(&self.home).unwrap_or(file);
        name.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
    }

    pub fn line_name(&self, place: Place) -> String {
        let file = self.content.story.as_ref().map(|story| &story.program.files()[place.file as usize]);
        format!("{}:{}", file.map(|file| self.file_name(file)).unwrap_or_default(), place.line)
    }

    pub fn object_name(&self, object: ObjectRef) -> String {
        format!("{}:{}", self.content.maps[object.map].name, self.content.object(object).label())
    }
}

/// A value as text for comparing with the goal. Ink treats `true` as 1, so both give `1`.
fn shown(story: &Story, value: &ink::Value) -> String {
    match story.plain(value) {
        Value::Bool(flag) => u8::from(flag).to_string(),
        other => other.to_string(),
    }
}

/// The variable that `--until` names, and its value as [`shown`] would write it.
fn wanted(sim: &Sim, name: &str, text: &str) -> Result<(u32, String)> {
    let no_story =
        || crate::error::Error::new(format!("unknown variable `{name}`")).help("this game has no story");
    let story = sim.content.story.as_ref().ok_or_else(no_story)?;
    let variable = story.variable(name)?;
    let mut memory = sim.world.memory.clone();
    if matches!(memory.value(variable), ink::Value::Target(_)) {
        let place = text.trim().trim_start_matches("->").trim_start();
        if place.is_empty() || story.program.spot(place).is_none() {
            return Ok((variable, story.knots.named(place)?.name.clone()));
        }
        return Ok((variable, place.to_owned()));
    }
    story.set_variable(&mut memory, name, text)?;
    Ok((variable, shown(story, memory.value(variable))))
}
