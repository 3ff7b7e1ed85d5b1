//! The records of the party. Members, states and items go by name, so that a save outlasts the author's edits.

use super::Pair;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Party {
    /// A member whom play has not touched is left out, and so follows the author's edits in full.
    pub members: BTreeMap<String, Member>,
    pub steps: u32,
    /// Ticks for which no touch starts a battle.
    pub touch_cooldown: u16,
    /// `won`, `lost` or `fled`.
    pub last_outcome: Option<String>,
    pub trail: Vec<Pair>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Member {
    pub joined: bool,
    pub level: i32,
    pub exp: i32,
    pub hp: i32,
    pub mp: i32,
    /// What the story has added to the most hp and mp, and to attack, defence, magic and speed.
    pub extra: [i32; 6],
    /// Each state, and the turns that are left of it.
    pub states: Vec<(String, Option<i32>)>,
    pub equipment: Vec<String>,
}
