//! Puts a whole game together, from a folder with a `game.toml` or from a bare map.

use super::check::{Checker, StoryAnalysis};
use super::files::{self, Files, Shared, tidy};
use super::format1::Migration;
use super::language::Translator;
use super::listing::ListedOnce;
use super::manifest::{MANIFEST, Manifest, ManifestReader};
use super::map_cache::{MapCache, MapLoader, PendingCache};
use super::map_files::MapFiles;
use super::maps::{self, Maps};
use super::media::MediaReader;
use super::outline::Outline;
use super::problems::{Problems, Severity};
use super::sheet::SheetSpec;
use super::sheet_cache::SheetCache;
use super::sheets::{self, SheetReader};
use super::story::StorySource;
use super::tiled::{Classes, MapOptions, MapUse, ReadOptions};
use super::{id, show};
use crate::content::art_files::ArtFiles;
use crate::content::order::Vocabulary;
use crate::content::properties::Properties;
use crate::content::story::Story;
use crate::content::ui::Ui;
use crate::content::{Content, key};
use crate::error::{Error, Result};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const BARE_HEALTH: u16 = 6;

/// One load of one game. The caller fills in what it knows, calls [`load`], and then reads what was found.
pub struct Loader {
    pub files: Files,
    pub reading: ReadOptions,
    /// The id and the title of a game that states none, where its path cannot give them.
    pub known_as: Option<(String, String)>,
    /// Stands in for the text of `game.toml`, to try an edit before it is written.
    pub manifest_text: Option<String>,
    /// The caches go in as an earlier load of the same game left them, and come out as this one leaves them.
    pub map_cache: Option<Arc<MapCache>>,
    pub sheet_cache: SheetCache,
    /// It goes in knowing the language that is wanted, and comes out knowing every message.
    pub translator: Translator,

    pub problems: Problems,
    /// The game's `game.toml`, or its bare map.
    pub home: PathBuf,
    pub hero_sheet: Option<SheetSpec>,
    pub migration: Migration,
    /// The story may take the hero to a map that it does not name.
    pub may_lead_anywhere: bool,
}

/// What reading the maps gives. Its problems are held back, so that they are listed after those of the story.
struct MapResults {
    maps: Result<Maps>,
    missed_default: Option<Error>,
    named_layers: Result<()>,
    cache: PendingCache,
    /// The files of the pictures, by their `picture_id`.
    pictures: BTreeMap<usize, PathBuf>,
}

/// Loads the game at `path`. What is wrong goes into the loader's problems, and after a fatal one there is no game.
pub fn load(loader: &mut Loader, path: &Path, vocabulary: Arc<Vocabulary>) -> Option<Content> {
    let source = loader.files.source.clone();
    loader.files.source = ListedOnce::over(source.clone());
    let result = loader.read_game(&tidy(path), vocabulary);
    loader.files.source = source;
    let content = loader.problems.ok_or_report(result).flatten();
    loader.problems.sort_worst_first();
    content.filter(|_| loader.problems.iter().all(|(severity, _)| *severity != Severity::Fatal))
}

impl Loader {
    pub fn new(source: impl Into<Shared>) -> Loader {
        Loader {
            files: Files::new(source),
            reading: ReadOptions::default(),
            known_as: None,
            manifest_text: None,
            map_cache: None,
            sheet_cache: SheetCache::default(),
            translator: Translator::default(),
            problems: Problems::default(),
            home: PathBuf::new(),
            hero_sheet: None,
            migration: Migration::default(),
            may_lead_anywhere: false,
        }
    }

    /// Reads one map as Tiled shows it, to make a picture of it and not to play it.
    #[cfg(feature = "cli")]
    pub fn read_map_for_picture(&mut self, path: &Path) -> Result<Arc<crate::content::map::Map>> {
        let conventions = super::tiled::Conventions::PLAIN;
        let options = MapOptions { purpose: MapUse::Picture, conventions, ..MapOptions::default() };
        let classes = Classes::default();
        let mut loader = MapLoader::new(self.files.source.clone(), &options, &classes);
        let (map, record) = loader.get(path, &mut self.files);
        self.problems.report_all(&record.problems);
        map
    }

