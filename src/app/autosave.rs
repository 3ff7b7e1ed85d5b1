//! Autosaves unsaved play when the player leaves it, so that Continue goes on from there.

use super::App;
use super::slots::{self, CLOSED, DISCARDED};
use crate::error::Result;
use crate::game::Start;
use crate::save;
use crate::sim::Sim;

/// How much of the game in play has been saved, and where.
pub struct SaveStatus {
    /// Whether the player has pressed a button, and has not merely watched a replay.
    has_played: bool,
    is_unsaved: bool,
    /// Whether an author staged the start with an option such as `--map`. Continue does not offer such a game.
    is_trial: bool,
    /// The save that it last wrote.
    saved_text: String,
    /// The autosave that holds an earlier moment of it, and that moment's text.
    own_slot: Option<(u8, String)>,
    /// The tick that it started from, or at which it last passed a save point. A later save is from other play.
    known_tick: u64,
    /// Whether the player has been told that the autosave failed.
    has_been_warned: bool,
}

impl SaveStatus {
    pub fn new(start: &Start, sim: &Sim) -> SaveStatus {
        let is_placed = start.map.is_some() || start.at.is_some();
        SaveStatus {
            has_played: false,
            is_unsaved: false,
            is_trial: is_placed || !start.set.is_empty() || start.crowd > 0,
            saved_text: String::new(),
            own_slot: None,
            known_tick: sim.world.tick,
            has_been_warned: false,
        }
    }

    pub fn note_input(&mut self) {
        self.has_played = true;
        self.is_unsaved = true;
    }

    pub fn note_rewind(&mut self) {
        self.is_unsaved = self.has_played;
    }

    pub fn note_load(&mut self, slot: u8, text: String) {
        self.own_slot = CLOSED.contains(&slot).then_some((slot, text));
    }

    /// `is_whole` is false for a save that leaves out the scene which is under way.
    pub fn note_save(&mut self, text: &str, is_whole: bool) {
        self.is_unsaved &= !is_whole;
        text.clone_into(&mut self.saved_text);
    }
}

impl App {
    /// Writes the pending saves and the unsaved play, since the window or the page may be about to close.
    /// If it stays open after all, the saves are still pending, and are written again at the scene's end.
    pub fn suspend(&mut self) -> Result<()> {
        let pending_saves = self.pending_saves.clone();
        let saved = self.write_pending_saves();
        self.pending_saves = pending_saves;
        let kept = self.autosave_for_continue();
        self.refresh_menu();
        saved.and(kept)
    }

    fn autosave_for_continue(&mut self) -> Result<()> {
        let Some(text) = self.unsaved_play()? else { return Ok(()) };
        // Another window or tab may have gone on from the same slot, and its play is there now.
        let own = self.save_status.own_slot.as_ref().filter(|(slot, text)| self.slots().holds(*slot, text));
        let slot = own.map_or_else(|| self.slots().least_needed(CLOSED, None), |(slot, _)| *slot);
        self.write_slot(slot, &text)?;
        self.save_status.own_slot = Some((slot, text));
        Ok(())
    }

    /// Writes the pending saves and the unsaved play, before a load or a new game replaces that play.
    /// `next` is the slot that is about to be loaded, which is spared.
    pub fn autosave_before_replacing(&mut self, next: Option<u8>) -> Result<()> {
        self.write_pending_saves()?;
        let kept = self.unsaved_play().and_then(|text| match text {
            Some(text) => self.write_slot(self.slots().least_needed(DISCARDED, next), &text),
            None => Ok(()),
        });
        // Where nothing can be stored, a player who asks a second time must still be able to start again.
        if kept.is_err() && std::mem::replace(&mut self.save_status.has_been_warned, true) {
            return Ok(());
        }
        kept
    }

    /// Quits, unless that would lose play. Then the menu asks first.
    pub(super) fn quit_if_saved(&mut self) -> bool {
        let kept = self.suspend();
        let is_lost =
            self.save_status.is_trial && self.save_status.is_unsaved && !self.run.game.sim.world.ended;
        self.has_quit = self.report(kept).is_some() && !is_lost;
        self.has_quit
    }

    /// The save of the last moment outside a scene, unless there is nothing in it to keep.
    fn unsaved_play(&self) -> Result<Option<String>> {
        // The moment before an ending may be the blow that killed the hero, so Continue is left to the last save.
        if !self.save_status.is_unsaved || self.save_status.is_trial || self.run.game.sim.world.ended {
            return Ok(None);
        }
        let text = self.save_text()?;
        // Before a new game's opening scene there is no play to keep.
        let is_new = save::header(&text)?.tick == 0;
        Ok((!is_new && text != self.save_status.saved_text).then_some(text))
    }

    /// A game's save points have one slot, so what another playthrough left in it is copied to an autosave first.
    pub(super) fn make_way_for_save_point(&mut self) -> Result<()> {
        let slots = self.slots();
        let is_foreign =
            |text: &String| save::header(text).is_ok_and(|old| old.tick > self.save_status.known_tick);
        if let Some(text) = slots.text(slots::AUTO).filter(is_foreign) {
            let own = self.save_status.own_slot.as_ref().map(|(slot, _)| *slot);
            self.platform.write(&slots.file(slots.least_needed(CLOSED, own)), &text)?;
        }
        self.save_status.known_tick = self.save_status.known_tick.max(self.run.game.sim.world.tick);
        Ok(())
    }
}
