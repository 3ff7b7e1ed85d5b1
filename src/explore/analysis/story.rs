//! Reads the story: what each op and each knot may do, and which variables matter.

use super::{Analysis, KnotSummary, Links, MOST_READS, Offers, OpRole};
use crate::content::key;
use crate::content::order::{Effect, MARK};
use crate::content::story::Story;
use crate::explore::features::FeatureId;
use crate::ink::{self, Address, OpEffect, Relevance, SpotId};
use std::collections::BTreeMap;

/// The odds assumed for a random draw whose range is not a literal number.
const UNKNOWN_ODDS: u32 = 100;

/// Makes each section's summary cover all the sections that it can lead to.
fn inherit(sections: &mut BTreeMap<SpotId, KnotSummary>, links: &Links, relevance: &Relevance) {
    let flags: [fn(&mut KnotSummary) -> &mut bool; 9] = [
        |own| &mut own.asks_world,
        |own| &mut own.gives_orders,
        |own| &mut own.needs_position,
        |own| &mut own.heals,
        |own| &mut own.has_side_effects,
        |own| &mut own.offers.rest,
        |own| &mut own.offers.shop,
        |own| &mut own.offers.gift,
        |own| &mut own.offers.battle,
    ];
    for flag in flags {
        let flagged: Vec<SpotId> =
            sections.iter_mut().filter_map(|(&spot, own)| flag(own).then_some(spot)).collect();
        for spot in links.leading_to(&flagged) {
            *flag(sections.entry(spot).or_default()) = true;
        }
    }
    for (cell, readers) in relevance.readers() {
        // If a section reads too much to list, so does every section that leads to it.
        links.walk_back(&readers, &mut |spot| {
            let reads = &mut sections.entry(spot).or_default().reads;
            let has_room = reads.len() <= MOST_READS;
            reads.extend(has_room.then_some(cell));
            has_room
        });
    }
}

/// Marks the sections that have side effects, either of their own or by way of a routine that they set.
fn inherit_from_routines(sections: &mut BTreeMap<SpotId, KnotSummary>, mut links: Links, story: &Story) {
    let mut sources = Vec::new();
    for (&spot, section) in sections.iter() {
        for routine in section.routines.iter().filter_map(|name| story.knots.0.get(&key(name))) {
            links.add(spot, routine.spot);
        }
        sources.extend(section.has_side_effects.then_some(spot));
    }
    for spot in links.leading_to(&sources) {
        sections.entry(spot).or_default().leads_to_side_effects = true;
    }
}

impl Analysis {
    pub(super) fn read_story(&mut self, story: &Story) {
        let program = &story.program;
        let mut relevance = Relevance::of(program, |text| text.contains(MARK));
        self.read_supplies(story, &mut relevance);
        let mut sections: BTreeMap<SpotId, KnotSummary> = BTreeMap::new();
        for address in program.addresses() {
            let section = sections.entry(program.section_of(address)).or_default();
            let role = self.role_of(address, section, story, &mut relevance);
            self.roles.push(role);
        }
        self.note_engine_reads(story, &mut relevance);
        for (address, role) in program.addresses().zip(&self.roles) {
            if matches!(*role, OpRole::Sets(variable) if relevance.matters(variable)) {
                sections.entry(program.section_of(address)).or_default().has_side_effects = true;
            }
        }

        let mut links = Links::default();
        for (from, to) in relevance.links() {
            links.add(from, to);
        }
        inherit(&mut sections, &links, &relevance);
        inherit_from_routines(&mut sections, links.clone(), story);

        let mut contexts = BTreeMap::new();
        for spot in story.knots.0.values().map(|knot| knot.spot) {
            let mut knot = sections.get(&spot).cloned().unwrap_or_default();
            // Once-only choices are left out, since a menu of N questions would have 2^N combinations.
            let telling = knot.reads.iter().filter(|&&cell| !relevance.is_choice(program, cell));
            let feature_ids: Vec<FeatureId> = telling.map(|&cell| cell.into()).collect();
            if feature_ids.len() > 1 && knot.reads.len() <= MOST_READS {
                knot.context = Some(*contexts.entry(feature_ids).or_insert_with_key(|feature_ids| {
                    self.contexts.push(feature_ids.clone());
                    self.contexts.len() - 1
                }));
            }
            self.knots.insert(spot, knot);
        }

        self.has_goal |= !self.end_orders.ends.is_empty();
        self.end_orders.link(story, links);
        self.relevance = Some(relevance);
    }

