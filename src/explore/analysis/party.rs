//! Reads what a game has for its party: where it can fight, rest and shop, and what of it the story looks at.

use super::Analysis;
use crate::content::map::Class;
use crate::content::rpg::{Rpg, find};
use crate::content::story::Story;
use crate::content::{Content, ObjectRef};
use crate::explore::moves::Move;
use crate::ink::Relevance;
use crate::sim::Who;
use std::collections::BTreeSet;

/// All of it is empty in a game with no party.
#[derive(Default)]
pub struct PartyFacts {
    pub encounter_areas: Vec<EncounterArea>,
    pub errands: Vec<Errand>,
    /// The items that only make the party stronger, since the story never looks at them. They are no features.
    pub supplies: BTreeSet<usize>,
    /// The variable that battles pay into.
    pub purse: Option<u32>,
    /// The sums that the story may ask for, if battles can pay without end. Only those tell two purses apart then.
    pub sums: Option<BTreeSet<i64>>,
    /// The names that the story gives to `stat` for a member.
    pub asked_stats: BTreeSet<String>,
    pub asks_result: bool,
    /// No battle of the story is fled from, or lost on purpose.
    pub always_fights: bool,
}

/// A map, or an area of one, where troops are met by chance.
pub struct EncounterArea {
    pub map: usize,
    /// There is none if the area is the whole map.
    pub object: Option<ObjectRef>,
    /// The mean exp of a battle there.
    pub exp: i64,
    /// The rarest thing there that matters to the story has a chance of one in so many battles. It is 0 if none does.
    pub odds: u32,
}

/// A move that may do the party some good.
pub struct Errand {
    pub map: usize,
    pub action: Move,
    pub offers: Offers,
}

/// What a knot may do for the party.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Offers {
    pub rest: bool,
    pub shop: bool,
    pub gift: bool,
    pub battle: bool,
}

impl Offers {
    pub fn add(&mut self, other: Offers) {
        self.rest |= other.rest;
        self.shop |= other.shop;
        self.gift |= other.gift;
        self.battle |= other.battle;
    }
}

impl PartyFacts {
    /// One in how many wins over a troop drops the rarest item that the story looks at, if it drops any.
    pub fn odds_of_drops(&self, rpg: &Rpg, troop: usize) -> Option<u32> {
        let drops = rpg.troops[troop].foes.iter().flat_map(|&foe| &rpg.foes[foe].drops);
        let wanted = drops.filter(|(item, percent)| *percent > 0 && !self.supplies.contains(item));
        wanted.map(|(_, percent)| 100u32.div_ceil(percent.unsigned_abs())).max()
    }

    /// The same, but a troop with knots always matters.
    fn odds_of(&self, rpg: &Rpg, troop: usize) -> Option<u32> {
        self.odds_of_drops(rpg, troop).or(rpg.troops[troop].knots().next().map(|_| 1))
    }

    /// Whether a variable holds the party's money or supplies.
    pub fn is_goods(&self, content: &Content, story: &Story, variable: u32) -> bool {
        let counts = |&item: &usize| story.variable(&content.items[item].variable).ok() == Some(variable);
        self.purse == Some(variable) || self.supplies.iter().any(counts)
    }

    /// Whether the way on may lie in levels, money or drops from battles that are not on it.
    pub fn may_need_to_grind(&self) -> bool {
        self.asks_strength()
            || self.sums.iter().flatten().next().is_some()
            || self.encounter_areas.iter().any(|own| own.odds > 0)
    }

    /// Whether the story asks for something that grows with the level.
    pub fn asks_strength(&self) -> bool {
        const GROWING: [&str; 9] =
            ["level", "exp", "max_hp", "max_mp", "attack", "defence", "defense", "magic", "speed"];
        GROWING.iter().any(|&name| self.asked_stats.contains(name))
    }
}

