//! The six numbers of a fighter, and the names that a formula may use.

use crate::content::keyword;
use crate::error::Result;
use std::ops::{Index, IndexMut};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stat {
    Hp,
    Mp,
    Attack,
    Defence,
    Magic,
    Speed,
}

/// `Hp` and `Mp` are the most that a fighter can have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats(pub [i32; 6]);

/// Something that can be asked of a fighter, in a formula or by `stat`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Hp,
    Mp,
    Stat(Stat),
    Level,
    /// Whether the fighter has this state.
    State(usize),
}

/// A name in a formula.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    User(Measure),
    Target(Measure),
    Turn,
    /// An index of [`Rpg::variables`](super::Rpg::variables).
    Variable(usize),
}

impl Stat {
    pub const ALL: [Stat; 6] = [Stat::Hp, Stat::Mp, Stat::Attack, Stat::Defence, Stat::Magic, Stat::Speed];
    /// The first six are in the order of [`Stat::ALL`].
    pub const NAMES: [(&str, Stat); 7] = [
        ("hp", Stat::Hp),
        ("mp", Stat::Mp),
        ("attack", Stat::Attack),
        ("defence", Stat::Defence),
        ("magic", Stat::Magic),
        ("speed", Stat::Speed),
        ("defense", Stat::Defence),
    ];

    pub fn named(name: &str) -> Option<Stat> {
        Stat::NAMES.iter().find(|(own, _)| *own == name).map(|(_, stat)| *stat)
    }

    /// Its word, for [`Words`](crate::content::words::Words).
    pub fn word(self) -> &'static str {
        ["HP", "MP", "Attack", "Defence", "Magic", "Speed"][self as usize]
    }
}

impl Measure {
    /// `states` are the names of the game's states.
    pub fn named<'a>(name: &str, states: impl Iterator<Item = &'a str>) -> Result<Measure> {
        let mut known = vec![("hp", Measure::Hp), ("mp", Measure::Mp), ("level", Measure::Level)];
        known.extend([("max_hp", Measure::Stat(Stat::Hp)), ("max_mp", Measure::Stat(Stat::Mp))]);
        known.extend(Stat::NAMES[2..].iter().map(|&(name, stat)| (name, Measure::Stat(stat))));
        known.extend(states.enumerate().map(|(index, name)| (name, Measure::State(index))));
        keyword("stat", name, &known)
    }
}

impl Index<Stat> for Stats {
    type Output = i32;

    fn index(&self, stat: Stat) -> &i32 {
        &self.0[stat as usize]
    }
}

impl IndexMut<Stat> for Stats {
    fn index_mut(&mut self, stat: Stat) -> &mut i32 {
        &mut self.0[stat as usize]
    }
}
