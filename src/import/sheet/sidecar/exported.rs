//! Finds the frames that Aseprite's tags mean in an exported list.
//!
//! A tag's `from` and `to` always count in the drawing. With Split Tags the list has each tag's frames in turn instead,
//! and with Ignore Empty it lacks the blank ones.

use crate::import::sheet::tags::{MOST_TAGS, Tag};
use crate::import::sheet::words::Name;
use crate::limits;

/// For each frame of the drawing, its place in the list whose frames have these `names`.
pub fn places(tags: &[Tag], names: &[String]) -> Vec<Option<usize>> {
    let tags = &tags[..tags.len().min(MOST_TAGS)];
    let as_listed = || (0..names.len()).map(Some).collect();
    let count = tags.iter().map(|tag| tag.first.max(tag.last).saturating_add(1)).max().unwrap_or(0);
    let tagged = tags.iter().fold(0, |sum: usize, tag| sum.saturating_add(tag.span()).saturating_add(1));
    if limits::SHEET_FRAMES.check("the sheet", count.max(tagged)).is_err() {
        return as_listed();
    }
    let is_named_for = |tag: &Tag, start: usize| {
        names
            .get(start..=start + tag.span())
            .is_some_and(|own| own.iter().all(|name| name.contains(&tag.name)))
    };
    if tags.iter().all(|tag| is_named_for(tag, tag.first)) {
        return as_listed();
    }
    let mut places = vec![None; count];
    let starts = starts_by_name(tags, names);
    let numbers = numbers_in_the_drawing(names).filter(|numbers| numbers.last() >= Some(&(count - 1)));
    if let (None, Some(numbers)) = (&starts, numbers.filter(|_| count > names.len())) {
        for (place, number) in numbers.into_iter().enumerate().filter(|&(_, number)| number < count) {
            places[number] = Some(place);
        }
        return places;
    }
    // Names that say nothing leave the count to go by.
    let is_split = tagged == names.len() && count > names.len();
    let in_turn = tags.iter().scan(0, |next, tag| Some(std::mem::replace(next, *next + tag.span() + 1)));
    let Some(starts) = starts.or_else(|| is_split.then(|| in_turn.collect())) else { return as_listed() };
    for (tag, start) in tags.iter().zip(starts) {
        for step in 0..=tag.span() {
            places[tag.first + step] = Some(start + step);
        }
    }
    places
}

/// Where each tag's frames begin, if the list has a whole run that is named for each tag in turn.
fn starts_by_name(tags: &[Tag], names: &[String]) -> Option<Vec<usize>> {
    let mut rest = names.iter().enumerate();
    let start_of = |tag: &Tag| {
        let mut run = 0;
        let (last, _) = rest.find(|(_, name)| {
            run = if name.contains(&tag.name) { run + 1 } else { 0 };
            run > tag.span()
        })?;
        Some(last - tag.span())
    };
    tags.iter().map(start_of).collect()
}

/// The number that ends each name, if those rise all through the list.
fn numbers_in_the_drawing(names: &[String]) -> Option<Vec<usize>> {
    let number = |name: &String| Name::read(name).numbers.last().map(|&number| number as usize);
    let numbers: Vec<usize> = names.iter().map(number).collect::<Option<_>>()?;
    numbers.is_sorted_by(|one, next| one < next).then_some(numbers)
}
