//! Checks the party's tables against the story, the maps and the art.

use super::Checker;
use crate::battle::{Battle, Member};
use crate::content::Content;
use crate::content::order::{Order, Parameter};
use crate::content::properties::Properties;
use crate::content::rpg::{Rpg, Scope, Stats, find, numbered};
use crate::content::value::CustomProperties;
use crate::error::{Error, Result};
use crate::import::Severity;
use std::sync::Arc;

type Finding = (Severity, usize, Result<()>);

impl Checker<'_> {
    pub(super) fn check_rpg(&mut self) {
        let content = self.analysis.content;
        let Some(rpg) = &content.rpg else { return };
        let mut findings = self.check_story_names(rpg);
        findings.extend(check_art(rpg, content));
        findings.extend(check_uses(rpg, content, |item| self.manifest.lines[&format!("items.{item}")]));
        findings.extend(check_endings(rpg));
        for kind in &content.kinds {
            let line = self.manifest.lines.get(&format!("kinds.{}.troop", kind.name)).copied().unwrap_or(1);
            findings.push((Severity::Fatal, line, check_properties(&kind.custom, rpg)));
        }
        for (severity, line, result) in findings {
            if let Err(error) = result {
                self.problems.report(severity, error.at(self.home, line));
            }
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

    fn check_story_names(&self, rpg: &Rpg) -> Vec<Finding> {
        let settings = &rpg.settings;
        let mut findings = Vec::new();
        let knots = rpg.troops.iter().flat_map(|troop| troop.knots().map(|knot| (knot, troop.line)));
        for (knot, line) in knots.chain(settings.on_defeat.iter().map(|knot| (knot, settings.line))) {
            let own = Properties { script: Some(knot.clone()), ..Properties::default() };
            findings.push((Severity::Fatal, line, self.check_knots(&own)));
            findings.push((
                Severity::Flaw,
                line,
                super::names::check_parameters(&own, self.analysis.outline),
            ));
        }
        let variables = rpg.variables.iter().map(|(name, line)| (name, *line));
        for (name, line) in variables.chain(settings.money.iter().map(|name| (name, settings.line))) {
            let mut found =
                self.check_variables([name.as_str()].into_iter()).and_then(|()| self.check_is_no_text(name));
            if rpg.measure(name).is_ok() {
                found = found.map_err(|error| {
                    error.help(format!("write a.{name} for the user's, or b.{name} for the target's"))
                });
            }
            findings.push((Severity::Fatal, line, found));
        }
        for (index, member) in rpg.members.iter().enumerate() {
            findings.push((
                Severity::Flaw,
                member.line,
                self.check_variables(rpg.name_variable(index).into_iter()),
            ));
        }
        for foe in rpg.foes.iter().filter(|foe| foe.money > 0 && settings.money.is_none()) {
            let error = Error::new(format!("the `money` of `{}` goes nowhere", foe.id));
            findings.push((
                Severity::Warning,
                foe.line,
                Err(error.help("name a story variable, as money = \"gold\" under [battle]")),
            ));
        }
        findings
    }
}

fn check_art(rpg: &Rpg, content: &Content) -> Vec<Finding> {
    let mut findings = Vec::new();
    let members = rpg.members.iter().map(|own| (&own.sheet, own.line));
    let foes = rpg.foes.iter().map(|own| (&own.sheet, own.line));
    for (sheet, line) in members.chain(foes).chain(rpg.skills.iter().map(|own| (&own.effect, own.line))) {
        findings
            .extend(sheet.iter().map(|name| (Severity::Fatal, line, content.sheet_named(name).map(drop))));
    }
    let settings = (&rpg.settings.backdrop, &rpg.settings.music, rpg.settings.line);
    for (backdrop, music, line) in
        rpg.troops.iter().map(|own| (&own.backdrop, &own.music, own.line)).chain([settings])
    {
        findings.extend(
            backdrop.iter().map(|name| (Severity::Flaw, line, content.picture_named(name).map(drop))),
        );
        for name in music.iter().filter(|name| *name != "none" && !content.music.contains_key(*name)) {
            findings.push((Severity::Flaw, line, Err(Error::unknown("music", name, content.music.keys()))));
        }
    }
    for skill in &rpg.skills {
        for name in skill.sound.iter().filter(|name| !content.sounds.contains_key(*name)) {
            findings.push((
                Severity::Flaw,
                skill.line,
                Err(Error::unknown("sound", name, content.sounds.keys())),
            ));
        }
        findings.push((
            Severity::Warning,
            skill.line,
            super::text::check_markup_with_blanks(&skill.text, content),
        ));
    }
    findings
}

/// Finds what is written down but could never do what it says.
fn check_uses(rpg: &Rpg, content: &Content, line_of_item: impl Fn(&str) -> usize) -> Vec<Finding> {
    let mut findings = Vec::new();
    let mut warn = |severity, line, cause: String, help: &str| {
        findings.push((severity, line, Err(Error::new(cause).help(help))))
    };
    for (item, gear) in content.items.iter().zip(&rpg.gear) {
        let line = line_of_item(&item.name);
        if gear.slot.is_none() && (gear.bonus != Stats::default() || !gear.wearers.is_empty()) {
            warn(
                Severity::Flaw,
                line,
                format!("`{}` has no `slot`, so nobody can wear it", item.variable),
                "add slot = \"weapon\"",
            );
        }
        if [gear.slot.is_some(), gear.skill.is_some(), item.knot.is_some()].iter().filter(|has| **has).count()
            > 1
        {
            warn(
                Severity::Fatal,
                line,
                format!("`{}` can have only one of `slot`, `skill` and `use`", item.variable),
                "remove the others",
            );
        }
    }
    for (index, member) in rpg.members.iter().enumerate() {
        for &item in member.equipment.iter().filter(|&&item| !rpg.can_wear(index, item)) {
            let cause = format!("`{}` cannot wear `{}`", member.id, content.items[item].variable);
            warn(Severity::Fatal, member.line, cause, "see the item's `slot` and `for`");
        }
    }
    for skill in &rpg.skills {
        if skill.scope == Scope::Fallen && skill.heal.is_none() {
            warn(
                Severity::Flaw,
                skill.line,
                format!("`{}` is for the fallen, but raises nobody", skill.id),
                "give it `heal`",
            );
        }
    }
    for foe in &rpg.foes {
        let skills = foe.actions.iter().map(|habit| &rpg.skills[habit.skill]);
        for skill in skills.filter(|skill| skill.cost > foe.stats.0[1]) {
            warn(
                Severity::Warning,
                foe.line,
                format!("`{}` never has the mp for `{}`", foe.id, skill.id),
                "give it more `mp`",
            );
        }
    }
    let elements = || rpg.skills.iter().filter_map(|skill| skill.element.as_ref());
    let foes = rpg.foes.iter().map(|own| (&own.elements, own.line));
    for (own, line) in foes.chain(rpg.members.iter().map(|own| (&own.elements, own.line))) {
        for (name, _) in own.iter().filter(|(name, _)| elements().all(|known| known != name)) {
            findings.push((Severity::Warning, line, Err(Error::unknown("element", name, elements()))));
        }
    }
    findings
}

/// Finds each troop with which neither a new party nor the strongest possible one could ever finish.
fn check_endings(rpg: &Arc<Rpg>) -> Vec<Finding> {
    let party_at = |level: Option<i32>| {
        let fighter = |index: usize| {
            let mut member = Member::new(rpg, index);
            member.set_level(rpg, level.unwrap_or(member.fighter.level));
            member.fighter
        };
        let mut party = Battle::without_foes(rpg.clone(), (0..rpg.members.len()).map(fighter).collect());
        party.stock = (0..rpg.gear.len())
            .filter(|&item| rpg.gear[item].skill.is_some())
            .map(|item| (item, 1))
            .collect();
        party
    };
    let parties = [None, Some(rpg.max_level())].map(party_at);
    let check = |troop: usize| {
        let [new, strongest] = parties.clone().map(|mut battle| {
            battle.meet(troop);
            battle.check_can_end()
        });
        (Severity::Flaw, rpg.troops[troop].line, new.or(strongest))
    };
    // Equipment, the story's variables and a troop's own knot can all change what a blow does.
    let is_foreseeable = rpg.variables.is_empty() && rpg.slots.is_empty();
    (0..rpg.troops.len())
        .filter(|&troop| is_foreseeable && rpg.troops[troop].on_start.is_none())
        .map(check)
        .collect()
}

/// Checks the properties of a map, an object or a kind that start battles.
fn check_properties(custom: &CustomProperties, rpg: &Rpg) -> Result<()> {
    custom.iter().try_for_each(|(name, value)| check_property(name, value, rpg))
}

fn check_property(name: &str, value: &crate::content::value::Value, rpg: &Rpg) -> Result<()> {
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
    if order.syntax.verb == "rest" && order.syntax.effect == crate::content::order::Effect::ChangesParty {
        content.rpg()?;
    }
    Ok(())
}
