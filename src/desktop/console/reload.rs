//! Takes up changed and dropped files while the game goes on.

use super::Console;
use crate::error::Result;
use crate::game::{Art, Origin, Project, Start, sheet_spec};
use crate::import::MANIFEST;
use crate::import::files::{Disk, Files, extension};
use crate::import::sheet::{self, SheetSpec};
use crate::process::tell;
use crate::save;
use std::path::Path;

impl Console {
    /// If anything is broken, the last good version plays on under a message.
    pub(super) fn reload(&mut self) {
        let failure = self.try_reload().err().map(|error| error.to_string());
        failure.iter().for_each(tell);
        self.app.notices.standing = failure;
    }

    fn try_reload(&mut self) -> Result<()> {
        let mut project = self.app.project.clone();
        if let Some(path) = &self.app.project.path {
            let (read, loader) = Project::read_as(path, self.app.project.reading.clone());
            self.watch.add(loader.files.used);
            project = read?;
        }
        self.watch.add(self.app.run.art.files());
        let (cast, _) = self.app.run.art.cast(&project.content)?;
        if project.content.plays_like(&self.app.project.content) {
            self.app.run.game.sim.redress(project.content.clone());
        } else {
            // A scene cannot go on in a changed game, and half of one must not stay in the world.
            let now = &self.app.run.game.sim;
            let earlier = if now.world.is_busy() { self.app.before_the_scene().ok() } else { None };
            // Play goes on from a save, so that a case written later still starts where it should.
            let text = save::to_text(&save::carry_over(earlier.as_ref().unwrap_or(now), &project.content)?)?;
            let start = Start {
                rules: self.app.run.game.sim.world.rules,
                layers: project.reading.named.clone(),
                save: Some((text, None)),
                ..Start::default()
            };
            let sim = start.sim(&project)?;
            let saved = self.app.keep_promises();
            self.app.report(saved);
            self.app.restart(start, sim);
            if earlier.is_some() {
                self.app.notices.say("The game has changed, so play goes on from just before the scene");
            }
        }
        let new_problems = project
            .problems
            .iter()
            .filter(|(_, new)| self.app.project.problems.iter().all(|(_, old)| old.detail() != new.detail()));
        new_problems.take(1).for_each(|(_, error)| self.app.notices.complain(error));
        tell("Reloaded");
        self.app.project = project;
        self.app.run.game.cast.hero = cast.hero;
        self.app.run.game.cast.named = cast.named;
        Ok(())
    }

    /// A map or a game is opened, and anything else is worn as the hero's sheet.
    pub fn drop_file(&mut self, path: &Path) {
        if !self.app.seat.is_author {
            return;
        }
        self.cutter = None;
        let is_game = path.join(MANIFEST).exists()
            || ["tmx", "tmj", "json", "toml", "tilewalk"].contains(&extension(path).as_str());
        let taken = if is_game { self.open_game(path) } else { self.wear(sheet_spec(path)) };
        self.app.report(taken);
    }

    fn open_game(&mut self, path: &Path) -> Result<()> {
        let project = Origin::Path(path.to_owned()).open_for_window()?;
        self.app.keep_promises()?;
        self.app.other_game = None;
        self.app.project = project;
        self.watch.add(self.app.project.files.iter().cloned());
        self.app.run.art.named.clear();
        self.app.run.game.cast.named.clear();
        self.app.notices.standing = None;
        self.app.new_game();
        Ok(())
    }

    pub(super) fn wear(&mut self, spec: SheetSpec) -> Result<()> {
        let mut files = Files::new(&Disk);
        let reading = sheet::read(&mut files, Path::new(&spec.file), &spec, self.app.project.content.format)?;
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
        self.app.run.game.cast.hero = Some(reading.figure.sheet().into());
        self.app.run.art = Art { hero: Some(spec), ..self.app.run.art.clone() };
        if self.app.menu.as_ref().is_some_and(|menu| menu.is_on_title()) {
            self.app.new_game();
        }
        Ok(())
    }

    pub(super) fn worn_sheet(&mut self) -> Option<SheetSpec> {
        let spec = self.app.run.art.hero.clone().or_else(|| self.app.project.hero_sheet.clone());
        if spec.is_none() {
            self.app.notices.say("Drop a sprite sheet on the window first");
        }
        spec
    }

    pub(super) fn next_character(&mut self) {
        let Some(mut spec) = self.worn_sheet() else { return };
        let format = self.app.project.content.format;
        let worn =
            sheet::read(&mut Files::new(&Disk), Path::new(&spec.file), &spec, format).and_then(|reading| {
                spec.character = Some((spec.character() + 1) % reading.characters);
                self.wear(spec)
            });
        self.app.report(worn);
    }
}
