//! Checks the party's tables against the story, the maps and the art.

use super::Checker;
use super::text::check_markup_with_blanks;
use crate::battle::{Battle, Member};
use crate::content::Content;
use crate::content::order::{Effect, Order, Parameter};
use crate::content::rpg::{Rpg, Scope, Stat, Stats, find, numbered};
use crate::content::value::{CustomProperties, Value};
use crate::error::{Error, Result};
use crate::import::Severity;
use std::collections::BTreeMap;
use std::sync::Arc;

impl Checker<'_> {
    pub(super) fn check_rpg(&mut self) {
        let content = self.analysis.content;
        let Some(rpg) = &content.rpg else { return };
        self.check_story_names(rpg);
        self.check_art(rpg);
        self.check_gear(rpg);
        self.check_skills(rpg);
        self.check_endings(rpg);
        for kind in &content.kinds {
            let line = self.line_of(&format!("kinds.{}.troop", kind.name));
            self.report_at(line, [(Severity::Fatal, check_properties(&kind.custom, rpg))]);
        }
        for map in &content.maps {
            let objects = map.objects.iter().map(|object| (&object.custom, object.line));
            for (custom, line) in objects.chain([(&map.custom, map.line)]) {
                if let Err(error) = check_properties(custom, rpg) {
                    self.problems.report(Severity::Flaw, error.at(&map.path, line));
                }
            }
        }
    }

    fn check_is_no_text(&self, name: &str) -> Result<()> {
        let Some(story) = &self.analysis.content.story else { return Ok(()) };
        match story.program.begin(0).value(story.variable(name)?) {
            crate::ink::Value::Text(_) => {
                Err(Error::new(format!("the variable `{name}` holds text, and a number is needed")))
            }
            _ => Ok(()),
        }
    }

    fn report_mistake(&mut self, severity: Severity, line: usize, cause: String, help: &str) {
        self.problems.report(severity, Error::new(cause).help(help).at(self.home, line));
    }

    fn check_story_names(&mut self, rpg: &Rpg) {
        let settings = &rpg.settings;
        for troop in &rpg.troops {
            for knot in troop.knots() {
                self.report_at(troop.line, [self.check_knots([knot])]);
            }
        }
        self.report_at(self.line_of("battle.on_defeat"), [self.check_knots(&settings.on_defeat)]);
        let variables = rpg.variables.iter().map(|(name, line)| (name, *line));
        let money = settings.money.as_ref().map(|name| (name, self.line_of("battle.money")));
        for (name, line) in variables.chain(money) {
            let mut found =
                self.check_variables([name.as_str()].into_iter()).and_then(|()| self.check_is_no_text(name));
            if rpg.measure(name).is_ok() {
                found = found.map_err(|error| {
                    error.help(format!("write a.{name} for the user's, or b.{name} for the target's"))
                });
            }
            self.report_at(line, [(Severity::Fatal, found)]);
        }
        for (index, member) in rpg.members.iter().enumerate() {
            let found = self.check_variables(rpg.name_variable(index).into_iter());
            self.report_at(member.line, [(Severity::Flaw, found)]);
        }
        for foe in rpg.foes.iter().filter(|foe| foe.money > 0 && settings.money.is_none()) {
            let cause = format!("the `money` of `{}` goes nowhere", foe.id);
            let help = "name a story variable, as money = \"gold\" under [battle]";
            self.report_mistake(Severity::Warning, foe.line, cause, help);
        }
    }

    fn check_art(&mut self, rpg: &Rpg) {
        let content = self.analysis.content;
        let sheet = |name: &String| (Severity::Fatal, content.sheet_named(name).map(drop));
        let picture = |name: &String| (Severity::Flaw, content.picture_named(name).map(drop));
        let music = |name: &String| (Severity::Flaw, content.check_music(name));
        let sound = |name: &String| (Severity::Flaw, content.check_sound(name));
        for member in &rpg.members {
            self.report_at(member.line, member.sheet.iter().map(sheet));
        }
        for foe in &rpg.foes {
            self.report_at(foe.line, foe.sheet.iter().map(sheet));
        }
        for troop in &rpg.troops {
            self.report_at(troop.line, troop.backdrop.iter().map(picture));
            self.report_at(troop.line, troop.music.iter().map(music));
        }
        self.report_at(self.line_of("battle.backdrop"), rpg.settings.backdrop.iter().map(picture));
        self.report_at(self.line_of("battle.music"), rpg.settings.music.iter().map(music));
        for skill in &rpg.skills {
            self.report_at(skill.line, skill.effect.iter().map(sheet));
            self.report_at(skill.line, skill.sound.iter().map(sound));
            self.report_at(skill.line, [(Severity::Warning, check_markup_with_blanks(&skill.text, content))]);
        }
    }

    /// Finds items that cannot be worn as they are written.
    fn check_gear(&mut self, rpg: &Rpg) {
        let items = &self.analysis.content.items;
        for (item, gear) in items.iter().zip(&rpg.gear) {
            let line = self.line_of(&format!("items.{}", item.name));
            if gear.slot.is_none() && (gear.bonus != Stats::default() || !gear.wearers.is_empty()) {
                let cause = format!("`{}` has no `slot`, so nobody can wear it", item.variable);
                self.report_mistake(Severity::Flaw, line, cause, "add slot = \"weapon\"");
            }
            let uses = [gear.slot.is_some(), gear.skill.is_some(), item.knot.is_some()];
            if uses.iter().filter(|has| **has).count() > 1 {
                let cause = format!("`{}` can have only one of `slot`, `skill` and `use`", item.variable);
                self.report_mistake(Severity::Fatal, line, cause, "remove the others");
            }
        }
        for (index, member) in rpg.members.iter().enumerate() {
            let mut worn = BTreeMap::new();
            for &item in &member.equipment {
                let name = &items[item].variable;
                if !rpg.can_wear(index, item) {
                    let cause = format!("`{}` cannot wear `{name}`", member.id);
                    self.report_mistake(
                        Severity::Fatal,
                        member.line,
                        cause,
                        "see the item's `slot` and `for`",
                    );
                } else if let Some(other) = worn.insert(rpg.gear[item].slot, name) {
                    let cause = format!("`{}` cannot wear both `{other}` and `{name}`", member.id);
                    self.report_mistake(Severity::Flaw, member.line, cause, "a slot holds one item");
                }
            }
        }
    }

    /// Finds skills and elements that could never have an effect.
    fn check_skills(&mut self, rpg: &Rpg) {
        for skill in rpg.skills.iter().filter(|skill| skill.scope == Scope::Fallen && skill.heal.is_none()) {
            let cause = format!("`{}` is for the fallen, but raises nobody", skill.id);
            self.report_mistake(Severity::Flaw, skill.line, cause, "give it `heal`");
        }
        for foe in &rpg.foes {
            let skills = foe.actions.iter().map(|action| &rpg.skills[action.skill]);
            for skill in skills.filter(|skill| skill.cost > foe.stats[Stat::Mp]) {
                let cause = format!("`{}` never has the mp for `{}`", foe.id, skill.id);
                self.report_mistake(Severity::Warning, foe.line, cause, "give it more `mp`");
            }
        }
        let elements = || rpg.skills.iter().filter_map(|skill| skill.element.as_ref());
        let foes = rpg.foes.iter().map(|own| (&own.elements, own.line));
        for (own, line) in foes.chain(rpg.members.iter().map(|own| (&own.elements, own.line))) {
            for (name, _) in own.iter().filter(|(name, _)| elements().all(|known| known != name)) {
                self.report_at(line, [(Severity::Warning, Err(Error::unknown("element", name, elements())))]);
            }
        }
    }

    /// Finds each troop with which neither a new party nor the strongest possible one could ever finish.
    fn check_endings(&mut self, rpg: &Arc<Rpg>) {
        // Equipment, the story's variables and a troop's own knot can all change what a blow does.
        if !rpg.variables.is_empty() || !rpg.slots.is_empty() {
            return;
        }
        let parties = [None, Some(rpg.max_level())].map(|level| party_at(rpg, level));
        for (index, troop) in rpg.troops.iter().enumerate().filter(|(_, troop)| troop.on_start.is_none()) {
            let [new, strongest] = parties.clone().map(|mut battle| {
                battle.meet(index);
                battle.check_can_end()
            });
            self.report_at(troop.line, [(Severity::Flaw, new.or(strongest))]);
        }
    }
}

