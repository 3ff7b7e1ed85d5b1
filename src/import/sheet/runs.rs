//! Sorts animation runs, which are named sequences of frames, into characters, clips and directions.

use super::words::Name;
use crate::math::Dir;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// The rank of an action that a name leaves unsaid.
const UNSPOKEN: usize = usize::MAX;

/// One animation in one direction, such as the frames `walk_left_0` to `walk_left_3`. It has at least one frame.
#[derive(Clone)]
pub struct AnimationRun<T> {
    pub name: Name,
    pub frames: Vec<T>,
}

impl<T> AnimationRun<T> {
    pub fn is_only_a_direction(&self) -> bool {
        self.name.action.is_some_and(|(_, rank)| rank == UNSPOKEN)
    }
}

pub type Clips<T> = BTreeMap<String, [Option<AnimationRun<T>>; 4]>;

/// Gathers frames whose names differ only in their last number, in the order of that.
pub fn gather<T>(mut frames: Vec<(Name, T)>) -> Vec<AnimationRun<T>> {
    frames.sort_by_cached_key(|(name, _)| (name.sequence(), name.numbers.last().copied()));
    let mut runs: Vec<AnimationRun<T>> = Vec::new();
    for (name, frame) in frames {
        match runs.last_mut().filter(|run| run.name.sequence() == name.sequence()) {
            Some(run) => run.frames.push(frame),
            None => runs.push(AnimationRun { name, frames: vec![frame] }),
        }
    }
    runs
}

fn is_hero(name: &Name) -> bool {
    name.words.iter().any(|word| word == "player" || word == "hero")
}

fn count_directions<T>(runs: &[&AnimationRun<T>], counts: impl Fn(&Name) -> bool) -> usize {
    let dirs = runs.iter().filter(|run| counts(&run.name)).filter_map(|run| run.name.dir);
    dirs.map(Dir::name).collect::<BTreeSet<_>>().len()
}

/// Lists the words that name each character that walks, the likeliest first. If none walks, it lists those that stand.
pub fn characters<T>(runs: &[AnimationRun<T>]) -> Vec<Vec<String>> {
    let mut groups: BTreeMap<&[String], Vec<&AnimationRun<T>>> = BTreeMap::new();
    for run in runs {
        groups.entry(&run.name.words).or_default().push(run);
    }
    let gaits = runs.iter().filter(|run| run.name.is_gait());
    let walkers: BTreeSet<&[String]> = gaits.map(|run| &run.name.words[..]).collect();
    let mut walking = Vec::new();
    let mut standing = Vec::new();
    for (words, own) in groups {
        let has_gait = own.iter().any(|run| run.name.is_gait());
        let turns = count_directions(&own, |name| name.action.is_none() || name.is_gait());
        let is_plain = own.iter().all(|run| run.frames.len() == 1 && run.name.action.is_none());
        let stands = own.iter().any(|run| run.name.clip() == Some("idle"));
        let frames: usize = own.iter().map(|run| run.frames.len()).sum();
        // `hero_walk_sword` is a variant of `hero_walk`, however many frames it has.
        let is_variant = (0..words.len()).any(|count| walkers.contains(&words[..count]));
        let hero = is_hero(&own[0].name);
        let rank =
            Reverse((hero, has_gait || stands, turns.min(3), stands, Reverse(is_variant), own.len(), frames));
        if has_gait || (turns > 1 && !is_plain) {
            walking.push((rank, words.to_vec()));
        } else if stands || turns > 2 {
            standing.push((rank, words.to_vec()));
        }
    }
    let mut found = if walking.is_empty() { standing } else { walking };
    found.sort();
    found.into_iter().map(|(_, words)| words).collect()
}

fn is_variant(words: &[String], of: &[String]) -> bool {
    of.iter().all(|word| words.contains(word))
}

/// Gives a warning when the first of several characters was chosen only for having the most frames.
pub fn doubt_of_choice(characters: &[Vec<String>], character: u32) -> Option<String> {
    let (first, others) = characters.split_first()?;
    let named = |words: &[String]| is_hero(&Name { words: words.to_vec(), ..Name::default() });
    let has_rival = others.iter().any(|own| !is_variant(own, first) && named(own) == named(first));
    (character == 0 && has_rival).then(|| {
        let name = crate::error::excerpt(&first.join(" "));
        format!("of its {} characters, `{name}` was taken as the most complete", characters.len())
    })
}

