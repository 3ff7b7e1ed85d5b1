//! The commands that a member is given in a battle: what to do, with which skill or item, and to whom.

use super::{After, ListScreen};
use crate::battle::{Ability, Command, FighterId};
use crate::content::rpg::ATTACK;
use crate::list::List;
use crate::sim::{Encounter, Input, Menu, Row, SCREEN, Screen, Sim};

#[derive(Clone)]
pub struct CommandMenu {
    pub member: FighterId,
    pub step: CommandStep,
    pub choices: Vec<CommandRow>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum CommandStep {
    Commands,
    Skills,
    Items,
    Targets,
}

#[derive(Clone, Copy, PartialEq)]
pub enum CommandRow {
    Open(CommandStep),
    Ability(Ability),
    Target(Ability, FighterId),
}

impl CommandMenu {
    pub fn open(encounter: &Encounter, member: FighterId) -> Menu {
        let rpg = &encounter.battle.rpg;
        let has_skills = encounter.battle.fighter(member).skills(rpg).next().is_some();
        let has_items = rpg.gear.iter().any(|gear| gear.skill.is_some());
        let mut choices = vec![CommandRow::Ability(Ability::Skill(ATTACK))];
        choices.extend(has_skills.then_some(CommandRow::Open(CommandStep::Skills)));
        choices.extend(has_items.then_some(CommandRow::Open(CommandStep::Items)));
        choices.extend([CommandRow::Ability(Ability::Guard), CommandRow::Ability(Ability::Flee)]);
        Menu::new(Screen::Commands(CommandMenu { member, step: CommandStep::Commands, choices }), 0)
    }

    /// The row that leads toward a command, if one on this screen does.
    pub fn row_toward(&self, command: Command) -> Option<usize> {
        self.choices.iter().position(|choice| match (*choice, command.ability) {
            (CommandRow::Open(CommandStep::Skills), Ability::Skill(skill)) => skill != ATTACK,
            (CommandRow::Open(step), ability) => {
                step == CommandStep::Items && matches!(ability, Ability::Item(_))
            }
            (CommandRow::Ability(listed), ability) => listed == ability,
            (CommandRow::Target(listed, target), ability) => {
                listed == ability && target.index == command.target
            }
        })
    }

    fn is_open(&self, encounter: &Encounter, choice: CommandRow) -> bool {
        match choice {
            CommandRow::Open(CommandStep::Items) => !encounter.battle.stock.is_empty(),
            CommandRow::Ability(ability) => encounter.allows(self.member, ability),
            CommandRow::Open(_) | CommandRow::Target(..) => true,
        }
    }
}

impl ListScreen for CommandMenu {
    fn title(&self) -> &'static str {
        match self.step {
            CommandStep::Commands => "Battle",
            CommandStep::Skills => "Skills",
            CommandStep::Items => "Item",
            CommandStep::Targets => "Target",
        }
    }

    fn count_rows(&self) -> usize {
        self.choices.len()
    }

    fn row<'a>(&'a self, sim: &'a Sim, index: usize) -> Row<'a> {
        let Some(encounter) = &sim.world.battle else { return Row::default() };
        let rpg = &encounter.battle.rpg;
        let word = |id, english| Row { id, title: sim.content.words.of(english), ..Row::default() };
        let row = match self.choices[index] {
            CommandRow::Open(CommandStep::Skills) => word("skill", "Skills"),
            CommandRow::Open(_) => word("item", "Item"),
            CommandRow::Ability(Ability::Guard) => word("guard", "Guard"),
            CommandRow::Ability(Ability::Flee) => word("flee", "Flee"),
            CommandRow::Ability(Ability::Skill(skill)) => Row::of_skill(sim, rpg, skill),
            CommandRow::Ability(Ability::Item(item)) => Row::of_held_item(sim, item),
            CommandRow::Target(_, target) => Row {
                id: encounter.battle.id_of(target),
                title: sim.name_of_fighter(&encounter.battle, target),
                ..Row::default()
            },
        };
        Row { is_disabled: !self.is_open(encounter, self.choices[index]), ..row }
    }

    fn submenu(&self, sim: &Sim, index: usize) -> Option<Screen> {
        let encounter =
            sim.world.battle.as_ref().filter(|encounter| self.is_open(encounter, self.choices[index]))?;
        let battle = &encounter.battle;
        let abilities = battle.abilities_of(self.member.index).skip(1);
        let (step, choices): (CommandStep, Vec<CommandRow>) = match self.choices[index] {
            CommandRow::Open(step) => {
                let is_listed =
                    |ability: &Ability| matches!(ability, Ability::Item(_)) == (step == CommandStep::Items);
                (step, abilities.filter(is_listed).map(CommandRow::Ability).collect())
            }
            CommandRow::Ability(ability) if !battle.scope_of(ability).is_group() => {
                // The cursor begins on the first target, and `down` takes it down the screen and round.
                let mut targets: Vec<FighterId> = battle.candidates(self.member, ability).collect();
                let first = encounter.home(*targets.first()?).y;
                targets.sort_by_key(|&id| (encounter.home(id).y - first).rem_euclid(SCREEN.y));
                (
                    CommandStep::Targets,
                    targets.into_iter().map(|id| CommandRow::Target(ability, id)).collect(),
                )
            }
            _ => return None,
        };
        // With only one target there is nothing to choose.
        (step != CommandStep::Targets || choices.len() > 1).then_some(Screen::Commands(CommandMenu {
            step,
            choices,
            ..*self
        }))
    }

    fn choose(&mut self, sim: &mut Sim, index: usize) -> After {
        let Some(encounter) =
            sim.world.battle.as_mut().filter(|encounter| self.is_open(encounter, self.choices[index]))
        else {
            sim.play_sound("refuse");
            return After::Stay;
        };
        encounter.commands.push(match self.choices[index] {
            CommandRow::Target(ability, target) => Command { ability, target: target.index },
            CommandRow::Ability(ability) => Command {
                ability,
                target: encounter.battle.candidates(self.member, ability).next().map_or(0, |id| id.index),
            },
            CommandRow::Open(_) => return After::Stay,
        });
        After::Close
    }

    /// From a member's first list, `fire` goes back to the member before.
    fn stays_on(&mut self, sim: &mut Sim, pressed: Input, _: &mut usize) -> bool {
        !pressed.contains(Input::FIRE)
            || (self.step == CommandStep::Commands
                && !sim.world.battle.as_mut().is_some_and(|encounter| encounter.take_back()))
    }

    fn moved(&self, cursor: usize, pressed: Input) -> usize {
        let across = if self.step == CommandStep::Targets { pressed.columns_right() } else { 0 };
        let mut list = List::new(self.choices.len(), cursor);
        list.step(pressed.rows_down() + across);
        list.cursor
    }
}
