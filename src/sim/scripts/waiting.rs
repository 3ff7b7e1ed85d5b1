//! One tick of what a script waits for: its orders, or the player's reading.

use crate::error::Result;
use crate::sim::{Camera, Dialogue, Input, Next, Running, Sim, Wait};

const LETTERS_PER_TICK: usize = 2;

impl Sim {
    /// One tick of whatever the script waits for.
    pub(in crate::sim) fn await_script(&mut self, pressed: Input) {
        let Some(mut script) = self.world.script.take() else { return };
        self.world.pad.drop_presses();
        self.steer_menu(pressed);
        let mut watched = self.watch(&mut script);
        if let (Ok(()), Wait::Dialogue(dialogue)) = (&watched, &mut script.wait) {
            let done = self.read(dialogue, pressed);
            if done && !dialogue.choices.is_empty() {
                script.next = Next::Choose(dialogue.cursor);
                script.last_speech = None;
            }
            watched = self.offer_if_typed(&mut script);
            if done {
                script.wait = Wait::Nothing;
            }
        }
        match watched {
            Ok(()) => self.world.script = Some(script),
            Err(error) => self.fail(&script, error),
        }
    }

    /// One tick of the orders that a script has given.
    pub(super) fn watch(&mut self, script: &mut Running) -> Result<()> {
        let mut index = 0;
        while let Some(wait) = script.pending.get_mut(index) {
            if self.is_done(wait)? {
                script.pending.remove(index);
            } else {
                index += 1;
            }
        }
        if self.is_done(&mut script.wait)? || (matches!(script.wait, Wait::All) && script.pending.is_empty())
        {
            script.wait = Wait::Nothing;
        }
        Ok(())
    }

    fn is_done(&mut self, wait: &mut Wait) -> Result<bool> {
        Ok(match wait {
            Wait::Nothing => true,
            Wait::Ticks(left) => {
                *left -= 1;
                *left == 0
            }
            Wait::Walk(who) => self.watch_walk(*who)?,
            Wait::Camera => match &mut self.world.camera {
                Camera::Pan { ticks, elapsed, .. } => {
                    *elapsed = elapsed.saturating_add(1);
                    elapsed >= ticks
                }
                Camera::Follow(_) => true,
            },
            Wait::Fade => self.world.fade.is_done(),
            Wait::Shop => self.world.menu.is_none(),
            Wait::Dialogue(_) | Wait::All => false,
        })
    }

    /// Says whether the player has finished with a dialogue.
    fn read(&mut self, dialogue: &mut Dialogue, pressed: Input) -> bool {
        let letters = dialogue.speech.letters(dialogue.page);
        let offered = dialogue.choices().len();
        self.world.unattended = 0;
        if offered > 0 && pressed.contains(Input::UP) != pressed.contains(Input::DOWN) {
            dialogue.cursor =
                (dialogue.cursor + if pressed.contains(Input::UP) { offered - 1 } else { 1 }) % offered;
            self.cue("choice");
        }
        match (pressed.contains(Input::ACTION), dialogue.is_typed()) {
            (true, true) if dialogue.on_last_page() => return true,
            (true, true) => {
                dialogue.page += 1;
                dialogue.typed = 0;
            }
            (true, false) => dialogue.typed = letters,
            (false, false) => {
                if dialogue.typed.is_multiple_of(3 * LETTERS_PER_TICK) {
                    self.cue("text");
                }
                dialogue.typed = letters.min(dialogue.typed + LETTERS_PER_TICK);
            }
            (false, true) => {}
        }
        false
    }
}