/// Makes a battle with every member, at this level or else at their first, and one of each item that has a skill.
fn party_at(rpg: &Arc<Rpg>, level: Option<i32>) -> Battle {
    let fighter = |index: usize| {
        let mut member = Member::new(rpg, index);
        member.set_level(rpg, level.unwrap_or(member.fighter.level));
        member.fighter
    };
    let mut party = Battle::without_foes(rpg.clone(), (0..rpg.members.len()).map(fighter).collect());
    let usable = (0..rpg.gear.len()).filter(|&item| rpg.gear[item].skill.is_some());
    party.stock = usable.map(|item| (item, 1)).collect();
    party
}

/// Checks the properties of a map, an object or a kind that start battles.
fn check_properties(custom: &CustomProperties, rpg: &Rpg) -> Result<()> {
    custom.iter().try_for_each(|(name, value)| check_property(name, value, rpg))
}

fn check_property(name: &str, value: &Value, rpg: &Rpg) -> Result<()> {
    match name {
        "troop" | "encounters" => rpg.troops_in(&value.as_name().unwrap_or_default()).map(drop),
        "encounter_steps" if value.as_number().is_none_or(|steps| !(0.0..=100_000.0).contains(&steps)) => {
            Err(Error::new("`encounter_steps` must be a number from 0 to 100,000"))
        }
        "encounter" | "encounter_step" => {
            Err(Error::new(format!("the property `{name}` means nothing to the engine"))
                .help(format!("did you mean `{name}s`?")))
        }
        _ => Ok(()),
    }
}

