//! Finds the way through a game with a party that `balance` measures.

use super::Explorer;
use crate::error::Result;
use crate::sim::Input;
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Route {
    /// Its input, from the game's start.
    pub inputs: Vec<Input>,
    /// Each tick at which it begins to grind, with the troop that has been too strong.
    pub grinds: BTreeMap<usize, usize>,
    /// Other ways from the start, which lead to troops that it may pass by.
    pub detours: Vec<Vec<Input>>,
    /// What it is, in words that can follow "meets the troop".
    pub description: String,
}

impl Explorer {
    pub(crate) fn route(&self) -> Result<Route> {
        let found = self.run()?;
        let replay = found.ending().map(|ending| crate::game::Replay::parse(ending.replay())).transpose()?;
        let inputs = replay.unwrap_or_default().inputs;
        Ok(Route {
            inputs,
            description: "on the explorer's way to the ending".to_owned(),
            ..Route::default()
        })
    }
}
