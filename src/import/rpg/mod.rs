//! Reads the tables of `game.toml` that make a party and its battles.

mod values;

use super::language::Room;
use super::manifest::{Manifest, ManifestReader, one_line};
use super::toml_file::TomlEntry;
use crate::content::rpg::{
    self, ATTACK, FoeAction, MOST_EXP, MOST_FOES, MOST_MEMBERS, MOST_STAT, Named, Rpg, Scope, Stat, find,
};
use crate::content::{key, keyword};
use crate::error::{Error, Result};
use crate::limits::RPG_ENTRIES;
use std::path::Path;
use values::{declare, formula, name, names, number, numbered};

pub const TABLES: [&str; 6] = ["party", "skills", "states", "foes", "troops", "battle"];
pub const ITEM_KEYS: [&str; 4] = ["slot", "bonus", "for", "skill"];
const STATS: [&str; 6] = ["hp", "mp", "attack", "defence", "magic", "speed"];
const MEMBER_KEYS: [&str; 7] = ["name", "sheet", "level", "skills", "joined", "equipment", "elements"];
#[rustfmt::skip]
const SKILL_KEYS: [&str; 14] =
    ["name", "text", "cost", "target", "damage", "heal", "restore", "element", "hits", "states", "cures", "summons", "effect", "sound"];
const STATE_KEYS: [&str; 6] = ["name", "turns", "damage", "stats", "skips_turn", "lasts"];
const FOE_KEYS: [&str; 9] =
    ["name", "sheet", "level", "exp", "money", "drops", "elements", "immune", "actions"];
const TROOP_KEYS: [&str; 8] =
    ["foes", "backdrop", "music", "can_flee", "can_lose", "on_start", "on_turn", "on_end"];
const SETTINGS: [&str; 9] =
    ["money", "variance", "critical", "miss", "max_level", "exp", "on_defeat", "backdrop", "music"];
const USUAL_ATTACK: &str = "damage = \"MAX(1, a.attack * 2 - b.defence)\"";
const MOST_LEVELS: i32 = 999;

/// Reads one key of the entry at an index of its table.
type ReadKey<'a, 'b, 'c> = fn(&mut RpgReader<'a, 'b, 'c>, usize, &TomlEntry) -> Result<()>;

struct RpgReader<'a, 'b, 'c> {
    reader: &'a mut ManifestReader<'b>,
    manifest: &'c mut Manifest,
    home: &'c Path,
    rpg: Rpg,
}

