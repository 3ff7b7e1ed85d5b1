//! Which new pictures and films are accepted, and which files a check may write or remove.

use super::causes::Causes;
use super::mismatch::{Comparison, Exhibit};
use super::shot::PngEffort;
use crate::content::key;
use crate::error::{Error, Result};
use crate::import::files::{extension, tidy};
use crate::output::{self, Guard, OutputKind};
use crate::sim::SCREEN;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq)]
pub enum Accept {
    Nothing,
    Everything,
    /// These baselines, and those whose every cause is among these.
    Only {
        causes: Vec<String>,
        baselines: Vec<PathBuf>,
    },
}

impl Accept {
    /// `UPDATE_SNAPSHOTS=1` accepts everything, and `UPDATE_CAUSES=a,b` what has only those causes.
    pub fn from_environment() -> Accept {
        // CI often sets a variable that was given no value to the empty text.
        if let Ok(names) = std::env::var("UPDATE_CAUSES")
            && !names.trim().is_empty()
        {
            return Accept::by_causes(names.split(',').map(str::trim));
        }
        let is_set = |value| crate::content::value::Value::Text(value).as_bool() == Some(true);
        if std::env::var("UPDATE_SNAPSHOTS").is_ok_and(is_set) { Accept::Everything } else { Accept::Nothing }
    }

    pub fn by_causes(names: impl IntoIterator<Item = impl Into<String>>) -> Accept {
        Accept::Only { causes: names.into_iter().map(Into::into).collect(), baselines: Vec::new() }
    }
}

/// Whether a name that a user has typed is that of a cause.
pub fn names_cause(typed: &str, cause: &str) -> bool {
    let plain = |name: &str| key(name).replace('\\', "/").trim_start_matches("./").to_owned();
    plain(typed) == plain(cause)
}

#[derive(Clone, Copy)]
pub struct Policy<'a> {
    pub accept: &'a Accept,
    pub guard: &'a Guard,
    /// The folder under test. Nothing is written outside it, since a stranger's game may hold symbolic links.
    pub write_root: Option<&'a Path>,
    /// Whether a mismatch keeps its pictures for a report.
    pub is_reported: bool,
}

impl<'a> Policy<'a> {
    /// The policy of a test in Rust, which writes where it is told to.
    pub fn of_library(accept: &'a Accept, guard: &'a Guard) -> Policy<'a> {
        Policy { accept, guard, write_root: None, is_reported: false }
    }

    pub fn accepts(&self, baseline: &Path, found: &Causes) -> bool {
        match self.accept {
            Accept::Nothing => false,
            Accept::Everything => true,
            Accept::Only { causes, baselines } => {
                let is_named = |cause: &str| causes.iter().any(|typed| names_cause(typed, cause));
                baselines.contains(&tidy(baseline)) || (found.is_complete && found.names().all(is_named))
            }
        }
    }

    pub fn effort(&self) -> PngEffort {
        if self.is_reported { PngEffort::Tight } else { PngEffort::Quick }
    }

    /// Whether a write to `path` would land on a file of its kind in the folder under test.
    fn may_write(&self, path: &Path) -> bool {
        let real = output::real(path);
        self.write_root.is_none_or(|root| real.starts_with(root) && extension(&real) == extension(path))
    }

    pub fn write_baseline(&self, path: &Path, kind: OutputKind, bytes: &[u8]) -> Result<()> {
        make_folder_of(path)?;
        if !self.may_write(path) {
            let target = output::plain(&output::real(path));
            return Err(Error::new(format!("will not write through a link to {}", target.display()))
                .in_file(path)
                .help(
                    "a baseline lies inside the folder under test; remove the link, or test where it leads",
                ));
        }
        let help = "if it is a baseline, remove it; if not, rename the case or the picture";
        self.guard.check(path, kind).map_err(|error| error.help(help))?;
        output::write(path, bytes)
    }

    /// Rewrites a baseline whose pixels match, if there are `fresh` bytes for it. It still passes if it may not be written.
    pub fn refresh(&self, path: &Path, kind: OutputKind, fresh: Option<Vec<u8>>) -> Result<Comparison> {
        match fresh.filter(|_| self.may_write(path) && self.guard.check(path, kind).is_ok()) {
            Some(bytes) => output::write(path, &bytes).map(|()| Comparison::Refreshed),
            None => Ok(Comparison::Same),
        }
    }

    /// Leaves an exhibit's pictures beside a baseline, and gives the one to look at.
    pub fn leave(&self, baseline: &Path, exhibit: Option<&Exhibit>) -> Result<Option<PathBuf>> {
        self.tidy(baseline)?;
        let pictures = [exhibit.map(|own| &own.actual), exhibit.and_then(|own| own.diff.as_ref())];
        let mut evidence = None;
        for (path, picture) in leftovers(baseline).into_iter().zip(pictures) {
            if let Some(picture) = picture
                && self.leave_file(&path, OutputKind::Baseline(SCREEN), picture)?
            {
                evidence = Some(path);
            }
        }
        Ok(evidence)
    }

    /// Writes a file that is only to be looked at, and says whether it could.
    pub fn leave_file(&self, path: &Path, kind: OutputKind, bytes: &[u8]) -> Result<bool> {
        make_folder_of(path)?;
        if !self.may_write(path) {
            return Ok(false);
        }
        self.guard.check(path, kind)?;
        output::write_disposable(path, bytes).map(|()| true)
    }

    /// Removes the pictures that an earlier failure left beside a baseline.
    pub fn tidy(&self, baseline: &Path) -> Result<()> {
        leftovers(baseline).iter().try_for_each(|path| self.remove(path, OutputKind::Baseline(SCREEN)))
    }

    pub fn remove(&self, path: &Path, kind: OutputKind) -> Result<()> {
        if path.is_file() && self.guard.check(path, kind).is_ok() && self.may_write(path) {
            std::fs::remove_file(path).map_err(|cause| Error::cannot_write(path, cause))?;
        }
        Ok(())
    }
}

/// The `.new.png` and the `.diff.png` of a baseline or a film. Those of a film keep `.film` in their names.
pub fn leftovers(baseline: &Path) -> [PathBuf; 2] {
    let name = if extension(baseline) == "film" { Path::with_added_extension } else { Path::with_extension };
    ["new.png", "diff.png"].map(|ending| name(baseline, ending))
}

fn make_folder_of(path: &Path) -> Result<()> {
    output::make_folder(&Path::new(".").join(path.parent().unwrap_or(path)))
}
