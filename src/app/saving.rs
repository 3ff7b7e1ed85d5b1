//! New games, saving and loading.

use super::App;
use super::autosave::SaveStatus;
use super::checkpoint::is_saveable;
use super::slots::{AUTO, Slots};
use crate::error::{Error, Result};
use crate::game::Start;
use crate::save;
use crate::sim::Rules;

impl App {
    pub fn slots(&self) -> Slots<'_> {
        Slots { platform: &*self.platform, content: &self.run.game.sim.content }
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
        let saved = if self.pending_saves.contains(&slot) { self.write_pending_saves() } else { Ok(()) };
        let loaded = saved.and_then(|()| self.load_file(slot, &self.slots().file(slot)));
        self.report(loaded);
    }

    fn load_file(&mut self, slot: u8, file: &str) -> Result<()> {
        let text = self.platform.read(file)?.ok_or_else(|| Error::new(self.of_slot("{} is empty", slot)))?;
        let save = Some((text.clone(), Some(self.platform.path(file))));
        self.begin(Start { save, ..Start::default() }, Some(slot))?;
        self.save_status.note_load(slot, text);
        self.notices.say(self.of_slot("{} loaded", slot));
        Ok(())
    }

    /// If the start is no good, or the game in play cannot be kept, that game goes on.
    fn begin(&mut self, start: Start, slot: Option<u8>) -> Result<()> {
        let start = Start { rules: Rules::NEWEST, layers: self.project.reading.named.clone(), ..start };
        let project = start.project(&self.project)?;
        let sim = start.sim(&project)?;
        self.autosave_before_replacing(slot)?;
        self.project = project;
        self.save_status = SaveStatus::new(&start, &sim);
        self.restart(start, sim);
        self.menu = None;
        self.paused = false;
        Ok(())
    }

    fn of_slot(&self, english: &str, slot: u8) -> String {
        let words = &self.project.content.words;
        words.with(english, Slots::name(slot, words))
    }

    pub(super) fn save(&mut self, slot: u8) {
        if self.project.content.saves_by_script {
            return self.notices.say(self.project.content.words.of("This game chooses where it is saved"));
        }
        self.pending_saves.insert(slot);
        self.save_if_due();
        if !self.pending_saves.is_empty() {
            self.notices.say(self.project.content.words.of("Saving as soon as this scene is over"));
        }
    }

    pub(super) fn save_if_due(&mut self) {
        let world = &self.run.game.sim.world;
        if !self.pending_saves.is_empty() && (world.ended || !world.is_in_scene()) {
            let saved = self.write_pending_saves();
            self.report(saved);
            self.refresh_menu();
        }
    }

    /// Writes the pending saves now, without waiting for the scene to end.
    pub fn write_pending_saves(&mut self) -> Result<()> {
        let slots = std::mem::take(&mut self.pending_saves);
        if slots.is_empty() {
            return Ok(());
        }
        let text = self.save_text()?;
        // One slot's failure must not cost another its save.
        let mut result = Ok(());
        for slot in slots {
            let has_way = if slot == AUTO { self.make_way_for_save_point() } else { Ok(()) };
            result = result.and(has_way.and_then(|()| self.write_slot(slot, &text)));
        }
        result
    }

    /// A save of the game in play. A scene that is not over, or that ended the game, is left out of it.
    pub(super) fn save_text(&self) -> Result<String> {
        let now = &self.run.game.sim;
        if is_saveable(&now.world) { save::to_text(now) } else { save::to_text(&self.before_the_scene()?) }
    }

    /// Writes what [`App::save_text`] gave, and says which moment it holds.
    pub(super) fn write_slot(&mut self, slot: u8, text: &str) -> Result<()> {
        let world = &self.run.game.sim.world;
        // A page is often left twice in one scene, and a second copy would push out the slot's backup.
        if is_saveable(world) || !self.slots().holds(slot, text) {
            self.platform.write(&self.slots().file(slot), text)?;
        }
        self.save_status.note_save(text, is_saveable(world));
        let notice = if is_saveable(world) {
            "{} written"
        } else if world.ended {
            "{} written, from just before the ending"
        } else {
            "{} written, from just before this scene"
        };
        self.notices.say(self.of_slot(notice, slot));
        Ok(())
    }
}
