//! What one action does.

use super::{Ability, Action, Battle, Event, Events, Fighter, FighterId, Side};
use crate::content::rpg::{Formula, MOST_FOES, Skill, Stat, Term};
use crate::error::Result;
use crate::ink::Value;
use crate::ink::formula::Inputs;
use crate::math::Rng;

const MOST_AMOUNT: i32 = 999_999;

/// What a formula sees.
struct FormulaInputs<'a> {
    battle: &'a Battle,
    user: &'a Fighter,
    target: &'a Fighter,
    randomness: Randomness<'a>,
}

enum Randomness<'a> {
    Rolled(&'a mut Rng),
    Middle,
    Highest,
}

impl Inputs<Term> for FormulaInputs<'_> {
    fn value(&self, term: &Term) -> Value {
        match *term {
            Term::User(measure) => Value::Int(self.user.measure(&self.battle.rpg, measure)),
            Term::Target(measure) => Value::Int(self.target.measure(&self.battle.rpg, measure)),
            Term::Turn => Value::Int(self.battle.turn),
            Term::Variable(index) => self.battle.variables[index].clone(),
        }
    }

    fn random(&mut self, least: i32, most: i32) -> i32 {
        match &mut self.randomness {
            Randomness::Rolled(rng) => least + rng.below((most - least) as u32 + 1) as i32,
            Randomness::Middle => least.midpoint(most),
            Randomness::Highest => most,
        }
    }
}

fn happens(percent: i32, rng: &mut Rng) -> bool {
    percent >= 100 || (percent > 0 && (rng.below(100) as i32) < percent)
}

fn percent_of(amount: i32, percent: i32) -> i32 {
    (i64::from(amount) * i64::from(percent) / 100).clamp((-MOST_AMOUNT).into(), MOST_AMOUNT.into()) as i32
}

impl Battle {
    /// With no `rng`, each `RANDOM` gives its middle.
    pub fn evaluate(
        &self,
        formula: &Formula,
        user: FighterId,
        target: FighterId,
        rng: Option<&mut Rng>,
    ) -> Result<i32> {
        self.evaluate_with(formula, user, target, rng.map_or(Randomness::Middle, Randomness::Rolled))
    }

    fn evaluate_with(
        &self,
        formula: &Formula,
        user: FighterId,
        target: FighterId,
        randomness: Randomness,
    ) -> Result<i32> {
        let mut inputs = FormulaInputs {
            battle: self,
            user: self.fighter(user),
            target: self.fighter(target),
            randomness,
        };
        let result = formula
            .code
            .whole(&mut inputs)
            .map_err(|error| error.about("a formula").at(&self.rpg.file, formula.line))?;
        Ok(result.clamp(-MOST_AMOUNT, MOST_AMOUNT))
    }

    /// How much of a skill's damage a fighter takes, in percent.
    fn weakness(&self, skill: &Skill, target: FighterId) -> i32 {
        let definition = self.fighter(target).definition;
        let elements = if target.side == Side::Party {
            &self.rpg.members[definition].elements
        } else {
            &self.rpg.foes[definition].elements
        };
        elements
            .iter()
            .find(|(own, _)| Some(own) == skill.element.as_ref())
            .map_or(100, |(_, percent)| *percent)
    }

    /// The damage of one hit before any luck or guard. It is negative if the target absorbs it.
    pub fn damage(
        &self,
        skill: &Skill,
        user: FighterId,
        target: FighterId,
        rng: Option<&mut Rng>,
    ) -> Result<i32> {
        let Some(formula) = &skill.damage else { return Ok(0) };
        Ok(percent_of(self.evaluate(formula, user, target, rng)?.max(0), self.weakness(skill, target)))
    }

    pub fn is_immune(&self, target: FighterId, state: usize) -> bool {
        target.side == Side::Foes && self.rpg.foes[self.fighter(target).definition].immune.contains(&state)
    }

    pub(super) fn may_change_the_battle(&self, actor: FighterId, ability: Ability) -> Result<bool> {
        let Some(skill) = self.skill_of(ability).map(|skill| &self.rpg.skills[skill]) else {
            return Ok(false);
        };
        for target in self.candidates(actor, ability).filter(|&target| self.weakness(skill, target) > 0) {
            if let Some(formula) = &skill.damage
                && (formula.code.reads(&Term::Turn)
                    || self.evaluate_with(formula, actor, target, Randomness::Highest)? > 0)
            {
                return Ok(true);
            }
        }
        let is_changed = |target: FighterId| {
            let fighter = self.fighter(target);
            let is_new = |state: usize| !fighter.has_state(state) && !self.is_immune(target, state);
            skill.states.iter().any(|&(state, _)| is_new(state))
                || skill.cures.iter().any(|&state| fighter.has_state(state))
        };
        Ok(self.candidates(actor, ability).any(is_changed)
            || skill.summons.is_some()
            || skill.restore.is_some())
    }

    pub fn resolve(&mut self, action: Action, rng: &mut Rng, events: &mut Events) -> Result<()> {
        let rpg = self.rpg.clone();
        let actor = action.actor;
        match action.command.ability {
            Ability::Skill(skill) => self.fighter_mut(actor).mp -= rpg.skills[skill].cost,
            Ability::Item(item) => self.spend_item(item),
            Ability::Guard => {}
            Ability::Flee => {
                self.has_fled = happens(self.chance_to_escape(), rng);
                self.failed_escapes += 1;
                events.push((actor, if self.has_fled { Event::Escaped } else { Event::FailedToEscape }));
            }
        }
        let Some(skill) = self.skill_of(action.command.ability).map(|skill| &rpg.skills[skill]) else {
            return Ok(());
        };
        for target in self.targets(action).collect::<Vec<_>>() {
            self.use_on(skill, actor, target, rng, events)?;
        }
        if let Some(place) = skill.summons.and_then(|foe| self.summon(foe)) {
            events.push((place, Event::Appeared));
        }
        Ok(())
    }