impl ManifestReader<'_> {
    /// Reads these tables after all the others, since they refer to items, sheets and one another in any order.
    pub(super) fn rpg(&mut self, entries: &[TomlEntry], home: &Path, manifest: &mut Manifest) -> Result<()> {
        let table = |name: &str| entries.iter().find(|entry| entry.key() == name);
        let items = table("items").and_then(|items| items.table().ok()).unwrap_or_default();
        let Some(party) = table("party") else {
            let item_keys = items.iter().flat_map(|item| item.table().unwrap_or_default());
            let item_keys: Vec<TomlEntry> =
                item_keys.filter(|own| ITEM_KEYS.contains(&&*own.key())).collect();
            let Some(stray) = TABLES.into_iter().find_map(table).or(item_keys.first()) else { return Ok(()) };
            let error =
                Error::new(format!("`{}` needs a party", stray.name)).help("add a member, as [party.wren]");
            return Err(stray.place(error));
        };
        let mut rpg = Rpg {
            file: home.to_owned(),
            gear: vec![Default::default(); manifest.items.len()],
            ..Rpg::default()
        };
        // With no title of its own, the attack goes by the engine's word for it.
        let title = String::new();
        rpg.skills.push(Named::new("attack".to_owned(), title, party.line));
        let [members, skills, states, foes, troops, settings] = TABLES.map(|name| {
            let Some(table) = table(name) else { return Ok(Vec::new()) };
            let entries = table.table()?;
            RPG_ENTRIES
                .check(&format_args!("[{name}]"), entries.len())
                .map_err(|error| table.place(error))?;
            Ok::<_, Error>(entries)
        });
        let [members, skills, states, foes, troops, settings] =
            [members?, skills?, states?, foes?, troops?, settings?];
        self.each(&members, |_, entry| declare(&mut rpg.members, entry));
        self.each(&skills, |_, entry| declare(&mut rpg.skills, entry));
        self.each(&states, |_, entry| declare(&mut rpg.states, entry));
        self.each(&foes, |_, entry| declare(&mut rpg.foes, entry));
        self.each(&troops, |_, entry| declare(&mut rpg.troops, entry));
        if rpg.members.is_empty() {
            return Err(party.place(Error::new("the party has no members").help("add one, as [party.wren]")));
        }
        let mut own = RpgReader { reader: self, manifest, home, rpg };
        own.set_defaults(party.line)?;
        own.settings(&settings)?;
        own.read(
            &items,
            |own, name| own.manifest.items.iter().position(|item| item.name == name),
            RpgReader::item_key,
        );
        own.read(&members, |own, name| find(&own.rpg.members, "", name).ok(), RpgReader::member_key);
        own.read(&skills, |own, name| find(&own.rpg.skills, "", name).ok(), RpgReader::skill_key);
        own.read(&states, |own, name| find(&own.rpg.states, "", name).ok(), RpgReader::state_key);
        own.read(&foes, |own, name| find(&own.rpg.foes, "", name).ok(), RpgReader::foe_key);
        own.read(&troops, |own, name| find(&own.rpg.troops, "", name).ok(), RpgReader::troop_key);
        own.translate_titles(&members, |rpg, name| {
            Some(&mut rpg.members.iter_mut().find(|own| own.id == name)?.title)
        });
        own.translate_titles(&skills, |rpg, name| {
            Some(&mut rpg.skills[1..].iter_mut().find(|own| own.id == name)?.title)
        });
        own.translate_titles(&states, |rpg, name| {
            Some(&mut rpg.states.iter_mut().find(|own| own.id == name)?.title)
        });
        own.translate_titles(&foes, |rpg, name| {
            Some(&mut rpg.foes.iter_mut().find(|own| own.id == name)?.title)
        });
        own.finish(&skills);
        Ok(())
    }
}

impl<'a, 'b, 'c> RpgReader<'a, 'b, 'c> {
    fn set_defaults(&mut self, line: usize) -> Result<()> {
        let attack = formula(&super::toml_file::parse(USUAL_ATTACK, self.home)?[0], &mut self.rpg)?;
        let rpg = &mut self.rpg;
        rpg.skills[ATTACK].own.damage = Some(rpg::Formula { line, ..attack });
        rpg.settings = rpg::Settings { variance: 10, critical: 4, miss: 3, ..Default::default() };
        rpg.members[0].own.joined = true;
        for member in &mut rpg.members {
            member.own.level = 1;
        }
        for skill in &mut rpg.skills {
            skill.own.hits = 1;
        }
        for foe in &mut rpg.foes {
            foe.own.level = 1;
        }
        for troop in &mut rpg.troops {
            troop.own.can_flee = true;
        }
        Ok(())
    }

    fn read(
        &mut self,
        entries: &[TomlEntry],
        index_of: fn(&Self, &str) -> Option<usize>,
        read_key: ReadKey<'a, 'b, 'c>,
    ) {
        for entry in entries {
            let Some(index) = index_of(self, &entry.key()) else { continue };
            for own in &self.reader.problems.ok_or_report(values::table(entry)).unwrap_or_default() {
                let result = read_key(self, index, own).map_err(|error| own.place(error));
                self.reader.problems.ok_or_report(result);
            }
        }
    }

