//! The form of an order, such as `emote ACTOR EMOTE|none [TICKS]`. The same text is its grammar and its help.
//!
//! After the verb, a word in capitals is a [`Parameter`], and `NAME:1..9` is a whole number in that range. Words in small
//! letters, such as `in|out`, stand for themselves. `[ ]` may be left out, `|none` may be `none`, and `...` repeats.

use super::{Argument, Order, Parameter, Place, Word};
use crate::content::key;
use crate::error::{Error, Result};

/// What an order may change. From this `check` works out where knots can run, and the explorer what is worth a try.
///
/// A word in capitals is a parameter that the order's form must have. If no other effect fits, choose `Anything`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// It shows something, waits, or changes only what play soon changes back.
    Transient,
    /// It gives an OBJECT's PROPERTY a VALUE, on any map.
    Sets,
    /// It shows or hides an OBJECT, on any map.
    SetsActive(bool),
    /// It changes the tile at a PLACE of this map.
    ChangesTile,
    /// It walks an ACTOR to a PLACE, which must be open.
    Walks,
    /// It brings an ACTOR from any map to a PLACE.
    Fetches,
    /// It adds a character of a KIND to this map.
    Spawns,
    /// It takes the hero to a PLACE of a MAP.
    Warps,
    /// It runs a KNOT in the background.
    StartsKnot,
    /// It ends a KNOT that runs in the background.
    StopsKnot,
    /// It lets the player spend or earn a VARIABLE.
    Sells,
    /// It lets the player give a VARIABLE any text.
    Asks,
    /// It changes the party, or the foes of a battle.
    ChangesParty,
    /// It starts a battle with a TROOP.
    Fights,
    /// It writes a save.
    Saves,
    /// It ends the game.
    Ends,
    /// Nothing is known of it, so `check` takes it that any knot may run on any map, and an export keeps every map.
    /// An order that a Rust program adds has this effect.
    Anything,
}

#[derive(Clone)]
pub struct Syntax {
    pub verb: String,
    pub effect: Effect,
    /// Refuses arguments that are each of their type, but do not go together.
    pub check: Option<fn(&Order) -> Result<()>>,
    slots: Vec<Slot>,
}

/// One word of a form.
#[derive(Clone)]
struct Slot {
    written: String,
    parameter: Parameter,
    /// If there are any, the word must be one of these.
    choices: Vec<String>,
    is_optional: bool,
    repeats: bool,
    may_be_none: bool,
}

impl Effect {
    /// Whether the world stays changed.
    pub fn lasts(self) -> bool {
        !matches!(self, Effect::Transient | Effect::Sells | Effect::Asks | Effect::Saves | Effect::Ends)
    }
}

impl Syntax {
    pub fn new(form: &str, effect: Effect) -> Result<Syntax> {
        let about = |error: Error| error.about(format!("the form `{form}`"));
        let mut words = form.split_whitespace();
        let verb = words.next().ok_or_else(|| about(Error::new("it has no verb")))?;
        let slots = words.map(Slot::new).collect::<Result<_>>().map_err(about)?;
        Ok(Syntax { verb: key(verb), effect, check: None, slots })
    }

    /// Reads the words after the verb, if they are of this form.
    pub(super) fn read(&self, words: &[Word]) -> Result<Option<Vec<(Parameter, Argument)>>> {
        let mut widths = Vec::new();
        if !share_out(&self.slots, words, &mut widths) {
            return Ok(None);
        }
        let mut arguments = Vec::new();
        let mut rest = words;
        for (slot, width) in self.slots.iter().zip(widths) {
            let (own, after) = rest.split_at(width);
            rest = after;
            match own {
                [] => arguments.push((slot.parameter, Argument::None)),
                [x, y] if !slot.repeats => arguments.extend(
                    Place::of_numbers(x.text, y.text).map(|at| (slot.parameter, Argument::Place(at))),
                ),
                _ => {
                    for word in own {
                        let Some(argument) = slot.read(word)? else { return Ok(None) };
                        arguments.push((slot.parameter, argument));
                    }
                }
            }
        }
        Ok(Some(arguments))
    }
}

/// Finds how many words each slot takes, with the earlier slots taking the most that they can.
fn share_out(slots: &[Slot], words: &[Word], widths: &mut Vec<usize>) -> bool {
    let Some((slot, later)) = slots.split_first() else { return words.is_empty() };
    let most = match words {
        _ if slot.repeats => words.len(),
        [x, y, ..] if slot.parameter == Parameter::Place && Place::of_numbers(x.text, y.text).is_some() => 2,
        _ => words.len().min(1),
    };
    let least = if slot.is_optional { 0 } else { 1 };
    for width in (least..=most).rev() {
        widths.push(width);
        if share_out(later, &words[width..], widths) {
            return true;
        }
        widths.pop();
    }
    false
}

impl Slot {
    fn new(written: &str) -> Result<Slot> {
        if written.starts_with('[') != written.ends_with(']') {
            return Err(Error::new("a bracket is not closed").help("each optional word has its own `[ ]`"));
        }
        let optional = written.strip_prefix('[').and_then(|word| word.strip_suffix(']'));
        let word = optional.unwrap_or(written);
        let repeated = word.strip_suffix("...");
        let word = repeated.unwrap_or(word);
        let mut slot = Slot {
            written: written.to_owned(),
            parameter: Parameter::Word,
            choices: Vec::new(),
            is_optional: optional.is_some(),
            repeats: repeated.is_some(),
            may_be_none: false,
        };
        if !word.starts_with(char::is_uppercase) {
            slot.choices = word.split('|').map(key).collect();
            return Ok(slot);
        }
        slot.may_be_none = word.ends_with("|none");
        let name = word.trim_end_matches("|none");
        let range = || {
            let (least, most) = name.split_once(':')?.1.split_once("..")?;
            Some(Parameter::Number(least.parse().ok()?, most.parse().ok()?))
        };
        let named = Parameter::NAMES.iter().find(|(own, _)| *own == name).map(|(_, parameter)| *parameter);
        let unknown = || Error::unknown("parameter", name, Parameter::NAMES.map(|(own, _)| own));
        slot.parameter = named.or_else(range).ok_or_else(unknown)?;
        Ok(slot)
    }

    fn read(&self, word: &Word) -> Result<Option<Argument>> {
        if self.may_be_none && key(word.text) == "none" {
            return Ok(Some(Argument::None));
        }
        if !self.choices.is_empty() && !self.choices.contains(&key(word.text)) {
            return Ok(None);
        }
        self.parameter.read(word)
    }
}

/// Says how an order is written, given all its forms.
pub fn usage<'a>(forms: impl Iterator<Item = &'a Syntax>) -> String {
    let mut spellings = Vec::new();
    let mut notes = Vec::new();
    for form in forms {
        let mut spelling = format!(">>> {}", form.verb);
        for slot in &form.slots {
            match (slot.written.split_once(':'), slot.parameter) {
                (Some((name, _)), Parameter::Number(least, most)) => {
                    spelling += &format!(" {name}{}", if slot.is_optional { "]" } else { "" });
                    notes.push(format!("give {least} to {most} {}", key(name.trim_start_matches('['))));
                }
                _ => spelling += &format!(" {}", slot.written),
            }
            notes.extend(slot.parameter.explanation().map(str::to_owned));
        }
        spellings.push(format!("`{spelling}`"));
    }
    notes.push("a name with spaces goes in double quotes".to_owned());
    format!("write {}; {}", spellings.join(" or "), notes.join("; "))
}
