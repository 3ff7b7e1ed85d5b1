//! The rules of a turn-based battle: a pure step from a state and commands to a list of events.
//!
//! The battle screen in `sim` plays one action at a time, and `balance` plays whole turns with no screen.

mod effects;
mod fighter;
mod party;
mod rewards;
pub mod tactics;
mod turn;

pub use fighter::{Affliction, Fighter, FighterId, Side};
pub use party::Member;

use crate::content::rpg::{ATTACK, Rpg, Scope};
use crate::ink::Value;
use std::sync::Arc;

#[derive(Clone)]
pub struct Battle {
    pub rpg: Arc<Rpg>,
    pub troop: usize,
    /// It counts from 1.
    pub turn: i32,
    pub party: Vec<Fighter>,
    pub foes: Vec<Fighter>,
    /// Each item that has a skill and is held, and how many of it.
    pub stock: Vec<(usize, i32)>,
    /// The value of each of [`Rpg::variables`].
    pub variables: Vec<Value>,
    /// The foes whose places have been given to others. They still count toward the rewards.
    replaced: Vec<usize>,
    /// Those who have still to act in this turn, the next one last. A foe decides only when its time comes.
    waiting: Vec<(FighterId, Option<Command>)>,
    failed_escapes: i32,
    has_fled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ability {
    Skill(usize),
    Item(usize),
    Guard,
    Flee,
}

/// What a fighter is told to do. `target` is a place on the side that the skill is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Command {
    pub ability: Ability,
    pub target: usize,
}

/// A command whose time has come, with a target that can still be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    pub actor: FighterId,
    pub command: Command,
}

/// Something that has happened to a fighter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Missed,
    Hurt { amount: i32, is_critical: bool, is_weakness: bool },
    Healed(i32),
    Restored(i32),
    Afflicted(usize),
    Cured(usize),
    Fell,
    Appeared,
    Escaped,
    FailedToEscape,
}

pub type Events = Vec<(FighterId, Event)>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
    Fled,
}

impl Outcome {
    /// Its word, for [`Words`](crate::content::words::Words).
    pub fn word(self) -> &'static str {
        ["Victory", "Defeat", "Escaped"][self as usize]
    }

    pub const ALL: [Outcome; 3] = [Outcome::Won, Outcome::Lost, Outcome::Fled];

    pub fn name(self) -> &'static str {
        ["won", "lost", "fled"][self as usize]
    }
}

impl Command {
    pub const ATTACK: Command = Command { ability: Ability::Skill(ATTACK), target: 0 };
}

impl Battle {
    /// The party alone, as when a skill is used from the menu.
    pub fn without_foes(rpg: Arc<Rpg>, party: Vec<Fighter>) -> Battle {
        let variables = vec![Value::Int(0); rpg.variables.len()];
        Battle {
            rpg,
            troop: 0,
            turn: 1,
            party,
            foes: Vec::new(),
            stock: Vec::new(),
            variables,
            replaced: Vec::new(),
            waiting: Vec::new(),
            failed_escapes: 0,
            has_fled: false,
        }
    }

    pub fn meet(&mut self, troop: usize) {
        self.troop = troop;
        self.foes = self.rpg.troops[troop].foes.iter().map(|&foe| Fighter::of_foe(&self.rpg, foe)).collect();
    }

    pub fn side(&self, side: Side) -> &[Fighter] {
        if side == Side::Party { &self.party } else { &self.foes }
    }

    pub fn fighter(&self, id: FighterId) -> &Fighter {
        &self.side(id.side)[id.index]
    }

    pub fn fighter_mut(&mut self, id: FighterId) -> &mut Fighter {
        if id.side == Side::Party { &mut self.party[id.index] } else { &mut self.foes[id.index] }
    }

    pub fn everyone(&self) -> impl Iterator<Item = FighterId> + use<> {
        let ids = |side, count| (0..count).map(move |index| FighterId { side, index });
        ids(Side::Party, self.party.len()).chain(ids(Side::Foes, self.foes.len()))
    }

    pub fn title_of(&self, id: FighterId) -> &str {
        self.titles_of(id)[0]
    }

    /// The title that players see, and the same as it is written.
    pub fn titles_of(&self, id: FighterId) -> [&str; 2] {
        let definition = self.fighter(id).definition;
        if id.side == Side::Party {
            self.rpg.members[definition].titles()
        } else {
            self.rpg.foes[definition].titles()
        }
    }

    pub fn id_of(&self, id: FighterId) -> &str {
        let definition = self.fighter(id).definition;
        if id.side == Side::Party { &self.rpg.members[definition].id } else { &self.rpg.foes[definition].id }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let is_down = |side| !self.side(side).iter().any(Fighter::is_standing);
        match (is_down(Side::Party), is_down(Side::Foes)) {
            (true, _) => Some(Outcome::Lost),
            (_, true) => Some(Outcome::Won),
            _ => self.has_fled.then_some(Outcome::Fled),
        }
    }

    pub fn skill_of(&self, ability: Ability) -> Option<usize> {
        match ability {
            Ability::Skill(skill) => Some(skill),
            Ability::Item(item) => self.rpg.gear[item].skill,
            Ability::Guard | Ability::Flee => None,
        }
    }

    pub fn scope_of(&self, ability: Ability) -> Scope {
        self.skill_of(ability).map_or(Scope::User, |skill| self.rpg.skills[skill].scope)
    }

    pub fn count_of(&self, item: usize) -> i32 {
        self.stock.iter().find(|(own, _)| *own == item).map_or(0, |(_, count)| *count)
    }

    fn spend_item(&mut self, item: usize) {
        for (_, count) in self.stock.iter_mut().filter(|(own, _)| *own == item) {
            *count -= 1;
        }
    }

    /// Those whom a fighter could choose for an ability.
    pub fn candidates(&self, actor: FighterId, ability: Ability) -> impl Iterator<Item = FighterId> + '_ {
        let scope = self.scope_of(ability);
        let side = if scope.is_hostile() { actor.side.other() } else { actor.side };
        let suits = move |id: &FighterId| match scope {
            Scope::User => *id == actor,
            Scope::Fallen => !self.fighter(*id).is_standing(),
            _ => self.fighter(*id).is_standing(),
        };
        (0..self.side(side).len()).map(move |index| FighterId { side, index }).filter(suits)
    }

    /// Those whom an action reaches.
    pub fn targets(&self, Action { actor, command }: Action) -> impl Iterator<Item = FighterId> + '_ {
        let scope = self.scope_of(command.ability);
        let is_meant =
            move |id: &FighterId| scope.is_group() || scope == Scope::User || id.index == command.target;
        self.candidates(actor, command.ability).filter(is_meant)
    }

    /// Whether a fighter has the mp or the item for an ability, and someone to use it on.
    pub fn can_do(&self, actor: FighterId, ability: Ability) -> bool {
        let has_means = match ability {
            Ability::Skill(skill) => self.fighter(actor).mp >= self.rpg.skills[skill].cost,
            Ability::Item(item) => self.count_of(item) > 0,
            Ability::Guard => true,
            Ability::Flee => self.rpg.troops[self.troop].can_flee,
        };
        has_means && self.candidates(actor, ability).next().is_some()
    }

    /// The attack, the skills and the items that a member has, whether or not they can be used now.
    pub fn abilities_of(&self, member: usize) -> impl Iterator<Item = Ability> + '_ {
        let skills = [ATTACK].into_iter().chain(self.party[member].skills(&self.rpg)).map(Ability::Skill);
        skills.chain(self.stock.iter().map(|(item, _)| Ability::Item(*item)))
    }
}
