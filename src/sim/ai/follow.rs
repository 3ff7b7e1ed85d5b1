//! How followers keep up with the hero.

use crate::math::{ONE, TILE};
use crate::sim::ai::{Ai, Intent};
use crate::sim::{CharacterId, Sim, ground};

impl Ai {
    pub fn follow(&mut self, sim: &mut Sim, id: CharacterId) -> Intent {
        const ELBOW_ROOM: i32 = 12 * ONE;
        const NEAR: i32 = 12;
        let body = sim.body(id);
        let hero = sim.hero().tile;
        let plan = &sim.character(id).plan;
        // A follower that is far off, or that a short search has failed, plans a long route and keeps to it.
        match plan.goal.filter(|_| plan.route.len() > NEAR as usize) {
            Some(goal) => self.walk_to(sim, id, goal),
            None if plan.falls_short || body.tile.steps_to(hero) > NEAR => self.walk_to(sim, id, hero),
            None => self.close_in(sim, id, ELBOW_ROOM),
        }
    }
}

/// A follower that the hero would outrun matches their pace, and makes up any ground that it has lost.
pub fn speed(sim: &Sim, id: CharacterId) -> i32 {
    let speed = sim.properties(id).speed;
    let hero = sim.hero();
    let pace = ground::hero_speed(sim);
    if !sim.world.rules.followers_run()
        || sim.world.is_in_scene()
        || !hero.stepped
        || speed == 0
        || speed >= pace
    {
        return speed;
    }
    let is_close = (hero.at - sim.body(id).at).shorter_than(2 * TILE);
    if is_close { pace } else { pace * 3 / 2 }
}
