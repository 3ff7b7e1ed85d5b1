//! Finds the truth about a generated game by playing it in every way: each button on each tile in each state.
//!
//! It shares nothing with the explorer but the engine. It knows that generated games use the grid, have no chance and
//! nobody who roams, and keep all that the story remembers in variables.

use std::collections::{BTreeMap, HashMap};
use tilewalk::{Game, Input};

/// Long enough for a step, a push, a swing or a blast to be over.
const REST: usize = 12;

pub struct Oracle {
    pub variables: Vec<String>,
}

pub struct Truth {
    pub can_be_won: bool,
    /// Play can come to a state that is not a game over, and from which the game cannot be won.
    pub has_dead_end: bool,
}

/// What tells states apart. The hero's facing is left out, since every attack and talk is tried after every step.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Key {
    hero: (String, [i32; 2]),
    story: Vec<String>,
    /// Who stands where on each map, as it was last seen.
    maps: BTreeMap<String, Vec<(String, [i32; 2])>>,
    choices: Vec<String>,
    has_ended: bool,
}

pub fn is_won(game: &Game) -> bool {
    is_set(game, "won")
}

fn is_set(game: &Game, name: &str) -> bool {
    !["0", "false"].contains(&game.variable(name).unwrap().to_string().as_str())
}

/// Taps buttons in turn, and plays on until nothing more happens by itself.
fn after(game: &Game, buttons: &[Input]) -> Game {
    let mut game = game.clone();
    for &button in buttons {
        game.tick(button);
        game.tick(Input::NONE);
    }
    for _ in 0..REST {
        game.tick(Input::NONE);
    }
    game.play("skip").unwrap();
    game
}

fn successors(game: &Game, key: &Key) -> Vec<Game> {
    let choose = |row: usize| [vec![Input::DOWN; row], vec![Input::ACTION]].concat();
    if key.has_ended {
        return Vec::new();
    }
    if !key.choices.is_empty() {
        return (0..key.choices.len()).map(|row| after(game, &choose(row))).collect();
    }
    if is_set(game, "shopping") {
        // A shop has at most two rows, and its cursor wraps round, so these cover it wherever the cursor is.
        return vec![after(game, &choose(0)), after(game, &choose(1)), after(game, &[Input::FIRE])];
    }
    let mut games = Vec::new();
    for dir in [Input::UP, Input::DOWN, Input::LEFT, Input::RIGHT] {
        let stepped = after(game, &[dir]);
        games.push(after(&stepped, &[Input::ACTION]));
        games.push(after(&stepped, &[Input::FIRE]));
        games.push(stepped);
    }
    // The bomb is the only item that has a use, and is the bag's first row.
    if is_set(game, "bomb") {
        games.push(after(game, &[Input::BAG, Input::ACTION]));
    }
    games
}

impl Oracle {
    fn key(&self, game: &Game, before: &Key) -> Key {
        let state = game.state();
        let others = state.actors().iter().filter(|actor| actor.active() && actor.name() != "hero");
        // Spawned characters are named by their kind and a serial number, which does not matter.
        let mut standing: Vec<_> =
            others.map(|actor| (actor.name().split(':').next().unwrap().to_owned(), actor.tile())).collect();
        standing.sort();
        let mut maps = before.maps.clone();
        maps.insert(state.map().to_owned(), standing);
        Key {
            hero: (state.map().to_owned(), state.hero().tile()),
            story: self.variables.iter().map(|name| game.variable(name).unwrap().to_string()).collect(),
            maps,
            choices: state.dialogue().map_or(Vec::new(), |dialogue| dialogue.choices().to_vec()),
            has_ended: state.ended(),
        }
    }

    pub fn search(&self, start: &Game) -> Truth {
        let start = after(start, &[]);
        let first = self.key(&start, &Key::default());
        let mut numbers = HashMap::from([(first.clone(), 0)]);
        let mut sources: Vec<Vec<usize>> = vec![Vec::new()];
        let mut winners = Vec::new();
        let mut waiting = vec![(0, first, start)];
        while let Some((number, key, game)) = waiting.pop() {
            if is_won(&game) {
                winners.push(number);
            }
            for next in successors(&game, &key) {
                let next_key = self.key(&next, &key);
                let to = *numbers.entry(next_key).or_insert_with_key(|next_key| {
                    waiting.push((sources.len(), next_key.clone(), next));
                    sources.push(Vec::new());
                    sources.len() - 1
                });
                sources[to].push(number);
            }
        }

        let mut wins = vec![false; sources.len()];
        while let Some(number) = winners.pop() {
            if !std::mem::replace(&mut wins[number], true) {
                winners.extend(&sources[number]);
            }
        }
        let has_dead_end = numbers.iter().any(|(key, &number)| !wins[number] && !key.has_ended);
        Truth { can_be_won: wins[0], has_dead_end }
    }
}
