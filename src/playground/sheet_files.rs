//! The sheet that the playground shows: its files, how it is read, and what can be made of it.

use super::dropped::{DroppedFile, gather, name_key};
use crate::content::sheet::{Sheet, WALK};
use crate::error::{Error, Result};
use crate::game::Project;
use crate::import::files::{BUILTIN, Files, Shared, Source, extension, file_name};
use crate::import::memory_files::MemoryFiles;
use crate::import::sheet::{self, Layout, Reading, SheetSpec};
use crate::output;
use crate::tools::{Correction, GifWriter, Preview};
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A sheet's files, which may not be readable yet.
#[derive(Clone, Default)]
pub struct SheetFiles {
    files: MemoryFiles,
    pub spec: SheetSpec,
    /// Whether these are the files of the game in play, and not those of a dropped sheet.
    pub is_of_game: bool,
    /// It hides any description among the files.
    correction: Option<CorrectionFile>,
    /// The paths that the last reading asked for, and its error.
    asked: BTreeSet<PathBuf>,
    error: Option<Error>,
}

/// The description that the correction screen has made, and its path.
type CorrectionFile = (PathBuf, Arc<Vec<u8>>);

/// The reading and the correction of each sheet that has been dropped, by its file. They outlast a new drop of that file.
#[derive(Default)]
pub struct Choices(BTreeMap<String, Choice>);

struct Choice {
    spec: SheetSpec,
    correction: Option<CorrectionFile>,
    /// The description that the sheet came with.
    description: Option<Arc<Vec<u8>>>,
}

impl Choices {
    pub fn keep(&mut self, sheet: &SheetFiles) {
        if !sheet.is_of_game {
            let SheetFiles { spec, correction, .. } = sheet.clone();
            self.0.insert(spec.file.clone(), Choice { spec, correction, description: sheet.description() });
        }
    }

    /// A description that is new or has been edited outranks the correction.
    fn applied_to(&self, sheet: &SheetFiles) -> Option<SheetFiles> {
        let choice = self.0.get(&sheet.spec.file)?;
        let correction = choice.correction.clone().filter(|_| choice.description == sheet.description());
        Some(SheetFiles { spec: choice.spec.clone(), correction, ..sheet.clone() })
    }
}

pub struct LoadedSheet {
    pub source: SheetFiles,
    pub reading: Reading,
    pub sheet: Arc<Sheet>,
    pub clips: Vec<(String, Preview)>,
    /// The walk in each of its readings, once [`LoadedSheet::read_others`] has been called.
    pub readings: Vec<Option<Preview>>,
}

#[derive(Clone, Copy, Deserialize)]
pub enum Download {
    Description,
    Strip,
    Gif,
}

fn is_a_picture(file: &DroppedFile) -> bool {
    sheet::EXTENSIONS.contains(&extension(&file.path).as_str())
}

impl SheetFiles {
    /// The sheet that a game gives its hero. `files` are the game's.
    pub fn of_hero(project: &Project, files: &MemoryFiles) -> Result<SheetFiles> {
        if let Some(spec) = project.hero_sheet.clone() {
            return Ok(SheetFiles { files: files.clone(), spec, is_of_game: true, ..SheetFiles::default() });
        }
        let name = project.content.hero.sheet.as_deref().filter(|name| *name == crate::content::VILLAGER);
        let mut own = SheetFiles { is_of_game: true, ..SheetFiles::default() };
        own.spec.file = format!("{}.png", name.unwrap_or(crate::content::HERO));
        own.spec.cutting.layout = Some(Layout::Strip);
        let path = Path::new(&own.spec.file);
        own.files.insert(path, Arc::new(BUILTIN.read(path)?.into_owned()));
        Ok(own)
    }

    /// Carries a correction or a reading of the game's hero over a reload, which has turned `old` into `new`. It gives
    /// `None` if the game's description has changed, since that outranks them.
    pub fn reloaded(&self, old: &SheetFiles, new: &SheetFiles) -> Option<SheetFiles> {
        if old.description() != new.description() {
            return None;
        }
        let mut spec = self.spec.clone();
        if old.spec != new.spec {
            let character =
                if old.spec.character == new.spec.character { spec.character } else { new.spec.character };
            spec = SheetSpec { character, reading: spec.reading, ..new.spec.clone() };
        }
        Some(SheetFiles { spec, correction: self.correction.clone(), ..new.clone() })
    }

    /// The description among its files, which is not the correction.
    fn description(&self) -> Option<Arc<Vec<u8>>> {
        self.files.get(&self.description_path()).cloned()
    }

    fn description_path(&self) -> PathBuf {
        sheet::description_path(&Files::new(self.files.clone().into_source()), Path::new(&self.spec.file))
    }

    /// Its files, with the correction as their description.
    pub fn corrected_files(&self) -> Shared {
        let mut files = self.files.clone();
        if let Some((path, text)) = &self.correction {
            files.insert(path, text.clone());
        }
        files.into_source()
    }

    /// The ways to take a drop for a sheet, the likeliest first. `earlier` is the last sheet that was dropped.
    pub fn ways_to_take(
        dropped: &[DroppedFile],
        earlier: Option<&SheetFiles>,
        choices: &Choices,
    ) -> Result<Vec<SheetFiles>> {
        let mut ways = Vec::new();
        let adds_to = |earlier: &&SheetFiles| {
            let is_saved_again = dropped.len() == 1 && earlier.uses(dropped);
            is_saved_again || earlier.misses(dropped) || !dropped.iter().any(is_a_picture)
        };
        if let Some(earlier) = earlier.filter(adds_to) {
            ways.extend(earlier.with(dropped)?);
        }
        let files = gather(dropped);
        for path in paths_to_read(dropped) {
            let mut own = SheetFiles { files: files.clone(), ..SheetFiles::default() };
            own.spec.file = path.to_string_lossy().into_owned();
            ways.extend(choices.applied_to(&own));
            ways.push(own);
        }
        Ok(ways)
    }

