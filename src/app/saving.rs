//! New games, saving and loading.

use super::App;
use super::calm::is_calm;
use super::slots::Slots;
use crate::error::{Error, Result};
use crate::game::Start;
use crate::save;
use crate::sim::Rules;

impl App {
    pub fn slots(&self) -> Slots<'_> {
        Slots { host: &*self.host, content: &self.project.content }
    }

    pub fn new_game(&mut self) {
        self.begin(Ok(Start {
            rules: Rules::NEWEST,
            layers: self.project.reading.named.clone(),
            seed: self.seed.unwrap_or_else(|| self.host.fresh_number()),
            ..Start::default()
        }));
    }

    pub fn load(&mut self, slot: u8) {
        // A slot is loaded with what was promised to it.
        if self.promised.contains(&slot) {
            let saved = self.keep_promises();
            if self.report(saved).is_none() {
                return;
            }
        }
        let file = self.slots().file(slot);
        let is_empty = || Error::new(self.of_slot("{} is empty", slot));
        let (text, path) =
            (self.host.read(&file).and_then(|text| text.ok_or_else(is_empty)), self.host.path(&file));
        if self.begin(text.map(|text| Start {
            rules: Rules::NEWEST,
            layers: self.project.reading.named.clone(),
            save: Some((text, Some(path))),
            ..Start::default()
        })) {
            self.notices.say(self.of_slot("{} loaded", slot));
        }
    }

    /// If the start is no good, or a promised save cannot be written, the game in play goes on.
    fn begin(&mut self, start: Result<Start>) -> bool {
        let begun = start.and_then(|start| {
            let project = start.project(&self.project)?;
            let sim = start.sim(&project)?;
            self.keep_promises()?;
            self.project = project;
            Ok((sim, start))
        });
        let Some((sim, start)) = self.report(begun) else { return false };
        self.restart(start, sim);
        self.menu = None;
        self.paused = false;
        self.has_unsaved_play = false;
        true
    }

    fn of_slot(&self, english: &str, slot: u8) -> String {
        let words = &self.project.content.words;
        words.with(english, Slots::name(slot, words))
    }

    pub(super) fn save(&mut self, slot: u8) {
        if self.project.content.saves_by_script {
            return self.notices.say(self.project.content.words.of("This game chooses where it is saved"));
        }
        self.promised.insert(slot);
        self.save_if_due();
        if !self.promised.is_empty() {
            self.notices.say(self.project.content.words.of("Saving as soon as this scene is over"));
        }
    }

    pub(super) fn save_if_due(&mut self) {
        let world = &self.run.game.sim.world;
        if !self.promised.is_empty() && (world.ended || !world.is_busy()) {
            let saved = self.keep_promises();
            self.report(saved);
            self.refresh_menu();
        }
    }

    /// Writes the promised saves now. A scene that is not over, or that ended the game, is left out of them.
    pub fn keep_promises(&mut self) -> Result<()> {
        let slots = std::mem::take(&mut self.promised);
        if slots.is_empty() {
            return Ok(());
        }
        let now = &self.run.game.sim;
        let earlier = if is_calm(&now.world) { None } else { Some(self.before_the_scene()?) };
        let notice = match &earlier {
            None => "{} written",
            Some(_) if now.world.ended => "{} written, from just before the ending",
            Some(_) => "{} written, from just before this scene",
        };
        let text = save::to_text(earlier.as_ref().unwrap_or(now))?;
        // One slot's failure must not cost another its save.
        let mut result = Ok(());
        for slot in slots {
            let written = self.host.write(&self.slots().file(slot), &text);
            if written.is_ok() {
                self.notices.say(self.of_slot(notice, slot));
                self.has_unsaved_play = earlier.is_some();
            }
            result = result.and(written);
        }
        result
    }
}
