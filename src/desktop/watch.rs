//! Notices when a game's files are saved.

use crate::import::files::extension;
use crate::output::real;
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, channel};

/// Ticks of quiet to wait for, since an editor may save in several steps.
const SETTLE_TICKS: u32 = 3;

/// Watches folders, not files, because many editors save by renaming a new file over the old.
pub struct FileWatcher {
    /// Without a watcher, as when the system has run out of them, files are simply not reloaded.
    watcher: Option<RecommendedWatcher>,
    events: Receiver<notify::Result<Event>>,
    files: BTreeSet<PathBuf>,
    countdown: u32,
}

impl FileWatcher {
    pub fn new() -> FileWatcher {
        let (sender, events) = channel();
        FileWatcher {
            watcher: notify::recommended_watcher(sender).ok(),
            events,
            files: BTreeSet::new(),
            countdown: 0,
        }
    }

    pub fn add(&mut self, files: impl IntoIterator<Item = PathBuf>) {
        self.add_real(files.into_iter().map(|file| real(&file)).collect());
    }

    /// As [`FileWatcher::add`], for paths that have been through [`real`], which is slow for hundreds.
    pub fn add_real(&mut self, files: Vec<PathBuf>) {
        let folders: BTreeSet<_> = files.iter().filter_map(|file| file.parent()).collect();
        if let Some(watcher) = &mut self.watcher {
            for folder in folders {
                // A folder that is not there yet is tried again after the next change.
                let _ = watcher.watch(folder, RecursiveMode::NonRecursive);
            }
        }
        self.files.extend(files);
    }

    /// Call this on each tick. It says whether anything has been written since the last.
    pub fn has_changed(&mut self) -> bool {
        // Reading a file raises an event too, and a new map or language is of interest before anything names it.
        let matters = |path: &PathBuf| {
            self.files.contains(path)
                || extension(path) == "po"
                || crate::content::map::is_always_a_map(&extension(path))
        };
        let events = self
            .events
            .try_iter()
            .flatten()
            .filter(|event| !event.kind.is_access() && event.paths.iter().any(matters));
        let has_changed = events.count() > 0;
        if has_changed {
            self.countdown = SETTLE_TICKS;
        }
        self.countdown = self.countdown.saturating_sub(1);
        has_changed
    }

    pub fn has_settled(&self) -> bool {
        self.countdown == 0
    }
}
