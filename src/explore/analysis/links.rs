//! Which sections of the story lead to which. It is followed backwards, so that one pass answers for all knots at once.

use crate::ink::SpotId;
use std::collections::{BTreeMap, BTreeSet};

/// For each section, those that lead straight to it.
#[derive(Clone, Default)]
pub struct Links(BTreeMap<SpotId, Vec<SpotId>>);

impl Links {
    pub fn add(&mut self, from: SpotId, to: SpotId) {
        self.0.entry(to).or_default().push(from);
    }

    /// Calls `enter` once for each of `targets` and each section that leads to one. It looks no further back from a
    /// section for which that returns false.
    pub fn walk_back(&self, targets: &[SpotId], enter: &mut dyn FnMut(SpotId) -> bool) {
        let mut seen = BTreeSet::new();
        let mut waiting = targets.to_vec();
        while let Some(section) = waiting.pop() {
            if seen.insert(section) && enter(section) {
                waiting.extend(self.0.get(&section).into_iter().flatten());
            }
        }
    }

    /// The `targets`, and all the sections that can lead to one.
    pub fn leading_to(&self, targets: &[SpotId]) -> Vec<SpotId> {
        let mut found = Vec::new();
        self.walk_back(targets, &mut |section| {
            found.push(section);
            true
        });
        found
    }
}
