//! `test --watch`: waits until a file that the cases depend on has changed.

use crate::cli::{Outcome, Stop};
use crate::content::map::EXTENSIONS;
use crate::import::files::{self, Disk};
use crate::snapshot::suite::Suite;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// The files are polled, which also notices new cases in new folders, and works on shared and mounted disks.
const INTERVAL: Duration = Duration::from_millis(250);

/// A file that was written after the last run `began` counts as changed, since that run may have read it before.
pub fn wait_for_change(folder: &Path, suite: &Suite, began: SystemTime) -> Outcome {
    let mut before = stamps(folder, suite);
    let during_run = began..SystemTime::now();
    let mut has_changed = before.values().any(|(_, written)| during_run.contains(written));
    loop {
        std::thread::sleep(INTERVAL);
        if crate::process::interrupted() {
            return Err(Stop::Interrupted);
        }
        let now = stamps(folder, suite);
        // An editor may save in several steps, so the files must have settled.
        if has_changed && now == before {
            return Ok(());
        }
        has_changed |= now != before;
        before = now;
    }
}

/// The length of each file and the time when it was written.
fn stamps(folder: &Path, suite: &Suite) -> BTreeMap<PathBuf, (u64, SystemTime)> {
    // A new case or a new map is of interest before anything names it.
    let found = files::walk(&Disk, folder, &["toml", EXTENSIONS[0], EXTENSIONS[1]]);
    let stamp = |path: PathBuf| {
        let metadata = path.metadata().ok().filter(std::fs::Metadata::is_file)?;
        Some((path, (metadata.len(), metadata.modified().ok()?)))
    };
    found.into_iter().chain(suite.inputs.iter().cloned()).chain(suite.baselines()).filter_map(stamp).collect()
}
