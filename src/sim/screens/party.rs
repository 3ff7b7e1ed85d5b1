//! The party's screens in the player's menu: status, skills, equipment, and the choice of a member for an item.

use super::{After, ListScreen};
use crate::battle::{Ability, Action, Battle, Command, FighterId, Side, tactics};
use crate::content::rpg::{Rpg, Scope};
use crate::sim::{Row, Screen, Sim};
use std::sync::Arc;

#[derive(Clone)]
pub struct PartyScreen {
    pub rpg: Arc<Rpg>,
    pub page: PartyPage,
    /// What each row stands for: the index of a member, a skill, a slot or an item. Only the row that empties a slot has none.
    pub rows: Vec<Option<usize>>,
}

/// A `member` is an index of the game's members.
#[derive(Clone, Copy, PartialEq)]
pub enum PartyPage {
    /// The rows of these five are the members who have joined.
    Status,
    WhoseSkills,
    WhoseEquipment,
    /// An item's user is whoever it is used on.
    Target {
        ability: Ability,
        user: Option<usize>,
    },
    Wearer {
        item: usize,
    },
    Skills {
        member: usize,
    },
    Slots {
        member: usize,
    },
    Gear {
        member: usize,
        slot: usize,
    },
}

impl PartyPage {
    /// The title in English.
    pub fn title(self) -> &'static str {
        match self {
            PartyPage::Status => "Status",
            PartyPage::WhoseSkills | PartyPage::Skills { .. } => "Skills",
            PartyPage::Target { .. } => "Target",
            _ => "Equipment",
        }
    }
}

impl PartyScreen {
    pub fn of(sim: &Sim, page: PartyPage) -> Option<Screen> {
        let rpg = sim.content.rpg.clone()?;
        let party = &sim.world.party;
        let rows = match page {
            PartyPage::Skills { member } => party.members[member].fighter.skills(&rpg).map(Some).collect(),
            PartyPage::Slots { .. } => (0..rpg.slots.len()).map(Some).collect(),
            PartyPage::Gear { member, slot } => {
                let fits = |&item: &usize| {
                    rpg.gear[item].slot == Some(slot)
                        && rpg.can_wear(member, item)
                        && sim.item_count(item) > 0
                };
                (0..rpg.gear.len()).filter(fits).map(Some).chain([None]).collect()
            }
            _ => party.joined().map(|member| Some(member.fighter.definition)).collect(),
        };
        Some(Screen::Party(PartyScreen { rpg, page, rows }))
    }

    /// The screen that an item of the bag leads to, if it is for the party.
    pub fn of_item(sim: &Sim, item: usize) -> Option<Screen> {
        let rpg = sim.content.rpg.as_ref()?;
        match rpg.gear[item].skill {
            Some(skill) if rpg.skills[skill].scope.is_hostile() => None,
            Some(_) => PartyScreen::of(sim, PartyPage::Target { ability: Ability::Item(item), user: None }),
            None => rpg.gear[item].slot.and_then(|_| PartyScreen::of(sim, PartyPage::Wearer { item })),
        }
    }

    /// The change of equipment that a row would make: the member, the slot, and the item.
    pub fn change(&self, row: usize) -> Option<(usize, usize, Option<usize>)> {
        match (self.page, *self.rows.get(row)?) {
            (PartyPage::Gear { member, slot }, item) => Some((member, slot, item)),
            (PartyPage::Wearer { item }, Some(member)) if self.rpg.can_wear(member, item) => {
                Some((member, self.rpg.gear[item].slot?, Some(item)))
            }
            _ => None,
        }
    }

    /// The action that uses an ability on the member at a place, if it would do anyone good.
    fn action(party: &Battle, ability: Ability, user: Option<usize>, place: usize) -> Option<Action> {
        let index = party.party.iter().position(|own| Some(own.definition) == user).unwrap_or(place);
        let action = Action {
            actor: FighterId { side: Side::Party, index },
            command: Command { ability, target: place },
        };
        let skill = &party.rpg.skills[party.skill_of(ability)?];
        let is_aimed = skill.scope != Scope::User || index == place;
        let helps =
            party.targets(action).any(|target| tactics::would_help(party, skill, party.fighter(target)));
        let can_act = user.is_none() || party.party[index].is_standing();
        (is_aimed && helps && can_act && party.can_do(action.actor, ability)).then_some(action)
    }