    /// In percent. It grows with the party's lead in speed, and with each try.
    fn chance_to_escape(&self) -> i32 {
        let speed = |side| {
            let standing = self.side(side).iter().filter(|own| own.is_standing());
            standing.map(|own| own.stat(&self.rpg, Stat::Speed)).max().unwrap_or(0) + 1
        };
        let [party, foes] = [Side::Party, Side::Foes].map(speed);
        (140 * party / (party + foes)).max(25) + 25 * self.failed_escapes
    }

    /// Brings a foe in, at a new place or else at that of a fallen one. With no room it does nothing.
    pub fn summon(&mut self, foe: usize) -> Option<FighterId> {
        let fighter = Fighter::of_foe(&self.rpg, foe);
        if self.foes.len() < MOST_FOES {
            self.foes.push(fighter);
            return Some(FighterId { side: Side::Foes, index: self.foes.len() - 1 });
        }
        let index = self.foes.iter().position(|own| !own.is_standing())?;
        let place = FighterId { side: Side::Foes, index };
        self.waiting.retain(|(id, _)| *id != place);
        self.replaced.push(std::mem::replace(&mut self.foes[index], fighter).definition);
        Some(place)
    }

    fn use_on(
        &mut self,
        skill: &Skill,
        user: FighterId,
        target: FighterId,
        rng: &mut Rng,
        events: &mut Events,
    ) -> Result<()> {
        let mut has_landed = skill.damage.is_none();
        for _ in (0..skill.hits).filter(|_| skill.damage.is_some()) {
            if self.fighter(target).is_standing() {
                has_landed |= self.hit(skill, user, target, rng, events)?;
            }
        }
        // Only a skill for the fallen brings anyone back.
        if let Some(formula) =
            skill.heal.as_ref().filter(|_| skill.damage.is_none() || self.fighter(target).is_standing())
        {
            let amount = self.evaluate(formula, user, target, Some(rng))?;
            let least = i32::from(!self.fighter(target).is_standing());
            self.change_hp(target, amount.max(least), [false; 2], events);
        }
        if !has_landed || !self.fighter(target).is_standing() {
            return Ok(());
        }
        if let Some(formula) = &skill.restore {
            let amount = self.evaluate(formula, user, target, Some(rng))?;
            let fighter = self.fighter_mut(target);
            fighter.set_mp(fighter.mp + amount);
            events.push((target, Event::Restored(amount)));
        }
        for &state in &skill.cures {
            events.extend(self.fighter(target).has_state(state).then_some((target, Event::Cured(state))));
            self.fighter_mut(target).cure(state);
        }
        let rpg = self.rpg.clone();
        for &(state, percent) in &skill.states {
            if !self.is_immune(target, state) && happens(percent, rng) {
                // A state that only takes hp counts this turn too, since it does so at its end.
                let has_acted = !self.waiting.iter().any(|(id, _)| *id == target);
                let is_fresh = has_acted && rpg.states[state].damage.is_none() && !self.foes.is_empty();
                self.fighter_mut(target).afflict(&rpg, state, is_fresh);
                events.push((target, Event::Afflicted(state)));
            } else if skill.damage.is_none() && skill.heal.is_none() {
                events.push((target, Event::Missed));
            }
        }
        Ok(())
    }

    /// Says whether the blow has landed.
    fn hit(
        &mut self,
        skill: &Skill,
        user: FighterId,
        target: FighterId,
        rng: &mut Rng,
        events: &mut Events,
    ) -> Result<bool> {
        let settings = &self.rpg.settings;
        if happens(settings.miss, rng) {
            events.push((target, Event::Missed));
            return Ok(false);
        }
        let mut amount = self.damage(skill, user, target, Some(rng))?;
        if settings.variance > 0 && amount > 0 {
            // This rounds to the nearest, so that the mean stays what the formula gives.
            let percent = 100 - settings.variance + rng.below(2 * settings.variance as u32 + 1) as i32;
            amount = ((amount * percent + 50) / 100).max(1);
        }
        let is_critical = amount > 0 && happens(settings.critical, rng);
        if is_critical {
            amount *= 2;
        }
        if self.fighter(target).is_guarding && amount > 0 {
            amount = (amount + 1) / 2;
        }
        let is_weakness = self.weakness(skill, target) > 100;
        self.change_hp(target, -amount.min(MOST_AMOUNT), [is_critical, is_weakness], events);
        Ok(true)
    }

    pub(super) fn change_hp(
        &mut self,
        id: FighterId,
        change: i32,
        [is_critical, is_weakness]: [bool; 2],
        events: &mut Events,
    ) {
        let fighter = self.fighter_mut(id);
        fighter.set_hp(fighter.hp + change);
        events.push((
            id,
            if change > 0 {
                Event::Healed(change)
            } else {
                Event::Hurt { amount: -change, is_critical, is_weakness }
            },
        ));
        events.extend((!fighter.is_standing()).then_some((id, Event::Fell)));
    }

    pub(super) fn roll_drops(&self, foe: usize, rng: &mut Rng) -> Vec<usize> {
        let drops = self.rpg.foes[foe].drops.iter().filter(|(_, percent)| happens(*percent, rng));
        drops.map(|(item, _)| *item).collect()
    }
}
