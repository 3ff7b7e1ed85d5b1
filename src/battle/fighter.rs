//! Someone in a battle.

use crate::content::rpg::{self, MOST_STAT, Measure, Rpg, Stat, Stats};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Side {
    Party,
    Foes,
}

/// A fighter's side, and their place on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FighterId {
    pub side: Side,
    pub index: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fighter {
    /// An index of the game's members or of its foes, by the side.
    pub definition: usize,
    pub level: i32,
    /// With equipment, and without states.
    pub stats: Stats,
    pub hp: i32,
    pub mp: i32,
    pub states: Vec<Affliction>,
    pub is_guarding: bool,
}

/// A state that a fighter has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Affliction {
    pub state: usize,
    pub turns_left: Option<i32>,
    /// It came after its bearer had acted in this turn, which then does not count.
    pub is_fresh: bool,
}

impl Side {
    pub fn other(self) -> Side {
        if self == Side::Party { Side::Foes } else { Side::Party }
    }
}

impl Fighter {
    pub fn of_foe(rpg: &Rpg, definition: usize) -> Fighter {
        let rpg::Foe { stats, level, .. } = rpg.foes[definition].own;
        let [hp, mp, ..] = stats.0;
        Fighter { definition, level, stats, hp, mp, states: Vec::new(), is_guarding: false }
    }

    pub fn is_standing(&self) -> bool {
        self.hp > 0
    }

    pub fn has_state(&self, state: usize) -> bool {
        self.states.iter().any(|affliction| affliction.state == state)
    }

    pub fn can_act(&self, rpg: &Rpg) -> bool {
        self.is_standing() && !self.states.iter().any(|affliction| rpg.states[affliction.state].skips_turn)
    }

    /// A stat as the fighter's states make it.
    pub fn stat(&self, rpg: &Rpg, stat: Stat) -> i32 {
        let changes =
            self.states.iter().flat_map(|own| &rpg.states[own.state].stats).filter(|(own, _)| *own == stat);
        changes.fold(self.stats[stat], |value, (_, percent)| (value * percent / 100).min(MOST_STAT))
    }

    pub fn measure(&self, rpg: &Rpg, measure: Measure) -> i32 {
        match measure {
            Measure::Hp => self.hp,
            Measure::Mp => self.mp,
            Measure::Stat(stat) => self.stat(rpg, stat),
            Measure::Level => self.level,
            Measure::State(state) => self.has_state(state).into(),
        }
    }

    /// Gives a state, or starts its turns afresh.
    pub fn afflict(&mut self, rpg: &Rpg, state: usize, is_fresh: bool) {
        self.cure(state);
        self.states.push(Affliction { state, turns_left: rpg.states[state].turns, is_fresh });
    }

    pub fn cure(&mut self, state: usize) {
        self.states.retain(|affliction| affliction.state != state);
    }

    /// Sets hp within its bounds. Whoever falls loses all states.
    pub fn set_hp(&mut self, hp: i32) {
        self.hp = hp.clamp(0, self.stats[Stat::Hp]);
        if self.hp == 0 {
            self.states.clear();
        }
    }

    pub fn set_mp(&mut self, mp: i32) {
        self.mp = mp.clamp(0, self.stats[Stat::Mp]);
    }
}
