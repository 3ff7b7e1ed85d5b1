//! What is known of a game before any of it is played.

use super::facts::{self, Slot};
use crate::content::map::Class;
use crate::content::order::{Effect, MARK};
use crate::content::properties::{Behavior, By};
use crate::content::story::Story;
use crate::content::value::Value;
use crate::content::{Content, ObjectRef, key};
use crate::error::Result;
use crate::ink::{self, Deed, Place, Relevance, SpotId};
use crate::math::Tile;
use crate::sim::{Sim, Who};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The odds of luck whose numbers are not written out.
const UNKNOWN_ODDS: u32 = 100;

/// What one step of the story means to the search.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Plain,
    Sets(u32),
    Order,
    Choice,
    Luck(u32),
    Cycle(u32),
}

/// What a knot may do, with all that it leads to.
#[derive(Clone, Default)]
pub struct Knot {
    pub reads: Vec<u32>,
    pub asks_world: bool,
    pub gives_orders: bool,
    /// It matters where the hero stands.
    pub is_placed: bool,
    pub heals: bool,
    /// An index of [`Lore::contexts`].
    context: Option<usize>,
    ends: bool,
    /// It sets a variable that matters, or changes something other than its `self`. What it spawns is a fact in its own right.
    reaches_out: bool,
    /// The knots that it makes the routine of its `self` or the hero.
    routines: Vec<String>,
}

pub struct Lore {
    pub content: Arc<Content>,
    pub relevance: Option<Relevance>,
    pub marks: Vec<Mark>,
    knots: BTreeMap<SpotId, Knot>,
    /// Sets of facts that are looked at together, so that each mix of their values is worth a try.
    pub contexts: Vec<Vec<Slot>>,
    /// For each map, the contexts of its objects' knots.
    pub contexts_on_map: Vec<BTreeSet<usize>>,
    /// The objects and properties that the story asks for. `None` is a name that is worked out in play.
    asked: BTreeSet<(Option<String>, Option<String>)>,
    /// Foes that roam, and that nothing but the fight itself turns on.
    minor_foes: BTreeSet<ObjectRef>,
    /// Characters whose knots concern only themselves, such as a bush or a common foe.
    extras: BTreeSet<ObjectRef>,
    /// For each map, the triggers that a block can set off.
    plates: Vec<Vec<Tile>>,
    tiles: BTreeMap<ObjectRef, Vec<Tile>>,
    /// A variable and its value, in place of the ending.
    until: Option<(u32, String)>,
    pub has_goal: bool,
    /// The variables that shops take.
    pub purses: BTreeSet<u32>,
    /// The game's folder.
    home: PathBuf,
}

impl Lore {
    pub fn of(sim: &Sim, home: PathBuf, until: Option<&(String, String)>) -> Result<Lore> {
        let content = sim.content.clone();
        let mut lore = Lore {
            content: content.clone(),
            relevance: None,
            marks: Vec::new(),
            knots: BTreeMap::new(),
            contexts: Vec::new(),
            contexts_on_map: Vec::new(),
            asked: BTreeSet::new(),
            minor_foes: BTreeSet::new(),
            extras: BTreeSet::new(),
            plates: Vec::new(),
            tiles: BTreeMap::new(),
            until: until.map(|(name, value)| wanted(sim, name, value)).transpose()?,
            has_goal: until.is_some(),
            purses: BTreeSet::new(),
            home,
        };
        if let Some(story) = &content.story {
            lore.read_story(story);
        }
        for map in 0..content.maps.len() {
            lore.read_map(map);
        }
        Ok(lore)
    }

    fn read_story(&mut self, story: &Story) {
        let program = &story.program;
        let mut relevance = Relevance::of(program, |text| text.contains(MARK));
        let mut sections: BTreeMap<SpotId, Knot> = BTreeMap::new();
        for address in program.addresses() {
            let section = sections.entry(program.section_of(address)).or_default();
            let mark = self.mark(program.deed(address), section, story, &mut relevance);
            self.marks.push(mark);
        }
        self.heed_the_rest(story, &mut relevance);
        for (address, mark) in program.addresses().zip(&self.marks) {
            if matches!(*mark, Mark::Sets(variable) if relevance.matters(variable)) {
                sections.entry(program.section_of(address)).or_default().reaches_out = true;
            }
        }

        let mut contexts = BTreeMap::new();
        for spot in story.knots.0.values().map(|knot| knot.spot) {
            let reached = relevance.sections_from(spot);
            let mut knot =
                Knot { reads: relevance.read_in(&reached).into_iter().collect(), ..Knot::default() };
            for own in reached.iter().filter_map(|section| sections.get(section)) {
                knot.asks_world |= own.asks_world;
                knot.gives_orders |= own.gives_orders;
                knot.is_placed |= own.is_placed;
                knot.heals |= own.heals;
                knot.reaches_out |= own.reaches_out || own.ends;
                knot.routines.extend(own.routines.iter().cloned());
            }
            // Every mix of the questions that someone can be asked once would be too many.
            let telling = knot.reads.iter().filter(|&&gauge| !relevance.is_choice(program, gauge));
            let slots: Vec<Slot> = telling.map(|&gauge| gauge.into()).collect();
            if slots.len() > 1 {
                knot.context = Some(*contexts.entry(slots).or_insert_with_key(|slots| {
                    self.contexts.push(slots.clone());
                    self.contexts.len() - 1
                }));
            }
            self.knots.insert(spot, knot);
        }

        let defeat = self.content.hero.on_defeat.as_ref().and_then(|knot| story.knots.named(knot).ok());
        let lost = defeat.map(|knot| relevance.sections_from(knot.spot)).unwrap_or_default();
        self.has_goal |= sections.iter().any(|(spot, section)| section.ends && !lost.contains(spot));
        self.relevance = Some(relevance);
    }

