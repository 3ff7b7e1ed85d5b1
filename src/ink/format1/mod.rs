//! What is left of the first release's ink, which knew each counted spot by its position, such as `luck.c-0.3`.
//!
//! Its saves count visits by those paths, and old replays have hashed them where a divert target was printed.
//! They are worked out when such a save or replay first needs them.
//!
//! A shuffle's order comes from the letters of its path too. Saves hold half-dealt shuffles and snapshots hold their
//! results, so that order cannot change, and a knot that has a shuffle is laid out when it is compiled.

mod layout;

use super::program::{CountedSpot, Program, SpotId, SpotKind};
use super::serialise::{self, SavedValue};
use super::tree::{Kind, Tree, each_node};
use crate::math::Hasher;
use layout::{ContainerLayout, Landmark};
use serde::Deserialize;
use serde_json::Value as Json;
use std::collections::{BTreeMap, HashSet};
use std::sync::{Arc, OnceLock};

/// The path of each spot, and until that is asked for, only what it takes to read the story again.
#[derive(Default)]
pub struct Paths {
    sources: Vec<Arc<str>>,
    declared: HashSet<String>,
    landmarks: OnceLock<BTreeMap<SpotId, Landmark>>,
}

impl Paths {
    pub fn of(tree: &Tree) -> Paths {
        Paths { sources: tree.sources.clone(), declared: tree.declared.clone(), landmarks: OnceLock::new() }
    }

    #[cfg(test)]
    pub fn are_worked_out(&self) -> bool {
        self.landmarks.get().is_some()
    }

    fn landmarks(&self) -> &BTreeMap<SpotId, Landmark> {
        self.landmarks.get_or_init(|| {
            let tree = Tree::of(&self.sources, self.declared.clone());
            let mut layout = ContainerLayout::new(&tree);
            for section in &tree.sections[1..] {
                layout.section(section);
            }
            layout.landmarks
        })
    }
}

/// Gives each shuffle its [`CountedSpot::salt`].
pub fn salt_shuffles(tree: &Tree, spots: &mut [CountedSpot]) {
    let mut layout = None;
    for section in &tree.sections[1..] {
        let mut has_shuffle = false;
        each_node(&section.nodes, &mut |node| {
            has_shuffle |= matches!(&node.kind, Kind::Sequence(own) if own.is_shuffled);
        });
        if has_shuffle {
            layout.get_or_insert_with(|| ContainerLayout::new(tree)).section(section);
        }
    }
    for (id, spot) in (0..).zip(spots).filter(|(_, spot)| spot.kind == SpotKind::Sequence) {
        let letters = layout.as_ref().and_then(|own| own.path(id)).unwrap_or(&spot.words);
        spot.salt = letters.chars().fold(0, |sum, letter| sum.wrapping_add(letter as i32));
    }
}

