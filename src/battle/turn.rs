//! The course of a turn: who acts when, what a foe chooses, and what states do at its end.

use super::{Ability, Action, Battle, Command, Event, Events, Fighter, FighterId, Side};
use crate::content::rpg::{ATTACK, FoeAction, Stat};
use crate::error::{Error, Result};
use crate::limits;
use crate::math::Rng;
use std::cmp::Reverse;

impl Battle {
    /// Those who are standing, the faster first. At equal speeds the party goes first, in its order.
    pub fn by_speed(&self) -> Vec<FighterId> {
        let mut order: Vec<FighterId> =
            self.everyone().filter(|&id| self.fighter(id).is_standing()).collect();
        order.sort_by_key(|&id| Reverse(self.fighter(id).stat(&self.rpg, Stat::Speed)));
        order
    }

    /// Those who have still to act in this turn, in order.
    pub fn still_to_act(&self) -> impl Iterator<Item = FighterId> + '_ {
        self.waiting.iter().rev().map(|(id, _)| *id).filter(|&id| self.fighter(id).is_standing())
    }

    /// `commands` has one for each member. A guard holds from the start of the turn.
    pub fn begin_turn(&mut self, commands: &[Command]) {
        for (member, command) in self.party.iter_mut().zip(commands) {
            member.is_guarding = command.ability == Ability::Guard && member.can_act(&self.rpg);
        }
        let command = |id: FighterId| commands.get(id.index).copied().filter(|_| id.side == Side::Party);
        self.waiting = self.by_speed().into_iter().rev().map(|id| (id, command(id))).collect();
    }

    /// The next action of this turn, which [`Battle::resolve`] then carries out.
    pub fn next_action(&mut self, rng: &mut Rng) -> Result<Option<Action>> {
        while let Some((actor, command)) = self.waiting.pop().filter(|_| self.outcome().is_none()) {
            if !self.fighter(actor).can_act(&self.rpg) {
                continue;
            }
            let command = match command {
                Some(command) => self.aimed(actor, command),
                None => self.choice_of_foe(actor, rng)?,
            };
            if let Some(command) = command {
                return Ok(Some(Action { actor, command }));
            }
        }
        Ok(None)
    }

    /// The command with the first possible target, if its own is gone. One that cannot be done at all is dropped.
    pub fn aimed(&self, actor: FighterId, command: Command) -> Option<Command> {
        let candidates = || self.candidates(actor, command.ability).map(|id| id.index);
        let target = candidates().find(|&index| index == command.target).or_else(|| candidates().next())?;
        self.can_do(actor, command.ability).then_some(Command { target, ..command })
    }

    /// The skills among which a foe would choose now, each with its weight. With none of its own, it attacks.
    pub fn usable_skills(&self, foe: FighterId, mut rng: Option<&mut Rng>) -> Result<Vec<(usize, i32)>> {
        let mut skills = Vec::new();
        let target = self.candidates(foe, Ability::Skill(ATTACK)).next().unwrap_or(foe);
        for action in &self.rpg.foes[self.fighter(foe).definition].actions {
            let is_possible = action.weight > 0 && self.can_do(foe, Ability::Skill(action.skill));
            let holds = match &action.condition {
                Some(condition) if is_possible => {
                    self.evaluate(condition, foe, target, rng.as_deref_mut())? != 0
                }
                _ => is_possible,
            };
            skills.extend(holds.then_some((action.skill, action.weight)));
        }
        if skills.is_empty() && self.can_do(foe, Ability::Skill(ATTACK)) {
            skills.push((ATTACK, 1));
        }
        Ok(skills)
    }

    fn choice_of_foe(&self, foe: FighterId, rng: &mut Rng) -> Result<Option<Command>> {
        let skills = self.usable_skills(foe, Some(rng))?;
        let mut roll = rng.below(skills.iter().map(|(_, weight)| *weight as u32).sum::<u32>().max(1)) as i32;
        let is_rolled = |(_, weight): &(usize, i32)| {
            roll -= weight;
            roll < 0
        };
        let Some(skill) = skills.into_iter().find(is_rolled).map(|(skill, _)| skill) else { return Ok(None) };
        let ability = Ability::Skill(skill);
        let candidates = || self.candidates(foe, ability);
        // A foe strikes anyone, but heals whoever has lost the most.
        let target = if self.rpg.skills[skill].heal.is_some() {
            candidates().min_by_key(|&id| self.fighter(id).hp - self.fighter(id).stats[Stat::Hp])
        } else {
            candidates().nth(rng.below(candidates().count() as u32) as usize)
        };
        Ok(target.map(|target| Command { ability, target: target.index }))
    }

    /// Each state does its damage, and those whose turns are over are removed.
    pub fn end_turn(&mut self, rng: &mut Rng, events: &mut Events) -> Result<()> {
        let rpg = self.rpg.clone();
        for id in self.everyone() {
            self.fighter_mut(id).is_guarding = false;
            for index in 0..self.fighter(id).states.len() {
                // An earlier state may have felled the fighter, and so removed the rest.
                let Some(affliction) =
                    self.fighter(id).states.get(index).filter(|_| self.outcome().is_none())
                else {
                    break;
                };
                if let Some(formula) = &rpg.states[affliction.state].damage {
                    let amount = self.evaluate(formula, id, id, Some(rng))?;
                    self.change_hp(id, -amount, [false; 2], events);
                }
            }
            self.fighter_mut(id).states.retain_mut(|affliction| {
                if !std::mem::take(&mut affliction.is_fresh) {
                    affliction.turns_left = affliction.turns_left.map(|turns| turns - 1);
                }
                events.extend(
                    (affliction.turns_left == Some(0)).then_some((id, Event::Cured(affliction.state))),
                );
                affliction.turns_left != Some(0)
            });
        }
        if self.outcome().is_none() {
            self.turn += 1;
            limits::TURNS.check("this battle, which never ends,", self.turn)?;
        }
        Ok(())
    }

    /// Plays a whole turn.
    pub fn play_turn(&mut self, commands: &[Command], rng: &mut Rng, events: &mut Events) -> Result<()> {
        self.begin_turn(commands);
        while let Some(action) = self.next_action(rng)? {
            self.resolve(action, rng, events)?;
        }
        self.end_turn(rng, events)
    }

    /// Fails if nobody can hurt anybody or change anything, and the party cannot leave.
    pub fn check_can_end(&self) -> Result<()> {
        let troop = &self.rpg.troops[self.troop];
        let mut everyone = self.everyone().map(|id| self.fighter(id));
        let has_states = everyone.any(|fighter| {
            fighter.states.iter().any(|affliction| {
                affliction.turns_left.is_some() || self.rpg.states[affliction.state].damage.is_some()
            })
        });
        let can_flee = troop.can_flee && self.party.iter().any(|member| member.can_act(&self.rpg));
        if can_flee || troop.on_turn.is_some() || has_states {
            return Ok(());
        }
        for actor in self.everyone().filter(|&id| self.fighter(id).can_act(&self.rpg)) {
            let abilities: Vec<Ability> = if actor.side == Side::Party {
                self.abilities_of(actor.index).collect()
            } else {
                self.all_abilities_of_foe(actor).collect()
            };
            for ability in abilities.into_iter().filter(|&ability| self.can_do(actor, ability)) {
                if self.may_change_the_battle(actor, ability)? {
                    return Ok(());
                }
            }
        }
        let is_stopped = |member: &Fighter| !member.can_act(&self.rpg);
        let mut states = self
            .party
            .iter()
            .flat_map(|member| &member.states)
            .map(|affliction| &self.rpg.states[affliction.state]);
        let (cause, help) = match states.find(|state| state.skips_turn) {
            Some(state) if self.party.iter().all(is_stopped) => (
                format!("`{}` keeps the party from acting, and no foe can hurt it", state.id),
                "give that state a number of `turns`",
            ),
            _ => (
                "nobody can hurt anybody".to_owned(),
                "give someone a blow that does damage, or let the party flee",
            ),
        };
        let error = Error::new(format!("the battle with `{}` can never end, since {cause}", troop.id));
        Err(error.help(help).at(&self.rpg.file, troop.line))
    }

    /// All that a foe may do in this turn or a later one. It falls back on the attack unless one of its own actions is always possible.
    fn all_abilities_of_foe(&self, foe: FighterId) -> impl Iterator<Item = Ability> {
        let actions = &self.rpg.foes[self.fighter(foe).definition].actions;
        let actions = actions.iter().filter(|action| action.weight > 0);
        let is_always_possible = |action: &FoeAction| {
            action.condition.is_none()
                && self.rpg.skills[action.skill].cost == 0
                && self.can_do(foe, Ability::Skill(action.skill))
        };
        let attack = (!actions.clone().any(is_always_possible)).then_some(ATTACK);
        actions.map(|action| action.skill).chain(attack).map(Ability::Skill)
    }
}
