//! A shop, which the order `shop` opens.

use crate::error::Result;
use crate::sim::orders::call::OrderCall;
use crate::sim::purse::Purse;
use crate::sim::screens::{After, ListScreen};
use crate::sim::{Menu, Row, Screen, Sim, Wait};

#[derive(Clone)]
pub struct Shop {
    purse: Purse,
    /// Indices of the game's items.
    pub items: Vec<usize>,
}

/// The order `shop VARIABLE WARE...`.
pub fn open(call: &mut OrderCall) -> Result<Wait> {
    let OrderCall { sim, order, .. } = call;
    let purse = Purse::named(sim, order.name(0))?;
    let wares = (1..order.arguments.len()).map(|index| sim.content.ware_named(order.name(index)));
    let shop = Shop { purse, items: wares.collect::<Result<_>>()? };
    sim.world.menu = Some(Menu::new(Screen::Shop(shop), 0));
    Ok(Wait::Menu)
}

impl ListScreen for Shop {
    fn title(&self) -> &'static str {
        "Shop"
    }

    fn count_rows(&self) -> usize {
        self.items.len()
    }

    fn row<'a>(&'a self, sim: &'a Sim, index: usize) -> Row<'a> {
        let item = self.items[index];
        let price = sim.content.items[item].price.unwrap_or(0);
        Row {
            number: Some(("", price)),
            held: Some(sim.item_count(item)),
            is_too_expensive: price > self.purse.amount(sim),
            ..Row::of_item(sim, item)
        }
    }

    fn choose(&mut self, sim: &mut Sim, index: usize) -> After {
        let item = self.items[index];
        let price = sim.content.items[item].price.unwrap_or(0);
        if self.purse.amount(sim) < price {
            sim.play_sound("refuse");
            return After::Stay;
        }
        self.purse.add(sim, -price);
        sim.add_items(item, 1);
        sim.play_sound("buy");
        After::Stay
    }

    fn balance<'a>(&'a self, sim: &'a Sim) -> Option<(&'a str, i32)> {
        self.purse.balance(sim)
    }
}
