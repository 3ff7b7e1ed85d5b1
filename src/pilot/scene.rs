//! Who has the stage, and the keys that read a dialogue and make a choice.

use crate::content::key;
use crate::error::{Error, Result, excerpt};
use crate::sim::{Input, Mode, Sim};

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Free,
    /// A script or a door.
    Scene,
    Choice,
    Menu,
    Ended,
}

#[derive(Clone, Copy)]
pub enum Answer<'a> {
    Words(&'a str),
    Index(usize),
}

pub fn phase(sim: &Sim) -> Phase {
    match sim.world.mode() {
        Mode::Ended => Phase::Ended,
        Mode::Dialogue if !choices(sim).is_empty() => Phase::Choice,
        Mode::Bag | Mode::Menu => Phase::Menu,
        Mode::Play if sim.world.calls.is_empty() => Phase::Free,
        Mode::Play | Mode::Cutscene | Mode::Dialogue | Mode::Transition => Phase::Scene,
    }
}

pub fn is_between_tiles(sim: &Sim) -> bool {
    let hero = sim.world.hero();
    (hero.active && hero.on_grid() && hero.is_moving()) || sim.hero_is_carried()
}

pub fn is_in_doorway(sim: &Sim) -> bool {
    sim.world.mode() == Mode::Transition
}

fn choices(sim: &Sim) -> &[String] {
    sim.world.dialogue().map_or(&[], |dialogue| dialogue.choices())
}

/// A new press of a button, or the tick that has to come before one.
pub fn press(sim: &Sim, button: Input) -> Input {
    if sim.world.input.held.contains(button) || sim.world.hit_stop > 0 { Input::NONE } else { button }
}

/// The next key toward a choice. `action` takes it.
pub fn choose(sim: &Sim, answer: Answer) -> Result<Input> {
    let wanted = match answer {
        Answer::Words(words) => find(choices(sim), words)?,
        Answer::Index(index) if index < choices(sim).len() => index,
        Answer::Index(index) => return Err(Error::new(format!("there is no choice {}", index + 1))),
    };
    let cursor = sim.world.dialogue().map_or(0, |dialogue| dialogue.cursor);
    let button = match wanted.cmp(&cursor) {
        std::cmp::Ordering::Less => Input::UP,
        std::cmp::Ordering::Equal => Input::ACTION,
        std::cmp::Ordering::Greater => Input::DOWN,
    };
    Ok(press(sim, button))
}

pub fn unanswered(sim: &Sim) -> Error {
    Error::new(format!("a choice waits: {}", listed(choices(sim)))).help("answer it with `choose \"WORDS\"`")
}

/// The choice that is those words; or else has them whole, so that `no` is not `I know`; or else has their letters.
fn find(choices: &[String], words: &str) -> Result<usize> {
    let tests: [fn(&str, &str) -> bool; 4] = [
        |choice, words| plain(choice) == plain(words),
        |choice, words| !bare(words).is_empty() && bare(choice) == bare(words),
        |choice, words| {
            !bare(words).is_empty() && format!(" {} ", bare(choice)).contains(&format!(" {} ", bare(words)))
        },
        |choice, words| plain(choice).contains(&plain(words)),
    ];
    for test in tests {
        let found: Vec<usize> = (0..choices.len()).filter(|&index| test(&choices[index], words)).collect();
        match found[..] {
            [] => {}
            [first, ..] if found.iter().all(|&other| choices[other] == choices[first]) => return Ok(first),
            _ => {
                let several: Vec<String> = found.iter().map(|&index| choices[index].clone()).collect();
                return Err(Error::new(format!("several choices have those words: {}", listed(&several)))
                    .help("give more of the one that is meant"));
            }
        }
    }
    Err(Error::new(format!("no choice has those words, among {}", listed(choices))))
}

/// In one case, with single spaces and straight apostrophes.
fn plain(text: &str) -> String {
    key(text).replace(['‘', '’'], "'").split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The same with no punctuation.
fn bare(text: &str) -> String {
    plain(&plain(text).replace(|letter: char| !letter.is_alphanumeric() && letter != '\'', " "))
}

fn listed(choices: &[String]) -> String {
    choices.iter().map(|choice| format!("\"{}\"", excerpt(choice))).collect::<Vec<_>>().join(", ")
}
