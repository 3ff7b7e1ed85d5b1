//! Reads the sheets that a game names: in `[sheets]`, on its kinds and on its NPCs.

use super::files::{self, Files};
use super::manifest::Manifest;
use super::problems::{Problems, Severity};
use super::sheet::{self, SheetSpec};
use super::sheet_cache::SheetCache;
use crate::content::map::{Class, Map};
use crate::content::sheet::Sheet;
use crate::content::value::{CustomProperties, Value};
use crate::content::{HERO, ObjectRef, VILLAGER, key};
use crate::error::{Error, Result};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub struct SheetReader<'a> {
    pub files: &'a mut Files,
    pub problems: &'a mut Problems,
    /// The sheets of the last load, and those of this one so far.
    pub earlier: &'a SheetCache,
    pub cache: &'a mut SheetCache,
}

/// A file that is named where the name of a sheet could stand.
struct SheetFile {
    written: String,
    spec: SheetSpec,
    path: Result<PathBuf>,
}

impl SheetFile {
    fn wanted(&self) -> Option<(&Path, &SheetSpec)> {
        Some((self.path.as_deref().ok()?, &self.spec))
    }
}

impl SheetReader<'_> {
    /// Reads the built-in sheets, those of `[sheets]`, and the files that kinds name. The villager stands in for one that
    /// cannot be read, so that the characters which use it are not reported too.
    pub fn sheets_of_manifest(
        &mut self,
        manifest: &Manifest,
        home: &Path,
    ) -> Result<BTreeMap<String, Arc<Sheet>>> {
        let mut sheets = BTreeMap::new();
        for name in [HERO, VILLAGER] {
            let mut spec = SheetSpec::default();
            spec.cutting.layout = Some(sheet::Layout::Strip);
            let path = PathBuf::from(format!("{name}.png"));
            let reading = sheet::read(&mut Files::new(&files::BUILTIN), &path, &spec)?;
            sheets.insert(name.to_owned(), Arc::new(reading.figure.sheet()));
        }
        let stand_in = sheets[VILLAGER].clone();
        let mut of_kinds = Vec::new();
        for kind in manifest.kinds.iter().filter(|kind| kind.custom.contains_key("sheet")) {
            let line = manifest.lines[&format!("kinds.{}.sheet", kind.name)];
            of_kinds.extend(self.find_file(&kind.custom, home, line));
        }
        let named = manifest.sheets.values().flatten().map(|(path, spec)| (&**path, spec));
        let wanted = Vec::from_iter(named.chain(of_kinds.iter().filter_map(SheetFile::wanted)));
        self.cache.read_all(&wanted, self.earlier, &self.files.source);

        for (name, entry) in &manifest.sheets {
            let sheet = entry.as_ref().and_then(|(path, spec)| self.sheet(path, spec));
            sheets.insert(name.clone(), sheet.unwrap_or_else(|| stand_in.clone()));
        }
        for SheetFile { written, spec, path } in of_kinds {
            let sheet = self.problems.ok_or_report(path).and_then(|path| self.sheet(&path, &spec));
            sheets.insert(key(&written), sheet.unwrap_or_else(|| stand_in.clone()));
        }
        Ok(sheets)
    }

    /// An NPC's `sheet` may be a file beside the map, in place of a name. Each map comes with its severity cap.
    pub fn sheets_of_npcs(
        &mut self,
        maps: &mut [(Arc<Map>, Severity)],
        sheets: &mut BTreeMap<String, Arc<Sheet>>,
    ) {
        let mut found = Vec::new();
        for (number, (map, _)) in maps.iter().enumerate() {
            for (index, npc) in map.objects.iter().enumerate().filter(|(_, own)| own.class == Class::Npc) {
                let file = self.find_file(&npc.custom, &map.path, npc.line);
                found.extend(file.map(|file| (ObjectRef { map: number, index }, file)));
            }
        }
        let wanted = Vec::from_iter(found.iter().filter_map(|(_, file)| file.wanted()));
        self.cache.read_all(&wanted, self.earlier, &self.files.source);

        for (npc, SheetFile { written, spec, path }) in found {
            let (map, severity) = &mut maps[npc.map];
            self.problems.severity_cap = *severity;
            let sheet = self.problems.ok_or_report(path).and_then(|path| {
                // Scripts can read this name, so it must not depend on where the game is.
                let name = key(&format!("{}:{written}", map.name));
                if !sheets.contains_key(&name) {
                    sheets.insert(name.clone(), self.sheet(&path, &spec)?);
                }
                Some(name)
            });
            if map.objects[npc.index].properties.sheet != sheet {
                Arc::make_mut(map).objects[npc.index].properties.sheet = sheet;
            }
        }
    }

    /// Finds the file that the property `sheet` names, if it names one. The property is on this line of `owner`.
    fn find_file(&mut self, custom: &CustomProperties, owner: &Path, line: usize) -> Option<SheetFile> {
        let Value::Text(written) = custom.get("sheet")? else { return None };
        let written = Some(written.trim()).filter(|written| written.contains('.'))?;
        let spec = Some(SheetSpec::from_file(written)).filter(SheetSpec::names_a_file)?;
        let path = self.files.find(owner, &spec.file).map_err(|error| error.at(owner, line));
        Some(SheetFile { written: written.to_owned(), spec, path })
    }

    fn sheet(&mut self, path: &Path, spec: &SheetSpec) -> Option<Arc<Sheet>> {
        let reading = self.cache.get(path, spec);
        self.files.used.extend(reading.used.iter().cloned());
        for warning in &reading.warnings {
            self.problems.report(Severity::Warning, Error::new(warning).in_file(path));
        }
        self.problems.ok_or_report(reading.sheet.clone())
    }
}

/// The entry of `[sheets]` that the hero wears, with the path at which its file was found.
pub fn hero_spec(manifest: &Manifest) -> Option<SheetSpec> {
    let (path, spec) = manifest.sheets.get(manifest.hero.sheet.as_deref().unwrap_or(HERO))?.as_ref()?;
    Some(SheetSpec { file: path.to_string_lossy().into_owned(), ..spec.clone() })
}