    fn read_game(&mut self, path: &Path, vocabulary: Arc<Vocabulary>) -> Result<Option<Content>> {
        let manifest_path = self.find_manifest(path)?;
        let mut manifest = match &manifest_path {
            Some(path) => {
                let Loader { files, problems, translator, .. } = self;
                translator.open(files, path.parent().unwrap_or(path))?;
                ManifestReader { files, problems, translator }.read(path, self.manifest_text.take())?
            }
            None => bare_manifest(path),
        };
        let home = manifest_path.as_deref().unwrap_or(path);
        let bare = manifest_path.is_none();
        let folder = (!bare).then(|| home.parent().unwrap_or(home));
        self.home = home.to_owned();
        self.hero_sheet = sheets::hero_spec(&manifest);

        let source = manifest.story.clone().and_then(|path| {
            StorySource::read(&mut self.files, &mut self.problems, &path, home, &mut manifest)
        });

        // The maps take about as long as all the rest, which therefore gets a thread with files and problems of its own.
        let mut files = Files::new(self.files.source.clone());
        let mut problems = Problems::default();
        let earlier = &std::mem::take(&mut self.sheet_cache);
        let mut cache = SheetCache::default();
        let ((outline, results), (story, sheets, ui)) = rayon::join(
            || {
                let outline = source.as_ref().map(|source| source.outline(&vocabulary));
                let results = self.read_maps(&manifest, folder, outline.as_ref());
                (outline, results)
            },
            || {
                let story = source.as_ref().and_then(|source| source.compile(&mut problems, &vocabulary));
                let mut reader =
                    SheetReader { files: &mut files, problems: &mut problems, earlier, cache: &mut cache };
                let sheets = reader.sheets_of_manifest(&manifest, home);
                (story, sheets, MediaReader::new(&mut files, &mut problems).ui(&manifest))
            },
        );
        self.files.used.extend(files.used);
        self.problems.extend(problems.iter().cloned());
        let story = story.zip(outline.as_ref());
        let story = story.map(|(story, outline)| Arc::new(Story { knots: outline.knots.clone(), ..story }));

        if let Some(warning) = results.missed_default {
            self.problems.report(Severity::Warning, warning);
        }
        let Maps { mut maps, reached, damaged } = results.maps?;
        let mut sheets = sheets?;
        results.named_layers?;
        let mut reader =
            SheetReader { files: &mut self.files, problems: &mut self.problems, earlier, cache: &mut cache };
        reader.sheets_of_npcs(&mut maps, &mut sheets);
        self.sheet_cache = cache;
        for (map, severity) in &mut maps {
            self.problems.severity_cap = *severity;
            show::set_ambience(map, &self.migration.own_words, &mut self.problems);
        }
        self.map_cache = Some(results.cache.with_maps(&maps));

        self.problems.severity_cap = if bare { Severity::Warning } else { Severity::Fatal };
        let severities: Vec<Severity> = maps.iter().map(|(_, severity)| *severity).collect();
        let (id, title) =
            self.known_as.clone().unwrap_or_else(|| (id::id_from(home), title_from(home, bare)));
        let has_silhouette =
            manifest.presentation.silhouette.unwrap_or(self.migration.has_silhouette_by_default());
        let mut media = MediaReader::new(&mut self.files, &mut self.problems);
        let mut content = Content {
            id: manifest.id.clone().or_else(|| id::kept(&*media.files.source, home)).unwrap_or(id),
            title: manifest.title.clone().unwrap_or(title),
            map_indices: maps.iter().enumerate().map(|(index, (map, _))| (key(&map.name), index)).collect(),
            largest_worn_tile: maps.iter().map(|(map, _)| map.largest_worn_tile()).max().unwrap_or(0),
            maps: maps.into_iter().map(|(map, _)| map).collect(),
            reached,
            damaged_maps: damaged,
            hero: manifest.hero.clone(),
            hero_custom: manifest.hero_custom.clone(),
            kinds: std::mem::take(&mut manifest.kinds),
            items: std::mem::take(&mut manifest.items),
            menu: manifest.menu.clone(),
            rpg: manifest.rpg.clone(),
            letters: manifest.letters.clone().unwrap_or_else(super::interface::usual_letters),
            words: manifest.words.clone(),
            language: Default::default(),
            saves_by_script: manifest.saves_by_script,
            push_delay: manifest.push_delay,
            allows_rewind: manifest.allows_rewind,
            sheets,
            story,
            ui: Ui { has_silhouette, ..ui? },
            art_files: ArtFiles {
                map_pictures: results.pictures,
                sheets: self.sheet_cache.files(),
                interface: interface_files(&manifest),
            },
            sounds: media.sounds(&manifest.sounds),
            music: media.music(&manifest.music),
            bare,
            own_words: self.migration.own_words.clone(),
            is_migrated: self.migration.is_migrated,
            vocabulary,
        };
        self.translator.finish(&mut content, &manifest, source.as_ref(), &mut self.files, &mut self.problems);

        // A long story takes as long to free as to check.
        rayon::join(|| self.check(&content, &severities, &manifest, outline.as_ref()), || drop(source));
        Ok(Some(content).filter(|content| !content.maps.is_empty()))
    }

