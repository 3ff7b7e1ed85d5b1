//! Puts a whole game together, from a folder with a `game.toml` or from a bare map.

use super::files::{self, Files, tidy};
use super::manifest::Manifest;
use super::sheet::{self, SheetSpec};
use super::{Loader, Severity, id};
use crate::content::map::{Class, Map};
use crate::content::order::Vocabulary;
use crate::content::properties::Properties;
use crate::content::sheet::Sheet;
use crate::content::story::Story;
use crate::content::ui::Ui;
use crate::content::value::Value;
use crate::content::{Content, HERO, Media, VILLAGER, key};
use crate::error::{Error, Result};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub const MANIFEST: &str = "game.toml";
const BARE_HEALTH: u16 = 6;

/// Loads the game at `path`. What is wrong goes into the loader's problems; after a fatal one there is no game.
pub fn load(loader: &mut Loader, path: &Path, vocabulary: Arc<Vocabulary>) -> Option<Content> {
    let content = loader.attempt(|loader| loader.game(&tidy(path), vocabulary)).flatten();
    loader.problems.sort_by_key(|(severity, _)| *severity);
    content.filter(|_| loader.problems.iter().all(|(severity, _)| *severity != Severity::Fatal))
}

impl Loader {
    fn game(&mut self, path: &Path, vocabulary: Arc<Vocabulary>) -> Result<Option<Content>> {
        let manifest_path = if self.files.source.is_folder(path) {
            let missing = Error::new(format!("there is no {MANIFEST} in this folder"))
                .in_file(if path == "" { Path::new(".") } else { path });
            let help = "name a game's folder or a Tiled map, or start a game with `tilewalk new`";
            Some(self.files.find(&path.join(MANIFEST), MANIFEST).map_err(|_| missing.help(help))?)
        } else {
            (files::extension(path) == "toml").then(|| path.to_owned())
        };
        let manifest = match &manifest_path {
            Some(path) => self.manifest(path)?,
            None => bare_manifest(path),
        };
        let home = manifest_path.as_deref().unwrap_or(path);
        let bare = manifest_path.is_none();
        self.bare = bare;
        self.home = home.to_owned();

        let mut kinds_sheets = self.sheets_of_kinds(home, &manifest);
        let script = manifest.story.as_ref().and_then(|path| self.script(path, home, &manifest));
        // Maps take about as long as all the rest.
        let mut other = Loader::new(self.files.source.clone());
        other.known_sheets = std::mem::take(&mut self.known_sheets);
        let ((outline, maps), (story, sheets, ui)) = rayon::join(
            || {
                let outline = script.as_ref().map(|script| script.outline(&vocabulary));
                self.migrate(&manifest.age, outline.as_ref());
                if !bare {
                    self.read_classes(home.parent().unwrap_or(home));
                }
                let warps = outline.iter().flat_map(|outline| outline.warps()).collect();
                self.may_lead_anywhere = outline.as_ref().is_some_and(|outline| outline.may_lead_anywhere());
                (outline, self.maps(&manifest, (!bare).then(|| home.parent().unwrap_or(home)), warps))
            },
            || {
                let story = script.as_ref().and_then(|script| other.story(script, &vocabulary));
                (story, other.sheets(&manifest), other.ui(&manifest))
            },
        );
        let story = story.zip(outline.as_ref());
        let story = story.map(|(story, outline)| Arc::new(Story { knots: outline.knots.clone(), ..story }));
        self.absorb(other);
        self.report_missed_default();
        let super::maps::Maps { mut maps, reached, damaged } = maps?;
        let mut sheets = sheets?;
        self.check_named_layers()?;
        sheets.append(&mut kinds_sheets);
        for (map, severity) in &mut maps {
            self.severity_cap = *severity;
            self.sheet_files(map, &mut sheets);
            self.ambience(map);
        }
        self.remember(&maps);
        self.severity_cap = if bare { Severity::Warning } else { Severity::Fatal };
        let severities: Vec<Severity> = maps.iter().map(|(_, severity)| *severity).collect();
        let (id, title) =
            self.known_as.clone().unwrap_or_else(|| (id::id_from(home), title_from(home, bare)));
        let has_silhouette = manifest.looks.silhouette.unwrap_or(self.has_silhouette_by_default());
        let content = Content {
            id: manifest.id.clone().or_else(|| id::kept(&*self.files.source, home)).unwrap_or(id),

            title: manifest.title.clone().unwrap_or(title),
            maps: maps.into_iter().map(|(map, _)| map).collect(),
            reached,
            damaged_maps: damaged,
            hero: manifest.hero.clone(),
            hero_custom: manifest.hero_custom.clone(),
            kinds: self.kinds.clone(),
            items: std::mem::take(&mut self.items),
            words: manifest.words.clone(),
            saves_by_script: manifest.saves_by_script,
            allows_rewind: manifest.allows_rewind,
            sheets,
            story,
            ui: Ui { has_silhouette, ..ui? },
            sounds: self.sounds(&manifest.sounds),
            music: self.tunes(&manifest.music),
            bare,
            own_words: self.own_words.clone(),
            is_migrated: self.is_migrated,
            vocabulary,
        };

        // A long story takes as long to free as to check.
        rayon::join(
            || self.check_links(&content, &severities, &manifest, home, outline.as_ref()),
            || drop(script),
        );
        Ok(Some(content).filter(|content| !content.maps.is_empty()))
    }