    /// An entry with no `name` is shown by its key, which then needs translating too.
    fn translate_titles(
        &mut self,
        entries: &[TomlEntry],
        title_of: for<'r> fn(&'r mut Rpg, &str) -> Option<&'r mut String>,
    ) {
        let has_no_name =
            |entry: &&TomlEntry| entry.table().is_ok_and(|keys| keys.iter().all(|own| own.key() != "name"));
        for entry in entries.iter().filter(has_no_name) {
            if let Some(title) = title_of(&mut self.rpg, &entry.key()) {
                *title = self.reader.translator.setting(
                    std::mem::take(title),
                    entry,
                    "A name in battles",
                    Room::Name,
                );
            }
        }
    }

    fn item(&self, name: &str) -> Result<usize> {
        let items = &self.manifest.items;
        let found = items.iter().position(|item| item.name == key(name));
        found.ok_or_else(|| Error::unknown("item", name, items.iter().map(|item| &item.variable)))
    }

    fn sheet(&mut self, entry: &TomlEntry) -> Result<Option<String>> {
        let Some(written) = name(entry)? else { return Ok(None) };
        self.reader.declare_sheet_file(&written, self.home, self.manifest)?;
        Ok(Some(key(&written)))
    }

    fn shown(&mut self, entry: &TomlEntry, about: &str, room: Room) -> Result<String> {
        let text = self.reader.shown_text(entry, about, room)?;
        self.manifest.shown.push((text.clone(), entry.line));
        Ok(text)
    }

    fn rename<T>(&mut self, named: &mut Named<T>, entry: &TomlEntry, about: &str) -> Result<()> {
        named.original_title = one_line(entry)?;
        named.title = self.shown(entry, about, Room::Name)?;
        Ok(())
    }

    fn settings(&mut self, entries: &[TomlEntry]) -> Result<()> {
        let settings = &mut self.rpg.settings;
        let mut max_level = 50;
        self.reader.each(entries, |_, entry| {
            self.manifest.lines.insert(format!("battle.{}", entry.key()), entry.line);
            match entry.key().as_str() {
                "money" => settings.money = name(entry)?,
                "variance" => settings.variance = number(entry, 0, 100)?,
                "critical" => settings.critical = number(entry, 0, 100)?,
                "miss" => settings.miss = number(entry, 0, 99)?,
                "max_level" => max_level = number(entry, 1, MOST_LEVELS)?,
                "exp" => {}
                "on_defeat" => settings.on_defeat = name(entry)?,
                "backdrop" => settings.backdrop = name(entry)?.as_deref().map(key),
                "music" => settings.music = name(entry)?.as_deref().map(key),
                _ => return Err(entry.unknown(&SETTINGS)),
            }
            Ok(())
        });
        let exp = entries.iter().find(|entry| entry.key() == "exp");
        let curve = values::exp_curve(exp, max_level)
            .map_err(|error| error.at(self.home, exp.map_or(1, |own| own.line)));
        // The usual curve stands in for a faulty one, so that the rest of the party is still checked.
        settings.exp = self
            .reader
            .problems
            .ok_or_report(curve)
            .map_or_else(|| values::exp_curve(None, max_level), Ok)?;
        Ok(())
    }

    fn item_key(&mut self, index: usize, entry: &TomlEntry) -> Result<()> {
        match entry.key().as_str() {
            "slot" => {
                let written: String = entry.get()?;
                let mut named = Named::new(key(&written), values::title_from(&written), entry.line);
                named.title =
                    self.reader.translator.setting(named.title, entry, "A slot of equipment", Room::Name);
                let slots = &mut self.rpg.slots;
                let slot = slots.iter().position(|slot| slot.id == named.id).unwrap_or(slots.len());
                if slot == slots.len() {
                    RPG_ENTRIES.check("this slot", slot + 1)?;
                    slots.push(named);
                }
                self.rpg.gear[index].slot = Some(slot);
            }
            "bonus" => self.rpg.gear[index].bonus = values::bonus(entry)?,
            "for" => {
                self.rpg.gear[index].wearers = names(entry, |name| find(&self.rpg.members, "member", name))?
            }
            "skill" => {
                self.rpg.gear[index].skill = Some(find(&self.rpg.skills, "skill", &entry.get::<String>()?)?)
            }
            _ => {}
        }
        Ok(())
    }

    fn member_key(&mut self, index: usize, entry: &TomlEntry) -> Result<()> {
        let mut member = self.rpg.members[index].clone();
        let own = &mut member.own;
        match entry.key().as_str() {
            stat if let Some(stat) = Stat::named(stat) => {
                let ends = if entry.is_list() { entry.list() } else { Vec::new() };
                let [first, last] = match &ends[..] {
                    [first, last] => [first, last],
                    [] if !entry.is_list() => [entry; 2],
                    _ => {
                        return Err(Error::new("a stat is one number, or two")
                            .help("write [at level 1, at max_level]"));
                    }
                };
                own.first[stat] = number(first, 0, MOST_STAT)?;
                own.last[stat] = number(last, 0, MOST_STAT)?;
            }
            "name" => self.rename(&mut member, entry, "The name of a member of the party")?,
            "sheet" => own.sheet = self.sheet(entry)?,
            "level" => own.level = number(entry, 1, self.rpg.max_level())?,
            "skills" => {
                own.skills = numbered(
                    entry,
                    |name| find(&self.rpg.skills, "skill", name),
                    [1, 1, self.rpg.max_level()],
                )?
            }
            "joined" => own.joined = entry.get()?,
            "equipment" => own.equipment = names(entry, |name| self.item(name))?,
            "elements" => own.elements = values::elements(entry)?,
            _ => return Err(entry.unknown(&[&STATS[..], &MEMBER_KEYS].concat())),
        }
        self.rpg.members[index] = member;
        Ok(())
    }

    fn skill_key(&mut self, index: usize, entry: &TomlEntry) -> Result<()> {
        let mut skill = self.rpg.skills[index].clone();
        let own = &mut skill.own;
        match entry.key().as_str() {
            "name" => self.rename(&mut skill, entry, "The name of a skill")?,
            "text" => own.text = self.shown(entry, "What a skill does", Room::Description)?,
            "cost" => own.cost = number(entry, 0, MOST_STAT)?,
            "target" => own.scope = keyword("target", &entry.get::<String>()?, &Scope::NAMES)?,
            "damage" => own.damage = Some(formula(entry, &mut self.rpg)?),
            "heal" => own.heal = Some(formula(entry, &mut self.rpg)?),
            "restore" => own.restore = Some(formula(entry, &mut self.rpg)?),
            "element" => own.element = name(entry)?.as_deref().map(key),
            "hits" => own.hits = number(entry, 1, 16)?,
            "states" => {
                own.states = numbered(entry, |name| find(&self.rpg.states, "state", name), [0, 100, 100])?
            }
            "cures" => own.cures = names(entry, |name| find(&self.rpg.states, "state", name))?,
            "summons" => own.summons = Some(find(&self.rpg.foes, "foe", &entry.get::<String>()?)?),
            "effect" => own.effect = self.sheet(entry)?,
            "sound" => own.sound = name(entry)?.as_deref().map(key),
            _ => return Err(entry.unknown(&SKILL_KEYS)),
        }
        self.rpg.skills[index] = skill;
        Ok(())
    }

    fn state_key(&mut self, index: usize, entry: &TomlEntry) -> Result<()> {
        let mut state = self.rpg.states[index].clone();
        let own = &mut state.own;
        match entry.key().as_str() {
            "name" => self.rename(&mut state, entry, "The name of a state, such as poison")?,
            "turns" => own.turns = Some(number(entry, 1, 1000)?),
            "damage" => own.damage = Some(formula(entry, &mut self.rpg)?),
            "stats" => own.stats = numbered(entry, values::stat, [0, 100, 1000])?,
            "skips_turn" => own.skips_turn = entry.get()?,
            "lasts" => own.lasts = entry.get()?,
            _ => return Err(entry.unknown(&STATE_KEYS)),
        }
        if state.stats.iter().any(|(stat, _)| [Stat::Hp, Stat::Mp].contains(stat)) {
            return Err(
                Error::new("a state cannot change the most hp or mp").help("give it `damage` instead")
            );
        }
        self.rpg.states[index] = state;
        Ok(())
    }

    fn foe_key(&mut self, index: usize, entry: &TomlEntry) -> Result<()> {
        let mut foe = self.rpg.foes[index].clone();
        let own = &mut foe.own;
        match entry.key().as_str() {
            stat if let Some(stat) = Stat::named(stat) => own.stats[stat] = number(entry, 0, MOST_STAT)?,
            "name" => self.rename(&mut foe, entry, "The name of a foe")?,
            "sheet" => own.sheet = self.sheet(entry)?,
            "level" => own.level = number(entry, 1, MOST_LEVELS)?,
            "exp" => own.exp = number(entry, 0, MOST_EXP)?,
            "money" => own.money = number(entry, 0, MOST_EXP)?,
            "drops" => own.drops = numbered(entry, |name| self.item(name), [0, 100, 100])?,
            "elements" => own.elements = values::elements(entry)?,
            "immune" => own.immune = names(entry, |name| find(&self.rpg.states, "state", name))?,
            "actions" if entry.is_list() => {
                RPG_ENTRIES.check("`actions`", entry.list().len())?;
                own.actions = entry
                    .list()
                    .iter()
                    .map(|own| self.foe_action(own).map_err(|error| own.place(error)))
                    .collect::<Result<_>>()?;
            }
            "actions" => own.actions = vec![self.foe_action(entry)?],
            _ => return Err(entry.unknown(&[&STATS[..], &FOE_KEYS].concat())),
        }
        self.rpg.foes[index] = foe;
        Ok(())
    }

    /// Reads a table with a `skill`, or the name of a skill alone.
    fn foe_action(&mut self, entry: &TomlEntry) -> Result<FoeAction> {
        let mut skill = if entry.is_table() { None } else { Some(entry.get::<String>()?) };
        let mut action = FoeAction { skill: ATTACK, weight: 1, condition: None };
        for own in if entry.is_table() { values::table(entry)? } else { Vec::new() } {
            match own.key().as_str() {
                "skill" => skill = Some(own.get()?),
                "weight" => action.weight = number(&own, 0, 10_000)?,
                "if" => action.condition = Some(formula(&own, &mut self.rpg)?),
                _ => return Err(own.unknown(&["skill", "weight", "if"])),
            }
        }
        let skill = skill
            .ok_or_else(|| Error::new("an action has no `skill`").help("write { skill = \"attack\" }"))?;
        Ok(FoeAction { skill: find(&self.rpg.skills, "skill", &skill)?, ..action })
    }

    fn troop_key(&mut self, index: usize, entry: &TomlEntry) -> Result<()> {
        let Rpg { troops, foes, .. } = &mut self.rpg;
        let own = &mut troops[index].own;
        match entry.key().as_str() {
            "foes" => own.foes = names(entry, |name| find(foes, "foe", name))?,
            "backdrop" => own.backdrop = name(entry)?.as_deref().map(key),
            "music" => own.music = name(entry)?.as_deref().map(key),
            "can_flee" => own.can_flee = entry.get()?,
            "can_lose" => own.can_lose = entry.get()?,
            "on_start" => own.on_start = name(entry)?,
            "on_turn" => own.on_turn = name(entry)?,
            "on_end" => own.on_end = name(entry)?,
            _ => return Err(entry.unknown(&TROOP_KEYS)),
        }
        Ok(())
    }

    /// Fills in what follows from the rest, and refuses what no battle could be played with.
    fn finish(mut self, skills: &[TomlEntry]) {
        for entry in skills {
            let has_target = entry.table().is_ok_and(|keys| keys.iter().any(|own| own.key() == "target"));
            let Ok(index) = find(&self.rpg.skills, "", &entry.name) else { continue };
            let skill = &mut self.rpg.skills[index].own;
            let helps = skill.heal.is_some() || skill.restore.is_some() || !skill.cures.is_empty();
            if !has_target && skill.damage.is_none() && (helps || skill.summons.is_some()) {
                skill.scope = if helps { Scope::Ally } else { Scope::User };
            }
        }
        let rpg = &self.rpg;
        let mut faults = Vec::new();
        for member in rpg.members.iter().filter(|member| member.first[Stat::Hp] < 1) {
            faults.push((member.line, format!("the member `{}` needs `hp`", member.id)));
        }
        for foe in rpg.foes.iter().filter(|foe| foe.stats[Stat::Hp] < 1) {
            faults.push((foe.line, format!("the foe `{}` needs `hp`", foe.id)));
        }
        for troop in rpg.troops.iter().filter(|troop| !(1..=MOST_FOES).contains(&troop.foes.len())) {
            faults.push((troop.line, format!("the troop `{}` needs from 1 to {MOST_FOES} `foes`", troop.id)));
        }
        if !(1..=MOST_MEMBERS).contains(&rpg.members.iter().filter(|member| member.joined).count()) {
            faults
                .push((rpg.members[0].line, format!("from 1 to {MOST_MEMBERS} members must have `joined`")));
        }
        // After another fault, these would mostly be its echoes.
        let has_other_faults =
            self.reader.problems.iter().any(|(severity, _)| *severity == super::Severity::Fatal);
        for (line, cause) in faults.into_iter().filter(|_| !has_other_faults) {
            self.reader.problems.report(super::Severity::Fatal, Error::new(cause).at(self.home, line));
        }
        if let Some(sheet) = rpg.members[0].sheet.clone().filter(|_| self.manifest.hero.sheet.is_none()) {
            self.manifest.hero.sheet = Some(sheet);
        }
        self.manifest.rpg = Some(self.rpg.into());
    }
}
