//! Runs input text, which is a list of buttons, goals and checkpoints.

use super::{Goal, Pilot};
use crate::content::key;
use crate::content::order::Place;
use crate::error::{Error, Result, excerpt};
use crate::limits;
use crate::math::Tile;
use crate::sim::{Input, InputWord, Sim, words};
use std::collections::{BTreeSet, VecDeque};
use std::iter::Peekable;
use unicode_normalization::UnicodeNormalization;

#[derive(Clone)]
enum InputEntry {
    Held(Input, usize),
    /// A goal, with its line number if the text has several lines.
    Goal(Goal, Option<usize>),
    /// A checkpoint, by its name. It takes no tick.
    Snap(String),
}

#[derive(Clone, Default)]
pub struct InputScript {
    parts: VecDeque<InputEntry>,
    /// The pilot for the first entry, if that is a goal.
    pilot: Option<Pilot>,
    ticks: usize,
    /// The checkpoints that [`InputScript::next`] has passed, and that nobody has taken out yet.
    pub passed_snaps: Vec<String>,
}

impl InputScript {
    pub fn parse(text: &str) -> Result<InputScript> {
        let words = words(text)?;
        let has_lines = words.last().is_some_and(|word| word.line > 1);
        let mut script = InputScript::default();
        let mut total = 0usize;
        let mut rest = words.iter().peekable();
        let mut snaps = BTreeSet::new();
        while let Some(word) = rest.next() {
            if word.is_goal() && key(&word.text) == "snap" {
                let name = snap_name(rest.next())?;
                if !snaps.insert(key(&name)) {
                    return Err(Error::new(format!("two checkpoints are called `{name}`"))
                        .help("give each `snap` a name of its own"));
                }
                script.parts.push_back(InputEntry::Snap(name));
            } else if word.is_goal() {
                let goal = goal(&key(&word.text), &mut rest)?;
                script.parts.push_back(InputEntry::Goal(goal, has_lines.then_some(word.line)));
            } else {
                let (input, count) = word.buttons()?;
                total = total.saturating_add(count);
                limits::TICKS.check("the input", total)?;
                script.parts.push_back(InputEntry::Held(input, count));
            }
        }
        Ok(script)
    }

    /// The ticks that are left, which is not known before the last goal is met.
    #[cfg(feature = "cli")]
    pub fn length(&self) -> Option<usize> {
        let ticks = |part: &InputEntry| match part {
            InputEntry::Held(_, count) => Some(*count),
            InputEntry::Snap(_) => Some(0),
            InputEntry::Goal(..) => None,
        };
        self.parts.iter().map(ticks).sum()
    }

    /// The names of the checkpoints that are still to come.
    pub fn snaps(&self) -> impl Iterator<Item = &String> {
        self.parts.iter().filter_map(|part| if let InputEntry::Snap(name) = part { Some(name) } else { None })
    }

    /// The input for the next tick, which must be played before the next call; `None` at the end.
    pub fn next(&mut self, sim: &Sim) -> Result<Option<Input>> {
        while let Some(part) = self.parts.front_mut() {
            let input = match part {
                InputEntry::Snap(name) => {
                    self.passed_snaps.push(std::mem::take(name));
                    None
                }
                InputEntry::Held(_, 0) => None,
                InputEntry::Held(input, count) => {
                    *count -= 1;
                    Some(*input)
                }
                InputEntry::Goal(goal, line) => {
                    let input = self.pilot.get_or_insert_with(|| Pilot::new(goal.clone())).next(sim);
                    input.map_err(|error| match line {
                        Some(line) => error.about(format!("line {line} of the input")),
                        None => error,
                    })?
                }
            };
            if input.is_some() {
                self.ticks += 1;
                return limits::TICKS.check("the input", self.ticks).map(|()| input);
            }
            self.parts.pop_front();
            self.pilot = None;
        }
        Ok(None)
    }
}

/// A checkpoint's name becomes part of a file's name, so it has nothing that a file system could misread.
fn snap_name(word: Option<&InputWord>) -> Result<String> {
    const LONGEST: usize = 64;
    let help = format!("write snap NAME, with up to {LONGEST} letters, digits, `_` and `-`");
    let Some(word) = word.filter(|word| !word.text.is_empty()) else {
        return Err(Error::new("`snap` has nothing after it").help(help));
    };
    let name: String = word.text.nfc().collect();
    let is_plain = name.chars().all(|letter| letter.is_alphanumeric() || "_-".contains(letter));
    if !is_plain || name.chars().count() > LONGEST {
        return Err(Error::new(format!("a checkpoint cannot be called `{}`", excerpt(&name))).help(help));
    }
    Ok(name)
}

fn goal<'a>(verb: &str, rest: &mut Peekable<impl Iterator<Item = &'a InputWord>>) -> Result<Goal> {
    match verb {
        "skip" => return Ok(Goal::Skip),
        "win" => return Ok(Goal::Win),
        "flee" => return Ok(Goal::Flee),
        "prepare" => return Ok(Goal::Prepare),
        _ => {}
    }
    let form = match verb {
        "goto" => "goto NAME, or goto X Y",
        "talk" => "talk NAME",
        "fight" => "fight NAME",
        "buy" => "buy ITEM",
        "sell" => "sell ITEM",
        "use" => "use ITEM",
        "act" => "act SKILL, or act SKILL TARGET",
        "equip" => "equip MEMBER ITEM",
        "type" => "type \"TEXT\"",
        _ => "choose \"WORDS\"",
    };
    let refuse = |cause: String| {
        Error::new(cause).help(format!("write {form}; spaces, commas and `#` need double quotes round them"))
    };
    let Some(first) = rest.next().filter(|word| !word.text.trim().is_empty()) else {
        return Err(refuse(format!("`{verb}` has nothing after it")));
    };
    let number = |word: &InputWord| word.text.parse::<i32>().ok().filter(|_| !word.is_quoted);
    Ok(match (verb, number(first)) {
        ("goto", Some(x)) => {
            let y = rest.next().and_then(number);
            let y = y.ok_or_else(|| refuse(format!("`goto {}` is half a tile", excerpt(&first.text))))?;
            Goal::GoTo(Place::Tile(Tile::new(x, y)))
        }
        ("goto", None) => Goal::GoTo(Place::Object(first.text.clone())),
        ("talk", _) => Goal::Talk(first.text.clone()),
        ("fight", _) => Goal::Fight(first.text.clone()),
        ("buy", _) => Goal::Buy(first.text.clone()),
        ("sell", _) => Goal::Sell(first.text.clone()),
        ("type", _) => Goal::Type(first.text.trim().nfc().collect()),
        ("act", _) => {
            let target = rest.next_if(|word| {
                !word.is_goal() && word.buttons().is_err() && !word.text.contains(['*', '+'])
            });
            Goal::Act(first.text.clone(), target.map(|word| word.text.clone()))
        }
        ("equip", _) => {
            let item = rest.next().ok_or_else(|| refuse("`equip` has no item".to_owned()))?;
            Goal::Equip(first.text.clone(), item.text.clone())
        }
        ("use", _) => Goal::Use(first.text.clone()),
        _ => Goal::Choose(first.text.clone()),
    })
}
