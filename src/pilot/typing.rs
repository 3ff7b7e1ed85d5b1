//! The goal `type`, which spells a name.

use super::scene::{press, take_row};
use crate::error::{Error, Result};
use crate::sim::{Input, Sim};

/// The next key toward giving `text` as the name. What is there already is deleted as far as it differs.
pub fn next_button(sim: &Sim, text: &str) -> Result<Input> {
    let spelling = sim.spelling().ok_or_else(|| Error::new("no name is asked for"))?;
    if text.chars().count() > spelling.length {
        return Err(Error::new(format!("the name may have {} letters at most", spelling.length)));
    }
    if text.contains("  ") {
        return Err(Error::new("a name cannot have two spaces in a row"));
    }
    let Some(rest) = text.strip_prefix(&spelling.name) else { return Ok(press(sim, Input::FIRE)) };
    let Some(letter) = rest.chars().next() else { return Ok(take_row(sim, spelling.done_key())) };
    let lacking =
        || Error::new(format!("there is no key for `{letter}`")).help("add it to `letters` under [ui]");
    Ok(take_row(sim, spelling.key_of(letter).ok_or_else(lacking)?))
}
