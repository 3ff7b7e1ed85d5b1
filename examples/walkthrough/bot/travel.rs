//! Getting to places and people, by a best-first search over copies of the game.

use super::{Bot, Result, STEP, Tile, WAYS, distance, health};
use std::collections::{BTreeMap, BTreeSet};
use tilewalk::{Input, State};

/// What a step, a turn and a point of health cost on the way.
const STEP_COST: i32 = 4;
const TURN_COST: i32 = 3;
const WOUND_COST: i32 = 24;
/// A way may be shut only for the moment, by someone who stands in it.
const ATTEMPTS: usize = 6;

impl Bot {
    pub(super) fn go(&mut self, tile: Tile) -> Result {
        self.approach(|_| tile, 0)
    }

    pub(super) fn approach(&mut self, goal: impl Fn(&State) -> Tile, reach: i32) -> Result {
        self.search(&goal, |bot, state| {
            Ok((distance(state.hero().tile(), goal(state)) <= reach).then(|| bot.clone()))
        })
    }

    pub(super) fn enter(&mut self, map: &str, door: Tile) -> Result {
        self.search(|_| door, |bot, state| Ok((state.map() == map).then(|| bot.clone())))
    }

    /// Walks up to something, which may be moving, presses `action` on it, and sees the scene through.
    pub(super) fn talk(&mut self, goal: impl Fn(&State) -> Tile) -> Result {
        self.search(&goal, |bot, state| {
            let [x, y] = state.hero().tile();
            let Some(way) = WAYS.iter().find(|(.., [dx, dy])| [x + dx, y + dy] == goal(state)) else {
                return Ok(None);
            };
            let mut talker = bot.clone();
            talker.hold(way.0, 3)?;
            talker.press(Input::ACTION)?;
            talker.settle()?;
            Ok((talker.heard.len() > bot.heard.len()).then_some(talker))
        })
    }

    /// Holds a key for the time of a step, or for two if the hero is still gathering speed on ice.
    fn step(&mut self, key: Input, from: Tile) -> Result<State> {
        let (input, ticks) = if self.runs { (key | Input::RUN, STEP / 2) } else { (key, STEP) };
        self.hold(input, ticks)?;
        let state = self.game.state();
        if state.hero().tile() != from || !state.hero().moving() {
            return Ok(state);
        }
        self.hold(input, ticks).map(|()| self.game.state())
    }

    /// Tries steps toward `goal`, until `finish` gives the bot to go on as.
    fn search(
        &mut self,
        goal: impl Fn(&State) -> Tile,
        finish: impl Fn(&Bot, &State) -> Result<Option<Bot>>,
    ) -> Result {
        for _ in 0..ATTEMPTS {
            let map = self.settle()?.map().to_owned();
            let mut open = BTreeMap::from([((0, 0), (0, self.clone()))]);
            let mut seen = BTreeSet::new();
            while let Some((_, (cost, mut bot))) = open.pop_first() {
                let state = bot.settle()?;
                if let Some(done) = finish(&bot, &state)? {
                    *self = done;
                    return Ok(());
                }
                if state.map() != map || !seen.insert(stance(&state)) {
                    continue;
                }
                for (number, (key, facing, _)) in WAYS.into_iter().enumerate() {
                    let mut next = bot.clone();
                    let after = next.step(key, state.hero().tile())?;
                    if !seen.contains(&stance(&after)) {
                        let turn = TURN_COST * i32::from(facing != state.hero().facing());
                        let cost =
                            cost + STEP_COST + turn + WOUND_COST * (health(&state) - health(&after)).abs();
                        let rest = STEP_COST * distance(after.hero().tile(), goal(&after));
                        open.insert((cost + rest, 4 * seen.len() + number), (cost, next));
                    }
                }
            }
            self.hold(Input::NONE, 4 * STEP)?;
        }
        Err(format!("there is no way there from {:?}", self.game.state().hero().tile()).into())
    }
}

/// What makes two moments of a search alike. On ice the way that the hero came matters too.
fn stance(state: &State) -> (Tile, String) {
    (state.hero().tile(), state.hero().facing().to_owned())
}
