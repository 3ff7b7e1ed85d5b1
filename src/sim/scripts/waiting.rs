//! One tick of what a script waits for: its orders, or the player's reading.

use crate::error::Result;
use crate::list::List;
use crate::sim::orders::walk;
use crate::sim::{Camera, Dialogue, Input, Script, Sim, Wait};

const LETTERS_PER_TICK: usize = 2;

/// One tick of the orders that a script has given.
pub fn watch(sim: &mut Sim, script: &mut Script) -> Result<()> {
    let mut index = 0;
    while let Some(wait) = script.pending.get_mut(index) {
        if is_done(sim, wait)? {
            script.pending.remove(index);
        } else {
            index += 1;
        }
    }
    if is_done(sim, &mut script.wait)? || (matches!(script.wait, Wait::All) && script.pending.is_empty()) {
        script.wait = Wait::Nothing;
    }
    Ok(())
}

fn is_done(sim: &mut Sim, wait: &mut Wait) -> Result<bool> {
    Ok(match wait {
        Wait::Nothing => true,
        Wait::Ticks(left) => {
            *left -= 1;
            *left == 0
        }
        Wait::Walk(who) => walk::watch(sim, *who)?,
        Wait::Camera => match &mut sim.world.camera {
            Camera::Pan { ticks, elapsed, .. } => {
                *elapsed = elapsed.saturating_add(1);
                elapsed >= ticks
            }
            Camera::Follow(_) => true,
        },
        Wait::Fade => sim.world.fade.is_done(),
        Wait::Menu => sim.world.menu.is_none(),
        Wait::Dialogue(_) | Wait::All => false,
    })
}

/// Says whether the player has finished with a dialogue.
pub fn read_dialogue(sim: &mut Sim, dialogue: &mut Dialogue, pressed: Input) -> bool {
    let letters = dialogue.speech.letters(dialogue.page);
    let offered = dialogue.choices().len();
    sim.world.waits_without_input = 0;
    if offered > 0 && pressed.rows_down() != 0 {
        let mut list = List::new(offered, dialogue.cursor);
        list.step(pressed.rows_down());
        dialogue.cursor = list.cursor;
        sim.play_sound("choice");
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
                sim.play_sound("text");
            }
            dialogue.typed = letters.min(dialogue.typed + LETTERS_PER_TICK);
        }
        (false, true) => {}
    }
    false
}
