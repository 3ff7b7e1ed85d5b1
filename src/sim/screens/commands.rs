//! The commands that a member is given in a battle: what to do, with which skill or item, and to whom.

use super::{After, ListScreen};
use crate::battle::{Command, Deed, FighterId};
use crate::content::rpg::ATTACK;
use crate::sim::{Encounter, Input, Menu, Row, Screen, Sim};

#[derive(Clone)]
pub struct CommandMenu {
    pub member: FighterId,
    pub step: Step,
    pub choices: Vec<Choice>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    Commands,
    Skills,
    Items,
    Targets,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Open(Step),
    Deed(Deed),
    Target(Deed, FighterId),
}

impl CommandMenu {
    pub fn open(own: &Encounter, member: FighterId) -> Menu {
        let rpg = &own.battle.rpg;
        let has_skills = own.battle.fighter(member).skills(rpg).next().is_some();
        let has_items = rpg.gear.iter().any(|gear| gear.skill.is_some());
        let mut choices = vec![Choice::Deed(Deed::Skill(ATTACK))];
        choices.extend(has_skills.then_some(Choice::Open(Step::Skills)));
        choices.extend(has_items.then_some(Choice::Open(Step::Items)));
        choices.extend([Choice::Deed(Deed::Guard), Choice::Deed(Deed::Flee)]);
        Menu::new(Screen::Commands(CommandMenu { member, step: Step::Commands, choices }), 0)
    }

    /// The row that leads toward a command, if one on this screen does.
    pub fn row_toward(&self, command: Command) -> Option<usize> {
        self.choices.iter().position(|choice| match (*choice, command.deed) {
            (Choice::Open(Step::Skills), Deed::Skill(skill)) => skill != ATTACK,
            (Choice::Open(step), deed) => step == Step::Items && matches!(deed, Deed::Item(_)),
            (Choice::Deed(own), deed) => own == deed,
            (Choice::Target(own, target), deed) => own == deed && target.index == command.target,
        })
    }

    fn is_open(&self, own: &Encounter, choice: Choice) -> bool {
        match choice {
            Choice::Open(Step::Items) => !own.battle.stock.is_empty(),
            Choice::Deed(deed) => own.allows(self.member, deed),
            Choice::Open(_) | Choice::Target(..) => true,
        }
    }
}

impl ListScreen for CommandMenu {
    fn title(&self) -> &'static str {
        match self.step {
            Step::Commands => "Battle",
            Step::Skills => "Skills",
            Step::Items => "Item",
            Step::Targets => "Target",
        }
    }

    fn count_rows(&self) -> usize {
        self.choices.len()
    }

    fn row<'a>(&'a self, sim: &'a Sim, index: usize) -> Row<'a> {
        let Some(own) = &sim.world.battle else { return Row::default() };
        let rpg = &own.battle.rpg;
        let word = |id, english| Row { id, title: sim.content.words.of(english), ..Row::default() };
        let row = match self.choices[index] {
            Choice::Open(Step::Skills) => word("skill", "Skills"),
            Choice::Open(_) => word("item", "Item"),
            Choice::Deed(Deed::Guard) => word("guard", "Guard"),
            Choice::Deed(Deed::Flee) => word("flee", "Flee"),
            Choice::Deed(Deed::Skill(skill)) => Row::of_skill(sim, rpg, skill),
            Choice::Deed(Deed::Item(item)) => {
                Row { number: Some(("×", sim.item_count(item))), ..Row::of_item(sim, item) }
            }
            Choice::Target(_, target) => Row {
                id: own.battle.id_of(target),
                title: sim.name_of_fighter(&own.battle, target),
                ..Row::default()
            },
        };
        Row { is_disabled: !self.is_open(own, self.choices[index]), ..row }
    }

    fn submenu(&self, sim: &Sim, index: usize) -> Option<Screen> {
        let own = sim.world.battle.as_ref().filter(|own| self.is_open(own, self.choices[index]))?;
        let battle = &own.battle;
        let deeds = battle.deeds_of(self.member.index).skip(1);
        let (step, choices): (Step, Vec<Choice>) = match self.choices[index] {
            Choice::Open(step) => {
                let is_listed = |deed: &Deed| matches!(deed, Deed::Item(_)) == (step == Step::Items);
                (step, deeds.filter(is_listed).map(Choice::Deed).collect())
            }
            Choice::Deed(deed) if !battle.scope_of(deed).is_group() => (
                Step::Targets,
                battle.candidates(self.member, deed).map(|id| Choice::Target(deed, id)).collect(),
            ),
            _ => return None,
        };
        // With only one target there is nothing to choose.
        (step != Step::Targets || choices.len() > 1).then_some(Screen::Commands(CommandMenu {
            step,
            choices,
            ..*self
        }))
    }

    fn choose(&mut self, sim: &mut Sim, index: usize) -> After {
        let Some(own) = sim.world.battle.as_mut().filter(|own| self.is_open(own, self.choices[index])) else {
            sim.play_sound("refuse");
            return After::Stay;
        };
        own.commands.push(match self.choices[index] {
            Choice::Target(deed, target) => Command { deed, target: target.index },
            Choice::Deed(deed) => Command {
                deed,
                target: own.battle.candidates(self.member, deed).next().map_or(0, |id| id.index),
            },
            Choice::Open(_) => return After::Stay,
        });
        After::Close
    }

    /// From a member's first list, `fire` goes back to the member before.
    fn stays_on(&mut self, sim: &mut Sim, pressed: Input, _: &mut usize) -> bool {
        !pressed.contains(Input::FIRE)
            || (self.step == Step::Commands && !sim.world.battle.as_mut().is_some_and(|own| own.take_back()))
    }

    fn moved(&self, cursor: usize, pressed: Input) -> usize {
        let across = isize::from(pressed.contains(Input::RIGHT)) - isize::from(pressed.contains(Input::LEFT));
        let step = pressed.rows_down() + if self.step == Step::Targets { across } else { 0 };
        (cursor as isize + step).rem_euclid(self.choices.len() as isize) as usize
    }
}
