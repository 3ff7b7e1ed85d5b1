//! Reloads changed files, and opens dropped ones, while the game goes on.

use super::{Session, join, spawn};
use crate::content::map::is_always_a_map;
use crate::error::{Result, tell};
use crate::game::{Art, Origin, Project, sheet_spec};
use crate::import::files::{Disk, Files, extension, read_text};
use crate::import::sheet::{self, SheetSpec};
use crate::import::{MANIFEST, is_json_map};
use crate::output::real;
use crate::tools::{self, Reload};
use crate::view::ArtOverrides;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

/// The game and the swapped art, as their files now are.
pub(super) struct Reread {
    game: Result<(Reload, ArtOverrides)>,
    /// The files that the reload tried to read, each by its real path.
    files: Vec<PathBuf>,
}

fn reread(old: Project, art: &Art) -> Reread {
    let mut files = art.files();
    let mut project = Ok(old.clone());
    if let Some(path) = &old.path {
        let (read, loader) = old.read_again(path);
        files.extend(loader.files.used);
        project = read;
    }
    let game = project.and_then(|project| {
        art.art_overrides(&project.content).map(|(art_overrides, _)| (project, art_overrides))
    });
    let prepare = |(project, art_overrides)| (Reload::new(&old, project), art_overrides);
    let (game, files) = rayon::join(|| game.map(prepare), || files.iter().map(|file| real(file)).collect());
    Reread { game, files }
}

/// Freeing a large game takes longer than a frame. If no thread can be had, it is freed here.
fn discard(thing: impl Send + 'static) {
    let _ = thread::Builder::new().spawn(move || drop(thing));
}

fn is_game_or_map(path: &Path) -> bool {
    match extension(path).as_str() {
        _ if path.join(MANIFEST).exists() => true,
        "toml" | "tilewalk" => true,
        "json" => read_text(&Disk, path).is_ok_and(|text| is_json_map(&text)),
        other => is_always_a_map(other),
    }
}

impl Session {
    /// Reads the game on another thread from the first sign of a change, and takes that up once the changes have settled.
    pub(super) fn reload_changed_files(&mut self) {
        self.is_outdated |= self.watch.has_changed();
        let is_due = self.is_outdated || self.watch.has_settled();
        if let Some(reading) = self.reading.take_if(|reading| is_due && reading.is_finished()) {
            if self.is_outdated { discard(reading) } else { self.finish_reading(reading) }
        }
        if self.is_outdated && self.reading.is_none() {
            self.start_reading();
        }
    }

    fn start_reading(&mut self) {
        let project = self.app.project.clone();
        let art = self.app.run.art.clone();
        self.reading = spawn(move || reread(project, &art)).ok();
        self.is_outdated = self.reading.is_none();
    }

    /// If anything is broken, the last good version plays on under a message.
    fn finish_reading(&mut self, reading: JoinHandle<Reread>) {
        let Reread { game, files } = join(reading);
        self.watch.add_real(files);
        let taken = game.and_then(|(reload, art_overrides)| self.apply_reload(reload, art_overrides));
        let failure = taken.err().map(|error| error.to_string());
        if let Some(failure) = &failure {
            tell(failure);
        }
        self.app.notices.reload_error = failure;
    }

    #[cfg(test)]
    pub(super) fn reload(&mut self) {
        self.start_reading();
        let reading = self.reading.take().unwrap();
        self.finish_reading(reading);
    }

    fn apply_reload(&mut self, reload: Reload, art_overrides: ArtOverrides) -> Result<()> {
        discard(reload.apply(&mut self.app)?);
        tell("Reloaded");
        self.app.run.game.art_overrides.hero = art_overrides.hero;
        self.app.run.game.art_overrides.named = art_overrides.named;
        Ok(())
    }

    /// Opens a dropped map or game. Any other file is used as the hero's sheet.
    pub fn drop_file(&mut self, path: &Path) {
        if !self.app.environment.is_author {
            return;
        }
        self.sheet_screen = None;
        let is_game = is_game_or_map(path);
        let taken = if is_game { self.open_game(path) } else { self.use_hero_sheet(sheet_spec(path)) };
        if self.app.report(taken).is_some() && !is_game {
            self.offer_readings(sheet_spec(path));
        }
    }

    fn open_game(&mut self, path: &Path) -> Result<()> {
        let project = Origin::Path(path.to_owned()).open_for_window()?;
        tools::open_game(&mut self.app, project)?;
        self.reading = None;
        self.is_outdated = false;
        self.watch.add(self.app.project.files.iter().cloned());
        Ok(())
    }

    pub(super) fn use_hero_sheet(&mut self, spec: SheetSpec) -> Result<()> {
        let mut files = Files::new(&Disk);
        let reading = sheet::read(&mut files, Path::new(&spec.file), &spec)?;
        let which = match reading.characters {
            1 => String::new(),
            count => format!(", character {} of 0 to {}; Tab shows the next", spec.character(), count - 1),
        };
        let cell = reading.figure.cell;
        self.app.notices.say(format!("Read as {}, {}x{}{which}", reading.layout, cell.x, cell.y));
        for warning in &reading.warnings {
            self.app.notices.say(warning);
        }
        self.watch.add(files.used);
        // A reading that is under way would put the old sheet back.
        self.is_outdated |= self.reading.is_some();
        self.app.run.game.art_overrides.hero = Some(reading.figure.sheet().into());
        self.app.run.art = Art { hero: Some(spec), ..self.app.run.art.clone() };
        if self.app.menu.as_ref().is_some_and(|menu| menu.is_on_title()) {
            self.app.new_game();
        }
        Ok(())
    }

    pub(super) fn hero_sheet(&mut self) -> Option<SheetSpec> {
        let spec = self.app.run.art.hero.clone().or_else(|| self.app.project.hero_sheet.clone());
        if spec.is_none() {
            self.app.notices.say("Drop a sprite sheet on the window first");
        }
        spec
    }

    pub(super) fn next_character(&mut self) {
        let Some(mut spec) = self.hero_sheet() else { return };
        let worn = sheet::read(&mut Files::new(&Disk), Path::new(&spec.file), &spec).and_then(|reading| {
            spec.character = Some((spec.character() + 1) % reading.characters);
            self.use_hero_sheet(spec)
        });
        self.app.report(worn);
    }
}
