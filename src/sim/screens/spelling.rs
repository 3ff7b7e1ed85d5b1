//! The screen on which the player spells a name, which the order `ask` opens. Its rows are keys, laid out in a grid.

use crate::content::order::Parameter;
use crate::error::{Error, Result};
use crate::ink;
use crate::ink::translate::Translation;
use crate::sim::orders::call::OrderCall;
use crate::sim::screens::{After, ListScreen};
use crate::sim::{Input, Menu, Row, Screen, Sim, Wait};
use std::sync::Arc;

/// The keys under the letters: how the state names each, and its word.
const COMMANDS: [(&str, &str); 3] = [("space", "Space"), ("delete", "Delete"), ("done", "Done")];
const USUAL_LENGTH: i32 = 12;

#[derive(Clone)]
pub struct Spelling {
    variable: u32,
    /// It begins as the variable's value, which is how an author suggests a name.
    pub name: String,
    pub length: usize,
    letters: Arc<[String]>,
}

/// The order `ask VARIABLE [LETTERS]`.
pub fn open(call: &mut OrderCall) -> Result<Wait> {
    let OrderCall { sim, order, .. } = call;
    let written = order.name(0);
    let variable = sim.content.story_for("variable", written)?.variable(written)?;
    let ink::Value::Text(name) = sim.world.memory.value(variable) else {
        return Err(Error::new(format!("`{written}` holds no text, so a name cannot go into it"))
            .help(format!("declare it as VAR {written} = \"\"")));
    };
    let length = order.optional_number(1).unwrap_or(USUAL_LENGTH) as usize;
    let translate =
        |own: &Arc<Translation>| own.show(sim.world.memory.value(variable), &sim.world.memory).into_owned();
    let suggested = sim.content.language.story.as_ref().map(translate);
    // A translator's suggestion may be longer than the author has allowed for, so only the order's own limit cuts it.
    let longest = match order.arguments[1] {
        (Parameter::Number(_, most), _) => most as usize,
        _ => length,
    };
    let name: String = suggested.as_deref().unwrap_or(name).chars().take(longest).collect();
    let length = length.max(name.chars().count());
    let spelling = Spelling { variable, name, length, letters: sim.content.letters.clone() };
    sim.world.menu = Some(Menu::new(Screen::Spelling(spelling), 0));
    Ok(Wait::Menu)
}

impl Sim {
    /// The name that the player is spelling, if they are.
    pub fn spelling(&self) -> Option<&Spelling> {
        if let Screen::Spelling(own) = &self.world.menu.as_ref()?.screen { Some(own) } else { None }
    }
}

impl Spelling {
    pub const ACROSS: usize = 13;

    pub fn key_of(&self, letter: char) -> Option<usize> {
        let found = self.letters.iter().position(|own| own.starts_with(letter));
        found.or((letter == ' ').then_some(self.letters.len()))
    }

    pub fn delete_key(&self) -> usize {
        self.letters.len() + 1
    }

    pub fn done_key(&self) -> usize {
        self.letters.len() + 2
    }

    /// The line of the grid that a key is in, the key's place in that line, and how many places the line has.
    pub fn place_of(&self, key: usize) -> (usize, usize, usize) {
        match key.checked_sub(self.letters.len()) {
            Some(command) => (self.letters.len().div_ceil(Self::ACROSS), command, COMMANDS.len()),
            None => (key / Self::ACROSS, key % Self::ACROSS, Self::ACROSS),
        }
    }

    fn keys_of_line(&self, line: usize) -> std::ops::Range<usize> {
        let first = line * Self::ACROSS;
        let letters = self.letters.len();
        if first < letters {
            first..letters.min(first + Self::ACROSS)
        } else {
            letters..letters + COMMANDS.len()
        }
    }

    fn type_letter(&mut self, sim: &mut Sim, letter: &str) {
        let is_gap = letter == " " && (self.name.is_empty() || self.name.ends_with(' '));
        if self.name.chars().count() < self.length && !is_gap {
            self.name.push_str(letter);
            sim.play_sound("text");
        } else {
            sim.play_sound("refuse");
        }
    }

    fn delete(&mut self, sim: &mut Sim) {
        sim.play_sound(if self.name.pop().is_some() { "text" } else { "refuse" });
    }
}

impl ListScreen for Spelling {
    fn title(&self) -> &'static str {
        "Name"
    }

    fn count_rows(&self) -> usize {
        self.letters.len() + COMMANDS.len()
    }

    fn row<'a>(&'a self, sim: &'a Sim, index: usize) -> Row<'a> {
        match self.letters.get(index) {
            Some(letter) => Row { id: letter, title: letter, ..Row::default() },
            None => {
                let (id, word) = COMMANDS[index - self.letters.len()];
                let is_disabled = index == self.done_key() && self.name.trim().is_empty();
                Row { id, title: sim.content.words.of(word), is_disabled, ..Row::default() }
            }
        }
    }

    fn choose(&mut self, sim: &mut Sim, index: usize) -> After {
        if index == self.done_key() && !self.name.trim().is_empty() {
            sim.world.memory.set(self.variable, ink::Value::Text(self.name.trim().into()));
            return After::Close;
        }
        if index == self.done_key() {
            sim.play_sound("refuse");
        } else if index == self.delete_key() {
            self.delete(sim);
        } else {
            let letters = self.letters.clone();
            self.type_letter(sim, letters.get(index).map_or(" ", String::as_str));
        }
        After::Stay
    }

    /// A name has to be given, so `fire` deletes a letter, and `bag` goes to the key that ends.
    fn stays_on(&mut self, sim: &mut Sim, pressed: Input, cursor: &mut usize) -> bool {
        if pressed.contains(Input::FIRE) {
            self.delete(sim);
        } else {
            *cursor = self.done_key();
        }
        true
    }

    fn moved(&self, cursor: usize, pressed: Input) -> usize {
        let (line, place, places) = self.place_of(cursor);
        let lines = self.place_of(self.done_key()).0 as isize + 1;
        let keys = self.keys_of_line((line as isize + pressed.rows_down()).rem_euclid(lines) as usize);
        let below = (2 * place + 1) * self.place_of(keys.start).2 / (2 * places);
        let right = pressed.columns_right();
        keys.start + (below.min(keys.len() - 1) as isize + right).rem_euclid(keys.len() as isize) as usize
    }

    fn toward(&self, cursor: usize, row: usize) -> Input {
        match (self.place_of(row).0.cmp(&self.place_of(cursor).0), row < cursor) {
            (std::cmp::Ordering::Less, _) => Input::UP,
            (std::cmp::Ordering::Greater, _) => Input::DOWN,
            (_, true) => Input::LEFT,
            (_, false) => Input::RIGHT,
        }
    }
}