/// A story's part of a save of format 1.
#[derive(Deserialize)]
pub struct SavedInFormat1 {
    state: State,
    /// The hash of the words at each path, in every knot that had been visited.
    landmarks: BTreeMap<String, u64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct State {
    story_seed: i32,
    previous_random: i32,
    /// One less than the number of turns. The values of `turn_indices` are one less too.
    turn_idx: i32,
    turn_indices: BTreeMap<String, i32>,
    visit_counts: BTreeMap<String, u32>,
    variables_state: BTreeMap<String, Json>,
}

fn knot_of(path: &str) -> &str {
    path.split('.').next().unwrap_or(path)
}

fn is_position(part: &str) -> bool {
    part.contains('-') || part.parse::<u32>().is_ok()
}

/// The group within which a spot is matched: its knot's choices, or its knot's other spots.
fn family(path: &str) -> (&str, bool) {
    (knot_of(path), path.rsplit('.').next().is_some_and(|last| last.starts_with("c-")))
}

/// The paths and the words of each [`family`], in the order of the paths.
type Landmarks<'a, T> = BTreeMap<(&'a str, bool), Vec<(&'a str, u64, T)>>;

impl Program {
    /// How a divert target is printed in an old replay.
    pub fn format1_name(&self, spot: SpotId) -> &str {
        let own = &self.spots[spot as usize];
        if own.kind == SpotKind::Section {
            return &own.name;
        }
        self.format1.landmarks().get(&spot).map_or(&own.name, |landmark| &landmark.path)
    }

    fn landmarks(&self) -> Landmarks<'_, Option<SpotId>> {
        let mut all = Landmarks::new();
        for (&id, Landmark { path, words, strays }) in
            self.format1.landmarks().range(..self.spots.len() as SpotId)
        {
            if path.split('.').any(is_position) {
                all.entry(family(path)).or_default().push((path, *words, Some(id)));
            }
            for path in strays {
                all.entry(family(path)).or_default().push((path, Hasher::default().finish(), None));
            }
        }
        for own in all.values_mut() {
            own.sort_unstable();
        }
        all
    }

    pub fn migrate(&self, old: &SavedInFormat1) -> serialise::SavedMemory {
        let mut then = Landmarks::new();
        let now = self.landmarks();
        for (path, words) in &old.landmarks {
            then.entry(family(path)).or_default().push((path, *words, ()));
        }
        let find = |path: &str| {
            self.labelled(path).or_else(|| {
                let now = now.get(&family(path))?;
                match then.get(&family(path)) {
                    Some(then) => moved(path, then, now),
                    // A variable may hold a choice of a knot that was never visited.
                    None => now.iter().find(|own| own.0 == path)?.2,
                }
            })
        };

        let state = &old.state;
        let variables = state
            .variables_state
            .iter()
            .filter_map(|(name, value)| Some((name.clone(), self.value(value, find)?)));
        let mut saved = serialise::SavedMemory {
            seed: state.story_seed,
            draws: state.previous_random,
            turns: state.turn_idx.saturating_add(1),
            variables: variables.collect(),
            visits: BTreeMap::new(),
            spots: Vec::new(),
        };
        for (path, &visits) in &state.visit_counts {
            if let Some(spot) = find(path) {
                let turn = state.turn_indices.get(path).map(|turn| turn.saturating_add(1));
                self.serialise_count(spot, (visits, turn), &mut saved);
            }
        }
        saved
    }

    /// A path that ends in a name: that of a knot, a stitch or a gather.
    fn labelled(&self, path: &str) -> Option<SpotId> {
        let parts: Vec<&str> = path.split('.').collect();
        let (last, before) = parts.split_last().filter(|(last, _)| !is_position(last))?;
        let within = |count: usize| self.spot(&[before.get(..count)?, &[last]].concat().join("."));
        self.spot(path)
            .or_else(|| within(2))
            .or_else(|| within(1))
            .filter(|&id| self.spots[id as usize].kind != SpotKind::Choice)
    }

    fn value(&self, value: &Json, find: impl Fn(&str) -> Option<SpotId>) -> Option<SavedValue> {
        let names = |names: &mut dyn Iterator<Item = &str>| names.map(str::to_owned).collect();
        Some(match value {
            Json::Bool(flag) => SavedValue::Flag(*flag),
            Json::Number(number) if number.is_f64() => SavedValue::Fraction(number.as_f64()? as f32),
            Json::Number(number) => SavedValue::Whole(number.as_i64()?.try_into().ok()?),
            Json::String(text) => SavedValue::Text(text.strip_prefix('^').unwrap_or(text).to_owned()),
            _ => match (value["list"].as_object(), value["^->"].as_str()) {
                (Some(items), _) => {
                    let origins = value["origins"].as_array().into_iter().flatten();
                    SavedValue::List(
                        names(&mut items.keys().map(String::as_str)),
                        names(&mut origins.filter_map(Json::as_str)),
                    )
                }
                (_, path) => SavedValue::Target(self.spots[find(path?)? as usize].name.clone()),
            },
        })
    }
}

/// Where a spot is now: where its words are, or else, in a knot of unchanged shape, at its old rank.
fn moved(path: &str, then: &[(&str, u64, ())], now: &[(&str, u64, Option<SpotId>)]) -> Option<SpotId> {
    let rank = then.binary_search_by_key(&path, |(own, ..)| own).ok()?;
    let words = then[rank].1;
    let alike: Vec<_> = now.iter().filter(|own| own.1 == words).collect();
    if let [only] = alike[..]
        && then.iter().filter(|own| own.1 == words).count() == 1
    {
        return only.2;
    }
    now.get(rank).filter(|_| then.len() == now.len())?.2
}