    fn mark(&mut self, deed: Deed, section: &mut Knot, story: &Story, relevance: &mut Relevance) -> Mark {
        let name = |value: &ink::Value| key(&story.plain(value).to_string());
        match deed {
            Deed::Writes(text) => {
                let Some((_, order)) = text.split_once(MARK) else { return Mark::Plain };
                self.mark_order(order, section, story, relevance)
            }
            Deed::Asks(function, written) if self.function_name(function) == "roll" => match written[..] {
                [ink::Value::Int(sides)] => Mark::Luck(sides.unsigned_abs()),
                _ => Mark::Luck(UNKNOWN_ODDS),
            },
            Deed::Asks(function, written) => {
                section.asks_world = true;
                if self.function_name(function) == "get" {
                    let mut names = written.into_iter().rev().map(name);
                    let property = names.next();
                    let object = names.next();
                    section.is_placed |=
                        property.as_deref().is_none_or(|own| ["x", "y", "facing"].contains(&own));
                    self.asked.insert((object, property));
                }
                Mark::Plain
            }
            Deed::Sets(variable) => Mark::Sets(variable),
            Deed::Chooses => Mark::Choice,
            Deed::Draws(odds) => Mark::Luck(odds.unwrap_or(UNKNOWN_ODDS)),
            Deed::Cycles(parts) => Mark::Cycle(parts),
            Deed::Other => Mark::Plain,
        }
    }

    fn function_name(&self, function: u32) -> &str {
        &self.content.vocabulary.functions[function as usize].0
    }

    /// `text` ends where ink begins to fill something in, so it may be only the start of an order.
    fn mark_order(
        &mut self,
        text: &str,
        section: &mut Knot,
        story: &Story,
        relevance: &mut Relevance,
    ) -> Mark {
        let words: Vec<String> = text.split_whitespace().map(|word| key(word.trim_matches('"'))).collect();
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let Some((verb, arguments)) = words.split_first() else {
            // An order whose verb is filled in may be any.
            section.reaches_out = true;
            return Mark::Plain;
        };
        let effect = self.content.vocabulary.syntax_of(verb).map_or(Effect::Passing, |syntax| syntax.effect);
        if effect == Effect::Sets {
            for number in arguments.iter().filter_map(|word| word.parse::<i32>().ok()) {
                relevance.allow_for(number.into());
            }
        }
        section.gives_orders |= effect.lasts();
        section.is_placed |= matches!(effect, Effect::Spawns | Effect::Fetches | Effect::Anything);
        match (effect, arguments) {
            (Effect::Ends, _) => section.ends = true,
            (Effect::Sells, [purse, ..]) if let Ok(purse) = story.variable(purse) => {
                for price in self.content.items.iter().filter_map(|item| item.price) {
                    relevance.heed(purse, price.into());
                }
                self.purses.insert(purse);
                return Mark::Choice;
            }
            (Effect::Sets, ["hero", "health", ..]) => section.heals = true,
            (Effect::Sets, ["self" | "hero", "routine", knot]) => section.routines.push((*knot).to_owned()),
            (Effect::Sets, ["self", property, ..]) => {
                section.reaches_out |= ["script", "routine"].contains(property) || property.starts_with("on_")
            }
            (Effect::Spawns, _) | (Effect::SetsActive(_) | Effect::Walks, ["self", ..]) => {}
            _ => section.reaches_out |= effect.lasts(),
        }
        if effect.lasts() { Mark::Order } else { Mark::Plain }
    }

    /// What the engine and the goal look at, and the numbers that the story may `get`.
    fn heed_the_rest(&self, story: &Story, relevance: &mut Relevance) {
        for variable in self.content.items.iter().filter_map(|item| story.variable(&item.variable).ok()) {
            relevance.heed(variable, 1);
        }
        // Rust code may read any variable.
        for &variable in story.program.variables().values().filter(|_| self.content.vocabulary.is_extended) {
            relevance.heed(variable, 1);
        }
        if let Some((variable, value)) = &self.until {
            relevance.heed(*variable, value.parse::<f64>().map_or(1, |number| (number as i32).into()));
        }
        let objects = self.content.maps.iter().flat_map(|map| &map.objects).map(|object| &object.custom);
        for (name, value) in objects.chain(self.content.kinds.iter().map(|kind| &kind.custom)).flatten() {
            if let Some(number) = value.as_number().filter(|_| self.is_property_asked(name)) {
                relevance.allow_for((number as i32).into());
            }
        }
    }

