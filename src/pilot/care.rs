//! The keys that work the party's menu: healing, equipping, and using an item on someone.

use super::scene::{press, take_row};
use crate::battle::{Ability, Member, tactics};
use crate::content::rpg::{Rpg, Stat, Stats};
use crate::sim::{Input, MainMenuRow, PartyPage, Screen, Sim};

/// Something to do in the menu. A `member` or a `user` is an index of the game's members.
#[derive(Clone, Copy, PartialEq)]
pub enum Chore {
    Use { ability: Ability, user: usize, member: usize },
    Wear { member: usize, item: usize },
}

/// The next heal or cure that a careful player would use, while anyone is below `percent` of their hp.
pub fn first_aid(sim: &Sim, percent: i32) -> Option<Chore> {
    let party = sim.party_alone(sim.content.rpg.as_ref()?);
    let action = tactics::first_aid(&party, percent)?;
    let [user, member] =
        [action.actor.index, action.command.target].map(|place| party.party[place].definition);
    Some(Chore::Use { ability: action.command.ability, user, member })
}

/// The use of an item on the member who has the least of their hp, among those it would help.
pub fn best_use(sim: &Sim, item: usize) -> Option<Chore> {
    let party = sim.party_alone(sim.content.rpg.as_ref()?);
    let skill = &party.rpg.skills[party.rpg.gear[item].skill?];
    let is_for_fallen = skill.scope == crate::content::rpg::Scope::Fallen;
    let helped = party
        .party
        .iter()
        .filter(|own| own.is_standing() != is_for_fallen && tactics::would_help(&party, skill, own));
    let member = helped
        .min_by_key(|own| own.hp * 100 / own.stats[Stat::Hp])
        .filter(|_| !skill.scope.is_hostile())?
        .definition;
    Some(Chore::Use { ability: Ability::Item(item), user: member, member })
}

/// How much better off a member would be with an item, in thousandths of their stats.
pub fn gain_from(rpg: &Rpg, member: &Member, item: usize) -> i32 {
    let Some(slot) = rpg.gear[item].slot.filter(|_| rpg.can_wear(member.fighter.definition, item)) else {
        return 0;
    };
    // Each change is measured against the bare member, so that two items always compare the same way.
    let bare = Member { equipment: vec![None; rpg.slots.len()], ..member.clone() }.stats_with(rpg, None);
    let weight = |stat: Stat| 1000 / (bare[stat] + 4) + i32::from(bare[stat] > 0 || stat == Stat::Defence);
    let has_use = |stat: &Stat| {
        ![Stat::Mp, Stat::Magic].contains(stat) || !rpg.members[member.fighter.definition].skills.is_empty()
    };
    let worth = |bonus: Stats| {
        Stat::ALL.into_iter().filter(has_use).map(|stat| bonus[stat] * weight(stat)).sum::<i32>()
    };
    worth(rpg.gear[item].bonus) - member.equipment[slot].map_or(0, |worn| worth(rpg.gear[worn].bonus))
}

/// The item of the bag that someone would gain the most by wearing, among those that `is_allowed` accepts.
pub fn best_gear(sim: &Sim, is_allowed: impl Fn(usize) -> bool) -> Option<Chore> {
    let rpg = sim.content.rpg.as_ref()?;
    let held = (0..rpg.gear.len())
        .filter(|&item| rpg.gear[item].slot.is_some() && sim.item_count(item) > 0 && is_allowed(item));
    let pairs = held.flat_map(|item| {
        sim.world.party.joined().map(move |member| (gain_from(rpg, member, item), member, item))
    });
    let (_, member, item) = pairs.filter(|(gain, ..)| *gain > 0).min_by_key(|(gain, ..)| -gain)?;
    Some(Chore::Wear { member: member.fighter.definition, item })
}

/// The next key toward a chore. A screen that does not lead to it is left.
pub fn toward(sim: &Sim, chore: Chore) -> Input {
    let Some(menu) = &sim.world.menu else { return press(sim, Input::BAG) };
    let item = match chore {
        Chore::Use { ability: Ability::Item(item), .. } | Chore::Wear { item, .. } => Some(item),
        Chore::Use { .. } => None,
    };
    let row = match &menu.screen {
        Screen::Main(main) => {
            let entry =
                if item.is_some() { MainMenuRow::Bag } else { MainMenuRow::Party(PartyPage::WhoseSkills) };
            main.entries.iter().position(|own| *own == entry)
        }
        Screen::Bag(bag) => bag.items.iter().position(|&own| Some(own) == item),
        Screen::Party(screen) => {
            let wanted = match (screen.page, chore) {
                (PartyPage::Wearer { item: own }, Chore::Wear { member, item }) if own == item => {
                    Some(member)
                }
                (PartyPage::WhoseSkills, Chore::Use { ability: Ability::Skill(_), user, .. }) => Some(user),
                (PartyPage::Skills { member }, Chore::Use { ability: Ability::Skill(skill), user, .. })
                    if member == user =>
                {
                    Some(skill)
                }
                (PartyPage::Target { ability: own, user: by }, Chore::Use { ability, user, member })
                    if own == ability && by.is_none_or(|by| by == user) =>
                {
                    Some(member)
                }
                _ => None,
            };
            screen.rows.iter().position(|own| own.is_some() && *own == wanted)
        }
        _ => None,
    };
    row.map_or_else(|| press(sim, Input::FIRE), |row| take_row(sim, row))
}
