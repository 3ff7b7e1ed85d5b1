//! What is particular to followers: their pace, being talked to, and coming along.

use crate::math::{Dir, ONE, TILE, Tile, TileRect};
use crate::sim::movement::motion::Intent;
use crate::sim::{HERO, Sim};

impl Sim {
    pub(super) fn follow(&mut self, index: usize) -> Intent {
        const ELBOW_ROOM: i32 = 12 * ONE;
        const NEAR: i32 = 12;
        let actor = &self.world.here.actors[index];
        let hero = self.world.hero().tile;
        let plan = &self.world.here.roles[index].plan;
        // Far off, or when a short search finds no way, it takes a long one, and keeps to that until it is walked.
        match plan.goal.filter(|_| plan.route.len() > NEAR as usize) {
            Some(goal) => self.errand(index, goal),
            None if plan.falls_short || actor.tile.steps_to(hero) > NEAR => self.errand(index, hero),
            None => self.close_in(index, ELBOW_ROOM),
        }
    }

    /// A follower that the hero would outrun matches their pace, and makes up any ground that it has lost.
    pub(in crate::sim) fn follower_speed(&self, index: usize) -> i32 {
        let own = self.world.here.properties(index).speed;
        let hero = self.world.hero();
        let pace = self.hero_speed();
        if !self.world.rules.followers_run()
            || self.world.is_busy()
            || !hero.stepped
            || own == 0
            || own >= pace
        {
            return own;
        }
        let is_close = (hero.at - self.world.here.actors[index].at).shorter_than(2 * TILE);
        if is_close { pace } else { pace * 3 / 2 }
    }

    /// Whether the hero, on the grid, only turns for now: by `tap_turns`, or toward a follower. Holding the key goes on.
    pub(in crate::sim) fn pauses_at_follower(&mut self, intent: Intent) -> Option<Dir> {
        /// Longer than a tap.
        const HOLD_TICKS: u8 = 6;
        const TAP_TICKS: u8 = 4;
        let held = std::mem::take(&mut self.world.here.actors[HERO].pushed);
        let Intent::Go(dir, _) = intent else { return None };
        let here = &self.world.here;
        let hero = self.world.hero();
        let has_words = |other: usize| here.role(other).follows() && here.properties(other).script.is_some();
        let walks_on = hero.stepped && hero.facing == dir;
        let only_turns = here.properties(HERO).tap_turns && !hero.stepped && (hero.facing != dir || held > 0);
        if only_turns && held < TAP_TICKS {
            self.world.here.actors[HERO].pushed = held + 1;
            return Some(dir);
        }
        if !self.world.rules.taps_face_followers()
            || walks_on
            || held >= HOLD_TICKS
            || !self.characters.within(TileRect::around(hero.tile.next(dir), 0)).any(has_words)
        {
            return None;
        }
        self.world.here.actors[HERO].pushed = held + 1;
        Some(dir)
    }

    pub(in crate::sim) fn is_in_party(&self, index: usize) -> bool {
        index == HERO || self.world.here.role(index).follows()
    }

    /// Puts the followers on a tile, from where [`Sim::settle`] spreads them out.
    pub(in crate::sim) fn gather_followers(&mut self, tile: Tile) {
        for index in HERO + 1..self.world.here.roles.len() {
            if self.world.here.roles[index].follows() && self.world.here.actors[index].active {
                self.put(index, tile);
            }
        }
    }
}
