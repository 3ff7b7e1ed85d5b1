//! The orders and functions by which a story changes the party and the foes of a battle.

use crate::battle::{Fighter, Member, Outcome};
use crate::content::key;
use crate::content::order::Argument;
use crate::content::rpg::{MOST_MEMBERS, MOST_STAT, Measure, Rpg, Stat, find, numbered};
use crate::content::value::Value;
use crate::error::{Error, Result};
use crate::sim::orders::call::OrderCall;
use crate::sim::{Context, Sim, Wait};

pub fn join(call: &mut OrderCall) -> Result<Wait> {
    let member = find(&call.sim.content.rpg()?.members, "member", call.order.name(0))?;
    set_joined(call.sim, member, true)
}

pub fn leave(call: &mut OrderCall) -> Result<Wait> {
    let member = find(&call.sim.content.rpg()?.members, "member", call.order.name(0))?;
    set_joined(call.sim, member, false)
}

fn set_joined(sim: &mut Sim, member: usize, joined: bool) -> Result<Wait> {
    let party = &mut sim.world.party;
    let others = party.joined().filter(|own| own.fighter.definition != member).count();
    match others + usize::from(joined) {
        0 => return Err(Error::new("the party cannot be left empty").help("let another member join first")),
        1..=MOST_MEMBERS => party.members[member].joined = joined,
        _ => {
            return Err(Error::new(format!("the party is full, at {MOST_MEMBERS} members"))
                .help("let one leave first"));
        }
    }
    sim.line_up_companions();
    settle_party(sim)
}

/// Outside a battle, someone has to stand, and only a state that `lasts` can be had.
fn settle_party(sim: &mut Sim) -> Result<Wait> {
    if sim.world.battle.is_none() {
        sim.remove_battle_states(&sim.content.rpg()?.clone());
        sim.world.party.keep_one_standing();
    }
    Ok(Wait::Nothing)
}

pub fn equip(call: &mut OrderCall) -> Result<Wait> {
    let rpg = call.sim.content.rpg()?.clone();
    let (item, slot) = call.sim.content.gear_named(call.order.name(0), call.order.name(1))?;
    call.sim.equip(&rpg, find(&rpg.members, "member", call.order.name(0))?, slot, Some(item));
    Ok(Wait::Nothing)
}

pub fn rest(call: &mut OrderCall) -> Result<Wait> {
    call.sim.content.rpg()?;
    for member in &mut call.sim.world.party.members {
        member.rest();
    }
    Ok(Wait::Nothing)
}

/// The place in this battle of a foe. With no number, it is the first of that name who is standing, or else the first.
fn place_of_foe(sim: &Sim, rpg: &Rpg, name: &str) -> Result<Option<usize>> {
    let (name, number) = numbered(name);
    let definition = find(&rpg.foes, "foe", name)?;
    let foes = sim.world.battle.iter().flat_map(|encounter| encounter.battle.foes.iter().enumerate());
    let alike = (1..).zip(foes.filter(|(_, foe)| foe.definition == definition));
    let meant = alike.filter(|(rank, _)| number.is_none_or(|number| number == *rank)).map(|(_, foe)| foe);
    Ok(meant.min_by_key(|(_, foe)| !foe.is_standing()).map(|(index, _)| index))
}

fn foe_in_battle(sim: &Sim, rpg: &Rpg, name: &str) -> Result<usize> {
    place_of_foe(sim, rpg, name)?.ok_or_else(|| Error::new(format!("no `{name}` is in a battle now")))
}

enum NamedFighter {
    Member(usize),
    Foe(usize),
}

fn fighter_named(sim: &Sim, rpg: &Rpg, name: &str) -> Result<NamedFighter> {
    match find(&rpg.members, "member", name) {
        Err(_) if place_of_foe(sim, rpg, name).is_ok() => {
            foe_in_battle(sim, rpg, name).map(NamedFighter::Foe)
        }
        member => member.map(NamedFighter::Member),
    }
}

/// The function `stat(FIGHTER, NAME)`. A stat is given as equipped, and without what states do to it.
pub fn stat(context: &mut Context) -> Result<Value> {
    let sim = &*context.sim;
    let rpg = sim.content.rpg()?;
    let name = key(&context.argument(1).to_string());
    let who = context.argument(0).to_string();
    // A battle's knot asks about foes who have been replaced, or who have yet to be summoned.
    if sim.world.battle.is_some()
        && find(&rpg.members, "member", &who).is_err()
        && matches!(place_of_foe(sim, rpg, &who), Ok(None))
    {
        let is_state = matches!(rpg.measure(&name)?, Measure::State(_));
        return Ok(if is_state { Value::Bool(false) } else { Value::Int(0) });
    }
    let fighter = match (fighter_named(sim, rpg, &who)?, &*name, &sim.world.battle) {
        (NamedFighter::Member(index), "exp", _) => return Ok(Value::Int(sim.world.party.members[index].exp)),
        (NamedFighter::Member(index), "joined", _) => {
            return Ok(Value::Bool(sim.world.party.members[index].joined));
        }
        (NamedFighter::Foe(index), _, Some(encounter)) => &encounter.battle.foes[index],
        (NamedFighter::Member(index) | NamedFighter::Foe(index), ..) => {
            &sim.world.party.members[index].fighter
        }
    };
    Ok(match rpg.measure(&name)? {
        Measure::Stat(stat) => Value::Int(fighter.stats[stat]),
        Measure::State(state) => Value::Bool(fighter.has_state(state)),
        measure => Value::Int(fighter.measure(rpg, measure)),
    })
}

