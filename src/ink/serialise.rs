//! A story's memory as a save holds it: all by name or by its own words, so that it outlives edits of the story.
//! The records are a stored format: add to them only what has a default, and never change one.

use super::list::InkList;
use super::memory::Count;
use super::program::{CountedSpot, FINGERPRINTS, FingerprintIndex, Program, SpotId, SpotKind};
use super::{Memory, Value};
use crate::math::Hasher;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashMap, HashSet};

#[derive(Serialize, Deserialize)]
pub struct SavedMemory {
    pub(super) seed: i32,
    pub(super) draws: i32,
    pub(super) turns: i32,
    /// The variables that differ from their first values. The others are left out, so that they follow the author's
    /// changes.
    pub(super) variables: BTreeMap<String, SavedValue>,
    /// The visit counts of knots, stitches and gathers, by name.
    pub(super) visits: BTreeMap<String, SavedCount>,
    /// The visit counts of choices and sequences, which have no stable name.
    pub(super) spots: Vec<SavedSpot>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SavedValue {
    Flag(bool),
    Whole(i32),
    Fraction(f32),
    Text(String),
    /// A list's items as `list.item`, and the lists that it is of.
    List(Vec<String>, Vec<String>),
    Target(String),
    Nothing,
}

/// The number of visits, and the turn of the last one.
pub type SavedCount = (u32, Option<i32>);

#[derive(Serialize, Deserialize)]
pub struct SavedSpot {
    /// The spot's words, for a person who reads the save. Loading uses only `marks`.
    pub words: String,
    /// Those of the spot's [`fingerprints`] that no other spot had.
    pub marks: [Option<u64>; FINGERPRINTS],
    pub count: SavedCount,
}

/// The hashes by which a choice or a sequence is recognised after an edit, the surest first. `rank` is its position
/// among those with the same words in its section, and their number.
fn fingerprints(spot: &CountedSpot, section: &str, rank: [u64; 2]) -> [Option<u64>; FINGERPRINTS] {
    let kind = Hasher::default().text(if spot.kind == SpotKind::Choice { "choice" } else { "sequence" });
    let here = kind.text(section);
    let words = kind.text(section).text(&spot.words);
    [
        (!spot.name.is_empty()).then(|| kind.text(&spot.name)),
        Some(words),
        spot.below.map(|below| words.number(below)),
        Some(words.number(spot.above)),
        Some(words.number(rank[0]).number(rank[1])),
        // This one matches after a move to another knot, or after its knot is renamed.
        (!spot.words.is_empty()).then(|| kind.text(&spot.words)),
        // This one matches after a rewording, if the spot still leads to the same words.
        spot.below.map(|below| here.number(below)),
    ]
    .map(|mark| mark.map(Hasher::finish))
}

impl FingerprintIndex {
    fn new(program: &Program) -> FingerprintIndex {
        let mut twins: HashMap<(SpotId, bool, &str), Vec<SpotId>> = HashMap::new();
        for (id, spot) in (0..).zip(&program.spots) {
            if [SpotKind::Choice, SpotKind::Sequence].contains(&spot.kind) {
                twins.entry((spot.section, spot.kind == SpotKind::Choice, &spot.words)).or_default().push(id);
            }
        }
        let mut index = FingerprintIndex::default();
        for ((section, ..), ids) in twins {
            for (rank, &id) in (0..).zip(&ids) {
                let own = fingerprints(
                    &program.spots[id as usize],
                    &program.spots[section as usize].name,
                    [rank, ids.len() as u64],
                );
                index.marks.insert(id, own);
                for (method, mark) in own.into_iter().enumerate() {
                    if let Some(mark) = mark {
                        index
                            .owners
                            .entry((method, mark))
                            .and_modify(|only| *only = None)
                            .or_insert(Some(id));
                    }
                }
            }
        }
        index
    }

    fn owner(&self, method: usize, mark: Option<u64>) -> Option<SpotId> {
        self.owners.get(&(method, mark?)).copied().flatten()
    }
}

impl Program {
    fn index(&self) -> &FingerprintIndex {
        self.index.get_or_init(|| FingerprintIndex::new(self))
    }

