//! Turns Aseprite's tags into animation runs, for its own files and for its JSON.

use super::runs::AnimationRun;
use super::words::Name;
use crate::error::Result;
use crate::limits;

/// Every pair is compared, to find which lie within which.
pub const MOST_TAGS: usize = 2048;

pub struct Tag {
    pub name: String,
    pub first: usize,
    pub last: usize,
    pub is_reversed: bool,
    pub is_ping_pong: bool,
}

impl Tag {
    /// The frames as they are played, of a file that has `count`.
    pub fn order(&self, count: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (self.first..count.min(self.last.saturating_add(1))).collect();
        if self.is_reversed {
            order.reverse();
        }
        if self.is_ping_pong && order.len() > 2 {
            let back: Vec<usize> = order[1..order.len() - 1].iter().rev().copied().collect();
            order.extend(back);
        }
        order
    }

    pub fn span(&self) -> usize {
        self.last.saturating_sub(self.first)
    }
}

/// Whether some tag names only a direction or only an action, and lies within one that names the other.
pub fn has_groups(tags: &[Tag]) -> bool {
    let names: Vec<(&Tag, Name)> =
        tags.iter().take(MOST_TAGS).map(|tag| (tag, Name::read(&tag.name))).collect();
    let directions = names.iter().filter(|(_, name)| name.action.is_none() && name.dir.is_some());
    let actions = names.iter().filter(|(_, name)| name.action.is_some() && name.dir.is_none());
    let holds = |outer: &Tag, inner: &Tag| outer.first <= inner.first && inner.last <= outer.last;
    directions
        .into_iter()
        .any(|(one, _)| actions.clone().any(|(other, _)| holds(one, other) || holds(other, one)))
}

/// Makes a run of each tag. `frames` has `None` for each that an export has left out. A tag inside another inherits the
/// action or the direction that it lacks, so `down` inside `walk` is the walk to the south.
pub fn runs<T: Clone>(tags: &[Tag], frames: &[Option<T>]) -> Result<Vec<AnimationRun<T>>> {
    let tags = &tags[..tags.len().min(MOST_TAGS)];
    let mut names: Vec<Name> = tags.iter().map(|tag| Name::read(&tag.name)).collect();
    let mut is_group = vec![false; tags.len()];
    let mut widest_first: Vec<usize> = (0..tags.len()).collect();
    widest_first.sort_by_key(|&index| (std::cmp::Reverse(tags[index].span()), names[index].action.is_none()));
    for (at, &inner) in widest_first.iter().enumerate() {
        let holds = |outer: &&usize| {
            tags[**outer].first <= tags[inner].first && tags[inner].last <= tags[**outer].last
        };
        let Some(&outer) = widest_first[..at].iter().rfind(holds) else { continue };
        let group = names[outer].clone();
        let name = &mut names[inner];
        if name.action.is_none() && name.dir.is_some() && group.dir.is_none() {
            name.action = group.action;
            name.words.extend(group.words);
            is_group[outer] = true;
        } else if name.action.is_some() && group.action.is_none() && group.dir.is_some() {
            if name.dir.is_none() {
                name.dir = group.dir;
                name.dir_word = group.dir_word;
                name.is_diagonal = group.is_diagonal;
            }
            // A `down` tag that holds only a one-frame `idle` tag is still the walk, and not just a group.
            is_group[outer] |= name.clip() != Some("idle") || tags[inner].span() > 0;
        }
    }
    let mut runs = Vec::new();
    let mut count = 0;
    for ((tag, name), is_group) in tags.iter().zip(names).zip(is_group) {
        let order = tag.order(frames.len());
        count += order.len();
        limits::SHEET_FRAMES.check("the sheet", count)?;
        let frames: Vec<T> = order.iter().filter_map(|&index| frames[index].clone()).collect();
        if !is_group && !name.is_diagonal && !frames.is_empty() {
            runs.push(AnimationRun { name, frames });
        }
    }
    Ok(runs)
}
