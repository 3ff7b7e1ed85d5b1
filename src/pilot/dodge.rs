//! Dodges by trying each direction in a copy of the game. That is slow, so only a hero who is losing does it.

use super::scene::{self, Phase};
use crate::math::Dir;
use crate::sim::{Input, Sim};

/// A dodge lasts `DODGE` ticks, and is judged by playing `HORIZON` ticks ahead.
const DODGE: u32 = 8;
const HORIZON: u32 = 24;

#[derive(Clone, Default)]
pub struct Dodge {
    /// The keys to hold in place of the plan's. `ticks` counts down to the next look ahead.
    keys: Option<Input>,
    ticks: u32,
}

impl Dodge {
    /// `plan` gives the keys of a hero who does not dodge. Each trial has its own copy of it.
    pub fn next(&mut self, sim: &Sim, plan: impl FnMut(&Sim) -> Input + Clone) -> Option<Input> {
        if self.ticks == 0 {
            self.ticks = DODGE;
            self.keys = None;
            let mut least = harm(sim, None, plan.clone());
            for keys in Dir::ALL.map(|dir| Input::of(dir) | Input::RUN).into_iter().chain([Input::FIRE]) {
                if least == 0 {
                    break;
                }
                let harm = harm(sim, Some(keys), plan.clone());
                if harm < least {
                    least = harm;
                    self.keys = Some(keys);
                }
            }
        }
        self.ticks -= 1;
        self.keys
    }
}

/// How badly the next moments would go. A wound that comes later may yet be dodged, and counts for less.
fn harm(sim: &Sim, keys: Option<Input>, mut plan: impl FnMut(&Sim) -> Input) -> u32 {
    let mut trial = sim.clone();
    for tick in 0..HORIZON {
        let input = keys.filter(|_| tick < DODGE).unwrap_or_else(|| plan(&trial));
        trial.tick(input);
        if trial.world.transition.is_some() {
            return u32::MAX;
        }
        if trial.world.hero().flash > 0 && trial.sounds.iter().any(|cue| cue == "hurt") {
            return HORIZON - tick;
        }
        if scene::phase(&trial) != Phase::Free {
            break;
        }
    }
    0
}
