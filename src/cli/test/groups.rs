//! Sorts the failures of a run into groups, each under its rarest cause, with the rarest group first.

use crate::snapshot::causes::Cause;
use crate::snapshot::mismatch::Mismatch;
use crate::snapshot::suite::Outcome;
use std::collections::BTreeMap;

/// Of two topics that are as rare as each other, the earlier comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic<'a> {
    /// An unmet goal or expectation, or an error. These always come first, since no update accepts them.
    Broken,
    Cause(&'a Cause),
    Unknown,
    /// There is no baseline or film to compare with.
    New,
}

/// A picture or a film that differs, or else all that is broken in a case.
pub struct Failure<'a> {
    pub outcome: &'a Outcome,
    pub mismatch: Option<&'a Mismatch>,
}

pub struct Group<'a> {
    pub topic: Topic<'a>,
    /// How many failures have this topic, counting those that stand under a rarer one.
    pub count: usize,
    pub failures: Vec<Failure<'a>>,
}

impl<'a> Failure<'a> {
    fn topics(&self) -> Vec<Topic<'a>> {
        match self.mismatch {
            None => vec![Topic::Broken],
            Some(mismatch) if !mismatch.path.exists() => vec![Topic::New],
            Some(mismatch) => {
                let unknown = (!mismatch.causes.is_complete).then_some(Topic::Unknown);
                mismatch.causes.known.keys().map(Topic::Cause).chain(unknown).collect()
            }
        }
    }
}

/// A topic that is no failure's rarest has a group with no failures.
pub fn group(outcomes: &[Outcome]) -> Vec<Group<'_>> {
    let mut failures = Vec::new();
    for outcome in outcomes {
        failures.extend((!outcome.errors.is_empty()).then_some(Failure { outcome, mismatch: None }));
        failures
            .extend(outcome.verdict.mismatches.iter().map(|own| Failure { outcome, mismatch: Some(own) }));
    }
    let mut counts: BTreeMap<Topic, usize> = BTreeMap::new();
    for topic in failures.iter().flat_map(Failure::topics) {
        *counts.entry(topic).or_default() += 1;
    }
    let mut groups =
        Vec::from_iter(counts.into_iter().map(|(topic, count)| Group { topic, count, failures: Vec::new() }));
    groups.sort_by_key(|group| (group.topic != Topic::Broken, group.count));
    for failure in failures {
        let topics = failure.topics();
        if let Some(group) = groups.iter_mut().find(|group| topics.contains(&group.topic)) {
            group.failures.push(failure);
        }
    }
    groups
}
