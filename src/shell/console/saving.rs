//! New games, saving and loading.

use super::Console;
use crate::error::{Error, Result};
use crate::game::Start;
use crate::import::files::{Disk, Files};
use crate::output;
use crate::shell::slots::Slots;

impl Console {
    pub(super) fn new_game(&mut self) {
        self.begin(Ok(Start {
            seed: self.seed.unwrap_or_else(crate::process::fresh_number),
            ..Start::default()
        }));
    }

    pub(super) fn load(&mut self, slot: u8) {
        let path = self.slots.path(slot);
        let text = if path.exists() {
            Files::new(&Disk).text(&path)
        } else {
            Err(Error::new(format!("{} is empty", Slots::name(slot))))
        };
        if self.begin(text.map(|text| Start { save: Some((text, Some(path))), ..Start::default() })) {
            self.notices.say(format!("{} loaded", Slots::name(slot)));
        }
    }

    /// If the start is no good, the game in play goes on.
    fn begin(&mut self, start: Result<Start>) -> bool {
        let begun = start.and_then(|start| Ok((start.sim(&self.project)?, start)));
        let Some((sim, start)) = self.report(begun) else { return false };
        self.restart(start, sim);
        (self.menu, self.paused) = (None, false);
        true
    }

    pub(super) fn save(&mut self, slot: u8) {
        self.save_due = Some(slot);
        if self.run.game.sim.world.is_busy() {
            self.notices.say("Saving as soon as this scene is over");
        }
        self.save_if_due();
    }

    pub(super) fn save_if_due(&mut self) {
        let world = &self.run.game.sim.world;
        // A save of a game that has ended could only lead back to the title.
        let Some(slot) = self.save_due.take_if(|_| !world.is_busy() && !world.ended) else { return };
        let saved =
            output::make_folder(&self.slots.folder).and_then(|()| self.run.game.save(self.slots.path(slot)));
        if self.report(saved).is_some() {
            self.notices.say(format!("{} written", Slots::name(slot)));
        }
    }
}
