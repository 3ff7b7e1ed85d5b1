//! Judges how new a node is. A game has too many nodes to try them all, but few that are new in some small way.

use super::analysis::Analysis;
use super::features::{Feature, FeatureId, Features, PROMPT, REGION, is_transient, nears_a_plate};
use super::graph::StateNode;
use crate::math::Hasher;
use std::collections::{BTreeMap, HashSet};

/// A feature that has had more values than this is a counter.
pub const FEW_VALUES: u32 = 6;
const MOST_KEPT: usize = 3 << 20;

/// How novel a node is, from the most novel to the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    /// A feature that has never held, or more of the story.
    Feature,
    /// A feature has a value that it never had at this level of progress.
    Progress,
    /// The features that one knot reads have a new combination of values.
    Context,
    /// The node would be in one of the tiers above, but only because of a counter.
    Count,
    /// Two features have values that they never had together.
    Pair,
    Known,
}

pub struct Novelty {
    seen: HashSet<u64>,
    /// How many values each feature id has had, and how many nodes have been new by that alone.
    feature_ids: BTreeMap<FeatureId, (u32, u32)>,
    /// The indices of the contexts that each feature id is in.
    contexts: BTreeMap<FeatureId, Vec<usize>>,
}

pub struct NoveltyRating {
    pub tier: Tier,
    /// The counter that makes the node novel, and how often it has done so.
    pub counter: Option<(FeatureId, u32)>,
}

impl Novelty {
    pub fn new(analysis: &Analysis, first: &StateNode) -> Novelty {
        let mut novelty =
            Novelty { seen: HashSet::new(), feature_ids: BTreeMap::new(), contexts: BTreeMap::new() };
        for (index, feature_ids) in analysis.contexts.iter().enumerate() {
            for &feature_id in feature_ids {
                novelty.contexts.entry(feature_id).or_default().push(index);
            }
        }
        novelty.rate(analysis, first, &Features::default());
        novelty
    }

    /// Records a hash, and returns whether it is new. Once memory is full, unrecorded hashes stay new, so that no
    /// search ends too early.
    fn is_new(&mut self, hasher: Hasher) -> bool {
        if self.seen.len() < MOST_KEPT {
            self.seen.insert(hasher.finish())
        } else {
            !self.seen.contains(&hasher.finish())
        }
    }

    pub fn rate(&mut self, analysis: &Analysis, node: &StateNode, before: &Features) -> NoveltyRating {
        let features = &node.features;
        let mut tier = Tier::Known;
        let mut counter = None;
        let feature = |tag: u64, (feature_id, value): Feature| {
            Hasher::default().number(tag).number(feature_id).number(value)
        };
        for (feature_id, value) in features.changes_since(before) {
            let mut best = Tier::Known;
            if self.is_new(feature(0, (feature_id, value))) {
                self.feature_ids.entry(feature_id).or_default().0 += 1;
                best = Tier::Feature;
            }
            if self.is_new(feature(1, (feature_id, value)).number(features.progress().into())) {
                best = best.min(if is_transient(feature_id) { Tier::Pair } else { Tier::Progress });
            }
            for index in self.contexts.get(&feature_id).cloned().unwrap_or_default() {
                let feature_ids = &analysis.contexts[index];
                let hasher = feature_ids
                    .iter()
                    .fold(feature(2, (index as u64, 0)), |hasher, &own| hasher.number(features.get(own)));
                if self.is_new(hasher) {
                    let has_counter = feature_ids.iter().any(|&own| self.is_counter(own));
                    best = best.min(if has_counter { Tier::Count } else { Tier::Context });
                }
            }
            // The region changes whenever a block moves, and a dialogue may hold a counter. Such changes rank only as
            // counters.
            let is_side_effect = feature_id >= REGION && self.is_side_effect(feature_id, features, before);
            if best < Tier::Known && (self.is_counter(feature_id) || is_side_effect) {
                best = Tier::Count;
            }
            if nears_a_plate((feature_id, value), before) && self.is_new(feature(4, (feature_id, value))) {
                best = Tier::Feature;
            }
            if best == Tier::Count {
                let turns = &mut self.feature_ids.entry(feature_id).or_default().1;
                *turns += 1;
                counter = counter.or(Some((feature_id, *turns)));
            }
            if feature_id != PROMPT && self.has_new_pair((feature_id, value), features) {
                best = best.min(Tier::Pair);
            }
            tier = tier.min(best);
        }
        // A combination that is known in other regions may never have been brought to the knot here that reads it.
        for &index in &analysis.contexts_on_map[node.spot.0] {
            let feature_ids = &analysis.contexts[index];
            let here = feature(3, (index as u64, features.get(REGION)));
            if self.is_new(feature_ids.iter().fold(here, |hasher, &own| hasher.number(features.get(own)))) {
                let has_counter = feature_ids.iter().any(|&own| self.is_counter(own));
                tier = tier.min(if has_counter { Tier::Pair } else { Tier::Context });
            }
        }
        NoveltyRating { tier, counter }
    }

    fn is_counter(&self, feature_id: FeatureId) -> bool {
        feature_id < REGION
            && self.feature_ids.get(&feature_id).is_some_and(|(values, _)| *values > FEW_VALUES)
    }

    fn is_side_effect(&self, feature_id: FeatureId, features: &Features, before: &Features) -> bool {
        match feature_id {
            PROMPT => {
                before.get(PROMPT) != 0
                    && self.feature_ids.get(&PROMPT).is_some_and(|(values, _)| *values > 256)
            }
            _ => features.changes_since(before).iter().any(|own| self.is_counter(own.0)),
        }
    }

    fn has_new_pair(&mut self, feature: Feature, features: &Features) -> bool {
        let half = |(feature_id, value): Feature| Hasher::default().number(feature_id).number(value).finish();
        let others: Vec<FeatureId> =
            self.feature_ids.keys().copied().filter(|&own| own != feature.0 && own != PROMPT).collect();
        let mut is_new = false;
        for other in others {
            is_new |= self.is_new(
                Hasher::default().number(half(feature).wrapping_add(half((other, features.get(other))))),
            );
        }
        is_new
    }
}
