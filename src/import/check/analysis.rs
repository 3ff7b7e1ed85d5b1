//! A static analysis of a story: on which maps each knot can run, and what the story can change. Wherever it cannot
//! tell, it assumes that anything may happen, so that no check raises a false alarm.

use crate::content::item::Item;
use crate::content::map::{Class, Object};
use crate::content::order::{Effect, Parameter, Place};
use crate::content::properties::Behavior;
use crate::content::property::{Property, Type, property_key};
use crate::content::value::Value;
use crate::content::{Content, HERO, key};
use crate::error::{Error, Result};
use crate::import::outline::{Fact, FactKind, Outline, UNKNOWN};
use crate::math::Tile;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

/// For each property, the objects that the story names together with it.
type ObjectsByProperty = BTreeMap<String, BTreeSet<String>>;

pub struct StoryAnalysis<'a> {
    pub content: &'a Content,
    pub outline: &'a Outline,
    /// Where each knot can run. A knot that is missing here is started by nothing that the analysis knows of.
    scopes: BTreeMap<String, KnotScope>,
    /// The objects and properties of each `set`, and of each `get`.
    sets: ObjectsByProperty,
    gets: ObjectsByProperty,
    /// The objects whose behavior may be set to `follow`.
    followers: ObjectsByProperty,
    /// The places whose tiles the order `tile` changes.
    changed_tiles: Vec<Place>,
    /// The story computes the verb of some order as it runs, or Rust code has added orders that may do anything.
    has_unknown_order: bool,
    /// The names of the engine's properties and of all that are written on anything. They are gathered on first use.
    known_properties: OnceLock<BTreeSet<String>>,
}

/// Where a knot can run, and for whom.
#[derive(Clone, Default, PartialEq)]
struct KnotScope {
    anywhere: bool,
    maps: BTreeSet<usize>,
    /// `self` may be a character.
    by_character: bool,
}

impl KnotScope {
    const ANYWHERE: KnotScope = KnotScope { anywhere: true, maps: BTreeSet::new(), by_character: true };

    /// Widens this scope by another, and says whether it has grown.
    fn add(&mut self, other: &KnotScope) -> bool {
        let before = (self.anywhere, self.by_character, self.maps.len());
        self.anywhere |= other.anywhere;
        self.by_character |= other.by_character;
        self.maps.extend(&other.maps);
        before != (self.anywhere, self.by_character, self.maps.len())
    }
}

/// Gives the key of the knot in a name such as `knot.stitch`.
fn knot_key(name: &str) -> String {
    key(name.split('.').next().unwrap_or(name))
}

/// Gives the key of an object's name. An id may be written as `7` or as `#7`.
pub fn object_key(name: &str) -> String {
    key(name).trim_start_matches('#').to_owned()
}

/// Passes each knot's scope along the links, until no scope grows any more.
fn spread(scopes: &mut BTreeMap<String, KnotScope>, links: &BTreeMap<&str, BTreeSet<&str>>) {
    let mut open: BTreeSet<String> = scopes.keys().cloned().collect();
    while let Some(knot) = open.pop_first() {
        let scope = scopes[&knot].clone();
        for &next in links.get(knot.as_str()).into_iter().flatten() {
            if scopes.entry(next.to_owned()).or_default().add(&scope) {
                open.insert(next.to_owned());
            }
        }
    }
}

