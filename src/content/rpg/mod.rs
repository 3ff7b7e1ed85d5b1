//! A game's party, skills, foes and troops, as `game.toml` defines them. They refer to one another by index.

mod stats;

pub use stats::{Measure, Stat, Stats, Term};

use super::{Content, has_key, key};
use crate::error::{Error, Result};
use crate::ink;

/// The built-in skill, which a game may replace, is the first.
pub const ATTACK: usize = 0;
pub const MOST_MEMBERS: usize = 4;
pub const MOST_FOES: usize = 8;
pub const MOST_STAT: i32 = 99_999;
pub const MOST_EXP: i32 = 999_999_999;

#[derive(Clone, Default, PartialEq)]
pub struct Rpg {
    /// The `game.toml` to which all its lines refer.
    pub file: std::path::PathBuf,
    /// There is at least one, and the first leads.
    pub members: Vec<Named<Member>>,
    pub skills: Vec<Named<Skill>>,
    pub states: Vec<Named<State>>,
    pub foes: Vec<Named<Foe>>,
    pub troops: Vec<Named<Troop>>,
    pub slots: Vec<Named<()>>,
    /// One for each of the game's items.
    pub gear: Vec<Gear>,
    pub settings: Settings,
    /// The story variables that formulas read, each with its first line.
    pub variables: Vec<(String, usize)>,
}

/// An entry of one of the tables.
#[derive(Clone, Default, PartialEq)]
pub struct Named<T> {
    /// Its name in `game.toml`, as a [`key`].
    pub id: String,
    /// What the player sees, and the same as it is written.
    pub title: String,
    pub original_title: String,
    pub line: usize,
    pub own: T,
}

impl<T: Default> Named<T> {
    pub fn new(id: String, title: String, line: usize) -> Named<T> {
        Named { id, original_title: title.clone(), title, line, own: T::default() }
    }

    pub fn titles(&self) -> [&str; 2] {
        [&self.title, &self.original_title]
    }
}

impl<T> std::ops::Deref for Named<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.own
    }
}

#[derive(Clone, PartialEq)]
pub struct Formula {
    pub code: ink::formula::Formula<Term>,
    pub line: usize,
}

/// How much of each element's damage someone takes, in percent.
pub type Elements = Vec<(String, i32)>;

#[derive(Clone, Default, PartialEq)]
pub struct Member {
    pub sheet: Option<String>,
    /// The stats at level 1 and at the highest level.
    pub first: Stats,
    pub last: Stats,
    pub level: i32,
    /// Each skill, and the level at which it is learnt.
    pub skills: Vec<(usize, i32)>,
    pub elements: Elements,
    pub joined: bool,
    /// The items that are worn in a new game.
    pub equipment: Vec<usize>,
}

/// Whom a skill is for, as its user sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scope {
    #[default]
    Foe,
    Foes,
    Ally,
    Allies,
    User,
    Fallen,
}

#[derive(Clone, Default, PartialEq)]
pub struct Skill {
    pub text: String,
    pub cost: i32,
    pub scope: Scope,
    pub damage: Option<Formula>,
    pub heal: Option<Formula>,
    /// The mp that it gives.
    pub restore: Option<Formula>,
    pub element: Option<String>,
    pub hits: i32,
    /// Each state that it gives, and the chance in percent.
    pub states: Vec<(usize, i32)>,
    pub cures: Vec<usize>,
    /// The foe that it brings into the battle.
    pub summons: Option<usize>,
    /// The sheet that plays on its target.
    pub effect: Option<String>,
    pub sound: Option<String>,
}

#[derive(Clone, Default, PartialEq)]
pub struct State {
    /// Without them, it stays until it is cured.
    pub turns: Option<i32>,
    /// What it takes at the end of each turn. A negative amount heals.
    pub damage: Option<Formula>,
    /// Each stat that it changes, and to what percent.
    pub stats: Vec<(Stat, i32)>,
    pub skips_turn: bool,
    pub lasts: bool,
}

