//! Reads the sheets that a game names: in `[sheets]`, on its kinds and on its NPCs.

use super::files::{self, Files};
use super::manifest::Manifest;
use super::problems::{Problems, Severity};
use super::sheet::{self, SheetSpec};
use super::sheet_cache::SheetCache;
use crate::content::map::{Class, Map};
use crate::content::sheet::Sheet;
use crate::content::value::Value;
use crate::content::{HERO, VILLAGER, key};
use crate::error::{Error, Result};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub struct SheetReader<'a> {
    pub files: &'a mut Files,
    pub problems: &'a mut Problems,
    pub cache: &'a mut SheetCache,
}

impl SheetReader<'_> {
    /// Reads the built-in sheets and those of `[sheets]`. The villager stands in for one that cannot be read.
    pub fn named_sheets(&mut self, manifest: &Manifest) -> Result<BTreeMap<String, Arc<Sheet>>> {
        let mut sheets = BTreeMap::new();
        for name in [HERO, VILLAGER] {
            let mut spec = SheetSpec::default();
            spec.cutting.layout = Some(sheet::Layout::Strip);
            let path = PathBuf::from(format!("{name}.png"));
            let reading = sheet::read(&mut Files::new(&files::BUILTIN), &path, &spec)?;
            sheets.insert(name.to_owned(), Arc::new(reading.figure.sheet()));
        }
        for (name, entry) in &manifest.sheets {
            let sheet = entry.as_ref().and_then(|(path, spec)| self.sheet(path, spec));

            sheets.insert(name.clone(), sheet.unwrap_or_else(|| sheets[VILLAGER].clone()));
        }
        Ok(sheets)
    }

    fn sheet(&mut self, path: &Path, spec: &SheetSpec) -> Option<Arc<Sheet>> {
        let reading = self.problems.ok_or_report(self.cache.read(self.files, path, spec))?;
        for warning in &reading.warnings {
            self.problems.report(Severity::Warning, Error::new(warning).in_file(path));
        }
        Some(reading.sheet.clone())
    }

    /// A kind's `sheet` may be a file too, counted from `game.toml`.
    pub fn sheets_of_kinds(&mut self, home: &Path, manifest: &mut Manifest) -> BTreeMap<String, Arc<Sheet>> {
        let mut sheets = BTreeMap::new();
        for kind in &mut manifest.kinds {
            let Some(written) = kind.custom.get("sheet").and_then(Value::as_name) else { continue };
            let spec = SheetSpec::from_file(&written);
            let line = manifest.lines[&format!("kinds.{}.sheet", kind.name)];
            if spec.names_a_file() {
                let path = self.files.find(home, &spec.file).map_err(|error| error.at(home, line));
                match self.problems.ok_or_report(path).and_then(|path| self.sheet(&path, &spec)) {
                    Some(sheet) => {
                        sheets.insert(key(&written), sheet);
                    }
                    None => kind.properties.sheet = None,
                }
            }
        }
        sheets
    }

    /// An NPC's `sheet` may be a file beside the map, in place of a name.
    pub fn sheets_of_npcs(&mut self, map: &mut Arc<Map>, sheets: &mut BTreeMap<String, Arc<Sheet>>) {
        for index in 0..map.objects.len() {
            let npc = &map.objects[index];
            if npc.class != Class::Npc {
                continue;
            }
            let written = npc.custom.get("sheet").and_then(Value::as_name);
            let Some(written) = written.filter(|written| written.contains('.')) else { continue };
            let spec = SheetSpec::from_file(&written);
            if !spec.names_a_file() {
                continue;
            }
            let found = self.files.find(&map.path, &spec.file).map_err(|error| error.at(&map.path, npc.line));
            let sheet = self.problems.ok_or_report(found).and_then(|path| {
                // Scripts can read this name, so it must not depend on where the game is.
                let name = key(&format!("{}:{written}", map.name));
                if !sheets.contains_key(&name) {
                    sheets.insert(name.clone(), self.sheet(&path, &spec)?);
                }
                Some(name)
            });
            if npc.properties.sheet != sheet {
                Arc::make_mut(map).objects[index].properties.sheet = sheet;
            }
        }
    }
}

/// The entry of `[sheets]` that the hero wears, with the path at which its file was found.
pub fn hero_spec(manifest: &Manifest) -> Option<SheetSpec> {
    let (path, spec) = manifest.sheets.get(manifest.hero.sheet.as_deref().unwrap_or(HERO))?.as_ref()?;
    Some(SheetSpec { file: path.to_string_lossy().into_owned(), ..spec.clone() })
}
