//! What of a party tells one state from another. Its health, level and supplies do only where the story looks at them,
//! since a stronger party is made when it is needed: see `retry`.

use super::analysis::Analysis;
use super::features::{Feature, FeatureId, transient_feature, world_feature};
use crate::content::rpg::{Measure, Stat};
use crate::math::Hasher;
use crate::sim::Sim;

/// The feature which says that someone wears what the story might want in the bag.
pub fn wears_a_wanted_item() -> FeatureId {
    transient_feature(Hasher::default().text("worn"))
}

pub fn note_party(sim: &Sim, analysis: &Analysis, features: &mut Vec<Feature>) {
    let Some(rpg) = &sim.content.rpg else { return };
    let facts = &analysis.party;
    let party = &sim.world.party;
    let widest = analysis.relevance.as_ref().map_or(0, |relevance| relevance.widest);
    for (member, own) in party.members.iter().zip(&rpg.members) {
        let named = Hasher::default().text("member").text(&own.id);
        if member.joined != own.joined {
            features.push((world_feature(named), 1));
        }
        let fighter = &member.fighter;
        // Health is none, less than half, less than all, or all.
        let grade = |left: i32, stat| {
            [left > 0, 2 * left >= fighter.stats[stat], left == fighter.stats[stat]]
                .map(i64::from)
                .iter()
                .sum()
        };
        for name in facts.asked_stats.iter().filter(|&name| name != "joined") {
            let value: i64 = match rpg.measure(name).unwrap_or(Measure::Level) {
                Measure::Hp => grade(fighter.hp, Stat::Hp),
                Measure::Mp => grade(fighter.mp, Stat::Mp),
                measure => i64::from(fighter.measure(rpg, measure)).min(widest),
            };
            features.push((world_feature(named.text(name)), value as u64 + 1));
        }
    }
    // Nobody ever takes an item off, or sells it then.
    let may_be_sold =
        |item: usize| facts.sums.is_none() && analysis.buys_back && sim.content.items[item].value().is_some();
    let mut worn = party.members.iter().flat_map(|member| member.equipment.iter().flatten());
    if worn.any(|&item| !facts.supplies.contains(&item) || may_be_sold(item)) {
        features.push((wears_a_wanted_item(), 1));
    }
    if let Some(outcome) = party.last_outcome.filter(|_| facts.asks_result) {
        features.push((transient_feature(Hasher::default().text("result")), outcome as u64 + 1));
    }
    if let (Some(variable), Some(sums), Some(purse)) = (facts.purse, &facts.sums, sim.battle_purse()) {
        let amount = i64::from(purse.amount(sim));
        let passed: i64 = sums.iter().map(|sum| amount.cmp(sum) as i64 + 1).sum();
        features.push((variable.into(), passed as u64 + 1));
    }
}
