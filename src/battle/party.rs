//! The party between battles: who has joined, their levels, and what they wear.

use super::Fighter;
use crate::content::rpg::{MOST_EXP, MOST_STAT, Rpg, Stat, Stats};

/// One of the game's members, whether they have joined or not.
#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub joined: bool,
    pub exp: i32,
    /// What the story has added to each stat.
    pub extra: Stats,
    /// The item in each slot.
    pub equipment: Vec<Option<usize>>,
    /// Its `stats` follow from the rest, by [`Member::refresh`].
    pub fighter: Fighter,
}

impl Member {
    /// A member as a new game has them.
    pub fn new(rpg: &Rpg, definition: usize) -> Member {
        let written = &rpg.members[definition];
        let mut equipment = vec![None; rpg.slots.len()];
        for (&item, slot) in written.equipment.iter().filter_map(|item| Some((item, rpg.gear[*item].slot?))) {
            equipment[slot] = Some(item);
        }
        let stats = Stats::default();
        let fighter =
            Fighter { definition, level: 1, stats, hp: 1, mp: 0, states: Vec::new(), is_guarding: false };
        let mut member =
            Member { joined: written.joined, exp: 0, extra: Stats::default(), equipment, fighter };
        member.set_level(rpg, written.level);
        member.rest();
        member
    }

    /// The stats that the member would have with another item, or none, in a slot.
    pub fn stats_with(&self, rpg: &Rpg, change: Option<(usize, Option<usize>)>) -> Stats {
        let written = &rpg.members[self.fighter.definition];
        let worn = |(slot, item): (usize, &Option<usize>)| {
            change.filter(|&(changed, _)| changed == slot).map_or(*item, |(_, item)| item)
        };
        Stats(Stat::ALL.map(|stat| {
            let grown = (written.last[stat] - written.first[stat]) * (self.fighter.level - 1)
                / (rpg.max_level() - 1).max(1);
            let items = self.equipment.iter().enumerate().filter_map(worn);
            let bonus: i32 = items.map(|item| rpg.gear[item].bonus[stat]).sum();
            (written.first[stat] + grown + self.extra[stat] + bonus)
                .clamp((stat == Stat::Hp).into(), MOST_STAT)
        }))
    }

    /// Works the stats out again, and keeps hp and mp within them.
    pub fn refresh(&mut self, rpg: &Rpg) {
        self.fighter.stats = self.stats_with(rpg, None);
        self.fighter.set_hp(self.fighter.hp);
        self.fighter.set_mp(self.fighter.mp);
    }

    /// A rise also gives the hp and mp that the level adds.
    pub fn set_level(&mut self, rpg: &Rpg, level: i32) {
        let before = self.fighter.stats;
        self.fighter.level = level.clamp(1, rpg.max_level());
        let level = self.fighter.level;
        if self.exp < rpg.exp_for(level) || (level < rpg.max_level() && self.exp >= rpg.exp_for(level + 1)) {
            self.exp = rpg.exp_for(level);
        }
        self.refresh(rpg);
        let fighter = &mut self.fighter;
        if fighter.is_standing() {
            fighter.set_hp(fighter.hp + (fighter.stats[Stat::Hp] - before[Stat::Hp]).max(0));
        }
        fighter.set_mp(fighter.mp + (fighter.stats[Stat::Mp] - before[Stat::Mp]).max(0));
    }

    pub fn set_exp(&mut self, rpg: &Rpg, exp: i32) {
        self.exp = exp.clamp(0, MOST_EXP);
        self.set_level(rpg, rpg.settings.exp.partition_point(|&needed| needed <= self.exp) as i32);
    }

    pub fn rest(&mut self) {
        let fighter = &mut self.fighter;
        fighter.hp = fighter.stats[Stat::Hp];
        fighter.mp = fighter.stats[Stat::Mp];
        fighter.states.clear();
    }

    /// Puts an item, or none, in a slot, and gives the item that was there.
    pub fn wear(&mut self, rpg: &Rpg, slot: usize, item: Option<usize>) -> Option<usize> {
        let before = std::mem::replace(&mut self.equipment[slot], item);
        self.refresh(rpg);
        before
    }
}

impl Fighter {
    /// The skills that a member of the party has learnt, other than the attack.
    pub fn skills<'a>(&self, rpg: &'a Rpg) -> impl Iterator<Item = usize> + use<'a> {
        let level = self.level;
        let known = rpg.members[self.definition].skills.iter().filter(move |(_, learnt)| *learnt <= level);
        known.map(|(skill, _)| *skill).filter(|&skill| skill != crate::content::rpg::ATTACK)
    }
}
