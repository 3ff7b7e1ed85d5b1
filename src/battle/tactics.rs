//! How a careful player fights. The goal `win`, the explorer and `balance` all use it, and no rule of play does.
//!
//! Every ability is valued in the hp that it is likely to save. The sums use floats, but only the four operations that give
//! the same result on every machine.

use super::{Ability, Action, Battle, Command, Fighter, FighterId, Side};
use crate::content::rpg::{ATTACK, Scope, Skill, Stat};
use crate::error::Result;

/// What a point of mp is worth in hp. It is little, so that mp is spent wherever it saves hp, and not where it does not.
const MP_PRICE: f32 = 0.05;
/// A state is not counted on for more turns than this.
const HORIZON: f32 = 5.0;

/// The battle as it is likely to stand once the commands that have been chosen so far are done.
struct Forecast {
    battle: Battle,
    /// The damage that each foe does in a turn, and the worst single blow that the foes have between them.
    threats: Vec<f32>,
    worst_blow: f32,
    /// The damage that each member is sure to take from blows which the foes save for such a moment as this.
    announced: Vec<i32>,
    /// The damage that the party's attacks do in a turn.
    pace: f32,
}

/// A command for each member.
pub fn careful(battle: &Battle) -> Result<Vec<Command>> {
    let mut forecast = Forecast::of(battle.clone())?;
    let mut commands = vec![Command::ATTACK; battle.party.len()];
    for actor in battle.by_speed() {
        if actor.side == Side::Party && battle.fighter(actor).can_act(&battle.rpg) {
            commands[actor.index] = forecast.best(battle, actor)?;
        }
    }
    Ok(commands)
}

/// Everyone attacks the first foe, as a player does who only presses `action`.
pub fn mashing(battle: &Battle) -> Vec<Command> {
    vec![Command::ATTACK; battle.party.len()]
}

fn standing(battle: &Battle, side: Side) -> impl Iterator<Item = FighterId> + '_ {
    battle.everyone().filter(move |id| id.side == side && battle.fighter(*id).is_standing())
}

/// The mean damage of a skill to one of its targets, and to all of them together.
fn mean_damage(battle: &Battle, user: FighterId, skill: usize) -> Result<[f32; 2]> {
    let own = &battle.rpg.skills[skill];
    let mut sum = 0.0;
    let mut count = 0.0f32;
    for target in battle.candidates(user, Ability::Skill(skill)).filter(|_| own.scope.is_hostile()) {
        sum += (battle.damage(own, user, target, None)? * own.hits).max(0) as f32;
        count += 1.0;
    }
    let each = sum / count.max(1.0);
    Ok([each, if own.scope.is_group() { sum } else { each }])
}

/// Whether a foe uses a skill only on some condition, and it then strikes everyone who is standing.
fn is_special(battle: &Battle, foe: FighterId, skill: usize) -> bool {
    let scope = battle.rpg.skills[skill].scope;
    let skills = &battle.rpg.foes[battle.fighter(foe).definition].actions;
    let is_for_all =
        scope == Scope::Foes || (scope == Scope::Foe && standing(battle, Side::Party).count() == 1);
    is_for_all && skills.iter().any(|action| action.skill == skill && action.condition.is_some())
}

impl Forecast {
    fn of(battle: Battle) -> Result<Forecast> {
        let threats = vec![0.0; battle.foes.len()];
        let announced = vec![0; battle.party.len()];
        let mut forecast = Forecast { threats, worst_blow: 0.0, announced, pace: 0.0, battle };
        let battle = &forecast.battle;
        for foe in standing(battle, Side::Foes).filter(|&id| battle.fighter(id).can_act(&battle.rpg)) {
            let skills = battle.usable_skills(foe, None)?;
            let weights = skills.iter().map(|(_, weight)| *weight).sum::<i32>() as f32;
            if let [(skill, _)] = skills[..]
                && is_special(battle, foe, skill)
            {
                let own = &battle.rpg.skills[skill];
                for member in standing(battle, Side::Party) {
                    let damage = battle.damage(own, foe, member, None)? * own.hits;
                    forecast.announced[member.index] += damage.max(0);
                }
            }
            for (skill, weight) in skills {
                let [each, all] = mean_damage(battle, foe, skill)?;
                let own = &battle.rpg.skills[skill];
                // A foe that heals, calls help or afflicts is worth felling early, though it may do no damage.
                let is_nuisance = own.heal.is_some() || own.summons.is_some() || !own.states.is_empty();
                let nuisance = if is_nuisance { battle.party[0].stats[Stat::Hp] as f32 / 10.0 } else { 0.0 };
                forecast.threats[foe.index] += (all + nuisance) * weight as f32 / weights;
                forecast.worst_blow = forecast.worst_blow.max(each);
            }
        }
        for member in standing(battle, Side::Party).filter(|&id| battle.fighter(id).can_act(&battle.rpg)) {
            forecast.pace += mean_damage(battle, member, ATTACK)?[1];
        }
        Ok(forecast)
    }

