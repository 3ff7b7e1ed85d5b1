//! Says whether the player has control, and gives the keys that advance a dialogue or make a choice.

use crate::content::key;
use crate::error::{Error, Result, excerpt};
use crate::sim::{Input, Menu, Mode, Screen, Sim};

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Free,
    /// A script or a door's transition has control.
    Scene,
    Choice,
    Menu,
    /// A battle asks for a command.
    Battle,
    Ended,
}

#[derive(Clone, Copy)]
pub enum ChoicePick<'a> {
    Words(&'a str),
    Index(usize),
}

pub fn phase(sim: &Sim) -> Phase {
    match sim.world.mode() {
        Mode::Ended => Phase::Ended,
        Mode::Dialogue if !choices(sim).is_empty() => Phase::Choice,
        Mode::Bag | Mode::Menu => Phase::Menu,
        Mode::Battle if sim.world.menu.is_some() => Phase::Battle,
        Mode::Play if sim.world.calls.is_empty() => Phase::Free,
        Mode::Play | Mode::Cutscene | Mode::Dialogue | Mode::Battle | Mode::Transition => Phase::Scene,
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

/// Presses a button, or releases it for a tick if a press would not register now.
pub fn press(sim: &Sim, button: Input) -> Input {
    // A hit-stop does not run out while the bag is open, and does not hold the bag up.
    let is_stopped = sim.world.hit_stop > 0 && sim.world.mode() != Mode::Bag;
    if sim.world.input.held.contains(button) || is_stopped { Input::NONE } else { button }
}

/// The next key toward a choice. `action` takes it.
pub fn choose(sim: &Sim, answer: ChoicePick) -> Result<Input> {
    let wanted = match answer {
        ChoicePick::Words(words) => {
            let offers = sim.world.dialogue().map_or(&[][..], |dialogue| dialogue.offers());
            let originals: Vec<String> = offers.iter().map(|offer| offer.original.clone()).collect();
            find_in_any_language(&originals, choices(sim), words)?
        }
        ChoicePick::Index(index) if index < choices(sim).len() => index,
        ChoicePick::Index(index) => return Err(Error::new(format!("there is no choice {}", index + 1))),
    };
    if sim.world.dialogue().is_some_and(|dialogue| dialogue.offers()[wanted].is_disabled) {
        return Err(Error::new("that choice is disabled"));
    }
    Ok(take_row(sim, wanted))
}

/// The same for an entry of the player's menu, if that is the screen that is open.
pub fn choose_entry(sim: &Sim, answer: ChoicePick) -> Result<Option<Input>> {
    let Some(Menu { screen: Screen::Main(menu), .. }) = &sim.world.menu else { return Ok(None) };
    let ChoicePick::Words(words) = answer else { return Ok(None) };
    let names = menu.entries.iter().map(|entry| entry.names(&sim.content));
    let (titles, originals): (Vec<String>, Vec<String>) =
        names.map(|[_, title, original]| (title.to_owned(), original.to_owned())).unzip();
    Ok(Some(take_row(sim, find_in_any_language(&originals, &titles, words)?)))
}

/// The next key toward a row of the choices or of the open screen. `action` takes it.
pub fn take_row(sim: &Sim, row: usize) -> Input {
    press(sim, sim.button_toward_row(row).unwrap_or(Input::ACTION))
}

/// Whether a key is the one that does what the open screen is for, and does not only lead to another.
pub fn is_last_press(sim: &Sim, input: Input) -> bool {
    let is_final = |menu: &Menu| match &menu.screen {
        Screen::Spelling(own) => menu.list.cursor == own.done_key(),
        screen => screen.as_list().submenu(sim, menu.list.cursor).is_none(),
    };
    input == Input::ACTION && sim.world.menu.as_ref().is_some_and(is_final)
}

pub fn close_menu(sim: &Sim) -> Result<Input> {
    if sim.spelling().is_some() {
        return Err(Error::new("the story asks for a name").help("give it with `type \"TEXT\"`"));
    }
    Ok(press(sim, Input::FIRE))
}

pub fn unanswered(sim: &Sim) -> Error {
    Error::new(format!("a choice waits: {}", listed(choices(sim)))).help("answer it with `choose \"WORDS\"`")
}

/// The original words come first, so that one input text plays the same in every language.
fn find_in_any_language(originals: &[String], shown: &[String], words: &str) -> Result<usize> {
    find(originals, words).or_else(|error| find(shown, words).map_err(|_| error))
}

/// Finds the choice that `words` mean. An exact match beats whole words, which beat a substring, so `no` does not pick
/// `I know`.
fn find(choices: &[String], words: &str) -> Result<usize> {
    let tests: [fn(&str, &str) -> bool; 4] = [
        |choice, words| normalised(choice) == normalised(words),
        |choice, words| {
            !without_punctuation(words).is_empty()
                && without_punctuation(choice) == without_punctuation(words)
        },
        |choice, words| {
            !without_punctuation(words).is_empty()
                && format!(" {} ", without_punctuation(choice))
                    .contains(&format!(" {} ", without_punctuation(words)))
        },
        |choice, words| normalised(choice).contains(&normalised(words)),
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

/// The text in lower case, with single spaces and straight apostrophes.
fn normalised(text: &str) -> String {
    key(text).replace(['‘', '’'], "'").split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The [`normalised`] text with its punctuation removed.
fn without_punctuation(text: &str) -> String {
    normalised(&normalised(text).replace(|letter: char| !letter.is_alphanumeric() && letter != '\'', " "))
}

fn listed(choices: &[String]) -> String {
    choices.iter().map(|choice| format!("\"{}\"", excerpt(choice))).collect::<Vec<_>>().join(", ")
}
