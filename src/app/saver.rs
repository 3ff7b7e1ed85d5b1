//! Writes the saves that have been asked for, and autosaves unsaved play when the player leaves it.

use super::checkpoint::{SceneCheckpoint, is_saveable};
use super::notices::Notices;
use super::slots::{self, AUTO, CLOSED, DISCARDED, Slots};
use crate::error::Result;
use crate::game::{Project, Run, Start};
use crate::save;
use crate::sim::Sim;
use std::collections::BTreeSet;

/// How much of the game in play has been saved, and where.
pub struct SaveStatus {
    /// The slots whose saves wait for the scene to end.
    pub pending: BTreeSet<u8>,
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
            pending: BTreeSet::new(),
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

    /// Whether there is unsaved play that no autosave will keep.
    pub fn is_unsaved_trial(&self) -> bool {
        self.is_trial && self.is_unsaved
    }
}

pub struct Saver<'a> {
    pub status: &'a mut SaveStatus,
    pub notices: &'a mut Notices,
    pub slots: Slots<'a>,
    pub run: &'a Run,
    pub project: &'a Project,
    pub checkpoint: &'a SceneCheckpoint,
}

impl Saver<'_> {
    /// Writes the pending saves now, without waiting for the scene to end.
    pub fn write_pending(&mut self) -> Result<()> {
        let pending = std::mem::take(&mut self.status.pending);
        if pending.is_empty() {
            return Ok(());
        }
        let text = self.save_text()?;
        // One slot's failure must not cost another its save.
        let mut result = Ok(());
        for slot in pending {
            let kept = if slot == AUTO { self.keep_other_playthrough(&text) } else { Ok(()) };
            result = result.and(kept.and_then(|()| self.write_slot(slot, &text)));
        }
        result
    }

    /// A save of the game in play. A scene that is not over, or that ended the game, is left out of it.
    fn save_text(&self) -> Result<String> {
        let now = &self.run.game.sim;
        if is_saveable(&now.world) {
            save::to_text(now)
        } else {
            save::to_text(&self.checkpoint.latest(self.run, self.project)?)
        }
    }

    /// Writes what [`Saver::save_text`] gave, and says which moment it holds.
    fn write_slot(&mut self, slot: u8, text: &str) -> Result<()> {
        let world = &self.run.game.sim.world;
        // A page is often left twice in one scene, and a second copy would push out the slot's backup.
        if is_saveable(world) || !self.slots.holds(slot, text) {
            self.slots.platform.write(&self.slots.file(slot), text)?;
        }
        // A save that leaves out the scene which is under way leaves some play unsaved.
        self.status.is_unsaved &= !is_saveable(world);
        text.clone_into(&mut self.status.saved_text);
        let notice = if is_saveable(world) {
            "{} written"
        } else if world.ended {
            "{} written, from just before the ending"
        } else {
            "{} written, from just before this scene"
        };
        self.notices.say(slots::message(notice, slot, &self.project.content.words));
        Ok(())
    }

    /// If the window or the page stays open after all, the saves are still pending, and are written again at the scene's end.
    pub fn write_before_closing(&mut self) -> Result<()> {
        let pending = self.status.pending.clone();
        let saved = self.write_pending();
        self.status.pending = pending;
        saved.and(self.autosave_for_continue())
    }

    fn autosave_for_continue(&mut self) -> Result<()> {
        let Some(text) = self.unsaved_play()? else { return Ok(()) };
        // Another window or tab may have gone on from the same slot, and its play is there now.
        let own = self.status.own_slot.as_ref().filter(|(slot, text)| self.slots.holds(*slot, text));
        let slot = own.map_or_else(|| self.slots.least_needed(CLOSED, None), |(slot, _)| *slot);
        self.write_slot(slot, &text)?;
        self.status.own_slot = Some((slot, text));
        Ok(())
    }

    /// Writes the pending saves and the unsaved play, before a load or a new game replaces that play.
    /// `next` is the slot that is about to be loaded, which is spared.
    pub fn autosave_before_replacing(&mut self, next: Option<u8>) -> Result<()> {
        self.write_pending()?;
        let saved = self.unsaved_play().and_then(|text| match text {
            Some(text) => self.write_slot(self.slots.least_needed(DISCARDED, next), &text),
            None => Ok(()),
        });
        // Where nothing can be stored, a player who asks a second time must still be able to start again.
        if saved.is_err() && std::mem::replace(&mut self.status.has_been_warned, true) {
            return Ok(());
        }
        saved
    }

    /// The save of the last moment outside a scene, unless there is nothing in it to keep.
    fn unsaved_play(&self) -> Result<Option<String>> {
        // The moment before an ending may be the blow that killed the hero, so Continue is left to the last save.
        if !self.status.is_unsaved || self.status.is_trial || self.run.game.sim.world.ended {
            return Ok(None);
        }
        let text = self.save_text()?;
        // Before a new game's opening scene there is no play to keep.
        let is_new = save::header(&text)?.tick == 0;
        Ok((!is_new && text != self.status.saved_text).then_some(text))
    }

    /// A game's save points have one slot, so what another playthrough left in it is copied to an autosave first.
    fn keep_other_playthrough(&mut self, new_text: &str) -> Result<()> {
        let slots = self.slots;
        let new = save::header(new_text)?;
        let is_foreign = |text: &String| {
            save::header(text).is_ok_and(|old| old.tick > self.status.known_tick || old.story != new.story)
        };
        if let Some(text) = slots.text(AUTO).filter(is_foreign) {
            let own = self.status.own_slot.as_ref().map(|(slot, _)| *slot);
            self.slots.platform.write(&slots.file(slots.least_needed(CLOSED, own)), &text)?;
        }
        self.status.known_tick = self.status.known_tick.max(self.run.game.sim.world.tick);
        Ok(())
    }
}
