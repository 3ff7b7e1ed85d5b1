//! Fighting, by looking two steps ahead with `fire` held.

use super::{Bot, Result, STEP, Tile, WAYS, health};
use tilewalk::{Input, State};

/// The distance in tiles that it fights from, and beyond which it first walks nearer.
const RANGE: i32 = 3;
const FAR: i32 = 6;
/// After this many steps without a hit, it walks round whatever is in between.
const PATIENCE: usize = 8;
const MOST_STEPS: usize = 600;

/// Where a character is, whether standing or fallen. One left behind on another map is far away.
pub fn tile_of(state: &State, name: &str) -> Tile {
    state.actor(name).map_or([-1000, -1000], |actor| actor.tile())
}

fn health_of(state: &State, name: &str) -> u32 {
    state.actor(name).filter(|foe| foe.active()).and_then(|foe| foe.health()).unwrap_or(0)
}

impl Bot {
    /// Fights until the foe falls, even if a script stands it up again.
    pub(super) fn fight(&mut self, foe: &str) -> Result {
        let moves = || [Input::NONE].into_iter().chain(WAYS.map(|way| way.0));
        let mut last_look = health_of(&self.game.state(), foe);
        for step in 1..=MOST_STEPS {
            let before = health_of(&self.game.state(), foe);
            if before == 0 {
                return self.settle().map(drop);
            }
            let is_stalled = step % PATIENCE == 0 && std::mem::replace(&mut last_look, before) == before;
            self.approach(|state| tile_of(state, foe), if is_stalled { 2 } else { FAR })?;
            let mut plans = Vec::new();
            for (first, second) in moves().flat_map(|first| moves().map(move |second| (first, second))) {
                plans.push((self.worth(foe, [first, second])?, first));
            }
            let best = plans.into_iter().min_by_key(|&(worth, _)| -worth).map_or(Input::NONE, |plan| plan.1);
            self.hold(best | Input::FIRE, STEP)?;
            if health_of(&self.game.state(), foe) > before {
                return self.settle().map(drop);
            }
        }
        Err(format!("{foe} will not fall").into())
    }

    /// How well two steps would turn out. Early hits count at every later look, and so count most.
    fn worth(&self, foe: &str, steps: [Input; 2]) -> Result<i32> {
        let (mut trial, start) = (self.clone(), self.game.state());
        let (full, mut worth) = (health_of(&start, foe), 0);
        for step in steps.into_iter().chain([Input::NONE]) {
            trial.hold(step | Input::FIRE, STEP)?;
            let state = trial.game.state();
            let hits = full.checked_sub(health_of(&state, foe)).unwrap_or(full) as i32;
            let ([x, y], [u, v]) = (state.hero().tile(), tile_of(&state, foe));
            let (across, along) = ((x - u).abs().min((y - v).abs()), (x - u).abs().max((y - v).abs()));
            worth += 20 * hits - 30 * (health(&start) - health(&state)) - 2 * across - (along - RANGE).abs();
        }
        Ok(worth)
    }
}