    fn is_open(&self, sim: &Sim, row: usize) -> bool {
        let party = || sim.party_alone(&self.rpg);
        match (self.page, self.rows[row]) {
            (PartyPage::Target { ability, user }, _) => {
                PartyScreen::action(&party(), ability, user, row).is_some()
            }
            (PartyPage::Wearer { .. }, _) => self.change(row).is_some(),
            (PartyPage::Skills { member }, Some(skill)) => {
                let party = party();
                (0..party.party.len()).any(|place| {
                    PartyScreen::action(&party, Ability::Skill(skill), Some(member), place).is_some()
                })
            }
            _ => true,
        }
    }
}

impl ListScreen for PartyScreen {
    fn title(&self) -> &'static str {
        self.page.title()
    }

    fn count_rows(&self) -> usize {
        self.rows.len()
    }

    fn row<'a>(&'a self, sim: &'a Sim, index: usize) -> Row<'a> {
        let rpg = &self.rpg;
        let nothing = || Row { id: "none", title: sim.content.words.of("Nothing"), ..Row::default() };
        let row = match (self.page, self.rows[index]) {
            (_, None) => nothing(),
            (PartyPage::Skills { .. }, Some(skill)) => Row::of_skill(sim, rpg, skill),
            (PartyPage::Gear { .. }, Some(item)) => Row::of_held_item(sim, item),
            (PartyPage::Slots { member }, Some(slot)) => {
                let empty = || Row { title: &rpg.slots[slot].title, is_disabled: true, ..Row::default() };
                let worn = sim.world.party.members[member].equipment[slot];
                return Row {
                    id: &rpg.slots[slot].id,
                    ..worn.map_or_else(empty, |item| Row::of_item(sim, item))
                };
            }
            (page, Some(member)) => {
                let hp = ("", sim.world.party.members[member].fighter.hp);
                let number = matches!(page, PartyPage::Target { .. }).then_some(hp);
                Row {
                    id: &rpg.members[member].id,
                    title: sim.name_of_member(rpg, member),
                    number,
                    ..Row::default()
                }
            }
        };
        Row { is_disabled: !self.is_open(sim, index), ..row }
    }

    fn submenu(&self, sim: &Sim, index: usize) -> Option<Screen> {
        let chosen = self.rows[index].filter(|_| self.is_open(sim, index))?;
        let page = match self.page {
            PartyPage::WhoseSkills => PartyPage::Skills { member: chosen },
            PartyPage::WhoseEquipment => PartyPage::Slots { member: chosen },
            PartyPage::Skills { member } => {
                PartyPage::Target { ability: Ability::Skill(chosen), user: Some(member) }
            }
            PartyPage::Slots { member } => PartyPage::Gear { member, slot: chosen },
            _ => return None,
        };
        PartyScreen::of(sim, page)
    }

    fn choose(&mut self, sim: &mut Sim, index: usize) -> After {
        if let Some((member, slot, item)) = self.change(index) {
            sim.equip(&self.rpg, member, slot, item);
            sim.play_sound("buy");
            return After::Back;
        }
        let action = match self.page {
            PartyPage::Status => return After::Back,
            PartyPage::Target { ability, user } => {
                PartyScreen::action(&sim.party_alone(&self.rpg), ability, user, index)
            }
            _ => None,
        };
        let Some(action) = action else {
            sim.play_sound("refuse");
            return After::Stay;
        };
        let used = sim.use_outside_battle(&self.rpg, action);
        sim.failures.extend(used.err());
        sim.play_sound("heal");
        if (0..self.rows.len()).any(|row| self.is_open(sim, row)) { After::Stay } else { After::Back }
    }
}
