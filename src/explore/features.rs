//! The features that tell one game state from another, such as a variable's value or whether a door is open. Time, the
//! random generator, health and the exact places of people are left out, so that the states are few.

use crate::math::Hasher;
use crate::sim::Who;

/// Says what a feature is about. The low numbers are the story's variables and visit counts, as `Relevance` numbers
/// them.
pub type FeatureId = u64;
/// A feature's id and value. The value is never 0, which stands for "as at the game's start".
pub type Feature = (FeatureId, u64);

const WORLD: FeatureId = 1 << 61;
/// The first id of the features that hold a character's health. Only a playthrough reads them.
const WOUND: FeatureId = 5 << 59;
/// The first id of features that soon end by themselves, such as a lit bomb, and so are no progress.
const TRANSIENT: FeatureId = 3 << 60;
pub const BLOCK: FeatureId = 1 << 62;
/// The id of the feature that says which region the hero is in.
pub const REGION: FeatureId = u64::MAX - 1;
/// The id of the feature that says which choice or shop waits for the player.
pub const PROMPT: FeatureId = u64::MAX;

/// The low bits of a block's value hold its distance from the nearest pressure plate.
pub const DISTANCE_BITS: u32 = 12;
pub const FARTHEST: u64 = (1 << DISTANCE_BITS) - 1;

/// The first id of the features that count the thresholds which a counter has passed.
pub const MILESTONES: FeatureId = 1 << 32;

/// The features of one game state, sorted by id.
#[derive(Clone, Default, PartialEq)]
pub struct Features(pub Box<[Feature]>);

pub fn is_story_feature(feature_id: FeatureId) -> bool {
    feature_id < WORLD
}

pub fn is_lasting(feature_id: FeatureId) -> bool {
    feature_id < TRANSIENT
}

pub fn is_wound(feature_id: FeatureId) -> bool {
    (WOUND..TRANSIENT).contains(&feature_id)
}

pub fn is_transient(feature_id: FeatureId) -> bool {
    (TRANSIENT..BLOCK).contains(&feature_id)
}

pub fn is_block(feature_id: FeatureId) -> bool {
    (BLOCK..REGION).contains(&feature_id)
}

/// Whether a block has come nearer to a pressure plate. Its first move always counts.
pub fn nears_a_plate((feature_id, value): Feature, before: &Features) -> bool {
    let distance = |value: u64| if value == 0 { FARTHEST } else { value & FARTHEST };
    is_block(feature_id) && distance(value) < distance(before.get(feature_id))
}

pub fn block_feature(block: Who) -> FeatureId {
    BLOCK | hash_who(Hasher::default(), block).finish() >> 3
}

pub fn world_feature(hasher: Hasher) -> FeatureId {
    WORLD | hasher.finish() >> 5
}

pub fn wound_feature(who: Who) -> FeatureId {
    WOUND | hash_who(Hasher::default(), who).finish() >> 5
}

pub fn transient_feature(hasher: Hasher) -> FeatureId {
    TRANSIENT | hasher.finish() >> 4
}

pub fn hash_who(hasher: Hasher, who: Who) -> Hasher {
    match who {
        Who::Hero => hasher.number(0),
        Who::Object(object) => hasher.number(1).number(object.map as u64).number(object.index as u64),
        Who::Spawned { kind, .. } => hasher.number(2).number(kind.into()),
    }
}

impl Features {
    pub fn get(&self, feature_id: FeatureId) -> u64 {
        self.0.binary_search_by_key(&feature_id, |feature| feature.0).map_or(0, |index| self.0[index].1)
    }

    /// Hashes the features whose ids `counts` accepts.
    pub fn digest(&self, counts: impl Fn(FeatureId) -> bool) -> u64 {
        let features = self.0.iter().filter(|feature| counts(feature.0));
        features
            .fold(Hasher::default(), |hasher, feature| hasher.number(feature.0).number(feature.1))
            .finish()
    }

    pub fn key(&self) -> u64 {
        self.digest(|_| true)
    }

    /// How much has changed since the start. A counter counts once and for each number that it has passed, and a block not at all.
    pub fn progress(&self) -> u32 {
        let lasting = self.0.iter().take_while(|feature| is_lasting(feature.0));
        let weight = |&(feature_id, value): &Feature| {
            if (MILESTONES..WORLD).contains(&feature_id) { (value as i64).max(1) as u32 } else { 1 }
        };
        lasting.map(weight).sum()
    }

    /// The features in which these differ from earlier ones, with 0 for one that is gone.
    pub fn changes_since(&self, before: &Features) -> Vec<Feature> {
        let gone = before.0.iter().filter(|feature| self.get(feature.0) == 0).map(|feature| (feature.0, 0));
        self.0.iter().copied().filter(|feature| before.get(feature.0) != feature.1).chain(gone).collect()
    }
}
