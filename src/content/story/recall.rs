//! Takes up a saved story, also one that has been edited since.
//!
//! Ink's state is positional. After an edit only variables and visit counts are kept: a knot's by its name,
//! and a choice's by the words under it, so that a choice once taken stays taken.

use super::{Memory, Story};
use crate::content::key;
use crate::error::{Error, Result};
use crate::math::Mix;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use std::collections::BTreeMap;

/// A story's part of a save.
#[derive(Serialize, Deserialize)]
pub struct SavedStory {
    hash: u64,
    state: Json,
    /// The [`landmarks`] of each knot that has been visited.
    landmarks: Landmarks,
}

/// For each counted place that is known only by position, such as a choice: a hash of the words in it.
pub type Landmarks = BTreeMap<String, u64>;

fn knot_of(path: &str) -> &str {
    path.split('.').next().unwrap_or(path)
}

fn is_named(path: &str) -> bool {
    path.split('.').all(|part| !part.contains('-') && part.parse::<u32>().is_err())
}

pub fn landmarks(story: &Json) -> Landmarks {
    /// A container is a list whose last item holds its flags and its named children.
    fn visit(container: &[Json], path: &str, found: &mut Landmarks) -> Mix {
        let Some((last, items)) = container.split_last() else { return Mix::default() };
        let inner = |name: &str| if path.is_empty() { name.to_owned() } else { format!("{path}.{name}") };
        let mut words = Mix::default();
        for (index, item) in items.iter().enumerate() {
            words = match item {
                Json::String(text) if text.starts_with('^') => words.text(text),
                Json::Array(child) => {
                    let name = child
                        .last()
                        .and_then(|last| last["#n"].as_str())
                        .map_or(index.to_string(), str::to_owned);
                    words.number(visit(child, &inner(&name), found).finish())
                }
                _ => words,
            };
        }
        for (name, child) in last.as_object().into_iter().flatten() {
            child.as_array().map(|child| visit(child, &inner(name), found));
        }
        if last["#f"].is_number() && !is_named(path) {
            found.insert(path.to_owned(), words.finish());
        }
        words
    }
    let mut found = Landmarks::new();
    story["root"].as_array().map(|root| visit(root, "", &mut found));
    found
}

impl Story {
    pub fn save(&self, memory: &Memory) -> SavedStory {
        let mut state: Json = serde_json::from_str(&memory.state).unwrap_or_default();
        // Ink writes its maps in no set order, and equal games should give equal files.
        state.sort_all_objects();
        let visited =
            self.landmarks.iter().filter(|(path, _)| state["visitCounts"][knot_of(path)].is_number());
        SavedStory {
            hash: self.hash,
            landmarks: visited.map(|(path, words)| (path.clone(), *words)).collect(),
            state,
        }
    }

    pub fn recall(&self, saved: &SavedStory) -> Result<Memory> {
        if saved.hash == self.hash {
            return self.take_up(&saved.state);
        }
        let fresh = &self.fresh;
        let mut state: Json = serde_json::from_str(&fresh.state).map_err(Error::new)?;
        for field in ["visitCounts", "turnIndices"] {
            let counts = saved.state[field].as_object().into_iter().flatten();
            state[field] = counts
                .filter_map(|(path, count)| Some((self.moved(path, &saved.landmarks)?, count.clone())))
                .collect();
        }
        for field in
            ["turnIdx", "storySeed", "previousRandom"].into_iter().filter(|field| saved.state[field].is_i64())
        {
            state[field] = saved.state[field].clone();
        }
        for (name, value) in saved.state["variablesState"].as_object().into_iter().flatten() {
            let mut trial = state.clone();
            trial["variablesState"][name] = value.clone();
            // A variable may hold a list item or a knot that is gone.
            if fresh.variables.contains_key(name) && (!value.is_object() || self.take_up(&trial).is_ok()) {
                state = trial;
            }
        }
        self.take_up(&state)
    }

    fn take_up(&self, state: &Json) -> Result<Memory> {
        let mut memory = Memory { state: state.to_string().into(), ..Memory::default() };
        self.run(&mut memory, None, |_| Ok(())).map(|()| memory)
    }

    /// Where a counted place is now: where its words are, or else, in a knot of unchanged shape, at its old rank.
    fn moved(&self, path: &str, old: &Landmarks) -> Option<String> {
        if is_named(path) {
            return self.knots.contains_key(&key(knot_of(path))).then(|| path.to_owned());
        }
        let [old, new] = [old, &self.landmarks]
            .map(|all| all.iter().filter(|(own, _)| knot_of(own) == knot_of(path)).collect::<Vec<_>>());
        let rank = old.iter().position(|(own, _)| *own == path)?;
        let twins = |all: &[(&String, &u64)]| all.iter().filter(|(_, words)| *words == old[rank].1).count();
        let by_words = new
            .iter()
            .find(|(_, words)| *words == old[rank].1)
            .filter(|_| (twins(&old), twins(&new)) == (1, 1));
        by_words.or(new.get(rank).filter(|_| old.len() == new.len())).map(|(path, _)| (*path).clone())
    }
}
