//! What a character is seen to do, which chooses its clip.

use super::hits::{FLASH_TICKS, SAFE_TICKS};
use super::shots::HERO_COOLDOWN;
use crate::sim::{HERO, Input, Sim};

/// What a character is seen to do besides standing and walking, and for how many ticks it has.
#[derive(Clone, Copy, PartialEq)]
pub enum Deed {
    None,
    Running,
    Attacking(u16),
    Hurt(u16),
    Fallen,
}

impl Sim {
    /// The clip that is asked of a character, whatever its sheet has.
    pub fn clip_of(&self, index: usize) -> &str {
        use crate::content::sheet::{ATTACK, DEFEAT, HURT, IDLE, RUN, WALK};
        let playing = self.world.here.roles.get(index).and_then(|role| role.life.clip.as_ref());
        match (playing, self.deed(index), self.world.here.actors[index].stepped) {
            (Some(clip), ..) => &clip.name,
            _ if self.world.here.actors[index].health == Some(0) => DEFEAT,
            (_, Deed::Hurt(_), _) => HURT,
            (_, Deed::Attacking(_), _) => ATTACK,
            (_, Deed::Running, true) => RUN,
            (.., true) => WALK,
            _ => IDLE,
        }
    }

    #[inline]
    pub fn deed(&self, index: usize) -> Deed {
        const HURT_TICKS: u8 = 8;
        let actor = &self.world.here.actors[index];
        if index != HERO && actor.flash == 0 && actor.cooldown == 0 {
            return Deed::None;
        }
        let (flash, cooldown) = match index {
            HERO => (SAFE_TICKS, HERO_COOLDOWN),
            _ => (FLASH_TICKS, self.world.here.properties(index).shoots),
        };
        let since_hit = flash.saturating_sub(actor.flash);
        let since_shot = cooldown.saturating_sub(actor.cooldown);
        if actor.health == Some(0) {
            Deed::Fallen
        } else if actor.flash > 0 && since_hit < HURT_TICKS {
            Deed::Hurt(since_hit.into())
        } else if self.world.is_busy() {
            Deed::None
        } else if actor.cooldown > 0 && since_shot < HERO_COOLDOWN {
            Deed::Attacking(since_shot)
        } else if index == HERO && self.world.pad.held.contains(Input::RUN) {
            Deed::Running
        } else {
            Deed::None
        }
    }
}