/// Gives each of one character's runs a clip and a direction. If two runs compete, the one with the plainer name wins,
/// or else the earlier. The other becomes a clip under its own words.
pub fn into_clips<T>(mut runs: Vec<AnimationRun<T>>) -> Clips<T> {
    let base = characters(&runs).into_iter().next().unwrap_or_else(|| shared_words(&runs));
    for run in &mut runs {
        run.name.words.retain(|word| !base.contains(word));
    }
    settle_directions(&mut runs);
    settle_actions(&mut runs);
    runs.sort_by_key(|AnimationRun { name, .. }| {
        (name.words.len(), name.is_diagonal, name.dir.is_none(), name.action.map(|(_, rank)| rank))
    });
    let faces_south = runs.iter().any(|run| run.name.dir == Some(Dir::South) && run.name.is_gait());
    let walks_sideways = runs.iter().any(|run| run.name.dir.is_none() && run.name.is_gait());
    let mut clips: Clips<T> = BTreeMap::new();
    for run in runs {
        let name = &run.name;
        let numbers = name.numbers.iter().map(u32::to_string);
        let words: Vec<String> =
            name.clip().map(str::to_owned).into_iter().chain(name.words.clone()).chain(numbers).collect();
        let own = Some(words.join("_")).filter(|own| !own.is_empty() && !name.is_diagonal);
        for clip in name.clip().map(str::to_owned).into_iter().chain(own) {
            let facings = clips.entry(clip).or_default();
            let has = |dir: Dir| facings[dir as usize].is_some();
            // Beside nothing but `run_left`, a plain `run` is the run to the right.
            let has_side = has(Dir::East) || (has(Dir::West) && has(Dir::North));
            let is_front = has_side || (faces_south && !walks_sideways && !has(Dir::South));
            let is_spare = name.dir.is_none() && facings.iter().flatten().any(|own| own.name.dir.is_none());
            let dir = name.dir.unwrap_or(if is_front { Dir::South } else { Dir::East });
            // A variant does not fill a gap in the plain clip, which its mirror fills better.
            let is_alike = facings.iter().flatten().all(|own| own.name.words == name.words);
            if !has(dir) && !is_spare && is_alike {
                facings[dir as usize] = Some(run);
                break;
            }
        }
    }
    clips.retain(|_, facings| facings.iter().any(Option::is_some));
    clips
}

fn shared_words<T>(runs: &[AnimationRun<T>]) -> Vec<String> {
    let first = runs.first().filter(|_| runs.len() > 1).map(|run| run.name.words.clone());
    let is_shared = |word: &String| runs.iter().all(|run| run.name.words.contains(word));
    first.into_iter().flatten().filter(is_shared).collect()
}

/// Resolves ambiguous directions. In a sheet with `down` but no side, `front` means the side. So does `s` in one with
/// `d`, which is how CraftPix names a side that looks west.
fn settle_directions<T>(runs: &mut [AnimationRun<T>]) {
    let has_side = runs.iter().any(|run| matches!(run.name.dir, Some(Dir::East | Dir::West)));
    for (south, side, dir) in [("down", "front", Dir::East), ("d", "s", Dir::West)] {
        if !has_side && runs.iter().any(|run| run.name.dir_word == south) {
            for run in runs.iter_mut().filter(|run| run.name.dir_word == side) {
                run.name.dir = Some(dir);
                run.name.dir_word = "side".to_owned();
            }
        }
    }
}

/// A direction alone is a walk, or the pose at rest if a walk is named as well.
fn settle_actions<T>(runs: &mut Vec<AnimationRun<T>>) {
    let gaits = runs.iter().filter(|run| run.name.is_gait() && run.name.words.is_empty());
    let gaits: BTreeSet<Option<&str>> = gaits.map(|run| run.name.dir.map(Dir::name)).collect();
    let is_bare = |name: &Name| name.action.is_none() && name.words.is_empty() && name.dir.is_some();
    // Among the poses of a figure that is seen from the side, `down` is a crouch.
    runs.retain(|run| !(is_bare(&run.name) && run.frames.len() == 1 && gaits.contains(&None)));
    for run in runs.iter_mut().filter(|run| is_bare(&run.name)) {
        let clip = if gaits.contains(&run.name.dir.map(Dir::name)) { "idle" } else { "walk" };
        run.name.action = Some((clip, UNSPOKEN));
    }
}
