//! The bag, a save or a rewind at any tick changes nothing but the time.

use crate::game::hash::hash;
use crate::save;
use crate::sim::{Input, Mode, Rng, Rules, Sim};

/// Now and then does one of those to `sim`, which has been played just as `steady` has.
pub fn upset(sim: &mut Sim, steady: &Sim, rng: &mut Rng) -> Result<(), String> {
    let input = sim.world.input;
    // Opening the bag takes back a press that is waiting for a step to end.
    let may_open_bag = sim.world.mode() == Mode::Play
        && !input.held.contains(Input::BAG)
        && input.turn.is_none()
        && !input.act;
    match rng.below(24) {
        0 if !sim.world.is_in_scene() => {
            let loaded = save::to_text(sim)
                .and_then(|text| save::from_text(&steady.content, &text, false, Rules::NEWEST));
            *sim = loaded.map_err(|error| error.to_string())?;
            compare_saves(sim, steady)?;
        }
        1 => *sim = Sim::new(sim.content.clone(), sim.world.clone()),
        2 if may_open_bag => {
            for buttons in [Input::BAG, Input::NONE, Input::BAG] {
                sim.tick(input.held | buttons);
            }
            sim.world.input.held = input.held;
            sim.world.tick = steady.world.tick;
        }
        _ => {}
    }
    compare(sim, steady)
}

pub fn compare(sim: &Sim, steady: &Sim) -> Result<(), String> {
    if hash(sim) == hash(steady) {
        return Ok(());
    }
    compare_saves(sim, steady).and(Err("the bag, a save or a rewind has changed play".to_owned()))
}

fn compare_saves(sim: &Sim, steady: &Sim) -> Result<(), String> {
    let [own, other] = [sim, steady].map(|sim| save::to_text(sim).unwrap_or_default());
    let Some(first) = own.bytes().zip(other.bytes()).position(|(own, other)| own != other) else {
        return Ok(());
    };
    let [own, other] = [&own, &other].map(|text| &text[first.saturating_sub(90)..text.len().min(first + 50)]);
    Err(format!("the bag, a save or a rewind has led to {own} in place of {other}"))
}