/// Checks that a name is a member's or a foe's.
pub fn check_fighter(name: &str, content: &Content) -> Result<()> {
    let rpg = content.rpg()?;
    find(&rpg.foes, "foe", numbered(name).0).or_else(|_| find(&rpg.members, "member", name)).map(drop)
}

pub fn check_stat(name: &str, content: &Content) -> Result<()> {
    if ["exp", "joined"].contains(&name) { Ok(()) } else { content.rpg()?.measure(name).map(drop) }
}

/// Checks the names of the party's things in an order.
pub fn check_order(order: &Order, content: &Content) -> Result<()> {
    if let Some(((_, property, value), rpg)) = order.assignment().zip(content.rpg.as_ref()) {
        check_property(property, &value, rpg)?;
    }
    for (index, (parameter, _)) in order.arguments.iter().enumerate() {
        let name = order.name(index);
        match parameter {
            Parameter::Troop => find(&content.rpg()?.troops, "troop", name).map(drop)?,
            Parameter::Member => find(&content.rpg()?.members, "member", name).map(drop)?,
            Parameter::Foe => find(&content.rpg()?.foes, "foe", numbered(name).0).map(drop)?,
            Parameter::Fighter => check_fighter(name, content)?,
            Parameter::Stat => check_stat(name, content)?,
            Parameter::Gear => content.gear_named(order.name(0), name).map(drop)?,
            _ => {}
        }
    }
    if order.syntax.verb == "rest" && order.syntax.effect == Effect::ChangesParty {
        content.rpg()?;
    }
    Ok(())
}
