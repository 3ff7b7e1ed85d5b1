//! What a comparison with a baseline or a film finds.

use super::causes::{Cause, Causes};
use super::diff;
use super::film::Span;
use super::shot::{self, PngEffort, Screenshot};
use crate::error::Result;
use crate::math::Point;
use image::RgbaImage;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub enum Comparison {
    Same,
    /// The pixels are the same, and what is stored with them to explain a later failure was brought up to date.
    Refreshed,
    Updated,
    Differs(Box<Mismatch>),
}

impl Comparison {
    pub fn differs(mismatch: Mismatch) -> Comparison {
        Comparison::Differs(Box::new(mismatch))
    }
}

#[derive(Default)]
pub struct Mismatch {
    /// The baseline or the film.
    pub path: PathBuf,
    pub summary: String,
    pub causes: Causes,
    /// How the state differs, where that is known.
    pub reasons: Vec<String>,
    /// The picture to look at, if one was left.
    pub evidence: Option<PathBuf>,
    /// How to have the expected frames of a film drawn.
    pub advice: Option<String>,
    /// These are kept only if a report is to show them.
    pub exhibits: Vec<Exhibit>,
    pub timeline: Option<Timeline>,
}

/// Where a film differs.
pub struct Timeline {
    /// The number of frames in the longer of the film and the play.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub length: usize,
    pub spans: Vec<Span>,
    /// The ticks at which each cause shows, if an older copy was at hand. `None` stands for a cause that is not known.
    pub lanes: BTreeMap<Option<Cause>, Vec<Span>>,
}

/// One frame to look at. Its pictures are the bytes of PNG files.
#[derive(Default)]
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub struct Exhibit {
    /// This field and the next two are for a frame of a film.
    pub tick: Option<usize>,
    pub causes: Causes,
    pub reasons: Vec<String>,
    pub expected: Option<Vec<u8>>,
    pub actual: Vec<u8>,
    pub diff: Option<Vec<u8>>,
    /// A changed pixel.
    pub focus: Option<Point>,
}

impl Exhibit {
    /// Also says where the pictures differ, if there are two. `expected` is kept only with the effort of a report.
    pub fn new(
        expected: Option<&RgbaImage>,
        actual: &Screenshot,
        effort: PngEffort,
    ) -> Result<(Option<String>, Exhibit)> {
        let mut exhibit = Exhibit { actual: actual.png_with_state(effort)?, ..Exhibit::default() };
        let Some(expected) = expected else { return Ok((None, exhibit)) };
        let (summary, diff) = diff::compare(expected, &actual.image);
        exhibit.diff = Some(shot::opaque_png(&diff, &[], effort)?);
        if effort == PngEffort::Tight {
            exhibit.expected = Some(crate::output::png(expected)?);
            exhibit.focus = diff::middle_change(&diff);
        }
        Ok((Some(summary), exhibit))
    }
}

impl Mismatch {
    pub fn new(path: &Path, summary: String) -> Mismatch {
        Mismatch { path: path.to_owned(), summary, ..Mismatch::default() }
    }

    pub fn is_film(&self) -> bool {
        self.path.extension().is_some_and(|extension| extension == "film")
    }

    /// The summary, with the causes and the reasons on indented lines under it.
    pub fn explanation(&self) -> String {
        let lines = self.causes.line().into_iter().chain(self.reasons.iter().cloned());
        lines.fold(self.summary.clone(), |text, line| format!("{text}\n  {line}"))
    }

    pub fn help(&self, how_to_accept: &str) -> String {
        let accept =
            format!("to accept the new {}, {how_to_accept}", if self.is_film() { "film" } else { "picture" });
        let help = match &self.evidence {
            Some(path) => format!("look at {}; {accept}", path.display()),
            None if self.is_film() => accept,
            None => {
                "no picture is left, since a link leads out of the folder under test; add --report FILE, \
                or test the folder that the link leads to"
                    .to_owned()
            }
        };
        self.advice.as_ref().map_or(help.clone(), |advice| format!("{advice}; {help}"))
    }
}
