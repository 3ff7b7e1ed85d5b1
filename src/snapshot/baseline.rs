//! Compares a frame with its baseline, and says why they differ.

use super::causes::{self, Causes, Listed};
use super::draw_list::Lister;
use super::mismatch::{Comparison, Exhibit, Mismatch};
use super::policy::{Accept, Policy};
use super::shot::{Notes, Screenshot};
use super::state_diff;
use crate::error::{Error, Result};
use crate::import::files::{Disk, Files};
use crate::import::picture;
use crate::import::sheet::size_of;
use crate::output::OutputKind;
use image::RgbaImage;
use std::path::Path;

pub fn check(path: &Path, shot: &Screenshot, policy: &Policy) -> Result<Comparison> {
    let kind = OutputKind::Baseline(size_of(&shot.image));
    let bytes = path.exists().then(|| Files::new(&Disk).bytes(path)).transpose()?;
    let expected = bytes.as_deref().map(picture::decode);
    let notes = || bytes.as_deref().map(Notes::in_png).unwrap_or_default();
    if matches!(&expected, Some(Ok(expected)) if *expected == shot.image) {
        policy.tidy(path)?;
        // Stale notes would blame a later failure on an edit that was harmless.
        let is_stale = *policy.accept == Accept::Everything && notes().are_stale(shot);
        return policy.refresh(path, kind, is_stale.then(|| shot.baseline()).transpose()?);
    }
    if policy.guard.is_in_use(path) {
        return Err(Error::new("this is a picture in use, not a baseline, and will not be written over")
            .in_file(path)
            .help("rename the case or the picture"));
    }
    let notes = notes();
    let picture = expected.as_ref().and_then(|expected| expected.as_ref().ok());
    let causes = picture.and_then(|expected| causes_of(expected, &notes, shot)).unwrap_or_default();
    if policy.accepts(path, &causes) {
        policy.write_baseline(path, kind, &shot.baseline()?)?;
        return policy.tidy(path).map(|()| Comparison::Updated);
    }

    let (summary, exhibit) = Exhibit::new(picture, shot, policy.effort())?;
    let summary = summary.unwrap_or_else(|| match &expected {
        Some(Err(error)) => format!("the baseline cannot be read: {}", error.detail().cause),
        _ => "there is no baseline yet".to_owned(),
    });
    let states = notes.state.zip(shot.state());
    Ok(Comparison::differs(Mismatch {
        reasons: states.map(|(old, new)| state_diff::reasons(&old, &new, &causes)).unwrap_or_default(),
        causes,
        evidence: policy.leave(path, Some(&exhibit))?,
        exhibits: Vec::from_iter(policy.is_reported.then_some(exhibit)),
        ..Mismatch::new(path, summary)
    }))
}

fn causes_of(expected: &RgbaImage, notes: &Notes, shot: &Screenshot) -> Option<Causes> {
    let (legend, old) = notes.drawing.as_ref()?;
    let game = shot.game?;
    let mut lister = Lister::new(game);
    let (new, cover) = lister.list_with_cover(game);
    let suspects =
        causes::suspects(Listed { legend, list: old }, Listed { legend: &lister.legend, list: &new });
    Some(causes::confirm(&suspects, &cover, expected, &shot.image))
}
