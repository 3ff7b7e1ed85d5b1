//! The things that a player might do next, each as one move.

use super::facts::mix_who;
use super::lore::Lore;
use crate::ink::Address;
use crate::math::{Dir, Hasher};
use crate::pilot::{Phase, Spot};
use crate::sim::{Sim, Who};

/// A spawned thing stands for the nearest of its kind.
#[derive(Clone, Copy, PartialEq)]
pub enum Move {
    Talk(Who),
    Touch(Who),
    Fight {
        foe: Who,
        heals: bool,
    },
    /// From afar.
    Shoot(Who, Spot, Dir),
    Push(Who, Dir),
    /// Onto a tile; or if that is an exit, onto the nearest part of it.
    Go(Spot),
    Slide(Spot, Dir),
    /// A choice by where it leads, and which of those that lead there.
    Choose(Address, usize),
    /// An item, and what to stand beside.
    Use(usize, Option<Who>),
    Buy(usize),
    LeaveShop,
    /// Lets a foe win, or with none, harmful ground.
    Succumb(Option<Who>),
    /// Until something happens, for at most so many ticks.
    Wait(u32),
    /// Buttons at random, from this seed.
    Fidget(u32),
}

impl Move {
    pub fn id(self) -> u64 {
        let mix = Hasher::default();
        let at = |tag: u64, (map, tile): Spot| mix.number(tag).number(map as u64).pair(tile);
        let mix = match self {
            Move::Talk(who) => mix_who(mix.number(1), who),
            Move::Touch(who) => mix_who(mix.number(2), who),
            Move::Fight { foe, .. } => mix_who(mix.number(3), foe),
            Move::Shoot(who, _, dir) => mix_who(mix.number(4), who).number(dir as u64),
            Move::Push(who, dir) => mix_who(mix.number(5), who).number(dir as u64),
            Move::Go(spot) => at(6, spot),
            Move::Slide(spot, dir) => at(7, spot).number(dir as u64),
            Move::Choose(address, nth) => mix.number(8).number(address.into()).number(nth as u64),
            Move::Use(item, near) => mix_who(mix.number(9).number(item as u64), near.unwrap_or_default()),
            Move::Buy(item) => mix.number(10).number(item as u64),
            Move::LeaveShop => mix.number(11),
            Move::Wait(_) => mix.number(12),
            Move::Fidget(_) => mix.number(13),
            Move::Succumb(_) => mix.number(14),
        };
        mix.finish()
    }

    /// When it can be made.
    pub fn phase(self) -> Phase {
        match self {
            Move::Choose(..) => Phase::Choice,
            Move::Buy(_) | Move::LeaveShop => Phase::Menu,
            _ => Phase::Free,
        }
    }
}

/// The choices on offer, in their order.
pub fn choices(sim: &Sim) -> Vec<Move> {
    let addresses: Vec<Address> =
        sim.world.script.iter().flat_map(|own| own.flow.choice_addresses()).collect();
    let nth = |index: usize| addresses[..index].iter().filter(|&&own| own == addresses[index]).count();
    (0..addresses.len()).map(|index| Move::Choose(addresses[index], nth(index))).collect()
}

pub fn healing_item(sim: &Sim, lore: &Lore) -> Option<usize> {
    let heals = |item: usize| sim.content.items[item].knot.as_ref().and_then(|knot| lore.knot(knot));
    (0..sim.content.items.len())
        .find(|&item| sim.item_count(item) > 0 && heals(item).is_some_and(|knot| knot.heals))
}
