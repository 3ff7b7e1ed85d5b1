//! Reads a story's files, and compiles them.

use super::manifest::Manifest;
use super::outline::Outline;
use super::{Loader, Severity};
use crate::content::key;
use crate::content::order::Vocabulary;
use crate::content::story::{Knots, Story};
use crate::error::{Error, Result};
use crate::ink::{self, Problem, Seriousness, Tree};
use crate::limits;
use std::path::{Path, PathBuf};

/// A story as it is written, which can be checked even if it does not compile.
#[derive(Default)]
pub struct Script {
    tree: Tree,
    files: Vec<PathBuf>,
    texts: Vec<String>,
    bytes: usize,
}

impl Script {
    pub fn outline(&self, vocabulary: &Vocabulary) -> Outline {
        Outline::of(&self.tree, &self.files, vocabulary)
    }
}

impl Loader {
    pub(super) fn script(&mut self, path: &Path, home: &Path, manifest: &Manifest) -> Option<Script> {
        let mut script = Script::default();
        self.attempt(|loader| loader.include(path, &mut Vec::new(), &mut script))?;
        let mut counters = Vec::new();
        for index in 0..self.items.len() {
            let item = &mut self.items[index];
            if let Some(own) = script.tree.variables.iter().find(|own| key(&own.name) == item.name) {
                item.variable.clone_from(&own.name);
            } else if script.tree.has_name(&item.variable) {
                let error = Error::new(format!(
                    "the item `{}` has the name of a knot, list or constant",
                    item.variable
                ))
                .at(home, manifest.lines[&format!("items.{}", item.name)])
                .help("rename one: an item is a variable of the story");
                self.report(Severity::Fatal, error);
            } else {
                counters.push(item.variable.clone());
            }
        }
        Some(Script { tree: script.tree.settled_with(counters), ..script })
    }

    /// Its `knots` are left for the outline to give, which is made meanwhile.
    pub(super) fn story(&mut self, script: &Script, vocabulary: &Vocabulary) -> Option<Story> {
        let functions: Vec<(&str, usize)> =
            vocabulary.functions.iter().map(|(name, count)| (name.as_str(), *count)).collect();
        let (program, problems) = ink::compile(&script.tree, script.files.clone(), &functions);
        let mut problems: Vec<&Problem> = script.tree.problems.iter().chain(&problems).collect();
        problems.sort_by_key(|problem| problem.place);
        for Problem { seriousness, place, error } in problems {
            let severity = match seriousness {
                Seriousness::Fatal => Severity::Fatal,
                Seriousness::Flaw => Severity::Flaw,
                Seriousness::Doubt => Severity::Warning,
            };
            self.report(severity, error.clone().at(&script.files[place.file as usize], place.line as usize));
        }
        let path = script.files[0].clone();
        let hash = script.tree.hash();
        let knots = Knots::default();
        Some(Story { path, program: program?, hash, knots, texts: script.texts.clone() })
    }

    fn include(&mut self, path: &Path, open: &mut Vec<PathBuf>, script: &mut Script) -> Result<()> {
        if open.iter().any(|outer| outer == path) {
            return Err(Error::new(format!("{} includes itself", path.display())).help("remove this INCLUDE"));
        }
        // Two files may each include a third.
        if script.files.iter().any(|known| known == path) {
            return Ok(());
        }
        limits::NESTING.check("this chain of includes", open.len())?;
        let text = self.files.text(path)?;
        script.bytes += text.len().max(1 << 10);
        limits::STORY_BYTES.check("the story", script.bytes).map_err(|error| error.in_file(path))?;
        open.push(path.to_owned());
        script.files.push(path.to_owned());
        script.texts.push(text.clone());
        for (written, place) in script.tree.read(&text) {
            // Ink counts paths from the main story; people often count from the file at hand.
            let found = self.files.find(path, &written).or_else(|_| self.files.find(&open[0], &written));
            let included = found.and_then(|found| self.include(&found, open, script));
            included.map_err(|error| error.at(path, place.line as usize))?;
        }
        open.pop();
        Ok(())
    }
}
