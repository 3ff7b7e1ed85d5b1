//! Reads files as they were in a commit.
//!
//! The repository may be a stranger's, so this uses only commands that run no hook, filter or fetch.

use crate::limits;
use crate::output;
use std::io::{Seek, Write};
use std::path::{Component, Path, PathBuf};
use std::process::{Command, Stdio};

pub struct Repository {
    /// The top folder of its working tree.
    pub root: PathBuf,
}

/// What a git command prints, unless it fails or git is not installed.
fn git(folder: &Path, arguments: &[&str], input: Stdio) -> Option<Vec<u8>> {
    let mut command = Command::new("git");
    command.current_dir(folder).arg("--literal-pathspecs").args(arguments).stdin(input);
    let output = command.env("GIT_NO_LAZY_FETCH", "1").env("GIT_ALLOW_PROTOCOL", "").output().ok()?;
    output.status.success().then_some(output.stdout)
}

fn git_line(folder: &Path, arguments: &[&str]) -> Option<String> {
    let text = String::from_utf8(git(folder, arguments, Stdio::null())?).ok()?;
    text.lines().next().map(str::to_owned)
}

impl Repository {
    pub fn around(folder: &Path) -> Option<Repository> {
        let root = git_line(&Path::new(".").join(folder), &["rev-parse", "--show-toplevel"])?;
        Some(Repository { root: output::real(Path::new(&root)) })
    }

    /// The id of the commit that a revision names.
    pub fn commit(&self, revision: &str) -> Option<String> {
        git_line(
            &self.root,
            &["rev-parse", "--verify", "--end-of-options", &format!("{revision}^{{commit}}")],
        )
    }

    /// The id of the last commit that changed a file.
    pub fn last_change(&self, file: &Path) -> Option<String> {
        git_line(&self.root, &["rev-list", "-1", "HEAD", "--", &self.name_of(file)?])
    }

    fn name_of(&self, path: &Path) -> Option<String> {
        let name = output::relative(&Path::new(".").join(path), &self.root);
        let is_inside = Path::new(&name).components().all(|part| matches!(part, Component::Normal(_)));
        is_inside.then(|| if name.is_empty() { ".".to_owned() } else { name })
    }

    /// Writes these files and folders of a commit into `folder`, apart from links and the files that it has already.
    pub fn extract(&self, commit: &str, paths: &[&Path], folder: &Path) -> Option<()> {
        let names = Vec::from_iter(paths.iter().filter_map(|path| self.name_of(path)));
        let mut arguments = vec!["ls-tree", "-r", "-l", "-z", commit, "--"];
        arguments.extend(names.iter().map(String::as_str));
        let listing = git(&self.root, &arguments, Stdio::null()).filter(|_| !names.is_empty())?;

        let mut request = tempfile::tempfile().ok()?;
        let mut files = Vec::new();
        let mut total = 0;
        for entry in String::from_utf8_lossy(&listing).split_terminator('\0') {
            let (facts, name) = entry.split_once('\t')?;
            let [mode, _, id, size] = Vec::from_iter(facts.split_whitespace())[..] else { return None };
            let is_plain = Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
            if mode.starts_with("100") && is_plain && !folder.join(name).exists() {
                let size: usize = size.parse().ok()?;
                total += size;
                limits::ARCHIVE_BYTES.check("the commit", total).ok()?;
                writeln!(request, "{id}").ok()?;
                files.push((folder.join(name), size));
            }
        }
        request.rewind().ok()?;

        // Each file comes as a line about it, its bytes, and a line end.
        let answer = git(&self.root, &["cat-file", "--batch"], request.into())?;
        let mut rest = &answer[..];
        for (path, size) in files {
            let start = rest.iter().position(|&byte| byte == b'\n')? + 1;
            std::fs::create_dir_all(path.parent()?).ok()?;
            std::fs::write(path, rest.get(start..start + size)?).ok()?;
            rest = rest.get(start + size + 1..)?;
        }
        Some(())
    }
}
