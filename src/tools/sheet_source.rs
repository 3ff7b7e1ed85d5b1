//! The sheet that the picker and the correction screen work on, and where its files come from.

use super::sheet_screen::Correction;
use crate::error::Result;
use crate::import::files::{Bytes, Files, Shared, Source, file_name};
use crate::import::sheet::description::Description;
use crate::import::sheet::{self, Key, Pictures, Reading, Scale, SheetSpec};
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Clone)]
pub struct SheetSource {
    source: Shared,
    pub spec: SheetSpec,
    /// Where its description is, or would be.
    pub target: PathBuf,
}

impl SheetSource {
    pub fn new(source: Shared, spec: SheetSpec) -> SheetSource {
        SheetSource {
            target: sheet::description_path(&Files::new(source.clone()), Path::new(&spec.file)),
            source,
            spec,
        }
    }

    pub fn path(&self) -> &Path {
        Path::new(&self.spec.file)
    }

    pub fn name(&self) -> String {
        file_name(self.path())
    }

    pub fn has_description(&self) -> bool {
        self.source.exists(&self.target)
    }

    pub fn read(&self, spec: &SheetSpec) -> Result<Reading> {
        sheet::read(&mut Files::new(self.source.clone()), self.path(), spec)
    }

    /// One of the readings that the sheet would have if nothing were said of it but its key and its character.
    pub fn read_afresh(&self, reading: u32, key: Option<Key>) -> Result<Reading> {
        let source = Hiding { source: self.source.clone(), hidden: self.target.clone() };
        let file = self.spec.file.clone();
        let spec = SheetSpec { file, character: self.spec.character, key, reading, ..SheetSpec::default() };
        sheet::read(&mut Files::new(Shared::Owned(Arc::new(source))), self.path(), &spec)
    }

    pub fn with_pictures<T>(&self, key: Option<Key>, work: impl FnOnce(&mut Pictures) -> T) -> T {
        work(&mut Pictures::new(&mut Files::new(self.source.clone()), self.path(), key))
    }

    /// What to write, and what to wear after that. Only a description with a `block` has more than one character.
    pub fn correction(
        &self,
        description: &Description,
        scale: Scale,
        key: Option<Key>,
        character: u32,
    ) -> Correction {
        let character = Some(character).filter(|&own| own > 0 && description.block.is_some());
        Correction {
            target: self.target.clone(),
            text: sheet::to_toml(description, scale, key),
            spec: SheetSpec { file: self.spec.file.clone(), character, ..SheetSpec::default() },
        }
    }
}

/// A source in which one file does not exist.
struct Hiding {
    source: Shared,
    hidden: PathBuf,
}

impl Source for Hiding {
    fn read(&self, path: &Path) -> Result<Bytes> {
        self.source.read(path)
    }

    fn exists(&self, path: &Path) -> bool {
        path != self.hidden && self.source.exists(path)
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.source.is_folder(path)
    }

    fn list(&self, folder: &Path) -> Vec<(PathBuf, bool)> {
        self.source.list(folder)
    }

    fn resolve(&self, path: &Path) -> PathBuf {
        self.source.resolve(path)
    }
}
