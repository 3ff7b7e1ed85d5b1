//! Collects what is wrong with a game, so that one load can report every problem.

use crate::error::{Error, Result};

const MOST_PROBLEMS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// The game cannot start.
    Fatal,
    /// The game plays, but `check` fails.
    Flaw,
    /// The author may have meant it, so `check` still passes.
    Warning,
}

pub type Problem = (Severity, Error);

/// The problems of one load, without repeats. It can be read as a slice.
pub struct Problems {
    list: Vec<Problem>,
    /// No report counts as worse than this. It is lowered while a map is read that the game does not need, such as a draft.
    pub(super) severity_cap: Severity,
}

impl Default for Problems {
    fn default() -> Problems {
        Problems { list: Vec::new(), severity_cap: Severity::Fatal }
    }
}

impl std::fmt::Debug for Problems {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.list.fmt(out)
    }
}

impl std::ops::Deref for Problems {
    type Target = [Problem];

    fn deref(&self) -> &[Problem] {
        &self.list
    }
}

impl Problems {
    /// Adds a problem under the severity cap. Once the list is full, only one that is worse than all the others gets in.
    pub(super) fn report(&mut self, severity: Severity, error: Error) {
        let severity = severity.max(self.severity_cap);
        if self.list.len() >= MOST_PROBLEMS && self.list.iter().any(|(known, _)| *known <= severity) {
            return;
        }
        match self.list.iter_mut().find(|(_, known)| known.detail() == error.detail()) {
            // A backup and a map that counts may share a faulty tileset, and the backup may be read first.
            Some((known, _)) => *known = severity.min(*known),
            None => self.list.push((severity, error)),
        }
    }

    pub(super) fn report_all(&mut self, problems: &[Problem]) {
        for (severity, error) in problems {
            self.report(*severity, error.clone());
        }
    }

    /// Reports an error as fatal and lets the caller carry on, so that later problems are found too.
    pub(super) fn ok_or_report<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.report(Severity::Fatal, error)).ok()
    }

    /// Adds problems that were found elsewhere, just as they are.
    pub fn extend(&mut self, problems: impl IntoIterator<Item = Problem>) {
        self.list.extend(problems);
    }

    /// Drops the problems of a file that has turned out not to be part of the game.
    pub(super) fn forget_file(&mut self, path: &std::path::Path) {
        self.list.retain(|(_, error)| error.detail().file.as_deref() != Some(path));
    }

    pub(super) fn sort_worst_first(&mut self) {
        self.list.sort_by_key(|(severity, _)| *severity);
    }
}
