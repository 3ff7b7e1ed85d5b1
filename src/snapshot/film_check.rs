//! Compares a take with its film, and works out the causes and the frames to show if they differ.

use super::art::Kind;
use super::causes::{self, Cause, Causes, Listed, Place};
use super::draw_list::Lister;
use super::film::{self, Film, Span, ticks_in};
use super::mismatch::{Comparison, Exhibit, Mismatch, Timeline};
use super::policy::{Accept, Policy};
use super::shot::Screenshot;
use super::state_diff;
use super::take::{Playback, Take, course};
use super::tally::Tally;
use crate::error::Result;
use crate::game::Game;
use crate::output::{self, OutputKind};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

const KIND: OutputKind = OutputKind::Other(Film::is_in);
/// So many frames of one film are explained in words, and shown in a report.
const MOST_EXHIBITS: usize = 16;

/// Finds an older copy of the game whose frames have these checksums. If there is none, it says what the user can do.
pub type FindOld<'a> = &'a dyn Fn(&[u32]) -> std::result::Result<Take, String>;

/// If the play failed before its end, it is not `is_whole`, and only the frames that it has are compared.
pub fn check(
    path: &Path,
    take: &Take,
    is_whole: bool,
    find_old: FindOld,
    policy: &Policy,
) -> Result<Comparison> {
    let stored = path.exists().then(|| Film::read(path));
    let text = || Film { checksums: take.checksums.clone(), tally: Tally::of(take) }.to_text();
    let mut spans = Vec::new();
    if let Some(Ok(stored)) = &stored {
        let length = if is_whole { usize::MAX } else { take.checksums.len() };
        spans = film::differing(&stored.checksums[..length.min(stored.checksums.len())], &take.checksums);
        if spans.is_empty() {
            policy.tidy(path)?;
            let fresh =
                (*policy.accept == Accept::Everything).then(text).filter(|text| *text != stored.to_text());
            return policy.refresh(path, KIND, fresh.map(String::into_bytes));
        }
    }
    let accept = || {
        policy.write_baseline(path, KIND, text().as_bytes())?;
        policy.tidy(path).map(|()| Comparison::Updated)
    };
    if policy.accepts(path, &Causes::default()) {
        return accept();
    }
    let stored = match stored {
        Some(Ok(stored)) => stored,
        Some(Err(error)) => {
            return Ok(Comparison::differs(Mismatch::new(path, format!("the film cannot be read: {error}"))));
        }
        None => return Ok(Comparison::differs(Mismatch::new(path, "there is no film yet".to_owned()))),
    };

    let mut mismatch = Mismatch::new(path, summary(&spans, &stored, take, is_whole));
    let mut timeline =
        Timeline { length: stored.checksums.len().max(take.checksums.len()), spans, lanes: BTreeMap::new() };
    let old = find_old(&stored.checksums);
    let mut parting = None;
    match &old {
        Ok(old) => {
            let survey = Survey::of(old, take, &timeline.spans);
            parting = survey.parting;
            mismatch.causes = survey.causes;
            mismatch.causes.is_complete &= stored.checksums.len() == take.checksums.len();
            timeline.lanes = survey.lanes;
        }
        Err(advice) => {
            if is_whole {
                mismatch.causes = stored.tally.causes(take, &timeline.spans);
            }
            mismatch.advice = Some(advice.clone());
        }
    }
    if policy.accepts(path, &mismatch.causes) {
        return accept();
    }
    show(&mut mismatch, old.as_ref().ok(), take, &timeline, policy)?;
    if let Some(tick) = parting {
        mismatch
            .reasons
            .push(format!("from tick {tick} on the hero goes another way, so no later cause is sought"));
    }
    mismatch.evidence = policy.leave(path, mismatch.exhibits.first())?;
    if !policy.is_reported {
        mismatch.exhibits.clear();
    }
    mismatch.timeline = Some(timeline);
    Ok(Comparison::differs(mismatch))
}

fn summary(spans: &[Span], stored: &Film, take: &Take, is_whole: bool) -> String {
    let [before, now] =
        [&stored.checksums, &take.checksums].map(|checksums| checksums.len().saturating_sub(1));
    let length = if before == now || !is_whole {
        String::new()
    } else {
        format!("; it lasts {now} ticks, and lasted {before}")
    };
    format!("the film differs at {}{length}", film::in_words(spans))
}

/// The old take and the new, played side by side.
struct Pair<'a> {
    playbacks: [Playback<'a>; 2],
    listers: [Lister; 2],
}

impl<'a> Pair<'a> {
    fn new(old: &'a Take, new: &'a Take) -> Pair<'a> {
        let mut playbacks = [old.playback(), new.playback()];
        let listers = playbacks.each_mut().map(|playback| Lister::new(playback.at(0)));
        Pair { playbacks, listers }
    }

    fn games_at(&mut self, tick: usize) -> [&Game; 2] {
        self.playbacks.each_mut().map(|playback| playback.at(tick))
    }

    /// What may have changed a frame. `None` stands for something that is not known.
    fn suspects_at(&mut self, tick: usize) -> BTreeSet<Option<Cause>> {
        let [old, new] = [0, 1].map(|side| self.listers[side].list(self.playbacks[side].at(tick)));
        let old = Listed { legend: &self.listers[0].legend, list: &old };
        let new = Listed { legend: &self.listers[1].legend, list: &new };
        let mut found: BTreeSet<_> = causes::suspects(old, new).iter().map(|suspect| suspect.cause).collect();
        if found.is_empty() {
            found.insert(None);
        }
        found
            .into_iter()
            .map(|cause| cause.map(|(kind, name)| Cause { kind, name: name.to_owned() }))
            .collect()
    }

    fn causes_at(&mut self, tick: usize) -> Causes {
        let [expected, actual] = self.games_at(tick).map(|game| output::image_of(&game.frame()));
        let old = self.listers[0].list(self.playbacks[0].at(tick));
        let (new, cover) = self.listers[1].list_with_cover(self.playbacks[1].at(tick));
        let old = Listed { legend: &self.listers[0].legend, list: &old };
        let new = Listed { legend: &self.listers[1].legend, list: &new };
        causes::confirm(&causes::suspects(old, new), &cover, &expected, &actual)
    }
}