/// What an item is to the party.
#[derive(Clone, Default, PartialEq)]
pub struct Gear {
    pub slot: Option<usize>,
    pub bonus: Stats,
    /// The members who can wear it. With none, all can.
    pub wearers: Vec<usize>,
    pub skill: Option<usize>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Foe {
    pub sheet: Option<String>,
    pub stats: Stats,
    pub level: i32,
    pub exp: i32,
    pub money: i32,
    /// Each item, and the chance in percent.
    pub drops: Vec<(usize, i32)>,
    pub elements: Elements,
    /// The states that it cannot be given.
    pub immune: Vec<usize>,
    pub actions: Vec<FoeAction>,
}

/// One thing that a foe may do.
#[derive(Clone, PartialEq)]
pub struct FoeAction {
    pub skill: usize,
    pub weight: i32,
    pub condition: Option<Formula>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Troop {
    pub foes: Vec<usize>,
    pub backdrop: Option<String>,
    pub music: Option<String>,
    pub can_flee: bool,
    pub can_lose: bool,
    pub on_start: Option<String>,
    pub on_turn: Option<String>,
    pub on_end: Option<String>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Settings {
    pub money: Option<String>,
    /// These three are in percent.
    pub variance: i32,
    pub critical: i32,
    pub miss: i32,
    /// The total of exp that each level takes, from level 1 to the highest.
    pub exp: Vec<i32>,
    pub on_defeat: Option<String>,
    /// What a troop has unless it names its own.
    pub backdrop: Option<String>,
    pub music: Option<String>,
}

/// Finds an entry of a table by its name.
pub fn find<T>(table: &[Named<T>], noun: &str, name: &str) -> Result<usize> {
    let wanted = key(name);
    let found = table.iter().position(|entry| has_key(&entry.id, &wanted));
    found.ok_or_else(|| Error::unknown(noun, name, table.iter().map(|entry| &entry.id)))
}

impl Scope {
    pub const NAMES: [(&str, Scope); 6] = [
        ("foe", Scope::Foe),
        ("foes", Scope::Foes),
        ("ally", Scope::Ally),
        ("allies", Scope::Allies),
        ("self", Scope::User),
        ("fallen", Scope::Fallen),
    ];

    pub fn is_hostile(self) -> bool {
        matches!(self, Scope::Foe | Scope::Foes)
    }

    pub fn is_group(self) -> bool {
        matches!(self, Scope::Foes | Scope::Allies)
    }
}

impl Gear {
    /// Whether it is worn, or spent on a skill.
    pub fn is_for_the_party(&self) -> bool {
        self.slot.is_some() || self.skill.is_some()
    }
}

impl Troop {
    /// Whether the story has a part in its battle, so that the rules alone do not tell how that goes.
    pub fn has_knots_in_battle(&self) -> bool {
        self.on_start.is_some() || self.on_turn.is_some()
    }

    pub fn knots(&self) -> impl Iterator<Item = &String> {
        [&self.on_start, &self.on_turn, &self.on_end].into_iter().flatten()
    }
}

impl Rpg {
    /// The story variable that holds a member's name, if their `name` is written as `{variable}`.
    pub fn name_variable(&self, member: usize) -> Option<&str> {
        self.members[member].title.strip_prefix('{')?.strip_suffix('}')
    }

    pub fn max_level(&self) -> i32 {
        self.settings.exp.len() as i32
    }

    /// The total of exp that a level takes.
    pub fn exp_for(&self, level: i32) -> i32 {
        self.settings.exp[level.clamp(1, self.max_level()) as usize - 1]
    }

    pub fn measure(&self, name: &str) -> Result<Measure> {
        Measure::named(name, self.states.iter().map(|state| state.id.as_str()))
    }

    pub fn can_wear(&self, member: usize, item: usize) -> bool {
        let gear = &self.gear[item];
        gear.slot.is_some() && (gear.wearers.is_empty() || gear.wearers.contains(&member))
    }

    /// The troops in a property such as `encounters = "slimes, bats"`.
    pub fn troops_in(&self, names: &str) -> Result<Vec<usize>> {
        let names = names
            .split([',', ';', ' ', '\n', '\r', '\t'])
            .filter(|name| !name.is_empty() && key(name) != "none");
        names.map(|name| find(&self.troops, "troop", name)).collect()
    }

    /// Every knot that a battle can run.
    pub fn knots(&self) -> impl Iterator<Item = &String> {
        self.troops.iter().flat_map(|troop| troop.knots()).chain(&self.settings.on_defeat)
    }
}

impl Content {
    /// An item that a member can wear, and its slot.
    pub fn gear_named(&self, member: &str, name: &str) -> Result<(usize, usize)> {
        let rpg = self.rpg()?;
        let wearer = find(&rpg.members, "member", member)?;
        let item = self.item_named(name)?;
        let refuse =
            || Error::new(format!("`{member}` cannot wear `{name}`")).help("see the item's `slot` and `for`");
        Ok((item, rpg.gear[item].slot.filter(|_| rpg.can_wear(wearer, item)).ok_or_else(refuse)?))
    }

    /// The party's tables, for an order or a function that needs them.
    pub fn rpg(&self) -> Result<&std::sync::Arc<Rpg>> {
        let none =
            || Error::new("this game has no party").help("add a member, as [party.wren], to game.toml");
        self.rpg.as_ref().ok_or_else(none)
    }
}

/// Splits the name of a fighter such as `slime:2`, which is the second slime.
pub fn numbered(name: &str) -> (&str, Option<usize>) {
    let parts = name.rsplit_once(':').and_then(|(name, number)| Some((name, number.parse().ok()?)));
    parts.map_or((name, None), |(name, number)| (name, Some(number)))
}
