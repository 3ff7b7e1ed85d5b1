//! Compares a frame with its baseline, and writes or removes the `.new.png` and `.diff.png` beside it.

use super::shot::{self, PngEffort, Screenshot};
use super::{diff, state_diff};
use crate::error::{Error, Result};
#[cfg(feature = "cli")]
use crate::game::Game;
use crate::import::files::{Disk, Files, extension};
use crate::import::picture;
use crate::import::sheet::size_of;
use crate::output::{self, Guard, OutputKind};
use std::path::{Path, PathBuf};

pub struct Baseline {
    pub path: PathBuf,
    pub new: PathBuf,
    pub diff: PathBuf,
    /// The folder under test. Nothing is written outside it, since a stranger's game may hold symbolic links.
    write_root: Option<PathBuf>,
    /// Whether a mismatch keeps its pictures for a report.
    is_reported: bool,
}

pub enum Comparison {
    Same,
    Updated,
    Differs(Mismatch),
}

pub struct Mismatch {
    pub cause: String,
    /// How the state differs, if the baseline holds one.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub reasons: Vec<String>,
    /// The file to look at, unless none could be left.
    pub evidence: Option<PathBuf>,
    /// The pictures are kept only if a report is to show them.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub pictures: Option<MismatchPictures>,
}

/// The pictures of a mismatch, as the bytes of PNG files.
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub struct MismatchPictures {
    pub expected: Option<Vec<u8>>,
    pub actual: Vec<u8>,
    pub diff: Option<Vec<u8>>,
}

impl Mismatch {
    pub fn help(&self, how_to_accept: &str) -> String {
        match &self.evidence {
            Some(path) => format!("look at {}; to accept the new picture, {how_to_accept}", path.display()),
            None => {
                "no picture is left, since a link leads out of the folder under test; add --report FILE, \
                or test the folder that the link leads to"
                    .to_owned()
            }
        }
    }
}

/// Whether a case's baseline is a game's frame.
#[cfg(feature = "cli")]
pub fn shows(case: &Path, game: &Game) -> bool {
    let baseline =
        Files::new(&Disk).bytes(&case.with_extension("png")).and_then(|bytes| picture::decode(&bytes));
    baseline.is_ok_and(|old| old == Screenshot::of(game).image)
}

impl Baseline {
    pub fn at(path: &Path) -> Baseline {
        Baseline {
            path: path.to_owned(),
            new: path.with_extension("new.png"),
            diff: path.with_extension("diff.png"),
            write_root: None,
            is_reported: false,
        }
    }

    #[cfg(feature = "cli")]
    pub fn within(self, folder: &Path) -> Baseline {
        Baseline { write_root: Some(output::real(&Path::new(".").join(folder))), ..self }
    }

    #[cfg(feature = "cli")]
    pub fn reported(self, is_reported: bool) -> Baseline {
        Baseline { is_reported, ..self }
    }

    /// Whether a write to `path` would land on a picture in the folder under test.
    fn may_write(&self, path: &Path) -> bool {
        let real = output::real(path);
        self.write_root
            .as_ref()
            .is_none_or(|write_root| real.starts_with(write_root) && extension(&real) == "png")
    }

    pub fn check_frame(&self, shot: &Screenshot, update: bool, guard: &Guard) -> Result<Comparison> {
        let actual = &shot.image;
        let kind = OutputKind::Frame(size_of(actual));
        let bytes = self.path.exists().then(|| Files::new(&Disk).bytes(&self.path)).transpose()?;
        let expected = bytes.as_deref().map(picture::decode);
        if matches!(&expected, Some(Ok(expected)) if expected == actual) {
            return self.tidy(guard, kind).map(|()| Comparison::Same);
        }
        if guard.is_in_use(&self.path) {
            return Err(Error::new("this is a picture in use, not a baseline, and will not be written over")
                .in_file(&self.path)
                .help("rename the case or the picture"));
        }
        output::make_folder(&Path::new(".").join(self.path.parent().unwrap_or(&self.path)))?;
        if update && !self.may_write(&self.path) {
            let target = output::plain(&output::real(&self.path));
            return Err(Error::new(format!("will not write through a link to {}", target.display()))
                .in_file(&self.path)
                .help("a baseline is a PNG inside the folder under test; remove the link, or test where it leads"));
        }
        if update {
            let help = "if it is a baseline, remove it; if not, rename the case or the picture";
            guard.check(&self.path, kind).map_err(|error| error.help(help))?;
            output::write(&self.path, &shot.png()?)?;
            return self.tidy(guard, kind).map(|()| Comparison::Updated);
        }

        let effort = if self.is_reported { PngEffort::Tight } else { PngEffort::Quick };
        let (cause, diff) = match &expected {
            None => ("there is no baseline yet".to_owned(), None),
            Some(Err(error)) => (format!("the baseline cannot be read: {}", error.detail().cause), None),
            Some(Ok(expected)) => {
                let (cause, diff) = diff::compare(expected, actual);
                (cause, Some(shot::opaque_png(&diff, None, effort)?))
            }
        };
        let states = bytes.as_deref().and_then(shot::state_in).zip(shot.state());
        let reasons = states.map(|(old, new)| state_diff::reasons(&old, &new)).unwrap_or_default();
        let actual = shot.encode(effort)?;
        self.tidy(guard, kind)?;
        let mut evidence = None;
        for (path, picture) in [(&self.new, Some(&actual)), (&self.diff, diff.as_ref())] {
            if let Some(picture) = picture
                && self.may_write(path)
            {
                guard.check(path, kind)?;
                output::write_disposable(path, picture)?;
                evidence = Some(path.clone());
            }
        }
        let mut pictures = None;
        if self.is_reported {
            let expected =
                expected.and_then(Result::ok).map(|expected| output::png(&expected)).transpose()?;
            pictures = Some(MismatchPictures { expected, actual, diff });
        }
        Ok(Comparison::Differs(Mismatch { cause, reasons, evidence, pictures }))
    }

    /// Removes what an earlier failure left.
    fn tidy(&self, guard: &Guard, kind: OutputKind) -> Result<()> {
        for path in [&self.new, &self.diff] {
            if path.is_file() && guard.check(path, kind).is_ok() && self.may_write(path) {
                std::fs::remove_file(path).map_err(|cause| Error::cannot_write(path, cause))?;
            }
        }
        Ok(())
    }
}
