//! The goals `buy`, `sell` and `use`, which choose an item in a shop or in the bag.

use super::care;
use super::scene::{self, Phase, take_row};
use crate::content::key;
use crate::content::rpg::find;
use crate::error::{Error, Result};
use crate::sim::{Input, Menu, Mode, Screen, Sim};

/// The next key toward buying an item in the shop that is open. `action` buys it.
pub fn buy(sim: &Sim, phase: Phase, name: &str) -> Result<Input> {
    let item = item_named(sim, name)?;
    let shop = sim.world.menu.as_ref().filter(|menu| matches!(menu.screen, Screen::Shop(_)));
    let Some(shop) = shop.filter(|_| phase == Phase::Menu) else {
        return Err(Error::new("no shop is open").help("`talk` to its keeper first"));
    };
    let Some(row) = row_of(shop, item) else {
        let wares: Vec<&str> = shop.items().iter().map(|&own| &*sim.content.items[own].variable).collect();
        return Err(Error::new(format!("the shop does not sell it, but only {}", wares.join(", "))));
    };
    let list = shop.screen.as_list();
    if list.row(sim, row).is_too_expensive {
        let price = sim.content.items[item].price.unwrap_or(0);
        let money = list.balance(sim).map_or(0, |(_, amount)| amount);
        return Err(Error::new(format!("it costs {price}, and the hero has {money}")));
    }
    Ok(take_row(sim, row))
}

/// The next key toward selling one of an item in the shop that is open. `action` sells it.
pub fn sell(sim: &Sim, name: &str) -> Result<Input> {
    let item = item_named(sim, name)?;
    let Some(shop) = sim.world.menu.as_ref().filter(|menu| matches!(menu.screen, Screen::Sale(_))) else {
        return Err(Error::new("no shop that buys is open").help("`talk` to its keeper first"));
    };
    if sim.item_count(item) <= 0 {
        return Err(Error::new("the hero has none"));
    }
    Ok(take_row(sim, row_of(shop, item).ok_or_else(|| Error::new("the shop does not buy it"))?))
}

/// The next key toward using an item from the bag. `action` uses it.
pub fn use_from_bag(sim: &Sim, name: &str) -> Result<Input> {
    let item = item_named(sim, name)?;
    // What follows a shop may still hand the item over, so the shop is closed before the bag is looked in.
    if sim.world.mode() == Mode::Menu {
        return scene::close_menu(sim);
    }
    if sim.item_count(item) <= 0 {
        return Err(Error::new("the hero has none"));
    }
    if sim.content.rpg.as_ref().is_some_and(|rpg| rpg.gear[item].skill.is_some()) {
        let chore = care::best_use(sim, item).ok_or_else(|| Error::new("it would do nobody any good"))?;
        return Ok(care::toward(sim, chore));
    }
    if sim.content.items[item].knot.is_none() {
        return Err(Error::new("it has no use").help("give the item `use = \"KNOT\"` in game.toml"));
    }
    Ok(match &sim.world.menu {
        None => scene::press(sim, Input::BAG),
        Some(Menu { screen: Screen::Main(main), .. }) => take_row(sim, main.row_of_bag()),
        Some(menu) => {
            row_of(menu, item).map_or_else(|| scene::press(sim, Input::FIRE), |row| take_row(sim, row))
        }
    })
}

/// The next key toward making a member wear an item from the bag.
pub fn equip(sim: &Sim, member: &str, name: &str) -> Result<Input> {
    let variable = &sim.content.items[item_named(sim, name)?].variable;
    let (item, _) = sim.content.gear_named(member, variable)?;
    let member = find(&sim.content.rpg()?.members, "member", member)?;
    if sim.world.mode() == Mode::Menu {
        return scene::close_menu(sim);
    }
    if !sim.world.party.members[member].joined {
        return Err(Error::new("that member has not joined"));
    }
    if sim.item_count(item) <= 0 {
        return Err(Error::new("the bag has none"));
    }
    Ok(care::toward(sim, care::Chore::Wear { member, item }))
}

/// Finds an item by the name of its variable, or else by the name that players see.
pub fn item_named(sim: &Sim, name: &str) -> Result<usize> {
    let items = &sim.content.items;
    let by_original = items.iter().position(|item| key(&item.original_title) == key(name));
    let by_title = items.iter().position(|item| key(&item.title) == key(name));
    sim.content.item_named(name).or_else(|error| by_original.or(by_title).ok_or(error))
}

fn row_of(menu: &Menu, item: usize) -> Option<usize> {
    menu.items().iter().position(|&own| own == item)
}
