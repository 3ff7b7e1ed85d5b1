//! The things that a player might do next, each as one move.

use super::analysis::Analysis;
use super::battle_moves::Stance;
use super::edge_moves::Reach;
use super::features::hash_who;
use crate::ink::Address;
use crate::math::{Dir, Hasher};
use crate::pilot::{MapTile, Phase};
use crate::sim::{Sim, Who};

/// One thing that a player might do. A spawned target stands for the nearest character of its kind.
#[derive(Clone, Copy, PartialEq)]
pub enum Move {
    Talk(Who),
    Touch(Who),
    Fight {
        foe: Who,
        heals: bool,
    },
    /// Attacks from a distant tile, facing the given way.
    Shoot(Who, MapTile, Dir),
    Push(Who, Dir),
    /// Walks onto a tile. If the tile is part of an exit, the nearest tile of that exit will do.
    Go(MapTile),
    Slide(MapTile, Dir),
    /// Reaches from a tile for whatever shuts the joined edge in that direction.
    Across(MapTile, Dir, Reach),
    /// Takes the choice that leads to this address. The number tells apart choices that lead to the same one.
    Choose(Address, usize),
    /// Uses an item, after walking up to the target if there is one.
    Use(usize, Option<Who>),
    /// Uses an item on one tile.
    UseOn(usize, MapTile),
    /// Chooses an entry of `[menu]`.
    OpenEntry(usize),
    /// Attacks on the spot, at nothing.
    Swing,
    /// Chooses the row of the open list screen, such as a shop, that has this key among its [`rows`].
    Pick(u64),
    CloseMenu,
    /// Lets a foe defeat the hero. With no foe, the hero stands on harmful ground.
    LoseOnPurpose(Option<Who>),
    /// Waits until something changes, for at most so many ticks.
    Wait(u32),
    /// Presses buttons at random, from this seed.
    RandomInput(u32),
    /// Walks into a character whose touch starts a battle.
    Meet(Who),
    Battle(Stance),
    /// Wears the best gear, even what the story looks for in the bag.
    Prepare,
    /// Fights one battle in the encounter area with this index.
    SeekBattle(usize),
    /// Shops and rests.
    Refit,
    /// Fights for a level, and refits.
    Train,
    /// Fights until the purse holds more than this.
    Earn(i64),
}

impl Move {
    pub fn id(self) -> u64 {
        let hasher = Hasher::default();
        let at = |tag: u64, (map, tile): MapTile| hasher.number(tag).number(map as u64).pair(tile);
        let hasher = match self {
            Move::Talk(who) => hash_who(hasher.number(1), who),
            Move::Touch(who) => hash_who(hasher.number(2), who),
            Move::Fight { foe, .. } => hash_who(hasher.number(3), foe),
            Move::Shoot(who, _, dir) => hash_who(hasher.number(4), who).number(dir as u64),
            Move::Push(who, dir) => hash_who(hasher.number(5), who).number(dir as u64),
            Move::Go(spot) => at(6, spot),
            Move::Slide(spot, dir) => at(7, spot).number(dir as u64),
            Move::Choose(address, nth) => hasher.number(8).number(address.into()).number(nth as u64),
            Move::Use(item, near) => hash_who(hasher.number(9).number(item as u64), near.unwrap_or_default()),
            Move::Pick(row) => hasher.number(10).number(row),
            Move::CloseMenu => hasher.number(11),
            Move::Wait(_) => hasher.number(12),
            Move::RandomInput(_) => hasher.number(13),
            Move::LoseOnPurpose(_) => hasher.number(14),
            Move::UseOn(item, spot) => at(15, spot).number(item as u64),
            Move::Swing => hasher.number(16),
            Move::Meet(who) => hash_who(hasher.number(19), who),
            Move::Battle(Stance::Win(_)) => hasher.number(20),
            Move::Battle(Stance::Flee) => hasher.number(21),
            Move::Battle(Stance::Yield) => hasher.number(22),
            Move::Prepare => hasher.number(23),
            Move::SeekBattle(area) => hasher.number(24).number(area as u64),
            Move::Refit => hasher.number(25),
            Move::Train => hasher.number(26),
            Move::Earn(sum) => hasher.number(27).number(sum as u64),
            Move::OpenEntry(entry) => hasher.number(18).number(entry as u64),
            Move::Across(spot, dir, reach) => at(17, spot).number(dir as u64).number(reach as u64),
        };
        hasher.finish()
    }

    /// The phase of the game in which this move can be made.
    pub fn phase(self) -> Phase {
        match self {
            Move::Choose(..) => Phase::Choice,
            Move::Pick(_) | Move::CloseMenu => Phase::Menu,
            Move::Battle(_) => Phase::Battle,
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

/// The same, less those that are disabled.
pub fn open_choices(sim: &Sim) -> Vec<Move> {
    let offers = sim.world.dialogue().map_or(&[][..], |dialogue| dialogue.offers());
    choices(sim)
        .into_iter()
        .zip(offers)
        .filter(|(_, offer)| !offer.is_disabled)
        .map(|(choice, _)| choice)
        .collect()
}

/// A key for each row of the open list screen. A row keeps its key when others come and go.
pub fn rows(sim: &Sim) -> Vec<u64> {
    // The letters of a name are not tried one by one: see `Bot::close_menu`.
    let menu = sim.world.menu.as_ref().filter(|_| sim.spelling().is_none());
    let Some(list) = menu.map(|menu| menu.screen.as_list()) else { return Vec::new() };
    let ids: Vec<&str> = (0..list.count_rows()).map(|index| list.row(sim, index).id).collect();
    let nth = |index: usize| ids[..index].iter().filter(|&&own| own == ids[index]).count();
    (0..ids.len())
        .map(|index| Hasher::default().text(ids[index]).number(nth(index) as u64).finish())
        .collect()
}

pub fn healing_item(sim: &Sim, analysis: &Analysis) -> Option<usize> {
    let heals = |item: usize| sim.content.items[item].knot.as_ref().and_then(|knot| analysis.knot(knot));
    (0..sim.content.items.len())
        .find(|&item| sim.item_count(item) > 0 && heals(item).is_some_and(|knot| knot.heals))
}
