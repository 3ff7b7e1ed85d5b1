//! Fills in the variables of the HUD and of items' texts, and times the lines of the HUD that fade.

use crate::content::hud::HudLine;
use crate::content::text::blanks;
use crate::ink;
use crate::math::Hasher;
use crate::sim::Sim;
use std::fmt::{self, Write};

/// Hashes what is written to it, so that no text has to be made.
struct Hashing(Hasher);

impl Write for Hashing {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 = text.bytes().fold(self.0, |hasher, byte| hasher.number(byte.into()));
        Ok(())
    }
}

impl Sim {
    /// Writes a text with the value of each `{variable}` in it. Braces that name none stay.
    pub fn fill_in(&self, written: &str, out: &mut String) {
        for (words, name) in blanks(written) {
            out.push_str(words);
            if let Some(name) =
                name.filter(|name| !self.write_translated(name, out) && !self.write_variable(name, out))
            {
                out.extend(["{", name, "}"]);
            }
        }
    }

    /// Says whether the variable holds words that the player's language may have others for.
    fn write_translated(&self, name: &str, out: &mut String) -> bool {
        let Some(translation) = &self.content.language.story else { return false };
        let memory = &self.world.memory;
        let value = self.value_of(name);
        let words = value.filter(|value| matches!(value, ink::Value::Text(_) | ink::Value::List(_)));
        words.map(|value| out.push_str(&translation.show(value, memory))).is_some()
    }

    /// Says whether there is such a variable.
    fn write_variable(&self, name: &str, out: &mut impl Write) -> bool {
        let Some(story) = &self.content.story else { return false };
        let write = |variable| write!(out, "{}", self.world.memory.value(variable).shown(&story.program));
        story.variable(name).map(write).is_ok()
    }

    pub fn is_hud_hidden(&self) -> bool {
        self.content.ui.hud.hides_in_scenes && (self.world.script.is_some() || self.world.ended)
    }

    /// Whether a line's `if` holds.
    pub fn wants_hud_line(&self, line: &HudLine) -> bool {
        let holds = |value: &ink::Value| value.is_true().unwrap_or(true);
        line.condition.as_deref().and_then(|name| self.value_of(name)).is_none_or(holds)
    }
}

pub fn age(sim: &mut Sim) {
    const READING_TICKS: u32 = 45;
    let lines = &sim.content.ui.hud.lines;
    if lines.iter().all(|line| line.fades.is_none()) {
        return;
    }
    let mut ages = std::mem::take(&mut sim.world.effects.hud_ages);
    ages.resize(lines.len(), (0, 0));
    for (line, (hash, age)) in lines.iter().zip(&mut ages) {
        let mut hashing = Hashing(Hasher::default().number(sim.wants_hud_line(line).into()));
        for name in blanks(&line.text).filter_map(|(_, name)| name) {
            sim.write_variable(name, &mut hashing);
            hashing.0 = hashing.0.number(u64::MAX);
        }
        if std::mem::replace(hash, hashing.0.finish()) != *hash {
            *age = 0;
        }
        // A line that has not been read waits out a scene that hides it, and a door's darkness.
        if *age >= READING_TICKS || (!sim.is_hud_hidden() && sim.world.fade.level == 0) {
            *age = age.saturating_add(1).min(line.fades.unwrap_or(0));
        }
    }
    sim.world.effects.hud_ages = ages;
}