    fn threat(&self) -> f32 {
        standing(&self.battle, Side::Foes).map(|foe| self.threats[foe.index]).sum()
    }

    /// The turns that attacks alone would still take.
    fn turns(&self) -> f32 {
        let hp: i32 = self.battle.foes.iter().map(|foe| foe.hp).sum();
        (hp as f32 / self.pace.max(1.0)).min(4.0 * HORIZON)
    }

    /// Chooses a member's command, and takes its likely result into the forecast. `now` is the battle as it truly stands.
    fn best(&mut self, now: &Battle, actor: FighterId) -> Result<Command> {
        let idle = Command { ability: Ability::Guard, target: actor.index };
        // If the others are likely to finish the battle, an attack makes sure of it.
        if self.battle.outcome().is_some() {
            return Ok(now.aimed(actor, Command::ATTACK).unwrap_or(idle));
        }
        let mut best = (0.0, now.aimed(actor, Command::ATTACK).unwrap_or(idle));
        let guarding = self.value_of_guard(actor);
        if guarding > 0.0 {
            best = (guarding, idle);
        }
        for ability in now
            .abilities_of(actor.index)
            .filter(|&ability| self.battle.can_do(actor, ability) && now.can_do(actor, ability))
        {
            let choices = if self.battle.scope_of(ability).is_group() { 1 } else { usize::MAX };
            let is_real = |target: &FighterId| now.candidates(actor, ability).any(|own| own == *target);
            for target in self.battle.candidates(actor, ability).filter(is_real).take(choices) {
                let command = Command { ability, target: target.index };
                let value = self.value(Action { actor, command })?;
                if value > best.0 {
                    best = (value, command);
                }
            }
        }
        self.expect(Action { actor, command: best.1 })?;
        Ok(best.1)
    }

    /// A guard is worth a turn only against an announced blow that it lets a member live through.
    fn value_of_guard(&self, actor: FighterId) -> f32 {
        let member = self.battle.fighter(actor);
        let blow = self.announced[actor.index];
        let at_worst = blow as f32 * (100 + self.battle.rpg.settings.variance) as f32 / 100.0;
        let saves_a_life = member.hp as f32 <= at_worst && member.hp > (blow + 1) / 2;
        if saves_a_life && self.turns_to_bear() > 0.0 { 3.0 * member.stats[Stat::Hp] as f32 } else { 0.0 }
    }

    fn value(&self, action: Action) -> Result<f32> {
        let battle = &self.battle;
        let Some(skill) = battle.skill_of(action.command.ability).map(|skill| &battle.rpg.skills[skill])
        else {
            return Ok(0.0);
        };
        let mut value = 0.0;
        for target in battle.targets(action) {
            value += if target.side == Side::Foes {
                self.harm(skill, action.actor, target)?
            } else {
                self.help(skill, action.actor, target)?
            };
            value += self.value_of_states(skill, target)?;
        }
        let party_hp = battle.party.iter().map(|own| own.hp).sum::<i32>() as f32;
        let is_dangerous = self.threat() * self.turns() > party_hp;
        Ok(match action.command.ability {
            // Items are kept for a battle that could be lost, or a member who is about to be.
            Ability::Item(_) if is_dangerous || !skill.scope.is_hostile() => value * 0.8,
            Ability::Item(_) => value * 0.01,
            _ if is_dangerous && self.leaves_no_mp_to_heal(skill, action.actor) => value * 0.2,
            _ => value - MP_PRICE * skill.cost as f32,
        })
    }

