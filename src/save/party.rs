//! Saves and restores the party.

use super::convert::Convert;
use super::record::party as record;
use crate::battle::{Affliction, Fighter, Member, Outcome};
use crate::content::Content;
use crate::content::rpg::{MOST_EXP, MOST_MEMBERS, MOST_STAT, Rpg, Stats, find};
use crate::sim::{Party, Sim, Trail};

pub fn capture(content: &Content, party: &Party) -> Option<record::Party> {
    let rpg = content.rpg.as_ref()?;
    let Party { members, steps, touch_cooldown, last_outcome, trail } = party;
    let record = |Member { joined, exp, extra, equipment, fighter }: &Member| {
        // The stats follow from the rest, and nobody guards outside a battle.
        let Fighter { stats: _, is_guarding: _, definition, level, hp, mp, states } = fighter;
        let own = record::Member {
            joined: *joined,
            level: *level,
            exp: *exp,
            hp: *hp,
            mp: *mp,
            extra: extra.0,
            states: states.iter().map(|own| (rpg.states[own.state].id.clone(), own.turns_left)).collect(),
            equipment: equipment.iter().flatten().map(|&item| content.items[item].name.clone()).collect(),
        };
        (rpg.members[*definition].id.clone(), own)
    };
    let is_touched =
        |member: &&Member| member.joined || **member != Member::new(rpg, member.fighter.definition);
    Some(record::Party {
        members: members.iter().filter(is_touched).map(record).collect(),
        steps: *steps,
        touch_cooldown: *touch_cooldown,
        last_outcome: last_outcome.map(|outcome| outcome.name().to_owned()),
        trail: trail.0.iter().map(|point| point.convert()).collect(),
    })
}

/// The story's variables must have been restored, since what can no longer be worn goes back to the bag.
pub fn restore(sim: &mut Sim, saved: record::Party) {
    let Some(rpg) = sim.content.rpg.clone() else { return };
    let record::Party { members, steps, touch_cooldown, last_outcome, trail } = saved;
    for (name, member) in members {
        let index = find(&rpg.members, "member", &name).ok();
        if let Some(index) = index {
            sim.world.party.members[index].equipment.fill(None);
        }
        let content = sim.content.clone();
        for item in member.equipment.iter().filter_map(|name| content.item_named(name).ok()) {
            let place = index.filter(|&index| rpg.can_wear(index, item)).zip(rpg.gear[item].slot);
            let left = place.map_or(Some(item), |(index, slot)| {
                sim.world.party.members[index].equipment[slot].replace(item)
            });
            if let Some(item) = left {
                sim.add_items(item, 1);
            }
        }
        if let Some(index) = index {
            restore_member(&mut sim.world.party.members[index], &rpg, &member);
        }
    }
    let party = &mut sim.world.party;
    for member in party.members.iter_mut().filter(|member| member.joined).skip(MOST_MEMBERS) {
        member.joined = false;
    }
    if party.joined().next().is_none() {
        party.members[0].joined = true;
    }
    party.keep_one_standing();
    party.steps = steps;
    party.touch_cooldown = touch_cooldown;
    party.last_outcome =
        Outcome::ALL.into_iter().find(|outcome| Some(outcome.name()) == last_outcome.as_deref());
    let bounds = sim.world.here.terrain.bounds;
    let points = trail.into_iter().map(|point| point.convert());
    party.trail = Trail(
        points.take_while(|point: &crate::math::Vec2| bounds.contains(point.tile())).take(64).collect(),
    );
}

/// A level is never lost to an edit of `exp`, and one that an edit has made due comes with the next win.
fn restore_member(member: &mut Member, rpg: &Rpg, saved: &record::Member) {
    member.joined = saved.joined;
    member.extra = Stats(saved.extra.map(|extra| extra.clamp(-MOST_STAT, MOST_STAT)));
    let fighter = &mut member.fighter;
    fighter.level = saved.level.clamp(1, rpg.max_level());
    member.exp = saved.exp.clamp(rpg.exp_for(fighter.level), MOST_EXP);
    let affliction = |(name, turns): &(String, Option<i32>)| {
        let state = find(&rpg.states, "state", name).ok().filter(|&state| rpg.states[state].lasts)?;
        let turns_left = rpg.states[state].turns.map(|most| turns.unwrap_or(most).clamp(1, most));
        Some(Affliction { state, turns_left, is_fresh: false })
    };
    fighter.states = saved.states.iter().filter_map(affliction).collect();
    fighter.hp = saved.hp;
    fighter.mp = saved.mp;
    member.refresh(rpg);
}
