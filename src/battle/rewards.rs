//! What a won battle gives.

use super::Battle;
use crate::math::Rng;

#[derive(Clone, Default)]
pub struct Rewards {
    /// Each member who is standing gets all of it.
    pub exp: i32,
    pub money: i32,
    /// An item is listed once for each that was dropped.
    pub items: Vec<usize>,
}

impl Battle {
    pub fn rewards(&self, rng: &mut Rng) -> Rewards {
        let mut rewards = Rewards::default();
        for foe in self.foes.iter().map(|own| own.definition).chain(self.replaced.iter().copied()) {
            rewards.exp = rewards.exp.saturating_add(self.rpg.foes[foe].exp);
            rewards.money = rewards.money.saturating_add(self.rpg.foes[foe].money);
            rewards.items.extend(self.roll_drops(foe, rng));
        }
        rewards.items.sort_unstable();
        rewards
    }
}