/// The causes of all the frames that differ.
struct Survey {
    causes: Causes,
    /// The ticks at which each cause shows. `None` has those with a cause that is not known.
    lanes: BTreeMap<Option<Cause>, Vec<Span>>,
    /// The tick at which the two plays take different courses. After it everything differs, so the survey ends there.
    parting: Option<usize>,
}

impl Survey {
    fn of(old: &Take, new: &Take, spans: &[Span]) -> Survey {
        let mut pair = Pair::new(old, new);
        let mut lanes: BTreeMap<Option<Cause>, Vec<Span>> = BTreeMap::new();
        let mut parting = None;
        for tick in ticks_in(spans).take_while(|&tick| tick < old.checksums.len().min(new.checksums.len())) {
            let mut found = pair.suspects_at(tick);
            // Pixels are slow to look at, so a suspect that was a cause in the last frame is taken to be one still.
            let goes_on = |suspect| {
                lanes.get(suspect).and_then(|lane| lane.last()).is_some_and(|&[_, last]| last + 1 == tick)
            };
            if !found.iter().all(goes_on) {
                let causes = pair.causes_at(tick);
                let unknown = (!causes.is_complete).then_some(None);
                found = causes.known.into_keys().map(Some).chain(unknown).collect();
            }
            for cause in found {
                film::extend(lanes.entry(cause).or_default(), tick);
            }
            let [before, now] = pair.games_at(tick).map(course);
            if before != now {
                parting = Some(tick);
                break;
            }
        }
        let known = lanes.keys().flatten().map(|cause| (cause.clone(), Place::default())).collect();
        let is_complete = parting.is_none() && !lanes.is_empty() && !lanes.contains_key(&None);
        Survey { causes: Causes { known, is_complete }, lanes, parting }
    }
}

/// Chooses the frames to show. Each cause gets one before any gets a second, and the briefest cause comes first.
fn ticks_to_show(timeline: &Timeline, length: usize) -> Vec<usize> {
    let mut lanes = Vec::from_iter(&timeline.lanes);
    lanes.sort_by_key(|(_, spans)| ticks_in(spans).count());
    let mut wanted = Vec::new();
    for round in 0..MOST_EXHIBITS {
        for (cause, spans) in &lanes {
            // A line has been typed out by the end of its stretch.
            let end = usize::from(cause.as_ref().is_some_and(|cause| cause.kind == Kind::Interface));
            wanted.extend(spans.get(round).map(|span| span[end]));
        }
    }
    wanted.extend(timeline.spans.iter().take(MOST_EXHIBITS).map(|span| span[0]));
    let count = ticks_in(&timeline.spans).count();
    wanted.extend(ticks_in(&timeline.spans).step_by(count.div_ceil(MOST_EXHIBITS / 2).max(1)));
    let mut ticks = Vec::new();
    for tick in wanted.into_iter().map(|tick| tick.min(length - 1)) {
        if ticks.len() < MOST_EXHIBITS && !ticks.contains(&tick) {
            ticks.push(tick);
        }
    }
    ticks
}

/// Adds the reasons and the exhibits to a mismatch. The most telling exhibit is the first.
fn show(
    mismatch: &mut Mismatch,
    old: Option<&Take>,
    new: &Take,
    timeline: &Timeline,
    policy: &Policy,
) -> Result<()> {
    let ranked = ticks_to_show(timeline, new.checksums.len());
    let mut pair = old.map(|old| Pair::new(old, new));
    let mut playback = new.playback();
    let mut exhibits = BTreeMap::new();
    let mut said = BTreeSet::new();
    for tick in BTreeSet::from_iter(ranked.iter().copied()) {
        let actual = Screenshot::of(playback.at(tick));
        let mut expected = None;
        let mut causes = Causes::default();
        let mut reasons = Vec::new();
        if let Some(pair) = pair.as_mut().filter(|_| old.is_some_and(|old| tick < old.checksums.len())) {
            causes = pair.causes_at(tick);
            let shot = Screenshot::of(pair.games_at(tick)[0]);
            if let Some((before, now)) = shot.state().zip(actual.state()).filter(|_| !causes.is_only_art()) {
                reasons = state_diff::differences(&before, &now, &causes);
            }
            expected = Some(shot.image);
        }
        if timeline.lanes.values().any(|spans| spans.iter().any(|span| (span[0]..=span[1]).contains(&tick))) {
            let news = reasons.iter().filter(|reason| said.insert(reason.to_string()));
            mismatch.reasons.extend(news.map(|reason| format!("at tick {tick} {reason}")));
        }
        if policy.is_reported || ranked[0] == tick {
            let (_, exhibit) = Exhibit::new(expected.as_ref(), &actual, policy.effort())?;
            exhibits.insert(tick, Exhibit { tick: Some(tick), causes, reasons, ..exhibit });
        }
    }
    state_diff::shorten(&mut mismatch.reasons);
    mismatch.exhibits = ranked.iter().filter_map(|tick| exhibits.remove(tick)).collect();
    Ok(())
}
