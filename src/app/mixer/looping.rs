//! Repeats a tune, by the loop points that RPG Maker and others put in an Ogg's comments.

use super::Frame;
use super::container::OPEN_END;
use super::track::Track;
use crate::content::Media;
use crate::error::{Error, Result};
use std::ops::Range;

/// A loop of fewer frames is kept decoded, since opening its file for each round could take longer than the round.
const SHORT: usize = 16_384;

/// The frames that repeat, or why the tune's loop points cannot be followed.
pub fn points(track: &Track) -> Result<Range<u64>> {
    let start = point(track, "LOOPSTART")?.unwrap_or(0);
    // Editors write 0 for a length or an end that is not set.
    let length = point(track, "LOOPLENGTH")?.filter(|length| *length > 0);
    let end = match length {
        Some(length) => start.saturating_add(length),
        None => point(track, "LOOPEND")?.filter(|end| *end > 0).unwrap_or(OPEN_END),
    };
    let last = end.min(track.length.unwrap_or(OPEN_END));
    if start > 0 && start >= last {
        return Err(bad_loop_points(format!("LOOPSTART is {start}, but the loop ends at sample {last}")));
    }
    Ok(start..end)
}

/// A comment's name is in any letter case, and some editors write `LOOP_START`.
fn point(track: &Track, name: &str) -> Result<Option<u64>> {
    let Some(tag) =
        track.tags.iter().find(|tag| tag.key.replace(['_', '-', ' '], "").eq_ignore_ascii_case(name))
    else {
        return Ok(None);
    };
    let value = tag.value.to_string();
    value
        .trim()
        .parse()
        .map(Some)
        .map_err(|_| bad_loop_points(format!("{name} is `{value}`, which is no number of samples")))
}

fn bad_loop_points(cause: String) -> Error {
    Error::new(format!("{cause}, so the whole tune repeats"))
        .help("count in samples from the start of the file, as in LOOPSTART=44100 and LOOPLENGTH=441000")
}

/// Plays `track`, which is `sound` from its start, to the end of the loop, and then the loop for ever.
pub fn repeat(sound: Media, track: Track) -> impl Iterator<Item = Frame> + Send {
    let points = points(&track).unwrap_or(0..OPEN_END);
    let first = limit(track, points.end);
    let rounds = std::iter::from_fn(move || -> Option<Box<dyn Iterator<Item = Frame> + Send>> {
        let mut round = limit(Track::open(&sound, points.start).ok()?, points.end - points.start);
        let head: Vec<Frame> = round.by_ref().take(SHORT).collect();
        match head.len() {
            0 => None,
            SHORT => Some(Box::new(head.into_iter().chain(round))),
            length => Some(Box::new((0..length).cycle().map(move |frame| head[frame]))),
        }
    });
    first.chain(rounds.flatten())
}

/// This is `take`, for a count that may not fit the page's 32-bit `usize`.
fn limit(track: Track, frames: u64) -> impl Iterator<Item = Frame> {
    (0..frames).zip(track).map(|(_, frame)| frame)
}
