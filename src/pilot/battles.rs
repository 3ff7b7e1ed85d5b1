//! The keys that give commands in a battle, for the goals `win`, `flee` and `act`.

use super::items::item_named;
use super::scene::{press, take_row};
use crate::battle::{Ability, Command, FighterId, tactics};
use crate::content::key;
use crate::content::rpg::{find, numbered};
use crate::error::{Error, Result};
use crate::sim::{Encounter, Input, Screen, Sim};

/// A goal gives a battle up after so many turns.
pub const MOST_TURNS: i32 = 200;

fn chooser(sim: &Sim) -> Result<(&Encounter, FighterId)> {
    let own = sim.world.battle.as_ref().ok_or_else(|| Error::new("there is no battle"))?;
    if own.battle.turn > MOST_TURNS {
        let troop = &own.battle.rpg.troops[own.battle.troop].id;
        return Err(Error::new(format!(
            "the battle with `{troop}` never ends: nobody has won after {MOST_TURNS} turns"
        )));
    }
    Ok((own, own.chooser().ok_or_else(|| Error::new("no command is asked for"))?))
}

/// The next key toward giving a command. A list that does not lead to it is left.
fn toward(sim: &Sim, command: Command) -> Input {
    let row = match sim.world.menu.as_ref().map(|menu| &menu.screen) {
        Some(Screen::Commands(own)) => own.row_toward(command),
        _ => return Input::NONE,
    };
    row.map_or_else(|| press(sim, Input::FIRE), |row| take_row(sim, row))
}

fn toward_possible(sim: &Sim, own: &Encounter, member: FighterId, command: Command) -> Input {
    let possible = own.battle.aimed(member, command).filter(|command| own.allows(member, command.ability));
    toward(sim, possible.unwrap_or(Command { ability: Ability::Guard, target: member.index }))
}

/// `commands` keeps those of this turn, since they take many ticks to give. It must be emptied between turns.
pub fn fight_carefully(sim: &Sim, commands: &mut Vec<Command>) -> Result<Input> {
    let (own, member) = chooser(sim)?;
    if commands.is_empty() {
        *commands = tactics::careful(&own.battle)?;
    }
    Ok(toward_possible(sim, own, member, commands[member.index]))
}

pub fn mash(sim: &Sim) -> Result<Input> {
    let (own, member) = chooser(sim)?;
    Ok(toward_possible(sim, own, member, tactics::mashing(&own.battle)[member.index]))
}

pub fn flee(sim: &Sim) -> Result<Input> {
    let (own, member) = chooser(sim)?;
    if !own.allows(member, Ability::Flee) {
        return Err(Error::new("this troop cannot be fled from"));
    }
    Ok(toward(sim, Command { ability: Ability::Flee, target: member.index }))
}

/// `name` is a skill, an item, `guard` or `flee`. `target` is a member or a foe, and `slime:2` is the second slime.
pub fn act(sim: &Sim, name: &str, target: Option<&str>) -> Result<Input> {
    let (own, member) = chooser(sim)?;
    let battle = &own.battle;
    let ability = match (find(&battle.rpg.skills, "skill", name), item_named(sim, name), &*key(name)) {
        (Ok(skill), ..) if battle.abilities_of(member.index).any(|own| own == Ability::Skill(skill)) => {
            Ability::Skill(skill)
        }
        (_, Ok(item), _) if battle.rpg.gear[item].skill.is_some() => Ability::Item(item),
        (_, _, "guard") => Ability::Guard,
        (_, _, "flee") => Ability::Flee,
        (Ok(_), ..) => return Err(Error::new(format!("`{}` has not learnt it", battle.id_of(member)))),
        (Err(_), ..) => {
            let skills = battle.rpg.skills.iter().map(|skill| skill.id.as_str());
            let items =
                sim.content.items.iter().zip(&battle.rpg.gear).filter(|(_, gear)| gear.skill.is_some());
            let known = skills.chain(items.map(|(item, _)| item.name.as_str())).chain(["guard", "flee"]);
            return Err(Error::unknown("skill or item", name, known));
        }
    };
    if !own.allows(member, ability) {
        let cause = format!("`{}` cannot do that now", battle.id_of(member));
        return Err(Error::new(cause).help("it needs the mp or the item, and someone to use it on"));
    }
    let mut candidates = battle.candidates(member, ability);
    let found = match target.map(key) {
        None => candidates.next(),
        Some(wanted) => {
            let (name, number) = numbered(&wanted);
            let is_named = |id: &FighterId, name: &str| {
                battle.id_of(*id) == name || battle.titles_of(*id).into_iter().any(|own| key(own) == name)
            };
            let rank = |id: &FighterId, name| {
                battle.everyone().filter(|own| own <= id && is_named(own, name)).count()
            };
            candidates.find(|id| is_named(id, name) && number.is_none_or(|number| rank(id, name) == number))
        }
    };
    let found = found.ok_or_else(|| {
        Error::unknown(
            "target",
            target.unwrap_or_default(),
            battle.candidates(member, ability).map(|id| battle.id_of(id)),
        )
    })?;
    Ok(toward(sim, Command { ability, target: found.index }))
}
