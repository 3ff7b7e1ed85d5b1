//! Reads a story's files, and compiles them.

use super::files::Files;
use super::manifest::Manifest;
use super::outline::Outline;
use super::problems::{Problems, Severity};
use crate::content::key;
use crate::content::order::Vocabulary;
use crate::content::story::{Knots, Story};
use crate::error::{Error, Result};
use crate::ink::{self, Problem, Seriousness, Tree};
use crate::limits;
use std::path::{Path, PathBuf};

/// A story as it is written, which can be checked even if it does not compile.
#[derive(Default)]
pub struct StorySource {
    pub tree: Tree,
    files: Vec<PathBuf>,
    texts: Vec<String>,
    bytes: usize,
}

impl StorySource {
    pub fn outline(&self, vocabulary: &Vocabulary) -> Outline {
        Outline::of(&self.tree, &self.files, vocabulary)
    }

    pub fn file_and_line(&self, place: ink::Place) -> (PathBuf, usize) {
        (self.files[place.file as usize].clone(), place.line as usize)
    }

    /// Reads the story at `path` with all that it includes, and gives it a variable for each item that has none.
    pub fn read(
        files: &mut Files,
        problems: &mut Problems,
        path: &Path,
        home: &Path,
        manifest: &mut Manifest,
    ) -> Option<StorySource> {
        let mut source = StorySource::default();
        problems.ok_or_report(source.include(files, path, &mut Vec::new()))?;
        let mut counters = Vec::new();
        for item in &mut manifest.items {
            if let Some(own) = source.tree.variables.iter().find(|own| key(&own.name) == item.name) {
                item.variable.clone_from(&own.name);
            } else if source.tree.has_name(&item.variable) {
                let error = Error::new(format!(
                    "the item `{}` has the name of a knot, list or constant",
                    item.variable
                ))
                .at(home, manifest.lines[&format!("items.{}", item.name)])
                .help("rename one: an item is a variable of the story");
                problems.report(Severity::Fatal, error);
            } else {
                counters.push(item.variable.clone());
            }
        }
        Some(StorySource { tree: source.tree.settled_with(counters), ..source })
    }

    /// Compiles the story. Its `knots` are left empty for the outline to fill, which is made on another thread
    /// meanwhile.
    pub fn compile(&self, problems: &mut Problems, vocabulary: &Vocabulary) -> Option<Story> {
        let (program, of_compiler) = ink::compile(&self.tree, self.files.clone(), &vocabulary.hosted());
        let mut found: Vec<&Problem> = self.tree.problems.iter().chain(&of_compiler).collect();
        found.sort_by_key(|problem| problem.place);
        for Problem { seriousness, place, error } in found {
            let severity = match seriousness {
                Seriousness::Fatal => Severity::Fatal,
                Seriousness::Flaw => Severity::Flaw,
                Seriousness::Doubt => Severity::Warning,
            };
            problems
                .report(severity, error.clone().at(&self.files[place.file as usize], place.line as usize));
        }
        let path = self.files[0].clone();
        let hash = self.tree.hash();
        let knots = Knots::default();
        Some(Story { path, program: program?, hash, knots, texts: self.texts.clone() })
    }

    fn include(&mut self, files: &mut Files, path: &Path, open: &mut Vec<PathBuf>) -> Result<()> {
        if open.iter().any(|outer| outer == path) {
            return Err(Error::new(format!("{} includes itself", path.display())).help("remove this INCLUDE"));
        }
        // Two files may each include a third, which is then read only once.
        if self.files.iter().any(|known| known == path) {
            return Ok(());
        }
        limits::NESTING.check("this chain of includes", open.len())?;
        let text = files.text(path)?;
        self.bytes += text.len().max(1 << 10);
        limits::STORY_BYTES.check("the story", self.bytes).map_err(|error| error.in_file(path))?;
        open.push(path.to_owned());
        self.files.push(path.to_owned());
        self.texts.push(text.clone());
        for (written, place) in self.tree.read(&text) {
            // Ink counts paths from the main story, but people often count from the including file, so both are tried.
            let found = files.find(path, &written).or_else(|_| files.find(&open[0], &written));
            let included = found.and_then(|found| self.include(files, &found, open));
            included.map_err(|error| error.at(path, place.line as usize))?;
        }
        open.pop();
        Ok(())
    }
}