impl<'a> StoryAnalysis<'a> {
    pub fn new(content: &'a Content, outline: &'a Outline) -> StoryAnalysis<'a> {
        let mut own = StoryAnalysis {
            content,
            outline,
            scopes: BTreeMap::new(),
            sets: ObjectsByProperty::new(),
            gets: ObjectsByProperty::new(),
            followers: ObjectsByProperty::new(),
            changed_tiles: Vec::new(),
            has_unknown_order: content.vocabulary.is_extended,
            known_properties: OnceLock::new(),
        };
        let mut forward: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
        let mut backward = forward.clone();
        let mut warps: BTreeMap<String, KnotScope> = BTreeMap::new();
        for fact in &outline.facts {
            match &fact.what {
                FactKind::Link(to) => {
                    forward.entry(&fact.knot).or_default().insert(to);
                    backward.entry(to).or_default().insert(&fact.knot);
                }
                FactKind::Mention(knot) => own.runs(knot, &KnotScope::ANYWHERE),
                FactKind::Get { object, property } => {
                    own.gets.entry(property_key(property)).or_default().insert(object_key(object));
                }
                FactKind::Order(..) => {
                    if let Some(scope) = own.note_order(fact) {
                        warps.entry(fact.knot.to_string()).or_default().add(&scope);
                    }
                }
                FactKind::Text(_) | FactKind::Stat { .. } | FactKind::LogicAfterEnd => {}
            }
        }
        own.note_objects();
        // A knot goes on after a tunnel or a function has warped, so a warp widens the scope of its callers too.
        spread(&mut warps, &backward);
        for (knot, scope) in &warps {
            own.runs(knot, scope);
        }
        spread(&mut own.scopes, &forward);
        own
    }

    fn runs(&mut self, knot: &str, scope: &KnotScope) {
        self.scopes.entry(knot_key(knot)).or_default().add(scope);
    }

    /// Records what an order can change. For a warp, it gives the maps that the hero may be taken to.
    fn note_order(&mut self, fact: &Fact) -> Option<KnotScope> {
        let Ok(order) = fact.order()? else {
            self.has_unknown_order |= fact.is_computed();
            return None;
        };
        if let Some((object, property, value)) = order.assignment() {
            if self.content.own_words.engine_property(property).is_some_and(|own| own.kind == Type::Knot) {
                self.has_unknown_order |= fact.is_computed();
                self.runs(&value.to_string(), &KnotScope::ANYWHERE);
            }
            if fact.is_computed() || key(&value.to_string()) == "follow" {
                self.followers.entry(property.to_owned()).or_default().insert(object_key(object));
            }
            self.sets.entry(property.to_owned()).or_default().insert(object_key(object));
        }
        match order.syntax.effect {
            Effect::Warps => {
                let known = self.content.map_named(order.find_name(Parameter::Map)?).ok();
                return Some(known.map_or(KnotScope::ANYWHERE, |map| KnotScope {
                    maps: [map].into(),
                    ..KnotScope::default()
                }));
            }
            Effect::ChangesTile if fact.is_computed() => {
                self.changed_tiles.push(Place::Object(UNKNOWN.into()))
            }
            Effect::ChangesTile => self.changed_tiles.extend(order.find_place().cloned()),
            Effect::StartsKnot => {
                self.has_unknown_order |= fact.is_computed();
                self.runs(order.find_name(Parameter::Knot)?, &KnotScope::ANYWHERE);
            }
            // A character that is fetched may turn up on any map, as a follower may.
            Effect::Fetches => {
                self.sets.entry("behavior".to_owned()).or_default().insert(object_key(order.name(0)));
                self.followers.entry("behavior".to_owned()).or_default().insert(object_key(order.name(0)));
            }
            Effect::Anything => self.has_unknown_order = true,
            _ => {}
        }
        None
    }

    fn note_objects(&mut self) {
        let content = self.content;
        for knot in content.rpg.iter().flat_map(|rpg| rpg.knots()) {
            self.runs(knot, &KnotScope::ANYWHERE);
        }
        for knot in content.hero.knots().chain(content.kinds.iter().flat_map(|kind| kind.properties.knots()))
        {
            self.runs(knot, &KnotScope::ANYWHERE);
        }
        for knot in content
            .items
            .iter()
            .filter_map(|item| item.knot.as_ref())
            .chain(content.menu.iter().map(|entry| &entry.knot))
        {
            self.runs(knot, &KnotScope::ANYWHERE);
        }
        for (index, map) in content.maps.iter().enumerate() {
            for knot in map.grounds().filter_map(|(.., ground)| ground.on_step.as_ref()) {
                self.runs(knot, &KnotScope::ANYWHERE);
            }
            let here = |by_character| KnotScope { anywhere: false, maps: [index].into(), by_character };
            if let Some(knot) = map.custom.get("script").and_then(Value::as_name) {
                self.runs(&knot, &here(true));
            }
            for object in map.objects.iter().filter(|object| object.properties.knots().next().is_some()) {
                let scope = if self.may_travel(object) {
                    KnotScope::ANYWHERE
                } else {
                    here(object.class == Class::Npc)
                };
                for knot in object.properties.knots() {
                    self.runs(knot, &scope);
                }
            }
        }
    }

    /// Whether a name is resolved only in play, as `hero`, `self` and the names of spawned characters are.
    pub fn is_found_in_play(&self, name: &str) -> bool {
        let is_spawned = name.rsplit_once(':').is_some_and(|(kind, _)| self.content.kind_named(kind).is_ok());
        let name = key(name);
        [HERO, "self"].contains(&name.as_str())
            || is_spawned
            || (name == "other" && !self.content.own_words.has("other"))
    }

    /// Gives the maps on which a knot can run, or `None` if it can run on any.
    pub fn maps_of(&self, knot: &str) -> Option<&BTreeSet<usize>> {
        let scope = self.scopes.get(knot).filter(|scope| !scope.anywhere && !self.has_unknown_order)?;
        Some(&scope.maps)
    }

    pub fn is_run_by_a_character(&self, knot: &str) -> bool {
        self.has_unknown_order || self.scopes.get(knot).is_none_or(|scope| scope.by_character)
    }

    fn lists(&self, list: &ObjectsByProperty, name: &str, property: &str) -> bool {
        let mut named = [property, UNKNOWN].into_iter().filter_map(|property| list.get(property));
        self.has_unknown_order
            || named.any(|objects| {
                ["self", "other", UNKNOWN].iter().any(|&own| objects.contains(own))
                    || objects.contains(&object_key(name))
            })
    }

    pub fn may_set(&self, name: &str, property: &str) -> bool {
        self.lists(&self.sets, name, property)
    }

    /// Reports a property that the story reads, but that nothing has or is ever given.
    pub fn check_property_exists(&self, written: &str) -> Result<()> {
        const IMPLIED: [&str; 6] = ["x", "y", "name", "kind", "angle", "facing"];
        let content = self.content;
        let name = property_key(written);
        let engine = || Property::all().map(|property| property.name).chain(IMPLIED).chain(Item::PROPERTIES);
        // The engine's names come first, so that most games need not gather those of all their objects.
        if engine().any(|own| own == name)
            || self.sets.contains_key(&name)
            || self.has_unknown_order
            || name.contains(UNKNOWN)
            || self.sets.keys().any(|own| own.contains(UNKNOWN))
        {
            return Ok(());
        }
        let had = self.known_properties.get_or_init(|| {
            let objects = content.maps.iter().flat_map(|map| &map.objects).map(|object| &object.custom);
            let kinds = content.kinds.iter().map(|kind| &kind.custom);
            let customs = objects
                .chain(kinds)
                .chain(content.items.iter().map(|item| &item.custom))
                .chain([&content.hero_custom]);
            let own = customs.flat_map(|custom| custom.keys()).map(String::as_str);
            // `collect` would first sort every name of every object, and nearly all of them are repeats.
            let mut had = BTreeSet::new();
            had.extend(own.chain(engine()));
            had.into_iter().map(str::to_owned).collect()
        });
        if had.contains(&name) {
            return Ok(());
        }
        let help = "check its spelling, or give it to something in Tiled, in game.toml or by `set`";
        let known = BTreeSet::from_iter(had.iter().chain(self.sets.keys()).map(String::as_str));
        let near = crate::error::nearest(&name, &Vec::from_iter(known));
        let error = Error::new(format!("nothing has the property `{written}`, so it always reads as 0"));
        Err(error.help(near.map_or(help.to_owned(), |near| format!("did you mean `{near}`?"))))
    }

    /// Whether the story may `get` a property of this name from anything.
    pub fn may_get_any(&self, property: &str) -> bool {
        self.content.vocabulary.is_extended
            || self.gets.keys().any(|own| own == property || own.contains(UNKNOWN))
    }

    pub fn may_get(&self, name: &str, property: &str) -> bool {
        self.lists(&self.gets, name, property)
    }

    /// Whether a script may change a property of an object, which it can call by name or by number.
    pub fn may_change(&self, object: &Object, property: &str) -> bool {
        self.may_set(&object.name, property) || self.may_set(&object.id.to_string(), property)
    }

    /// Whether an object follows the hero, or a script may make it do so.
    pub fn may_follow(&self, object: &Object) -> bool {
        let is_told_to = |name: &str| self.lists(&self.followers, name, "behavior");
        object.properties.behavior == Behavior::Follow
            || is_told_to(&object.name)
            || is_told_to(&object.id.to_string())
    }

    /// Whether an object may come along to other maps.
    pub fn may_travel(&self, object: &Object) -> bool {
        object.class == Class::Npc
            && (object.properties.behavior == Behavior::Follow || self.may_change(object, "behavior"))
    }

    /// Whether a tile is solid, and nothing in the story could ever open it.
    pub fn is_permanent_wall(&self, map: usize, tile: Tile) -> bool {
        let map = &self.content.maps[map];
        if self.has_unknown_order || map.terrain.is_open(tile) {
            return false;
        }
        // A large tile's shapes reach past its own cell.
        let spills = map
            .layers
            .iter()
            .filter_map(|layer| layer.tiles())
            .any(|own| !own.spill.is_empty() || own.shift != Tile::ZERO);
        let may_be_at = |object: &Object| object.tile == tile || object.class == Class::Npc;
        let is_changed = |place: &Place| match place {
            _ if spills => true,
            Place::Tile(own) => *own == tile,
            Place::Object(name) if key(name) == "self" => {
                map.objects.iter().any(|object| object.tile == tile)
            }
            Place::Object(name) => match map.object_named(name) {
                Ok(index) => may_be_at(&map.objects[index]),
                Err(_) => name.contains(UNKNOWN),
            },
        };
        let may_lift = |object: &Object| {
            object.properties.solid && (self.may_change(object, "active") || self.may_change(object, "solid"))
        };
        !self.changed_tiles.iter().any(is_changed)
            && !map.obstacles.at(tile).any(|(index, _)| may_lift(&map.objects[index]))
    }
}