impl Analysis {
    /// This must come before the engine's own reads are added to `relevance`.
    pub(super) fn read_supplies(&mut self, story: &Story, relevance: &mut Relevance) {
        let content = self.content.clone();
        let Some(rpg) = &content.rpg else { return };
        let in_formulas = rpg.variables.iter().filter_map(|(name, _)| story.variable(name).ok());
        for variable in in_formulas {
            relevance.note_host_read(variable, 1);
        }
        let until = self.until.as_ref().map(|(variable, _)| *variable);
        let is_read = |variable| {
            relevance.matters(variable) || until == Some(variable) || content.vocabulary.is_extended
        };
        let is_supply = |&item: &usize| {
            let own = &content.items[item];
            rpg.gear[item].is_for_the_party()
                && own.knot.is_none()
                && !story.variable(&own.variable).is_ok_and(is_read)
        };
        self.party.supplies = (0..content.items.len()).filter(is_supply).collect();
        self.party.purse = rpg.settings.money.as_ref().and_then(|name| story.variable(name).ok());
        if let Some(purse) = self.party.purse.filter(|&purse| until != Some(purse)) {
            let needed = (0..content.items.len()).filter(|item| !self.party.supplies.contains(item));
            let prices = needed.filter_map(|item| content.items[item].price).map(i64::from);
            self.party.sums = Some(prices.chain(relevance.thresholds(purse)).collect());
        }
    }

    /// `names` are the last arguments of a call of `stat`, as far as they are written out.
    pub(super) fn note_stat_asked(&mut self, names: &[String]) {
        let Some(rpg) = &self.content.rpg else { return };
        if !matches!(names, [whose, _] if find(&rpg.members, "member", whose).is_err()) {
            self.party.asked_stats.insert(names.last().map_or("level", String::as_str).to_owned());
        }
    }

    /// This must come after the story has been read.
    pub(super) fn read_party_maps(&mut self) {
        let content = self.content.clone();
        let Some(rpg) = &content.rpg else { return };
        let troops_in = |value: Option<&crate::content::value::Value>| {
            rpg.troops_in(&value.and_then(|own| own.as_name()).unwrap_or_default()).unwrap_or_default()
        };
        for (map, own) in content.maps.iter().enumerate() {
            self.add_encounter_area(rpg, map, None, &troops_in(own.custom.get("encounters")));
            for (index, object) in own.objects.iter().enumerate() {
                let at = ObjectRef { map, index };
                self.add_encounter_area(rpg, map, Some(at), &troops_in(object.custom.get("encounters")));
                self.add_errands(at);
                let of_kind = || content.kind(object.kind?).custom.get("troop");
                let troops = troops_in(object.custom.get("troop").or_else(of_kind));
                let is_common = troops.iter().all(|&troop| self.party.odds_of(rpg, troop).is_none());
                if !troops.is_empty() && is_common && self.is_unimportant(at) {
                    self.minor_foes.insert(at);
                }
            }
        }
        if self.party.encounter_areas.is_empty() {
            self.party.sums = None;
        }
    }

    fn add_encounter_area(&mut self, rpg: &Rpg, map: usize, object: Option<ObjectRef>, troops: &[usize]) {
        if troops.is_empty() {
            return;
        }
        let foes = troops.iter().flat_map(|&troop| &rpg.troops[troop].foes);
        let exp = foes.map(|&foe| i64::from(rpg.foes[foe].exp)).sum::<i64>() / troops.len() as i64;
        let rarest = troops.iter().filter_map(|&troop| self.party.odds_of(rpg, troop)).max();
        self.party.encounter_areas.push(EncounterArea {
            map,
            object,
            exp,
            odds: rarest.unwrap_or(0) * troops.len() as u32,
        });
    }

    fn add_errands(&mut self, at: ObjectRef) {
        let content = self.content.clone();
        let object = content.object(at);
        let who = Who::Object(at);
        let run = if object.class == Class::Trigger {
            Move::Go((at.map, self.tiles_of(at)[0]))
        } else {
            Move::Talk(who)
        };
        let properties = &object.properties;
        for (name, knot, action) in
            [("script", &properties.script, run), ("on_touch", &properties.on_touch, Move::Touch(who))]
        {
            let knot = knot.clone().or_else(|| object.custom.get(name)?.as_name());
            let offers = knot.and_then(|knot| self.knot(&knot)).map(|knot| knot.offers).unwrap_or_default();
            if offers != Offers::default() {
                self.party.errands.push(Errand { map: at.map, action, offers });
            }
        }
    }
}
