//! Shots, blows and defeats.

pub mod activity;
mod attacks;
pub mod clip_timers;
pub mod damage;
pub mod shots;

use crate::sim::combat::damage::SAFE_TICKS;
use crate::sim::{CharacterId, Corpse, HERO, Puff, Sim};

/// The state of combat. Both lists are kept between ticks only so that a fight allocates nothing.
#[derive(Clone, Default)]
pub struct Combat {
    victims: Vec<CharacterId>,
    /// The ghosts that can be hit, by the row of their tile.
    ghost_targets: Vec<(i32, CharacterId)>,
}

impl Combat {
    pub fn tick(&mut self, sim: &mut Sim) {
        sim.world.puffs.retain_mut(|puff| {
            puff.age += 1;
            puff.age < Puff::TICKS
        });
        sim.world.corpses.retain_mut(|corpse| {
            corpse.age += 1;
            corpse.age < Corpse::TICKS
        });
        sim.world.clip_timers.age();
        for shot in &sim.world.shots {
            sim.shot_grid.clear_cell(shot.at.tile());
        }
        if sim.world.is_in_scene() {
            // Shots would otherwise hang in the air for the whole scene.
            sim.world.shots.clear();
            return;
        }
        let was_vulnerable = sim.hero().flash == 0;
        shots::shoot_all(sim);
        let mut shots = std::mem::take(&mut sim.world.shots);
        shots.retain_mut(|shot| shots::fly(sim, shot));
        sim.world.shots = shots;
        sim.register_shots();
        if sim.index.has_dynamic_characters() {
            self.strike(sim);
        }
        damage::take_contact_damage(sim);
        damage::take_ground_damage(sim);
        sim.world.grace = sim.world.grace.saturating_sub(1);
        let was_hit =
            sim.hero().flash == SAFE_TICKS && (was_vulnerable || !sim.world.rules.defeats_count_once());
        if was_hit && sim.hero().health == Some(0) {
            damage::defeat(sim, HERO, None);
        }
    }
}
