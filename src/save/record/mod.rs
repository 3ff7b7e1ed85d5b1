//! What a save holds. These records are a stored format, and share no type with the live game:
//! add to them only what has a default, and never change one.

pub mod life;
pub mod party;
pub mod stage;

use crate::ink;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub type Pair = [i32; 2];
/// An object, by its map and Tiled id; `null` is the hero. What is spawned has `kind:KIND` and its number.
pub type Name = Option<(String, u32)>;
/// A knot, and what `self` means in it.
pub type Call = (String, Name);

/// `C` and `S` are the records of a character and of the story, which is where the formats differ.
#[derive(Serialize, Deserialize)]
pub struct Save<C = Character, S = ink::SavedMemory> {
    pub tilewalk_save: u64,
    pub game: String,
    pub map: String,
    pub tick: u64,
    pub dice: Dice,
    pub entry: Entry,
    pub pad: Pad,
    pub shots: Vec<Shot>,
    pub puffs: Vec<Puff>,
    pub search: Option<Search>,
    pub camera: View,
    pub fade: Fade,
    pub music: Option<String>,
    pub ended: bool,
    pub story: Option<S>,
    pub due: Vec<Call>,
    pub properties: Vec<Property>,
    pub hero: C,
    pub maps: BTreeMap<String, Map<C>>,
    #[serde(default)]
    pub more: More,
}

/// The fields that came after format 1, each of which has a default.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct More {
    pub stage: stage::Stage,
    pub background: Vec<life::Script>,
    /// How many of each kind have been spawned.
    pub born: BTreeMap<String, u32>,
    /// The kind and the number of what the order `spawn` has last made.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_spawned: Option<(String, u32)>,
    pub touching: Vec<Name>,
    /// Each trigger that is stood on, and by whom.
    pub held: Vec<(Name, Name)>,
    /// For each knot that is due, its second party or none.
    pub others: Vec<Vec<Name>>,
    pub hit_stop: u16,
    pub grace: u16,
    pub remains: Vec<life::Remains>,
    /// The camera's pan, if it is under way: where from, its ticks, and how many are past.
    pub pan: Option<(Pair, u32, u32)>,
    /// The hero's hop.
    pub hop: Option<life::Hop>,
    /// The cursor, if the bag or the player's menu is open, and then the cursors of the screens that were opened from it.
    pub bag: Option<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub submenus: Vec<u32>,
    #[serde(skip_serializing_if = "is_zero")]
    pub is_lost: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub party: Option<party::Party>,
    pub fire_is_spent: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Map<C = Character> {
    pub characters: Vec<C>,
    pub crowd: Vec<Body>,
    pub tiles: Vec<Tile>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub due: Vec<Call>,
}

#[derive(Serialize, Deserialize)]
pub struct Character {
    pub object: Name,
    /// A hash of how the author had set it up, which tells whether it has been edited since.
    pub design: u64,
    /// Where the author had put it.
    pub home: Option<Pair>,
    /// It stood on a solid tile, so one under it is no sign of an edit.
    pub in_wall: bool,
    /// It was a follower, which explains why it is on another map than its own.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub follows: bool,
    pub health: Health,
    pub body: Body,
    pub plan: Plan,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub life: life::Life,
}

#[derive(Serialize, Deserialize)]
pub struct Health {
    /// What the author had it start with.
    pub first: Option<u16>,
    /// The most that the author or a script had given it.
    pub given: Option<u16>,
    /// What counted as whole.
    pub full: Option<u16>,
}

fn is_zero<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

macro_rules! sparse {
    ($($name:ident: $type:ty),* $(,)?) => {
        /// A field that is zero, false, south or on the grid is left out, since a crowd may be a million.
        #[derive(Default, Serialize, Deserialize)]
        #[serde(default)]
        pub struct Body {
            $(#[serde(skip_serializing_if = "is_zero")] pub $name: $type,)*
        }
    };
}

sparse! {
    at: Pair, tile: Pair, velocity: Pair, goal: Pair, shove: Pair, health: Option<u16>, radius: u16, walked: u16,
    steps: u16, cooldown: u16, movement: Mode, facing: Way, heading: Way, active: bool, stepped: bool, alert: u8,
    stuck: u8, pushed: u8, flash: u8, shoved: u8, ghost: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Grid,
    Pixel,
    Vector,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Way {
    #[default]
    South,
    North,
    East,
    West,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Plan {
    pub route: Vec<Pair>,
    pub goal: Option<Pair>,
    pub falls_short: bool,
    pub pause: u16,
    pub giving_way: bool,
    pub leg: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Dice {
    pub s: [u64; 4],
}

#[derive(Serialize, Deserialize)]
pub struct Entry {
    pub tile: Pair,
    pub facing: Way,
}

#[derive(Serialize, Deserialize)]
pub struct Pad {
    pub held: u8,
    pub order: [Way; 4],
    pub turn: Option<Way>,
    pub act: bool,
    pub standing_on: Pair,
}

#[derive(Serialize, Deserialize)]
pub struct Shot {
    pub at: Pair,
    pub velocity: Pair,
    pub by_hero: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Puff {
    pub at: Pair,
    pub age: u8,
}

#[derive(Serialize, Deserialize)]
pub struct Search {
    pub actor: usize,
    pub request: Request,
    pub spent: u32,
    pub worked_at: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Request {
    pub from: Pair,
    pub aim: Aim,
    pub radius: u16,
    pub avoid: Vec<Pair>,
    pub detour: u16,
    pub marked: Vec<Pair>,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub hops: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Aim {
    To(Pair),
    From(Pair),
    Aside,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum View {
    Follow(Name),
    Rest(Pair),
}

#[derive(Default, Serialize, Deserialize)]
pub struct Fade {
    pub level: u8,
    pub out: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Property {
    pub object: Name,
    pub name: String,
    pub value: Value,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum Value {
    Bool(bool),
    Int(i32),
    Text(String),
}

#[derive(Serialize, Deserialize)]
pub struct Tile {
    pub layer: String,
    pub at: Pair,
    pub tile: Option<String>,
}
