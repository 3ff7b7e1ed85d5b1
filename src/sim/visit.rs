//! Makes another map the current one for a moment, with no hero on it, so that one thing can be done there.

use crate::sim::{HERO, Sim};

/// What has to be put back when the visit ends.
pub struct Visit {
    own_map: usize,
    is_hero_active: bool,
    puffs: usize,
    corpses: usize,
}

impl Visit {
    pub fn begin(sim: &mut Sim, map: usize) -> Visit {
        let world = &mut sim.world;
        let visit = Visit {
            own_map: world.current,
            is_hero_active: world.hero().active,
            puffs: world.puffs.len(),
            corpses: world.corpses.len(),
        };
        // The search may be that of a character who is about to be taken away.
        world.search = None;
        switch(sim, map, false);
        visit
    }

    pub fn end(self, sim: &mut Sim) {
        sim.world.puffs.truncate(self.puffs);
        sim.world.corpses.truncate(self.corpses);
        switch(sim, self.own_map, self.is_hero_active);
    }
}

fn switch(sim: &mut Sim, map: usize, has_hero: bool) {
    sim.world.switch_map(map);
    sim.body_mut(HERO).active = has_hero;
    sim.reindex();
}