    fn role_of(
        &mut self,
        address: Address,
        section: &mut KnotSummary,
        story: &Story,
        relevance: &mut Relevance,
    ) -> OpRole {
        let name = |value: &ink::Value| key(&story.plain(value).to_string());
        match story.program.effect_of(address) {
            OpEffect::Writes(text) => {
                let Some((_, order)) = text.split_once(MARK) else { return OpRole::Plain };
                self.role_of_order(address, order, section, story, relevance)
            }
            OpEffect::Asks(function, written) if self.function_name(function) == "roll" => {
                match written[..] {
                    [ink::Value::Int(sides)] => OpRole::Luck(sides.unsigned_abs()),
                    _ => OpRole::Luck(UNKNOWN_ODDS),
                }
            }
            OpEffect::Asks(function, written) => {
                section.asks_world = true;
                section.needs_position |= ["distance", "can_dash"].contains(&self.function_name(function));
                self.party.asks_result |= self.function_name(function) == "battle_result";
                if self.function_name(function) == "stat" {
                    self.note_stat_asked(&written.iter().map(|value| name(value)).collect::<Vec<_>>());
                }
                if self.function_name(function) == "get" {
                    let mut names = written.into_iter().rev().map(name);
                    let property = names.next();
                    let object = names.next();
                    section.needs_position |=
                        property.as_deref().is_none_or(|own| ["x", "y", "facing"].contains(&own));
                    self.asked.insert((object, property));
                }
                OpRole::Plain
            }
            OpEffect::Sets(variable) => {
                section.offers.gift |= self.party.is_goods(&self.content, story, variable);
                OpRole::Sets(variable)
            }
            OpEffect::Chooses => OpRole::Choice,
            OpEffect::Draws(odds) => OpRole::Luck(odds.unwrap_or(UNKNOWN_ODDS)),
            OpEffect::Cycles(parts) => OpRole::Cycle(parts),
            OpEffect::Other => OpRole::Plain,
        }
    }

    fn function_name(&self, function: u32) -> &str {
        &self.content.vocabulary.functions[function as usize].0
    }

    /// `text` ends where ink begins to fill something in, so it may be only the start of an order.
    fn role_of_order(
        &mut self,
        address: Address,
        text: &str,
        section: &mut KnotSummary,
        story: &Story,
        relevance: &mut Relevance,
    ) -> OpRole {
        let words: Vec<String> = text.split_whitespace().map(|word| key(word.trim_matches('"'))).collect();
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let Some((verb, arguments)) = words.split_first() else {
            // An order whose verb is filled in may be any.
            section.has_side_effects = true;
            return OpRole::Plain;
        };
        let effect =
            self.content.vocabulary.syntax_of(verb).map_or(Effect::Transient, |syntax| syntax.effect);
        if effect == Effect::Sets {
            for number in arguments.iter().filter_map(|word| word.parse::<i32>().ok()) {
                relevance.widen_for(number.into());
            }
        }
        section.gives_orders |= effect.lasts();
        section.offers.add(Offers {
            rest: effect == Effect::ChangesParty && (*verb == "rest" || arguments.contains(&"hp")),
            shop: effect == Effect::Sells,
            gift: effect == Effect::ChangesParty && *verb != "rest",
            battle: effect == Effect::Fights,
        });
        self.buys_back |= effect == Effect::Sells && *verb == "sell";
        section.needs_position |= matches!(effect, Effect::Spawns | Effect::Fetches | Effect::Anything);
        if matches!(effect, Effect::Warps | Effect::Fetches) || *verb == "respawn" {
            self.relocations.insert(address);
        }
        if let (Effect::StartsKnot, [knot, ..]) | (Effect::Sets, [_, "routine", knot]) = (effect, arguments) {
            self.end_orders.starts.insert(address, (*knot).to_owned());
        }
        match (effect, arguments) {
            (Effect::Ends, _) => {
                section.has_side_effects = true;
                if arguments.is_empty() {
                    self.end_orders.ends.insert(address);
                }
            }
            (Effect::Sells, [purse, ..]) if let Ok(purse) = story.variable(purse) => {
                for price in self.content.items.iter().filter_map(|item| item.price) {
                    relevance.note_host_read(purse, price.into());
                }
                for value in
                    self.content.items.iter().filter_map(|item| item.value()).filter(|_| *verb == "sell")
                {
                    relevance.widen_for(value.into());
                }
                self.purses.insert(purse);
                return OpRole::Choice;
            }
            (Effect::Asks, _) => {
                self.asks_for_text = true;
                section.has_side_effects = true;
            }
            (Effect::Sets, ["hero", "health", ..]) => section.heals = true,
            (Effect::Sets, ["self" | "hero", "routine", knot]) => section.routines.push((*knot).to_owned()),
            (Effect::Sets, ["self", property, ..]) => {
                section.has_side_effects |=
                    ["script", "routine"].contains(property) || property.starts_with("on_")
            }
            (Effect::Spawns, _) | (Effect::SetsActive(_) | Effect::Walks, ["self", ..]) => {}
            _ => section.has_side_effects |= effect.lasts(),
        }
        if effect.lasts() { OpRole::Order } else { OpRole::Plain }
    }

    /// Marks as relevant the variables that the engine or the goal reads, and allows for numbers that the story may
    /// `get`.
    fn note_engine_reads(&self, story: &Story, relevance: &mut Relevance) {
        let items =
            self.content.items.iter().enumerate().filter(|(index, _)| !self.party.supplies.contains(index));
        for variable in items.filter_map(|(_, item)| story.variable(&item.variable).ok()) {
            relevance.note_host_read(variable, 1);
        }
        // Rust code may read any variable.
        for &variable in story.program.variables().values().filter(|_| self.content.vocabulary.is_extended) {
            relevance.note_host_read(variable, 1);
        }
        if let Some((variable, value)) = &self.until {
            relevance
                .note_host_read(*variable, value.parse::<f64>().map_or(1, |number| (number as i32).into()));
        }
        let objects = self.content.maps.iter().flat_map(|map| &map.objects).map(|object| &object.custom);
        for (name, value) in objects.chain(self.content.kinds.iter().map(|kind| &kind.custom)).flatten() {
            if let Some(number) = value.as_number().filter(|_| self.is_property_asked(name)) {
                relevance.widen_for((number as i32).into());
            }
        }
    }
}
