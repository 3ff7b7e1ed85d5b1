//! The records of what a game has going on: spawned things, walks, and knots in the background.

use super::{Name, Pair, Way};
use crate::ink::SavedFlow;
use serde::{Deserialize, Serialize};

/// From what point, to what tile, and how many ticks are past.
pub type Hop = (Pair, Pair, u8);

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Life {
    pub age: u32,
    /// A list of one or none, since the hero's name is `null`.
    pub owner: Vec<Name>,
    pub struck: Vec<Name>,
    pub recoil: Option<(Way, u16)>,
    pub slide: Option<Way>,
    /// A follower's hop.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hop: Option<Hop>,
    pub spare: u16,
    /// Its name, its age and its length.
    pub clip: Option<(String, u32, u32)>,
    pub routine_failed: bool,
    #[serde(skip_serializing_if = "super::is_zero")]
    pub comes_with_map: bool,
    pub walk: Option<Walk>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Walk {
    pub goal: Pair,
    pub squeezes: bool,
    pub blocked: u16,
    pub held_up: u16,
    pub ticks: u16,
}

#[derive(Serialize, Deserialize)]
pub struct Script {
    pub knot: String,
    pub this: Name,
    pub other: Vec<Name>,
    pub purpose: Why,
    pub next: Step,
    pub wait: Wait,
    pub pending: Vec<Wait>,
    pub held: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Why {
    Called,
    Started,
    Routine,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    Start,
    Line(SavedFlow),
    Offer(SavedFlow),
    End,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Wait {
    Nothing,
    Ticks(u32),
    Walk(Name),
    Camera,
    Fade,
    All,
}

#[derive(Serialize, Deserialize)]
pub struct Remains {
    pub at: Pair,
    pub facing: Way,
    pub sheet: Option<String>,
    pub age: u8,
}
