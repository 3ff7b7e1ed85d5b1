//! The party and the battle, as the state has them.

use crate::battle::{Fighter, Member};
use crate::content::rpg::Rpg;
use crate::math::Hasher;
use crate::sim::Sim;
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct MemberFields {
    id: String,
    level: i32,
    exp: i32,
    hp: i32,
    mp: i32,
    max_hp: i32,
    max_mp: i32,
    attack: i32,
    defence: i32,
    magic: i32,
    speed: i32,
    states: Vec<String>,
    /// The item in each slot that has one.
    equipment: BTreeMap<String, String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct BattleFields {
    troop: String,
    turn: i32,
    foes: Vec<FoeFields>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct FoeFields {
    id: String,
    hp: i32,
    states: Vec<String>,
}

fn states(rpg: &Rpg, fighter: &Fighter) -> Vec<String> {
    fighter.states.iter().map(|own| rpg.states[own.state].id.clone()).collect()
}

pub fn party(sim: &Sim) -> Vec<MemberFields> {
    let Some(rpg) = &sim.content.rpg else { return Vec::new() };
    let fields = |Member { exp, equipment, fighter, .. }: &Member| {
        let [max_hp, max_mp, attack, defence, magic, speed] = fighter.stats.0;
        let worn = rpg.slots.iter().zip(equipment);
        MemberFields {
            id: rpg.members[fighter.definition].id.clone(),
            level: fighter.level,
            exp: *exp,
            hp: fighter.hp,
            mp: fighter.mp,
            max_hp,
            max_mp,
            attack,
            defence,
            magic,
            speed,
            states: states(rpg, fighter),
            equipment: worn
                .filter_map(|(slot, item)| {
                    Some((slot.id.clone(), sim.content.items[(*item)?].variable.clone()))
                })
                .collect(),
        }
    };
    sim.world.party.joined().map(fields).collect()
}

pub fn battle(sim: &Sim) -> Option<BattleFields> {
    let battle = &sim.world.battle.as_ref()?.battle;
    let rpg = &battle.rpg;
    let fields = |foe: &Fighter| FoeFields {
        id: rpg.foes[foe.definition].id.clone(),
        hp: foe.hp,
        states: states(rpg, foe),
    };
    Some(BattleFields {
        troop: rpg.troops[battle.troop].id.clone(),
        turn: battle.turn,
        foes: battle.foes.iter().map(fields).collect(),
    })
}

/// Adds these values to the state's hash. A game with no party adds nothing.
pub fn hash(sim: &Sim, mut hasher: Hasher) -> Hasher {
    let Some(rpg) = &sim.content.rpg else { return hasher };
    let fighter = |hasher: Hasher, own: &Fighter| {
        let hasher = own
            .stats
            .0
            .iter()
            .fold(hasher.pair([own.hp, own.mp]), |hasher, &stat| hasher.number(stat as u64));
        own.states.iter().fold(hasher, |hasher, own| hasher.text(&rpg.states[own.state].id))
    };
    for member in sim.world.party.joined() {
        let own =
            hasher.text(&rpg.members[member.fighter.definition].id).pair([member.fighter.level, member.exp]);
        let worn = member
            .equipment
            .iter()
            .flatten()
            .map(|&item| Hasher::default().text(&sim.content.items[item].name).finish());
        hasher = fighter(own, &member.fighter).number(worn.fold(0, u64::wrapping_add));
    }
    if let Some(battle) = sim.world.battle.as_ref().map(|own| &own.battle) {
        hasher = hasher.text(&rpg.troops[battle.troop].id).number(battle.turn as u64);
        hasher = battle
            .foes
            .iter()
            .fold(hasher, |hasher, foe| fighter(hasher.text(&rpg.foes[foe.definition].id), foe));
    }
    hasher
}