/// The order `stat FIGHTER NAME VALUE`.
pub fn set_stat(call: &mut OrderCall) -> Result<Wait> {
    let OrderCall { sim, order, .. } = call;
    let rpg = sim.content.rpg()?.clone();
    let name = order.name(1);
    let number = match order.argument(2) {
        Argument::Value(Value::Bool(flag)) => Some(i32::from(*flag)),
        Argument::Value(value) => value.as_number().map(|number| number as i32),
        _ => None,
    };
    let number = number.ok_or_else(|| Error::new(format!("`{name}` must be given a number")))?;
    if let Ok(Measure::State(state)) = rpg.measure(name)
        && number != 0
        && !rpg.states[state].lasts
        && sim.world.battle.is_none()
    {
        return Err(Error::new(format!("`{name}` can only be had in a battle"))
            .help("give it in the troop's `on_start`, or add `lasts = true` to the state"));
    }
    match (fighter_named(sim, &rpg, order.name(0))?, name, &mut sim.world.battle) {
        (NamedFighter::Member(index), "joined", _) => return set_joined(sim, index, number != 0),
        (NamedFighter::Member(index), "exp", _) => sim.world.party.members[index].set_exp(&rpg, number),
        (NamedFighter::Foe(index), _, Some(encounter)) => {
            set_on_fighter(&mut encounter.battle.foes[index], &rpg, rpg.measure(name)?, number)
        }
        (NamedFighter::Member(index) | NamedFighter::Foe(index), ..) => {
            set_on_member(&mut sim.world.party.members[index], &rpg, rpg.measure(name)?, number)
        }
    }
    settle_party(sim)
}

/// A member's stats follow from their level, so a change to one is kept as a difference that grows with them.
fn set_on_member(member: &mut Member, rpg: &Rpg, measure: Measure, number: i32) {
    match measure {
        Measure::Level => member.set_level(rpg, number),
        Measure::Stat(stat) => {
            let change = number.clamp(0, MOST_STAT) - member.fighter.stats[stat];
            member.extra[stat] = (member.extra[stat] + change).clamp(-MOST_STAT, MOST_STAT);
            member.refresh(rpg);
        }
        _ => set_on_fighter(&mut member.fighter, rpg, measure, number),
    }
}

fn set_on_fighter(fighter: &mut Fighter, rpg: &Rpg, measure: Measure, number: i32) {
    match measure {
        Measure::Hp => fighter.hp = number,
        Measure::Mp => fighter.mp = number,
        Measure::Level => fighter.level = number.clamp(1, MOST_STAT),
        Measure::Stat(stat) => fighter.stats[stat] = number.clamp((stat == Stat::Hp).into(), MOST_STAT),
        Measure::State(state) if number != 0 => fighter.afflict(rpg, state, false),
        Measure::State(state) => fighter.cure(state),
    }
    fighter.set_hp(fighter.hp);
    fighter.set_mp(fighter.mp);
}

fn no_battle() -> Error {
    Error::new("there is no battle").help("give this order in a troop's `on_start` or `on_turn`")
}

pub fn summon(call: &mut OrderCall) -> Result<Wait> {
    let foe = find(&call.sim.content.rpg()?.foes, "foe", call.order.name(0))?;
    call.sim.world.battle.as_mut().ok_or_else(no_battle)?.battle.summon(foe);
    Ok(Wait::Nothing)
}

/// The order `become FOE OTHER`. The other takes its place, at full strength.
pub fn transform(call: &mut OrderCall) -> Result<Wait> {
    let rpg = call.sim.content.rpg()?.clone();
    let place = foe_in_battle(call.sim, &rpg, call.order.name(0))?;
    let other = Fighter::of_foe(&rpg, find(&rpg.foes, "foe", call.order.name(1))?);
    call.sim.world.battle.as_mut().ok_or_else(no_battle)?.battle.foes[place] = other;
    Ok(Wait::Nothing)
}

/// It is empty before the first battle.
pub fn battle_result(context: &mut Context) -> Result<Value> {
    Ok(Value::Text(context.sim.world.party.last_outcome.map_or("", Outcome::name).to_owned()))
}

/// It is 0 outside a battle.
pub fn battle_turn(context: &mut Context) -> Result<Value> {
    Ok(Value::Int(context.sim.world.battle.as_ref().map_or(0, |encounter| encounter.battle.turn)))
}
