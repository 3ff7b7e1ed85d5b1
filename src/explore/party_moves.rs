//! Lists the candidate moves that only a party has.

use super::analysis::Analysis;
use super::battle_moves::{Stance, story_battle};
use super::candidates::Candidate;
use super::errands::money;
use super::features::Features;
use super::moves::Move;
use super::region::Region;
use crate::math::Hasher;
use crate::pilot::care;
use crate::sim::{Sim, Who};

/// A battle with a drop that the story needs is won with at most so many runs of luck.
const MOST_WINS: u32 = 24;

/// As a shortcut, a move with a `context` is made only once in it.
fn candidate(analysis: &Analysis, action: Move, context: Option<Hasher>) -> Candidate {
    let context = context.filter(|_| !analysis.is_thorough).map(|hasher| hasher.number(action.id()).finish());
    Candidate { context, is_once: context.is_some(), ..Candidate::new(action) }
}

pub fn in_battle(sim: &Sim, analysis: &Analysis) -> Vec<Candidate> {
    let Some(own) = story_battle(sim, analysis) else { return Vec::new() };
    let rpg = &own.battle.rpg;
    let troop = &rpg.troops[own.battle.troop];
    let odds = analysis.party.odds_of_drops(rpg, own.battle.troop).unwrap_or(1);
    let wins = if odds > 1 { MOST_WINS.min(4 * odds) } else { 1 };
    let stance = |stance, context| candidate(analysis, Move::Battle(stance), context);
    let mut candidates: Vec<Candidate> =
        (0..wins as u8).map(|luck| stance(Stance::Win(luck), None)).collect();
    if !analysis.party.always_fights {
        candidates.extend(troop.can_flee.then(|| stance(Stance::Flee, None)));
        let for_this_troop =
            Some(Hasher::default().number(own.battle.troop as u64)).filter(|_| !troop.can_lose);
        let may_lose = troop.can_lose || rpg.settings.on_defeat.is_some();
        candidates.extend(may_lose.then(|| stance(Stance::Yield, for_this_troop)));
    }
    candidates
}

pub fn on_the_map(sim: &Sim, analysis: &Analysis, region: &Region, features: &Features) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    if sim.content.rpg.is_none() {
        return candidates;
    }
    let mut add = |action, context| candidates.push(candidate(analysis, action, context));
    for (body, character) in sim.characters().npcs() {
        if body.active
            && (region.contains(body.tile) || region.borders(body.tile))
            && sim.has_troop(character.who)
        {
            let is_minor = matches!(character.who, Who::Object(object) if analysis.is_minor_foe(object));
            add(Move::Meet(character.who), is_minor.then(Hasher::default));
        }
    }
    if care::best_gear(sim, |_| true).is_some() {
        add(Move::Prepare, None);
    }
    let facts = &analysis.party;
    let so_far = Hasher::default().number(features.progress().into());
    let areas = facts.encounter_areas.iter().enumerate().filter(|(_, area)| area.map == sim.world.current);
    for (index, area) in areas.clone() {
        add(
            Move::SeekBattle(index),
            Some(if area.odds > 0 { so_far } else { Hasher::default() }.number(region.id)),
        );
    }
    // The way to an encounter area may be long, so these are tried only where there is one or can be none.
    if areas.count() > 0 || facts.encounter_areas.is_empty() {
        let amount = money(sim);
        if let Some(&sum) = facts.sums.iter().flatten().find(|&&sum| sum >= amount) {
            add(Move::Earn(sum), Some(so_far));
        }
        if let Some(leader) = sim.world.party.joined().next().filter(|_| facts.asks_strength()) {
            add(Move::Train, Some(Hasher::default().number(leader.fighter.level as u64)));
        }
    }
    candidates
}
