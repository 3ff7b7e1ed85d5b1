//! What a character is seen to do, which chooses its clip.

use crate::sim::combat::damage::{FLASH_TICKS, SAFE_TICKS};
use crate::sim::combat::shots::HERO_COOLDOWN;
use crate::sim::movement::lean;
use crate::sim::{CharacterId, HERO, Input, Sim};

/// What a character is seen to do besides standing and walking, and for how many ticks it has.
#[derive(Clone, Copy, PartialEq)]
pub enum Activity {
    None,
    Running,
    Pushing,
    Attacking(u16),
    Hurt(u16),
    Fallen,
}

impl Sim {
    /// The clip that is asked of a character, whatever its sheet has.
    pub fn clip_of(&self, id: CharacterId) -> &str {
        use crate::content::sheet::{ATTACK, DEFEAT, HURT, IDLE, PUSH, RUN, WALK};
        let playing =
            self.world.here.characters.named(id).and_then(|character| character.state.clip.as_ref());
        match (playing, self.activity(id), self.body(id).stepped) {
            (Some(clip), ..) => &clip.name,
            _ if self.body(id).health == Some(0) => DEFEAT,
            (_, Activity::Hurt(_), _) => HURT,
            (_, Activity::Attacking(_), _) => ATTACK,
            (_, Activity::Pushing, _) => PUSH,
            (_, Activity::Running, true) => RUN,
            (.., true) => WALK,
            _ => IDLE,
        }
    }

    #[inline]
    pub fn activity(&self, id: CharacterId) -> Activity {
        const HURT_TICKS: u8 = 8;
        let body = self.body(id);
        if id != HERO && body.flash == 0 && body.cooldown == 0 {
            return Activity::None;
        }
        let (flash, cooldown) = match id {
            HERO => (SAFE_TICKS, HERO_COOLDOWN),
            _ => (FLASH_TICKS, self.properties(id).shoots),
        };
        let since_hit = flash.saturating_sub(body.flash);
        let since_shot = cooldown.saturating_sub(body.cooldown);
        if body.health == Some(0) {
            Activity::Fallen
        } else if body.flash > 0 && since_hit < HURT_TICKS {
            Activity::Hurt(since_hit.into())
        } else if self.world.is_in_scene() {
            Activity::None
        } else if body.cooldown > 0 && since_shot < HERO_COOLDOWN {
            Activity::Attacking(since_shot)
        } else if id == HERO && lean::is_leaning(self) {
            Activity::Pushing
        } else if id == HERO && self.world.input.held.contains(Input::RUN) {
            Activity::Running
        } else {
            Activity::None
        }
    }
}
