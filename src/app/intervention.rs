//! What the inspector may do to a game in play, and the record of orders and errors that it shows.

use super::App;
use super::checkpoint::is_saveable;
use crate::error::{Error, Result};
use crate::pilot::InputScript;
use crate::save;
use crate::sim::{Input, Sim};
use std::collections::VecDeque;

/// How many orders are remembered, and how many errors.
const MOST_ENTRIES: usize = 100;

pub struct LogEntry {
    pub tick: u64,
    pub text: String,
    /// The file and line, if there is one.
    pub place: String,
}

/// Each list has its newest entry first. Errors are kept apart, so that busy routines cannot push them out.
#[derive(Default)]
pub struct Log {
    pub orders: VecDeque<LogEntry>,
    pub errors: VecDeque<LogEntry>,
}

fn add(entries: &mut VecDeque<LogEntry>, entry: LogEntry) {
    entries.truncate(MOST_ENTRIES - 1);
    entries.push_front(entry);
}

impl Log {
    /// Takes the orders that a world has recorded, and ends that recording.
    pub(super) fn take_orders(&mut self, sim: &mut Sim) {
        let given = sim.given_orders.take().unwrap_or_default();
        let skipped = given.len().saturating_sub(MOST_ENTRIES);
        for (text, place) in given.into_iter().skip(skipped) {
            add(&mut self.orders, LogEntry { tick: sim.world.tick, text, place: sim.name_of_place(place) });
        }
    }
}

impl App {
    pub(super) fn note_failure(&mut self, error: &Error) {
        self.notices.show_error(error);
        let detail = error.detail();
        let file = detail.file.as_deref().map(crate::import::files::file_name);
        let place = file.zip(detail.line).map(|(file, line)| format!("{file}:{line}")).unwrap_or_default();
        let tick = self.run.game.sim.world.tick;
        add(&mut self.log.errors, LogEntry { tick, text: detail.cause.clone(), place });
    }

    /// Changes the world in a way that no input could, so a recording ends here. After an error nothing has changed.
    pub fn change_play(&mut self, change: &dyn Fn(&mut Sim) -> Result<()>) -> Result<()> {
        let now = &self.run.game.sim;
        let mut sim = now.clone();
        sim.given_orders = Some(Vec::new());
        change(&mut sim)?;
        let is_whole = is_saveable(&sim.world);
        let saveable = [&sim, now].into_iter().find(|own| is_saveable(&own.world)).cloned();
        let saveable = saveable.or_else(|| self.before_the_scene().ok());
        let start = self.start_from(saveable.as_ref().map(save::to_text).transpose()?);
        // Play goes on from a save where it can, so that a case written later starts where it should.
        let loaded = is_whole.then(|| start.sim(&self.project)).transpose()?;
        self.log.take_orders(&mut sim);
        self.restart(start, loaded.unwrap_or(sim));
        if !is_whole {
            self.checkpoint.begin_in_scene(saveable, &self.run.game.sim);
        }
        self.show_play();
        Ok(())
    }

    /// Whether the run's start and input would play it again. They would not if a scene was changed halfway.
    #[cfg(feature = "cli")]
    pub fn is_replayable(&self) -> bool {
        !self.checkpoint.began_in_scene()
    }

    /// Plays input text in the player's place, until it ends or the player presses a button.
    pub fn play_for_player(&mut self, script: InputScript) {
        self.typed_input = Some(script);
        self.pause.is_on = false;
        self.show_play();
    }

    /// The inspector keeps the keys and clicks that would close a menu, or end the wait for a player who was away.
    fn show_play(&mut self) {
        self.menu = None;
        self.pause.wake();
    }

    pub(super) fn next_typed_input(&mut self, buttons: Input) -> Option<Input> {
        let mut script = self.typed_input.take().filter(|_| buttons == Input::NONE)?;
        let input = script.next(&self.run.game.sim).inspect_err(|error| self.note_failure(error)).ok()??;
        self.typed_input = Some(script);
        self.save_status.note_input();
        Some(input)
    }
}
