//! One tick of what a script waits for: its orders, or the player's reading.

use crate::error::Result;
use crate::sim::orders::walk;
use crate::sim::{Camera, Dialogue, Input, Script, Sim, Wait};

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
        Wait::Dialogue(_) | Wait::Battle | Wait::All => false,
    })
}

/// Says whether the player has finished with a dialogue.
pub fn read_dialogue(sim: &mut Sim, dialogue: &mut Dialogue, pressed: Input) -> bool {
    sim.world.waits_without_input = 0;
    let reaction = dialogue.read(pressed);
    for (sounds, name) in
        [(reaction.moved_cursor, "choice"), (reaction.was_refused, "refuse"), (reaction.clicks, "text")]
    {
        if sounds {
            sim.play_sound(name);
        }
    }
    sim.world.fire_is_spent |=
        reaction.is_done && pressed.contains(Input::FIRE) && sim.world.rules.words_take_tags();
    reaction.is_done
}