    fn leaves_no_mp_to_heal(&self, skill: &Skill, actor: FighterId) -> bool {
        let rpg = &self.battle.rpg;
        let member = self.battle.fighter(actor);
        let cures = member.skills(rpg).map(|own| &rpg.skills[own]).filter(|own| own.heal.is_some());
        let cheapest = cures.map(|own| own.cost).min();
        skill.cost > 0
            && skill.heal.is_none()
            && cheapest.is_some_and(|cost| member.mp - skill.cost < 2 * cost)
    }

    /// A foe is worth all that it would still do, and a blow the share of that which it takes away.
    fn harm(&self, skill: &Skill, user: FighterId, foe: FighterId) -> Result<f32> {
        let hp = self.battle.fighter(foe).hp;
        let damage = (self.battle.damage(skill, user, foe, None)? * skill.hits).min(hp);
        let threat = self.threats[foe.index] + 1.0;
        let felling = if damage == hp { threat } else { 0.0 };
        Ok(threat * self.turns().max(1.0) * damage as f32 / hp as f32 + felling)
    }

    fn is_in_danger(&self, member: &Fighter) -> bool {
        let count = standing(&self.battle, Side::Party).count() as f32;
        let next_turn = self.threat().min(2.0 * self.threat() / count).max(self.worst_blow);
        member.hp as f32 <= self.turns_to_bear() * next_turn && member.hp < member.stats[Stat::Hp]
    }

    /// How many of the foes' turns a member must be able to take. A slower healer may have to sit through two, but nobody
    /// need heal for blows that come after the win.
    fn turns_to_bear(&self) -> f32 {
        let battle = &self.battle;
        let speeds =
            |side| standing(battle, side).map(|id| battle.fighter(id).stat(&battle.rpg, Stat::Speed));
        let strikes_first = speeds(Side::Party).min() >= speeds(Side::Foes).max();
        let settings = &battle.rpg.settings;
        let has_luck = settings.miss > 0 || settings.variance > 0;
        // Attacks fell at most one foe each, however much damage is left over.
        let attackers = standing(battle, Side::Party).count().max(1);
        let at_least = standing(battle, Side::Foes).count().div_ceil(attackers) as f32;
        (self.turns().ceil().max(at_least) - f32::from(strikes_first) + f32::from(has_luck)).min(2.0)
    }

    fn help(&self, skill: &Skill, user: FighterId, ally: FighterId) -> Result<f32> {
        let battle = &self.battle;
        let member = battle.fighter(ally);
        let mut value = -(battle.damage(skill, user, ally, None)? as f32);
        if let Some(formula) = &skill.heal {
            let gain = battle
                .evaluate(formula, user, ally, None)?
                .clamp(0, member.stats[Stat::Hp] - member.hp) as f32;
            let count = battle.party.len() as f32;
            value += match (skill.scope, self.is_in_danger(member)) {
                (Scope::Fallen, _) => gain + self.threat() * self.turns().min(HORIZON) / count,
                // Healing that the next turn undoes only puts off the end.
                (_, true) if gain * count >= self.threat() || member.hp as f32 <= self.worst_blow => {
                    3.0 * gain
                }
                (_, true) => gain,
                (_, false) => 0.0,
            };
        }
        if let Some(formula) = &skill.restore {
            let dearest =
                member.skills(&battle.rpg).map(|own| battle.rpg.skills[own].cost).max().unwrap_or(0);
            let gain =
                battle.evaluate(formula, user, ally, None)?.clamp(0, member.stats[Stat::Mp] - member.mp);
            if member.mp < dearest && gain > 0 && self.turns() > HORIZON {
                value += self.threat();
            }
        }
        Ok(value)
    }