    fn read_map(&mut self, map: usize) {
        let content = self.content.clone();
        let own = &content.maps[map];
        let mut blocks = Vec::new();
        for (index, object) in own.objects.iter().enumerate() {
            let properties = &object.properties;
            let at = ObjectRef { map, index };
            let is_asked = [Some(key(&object.name)), None].into_iter().any(|name| {
                let mut asked = self.asked.range((name.clone(), None)..).take_while(|own| own.0 == name);
                asked.any(|own| own.1.as_deref().is_none_or(|own| ["active", "health"].contains(&own)))
            });
            if properties.is_hostile()
                && properties.knots().next().is_none()
                && properties.behavior != Behavior::Still
                && !is_asked
            {
                self.minor_foes.insert(at);
            }
            if object.class == Class::Npc && properties.pushable {
                blocks.push(facts::block_slot(at));
            } else if object.class == Class::Npc
                && (properties.on_hit.is_some() || properties.is_hostile())
                && !is_asked
                && self.keep_to_themselves(properties.knots())
            {
                self.extras.insert(at);
            }
        }
        let knots = own.objects.iter().flat_map(|object| object.properties.knots());
        let contexts = knots.filter_map(|knot| self.knot(knot)?.context).collect();
        self.contexts_on_map.push(contexts);
        self.plates.push(
            own.objects.iter().filter(|own| own.properties.by == By::Anyone).map(|own| own.tile).collect(),
        );
        if !blocks.is_empty() {
            blocks.push(facts::PLACE);
            self.contexts.push(blocks);
        }
        let covered = own.obstacles.tiles(|_, cover| cover.holds_centre()).into_iter();
        for (tile, index) in covered.chain(own.zones.iter().copied()) {
            self.tiles.entry(ObjectRef { map, index: index as usize }).or_default().push(tile);
        }
    }

    /// Whether a routine of the hero's only shows something, as one that clears a message does.
    pub fn is_for_show(&self, routine: &String) -> bool {
        self.keep_to_themselves([routine])
            && self.knot(routine).is_none_or(|knot| !knot.is_placed && !knot.heals)
    }

    fn keep_to_themselves<'a>(&'a self, knots: impl IntoIterator<Item = &'a String>) -> bool {
        let mut waiting: Vec<&String> = knots.into_iter().collect();
        let mut seen = BTreeSet::new();
        while let Some(name) = waiting.pop() {
            match self.knot(name) {
                Some(knot) if knot.reaches_out => return false,
                Some(knot) if seen.insert(name) => waiting.extend(&knot.routines),
                _ => {}
            }
        }
        true
    }

    pub fn steps_to_plate(&self, map: usize, tile: Tile) -> u64 {
        self.plates[map].iter().map(|plate| plate.steps_to(tile) as u64).min().unwrap_or(u64::MAX)
    }

    pub fn is_extra(&self, who: Who) -> bool {
        matches!(who, Who::Object(object) if self.extras.contains(&object))
    }

    pub fn knot(&self, name: &str) -> Option<&Knot> {
        self.knots.get(&self.content.story.as_ref()?.knots.0.get(&key(name))?.spot)
    }

    /// Whether a fact only says that a choice has been taken.
    pub fn is_choice(&self, slot: Slot) -> bool {
        match (&self.relevance, &self.content.story, u32::try_from(slot)) {
            (Some(relevance), Some(story), Ok(gauge)) => relevance.is_choice(&story.program, gauge),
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

    /// An end that comes of the hero's defeat is no goal.
    pub fn is_goal(&self, sim: &Sim) -> bool {
        match (&self.until, &self.content.story) {
            (Some((variable, value)), Some(story)) => {
                shown(story, sim.world.memory.value(*variable)) == *value
            }
            _ => sim.world.ended && sim.world.hero().health != Some(0),
        }
    }

    /// A file as the game's folder sees it.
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

/// Ink takes `true` for 1.
fn shown(story: &Story, value: &ink::Value) -> String {
    match story.plain(value) {
        Value::Bool(flag) => u8::from(flag).to_string(),
        other => other.to_string(),
    }
}

fn wanted(sim: &Sim, name: &str, text: &str) -> Result<(u32, String)> {
    let no_story =
        || crate::error::Error::new(format!("unknown variable `{name}`")).help("this game has no story");
    let story = sim.content.story.as_ref().ok_or_else(no_story)?;
    let variable = story.variable(name)?;
    let mut memory = sim.world.memory.clone();
    if matches!(memory.value(variable), ink::Value::List(_) | ink::Value::Target(_)) {
        return Ok((variable, text.split(',').map(str::trim).collect::<Vec<_>>().join(", ")));
    }
    story.set_variable(&mut memory, name, text)?;
    Ok((variable, shown(story, memory.value(variable))))
}