    /// Gives `None` if `path` names a bare map.
    fn find_manifest(&mut self, path: &Path) -> Result<Option<PathBuf>> {
        if !self.files.source.is_folder(path) {
            return Ok((files::extension(path) == "toml").then(|| path.to_owned()));
        }
        let missing = Error::new(format!("there is no {MANIFEST} in this folder")).in_file(if path == "" {
            Path::new(".")
        } else {
            path
        });
        let help = "name a game's folder or a Tiled map, or start a game with `tilewalk new`";
        self.files.find(&path.join(MANIFEST), MANIFEST).map(Some).map_err(|_| missing.help(help))
    }

    /// A bare map has no `folder`.
    fn read_maps(
        &mut self,
        manifest: &Manifest,
        folder: Option<&Path>,
        outline: Option<&Outline>,
    ) -> MapResults {
        self.migration = match folder {
            Some(_) => Migration::of_game(&manifest.age, outline),
            None => Migration::of_bare_map(self.reading.stored_rules),
        };
        self.may_lead_anywhere = outline.is_some_and(Outline::may_lead_anywhere);
        let conventions = self.migration.conventions;
        let options = MapOptions {
            purpose: MapUse::Play,
            is_bare: folder.is_none(),
            reading: self.reading.clone(),
            conventions,
            own_words: self.migration.own_words.clone(),
            kinds: manifest.kinds.clone(),
        };
        let classes = folder.map(|folder| {
            Classes::read(&mut self.files, &mut self.problems, folder, conventions.tiled_project)
        });
        let classes = classes.unwrap_or_default();
        let warps = outline.iter().flat_map(|outline| outline.warps()).collect();
        let start = manifest.start.as_deref();
        let source = &self.files.source;

        let mut takes_shortcuts = !options.is_bare && !classes.are_left_out();
        loop {
            let mut files = Files::new(source.clone());
            let mut problems = Problems::default();
            let mut loader = MapLoader::new(source.clone(), &options, &classes);
            let candidates = MapFiles::find(source.clone(), folder, start);
            if takes_shortcuts {
                if let Some(earlier) = self.map_cache.take() {
                    loader.resume(earlier, &mut files);
                }
                loader.read_ahead(&candidates.unrivalled());
            }
            let maps = maps::load_all(&mut loader, &mut files, &mut problems, candidates, start, &warps);
            if loader.may_have_erred() {
                takes_shortcuts = false;
                continue;
            }
            self.files.used.append(&mut files.used);
            self.problems.report_all(&problems);
            return MapResults {
                maps,
                missed_default: classes.missed_default(),
                named_layers: loader.check_named_layers(),
                pictures: loader.picture_files(),
                cache: loader.finish(),
            };
        }
    }

    fn check(
        &mut self,
        content: &Content,
        severities: &[Severity],
        manifest: &Manifest,
        outline: Option<&Outline>,
    ) {
        let no_story = Outline::default();
        let analysis = StoryAnalysis::new(content, outline.unwrap_or(&no_story));
        let mut checker = Checker {
            analysis: &analysis,
            manifest,
            home: &self.home,
            has_outline: outline.is_some(),
            problems: &mut self.problems,
        };
        checker.check_game(severities);
        self.migration.report_doubtful_words(&manifest.age, &self.home, &analysis, &mut self.problems);
    }
}

fn interface_files(manifest: &Manifest) -> BTreeMap<String, PathBuf> {
    let mut files = Vec::from_iter(manifest.presentation.files());
    for (table, own) in [("ui", &manifest.ui_pictures), ("items", &manifest.icon_files)] {
        files.extend(own.iter().map(|(name, file)| (table, name.as_str(), file)));
    }
    files.into_iter().map(|(table, name, file)| (format!("{table}.{name}"), file.clone())).collect()
}

fn bare_manifest(map: &Path) -> Manifest {
    let mut manifest = Manifest { start: Some(map.to_owned()), ..Manifest::default() };
    manifest.hero = Properties::of_character();
    manifest.hero.health = Some(BARE_HEALTH);
    manifest.hero.can_fire = Some(true);
    manifest
}

fn title_from(home: &Path, bare: bool) -> String {
    let home = home.canonicalize().unwrap_or_else(|_| home.to_owned());
    files::file_name(if bare { &home } else { home.parent().unwrap_or(&home) })
}
