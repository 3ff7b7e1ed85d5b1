//! The party in a world: its members, and what passes between them and the story's variables.

pub mod orders;
mod trail;

pub use trail::Trail;

use crate::battle::{Action, Battle, FighterId, Member, Outcome, Side};
use crate::content::Content;
use crate::content::map::Class;
use crate::content::rpg::Rpg;
use crate::error::Result;
use crate::ink::Value;
use crate::math::TileRect;
use crate::sim::Sim;
use std::sync::Arc;

/// In a game with no `[party]`, it has no members and stays as it is.
#[derive(Clone, Default)]
pub struct Party {
    /// One for each of the game's members.
    pub members: Vec<Member>,
    /// Steps on ground that has encounters, since the last battle.
    pub steps: u32,
    /// Ticks for which no touch starts a battle.
    pub touch_cooldown: u16,
    pub last_outcome: Option<Outcome>,
    pub trail: Trail,
}

impl Party {
    pub fn new(content: &Content) -> Party {
        let members =
            content.rpg.iter().flat_map(|rpg| (0..rpg.members.len()).map(|index| Member::new(rpg, index)));
        Party { members: members.collect(), ..Party::default() }
    }

    pub fn joined(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.joined)
    }

    /// Outside a battle someone must be on their feet, or the next one would be lost before it began.
    pub fn keep_one_standing(&mut self) {
        if !self.joined().any(|member| member.fighter.is_standing())
            && let Some(first) = self.members.iter_mut().find(|member| member.joined)
        {
            first.fighter.hp = 1;
        }
    }
}

impl Sim {
    /// The party as a battle with no foes yet.
    pub fn party_alone(&self, rpg: &Arc<Rpg>) -> Battle {
        let mut battle = Battle::without_foes(rpg.clone(), Vec::new());
        self.copy_party_to(&mut battle);
        battle
    }

    /// Gives each companion a place behind the hero, so that they are seen before the hero has taken a step.
    pub(super) fn line_up_companions(&mut self) {
        let companions = self.world.party.joined().count().saturating_sub(1);
        if companions == 0 {
            return;
        }
        let mut trail = std::mem::take(&mut self.world.party.trail);
        trail.lengthen(self.hero(), companions, |from, dir| {
            let to = from.next(dir);
            self.terrain().may_step(from, dir)
                && self.characters_in(TileRect::around(to, 0)).all(|id| self.body(id).tile != to)
                && self.zones_here(to, Class::Door).next().is_none()
        });
        self.world.party.trail = trail;
    }

    /// What a member is called, which the player may have chosen.
    pub fn name_of_member<'a>(&'a self, rpg: &'a Rpg, member: usize) -> &'a str {
        let language = &self.content.language;
        let is_typed =
            |value| language.story.as_ref().is_some_and(|own| own.is_typed(value, &self.world.memory));
        match rpg.name_variable(member).and_then(|name| self.value_of(name)) {
            Some(value @ Value::Text(name)) if is_typed(value) => name,
            Some(Value::Text(name)) => language.phrases.translate_whole(name),
            _ => &rpg.members[member].title,
        }
    }

    pub fn name_of_fighter<'a>(&'a self, battle: &'a Battle, id: FighterId) -> &'a str {
        match id.side {
            Side::Party => self.name_of_member(&battle.rpg, battle.fighter(id).definition),
            Side::Foes => battle.title_of(id),
        }
    }

    /// Gives a battle the party, its items and the story's variables as they are now.
    pub(super) fn copy_party_to(&self, battle: &mut Battle) {
        let rpg = &battle.rpg;
        battle.party = self.world.party.joined().map(|member| member.fighter.clone()).collect();
        let usable = (0..rpg.gear.len()).filter(|&item| rpg.gear[item].skill.is_some());
        battle.stock =
            usable.map(|item| (item, self.item_count(item))).filter(|(_, count)| *count > 0).collect();
        // A formula has only numbers, so a list counts by whether it is empty.
        let number = |value: Value| match value {
            Value::Int(_) | Value::Float(_) => value,
            other => Value::Bool(other.is_true().unwrap_or(true)),
        };
        battle.variables = rpg
            .variables
            .iter()
            .map(|(name, _)| self.value_of(name).cloned().map_or(Value::Int(0), number))
            .collect();
    }

    /// Takes back the party and its items as a battle has left them.
    pub(super) fn copy_party_from(&mut self, battle: &Battle) {
        for fighter in &battle.party {
            self.world.party.members[fighter.definition].fighter.clone_from(fighter);
        }
        for &(item, count) in &battle.stock {
            self.add_items(item, count - self.item_count(item));
        }
    }

    pub fn add_items(&mut self, item: usize, count: i32) {
        if let Some(variable) = self.item_variable(item).filter(|_| count != 0) {
            self.world.memory.set(variable, Value::Int(self.amount(variable).saturating_add(count)));
        }
    }

    /// Puts an item, or none, in a member's slot. It comes from the bag if there is one there, and what was worn goes back.
    pub fn equip(&mut self, rpg: &Rpg, member: usize, slot: usize, item: Option<usize>) {
        if let Some(before) = self.world.party.members[member].wear(rpg, slot, item) {
            self.add_items(before, 1);
        }
        if let Some(item) = item.filter(|&item| self.item_count(item) > 0) {
            self.add_items(item, -1);
        }
    }

    /// Uses a skill or an item outside a battle.
    pub(super) fn use_outside_battle(&mut self, rpg: &Arc<Rpg>, action: Action) -> Result<()> {
        let mut party = self.party_alone(rpg);
        party.resolve(action, &mut self.world.rng, &mut Vec::new())?;
        self.copy_party_from(&party);
        self.remove_battle_states(rpg);
        self.world.party.keep_one_standing();
        Ok(())
    }

    pub(super) fn remove_battle_states(&mut self, rpg: &Rpg) {
        for member in &mut self.world.party.members {
            member.fighter.is_guarding = false;
            member.fighter.states.retain_mut(|affliction| {
                affliction.is_fresh = false;
                rpg.states[affliction.state].lasts
            });
        }
    }
}
