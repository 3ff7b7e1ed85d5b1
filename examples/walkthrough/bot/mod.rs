//! A player that sees only `Game::state`, and plans by trying moves on copies of itself.

mod fight;
mod route;
mod travel;

use std::collections::VecDeque;
use std::rc::Rc;
use tilewalk::{Game, Input, State};

pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;
type Tile = [i32; 2];

/// Each direction's key, name and step, with opposites two apart.
const WAYS: [(Input, &str, Tile); 4] = [
    (Input::UP, "north", [0, -1]),
    (Input::RIGHT, "east", [1, 0]),
    (Input::DOWN, "south", [0, 1]),
    (Input::LEFT, "west", [-1, 0]),
];
/// Ticks that a walking step takes.
const STEP: usize = 8;
const LONGEST_SCENE: usize = 10_000;

#[derive(Clone)]
pub struct Bot {
    pub game: Game,
    /// Everything that it has pressed, tick by tick.
    pub inputs: Vec<Input>,
    /// The moments that the route has named, and their ticks.
    pub snaps: Vec<(String, usize)>,
    /// Whether it gives each line the time that a person needs to read it.
    pub reads: bool,
    /// Picks a choice for which the route has no answer. It counts up, so any number gives another story.
    pub whim: Option<usize>,
    runs: bool,
    answers: VecDeque<String>,
    /// Each line of dialogue so far, and the tick at which it stood complete.
    heard: Vec<(Rc<str>, usize)>,
}

impl Bot {
    pub fn new(game: Game) -> Bot {
        let (inputs, snaps, answers, heard) = Default::default();
        Bot { game, inputs, snaps, reads: true, whim: None, runs: false, answers, heard }
    }

    fn hold(&mut self, input: Input, ticks: usize) -> Result {
        for _ in 0..ticks {
            self.game.tick(input);
            self.inputs.push(input);
        }
        self.game.take_error().map_or(Ok(()), |error| Err(error.into()))
    }

    fn press(&mut self, input: Input) -> Result {
        self.hold(input, 1)?;
        self.hold(Input::NONE, 1)
    }

    /// Whether the keys are the player's: the hero would turn round if asked.
    fn is_free(&self, state: &State) -> bool {
        let facing = WAYS.iter().position(|way| way.1 == state.hero().facing()).unwrap_or(0);
        let (key, back, _) = WAYS[(facing + 2) % 4];
        let mut trial = self.game.clone();
        trial.tick(key);
        trial.state().hero().facing() == back
    }

    /// Sits through whatever scene, door or step is under way.
    fn settle(&mut self) -> Result<State> {
        // After a scene it waits to be free twice running, because a script may be what turned the hero.
        let mut was_free = true;
        for _ in 0..LONGEST_SCENE {
            let state = self.game.state();
            let is_free = state.dialogue().is_none() && self.is_free(&state);
            match state.dialogue() {
                _ if state.ended() || (is_free && was_free) => return Ok(state),
                Some(line) => self.read(line.text())?,
                None => self.hold(Input::NONE, 1)?,
            }
            was_free = is_free;
        }
        Err("a scene never ends".into())
    }

    /// Lets a line be typed out, makes its choice if it has one, and goes on.
    fn read(&mut self, line: &str) -> Result {
        self.hold(Input::NONE, line.len() / 2 + 2)?;
        self.heard.push((line.into(), self.inputs.len()));
        self.hold(Input::NONE, if self.reads { 15 + line.len() * 3 / 4 } else { 0 })?;
        let state = self.game.state();
        if let Some(choices) = state.dialogue().map(|line| line.choices()).filter(|all| !all.is_empty()) {
            for _ in 0..self.choose(choices)? {
                self.press(Input::DOWN)?;
                self.hold(Input::NONE, if self.reads { 12 } else { 0 })?;
            }
        }
        self.press(Input::ACTION)
    }

    fn choose(&mut self, choices: &[String]) -> Result<usize> {
        let chosen = match self.answers.pop_front() {
            Some(answer) => choices.iter().position(|choice| choice.contains(&answer)),
            None => self.whim.as_mut().map(|whim| std::mem::replace(whim, *whim + 1) % choices.len()),
        };
        chosen.ok_or_else(|| format!("the route has no answer among {choices:?}").into())
    }
}

fn distance(from: Tile, to: Tile) -> i32 {
    (from[0] - to[0]).abs() + (from[1] - to[1]).abs()
}

fn health(state: &State) -> i32 {
    state.hero().health().unwrap_or(0) as i32
}