    fn sheets(&mut self, manifest: &Manifest) -> Result<BTreeMap<String, Arc<Sheet>>> {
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
            if let Some((path, spec)) =
                entry.as_ref().filter(|_| manifest.hero.sheet.as_deref().unwrap_or(HERO) == name)
            {
                self.hero_sheet.insert(spec.clone()).file = path.to_string_lossy().into_owned();
            }
            sheets.insert(name.clone(), sheet.unwrap_or_else(|| sheets[VILLAGER].clone()));
        }
        Ok(sheets)
    }

    fn sheet(&mut self, path: &Path, spec: &SheetSpec) -> Option<Arc<Sheet>> {
        let reading = self.attempt(|loader| loader.known_sheets.read(&mut loader.files, path, spec))?;
        for warning in &reading.warnings {
            self.report(Severity::Warning, Error::new(warning).in_file(path));
        }
        Some(reading.sheet.clone())
    }

    /// A kind's `sheet` may be a file too, counted from `game.toml`.
    fn sheets_of_kinds(&mut self, home: &Path, manifest: &Manifest) -> BTreeMap<String, Arc<Sheet>> {
        let mut sheets = BTreeMap::new();
        for index in 0..self.kinds.len() {
            let kind = &self.kinds[index];
            let Some(written) = kind.custom.get("sheet").and_then(Value::as_name) else { continue };
            let spec = SheetSpec::from_file(&written);
            let line = manifest.lines[&format!("kinds.{}.sheet", kind.name)];
            if spec.names_a_file() {
                let path = self.attempt(|loader| {
                    loader.files.find(home, &spec.file).map_err(|error| error.at(home, line))
                });
                match path.and_then(|path| self.sheet(&path, &spec)) {
                    Some(sheet) => {
                        sheets.insert(key(&written), sheet);
                    }
                    None => self.kinds[index].properties.sheet = None,
                }
            }
        }
        sheets
    }

    /// An NPC's `sheet` may be a file beside the map, in place of a name.
    fn sheet_files(&mut self, map: &mut Arc<Map>, sheets: &mut BTreeMap<String, Arc<Sheet>>) {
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
            let found = self.attempt(|loader| {
                loader.files.find(&map.path, &spec.file).map_err(|error| error.at(&map.path, npc.line))
            });
            let sheet = found.and_then(|path| {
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

    fn sounds(&mut self, files: &BTreeMap<String, PathBuf>) -> BTreeMap<String, Media> {
        files.iter().filter_map(|(name, path)| Some((name.clone(), self.media(path)?))).collect()
    }

    /// Those that can be opened.
    fn tunes(&mut self, files: &BTreeMap<String, PathBuf>) -> BTreeMap<String, PathBuf> {
        let mut tunes = files.clone();
        tunes.retain(|_, path| {
            self.files.used.insert(path.clone());
            self.attempt(|loader| loader.files.source.try_to_open(path).map_err(|error| error.in_file(path)))
                .is_some()
        });
        tunes
    }

    pub(super) fn media(&mut self, path: &Path) -> Option<Media> {
        Some(Media { path: path.to_owned(), bytes: self.attempt(|loader| loader.files.bytes(path))?.into() })
    }
}

fn bare_manifest(map: &Path) -> Manifest {
    let mut manifest = Manifest { start: Some(map.to_owned()), ..Manifest::default() };
    manifest.hero = Properties::of_character();
    manifest.hero.health = Some(BARE_HEALTH);
    manifest.hero.can_fire = Some(true);
    manifest
}

fn whole_path(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

fn title_from(home: &Path, bare: bool) -> String {
    let home = whole_path(home);
    files::file_name(if bare { &home } else { home.parent().unwrap_or(&home) })
}