    /// What it saves to give and cure a skill's states, by how the threat and the party's pace would then stand.
    fn value_of_states(&self, skill: &Skill, target: FighterId) -> Result<f32> {
        let rpg = &self.battle.rpg;
        let bearer = self.battle.fighter(target);
        let given = skill
            .states
            .iter()
            .filter(|(state, _)| !bearer.has_state(*state) && !self.battle.is_immune(target, *state));
        let cured = skill.cures.iter().filter(|state| bearer.has_state(**state)).map(|&state| (state, 100));
        let hp_per_damage = (self.threat() + 1.0) / self.pace.max(1.0);
        let mut value = 0.0;
        for (state, percent) in given.copied().chain(cured) {
            let mut after = self.battle.clone();
            let is_cure = bearer.has_state(state);
            if is_cure {
                after.fighter_mut(target).cure(state);
            } else {
                after.fighter_mut(target).afflict(rpg, state, false);
            }
            let after = Forecast::of(after)?;
            let toll = match &rpg.states[state].damage {
                Some(formula) => self.battle.evaluate(formula, target, target, None)? as f32,
                None => 0.0,
            };
            let toll = if target.side == Side::Foes { toll * hp_per_damage } else { -toll };
            let each_turn = self.threat() - after.threat()
                + (after.pace - self.pace) * hp_per_damage
                + if is_cure { -toll } else { toll };
            let turns = rpg.states[state]
                .turns
                .map_or(HORIZON, |turns| turns as f32)
                .min(self.turns() - 1.0)
                .max(0.0);
            value += each_turn * turns * percent as f32 / 100.0;
        }
        Ok(value)
    }

    fn expect(&mut self, action: Action) -> Result<()> {
        let rpg = self.battle.rpg.clone();
        let Some(skill) = self.battle.skill_of(action.command.ability).map(|skill| &rpg.skills[skill]) else {
            return Ok(());
        };
        for target in self.battle.targets(action).collect::<Vec<_>>() {
            let heal =
                skill.heal.as_ref().map(|formula| self.battle.evaluate(formula, action.actor, target, None));
            let change = heal.transpose()?.unwrap_or(0)
                - self.battle.damage(skill, action.actor, target, None)? * skill.hits;
            let fighter = self.battle.fighter_mut(target);
            fighter.states.retain(|own| !skill.cures.contains(&own.state));
            for (state, _) in skill.states.iter().filter(|(_, percent)| *percent >= 50) {
                fighter.afflict(&rpg, *state, false);
            }
            fighter.set_hp(fighter.hp + change);
        }
        if let Ability::Item(item) = action.command.ability {
            self.battle.spend_item(item);
        }
        Ok(())
    }
}

/// Whether a skill would do a member any good outside a battle.
pub fn would_help(battle: &Battle, skill: &Skill, member: &Fighter) -> bool {
    let is_lasting = |(state, _): &(usize, i32)| battle.rpg.states[*state].lasts && !member.has_state(*state);
    (skill.heal.is_some() && member.hp < member.stats[Stat::Hp])
        || (skill.restore.is_some() && member.mp < member.stats[Stat::Mp])
        || skill.cures.iter().any(|&state| member.has_state(state))
        || skill.states.iter().any(is_lasting)
}

/// What a careful player would do before walking on: raise the fallen, cure, and heal whoever is below `percent` of their hp.
/// Skills come before items, which are spent only below two thirds of that.
pub fn first_aid(party: &Battle, percent: i32) -> Option<Action> {
    let mut best: Option<((bool, i32, i32), Action)> = None;
    for actor in standing(party, Side::Party) {
        for ability in party.abilities_of(actor.index).filter(|&ability| party.can_do(actor, ability)) {
            let skill = &party.rpg.skills[party.skill_of(ability)?];
            let is_item = matches!(ability, Ability::Item(_));
            let threshold = if is_item { percent * 2 / 3 } else { percent };
            for target in party.candidates(actor, ability).filter(|_| !skill.scope.is_hostile()) {
                let member = party.fighter(target);
                let share = member.hp * 100 / member.stats[Stat::Hp];
                let heals = skill
                    .heal
                    .as_ref()
                    .is_some_and(|own| party.evaluate(own, actor, target, None).is_ok_and(|gain| gain > 0));
                let is_needed =
                    (heals && share < threshold) || skill.cures.iter().any(|&state| member.has_state(state));
                let rank = (is_item, share, skill.cost);
                if is_needed && skill.damage.is_none() && best.is_none_or(|(own, _)| rank < own) {
                    best = Some((rank, Action { actor, command: Command { ability, target: target.index } }));
                }
            }
        }
    }
    best.map(|(_, action)| action)
}
