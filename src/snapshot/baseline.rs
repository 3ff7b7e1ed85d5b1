//! Judges a frame against its baseline, and keeps the files beside that in order.

use super::diff;
use crate::error::{Error, Result};
use crate::import::files::{Disk, Files};
use crate::import::picture;
use crate::import::sheet::{self, SheetSpec};
use crate::output::{self, Guard};
use image::RgbaImage;
use std::path::{Path, PathBuf};

pub struct Baseline {
    pub path: PathBuf,
    pub new: PathBuf,
    pub diff: PathBuf,
}

pub enum Verdict {
    Same,
    Updated,
    Differs(Mismatch),
}

pub struct Mismatch {
    pub cause: String,
    /// The file to look at.
    pub evidence: PathBuf,
    /// As PNG files, for the report.
    pub expected: Option<Vec<u8>>,
    pub actual: Vec<u8>,
    pub diff: Option<Vec<u8>>,
}

impl Mismatch {
    pub fn help(&self, how_to_accept: &str) -> String {
        format!("look at {}; to accept the new picture, {how_to_accept}", self.evidence.display())
    }
}

impl Baseline {
    pub fn at(path: &Path) -> Baseline {
        Baseline {
            path: path.to_owned(),
            new: path.with_extension("new.png"),
            diff: path.with_extension("diff.png"),
        }
    }

    pub fn judge(&self, actual: &RgbaImage, update: bool, guard: &Guard) -> Result<Verdict> {
        let bytes = self.path.exists().then(|| Files::new(&Disk).bytes(&self.path)).transpose()?;
        let expected = bytes.as_deref().map(picture::decode);
        if matches!(&expected, Some(Ok(expected)) if expected == actual) {
            return self.tidy(guard).map(|()| Verdict::Same);
        }
        let other_size =
            expected.iter().flatten().any(|expected| expected.dimensions() != actual.dimensions());
        let is_sheet = |bytes: &[u8]| {
            sheet::decode(bytes, "", &SheetSpec::default()).is_ok_and(|sheet| sheet.warnings.is_empty())
        };
        if guard.check(&self.path).is_err() || (other_size && bytes.as_deref().is_some_and(is_sheet)) {
            return Err(Error::new("this is a picture in use, not a baseline, and will not be written over")
                .in_file(&self.path)
                .help("rename the case or the picture"));
        }
        output::make_folder(&Path::new(".").join(self.path.parent().unwrap_or(&self.path)))?;
        if update {
            output::write_png(&self.path, actual)?;
            return self.tidy(guard).map(|()| Verdict::Updated);
        }

        let (cause, diff) = match &expected {
            None => ("there is no baseline yet".to_owned(), None),
            Some(Err(error)) => (format!("the baseline cannot be read: {}", error.detail().cause), None),
            Some(Ok(expected)) => {
                let (cause, diff) = diff::compare(expected, actual);
                (cause, Some(output::png(&diff)?))
            }
        };
        let actual = output::png(actual)?;
        self.tidy(guard)?;
        for (path, picture) in [(&self.new, Some(&actual)), (&self.diff, diff.as_ref())] {
            picture
                .into_iter()
                .try_for_each(|picture| guard.check(path).and_then(|()| output::write(path, picture)))?;
        }
        let evidence = if diff.is_some() { &self.diff } else { &self.new }.clone();
        let expected = expected.and_then(Result::ok).map(|expected| output::png(&expected)).transpose()?;
        Ok(Verdict::Differs(Mismatch { cause, evidence, expected, actual, diff }))
    }

    /// Removes what an earlier failure left.
    fn tidy(&self, guard: &Guard) -> Result<()> {
        let mut leftovers =
            [&self.new, &self.diff].into_iter().filter(|path| path.is_file() && guard.check(path).is_ok());
        leftovers
            .try_for_each(|path| std::fs::remove_file(path).map_err(|cause| Error::cannot_write(path, cause)))
    }
}
