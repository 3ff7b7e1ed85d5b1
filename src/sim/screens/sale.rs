//! A shop that buys, which the order `sell` opens.

use crate::error::Result;
use crate::sim::orders::call::OrderCall;
use crate::sim::purse::Purse;
use crate::sim::screens::{After, ListScreen};
use crate::sim::{Menu, Row, Screen, Sim, Wait};

#[derive(Clone)]
pub struct Sale {
    purse: Purse,
    /// The items that the shop buys and the hero has.
    pub items: Vec<usize>,
}

/// The order `sell VARIABLE [ITEM...]`. With no items, the shop buys all that is worth something.
pub fn open(call: &mut OrderCall) -> Result<Wait> {
    let OrderCall { sim, order, .. } = call;
    let purse = Purse::named(sim, order.name(0))?;
    let named = (1..order.arguments.len()).filter_map(|index| order.optional_name(index));
    let named = named.map(|name| sim.content.valuable_named(name)).collect::<Result<Vec<_>>>()?;
    let is_bought = |item: &usize| {
        (named.is_empty() || named.contains(item))
            && sim.content.items[*item].value().is_some()
            && sim.item_count(*item) > 0
            && sim.item_variable(*item) != Some(purse.0)
    };
    let items = (0..sim.content.items.len()).filter(is_bought).collect();
    sim.world.menu = Some(Menu::new(Screen::Sale(Sale { purse, items }), 0));
    Ok(Wait::Menu)
}

impl ListScreen for Sale {
    fn title(&self) -> &'static str {
        "Sell"
    }

    fn count_rows(&self) -> usize {
        self.items.len()
    }

    fn row<'a>(&'a self, sim: &'a Sim, index: usize) -> Row<'a> {
        let item = self.items[index];
        let number = sim.content.items[item].value().map(|value| ("", value));
        Row {
            number,
            is_disabled: sim.item_count(item) == 0,
            held: Some(sim.item_count(item)),
            ..Row::of_item(sim, item)
        }
    }

    /// An item that is sold out keeps its row, so that one press too many does not sell the next.
    fn choose(&mut self, sim: &mut Sim, index: usize) -> After {
        let item = self.items[index];
        if sim.item_count(item) <= 0 {
            sim.play_sound("refuse");
            return After::Stay;
        }
        sim.add_items(item, -1);
        self.purse.add(sim, sim.content.items[item].value().unwrap_or(0));
        sim.play_sound("buy");
        After::Stay
    }

    fn balance<'a>(&'a self, sim: &'a Sim) -> Option<(&'a str, i32)> {
        self.purse.balance(sim)
    }
}