    pub fn uses(&self, dropped: &[DroppedFile]) -> bool {
        dropped.iter().all(|file| self.asked.iter().any(|path| file.may_be(path)))
    }

    /// The first picture of a drop that is no part of this sheet.
    pub fn passed_over<'a>(&self, dropped: &'a [DroppedFile]) -> Option<&'a DroppedFile> {
        dropped.iter().find(|file| is_a_picture(file) && !self.uses(std::slice::from_ref(file)))
    }

    pub fn misses(&self, dropped: &[DroppedFile]) -> bool {
        dropped.iter().any(|file| file.is_missed(&self.files, &self.asked, self.error.iter()))
    }

    /// A copy with more files, unless its reading would have no use for any of them.
    fn with(&self, dropped: &[DroppedFile]) -> Result<Option<SheetFiles>> {
        let mut changed = SheetFiles { is_of_game: false, ..self.clone() };
        let description = self.description_path();
        for file in dropped {
            let beside = || Path::new(&self.spec.file).with_file_name(file_name(&file.path));
            let place = file.place_among(self.asked.iter())?.unwrap_or_else(beside);
            if place == description {
                changed.correction = None;
                changed.spec.reading = 0;
            }
            changed.files.insert(&place, file.bytes.clone());
        }
        // The reading is made again by whoever takes this, and here only says which files it needs.
        let _ = changed.read();
        let is_used =
            |file: &DroppedFile| changed.asked.iter().any(|path| name_key(path) == name_key(&file.path));
        Ok(dropped.iter().any(is_used).then_some(changed))
    }

    pub fn corrected(&self, Correction { target, text, spec }: Correction) -> SheetFiles {
        SheetFiles { spec, correction: Some((target, Arc::new(text.into_bytes()))), ..self.clone() }
    }

    fn read(&mut self) -> Result<Reading> {
        let mut files = Files::new(self.corrected_files());
        let reading = sheet::read(&mut files, Path::new(&self.spec.file), &self.spec);
        self.asked = files.used;
        self.error = reading.as_ref().err().cloned();
        reading
    }

    pub fn load(&mut self) -> Result<LoadedSheet> {
        let reading = self.read()?;
        let sheet = Arc::new(reading.figure.sheet());
        let clips = Preview::each(&reading.figure, &sheet);
        let clips = clips.map_err(|error| error.in_file(Path::new(&self.spec.file)))?;
        Ok(LoadedSheet { source: self.clone(), reading, sheet, clips, readings: Vec::new() })
    }
}

/// What `tilewalk sheet` would be given for these files: their folder, or the file that leads to the others.
fn paths_to_read(dropped: &[DroppedFile]) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    let Some(first) = dropped.first() else { return paths };
    let folder = first.path.iter().next().unwrap_or_default();
    if dropped.iter().all(|file| !file.is_loose() && file.path.starts_with(folder)) {
        paths.push(folder.into());
    }
    let files = Files::new(gather(dropped).into_source());
    let pictures = || dropped.iter().filter(|file| is_a_picture(file));
    let is_described =
        |file: &&DroppedFile| files.source.exists(&sheet::description_path(&files, &file.path));
    let described = pictures().find(is_described);
    let picture = pictures().min_by_key(|file| (!name_key(&file.path).contains(WALK), &file.path));
    let data = dropped.iter().find(|file| sheet::is_data(&file.path));
    // One picture finds the files beside it by itself, while an atlas knows which of several it needs.
    let in_order = if pictures().count() == 1 { [picture, data, None] } else { [described, data, picture] };
    paths.extend(in_order.into_iter().flatten().map(|file| file.path.clone()));
    if paths.is_empty() {
        paths.push(first.path.clone());
    }
    paths
}

impl LoadedSheet {
    pub fn name(&self) -> String {
        file_name(Path::new(&self.source.spec.file))
    }

    /// Reads the sheet in each of its ways, and gives their layouts. That takes a while, so it is not done at once.
    pub fn read_others(&mut self) -> Vec<&'static str> {
        let mut layouts = Vec::new();
        self.readings.clear();
        for number in 0..self.reading.readings {
            let mut source = self.source.clone();
            source.spec.reading = number;
            source.spec.character = source.spec.character.filter(|_| number == self.source.spec.reading);
            let reading = source.read().ok();
            layouts.push(reading.as_ref().map_or("unreadable", |own| own.layout));
            self.readings.push(reading.and_then(|own| Preview::new(&own.figure, Some(WALK)).ok()));
        }
        layouts
    }

    /// A file's name and bytes, as `tilewalk sheet` would write them.
    pub fn download(&self, kind: Download) -> Result<(String, Vec<u8>)> {
        let Reading { description, scale, asked_key, figure, .. } = &self.reading;
        let own_name = file_name(&self.source.description_path());
        let stem = own_name.rsplitn(3, '.').last().unwrap_or_default();
        Ok(match kind {
            Download::Description => {
                (own_name.clone(), sheet::to_toml(description, *scale, *asked_key).into_bytes())
            }
            Download::Strip => (format!("{stem}-strip.png"), output::png(&figure.strip())?),
            Download::Gif => {
                let preview = Preview::new(figure, None)?;
                let mut gif = GifWriter::new(Vec::new(), preview.size()).map_err(Error::new)?;
                for frame in preview.frames() {
                    gif.push(frame).map_err(Error::new)?;
                }
                (format!("{stem}-preview.gif"), gif.finish().map_err(Error::new)?)
            }
        })
    }
}
