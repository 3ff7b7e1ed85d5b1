//! New games, saving and loading.

use super::App;
use super::saver::{SaveStatus, Saver};
use super::slots::{self, Slots};
use crate::error::{Error, Result};
use crate::game::Start;
use crate::sim::Rules;

impl App {
    pub fn slots(&self) -> Slots<'_> {
        Slots { platform: &*self.platform, content: &self.run.game.sim.content }
    }

    pub fn saver(&mut self) -> Saver<'_> {
        Saver {
            status: &mut self.save_status,
            notices: &mut self.notices,
            slots: Slots { platform: &*self.platform, content: &self.run.game.sim.content },
            run: &self.run,
            project: &self.project,
            checkpoint: &self.checkpoint,
        }
    }

    pub fn new_game(&mut self) {
        // The game may just have been exchanged for another.
        self.follow_language();
        let seed = self.seed.unwrap_or_else(|| self.platform.fresh_number());
        let begun = self.begin(Start { seed, ..Start::default() }, None);
        self.report(begun);
    }

    /// Loads the newest save that opens, and says what is wrong with any newer one.
    pub(super) fn continue_game(&mut self) {
        for (slot, file) in self.slots().files_to_continue() {
            let loaded = self.load_file(slot, &file);
            if self.report(loaded).is_some() {
                return;
            }
        }
    }

    pub fn load(&mut self, slot: u8) {
        // A save that is pending for this slot is written first, so that it is the one that is loaded.
        let saved =
            if self.save_status.pending.contains(&slot) { self.saver().write_pending() } else { Ok(()) };
        let loaded = saved.and_then(|()| self.load_file(slot, &self.slots().file(slot)));
        self.report(loaded);
    }

    fn load_file(&mut self, slot: u8, file: &str) -> Result<()> {
        let empty = || Error::new(slots::message("{} is empty", slot, &self.project.content.words));
        let text = self.platform.read(file)?.ok_or_else(empty)?;
        let save = Some((text.clone(), Some(self.platform.path(file))));
        self.begin(Start { save, ..Start::default() }, Some(slot))?;
        self.save_status.note_load(slot, text);
        self.notices.say(slots::message("{} loaded", slot, &self.project.content.words));
        Ok(())
    }

    /// If the start is no good, or the game in play cannot be kept, that game goes on.
    fn begin(&mut self, start: Start, slot: Option<u8>) -> Result<()> {
        let start = Start { rules: Rules::NEWEST, layers: self.project.reading.named.clone(), ..start };
        let project = start.project(&self.project)?;
        let sim = start.sim(&project)?;
        self.saver().autosave_before_replacing(slot)?;
        self.project = project;
        self.save_status = SaveStatus::new(&start, &sim);
        self.restart(start, sim);
        self.menu = None;
        self.pause.is_on = false;
        Ok(())
    }

    pub(super) fn save(&mut self, slot: u8) {
        if self.project.content.saves_by_script {
            return self.notices.say(self.project.content.words.of("This game chooses where it is saved"));
        }
        self.save_status.pending.insert(slot);
        self.save_if_due();
        if !self.save_status.pending.is_empty() {
            self.notices.say(self.project.content.words.of("Saving as soon as this scene is over"));
        }
    }

    pub(super) fn save_if_due(&mut self) {
        let world = &self.run.game.sim.world;
        if !self.save_status.pending.is_empty() && (world.ended || !world.is_in_scene()) {
            let saved = self.saver().write_pending();
            self.report(saved);
            self.refresh_menu();
        }
    }

    /// Writes the pending saves and the unsaved play, since the window or the page may be about to close.
    pub fn suspend(&mut self) -> Result<()> {
        let saved = self.saver().write_before_closing();
        self.refresh_menu();
        saved
    }

    /// Quits, unless that would lose play. Then the menu asks first.
    pub(super) fn quit_if_saved(&mut self) -> bool {
        let saved = self.suspend();
        let is_lost = self.save_status.is_unsaved_trial() && !self.run.game.sim.world.ended;
        self.has_quit = self.report(saved).is_some() && !is_lost;
        self.has_quit
    }
}