    pub fn serialise(&self, memory: &Memory) -> SavedMemory {
        let mut saved = SavedMemory {
            seed: memory.seed,
            draws: memory.draws,
            turns: memory.turns,
            variables: BTreeMap::new(),
            visits: BTreeMap::new(),
            spots: Vec::new(),
        };
        for (name, &index) in &self.variables {
            if memory.value(index) != self.fresh.value(index) {
                saved.variables.insert(name.clone(), self.serialise_value(memory.value(index)));
            }
        }
        for (id, count) in (0..).zip(memory.counts.iter()).filter(|(_, count)| count.visits > 0) {
            self.serialise_count(id, (count.visits as u32, count.turn), &mut saved);
        }
        saved
    }

    pub(super) fn serialise_count(&self, id: SpotId, count: SavedCount, saved: &mut SavedMemory) {
        let index = self.index();
        let spot = &self.spots[id as usize];
        match index.marks.get(&id) {
            Some(own) => {
                let marks = std::array::from_fn(|method| {
                    own[method].filter(|_| index.owner(method, own[method]).is_some())
                });
                saved.spots.push(SavedSpot { words: crate::error::excerpt(&spot.words), marks, count });
            }
            None => {
                saved.visits.insert(spot.name.clone(), count);
            }
        }
    }

    pub(super) fn serialise_value(&self, value: &Value) -> SavedValue {
        let lists = &self.lists;
        match value {
            Value::Bool(flag) => SavedValue::Flag(*flag),
            Value::Int(number) => SavedValue::Whole(*number),
            Value::Float(number) => SavedValue::Fraction(*number),
            Value::Text(text) => SavedValue::Text(text.to_string()),
            Value::List(list) => {
                let items = list.items.iter().map(|&item| &lists.items[item as usize]);
                let items = items.map(|item| format!("{}.{}", lists.names[item.list as usize], item.name));
                SavedValue::List(
                    items.collect(),
                    list.origins.iter().map(|&own| lists.names[own as usize].clone()).collect(),
                )
            }
            Value::Target(spot) => SavedValue::Target(self.spots[*spot as usize].name.clone()),
            Value::Ref(..) | Value::Void => SavedValue::Nothing,
        }
    }

    /// Restores a memory. Variables and spots that the story no longer has are left out.
    pub fn restore(&self, saved: &SavedMemory) -> Memory {
        let mut memory =
            Memory { seed: saved.seed, draws: saved.draws, turns: saved.turns, ..self.fresh.clone() };
        for (name, value) in &saved.variables {
            if let Some((&index, value)) = self.variables.get(name).zip(self.restore_value(value)) {
                memory.set(index, value);
            }
        }
        let mut set = |spot, (visits, turn): SavedCount| {
            memory.set_count(spot, Count { visits: i32::try_from(visits).unwrap_or(i32::MAX), turn });
        };
        for (name, count) in &saved.visits {
            if let Some(spot) = self.spot(name) {
                set(spot, *count);
            }
        }
        let mut unplaced: Vec<&SavedSpot> = saved.spots.iter().collect();
        let mut taken = HashSet::new();
        for method in 0..FINGERPRINTS {
            unplaced.retain(|own| {
                let found = self.index().owner(method, own.marks[method]).filter(|&spot| taken.insert(spot));
                if let Some(spot) = found {
                    set(spot, own.count);
                }
                found.is_none()
            });
        }
        memory
    }

    pub(super) fn restore_value(&self, value: &SavedValue) -> Option<Value> {
        let lists = &self.lists;
        Some(match value {
            SavedValue::Flag(flag) => Value::Bool(*flag),
            SavedValue::Whole(number) => Value::Int(*number),
            SavedValue::Fraction(number) => Value::Float(Some(*number).filter(|number| number.is_finite())?),
            SavedValue::Text(text) => Value::Text(text.as_str().into()),
            SavedValue::Target(name) => Value::Target(self.spot(name)?),
            SavedValue::Nothing => Value::Void,
            SavedValue::List(items, origins) => {
                let items = items.iter().filter_map(|name| name.split_once('.'));
                let names = origins.iter().map(String::as_str).chain(items.clone().map(|(list, _)| list));
                let origins = names.filter_map(|name| lists.names.iter().position(|own| own == name));
                let list = InkList::of(items.filter_map(|(list, item)| lists.named(list, item)));
                list.or_empty_of(|| InkList::of(origins.map(|index| index as u32)).items).into()
            }
        })
    }
}
