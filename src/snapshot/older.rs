//! Finds an older copy of a case and its game, in a folder or in git, from which a film's expected frames can be drawn.

use super::case::Case;
use super::git::Repository;
use super::take::Take;
use crate::error::{Error, Result};
use crate::game::{Origin, Project, Run};
use crate::import::files::tidy;
use crate::output::relative;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};
use tempfile::TempDir;

/// What `--against` names.
enum Against {
    Folder(PathBuf),
    Commit(String),
}

pub struct OlderCopies {
    /// The folder under test.
    folder: PathBuf,
    /// The text of `--against`, and what it means.
    against: Option<(String, Against)>,
    /// Git is not run until a film fails, unless `--against` names a revision.
    repository: OnceLock<Option<Repository>>,
    /// The files that have been taken out of each commit so far.
    checkouts: Mutex<BTreeMap<String, TempDir>>,
}

/// A case whose film has failed.
pub struct Wanted<'a> {
    pub path: &'a Path,
    pub case: &'a Case,
    pub project: &'a Project,
    pub checksums: &'a [u32],
}

impl OlderCopies {
    pub fn new(folder: &Path) -> OlderCopies {
        let folder = Path::new(".").join(folder);
        OlderCopies { folder, against: None, repository: OnceLock::new(), checkouts: Mutex::default() }
    }

    pub fn set_against(&mut self, old: &Path) -> Result<()> {
        let name = old.to_string_lossy().into_owned();
        let against = if old.is_dir() {
            Against::Folder(old.to_owned())
        } else {
            let neither = || {
                Error::new(format!(
                    "`{name}` is neither a folder nor a git revision of the folder under test"
                ))
                .help("give --against an older copy of the folder, or a revision such as HEAD~1")
                .usage()
            };
            Against::Commit(self.repository().and_then(|own| own.commit(&name)).ok_or_else(neither)?)
        };
        self.against = Some((name, against));
        Ok(())
    }

    fn repository(&self) -> Option<&Repository> {
        self.repository.get_or_init(|| Repository::around(&self.folder)).as_ref()
    }

    /// If no copy draws the film, this gives advice for the user.
    pub(super) fn find(&self, wanted: &Wanted) -> std::result::Result<Take, String> {
        let Some((name, against)) = &self.against else {
            let in_history = self.repository().and_then(|repository| {
                // Once the edit is committed, as it is in CI, the commit that last wrote the film is the likely one.
                let last_change = repository.last_change(&wanted.path.with_extension("film"));
                let mut commits = Vec::from_iter(repository.commit("HEAD").into_iter().chain(last_change));
                commits.dedup();
                commits.iter().find_map(|commit| self.in_commit(commit, wanted))
            });
            let advice = "to see the expected frames, name an older copy or a git revision with --against";
            return in_history.ok_or_else(|| advice.to_owned());
        };
        let take = match against {
            Against::Commit(commit) => self.in_commit(commit, wanted),
            // The copy may be of the whole game although only its folder of cases is tested.
            Against::Folder(old) => in_copy(old, &self.folder, wanted)
                .or_else(|| in_copy(old, &Path::new(".").join(wanted.case.game.path()?), wanted)),
        };
        take.ok_or_else(|| {
            format!("`{name}` does not draw this film either, so give --against the copy that did")
        })
    }

    fn in_commit(&self, commit: &str, wanted: &Wanted) -> Option<Take> {
        let repository = self.repository()?;
        let game = wanted.case.game.path().map(tidy);
        let named = Run::files_read(&wanted.case.options);
        let is_outside = |file: &&PathBuf| {
            file.starts_with("..") || !game.as_ref().is_some_and(|own| file.starts_with(own))
        };
        let mut paths = vec![wanted.path];
        paths.extend(
            game.iter()
                .chain(&named)
                .chain(wanted.project.files.iter().filter(is_outside))
                .map(PathBuf::as_path),
        );

        let mut checkouts = self.checkouts.lock().unwrap_or_else(PoisonError::into_inner);
        if !checkouts.contains_key(commit) {
            checkouts.insert(commit.to_owned(), tempfile::tempdir().ok()?);
        }
        let copy = checkouts[commit].path().to_owned();
        repository.extract(commit, &paths, &copy)?;
        // While it loads a game, this thread may take up another case.
        drop(checkouts);
        in_copy(&copy, &repository.root, wanted)
    }
}

/// Plays the case as it is in `copy`, which is a copy of `original`. If that fails, it plays today's case on the copy's game.
fn in_copy(copy: &Path, original: &Path, wanted: &Wanted) -> Option<Take> {
    let twin = |path: &Path| tidy(&copy.join(relative(&Path::new(".").join(path), original)));
    let film = |game: &Origin, case: &Case| {
        Take::matching(Run::new(&game.open().ok()?, &case.options).ok()?, wanted.checksums)
    };
    let of_old_case = Case::read(&twin(wanted.path)).ok().and_then(|case| film(&case.game, &case));
    of_old_case.or_else(|| film(&Origin::Path(twin(wanted.case.game.path()?)), wanted.case))
}
